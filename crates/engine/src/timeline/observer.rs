//! Lets another crate gather figures about a run, such as the samples for charts.

use std::any::Any;

use hopscope_broker::Broker;
use hopscope_broker::time::Time;

use crate::display::DisplayState;
use crate::sim::Event;

/// Sees each step of a run once, when the timeline first simulates it.
pub trait Observer: Any {
    /// A step is about to be applied at `now`. The display is as the step before left it.
    fn before_step(&mut self, now: Time, display: &DisplayState);

    /// The display and the broker are as the step has left them.
    fn after_step(&mut self, events: &[Event], display: &DisplayState, broker: &Broker);

    /// An input at `now` has discarded all later steps.
    fn truncate(&mut self, now: Time);
}

/// Makes the observers for a new timeline.
pub type NewObserver = fn() -> Vec<Box<dyn Observer>>;
