//! Transactions hold back a channel's publishes and acks until it commits.

use super::publish::Routed;
use super::settle::Verdict;
use crate::amqp::ReplyCode;
use crate::channel::{Mode, Unacked};
use crate::{AmqpResult, Broker, ChannelId, Frame};

#[derive(Clone, Default)]
pub(crate) struct Transaction {
    /// Routed when they were published, not when they are committed.
    pub publishes: Vec<Routed>,
    verdicts: Vec<(Verdict, Vec<Unacked>)>,
}

impl Transaction {
    pub fn hold_verdict(&mut self, verdict: Verdict, settled: Vec<Unacked>) {
        match self.verdicts.last_mut() {
            Some((last, earlier)) if *last == verdict => earlier.extend(settled),
            _ => self.verdicts.push((verdict, settled)),
        }
    }

    /// Forgets everything, and gives the deliveries back as unacknowledged.
    pub fn take_back(&mut self) -> impl Iterator<Item = (u64, Unacked)> + use<> {
        let settled = std::mem::take(self).verdicts.into_iter().flat_map(|(_, settled)| settled);
        settled.map(|unacked| (unacked.delivery_tag, unacked))
    }
}

impl Broker {
    pub(crate) fn select_transactions(&mut self, on: ChannelId) -> AmqpResult {
        let mode = &mut self.channel_mut(on).mode;
        match mode {
            Mode::Plain => *mode = Mode::Transactions(Transaction::default()),
            Mode::Transactions(_) => {}
            Mode::Confirms { .. } => {
                return Err(
                    ReplyCode::PreconditionFailed.because("cannot switch from confirm to tx mode")
                );
            }
        }
        Ok(())
    }

    pub(crate) fn commit(&mut self, on: ChannelId) -> AmqpResult {
        let Transaction { publishes, verdicts } = std::mem::take(self.transaction(on)?);
        let mut all_accepted = true;
        for routed in publishes {
            all_accepted &= self.complete_publish(on, routed);
        }
        // RabbitMQ waits for the queues to take the publishes, but not for them to redeliver.
        if all_accepted {
            self.send(on, Frame::TxCommitOk);
        }
        for (verdict, mut settled) in verdicts {
            settled.sort_by_key(|unacked| unacked.delivery_tag);
            self.carry_out(on, verdict, settled);
        }
        all_accepted
            .then_some(())
            .ok_or_else(|| ReplyCode::PreconditionFailed.because("partial tx completion"))
    }

    pub(crate) fn roll_back(&mut self, on: ChannelId) -> AmqpResult {
        let unacked = self.transaction(on)?.take_back();
        self.channel_mut(on).unacked.extend(unacked);
        self.watch_acks(on);
        Ok(())
    }

    fn transaction(&mut self, on: ChannelId) -> AmqpResult<&mut Transaction> {
        match &mut self.channel_mut(on).mode {
            Mode::Transactions(transaction) => Ok(transaction),
            _ => Err(ReplyCode::PreconditionFailed.because("channel is not transactional")),
        }
    }
}
