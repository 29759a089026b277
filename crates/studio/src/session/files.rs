//! Opening, downloading and discarding the user's files and saved drawings.

use super::jobs::OnCancel;
use super::language::shown_title;
use super::{Action, Effect, FileAction, FilePurpose, Route, SavedDrawing, Session, UserFile};
use crate::FileKind;
use crate::OpenFileError;
use crate::editor::ImportReport;
use crate::job::{self, JobProgress};
use crate::lesson::progress::CourseProgress;
use crate::project::Project;
use crate::storage::{Saved, Slot};
use crate::teaching::Course;
use hopscope_broker::wording::ToWording;
use hopscope_engine::examples;
use hopscope_engine::link::Link;
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_engine::scenario::{FileError, Scenario};
use hopscope_formats::{
    CaseFile, ErrorInFile, Manifests, OpenError, Opened, Reader, TextFile, decode, recording,
};
use hopscope_view::explain::{Words, name};

/// The result of reading a file.
enum OpenedFile {
    /// `text` is the drawing as it will be saved. `notes` say what an import left out.
    Drawing {
        project: Box<Project>,
        text: String,
        notes: Vec<ImportNote>,
    },
    Lesson {
        fragment: String,
    },
    Course {
        course: Box<Course>,
        text: String,
    },
    Progress(CourseProgress),
    Cases(CaseFile),
    Recording(Box<Project>),
}

impl Session {
    pub(super) fn handle_file(&mut self, action: FileAction) {
        match action {
            FileAction::New => {
                self.keep_undo_history();
                self.move_to_sandbox();
                self.storage.autosave.start_blank();
                self.show_blank_project();
            }
            FileAction::Pick(purpose) => {
                self.file_purpose = purpose;
                self.effects.push(Effect::PickFile);
            }
            FileAction::OpenPicked(files) => {
                let purpose = std::mem::replace(&mut self.file_purpose, FilePurpose::Anything);
                self.open_files(files, purpose);
            }
            FileAction::OpenDropped(_) if self.has_job() => {}
            FileAction::OpenDropped(files) => self.open_files(files, FilePurpose::Anything),
            FileAction::Save if self.route().edits_course() => {
                self.route().draft().into_iter().for_each(|it| self.save_draft_file(it))
            }
            FileAction::Save if self.project.has_remote_clients() => self.show_save_dialog(),
            FileAction::SaveAs(choice) => self.save_as(choice),
            FileAction::Save => {
                self.download_drawing_as("toml", self.project.editor().scenario().to_toml());
                if let Some(sentence) = self.exported_side() {
                    self.show_brief_notice(sentence);
                }
            }
            FileAction::ExportProgress => {
                self.download("hopscope-progress", "json", self.storage.progress.export().to_json())
            }
            FileAction::OpenSaved(slot) => {
                self.move_to_sandbox();
                self.open_slot(slot, examples::starter);
            }
            FileAction::DownloadSaved(slot) => {
                if let Some(text) = self.storage.autosave.text(&slot) {
                    let title = shown_title(&self.words, SavedDrawing::read(slot, &text).title());
                    self.download(&title, "toml", text);
                }
            }
            FileAction::Discard { slot, is_confirmed: false } => {
                self.confirm("discard-question", FileAction::Discard { slot, is_confirmed: true })
            }
            FileAction::Discard { slot, is_confirmed: true } => self.discard(&slot),
            FileAction::ResetExample { is_confirmed: false } => self
                .confirm("example-reset-question", FileAction::ResetExample { is_confirmed: true }),
            FileAction::ResetExample { is_confirmed: true } if self.route() == Route::Code => {
                self.reset_code_page()
            }
            FileAction::ResetExample { is_confirmed: true } => {
                if let Route::Example(example) = self.route() {
                    let slot = Slot::Example(example.id.to_owned());
                    self.discard(&slot);
                    self.open_slot(slot, || example.scenario());
                }
            }
        }
    }

    pub(super) fn confirm(&mut self, question: &str, action: impl Into<Action>) {
        let question = self.words.say(question);
        self.effects.push(Effect::Confirm { question, action: action.into() });
    }

    pub(super) fn download(&mut self, title: &str, extension: &str, text: String) {
        self.effects.push(Effect::Download { file_name: file_name(title, extension), text });
    }

