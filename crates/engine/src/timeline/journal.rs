//! The journal: everything that came into a run from outside, and so cannot be computed again.

use std::rc::Rc;

use hopscope_broker::time::Span;
use serde::{Deserialize, Serialize};

use crate::scenario::{Fault, Outgoing, Scenario};
use crate::sim::{Sender, Sim};

/// Something that was done to a run from outside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    /// The user publishes a message.
    Send(Sender, Rc<Outgoing>),
    Inject(Fault),
    /// The user has changed the scenario to this one.
    Edit(Rc<Scenario>),
}

/// An input with its position in the run. The position is a time rather than a count of steps, so
/// that a stored link still fits when a later version takes other steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JournalEntry {
    pub at: Span,
    /// How many steps of that instant came before it.
    pub after: u64,
    #[serde(rename = "deed")]
    pub input: Input,
}

impl Input {
    /// True if it came from an external client or an operator, and not from the page's user.
    pub fn is_external(&self) -> bool {
        !matches!(self, Input::Send(..) | Input::Inject(_) | Input::Edit(_))
    }

    pub(super) fn apply_to(&self, sim: &mut Sim) {
        match self {
            Input::Send(sender, message) => sim.send(sender, message),
            Input::Inject(fault) => sim.inject(fault),
            Input::Edit(scenario) => sim.reconfigure(scenario.clone()),
        }
    }
}
