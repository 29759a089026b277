//! What a node looks like apart from its state in a run: its shape and its badges.

use std::rc::Rc;

use super::{NodeLayout, ProgramRole};
use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::queue::{Queue, QueueKind, Settings};
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::{AckMode, Address, Broker, GUEST, Shovel};
use hopscope_engine::scenario::{self, Consumer, Producer, SetupError};

/// A node's shape and badges, which do not change as messages pass.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub(crate) shape: Shape,
    pub vhost: Name,
    pub policy: Option<Name>,
    pub badges: Vec<Badge>,
    /// Why the broker has refused to declare it.
    pub refusal: Option<Rc<SetupError>>,
    /// True if the scenario does not have it. It is an external client, or one has made it.
    pub is_external: bool,
    pub(crate) layout: NodeLayout,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Producer {
        calls: bool,
    },
    Exchange {
        kind: ExchangeKind,
        type_name: Name,
    },
    Queue(Box<Settings>),
    ReplyQueue,
    Consumer {
        polls: bool,
        serves: bool,
        reads_stream: bool,
        concurrency: usize,
    },
    /// An external client, which may both publish and consume.
    External,
    /// An external client that is one of the scenario's programs.
    Program {
        role: ProgramRole,
        /// How many messages it may hold, if there is a limit.
        prefetch: Option<usize>,
    },
    Shovel,
}

/// The id of a message in `diagram.ftl`, with a value for it to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge(pub &'static str, pub Name);

impl Look {
    fn new(shape: Shape, vhost: &Name, policy: Option<&Name>, badges: &[Option<Badge>]) -> Look {
        let badges = badges.iter().flatten().cloned().chain(valued(policy, "policy")).collect();
        Look {
            shape,
            vhost: vhost.clone(),
            policy: policy.cloned(),
            badges,
            refusal: None,
            is_external: false,
            layout: NodeLayout::default(),
        }
    }

    /// The name of its type, if it is an exchange.
    pub fn exchange_type(&self) -> Option<&Name> {
        match &self.shape {
            Shape::Exchange { type_name, .. } => Some(type_name),
            _ => None,
        }
    }

    /// The value of the badge with this id.
    pub(crate) fn badge(&self, id: &str) -> Option<&Name> {
        self.badges.iter().find(|badge| badge.0 == id).map(|badge| &badge.1)
    }

    pub(super) fn of_producer(it: &Producer) -> Look {
        let connection = valued(it.connection.as_ref(), "connection");
        let badges = [
            flag(it.confirm, "confirms"),
            flag(it.resend.is_some(), "resends"),
            user(&it.user),
            connection,
        ];
        Look::new(Shape::Producer { calls: it.rpc.is_some() }, &it.vhost, None, &badges)
    }

    pub(super) fn of_reply_queue(owner: &Producer) -> Look {
        Look::new(Shape::ReplyQueue, &owner.vhost, None, &[])
    }

    pub(super) fn of_consumer(broker: &Broker, it: &Consumer) -> Look {
        let badges = [
            flag(it.auto_ack, "auto-ack"),
            flag(it.exclusive, "exclusive"),
            flag(it.blocking, "blocking"),
            valued(
                it.heartbeat_timeout().filter(|_| it.blocking || it.heartbeat.is_some()),
                "heartbeat",
            ),
            flag(it.skip_duplicates, "skips-duplicates"),
            valued(it.arguments.get("x-stream-offset").map(Value::unquoted), "offset"),
            valued(it.arguments.get("x-stream-filter").map(Value::unquoted), "filter"),
            valued(Some(it.priority).filter(|&priority| priority != 0), "priority"),
            user(&it.user),
            valued(it.connection.as_ref(), "connection"),
        ];
        let reads_stream =
            it.sources().filter_map(|at| broker.queue(&at)).any(|it| it.kind.is_log());
        let shape = Shape::Consumer {
            polls: it.poll.is_some(),
            serves: it.reply.is_some(),
            reads_stream,
            concurrency: it.concurrency.into(),
        };
        Look::new(shape, &it.vhost, None, &badges)
    }

