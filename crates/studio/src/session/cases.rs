//! Choosing a case from a file of conformance cases, and playing it.

use std::rc::Rc;

use super::jobs::OnCancel;
use super::{Dialog, FilePurpose, Session};
use crate::job;
use hopscope_formats::CaseFile;
use hopscope_view::explain::name;

impl Session {
    /// Plays the file's only case, or else lets the user choose one.
    pub(super) fn show_cases(&mut self, file_name: String, file: Rc<CaseFile>) {
        if file.cases().len() == 1 {
            return self.play_case(file_name, file, 0);
        }
        self.prepare_for_dialog();
        self.dialog = Some(Dialog::Cases { file_name, file });
    }

    pub(super) fn choose_case(&mut self, index: usize) {
        if let Some(Dialog::Cases { file_name, file }) = self.dialog.clone()
            && index < file.cases().len()
        {
            self.play_case(file_name, file, index);
        }
    }

    fn play_case(&mut self, file_name: String, file: Rc<CaseFile>, index: usize) {
        self.start_job(
            self.words.with("job-file", [("file", name(&file_name))]),
            OnCancel::Nothing,
            async move |progress| job::open_case(&file, index, progress).await,
            move |session, opened| match opened {
                Ok(project) => session.show_recorded_run(project),
                Err(error) => session.show_file_error(&file_name, FilePurpose::Anything, &error),
            },
        );
    }
}
