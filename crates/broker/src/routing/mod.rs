//! Exchanges, and the way from one to the queues. Each type of exchange has a file.

mod bindings;
mod direct;
mod fanout;
pub mod headers;
mod route;
pub mod topic;

use std::rc::Rc;

pub use bindings::{Binding, Bindings};
pub use route::{Decision, Match, Route, RouteStep};

use crate::amqp::Name;
use crate::amqp::method::ExchangeDeclare;
use crate::{AmqpResult, Message};

/// The exchanges that every virtual host has, with their types.
pub const BUILT_IN_EXCHANGES: [(&str, &str); 7] = [
    ("", "direct"),
    ("amq.direct", "direct"),
    ("amq.fanout", "fanout"),
    ("amq.topic", "topic"),
    ("amq.headers", "headers"),
    ("amq.match", "headers"),
    ("amq.rabbitmq.trace", "topic"),
];

pub fn is_built_in(exchange: &str) -> bool {
    BUILT_IN_EXCHANGES.iter().any(|(name, _)| *name == exchange)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExchangeKind {
    Direct,
    Fanout,
    Topic,
    Headers,
    /// Not simulated: it routes nothing, and says so.
    Plugin,
}

impl ExchangeKind {
    pub const NAMES: [&str; 4] = ["direct", "fanout", "topic", "headers"];

    pub fn of(name: &str) -> ExchangeKind {
        match name {
            "direct" => ExchangeKind::Direct,
            "fanout" => ExchangeKind::Fanout,
            "topic" => ExchangeKind::Topic,
            "headers" => ExchangeKind::Headers,
            _ => ExchangeKind::Plugin,
        }
    }
}

#[derive(Clone)]
pub struct Exchange {
    pub declared: ExchangeDeclare,
    pub kind: ExchangeKind,
    /// From its argument, or else from its policy.
    pub alternate: Option<Name>,
    pub policy: Option<Name>,
    /// Shared with checkpoints until it changes.
    pub bindings: Rc<Bindings>,
}

impl Exchange {
    pub(crate) fn new(declared: ExchangeDeclare) -> Exchange {
        let kind = ExchangeKind::of(&declared.kind);
        let bindings = Bindings::new(kind == ExchangeKind::Topic).into();
        Exchange { declared, kind, alternate: None, policy: None, bindings }
    }

    pub(crate) fn validate(&self, binding: &Binding) -> AmqpResult {
        match self.kind {
            ExchangeKind::Headers => headers::Mode::of(&binding.arguments).map(drop),
            _ => Ok(()),
        }
    }

    /// The bindings that take the message, in the order they were made.
    pub fn matching(&self, message: &Message) -> impl Iterator<Item = &Rc<Binding>> {
        let mut serials = match self.kind {
            ExchangeKind::Direct => direct::matching(&self.bindings, message),
            ExchangeKind::Fanout => fanout::matching(&self.bindings),
            ExchangeKind::Topic => topic::matching(&self.bindings, message),
            ExchangeKind::Headers => headers::matching(&self.bindings, message),
            ExchangeKind::Plugin => Vec::new(),
        };
        serials.sort_unstable();
        serials.dedup();
        serials.into_iter().map(|serial| &self.bindings.all[&serial])
    }
}
