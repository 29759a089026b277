//! Edits of programs. They go through the project's editor, so they are saved and can be undone.

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{Program, ProgramLanguage, Scenario, limits};
use hopscope_view::explain::name;

use super::language::{self, with_extension};
use crate::editor::EditError;
use crate::memo::Same;
use crate::session::{
    Action, BrowserEvent, DialogAction, FileAction, FocusTarget, LiveAction, NoticeAction,
    PointerAction, ProcessAction, Session, TeachAction, WorkspaceAction,
};

/// An undo step of typing: the program's name, and the drawing that the last key has left.
pub(super) type TypingStep = (Name, Same<Scenario>);

/// A text that is too long for the drawing. It stays on screen while the program has its old source.
pub(super) struct RefusedSource {
    program: Name,
    old_source: Name,
    pub text: Name,
}

impl Session {
    /// True if the code editor must hand in its text before this action is applied. It otherwise
    /// does so when the user pauses.
    pub fn needs_typed_code(&self, action: &Action) -> bool {
        !matches!(
            action,
            Action::Browser(BrowserEvent::AnimationFrame { .. })
                | Action::Process(ProcessAction::Report { .. })
                | Action::Pointer(PointerAction::Move(_))
                | Action::Notice(NoticeAction::Expire(_))
                | Action::Live(LiveAction::Poll(_))
                | Action::Name(_)
                | Action::Teach(TeachAction::Review(_))
                | Action::Workspace(WorkspaceAction::Type { .. })
        )
    }

    /// False if the action would use an older text than the one on screen. The user is then led there.
    pub(in crate::session) fn require_accepted_code(&mut self, action: &Action) -> bool {
        let uses_code = matches!(
            action,
            Action::Process(ProcessAction::Run { .. } | ProcessAction::RunAll { .. })
                | Action::Workspace(WorkspaceAction::Run { .. })
                | Action::Dialog(DialogAction::OpenShare)
                | Action::File(FileAction::Save)
        );
        if !uses_code {
            return true;
        }
        // Undo goes back to the text that was run or saved.
        self.workspace.typing = None;
        let Some(refused) = self.refused_program() else { return true };
        let (program, reason) = (refused.program.clone(), self.explain_refusal(refused));
        self.show_program(&program);
        self.show_brief_error(reason);
        false
    }

    /// True also if that text belongs to a drawing that is not on screen.
    pub(in crate::session) fn has_refused_code(&self) -> bool {
        !self.workspace.refused.is_empty()
    }

    fn refused_program(&self) -> Option<&RefusedSource> {
        self.project.shown_programs().find_map(|program| self.refused_source(program))
    }

    pub(super) fn refused_source(&self, program: &Program) -> Option<&RefusedSource> {
        let mut refused = self.workspace.refused.iter();
        refused.find(|it| it.program == program.name && it.old_source == program.source)
    }

    pub(super) fn explain_refusal(&self, refused: &RefusedSource) -> String {
        let (length, limit) = (refused.text.len().into(), limits::SOURCE_BYTES.into());
        let parts = [("program", name(&refused.program)), ("length", length), ("limit", limit)];
        self.words.with("code-too-long", parts)
    }

    /// Shows the reason, and returns false, if the change is refused.
    pub(super) fn edit_programs(&mut self, change: impl FnOnce(&mut Scenario)) -> bool {
        let edit = |scenario: &mut Scenario| {
            change(scenario);
            Ok::<(), EditError>(())
        };
        let result = self.change_project(|project| project.edit(|editor| editor.edit(edit)));
        let is_made = result.is_ok();
        self.show_refusal(result);
        is_made
    }

    fn replace_program(&mut self, name: &str, new: Program) -> bool {
        let new_name = new.name.clone();
        let is_made = self.edit_programs(|scenario| scenario.replace_program(name, Some(new)));
        if is_made && &*self.workspace.tab == name {
            self.workspace.tab = new_name;
        }
        is_made
    }

