//! Chooses where a page begins to replay the run, and makes the snapshots for that.

use std::rc::Rc;

use hopscope_engine::timeline::RunState;
use hopscope_formats::live::Origin;

use crate::Server;
use crate::limits::{RECENT_STEPS, WHOLE_RUN_STEPS};

/// The snapshots that were tried, by the steps that the run had taken. `None` for one that was too
/// large. Of the others, only the latest is kept.
#[derive(Default)]
pub(crate) struct Snapshots(Vec<(u64, Option<Rc<str>>)>);

impl Snapshots {
    fn of(&mut self, run: &RunState) -> Option<Origin> {
        let steps = run.point().steps();
        let known = self.0.iter().find(|(at, _)| *at == steps).map(|(_, text)| text.clone());
        let text = known.unwrap_or_else(|| {
            let text = Origin::encode(run);
            self.0.retain(|(_, earlier)| earlier.is_none() || text.is_none());
            self.0.push((steps, text.clone()));
            text
        });
        Some(Origin::Snapshot { steps, text: text? })
    }
}

impl Server {
    /// The earliest origin from which a page catches up quickly, and the number of the entry that
    /// follows it. `None` if the run holds too much for a snapshot.
    pub(crate) fn earliest_origin(&mut self) -> Option<(Origin, u64)> {
        let steps = self.run.point().steps();
        if self.history.first() == 0 && steps <= WHOLE_RUN_STEPS {
            return Some((Origin::Scenario(self.sim().scenario().clone()), 0));
        }
        self.forget_snapshots();
        let is_recent = |run: &RunState| steps - run.point().steps() <= RECENT_STEPS;
        let mut recent = self.history.starts().filter(|(_, run)| is_recent(run));
        let found = recent.find_map(|(entry, run)| Some((self.snapshots.of(run)?, *entry)));
        drop(recent);
        found.or_else(|| self.present_origin())
    }

    /// Like [`Server::earliest_origin`], with nothing to catch up with.
    pub(crate) fn present_origin(&mut self) -> Option<(Origin, u64)> {
        self.forget_snapshots();
        Some((self.snapshots.of(&self.run)?, self.history.end()))
    }

    /// Drops the snapshots of states that are gone.
    fn forget_snapshots(&mut self) {
        let kept = || self.history.starts().map(|(_, run)| run).chain([&self.run]);
        self.snapshots.0.retain(|(steps, _)| kept().any(|run| run.point().steps() == *steps));
    }
}
