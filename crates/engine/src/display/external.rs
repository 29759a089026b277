//! What is on screen of external clients, and of the exchanges and queues that they declare.

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_broker::time::Time;
use hopscope_broker::{self as broker, Change, ShovelEvent};

use super::{ClientState, DisplayState};
use crate::scenario::NodeId;
use crate::sim::{ClientEvent, ClientRole, Event, EventKind, Status};

/// How many clients stay on screen after their connections have ended.
const MOST_DISCONNECTED: usize = 12;

/// The part of the topology that no scenario describes. It moves to a new `Rc` whenever the
/// broker's topology changes, so whoever keeps a clone of the `Rc` can tell when to draw again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExternalTopology {
    nodes: OrderedMap<NodeId, ExternalNode>,
    paths: OrderedSet<(NodeId, NodeId)>,
    /// The clients that are still among the nodes though their connections have ended, oldest first.
    disconnected: Vec<NodeId>,
    /// How many nodes have been added so far.
    added: u64,
}

/// An external client or an operator's shovel, or an exchange or a queue that one has declared.
#[derive(Clone, Debug, PartialEq)]
pub struct ExternalNode {
    pub vhost: Name,
    /// The user that a client has logged in as.
    pub user: Option<Name>,
    pub role: ClientRole,
    /// Counts the nodes in the order of their making. A later connection with the same name has
    /// another number.
    pub number: u64,
    since: Time,
    /// The queue that a client subscribed to last.
    last_queue: Option<NodeId>,
    /// True while a program that has connected again still has the paths of its last connection.
    has_earlier_paths: bool,
}

impl ExternalTopology {
    pub fn nodes(&self) -> &OrderedMap<NodeId, ExternalNode> {
        &self.nodes
    }

    /// The paths that messages have taken without a binding or a present subscription: publishes,
    /// `basic.get`, routing by queue name, direct replies, and the last subscription of a client
    /// that has disconnected. A path is removed with either of its ends.
    pub fn paths(&self) -> impl Iterator<Item = &(NodeId, NodeId)> {
        self.paths.iter()
    }

    fn add(&mut self, id: NodeId, vhost: &Name, since: Time) -> &mut ExternalNode {
        self.added += 1;
        let (vhost, role, number) = (vhost.clone(), ClientRole::Any, self.added);
        let node = ExternalNode {
            vhost,
            user: None,
            role,
            number,
            since,
            last_queue: None,
            has_earlier_paths: false,
        };
        self.nodes.remove(&id);
        self.nodes.entry(id).or_insert(node)
    }

    fn remove(&mut self, id: &NodeId) {
        self.nodes.remove(id);
        self.disconnected.retain(|client| client != id);
        self.paths.retain(|(from, to)| from != id && to != id);
    }

    /// The nodes that a path joins this one to.
    fn neighbours(&self, id: &NodeId) -> Vec<&NodeId> {
        let others = self.paths().filter(|(from, to)| from == id || to == id);
        others.map(|(from, to)| if from == id { to } else { from }).collect()
    }
}

impl DisplayState {
    /// `None` until an external client or an operator's command has taken part in the run.
    pub fn external(&self) -> Option<&Rc<ExternalTopology>> {
        self.external.as_ref()
    }

    /// Updates the topology when an event's hop begins, so that the hop has an edge to move along.
    /// An event about a message only adds a path, so it may also be given earlier.
    pub fn follow_external(&mut self, event: &Event) {
        let client = event
            .client
            .as_ref()
            .filter(|client| matches!(client, NodeId::External(_) | NodeId::Shovel(_)));
        match (&event.what, client) {
            _ if !cfg!(feature = "external-clients") => {}
            (EventKind::Broker(happened), _) if self.external.is_some() => {
                self.follow_broker(happened, client, event.at)
            }
            (EventKind::Client(ClientEvent::Connected { vhost, user, role }), Some(client)) => {
                // A program is likely to do the same again, so its edges stay until it acts.
                let paths = role.is_program().then(|| self.change_external().paths.clone());
                self.remove_client(client);
                let topology = self.change_external();
                let node = topology.add(client.clone(), vhost, event.at);
                (node.user, node.role) = (Some(user.clone()), *role);
                if let Some(paths) = paths {
                    (node.has_earlier_paths, topology.paths) = (true, paths);
                }
            }
            (EventKind::Client(ClientEvent::Disconnected), Some(client)) => {
                self.disconnect(client, event.at)
            }
            (EventKind::Client(ClientEvent::Unsubscribed(_)) | EventKind::Command(_), _) => {
                self.change_external();
            }
            _ => {}
        }
    }

    /// A program may connect, publish and exit within a millisecond. So its node stays, with its
    /// paths and its counts.
    fn disconnect(&mut self, client: &NodeId, now: Time) {
        let last_queue =
            self.change_external().nodes.get(client).and_then(|it| it.last_queue.clone());
        self.add_path(last_queue.zip(Some(client.clone())), now);
        self.change_external().disconnected.push(client.clone());
        self.deleted.insert(client.clone());
        if let Some(state) = self.clients.get_mut(client) {
            let ClientState { status, sent, done, confirmed, nacked, returned, .. } =
                std::mem::take(state);
            *state = ClientState {
                status,
                sent,
                done,
                confirmed,
                nacked,
                returned,
                ..ClientState::default()
            };
        }
        self.thin_out_disconnected();
    }

