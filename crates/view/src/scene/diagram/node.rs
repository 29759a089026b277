//! The measurements of a node.

use super::node_layout::QueueSize;
use super::placing::is_shared_queue;
use super::{Badge, Look, ProgramRole, Shape, TextSide, limitation_badges};
use crate::explain::outer_spaces_shown;
use crate::scene::geometry::{Direction, Point, Rect, point};
use hopscope_broker::routing::DELAYED_MESSAGE;
use hopscope_engine::scenario::NodeId;

const LONGEST_TITLE: usize = 38;
/// The usual widths of a character in a wide font, at the sizes in `styles/diagram.css`.
const TITLE_CHARACTER_WIDTH: f64 = 9.4;
const CAPTION_CHARACTER_WIDTH: f64 = 7.2;
/// The distance from a body to its text.
const TEXT_GAP: f64 = 6.0;
/// A moving message reaches this far to the side of its edge, and must not hide a name.
const TITLE_MARGIN: f64 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub id: NodeId,
    pub look: Look,
    pub centre: Point,
}

impl Node {
    /// The font size of captions, labels and messages. No text in a diagram is smaller.
    pub const SMALLEST_FONT: f64 = 14.0;
    pub(crate) const LINE_HEIGHT: f64 = 18.0;
    /// The distance between two messages that wait at a consumer.
    const WAITING_PLACE: f64 = 22.0;
    /// The distance between two messages in a queue.
    pub(crate) const SLOT: f64 = 32.0;
    /// The room for a message that a consumer works on, with its progress bar.
    const WORK_SLOT: Point = point(35.0, 39.0);
    const MOST_WORK_SLOTS: usize = 8;
    /// The room that a stream has beside its messages, for their offsets and the bookmarks.
    const OFFSET_LANE: f64 = 24.0;
    pub(crate) const LONGEST_BADGE: usize = 30;

    pub fn size(&self) -> Point {
        match self.look.shape {
            Shape::Consumer { concurrency: 2.., .. } => {
                let columns = self.work_slots().div_ceil(2) as f64;
                point(
                    (columns * Node::WORK_SLOT.x + 16.0).max(56.0),
                    2.0 * Node::WORK_SLOT.y + 14.0,
                )
            }
            Shape::Producer { .. }
            | Shape::Consumer { .. }
            | Shape::External
            | Shape::Program { .. }
            | Shape::Shovel => point(56.0, 56.0),
            Shape::Exchange { .. } => point(64.0, 72.0),
            Shape::Queue(_) | Shape::ReplyQueue => self
                .slot_direction()
                .turn(point(self.slots() as f64 * Node::SLOT + 12.0, 44.0 + self.lane())),
        }
    }

    /// How many messages a queue has room to show.
    pub(crate) fn slots(&self) -> usize {
        match self.look.shape {
            Shape::ReplyQueue => 2,
            _ if self.look.layout.queue != QueueSize::Long => 3 + usize::from(self.is_stream()),
            _ if self.is_stream() => 7,
            _ => 5,
        }
    }

    /// How many slots a consumer shows, in two rows. None is drawn if it has only one.
    pub(crate) fn work_slots(&self) -> usize {
        match self.look.shape {
            Shape::Consumer { concurrency: count @ 2.., .. } => count.min(Node::MOST_WORK_SLOTS),
            _ => 0,
        }
    }

    /// The place of the message in a consumer's slot. Its progress bar is under it.
    pub(crate) fn work_slot(&self, index: usize) -> Point {
        let columns = self.work_slots().div_ceil(2);
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        let across = (column - (columns - 1) as f64 / 2.0) * Node::WORK_SLOT.x;
        self.centre + point(across, (row - 0.5) * Node::WORK_SLOT.y - 2.0)
    }

    /// The way that messages flow through the diagram.
    pub fn direction(&self) -> Direction {
        self.look.layout.direction
    }

    /// The way from a queue's tail to its head. Where width is scarce, a queue stands upright.
    fn slot_direction(&self) -> Direction {
        if self.look.layout.queue == QueueSize::Upright {
            Direction::Down
        } else {
            Direction::Right
        }
    }

    pub fn is_queue(&self) -> bool {
        matches!(self.look.shape, Shape::Queue(_) | Shape::ReplyQueue)
    }

    pub(crate) fn is_stream(&self) -> bool {
        matches!(&self.look.shape, Shape::Queue(settings) if settings.retention.is_some())
    }

    fn lane(&self) -> f64 {
        if self.is_stream() { Node::OFFSET_LANE } else { 0.0 }
    }

    /// The place of a stream's offset or bookmark, beside the slot with this index.
    pub(crate) fn offset_place(&self, index: usize) -> Point {
        self.slot(index) + self.slot_direction().turn(point(0.0, Node::OFFSET_LANE + 6.0))
    }

    pub fn body(&self) -> Rect {
        Rect::around(self.centre, self.size())
    }

