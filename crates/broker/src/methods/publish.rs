//! `basic.publish`: checks, copies into queues, returns and confirms.

use std::rc::Rc;

use crate::admin::access::Access;
use crate::amqp::method::Publish;
use crate::amqp::{DIRECT_REPLY_TO, ReplyCode};
use crate::channel::Mode;
use crate::delivery::dispatch::Trigger;
use crate::delivery::timer::Timer;
use crate::queue::{Overflow, QueueId, Rank};
use crate::routing::{Decision, Route, RouteStep};
use crate::{
    Address, AmqpResult, Broker, ChannelId, DeathReason, Delivery, Event, Frame, Load, Loss,
    LostAt, Message, MessageCopy, ResourceKind,
};

/// A message whose way is known.
#[derive(Clone)]
pub(crate) struct Routed {
    exchange: Address,
    message: Rc<Message>,
    route: Route,
    mandatory: bool,
}

#[derive(Clone)]
pub(crate) struct Confirm {
    delivery_tag: u64,
    exchange: Address,
    message: Rc<Message>,
}

/// How the queues took a message.
#[derive(Default)]
pub(crate) struct Receipt {
    refused: bool,
    needs_disk: bool,
}

impl Broker {
    pub(crate) fn select_confirms(&mut self, on: ChannelId) -> AmqpResult {
        let mode = &mut self.channel_mut(on).mode;
        match mode {
            Mode::Plain => *mode = Mode::Confirms { last_tag: 0 },
            Mode::Confirms { .. } => {}
            Mode::Transactions(_) => {
                return Err(
                    ReplyCode::PreconditionFailed.because("cannot switch from tx to confirm mode")
                );
            }
        }
        Ok(())
    }

    pub(crate) fn publish(&mut self, on: ChannelId, mut method: Publish) -> AmqpResult {
        if self.is_overloaded() {
            return Ok(());
        }
        if method.immediate {
            return Err(ReplyCode::NotImplemented.because("immediate=true"));
        }
        let (exchange, mandatory) = (self.address(on, &method.exchange), method.mandatory);
        self.permit(on, Access::Write, ResourceKind::Exchange, &exchange)?;
        self.check_publishable(&exchange)?;
        let channel = &self.channels[&on];
        if method.content.properties.reply_to.as_deref() == Some(DIRECT_REPLY_TO) {
            let reply = channel.direct_reply.as_ref();
            let reply = reply.ok_or_else(|| {
                ReplyCode::PreconditionFailed.because("fast reply consumer does not exist")
            })?;
            Rc::make_mut(&mut method.content).properties.reply_to = Some(reply.address.clone());
        }
        let message = Rc::new(Message::new(self.last_message + 1, self.now, method)?);
        if let Some(claimed) =
            message.content.properties.user_id.as_ref().filter(|id| **id != channel.user)
        {
            let reason = format!(
                "user_id property set to '{claimed}' but authenticated user was '{}'",
                channel.user
            );
            return Err(ReplyCode::PreconditionFailed.because(reason));
        }
        self.last_message = message.number;
        let routed =
            Routed { route: self.route(&exchange, &message), exchange, message, mandatory };
        match &mut self.channel_mut(on).mode {
            Mode::Transactions(transaction) => transaction.publishes.push(routed),
            _ => drop(self.complete_publish(on, routed)),
        }
        Ok(())
    }

    /// Whether a client may publish to this exchange at all.
    pub fn check_publishable(&self, exchange: &Address) -> AmqpResult {
        if self.find_exchange(exchange)?.declared.internal {
            let reason =
                format!("cannot publish to internal {}", exchange.describe(ResourceKind::Exchange));
            return Err(ReplyCode::AccessRefused.because(reason));
        }
        Ok(())
    }

    /// False if a full queue refused the message.
    pub(crate) fn complete_publish(&mut self, on: ChannelId, routed: Routed) -> bool {
        let Routed { exchange, message, route, mandatory } = routed;
        self.note_hop(|| Event::Published {
            channel: on,
            exchange: exchange.clone(),
            message: message.clone(),
        });
        let comes_back = mandatory && route.leads_nowhere() && route.unknowns().next().is_none();
        let receipt = self.follow(&exchange, route, &message, comes_back, false);
        if comes_back {
            self.events.push(Event::Returned {
                channel: on,
                exchange: exchange.clone(),
                message: message.clone(),
            });
            self.send(on, Frame::Return(message.clone()));
        }
        let written = self.now + self.config.disk_write;
        let waits = receipt.needs_disk && !receipt.refused && written > self.now;
        let channel = self.channel_mut(on);
        if let Mode::Confirms { last_tag } = &mut channel.mode {
            *last_tag += 1;
            let confirm = Confirm { delivery_tag: *last_tag, exchange, message };
            if waits {
                let message = confirm.message.clone();
                channel.writing.push_back((written, confirm));
                self.load.hold_record(Load::PENDING_BYTES);
                self.load.hold_headers(&message);
                self.watch_disk(on);
            } else {
                self.confirm(on, confirm, !receipt.refused);
            }
        }
        !receipt.refused
    }

