//! Why the broker refuses an operator's command.

use crate::amqp::{Name, Value};

/// The broker's refusal of a [`Command`](crate::Command).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct CommandError {
    pub cause: CommandCause,
    /// The reason in RabbitMQ's words, which are never translated.
    pub text: String,
}

/// What a [`CommandError`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommandCause {
    UnknownVhost(Name),
    UnknownUser(Name),
    /// The value under this key of a policy's definition is not allowed.
    InvalidPolicyValue(Name),
}

impl CommandError {
    pub(crate) fn unknown_vhost(vhost: &Name) -> CommandError {
        let text = format!("Virtual host '{vhost}' does not exist");
        CommandError { cause: CommandCause::UnknownVhost(vhost.clone()), text }
    }

    pub(crate) fn unknown_user(user: &Name) -> CommandError {
        let text = format!("User '{user}' does not exist");
        CommandError { cause: CommandCause::UnknownUser(user.clone()), text }
    }

    /// `setting` is what RabbitMQ calls the key in this error, such as `message TTL`.
    pub(crate) fn invalid_policy_value(key: &Name, value: &Value, setting: &str) -> CommandError {
        let text = format!("{value} is not a valid {setting}");
        CommandError { cause: CommandCause::InvalidPolicyValue(key.clone()), text }
    }
}
