//! The workspace: a tab for each program, beside the diagram.

mod editing;
mod files;
mod language;
mod start;

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{Program, ProgramLanguage};
use hopscope_view::picture::narrated_event;
use serde::Serialize;

pub(super) use start::CODE_TITLE;

use super::{
    Action, EditAction, Effect, FocusTarget, PointerAction, ProcessAction, Route, SendAction,
    Session, UserFile, WorkspaceAction,
};
use crate::programs::{ConsoleContent, ConsoleLine, Process, SourceLine};

#[derive(Default)]
pub(super) struct WorkspaceState {
    /// `None` until the user decides. It is then open if there are programs.
    is_open: Option<bool>,
    /// `None` until the user decides. It is then folded in a lesson, whose text comes first.
    is_folded: Option<bool>,
    tab: Name,
    is_renaming: bool,
    /// The undo step that more typing is added to.
    typing: Option<editing::TypingStep>,
    /// They outlast a visit to another drawing, as they are stored nowhere.
    refused: Vec<editing::RefusedSource>,
    /// Programs to add once the drawing has been opened.
    waiting_files: Vec<UserFile>,
}

/// The workspace as the page shows it.
pub struct Workspace<'a> {
    pub tabs: Vec<&'a Program>,
    /// The program in the open tab. `None` if there are none.
    pub program: Option<&'a Program>,
    /// Why that program's text on screen is not in the drawing.
    pub refusal: Option<String>,
    pub processes: Vec<&'a Process>,
    /// As far as the run has been shown.
    pub console: Vec<&'a Rc<ConsoleLine>>,
    /// The line that caused the event in the sentence under the diagram.
    pub cause: Option<&'a SourceLine>,
    /// True in a lesson. Run then starts all programs, and none can be added, renamed or removed.
    pub is_fixed: bool,
    /// True in a widget that is not editable.
    pub is_read_only: bool,
    pub is_folded: bool,
    pub is_renaming: bool,
}

/// What the code editor shows. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CodeView {
    pub name: Name,
    pub language: ProgramLanguage,
    pub source: Name,
    pub event_line: Option<u32>,
    pub error_line: Option<u32>,
    pub is_read_only: bool,
    /// The editor's accessible name and description.
    pub label: String,
    pub help: String,
    pub placeholder: String,
}

impl Workspace<'_> {
    /// True if the open tab's program has a process.
    pub fn is_running(&self) -> bool {
        let name = self.program.map(|program| &program.name);
        self.processes.iter().any(|process| Some(&process.program.name) == name)
    }

    /// The line of this program's last error, unless the process has been started again since.
    fn error_line(&self, program: &Program) -> Option<u32> {
        let index = self.console.iter().rposition(|line| {
            matches!(line.content, ConsoleContent::Uncaught(_))
                && line.source.as_ref().is_some_and(|it| it.program == program.name)
        })?;
        let (error, later) = self.console[index..].split_first()?;
        // One more line says that the process has ended.
        let is_outdated = later.iter().filter(|line| line.process == error.process).count()
            + self.processes.iter().filter(|process| process.label == error.process).count()
            > 1;
        let line = error.source.as_ref()?;
        (!is_outdated && line.is_still_in(&program.source)).then_some(line.number)
    }
}

impl Session {
    /// False where programs cannot run, and in a lesson that has none.
    pub fn offers_workspace(&self) -> bool {
        let project = &self.project;
        self.route().shows_project()
            && !project.is_live()
            && !project.is_comparing()
            && (project.lesson.is_none() || project.has_programs())
    }

    pub fn is_workspace_open(&self) -> bool {
        let by_default = || self.project.has_programs() || self.route() == Route::Code;
        self.offers_workspace() && self.workspace.is_open.unwrap_or_else(by_default)
    }

