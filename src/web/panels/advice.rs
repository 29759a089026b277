//! Findings, each with its reason and its fix.

use yew::prelude::*;

use crate::web::desk::Desk;
use crate::web::text::sentence;
use hopscope_engine::scenario::NodeId;
use hopscope_studio::lint::Finding;

const MOST_LISTED: usize = 100;

pub fn all(desk: &Desk) -> Html {
    let project = desk.project();
    let findings = project.pane().findings();
    let cards = findings.iter().enumerate().take(MOST_LISTED).map(|(index, finding)| {
        let node = finding.node.clone();
        let show = desk.with(move |desk, _| desk.pick(|project| project.show_node(&node)));
        card(
            desk,
            index,
            finding,
            html! { <button onclick={show}>{desk.say("advice-show")}</button> },
        )
    });
    html! {
        <div class="subject">
            <h2>{desk.words.with("advice-count", [("count", findings.len().into())])}</h2>
            <p class="note">{desk.say(if findings.is_empty() { "advice-none" } else { "advice-lead" })}</p>
            {for cards}
        </div>
    }
}

pub fn on_node(desk: &Desk, node: &NodeId) -> Html {
    let project = desk.project();
    let findings =
        project.pane().findings().iter().enumerate().filter(|(_, finding)| finding.node == *node);
    findings
        .take(MOST_LISTED)
        .map(|(index, finding)| card(desk, index, finding, Html::default()))
        .collect()
}

fn card(desk: &Desk, index: usize, finding: &Finding, show: Html) -> Html {
    let fix = desk.with(move |desk, _| desk.hint_at(desk.act(|project| project.apply_fix(index))));
    html! {
        <div class="finding">
            <p>{sentence(&finding.reason(&desk.words))}</p>
            if let Some(label) = finding.fix_label(&desk.words) {
                <button class="fix" onclick={fix}><span>{sentence(&label)}</span></button>
            }
            {show}
        </div>
    }
}
