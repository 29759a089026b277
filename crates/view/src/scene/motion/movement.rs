//! The hops that show an event.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::scene::EdgeKind;
use hopscope_broker::{self as broker, Address, LostAt, Message};
use hopscope_engine::display::DisplayState;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::sim::{ClientEvent, Event, EventKind};

#[derive(Clone, Debug, PartialEq)]
pub struct Movement {
    pub path: Path,
    /// Nothing for a poll that found nothing.
    pub message: Option<Rc<Message>>,
    pub signal: Signal,
    /// Its place among those that take the same path in one tick.
    pub place_in_line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Path {
    /// With the kind of edge to take, where two nodes have several.
    Along(NodeId, NodeId, Option<EdgeKind>),
    /// Against the direction of the edge.
    Back(NodeId, NodeId),
    /// From the user's hand.
    Enter(NodeId),
    Leave(NodeId),
    /// With the name of the reason.
    Fall(NodeId, &'static str),
    Fade(NodeId),
}

/// What travels: the message itself, or word about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Message,
    Redelivery,
    /// A second copy that its destination will not take.
    Repeat,
    Reject,
    Requeue,
    Return,
    Ack,
    Done,
    Confirm,
    Nack,
    Empty,
}

impl Movement {
    pub fn of(event: &Event, display: &DisplayState) -> Vec<Movement> {
        let paths = match (&event.what, &event.client) {
            (EventKind::Broker(happened), client) => {
                broker_paths(happened, client.as_ref(), display)
            }
            (EventKind::Client(ClientEvent::Dropped(_)), Some(client)) => {
                vec![(Path::Fall(client.clone(), "auto-ack"), Signal::Message)]
            }
            (EventKind::Client(ClientEvent::Ignored(_)), Some(client)) => {
                vec![(Path::Fall(client.clone(), "too-late"), Signal::Done)]
            }
            (EventKind::Client(ClientEvent::Finished(_)), Some(client)) => {
                vec![(Path::Fade(client.clone()), Signal::Done)]
            }
            _ => Vec::new(),
        };
        paths
            .into_iter()
            .map(|(path, signal)| Movement {
                path,
                message: event.message().cloned(),
                signal,
                place_in_line: 0,
            })
            .collect()
    }

    /// True if it carries a copy that is counted nowhere else meanwhile.
    pub fn carries_copy(&self) -> bool {
        let is_word =
            matches!(self.signal, Signal::Repeat | Signal::Confirm | Signal::Nack | Signal::Empty);
        !is_word && !matches!(self.path, Path::Fall(..) | Path::Fade(_))
    }
}

fn broker_paths(
    event: &broker::Event,
    client: Option<&NodeId>,
    display: &DisplayState,
) -> Vec<(Path, Signal)> {
    let exchange = |at: &Address| NodeId::Exchange(at.clone());
    let to_client = |from: NodeId| {
        client.map_or(Path::Leave(from.clone()), |client| Path::Along(from, client.clone(), None))
    };
    let back_to_client = |from: NodeId| {
        client.map_or(Path::Leave(from.clone()), |client| Path::Back(from, client.clone()))
    };
    let back_to_queue = |queue: &Address| {
        let queue = display.queue_node(queue);
        client.map_or(Path::Enter(queue.clone()), |client| Path::Back(client.clone(), queue))
    };
    let hop = match event {
        broker::Event::Published { exchange: to, .. } => (
            client.map_or(Path::Enter(exchange(to)), |client| {
                Path::Along(client.clone(), exchange(to), None)
            }),
            Signal::Message,
        ),
        broker::Event::Routed { exchange: from, matches, .. } => {
            let hops = matches.iter().map(|found| {
                let path = Path::Along(
                    exchange(from),
                    display.node(found.kind, from.with_name(&found.destination)),
                    Some(EdgeKind::Binding),
                );
                (path, if found.is_repeat { Signal::Repeat } else { Signal::Message })
            });
            return hops.collect();
        }
        broker::Event::FellBack { exchange: from, alternate, .. } => (
            Path::Along(
                exchange(from),
                exchange(&from.with_name(alternate)),
                Some(EdgeKind::Alternate),
            ),
            Signal::Message,
        ),
        broker::Event::Unmatched { exchange: at, .. } => (Path::Fade(exchange(at)), Signal::Repeat),
        broker::Event::Returned { exchange: from, .. } => {
            (back_to_client(exchange(from)), Signal::Return)
        }
        broker::Event::Confirmed { exchange: from, accepted, .. } => {
            (back_to_client(exchange(from)), if *accepted { Signal::Confirm } else { Signal::Nack })
        }
        broker::Event::Delivered { queue, copy, .. } => (
            to_client(display.queue_node(queue)),
            if copy.is_redelivered() { Signal::Redelivery } else { Signal::Message },
        ),
        broker::Event::Replied { exchange: from, .. } => {
            (to_client(exchange(from)), Signal::Message)
        }
        broker::Event::FoundEmpty { queue, .. } => {
            (to_client(display.queue_node(queue)), Signal::Empty)
        }
        broker::Event::Acked { queue, .. } => (back_to_queue(queue), Signal::Ack),
        broker::Event::Rejected { queue, .. } => (back_to_queue(queue), Signal::Reject),
        broker::Event::Requeued { queue, .. } => (back_to_queue(queue), Signal::Requeue),
        broker::Event::DeadLettered { queue, exchange: to, .. } => (
            Path::Along(display.queue_node(queue), exchange(&queue.with_name(to)), None),
            Signal::Message,
        ),
        broker::Event::Lost { place: LostAt::Exchange(at, _), why } => {
            (Path::Fall(exchange(at), why.name()), Signal::Message)
        }
        broker::Event::Lost { place: LostAt::Queue(at, _), why } => {
            (Path::Fall(display.queue_node(at), why.name()), Signal::Message)
        }
        _ => return Vec::new(),
    };
    vec![hop]
}

/// The links along which these events carry their message, each by its two ends.
pub fn travelled_edges<'a>(
    events: impl Iterator<Item = &'a Event>,
    display: &DisplayState,
) -> BTreeSet<(NodeId, NodeId)> {
    let movements =
        events.flat_map(|event| Movement::of(event, display)).filter(Movement::carries_copy);
    let ends = |movement: Movement| match movement.path {
        Path::Along(from, to, _) => Some((from, to)),
        _ => None,
    };
    movements.filter_map(ends).collect()
}

impl Signal {
    /// Its label in `diagram.ftl`.
    pub fn message_id(self) -> &'static str {
        match self {
            Signal::Message | Signal::Redelivery => "signal-redelivered",
            Signal::Repeat => "signal-repeat",
            Signal::Reject => "signal-reject",
            Signal::Requeue => "signal-requeue",
            Signal::Return => "signal-return",
            Signal::Ack => "signal-ack",
            Signal::Done => "signal-done",
            Signal::Confirm => "signal-confirm",
            Signal::Nack => "signal-nack",
            Signal::Empty => "signal-empty",
        }
    }
}
