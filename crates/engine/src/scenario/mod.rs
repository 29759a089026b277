//! The scenario file: topology, clients, scripted actions and layout. `docs/scenario.md` is its
//! reference.

mod action;
pub mod attempt;
mod caption;
mod check;
mod consumer;
mod document;
mod edit;
mod error;
mod expectation;
mod file;
mod imported;
pub mod limitations;

mod layout;
pub mod limits;

mod node;
mod outgoing;
mod parameter;
mod place;
mod producer;
mod program;
mod queue_index;
mod refusals;
#[cfg(feature = "schema")]
mod schema;
pub mod secrets;
pub mod setup;
mod setup_error;
mod snapshot;
mod subscription;
mod text;
mod text_note;
mod timing;
mod topology;

use serde::{Deserialize, Deserializer, Serialize};

pub use action::{ActionKind, Fault, ScriptedAction};
pub use caption::Caption;
pub use check::{KnownNames, check_format};
pub(crate) use check::{check_client_name, check_method};
pub use consumer::{Consumer, Declaration, Outcome, Reply, Rule};
pub(crate) use document::parse;
pub use document::{
    Document, DocumentError, Expected, Found, Hint, ReadError, Segment, is_json, strict_json,
};
pub use error::{FileError, Problem, ScenarioError};
pub use expectation::{Expectation, ExpectedEvent};
pub use file::{decode, parse_as, to_sparse_json};
pub use imported::{Imported, Skipped};
pub use layout::{Bend, Bends, Layout, Position};
pub use node::NodeId;
pub use outgoing::Outgoing;
pub use parameter::{Parameter, node_of_end};
pub use place::{Place, locate, locate_all};
pub use producer::{Producer, ProducerExchange, ReplyTo, Rpc};
pub use program::{Program, ProgramLanguage};
pub use queue_index::QueueIndex;
pub use refusals::{Consequence, Refusal, Setup};
#[cfg(feature = "schema")]
pub use schema::json_schema;
pub use setup_error::SetupError;
pub use subscription::Subscription;
pub use text::Text;
pub use text_note::TextNote;
pub use timing::{Interval, Work};
pub use topology::{Binding, Exchange, Permission, Queue, Vhost};

use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::queue::QueueKind;
use hopscope_broker::routing::{BUILT_IN_EXCHANGES, ExchangeKind};
use hopscope_broker::time::Span;
use hopscope_broker::wording::ForSerde;
use hopscope_broker::{
    Address, Config, DEFAULT_VHOST, GUEST, Login, Policy, TopicPermission, Version,
};

/// The newest file format, which is the one that is written.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    /// Where an editor finds the schema, for a file in JSON.
    #[serde(rename = "$schema")]
    pub schema: Option<Name>,
    pub format: u32,
    /// The version of RabbitMQ that is simulated. A file that names none is 4.2.
    #[serde(deserialize_with = "version")]
    pub rabbitmq: Option<Version>,
    #[serde(skip_serializing_if = "is_default")]
    pub title: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub description: Name,
    /// What the reader might try next.
    #[serde(rename = "try", skip_serializing_if = "is_default")]
    pub suggestion: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub seed: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub pace: Pace,
    /// Virtual seconds per real second, when the page opens the scenario.
    pub speed: Option<f64>,
    /// A file with a RabbitMQ topology to build on, relative to this one.
    pub definitions: Option<Name>,
    /// Plugins' exchange types that do not start with `x-`, and would otherwise be refused as
    /// typos.
    #[serde(skip_serializing_if = "is_default")]
    pub plugin_types: Vec<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub broker: BrokerSettings,
    #[serde(rename = "vhost", skip_serializing_if = "is_default")]
    pub vhosts: Vec<Vhost>,
    #[serde(rename = "permission", skip_serializing_if = "is_default")]
    pub permissions: Vec<Permission>,
    #[serde(rename = "topic_permission", skip_serializing_if = "is_default")]
    pub topic_permissions: Vec<TopicPermission>,
    #[serde(rename = "parameter", skip_serializing_if = "is_default")]
    pub parameters: Vec<Parameter>,
    #[serde(rename = "policy", skip_serializing_if = "is_default")]
    pub policies: Vec<Policy>,
    #[serde(rename = "exchange", skip_serializing_if = "is_default")]
    pub exchanges: Vec<Exchange>,
    #[serde(rename = "queue", skip_serializing_if = "is_default")]
    pub queues: Vec<Queue>,
    #[serde(rename = "binding", skip_serializing_if = "is_default")]
    pub bindings: Vec<Binding>,
    #[serde(rename = "producer", skip_serializing_if = "is_default")]
    pub producers: Vec<Producer>,
    #[serde(rename = "consumer", skip_serializing_if = "is_default")]
    pub consumers: Vec<Consumer>,
    #[serde(rename = "program", skip_serializing_if = "is_default")]
    #[cfg_attr(not(feature = "external-clients"), serde(skip))]
    pub programs: Vec<Program>,
    #[serde(rename = "action", skip_serializing_if = "is_default")]
    pub actions: Vec<ScriptedAction>,
    #[serde(rename = "caption", skip_serializing_if = "is_default")]
    pub captions: Vec<Caption>,
    #[serde(rename = "expect", skip_serializing_if = "is_default")]
    pub expectations: Vec<Expectation>,
    #[serde(rename = "note", skip_serializing_if = "is_default")]
    pub notes: Vec<TextNote>,
    #[serde(skip_serializing_if = "is_default")]
    pub layout: Layout,
    #[serde(skip_serializing_if = "is_default")]
    pub imported: Imported,
}

