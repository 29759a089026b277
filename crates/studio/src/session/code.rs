//! Generated code beside the drawing: "Turn into code", and the lines that an edit has changed.

use std::rc::Rc;

use super::Session;
use crate::into_code;
use hopscope_engine::scenario::{NodeId, ProgramLanguage, Scenario};
use hopscope_view::explain::name;

impl Session {
    /// A lesson's clients are given, and programs run neither in a comparison nor beside a server.
    pub fn offers_turn_into_code(&self, node: &NodeId) -> bool {
        let project = &self.project;
        matches!(node, NodeId::Producer(_) | NodeId::Consumer(_))
            && project.lesson.is_none()
            && !(project.is_comparing() || project.is_live() || project.editor().is_read_only)
    }

    pub(super) fn turn_into_code(&mut self, client: &NodeId, language: ProgramLanguage) {
        if !self.offers_turn_into_code(client) {
            return;
        }
        let scenario = self.project.editor().scenario();
        let replacement = match into_code::replace(scenario, client, language, &self.words) {
            Ok(replacement) => replacement,
            Err(reasons) => {
                let text = self.words.with("into-code-refused", [("client", name(client.name()))]);
                return self.show_error(text, reasons);
            }
        };
        let into_code::Replacement { scenario, program, removed, shares_differently } = replacement;
        let result =
            self.change_selection(|project| project.edit(|editor| editor.replace(scenario)));
        if result.is_err() {
            return self.show_refusal(result);
        }
        self.project.restart();
        self.project.pause();
        self.show_program(&program);
        let sentences = [
            Some(self.words.with("into-code-done", [("program", name(&program))])),
            shares_differently.then(|| self.words.say("into-code-shares-differently")),
            (removed > 0)
                .then(|| self.words.with("into-code-removed", [("count", removed.into())])),
        ];
        self.show_brief_notice(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }

    /// In a lesson without programs: the drawing before the learner's last edit, and after it.
    pub fn lesson_edit(&self) -> Option<[Rc<Scenario>; 2]> {
        let (lesson, editor) = (self.project.lesson.as_ref()?, self.project.editor());
        let present = editor.scenario();
        if self.project.has_programs() || present.is_same_system(&lesson.content.start) {
            return None;
        }
        // A draft from an earlier visit has no history.
        let earlier = editor.earlier_scenarios().find(|it| !it.is_same_system(present)).cloned();
        Some([earlier.unwrap_or_else(|| lesson.content.start.clone().into()), present.clone()])
    }
}
