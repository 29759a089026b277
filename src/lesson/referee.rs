//! Judges a run against a lesson's claims, whether it is on screen or not.

use std::ops::ControlFlow;

use super::{Claim, Given, Lesson};
use crate::scenario::Scenario;
use crate::sim::{Ending, Event, Judge, Ruling, Sim, Standing};
use crate::time::Time;
use crate::timeline::Deed;

/// A lesson is tried out as it opens, so its runs must be short.
const MOST_EVENTS: usize = 200_000;

#[derive(Clone)]
pub struct Referee {
    judge: Judge,
    /// How many of the judge's expectations each claim has.
    sizes: Vec<usize>,
    until: Option<Time>,
}

/// How one claim stands.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalState {
    pub standing: Standing,
    /// The expectation that holds it back the most.
    pub obstacle: Option<Ruling>,
}

impl Referee {
    pub fn new(lesson: &Lesson, claims: &[Claim]) -> Referee {
        Referee {
            judge: Judge::new(claims.iter().flat_map(|claim| claim.expect.clone())),
            sizes: claims.iter().map(|claim| claim.expect.len()).collect(),
            until: lesson.until.map(|until| Time::START + until),
        }
    }

    pub fn watch(&mut self, event: &Event) {
        if self.until.is_none_or(|until| event.at <= until) {
            self.judge.watch(event);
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
        let mut rulings = self.judge.rulings(now, has_ended).into_iter();
        let state = |&size: &usize| {
            let worst = rulings.by_ref().take(size).min_by_key(|ruling| ruling.standing);
            let obstacle = worst.filter(|ruling| ruling.standing != Standing::Met);
            GoalState {
                standing: obstacle.as_ref().map_or(Standing::Met, |ruling| ruling.standing),
                obstacle,
            }
        };
        self.sizes.iter().map(state).collect()
    }
}

impl Lesson {
    /// How the claims stand after a whole run of the scenario.
    pub fn try_out(&self, scenario: &Scenario, claims: &[Claim]) -> Result<Vec<GoalState>, String> {
        let (mut referee, mut sim) =
            (Referee::new(self, claims), Sim::new(scenario.clone().into()));
        let mut events = 0;
        let ending = sim.run(referee.until, |event| {
            referee.watch(&event);
            events += 1;
            if events > MOST_EVENTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match ending {
            Ending::Quiet | Ending::TimeUp => Ok(referee.states(sim.now(), true)),
            _ => Err(format!(
                "this run does not end within {MOST_EVENTS} events; give the lesson an earlier `until`"
            )),
        }
    }

    /// The first thing that the learner has changed, in the drawing or by hand, and may not.
    pub fn broken_given<'a>(
        &self,
        drawing: &Scenario,
        deeds: impl Iterator<Item = &'a Deed> + Clone,
    ) -> Option<Given> {
        let mut givens = Given::ALL.into_iter().filter(|given| !self.free.contains(given));
        givens.find(|given| {
            given.is_changed(&self.start, drawing)
                || deeds.clone().any(|deed| given.is_changed_by(deed))
        })
    }

    /// Why the scenario does not solve the lesson, if it does not.
    pub fn objection_to(&self, scenario: &Scenario) -> Result<Option<String>, String> {
        if let Some(given) = self.broken_given(scenario, [].iter()) {
            return Ok(Some(format!(
                "it changes what is given; add \"{given}\" to `free` to allow that"
            )));
        }
        let mut states = (1..).zip(self.try_out(scenario, &self.goals)?);
        Ok(states.find_map(|(number, state)| Some(format!("goal {number} {}", state.obstacle?))))
    }
}
