//! The measurements of a node.

use super::{Badge, Look, Shape, limitation_badges};
use crate::explain::outer_spaces_shown;
use crate::scene::geometry::{Point, Rect, point};
use hopscope_engine::scenario::NodeId;

const LONGEST_TITLE: usize = 38;
const TITLE_CHARACTER_WIDTH: f64 = 7.4;
/// A caption's width is not known beforehand, so this much is kept free for it.
const CAPTION_WIDTH: f64 = 124.0;
const BADGE_CHARACTER_WIDTH: f64 = 6.2;
/// A badge with a longer value than this has a line of its own, which may be wider than a caption.
const LONGEST_SHORT_BADGE: usize = 18;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub id: NodeId,
    pub look: Look,
    pub centre: Point,
}

impl Node {
    pub(crate) const LINE_HEIGHT: f64 = 17.0;
    /// The distance between two messages in a queue.
    pub(crate) const SLOT: f64 = 32.0;
    pub(crate) const LONGEST_BADGE: usize = 30;

    pub fn size(&self) -> Point {
        match self.look.shape {
            Shape::Producer { .. } | Shape::Consumer { .. } | Shape::External => point(56.0, 56.0),
            Shape::Exchange { .. } => point(64.0, 72.0),
            Shape::Queue(_) | Shape::ReplyQueue => {
                point(self.slots() as f64 * Node::SLOT + 12.0, 44.0)
            }
        }
    }

    /// How many messages a queue has room to show.
    pub(crate) fn slots(&self) -> usize {
        if self.look.shape == Shape::ReplyQueue { 2 } else { 5 }
    }

    pub fn is_queue(&self) -> bool {
        matches!(self.look.shape, Shape::Queue(_) | Shape::ReplyQueue)
    }

    pub fn body(&self) -> Rect {
        Rect::around(self.centre, self.size())
    }

    /// Slot 0 is the head, on the side of the consumers.
    pub(crate) fn slot(&self, index: usize) -> Point {
        point(self.body().max.x - 6.0 - Node::SLOT * (index as f64 + 0.5), self.centre.y)
    }

    /// The name, shortened in the middle if it is long.
    pub(crate) fn title(&self) -> String {
        shortened(self.id.name(), LONGEST_TITLE)
    }

    /// From the centre to the middle of the title: above a queue, and below anything else.
    pub(crate) fn title_offset(&self) -> f64 {
        (self.size().y / 2.0 + 14.0) * if self.is_queue() { -1.0 } else { 1.0 }
    }

    /// From the centre to the middle of the first line of the caption.
    pub(crate) fn caption_offset(&self) -> f64 {
        self.title_offset().abs() + if self.is_queue() { 0.0 } else { Node::LINE_HEIGHT }
    }

    pub fn title_bounds(&self) -> Rect {
        let width =
            self.id.name().chars().take(LONGEST_TITLE).count() as f64 * TITLE_CHARACTER_WIDTH;
        Rect::around(self.centre + point(0.0, self.title_offset()), point(width, Node::LINE_HEIGHT))
    }

    /// The badges, line by line.
    pub(crate) fn badge_rows(&self) -> impl Iterator<Item = &[Badge]> {
        let is_long = |badge: &Badge| long_length(badge).is_some();
        let runs =
            self.look.badges.chunk_by(move |first, second| !is_long(first) && !is_long(second));
        runs.flat_map(|run| run.chunks(3))
    }

    /// The bounds of the text under the node: its status and its badges.
    pub fn caption_bounds(&self) -> Rect {
        let says_more = matches!(
            self.look.shape,
            Shape::Consumer { .. } | Shape::Producer { calls: true } | Shape::External
        );
        let lines = 1 + usize::from(says_more) + self.badge_rows().count();
        let longest = self.look.badges.iter().filter_map(long_length).max().unwrap_or(0);
        let width = (longest as f64 * BADGE_CHARACTER_WIDTH).max(CAPTION_WIDTH);
        let corner = point(-width / 2.0, self.caption_offset() - Node::LINE_HEIGHT / 2.0);
        let size = point(width, lines as f64 * Node::LINE_HEIGHT);
        Rect::spanning(self.centre + corner, self.centre + corner + size)
    }

    /// The body with all its text.
    pub fn footprint(&self) -> Rect {
        self.body().union(self.title_bounds()).union(self.caption_bounds())
    }

    /// The footprint, plus the room for a consumer's "next" mark and its waiting messages.
    pub(crate) fn reserved_area(&self) -> Rect {
        match self.look.shape {
            Shape::Consumer { .. } | Shape::External => self
                .footprint()
                .union(Rect::spanning(self.centre, self.centre + point(104.0, -44.0))),
            _ => self.footprint(),
        }
    }

    /// The point from which a new edge is dragged. Reply queues and external clients have none.
    pub fn port(&self) -> Option<Point> {
        // A consumer's port lies outside its progress ring.
        let clearance = if matches!(self.look.shape, Shape::Consumer { .. }) { 9.0 } else { 0.0 };
        (!matches!(self.look.shape, Shape::ReplyQueue | Shape::External))
            .then(|| point(self.body().max.x + clearance, self.centre.y))
    }

    /// Where an exchange's alternate is dragged from.
    pub fn alternate_port(&self) -> Option<Point> {
        matches!(&self.id, NodeId::Exchange(at) if !at.name.is_empty())
            .then(|| self.centre + point(0.0, -36.0))
    }
}

/// A badge's approximate length in characters, if it needs a line of its own.
fn long_length(Badge(id, value): &Badge) -> Option<usize> {
    let length = value.chars().take(Node::LONGEST_BADGE).count();
    // The translated text is not known here. The badge's id is about as long.
    let with_name = (length > LONGEST_SHORT_BADGE).then_some(id.len() + length);
    with_name.or(limitation_badges::BADGES.contains(id).then_some(Node::LONGEST_BADGE))
}

/// The text, with its middle replaced by an ellipsis if it has more than `longest` characters.
pub(crate) fn shortened(text: &str, longest: usize) -> String {
    let text: String = outer_spaces_shown(text).collect();
    let length = text.chars().count();
    if length <= longest {
        return text;
    }
    let (head, tail) = (longest / 2, longest - longest / 2 - 1);
    text.chars().take(head).chain(['…']).chain(text.chars().skip(length - tail)).collect()
}
