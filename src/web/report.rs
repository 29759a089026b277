//! What could not be taken over from a file as it was, and what a run leaves out.

use yew::prelude::*;

use super::desk::Desk;
use super::icons::{CROSS, icon};
use super::text::{more_than_listed, sentence};
use hopscope_engine::scenario::NodeId;
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_formats::{note_reason, note_subject};
use hopscope_studio::editor::{Editor, ImportReport};

/// Under each kind.
const MOST_LISTED: usize = 200;

pub fn show(desk: &Desk, file_name: &str, notes: Vec<ImportNote>) {
    desk.adjust(|editor| editor.report = ImportReport::new(file_name, notes, editor.graph()));
}

pub fn card(desk: &Desk, editor: &Editor) -> Html {
    let lines = editor.report_lines();
    let sections = lines.chunk_by(|first, second| first.0.kind == second.0.kind).map(|lines| {
        let kind = lines[0].0.kind.name();
        html! {
            <section class={kind}>
                <h3>{desk.say(&format!("import-verdict-{kind}"))}<span>{lines.len()}</span></h3>
                <ul>{for lines.iter().take(MOST_LISTED).map(|&(note, node)| line(desk, note, node))}</ul>
                {more_than_listed(desk, lines.len().saturating_sub(MOST_LISTED))}
            </section>
        }
    });
    html! {
        <div class="report" role="status">
            <header>
                <div>
                    <p class="eyebrow"><bdi>{editor.report.file_name.clone()}</bdi></p>
                    <h2>{desk.say("import-title")}</h2>
                </div>
                <button class="quiet" aria-label={desk.say("dismiss")} onclick={desk.on_edit(|editor| editor.report.is_open = false)}>{icon(CROSS)}</button>
            </header>
            <div class="lines" tabindex="0">
                {for sections}
                <p class="soft">{desk.say("import-lead")}</p>
            </div>
        </div>
    }
}

fn line(desk: &Desk, note: &ImportNote, node: Option<&NodeId>) -> Html {
    let show = node.cloned().map(|node| {
        desk.on_edit(move |editor| {
            editor.report.is_open = false;
            editor.reveal_node(&node);
        })
    });
    html! {
        <li>
            <div>
                <p>{sentence(&note_subject(&desk.words, note))}</p>
                <p class="reason">{sentence(&note_reason(&desk.words, note))}</p>
            </div>
            if let Some(onclick) = show {
                <button {onclick}>{desk.say("import-show")}</button>
            }
        </li>
    }
}
