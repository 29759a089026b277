//! Adds to a scenario's diagram what external clients have done to the broker.

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_broker::routing;
use hopscope_broker::time::Span;
use hopscope_broker::{Address, ResourceKind};
use hopscope_engine::display::{DisplayState, ExternalTopology};
use hopscope_engine::scenario::{Bends, Binding, NodeId, Program};
use hopscope_engine::sim::{ClientRole, Sim};

use super::node_layout::QueueSize;
use super::{
    Diagram, EdgeId, EdgeKind, Graph, Look, Node, NodeLayout, Places, TextSide, stubs, wiring,
};
use crate::scene::geometry::Direction;

/// With more nodes than this, the flow runs to the right on a phone too.
const MOST_TURNED: usize = 24;

/// A run at one moment, as far as the diagram needs it.
pub(crate) struct ExternalView<'a> {
    pub(crate) topology: &'a ExternalTopology,
    pub(crate) display: &'a DisplayState,
    pub(crate) sim: &'a Sim,
    /// The diagram of the scenario alone.
    pub(crate) own: &'a Diagram,
    /// The drawing's programs. The run's own scenario may have older ones.
    pub(crate) programs: &'a [Program],
    /// Only this virtual host is shown.
    pub(crate) vhost: Option<&'a Name>,
    /// The direction that suits the view. The scenario's own nodes overrule it.
    pub(crate) direction: Direction,
}

/// What the broker has at one moment, before it has positions.
#[derive(Clone, PartialEq)]
pub(crate) struct ExternalGraph {
    /// The scenario's nodes, then the external ones in the order of their making. It lacks the edges
    /// of scripted clients.
    pub(super) graph: Graph,
    /// The bindings that the scenario lacks.
    bindings: Vec<Binding>,
    /// The external clients that said beforehand that they only consume.
    pub(super) consumers: OrderedSet<NodeId>,
    pub(super) direction: Direction,
    /// True beside a workspace, where width is scarce.
    pub(super) is_compact: bool,
}

impl ExternalGraph {
    /// Chooses the graph's stubs and its direction. `own` is the diagram of the scenario alone.
    pub(super) fn new(mut graph: Graph, own: &Diagram, suited: Direction) -> ExternalGraph {
        stubs::choose(&mut graph);
        let direction = match own.nodes.values().next() {
            Some(node) => node.direction(),
            None if graph.nodes.len() > MOST_TURNED => Direction::Right,
            None => suited,
        };
        let (bindings, consumers, is_compact) = Default::default();
        let mut external = ExternalGraph { graph, bindings, consumers, direction, is_compact };
        external.turn();
        external
    }

    fn turn(&mut self) {
        let external = self.graph.nodes.iter_mut().filter(|(_, look)| look.is_external);
        for (id, look) in external {
            if self.direction == Direction::Down {
                let (text, queue) = (TextSide::Beside, QueueSize::Short);
                look.layout = NodeLayout { direction: Direction::Down, text, queue };
            } else if matches!(id, NodeId::Exchange(_)) {
                // A text that changed sides with a new edge could cover a neighbour.
                look.layout.text = TextSide::Above;
            }
        }
    }
}

