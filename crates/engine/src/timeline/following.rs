//! A timeline that follows a run which goes on elsewhere. It never simulates further than that run
//! has come, so it has nothing to take back when more entries arrive.

use super::{JournalEntry, RunPoint, RunPosition, Timeline};

impl Timeline {
    /// Adds the run's next entries. No later one may come before `complete_until`. The first call
    /// must be made before the timeline has begun.
    pub fn follow(&mut self, entries: Vec<JournalEntry>, complete_until: RunPosition) {
        self.journal.extend(entries);
        self.complete_until = self.complete_until.max(Some(complete_until));
    }

    /// How far the run that is followed has come. `None` for a run of the timeline's own.
    pub fn complete_until(&self) -> Option<RunPosition> {
        self.complete_until
    }

    /// True if the run goes on in a server, which takes no input from this timeline.
    pub fn is_remote(&self) -> bool {
        self.complete_until.is_some() && self.host.is_none()
    }

    /// True if an entry that has not arrived yet could come before the step after this point.
    pub(super) fn awaits_entries_at(&self, point: &RunPoint) -> bool {
        self.complete_until.is_some_and(|until| {
            point.steps > 0 && point.inputs == self.journal.len() && !point.has_step_before(until)
        })
    }

    /// Simulates at most this many new steps. It may forget the events before the serial `keep`.
    pub fn simulate(&mut self, steps: usize, keep: u64) {
        for _ in 0..steps {
            if !self.record(keep) {
                break;
            }
        }
    }

    /// True if no step is left to simulate.
    pub fn has_simulated_all(&self) -> bool {
        self.next_due(&self.furthest.cursor.at).is_none()
    }

    /// The furthest point that is known.
    pub fn furthest(&self) -> &RunPoint {
        &self.furthest.cursor.at
    }
}