    pub(super) fn of_shovel(it: &Shovel) -> Look {
        let mode = (it.ack_mode != AckMode::OnConfirm).then(|| it.ack_mode.name());
        Look::new(Shape::Shovel, &it.address.vhost, None, &[valued(mode, "ack-mode")])
    }

    pub(super) fn of_external(vhost: &Name, name: Option<&Name>) -> Look {
        Look::new(Shape::External, vhost, None, &[name.and_then(user)])
    }

    /// `None` if the broker has no such exchange.
    pub(super) fn of_exchange(broker: &Broker, address: &Address) -> Option<Look> {
        let it = broker.exchange(address)?;
        let declared = &it.declared;
        let badges = [
            flag(!declared.durable, "transient"),
            flag(declared.auto_delete, "auto-delete"),
            flag(declared.internal, "internal"),
            flag(it.kind == ExchangeKind::Plugin, "not-simulated"),
            missing_exchange(broker, address, it.alternate.as_ref()),
        ];
        let shape = Shape::Exchange { kind: it.kind, type_name: declared.kind.clone() };
        Some(Look::new(shape, &address.vhost, it.policy.as_ref(), &badges))
    }

    pub(super) fn of_refused_exchange(it: &scenario::Exchange, reason: Rc<SetupError>) -> Look {
        let shape =
            Shape::Exchange { kind: ExchangeKind::of(&it.kind), type_name: it.kind.clone() };
        Look { refusal: Some(reason), ..Look::new(shape, &it.vhost, None, &[]) }
    }

    /// A queue that does not exist has no settings.
    pub(super) fn of_refused_queue(it: &scenario::Queue, reason: Rc<SetupError>) -> Look {
        let badges = [flag(!it.durable && !it.exclusive, "transient")];
        let look = Look::new(Shape::Queue(Box::default()), &it.vhost, None, &badges);
        Look { refusal: Some(reason), ..look }
    }

    pub(super) fn of_queue(broker: &Broker, it: &Queue) -> Look {
        let (declared, settings) = (&it.declared, &it.settings);
        let overflow = settings.max_length.or(settings.max_bytes).map(|_| settings.overflow.name());
        let badges = [
            flag(it.kind != QueueKind::DEFAULT, it.kind.name()),
            flag(!declared.durable && !declared.exclusive, "transient"),
            flag(declared.exclusive, "exclusive"),
            flag(declared.auto_delete, "auto-delete"),
            flag(it.consumers.has_single_active(), "single-active"),
            valued(declared.arguments.get("x-max-priority"), "max-priority"),
            valued(settings.ttl, "ttl"),
            valued(settings.expires, "expires"),
            valued(overflow, "overflow"),
            valued(settings.max_bytes, "max-bytes"),
            valued(settings.retention.and_then(|it| it.max_age), "max-age"),
            valued(settings.retention.and_then(|it| it.max_bytes), "keeps-bytes"),
            valued(settings.delivery_limit, "delivery-limit"),
            valued(settings.delayed_retry.map(|it| it.min.min(it.max)), "delayed-retry"),
            flag(settings.at_least_once, "at-least-once"),
            missing_exchange(broker, &it.address, settings.dead_letter_exchange.as_ref()),
        ];
        let policy = it.policy.as_ref().map(|policy| &policy.name);
        Look::new(Shape::Queue(settings.clone().into()), &it.address.vhost, policy, &badges)
    }
}

fn missing_exchange(broker: &Broker, from: &Address, exchange: Option<&Name>) -> Option<Badge> {
    let missing = exchange.filter(|name| broker.exchange(&from.with_name(name)).is_none());
    valued(missing, "missing-exchange")
}

fn user(name: &Name) -> Option<Badge> {
    valued(Some(name).filter(|name| &***name != GUEST), "user")
}

fn flag(is_set: bool, id: &'static str) -> Option<Badge> {
    valued(is_set.then_some(""), id)
}

fn valued(value: Option<impl ToString>, id: &'static str) -> Option<Badge> {
    value.map(|value| Badge(id, value.to_string().into()))
}
