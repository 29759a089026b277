//! Describes a run's present as events, for a display that has missed the real ones.

use hopscope_broker::routing::is_built_in;
use hopscope_broker::{self as broker, Address, Change, Removal, ResourceKind};

use super::context::Context;
use super::{ClientEvent, Event, EventKind, Sim};
use crate::scenario::NodeId;
use hopscope_broker::collections::OrderedSet;

impl Sim {
    /// Events that take an empty display to this moment. They tell how things are, and not how they
    /// came about, so they belong in no list and no count.
    pub(crate) fn present_as_events(&self) -> Vec<Event> {
        let mut environment = self.environment.clone();
        // From a command on, a display follows what no scenario describes.
        environment.record(EventKind::Command("snapshot"));
        if environment.is_broker_down {
            environment.record(EventKind::BrokerDown);
        }
        for (owner, client) in self.clients.values() {
            client.report_present(&mut Context::new(&mut environment, owner));
        }
        for (at, event) in self.broker().present_as_events() {
            environment.record_past(at, event);
        }
        let mut events = environment.events;
        self.attribute_declarations(&mut events);
        events
    }

    /// Gives the exchanges and queues that no scenario describes to a stand-in for their external
    /// clients, and deletes those that are drawn but missing.
    fn attribute_declarations(&self, events: &mut Vec<Event>) {
        let scripted = self.scenario.topology().filter_map(|(_, definition)| definition.node());
        let mut drawn: OrderedSet<_> =
            scripted.chain(events.iter().filter_map(named_queue)).collect();
        let stand_in = NodeId::External("".into());
        for event in events.iter_mut() {
            if let Some(broker::Event::Changed(Change::Declared(kind, at))) = event.in_broker()
                && !drawn.remove(&NodeId::of(*kind, at.clone()))
                && !(*kind == ResourceKind::Exchange && is_built_in(&at.name))
            {
                event.client = Some(stand_in.clone());
            }
        }
        let deleted = drawn.into_iter().filter_map(|node| match node {
            NodeId::Exchange(at) => Some((ResourceKind::Exchange, at)),
            NodeId::Queue(at) => Some((ResourceKind::Queue, at)),
            _ => None,
        });
        events.extend(deleted.map(|(kind, at)| {
            let event = broker::Event::Changed(Change::Deleted(kind, at, Removal::Asked));
            Event { at: self.now(), client: None, what: EventKind::Broker(event) }
        }));
        let what = EventKind::Client(ClientEvent::Removed);
        events.push(Event { at: self.now(), client: Some(stand_in), what });
    }
}

/// The queue that the broker has named for a producer's replies or for a shovel.
fn named_queue(event: &Event) -> Option<NodeId> {
    match &event.what {
        EventKind::Client(ClientEvent::ReplyQueueNamed(queue))
        | EventKind::Broker(broker::Event::Shovel {
            what: broker::ShovelEvent::QueueNamed(queue),
            ..
        }) => Some(NodeId::Queue(Address::clone(queue))),
        _ => None,
    }
}