    /// Removes each disconnected client that has neither a path nor an error to show, or that has
    /// the same paths as a later one. The scenario's programs stay all the same.
    fn thin_out_disconnected(&mut self) {
        let Some(topology) = &self.external else { return };
        let (mut kept, mut removed) = (Vec::new(), Vec::new());
        for client in topology.disconnected.iter().rev() {
            let neighbours = topology.neighbours(client);
            let status = self.clients.get(client).map(|state| &state.status);
            let has_news = !neighbours.is_empty() || matches!(status, Some(Status::Refused(_)));
            let is_program = topology.nodes.get(client).is_some_and(|it| it.role.is_program());
            let stays = is_program || has_news && !kept.contains(&neighbours);
            if stays && kept.len() < MOST_DISCONNECTED {
                kept.push(neighbours);
            } else {
                removed.push(client.clone());
            }
        }
        removed.iter().for_each(|client| self.remove_client(client));
    }

    fn remove_client(&mut self, client: &NodeId) {
        self.change_external().remove(client);
        self.clients.remove(client);
        self.deleted.remove(client);
    }

    fn follow_broker(&mut self, event: &broker::Event, client: Option<&NodeId>, now: Time) {
        use broker::Event::*;
        if matches!(
            event,
            Published { .. } | Subscribed { .. } | Delivered { .. } | FoundEmpty { .. }
        ) {
            client.into_iter().for_each(|client| self.forget_earlier_paths(client));
        }
        let place = || event.place().map(|(kind, at)| self.node(kind, at.clone()));
        match event {
            Changed(Change::Declared(kind, at)) if client.is_some() => {
                let node = NodeId::of(*kind, broker::Address::clone(at));
                self.change_external().add(node, &at.vhost, now);
            }
            Changed(Change::Deleted(kind, at, _)) => {
                self.change_external().remove(&NodeId::of(*kind, broker::Address::clone(at)));
                self.thin_out_disconnected();
            }
            Shovel { shovel, what } => {
                let (node, topology) =
                    (NodeId::Shovel(broker::Address::clone(shovel)), self.change_external());
                match what {
                    ShovelEvent::Started(_) if !topology.nodes.contains_key(&node) => {
                        topology.add(node, &shovel.vhost, now).role = ClientRole::Consumer
                    }
                    ShovelEvent::QueueDeclared(at) => {
                        topology.add(NodeId::Queue(at.clone()), &at.vhost, now);
                    }
                    ShovelEvent::Cleared => topology.remove(&node),
                    _ => {}
                }
            }
            Subscribed { .. } => {
                let (queue, nodes) = (place(), &mut self.change_external().nodes);
                if let Some(node) = client.and_then(|client| nodes.get_mut(client)) {
                    node.last_queue = queue;
                }
            }
            Changed(_) | Cancelled { .. } | ChannelClosed { .. } => {
                self.change_external();
            }
            Published { .. } if client.is_some() => {
                self.add_path(client.cloned().zip(place()), now)
            }
            Delivered { pulled: true, .. } | FoundEmpty { .. } | Replied { .. } => {
                self.add_path(place().zip(client.cloned()), now)
            }
            Delivered { .. } if matches!(client, Some(NodeId::Shovel(_))) => {
                self.add_path(place().zip(client.cloned()).filter(|(from, to)| from != to), now)
            }
            Routed { exchange, matches, .. } if exchange.name.is_empty() => {
                let from = place();
                for found in matches.iter() {
                    let queue = self.queue_node(&exchange.with_name(&found.destination));
                    self.add_path(from.clone().zip(Some(queue)), now);
                }
            }
            _ => {}
        }
    }

    fn forget_earlier_paths(&mut self, client: &NodeId) {
        let node = self.external.as_ref().and_then(|it| it.nodes.get(client));
        if node.is_some_and(|it| it.has_earlier_paths) {
            let ExternalTopology { nodes, paths, .. } = self.change_external();
            nodes.get_mut(client).into_iter().for_each(|it| it.has_earlier_paths = false);
            paths.retain(|(from, to)| from != client && to != client);
        }
    }

    /// At flow pace, a hop may begin after one of its ends has gone, or has been made anew.
    fn add_path(&mut self, path: Option<(NodeId, NodeId)>, at: Time) {
        let Some((topology, path)) = self.external.as_ref().zip(path) else { return };
        let exists = |end: &NodeId| match topology.nodes.get(end) {
            Some(node) => node.since <= at,
            None => !matches!(end, NodeId::External(_)) && !self.deleted.contains(end),
        };
        if !topology.paths.contains(&path) && exists(&path.0) && exists(&path.1) {
            self.change_external().paths.insert(path);
        }
    }

    fn change_external(&mut self) -> &mut ExternalTopology {
        Rc::make_mut(self.external.get_or_insert_default())
    }
}