    /// Puts a copy in every queue on the route, then lets those queues deliver.
    pub(crate) fn follow(
        &mut self,
        from: &Address,
        route: Route,
        message: &Rc<Message>,
        comes_back: bool,
        cuts_cycles: bool,
    ) -> Receipt {
        let is_lost = route.leads_nowhere() && !comes_back && route.unknowns().next().is_none();
        let last_stop = route.stops.last().filter(|_| is_lost).map(|stop| stop.exchange.clone());
        let (mut receipt, mut reached) = (Receipt::default(), Vec::new());
        self.load.add_to_step(message.extra_bytes() + route.bytes());
        for stop in route.stops {
            let queues = stop.queues().filter_map(|name| self.queue_ids.get(&from.with_name(name)));
            let first = reached.len();
            reached.extend(queues.map(|&id| (id, false)));
            self.note_stop(stop, message);
            for (id, got_in) in &mut reached[first..] {
                *got_in = self.enqueue(*id, message, cuts_cycles, &mut receipt);
            }
        }
        for address in route.replies {
            self.reply_directly(from, &from.with_name(&address), message);
        }
        if let Some(exchange) = last_stop {
            self.lose_at(LostAt::Exchange(exchange, message.clone()), Loss::Unroutable);
        }
        for (id, _) in reached.into_iter().filter(|(_, got_in)| *got_in) {
            self.dispatch(id, Trigger::Arrival);
        }
        receipt
    }

    fn note_stop(&mut self, RouteStep { exchange, decision }: RouteStep, message: &Rc<Message>) {
        let message = message.clone();
        match decision {
            Decision::Matched(matches) => {
                self.note_hop(|| Event::Routed { exchange, message, matches })
            }
            Decision::Alternate(alternate) => {
                self.note_hop(|| Event::FellBack { exchange, message, alternate })
            }
            Decision::Unmatched => self.note_hop(|| Event::Unmatched { exchange, message }),
            Decision::NotSimulated => {
                self.lose_at(LostAt::Exchange(exchange, message), Loss::NotSimulated)
            }
        }
    }

    /// False if the copy did not get in.
    fn enqueue(
        &mut self,
        id: QueueId,
        message: &Rc<Message>,
        cuts_cycles: bool,
        receipt: &mut Receipt,
    ) -> bool {
        let (serial, now) = (self.next_serial(), self.now);
        let copy = self.queue_mut(id).make_copy(serial, now, message.clone());
        self.load.hold(message);
        let queue = self.queue_mut(id);
        let cycles = cuts_cycles && message.would_cycle(&queue.address.name);
        let is_refused = queue.refuses(message);
        if !cycles && !is_refused && !queue.discards_arrivals() {
            receipt.needs_disk |= copy.survives_restart;
            queue.store.insert(copy.clone());
            let queue = queue.address.clone();
            self.note_hop(|| Event::Enqueued { queue, copy });
            return true;
        }
        receipt.refused |= is_refused;
        queue.store.reuse(copy.rank);
        match queue.settings.overflow {
            _ if cycles => self.lose(id, copy, Loss::Cycle),
            _ if !is_refused => self.dead_letter(id, copy, DeathReason::Expired),
            Overflow::RejectPublishDlx => self.dead_letter(id, copy, DeathReason::MaxLength),
            _ => self.lose(id, copy, Loss::QueueFull),
        }
        false
    }

    fn reply_directly(&mut self, exchange: &Address, to: &Address, message: &Rc<Message>) {
        let (exchange, message) = (exchange.clone(), message.clone());
        let Some((channel, consumer_tag)) = self.direct_reply_channel(to) else {
            return self.lose_at(LostAt::Exchange(exchange, message), Loss::Unroutable);
        };
        let id = self.next_serial();
        let copy = MessageCopy {
            id,
            message,
            rank: Rank::default(),
            expires: None,
            returns: 0,
            survives_restart: false,
        };
        self.events.push(Event::Replied { channel, exchange, copy: copy.clone() });
        let delivery =
            Delivery { delivery_tag: self.channel_mut(channel).next_delivery_tag(), copy };
        self.send(channel, Frame::Deliver { consumer_tag, delivery });
    }

    fn confirm(
        &mut self,
        channel: ChannelId,
        Confirm { delivery_tag, exchange, message }: Confirm,
        accepted: bool,
    ) {
        self.events.push(Event::Confirmed { channel, exchange, message, accepted });
        let frame = if accepted {
            Frame::Ack { delivery_tag, multiple: false }
        } else {
            // RabbitMQ sets `multiple` even on a lone nack, unless an earlier publish is unconfirmed.
            Frame::Nack { delivery_tag, multiple: self.channels[&channel].writing.is_empty() }
        };
        self.send(channel, frame);
    }

    pub(crate) fn confirm_written(&mut self, on: ChannelId) {
        if let Some((_, confirm)) = self.channel_mut(on).writing.pop_front() {
            self.release_confirm(&confirm);
            self.confirm(on, confirm, true);
        }
        self.watch_disk(on);
    }

    /// It no longer waits for the disk.
    pub(crate) fn release_confirm(&mut self, confirm: &Confirm) {
        self.load.release_record(Load::PENDING_BYTES);
        self.load.release_headers(&confirm.message);
    }

    fn watch_disk(&mut self, on: ChannelId) {
        let written = self.channels[&on].writing.front().map(|&(written, _)| written);
        self.timers.set(Timer::DiskWrite(on), written);
    }
}
