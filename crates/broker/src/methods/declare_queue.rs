//! `queue.declare`, `queue.purge` and `queue.delete`.

use std::rc::Rc;

use super::declare::refuse_reserved_name;
use super::equivalence::Redeclared;
use crate::address::without_line_breaks;
use crate::admin::access::Access;
use crate::amqp::method::{QueueDeclare, QueueDelete};
use crate::amqp::{AmqpError, DIRECT_REPLY_TO, Name, ReplyCode};
use crate::ids::QueueId;
use crate::ids::Timer;
use crate::queue::Trigger;
use crate::queue::{Queue, QueueKind, Request, validate_declaration};
use crate::{
    Address, AmqpResult, Broker, Change, ChannelId, ConnectionId, Event, Frame, Loss, Removal,
    ResourceKind, Rules,
};

impl Broker {
    pub(crate) fn declare_queue(&mut self, on: ChannelId, mut method: QueueDeclare) -> AmqpResult {
        let mut address = self.address(on, &without_line_breaks(&method.queue));
        if address.name.starts_with(DIRECT_REPLY_TO) {
            self.direct_reply_channel(&address)
                .ok_or_else(|| address.not_found(ResourceKind::Queue))?;
            self.declare_ok(on, address.name, 0, 1);
            return Ok(());
        }
        let id = if method.passive {
            self.permit_passive(on, ResourceKind::Queue, &address)?;
            self.find_accessible_queue(on, &address)?
        } else {
            method.durable &= !method.exclusive;
            // A temporary queue is classic, whatever the virtual host's default.
            let default = match method.durable && !method.auto_delete {
                true => self.default_queue_type(&address.vhost),
                false => QueueKind::DEFAULT,
            };
            if !method.arguments.contains_key("x-queue-type") {
                method.arguments.insert("x-queue-type".into(), default.name().into());
                method.arguments.sort_unstable_keys();
            }
            refuse_reserved_name(ResourceKind::Queue, &address.name)?;
            if address.name.is_empty() {
                address.name = self.make_queue_name(&method)?;
            }
            self.permit(on, Access::Configure, ResourceKind::Queue, &address)?;
            match self.queue_ids.get(&address) {
                Some(&id) => {
                    check_equivalence(on, &self.queues[&id], &method, self.rules()).map(|()| id)?
                }
                None => self.create_queue(on, &address, method)?,
            }
        };
        self.renew_expiry_on_declare(id);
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

    fn make_queue_name(&mut self, method: &QueueDeclare) -> AmqpResult<Name> {
        match QueueKind::of(&method.arguments).filter(|kind| kind.is_replicated()) {
            None => Ok(format!("amq.gen-{}", self.next_serial()).into()),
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
    ) -> AmqpResult<QueueId> {
        self.permit_forwarding(on, ResourceKind::Queue, address, &method.arguments)?;
        let default = self.default_queue_type(&address.vhost);
        let kind = validate_declaration(address, &method, default, self.rules())?;
        let owner = method.exclusive.then_some(on.connection);
        Ok(self.add_queue(address, kind, method.into(), owner))
    }

    pub(crate) fn add_queue(
        &mut self,
        address: &Address,
        kind: QueueKind,
        method: Rc<QueueDeclare>,
        owner: Option<ConnectionId>,
    ) -> QueueId {
        // Generated names count queues too, and stored runs refer to those names.
        self.next_serial();
        let publisher = self.next_publisher();
        let queue =
            Queue::new(address.clone(), kind, method, owner, self.rules(), self.now, publisher);
        let id = self.queues.add(queue);
        self.apply_policies_to_queue(id);
        if let Some(connection) = owner.and_then(|owner| self.connections.get_mut(&owner)) {
            connection.exclusive_queues.push(id);
        }
        self.load.check_queues(self.queues.len());
        if owner.is_none() {
            self.retry_shovels();
        }
        self.queue_ids.insert(address.clone(), id);
        self.events.push(Change::Declared(ResourceKind::Queue, address.clone()).into());
        id
    }

    pub(crate) fn purge_queue(&mut self, on: ChannelId, name: &Name) -> AmqpResult {
        let id = self.find_readable_queue(on, name)?;
        self.queues[&id].check(Request::Purge)?;
        let with_dead_letters = self.rules().purges_dead_letters;
        let queue = self.queue_mut(id);
        let (address, copies) = (queue.address.clone(), queue.take_all(with_dead_letters));
        self.timers.set(Timer::DelayedRetry(id), None);
        self.events.push(Change::Purged(address, copies.len()).into());
        self.send(on, Frame::QueuePurgeOk { message_count: copies.len() });
        for copy in copies {
            self.lose(id, copy, Loss::Purged);
        }
        self.dispatch(id, Trigger::BacklogChanged);
        Ok(())
    }

    pub(crate) fn delete_queue(&mut self, on: ChannelId, method: &QueueDelete) -> AmqpResult {
        let address =
            self.address(on, &without_line_breaks(&self.queue_or_last(on, &method.queue)?));
        self.permit(on, Access::Configure, ResourceKind::Queue, &address)?;
        let exists = self.queue_ids.contains_key(&address);
        let id = exists.then(|| self.find_accessible_queue(on, &address)).transpose()?;
        // A stream is deleted whatever it holds, and reports no messages.
        let queue = id.map(|id| &self.queues[&id]).filter(|queue| !queue.kind.is_log());
        if let Some(queue) = queue {
            check_delete_conditions(queue, method)?;
        }
        // The reply comes before the `basic.cancel` for the channel's own consumers.
        let message_count = queue.map_or(0, Queue::ready);
        self.send(on, Frame::QueueDeleteOk { message_count });
        if let Some(id) = id {
            self.remove_queue(id, Removal::Asked);
        }
        Ok(())
    }

    /// Deletes a queue. Its unacknowledged deliveries stay with their channels, and can still be
    /// acked.
    pub(crate) fn remove_queue(&mut self, id: QueueId, why: Removal) {
        let Some(queue) = self.queues.get_mut(&id) else { return };
        let (address, copies) = (queue.address.clone(), queue.take_all(true));
        let consumers = queue.consumers.subscriptions();
        self.events
            .push(Change::Deleted(ResourceKind::Queue, Address::clone(&address), why).into());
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
        if self.changed_queues.len() > 2 * self.queues.len() {
            self.changed_queues.retain(|id| self.queues.contains_key(id));
        }
        self.queue_ids.remove(&address);
        for timer in
            [Timer::MessageExpiry, Timer::DelayedRetry, Timer::DeadLetterRetry, Timer::QueueExpiry]
        {
            self.timers.set(timer(id), None);
        }
        // The bindings of a deleted virtual host go with their exchanges.
        if !matches!(why, Removal::Crash | Removal::VhostDeleted) {
            self.remove_bindings_to(ResourceKind::Queue, Address::clone(&address));
        }
    }

    /// Resolves an empty name to the queue that the channel declared last.
    pub(crate) fn queue_or_last(&self, on: ChannelId, name: &Name) -> AmqpResult<Name> {
        if !name.is_empty() {
            return Ok(name.clone());
        }
        let last = self.channels[&on].last_declared_queue.clone();
        last.ok_or_else(|| ReplyCode::NotFound.because("no previously declared queue"))
    }

    pub(crate) fn find_readable_queue(&self, on: ChannelId, name: &Name) -> AmqpResult<QueueId> {
        let address = self.address(on, &self.queue_or_last(on, name)?);
        self.permit(on, Access::Read, ResourceKind::Queue, &address)?;
        self.find_accessible_queue(on, &address)
    }

    pub(crate) fn find_accessible_queue(
        &self,
        on: ChannelId,
        address: &Address,
    ) -> AmqpResult<QueueId> {
        let id =
            *self.queue_ids.get(address).ok_or_else(|| address.not_found(ResourceKind::Queue))?;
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
        address.describe(ResourceKind::Queue)
    ))
}

fn check_equivalence(
    on: ChannelId,
    queue: &Queue,
    method: &QueueDeclare,
    rules: &Rules,
) -> AmqpResult {
    if queue.owner != method.exclusive.then_some(on.connection) {
        return Err(locked(&queue.address));
    }
    let (same, declared) = (Redeclared(ResourceKind::Queue, &queue.address), &queue.declared);
    same.field("durable", method.durable, declared.durable)?;
    same.field("auto_delete", method.auto_delete, declared.auto_delete)?;
    let names = queue.kind.capabilities().arguments.iter();
    let mut names = names.filter(|name| !rules.later_arguments.contains(name));
    names.try_for_each(|name| same.argument(name, &method.arguments, &declared.arguments))
}

fn check_delete_conditions(queue: &Queue, method: &QueueDelete) -> AmqpResult {
    let described = queue.address.describe(ResourceKind::Queue);
    queue.check(Request::Delete { if_unused: method.if_unused, if_empty: method.if_empty })?;
    if method.if_empty && queue.ready() > 0 {
        return Err(ReplyCode::PreconditionFailed.because(format!("{described} not empty")));
    }
    if method.if_unused && !queue.consumers.is_empty() {
        return Err(ReplyCode::PreconditionFailed.because(format!("{described} in use")));
    }
    Ok(())
}
