//! Findings, each with its reason and its fix.

use hopscope_engine::scenario::NodeId;
use hopscope_studio::lint::Finding;
use hopscope_studio::session::{DebugAction, EditAction};
use yew::prelude::*;

use crate::web::controls::{Ui, sentence};

const MOST_LISTED: usize = 100;

pub fn all(ui: &Ui, findings: &[Finding]) -> Html {
    let cards = findings.iter().enumerate().take(MOST_LISTED).map(|(index, finding)| {
        let onclick = ui.on(DebugAction::Inspect(finding.node.clone()));
        card(ui, index, finding, html! { <button {onclick}>{ui.say("advice-show")}</button> })
    });
    html! {
        <div class="subject">
            <h2>{ui.words.with("advice-count", [("count", findings.len().into())])}</h2>
            <p class="note">{ui.say(if findings.is_empty() { "advice-none" } else { "advice-lead" })}</p>
            {for cards}
        </div>
    }
}

pub fn on_node(ui: &Ui, findings: &[Finding], node: &NodeId) -> Html {
    let own = findings.iter().enumerate().filter(|(_, finding)| finding.node == *node);
    own.take(MOST_LISTED)
        .map(|(index, finding)| card(ui, index, finding, Html::default()))
        .collect()
}

fn card(ui: &Ui, index: usize, finding: &Finding, show: Html) -> Html {
    html! {
        <div class="finding">
            <p>{sentence(&finding.reason(&ui.words))}</p>
            if let Some(label) = finding.fix_label(&ui.words) {
                <button class="fix" onclick={ui.on(EditAction::ApplyFix(index))}><span>{sentence(&label)}</span></button>
            }
            {show}
        </div>
    }
}
