//! A lesson's drawings as its author edits them. The answers and the goals follow the start.

use super::{Lesson, LessonError, Patch};
use crate::renames::{nodes_by_kind, renames};
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{NodeId, Problem, Scenario};

/// When a run that never ends is judged, until the author says otherwise.
const USUAL_UNTIL: Span = Span::seconds(20);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonDrawing {
    Start,
    Solution,
    WrongAnswer(usize),
}

impl Lesson {
    pub fn wrong_answer_count(&self) -> usize {
        self.wrong_answers.len()
    }

    /// An answer that the lesson lacks is its start.
    pub(crate) fn drawing(&self, which: LessonDrawing) -> Result<Scenario, Problem<LessonError>> {
        let patch = match which {
            LessonDrawing::Start => None,
            LessonDrawing::Solution => self.solution.as_ref(),
            LessonDrawing::WrongAnswer(index) => self.wrong_answers.get(index),
        };
        patch.map_or_else(|| Ok(self.start.clone()), |patch| patch.applied_to(&self.start, &[]))
    }

    pub(crate) fn set_drawing(&mut self, which: LessonDrawing, drawing: &Scenario) {
        if drawing.producers.iter().flat_map(|it| &it.send).any(|it| it.total().is_none()) {
            self.until.get_or_insert(USUAL_UNTIL);
        }
        match which {
            LessonDrawing::Start => self.set_start(drawing),
            LessonDrawing::Solution => {
                let mut renamed =
                    self.drawing(which).map(|old| renames(&old, drawing)).unwrap_or_default();
                renamed.retain(|[old, _]| !self.start.contains(old));
                self.rename_in_assertions(&renamed);
                self.solution = Some(Patch::between(&self.start, drawing));
                self.for_learners = false;
            }
            LessonDrawing::WrongAnswer(index) => {
                self.wrong_answers[index] = Patch::between(&self.start, drawing)
            }
        }
    }

    pub(crate) fn add_wrong_answer(&mut self) {
        self.wrong_answers.push(Patch::default());
    }

    pub(crate) fn remove_wrong_answer(&mut self, index: usize) {
        self.wrong_answers.remove(index);
    }

    fn set_start(&mut self, start: &Scenario) {
        let old = std::mem::replace(&mut self.start, start.clone());
        let renamed = renames(&old, start);
        let kept =
            std::collections::BTreeSet::from_iter(nodes_by_kind(start).into_iter().flatten());
        let mut removed = Vec::from_iter(nodes_by_kind(&old).into_iter().flatten());
        removed.retain(|node| !kept.contains(node) && renamed.iter().all(|[old, _]| old != node));
        let follow = |mut scenario: Scenario| {
            renamed.iter().for_each(|[old, new]| scenario.rename(old, new.name()));
            removed.iter().for_each(|node| scenario.remove(node));
            scenario
        };
        let followed = follow(old.clone());
        for patch in self.solution.iter_mut().chain(&mut self.wrong_answers) {
            if !(renamed.is_empty() && removed.is_empty())
                && let Ok(answer) = patch.applied_to(&old, &[])
            {
                *patch = Patch::between(&followed, &follow(answer));
            }
            patch.follow(&followed, start);
        }
        self.rename_in_assertions(&renamed);
    }

    fn rename_in_assertions(&mut self, renamed: &[[NodeId; 2]]) {
        let options = self.predictions.iter_mut().flat_map(|it| &mut it.options);
        for assertion in self.goals.iter_mut().chain(options) {
            let mut holder = Scenario {
                expectations: std::mem::take(&mut assertion.expect),
                ..Scenario::default()
            };
            renamed.iter().for_each(|[old, new]| holder.rename(old, new.name()));
            assertion.expect = holder.expectations;
        }
    }
}