    /// Downloads the text under the title of the drawing on screen.
    pub(super) fn download_drawing_as(&mut self, extension: &str, text: String) {
        let title = self.project.editor().scenario().title.clone();
        self.download(&title, extension, text);
    }

    /// Nothing changes unless all the files can be read.
    pub(super) fn open_files(&mut self, files: Vec<UserFile>, purpose: FilePurpose) {
        let Some(file_name) = joint_name(&files) else { return };
        self.manifests.waiting_files = None;
        if purpose == FilePurpose::Anything && files.iter().all(UserFile::is_program) {
            return self.open_program_files(files);
        }
        if purpose == FilePurpose::Anything && self.open_as_teacher(&files) {
            return;
        }
        let (manifests, title) = (self.manifests.loaded.clone(), file_name.clone());
        self.start_job(
            self.words.with("job-file", [("file", name(&file_name))]),
            OnCancel::Nothing,
            async move |progress| {
                (read_files(&files, title, purpose, manifests, progress).await, files)
            },
            move |session, (content, files)| match content {
                Ok(OpenedFile::Drawing { project, .. })
                    if matches!(session.route(), Route::Outline(_)) =>
                {
                    session.add_lesson_of(usize::MAX, Scenario::clone(project.editor().scenario()))
                }
                Ok(OpenedFile::Drawing { project, text, notes }) => {
                    session.show_opened_drawing(&file_name, *project, text, notes)
                }
                // A lesson opens as a link, so that it outlasts a reload and can be passed on.
                Ok(OpenedFile::Lesson { fragment }) => session.navigate(&fragment),
                Ok(OpenedFile::Course { course, text }) => {
                    let key = session.keep_course(*course, &text);
                    session.go_to(Route::Course(key));
                }
                Ok(OpenedFile::Progress(progress)) => session.import_progress(progress),
                Ok(OpenedFile::Cases(file)) => session.show_cases(file_name, file.into()),
                Ok(OpenedFile::Recording(project)) => session.show_recorded_run(*project),
                Err(it)
                    if it.error.cause == OpenError::NoManifests.into()
                        && session.manifests.loaded.is_none() =>
                {
                    session.open_after_loading_manifests(files)
                }
                Err(it) => session.show_file_error(&files[it.file].name, purpose, &it.error),
            },
        );
    }

    pub(super) fn show_file_error(
        &mut self,
        file_name: &str,
        purpose: FilePurpose,
        error: &FileError<impl ToWording>,
    ) {
        let id = match purpose {
            FilePurpose::Anything => "cannot-open",
            FilePurpose::Progress => "progress-unreadable",
        };
        let text = self.words.with(id, [("file", name(file_name))]);
        self.show_error(text, error_details(&self.words, error));
    }

    fn show_opened_drawing(
        &mut self,
        file: &str,
        project: Project,
        text: String,
        notes: Vec<ImportNote>,
    ) {
        let had_drawings = !self.storage.autosave.drawings().is_empty();
        self.dialog = None;
        self.keep_undo_history();
        self.move_to_sandbox();
        let saved = self.storage.autosave.save_opened(text);
        self.show_project(project);
        if !notes.is_empty() {
            self.edit(|editor| editor.report = ImportReport::new(file, notes, editor.graph()));
        } else if had_drawings {
            self.show_brief_notice(
                self.words.with("opened-beside-own-work", [("file", name(file))]),
            );
        }
        self.report_save(saved);
    }

    fn import_progress(&mut self, progress: CourseProgress) {
        let is_stored = self.storage.progress.import(progress);
        self.go_to(Route::Learn);
        self.show_hint("progress-imported");
        self.report_save(if is_stored { Saved::InPlace } else { Saved::Failed });
    }
}

impl UserFile {
    pub(super) fn text(&self) -> Result<String, FileError<OpenFileError>> {
        let bytes =
            self.bytes.as_ref().ok_or(FileError::whole(OpenFileError::BrowserCannotRead))?;
        decode(bytes).map_err(FileError::widen)
    }
}

/// The first file's name, and how many more there are: `queues.yaml +2`.
fn joint_name(files: &[UserFile]) -> Option<String> {
    Some(match files.split_first()? {
        (only, []) => only.name.clone(),
        (first, others) => format!("{} +{}", first.name, others.len()),
    })
}

