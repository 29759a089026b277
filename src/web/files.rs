//! Opening and saving files.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::desk::{Desk, Notice};
use super::window;
use crate::explain::name;
use crate::interop::{self, Opened};
use crate::scenario::{FileError, decode, limits};

/// The drawing stays as it is unless the file opens.
pub fn open(desk: &Desk, file: File) {
    let desk = desk.clone();
    spawn_local(async move {
        let file_name = file.name();
        let about = |id| desk.words.with(id, [("file", name(&file_name))]);
        match read(&file).await {
            Ok(Opened { mut scenario, notes, .. }) => {
                if scenario.title.is_empty() {
                    scenario.title = file_name.as_str().into();
                }
                let has_own_work = !desk.shelf.borrow().drawings().is_empty();
                desk.enter_sandbox();
                desk.show(scenario);
                if !notes.is_empty() {
                    super::report::show(&desk, &file_name, notes);
                } else if has_own_work {
                    desk.hint(about("opened-beside-own-work"), false);
                }
                let saved = desk.shelf.borrow_mut().adopt(desk.bench().editor().scenario());
                desk.report(saved);
            }
            Err(error) => {
                let excerpt = error.place.iter().map(|place| place.excerpt.clone());
                let details = [error.to_string()].into_iter().chain(excerpt).collect();
                desk.tell(Some(Notice { text: about("cannot-open"), details, is_error: true }));
            }
        }
    });
}

async fn read(file: &File) -> Result<Opened, FileError> {
    let unreadable = |_| FileError::whole("the browser could not read it");
    let within_limit =
        file.slice_with_i32_and_i32(0, limits::FILE_BYTES as i32 + 1).map_err(unreadable)?;
    let buffer = JsFuture::from(within_limit.array_buffer()).await.map_err(unreadable)?;
    interop::open(&decode(&js_sys::Uint8Array::new(&buffer).to_vec())?)
}

pub fn save(desk: &Desk) {
    let scenario = desk.bench().editor().scenario().clone();
    download(&scenario.title, &scenario.to_toml());
}

pub fn download(title: &str, text: &str) {
    let words: Vec<_> = title
        .trim_end_matches(".toml")
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem =
        if words.is_empty() { "scenario".to_owned() } else { words.join("-").to_lowercase() };
    let blob =
        Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).expect("text makes a blob");
    let url = Url::create_object_url_with_blob(&blob).expect("a blob has a URL");
    let link = window().document().and_then(|document| document.create_element("a").ok());
    let link: HtmlAnchorElement = link.expect("the page makes elements").unchecked_into();
    link.set_href(&url);
    link.set_download(&format!("{stem}.toml"));
    link.click();
    // The browser may start the download only after this turn of the event loop.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}
