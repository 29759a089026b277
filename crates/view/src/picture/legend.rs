//! The legend: a sample of each mark, drawn as the diagram draws it, with what it means.

use super::edge::ARROWHEAD;
use super::element::view_box;
use super::{Element, Picture, connection, node, sprite};
use crate::explain::name;
use crate::scene::geometry::{Direction, Point, Rect, point};
use crate::scene::sprites::{CHIP, Chip, Colour, Gauge, SMALL_CHIP, Sprite};
use crate::scene::{Curve, EdgeKind, Node, ProgramRole, Shape, shortened};
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::routing::{DELAYED_MESSAGE, ExchangeKind};

/// At this size, a sample is as large as in the diagram.
const SAMPLE: Point = point(56.0, 40.0);
const LONGEST_TEXT: usize = 44;
const CENTRE: Point = point(0.0, 0.0);

pub struct LegendEntry {
    /// An `svg` element.
    pub sample: Element,
    pub text: String,
}

impl LegendEntry {
    /// The sample is drawn around the origin, and is scaled down if its `size` needs that.
    fn new(sample: Element, size: Point, text: String) -> LegendEntry {
        let sample = Element::new("svg", "sample")
            .set("aria-hidden", "true")
            .set("viewBox", &view_box(Rect::around(CENTRE, size)))
            .numbers([("width", SAMPLE.x), ("height", SAMPLE.y)])
            .with([sample]);
        LegendEntry { sample, text }
    }
}

/// The id of the message that explains a node's shape.
pub(super) fn node_message(node: &Node) -> &'static str {
    match &node.look.shape {
        Shape::Producer { calls: false } => "legend-producer",
        Shape::Producer { calls: true } => "legend-caller",
        Shape::Exchange { .. } if node.id.name().is_empty() => "legend-default-exchange",
        Shape::Exchange { type_name, .. } if &**type_name == DELAYED_MESSAGE => "legend-delayed",
        Shape::Exchange { kind: ExchangeKind::Direct, .. } => "legend-direct",
        Shape::Exchange { kind: ExchangeKind::Fanout, .. } => "legend-fanout",
        Shape::Exchange { kind: ExchangeKind::Topic, .. } => "legend-topic",
        Shape::Exchange { kind: ExchangeKind::Headers, .. } => "legend-headers",
        Shape::Exchange { kind: ExchangeKind::ConsistentHash, .. } => "legend-consistent-hash",
        Shape::Exchange { kind: ExchangeKind::ModulusHash, .. } => "legend-modulus-hash",
        Shape::Exchange { .. } => "legend-plugin",
        Shape::Queue(_) if node.is_stream() => "legend-stream",
        Shape::Queue(_) => "legend-queue",
        Shape::ReplyQueue => "legend-reply-queue",
        Shape::Consumer { concurrency: 2.., .. } => "legend-slots",
        Shape::Consumer { serves: true, .. } => "legend-server",
        Shape::Consumer { polls: true, .. } => "legend-poller",
        Shape::Consumer { .. } => "legend-consumer",
        Shape::Program { role: ProgramRole::Producer, .. } => "legend-producer",
        Shape::Program { role: ProgramRole::Caller, .. } => "legend-caller",
        Shape::Program { role: ProgramRole::Consumer, .. } => "legend-consumer",
        Shape::Program { .. } => "legend-program",
        Shape::External => "legend-external",
        Shape::Shovel => "legend-shovel",
    }
}

pub(super) fn edge_message(kind: EdgeKind) -> String {
    format!("legend-link-{}", kind.name())
}

