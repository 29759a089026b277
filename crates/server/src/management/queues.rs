//! `/api/queues`. The counts are those of the moment, where RabbitMQ's are up to five seconds old.

use hopscope_broker::amqp::Name;
use hopscope_broker::amqp::method::{QueueDeclare, QueueDelete, QueuePurge};
use hopscope_broker::queue::Queue;
use hopscope_broker::{Address, Policy};
use serde_json::{Value as Json, json};

use super::answer::{Answer, found, no_content, stored};
use super::connections::Sockets;
use super::context::Context;
use super::fields::{Fields, joined, table_json};

/// The messages of some queues.
#[derive(Default)]
pub(super) struct Counts {
    ready: usize,
    unacked: usize,
    all: usize,
}

impl Counts {
    pub(super) fn of<'a>(queues: impl IntoIterator<Item = &'a Queue>) -> Counts {
        let mut counts = Counts::default();
        queues.into_iter().for_each(|queue| counts.add(queue));
        counts
    }

    pub(super) fn add(&mut self, queue: &Queue) {
        // A stream keeps what it delivers, so its unacknowledged messages are among the ready ones.
        let unacked = if queue.kind.is_log() { 0 } else { queue.unacked };
        self.ready += queue.ready();
        self.unacked += unacked;
        self.all += queue.ready() + unacked + queue.delayed() + queue.held_dead_letters();
    }

    pub(super) fn json(&self) -> Json {
        json!({"messages": self.all, "messages_ready": self.ready, "messages_unacknowledged": self.unacked})
    }
}

/// The queue as definitions have it.
pub(super) fn definition(Queue { address, declared, kind, .. }: &Queue) -> Json {
    json!({
        "name": address.name, "vhost": address.vhost, "type": kind.name(),
        "durable": declared.durable, "auto_delete": declared.auto_delete,
        "arguments": table_json(&declared.arguments),
    })
}

fn item(queue: &Queue) -> Json {
    let (policy, operator_policy) = (queue.policy.as_ref(), queue.operator_policy.as_ref());
    let effective = Policy::combine(policy, operator_policy).unwrap_or_default();
    let more = json!({
        "exclusive": queue.owner.is_some(), "state": "running", "consumers": queue.consumers.len(),
        "policy": policy.map(|it| &it.name), "operator_policy": operator_policy.map(|it| &it.name),
        "effective_policy_definition": table_json(&effective),
    });
    joined(joined(definition(queue), more), Counts::of([queue]).json())
}

pub(super) fn list(context: &mut Context) -> Answer {
    let scope = context.scope()?;
    context.list(context.broker().queues().filter(|it| scope(&it.address.vhost)).map(item))
}

pub(super) fn get(context: &mut Context) -> Answer {
    let queue = found(context.broker().queue(&context.address("queue")?))?;
    let sockets = Sockets::of(context.server);
    let consumers: Json = queue.consumers.iter().map(|it| sockets.consumer(queue, it)).collect();
    context.item(joined(item(queue), json!({"consumer_details": consumers})))
}

pub(super) fn put(context: &mut Context) -> Answer {
    let address = context.address("queue")?;
    let existed = context.broker().queue(&address).is_some();
    let method = declaration(address.name, &context.body()?, false)?;
    context.send(&address.vhost, method)?;
    stored(existed)
}

/// `durable` is the default, which differs between a `PUT` and an import.
pub(super) fn declaration(queue: Name, fields: &Fields, durable: bool) -> Answer<QueueDeclare> {
    Ok(QueueDeclare {
        queue,
        durable: fields.flag("durable")?.unwrap_or(durable),
        auto_delete: fields.flag("auto_delete")?.unwrap_or(false),
        arguments: fields.arguments("arguments")?,
        ..QueueDeclare::default()
    })
}

fn existing(context: &Context) -> Answer<Address> {
    let address = context.address("queue")?;
    found(context.broker().queue(&address)).and(Ok(address))
}

pub(super) fn delete(context: &mut Context) -> Answer {
    let Address { name: queue, vhost } = existing(context)?;
    let (if_unused, if_empty) = (context.is_set("if-unused"), context.is_set("if-empty"));
    context.send(&vhost, QueueDelete { queue, if_unused, if_empty })?;
    no_content()
}

pub(super) fn purge(context: &mut Context) -> Answer {
    let Address { name: queue, vhost } = existing(context)?;
    context.send(&vhost, QueuePurge { queue })?;
    no_content()
}
