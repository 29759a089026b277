//! `basic.publish`: checks, copies into queues, returns and confirms.

use std::rc::Rc;

use crate::admin::access::Access;
use crate::amqp::method::Publish;
use crate::amqp::{AmqpError, DIRECT_REPLY_TO, Name, ReplyCode, Value};
use crate::channel::{Confirm, PublishMode};
use crate::delivery::origin::Origin;
use crate::flows::Passage;
use crate::ids::{ExchangeId, Timer};
use crate::routing::Bucket;
use crate::shovel::SHOVEL_USER;
use crate::transaction::Routed;
use crate::{Address, AmqpResult, Broker, ChannelId, Event, Frame, Load, ResourceKind};

/// How many exchanges a channel remembers that it may publish to.
const RECENT_EXCHANGES: usize = 8;

impl Broker {
    /// True if the channel is open, and has neither publisher confirms nor transactions.
    pub fn publishes_unconfirmed(&self, channel: ChannelId) -> bool {
        self.channels.get(&channel).is_some_and(|it| matches!(it.mode, PublishMode::Plain))
    }

    pub(crate) fn select_confirms(&mut self, on: ChannelId) -> AmqpResult {
        let mode = &mut self.channel_mut(on).mode;
        match mode {
            PublishMode::Plain => *mode = PublishMode::Confirms { last_tag: 0 },
            PublishMode::Confirms { .. } => {}
            PublishMode::Transactions(_) => {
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
        let (id, exchange) = self.exchange_to_publish_to(on, &method.exchange)?;
        let mandatory = method.mandatory;
        let (number, now) = (self.last_message + 1, self.now);
        let channel = self.channel_mut(on);
        if method.content.properties.reply_to.as_deref() == Some(DIRECT_REPLY_TO) {
            let reply = channel.direct_reply.as_ref();
            let reply = reply.ok_or_else(|| {
                ReplyCode::PreconditionFailed.because("fast reply consumer does not exist")
            })?;
            Rc::make_mut(&mut method.content).properties.reply_to = Some(reply.address.clone());
        }
        let message = channel.last_publish.next(number, now, method)?;
        if self.has_topic_permissions {
            message
                .keys()
                .try_for_each(|key| self.permit_topic(on, Access::Write, &exchange, key))?;
        }
        if let Some(claimed) = &message.content.properties.user_id
            && let user = &self.channels[&on].user
            && claimed != user
            && &**user != SHOVEL_USER
        {
            let reason =
                format!("user_id property set to '{claimed}' but authenticated user was '{user}'");
            return Err(ReplyCode::PreconditionFailed.because(reason));
        }
        self.last_message = message.number;
        let routed = Routed { route: self.route_from(id, &message), exchange, message, mandatory };
        if !routed.message.headers().is_empty() && self.crashes_channel(&routed) {
            return Err(AmqpError::internal());
        }
        match &mut self.channel_mut(on).mode {
            PublishMode::Transactions(transaction) => transaction.publishes.push(routed),
            _ => drop(self.complete_publish(on, routed)),
        }
        Ok(())
    }

    /// True if a stream or a hash exchange on the route cannot cope with the message's headers.
    fn crashes_channel(&self, Routed { route, exchange, message, .. }: &Routed) -> bool {
        let is_stream =
            |name| self.queue(&exchange.with_name(name)).is_some_and(|queue| queue.kind.is_log());
        let hashes_nothing = |Bucket { ring, .. }: &Bucket| {
            let is_empty = ring.hashed.of(message).has_same_term(&Value::List(Vec::new()));
            is_empty && ring.bucket_count() > 1 && self.rules().crashes_on_empty_hash
        };
        !message.fits_in_stream() && route.queues().any(is_stream)
            || route.steps.iter().filter_map(|step| step.bucket.as_ref()).any(hashes_nothing)
    }

    /// Finds the exchange, and checks that the channel's user may publish to it. Both are skipped
    /// if the channel has recently published with a clone of the same `Name`.
    fn exchange_to_publish_to(
        &mut self,
        on: ChannelId,
        name: &Name,
    ) -> AmqpResult<(ExchangeId, Rc<Address>)> {
        let is_same = |known: &Name| Rc::ptr_eq(known, name) || known.is_empty() && name.is_empty();
        let known = self.channels[&on].recent_exchanges.iter().find(|(known, _)| is_same(known));
        if let Some(&(_, id)) = known
            && let Some(exchange) = self.exchanges.by_id(id)
        {
            return Ok((id, exchange.address.clone()));
        }
        let address = self.address(on, name);
        self.permit(on, Access::Write, ResourceKind::Exchange, &address)?;
        self.check_publishable(&address)?;
        let id = self.find_exchange_id(&address)?;
        let recent = &mut self.channel_mut(on).recent_exchanges;
        recent.retain(|(known, _)| known != name);
        recent.truncate(RECENT_EXCHANGES - 1);
        recent.push_front((name.clone(), id));
        Ok((id, self.find_exchange(&address)?.address.clone()))
    }

    /// Fails if the exchange is missing or internal.
    pub fn check_publishable(&self, exchange: &Address) -> AmqpResult {
        if self.find_exchange(exchange)?.declared.internal {
            let reason =
                format!("cannot publish to internal {}", exchange.describe(ResourceKind::Exchange));
            return Err(ReplyCode::AccessRefused.because(reason));
        }
        Ok(())
    }

    /// Enqueues a routed message, and returns or confirms it. Returns false if a full queue refused
    /// it.
    pub(crate) fn complete_publish(&mut self, on: ChannelId, routed: Routed) -> bool {
        let Routed { exchange, message, route, mandatory } = routed;
        if self.detail.publishes {
            let (exchange, message) = (exchange.clone(), message.clone());
            self.events.push(Event::Published { channel: on, exchange, message });
        }
        self.count_passage(Passage::Published(on, &exchange));
        let is_returned = mandatory && route.is_unroutable();
        let origin = Origin::Publish { by: self.channels[&on].publisher, is_returned };
        let result = self.enqueue_on_route(&exchange, route, &message, origin);
        if is_returned {
            self.events.push(Event::Returned {
                channel: on,
                exchange: exchange.clone(),
                message: message.clone(),
            });
            self.send(on, Frame::Return(message.clone()));
        }
        let written = self.now + self.config.disk_write;
        let waits = result.needs_disk && !result.refused && written > self.now;
        let channel = self.channel_mut(on);
        if let PublishMode::Confirms { last_tag } = &mut channel.mode {
            *last_tag += 1;
            let confirm = Confirm { delivery_tag: *last_tag, exchange, message };
            if waits {
                let message = confirm.message.clone();
                channel.awaiting_disk.push_back((written, confirm));
                self.load.hold_record(Load::PENDING_BYTES);
                self.load.hold_headers(&message);
                self.set_disk_timer(on);
            } else {
                self.confirm(on, confirm, !result.refused);
            }
        }
        !result.refused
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
            Frame::Nack { delivery_tag, multiple: self.channels[&channel].awaiting_disk.is_empty() }
        };
        self.send(channel, frame);
    }

    pub(crate) fn confirm_written(&mut self, on: ChannelId) {
        if let Some((_, confirm)) = self.channel_mut(on).awaiting_disk.pop_front() {
            self.release_confirm(&confirm);
            self.confirm(on, confirm, true);
        }
        self.set_disk_timer(on);
    }

    /// Stops counting the memory of a confirm that waited for the disk.
    pub(crate) fn release_confirm(&mut self, confirm: &Confirm) {
        self.load.release_record(Load::PENDING_BYTES);
        self.load.release_headers(&confirm.message);
    }

    /// Sets the timer for the channel's oldest confirm that waits for the disk.
    fn set_disk_timer(&mut self, on: ChannelId) {
        let written = self.channels[&on].awaiting_disk.front().map(|&(written, _)| written);
        self.timers.set(Timer::DiskWrite(on), written);
    }
}
