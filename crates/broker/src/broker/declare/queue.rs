//! `queue.declare`, `queue.purge` and `queue.delete`.

use super::refuse_reserved_name;
use crate::amqp::method::{QueueDeclare, QueueDelete};
use crate::amqp::{AmqpError, DIRECT_REPLY_TO, Name, ReplyCode};
use crate::broker::access::Access;
use crate::broker::address::without_line_breaks;
use crate::broker::dispatch::Trigger;
use crate::broker::equivalence::Redeclared;
use crate::broker::queue::{Queue, QueueId, QueueKind, validate_declaration};
use crate::broker::timer::Timer;
use crate::broker::{
    Address, Broker, Change, ChannelId, ConnectionId, Event, Frame, Kind, Loss, Outcome, Removal,
};

impl Broker {
    pub(in crate::broker) fn declare_queue(
        &mut self,
        on: ChannelId,
        mut method: QueueDeclare,
    ) -> Outcome {
        let mut address = self.address(on, &without_line_breaks(&method.queue));
        if address.name.starts_with(DIRECT_REPLY_TO) {
            self.direct_reply_channel(&address).ok_or_else(|| address.not_found(Kind::Queue))?;
            self.declare_ok(on, address.name, 0, 1);
            return Ok(());
        }
        let id = if method.passive {
            self.find_accessible_queue(on, &address)?
        } else {
            method.durable &= !method.exclusive;
            method.arguments.entry("x-queue-type".into()).or_insert_with(|| "classic".into());
            refuse_reserved_name(Kind::Queue, &address.name)?;
            if address.name.is_empty() {
                address.name = self.make_queue_name(&method)?;
            }
            self.permit(on, Access::Configure, Kind::Queue, &address)?;
            match self.queue_ids.get(&address) {
                Some(&id) => check_equivalence(on, &self.queues[&id], &method).map(|()| id)?,
                None => self.create_queue(on, &address, method)?,
            }
        };
        self.note_use(id);
        self.declare_ok(on, address.name, self.queues[&id].ready(), self.consumer_count(id));
        Ok(())
    }

    fn declare_ok(
        &mut self,
        on: ChannelId,
        queue: Name,
        message_count: usize,
        consumer_count: usize,
    ) {
        self.channel_mut(on).last_declared_queue = Some(queue.clone());
        self.send(on, Frame::QueueDeclareOk { queue, message_count, consumer_count });
    }

    fn make_queue_name(&mut self, method: &QueueDeclare) -> Outcome<Name> {
        match QueueKind::of(&method.arguments) {
            Some(QueueKind::Classic) | None => Ok(format!("amq.gen-{}", self.next_serial()).into()),
            Some(kind) => Err(ReplyCode::PreconditionFailed.because(format!(
                "Cannot declare a server-named queue for type {}",
                kind.module()
            ))),
        }
    }

    fn create_queue(
        &mut self,
        on: ChannelId,
        address: &Address,
        method: QueueDeclare,
    ) -> Outcome<QueueId> {
        self.permit_onward(on, Kind::Queue, address, &method.arguments)?;
        let kind = validate_declaration(address, &method)?;
        let owner = method.exclusive.then_some(on.connection);
        Ok(self.add_queue(address, kind, method, owner))
    }

    pub(in crate::broker) fn add_queue(
        &mut self,
        address: &Address,
        kind: QueueKind,
        method: QueueDeclare,
        owner: Option<ConnectionId>,
    ) -> QueueId {
        let id = QueueId(self.next_serial());
        if let Some(connection) = owner.and_then(|owner| self.connections.get_mut(&owner)) {
            connection.exclusive_queues.push(id);
        }
        let mut queue = Queue::new(address.clone(), kind, method, owner);
        queue.apply_policy(self.policy_for(address, Some(kind)));
        self.queues.insert(id, queue);
        self.load.check_queues(self.queues.len());
        self.queue_ids.insert(address.clone(), id);
        self.events.push(Change::Declared(Kind::Queue, address.clone()).into());
        id
    }

    pub(in crate::broker) fn purge_queue(&mut self, on: ChannelId, name: &Name) -> Outcome {
        let id = self.find_readable_queue(on, name)?;
        let queue = self.queue_mut(id);
        let (address, copies) = (queue.address.clone(), queue.take_all());
        self.events.push(Change::Purged(address, copies.len()).into());
        self.send(on, Frame::QueuePurgeOk { message_count: copies.len() });
        for copy in copies {
            self.lose(id, copy, Loss::Purged);
        }
        self.tend(id, Trigger::Review);
        Ok(())
    }

