//! The modal dialogs, and the choices for exported code.

use std::rc::Rc;

use super::jobs::OnCancel;
use super::{DialogAction, Effect, HandOut, LinkTarget, SaveFiles, Session, ShareTexts};
use crate::teaching::{HandIn, MarkTable};
use crate::{Same, job};
use hopscope_formats::CaseFile;
use hopscope_formats::export::{ClientFile, Export, Format};
use hopscope_view::Bodies;

/// The open dialog. Its contents are `None` while a job is making them.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Share {
        target: LinkTarget,
        texts: Option<Rc<ShareTexts>>,
    },
    Export {
        format: Format,
        export: Option<Rc<Export>>,
    },
    /// For a run with external clients.
    Save {
        files: Option<Rc<SaveFiles>>,
    },
    Shortcuts,
    /// What a new lesson in the chapter with this index can begin with.
    AddLesson(usize),
    HandOut {
        has_solutions: bool,
        copy: Option<Rc<HandOut>>,
    },
    HandIn {
        file: Rc<HandIn>,
        /// How the file will be marked.
        marks: Option<Same<MarkTable>>,
    },
    /// A list of conformance cases, from which the user chooses one.
    Cases {
        file_name: String,
        file: Rc<CaseFile>,
    },
}

/// The user's last choices, which hold for the next node and the next Export dialog.
pub(super) struct CodeOptions {
    language: Format,
    is_unfolded: bool,
    are_changes_unfolded: bool,
    /// The index of a client's file. `None` for the one program.
    file: Option<usize>,
}

impl Default for CodeOptions {
    fn default() -> CodeOptions {
        CodeOptions {
            language: Format::Python,
            is_unfolded: false,
            are_changes_unfolded: false,
            file: Some(0),
        }
    }
}

impl Session {
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// The language in which the inspector shows a node's code, or `None` if that is folded.
    pub fn inspector_code(&self) -> Option<Format> {
        self.code_options.is_unfolded.then_some(self.code_options.language)
    }

    /// The same for the lines that a lesson's last edit has changed.
    pub fn changed_code(&self) -> Option<Format> {
        self.code_options.are_changes_unfolded.then_some(self.code_options.language)
    }

    /// The index of the client's file that the Export dialog shows. `None` if it shows the whole export.
    pub fn exported_file(&self) -> Option<usize> {
        let Some(Dialog::Export { export: Some(export), .. }) = &self.dialog else { return None };
        self.code_options.file.filter(|index| *index < export.files.len())
    }

    pub(super) fn handle_dialog(&mut self, action: DialogAction) {
        match action {
            DialogAction::OpenShare => {
                self.prepare_for_dialog();
                self.shared_bodies = Bodies::LeftOut;
                let is_lesson = self.project.lesson.is_some();
                self.show_share_dialog(if is_lesson {
                    LinkTarget::Lesson
                } else {
                    LinkTarget::Moment
                });
            }
            DialogAction::OpenExport => {
                self.prepare_for_dialog();
                self.code_options.file = Some(0);
                self.show_export_dialog(self.code_options.language);
            }
            DialogAction::OpenShortcuts => {
                self.prepare_for_dialog();
                self.dialog = Some(Dialog::Shortcuts);
            }
            DialogAction::Close => {
                self.dialog = None;
                self.drop_dialog_job();
                self.clear_notice();
            }
            DialogAction::ExportAs(format) => {
                // A format whose code could not be fetched may be chosen again.
                if let Some(Dialog::Export { format: shown, export }) = &self.dialog
                    && (*shown != format || export.is_none() && !self.has_job())
                {
                    self.set_code_language(format);
                    self.show_export_dialog(format);
                }
            }
            DialogAction::ShowExportedFile(index) => self.code_options.file = index,
            DialogAction::DownloadExport => {
                if let Some(Dialog::Export { format, export: Some(export) }) = &self.dialog {
                    match self.exported_file().map(|index| export.files[index].clone()) {
                        Some(ClientFile { name: file_name, text, .. }) => {
                            self.effects.push(Effect::Download { file_name, text })
                        }
                        None => self.download_drawing_as(format.extension(), export.text.clone()),
                    }
                }
            }
            DialogAction::ChooseCase(index) => self.choose_case(index),
            DialogAction::SetCodeLanguage(format) => self.set_code_language(format),
            DialogAction::ToggleCode => self.code_options.is_unfolded ^= true,
            DialogAction::ToggleChangedCode => self.code_options.are_changes_unfolded ^= true,
        }
    }

    pub(super) fn prepare_for_dialog(&mut self) {
        self.clear_notice();
        // A server's run goes on anyway, and its picture would stay behind after the dialog.
        if !self.project.is_live() {
            self.project.pause();
        }
    }

    /// Ignores a format that is not a programming language.
    fn set_code_language(&mut self, format: Format) {
        if Format::languages().any(|language| language == format) {
            self.code_options.language = format;
        }
    }

    pub(super) fn show_export_dialog(&mut self, format: Format) {
        self.dialog = Some(Dialog::Export { format, export: None });
        let manifests = self.manifests.loaded.clone();
        if format.is_manifest() && manifests.is_none() {
            self.drop_dialog_job();
            return self.effects.push(Effect::LoadManifests);
        }
        let (scenario, words) = (self.project.topology(), self.words.clone());
        self.start_job(
            self.words.say("job-export"),
            OnCancel::CloseDialog,
            async move |progress| {
                let export =
                    job::export(&scenario, format, manifests.as_ref(), &words, progress).await;
                progress.report(1.0).await;
                export
            },
            move |session, export| {
                session.dialog = Some(Dialog::Export { format, export: Some(export.into()) })
            },
        );
    }
}