    /// Slot 0 is the head, on the side of the consumers.
    pub(crate) fn slot(&self, index: usize) -> Point {
        let along = Node::SLOT * (self.slots() as f64 / 2.0 - index as f64 - 0.5);
        self.centre + self.slot_direction().turn(point(along, -self.lane() / 2.0))
    }

    /// How many waiting messages a consumer shows. The place after them counts the rest.
    pub(crate) fn waiting_shown(&self) -> usize {
        if self.direction() == Direction::Right { 3 } else { 2 }
    }

    /// The place of a message that waits at a consumer.
    pub(crate) fn waiting_place(&self, index: usize) -> Point {
        let (along, half) = (index as f64 * Node::WAITING_PLACE, self.size() * 0.5);
        self.centre
            + match self.direction() {
                Direction::Right => point(half.x + 15.0 + along, 6.0 - half.y),
                Direction::Down => point(-half.x - 16.0, along + 6.0 - half.y),
            }
    }

    /// From a consumer's centre to the middle of its "next" mark.
    pub(crate) fn turn_mark_offset(&self) -> Point {
        let half = self.size() * 0.5;
        match self.direction() {
            Direction::Right => point(0.0, -half.y - 13.0),
            Direction::Down => point(half.x + 8.0, -half.y - 11.0),
        }
    }

    /// The name, shortened in the middle if it is long.
    pub(crate) fn title(&self) -> String {
        shortened(self.id.name(), LONGEST_TITLE)
    }

    /// True if the title is above the body, and the caption below it.
    fn is_between_texts(&self) -> bool {
        self.is_queue() && self.direction() == Direction::Right
    }

    /// From the centre to the title: to its start if it stands beside the body, or else its middle.
    pub(crate) fn title_offset(&self) -> Point {
        let (half, line) = (self.size() * 0.5, Node::LINE_HEIGHT);
        let caption = || self.caption_size().y;
        match self.look.layout.text {
            TextSide::Beside => {
                point(half.x + TEXT_GAP + 2.0, (-caption() / 2.0).max(line / 2.0 - half.y))
            }
            TextSide::Above => point(0.0, -half.y - 2.0 - line / 2.0 - caption()),
            TextSide::Below if self.is_between_texts() => {
                point(0.0, -half.y - TEXT_GAP - line / 2.0)
            }
            TextSide::Below => point(0.0, half.y + TEXT_GAP + line / 2.0),
        }
    }

    /// Like [`Node::title_offset`], for the first line of the caption.
    pub(crate) fn caption_offset(&self) -> Point {
        if self.is_between_texts() {
            self.title_offset() * -1.0
        } else {
            self.title_offset() + point(0.0, Node::LINE_HEIGHT)
        }
    }

    /// The bounds of a text of this size, whose first line is at this offset.
    fn text_bounds(&self, offset: Point, size: Point) -> Rect {
        let left = if self.look.layout.text == TextSide::Beside { 0.0 } else { size.x / 2.0 };
        let min = self.centre + offset - point(left, Node::LINE_HEIGHT / 2.0);
        Rect { min, max: min + size }
    }

    pub fn title_bounds(&self) -> Rect {
        let length = match &self.id {
            NodeId::ReplyQueue(_) => "amq.gen-12".len(),
            id if id.name().is_empty() => "(default)".len(),
            id => id.name().chars().take(LONGEST_TITLE).count(),
        };
        let size = point(length as f64 * TITLE_CHARACTER_WIDTH, Node::LINE_HEIGHT);
        self.text_bounds(self.title_offset(), size)
    }

    /// The room for the node's status, whose text is not known beforehand: how many characters a
    /// line has, and how many lines there are.
    pub(crate) fn status_room(&self) -> (usize, usize) {
        let is_narrow = self.direction() == Direction::Down;
        let has_badges = !self.look.badges.is_empty();
        match &self.look.shape {
            _ if self.look.refusal.is_some() => (17, 1),
            Shape::Exchange { .. } if self.id.name().is_empty() => (21, 1),
            Shape::Exchange { kind, type_name }
                if kind.is_hash() || &**type_name == DELAYED_MESSAGE =>
            {
                (20, 2)
            }
            Shape::Exchange { type_name, .. } => (type_name.len().min(Node::LONGEST_BADGE), 1),
            Shape::ReplyQueue => (9, 1),
            Shape::Shovel => (13, 2),
            Shape::Queue(settings) => {
                let says_more = settings.ttl.is_some() || settings.max_length.is_some();
                let length = [[19, 19], [10, 15]][usize::from(is_narrow)][usize::from(says_more)];
                (length, 1 + usize::from(is_narrow) + usize::from(says_more))
            }
            Shape::Producer { calls: false } => {
                let resends = self.look.badge("resends").is_some();
                (13, 1 + usize::from(has_badges) + usize::from(resends))
            }
            Shape::Producer { calls: true } => (16, 3),
            Shape::Program { role: ProgramRole::Producer | ProgramRole::Caller, .. } => (13, 3),
            Shape::Consumer { .. } | Shape::External | Shape::Program { .. } => {
                let offset = usize::from(matches!(
                    self.look.shape,
                    Shape::Consumer { reads_stream: true, .. }
                ));
                let more = offset + usize::from(self.look.badge("skips-duplicates").is_some());
                if is_narrow { (13, 3 + more) } else { (20, 2 + more) }
            }
        }
    }

