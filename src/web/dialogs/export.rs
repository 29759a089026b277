//! The Export dialog: the system as a program, or in another format.

use std::rc::Rc;

use hopscope_formats::export::{Export, Format};
use hopscope_studio::Same;
use hopscope_studio::session::{DialogAction, ShareAction};
use hopscope_view::explain::name;
use yew::prelude::*;

use crate::web::controls::{Listing, Ui, format_name, more_than_listed, sentence};

/// An import may have skipped thousands of entries, each of which is a note.
const MOST_NOTES: usize = 200;

pub fn body(ui: &Ui, format: Format, export: Option<Rc<Export>>, file: Option<usize>) -> Html {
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
            if let Some(export) = export { <Exported ui={ui.clone()} {format} export={Same(export)} {file} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    format: Format,
    export: Same<Export>,
    /// The index of the client's file that is shown. `None` for the whole export.
    file: Option<usize>,
}

#[component]
fn Exported(&Props { ref ui, format, ref export, file }: &Props) -> Html {
    let (text, notes, purpose) = match file.map(|index| &export.files[index]) {
        // Its notes are in its comment.
        Some(file) => (
            &file.text,
            &[][..],
            ui.words.with("short-purpose", [("client", name(file.client.name()))]),
        ),
        None => (
            &export.text,
            &export.notes[..],
            ui.words.help(&format_name(format)).unwrap_or_default(),
        ),
    };
    let (text, key) = (
        Rc::<str>::from(&**text),
        format!("{}-{}", format.name(), file.map_or(0, |index| index + 1)),
    );
    html! {
        <>
            if !export.files.is_empty() { {files(ui, export, file)} }
            <div class="purpose">
                <p>{sentence(&purpose)}</p>
                <button onclick={ui.on(ShareAction::Copy(text.clone()))}>{ui.say("copy-text")}</button>
                <button class="primary" onclick={ui.on(DialogAction::DownloadExport)}>{ui.say("download")}</button>
            </div>
            // The key resets the scroll position for each file.
            {for [html! { <Listing {key} ui={ui.clone()} {format} {text} /> }]}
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

fn files(ui: &Ui, export: &Export, shown: Option<usize>) -> Html {
    let tab = |index: Option<usize>, label: Html| {
        let (onclick, pressed) =
            (ui.on(DialogAction::ShowExportedFile(index)), (index == shown).to_string());
        html! { <button class="quiet" aria-pressed={pressed} {onclick}>{label}</button> }
    };
    let tabs = export.files.iter().enumerate().map(|(index, file)| {
        tab(Some(index), html! { <code dir="ltr" translate="no">{file.name.clone()}</code> })
    });
    html! {
        <div class="files" role="group" aria-label={ui.say("short-files")}>
            <div>{for tabs}</div>
            {tab(None, ui.say("short-all-in-one").into())}
        </div>
    }
}
