//! A message's journey: everything that has happened to it and to its copies.

use std::rc::Rc;

use super::binding_check::check_bindings;
use super::missed::why_missed;
use super::{BindingCheck, MissedQueue, Words};
use hopscope_broker::amqp::Table;
use hopscope_broker::{Address, Broker, Event as InBroker, Message, ResourceKind};
use hopscope_engine::display::{MatchedBindings, bindings_matched_by};
use hopscope_engine::sim::{ClientEvent, Event, EventKind};
use hopscope_engine::timeline::{Category, Filter, Timeline};

/// A message in a loop has endless steps, so only this many of the latest are kept.
const MOST_STEPS: usize = 60;
const MOST_ROUTINGS: usize = 20;
const MOST_CHECKS: usize = 24;

/// The events of one message, and the state of each of its copies.
#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    /// The message as it was at the first of the steps.
    pub message: Message,
    pub steps: Vec<JourneyStep>,
    pub has_earlier_steps: bool,
    pub copies: Vec<CopyState>,
    /// The message that a rule has published again as this one.
    pub earlier_try: Option<Message>,
    /// The message as which a rule has published this one again.
    pub later_try: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct JourneyStep {
    pub serial: u64,
    pub event: Rc<Event>,
    /// The headers that this step added or changed.
    pub new_headers: Table,
}

/// One queue's copy, and what became of it.
#[derive(Clone, Debug, PartialEq)]
pub struct CopyState {
    pub id: u64,
    pub queue: Option<Address>,
    /// The state's name. Its text in `debugger.ftl` has the id `copy-STATE`.
    pub state: &'static str,
}

impl Journey {
    /// The journey of message `number` within the first `shown` events. `None` if it is not in them.
    pub fn of(timeline: &Timeline, shown: u64, number: u64) -> Option<Journey> {
        let latest = |category, most| {
            timeline.index().search(
                &Filter { message: Some(number), category, ..Filter::default() },
                shown,
                most,
            )
        };
        let mut serials = latest(None, MOST_STEPS + 1);
        let has_earlier_steps = serials.len() > MOST_STEPS;
        if has_earlier_steps {
            // Keep the publish and the routing, however many copies a wide fanout made afterwards.
            serials.remove(0);
            serials.extend(
                [latest(Some(Category::Publish), 2), latest(Some(Category::Route), MOST_ROUTINGS)]
                    .concat(),
            );
        }
        let index = timeline.index();
        let causes: Vec<_> =
            serials.iter().filter_map(|&serial| index.fault_causing(serial)).collect();
        serials.extend(
            causes.into_iter().chain(index.answer_to(number).filter(|&serial| serial < shown)),
        );
        serials.sort_unstable();
        serials.dedup();
        let events = timeline.events(&serials);
        let is_own = |event: &Event| event.message().is_some_and(|it| it.number == number);
        let message = events.iter().find(|event| is_own(event))?.message()?.clone();
        let mut journey = Journey {
            message: message.clone(),
            steps: Vec::new(),
            has_earlier_steps,
            copies: Vec::new(),
            earlier_try: None,
            later_try: None,
        };
        let mut headers = message.headers().clone();
        for (serial, event) in serials.into_iter().zip(events) {
            if !is_own(&event) {
                journey.steps.push(JourneyStep { serial, event, new_headers: Table::new() });
                continue;
            }
            journey.note_copy(&event);
            let read = event
                .copy()
                .filter(|copy| copy.in_stream && Category::of(&event) == Category::Deliver);
            let read = read.map(|copy| copy.content());
            let carried = read.as_ref().map(|content| &content.properties.headers);
            let carried = carried.or(event.message().map(|it| it.headers())).into_iter().flatten();
            let new_headers: Table = carried
                .filter(|(name, value)| headers.get(*name) != Some(value))
                .map(|(name, value)| (name.clone(), value.clone()))
                .collect();
            headers.extend(new_headers.clone());
            // Only in a stream does an arrival say more than the routing: it gives the offset.
            if Category::of(&event) != Category::Arrival
                || event.copy().is_some_and(|it| it.in_stream)
            {
                journey.steps.push(JourneyStep { serial, event, new_headers });
            }
        }
        journey.link_tries(timeline, shown);
        Some(journey)
    }

