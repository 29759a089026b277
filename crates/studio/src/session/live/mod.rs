//! The live page: it polls `hopscope serve`, and sends it what the user does.
//!
//! One poll is under way at a time. Each answer decides when the next is made, and what it asks for.

mod answers;
mod traffic;

use std::collections::VecDeque;

use hopscope_engine::scenario::Scenario;
use hopscope_engine::timeline::{Input, Timeline};
use hopscope_formats::live::{Control, HoldState, Poll, ServerState, Want};

use super::{Effect, LiveAction, Route, Session};
use crate::project::Project;
use crate::storage::Slot;
use traffic::Traffic;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ServerStatus {
    /// The first poll has had no answer yet.
    #[default]
    Awaited,
    /// No server has ever answered, as on a static site.
    Missing,
    Running,
    Stopped,
    /// A server with another run answers. The page still shows the earlier run.
    Replaced,
    /// The page cannot read the server's snapshot, and has stopped polling.
    OtherBuild,
}

/// What the page knows of the run that it shows.
#[derive(Default)]
pub struct Live {
    pub status: ServerStatus,
    /// The server as of its latest answer about this run.
    pub server: Option<ServerState>,
    feed: Feed,
    traffic: Traffic,
    /// Each poll takes one along.
    controls: VecDeque<Control>,
    /// How many answers in a row have had no new step.
    quiet_answers: u32,
}

/// What the page needs next.
#[derive(Clone, Copy, Default, PartialEq)]
enum Feed {
    #[default]
    Start,
    /// After counts. The traffic that they stood for is not worth replaying.
    Present,
    Entries(Replay),
    Counts,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Replay {
    /// The number of the next entry.
    next: u64,
    /// The server's steps before the snapshot that the page began at.
    earlier_steps: u64,
    /// True while the entries are the past, which is not animated.
    is_catching_up: bool,
    /// How many entries, and how many bytes of answers, have come since the past.
    received: (usize, usize),
}

#[derive(Default)]
pub(super) struct Polling {
    /// Set for as long as the project is the live one.
    live: Option<Live>,
    /// Counts the polls, so that an earlier one's answer or timer is ignored.
    serial: u32,
    awaits_answer: bool,
    has_found_server: bool,
}

impl Live {
    /// The server's state, if it is running.
    pub fn running(&self) -> Option<&ServerState> {
        self.server.as_ref().filter(|_| self.status == ServerStatus::Running)
    }

    /// What waits, if the server is holding messages.
    pub fn hold(&self) -> Option<&HoldState> {
        self.running()?.hold.as_ref()
    }

    pub fn is_catching_up(&self) -> bool {
        self.running().is_some() && matches!(self.feed, Feed::Entries(it) if it.is_catching_up)
    }

    fn want(&self, is_looking_back: bool) -> Want {
        match self.feed {
            Feed::Entries(replay) => Want::Entries(replay.next),
            // Each would replace the history that the user is studying.
            Feed::Start | Feed::Present | Feed::Counts if is_looking_back => Want::State,
            Feed::Start => Want::Start,
            Feed::Present => Want::Present,
            Feed::Counts => Want::Counts,
        }
    }
}

impl Session {
    /// `None` on other pages.
    pub fn live(&self) -> Option<&Live> {
        self.polling.live.as_ref().filter(|_| self.route() == Route::Live)
    }

    /// True if the page comes from `hopscope serve`, as far as it knows.
    pub fn has_found_server(&self) -> bool {
        self.polling.has_found_server
    }

    /// After a look at a page without a diagram, the history is still there.
    pub(super) fn enter_live_page(&mut self) {
        if self.project.is_live() { self.go_to_present() } else { self.follow_new_run() }
    }

    /// Stops following, as another project takes the live one's place.
    pub(super) fn forget_live_run(&mut self) {
        self.polling.live = None;
    }

    fn follow_new_run(&mut self) {
        self.show_live_project(Project::live(Timeline::new(Scenario::blank().into(), 1)));
        self.polling.live = Some(Live::default());
        self.poll();
    }

    fn show_live_project(&mut self, project: Project) {
        self.storage.autosave.select(Slot::Unsaved, None);
        self.show_project(project);
        self.project.go_to_present();
    }

    pub(super) fn handle_live(&mut self, action: LiveAction) {
        match action {
            LiveAction::Poll(serial) if serial == self.polling.serial => self.poll(),
            LiveAction::Answered { serial, body, now_ms } if serial == self.polling.serial => {
                self.polling.awaits_answer = false;
                self.receive_answer(body, now_ms);
            }
            LiveAction::Poll(_) | LiveAction::Answered { .. } => {}
            LiveAction::GoToPresent => self.go_to_present(),
            LiveAction::Control(control) => self.control(control),
            LiveAction::ShowNewRun => self.follow_new_run(),
        }
    }

    fn go_to_present(&mut self) {
        let Some(live) = &mut self.polling.live else { return };
        live.traffic = Traffic::default();
        match &mut live.feed {
            Feed::Entries(replay) => replay.is_catching_up = true,
            Feed::Start => {}
            feed => *feed = Feed::Present,
        }
        self.project.go_to_present();
        self.poll_unless_awaiting();
    }

    /// Step lets a held message through, unless the user is looking at an earlier moment.
    pub(super) fn step(&mut self) {
        if self.project.is_at_present() && self.live().and_then(Live::hold).is_some() {
            self.control(Control::Step);
        } else {
            self.project.step();
        }
    }

    pub(super) fn send_inputs_to_server(&mut self) {
        for input in self.project.take_inputs_for_server() {
            match input {
                Input::Send(sender, message) => self.control(Control::Send(sender, message)),
                Input::Inject(fault) => self.control(Control::Inject(fault)),
                _ => {}
            }
        }
    }

    /// The picture goes to the present, where the user can see what the control does.
    fn control(&mut self, control: Control) {
        let Some(live) = self.polling.live.as_mut().filter(|it| it.running().is_some()) else {
            return self.show_brief_error(self.words.say("live-not-running"));
        };
        let is_hold = matches!(control, Control::Hold(_));
        live.controls.push_back(control);
        if self.project.is_looking_back() && !is_hold {
            self.project.go_to_present();
        }
        self.poll_unless_awaiting();
    }

    fn poll_unless_awaiting(&mut self) {
        if !self.polling.awaits_answer {
            self.poll();
        }
    }

    fn poll(&mut self) {
        let is_shown = self.route() == Route::Live;
        let Some(live) = self.polling.live.as_mut().filter(|_| is_shown) else { return };
        let poll = Poll {
            run: live.server.as_ref().map(|server| server.run),
            want: live.want(self.project.is_looking_back()),
            control: live.controls.pop_front(),
        };
        let serial = self.polling.serial.wrapping_add(1);
        (self.polling.serial, self.polling.awaits_answer) = (serial, true);
        let body = serde_json::to_string(&poll).expect("a poll is plain data");
        self.effects.push(Effect::Poll { serial, body });
    }

    fn poll_after(&mut self, delay_ms: u32) {
        let action = LiveAction::Poll(self.polling.serial).into();
        self.effects.push(Effect::Schedule { delay_ms, action });
    }
}
