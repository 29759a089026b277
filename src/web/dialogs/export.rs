//! The Export dialog: the system as a program, or in another format.

use std::rc::Rc;

use hopscope_formats::export::{Export, Format};
use hopscope_studio::Same;
use hopscope_studio::session::{DialogAction, ShareAction};
use yew::prelude::*;

use crate::web::controls::{Listing, Ui, format_name, more_than_listed};

/// An import may have skipped thousands of entries, each of which is a note.
const MOST_NOTES: usize = 200;

pub fn body(ui: &Ui, format: Format, export: Option<Rc<Export>>) -> Html {
    let tab = |it: Format| {
        let (onclick, pressed) = (ui.on(DialogAction::ExportAs(it)), (it == format).to_string());
        html! { <button dir="auto" aria-pressed={pressed} {onclick}>{ui.say(&format_name(it))}</button> }
    };
    let others = Format::ALL.into_iter().filter(|it| Format::languages().all(|known| known != *it));
    html! {
        <div class="export">
            <div class="formats" role="group" aria-label={ui.say("export-format")}>
                <div>{for Format::languages().map(tab)}</div>
                <div>{for others.map(tab)}</div>
            </div>
            if let Some(export) = export { <Exported ui={ui.clone()} {format} export={Same(export)} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    format: Format,
    export: Same<Export>,
}

#[component]
fn Exported(&Props { ref ui, format, ref export }: &Props) -> Html {
    let (text, notes) = (Rc::<str>::from(&*export.text), &export.notes);
    html! {
        <>
            <div class="purpose">
                <p>{ui.words.help(&format_name(format))}</p>
                <button onclick={ui.on(ShareAction::Copy(text.clone()))}>{ui.say("copy-text")}</button>
                <button class="primary" onclick={ui.on(DialogAction::DownloadExport)}>{ui.say("download")}</button>
            </div>
            // The key resets the scroll position for each format.
            {for [html! { <Listing key={format.name()} ui={ui.clone()} {format} {text} /> }]}
            if !notes.is_empty() {
                <section class="notes" tabindex="0" aria-label={ui.say("export-notes")}>
                    <h3>{ui.say("export-notes")}</h3>
                    <ul>{for notes.iter().take(MOST_NOTES).map(|note| html! { <li>{note.clone()}</li> })}</ul>
                    {more_than_listed(ui, notes.len().saturating_sub(MOST_NOTES))}
                </section>
            }
        </>
    }
}
