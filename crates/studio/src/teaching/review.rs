//! Tries a lesson while it is written: what is still wrong with it, and what its goals could be.

use super::tally::Tally;
use super::{Dodge, LessonEdit};
use crate::job::JobProgress;
use crate::lesson::{
    Assertion, GoalState, Lesson, LessonDrawing, LessonError, Trial, Unsolved, is_alike,
};
use hopscope_broker::error_enum;
use hopscope_engine::scenario::{Expectation, KnownNames, Problem, Scenario, Segment};

/// How many goals, and how many predictions, are proposed.
pub(super) const MOST_PROPOSED: usize = 8;

error_enum! {
    /// What keeps a lesson from being handed out or, for a dodge, from being a good one. Numbers count from 1.
    pub enum Flaw {
        NotSolved = "fault-not-solved",
        NoGoals = "fault-no-goals",
        ChangesGiven = "fault-changes-given",
        GoalNotMet { number: usize } = "fault-goal-not-met",
        FaultyGoal { number: usize, cause: LessonError } = "fault-in-goal",
        StartSolves = "fault-start-solves",
        WrongAnswerSolves { number: usize } = "fault-wrong-answer-solves",
        NotOneOption { number: usize } = "fault-not-one-option",
        FaultyPrediction { number: usize, cause: LessonError } = "fault-in-prediction",
        Endless = "fault-endless",
        Dodged { dodge: Dodge } = "fault-dodged",
        Other { cause: LessonError } = "fault-other",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Each with an edit that mends it, if one is known.
    pub faults: Vec<(Flaw, Option<LessonEdit>)>,
    /// What the solution's run does and the start's does not.
    pub proposed_goals: Vec<Expectation>,
    /// Each is something that the start's run does, with the options of a question about it.
    pub proposed_predictions: Vec<(Expectation, Vec<Expectation>)>,
    /// For each goal, whether the start meets it, and whether the solution does.
    pub goals: Vec<[bool; 2]>,
    /// For each prediction, whether each option comes true.
    pub options: Vec<Vec<bool>>,
}

impl Lesson {
    /// `None` if the drawing's run has no end.
    fn which_are_met(&self, drawing: &Scenario, assertions: &[Assertion]) -> Option<Vec<bool>> {
        Some(self.check_run(drawing, assertions).ok()?.iter().map(GoalState::is_met).collect())
    }

    /// Goals that the solution meets and the other run does not.
    fn goals_against(
        &self,
        (solution, solved): (&Scenario, &Tally),
        other: &Tally,
    ) -> Vec<Expectation> {
        let names = KnownNames::of(solution);
        let found =
            solved.differences_from(other).into_iter().filter(|it| names.check(&[], it).is_ok());
        let found: Vec<_> = found.take(MOST_PROPOSED).map(Assertion::of).collect();
        let are_met = self.which_are_met(solution, &found).unwrap_or_default();
        found
            .into_iter()
            .zip(are_met)
            .filter(|(_, is_met)| *is_met)
            .flat_map(|(it, _)| it.expect)
            .collect()
    }

    /// True if the lesson passes its trials, and so can be handed out.
    pub fn is_ready(&self) -> bool {
        self.clone().tried().is_ok()
    }

    /// Each step takes a few runs.
    pub async fn review(mut self, progress: &JobProgress) -> Review {
        let mut review = Review::default();
        let solution = self.drawing(LessonDrawing::Solution).unwrap_or_else(|_| self.start.clone());
        let [started, solved] =
            [&self.start, &solution].map(|it| Tally::of_run(&self, it).unwrap_or_default());
        progress.report(0.1).await;
        if !self.has_programs() {
            review.proposed_goals = self.goals_against((&solution, &solved), &started);
            let names = KnownNames::of(&self.start);
            let questions =
                started.questions(&solved).into_iter().filter(|it| names.check(&[], &it.0).is_ok());
            review.proposed_predictions = questions.take(MOST_PROPOSED).collect();
            let [before, after] = [&self.start, &solution]
                .map(|it| self.which_are_met(it, &self.goals).unwrap_or_default());
            review.goals = before.into_iter().zip(after).map(Into::into).collect();
            let are_true =
                self.predictions.iter().map(|it| self.which_are_met(&self.start, &it.options));
            review.options = are_true.map(Option::unwrap_or_default).collect();
        }
        let goal_against = |lesson: &Lesson, drawing: &Scenario| {
            let goals =
                lesson.goals_against((&solution, &solved), &Tally::of_run(lesson, drawing).ok()?);
            Some(LessonEdit::AddGoal(goals.into_iter().next()?.into()))
        };
        let given_change = self.why_not_counted(&solution).map(|why| {
            fault_of(Trial::Solution, Problem::new(&[], LessonError::SolutionFails { why }))
        });
        let is_unsolved = self.has_solution() && is_alike(&self.start, &solution);
        if is_unsolved || self.goals.is_empty() {
            review.faults.extend(given_change);
            review.faults.push((if is_unsolved { Flaw::NotSolved } else { Flaw::NoGoals }, None));
            return review;
        }
        for trial in self.trials() {
            progress.report(0.3).await;
            let Err(problem) = self.run_trial(trial) else { continue };
            let (fault, mut remedy) = fault_of(trial, problem);
            if let Flaw::WrongAnswerSolves { number } = fault {
                remedy = self
                    .drawing(LessonDrawing::WrongAnswer(number - 1))
                    .ok()
                    .and_then(|it| goal_against(&self, &it));
            }
            if review.faults.iter().all(|(known, _)| *known != fault) {
                review.faults.push((fault, remedy));
            }
        }
        if review.faults.is_empty() && self.has_solution() && !self.has_programs() {
            for (dodge, drawing) in self.dodges() {
                progress.report(0.6).await;
                if self.is_dodged_by(&drawing, &solution) {
                    review.faults.push((Flaw::Dodged { dodge }, goal_against(&self, &drawing)));
                }
            }
        }
        review
    }
}

/// Words a trial's problem for an author, who sees forms and not the file.
fn fault_of(
    trial: Trial,
    Problem { path, cause }: Problem<LessonError>,
) -> (Flaw, Option<LessonEdit>) {
    let fault = match (trial, &path[..], cause) {
        (.., LessonError::SolutionFails { why: Unsolved::ChangesLockedPart { part } }) => {
            let can_be_freed = crate::lesson::LockedPart::freeable().any(|it| it == part);
            return (Flaw::ChangesGiven, can_be_freed.then_some(LessonEdit::SetGiven(part, false)));
        }
        (.., LessonError::SolutionFails { why: Unsolved::Goal { number, .. } }) => {
            Flaw::GoalNotMet { number }
        }
        (.., LessonError::StartSolves) => Flaw::StartSolves,
        (.., LessonError::RunTooLong { .. }) => Flaw::Endless,
        (Trial::WrongAnswer(index), _, LessonError::WrongAnswerSolves) => {
            Flaw::WrongAnswerSolves { number: index + 1 }
        }
        (Trial::Prediction(index), _, LessonError::NotOneOption { .. }) => {
            Flaw::NotOneOption { number: index + 1 }
        }
        (Trial::Prediction(index), _, cause) => Flaw::FaultyPrediction { number: index + 1, cause },
        (_, [Segment::Key("goal"), Segment::Index(index), ..], cause) => {
            Flaw::FaultyGoal { number: index + 1, cause }
        }
        (.., cause) => Flaw::Other { cause },
    };
    (fault, None)
}
