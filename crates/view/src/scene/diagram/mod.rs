//! The topology with every node, edge and label in its place.

mod arrange;
mod connections;
mod dragging;
mod edge;
mod edge_text;
mod external;
mod graph;
mod limitation_badges;
mod look;
mod node;
mod notes;
mod occupied;
mod part;
mod stubs;
mod wiring;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use arrange::{Arrangement, arrange};
pub use connections::SharedConnection;
pub use edge::{EdgeId, EdgeKind, GraphEdge};
pub(crate) use external::{ExternalView, exists};
pub use graph::Graph;
pub(crate) use look::Shape;
pub use look::{Badge, Look};
pub use node::Node;
pub(super) use node::shortened;
pub use notes::PlacedNote;
pub use stubs::End;
pub use wiring::{Edge, Label};

use super::geometry::{Curve, Point, Rect};
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{Binding, Layout, NodeId, Scenario};

/// A [`Graph`] with a position for each node, and a curve and labels for each edge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub nodes: BTreeMap<NodeId, Rc<Node>>,
    pub edges: BTreeMap<EdgeId, Rc<Edge>>,
    /// A frame for each virtual host, if there are several.
    pub areas: Vec<Area>,
    pub connections: Vec<SharedConnection>,
    /// In the scenario's order.
    pub notes: Vec<PlacedNote>,
    /// The bindings that external clients have made. Their indexes follow the scenario's.
    external_bindings: Vec<Binding>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub(crate) vhost: Name,
    pub(crate) bounds: Rect,
}

impl Diagram {
    pub fn new(graph: &Graph, layout: &Layout) -> Diagram {
        let placed = graph.nodes.iter().map(|(id, look)| {
            let centre = layout.0.get(id).copied().unwrap_or_default().into();
            (id.clone(), Rc::new(Node { id: id.clone(), look: look.clone(), centre }))
        });
        let nodes: BTreeMap<_, _> = placed.collect();
        let edges = wiring::wire(graph, &nodes);
        Diagram::of(nodes, edges)
    }

    fn of(nodes: BTreeMap<NodeId, Rc<Node>>, edges: BTreeMap<EdgeId, Rc<Edge>>) -> Diagram {
        let footprints = nodes.iter().map(|(id, node)| (id, node.footprint()));
        let mut areas = BTreeMap::<Name, Rect>::new();
        for (id, bounds) in footprints.chain(edges.values().flat_map(|edge| edge.stub_labels())) {
            let area = areas.entry(nodes[id].look.vhost.clone()).or_insert(bounds);
            *area = area.union(bounds);
        }
        if areas.len() < 2 {
            areas.clear();
        }
        let areas = areas
            .into_iter()
            .map(|(vhost, bounds)| Area { vhost, bounds: bounds.grown(24.0) })
            .collect();
        let diagram = Diagram { edges, nodes, areas, ..Diagram::default() };
        Diagram { connections: connections::lay_out(&diagram), ..diagram }
    }

    /// The binding with an index from [`Edge::bindings`]. The scenario must be the one drawn.
    pub(crate) fn binding<'a>(&'a self, scenario: &'a Scenario, index: usize) -> &'a Binding {
        let own = &scenario.bindings;
        own.get(index).unwrap_or_else(|| &self.external_bindings[index - own.len()])
    }

    /// The rectangle that holds all of it, or `None` for an empty diagram.
    pub fn bounds(&self) -> Option<Rect> {
        let bends = self
            .edges
            .values()
            .map(|edge| Rect::around(edge.curve.at(0.5), Point::default()).grown(16.0));
        let areas = self.areas.iter().map(|area| area.bounds);
        let stubs = self.edges.values().flat_map(|edge| edge.stub_labels());
        self.nodes
            .values()
            .map(|node| node.reserved_area())
            .chain(bends)
            .chain(stubs.map(|(_, bounds)| bounds))
            .chain(areas)
            .chain(self.connections.iter().map(|connection| connection.bar))
            .chain(self.notes.iter().map(|note| note.bounds))
            .reduce(Rect::union)
    }

    pub fn edges_from(&self, from: &NodeId) -> impl Iterator<Item = &Edge> {
        let onward = self.edges.range(EdgeId::first_from(from)..).map(|(_, edge)| &**edge);
        onward.take_while(move |edge| edge.id.from == *from)
    }

    pub fn node_at(&self, at: Point, slack: f64) -> Option<&Node> {
        let by_body = self.nodes.values().rev().find(|node| node.body().grown(slack).contains(at));
        by_body
            .or_else(|| self.nodes.values().rev().find(|node| node.title_bounds().contains(at)))
            .map(|node| &**node)
    }

    pub fn edge_at(&self, at: Point, slack: f64) -> Option<&Edge> {
        let by_label = self
            .edges
            .values()
            .find(|edge| edge.labels.iter().any(|label| label.bounds.contains(at)));
        let distance = |edge: &Edge| {
            let count = (edge.curve.rough_length() / 6.0).clamp(8.0, 400.0) as u32;
            edge.curve.samples(count).map(|on| on.distance(at)).fold(f64::INFINITY, f64::min)
        };
        let near = self
            .edges
            .values()
            .map(|edge| (distance(edge), edge))
            .filter(|(distance, _)| *distance <= slack);
        by_label
            .or_else(|| near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, edge)| edge))
            .map(|edge| &**edge)
    }

    /// The curve that a hop follows: along an edge or against it, or straight if there is no edge.
    pub(crate) fn hop_curve(
        &self,
        from: &Node,
        to: &Node,
        along: Option<EdgeKind>,
        is_backwards: bool,
    ) -> Curve {
        let (start, end) = if is_backwards { (to, from) } else { (from, to) };
        let id = |kind| EdgeId { from: start.id.clone(), to: end.id.clone(), kind };
        let preferred = along.and_then(|kind| self.edges.get(&id(kind)));
        let edge = preferred.or_else(|| {
            self.edges
                .range(id(EdgeKind::Publish)..=id(EdgeKind::Reply))
                .next()
                .map(|(_, edge)| edge)
        });
        let curve = edge.map_or_else(|| wiring::direct(start, end), |edge| edge.curve);
        if is_backwards { curve.reversed() } else { curve }
    }
}
