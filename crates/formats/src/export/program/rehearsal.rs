//! Plays the scenario as a program will, to learn how long that must wait before it ends.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use hopscope_broker as broker;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::scenario::{NodeId, Scenario, Work};
use hopscope_engine::sim::{ClientEvent, Ending, Event, EventKind, Sim};

const MOST_EVENTS: usize = 100_000;
/// For a real broker and a busy machine.
const MARGIN: Span = Span::millis(1500);

#[derive(Default)]
pub struct Rehearsal {
    /// Once the producers are done, a silence of this length means that nothing is left to come.
    pub quiet: Span,
    /// Producers that go on publishing after an error has closed their channel.
    pub reopeners: BTreeSet<Name>,
    /// How far the run was followed, if the program ends by itself and the run had more to come.
    pub cut_off: Option<Time>,
    closed: BTreeSet<Name>,
    last_heard: Time,
    longest_silence: Span,
    longest_silence_since_producers: Span,
    longest_work: Span,
}

impl Rehearsal {
    pub fn of_nothing() -> Rehearsal {
        Rehearsal { quiet: MARGIN, ..Rehearsal::default() }
    }

    /// Nothing if no message would be sent.
    pub fn start(scenario: &Scenario) -> Option<Sim> {
        let unscripted = || Scenario { actions: Vec::new(), ..scenario.clone() };
        (!scenario.producers.is_empty()).then(|| Sim::with_page_limits(unscripted().into()))
    }

    pub fn run(mut sim: Sim, scenario: &Scenario) -> Rehearsal {
        let mut rehearsal = Rehearsal::default();
        let mut events = 0;
        let mut watch = |event: Event| {
            rehearsal.hear(&event);
            events += usize::from(event.client.is_some() || event.at > Time::START);
            if events < MOST_EVENTS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let mut ending = sim.run(None, &mut watch);
        let never_ends = matches!(ending, Ending::EndlessProducer(_));
        if never_ends {
            ending = sim.run(Some(Time::START + Span::seconds(60)), &mut watch);
        }
        let silence = match ending {
            Ending::Quiet => rehearsal.longest_silence_since_producers,
            Ending::Interrupted | Ending::Overloaded if !never_ends => {
                rehearsal.cut_off = Some(sim.now());
                rehearsal.longest_silence.max(longest_wait(&sim))
            }
            _ => rehearsal.longest_silence,
        };
        // Chance may fall otherwise in the program.
        let luck = scenario.consumers.iter().map(|consumer| {
            let gambles = consumer.rules.iter().any(|rule| rule.chance.is_some());
            let work = if let Work::Random(_, most) = consumer.work { most } else { Span::ZERO };
            work.as_micros() + consumer.restart.filter(|_| gambles).unwrap_or_default().as_micros()
        });
        let longest = silence.max(rehearsal.longest_work).as_micros() + luck.max().unwrap_or(0);
        let quiet = Span::micros(longest + longest / 20 + MARGIN.as_micros());
        Rehearsal { quiet: quiet.round_up_to(Span::seconds(1)), ..rehearsal }
    }

    fn hear(&mut self, event: &Event) {
        let is_printed = match (&event.client, &event.what) {
            (Some(NodeId::Producer(name)), EventKind::Broker(what)) => match what {
                broker::Event::ChannelClosed { .. } => {
                    self.closed.insert(name.clone());
                    false
                }
                broker::Event::Published { .. } => true,
                _ => false,
            },
            (Some(NodeId::Producer(name)), EventKind::Client(ClientEvent::Opened(_))) => {
                self.reopeners.extend(self.closed.take(name));
                false
            }
            (_, EventKind::Client(ClientEvent::Working { until, .. })) => {
                self.longest_work = self.longest_work.max(*until - event.at);
                true
            }
            (_, EventKind::Client(what)) => matches!(
                what,
                ClientEvent::Hung(_) | ClientEvent::Answered { .. } | ClientEvent::GaveUp { .. }
            ),
            _ => false,
        };
        if is_printed {
            let silence = event.at - std::mem::replace(&mut self.last_heard, event.at);
            self.longest_silence = self.longest_silence.max(silence);
            self.longest_silence_since_producers = match event.client {
                Some(NodeId::Producer(_)) => Span::ZERO,
                _ => self.longest_silence_since_producers.max(silence),
            };
        }
    }
}

/// The longest silence that the rest of the run may have, by the times that its scenario names.
fn longest_wait(sim: &Sim) -> Span {
    let scenario = sim.scenario();
    let dead_lettering =
        sim.broker().queues().filter(|it| it.settings.dead_letter_exchange.is_some());
    let ttls: Vec<_> = dead_lettering.map(|queue| queue.settings.ttl).collect();
    let sent = scenario.producers.iter().flat_map(|producer| &producer.send);
    let messages = sent.chain(scenario.consumers.iter().flat_map(|consumer| &consumer.publish));
    let expirations = messages.map(|message| message.expiration).filter(|_| !ttls.is_empty());
    let of_consumers = scenario.consumers.iter().flat_map(|consumer| {
        let work = if let Work::Fixed(work) = consumer.work { Some(work) } else { None };
        [Some(consumer.at), consumer.poll, consumer.restart, work]
    });
    expirations.chain(ttls.iter().copied()).chain(of_consumers).flatten().max().unwrap_or_default()
}