    /// Like [`Session::replace_program`], as one undo step with what was typed there just before.
    fn type_into_program(&mut self, name: &Name, new: Program) {
        let drawing = |session: &Session| Same(Rc::clone(session.project.editor().scenario()));
        let (before, new_name) = (drawing(self), new.name.clone());
        self.replace_program(name, new);
        if drawing(self) != before {
            let step = self.workspace.typing.replace((new_name, drawing(self)));
            if step == Some((name.clone(), before)) {
                self.project.edit(|editor| editor.merge_last_edits());
            }
        }
    }

    pub(super) fn type_source(&mut self, program: &Name, source: Name) {
        let Some(old) = self.project.editor().scenario().program(program).cloned() else { return };
        self.workspace.refused.retain(|it| (&it.program, &it.old_source) != (program, &old.source));
        if source.len() > limits::SOURCE_BYTES {
            let refused = RefusedSource { program: old.name, old_source: old.source, text: source };
            return self.workspace.refused.push(refused);
        }
        let mut new = Program { source, ..old.clone() };
        let other_language = language::of_source(&new.source).filter(|&it| {
            it != old.language
                && language::of_source(&old.source) != Some(it)
                && self.project.lesson.is_none()
        });
        if let Some(language) = other_language {
            (new.name, new.language) = (self.free_program_name(&old.name, language), language);
            self.show_brief_notice(
                self.words.with("code-language-changed", [("program", name(&new.name))]),
            );
        }
        self.type_into_program(program, new);
    }

    pub(super) fn type_arguments(&mut self, arguments: Name) {
        if let Some(old) = self.open_program().cloned() {
            self.type_into_program(&old.name.clone(), Program { arguments, ..old });
        }
    }

    /// The name with the language's extension, and with a number if another program has it.
    fn free_program_name(&self, name: &str, language: ProgramLanguage) -> Name {
        let stem = Program::stem_of(name);
        let stems = std::iter::once(stem.to_owned()).chain((2..).map(|it| format!("{stem}_{it}")));
        let mut names = stems.map(|stem| with_extension(&stem, language));
        let is_free = |name: &Name| self.project.editor().scenario().program(name).is_none();
        names.find(is_free).expect("the numbers have no end")
    }

    pub(super) fn add_program(&mut self, language: ProgramLanguage) {
        let name = self.free_program_name("program", language);
        if self.edit_programs(|it| {
            it.programs.push(Program::new(name.clone(), language, Name::default()))
        }) {
            self.show_program(&name);
            self.focus_code(None);
        }
    }

    /// The name's extension decides the language. A name without one gets that of the program's.
    pub(super) fn rename_program(&mut self, typed: &str) {
        let Some(old) = self.open_program().filter(|_| self.workspace.is_renaming) else { return };
        let (old, typed) = (old.clone(), typed.trim());
        let (name, language) = match ProgramLanguage::of_file(typed) {
            _ if typed.is_empty() || typed == &*old.name => (old.name.clone(), old.language),
            Some(language) => (typed.into(), language),
            None => (with_extension(typed, old.language), old.language),
        };
        if self.replace_program(&old.name, Program { name: name.clone(), language, ..old.clone() })
        {
            let refused = self.workspace.refused.iter_mut().filter(|it| it.program == old.name);
            refused.for_each(|it| it.program = name.clone());
            self.show_program(&name);
        }
    }

    pub(super) fn remove_program(&mut self) {
        let Some(removed) = self.open_program().map(|program| program.name.clone()) else { return };
        let before = self.project.shown_programs().take_while(|it| it.name != removed).last();
        let before = before.map(|program| program.name.clone()).unwrap_or_default();
        if self.edit_programs(|scenario| scenario.replace_program(&removed, None)) {
            self.workspace.refused.retain(|it| it.program != removed);
            self.show_program(&before);
            self.focus(FocusTarget::ProgramTab);
            self.show_brief_notice(self.words.with("code-removed", [("program", name(&removed))]));
        }
    }
}