/// `None` unless the text is conformance cases, a recording, a lesson, a course or a learner's progress.
async fn read_other_file(
    text: &str,
    purpose: FilePurpose,
    progress: &JobProgress,
) -> Result<Option<OpenedFile>, FileError<OpenFileError>> {
    let opened = match (purpose, FileKind::of(text)) {
        (FilePurpose::Progress, _) | (_, FileKind::Progress) => {
            OpenedFile::Progress(CourseProgress::read(text).map_err(FileError::widen)?)
        }
        (FilePurpose::Anything, FileKind::Cases) => {
            OpenedFile::Cases(CaseFile::read(text).map_err(FileError::widen)?)
        }
        (FilePurpose::Anything, FileKind::Recording) => {
            progress.report(0.1).await;
            let run = recording::read(text).map_err(FileError::widen)?;
            let progress = progress.part(0.6, 1.0);
            let project = job::open_recording(run, &progress).await;
            OpenedFile::Recording(job::find_advice(project, &progress).await.into())
        }
        (FilePurpose::Anything, FileKind::Lesson) => {
            job::read_lesson(text, progress).await.map_err(FileError::widen)?;
            let fragment = crate::link_fragment(&Link::Lesson(text.into()));
            let fragment = fragment.expect("a lesson is smaller than a link may be");
            OpenedFile::Lesson { fragment }
        }
        (FilePurpose::Anything, FileKind::Course) => {
            let course = Course::read_in_steps(text, None, progress).await;
            let course = course.map_err(FileError::widen)?;
            OpenedFile::Course { course: course.into(), text: text.into() }
        }
        _ => return Ok(None),
    };
    Ok(Some(opened))
}

/// `title` is for a system that has none of its own.
async fn read_files(
    files: &[UserFile],
    title: String,
    purpose: FilePurpose,
    manifests: Option<Manifests>,
    progress: &JobProgress,
) -> Result<OpenedFile, ErrorInFile<OpenFileError>> {
    let whole = |file, cause: OpenFileError| ErrorInFile { file, error: FileError::whole(cause) };
    let mut texts = Vec::new();
    for (index, file) in files.iter().enumerate() {
        texts.push(file.text().map_err(|error| ErrorInFile { file: index, error })?);
    }
    if files.len() == 1 || purpose == FilePurpose::Progress {
        let other = read_other_file(&texts[0], purpose, progress).await;
        if let Some(other) = other.map_err(|error| ErrorInFile { file: 0, error })? {
            return Ok(other);
        }
    }
    progress.report(0.05).await;
    let named = files.iter().zip(&texts).map(|(file, text)| TextFile { name: &file.name, text });
    let opened =
        job::open_files(Reader::new(named.collect(), manifests), &progress.part(0.05, 0.3)).await;
    let Opened { mut scenario, notes, .. } =
        opened.map_err(|it| match FileKind::of(&texts[it.file]).refusal(FileKind::System) {
            Some(refusal) => whole(it.file, refusal),
            None => ErrorInFile::new(it.file, it.error),
        })?;
    // A blank drawing that was saved states its format.
    if scenario == Scenario::default() && !texts[0].contains("format") {
        return Err(whole(0, OpenFileError::NothingToDraw));
    }
    if scenario.title.is_empty() {
        scenario.title = title.into();
    }
    let progress = progress.part(0.3, 1.0);
    progress.report(0.0).await;
    let project = job::open_scenario(scenario, &progress).await;
    progress.report(0.9).await;
    let text = project.editor().scenario().to_toml();
    Ok(OpenedFile::Drawing {
        project: job::find_advice(project, &progress).await.into(),
        text,
        notes,
    })
}

/// The error, and the line of the file that it is about.
pub(super) fn error_details(words: &Words, error: &FileError<impl ToWording>) -> Vec<String> {
    let excerpt = error.place.iter().map(|place| place.excerpt.clone());
    [words.error(error)].into_iter().chain(excerpt).collect()
}

/// The title's words in lower case, joined by hyphens.
pub(super) fn file_name(title: &str, extension: &str) -> String {
    let title = [".toml", ".json", ".yaml", ".yml", ".tfstate"]
        .into_iter()
        .fold(title, str::trim_end_matches);
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem =
        if words.is_empty() { "scenario".to_owned() } else { words.join("-").to_lowercase() };
    format!("{stem}.{extension}")
}