    pub(in crate::broker) fn delete_queue(
        &mut self,
        on: ChannelId,
        method: &QueueDelete,
    ) -> Outcome {
        let address =
            self.address(on, &without_line_breaks(&self.queue_or_last(on, &method.queue)?));
        self.permit(on, Access::Configure, Kind::Queue, &address)?;
        let mut message_count = 0;
        if self.queue_ids.contains_key(&address) {
            let id = self.find_accessible_queue(on, &address)?;
            check_delete_conditions(&self.queues[&id], method)?;
            message_count = self.queues[&id].ready();
            self.remove_queue(id, Removal::Asked);
        }
        self.send(on, Frame::QueueDeleteOk { message_count });
        Ok(())
    }

    /// What its consumers hold stays with them, and can still be acknowledged.
    pub(in crate::broker) fn remove_queue(&mut self, id: QueueId, why: Removal) {
        let Some(queue) = self.queues.get_mut(&id) else { return };
        let (address, copies) = (queue.address.clone(), queue.take_all());
        let consumers = queue.consumers.subscriptions();
        self.events.push(Change::Deleted(Kind::Queue, address.clone(), why).into());
        for copy in copies {
            self.lose(
                id,
                copy,
                if why == Removal::Restart { Loss::Restart } else { Loss::QueueDeleted },
            );
        }
        for (channel, consumer_tag) in consumers {
            self.channel_mut(channel).consumers.remove(&consumer_tag);
            self.events.push(Event::Cancelled { channel, queue: address.clone() });
            self.send(channel, Frame::Cancel { consumer_tag });
        }
        self.queues.remove(&id);
        self.queue_ids.remove(&address);
        self.timers.set(Timer::MessageExpiry(id), None);
        self.timers.set(Timer::QueueExpiry(id), None);
        if why != Removal::Crash {
            self.remove_bindings_to(Kind::Queue, address);
        }
    }

    /// An empty name stands for the queue that the channel declared last.
    pub(in crate::broker) fn queue_or_last(&self, on: ChannelId, name: &Name) -> Outcome<Name> {
        if !name.is_empty() {
            return Ok(name.clone());
        }
        let last = self.channels[&on].last_declared_queue.clone();
        last.ok_or_else(|| ReplyCode::NotFound.because("no previously declared queue"))
    }

    pub(in crate::broker) fn find_readable_queue(
        &self,
        on: ChannelId,
        name: &Name,
    ) -> Outcome<QueueId> {
        let address = self.address(on, &self.queue_or_last(on, name)?);
        self.permit(on, Access::Read, Kind::Queue, &address)?;
        self.find_accessible_queue(on, &address)
    }

    pub(in crate::broker) fn find_accessible_queue(
        &self,
        on: ChannelId,
        address: &Address,
    ) -> Outcome<QueueId> {
        let id = *self.queue_ids.get(address).ok_or_else(|| address.not_found(Kind::Queue))?;
        match self.queues[&id].owner {
            Some(owner) if owner != on.connection => Err(locked(address)),
            _ => Ok(id),
        }
    }
}

fn locked(address: &Address) -> AmqpError {
    ReplyCode::ResourceLocked.because(format!(
        "cannot obtain exclusive access to locked {}. It could be originally declared on another \
         connection or the exclusive property value does not match that of the original declaration.",
        address.describe(Kind::Queue)
    ))
}

fn check_equivalence(on: ChannelId, queue: &Queue, method: &QueueDeclare) -> Outcome {
    if queue.owner != method.exclusive.then_some(on.connection) {
        return Err(locked(&queue.address));
    }
    let (same, declared) = (Redeclared(Kind::Queue, &queue.address), &queue.declared);
    same.field("durable", method.durable, declared.durable)?;
    same.field("auto_delete", method.auto_delete, declared.auto_delete)?;
    let mut names = queue.kind.arguments().iter();
    names.try_for_each(|name| same.argument(name, &method.arguments, &declared.arguments))
}

fn check_delete_conditions(queue: &Queue, method: &QueueDelete) -> Outcome {
    let described = queue.address.describe(Kind::Queue);
    if queue.kind == QueueKind::Quorum && (method.if_unused || method.if_empty) {
        let flag = if method.if_unused { "if-unused" } else { "if-empty" };
        return Err(ReplyCode::NotImplemented.because(format!(
            "cannot delete {described}. queue.delete operations with {flag} flag set are not \
             supported by quorum queues"
        )));
    }
    if method.if_empty && queue.ready() > 0 {
        return Err(ReplyCode::PreconditionFailed.because(format!("{described} not empty")));
    }
    if method.if_unused && !queue.consumers.is_empty() {
        return Err(ReplyCode::PreconditionFailed.because(format!("{described} in use")));
    }
    Ok(())
}
