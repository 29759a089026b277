//! What a session needs a browser to do.

use std::rc::Rc;

use super::action::{Action, FetchPurpose, FocusTarget};
use crate::programs::Command;

/// An output of [`Session::apply`](super::Session::apply).
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Renders the page again, and asks for an animation frame.
    Render,
    /// Sets the URL's fragment, as a link would. If that changes it, the browser reports
    /// `BrowserEvent::UrlChanged` later.
    Navigate(String),
    /// Replaces the whole URL, with no new history entry and no event.
    ReplaceUrl(String),
    ScrollToTop,
    Focus(FocusTarget),
    /// Gives the code editor the focus once it shows the open tab, and goes to this line.
    FocusCode(Option<u32>),
    /// Drops a `Focus` that is still waiting for a render.
    CancelFocus,
    /// Keeps the key that is being handled from the focused control and from the shortcuts.
    ConsumeKey,
    SetFullScreen(bool),
    /// Applies the action after a delay.
    Schedule {
        delay_ms: u32,
        action: Action,
    },
    /// Asks the question, and applies the action if the user agrees.
    Confirm {
        question: String,
        action: Action,
    },
    /// Applies `JobAction::Continue` until the job is done, with breaks for the user.
    RunJob,
    /// Fetches files of the site, and reports `BrowserEvent::Fetched`.
    Fetch {
        paths: Vec<String>,
        purpose: FetchPurpose,
    },
    /// Posts JSON to the server that the page came from, and reports `LiveAction::Answered`.
    Poll {
        serial: u32,
        body: String,
    },
    /// Sends a command to the workers, which answer with `ProcessAction::Report`.
    Process(Command),
    /// Fetches the code for manifests, and reports `BrowserEvent::ManifestsLoaded`.
    LoadManifests,
    /// Shows the file dialog, and applies `FileAction::OpenPicked`.
    PickFile,
    Download {
        file_name: String,
        text: String,
    },
    /// Converts the SVG, and reports `BrowserEvent::DownloadFailed` if it cannot.
    DownloadPng {
        file_name: String,
        svg: String,
    },
    /// Writes to the clipboard, and reports `BrowserEvent::Copied`.
    Copy(Rc<str>),
    /// Asks the browser not to clear the site's storage.
    PersistStorage,
    /// Sets the drawing that is offered as a file if the wasm traps. One that is not shown yet
    /// may be the cause of the trap, so a restart must not go back to it.
    SetRescueDrawing {
        text: String,
        is_shown: bool,
    },
    /// Brings the document's title, its `lang` and the offline copy into the session's language.
    SetDocumentLanguage,
}
