//! A node that can be focused, selected and connected.

use yew::prelude::*;

use super::topology::svg;
use crate::web::desk::Desk;
use hopscope_studio::editor::Selected;
use hopscope_view::explain::{name, plain};
use hopscope_view::picture::NodeFigure;
use hopscope_view::scene::geometry::Point;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub figure: NodeFigure,
    pub is_selected: bool,
    pub has_advice: bool,
    /// While a link is dragged: whether it may end here.
    pub is_target: Option<bool>,
}

#[component]
pub fn NodeView(Props { desk, figure, is_selected, has_advice, is_target }: &Props) -> Html {
    let NodeFigure { node, title, .. } = figure;
    let drawn = figure
        .draw(&desk.words)
        .class_if(*is_selected, "selected")
        .class_if(*is_target == Some(true), "target")
        .class_if(*is_target == Some(false), "no-target");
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
        <g class={drawn.class} transform={format!("translate({} {})", node.centre.x, node.centre.y)} tabindex="0" role="button"
            aria-label={plain(&label)} aria-pressed={is_selected.to_string()} onkeydown={select_by_key(desk, Selected::Node(node.id.clone()))}>
            {for drawn.children.into_iter().map(svg)}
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
        if event.key() == "Enter" && desk.confirm_inspector() {
            desk.adjust(|editor| editor.select([selected.clone()]));
        }
    })
}
