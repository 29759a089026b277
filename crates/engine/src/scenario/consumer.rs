//! A client that takes messages from a queue and works on them, one at a time.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Expected, ReadError};
use super::{Outgoing, Queue, default_vhost, guest, is_default, is_default_vhost, is_guest};
use hopscope_broker::Address;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::time::Span;
use hopscope_broker::wording::deserialize_text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Consumer {
    pub name: Name,
    #[serde(default = "default_vhost", skip_serializing_if = "is_default_vhost")]
    pub vhost: Name,
    #[serde(default = "guest", skip_serializing_if = "is_guest")]
    pub user: Name,
    pub connection: Option<Name>,
    pub queue: Option<Name>,
    /// When the consumer starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Span,
    /// The most unacknowledged messages that the consumer takes. Zero means no limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prefetch: u16,
    /// The prefetch is set for the channel, with `basic.qos`'s `global` flag.
    #[serde(default, skip_serializing_if = "is_default")]
    pub global_prefetch: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto_ack: bool,
    /// The consumer pulls one message at this interval, instead of subscribing.
    pub poll: Option<Span>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub priority: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub exclusive: bool,
    /// The arguments of `basic.consume`, such as `x-stream-offset`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arguments: Table,
    #[serde(default, skip_serializing_if = "is_default")]
    pub work: Work,
    #[serde(default, skip_serializing_if = "is_default")]
    pub outcome: Outcome,
    /// While the service behind the consumer is down, it rejects with requeue.
    #[serde(default, skip_serializing_if = "is_default")]
    pub requeue_on_failure: bool,
    /// How soon the consumer restarts after a crash or a channel error. Without this, it stays
    /// down.
    pub restart: Option<Span>,
    /// Makes the consumer an RPC server.
    pub reply: Option<Reply>,
    /// The consumer declares its queue with these settings whenever it connects, as most programs
    /// do.
    pub declare: Option<Declaration>,
    /// The first rule that matches a message decides its outcome.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Vec<Rule>,
    /// The messages that the consumer publishes when its work succeeds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub publish: Vec<Outgoing>,
}

/// The settings with which a consumer declares its queue. The broker refuses them if the queue
/// differs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Declaration {
    pub durable: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub auto_delete: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub arguments: Table,
}

/// How long a consumer works on a message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Fixed(Span),
    /// A uniformly random time in this range.
    Random(Span, Span),
    /// The body gives the seconds.
    FromBody,
}

/// What a consumer does with a delivery. `requeue` sends `basic.reject` with requeue, and `nack`
/// sends `basic.nack` with requeue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    #[default]
    Ack,
    Reject,
    Requeue,
    Nack,
    Hang,
    Crash,
}

/// Chooses the outcome for the messages that meet all its conditions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub key: Option<Name>,
    /// Text that the body contains.
    pub body: Option<Name>,
    pub redelivered: Option<bool>,
    /// Matches only the nth message that this consumer works on, counted from 1.
    pub nth: Option<u32>,
    pub chance: Option<f64>,
    pub outcome: Outcome,
    #[serde(default, skip_serializing_if = "is_default")]
    pub headers: Table,
}

/// What an RPC server computes from the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    Fibonacci,
    Uppercase,
    Echo,
}

impl Consumer {
    pub fn new(name: Name, vhost: Name) -> Consumer {
        Consumer {
            name,
            vhost,
            user: guest(),
            connection: None,
            queue: None,
            at: Span::ZERO,
            prefetch: 0,
            global_prefetch: false,
            auto_ack: false,
            poll: None,
            priority: 0,
            exclusive: false,
            arguments: Table::new(),
            work: Work::default(),
            outcome: Outcome::Ack,
            requeue_on_failure: false,
            restart: None,
            reply: None,
            declare: None,
            rules: Vec::new(),
            publish: Vec::new(),
        }
    }

    pub fn source(&self) -> Option<Address> {
        self.queue.as_ref().map(|queue| Address::new(&self.vhost, queue))
    }

    /// The outcome of work that would succeed if the service behind the consumer were up.
    pub fn failure_outcome(&self) -> Outcome {
        if self.requeue_on_failure { Outcome::Requeue } else { Outcome::Reject }
    }

    /// All that the consumer passes in `basic.consume`: its `arguments`, and its priority.
    pub fn consume_arguments(&self) -> Table {
        let mut arguments = self.arguments.clone();
        if self.priority != 0 {
            arguments.insert("x-priority".into(), Value::Int(self.priority.into()));
        }
        arguments
    }

    /// The consumer's queue, with the settings that the consumer declares it with.
    pub fn declared_queue(&self, queue: &Queue) -> Queue {
        match self.declare.clone() {
            Some(Declaration { durable, auto_delete, arguments }) => {
                Queue { durable, auto_delete, arguments, ..queue.clone() }
            }
            None => queue.clone(),
        }
    }
}

impl Default for Declaration {
    fn default() -> Declaration {
        Declaration { durable: true, auto_delete: false, arguments: Table::new() }
    }
}

impl Default for Rule {
    fn default() -> Rule {
        Rule {
            key: None,
            body: None,
            redelivered: None,
            nth: None,
            chance: None,
            outcome: Outcome::Reject,
            headers: Table::new(),
        }
    }
}

impl Reply {
    pub fn compute(self, body: &str) -> String {
        match self {
            Reply::Fibonacci => match body.trim().parse::<u8>() {
                Ok(n @ ..=180) => (0..n).fold((0u128, 1u128), |(a, b), _| (b, a + b)).0.to_string(),
                _ => "error: expected a whole number from 0 to 180".to_owned(),
            },
            Reply::Uppercase => body.to_uppercase(),
            Reply::Echo => body.to_owned(),
        }
    }
}

impl Work {
    /// The time that a body such as `4`, `0.5` or `250ms` stands for. Any other body takes no time.
    pub fn of_body(body: &str) -> Span {
        let seconds =
            body.trim().parse().map(|seconds| Span::from_seconds_f64(seconds).min(Span::MAX));
        seconds.or_else(|_| body.parse()).unwrap_or_default()
    }
}

impl Default for Work {
    fn default() -> Work {
        Work::Fixed(Span::ZERO)
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Work::Fixed(span) => span.fmt(f),
            Work::Random(least, most) => write!(f, "{least}..{most}"),
            Work::FromBody => f.write_str("body"),
        }
    }
}

impl FromStr for Work {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Work, ReadError> {
        let span =
            |part: &str| part.parse::<Span>().map_err(|_| ReadError::NotWork { text: text.into() });
        if text.trim().eq_ignore_ascii_case("body") {
            return Ok(Work::FromBody);
        }
        let Some((least, most)) = text.split_once("..") else { return span(text).map(Work::Fixed) };
        match (span(least)?, span(most)?) {
            (least, most) if least <= most => Ok(Work::Random(least, most)),
            _ => Err(ReadError::WorkRangeFalls { text: text.into() }),
        }
    }
}

impl Serialize for Work {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Work {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Work, D::Error> {
        deserialize_text(deserializer, Expected::Work)
    }
}
