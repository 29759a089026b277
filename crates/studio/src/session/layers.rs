//! The nodes and edges that are in view, each in the state that it is drawn in.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Session;
use crate::counts::CountedPart;
use crate::editor::{Camera, Gesture, NextNodeOffer, Port, Selected};
use crate::memo::Memo;
use crate::project::Project;
use hopscope_view::picture::{EdgeFigure, Element, NodeFigure};
use hopscope_view::scene::geometry::Rect;
use hopscope_view::scene::{Area, Curve, Edge, Node, PlacedNote};

/// How far outside the view a node is still drawn, in the diagram's units.
const VIEW_MARGIN: f64 = 200.0;

/// One SVG of a pane. During a drag, the dragged nodes and their edges have a layer of their own,
/// so that the rest is neither rendered nor painted again.
#[derive(Default)]
pub struct Layer {
    pub is_dragged: bool,
    pub camera: Camera,
    pub areas: Vec<Area>,
    pub connections: Vec<Element>,
    pub edges: Vec<DrawnEdge>,
    pub nodes: Vec<DrawnNode>,
    pub notes: Vec<DrawnNote>,
    /// In place of the edges and the nodes, while counts are shown.
    pub counted: Vec<CountedPart>,
    /// The rectangle that is being dragged to select nodes.
    pub marquee: Option<Rect>,
    /// The edge that is being dragged from a port.
    pub new_edge: Option<Curve>,
}

#[derive(Clone, PartialEq)]
pub struct DrawnEdge {
    pub figure: EdgeFigure,
    pub is_selected: bool,
}

#[derive(Clone, PartialEq)]
pub struct DrawnNode {
    pub figure: NodeFigure,
    pub is_selected: bool,
    pub has_advice: bool,
    /// While an edge is dragged from another node: whether it may end here.
    pub is_target: Option<bool>,
}

#[derive(Clone, PartialEq)]
pub struct DrawnNote {
    pub index: usize,
    pub note: PlacedNote,
    pub is_selected: bool,
}

/// The layer below the dragged nodes, by the number of renders that the run has asked for.
#[derive(Default)]
pub(super) struct StillLayer(Memo<u32, Rc<Layer>>);

impl StillLayer {
    pub(crate) fn drop_unless_dragging(&mut self, project: &Project) {
        if !matches!(project.editor().gesture(), Gesture::Moving { .. }) {
            *self = StillLayer::default();
        }
    }
}

impl Session {
    /// The layers of a side's diagram, from the bottom up.
    pub fn layers(&self, side: usize) -> Vec<Rc<Layer>> {
        if self.open_overview().is_some() {
            return Vec::new();
        }
        if let Some(counts) = self.project.counts() {
            let picture = self.project.picture(side, &self.words);
            return vec![Rc::new(Layer {
                camera: self.project.editor().camera,
                areas: picture.diagram.areas.clone(),
                connections: picture.connections().collect(),
                counted: counts.parts(&picture, &self.words),
                ..Layer::default()
            })];
        }
        let layer = |is_dragged| Rc::new(self.layer(side, is_dragged));
        match self.project.panes()[side].editor.gesture() {
            Gesture::Moving { .. } => {
                vec![self.still_layer.0.get(self.animation.renders, || layer(false)), layer(true)]
            }
            _ => vec![layer(false)],
        }
    }

    fn layer(&self, side: usize, is_dragged: bool) -> Layer {
        let (pane, picture) =
            (&self.project.panes()[side], self.project.picture(side, &self.words));
        let (editor, diagram) = (&pane.editor, &picture.diagram);
        let (view, is_far) = (editor.camera.view().grown(VIEW_MARGIN), editor.is_far());
        let with_advice: BTreeSet<_> =
            pane.findings().iter().filter_map(|it| it.node.as_ref()).collect();
        let is_dragging = matches!(editor.gesture(), Gesture::Moving { .. });
        let dragged: BTreeSet<_> = editor.selected_nodes().filter(|_| is_dragging).collect();

        let has_edge = |edge: &&Rc<Edge>| {
            (dragged.contains(&edge.id.from) || dragged.contains(&edge.id.to)) == is_dragged
                && (edge.stub.is_none() || !is_far)
                && edge.bounds().overlaps(view)
        };
        let edges = diagram.edges.values().filter(has_edge).map(|edge| {
            let mut figure = picture.edge(edge);
            if self.hides_outcome() {
                figure.conceal();
            }
            let is_selected = editor.selection().contains(&Selected::Edge(edge.id.clone()));
            DrawnEdge { figure, is_selected }
        });
        let has_node = |node: &&Rc<Node>| {
            dragged.contains(&node.id) == is_dragged && node.footprint().overlaps(view)
        };
        let nodes = diagram.nodes.values().filter(has_node).map(|node| {
            let mut figure = picture.node(node);
            if self.hides_outcome() {
                figure.conceal();
            }
            DrawnNode {
                figure,
                is_selected: editor.selection().contains(&Selected::Node(node.id.clone())),
                has_advice: with_advice.contains(&node.id),
                is_target: match editor.gesture() {
                    Gesture::Connecting { from, targets, .. } if *from != node.id => {
                        Some(targets.contains(&node.id))
                    }
                    _ => None,
                },
            }
        });
        let notes = diagram.notes.iter().cloned().enumerate().map(|(index, note)| DrawnNote {
            index,
            note,
            is_selected: editor.selection().contains(&Selected::Note(index)),
        });
        Layer {
            is_dragged,
            camera: editor.camera,
            areas: if is_dragged { Vec::new() } else { diagram.areas.clone() },
            // Channels are not laid out again during a drag.
            connections: if is_dragged || !dragged.is_empty() || diagram.connections.is_empty() {
                Vec::new()
            } else {
                self.revealed_picture(side).connections().collect()
            },
            notes: notes.filter(|it| (is_dragging && it.is_selected) == is_dragged).collect(),
            edges: edges.collect(),
            nodes: nodes.collect(),
            counted: Vec::new(),
            marquee: match *editor.gesture() {
                Gesture::Selecting { from, to } => Some(Rect::spanning(from, to)),
                _ => None,
            },
            new_edge: match (editor.gesture(), editor.next_node_offer()) {
                (Gesture::Connecting { from, port, to, .. }, _)
                | (_, Some(NextNodeOffer { from, port, at: to, .. })) => {
                    editor.diagram().nodes.get(from).and_then(|node| {
                        let start = match port {
                            Port::Main => node.port(),
                            Port::Alternate => node.alternate_port(),
                        };
                        Some(Curve::between(start?, *to, node.direction()))
                    })
                }
                _ => None,
            },
        }
    }
}
