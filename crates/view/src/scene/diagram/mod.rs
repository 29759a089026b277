//! The topology with every node, edge and label in its place.

mod arrange;
mod connections;
mod counted;
mod dragging;
mod edge;
mod edge_text;
mod external;
mod graph;
mod groups;
mod limitation_badges;
mod look;
mod node;
mod node_layout;
mod notes;
mod occupied;
mod part;
mod places;
mod placing;
mod portable;
mod programs;
mod refused;
mod router;
mod search;
mod stubs;
mod wiring;

use std::borrow::Cow;
use std::rc::Rc;

pub use arrange::{Arrangement, arrange};
pub use connections::SharedConnection;
pub use counted::{CountedDiagram, PortableGraph};
pub use edge::{EdgeId, EdgeKind, GraphEdge};
pub(crate) use external::{ExternalGraph, ExternalView};
pub use graph::Graph;
pub(crate) use groups::{Group, NamedBy};
pub(crate) use look::Shape;
pub use look::{Badge, Look};
pub use node::Node;
pub(crate) use node::shortened;
use node_layout::NodeLayout;
pub(crate) use node_layout::TextSide;
pub use notes::PlacedNote;
pub(crate) use places::{Places, Progress};
pub use portable::{PortableLook, edges_among};
pub(crate) use programs::ProgramRole;
pub use stubs::End;
pub use wiring::{Edge, Label};

use super::Curve;
use super::geometry::{Point, Rect, point};
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::OrderedMap;
use hopscope_engine::scenario::{Binding, Layout, NodeId, Scenario, TextNote};

/// A [`Graph`] with a position for each node, and a curve and labels for each edge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub nodes: OrderedMap<NodeId, Rc<Node>>,
    pub edges: OrderedMap<EdgeId, Rc<Edge>>,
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
        Diagram::with_notes(graph, layout, &[])
    }

    /// Edges go round the notes that have a position. The other notes go under the diagram.
    pub fn with_notes(graph: &Graph, layout: &Layout, notes: &[TextNote]) -> Diagram {
        let placed = graph.nodes.iter().map(|(id, look)| {
            let centre = layout.positions.get(id).copied().unwrap_or_default().into();
            (id.clone(), Rc::new(Node { id: id.clone(), look: look.clone(), centre }))
        });
        let nodes: OrderedMap<_, _> = placed.collect();
        let (fixed, kept) = (notes::fixed(notes, graph.direction()), OrderedMap::new());
        let edges =
            wiring::wire(graph, &nodes, &fixed, &layout.bends, &kept, wiring::SEARCH_BUDGET);
        let mut diagram = Diagram::of(nodes, edges, fixed);
        diagram.place_notes(notes, graph.direction());
        diagram
    }

    fn of(
        nodes: OrderedMap<NodeId, Rc<Node>>,
        edges: OrderedMap<EdgeId, Rc<Edge>>,
        notes: Vec<PlacedNote>,
    ) -> Diagram {
        let mut areas = OrderedMap::<Name, Rect>::new();
        let mut include = |node: &Node, bounds| {
            let area = areas.entry(node.look.vhost.clone()).or_insert(bounds);
            *area = area.union(bounds);
        };
        let first = nodes.values().next().map(|node| &node.look.vhost);
        if nodes.values().any(|node| Some(&node.look.vhost) != first) {
            nodes.values().for_each(|node| include(node, node.footprint()));
            // Only a shovel's edge can lead from one virtual host to another.
            let stays =
                |edge: &&Rc<Edge>| nodes[&edge.id.from].look.vhost == nodes[&edge.id.to].look.vhost;
            edges
                .values()
                .filter(stays)
                .for_each(|edge| include(&nodes[&edge.id.from], edge.bounds()));
        }
        let areas = areas
            .into_iter()
            .map(|(vhost, bounds)| {
                // The title stands at the top.
                let bounds = Rect { min: bounds.min - point(0.0, 18.0), ..bounds }.grown(10.0);
                Area { vhost, bounds }
            })
            .collect();
        let diagram = Diagram { edges, nodes, areas, notes, ..Diagram::default() };
        Diagram { connections: connections::lay_out(&diagram), ..diagram }
    }

    /// The binding with an index from [`Edge::bindings`]. The scenario must be the one drawn.
    pub(crate) fn binding<'a>(&'a self, scenario: &'a Scenario, index: usize) -> &'a Binding {
        let own = &scenario.bindings;
        own.get(index).unwrap_or_else(|| &self.external_bindings[index - own.len()])
    }

    /// The rectangle that holds all of it, or `None` for an empty diagram.
    pub fn bounds(&self) -> Option<Rect> {
        let edges = self.edges.values().map(|edge| edge.bounds());
        let areas = self.areas.iter().map(|area| area.bounds);
        self.nodes
            .values()
            .map(|node| node.reserved_area())
            .chain(edges)
            .chain(areas)
            .chain(self.connections.iter().map(|connection| connection.bar))
            .chain(self.connections.iter().flat_map(|it| it.lines()).map(Curve::bounds))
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
        let near = self
            .edges
            .values()
            .filter(|edge| edge.curve.bounds().grown(slack).contains(at))
            .map(|edge| (edge.curve.distance(at), edge))
            .filter(|(distance, _)| *distance <= slack);
        by_label
            .or_else(|| near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, edge)| edge))
            .map(|edge| &**edge)
    }

    /// The curve that a hop follows: along an edge or against it, or straight if there is none.
    /// The edge comes with it.
    pub(crate) fn hop_curve(
        &self,
        from: &Node,
        to: &Node,
        along: Option<EdgeKind>,
        is_backwards: bool,
    ) -> (Cow<'_, Curve>, Option<&Edge>) {
        let (start, end) = if is_backwards { (to, from) } else { (from, to) };
        let id = |kind| EdgeId { from: start.id.clone(), to: end.id.clone(), kind };
        let preferred = along.and_then(|kind| self.edges.get(&id(kind)));
        let edge = preferred.or_else(|| {
            self.edges
                .range(id(EdgeKind::Publish)..=id(EdgeKind::Reply))
                .next()
                .map(|(_, edge)| edge)
        });
        let curve = edge.map_or_else(
            || Cow::Owned(router::shortest(start, end)),
            |it| Cow::Borrowed(&it.curve),
        );
        let curve = if is_backwards { Cow::Owned(curve.into_owned().reversed()) } else { curve };
        (curve, edge.map(|edge| &**edge))
    }
}
