//! The methods that a client sends, with a file for each family of them.

mod bind;
mod connection;
pub(crate) mod consume;
mod declare;
mod declare_exchange;
mod declare_queue;
pub(crate) mod equivalence;
pub(crate) mod publish;
mod requeue;
mod settle;
mod stale_tags;
pub(crate) mod transaction;

use crate::amqp::{Method, ReplyCode};
use crate::time::Time;
use crate::{AmqpResult, Broker, ChannelId, Closing, Event, Frame, Wire};

impl Broker {
    /// Carries out a client's method. The answers wait in [`Broker::next_frame`].
    ///
    /// An error also closes the channel or the connection, and reaches the client as a frame.
    #[inline]
    pub fn handle(&mut self, now: Time, channel: ChannelId, method: Method) -> AmqpResult {
        self.now = now;
        if self.has_memory_alarm {
            return self.handle_during_alarm(channel, method);
        }
        self.carry_out(channel, method)
    }

    pub(crate) fn carry_out(&mut self, channel: ChannelId, method: Method) -> AmqpResult {
        let is_open = self.is_open(channel);
        if !is_open && self.is_ignored(channel, &method) {
            return Ok(());
        }
        if self.detail.wire {
            self.events.push(Event::Wire(channel, Wire::Method(method.clone()).into()));
        }
        let method_id = method.id();
        let mut result = match method {
            Method::ConnectionOpen(login) if !self.is_connected(channel.connection) => {
                return self.open_connection(channel.connection, login);
            }
            method if is_open => self.handle_on_channel(channel, method),
            method => self.handle_without_channel(channel, &method),
        };
        if let Err(error) = &mut result {
            if !error.is_crash() {
                error.method_id = method_id;
            }
            self.close_with_error(channel, error.clone());
        }
        self.route_dead_letters();
        result
    }

    /// Handles a method on an open channel. A handler sends its own `-ok` frame if that has fields,
    /// or must come before the deliveries that the method causes.
    fn handle_on_channel(&mut self, on: ChannelId, method: Method) -> AmqpResult {
        let reply = match method {
            Method::QueueDeclare(method) => return self.declare_queue(on, method),
            Method::QueuePurge(method) => return self.purge_queue(on, &method.queue),
            Method::QueueDelete(method) => return self.delete_queue(on, &method),
            Method::Qos(method) => {
                self.set_prefetch(on, &method);
                return Ok(());
            }
            Method::Consume(method) => return self.consume(on, method),
            Method::Cancel(method) => {
                self.cancel(on, &method.consumer_tag);
                return Ok(());
            }
            Method::Publish(method) => return self.publish(on, method),
            Method::Get(method) => return self.get(on, &method),
            Method::Ack(method) => return self.settle(on, method.into()),
            Method::Nack(method) => return self.settle(on, method.into()),
            Method::Reject(method) => return self.settle(on, method.into()),
            Method::Recover(method) => return self.recover(on, method.requeue),
            Method::TxCommit => return self.commit(on),
            Method::ExchangeDeclare(method) => {
                self.declare_exchange(on, method).and(Ok(Frame::ExchangeDeclareOk))
            }
            Method::ExchangeDelete(method) => {
                self.delete_exchange(on, &method).and(Ok(Frame::ExchangeDeleteOk))
            }
            Method::ExchangeBind(method) => {
                self.bind(on, method.into()).and(Ok(Frame::ExchangeBindOk))
            }
            Method::ExchangeUnbind(method) => {
                self.unbind(on, method.into()).and(Ok(Frame::ExchangeUnbindOk))
            }
            Method::QueueBind(method) => self.bind(on, method.into()).and(Ok(Frame::QueueBindOk)),
            Method::QueueUnbind(method) => {
                self.unbind(on, method.into()).and(Ok(Frame::QueueUnbindOk))
            }
            Method::ConfirmSelect => self.select_confirms(on).and(Ok(Frame::ConfirmSelectOk)),
            Method::TxSelect => self.select_transactions(on).and(Ok(Frame::TxSelectOk)),
            Method::TxRollback => self.roll_back(on).and(Ok(Frame::TxRollbackOk)),
            Method::ChannelOpen => {
                Err(ReplyCode::ChannelError.because("second 'channel.open' seen"))
            }
            Method::ChannelClose => {
                self.close_channel(on, Closing::ByClient);
                Ok(Frame::ChannelCloseOk)
            }
            Method::ChannelCloseOk
            | Method::ConnectionOpen(_)
            | Method::ConnectionClose
            | Method::ConnectionCloseOk => return self.handle_without_channel(on, &method),
        };
        reply.map(|frame| self.send(on, frame))
    }
}
