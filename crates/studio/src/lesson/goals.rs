//! Checks a run, on screen or not, against a lesson's goals or a prediction's options.

use std::ops::ControlFlow;

use super::{Assertion, Lesson, LockedPart};
use super::{LessonError, Unsolved};
use hopscope_broker::time::Time;
use hopscope_engine::scenario::{Expectation, Scenario};
use hopscope_engine::sim::{
    Ending, Event, ExpectationResult, ExpectationStatus, ExpectationTracker, Sim,
};
use hopscope_engine::timeline::Input;

/// A lesson is simulated when it is opened, so its runs must be short.
const MOST_EVENTS: usize = 200_000;
/// A variation is run after every edit, and each goal may have one.
const MOST_EVENTS_OF_A_VARIATION: usize = 20_000;

/// Reads a run's events, and tracks the state of each of a list of assertions.
#[derive(Clone)]
pub(crate) struct GoalChecker {
    tracker: ExpectationTracker,
    assertions: Vec<StateSource>,
    until: Option<Time>,
}

/// Where an assertion's state comes from.
#[derive(Clone)]
enum StateSource {
    /// The next this many expectations of the tracker.
    Expectations(usize),
    /// The result of its variation's run, which is revealed when the main run ends.
    Variation(Box<GoalState>),
}

/// Whether a goal or an option is met, has failed or is still open.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalState {
    pub status: ExpectationStatus,
    /// The expectation with the worst status, unless all are met.
    pub obstacle: Option<ExpectationResult>,
}

impl GoalState {
    pub fn is_met(&self) -> bool {
        self.status == ExpectationStatus::Met
    }
}

impl GoalChecker {
    /// Makes a checker for a run of this drawing. Variations are simulated at once.
    pub(crate) fn new(
        lesson: &Lesson,
        assertions: &[Assertion],
        drawing: &Scenario,
    ) -> GoalChecker {
        let source = |assertion: &Assertion| {
            if assertion.variation.is_none() {
                return StateSource::Expectations(assertion.expect.len());
            }
            let failed = GoalState { status: ExpectationStatus::Failed, obstacle: None };
            StateSource::Variation(
                lesson.try_variation(assertion, drawing).unwrap_or(failed).into(),
            )
        };
        let direct = assertions.iter().filter(|assertion| assertion.variation.is_none());
        let expectations = direct.flat_map(|assertion| assertion.expect.clone());
        GoalChecker::of(lesson, expectations.collect(), assertions.iter().map(source).collect())
    }

    fn of(
        lesson: &Lesson,
        expectations: Vec<Expectation>,
        assertions: Vec<StateSource>,
    ) -> GoalChecker {
        let until = lesson.until.map(|until| Time::START + until);
        GoalChecker { tracker: ExpectationTracker::new(expectations), assertions, until }
    }

    pub(crate) fn observe(&mut self, event: &Event) {
        if self.until.is_none_or(|until| event.at <= until) {
            self.tracker.observe(event);
        }
    }

    pub(crate) fn is_past_its_time(&self, now: Time) -> bool {
        self.until.is_some_and(|until| now > until)
    }

    /// True once the run is over, or has reached the lesson's `until`.
    pub(crate) fn has_ended(&self, sim: &Sim) -> bool {
        sim.is_quiet() || sim.next_due().is_none_or(|due| self.is_past_its_time(due))
    }

    pub(crate) fn states(&self, now: Time, has_ended: bool) -> Vec<GoalState> {
        let mut results = self.tracker.results(now, has_ended).into_iter();
        let state = |source: &StateSource| {
            let size = match source {
                StateSource::Expectations(size) => *size,
                StateSource::Variation(state) if has_ended => return GoalState::clone(state),
                StateSource::Variation(_) => {
                    return GoalState { status: ExpectationStatus::Open, obstacle: None };
                }
            };
            let worst = results.by_ref().take(size).min_by_key(|result| result.status);
            let obstacle = worst.filter(|result| result.status != ExpectationStatus::Met);
            GoalState {
                status: obstacle.as_ref().map_or(ExpectationStatus::Met, |result| result.status),
                obstacle,
            }
        };
        self.assertions.iter().map(state).collect()
    }

