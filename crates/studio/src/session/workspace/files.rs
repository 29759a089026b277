//! Programs from the user's files, and as downloads.

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{
    FileError, Program, ProgramLanguage, Scenario, ScenarioError, limits,
};
use hopscope_view::explain::name;

use crate::OpenFileError;
use crate::session::{Effect, FilePurpose, Route, Session, UserFile};

impl UserFile {
    pub(in crate::session) fn is_program(&self) -> bool {
        ProgramLanguage::of_file(&self.name).is_some()
    }

    fn read_program(&self) -> Result<Program, FileError<OpenFileError>> {
        let source = Name::from(self.text()?);
        let language = ProgramLanguage::of_file(&self.name).unwrap_or_default();
        Ok(Program::new(self.name.as_str().into(), language, source))
    }
}

impl Session {
    /// Adds them to the drawing on screen or, if that takes no programs, to the one at `#/code`.
    pub(in crate::session) fn open_program_files(&mut self, files: Vec<UserFile>) {
        if !self.offers_workspace() || self.project.lesson.is_some() {
            self.go_to(Route::Code);
        }
        self.workspace.waiting_files = files;
    }

    /// A file replaces the source of a program with its name. Nothing changes unless all can be added.
    pub(in crate::session) fn add_waiting_program_files(&mut self) {
        if self.workspace.waiting_files.is_empty() || self.has_job() {
            return;
        }
        let mut opened = Vec::new();
        for file in std::mem::take(&mut self.workspace.waiting_files) {
            let (purpose, limit) = (FilePurpose::Anything, limits::SOURCE_BYTES);
            match file.read_program() {
                Ok(Program { source, .. }) if source.len() > limit => {
                    let cause =
                        ScenarioError::TooLong { key: "source", length: source.len(), limit };
                    return self.show_file_error(
                        &file.name,
                        purpose,
                        &FileError::<ScenarioError>::whole(cause),
                    );
                }
                Ok(program) => opened.push(program),
                Err(error) => return self.show_file_error(&file.name, purpose, &error),
            }
        }
        let (first, mut replaced) = (opened[0].name.clone(), Vec::new());
        let are_added = self.edit_programs(|Scenario { programs, .. }| {
            for new in opened {
                match programs.iter_mut().find(|it| it.name == new.name) {
                    Some(old) => {
                        replaced.extend((old.source != new.source).then_some(new.name));
                        (old.language, old.source) = (new.language, new.source);
                    }
                    None => programs.push(new),
                }
            }
        });
        if are_added {
            self.dialog = None;
            self.show_program(&first);
            if !replaced.is_empty() {
                let files = [("files", name(&replaced.join(", ")))];
                self.show_brief_notice(self.words.with("code-replaced", files));
            }
        }
        self.request_render();
    }

    /// Downloads the open tab's text, or that of every tab, as it is on screen.
    pub(super) fn download_programs(&mut self, wants_all: bool) {
        let open = self.open_program();
        let chosen =
            self.project.shown_programs().filter(|&program| wants_all || Some(program) == open);
        let download = |program: &Program| Effect::Download {
            file_name: program.name.to_string(),
            text: self.refused_source(program).map_or(&program.source, |it| &it.text).to_string(),
        };
        let downloads: Vec<_> = chosen.map(download).collect();
        self.effects.extend(downloads);
    }
}
