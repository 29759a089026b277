//! A node with its shape, title and status.

use std::rc::Rc;

use super::Element;
use super::element::number_list;
use crate::explain::Words;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::node_status::{NodeStatus, Tone};
use crate::scene::{Node, ProgramRole, Shape, TextSide};
use hopscope_broker::routing::{ExchangeKind, Ring};

const HEXAGON: &str = "M0-36 32-18v36L0 36-32 18v-36z";
const PAPER_PLANE: &str = "M-11 0 10-10 4 11 0 3z";
const CALL: &str = "M-11-5h20m-5-5 5 5-5 5M11 6H-9m5-5-5 5 5 5";
const ARROW: &str = "M-13 0h25M5-7l7 7-7 7";
const SPREAD: &str = "M13-11-13 0l26 11M-13 0h26";
const ONWARD: &str = "M-10-8l8 8-8 8M2-8l8 8-8 8";
const POLL: &str = "M7 1a7 7 0 1 1-3-6.7M1-10l4 4.3-5 2.7";
const INBOX: &str = "M-9 1v7H9V1M0-9v11m-4-4 4 4 4-4";

/// Everything that a node's appearance depends on. A page compares two to skip drawing again.
#[derive(Clone, PartialEq)]
pub struct NodeFigure {
    pub node: Rc<Node>,
    pub title: String,
    pub(super) status: NodeStatus,
    /// True if the caption in view highlights this node.
    pub(super) is_highlighted: bool,
}

impl NodeFigure {
    /// Resets what the run has changed. The style sheet hides the status lines.
    pub fn conceal(&mut self) {
        (self.status.is_absent, self.status.is_next_in_turn) = (false, false);
        (self.is_highlighted, self.status.last_bucket) = (false, None);
    }

    pub fn draw(&self, words: &Words) -> Element {
        let NodeFigure { node, title, status, is_highlighted } = self;
        let (first_line, length) = (node.caption_offset(), node.status_room().0);
        let mut lines = Vec::new();
        for (line, tone) in &status.lines {
            let class = match tone {
                Tone::Plain => "caption",
                Tone::Good => "caption good",
                Tone::Bad => "caption bad",
                Tone::Badges => "caption badges",
            };
            for text in split(line, if *tone == Tone::Badges { usize::MAX } else { length }) {
                let at = first_line + point(0.0, lines.len() as f64 * Node::LINE_HEIGHT);
                lines.push(Element::text(class, at, text));
            }
        }
        let turn = status.is_next_in_turn.then(|| turn_mark(node.turn_mark_offset(), words));
        let halo = Rect::around(Point::default(), node.size()).grown(6.0);
        placed(node)
            .class_if(status.is_absent, "absent")
            .class_if(*is_highlighted, "highlighted")
            .class_if(node.look.layout.text == TextSide::Beside, "text-beside")
            .with([Element::rect("halo", halo, 16.0)])
            .with(shape(node))
            .with(status.ring.iter().map(|it| ring(it, status.last_bucket)))
            .with([Element::text("title", node.title_offset(), title)])
            .with(lines)
            .with(turn)
    }
}

/// A hash exchange's ring, clockwise from the top: an arc for each share, and a dot on a bucket.
fn ring(ring: &Ring, bucket: Option<u64>) -> Element {
    const RADIUS: f64 = 22.0;
    const MOST_ARCS: usize = 32;
    let (around, count) = (std::f64::consts::TAU * RADIUS, ring.bucket_count() as f64);
    let turned = |element: Element, buckets: f64| {
        let degrees = number_list(&[buckets / count * 360.0 - 90.0]);
        element.set("transform", &format!("rotate({degrees})"))
    };
    let circle = |class, radius| Element::new("circle", class).numbers([("r", radius)]);
    let mut parts = Vec::new();
    if ring.shares().len() > MOST_ARCS {
        parts.push(circle("share", RADIUS));
    }
    for share in ring.shares().iter().filter(|_| ring.shares().len() <= MOST_ARCS) {
        let (first, end) = (share.buckets.start as f64, share.buckets.end as f64);
        let length = ((end - first) / count * around - 3.0).max(1.0);
        let arc = circle("share", RADIUS).set("stroke-dasharray", &number_list(&[length, around]));
        parts.push(
            turned(arc, first)
                .class_if(bucket.is_some_and(|it| share.buckets.contains(&it)), "hit"),
        );
    }
    let dot = circle("bucket", 4.0).numbers([("cx", RADIUS)]);
    Element::group("", parts).with(bucket.map(|bucket| turned(dot, bucket as f64 + 0.5)))
}

