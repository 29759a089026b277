//! Lays out a diagram that shows counts and rates in place of messages.

use std::rc::Rc;

use hopscope_engine::scenario::{Layout, NodeId};

use super::{Diagram, EdgeId, ExternalGraph, Graph, Label, Look, Places, PortableLook};
use crate::scene::geometry::Direction;

/// Texts that are as wide as a rate, and as the name of a detour. Edges are routed with them.
const RATE_ROOM: &str = "00,000/s";
const DETOUR_ROOM: &str = "detour of";
/// The few nodes that are sent of a larger diagram would lie far apart, so they get new places.
const MOST_NODES_TO_KEEP_PLACES: usize = 120;

/// A diagram's nodes, and its edges with the labels of their bindings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PortableGraph {
    pub nodes: Vec<(NodeId, PortableLook)>,
    pub edges: Vec<(EdgeId, Vec<String>)>,
}

/// The diagram of a [`PortableGraph`] that changes. Its nodes keep their places, and the last label
/// of each edge is the room for its rate.
#[derive(Default)]
pub struct CountedDiagram {
    graph: PortableGraph,
    /// The scenario's own diagram, whose nodes stand where it has them.
    own: Rc<Diagram>,
    direction: Direction,
    places: Places,
    /// False if the earlier diagram was too large for its places to be kept.
    keeps_places: bool,
    diagram: Rc<Diagram>,
}

impl CountedDiagram {
    /// Takes over the places in the diagram that was shown so far.
    pub fn after(shown: &Rc<Diagram>) -> CountedDiagram {
        if shown.nodes.len() > MOST_NODES_TO_KEEP_PLACES {
            return CountedDiagram::default();
        }
        let mut places = Places::default();
        for node in shown.nodes.values().filter(|node| node.look.is_external) {
            places.set(node.id.clone(), node.direction(), node.centre.snapped(1.0));
        }
        CountedDiagram { places, keeps_places: true, diagram: shown.clone(), ..Default::default() }
    }

    pub fn keeps_places(&self) -> bool {
        self.keeps_places
    }

    pub fn diagram(&self) -> &Rc<Diagram> {
        &self.diagram
    }

    /// `own` is the scenario's diagram, and `direction` the one that suits the view.
    pub fn update(&mut self, graph: &PortableGraph, own: &Rc<Diagram>, direction: Direction) {
        if *graph != self.graph || !Rc::ptr_eq(own, &self.own) || direction != self.direction {
            (self.graph, self.own, self.direction) = (graph.clone(), own.clone(), direction);
            self.diagram = self.lay_out().into();
        }
    }

    fn lay_out(&mut self) -> Diagram {
        let own_node = |id: &NodeId| self.own.nodes.get(id).filter(|_| self.keeps_places);
        let own =
            self.graph.nodes.iter().filter_map(|(id, _)| Some((id.clone(), own_node(id)?.clone())));
        let own = Diagram { nodes: own.collect(), ..Diagram::default() };
        let nodes = self.graph.nodes.iter().map(|(id, look)| {
            (id.clone(), Look { is_external: !own.nodes.contains_key(id), ..look.to_look() })
        });
        let edges = self.graph.edges.iter().map(|(id, _)| (id.clone(), Default::default()));
        let graph = Graph { nodes: nodes.collect(), edges: edges.collect(), ..Graph::default() };
        let external = ExternalGraph::new(graph, &own, self.direction);
        self.places.update([&external, &external], &own, Some(&self.diagram));

        let (mut graph, mut layout) = (external.graph, Layout::default());
        for (id, look) in &mut graph.nodes {
            let position = match own.nodes.get(&*id) {
                Some(node) => {
                    look.layout = node.look.layout;
                    Some(node.centre.snapped(1.0))
                }
                None => self.places.get(id, external.direction),
            };
            layout.positions.extend(position.map(|position| (id.clone(), position)));
        }
        for (id, labels) in &self.graph.edges {
            let Some(edge) = graph.edges.get_mut(id) else { continue };
            let kind = (id.kind.is_detour() && edge.stub.is_none()).then_some(DETOUR_ROOM);
            let texts = kind.into_iter().chain(labels.iter().map(String::as_str));
            edge.keys = texts.chain([RATE_ROOM]).map(|text| (0, text.to_owned())).collect();
        }
        let mut diagram = Diagram::new(&graph, &layout);
        for edge in diagram.edges.values_mut().map(Rc::make_mut) {
            // The page has no bindings that the labels could refer to.
            edge.bindings.clear();
            edge.labels.iter_mut().for_each(|label| label.bindings.clear());
            if edge.id.kind.is_detour() && edge.stub.is_none() {
                // An empty label shows the kind of its edge.
                edge.labels[0].text.clear();
            }
        }
        diagram
    }
}

impl Label {
    /// The text of an edge's last label, with the rate in it.
    pub(crate) fn with_rate(&self, rate: &str) -> String {
        // A stub's label also names the node at its other end.
        self.text.replacen(RATE_ROOM, rate, 1)
    }
}
