//! Prints the server's notices on a thread of its own, so that a terminal or a pipe that is not read
//! never stops the broker.

use std::cell::LazyCell;
use std::sync::mpsc::{SyncSender, sync_channel};

use hopscope_broker::wording::Wording;

use crate::print_to_stderr;

/// While this many notices wait to be printed, further ones are dropped.
const MOST_WAITING: usize = 1000;

pub(super) struct Log(SyncSender<Wording>);

impl Log {
    pub(super) fn start() -> Log {
        let (sender, notices) = sync_channel::<Wording>(MOST_WAITING);
        std::thread::spawn(move || {
            let words = LazyCell::new(hopscope_studio::english);
            notices
                .iter()
                .for_each(|notice| print_to_stderr(words.error(&notice).replace('\n', " ")));
        });
        Log(sender)
    }

    pub(super) fn print(&self, notice: Wording) {
        self.0.try_send(notice).ok();
    }
}
