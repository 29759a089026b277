//! The methods that a client sends, with a file for each family of them.

mod bind;
mod connection;
mod consume;
mod declare;
mod declare_exchange;
mod declare_queue;
pub(crate) mod equivalence;
pub(crate) mod publish;
mod settle;
mod stale_tags;
pub(crate) mod transaction;

use crate::amqp::Method;
use crate::time::Time;
use crate::{AmqpResult, Broker, ChannelId, Closing, Detail, Event, Wire};

impl Broker {
    /// An error also closes the channel or the connection, and is sent as a frame.
    pub fn handle(&mut self, now: Time, channel: ChannelId, method: Method) -> AmqpResult {
        self.now = now;
        // Like a real broker, ignore what was sent before the client learned of a close.
        if self.is_open(channel) == matches!(method, Method::ChannelOpen) {
            return Ok(());
        }
        let bare_reply =
            (self.detail == Detail::Wire).then(|| self.trace(channel, &method)).flatten();
        let outcome = self.perform(channel, method);
        match (&outcome, bare_reply) {
            (Err(error), _) => self.close_with_error(channel, error.clone()),
            (Ok(()), Some(to)) => self.events.push(Event::Wire(channel, Wire::Ok(to).into())),
            (Ok(()), None) => {}
        }
        self.route_dead_letters();
        outcome
    }

    /// Returns the method's name if its reply says only "ok".
    fn trace(&mut self, channel: ChannelId, method: &Method) -> Option<&'static str> {
        use Method::{Ack, Get, Nack, Publish, QueueDeclare, QueueDelete, QueuePurge, Reject};
        self.events.push(Event::Wire(channel, Wire::Method(method.clone()).into()));
        let is_bare = !matches!(
            method,
            Publish(_)
                | Ack(_)
                | Nack(_)
                | Reject(_)
                | Get(_)
                | QueueDeclare(_)
                | QueuePurge(_)
                | QueueDelete(_)
        );
        is_bare.then(|| method.name())
    }

    fn perform(&mut self, on: ChannelId, method: Method) -> AmqpResult {
        match method {
            Method::ChannelOpen => self.open_channel(on),
            Method::ChannelClose => self.close_channel(on, Closing::ByClient),
            Method::ExchangeDeclare(method) => self.declare_exchange(on, method)?,
            Method::ExchangeDelete(method) => self.delete_exchange(on, &method)?,
            Method::ExchangeBind(method) => self.bind(on, method.into())?,
            Method::ExchangeUnbind(method) => self.unbind(on, method.into())?,
            Method::QueueDeclare(method) => self.declare_queue(on, method)?,
            Method::QueueBind(method) => self.bind(on, method.into())?,
            Method::QueueUnbind(method) => self.unbind(on, method.into())?,
            Method::QueuePurge(method) => self.purge_queue(on, &method.queue)?,
            Method::QueueDelete(method) => self.delete_queue(on, &method)?,
            Method::Qos(method) => self.set_prefetch(on, &method),
            Method::Consume(method) => self.consume(on, method)?,
            Method::Cancel(method) => self.cancel(on, &method.consumer_tag),
            Method::Publish(method) => self.publish(on, method)?,
            Method::Get(method) => self.get(on, &method)?,
            Method::Ack(method) => self.settle(on, method.into())?,
            Method::Nack(method) => self.settle(on, method.into())?,
            Method::Reject(method) => self.settle(on, method.into())?,
            Method::Recover(method) => self.recover(on, method.requeue)?,
            Method::ConfirmSelect => self.select_confirms(on)?,
            Method::TxSelect => self.select_transactions(on)?,
            Method::TxCommit => self.commit(on)?,
            Method::TxRollback => self.roll_back(on)?,
        }
        Ok(())
    }
}
