//! What a learner can do in a lesson.

use hopscope_engine::scenario::ProgramLanguage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonAction {
    Guess { prediction: usize, option: usize },
    SkipToEnd,
    ShowHint,
    ShowSolution,
    ChooseLanguage(ProgramLanguage),
    Reset,
}
