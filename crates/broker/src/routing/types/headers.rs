//! A headers exchange compares a binding's arguments with the message's headers.


use super::{Binding, BindingId, Bindings, Matcher};

use crate::amqp::{Name, ReplyCause, ReplyCode, Table, Value};

use crate::{AmqpResult, Message, Rules};

pub const X_MATCH: &str = "x-match";

/// What a binding's `x-match` asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mode {
    pub any: bool,
    /// Arguments that start with `x-` count as conditions too.
    pub with_x: bool,
}

impl Mode {
    pub const NAMES: [&str; 4] = ["all", "any", "all-with-x", "any-with-x"];

    pub fn of(arguments: &Table) -> AmqpResult<Mode> {
        let problem = match arguments.get(X_MATCH) {
            None => return Ok(Mode::default()),
            Some(Value::Text(name)) if Mode::NAMES.contains(&&**name) => {
                return Ok(Mode {
                    any: name.starts_with("any"),
                    with_x: name.ends_with("-with-x"),
                });
            }
            Some(name @ (Value::Text(_) | Value::RawText(_))) => {
                format!("value {}; expected all, any, all-with-x, or any-with-x", name.term())
            }
            Some(other) => {
                format!("type {} (value {}); expected longstr", other.type_name(), other.term())
            }
        };
        let error =
            ReplyCode::PreconditionFailed.because(format!("Invalid x-match field {problem}"));
        Err(error.caused_by(ReplyCause::InvalidArgument(X_MATCH.into())))
    }

    /// The arguments that a message is tested against.
    pub fn conditions(self, arguments: &Table) -> impl Iterator<Item = (&Name, &Value)> {
        let counts = move |name: &str| name != X_MATCH && (self.with_x || !name.starts_with("x-"));
        arguments.iter().filter(move |(name, _)| counts(name))
    }
}

/// Whether a header meets a condition. A void condition asks only that the header be there.
/// Widths do not matter, but 1, 1.0 and "1" all differ.
pub fn is_met(wanted: &Value, found: Option<&Value>) -> bool {
    found.is_some_and(|found| match found {
        _ if *wanted == Value::Void => true,
        // RabbitMQ turns a header's timestamp into milliseconds, but not a condition's.
        Value::Timestamp(seconds) => wanted.integer_term() == Some(i128::from(*seconds) * 1000),
        _ => wanted.has_same_term(found),
    })
}

fn takes(arguments: &Table, headers: &Table) -> bool {
    let mode = Mode::of(arguments).unwrap_or_default();
    let mut results =
        mode.conditions(arguments).map(|(name, wanted)| is_met(wanted, headers.get(name)));
    if mode.any { results.any(|held| held) } else { results.all(|held| held) }
}

pub(super) fn matcher(_: &Table) -> Box<dyn Matcher> {
    Box::new(Headers)
}

#[derive(Clone)]
struct Headers;

impl Matcher for Headers {
    fn validate(&self, binding: &Binding, _: &Rules) -> AmqpResult {
        Mode::of(&binding.arguments).map(drop)
    }

    fn find(&self, bindings: &Bindings, message: &Message, found: &mut Vec<BindingId>) {
        let taking = bindings.with_ids().filter(|(_, it)| takes(&it.arguments, message.headers()));
        found.extend(taking.map(|(id, _)| id));
    }
}
