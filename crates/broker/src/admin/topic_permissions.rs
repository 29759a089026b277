//! Topic permissions: the routing keys that a user may publish and bind at one topic exchange.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::access::Access;
use crate::amqp::{Name, ReplyCode};
use crate::policy::default_vhost;
use crate::routing::ExchangeKind;
use crate::{
    Address, AmqpResult, Broker, ChannelId, CommandCause, CommandError, Pattern, PatternError,
    ResourceKind,
};

/// The routing keys that a user may use at one topic exchange. Without one, all keys are allowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Snapshot)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TopicPermission {
    pub user: Name,
    #[serde(default = "default_vhost")]
    pub vhost: Name,
    pub exchange: Name,
    /// A regular expression for the keys of messages. It may contain `{username}` and `{vhost}`.
    pub write: Name,
    /// The same for the keys of bindings.
    pub read: Name,
}

/// A user's topic permission, with its variables filled in.
#[derive(Clone, Snapshot)]
pub(crate) struct TopicPatterns {
    pub(super) stated: Rc<TopicPermission>,
    exchange: Address,
    write: Pattern,
    read: Pattern,
}

impl TopicPermission {
    pub fn exchange_address(&self) -> Address {
        Address::new(&self.vhost, &self.exchange)
    }

    /// The pattern that `write` or `read` stands for. An empty one allows only the empty key.
    pub fn pattern(&self, text: &str) -> Result<Pattern, PatternError> {
        let mut parts = text.split('{');
        let mut expanded = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let is_word = |(word, _): &(&str, &str)| word.starts_with(char::is_alphabetic);
            expanded += &match part.split_once('}').filter(is_word) {
                Some(("username", rest)) => regex_lite::escape(&self.user) + rest,
                Some(("vhost", rest)) => regex_lite::escape(&self.vhost) + rest,
                // To RabbitMQ's regular expressions, braces around a word are plain characters.
                Some((word, rest)) => format!("[{{]{word}[}}]{rest}"),
                None => format!("{{{part}"),
            };
        }
        Pattern::parse_or_keep(if text.is_empty() { "^$" } else { &expanded })
    }
}

impl Broker {
    pub(super) fn set_topic_permission(
        &mut self,
        it: &TopicPermission,
    ) -> Result<(), CommandError> {
        let pattern = |key, text: &str| {
            let (cause, error) =
                (CommandCause::InvalidPattern(key), format!("invalid_regexp '{text}'"));
            it.pattern(text).map_err(|_| CommandError { cause, text: error })
        };
        let (write, read) = (pattern("write", &it.write)?, pattern("read", &it.read)?);
        let exchange = it.exchange_address();
        self.user_mut(&it.user)?;
        self.require_vhost(&it.vhost)?;
        if self.rules().topic_permission_needs_exchange && self.exchange(&exchange).is_none() {
            let text = format!("no_such_exchange '{}'", it.exchange);
            return Err(CommandError { cause: CommandCause::UnknownExchange(exchange.name), text });
        }
        self.clear_topic_permission(it)?;
        let patterns = TopicPatterns { stated: it.clone().into(), exchange, write, read };
        self.user_mut(&it.user)?.topic_permissions.push(patterns);
        self.has_topic_permissions = true;
        Ok(())
    }

    pub(super) fn clear_topic_permission(
        &mut self,
        it: &TopicPermission,
    ) -> Result<(), CommandError> {
        let (exchange, user) = (it.exchange_address(), self.user_mut(&it.user)?);
        user.topic_permissions.retain(|other| other.exchange != exchange);
        Ok(())
    }

    /// Checks that the channel's user may publish or bind with this key.
    pub(crate) fn permit_topic(
        &self,
        on: ChannelId,
        access: Access,
        exchange: &Address,
        key: &str,
    ) -> AmqpResult {
        let user = &self.channels[&on].user;
        let mut own = self.users.get(user).into_iter().flat_map(|user| &user.topic_permissions);
        let Some(permission) = own.find(|it| it.exchange == *exchange) else { return Ok(()) };
        let (verb, pattern) = match access {
            Access::Read => ("read", &permission.read),
            _ => ("write", &permission.write),
        };
        let declared = self.exchange(exchange).map(|it| ExchangeKind::of(&it.declared.kind));
        if declared != Some(ExchangeKind::Topic) || pattern.matches(key) {
            return Ok(());
        }
        let exchange = exchange.describe(ResourceKind::Exchange);
        let reason =
            format!("{verb} access to topic '{key}' in {exchange} refused for user '{user}'");
        Err(ReplyCode::AccessRefused.because(reason))
    }
}
