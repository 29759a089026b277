//! Runs a simulation to its end, and detects a run that would never end.

use std::ops::ControlFlow;

use super::RunError;
use super::client::Client;
use super::environment::{ClientTimer, Task};
use super::{Event, Sim};
use crate::scenario::{ActionKind, NodeId};
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Time;
use hopscope_broker::wording::Quoted;

/// How many steps may follow the last scripted send or action before a run counts as endless:
/// a fixed number, and more for each message sent by then.
const FINAL_STEPS: u64 = 100_000;
const FINAL_STEPS_PER_MESSAGE: u64 = 1000;
/// How many rounds of an instant loop end a run: the first without a time to stop at, the second
/// with.
const LOOP_ROUNDS: [u64; 2] = [1000, 1_000_000];
const STEPS_BETWEEN_CHECKS: u64 = 256;

/// Why [`Sim::run`] returned.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// Nothing is left to happen but polls of empty queues.
    Quiet,
    /// The run reached the time that it was to stop at.
    TimeUp,
    /// The caller's function asked to stop.
    Interrupted,
    /// This producer repeats without a count.
    EndlessProducer(Name),
    /// This consumer keeps a message in a loop that takes no time.
    Loop(Name),
    /// Messages keep moving long after the last was sent.
    Endless,
    /// The run has passed a limit.
    Overloaded,
}

impl Ending {
    /// The error, if the run could not be completed.
    pub fn error(&self, sim: &Sim) -> Option<RunError> {
        let (time, quoted) = (sim.now(), |name: &Name| Quoted(name.to_string()));
        Some(match self {
            Ending::Quiet | Ending::TimeUp | Ending::Interrupted => return None,
            Ending::EndlessProducer(name) => RunError::EndlessProducer { producer: quoted(name) },
            Ending::Loop(name) => RunError::InstantLoop { time, consumer: quoted(name) },
            Ending::Endless => RunError::EndlessLoop { time },
            Ending::Overloaded => RunError::past_limit(sim.broker().load.exceeded()?, time),
        })
    }
}

/// A run to its end that can be done in slices. [`Sim::run`] does it at once.
pub struct WholeRun {
    until: Option<Time>,
    steps: u64,
    /// After how many steps the run counts as endless. It is set once the script is over.
    allowed: Option<u64>,
}

impl WholeRun {
    pub fn new(until: Option<Time>) -> WholeRun {
        WholeRun { until, steps: 0, allowed: None }
    }

    /// Takes at most this many steps. `None` if the run has not ended by then.
    pub fn advance(
        &mut self,
        sim: &mut Sim,
        steps: u64,
        mut on_event: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Option<Ending> {
        if self.steps == 0
            && self.until.is_none()
            && let Some(name) = sim.endless_producer()
        {
            return Some(Ending::EndlessProducer(name));
        }
        for _ in 0..steps {
            if sim.drain_events().try_for_each(&mut on_event).is_break() {
                return Some(Ending::Interrupted);
            }
            if let Some(ending) = self.ending(sim) {
                return Some(ending);
            }
            sim.step();
            self.steps += 1;
        }
        None
    }

    /// Why the run ends before its next step, if it does.
    #[inline]
    fn ending(&mut self, sim: &mut Sim) -> Option<Ending> {
        if sim.broker().is_overloaded() {
            return Some(Ending::Overloaded);
        }
        if let Some((name, rounds)) = &sim.environment.loops.delayed
            && *rounds > LOOP_ROUNDS[usize::from(self.until.is_some())]
        {
            return Some(Ending::Loop(name.clone()));
        }
        match (self.until, self.allowed) {
            (Some(until), _) if sim.next_due().is_none_or(|due| due > until) => {
                sim.wait_until(until);
                return Some(Ending::TimeUp);
            }
            (None, _) if sim.is_quiet() => return Some(Ending::Quiet),
            (None, Some(allowed)) if self.steps > allowed => return Some(Ending::Endless),
            (None, None)
                if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) && !sim.has_script_left() =>
            {
                let sent: u64 = sim.totals().producers.values().map(|counts| counts.sent).sum();
                self.allowed = Some(self.steps + FINAL_STEPS + FINAL_STEPS_PER_MESSAGE * sent);
            }
            _ => {}
        }
        None
    }
}

impl Sim {
    /// Runs until the given time or, without one, until nothing is left to happen.
    pub fn run(
        &mut self,
        until: Option<Time>,
        on_event: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Ending {
        let ending = WholeRun::new(until).advance(self, u64::MAX, on_event);
        ending.expect("no run has that many steps")
    }

    fn endless_producer(&self) -> Option<Name> {
        let endless = self.scenario.producers.iter().find(|producer| {
            let node = NodeId::Producer(producer.name.clone());
            let actions = self
                .scenario
                .actions
                .iter()
                .filter(|action| action.targets().any(|target| target == node));
            let last = actions
                .filter(|action| action.kind != ActionKind::Disconnect)
                .max_by_key(|action| action.at);
            let is_ended = last.is_some_and(|action| {
                action.kind != ActionKind::Start && action.duration.is_none()
            });
            !is_ended
                && producer
                    .send
                    .iter()
                    .any(|send| send.total().is_none() && producer.exchange_for(send).is_some())
        });
        endless.map(|producer| producer.name.clone())
    }

    fn has_script_left(&self) -> bool {
        let is_scripted = |task| {
            matches!(
                task,
                Task::Script
                    | Task::BrokerUp
                    | Task::ClearAlarm
                    | Task::Client(ClientTimer::Send(_) | ClientTimer::Recover, _)
            )
        };
        self.environment.schedule.tasks().any(is_scripted)
    }

    /// True if nothing is left to happen but polls of empty queues.
    #[inline]
    pub fn is_quiet(&self) -> bool {
        let next = self.environment.schedule.peek();
        next.is_none_or(|(_, task)| matches!(task, Task::Client(ClientTimer::Poll, _)))
            && self.broker().next_deadline().is_none()
            && self.has_only_empty_polls()
    }

    #[inline(never)]
    fn has_only_empty_polls(&self) -> bool {
        let finds_nothing = |task| match (task, &self.clients) {
            (Task::Client(ClientTimer::Poll, id), clients) => match clients.get(&id) {
                Some((_, Client::Consumer(consumer))) => consumer.config.sources().all(|queue| {
                    self.broker().queue(&queue).is_some_and(|queue| queue.ready() == 0)
                }),
                _ => true,
            },
            _ => false,
        };
        self.environment.schedule.tasks().all(finds_nothing)
    }
}
