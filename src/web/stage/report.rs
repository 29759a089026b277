//! The import report: what was changed or left out of a file, and what a run does not simulate.

use hopscope_engine::scenario::NodeId;
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_formats::{note_reason, note_subject};
use hopscope_studio::session::{Navigator, NavigatorAction};
use yew::prelude::*;

use crate::web::controls::icons::CROSS;
use crate::web::controls::{Ui, more_than_listed, sentence};

/// The most notes that are listed of each kind.
const MOST_LISTED: usize = 200;

pub fn card(ui: &Ui, Navigator { report, file_name, .. }: &Navigator) -> Html {
    let sections = report.chunk_by(|first, second| first.0.kind == second.0.kind).map(|lines| {
        let kind = lines[0].0.kind.name();
        html! {
            <section class={kind}>
                <h3>{ui.say(&format!("import-verdict-{kind}"))}<span>{lines.len()}</span></h3>
                <ul>{for lines.iter().take(MOST_LISTED).map(|(note, node)| line(ui, note, node.as_ref()))}</ul>
                {more_than_listed(ui, lines.len().saturating_sub(MOST_LISTED))}
            </section>
        }
    });
    html! {
        <div class="floating report" role="status">
            <header>
                <div>
                    <p class="eyebrow"><bdi>{file_name.clone()}</bdi></p>
                    <h2>{ui.say("import-title")}</h2>
                </div>
                {ui.icon_button(CROSS, "dismiss", NavigatorAction::SetReportOpen(false))}
            </header>
            <div class="lines" tabindex="0">
                {for sections}
                <p class="soft">{ui.say("import-lead")}</p>
            </div>
        </div>
    }
}

fn line(ui: &Ui, note: &ImportNote, node: Option<&NodeId>) -> Html {
    html! {
        <li>
            <div>
                <p>{sentence(&note_subject(&ui.words, note))}</p>
                <p class="reason">{sentence(&note_reason(&ui.words, note))}</p>
            </div>
            if let Some(node) = node {
                <button onclick={ui.on(NavigatorAction::Reveal(node.clone()))}>{ui.say("import-show")}</button>
            }
        </li>
    }
}