    /// A rule's event is followed by its `basic.publish`, and then by the event of that publish.
    fn link_tries(&mut self, timeline: &Timeline, shown: u64) {
        let is_rule =
            |it: &Event| matches!(it.what, EventKind::Client(ClientEvent::Republishing { .. }));
        let is_publish = |it: &Event| matches!(it.in_broker(), Some(InBroker::Published { .. }));
        let message_at = |serial: u64, test: &dyn Fn(&Event) -> bool| {
            let is_known = (timeline.index().start()..shown).contains(&serial);
            let event = is_known.then(|| timeline.events(&[serial]).pop())??;
            event.message().filter(|_| test(&event)).cloned()
        };
        let publish = self.steps.iter().find(|step| is_publish(&step.event));
        self.earlier_try = publish.and_then(|it| message_at(it.serial.checked_sub(2)?, &is_rule));
        let rule = self.steps.iter().rfind(|step| is_rule(&step.event));
        self.later_try = rule.and_then(|it| message_at(it.serial + 2, &is_publish));
    }

    fn note_copy(&mut self, event: &Event) {
        let Some(copy) = event.copy() else { return };
        let state = match (Category::of(event), event.in_broker()) {
            (Category::Arrival, _) if copy.in_stream => "in-stream",
            (Category::Reject, _) if copy.in_stream => "not-acked",
            (Category::Arrival, _)
            | (_, Some(InBroker::Requeued { .. } | InBroker::Released { .. })) => "ready",
            (_, Some(InBroker::Held { .. })) => "held",
            (_, Some(InBroker::Delivered { ack_deadline: Some(_), .. })) => "unacked",
            (Category::Deliver, _) => "auto-acked",
            (Category::Reject, _) => "rejected",
            (Category::Done, _) => "done",
            (Category::DeadLetter, _) => "dead-lettered",
            (Category::Loss, _) => "lost",
            _ => return,
        };
        let queue = event
            .in_broker()
            .and_then(InBroker::place)
            .filter(|(kind, _)| *kind == ResourceKind::Queue)
            .map(|(_, at)| at.clone());
        match self.copies.iter_mut().find(|known| known.id == copy.id) {
            Some(known) => known.state = state,
            None => self.copies.push(CopyState { id: copy.id, queue, state }),
        }
    }

    /// The bindings that matched at each exchange, the last time that the message came there.
    pub fn matched_bindings(&self) -> MatchedBindings {
        self.steps.iter().filter_map(|step| bindings_matched_by(step.event.in_broker()?)).collect()
    }

    /// Why the message's latest routing did not reach the queue. `None` if it is not routed yet.
    pub fn why_missed(
        &self,
        words: &Words,
        timeline: &Timeline,
        now: &Broker,
        queue: &Address,
    ) -> Option<MissedQueue> {
        // A routing starts at the exchange that the message was published or dead-lettered to.
        let (step, exchange, message) = self.steps.iter().rev().find_map(|step| {
            let (exchange, message) =
                step.routing().filter(|(exchange, message)| exchange.name == message.exchange)?;
            Some((step, exchange, message))
        })?;
        Some(why_missed(
            words,
            timeline.sim_after(step.serial).broker(),
            now,
            exchange,
            message,
            queue,
        ))
    }
}

impl JourneyStep {
    fn routing(&self) -> Option<(&Address, &Message)> {
        match self.event.in_broker()? {
            InBroker::Routed { exchange, message, .. }
            | InBroker::SentToAlternate { exchange, message, .. }
            | InBroker::Unmatched { exchange, message } => Some((exchange, message)),
            _ => None,
        }
    }

    /// Checks the message against the bindings that this step's exchange had at the time. Also
    /// returns how many bindings were left out.
    pub fn check_bindings(&self, words: &Words, timeline: &Timeline) -> (Vec<BindingCheck>, usize) {
        let Some((address, message)) =
            self.routing().filter(|(address, _)| !address.name.is_empty())
        else {
            return (Vec::new(), 0);
        };
        let sim = timeline.sim_after(self.serial);
        let Some(exchange) = sim.broker().exchange(address) else { return (Vec::new(), 0) };
        let mut all: Vec<_> = check_bindings(words, exchange, message).collect();
        if all.len() > MOST_CHECKS {
            all.sort_by_key(|check| !check.matches);
        }
        let others = all.split_off(all.len().min(MOST_CHECKS)).len();
        (all, others)
    }
}
