//! Which way the flow runs through a node, and on which side its text leaves room for the edges.

use hopscope_engine::scenario::Layout;

use super::arrange::PHONE_WIDTH;
use super::{Diagram, EdgeKind, Graph, Shape, arrange};
use crate::scene::geometry::Direction;
use hopscope_broker::collections::OrderedSet;

/// A diagram with more nodes than this is panned on any screen, so it always runs to the right.
const MOST_TURNED: usize = 60;
/// Side by side, a phone shows only two or three of a node's destinations. One under the other, it
/// shows most of them. So a diagram with a wider fan than this runs to the right too.
const WIDEST_TURNED_FAN: usize = 8;
/// With more nodes than this, it is not worth trying whether wider queues fit.
const MOST_FITTED: usize = 16;
/// Ever narrower looks for a phone, which gets the first that fits. Each has the size of queues, and
/// whether a node that no edge leaves has its text under it.
const NARROWER: [(QueueSize, bool); 4] = [
    (QueueSize::Long, false),
    (QueueSize::Short, false),
    (QueueSize::Short, true),
    (QueueSize::Upright, true),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct NodeLayout {
    pub(crate) direction: Direction,
    pub(crate) text: TextSide,
    pub(super) queue: QueueSize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum QueueSize {
    #[default]
    Long,
    Short,
    Upright,
}

/// Where a node's name and caption stand. In a flow to the right, a queue is between the two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum TextSide {
    #[default]
    Below,
    Above,
    Beside,
}

impl Graph {
    pub fn direction(&self) -> Direction {
        self.nodes.first().map_or(Direction::Right, |(_, look)| look.layout.direction)
    }

    /// This graph with its flow from top to bottom. `None` if it is too large for that.
    pub(crate) fn turned_down(&self) -> Option<Graph> {
        let is_wide = |(id, _): &(_, _)| self.edges_from(id).nth(WIDEST_TURNED_FAN).is_some();
        if self.nodes.len() > MOST_TURNED
            || self.nodes.iter().any(is_wide)
            || self.edges.values().any(|edge| edge.stub.is_some())
        {
            return None;
        }
        let count = |kind| self.nodes.iter().filter(|(id, _)| id.kind() == kind).count();
        let (producers, consumers) = (count("producer"), count("consumer"));
        let mut graph = self.clone();
        for (queue, is_text_under_ends) in NARROWER {
            for (id, look) in &mut graph.nodes {
                let is_end = self.edges_from(id).next().is_none();
                let text = match look.shape {
                    Shape::Producer { calls: false } if producers > 2 => TextSide::Above,
                    Shape::Consumer { .. } if is_end && consumers > 1 => TextSide::Below,
                    _ if is_end && is_text_under_ends => TextSide::Below,
                    _ => TextSide::Beside,
                };
                look.layout = NodeLayout { direction: Direction::Down, text, queue };
            }
            if graph.nodes.len() <= MOST_FITTED && graph.automatic_width() <= PHONE_WIDTH {
                break;
            }
        }
        Some(graph)
    }

    fn automatic_width(&self) -> f64 {
        let mut layout = Layout::default();
        arrange(self, &mut layout);
        Diagram::new(self, &layout).bounds().unwrap_or_default().size().x
    }
}

/// Detours leave an exchange downwards, and ways back come from below, so its text stands above.
/// An exchange that only detours lead to is entered from above, and keeps its text below.
pub(super) fn choose(graph: &mut Graph) {
    let (mut detoured, mut published) = (OrderedSet::new(), OrderedSet::new());
    for edge in graph.edges.keys() {
        match edge.kind {
            EdgeKind::Publish => published.insert(&edge.to),
            kind => kind.is_detour() && detoured.insert(&edge.to),
        };
    }
    for (id, look) in &mut graph.nodes {
        if matches!(look.shape, Shape::Exchange { .. })
            && (published.contains(&*id) || !detoured.contains(&*id))
        {
            look.layout.text = TextSide::Above;
        }
    }
}
