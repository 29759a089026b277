//! Nodes and edges with counts and rates in place of messages.

use std::rc::Rc;

use super::edge::LabelState;
use super::{EdgeFigure, Element, NodeFigure, Picture};
use crate::scene::geometry::{Rect, point};
use crate::scene::node_status::{self, Tone};
use crate::scene::sprites::CHIP;
use crate::scene::{Diagram, Edge, Node};

/// The usual width of a rate's characters, at the size in `styles/counts.css`.
const CHARACTER_WIDTH: f64 = 8.4;

/// What a node shows in place of its status in a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeCounts {
    pub lines: Vec<(String, Tone)>,
    /// How many messages wait in a queue.
    pub waiting: u64,
    pub is_absent: bool,
}

impl<'a> Picture<'a> {
    /// The same picture of a [`CountedDiagram`](crate::scene::CountedDiagram), and without the run.
    pub fn of_counts(mut self, diagram: Rc<Diagram>) -> Picture<'a> {
        self.diagram = diagram;
        self.without_run()
    }

    /// A queue has a square without a number in each slot that is filled.
    pub fn counted_node(&self, node: &Rc<Node>, counts: NodeCounts) -> Element {
        let mut status = node_status::with_lines(node, counts.lines, self.words);
        status.is_absent = counts.is_absent;
        let title = node_status::title(node, self.player, self.words);
        let figure = NodeFigure { node: node.clone(), title, status, is_highlighted: false };
        let filled = (0..node.slots()).take_while(|&index| (index as u64) < counts.waiting);
        let squares = filled.map(|index| {
            let bounds = Rect::around(node.slot(index) - node.centre, point(CHIP, CHIP));
            Element::rect("waiting", bounds, 7.0)
        });
        figure.draw(self.words).with(squares)
    }

    /// `rate` is shown if the edge carries messages, and on a stub, whose label has a name too.
    pub fn counted_edge(&self, edge: &Rc<Edge>, rate: &str, carries_messages: bool) -> Element {
        let labels = vec![LabelState::Plain; edge.labels.len().saturating_sub(1)];
        let figure =
            EdgeFigure { edge: edge.clone(), is_absent: false, is_highlighted: false, labels };
        let mut drawn = figure.draw(self.words).class_if(carries_messages, "flowing");
        if carries_messages {
            // The dots pass over the line, and under the labels.
            drawn.children.insert(1, Element::path("flow", &edge.curve.to_svg()));
        }
        let label = edge.labels.last().filter(|_| carries_messages || edge.stub.is_some());
        drawn.with(label.map(|label| {
            let (text, mut bounds) = (label.with_rate(rate), label.bounds);
            if edge.stub.is_none() {
                let width = text.chars().count() as f64 * CHARACTER_WIDTH + 14.0;
                bounds = Rect::around(bounds.centre(), point(width, bounds.size().y));
            }
            let plate = Element::rect("", bounds, bounds.size().y / 2.0);
            Element::group("rate", [plate, Element::text("", bounds.centre(), &text)])
        }))
    }
}
