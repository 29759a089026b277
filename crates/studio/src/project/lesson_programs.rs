//! Programs in a lesson: the learner's language, and when their run can be judged.

use hopscope_engine::scenario::{Program, ProgramLanguage, Scenario};
use hopscope_engine::sim::ExpectationStatus;

use super::Project;
use crate::lesson::{GoalChecker, LessonText, Prediction, has_same_programs};

impl Project {
    /// The programs that the learner sees and runs. Of `send.py` and `send.js`, a lesson has only
    /// the one in their language. Outside a lesson, these are all.
    pub fn shown_programs(&self) -> impl Iterator<Item = &Program> {
        let programs = self.editor().scenario().programs.iter();
        programs.filter(|it| it.language == self.lesson_language || !self.has_other_language(it))
    }

    /// `None` unless a lesson has a program in both languages.
    pub fn lesson_language(&self) -> Option<ProgramLanguage> {
        let mut programs = self.editor().scenario().programs.iter();
        programs.any(|program| self.has_other_language(program)).then_some(self.lesson_language)
    }

    fn has_other_language(&self, program: &Program) -> bool {
        let mut others = self.editor().scenario().programs.iter();
        self.lesson.is_some()
            && others.any(|it| it.stem() == program.stem() && it.language != program.language)
    }

    /// Gives a solution the learner's own drafts of the programs that are not shown.
    pub(super) fn keep_other_language(&self, solution: &mut Scenario) {
        for program in solution.programs.iter_mut().filter(|it| it.language != self.lesson_language)
        {
            let draft = self.editor().scenario().program(&program.name);
            if let Some(draft) = draft.filter(|draft| self.has_other_language(draft)) {
                (program.source, program.arguments) =
                    (draft.source.clone(), draft.arguments.clone());
            }
        }
    }

    pub(crate) fn set_lesson_language(&mut self, language: ProgramLanguage) {
        let is_running = self.lesson_language().is_some() && self.programs().is_some();
        if std::mem::replace(&mut self.lesson_language, language) != language && is_running {
            self.restart();
        }
    }

    /// The hints, without those that begin with the name of the other language and a colon.
    pub fn hints(&self) -> impl Iterator<Item = &LessonText> {
        let other = self.lesson_language().map(|language| match language {
            ProgramLanguage::Python => "JavaScript:",
            ProgramLanguage::JavaScript => "Python:",
        });
        let hints = self.lesson.iter().flat_map(|active| &active.content.hints);
        hints.filter(move |hint| other.is_none_or(|other| !hint.starts_with(other)))
    }

    /// True if the drawing has other programs than the lesson's start, or other copies of them.
    pub fn has_other_programs(&self) -> bool {
        let drawing = self.editor().scenario();
        self.lesson.iter().any(|active| !has_same_programs(&active.content.start, drawing))
    }

    /// True if there are programs, and Run has not been pressed for this run.
    pub fn awaits_run(&self) -> bool {
        self.has_programs() && self.programs().is_none()
    }

    /// True if the programs and all else are at rest, or have nothing to do until the lesson's `until`.
    pub(super) fn have_programs_ended(&self, checker: &GoalChecker) -> bool {
        let player = self.player();
        let is_idle = (player.timeline().host())
            .is_some_and(|host| host.next_due.is_none_or(|due| checker.is_past_its_time(due)));
        is_idle && !player.has_steps_left() && !player.has_hops_to_show()
    }

    /// For each prediction, the one option that the run on screen has made true, if there is one.
    pub(super) fn answers_in_run(&self) -> Vec<Option<usize>> {
        let Some(lesson) = self.lesson.as_ref().map(|it| &it.content) else { return Vec::new() };
        let answer = |prediction: &Prediction| {
            let mut checker = GoalChecker::new(lesson, &prediction.options, &lesson.start);
            let events = self.player().timeline().each_event(0..self.player().landed());
            events.for_each(|event| checker.observe(&event));
            let states = checker.states(self.player().now(), true);
            let mut met =
                (0..states.len()).filter(|&it| states[it].status == ExpectationStatus::Met);
            met.next().filter(|_| met.next().is_none())
        };
        lesson.predictions.iter().map(answer).collect()
    }
}
