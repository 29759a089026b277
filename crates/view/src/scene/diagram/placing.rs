//! Finds free places for new external nodes.
//!
//! A node stands after the node that feeds it, and a publisher before its exchange. The words here
//! are for a flow to the right. For one that runs down, x and y are swapped while nodes are placed.

use hopscope_broker::amqp::Name;
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_engine::scenario::{NodeId, Position};

use super::occupied::Occupied;
use super::wiring::label_room;
use super::{Diagram, EdgeId, EdgeKind, ExternalGraph, Graph, Look, Node, ProgramRole, Shape};
use crate::scene::geometry::{Direction, GRID, Point, Rect, point};

/// A node moves aside in steps of this length until it has room.
const STEP: f64 = 20.0;
const MARGIN: f64 = 12.0;
/// The usual height of a node with its texts.
const ROW: f64 = 140.0;
/// The room that a node's stubs take before it.
const STUB_ROOM: f64 = 240.0;
/// Half of an exchange, half of a queue, and some line on each side of a binding's labels.
const AROUND_LABELS: f64 = 160.0;
/// A column is at least this tall before further nodes go into another.
const LEAST_COLUMN_HEIGHT: f64 = 1400.0;

/// The distances along the flow between the centres of two nodes that an edge joins.
struct Distances {
    client_to_exchange: f64,
    /// An edge to a queue, or between two nodes that are not clients, may have labels.
    labelled: f64,
    to_client: f64,
}

/// What decides a node's place, beside the edges that lead to it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Role {
    /// A client that has neither published nor consumed, and most exchanges and queues.
    #[default]
    Unknown,
    Publisher,
    Consumer,
    /// A queue that only a publisher reads, and that has no bindings. It stands under that client.
    ReplyQueue,
}

pub(super) struct Placer<'a> {
    graph: &'a Graph,
    direction: Direction,
    distances: Distances,
    /// If true, the distances are the least, and grow for long names and keys.
    is_compact: bool,
    /// Each node's index in the graph.
    indexes: OrderedMap<&'a NodeId, usize>,
    incoming: OrderedMap<&'a NodeId, Vec<&'a EdgeId>>,
    roles: OrderedMap<&'a NodeId, Role>,
    origins: &'a mut OrderedMap<Name, Point>,
    pub(super) centres: OrderedMap<&'a NodeId, Point>,
    taken: Occupied,
    /// For each point that a search has started from, how many steps it took. The next goes on there.
    steps_from: OrderedMap<Position, usize>,
}

fn is_client(id: &NodeId) -> bool {
    !matches!(id, NodeId::Exchange(_) | NodeId::Queue(_))
}

/// False for a queue that is one client's own.
pub(super) fn is_shared_queue(id: &NodeId, look: &Look) -> bool {
    !id.name().starts_with("amq.") && look.badge("exclusive").is_none()
}

