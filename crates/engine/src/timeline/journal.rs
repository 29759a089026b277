//! The journal: everything that came into a run from outside, and so cannot be computed again.

use std::rc::Rc;

use hopscope_broker::Command;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Span, UnixTime};
use serde::{Deserialize, Serialize};

use crate::scenario::secrets::Redactor;
use crate::scenario::{
    Fault, Outgoing, Problem, Scenario, ScenarioError, SetupError, check_client_name, check_method,
    limits,
};
use crate::sim::{ClientInput, Sender, Sim, command_name};

/// Something that was done to a run from outside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    /// The user publishes a message.
    Send(Sender, Rc<Outgoing>),
    Inject(Fault),
    /// The user has changed the scenario to this one.
    Edit(Rc<Scenario>),
    /// The external client with this name acts.
    #[cfg_attr(not(feature = "external-clients"), serde(skip))]
    Client(Name, ClientInput),
    /// An operator acts on the broker, as with `rabbitmqctl`.
    #[cfg_attr(not(feature = "external-clients"), serde(skip))]
    Command(Rc<Command>),
    /// The run is on a real clock, and began at this moment.
    Started(UnixTime),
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

hopscope_broker::error_enum! {
    /// Why an input cannot go into a journal, or has failed.
    pub enum InputError {
        TooManyMethods { limit: usize } = "error-too-many-methods",
        TooManyCommands { limit: usize } = "error-too-many-commands",
        /// The command has no stored form.
        UnsupportedCommand = "error-unsupported-command",
    }
    wraps {
        Invalid(ScenarioError),
        Refused(SetupError),
    }
}

impl From<Problem> for InputError {
    fn from(problem: Problem) -> InputError {
        problem.cause.into()
    }
}

/// Checks a journal's inputs one by one, and counts them against the limits.
#[derive(Default)]
pub(crate) struct JournalCheck {
    methods: usize,
    commands: usize,
}

impl JournalCheck {
    /// Checks and counts one input. An edit's scenario is not checked here, as that may take long.
    pub(crate) fn admit(&mut self, input: &Input) -> Result<(), InputError> {
        match input {
            Input::Send(_, message) => message.check()?,
            _ if !cfg!(feature = "external-clients") => {}
            Input::Client(_, _) if self.methods == limits::EXTERNAL_METHODS => {
                return Err(InputError::TooManyMethods { limit: self.methods });
            }
            Input::Client(name, input) => {
                check_client_name(name)?;
                if let ClientInput::Method(_, method) = input {
                    check_method(method)?;
                }
                self.methods += 1;
            }
            Input::Command(_) if self.commands == limits::COMMANDS => {
                return Err(InputError::TooManyCommands { limit: self.commands });
            }
            Input::Command(command) => {
                command_name(command).ok_or(InputError::UnsupportedCommand)?;
                self.commands += 1;
            }
            Input::Inject(_) | Input::Edit(_) | Input::Started(_) => {}
        }
        Ok(())
    }
}

impl Input {
    /// True if it came from an external client or an operator, and not from the page's user.
    pub fn is_external(&self) -> bool {
        matches!(self, Input::Client(..) | Input::Command(_) | Input::Started(_))
    }

    pub(super) fn apply_to(&self, sim: &mut Sim) {
        match self {
            Input::Send(sender, message) => sim.send(sender, message),
            Input::Inject(fault) => sim.inject(fault),
            Input::Edit(scenario) => sim.reconfigure(scenario.clone()),
            _ if !cfg!(feature = "external-clients") => {}
            Input::Client(name, input) => sim.handle_client_input(name, input),
            Input::Command(command) => sim.handle_command(command),
            Input::Started(moment) => sim.set_start(*moment),
        }
    }

    /// Replaces its private values with stand-ins.
    pub(crate) fn redact(&mut self, redactor: &mut Redactor) {
        match self {
            Input::Send(_, message) => redactor.message(Rc::make_mut(message)),
            Input::Edit(scenario) => redactor.scenario(Rc::make_mut(scenario)),
            _ if !cfg!(feature = "external-clients") => {}
            Input::Client(_, ClientInput::Method(_, method)) => {
                redactor.method(Rc::make_mut(method))
            }
            Input::Command(command) => redactor.command(Rc::make_mut(command)),
            Input::Inject(_) | Input::Client(..) | Input::Started(_) => {}
        }
    }
}
