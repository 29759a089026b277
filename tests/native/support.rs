//! Shorthand for running a scenario and asking what happened.

use std::ops::ControlFlow;

use hopscope_broker::time::Time;
use hopscope_broker::wording::ToWording;
use hopscope_broker::{self as broker, Address};
use hopscope_engine::display::Ledger;
use hopscope_engine::scenario::{FileError, NodeId, Scenario, default_vhost};
use hopscope_engine::sim::{
    Ending, Event, EventKind, ExpectationStatus, ExpectationTracker, Sim, Totals,
};
use hopscope_formats::{Manifests, OpenError, Opened, Reader, TextFile};
use hopscope_studio::editor::Editor;
use hopscope_studio::english;
use hopscope_studio::job::{self, Job};
use hopscope_studio::project::Project;
use hopscope_view::explain::{self};
use proptest::test_runner::{Config, RngSeed};

pub fn scenario(text: &str) -> Scenario {
    Scenario::read(text).unwrap_or_else(|error| panic!("{}", in_english(&error)))
}

/// Why the scenario cannot be read, in English.
pub fn error_in(text: &str) -> String {
    explain::plain(&in_english(&Scenario::read(text).unwrap_err()))
}

/// Opens a scenario whose `definitions` names a file with the text `base`.
pub fn open_on(text: &str, base: &str) -> Result<Opened, FileError<OpenError>> {
    let load = |_: &str, _: &str| Ok(base.to_owned());
    let reader = Reader::new(vec![TextFile::unnamed(text)], Some(Manifests::linked()));
    reader.loading(&load).finish().map_err(|it| it.error)
}

pub fn in_english(error: &impl ToWording) -> String {
    english().error(error)
}

pub fn time(text: &str) -> Time {
    Time::START + text.parse().unwrap()
}

pub fn address(name: &str) -> Address {
    Address::new(&default_vhost(), &name.into())
}

pub fn queue(name: &str) -> NodeId {
    NodeId::Queue(address(name))
}

pub fn exchange(name: &str) -> NodeId {
    NodeId::Exchange(address(name))
}

pub fn producer(name: &str) -> NodeId {
    NodeId::Producer(name.into())
}

pub fn consumer(name: &str) -> NodeId {
    NodeId::Consumer(name.into())
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub struct Run {
    pub sim: Sim,
    pub events: Vec<Event>,
}

impl Run {
    pub fn start(scenario: Scenario) -> Run {
        Run { sim: Sim::new(scenario.into()), events: Vec::new() }
    }

    /// Runs the scenario to its end. It must have one.
    pub fn of(scenario: Scenario) -> Run {
        let mut run = Run::start(scenario);
        assert_eq!(run.go(None), Ending::Quiet);
        run
    }

    pub fn go(&mut self, until: Option<Time>) -> Ending {
        self.sim.run(until, |event| {
            self.events.push(event);
            ControlFlow::Continue(())
        })
    }

    pub fn until(&mut self, moment: &str) -> &mut Run {
        assert_eq!(self.go(Some(time(moment))), Ending::TimeUp);
        self
    }

    pub fn totals(&self) -> Totals {
        self.sim.totals()
    }

    fn deliveries(&self, to: &str) -> impl Iterator<Item = &Event> {
        let is_delivery = |event: &&Event| {
            matches!(
                event.what,
                EventKind::Broker(broker::Event::Delivered { .. } | broker::Event::Replied { .. })
            )
        };
        self.events
            .iter()
            .filter(is_delivery)
            .filter(move |event| event.client.as_ref().is_some_and(|client| &**client.name() == to))
    }

    /// The bodies delivered to a client, in order.
    pub fn bodies(&self, to: &str) -> Vec<&str> {
        self.deliveries(to)
            .map(|event| event.message().unwrap().content.body.as_text().unwrap())
            .collect()
    }

    pub fn numbers(&self, to: &str) -> Vec<u64> {
        self.deliveries(to).map(|event| event.message().unwrap().number).collect()
    }

    pub fn delivery_seconds(&self, to: &str) -> Vec<f64> {
        self.deliveries(to).map(|event| event.at.elapsed().as_seconds_f64()).collect()
    }

    /// The numbers of the messages that wait in a queue.
    pub fn waiting(&self, name: &str) -> Vec<u64> {
        self.sim
            .broker()
            .queue(&address(name))
            .unwrap()
            .messages()
            .map(|copy| copy.message.number)
            .collect()
    }

    /// The messages that wait in a queue.
    pub fn messages_in(&self, name: &str) -> Vec<&broker::Message> {
        let queue = self.sim.broker().queue(&address(name)).unwrap();
        queue.messages().map(|copy| &copy.message).collect()
    }

    /// The seconds at which the sentences with this text were said.
    pub fn seconds_of(&self, text: &str) -> Vec<f64> {
        self.said(text).iter().map(|at| at.elapsed().as_seconds_f64()).collect()
    }

    /// True if the events so far meet all the scenario's expectations.
    pub fn meets_expectations(&self) -> bool {
        let mut tracker = ExpectationTracker::new(self.sim.scenario().expectations.clone());
        self.events.iter().for_each(|event| drop(tracker.observe(event)));
        tracker.results(self.sim.now(), true).iter().all(|it| it.status == ExpectationStatus::Met)
    }

    pub fn has_queue(&self, name: &str) -> bool {
        self.sim.broker().queue(&address(name)).is_some()
    }

    /// The times of the sentences that contain this text.
    pub fn said(&self, text: &str) -> Vec<Time> {
        let words = english();
        let says = |event: &&Event| {
            explain::sentence(&words, event)
                .is_some_and(|sentence| explain::plain(&sentence).contains(text))
        };
        self.events.iter().filter(says).map(|event| event.at).collect()
    }
}

/// Plays the scenario to its end, and checks that the ledger adds up at each step.
pub fn final_ledger(scenario: Scenario) -> Ledger {
    let mut project = Project::new(scenario);
    for _ in 0..2000 {
        project.advance(0.1);
        let it = project.player().ledger();
        let here = it.moving + it.ready + it.held + it.unacked + it.auto_acked;
        assert_eq!(it.copies, here + it.done + it.lost, "{it:?}");
    }
    project.player().ledger()
}

pub fn tidy(editor: &mut Editor) {
    editor.take_layout(Job::new(job::tidy(editor)).finish());
}