impl<'a> Placer<'a> {
    pub(super) fn new(
        external: &'a ExternalGraph,
        own: &'a Diagram,
        origins: &'a mut OrderedMap<Name, Point>,
    ) -> Placer<'a> {
        let (graph, direction) = (&external.graph, external.direction);
        let [client_to_exchange, labelled, to_client] = match direction {
            _ if external.is_compact => [150.0, 210.0, 190.0],
            Direction::Right => [240.0, 360.0, 280.0],
            Direction::Down => [130.0, 160.0, 140.0],
        };
        let mut placer = Placer {
            graph,
            direction,
            distances: Distances { client_to_exchange, labelled, to_client },
            is_compact: external.is_compact,
            indexes: graph.nodes.iter().enumerate().map(|(index, (id, _))| (id, index)).collect(),
            incoming: OrderedMap::new(),
            roles: OrderedMap::new(),
            origins,
            centres: OrderedMap::new(),
            taken: Occupied::default(),
            steps_from: OrderedMap::new(),
        };
        for edge in graph.edges.keys().filter(|edge| placer.indexes.contains_key(&&edge.from)) {
            placer.incoming.entry(&edge.to).or_default().push(edge);
        }
        for (id, _) in graph.nodes.iter().filter(|(id, _)| is_client(id)) {
            let role = placer.find_role(id, external.consumers.contains(id));
            placer.roles.insert(id, role);
        }
        for (id, _) in graph.nodes.iter().filter(|(id, _)| matches!(id, NodeId::Queue(_))) {
            let is_bound = placer.edges_into(id).any(|edge| edge.kind == EdgeKind::Binding);
            if !is_bound && placer.caller(id).is_some() {
                placer.roles.insert(id, Role::ReplyQueue);
            }
        }
        own.nodes.values().for_each(|node| placer.put(&node.id, direction.turn(node.centre)));
        let labels = own.edges.values().flat_map(|edge| &edge.labels).map(|label| label.bounds);
        for bounds in labels.chain(own.notes.iter().map(|note| note.bounds)) {
            let Rect { min, max } = direction.turn_rect(bounds);
            placer.taken.add([min, max]);
        }
        placer
    }

    fn look(&self, id: &'a NodeId) -> &'a Look {
        &self.graph.nodes[self.indexes[&id]].1
    }

    fn edges_into(&self, id: &'a NodeId) -> impl Iterator<Item = &'a EdgeId> {
        self.incoming.get(&id).into_iter().flatten().copied()
    }

    fn edges_from(&self, id: &'a NodeId) -> impl Iterator<Item = &'a EdgeId> {
        let edges = self.graph.edges_from(id).map(|(edge, _)| edge);
        edges.filter(|edge| self.indexes.contains_key(&&edge.to))
    }

    /// A client that both publishes and consumes stands after its queue. But if it reads only a
    /// queue of its own, it is a caller that waits for replies.
    fn find_role(&self, id: &'a NodeId, is_known_consumer: bool) -> Role {
        let sources = || self.edges_into(id).filter(|edge| edge.kind == EdgeKind::Consume);
        let is_shared = |queue: &'a NodeId| is_shared_queue(queue, self.look(queue));
        if let Shape::Program { role, .. } = self.look(id).shape {
            match role {
                ProgramRole::Unknown => Role::Unknown,
                ProgramRole::Producer | ProgramRole::Caller => Role::Publisher,
                ProgramRole::Consumer => Role::Consumer,
            }
        } else if is_known_consumer || sources().any(|edge| is_shared(&edge.from)) {
            Role::Consumer
        } else if self.edges_from(id).next().is_some() {
            Role::Publisher
        } else if sources().next().is_some() {
            Role::Consumer
        } else {
            Role::Unknown
        }
    }

    /// The publisher that reads this queue.
    fn caller(&self, queue: &'a NodeId) -> Option<&'a NodeId> {
        self.edges_from(queue).map(|edge| &edge.to).find(|it| self.role(it) == Role::Publisher)
    }

    pub(super) fn role(&self, id: &'a NodeId) -> Role {
        self.roles.get(&id).copied().unwrap_or_default()
    }

    /// True if a node at this point is on the side that its role calls for.
    pub(super) fn suits(
        &self,
        id: &'a NodeId,
        at: Point,
        centre: &dyn Fn(&NodeId) -> Option<Point>,
    ) -> bool {
        match self.role(id) {
            Role::Unknown => true,
            Role::ReplyQueue => self.caller(id).and_then(centre).is_some_and(|it| it.x == at.x),
            Role::Publisher => {
                self.edges_from(id).any(|edge| centre(&edge.to).is_none_or(|it| it.x > at.x))
            }
            Role::Consumer => {
                let mut sources = self.edges_into(id).peekable();
                sources.peek().is_none()
                    || sources.any(|edge| centre(&edge.from).is_some_and(|it| it.x < at.x))
            }
        }
    }

    /// True for an exchange at which messages enter the system.
    fn is_entry(&self, id: &'a NodeId) -> bool {
        matches!(id, NodeId::Exchange(at) if at.name.is_empty())
            || self.edges_into(id).any(|edge| self.role(&edge.from) == Role::Publisher)
    }

    /// True if the edge's target should stand after its source. Any other edge is a way back, or
    /// comes from a publisher, which is placed last.
    fn leads_on(&self, edge: &'a EdgeId) -> bool {
        match edge.kind {
            EdgeKind::Binding | EdgeKind::ByName => self.role(&edge.to) != Role::ReplyQueue,
            EdgeKind::Consume => self.role(&edge.to) == Role::Consumer,
            EdgeKind::Publish | EdgeKind::Alternate | EdgeKind::DeadLetter => {
                !self.is_entry(&edge.to)
            }
            EdgeKind::Reply => false,
        }
    }

    fn distance(&self, edge: &'a EdgeId) -> f64 {
        let usual = match (is_client(&edge.from), is_client(&edge.to)) {
            (true, _) => self.distances.client_to_exchange,
            (_, true) => self.distances.to_client,
            _ => self.distances.labelled,
        };
        if !self.is_compact {
            return usual;
        }
        let for_nodes = self.room(&edge.from).max.x - self.room(&edge.to).min.x + MARGIN + 1.0;
        let labels = label_room(edge, &self.graph.edges[edge]);
        let for_labels = labels.map_or(0.0, |room| room.x + AROUND_LABELS);
        (usual.max(for_nodes).max(for_labels) / GRID).ceil() * GRID
    }

    /// Where a node of this kind stands in the simplest system, from the publishers' column.
    fn usual_x(&self, id: &'a NodeId) -> f64 {
        let Distances { client_to_exchange, labelled, to_client } = self.distances;
        match id {
            _ if self.role(id) == Role::ReplyQueue => 0.0,
            NodeId::Exchange(_) => client_to_exchange,
            NodeId::Queue(_) => client_to_exchange + labelled,
            NodeId::Consumer(_) => client_to_exchange + labelled + to_client,
            _ if self.role(id) == Role::Consumer => client_to_exchange + labelled + to_client,
            _ => 0.0,
        }
    }

    /// The width of the simplest system, with the gap to the next.
    fn system_width(&self) -> f64 {
        let Distances { client_to_exchange, labelled, to_client } = self.distances;
        client_to_exchange + 2.0 * labelled + to_client
    }

    fn has_stub(&self, id: &'a NodeId) -> bool {
        self.edges_into(id).any(|edge| self.graph.edges[edge].stub.is_some())
    }

    /// The room that a node takes, relative to its centre.
    fn room(&self, id: &'a NodeId) -> Rect {
        let node = Node { id: id.clone(), look: self.look(id).clone(), centre: Point::default() };
        let mut room = self.direction.turn_rect(node.reserved_area());
        room.min.x -= if node.is_queue() && self.has_stub(id) { STUB_ROOM } else { 0.0 };
        room
    }

    pub(super) fn is_free(&self, rect: Rect) -> bool {
        self.taken.near(rect).is_empty()
    }

    pub(super) fn put(&mut self, id: &'a NodeId, at: Point) {
        let room = self.room(id);
        self.taken.add([at + room.min, at + room.max]);
        self.centres.insert(id, at);
    }

    /// Follows the flow from the nodes that have a place, and then from each start of another flow.
    pub(super) fn place_the_rest(&mut self) {
        let graph = self.graph;
        let mut rest: Vec<_> = graph.nodes.iter().map(|(id, _)| id).collect();
        rest.retain(|id| !self.centres.contains_key(id));
        for &id in &rest {
            if self.feeder(id).is_some() {
                self.place_onward_from(id);
            }
        }
        let entries: OrderedSet<_> = rest.iter().copied().filter(|id| self.is_entry(id)).collect();
        rest.sort_by_cached_key(|&id| {
            let is_fed = self.edges_into(id).any(|edge| self.leads_on(edge));
            // In a circle, such as one for retries, the flow starts at the consumer's exchange.
            let is_read = |queue| self.edges_from(queue).any(|it| it.kind == EdgeKind::Consume);
            let is_aside = is_fed && !self.edges_from(id).any(|edge| is_read(&edge.to));
            (
                self.role(id) == Role::ReplyQueue,
                is_client(id),
                !entries.contains(&id),
                is_fed,
                is_aside,
            )
        });
        rest.into_iter().for_each(|id| self.place_onward_from(id));
    }

    /// Places the node and, depth first, all that it feeds.
    fn place_onward_from(&mut self, first: &'a NodeId) {
        let mut waiting = vec![first];
        while let Some(id) = waiting.pop() {
            if !self.centres.contains_key(&id) {
                self.place(id);
                let mut onward: Vec<_> =
                    self.edges_from(id).filter(|it| self.leads_on(it)).collect();
                onward.sort_by_key(|&edge| {
                    let is_queue = matches!(edge.to, NodeId::Queue(_));
                    (edge.kind.is_detour(), is_queue, self.indexes[&&edge.to])
                });
                waiting.extend(onward.into_iter().rev().map(|edge| &edge.to));
                let sources = self.edges_into(id).map(|edge| &edge.from);
                let replies = sources.filter(|it| self.role(it) == Role::ReplyQueue);
                waiting.extend(replies.filter(|it| self.caller(it) == Some(id)));
            }
        }
    }

    /// Of the edges that lead to the node from one with a place, that whose source is furthest on.
    fn feeder(&self, id: &'a NodeId) -> Option<(&'a EdgeId, Point)> {
        let edges = self.edges_into(id).filter(|edge| self.leads_on(edge));
        let placed = edges.filter_map(|edge| Some((edge, *self.centres.get(&&edge.from)?)));
        placed.max_by(|(_, a), (_, b)| a.x.total_cmp(&b.x).then(b.y.total_cmp(&a.y)))
    }

    /// Of the edges that lead from the node to one with a place, that whose target comes first.
    fn follower(&self, id: &'a NodeId) -> Option<(&'a EdgeId, Point)> {
        let is_onward = |edge: &&'a EdgeId| {
            self.role(id) == Role::Publisher || !edge.kind.is_detour() && self.leads_on(edge)
        };
        let edges = self.edges_from(id).filter(is_onward);
        let placed = edges.filter_map(|edge| Some((edge, *self.centres.get(&&edge.to)?)));
        placed.min_by(|(_, a), (_, b)| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)))
    }

    fn place(&mut self, id: &'a NodeId) {
        let (feeder, follower) = (self.feeder(id), self.follower(id));
        let caller = self.caller(id).filter(|_| self.role(id) == Role::ReplyQueue);
        let caller = caller.and_then(|it| self.centres.get(&it).copied());
        let start = match (feeder, follower) {
            (Some((edge, from)), _) => {
                from + point(self.distance(edge), if edge.kind.is_detour() { ROW } else { 0.0 })
            }
            (_, Some((edge, to))) => to - point(self.distance(edge), 0.0),
            _ => match caller {
                Some(caller) => caller + point(0.0, ROW + 2.0 * STEP),
                None => self.origin(&self.look(id).vhost) + point(self.usual_x(id), 0.0),
            },
        };
        // What will come after the node needs room in its row too.
        let Distances { labelled, to_client, .. } = self.distances;
        let mut room = self.room(id).grown(MARGIN);
        room.max.x += match id {
            _ if follower.is_some() || caller.is_some() => 0.0,
            NodeId::Exchange(_) => labelled,
            NodeId::Queue(_) => to_client / 2.0,
            _ => 0.0,
        };
        // A line to another column would cross the first, so only nodes without one go there.
        let has_line = feeder.or(follower).is_some_and(|it| self.graph.edges[it.0].stub.is_none());
        let height = (4.0 * self.graph.nodes.len() as f64).sqrt() * ROW;
        let steps_in_column =
            if has_line { usize::MAX } else { (height.max(LEAST_COLUMN_HEIGHT) / STEP) as usize };
        let column_distance = match id {
            NodeId::Exchange(_) => self.system_width(),
            _ if is_client(id) && feeder.is_none() => -labelled,
            _ => labelled + to_client + STUB_ROOM / 2.0,
        };
        let mut steps = self.steps_from.get(&start.snapped(GRID)).copied().unwrap_or(0);
        let centre = loop {
            let (column, row) = (steps / steps_in_column, steps % steps_in_column);
            let at = start + point(column as f64 * column_distance, row as f64 * STEP);
            if self.is_free(Rect { min: at + room.min, max: at + room.max }) {
                break at;
            }
            steps += 1;
        };
        self.steps_from.insert(start.snapped(GRID), steps);
        self.put(id, centre);
    }

    /// A virtual host begins where its nodes are or, if it has none yet, after all the others.
    fn origin(&mut self, vhost: &Name) -> Point {
        if let Some(&origin) = self.origins.get(vhost) {
            return origin;
        }
        let corners =
            || self.centres.iter().map(|(&id, &at)| (id, at - point(self.usual_x(id), 0.0)));
        let own = corners().filter(|(id, _)| self.look(id).vhost == *vhost).map(|(_, at)| at);
        let origin = own.reduce(|a, b| point(a.x.min(b.x), a.y.min(b.y))).unwrap_or_else(|| {
            let all = corners().map(|(_, at)| at).chain(self.origins.values().copied());
            let last = all.reduce(|a, b| point(a.x.max(b.x), a.y.min(b.y)));
            last.map_or_else(Point::default, |last| last + point(self.system_width(), 0.0))
        });
        self.origins.insert(vhost.clone(), origin);
        origin
    }
}
