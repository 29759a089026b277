//! The movements that show an event: what travels, and from where to where.

use crate::scene::EdgeKind;
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::{self as broker, Address, Blocking, LostAt, Message};
use hopscope_engine::display::DisplayState;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::sim::{ClientEvent, Event, EventKind};

/// One chip on its way. A routing to three queues is one event with three movements.
#[derive(Clone, Debug, PartialEq)]
pub struct Movement {
    pub(crate) path: Path,
    /// `None` for a poll that found the queue empty, and for a publish that the broker has not read.
    pub(crate) message: Option<Message>,
    pub(crate) kind: MovementKind,
    /// How often the copy has been requeued.
    pub(crate) returns: u32,
    /// Its index among the movements that take the same path in one tick.
    pub(crate) index_on_path: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Path {
    /// From one node to another. The kind picks the edge where the two have several.
    Along(NodeId, NodeId, Option<EdgeKind>),
    /// Against the direction of the edge.
    Back(NodeId, NodeId),
    /// Into the diagram from outside, as a message that the user sends.
    Enter(NodeId),
    /// Out of the diagram, to the user.
    Leave(NodeId),
    /// A lost message drops from the node. The text is the name of the reason.
    Fall(NodeId, &'static str),
    /// The chip fades out beside the node.
    Fade(NodeId),
}

/// What travels: the message itself, or a notification about it such as an ack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MovementKind {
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
    /// A publish or an ack that the broker does not read.
    Blocked,
    Duplicate,
    /// The end of work whose channel is gone.
    Unsettled,
}

impl Movement {
    pub(crate) fn of(event: &Event, display: &DisplayState) -> Vec<Movement> {
        let paths = match (&event.what, &event.client) {
            (EventKind::Broker(happened), client) => {
                broker_paths(happened, client.as_ref(), display)
            }
            (EventKind::Client(ClientEvent::Dropped(_)), Some(client)) => {
                vec![(Path::Fall(client.clone(), "auto-ack"), MovementKind::Message)]
            }
            (EventKind::Client(ClientEvent::Ignored(_)), Some(client)) => {
                vec![(Path::Fall(client.clone(), "too-late"), MovementKind::Done)]
            }
            (EventKind::Client(ClientEvent::Finished(_)), Some(client)) => {
                vec![(Path::Fade(client.clone()), MovementKind::Done)]
            }
            (EventKind::Client(ClientEvent::Skipped(_)), Some(client)) => {
                vec![(Path::Fade(client.clone()), MovementKind::Duplicate)]
            }
            (EventKind::Client(ClientEvent::Unsettled { .. }), Some(client)) => {
                vec![(Path::Fade(client.clone()), MovementKind::Unsettled)]
            }
            _ => Vec::new(),
        };
        paths
            .into_iter()
            .map(|(path, kind)| Movement {
                path,
                message: event.message().cloned(),
                kind,
                returns: event.copy().map_or(0, |copy| copy.returns),
                index_on_path: 0,
            })
            .collect()
    }

