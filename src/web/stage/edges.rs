//! An edge with its arrowhead and labels.

use std::rc::Rc;

use yew::prelude::*;

use super::topology::rect;
use crate::editor::Selected;
use crate::explain::{name, plain};
use crate::scene::geometry::{Rect, point};
use crate::scene::{Edge, Label};
use crate::web::desk::Desk;

#[derive(Clone, Copy, PartialEq)]
pub enum LabelState {
    Plain,
    Matched,
    Missed,
    /// The binding is made later.
    Late,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub edge: Rc<Edge>,
    pub is_selected: bool,
    pub is_absent: bool,
    pub is_lit: bool,
    pub labels: Vec<LabelState>,
}

#[component]
pub fn EdgeView(Props { desk, edge, is_selected, is_absent, is_lit, labels }: &Props) -> Html {
    let (kind, tip) = (edge.id.kind, edge.curve.0[3]);
    let heading = tip - edge.curve.at(0.94);
    let arrow = format!(
        "translate({:.1} {:.1}) rotate({:.0})",
        tip.x,
        tip.y,
        heading.y.atan2(heading.x).to_degrees()
    );
    let class = classes!(
        "edge",
        kind.name(),
        kind.is_detour().then_some("detour"),
        is_selected.then_some("selected"),
        is_absent.then_some("absent"),
        is_lit.then_some("lit")
    );
    let ends = [("from", name(edge.id.from.name())), ("to", name(edge.id.to.name()))];
    let link = Selected::Link(edge.id.clone());
    html! {
        <g {class} tabindex="0" role="button" aria-label={plain(&desk.words.with("link-from-to", ends))} onkeydown={super::nodes::select_by_key(desk, link)}>
            <path class="reach" d={edge.curve.to_svg()} />
            <path class="line" d={edge.curve.to_svg()} />
            <path class="arrow" d="M0 0-9-4.5v9z" transform={arrow} />
            {for edge.labels.iter().zip(labels).map(|(it, state)| label(desk, edge, it, *state))}
        </g>
    }
}

fn label(desk: &Desk, edge: &Edge, label: &Label, state: LabelState) -> Html {
    let (class, mark) = match state {
        LabelState::Plain => ("label", ""),
        LabelState::Matched => ("label matched", "✓ "),
        LabelState::Missed => ("label missed", "✕ "),
        LabelState::Late => ("label late", ""),
    };
    let text = if label.text.is_empty() {
        desk.say(&format!("link-{}", edge.id.kind.name()))
    } else {
        format!("{mark}{}", label.text)
    };
    let centre = label.bounds.centre();
    let size = label.bounds.size() + point(if mark.is_empty() { 0.0 } else { 14.0 }, 0.0);
    html! {
        <g {class}>
            {rect("", Rect::around(centre, size), size.y / 2.0)}
            <text x={format!("{:.1}", centre.x)} y={format!("{:.1}", centre.y)}>{text}</text>
        </g>
    }
}
