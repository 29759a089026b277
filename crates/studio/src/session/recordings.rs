//! Saving a run with external clients, and opening such a recording.

use std::rc::Rc;

use super::files::file_name;
use super::jobs::OnCancel;
use super::{Dialog, Effect, Notice, SaveChoice, Session};
use crate::project::Project;
use crate::storage::Slot;
use hopscope_engine::link::Recording;
use hopscope_engine::timeline::JournalEntry;
use hopscope_formats::recording::{self, Fitted};
use hopscope_view::explain::Words;

/// What the Save dialog offers. For a file that cannot be made, it has the reason.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveFiles {
    pub topology: Result<String, String>,
    pub recording: Result<String, String>,
    /// Sentences about what the recording lacks.
    pub notes: Vec<String>,
}

impl Session {
    pub(super) fn show_save_dialog(&mut self) {
        self.prepare_for_dialog();
        self.dialog = Some(Dialog::Save { files: None });
        let (topology, words) = (self.project.topology(), self.words.clone());
        let has_start = self.project.player().timeline().has_start();
        let run =
            has_start.then(|| Recording { moment: None, hops: None, ..self.project.recording() });
        self.start_job(
            self.words.say("job-save"),
            OnCancel::CloseDialog,
            async move |progress| {
                let topology = topology.check().map(|()| topology.to_toml());
                let topology = topology.map_err(|problem| words.error(&problem));
                progress.report(0.2).await;
                let fitted = run.as_ref().map(recording::fit).ok_or_else(|| words.say("no-start"));
                progress.report(0.6).await;
                let notes = fitted.iter().flat_map(|it| fitting_notes(it, &words)).collect();
                let recording = fitted.map(|it| recording::write(&it.recording));
                SaveFiles { topology, recording, notes }
            },
            |session, files| session.dialog = Some(Dialog::Save { files: Some(Rc::new(files)) }),
        );
    }

    pub(super) fn save_as(&mut self, choice: SaveChoice) {
        let Some(Dialog::Save { files: Some(files) }) = &self.dialog else { return };
        let (text, untitled, extension) = match choice {
            SaveChoice::Topology => (&files.topology, "topology", "toml"),
            SaveChoice::Recording => (&files.recording, "hopscope", "recording.json"),
        };
        let title = &self.project.editor().scenario().title;
        let file_name = file_name(if title.is_empty() { untitled } else { title }, extension);
        self.effects.extend(text.clone().ok().map(|text| Effect::Download { file_name, text }));
    }

    /// A run from a file is not saved, because a saved drawing has no journal.
    pub(super) fn show_recorded_run(&mut self, project: Project) {
        self.dialog = None;
        self.keep_undo_history();
        self.move_to_sandbox();
        self.storage.autosave.select(Slot::Unsaved, None);
        self.show_project(project);
        self.tell_of_omitted_bodies();
    }

    pub(super) fn tell_of_omitted_bodies(&mut self) {
        let journal = self.project.player().timeline().journal().1;
        if journal.iter().filter_map(JournalEntry::external_body).any(|body| body.is_omitted()) {
            self.show_notice(Notice {
                text: self.words.say("bodies-omitted"),
                ..Notice::default()
            });
        }
    }
}

/// Says what a recording has lost to fit into a file or a link.
pub(super) fn fitting_notes(fitted: &Fitted, words: &Words) -> Vec<String> {
    let cut = fitted.cut_at.map(|time| words.with("recording-cut", [("time", words.span(time))]));
    let count = Some(fitted.omitted_bodies).filter(|&count| count > 0);
    let omitted = count.map(|it| words.with("recording-lacks-bodies", [("count", it.into())]));
    cut.into_iter().chain(omitted).collect()
}
