//! Transactions hold back a channel's publishes and acks until it commits.

use crate::amqp::ReplyCode;
use crate::channel::PublishMode;
use crate::transaction::Transaction;
use crate::{AmqpResult, Broker, ChannelId, Frame};

impl Broker {
    pub(crate) fn select_transactions(&mut self, on: ChannelId) -> AmqpResult {
        let mode = &mut self.channel_mut(on).mode;
        match mode {
            PublishMode::Plain => *mode = PublishMode::Transactions(Transaction::default()),
            PublishMode::Transactions(_) => {}
            PublishMode::Confirms { .. } => {
                return Err(
                    ReplyCode::PreconditionFailed.because("cannot switch from confirm to tx mode")
                );
            }
        }
        Ok(())
    }

    pub(crate) fn commit(&mut self, on: ChannelId) -> AmqpResult {
        let Transaction { publishes, mut settlements } = std::mem::take(self.transaction(on)?);
        let mut all_accepted = true;
        for routed in publishes {
            all_accepted &= self.complete_publish(on, routed);
        }
        for (kind, settled) in &mut settlements {
            self.settle_reads(on, *kind, settled);
        }
        // RabbitMQ waits for the queues to take the publishes, but not for them to redeliver.
        if all_accepted {
            self.send(on, Frame::TxCommitOk);
        }
        for (kind, mut settled) in settlements {
            settled.sort_by_key(|unacked| unacked.delivery_tag);
            self.settle_all(on, kind, settled);
        }
        all_accepted
            .then_some(())
            .ok_or_else(|| ReplyCode::PreconditionFailed.because("partial tx completion"))
    }

    pub(crate) fn roll_back(&mut self, on: ChannelId) -> AmqpResult {
        let unacked = self.transaction(on)?.roll_back_deliveries();
        self.channel_mut(on).unacked.extend(unacked);
        self.set_ack_timer(on);
        Ok(())
    }

    fn transaction(&mut self, on: ChannelId) -> AmqpResult<&mut Transaction> {
        match &mut self.channel_mut(on).mode {
            PublishMode::Transactions(transaction) => Ok(transaction),
            _ => Err(ReplyCode::PreconditionFailed.because("channel is not transactional")),
        }
    }
}
