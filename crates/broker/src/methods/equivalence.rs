//! The check that a second declaration of an exchange or a queue agrees with the first.

use std::fmt::Display;

use crate::amqp::{AmqpError, ReplyCause, ReplyCode, Table, Value};
use crate::{Address, AmqpResult, ResourceKind};

/// The exchange or queue that is being declared again.
pub(crate) struct Redeclared<'a>(pub ResourceKind, pub &'a Address);

impl Redeclared<'_> {
    pub(crate) fn field<T: PartialEq + Display>(
        &self,
        name: &str,
        received: T,
        current: T,
    ) -> AmqpResult {
        if received == current {
            return Ok(());
        }
        self.refuse(name, &format!("'{received}'"), &format!("'{current}'"))
    }

    pub(crate) fn argument(&self, name: &str, received: &Table, current: &Table) -> AmqpResult {
        let typed = |value: Option<&Value>| match value {
            Some(value) => format!("the value '{}' of type '{}'", plain(value), value.type_name()),
            None => "none".to_owned(),
        };
        match (received.get(name), current.get(name)) {
            (None, None) => Ok(()),
            (Some(received), Some(current)) if received.has_same_term(current) => Ok(()),
            // RabbitMQ takes a decimal for a type and a value, and crashes as it words the error.
            (Some(Value::Decimal { .. }), Some(_)) | (Some(_), Some(Value::Decimal { .. })) => {
                Err(AmqpError::internal())
            }
            (Some(received), Some(current)) => {
                self.refuse(name, &quoted(received), &quoted(current))
            }
            (received, current) => self.refuse(name, &typed(received), &typed(current)),
        }
    }

    fn refuse(&self, name: &str, received: &str, current: &str) -> AmqpResult {
        Err(ReplyCode::PreconditionFailed
            .because(format!(
                "inequivalent arg '{name}' for {}: received {received} but current is {current}",
                self.1.describe(self.0)
            ))
            .caused_by(ReplyCause::Inequivalent))
    }
}

fn quoted(value: &Value) -> String {
    if *value == Value::Void { "none".to_owned() } else { format!("'{}'", plain(value)) }
}

/// A string's own text, and any other value as Erlang prints it.
fn plain(value: &Value) -> String {
    value.as_bytes().map_or_else(|| value.term(), |bytes| String::from_utf8_lossy(bytes).into())
}
