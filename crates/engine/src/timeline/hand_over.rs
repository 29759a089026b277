//! Handing a run's present over to a host, which runs programs on it.
//!
//! The timeline then follows the host's run. The user's inputs still go to the timeline first, and
//! the host must take them from there.

use hopscope_broker::time::Time;

use super::{Input, Playhead, RunPoint, RunState, Timeline};

/// [`Timeline::next_event_time`] looks no further than this many steps.
const MOST_SILENT_STEPS: usize = 5000;

/// What a timeline knows of its host.
#[derive(Clone, Copy, Default)]
pub struct Host {
    /// When the host expects something to happen next. `None` while its run is at rest.
    pub next_due: Option<Time>,
    /// Where the first of the user's inputs is that the host has not taken.
    pub(super) first_new_input: Option<RunPoint>,
}

impl Timeline {
    /// Discards all that comes after the playhead, and returns the run at that point.
    pub fn hand_over(&mut self, playhead: &Playhead) -> RunState {
        self.truncate(playhead);
        (self.host, self.complete_until) = (Some(Host::default()), Some(playhead.position()));
        let mut cursor = self.furthest.cursor.clone();
        cursor.wait_until(playhead.now);
        cursor.sim.keep_received();
        (cursor.at.inputs, cursor.simulated_steps) = Default::default();
        RunState { cursor }
    }

    pub fn host(&self) -> Option<&Host> {
        self.host.as_ref()
    }

    pub fn set_host_due(&mut self, next_due: Option<Time>) {
        self.host.iter_mut().for_each(|host| host.next_due = next_due);
    }

    /// The user's inputs since the last call, and the point at which the first was made.
    pub fn take_new_inputs(&mut self) -> Option<(RunPoint, Vec<Input>)> {
        let point = self.host.as_mut()?.first_new_input.take()?;
        Some((point, self.journal[point.inputs..].iter().map(|it| it.input.clone()).collect()))
    }

    /// When the first event after the furthest point would be, if no input came. This copies the run.
    pub fn next_event_time(&self) -> Option<Time> {
        let mut sim = self.furthest.cursor.sim.clone();
        for _ in 0..MOST_SILENT_STEPS {
            if !sim.step() {
                return None;
            } else if sim.drain_events().next().is_some() {
                break;
            }
        }
        Some(sim.now())
    }
}