/// The mark of the consumer that is next in turn.
pub(super) fn turn_mark(at: Point, words: &Words) -> Element {
    let plate = Element::rect("", turn_bounds(at, words), 9.0);
    Element::group("turn", [plate, Element::text("", at, &words.say("next-in-turn"))])
}

pub(super) fn turn_bounds(at: Point, words: &Words) -> Rect {
    Rect::around(at, point(12.0 + 8.5 * words.say("next-in-turn").chars().count() as f64, 18.0))
}

/// Breaks a status line between its parts, so that the lines have at most `length` characters.
fn split(mut text: &str, length: usize) -> Vec<&str> {
    const SEPARATOR: &str = " · ";
    let mut lines = Vec::new();
    while text.chars().count() > length {
        let ends = text.match_indices(SEPARATOR).map(|(end, _)| end);
        let fits = |end: usize| text[..end].chars().count() <= length;
        let Some(end) = ends.reduce(|end, later| if fits(later) { later } else { end }) else {
            break;
        };
        lines.push(&text[..end]);
        text = &text[end + SEPARATOR.len()..];
    }
    // A reply code, as in "closed: NOT_FOUND", may need a line of its own.
    match text.find(": ").filter(|_| text.chars().count() > length) {
        Some(colon) => lines.extend([&text[..=colon], &text[colon + 2..]]),
        None => lines.push(text),
    }
    lines
}

/// An empty group with its origin at the node's centre.
pub(super) fn placed(node: &Node) -> Element {
    Element::new("g", &format!("node {}", node.id.kind()))
        .set("transform", &format!("translate({})", number_list(&[node.centre.x, node.centre.y])))
        .class_if(
            matches!(node.look.shape, Shape::Program { role: ProgramRole::Consumer, .. }),
            "consumer",
        )
}

pub(super) fn shape(node: &Node) -> Vec<Element> {
    let body = |radius| Element::rect("body", Rect::around(Point::default(), node.size()), radius);
    let slot = |at| Element::rect("slot", Rect::around(at - node.centre, point(27.0, 27.0)), 7.0);
    let ring = || Element::new("circle", "body").set("r", "28");
    let stroke = |path| Element::path("glyph", path);
    let letters = |text| Element::text("glyph", Point::default(), text);
    match &node.look.shape {
        Shape::Producer { calls: false } | Shape::Program { role: ProgramRole::Producer, .. } => {
            vec![body(14.0), Element::path("glyph filled", PAPER_PLANE)]
        }
        Shape::Producer { calls: true } | Shape::Program { role: ProgramRole::Caller, .. } => {
            vec![body(14.0), stroke(CALL)]
        }
        Shape::Exchange { kind, .. } => {
            let glyph = match kind {
                ExchangeKind::Direct => stroke(ARROW),
                ExchangeKind::Fanout => stroke(SPREAD),
                ExchangeKind::Topic => letters("*.#"),
                ExchangeKind::Headers => letters("k=v"),
                ExchangeKind::ConsistentHash => letters("#"),
                ExchangeKind::ModulusHash => letters("%"),
                _ => letters("?"),
            };
            vec![Element::path("body", HEXAGON), glyph]
        }
        Shape::Queue(settings) => {
            let capacity = settings.max_length.filter(|&limit| limit <= node.slots()).unwrap_or(0);
            let slots = (0..capacity).map(|index| slot(node.slot(index)));
            [body(9.0)].into_iter().chain(slots).collect()
        }
        Shape::ReplyQueue => vec![body(9.0)],
        Shape::Program { role: ProgramRole::Consumer, .. } => vec![ring(), stroke(INBOX)],
        Shape::External | Shape::Program { .. } => vec![body(22.0), letters("</>")],
        Shape::Shovel => vec![body(22.0), stroke(ONWARD)],
        Shape::Consumer { concurrency: 2.., .. } => {
            let slots = (0..node.work_slots()).map(|index| slot(node.work_slot(index)));
            [body(20.0)].into_iter().chain(slots).collect()
        }
        Shape::Consumer { polls, serves, .. } => {
            let glyph =
                if *serves { letters("f") } else { stroke(if *polls { POLL } else { INBOX }) };
            vec![ring(), glyph]
        }
    }
}
