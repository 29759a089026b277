//! Faults and other actions on a run, whether the scenario schedules them or the user clicks.

use serde::{Deserialize, Serialize};

use super::{NodeId, default_vhost, is_default_vhost};
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;

/// A fault or another action that happens at a set time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", schemars(rename = "Action"))]
pub struct ScriptedAction {
    pub at: Span,
    #[serde(rename = "do")]
    pub kind: ActionKind,
    pub producer: Option<Name>,
    pub consumer: Option<Name>,
    pub queue: Option<Name>,
    /// The virtual host of the queue.
    #[serde(default = "default_vhost", skip_serializing_if = "is_default_vhost")]
    pub vhost: Name,
    #[serde(rename = "for")]
    pub duration: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Verb"))]
#[serde(rename_all = "kebab-case")]
pub enum ActionKind {
    /// Starts a client, or ends its hang or failure.
    Start,
    Stop,
    Kill,
    Hang,
    /// The service behind a consumer is down, so it rejects everything.
    Fail,
    Disconnect,
    Purge,
    Delete,
    /// Brings back a queue that is gone, with its bindings.
    Declare,
    RestartBroker,
    /// The broker is low on memory, and blocks each connection that publishes.
    MemoryAlarm,
    ClearAlarm,
}

/// An action as it is carried out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    #[serde(rename = "verb")]
    pub kind: ActionKind,
    /// `None` for the broker itself.
    pub target: Option<NodeId>,
    #[serde(rename = "lasts")]
    pub duration: Option<Span>,
}

impl ActionKind {
    pub const ALL: [ActionKind; 12] = [
        ActionKind::Start,
        ActionKind::Stop,
        ActionKind::Kill,
        ActionKind::Hang,
        ActionKind::Fail,
        ActionKind::Disconnect,
        ActionKind::Purge,
        ActionKind::Delete,
        ActionKind::Declare,
        ActionKind::RestartBroker,
        ActionKind::MemoryAlarm,
        ActionKind::ClearAlarm,
    ];

    /// The action's name in a scenario file.
    pub fn name(self) -> &'static str {
        match self {
            ActionKind::Start => "start",
            ActionKind::Stop => "stop",
            ActionKind::Kill => "kill",
            ActionKind::Hang => "hang",
            ActionKind::Fail => "fail",
            ActionKind::Disconnect => "disconnect",
            ActionKind::Purge => "purge",
            ActionKind::Delete => "delete",
            ActionKind::Declare => "declare",
            ActionKind::RestartBroker => "restart-broker",
            ActionKind::MemoryAlarm => "memory-alarm",
            ActionKind::ClearAlarm => "clear-alarm",
        }
    }

    pub fn applies_to(self, target: Option<&NodeId>) -> bool {
        match self {
            ActionKind::Disconnect if matches!(target, Some(NodeId::External(_))) => true,
            ActionKind::Start | ActionKind::Stop | ActionKind::Kill | ActionKind::Disconnect => {
                target.is_some_and(NodeId::is_client)
            }
            ActionKind::Hang | ActionKind::Fail => matches!(target, Some(NodeId::Consumer(_))),
            ActionKind::Purge | ActionKind::Delete | ActionKind::Declare => {
                matches!(target, Some(NodeId::Queue(_)))
            }
            ActionKind::RestartBroker | ActionKind::MemoryAlarm | ActionKind::ClearAlarm => {
                target.is_none()
            }
        }
    }

    pub fn applies_to_program(self) -> bool {
        use ActionKind::{Disconnect, Kill, Start, Stop};
        matches!(self, Start | Stop | Kill | Disconnect)
    }

    /// True if the action may have a duration, after which it is undone.
    pub fn can_last(self) -> bool {
        !matches!(
            self,
            ActionKind::Start
                | ActionKind::Purge
                | ActionKind::Delete
                | ActionKind::Declare
                | ActionKind::ClearAlarm
        )
    }
}

impl ScriptedAction {
    pub fn new(at: Span, kind: ActionKind) -> ScriptedAction {
        ScriptedAction {
            at,
            kind,
            producer: None,
            consumer: None,
            queue: None,
            vhost: default_vhost(),
            duration: None,
        }
    }

    pub fn targets(&self) -> impl Iterator<Item = NodeId> {
        let queue =
            self.queue.as_ref().map(|queue| NodeId::Queue(Address::new(&self.vhost, queue)));
        [
            self.producer.clone().map(NodeId::Producer),
            self.consumer.clone().map(NodeId::Consumer),
            queue,
        ]
        .into_iter()
        .flatten()
    }

    pub fn set_target(&mut self, target: Option<&NodeId>) {
        *self =
            ScriptedAction { duration: self.duration, ..ScriptedAction::new(self.at, self.kind) };
        match target.cloned() {
            Some(NodeId::Producer(name)) => self.producer = Some(name),
            Some(NodeId::Consumer(name)) => self.consumer = Some(name),
            Some(NodeId::Queue(at)) => (self.queue, self.vhost) = (Some(at.name), at.vhost),
            _ => {}
        }
    }

    pub(crate) fn fault(&self) -> Fault {
        Fault { kind: self.kind, target: self.targets().next(), duration: self.duration }
    }
}
