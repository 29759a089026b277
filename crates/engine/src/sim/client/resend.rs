//! What a producer with `resend` keeps until the broker has confirmed it.

use hopscope_broker::SharedMap;
use hopscope_broker::amqp::method::Publish;
use hopscope_broker::time::{Span, Time};

use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;

#[derive(Clone, Default, Snapshot)]
pub(super) struct Unconfirmed {
    /// How many messages have been published on the channel, which is how confirms refer to them.
    last_tag: u64,
    /// The messages that wait for their confirm, by tag, each with the time when it was sent.
    sent: SharedMap<u64, (Time, Publish)>,
    /// The messages to send again, oldest first, each with the time from which it is due.
    failed: SharedMap<u64, (Time, Publish)>,
}

impl Unconfirmed {
    /// Counts a publish on the channel, and keeps it if it may have to be sent again.
    pub(super) fn on_sent(&mut self, context: &mut Context, kept: Option<&Publish>) {
        self.last_tag += 1;
        if let Some(publish) = kept {
            context.hold_pending();
            self.sent.insert(self.last_tag, (context.now(), publish.clone()));
        }
    }

    /// Keeps a message that could not be sent at all.
    pub(super) fn on_not_sent(&mut self, context: &mut Context, publish: Publish, delay: Span) {
        context.hold_pending();
        self.retry(context, publish, delay);
    }

    /// Handles an ack, or with a delay a nack.
    pub(super) fn on_confirm(
        &mut self,
        context: &mut Context,
        tag: u64,
        multiple: bool,
        retry_after: Option<Span>,
    ) {
        loop {
            let oldest = self.sent.first().map(|(oldest, _)| *oldest);
            let next = oldest.filter(|_| multiple).map_or(tag, |oldest| oldest.min(tag));
            let Some((_, publish)) = self.sent.remove(&next) else { return };
            match retry_after {
                Some(delay) => self.retry(context, publish, delay),
                None => context.release_pending(),
            }
        }
    }

    /// The channel has ended, so no more confirms will come.
    pub(super) fn on_closed(&mut self, context: &mut Context, retry_after: Option<Span>) {
        let last_tag = std::mem::take(&mut self.last_tag);
        self.on_confirm(context, last_tag, true, retry_after);
    }

    fn retry(&mut self, context: &mut Context, publish: Publish, delay: Span) {
        self.failed.push_back((context.now() + delay, publish));
        self.schedule(context);
    }

    /// Sets the timer for the oldest failed message.
    pub(super) fn schedule(&self, context: &mut Context) {
        if let Some((_, (due, _))) = self.failed.first() {
            context.set_timer(ClientTimer::Resend, Some(context.now().max(*due)));
        }
    }

    /// Takes the oldest failed message, and sets the timer for the next.
    pub(super) fn take_failed(&mut self, context: &mut Context) -> Option<Publish> {
        let (_, (_, publish)) = self.failed.pop_first()?;
        context.release_pending();
        self.schedule(context);
        Some(publish)
    }

    /// Forgets the messages, but goes on counting the channel's publishes.
    pub(super) fn forget(&mut self, context: &mut Context) {
        let (sent, failed) = (std::mem::take(&mut self.sent), std::mem::take(&mut self.failed));
        (0..sent.len() + failed.len()).for_each(|_| context.release_pending());
        context.cancel_timer(ClientTimer::Resend);
    }
}