    /// The badges, line by line. A line takes as many as fit under the status.
    pub(crate) fn badge_rows(&self) -> impl Iterator<Item = &[Badge]> {
        let (mut rest, room) = (&self.look.badges[..], self.status_room().0);
        std::iter::from_fn(move || {
            let fitting = (2..=rest.len()).take_while(|&count| row_length(&rest[..count]) <= room);
            rest.split_off(..fitting.last().unwrap_or(1))
        })
    }

    fn caption_size(&self) -> Point {
        let (mut length, mut lines) = self.status_room();
        for row in self.badge_rows() {
            (length, lines) = (length.max(row_length(row)), lines + 1);
        }
        point(length as f64 * CAPTION_CHARACTER_WIDTH, lines as f64 * Node::LINE_HEIGHT)
    }

    /// The bounds of the node's status and its badges.
    pub fn caption_bounds(&self) -> Rect {
        self.text_bounds(self.caption_offset(), self.caption_size())
    }

    /// The body with all its text.
    pub fn footprint(&self) -> Rect {
        self.body().union(self.title_bounds()).union(self.caption_bounds())
    }

    /// The room for a consumer's waiting messages, and for its "next" mark.
    fn consumer_marks(&self) -> Option<[Rect; 2]> {
        matches!(
            self.look.shape,
            Shape::Consumer { .. }
                | Shape::External
                | Shape::Program { role: ProgramRole::Consumer, .. }
        )
        .then(|| {
            let last = self.waiting_place(self.waiting_shown());
            let waiting =
                Rect::spanning(self.waiting_place(0), last).grown(Node::WAITING_PLACE / 2.0);
            let turn = Rect::around(self.centre + self.turn_mark_offset(), point(48.0, 20.0));
            // A consumer with its text beside it seldom takes turns, and height is scarce there.
            [waiting, if self.look.layout.text == TextSide::Beside { waiting } else { turn }]
        })
    }

    /// The footprint, plus the room for a consumer's "next" mark and its waiting messages.
    pub(crate) fn reserved_area(&self) -> Rect {
        self.consumer_marks().into_iter().flatten().fold(self.footprint(), Rect::union)
    }

    /// What edges and their labels keep out of.
    pub(super) fn obstacles(&self) -> Vec<Rect> {
        let mut title = self.title_bounds();
        title.max.x += TITLE_MARGIN;
        title.min.x -= if self.look.layout.text == TextSide::Beside { 0.0 } else { TITLE_MARGIN };
        let mut obstacles = vec![self.body(), title, self.caption_bounds()];
        obstacles.extend(self.consumer_marks().into_iter().flatten());
        obstacles
    }

    /// False for reply queues and shovels, and for what is external and no scenario could declare.
    pub fn can_be_connected(&self) -> bool {
        match &self.id {
            NodeId::ReplyQueue(_) | NodeId::Shovel(_) | NodeId::External(_) => false,
            NodeId::Queue(_) => !self.look.is_external || is_shared_queue(&self.id, &self.look),
            _ => true,
        }
    }

    /// The point from which a new edge is dragged.
    pub fn port(&self) -> Option<Point> {
        // A consumer's port lies outside its progress ring.
        let clearance = if matches!(self.look.shape, Shape::Consumer { .. }) { 9.0 } else { 0.0 };
        // It is on the side where the flow leaves, unless the name stands there.
        let side = if self.look.layout.text == TextSide::Below {
            Direction::Right
        } else {
            self.direction()
        };
        let along = side.turn(self.size()).x / 2.0 + clearance;
        self.can_be_connected().then(|| self.centre + side.turn(point(along, 0.0)))
    }

    /// The heading from the body that leads away from its text.
    pub(crate) fn free_side(&self) -> Point {
        match self.look.layout.text {
            TextSide::Below => point(0.0, -1.0),
            TextSide::Above => point(0.0, 1.0),
            TextSide::Beside => point(-1.0, 0.0),
        }
    }

    /// Where an exchange's alternate is dragged from.
    pub fn alternate_port(&self) -> Option<Point> {
        let (side, half) = (self.free_side(), self.size() * 0.5);
        matches!(&self.id, NodeId::Exchange(at) if !at.name.is_empty() && !self.look.is_external)
            .then(|| self.centre + point(side.x * half.x, side.y * half.y))
    }
}

/// About how many characters a line of badges has. Their translated text is not known here, but a
/// badge's id is about as long.
fn row_length(row: &[Badge]) -> usize {
    let length = |Badge(id, value): &Badge| {
        let is_long = limitation_badges::BADGES.contains(id);
        let rest = value.chars().take(Node::LONGEST_BADGE).count() + 2;
        if is_long { Node::LONGEST_BADGE } else { id.len() + rest }
    };
    row.iter().map(length).sum::<usize>() + 2 * (row.len() - 1)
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
