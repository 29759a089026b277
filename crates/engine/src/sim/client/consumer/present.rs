//! Describes what a consumer holds and does now as events. See `sim/present.rs`.

use hopscope_broker::Address;
use hopscope_broker::time::Time;

use super::work::{Plan, WorkItem};
use super::{Acknowledgement, Consumer, HeldMessage};
use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;
use crate::sim::event::ClientEvent;

impl Consumer {
    pub(crate) fn report_present(&self, context: &mut Context) {
        self.channel.report_present(context);
        let begun = || self.slots.iter().flatten().map(|work| &work.held);
        // The broker knows of the others.
        let auto_acked = begun().chain(self.inbox.values()).filter(|held| !held.awaits_ack());
        for HeldMessage { copy, queue, .. } in auto_acked {
            let queue = Address::new(&self.config.vhost, context.queue_name(*queue));
            context.report_auto_acked(queue, copy.clone());
        }
        if self.is_hung {
            context.report(ClientEvent::Hung(None));
        }
        for (work, slot) in self.slots.iter().zip(0..) {
            work.iter().for_each(|work| self.report_work(context, work, slot));
        }
        let looping = begun().next().filter(|_| self.is_looping);
        let states = [
            self.is_failing.then_some(ClientEvent::Failing),
            looping.map(|held| ClientEvent::Looping(held.copy.message.clone())),
            context.timer(ClientTimer::Poll).map(ClientEvent::WillPoll),
        ];
        states.into_iter().flatten().for_each(|event| context.report(event));
    }

    fn report_work(&self, context: &mut Context, work: &WorkItem, slot: u16) {
        let (copy, since) = (work.held.copy.clone(), work.since);
        let until = context.timer(ClientTimer::FinishWork(slot));
        // A hang in the only slot is one of the whole consumer, and has no event of its own.
        let is_unreported = work.hangs() && self.config.concurrency == 1 && !self.is_hung;
        if work.held.ack == Acknowledgement::Impossible {
            context.report(ClientEvent::Unaware { copy, since, until });
        } else if work.plan != Plan::Skip && !is_unreported {
            let (until, nth) = (until.unwrap_or(Time::NEVER), self.begun);
            context.report_at(since, ClientEvent::Working { copy, until, nth, slot });
        }
    }
}
