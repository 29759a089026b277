//! Adds to a scenario's diagram what external clients have done to the broker.

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_broker::routing::{self, BUILT_IN_EXCHANGES};
use hopscope_broker::time::Span;
use hopscope_broker::{Address, ResourceKind};
use hopscope_engine::display::{Column, DisplayState, ExternalTopology};
use hopscope_engine::scenario::{Bends, Binding, Layout, NodeId};
use hopscope_engine::sim::Sim;

use super::{Diagram, EdgeId, EdgeKind, Graph, Look, Node, wiring};
use crate::scene::geometry::{Point, point};

/// The x of each [`Column`] within a virtual host, and the distance between two virtual hosts.
const COLUMNS: [f64; 4] = [0.0, 240.0, 600.0, 900.0];
const VHOST_WIDTH: f64 = 1220.0;
const ROW_HEIGHT: f64 = 170.0;
/// The distance from the scenario's rightmost node to the first column.
const MARGIN: f64 = 320.0;

/// A run at one moment, as far as the diagram needs it.
pub(crate) struct ExternalView<'a> {
    pub(crate) topology: &'a ExternalTopology,
    pub(crate) display: &'a DisplayState,
    pub(crate) sim: &'a Sim,
    /// The layout that the run began with. External nodes stand to the right of it.
    pub(crate) layout: &'a Layout,
    /// Only this virtual host is shown.
    pub(crate) vhost: Option<&'a Name>,
}

impl Diagram {
    /// This diagram of a scenario, with the nodes and edges that the broker has besides. The
    /// scenario's own nodes keep their places, and stay when they are deleted.
    pub(crate) fn with_external(&self, view: &ExternalView) -> Diagram {
        let (graph, external_bindings) = view.edges();
        let mut nodes = self.nodes.clone();
        for node in nodes.values_mut() {
            let differs = |it: &Look| it.shape != node.look.shape || it.policy != node.look.policy;
            if let Some(look) = view.look(&node.id).filter(differs) {
                let look = Look { layout: node.look.layout, ..look };
                Rc::make_mut(node).look = look;
            }
        }
        // A built-in exchange is drawn once an edge touches it.
        let ends = graph.edges.keys().flat_map(|edge| [&edge.from, &edge.to]);
        let origin = view.origin();
        for id in view.topology.nodes().keys().chain(ends) {
            if !nodes.contains_key(id) {
                nodes.extend(view.node(id, origin).map(|node| (id.clone(), Rc::new(node))));
            }
        }

        let mut edges = self.edges.clone();
        edges.retain(|id, edge| match graph.edges.get(id) {
            Some(wanted) => wanted.bindings() == edge.bindings,
            None => !view.governs(id),
        });
        let mut added = graph;
        added.edges.retain(|id, _| !edges.contains_key(id));
        let wired =
            wiring::wire(&added, &nodes, &self.notes, &Bends::new(), &edges, wiring::SEARCH_BUDGET);
        edges.extend(wired);
        Diagram {
            external_bindings,
            notes: self.notes.clone(),
            ..Diagram::of(nodes, edges, Vec::new())
        }
    }
}

