//! Judges a run against a lesson's claims, whether it is on screen or not.

use std::ops::ControlFlow;

use super::{Assertion, Lesson, LockedPart};
use super::{LessonError, Unsolved};
use hopscope_broker::time::Time;
use hopscope_engine::scenario::{Expectation, Scenario};
use hopscope_engine::sim::{
    Ending, Event, ExpectationResult, ExpectationStatus, ExpectationTracker, Sim,
};
use hopscope_engine::timeline::Input;

/// A lesson is tried out as it opens, so its runs must be short.
const MOST_EVENTS: usize = 200_000;
/// A variation is run after every edit, and each goal may have one.
const MOST_EVENTS_OF_A_VARIATION: usize = 20_000;

#[derive(Clone)]
pub struct GoalChecker {
    judge: ExpectationTracker,
    claims: Vec<Evidence>,
    until: Option<Time>,
}

/// What a claim is judged by.
#[derive(Clone)]
enum Evidence {
    /// So many of the judge's expectations.
    Expectations(usize),
    /// The outcome of its variation, which is told when the run ends.
    Variation(Box<GoalState>),
}

/// How one claim stands.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalState {
    pub status: ExpectationStatus,
    /// The expectation that holds it back the most.
    pub obstacle: Option<ExpectationResult>,
}

impl GoalChecker {
    /// For a run of this drawing.
    pub fn new(lesson: &Lesson, claims: &[Assertion], drawing: &Scenario) -> GoalChecker {
        let evidence = |claim: &Assertion| {
            if claim.variation.is_none() {
                return Evidence::Expectations(claim.expect.len());
            }
            let failed = GoalState { status: ExpectationStatus::Failed, obstacle: None };
            Evidence::Variation(lesson.try_variation(claim, drawing).unwrap_or(failed).into())
        };
        let direct = claims.iter().filter(|claim| claim.variation.is_none());
        let expectations = direct.flat_map(|claim| claim.expect.clone());
        GoalChecker::of(lesson, expectations.collect(), claims.iter().map(evidence).collect())
    }

    fn of(lesson: &Lesson, expectations: Vec<Expectation>, claims: Vec<Evidence>) -> GoalChecker {
        let until = lesson.until.map(|until| Time::START + until);
        GoalChecker { judge: ExpectationTracker::new(expectations), claims, until }
    }

    pub fn watch(&mut self, event: &Event) {
        if self.until.is_none_or(|until| event.at <= until) {
            self.judge.observe(event);
        }
    }

    pub fn is_past_its_time(&self, now: Time) -> bool {
        self.until.is_some_and(|until| now > until)
    }

    /// True once nothing that counts is left to happen.
    pub fn has_ended(&self, sim: &Sim) -> bool {
        sim.is_quiet() || sim.next_due().is_none_or(|due| self.is_past_its_time(due))
    }

    pub fn states(&self, now: Time, has_ended: bool) -> Vec<GoalState> {
        let mut rulings = self.judge.results(now, has_ended).into_iter();
        let state = |evidence: &Evidence| {
            let size = match evidence {
                Evidence::Expectations(size) => *size,
                Evidence::Variation(state) if has_ended => return GoalState::clone(state),
                Evidence::Variation(_) => {
                    return GoalState { status: ExpectationStatus::Open, obstacle: None };
                }
            };
            let worst = rulings.by_ref().take(size).min_by_key(|ruling| ruling.status);
            let obstacle = worst.filter(|ruling| ruling.status != ExpectationStatus::Met);
            GoalState {
                status: obstacle.as_ref().map_or(ExpectationStatus::Met, |ruling| ruling.status),
                obstacle,
            }
        };
        self.claims.iter().map(state).collect()
    }

    fn judge_run(
        mut self,
        scenario: Scenario,
        most_events: usize,
    ) -> Result<Vec<GoalState>, LessonError> {
        let (mut sim, mut events) = (Sim::with_page_limits(scenario.into()), 0);
        let ending = sim.run(self.until, |event| {
            self.watch(&event);
            events += 1;
            if events > most_events { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match ending {
            Ending::Quiet | Ending::TimeUp => Ok(self.states(sim.now(), true)),
            _ => Err(match ending.error(&sim).filter(|_| ending == Ending::Overloaded) {
                Some(past_limit) => past_limit.into(),
                None => LessonError::RunTooLong { events: most_events },
            }),
        }
    }
}

impl Lesson {
    /// How the claims stand after a whole run of the scenario.
    pub fn check_run(
        &self,
        scenario: &Scenario,
        claims: &[Assertion],
    ) -> Result<Vec<GoalState>, LessonError> {
        GoalChecker::new(self, claims, scenario).judge_run(scenario.clone(), MOST_EVENTS)
    }

    /// How the claim stands after a run of the drawing with the claim's variation.
    pub(super) fn try_variation(
        &self,
        claim: &Assertion,
        drawing: &Scenario,
    ) -> Result<GoalState, LessonError> {
        let varied = claim.variation.as_ref().map(|change| change.applied_to(drawing, &[]));
        let varied = varied.unwrap_or_else(|| Ok(drawing.clone())).map_err(|it| it.cause)?;
        let referee = GoalChecker::of(
            self,
            claim.expect.clone(),
            vec![Evidence::Expectations(claim.expect.len())],
        );
        Ok(referee.judge_run(varied, MOST_EVENTS_OF_A_VARIATION)?.remove(0))
    }

    /// The first thing that the learner has changed, in the drawing or by hand, and may not.
    pub fn changed_locked_part<'a>(
        &self,
        drawing: &Scenario,
        inputs: impl Iterator<Item = &'a Input> + Clone,
    ) -> Option<LockedPart> {
        let mut givens = LockedPart::ALL.into_iter().filter(|given| !self.free.contains(given));
        givens.find(|given| {
            given.is_changed(&self.start, drawing)
                || inputs.clone().any(|input| given.is_changed_by(input))
        })
    }

    /// Why the scenario does not solve the lesson, if it does not.
    pub fn why_unsolved(&self, scenario: &Scenario) -> Result<Option<Unsolved>, LessonError> {
        if let Some(given) = self.changed_locked_part(scenario, [].iter()) {
            return Ok(Some(Unsolved::ChangesLockedPart { part: given }));
        }
        let mut states = (1..).zip(self.check_run(scenario, &self.goals)?);
        let unmet = states.find(|(_, state)| state.status != ExpectationStatus::Met);
        Ok(unmet.map(|(number, state)| Unsolved::Goal { number, state: state.into() }))
    }
}