impl Picture<'_> {
    /// The kinds of node and edge that this diagram has, then every mark that a run can show.
    pub fn legend(&self) -> Vec<LegendEntry> {
        let mut entries = Vec::new();
        self.explain_topology(&mut entries);
        self.explain_chips(&mut entries);
        self.explain_gauges(&mut entries);
        entries
    }

    /// What each tag stands for, such as `plac: order.placed`, for a file, which has no legend.
    pub(super) fn spelled_out_tags(&self) -> Vec<String> {
        let (Some(display), tags) = (self.display(), self.player.tags()) else { return Vec::new() };
        let cut = tags.listed(display).into_iter().filter(|(tag, text, _)| !tag.starts_with(text));
        cut.map(|(tag, text, _)| format!("{tag}: {}", shortened(text, LONGEST_TEXT))).collect()
    }

    fn explain_topology(&self, entries: &mut Vec<LegendEntry>) {
        let (diagram, words, mut seen) = (&self.diagram, self.words, OrderedSet::new());
        let mut add = |id: &str, size, sample| {
            entries.push(LegendEntry::new(
                Element::group("topology", [sample]),
                size,
                words.say(id),
            ))
        };
        for it in diagram.nodes.values().filter(|it| seen.insert(node_message(it))) {
            let sample = Element::group(&format!("node {}", it.id.kind()), node::shape(it));
            add(node_message(it), it.size() + point(8.0, 8.0), sample);
        }
        for kind in EdgeKind::ALL {
            if diagram.edges.keys().any(|id| id.kind == kind) {
                add(&edge_message(kind), SAMPLE, edge_sample(kind));
            }
        }
        if !diagram.connections.is_empty() {
            let line = Curve::between(point(0.0, -20.0), point(0.0, 8.0), Direction::Down);
            let bar = connection::bar(Rect::around(point(0.0, 13.0), point(52.0, 10.0)));
            let parts = [bar, connection::channel(&line, Some("1".into()))];
            add("legend-connection", SAMPLE, Element::group("shared-connection", parts));
        }
        let text = |class, text| Element::group("node", [Element::text(class, CENTRE, text)]);
        add("legend-badge", SAMPLE, text("caption badges", "TTL"));
        add("legend-next", SAMPLE, node::turn_mark(CENTRE, words));
        add("legend-space", SAMPLE, text("title", "␣"));
    }

    fn explain_chips(&self, entries: &mut Vec<LegendEntry>) {
        let chip = |size, colour| Chip::plain(CENTRE, size, "7".into(), colour);
        let mut add = |text, chip| {
            entries.push(LegendEntry::new(
                sprite::draw(vec![Sprite::Chip(chip)], None),
                point(62.0, 46.0),
                text,
            ))
        };
        let (plain, say) = (|| chip(CHIP, Colour::Key(0)), |id| self.words.say(id));
        add(say("legend-message"), plain());
        let tags = self.player.tags();
        for (tag, text, colour) in tags.listed(self.player.display()) {
            let text = self.words.with(tags.message_id(), [("value", name(text))]);
            add(text, chip(CHIP, colour.map_or(Colour::Soft, Colour::Key)).tagged(Some(tag), 1));
        }
        add(say("legend-attempt"), plain().tagged(None, 2));
        add(say("legend-redelivered"), Chip { is_redelivered: true, ..plain() });
        add(say("legend-priority"), Chip { priority: Some(2), ..plain() });
        add(say("legend-on-disk"), Chip { is_on_disk: true, ..plain() });
        add(say("legend-notification"), Chip { is_outline: true, ..chip(CHIP, Colour::Good) });
        add(say("legend-waiting"), chip(SMALL_CHIP, Colour::Key(0)));
        if self.diagram.nodes.values().any(|node| node.is_stream()) {
            add(say("legend-bookmark"), Chip::plain(CENTRE, SMALL_CHIP, "a".into(), Colour::Text));
        }
    }

    fn explain_gauges(&self, entries: &mut Vec<LegendEntry>) {
        let share = 0.7;
        let mut add = |gauge: Gauge, size, it| {
            let text = self.words.say(gauge.message_id());
            entries.push(LegendEntry::new(sprite::draw(vec![it], None), size, text))
        };
        for (gauge, width) in [(Gauge::Ttl, CHIP), (Gauge::Length, 52.0)] {
            let track = Rect::around(CENTRE, point(width, 3.0));
            add(gauge, SAMPLE, Sprite::Bar { track, share, gauge });
        }
        for gauge in [Gauge::Work, Gauge::AckTimeout, Gauge::NextPoll] {
            add(gauge, point(72.0, 72.0), Sprite::Ring { at: CENTRE, share, gauge });
        }
    }
}

fn edge_sample(kind: EdgeKind) -> Element {
    let arrow = Element::path("arrow", ARROWHEAD).set("transform", "translate(26)");
    Element::group(&format!("edge {}", kind.name()), [Element::path("line", "M-26 0H22"), arrow])
        .class_if(kind.is_detour(), "detour")
}
