//! Opening, saving and sharing.

use std::rc::Rc;

use hopscope_view::Bodies;

use crate::storage::Slot;

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    New,
    /// Shows the browser's file dialog.
    Pick(FilePurpose),
    /// The user has chosen files in that dialog. Several are opened as one system.
    OpenPicked(Vec<UserFile>),
    OpenDropped(Vec<UserFile>),
    /// Downloads the drawing as a scenario file. A run with external clients gets a dialog instead.
    Save,
    /// Downloads one of that dialog's files.
    SaveAs(SaveChoice),
    ExportProgress,
    OpenSaved(Slot),
    DownloadSaved(Slot),
    /// Deletes a saved drawing, once the user has confirmed it.
    Discard {
        slot: Slot,
        is_confirmed: bool,
    },
    /// Deletes the changes to the example on screen, once the user has confirmed it.
    ResetExample {
        is_confirmed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveChoice {
    /// What the broker has at this moment, as a scenario.
    Topology,
    Recording,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FilePurpose {
    /// A scenario, definitions, manifests, conformance cases, a recording, a lesson or a learner's progress.
    Anything,
    Progress,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UserFile {
    pub name: String,
    /// `None` if the browser could not read it.
    pub bytes: Option<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareAction {
    SetLinkTarget(LinkTarget),
    /// Puts the text on the clipboard.
    Copy(Rc<str>),
    DownloadPage,
    /// Chooses whether an SVG or a PNG leaves out the messages and the counts.
    SetTopologyOnly(bool),
    /// Chooses whether links and pictures have the bodies of external clients' messages.
    SetBodies(Bodies),
    DownloadSvg,
    DownloadPng,
    DownloadAnimation,
}

/// What a shared link opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkTarget {
    Moment,
    Start,
    Lesson,
}