impl ExternalView<'_> {
    /// The edges that the broker has, and the bindings among them that the scenario lacks.
    fn edges(&self) -> (Graph, Vec<Binding>) {
        let (broker, scripted) = (self.sim.broker(), &self.sim.scenario().bindings);
        let (mut graph, mut external) = (Graph::default(), Vec::new());
        let mut missing: OrderedMap<_, _> =
            scripted.iter().enumerate().map(|(index, it)| (it.identity(), index)).collect();
        for (source, exchange) in broker.exchanges() {
            for binding in exchange.bindings.iter().map(|it| as_scenario_binding(source, it)) {
                let index = missing.remove(&binding.identity());
                if let NodeId::Queue(queue) = binding.to()
                    && let shovel @ NodeId::Shovel(_) = self.display.queue_node(&queue)
                {
                    graph.add_edge(binding.from(), shovel, EdgeKind::Consume);
                    continue;
                }
                graph.add_binding(
                    broker,
                    index.unwrap_or(scripted.len() + external.len()),
                    &binding,
                );
                external.extend(index.is_none().then_some(binding));
            }
        }
        // A scenario's binding that is not due yet, or whose exchange or queue is gone, is still
        // drawn, as absent.
        for ((from, to, ..), index) in missing {
            let is_late = scripted[index].at > self.sim.now().elapsed();
            if is_late || !from.exists_in(broker) || !to.exists_in(broker) {
                graph.add_binding(broker, index, &scripted[index]);
            }
        }
        for (from, to) in self.topology.paths() {
            let kind = match (from, to) {
                (NodeId::External(_) | NodeId::Shovel(_), _) => EdgeKind::Publish,
                (NodeId::Exchange(_), NodeId::Queue(_)) => EdgeKind::ByName,
                (NodeId::Exchange(_), _) => EdgeKind::Reply,
                _ => EdgeKind::Consume,
            };
            graph.add_edge(from.clone(), to.clone(), kind);
        }
        for queue in broker.queues() {
            let clients = queue.consumers.iter().filter_map(|it| self.sim.client_on(it.channel));
            for client in clients.filter(|client| matches!(client, NodeId::External(_))) {
                let queue = self.display.queue_node(&queue.address);
                graph.add_edge(queue, client.clone(), EdgeKind::Consume);
            }
        }
        let used: OrderedSet<_> = graph.edges.keys().flat_map(|it| [&it.from, &it.to]).collect();
        let is_drawn = |at: &Address| {
            !routing::is_built_in(&at.name) || used.contains(&NodeId::Exchange(at.clone()))
        };
        let exchanges = broker.exchanges().map(|(at, _)| Address::clone(at));
        let exchanges: Vec<_> = exchanges.filter(is_drawn).collect();
        graph.add_detours(broker, &exchanges);
        (graph, external)
    }

    /// True if the broker's state decides whether this edge of the scenario is drawn: if
    /// [`ExternalView::edges`] lacks it, it was removed.
    fn governs(&self, edge: &EdgeId) -> bool {
        let is_built_in = routing::is_built_in(edge.from.name());
        let has_ends = [&edge.from, &edge.to].iter().all(|end| end.exists_in(self.sim.broker()));
        match edge.kind {
            EdgeKind::Binding => true,
            EdgeKind::Alternate => has_ends && !is_built_in,
            EdgeKind::DeadLetter => has_ends,
            _ => false,
        }
    }

    fn look(&self, id: &NodeId) -> Option<Look> {
        let broker = self.sim.broker();
        match id {
            NodeId::Exchange(address) => Look::of_exchange(broker, address),
            NodeId::Queue(address) => Some(Look::of_queue(broker, broker.queue(address)?)),
            NodeId::Shovel(address) => broker.shovel(address).map(Look::of_shovel),
            _ => self
                .topology
                .nodes()
                .get(id)
                .map(|it| Look::of_external(&it.vhost, it.user.as_ref())),
        }
    }

    /// The centre of the first row in the first column.
    fn origin(&self) -> Point {
        let corners =
            self.layout.positions.values().map(|&at| Point::from(at) + point(MARGIN, 0.0));
        corners.reduce(|a, b| point(a.x.max(b.x), a.y.min(b.y))).unwrap_or_default()
    }

    /// Built-in exchanges have fixed rows, above the others.
    fn node(&self, id: &NodeId, origin: Point) -> Option<Node> {
        let (column, row) = match (self.topology.nodes().get(id), id) {
            (Some(node), _) => (node.column, f64::from(node.row)),
            (None, NodeId::Exchange(at)) => {
                let index = BUILT_IN_EXCHANGES.iter().position(|(name, _)| *name == &*at.name)?;
                (Column::Exchanges, -1.0 - index as f64)
            }
            _ => return None,
        };
        let look = self.look(id).filter(|look| self.vhost.is_none_or(|it| *it == look.vhost))?;
        let x =
            self.topology.vhost_index(&look.vhost) as f64 * VHOST_WIDTH + COLUMNS[column as usize];
        Some(Node { id: id.clone(), look, centre: origin + point(x, row * ROW_HEIGHT) })
    }
}

fn as_scenario_binding(source: &Address, binding: &routing::Binding) -> Binding {
    let destination = |kind| (binding.kind == kind).then(|| binding.destination.clone());
    Binding {
        source: source.name.clone(),
        vhost: source.vhost.clone(),
        queue: destination(ResourceKind::Queue),
        exchange: destination(ResourceKind::Exchange),
        key: binding.key.clone(),
        arguments: binding.arguments.clone(),
        at: Span::ZERO,
    }
}