impl ExternalView<'_> {
    pub(crate) fn graph(&self) -> ExternalGraph {
        let (mut graph, bindings) = self.edges();
        let mut made: Vec<_> = self.topology.nodes().iter().collect();
        made.sort_by_key(|(_, node)| node.number);
        // A built-in exchange is drawn once an edge touches it.
        let ends = graph.edges.keys().flat_map(|edge| [&edge.from, &edge.to]);
        let built_in: OrderedSet<_> = ends
            .filter(|end| matches!(end, NodeId::Exchange(at) if routing::is_built_in(&at.name)))
            .collect();
        let ids = built_in.iter().copied().chain(made.iter().map(|(id, _)| *id));
        let external = ids.filter(|id| !self.own.nodes.contains_key(*id)).filter_map(|id| {
            let look =
                self.look(id).filter(|look| self.vhost.is_none_or(|it| *it == look.vhost))?;
            Some((id.clone(), Look { is_external: true, ..look }))
        });
        let own = self.own.nodes.values().map(|node| (node.id.clone(), self.own_look(node)));
        graph.nodes = own.chain(external).collect();
        self.draw_programs(&mut graph);
        let consumers = made.iter().filter(|(_, node)| node.role == ClientRole::Consumer);
        let consumers = consumers.map(|(id, _)| NodeId::clone(id)).collect();
        let graph = ExternalGraph::new(graph, self.own, self.direction);
        let is_compact = !self.programs.is_empty() && graph.direction == Direction::Right;
        ExternalGraph { bindings, consumers, is_compact, ..graph }
    }

    /// This moment's graph, with the nodes and edges of a `later` moment too.
    pub(crate) fn looking_ahead(&self, now: &ExternalGraph, later: &ExternalView) -> ExternalGraph {
        let (mut both, ahead) = (now.clone(), later.graph());
        let is_other_connection = |id: &NodeId| {
            let numbers = self.topology.nodes().get(id).zip(later.topology.nodes().get(id));
            matches!(id, NodeId::External(_)) && numbers.is_some_and(|(a, b)| a.number != b.number)
        };
        let known: OrderedSet<_> = now.graph.nodes.iter().map(|(id, _)| id).collect();
        let (edges, is_same_direction) = (ahead.graph.edges, ahead.direction == now.direction);
        let nodes = ahead.graph.nodes.into_iter().filter(|(id, _)| !known.contains(&id));
        both.graph.nodes.extend(nodes.filter(|_| is_same_direction));
        for (id, edge) in edges {
            if !is_other_connection(&id.from) && !is_other_connection(&id.to) {
                both.graph.edges.insert(id, edge);
            }
        }
        both
    }

    /// The scenario's diagram, with the nodes and edges that the broker has besides. The scenario's
    /// own nodes keep their places, and stay when they are deleted.
    pub(crate) fn diagram(&self, external: &ExternalGraph, places: &Places) -> Diagram {
        let nodes = external.graph.nodes.iter().filter_map(|(id, look)| {
            let (look, centre) = match self.own.nodes.get(id) {
                Some(own) => (self.own_look(own), own.centre),
                None => (look.clone(), places.get(id, external.direction)?.into()),
            };
            Some((id.clone(), Rc::new(Node { id: id.clone(), look, centre })))
        });
        let nodes: OrderedMap<_, _> = nodes.collect();
        let mut edges = self.own.edges.clone();
        edges.retain(|id, edge| match external.graph.edges.get(id) {
            Some(wanted) => wanted.bindings() == edge.bindings,
            None => !self.governs(id),
        });
        let mut added = Graph { edges: external.graph.edges.clone(), ..Graph::default() };
        added.edges.retain(|id, _| !edges.contains_key(id));
        let notes = &self.own.notes;
        let wired =
            wiring::wire(&added, &nodes, notes, &Bends::new(), &edges, wiring::SEARCH_BUDGET);
        edges.extend(wired);
        Diagram {
            external_bindings: external.bindings.clone(),
            notes: notes.clone(),
            ..Diagram::of(nodes, edges, Vec::new())
        }
    }

    /// A client or a policy may have changed a node of the scenario.
    fn own_look(&self, node: &Node) -> Look {
        let differs = |it: &Look| it.shape != node.look.shape || it.policy != node.look.policy;
        let changed = self.look(&node.id).filter(differs);
        changed.map_or_else(|| node.look.clone(), |look| Look { layout: node.look.layout, ..look })
    }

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
        for (id, edge) in graph.edges.iter_mut().filter(|(id, _)| id.kind == EdgeKind::DeadLetter) {
            let NodeId::Queue(address) = &id.from else { continue };
            let key = broker.queue(address).and_then(|it| it.settings.dead_letter_key.clone());
            edge.new_keys.extend(key);
        }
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
}

pub(super) fn as_scenario_binding(source: &Address, binding: &routing::Binding) -> Binding {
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
