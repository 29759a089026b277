//! What is on screen of external clients, and of the exchanges and queues that they declare.

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_broker::{self as broker, Change, ShovelEvent};

use super::DisplayState;
use crate::scenario::NodeId;
use crate::sim::{ClientEvent, ClientRole, Event, EventKind};

/// The part of the topology that no scenario describes. It moves to a new `Rc` whenever the
/// broker's topology changes, so whoever keeps a clone of the `Rc` can tell when to draw again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExternalTopology {
    nodes: OrderedMap<NodeId, ExternalNode>,
    paths: OrderedSet<(NodeId, NodeId)>,
    vhosts: Vec<VhostRows>,
}

/// A connected external client or an operator's shovel, or an exchange or a queue that one has
/// declared.
#[derive(Clone, Debug, PartialEq)]
pub struct ExternalNode {
    pub vhost: Name,
    /// The user that a client has logged in as.
    pub user: Option<Name>,
    pub column: Column,
    /// No two nodes of a virtual host have the same row in one column. A node keeps its row for as
    /// long as it exists, and gets the same one whenever the run is replayed.
    pub row: u32,
}

/// The kinds of external node, in the order in which a message passes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Clients,
    Exchanges,
    Queues,
    /// Clients that are known to only consume.
    Consumers,
}

#[derive(Clone, Debug, PartialEq)]
struct VhostRows {
    vhost: Name,
    columns: [Rows; 4],
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Rows {
    count: u32,
    /// The rows whose nodes are gone.
    free: Vec<u32>,
}

impl ExternalTopology {
    pub fn nodes(&self) -> &OrderedMap<NodeId, ExternalNode> {
        &self.nodes
    }

    /// The paths that messages have taken without a binding or a subscription: publishes,
    /// `basic.get`, routing by queue name and direct replies. A path is removed with either of its
    /// ends.
    pub fn paths(&self) -> impl Iterator<Item = &(NodeId, NodeId)> {
        self.paths.iter()
    }

    /// The position of a virtual host, in the order in which external clients first used them.
    pub fn vhost_index(&self, vhost: &Name) -> usize {
        self.vhosts.iter().position(|rows| rows.vhost == *vhost).unwrap_or(self.vhosts.len())
    }

    fn rows(&mut self, vhost: &Name, column: Column) -> &mut Rows {
        let index = self.vhost_index(vhost);
        if index == self.vhosts.len() {
            self.vhosts.push(VhostRows { vhost: vhost.clone(), columns: Default::default() });
        }
        &mut self.vhosts[index].columns[column as usize]
    }

    fn add(&mut self, id: NodeId, vhost: &Name, user: Option<Name>, column: Column) {
        let rows = self.rows(vhost, column);
        let row = rows.free.pop().unwrap_or(rows.count);
        rows.count = rows.count.max(row + 1);
        self.nodes.insert(id, ExternalNode { vhost: vhost.clone(), user, column, row });
    }

    fn remove(&mut self, id: &NodeId) {
        if let Some(node) = self.nodes.remove(id) {
            self.rows(&node.vhost, node.column).free.push(node.row);
        }
        self.paths.retain(|(from, to)| from != id && to != id);
    }
}

impl DisplayState {
    /// `None` until an external client or an operator's command has taken part in the run.
    pub fn external(&self) -> Option<&Rc<ExternalTopology>> {
        self.external.as_ref()
    }

    /// Updates the topology when an event's hop begins, so that the hop has an edge to move along.
    pub(super) fn follow_external(&mut self, event: &Event) {
        let client = event
            .client
            .as_ref()
            .filter(|client| matches!(client, NodeId::External(_) | NodeId::Shovel(_)));
        match (&event.what, client) {
            (EventKind::Broker(happened), _) if self.external.is_some() => {
                self.follow_broker(happened, client)
            }
            (EventKind::Client(ClientEvent::Connected { vhost, user, role }), Some(client)) => {
                let column = match role {
                    ClientRole::Any => Column::Clients,
                    ClientRole::Consumer => Column::Consumers,
                };
                self.change_external().add(client.clone(), vhost, Some(user.clone()), column);
            }
            (EventKind::Client(ClientEvent::Disconnected), Some(client)) => {
                self.change_external().remove(client)
            }
            (EventKind::Client(ClientEvent::Unsubscribed(_)) | EventKind::Command(_), _) => {
                self.change_external();
            }
            _ => {}
        }
    }

    fn follow_broker(&mut self, event: &broker::Event, client: Option<&NodeId>) {
        use broker::Event::*;
        let place = || event.place().map(|(kind, at)| self.node(kind, at.clone()));
        match event {
            Changed(Change::Declared(kind, at)) if client.is_some() => {
                let node = NodeId::of(*kind, broker::Address::clone(at));
                let is_queue = matches!(node, NodeId::Queue(_));
                let column = if is_queue { Column::Queues } else { Column::Exchanges };
                self.change_external().add(node, &at.vhost, None, column);
            }
            Changed(Change::Deleted(kind, at, _)) => {
                self.change_external().remove(&NodeId::of(*kind, broker::Address::clone(at)))
            }
            Shovel { shovel, what } => {
                let (node, topology) =
                    (NodeId::Shovel(broker::Address::clone(shovel)), self.change_external());
                match what {
                    ShovelEvent::Started(_) if !topology.nodes.contains_key(&node) => {
                        topology.add(node, &shovel.vhost, None, Column::Consumers)
                    }
                    ShovelEvent::QueueDeclared(at) => {
                        topology.add(NodeId::Queue(at.clone()), &at.vhost, None, Column::Queues)
                    }
                    ShovelEvent::Cleared => topology.remove(&node),
                    _ => {}
                }
            }
            Changed(_) | Subscribed { .. } | Cancelled { .. } | ChannelClosed { .. } => {
                self.change_external();
            }
            Published { .. } if client.is_some() => self.add_path(client.cloned().zip(place())),
            Delivered { pulled: true, .. } | FoundEmpty { .. } | Replied { .. } => {
                self.add_path(place().zip(client.cloned()))
            }
            Delivered { .. } if matches!(client, Some(NodeId::Shovel(_))) => {
                self.add_path(place().zip(client.cloned()).filter(|(from, to)| from != to))
            }
            Routed { exchange, matches, .. } if exchange.name.is_empty() => {
                let from = place();
                for found in matches.iter() {
                    let queue = self.queue_node(&exchange.with_name(&found.destination));
                    self.add_path(from.clone().zip(Some(queue)));
                }
            }
            _ => {}
        }
    }

    fn add_path(&mut self, path: Option<(NodeId, NodeId)>) {
        let is_new = |path: &_| self.external.as_ref().is_some_and(|it| !it.paths.contains(path));
        if let Some(path) = path.filter(is_new) {
            self.change_external().paths.insert(path);
        }
    }

    fn change_external(&mut self) -> &mut ExternalTopology {
        Rc::make_mut(self.external.get_or_insert_default())
    }
}
