//! Tries out, with drawn clients alone, whether a program in a client's place would change the run.

use std::ops::ControlFlow;

use hopscope_broker::time::{Span, Time};
use hopscope_broker::{self as broker, MessageCopy};
use hopscope_engine::scenario::{NodeId, Outcome, Outgoing, ProgramLanguage, Scenario};
use hopscope_engine::sim::{ClientEvent, Ending, Event, EventKind, Sim, Status};

use super::Obstacle;
use super::obstacles::outcomes;

/// A longer run is judged by its beginning.
const MOST_EVENTS: usize = 20_000;

/// Returns true if the messages end alike, but not at the same consumers.
pub(super) fn run(
    scenario: &Scenario,
    client: &NodeId,
    language: ProgramLanguage,
) -> Result<bool, Obstacle> {
    let drawn = events_of(scenario.clone());
    check_conduct(&drawn, scenario, client, language)?;
    let model = events_of(in_a_programs_order(scenario, client));
    // The last instant of a run that was cut short is not complete.
    let cut = [&drawn, &model].into_iter().filter(|it| it.len() >= MOST_EVENTS);
    let end = cut.filter_map(|events| Some(events.last()?.at)).min().unwrap_or(Time::NEVER);
    let is_alike = |by_client| outcome(&drawn, end, by_client) == outcome(&model, end, by_client);
    if is_alike(false) { Ok(!is_alike(true)) } else { Err(Obstacle::Order) }
}

fn events_of(scenario: Scenario) -> Vec<Event> {
    let (mut sim, mut events) = (Sim::with_page_limits(scenario.into()), Vec::new());
    let mut keep = |event| {
        events.push(event);
        if events.len() < MOST_EVENTS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    if matches!(sim.run(None, &mut keep), Ending::EndlessProducer(_)) {
        sim.run(Some(Time::START + Span::seconds(600)), &mut keep);
    }
    events
}

/// Within an instant, a program acts after the drawn consumers and before the drawn producers.
fn in_a_programs_order(scenario: &Scenario, client: &NodeId) -> Scenario {
    let mut model = scenario.clone();
    if let NodeId::Consumer(name) = client {
        if let Some(index) = model.consumers.iter().position(|it| it.name == *name) {
            model.consumers[index..].rotate_left(1);
        }
        return model;
    }
    // Entries that are due together go in the order of their places in their lists.
    let count = scenario.producer(client.name()).map_or(0, |it| it.send.len());
    let never = vec![Outgoing { count: Some(0), ..Outgoing::default() }; count];
    for producer in &mut model.producers {
        match producer.name == *client.name() {
            true => producer.send.sort_by_key(|message| message.at),
            false => producer.send = [&never[..], &producer.send].concat(),
        }
    }
    model
}

/// What has happened to each message, where and when. It is sorted, so that the order within an
/// instant does not matter.
fn outcome(events: &[Event], end: Time, by_client: bool) -> Vec<String> {
    use broker::Event::{Acked, DeadLettered, Delivered, Enqueued, Lost, Rejected, Requeued};
    let line = |event: &Event| {
        let EventKind::Broker(what) = &event.what else { return None };
        let (kind, queue) = match what {
            Enqueued { queue, .. } => ('e', &*queue.name),
            Delivered { queue, .. } if by_client => ('d', &*queue.name),
            Acked { queue, .. } => ('a', &*queue.name),
            Rejected { queue, .. } => ('r', &*queue.name),
            Requeued { queue, .. } => ('q', &*queue.name),
            DeadLettered { queue, .. } => ('x', &*queue.name),
            Lost { .. } => ('l', ""),
            _ => return None,
        };
        let (message, at) = (event.message()?, event.at.elapsed().as_micros());
        let client = event.client.as_ref().filter(|_| kind == 'd').map_or("", |it| &**it.name());
        // The broker names a reply queue, and a reply's key is that name.
        let named =
            |name: &str| if name.starts_with("amq.") { String::new() } else { name.to_owned() };
        let (queue, key) = (named(queue), named(&message.key));
        Some(format!("{at} {kind} {queue} {client} {key} {}", message.content.body))
    };
    let mut lines: Vec<_> = events.iter().filter(|event| event.at < end).filter_map(line).collect();
    lines.sort();
    lines
}

/// Finds what the drawn client does in its run that its short file would not.
fn check_conduct(
    events: &[Event],
    scenario: &Scenario,
    client: &NodeId,
    language: ProgramLanguage,
) -> Result<(), Obstacle> {
    let producer =
        scenario.producer(client.name()).filter(|_| matches!(client, NodeId::Producer(_)));
    let waits_for_confirms =
        language == ProgramLanguage::Python && producer.is_some_and(|it| it.confirm);
    let waits_for_replies = producer.and_then(|it| it.rpc.as_ref()).is_some_and(|rpc| rpc.blocking);
    let hangs = scenario
        .consumer(client.name())
        .is_some_and(|it| outcomes(it).any(|it| it == Outcome::Hang));
    let (mut unconfirmed, mut last_publish) = (0_usize, Time::START);
    let (mut call_ended, mut is_behind, mut has_failed) = (None, false, false);
    for (index, event) in
        events.iter().enumerate().filter(|it| it.1.client.as_ref() == Some(client))
    {
        match &event.what {
            EventKind::Broker(broker::Event::ChannelClosed { .. }) if producer.is_some() => {
                has_failed = true
            }
            EventKind::Broker(broker::Event::Published { .. }) if has_failed => {
                return Err(Obstacle::GoesOn);
            }
            EventKind::Broker(broker::Event::Published { .. }) => {
                // After a call that had to wait, a drawn producer counts its interval from that one.
                let follows_call = call_ended == Some(event.at);
                if waits_for_replies && is_behind && !follows_call {
                    return Err(Obstacle::Waits);
                }
                is_behind |= follows_call;
                (unconfirmed, last_publish) = (unconfirmed + 1, event.at);
            }
            EventKind::Broker(broker::Event::Confirmed { .. }) => {
                if waits_for_confirms && unconfirmed > 1 && event.at > last_publish {
                    return Err(Obstacle::Waits);
                }
                unconfirmed = unconfirmed.saturating_sub(1);
            }
            EventKind::Broker(broker::Event::Delivered { copy, pulled: true, .. })
                if has_just_come(copy, &events[..index], event.at) =>
            {
                return Err(Obstacle::Order);
            }
            EventKind::Client(ClientEvent::Answered { .. } | ClientEvent::GaveUp { .. }) => {
                call_ended = Some(event.at)
            }
            EventKind::Client(ClientEvent::Ignored(_)) => return Err(Obstacle::GoesOn),
            EventKind::Client(ClientEvent::StatusChanged(Status::Cancelled)) if !hangs => {
                return Err(Obstacle::GoesOn);
            }
            _ => {}
        }
    }
    Ok(())
}

/// A drawn consumer polls after all that is sent in the same instant, and a program before it.
fn has_just_come(copy: &MessageCopy, earlier: &[Event], now: Time) -> bool {
    earlier.iter().rev().take_while(|event| event.at == now).any(|event| {
        matches!(&event.what, EventKind::Broker(broker::Event::Enqueued { copy: it, .. }) if it.id == copy.id)
    })
}
