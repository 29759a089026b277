//! Why the broker refuses an operator's command.

use crate::amqp::Name;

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
    /// The version does not know these keys of a definition. With none, the definition is empty.
    UnknownPolicyKeys(Vec<Name>),
    UnknownQueueType(Name),
    UnknownExchange(Name),
    /// The shovel with this name is not valid, or is not one that is simulated.
    UnusableShovel(Name),
    /// The text under this key of a topic permission is not a regular expression.
    InvalidPattern(&'static str),
}

impl CommandError {
    pub(crate) fn unknown_vhost(vhost: &Name) -> CommandError {
        let text = format!("Virtual host '{vhost}' does not exist");
        CommandError { cause: CommandCause::UnknownVhost(vhost.clone()), text }
    }

    pub(crate) fn unusable_shovel(name: &Name) -> CommandError {
        let text = format!("Shovel '{name}' is invalid, or has an end outside this broker");
        CommandError { cause: CommandCause::UnusableShovel(name.clone()), text }
    }

    pub(crate) fn unknown_user(user: &Name) -> CommandError {
        let text = format!("User '{user}' does not exist");
        CommandError { cause: CommandCause::UnknownUser(user.clone()), text }
    }

    pub(crate) fn unknown_queue_type(name: &Name) -> CommandError {
        let text = format!("unknown default_queue_type '{name}'");
        CommandError { cause: CommandCause::UnknownQueueType(name.clone()), text }
    }
}
