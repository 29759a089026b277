//! Describes what the broker holds now as events, for an observer that has missed the real ones.

use std::rc::Rc;

use crate::channel::Unacked;
use crate::queue::{Held, Queue};
use crate::time::Time;
use crate::{
    Address, Blocking, Broker, Change, ChannelId, Event, Hold, MessageCopy, Removal, ResourceKind,
};

impl Broker {
    /// Events that take an observer from an empty broker to this one, each with its time. They tell
    /// where each copy is, but not how it got there.
    pub fn present_as_events(&self) -> Vec<(Time, Event)> {
        let mut events: Vec<_> = self.shovels_as_events().map(|it| (self.now, it)).collect();
        let (unacked, of_deleted_queues): (Vec<_>, Vec<_>) =
            self.open_deliveries().partition(|(_, it)| self.queues.contains_key(&it.queue));
        for (channel, delivery) in of_deleted_queues {
            let queue = Address::clone(&delivery.address);
            let deleted = Change::Deleted(ResourceKind::Queue, queue, Removal::Asked);
            events.push(self.delivered(channel, delivery));
            events.push((Time::START, Event::Changed(deleted)));
        }
        events.extend(self.declarations().map(|change| (self.now, Event::Changed(change))));
        self.queues().for_each(|queue| self.describe_queue(queue, &mut events));
        for (exchange, held) in &self.delayed {
            events.extend(delayed(held).map(|(copy, until)| {
                (self.now, Event::Delayed { exchange: exchange.clone(), copy, until })
            }));
        }
        events.extend(unacked.into_iter().map(|(channel, it)| self.delivered(channel, it)));
        events.extend(self.alarm_as_events().into_iter().map(|it| (self.now, it)));
        events
    }

    fn declarations(&self) -> impl Iterator<Item = Change> {
        let declared = |kind, at: &Rc<Address>| Change::Declared(kind, Address::clone(at));
        let exchanges = || self.exchanges.oldest_first();
        let bindings = exchanges().flat_map(|it| it.bindings.iter().cloned());
        (exchanges().map(move |it| declared(ResourceKind::Exchange, &it.address)))
            .chain(self.queues().map(move |it| declared(ResourceKind::Queue, &it.address)))
            .chain(bindings.map(Change::Bound))
    }

    fn describe_queue(&self, queue: &Queue, events: &mut Vec<(Time, Event)>) {
        let address = || queue.address.clone();
        let enqueued = |copy: &MessageCopy| {
            (copy.enqueued, Event::Enqueued { queue: address(), copy: copy.clone() })
        };
        events.extend(queue.messages().map(enqueued));
        events.extend(delayed(&queue.held).map(|(copy, until)| {
            (self.now, Event::Held { queue: address(), copy, why: Hold::Delay(until) })
        }));
        events.extend(queue.held.dead_letters().values().map(|letter| {
            let (copy, why) = (letter.copy.clone(), Hold::DeadLetter(letter.reason));
            (letter.died, Event::Held { queue: address(), copy, why })
        }));
        events.extend(queue.consumers.iter().map(|consumer| {
            let (channel, offset) = (consumer.channel, consumer.next_offset());
            (self.now, Event::Subscribed { channel, queue: address(), offset })
        }));
    }

    fn open_deliveries(&self) -> impl Iterator<Item = (ChannelId, &Unacked)> {
        self.channels.iter().flat_map(|(&id, channel)| {
            let all = channel.uncommitted().chain(channel.unacked.values());
            all.filter(|it| it.is_open()).map(move |it| (id, it))
        })
    }

    fn delivered(&self, channel: ChannelId, unacked: &Unacked) -> (Time, Event) {
        let deadline = match self.rules().channel_checks_ack_timeout {
            true => self.first_overdue_check(channel, unacked.queue, unacked.delivered),
            false => unacked.deadline,
        };
        let event = Event::Delivered {
            channel,
            queue: unacked.address.clone(),
            copy: unacked.copy.clone(),
            pulled: unacked.consumer.is_none(),
            ack_deadline: Some(deadline),
        };
        (unacked.delivered, event)
    }

    fn alarm_as_events(&self) -> Vec<Event> {
        let mut events = vec![Event::MemoryAlarm(self.has_memory_alarm)];
        for (&id, connection) in &self.connections {
            let Some(unread) = &connection.unread else { continue };
            let began = |channel| Event::Blocking { channel, what: Blocking::Began };
            events.extend(self.open_channels(id).map(began));
            let waiting = unread.values().map(|(number, method)| (id.channel(*number), method));
            let waiting = waiting.filter(|(on, _)| self.is_open(*on));
            events.extend(waiting.filter_map(|(on, method)| self.unread_event(on, method)));
        }
        events
    }
}

fn delayed(held: &Held) -> impl Iterator<Item = (MessageCopy, Time)> {
    held.delayed().values().cloned()
}
