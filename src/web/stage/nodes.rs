//! A node that can be focused, selected and connected.

use hopscope_studio::editor::Selected;
use hopscope_studio::session::{DrawnNode, EditAction, ViewAction};
use hopscope_view::explain::{name, plain};
use hopscope_view::picture::NodeFigure;
use hopscope_view::scene::geometry::Point;
use web_sys::Element;
use yew::prelude::*;

use super::svg::svg;
use crate::web::controls::Ui;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub side: usize,
    pub node: DrawnNode,
}

#[component]
pub fn NodeView(Props { ui, side, node }: &Props) -> Html {
    let DrawnNode { figure, is_selected, has_advice, is_target } = node;
    let NodeFigure { node, title, .. } = figure;
    let drawn = figure
        .draw(&ui.words)
        .class_if(*is_selected, "selected")
        .class_if(*is_target == Some(true), "target")
        .class_if(*is_target == Some(false), "no-target");
    let port = |class, at: Option<Point>, hint| {
        at.map(|at| at - node.centre).map(|at| html! {
            <circle {class} cx={at.x.to_string()} cy={at.y.to_string()} r="5"><title>{ui.say(hint)}</title></circle>
        })
    };
    let label = ui.words.with(
        "kind-and-name",
        [
            ("kind", node.id.kind().into()),
            ("name", name(if node.id.name().is_empty() { title } else { node.id.name() })),
        ],
    );
    let part = Selected::Node(node.id.clone());
    html! {
        <g class={drawn.class} transform={format!("translate({} {})", node.centre.x, node.centre.y)} tabindex="0" role="button"
            aria-label={plain(&label)} aria-pressed={is_selected.to_string()}
            onfocus={describe_on_focus(ui, *side, part.clone())} onkeydown={select_on_enter(ui, part)}>
            {for drawn.children.into_iter().map(svg)}
            if *has_advice {
                <g class="advice" transform={format!("translate({} {})", 2.0 - node.size().x / 2.0, 4.0 - node.size().y / 2.0)}>
                    <title>{ui.say("advice-on-node")}</title><circle r="9" /><text>{"!"}</text>
                </g>
            }
            {port("port", node.port(), "port-hint")}
            {port("port alternate", node.alternate_port(), "alternate-port-hint")}
        </g>
    }
}

pub fn select_on_enter(ui: &Ui, selected: Selected) -> Callback<KeyboardEvent> {
    ui.with(move |ui, event: KeyboardEvent| {
        if event.key() == "Enter" {
            ui.dispatch(EditAction::Select(selected.clone()));
        }
    })
}

/// A click gives the focus too, but only the keyboard's asks for a tooltip.
pub fn describe_on_focus(ui: &Ui, side: usize, part: Selected) -> Callback<FocusEvent> {
    ui.with(move |ui, event: FocusEvent| {
        if event.target_unchecked_into::<Element>().matches(":focus-visible") == Ok(true) {
            ui.dispatch(ViewAction::Describe { side, part: part.clone() });
        }
    })
}