/// How the page plays a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    /// The clock stands still while a hop is shown.
    #[default]
    Teaching,
    /// The clock runs, and hops overlap.
    Flow,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct BrokerSettings {
    pub ack_timeout: Span,
    pub ack_check_every: Span,
    pub disk_write: Span,
}

impl Default for BrokerSettings {
    fn default() -> BrokerSettings {
        let Config { ack_timeout, ack_check_every, disk_write, .. } = Config::default();
        BrokerSettings { ack_timeout, ack_check_every, disk_write }
    }
}

impl Default for Scenario {
    fn default() -> Scenario {
        Scenario {
            schema: None,
            format: FORMAT,
            rabbitmq: None,
            title: Name::default(),
            description: Name::default(),
            suggestion: Name::default(),
            seed: 0,
            pace: Pace::default(),
            speed: None,
            definitions: None,
            plugin_types: Vec::new(),
            broker: BrokerSettings::default(),
            vhosts: Vec::new(),
            permissions: Vec::new(),
            topic_permissions: Vec::new(),
            parameters: Vec::new(),
            policies: Vec::new(),
            exchanges: Vec::new(),
            queues: Vec::new(),
            bindings: Vec::new(),
            producers: Vec::new(),
            consumers: Vec::new(),
            programs: Vec::new(),
            actions: Vec::new(),
            captions: Vec::new(),
            expectations: Vec::new(),
            notes: Vec::new(),
            layout: Layout::default(),
            imported: Imported::default(),
        }
    }
}

impl Scenario {
    /// What a new drawing starts as.
    pub fn blank() -> Scenario {
        Scenario { rabbitmq: Some(Version::NEWEST), ..Scenario::default() }
    }

    pub fn version(&self) -> Version {
        self.rabbitmq.unwrap_or_default()
    }

    pub(crate) fn config(&self) -> Config {
        let BrokerSettings { ack_timeout, ack_check_every, disk_write } = self.broker;
        Config { version: self.version(), ack_timeout, ack_check_every, disk_write }
    }

    /// The type of the queues that name none, if the virtual host sets one.
    pub fn default_queue_type(&self, vhost: &Name) -> Option<QueueKind> {
        let mut own = self.vhosts.iter().filter(|it| it.name == *vhost);
        QueueKind::named(own.find_map(|it| it.default_queue_type.as_ref())?)
    }

    /// The type that the queue gets. `None` if it asks for an unknown one.
    pub fn queue_kind(&self, queue: &Queue) -> Option<QueueKind> {
        let takes_default = queue.durable
            && !queue.exclusive
            && !queue.auto_delete
            && !queue.arguments.contains_key("x-queue-type");
        let by_default = takes_default.then(|| self.default_queue_type(&queue.vhost)).flatten();
        by_default.or_else(|| QueueKind::of(&queue.arguments))
    }

    /// False if a run cannot follow the edit from one to the other, and must start again. A broker
    /// keeps its version, and a queue its type.
    pub fn has_same_broker(&self, other: &Scenario) -> bool {
        let mut vhosts = self.vhosts.iter().chain(&other.vhosts).map(|vhost| &vhost.name);
        self.version() == other.version()
            && vhosts.all(|it| self.default_queue_type(it) == other.default_queue_type(it))
    }

    /// True if the two differ in nothing but their notes and the positions of their nodes.
    pub fn is_same_system(&self, other: &Scenario) -> bool {
        Scenario { layout: other.layout.clone(), notes: other.notes.clone(), ..self.clone() }
            == *other
    }

    pub fn exchange(&self, at: &Address) -> Option<&Exchange> {
        self.exchanges
            .iter()
            .find(|exchange| exchange.name == at.name && exchange.vhost == at.vhost)
    }

    pub fn queue(&self, at: &Address) -> Option<&Queue> {
        self.queues.iter().find(|queue| queue.name == at.name && queue.vhost == at.vhost)
    }

    pub fn queue_mut(&mut self, at: &Address) -> Option<&mut Queue> {
        self.queues.iter_mut().find(|queue| queue.name == at.name && queue.vhost == at.vhost)
    }

    pub fn producer(&self, name: &str) -> Option<&Producer> {
        self.producers.iter().find(|producer| &*producer.name == name)
    }

    pub fn consumer(&self, name: &str) -> Option<&Consumer> {
        self.consumers.iter().find(|consumer| &*consumer.name == name)
    }

    pub fn program(&self, name: &str) -> Option<&Program> {
        self.programs.iter().find(|program| &*program.name == name)
    }

