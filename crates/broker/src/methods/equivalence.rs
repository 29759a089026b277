//! Declaring something again is harmless only if it is declared alike.

use std::fmt::Display;

use crate::amqp::ReplyCause;
use crate::amqp::{ReplyCode, Table, Value};
use crate::{Address, AmqpResult, ResourceKind};

pub(crate) struct Redeclared<'a>(pub ResourceKind, pub &'a Address);

impl Redeclared<'_> {
    pub fn field<T: PartialEq + Display>(&self, name: &str, received: T, current: T) -> AmqpResult {
        if received == current {
            return Ok(());
        }
        self.refuse(name, &format!("'{received}'"), &format!("'{current}'"))
    }

    pub fn argument(&self, name: &str, received: &Table, current: &Table) -> AmqpResult {
        let typed = |value: Option<&Value>| match value {
            Some(value) => format!("the value '{}' of type '{}'", plain(value), value.type_name()),
            None => "none".to_owned(),
        };
        match (received.get(name), current.get(name)) {
            (received, current) if received == current => Ok(()),
            (Some(received), Some(current)) => self.refuse(
                name,
                &format!("'{}'", plain(received)),
                &format!("'{}'", plain(current)),
            ),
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

/// As Erlang prints it.
pub(crate) fn plain(value: &Value) -> String {
    match value {
        Value::Text(text) => text.to_string(),
        Value::Void => "undefined".to_owned(),
        other => other.to_string(),
    }
}