    /// True if it carries a copy of a message, which the ledger then counts as moving.
    pub(crate) fn carries_copy(&self) -> bool {
        let is_notification = matches!(
            self.kind,
            MovementKind::Repeat
                | MovementKind::Confirm
                | MovementKind::Nack
                | MovementKind::Empty
                | MovementKind::Done
                | MovementKind::Blocked
                | MovementKind::Duplicate
                | MovementKind::Unsettled
        );
        !is_notification && !matches!(self.path, Path::Fall(..))
    }
}

fn broker_paths(
    event: &broker::Event,
    client: Option<&NodeId>,
    display: &DisplayState,
) -> Vec<(Path, MovementKind)> {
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
            MovementKind::Message,
        ),
        broker::Event::Routed { exchange: from, matches, .. } => {
            let hops = matches.iter().map(|found| {
                let path = Path::Along(
                    exchange(from),
                    display.node(found.kind, from.with_name(&found.destination)),
                    Some(EdgeKind::Binding),
                );
                (path, if found.is_repeat { MovementKind::Repeat } else { MovementKind::Message })
            });
            return hops.collect();
        }
        broker::Event::SentToAlternate { exchange: from, alternate, .. } => (
            Path::Along(
                exchange(from),
                exchange(&from.with_name(alternate)),
                Some(EdgeKind::Alternate),
            ),
            MovementKind::Message,
        ),
        broker::Event::Unmatched { exchange: at, .. } => {
            (Path::Fade(exchange(at)), MovementKind::Repeat)
        }
        broker::Event::Returned { exchange: from, .. } => {
            (back_to_client(exchange(from)), MovementKind::Return)
        }
        broker::Event::Confirmed { exchange: from, accepted, .. } => (
            back_to_client(exchange(from)),
            if *accepted { MovementKind::Confirm } else { MovementKind::Nack },
        ),
        broker::Event::Delivered { queue, copy, .. } => (
            to_client(display.queue_node(queue)),
            if copy.is_redelivered() { MovementKind::Redelivery } else { MovementKind::Message },
        ),
        broker::Event::Replied { exchange: from, .. } => {
            (to_client(exchange(from)), MovementKind::Message)
        }
        broker::Event::FoundEmpty { queue, .. } => {
            (to_client(display.queue_node(queue)), MovementKind::Empty)
        }
        broker::Event::Acked { queue, .. } => (back_to_queue(queue), MovementKind::Ack),
        broker::Event::Rejected { queue, .. } => (back_to_queue(queue), MovementKind::Reject),
        broker::Event::Requeued { queue, .. } => (back_to_queue(queue), MovementKind::Requeue),
        broker::Event::DeadLettered { queue, exchange: to, .. } => (
            Path::Along(display.queue_node(queue), exchange(&queue.with_name(to)), None),
            MovementKind::Message,
        ),
        broker::Event::Lost { place: LostAt::Exchange(at, _), why } => {
            (Path::Fall(exchange(at), why.name()), MovementKind::Message)
        }
        broker::Event::Lost { place: LostAt::Queue(at, _), why } => {
            (Path::Fall(display.queue_node(at), why.name()), MovementKind::Message)
        }
        broker::Event::Blocking {
            what: Blocking::PublishWaits(_) | Blocking::AnswerWaits(_),
            ..
        } => {
            let fade = |client: &NodeId| (Path::Fade(client.clone()), MovementKind::Blocked);
            return client.map(fade).into_iter().collect();
        }
        broker::Event::Blocking { what: Blocking::Discarded(_), .. } => {
            let fall =
                |it: &NodeId| (Path::Fall(it.clone(), Blocking::LOSS), MovementKind::Blocked);
            return client.map(fall).into_iter().collect();
        }
        _ => return Vec::new(),
    };
    match hop {
        // A shovel and its private queue are one node, so there is no way between them.
        (Path::Along(from @ NodeId::Shovel(_), to, _) | Path::Back(from, to), kind)
            if from == to =>
        {
            vec![(Path::Fade(from), kind)]
        }
        hop => vec![hop],
    }
}

/// The edges along which these events carry their message, each as its two ends.
pub fn travelled_edges<'a>(
    events: impl Iterator<Item = &'a Event>,
    display: &DisplayState,
) -> OrderedSet<(NodeId, NodeId)> {
    let movements =
        events.flat_map(|event| Movement::of(event, display)).filter(Movement::carries_copy);
    let ends = |movement: Movement| match movement.path {
        Path::Along(from, to, _) => Some((from, to)),
        _ => None,
    };
    movements.filter_map(ends).collect()
}

impl MovementKind {
    /// The id of its label in `diagram.ftl`.
    pub(crate) fn message_id(self) -> &'static str {
        match self {
            MovementKind::Message | MovementKind::Redelivery => "signal-redelivered",
            MovementKind::Repeat => "signal-repeat",
            MovementKind::Reject => "signal-reject",
            MovementKind::Requeue => "signal-requeue",
            MovementKind::Return => "signal-return",
            MovementKind::Ack => "signal-ack",
            MovementKind::Done => "signal-done",
            MovementKind::Confirm => "signal-confirm",
            MovementKind::Nack => "signal-nack",
            MovementKind::Empty => "signal-empty",
            MovementKind::Blocked => "signal-blocked",
            MovementKind::Duplicate => "signal-duplicate",
            MovementKind::Unsettled => "signal-unsettled",
        }
    }
}
