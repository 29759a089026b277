//! A client that takes messages from queues and works on them.

use serde::{Deserialize, Serialize};

use super::{Outgoing, Queue, Subscription, Work, subscription};
use super::{default_vhost, guest, is_default, is_default_vhost, is_guest};
use hopscope_broker::amqp::method::Qos;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::time::Span;
use hopscope_broker::{Address, Rules};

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
    #[serde(rename = "queue", default, with = "subscription")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Queues"))]
    pub queues: Vec<Subscription>,
    /// When the consumer starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Span,
    /// The most unacknowledged messages that the consumer takes from each queue. Zero means no limit.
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
    /// How many messages the consumer works on at once.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub concurrency: u16,
    /// The connection's heartbeat timeout, which is 60 s by default. Zero turns heartbeats off.
    pub heartbeat: Option<Span>,
    /// While the consumer works, it sends no heartbeats and does not notice a closed connection.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocking: bool,
    /// A message is acknowledged at once if one with its `message_id` has been done before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skip_duplicates: bool,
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

/// What a consumer does with a delivery. `requeue` sends `basic.reject` with requeue, and `nack`
/// sends `basic.nack` with requeue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Snapshot)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    #[default]
    Ack,
    AckTwice,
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
    /// Matches this try of a message and all later ones, counted from 1.
    pub attempt: Option<u32>,
    pub chance: Option<f64>,
    #[serde(default)]
    pub outcome: Outcome,
    #[serde(default, skip_serializing_if = "is_default")]
    pub headers: Table,
    /// Sent after the work, in place of the consumer's own results. Each gets the header `retries`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub publish: Vec<Outgoing>,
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
    /// The heartbeat timeout that RabbitMQ proposes.
    pub const DEFAULT_HEARTBEAT: Span = Span::seconds(60);
    /// How many ids a consumer that skips duplicates remembers.
    pub const REMEMBERED_IDS: usize = 10_000;

    pub fn new(name: Name, vhost: Name) -> Consumer {
        Consumer {
            name,
            vhost,
            user: guest(),
            connection: None,
            queues: Vec::new(),
            at: Span::ZERO,
            prefetch: 0,
            global_prefetch: false,
            auto_ack: false,
            poll: None,
            priority: 0,
            exclusive: false,
            arguments: Table::new(),
            work: Work::default(),
            concurrency: 1,
            heartbeat: None,
            blocking: false,
            skip_duplicates: false,
            outcome: Outcome::Ack,
            requeue_on_failure: false,
            restart: None,
            reply: None,
            declare: None,
            rules: Vec::new(),
            publish: Vec::new(),
        }
    }

    /// The addresses of the consumer's queues.
    pub fn sources(&self) -> impl Iterator<Item = Address> {
        self.queues.iter().map(|queue| Address::new(&self.vhost, &queue.name))
    }

    pub fn reads(&self, queue: &Address) -> bool {
        self.vhost == queue.vhost && self.queues.iter().any(|it| it.name == queue.name)
    }

    /// The `basic.qos` that holds for one of the consumer's subscriptions.
    pub fn qos(&self, subscription: &Subscription) -> Qos {
        match subscription.prefetch {
            Some(prefetch_count) => Qos { prefetch_count, global: false },
            None => Qos {
                prefetch_count: self.prefetch,
                global: self.global_prefetch && self.prefetch > 0,
            },
        }
    }

    /// The limit that holds for this subscription alone, if there is one and it has an effect.
    pub fn own_prefetch(&self, subscription: &Subscription) -> Option<usize> {
        let Qos { prefetch_count, global } = self.qos(subscription);
        let is_shared = global && self.queues.len() > 1;
        let has_effect = prefetch_count > 0 && !self.auto_ack && self.poll.is_none();
        (has_effect && !is_shared).then_some(prefetch_count.into())
    }

    /// The most messages that the consumer holds, from all its queues. `None` if it has no limit.
    pub fn total_prefetch(&self, rules: &Rules) -> Option<usize> {
        let limits = self.queues.iter().map(|it| usize::from(self.qos(it).prefetch_count));
        let is_shared = self.global_prefetch && rules.has_global_prefetch;
        let is_limited = !self.auto_ack && self.poll.is_none() && limits.clone().all(|it| it > 0);
        let total = if is_shared { limits.max() } else { limits.reduce(|sum, it| sum + it) };
        total.filter(|_| is_limited)
    }

    /// The heartbeat timeout in effect. `None` if heartbeats are off.
    pub fn heartbeat_timeout(&self) -> Option<Span> {
        Some(self.heartbeat.unwrap_or(Consumer::DEFAULT_HEARTBEAT)).filter(|it| !it.is_zero())
    }

    /// All that the consumer may publish: its own messages, then those of its rules.
    pub fn messages(&self) -> impl Iterator<Item = &Outgoing> {
        self.publish.iter().chain(self.rules.iter().flat_map(|rule| &rule.publish))
    }

    /// The lists that [`Consumer::messages`] come from.
    pub fn message_lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Outgoing>> {
        [&mut self.publish].into_iter().chain(self.rules.iter_mut().map(|rule| &mut rule.publish))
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

    /// One of the consumer's queues, with the settings that the consumer declares it with.
    pub fn declared_queue(&self, queue: &Queue) -> Queue {
        match self.declare.clone() {
            Some(Declaration { durable, auto_delete, arguments }) => {
                Queue { durable, auto_delete, arguments, ..queue.clone() }
            }
            None => queue.clone(),
        }
    }
}

impl Outcome {
    /// True if the work has succeeded.
    pub fn is_ack(self) -> bool {
        matches!(self, Outcome::Ack | Outcome::AckTwice)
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
            attempt: None,
            chance: None,
            outcome: Outcome::Reject,
            headers: Table::new(),
            publish: Vec::new(),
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

fn one() -> u16 {
    1
}

fn is_one(count: &u16) -> bool {
    *count == 1
}
