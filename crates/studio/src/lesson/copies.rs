//! The learners' copy of a lesson, and what tells two versions of a lesson apart.

use super::{Assertion, Lesson, LessonText};
use crate::stable_hash::stable_hash;
use hopscope_engine::scenario::{Scenario, to_sparse_json};

impl Lesson {
    /// The lesson without its solution, its wrong answers and its explanations.
    pub fn learners_copy(mut self) -> Lesson {
        (self.for_learners, self.solution, self.wrong_answers) = (true, None, Vec::new());
        let because = self.predictions.iter_mut().map(|prediction| &mut prediction.because);
        for text in because.chain([&mut self.saw, &mut self.older, &mut self.newer]) {
            *text = LessonText::default();
        }
        self
    }

    /// A hash of all that an answer is judged by. Texts, positions and solutions do not count.
    pub fn version(&self) -> String {
        let Scenario {
            title, description, suggestion, pace, speed, captions, notes, layout, ..
        } = Scenario::default();
        let start = Scenario {
            title,
            description,
            suggestion,
            pace,
            speed,
            captions,
            notes,
            layout,
            ..self.start.clone()
        };
        let judged = |all: &[Assertion]| {
            Vec::from_iter(all.iter().map(|it| (it.expect.clone(), it.variation.clone())))
        };
        let options: Vec<_> = self.predictions.iter().map(|it| judged(&it.options)).collect();
        let free = std::collections::BTreeSet::from_iter(&self.free);
        let json = to_sparse_json(&(start, self.until, free, judged(&self.goals), options));
        format!("{:016x}", stable_hash(&json.to_string()))
    }
}
