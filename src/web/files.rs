//! Opening and saving files, and the clipboard.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use hopscope_studio::job::{self, JobProgress};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, HtmlElement, HtmlInputElement, Url};
use yew::prelude::*;

use super::desk::Desk;
use super::route::{self, Route};
use super::{chore, comparing, typing, window};
use hopscope_broker::wording::ToWording;
use hopscope_engine::link::Link;
use hopscope_engine::scenario::{FileError, Scenario, decode, limits};
use hopscope_formats::Opened;
use hopscope_studio::OpenFileError;
use hopscope_studio::lesson::is_lesson;
use hopscope_studio::lesson::progress::CourseProgress;

use hopscope_studio::storage::Saved;
use hopscope_view::explain::Words;
use hopscope_view::explain::name;

const FILE_INPUT: &str = "file-to-open";

/// What a file is opened for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// A scenario, definitions, a lesson or a learner's progress.
    Anything,
    Progress,
}

thread_local! {
    /// Of the browser's file dialog, while that is open.
    static WANTED: Cell<Wanted> = const { Cell::new(Wanted::Anything) };
}

/// The hidden control that [`choose`] works through.
pub fn chooser(desk: &Desk) -> Html {
    let onchange = desk.with(|desk, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let wanted = WANTED.replace(Wanted::Anything);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open(desk, file, wanted);
        }
        // So that the same file can be opened again once it is mended.
        input.set_value("");
    });
    html! { <input id={FILE_INPUT} type="file" hidden=true {onchange} /> }
}

pub fn choose(wanted: Wanted) {
    WANTED.set(wanted);
    if let Some(input) =
        window().document().and_then(|document| document.get_element_by_id(FILE_INPUT))
    {
        input.unchecked_into::<HtmlElement>().click();
    }
}

/// Nothing changes unless it opens.
pub fn open(desk: &Desk, file: File, wanted: Wanted) {
    typing::commit();
    let desk = desk.clone();
    spawn_local(async move {
        let (file_name, text) = (file.name(), read(&file).await);
        let title = desk.words.with("job-file", [("file", name(&file_name))]);
        chore::start(&desk, title, async move |desk, progress| {
            let (outcome, failure) = match wanted {
                Wanted::Anything => (
                    async { opening(desk, &file_name, &text?, progress).await }.await,
                    "cannot-open",
                ),
                Wanted::Progress => {
                    (text.and_then(|text| import_progress(desk, &text)), "progress-unreadable")
                }
            };
            if let Err(error) = outcome {
                let text = desk.words.with(failure, [("file", name(&file_name))]);
                desk.complain(text, details(&desk.words, &error));
            }
        });
    });
}

async fn opening(
    desk: &Desk,
    file_name: &str,
    text: &str,
    progress: &JobProgress,
) -> Result<(), FileError<OpenFileError>> {
    if is_lesson(text) {
        // By way of its link, so that a reload keeps it and the address can be passed on.
        job::read_lesson(text, progress).await.map_err(FileError::widen)?;
        let fragment = hopscope_studio::link_fragment(&Link::Lesson(text.into()));
        route::visit(&fragment.expect("a lesson is smaller than a link may be"));
    } else if CourseProgress::is_progress(text) {
        import_progress(desk, text)?;
    } else {
        progress.report(0.05).await;
        let opened =
            job::open_file(text, &progress.part(0.05, 0.3)).await.map_err(FileError::widen)?;
        // A blank drawing that was saved states its format.
        if opened.scenario == Scenario::default() && !text.contains("format") {
            return Err(FileError::whole(OpenFileError::NothingToDraw));
        }
        showing(desk, file_name, opened, &progress.part(0.3, 1.0)).await;
    }
    Ok(())
}

/// The error, and the line that it is about.
pub fn details(words: &Words, error: &FileError<impl ToWording>) -> Vec<String> {
    [words.error(error)]
        .into_iter()
        .chain(error.place.iter().map(|place| place.excerpt.clone()))
        .collect()
}

async fn read(file: &File) -> Result<String, FileError<OpenFileError>> {
    let unreadable = |_| FileError::whole(OpenFileError::BrowserCannotRead);
    let within_limit =
        file.slice_with_i32_and_i32(0, limits::FILE_BYTES as i32 + 1).map_err(unreadable)?;
    let buffer = JsFuture::from(within_limit.array_buffer()).await.map_err(unreadable)?;
    decode(&js_sys::Uint8Array::new(&buffer).to_vec()).map_err(FileError::widen)
}

async fn showing(desk: &Desk, file_name: &str, opened: Opened, progress: &JobProgress) {
    let Opened { mut scenario, notes, .. } = opened;
    if scenario.title.is_empty() {
        scenario.title = file_name.into();
    }
    progress.report(0.0).await;
    let project = job::open_scenario(scenario, progress).await;
    progress.report(0.9).await;
    let text = project.editor().scenario().to_toml();
    let project = job::find_advice(project, progress).await;

    let has_own_work = !desk.shelf.borrow().drawings().is_empty();
    desk.dialog.set(None);
    desk.keep_undo_history();
    desk.enter_sandbox();
    let saved = desk.shelf.borrow_mut().save_opened(text);
    desk.put_up(project);
    if !notes.is_empty() {
        super::report::show(desk, file_name, notes);
    } else if has_own_work {
        desk.hint(desk.words.with("opened-beside-own-work", [("file", name(file_name))]), false);
    }
    desk.report(saved);
}

fn import_progress(desk: &Desk, text: &str) -> Result<(), FileError<OpenFileError>> {
    let is_kept =
        desk.records.borrow_mut().import(CourseProgress::read(text).map_err(FileError::widen)?);
    Route::Learn.visit();
    desk.follow_url();
    desk.hint(desk.say("progress-imported"), false);
    desk.report(if is_kept { Saved::InPlace } else { Saved::Failed });
    Ok(())
}

pub fn save(desk: &Desk) {
    if !desk.confirm_inspector() {
        return;
    }
    let scenario = desk.project().editor().scenario().clone();
    download(&scenario.title, "toml", &scenario.to_toml());
    comparing::side_taken(desk).into_iter().for_each(|side| desk.hint(side, false));
}

pub fn download(title: &str, extension: &str, text: &str) {
    let blob =
        Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).expect("text makes a blob");
    let url = Url::create_object_url_with_blob(&blob).expect("a blob has a URL");
    download_from(title, extension, &url);
    // The browser may start the download only after this turn of the event loop.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}

pub fn download_from(title: &str, extension: &str, url: &str) {
    let title = title.trim_end_matches(".toml").trim_end_matches(".json");
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem =
        if words.is_empty() { "scenario".to_owned() } else { words.join("-").to_lowercase() };
    let link = window().document().and_then(|document| document.create_element("a").ok());
    let link: HtmlAnchorElement = link.expect("the page makes elements").unchecked_into();
    link.set_href(url);
    link.set_download(&format!("{stem}.{extension}"));
    link.click();
}

pub fn copy(desk: &Desk, text: &str) {
    // A page on plain HTTP has no clipboard.
    let clipboard =
        Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined());
    let (desk, writing) =
        (desk.clone(), clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(text))));
    spawn_local(async move {
        let is_copied = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        desk.hint(desk.say(if is_copied { "copied" } else { "not-copied" }), !is_copied);
    });
}