    /// Every message that a producer or a consumer is scripted to publish.
    pub fn messages(&self) -> impl Iterator<Item = &Outgoing> {
        let onward = self.consumers.iter().flat_map(Consumer::messages);
        self.producers.iter().flat_map(|producer| &producer.send).chain(onward)
    }

    /// The type of an exchange that is declared or built in.
    pub fn exchange_type(&self, at: &Address) -> Option<&str> {
        let built_in = BUILT_IN_EXCHANGES.iter().find(|(name, _)| *name == &*at.name);
        built_in.map(|(_, kind)| *kind).or_else(|| Some(&self.exchange(at)?.kind))
    }

    /// How an exchange that is declared or built in routes.
    pub fn routing_kind(&self, at: &Address) -> Option<ExchangeKind> {
        let none = Default::default();
        let arguments = self.exchange(at).map_or(&none, |exchange| &exchange.arguments);
        Some(ExchangeKind::routing(self.exchange_type(at)?, arguments, self.version().rules()))
    }

    /// The exchanges of a virtual host: the declared ones, then the built-in ones that take publishes.
    pub fn exchange_names(&self, vhost: &Name) -> Vec<Name> {
        let declared = self.exchanges.iter().filter(|exchange| exchange.vhost == *vhost);
        let mut names: Vec<_> = declared.map(|exchange| exchange.name.clone()).collect();
        for (name, _) in
            BUILT_IN_EXCHANGES.iter().filter(|(name, _)| !name.starts_with("amq.rabbitmq."))
        {
            if !names.iter().any(|known| &**known == *name) {
                names.push((*name).into());
            }
        }
        names
    }

    pub fn queue_names(&self, vhost: &Name) -> Vec<Name> {
        self.queues
            .iter()
            .filter(|queue| queue.vhost == *vhost)
            .map(|queue| queue.name.clone())
            .collect()
    }

    /// A routing key that leads somewhere from this exchange.
    pub fn likely_key(&self, exchange: &Address) -> Option<Name> {
        if exchange.name.is_empty() {
            return self.queue_names(&exchange.vhost).into_iter().next();
        }
        let binding = self
            .bindings
            .iter()
            .find(|it| it.source == exchange.name && it.vhost == exchange.vhost)?;
        let is_topic = self.routing_kind(exchange) == Some(ExchangeKind::Topic);
        let words = binding
            .key
            .split('.')
            .map(|word| if is_topic && ["*", "#"].contains(&word) { "any" } else { word });
        Some(words.collect::<Vec<_>>().join(".").into())
    }

    /// Every virtual host that the scenario names anywhere. Naming one is enough to create it.
    pub fn vhost_names(&self) -> OrderedSet<Name> {
        let named = (self.vhosts.iter().map(|vhost| &vhost.name))
            .chain(self.permissions.iter().map(|permission| &permission.vhost))
            .chain(self.topic_permissions.iter().map(|permission| &permission.vhost))
            .chain(self.parameters.iter().map(|parameter| &parameter.vhost))
            .chain(self.policies.iter().map(|policy| &policy.vhost))
            .chain(self.exchanges.iter().map(|exchange| &exchange.vhost))
            .chain(self.queues.iter().map(|queue| &queue.vhost))
            .chain(self.bindings.iter().map(|binding| &binding.vhost))
            .chain(self.producers.iter().map(|producer| &producer.vhost))
            .chain(self.consumers.iter().map(|consumer| &consumer.vhost));
        named.cloned().collect()
    }

    /// Where and as whom a client connects. Scenarios have no passwords.
    pub fn login_of(&self, client: &NodeId) -> Option<Login> {
        let (user, vhost) = match client {
            NodeId::Producer(name) => self.producer(name).map(|it| (&it.user, &it.vhost))?,
            NodeId::Consumer(name) => self.consumer(name).map(|it| (&it.user, &it.vhost))?,
            _ => return None,
        };
        Some(Login { user: user.clone(), vhost: vhost.clone(), ..Login::default() })
    }
}

/// Reads a version with or without quotes: `4.3` alone is a number in TOML and JSON.
fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Version>, D::Error> {
    let value = match Value::deserialize(deserializer)? {
        Value::Void => return Ok(None),
        Value::Text(text) => text.to_string(),
        number => number.to_string(),
    };
    let hint = Hint::OneOf { known: Version::ALL.map(Version::name).into() };
    let version = Version::named(&value);
    let error = ReadError::UnknownValue { value: value.as_str().into(), hint };
    version.map(Some).ok_or_else(|| serde::de::Error::custom(ForSerde(error)))
}

pub fn default_vhost() -> Name {
    DEFAULT_VHOST.into()
}

fn guest() -> Name {
    GUEST.into()
}

// For `skip_serializing_if`: a saved file leaves out default values.

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_default_vhost(vhost: &Name) -> bool {
    &**vhost == DEFAULT_VHOST
}

fn is_guest(user: &Name) -> bool {
    &**user == GUEST
}

fn is_true(flag: &bool) -> bool {
    *flag
}
