//! Plays conformance cases, which are recorded conversations with a real RabbitMQ, and compares
//! the answers. `tests/conformance/README.md` describes the format.

mod answers;
mod json;
mod runner;
mod target;

use serde::{Deserialize, Serialize, Serializer};

pub use target::{ACK_CHECK_EVERY, Target};

use crate::Version;
use crate::amqp::{Table, Value};
use crate::wording::Wording;
use json::Json;
use runner::Runner;
use target::BrokerTarget;

crate::error_enum! {
    /// Why a case cannot be played.
    pub enum CaseError {
        AtStep { case: String, step: usize, cause: StepError } = "error-case-step",
    }
}

crate::error_enum! {
    pub enum StepError {
        NoAction = "error-case-no-action",
        BadWait = "error-case-bad-wait",
        WaitTooLong = "error-case-wait-too-long",
        BadChannel { on: String } = "error-case-bad-channel",
        /// `reason` is in the JSON parser's words.
        BadFields { reason: String } = "error-case-bad-fields",
        /// `reason` is in RabbitMQ's words.
        Refused { reason: String } = "error-case-refused",
    }
    wraps {
        /// An error of a [`Target`] that is more than a broker.
        Target(Wording),
    }
}

/// One conversation, which starts on a fresh broker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub name: String,
    #[serde(serialize_with = "write_steps")]
    pub steps: Vec<Table>,
}

fn write_steps<S: Serializer>(steps: &[Table], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(steps.iter().map(|step| {
        let mut step = step.clone();
        step.sort_unstable_keys();
        Json(Value::Table(step))
    }))
}

/// The same case with Hopscope's answers: in `see`, and in `order` where a step has one.
pub fn replay(case: &Case, version: Version) -> Result<Case, CaseError> {
    replay_on(case, &mut BrokerTarget::new(version))
}

/// Like [`replay`], on a fresh broker of the caller's own.
pub fn replay_on(case: &Case, target: &mut impl Target) -> Result<Case, CaseError> {
    let (mut runner, mut steps) = (Runner::new(target), case.steps.clone());
    for (index, step) in steps.iter_mut().enumerate() {
        step.shift_remove("see");
        let has_order = step.shift_remove("order").is_some();
        let frames = runner.play(step).map_err(|cause| CaseError::AtStep {
            case: case.name.clone(),
            step: index + 1,
            cause,
        })?;
        let see = answers::see(&frames);
        if !see.is_empty() {
            step.insert("see".into(), Value::List(see));
        }
        if has_order {
            step.insert("order".into(), Value::Table(answers::order(&frames)));
        }
    }
    Ok(Case { name: case.name.clone(), steps })
}

/// A step to which Hopscope's answer is not the recorded one.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub case: String,
    /// Counted from 1.
    pub step: usize,
    /// The field that differs: `see` or `order`.
    pub field: &'static str,
    /// That field's JSON in the recording, and in Hopscope's answer.
    pub recorded: String,
    pub answered: String,
}

/// Plays a case, and returns the first step at which the answer differs from the recording.
pub fn first_difference(
    recorded: &Case,
    version: Version,
) -> Result<Option<Difference>, CaseError> {
    let replayed = replay(recorded, version)?;
    let value = |step: &Table, field| step.get(field).cloned().unwrap_or(Value::List(Vec::new()));
    Ok(recorded.steps.iter().zip(&replayed.steps).zip(1..).find_map(|((real, ours), step)| {
        let field = if value(real, "see") != value(ours, "see") {
            "see"
        } else if !answers::is_same_order(&value(real, "order"), &value(ours, "order")) {
            "order"
        } else {
            return None;
        };
        let case = recorded.name.clone();
        let [recorded, answered] = [real, ours].map(|step| Json(value(step, field)).to_string());
        Some(Difference { case, step, field, recorded, answered })
    }))
}