    /// `None` while it is closed.
    pub fn workspace(&self) -> Option<Workspace<'_>> {
        let (project, state) = (&self.project, &self.workspace);
        let (programs, is_fixed) = (project.programs(), project.lesson.is_some());
        self.is_workspace_open().then(|| {
            let program = self.open_program();
            let refused = program.and_then(|program| self.refused_source(program));
            Workspace {
                tabs: project.shown_programs().collect(),
                program,
                refusal: refused.map(|refused| self.explain_refusal(refused)),
                processes: programs.into_iter().flat_map(|it| it.running()).collect(),
                console: programs.into_iter().flat_map(|it| it.console(project.player())).collect(),
                cause: self.narrated_line(),
                is_fixed,
                is_read_only: project.editor().is_read_only,
                is_folded: state.is_folded.unwrap_or(is_fixed),
                is_renaming: state.is_renaming,
            }
        })
    }

    /// `None` unless the workspace shows a program.
    pub fn code_view(&self) -> Option<CodeView> {
        let workspace = self.workspace()?;
        let (program, words) = (workspace.program?, &self.words);
        let refused = self.refused_source(program);
        let cause = workspace.cause.filter(|line| line.program == program.name);
        Some(CodeView {
            name: program.name.clone(),
            language: program.language,
            source: refused.map_or(&program.source, |it| &it.text).clone(),
            event_line: cause.map(|line| line.number).filter(|_| refused.is_none()),
            error_line: workspace.error_line(program).filter(|_| refused.is_none()),
            is_read_only: workspace.is_read_only,
            label: words.say("code-editor"),
            help: words.say("code-editor-keys"),
            placeholder: words.say(&format!("code-empty-{}", program.language.extension())),
        })
    }

    /// The line that caused the event in the sentence under the diagram.
    pub fn narrated_line(&self) -> Option<&SourceLine> {
        self.project.programs()?;
        self.project.cause_of(narrated_event(&self.project)?.0)
    }

    fn open_program(&self) -> Option<&Program> {
        let (project, tab) = (&self.project, &self.workspace.tab);
        // After a change of language, the tab is that of the same program in the other.
        let has_stem =
            |program: &&Program| Program::stem_of(&program.name) == Program::stem_of(tab);
        let shown = || project.shown_programs();
        let chosen = shown().find(|program| program.name == *tab);
        chosen.or_else(|| shown().find(has_stem)).or_else(|| shown().next())
    }

    /// Another drawing has taken the place of the last.
    pub(super) fn reset_workspace(&mut self) {
        let WorkspaceState { waiting_files, refused, .. } = std::mem::take(&mut self.workspace);
        self.workspace = WorkspaceState { waiting_files, refused, ..WorkspaceState::default() };
    }

    /// A phone has room for the editor, or for the diagram and its cards.
    pub(super) fn fold_workspace_before(&mut self, action: &Action) {
        if matches!(
            action,
            Action::Workspace(WorkspaceAction::Run { .. })
                | Action::Process(ProcessAction::RunAll { .. })
                | Action::Pointer(PointerAction::Release(_))
                | Action::Edit(EditAction::Add(_) | EditAction::AddNote | EditAction::Select(_))
                | Action::Send(SendAction::Compose)
                | Action::Debug(_)
        ) {
            self.workspace.is_folded = Some(true);
        }
    }

    /// Opens the workspace at this program's tab.
    pub(super) fn show_program(&mut self, name: &Name) {
        let state = &mut self.workspace;
        (state.is_open, state.is_folded) = (Some(true), Some(false));
        (state.tab, state.is_renaming) = (name.clone(), false);
    }

    pub(super) fn handle_workspace(&mut self, action: WorkspaceAction) {
        match action {
            WorkspaceAction::SetOpen(is_open) => {
                (self.workspace.is_open, self.workspace.is_folded) = (Some(is_open), Some(false));
                self.focus(if is_open {
                    FocusTarget::ProgramTab
                } else {
                    FocusTarget::DiagramBackground
                });
            }
            WorkspaceAction::SetFolded(is_folded) => self.workspace.is_folded = Some(is_folded),
            WorkspaceAction::Show(name) => self.show_program(&name),
            WorkspaceAction::ShowLine(line) if self.project.has_line(&line) => {
                self.show_program(&line.program);
                self.focus_code(Some(line.number));
            }
            WorkspaceAction::ShowLine(_) => self.show_hint("code-line-changed"),
            WorkspaceAction::Run { unix_ms } => self.run_open_program(unix_ms),
            WorkspaceAction::Type { program, source } => self.type_source(&program, source),
            WorkspaceAction::TypeArguments(arguments) => self.type_arguments(arguments),
            WorkspaceAction::Download => self.download_programs(false),
            WorkspaceAction::DownloadAll => self.download_programs(true),
            _ if self.project.lesson.is_some() => {}
            WorkspaceAction::Add(language) => self.add_program(language),
            WorkspaceAction::StartRenaming => {
                (self.workspace.is_renaming, self.workspace.is_folded) = (true, Some(false));
                self.focus(FocusTarget::ProgramName);
            }
            WorkspaceAction::Rename(name) => self.rename_program(&name),
            WorkspaceAction::CancelRenaming => {
                self.workspace.is_renaming = false;
                self.focus(FocusTarget::ProgramTab);
            }
            WorkspaceAction::Remove => self.remove_program(),
        }
    }

    fn run_open_program(&mut self, unix_ms: u64) {
        let Some(program) = self.open_program().map(|it| it.name.clone()) else { return };
        self.handle_process(match self.project.lesson {
            Some(_) => ProcessAction::RunAll { unix_ms },
            None => ProcessAction::Run { program, unix_ms },
        });
    }

    fn focus_code(&mut self, line: Option<u32>) {
        self.effects.extend([Effect::CancelFocus, Effect::FocusCode(line)]);
    }
}