    fn check_whole_run(
        mut self,
        scenario: Scenario,
        most_events: usize,
    ) -> Result<Vec<GoalState>, LessonError> {
        let sim = run_to_end(scenario, self.until, most_events, |event| self.observe(event))?;
        Ok(self.states(sim.now(), true))
    }
}

fn run_to_end(
    scenario: Scenario,
    until: Option<Time>,
    most_events: usize,
    mut observe: impl FnMut(&Event),
) -> Result<Sim, LessonError> {
    let (mut sim, mut events) = (Sim::with_page_limits(scenario.into()), 0);
    let ending = sim.run(until, |event| {
        observe(&event);
        events += 1;
        if events > most_events { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match ending {
        Ending::Quiet | Ending::TimeUp => Ok(sim),
        _ => Err(match ending.error(&sim).filter(|_| ending == Ending::Overloaded) {
            Some(past_limit) => past_limit.into(),
            None => LessonError::RunTooLong { events: most_events },
        }),
    }
}

impl Lesson {
    /// Runs the scenario until it is judged, and returns the run as it is then.
    pub(crate) fn run(
        &self,
        scenario: &Scenario,
        observe: &mut dyn FnMut(&Event),
    ) -> Result<Sim, LessonError> {
        run_to_end(scenario.clone(), self.until.map(|it| Time::START + it), MOST_EVENTS, observe)
    }

    /// The state of each assertion after a whole run of the scenario.
    pub(crate) fn check_run(
        &self,
        scenario: &Scenario,
        assertions: &[Assertion],
    ) -> Result<Vec<GoalState>, LessonError> {
        GoalChecker::new(self, assertions, scenario).check_whole_run(scenario.clone(), MOST_EVENTS)
    }

    /// The assertion's state after a run of the drawing with the assertion's variation applied.
    pub(super) fn try_variation(
        &self,
        assertion: &Assertion,
        drawing: &Scenario,
    ) -> Result<GoalState, LessonError> {
        let varied = assertion.variation.as_ref().map(|change| change.applied_to(drawing, &[]));
        let varied = varied.unwrap_or_else(|| Ok(drawing.clone())).map_err(|it| it.cause)?;
        let checker = GoalChecker::of(
            self,
            assertion.expect.clone(),
            vec![StateSource::Expectations(assertion.expect.len())],
        );
        Ok(checker.check_whole_run(varied, MOST_EVENTS_OF_A_VARIATION)?.remove(0))
    }

    /// The first locked part that the learner has changed, by an edit or by an input to the run.
    pub(crate) fn changed_locked_part<'a>(
        &self,
        drawing: &Scenario,
        inputs: impl Iterator<Item = &'a Input> + Clone,
    ) -> Option<LockedPart> {
        let mut locked =
            LockedPart::ALL.into_iter().filter(|part| !self.free.contains(&part.freed_by()));
        locked.find(|part| {
            part.is_changed(&self.start, drawing)
                || inputs.clone().any(|input| part.is_changed_by(input))
        })
    }

    pub(crate) fn why_not_counted(&self, scenario: &Scenario) -> Option<Unsolved> {
        let part = self.changed_locked_part(scenario, [].iter())?;
        Some(Unsolved::ChangesLockedPart { part: part.freed_by() })
    }

    /// Why the scenario does not solve the lesson, if it does not. Its programs are left out.
    pub fn why_unsolved(&self, scenario: &Scenario) -> Result<Option<Unsolved>, LessonError> {
        if let Some(why) = self.why_not_counted(scenario) {
            return Ok(Some(why));
        }
        let mut states = (1..).zip(self.check_run(scenario, &self.goals)?);
        let unmet = states.find(|(_, state)| state.status != ExpectationStatus::Met);
        Ok(unmet.map(|(number, state)| Unsolved::Goal { number, state: state.into() }))
    }
}
