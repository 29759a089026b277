//! A node with its shape, title, caption and ports.

use std::rc::Rc;

use yew::prelude::*;

use super::topology::rect;
use crate::broker::routing::ExchangeKind;
use crate::editor::Selected;
use crate::explain::{name, plain};
use crate::scene::captions::{Caption, Tone};
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::{Node, Shape};
use crate::web::desk::Desk;

const HEXAGON: &str = "M0-36 32-18v36L0 36-32 18v-36z";
const PAPER_PLANE: &str = "M-11 0 10-10 4 11 0 3z";
const CALL: &str = "M-11-5h20m-5-5 5 5-5 5M11 6H-9m5-5-5 5 5 5";
const ARROW: &str = "M-13 0h25M5-7l7 7-7 7";
const SPREAD: &str = "M13-11-13 0l26 11M-13 0h26";
const POLL: &str = "M7 1a7 7 0 1 1-3-6.7M1-10l4 4.3-5 2.7";
const INBOX: &str = "M-9 1v7H9V1M0-9v11m-4-4 4 4 4-4";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub node: Rc<Node>,
    pub title: String,
    pub caption: Caption,
    pub is_selected: bool,
    pub has_advice: bool,
    /// While a link is dragged: whether it may end here.
    pub is_target: Option<bool>,
}

#[component]
pub fn NodeView(
    Props { desk, node, title, caption, is_selected, has_advice, is_target }: &Props,
) -> Html {
    let class = classes!(
        "node",
        node.id.kind(),
        is_selected.then_some("selected"),
        caption.is_absent.then_some("absent"),
        is_target.map(|is_target| if is_target { "target" } else { "no-target" }),
    );
    let lines = caption.lines.iter().enumerate().map(|(index, (line, tone))| {
        let class = match tone {
            Tone::Plain => "caption",
            Tone::Good => "caption good",
            Tone::Bad => "caption bad",
            Tone::Badges => "caption badges",
        };
        html! { <text {class} y={(node.caption_offset() + index as f64 * Node::LINE_HEIGHT).to_string()}>{line.clone()}</text> }
    });
    let port = |class, at: Option<Point>, hint| {
        at.map(|at| at - node.centre).map(|at| html! {
        <circle {class} cx={at.x.to_string()} cy={at.y.to_string()} r="5"><title>{desk.say(hint)}</title></circle>
    })
    };
    let label = desk.words.with(
        "kind-and-name",
        [
            ("kind", node.id.kind().into()),
            ("name", name(if node.id.name().is_empty() { title } else { node.id.name() })),
        ],
    );
    html! {
        <g {class} transform={placement(node)} tabindex="0" role="button" aria-label={plain(&label)} aria-pressed={is_selected.to_string()}
            onkeydown={select_by_key(desk, Selected::Node(node.id.clone()))}>
            {rect("halo", Rect::around(Point::default(), node.size()).grown(6.0), 16.0)}
            {shape(node)}
            <text class="title" y={node.title_offset().to_string()}>{title.clone()}</text>
            {for lines}
            if caption.is_next_in_turn {
                <g class="turn">{rect("", Rect::around(point(0.0, -40.0), point(40.0, 17.0)), 8.5)}<text y="-40">{desk.say("next-in-turn")}</text></g>
            }
            if *has_advice {
                <g class="advice" transform={format!("translate({} {})", 2.0 - node.size().x / 2.0, 4.0 - node.size().y / 2.0)}>
                    <title>{desk.say("advice-on-node")}</title><circle r="9" /><text>{"!"}</text>
                </g>
            }
            {port("port", node.port(), "port-hint")}
            {port("port alternate", node.alternate_port(), "alternate-port-hint")}
        </g>
    }
}

pub fn select_by_key(desk: &Desk, selected: Selected) -> Callback<KeyboardEvent> {
    desk.with(move |desk, event: KeyboardEvent| {
        if event.key() == "Enter" {
            desk.adjust(|editor| editor.select([selected.clone()]));
        }
    })
}

pub fn placement(node: &Node) -> String {
    format!("translate({} {})", node.centre.x, node.centre.y)
}

/// Drawn around the origin.
pub fn shape(node: &Node) -> Html {
    let body = Rect::around(Point::default(), node.size());
    let stroke = |d| html! { <path class="glyph" {d} /> };
    let letters = |text| html! { <text class="glyph">{text}</text> };
    match &node.look.shape {
        Shape::Producer { calls: false } => {
            html! { <>{rect("body", body, 14.0)}<path class="glyph filled" d={PAPER_PLANE} /></> }
        }
        Shape::Producer { calls: true } => html! { <>{rect("body", body, 14.0)}{stroke(CALL)}</> },
        Shape::Exchange { kind, .. } => {
            let glyph = match kind {
                ExchangeKind::Direct => stroke(ARROW),
                ExchangeKind::Fanout => stroke(SPREAD),
                ExchangeKind::Topic => letters("*.#"),
                ExchangeKind::Headers => letters("k=v"),
                ExchangeKind::Plugin => letters("?"),
            };
            html! { <><path class="body" d={HEXAGON} />{glyph}</> }
        }
        Shape::Queue(settings) => {
            let capacity = settings.max_length.filter(|&limit| limit <= node.slots()).unwrap_or(0);
            let slots = (0..capacity).map(|index| {
                rect("slot", Rect::around(node.slot(index) - node.centre, point(27.0, 27.0)), 7.0)
            });
            html! { <>{rect("body", body, 9.0)}{for slots}</> }
        }
        Shape::ReplyQueue => rect("body", body, 9.0),
        Shape::Consumer { polls, serves } => {
            let glyph =
                if *serves { letters("f") } else { stroke(if *polls { POLL } else { INBOX }) };
            html! { <><circle class="body" r="28" />{glyph}</> }
        }
    }
}
