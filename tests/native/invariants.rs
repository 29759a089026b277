//! What holds in every run, recounted from the events alone.

use std::collections::BTreeMap;

use hopscope_broker::amqp::method::{
    Cancel, Consume, Get, Nack, Publish, Qos, QueueBind, QueueDeclare, QueueDelete, QueuePurge,
};
use hopscope_broker::amqp::{Method, Table, Value};
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{self as broker, Broker, ChannelId, Command, Config, Login, LostAt, Message};
use hopscope_engine::scenario::{Expectation, ExpectedEvent, NodeId, Scenario};
use hopscope_engine::sim::{ClientEvent, EventKind, ExpectationTracker, Sim};
use hopscope_view::explain::{self};
use proptest::prelude::*;

use crate::random_scenario::{Dice, random_scenario, run_length};
use crate::support::{address, scenario, seeded};
use hopscope_studio::english;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Spot {
    Ready,
    Unacked(ChannelId),
    AutoAcked,
    Rejected,
    Held,
    Ended,
}

/// Follows each copy, and objects to any move that does not start where the copy is.
#[derive(Default)]
struct Tracker(BTreeMap<u64, Spot>);

impl Tracker {
    fn follow(&mut self, event: &broker::Event) {
        use broker::Event::*;
        let (copy, from, to) = match event {
            Enqueued { copy, .. } => (copy, vec![None], Spot::Ready),
            Replied { copy, .. } => (copy, vec![None], Spot::AutoAcked),
            Delivered { copy, channel, ack_deadline, .. } => (
                copy,
                vec![Some(Spot::Ready)],
                ack_deadline.map_or(Spot::AutoAcked, |_| Spot::Unacked(*channel)),
            ),
            Acked { copy, channel, .. } => (copy, vec![Some(Spot::Unacked(*channel))], Spot::Ended),
            Rejected { copy, channel, .. } => {
                (copy, vec![Some(Spot::Unacked(*channel))], Spot::Rejected)
            }
            Requeued { copy, channel, .. } => {
                (copy, vec![Some(Spot::Unacked(*channel))], Spot::Ready)
            }
            DeadLettered { copy, .. } | Lost { place: LostAt::Queue(_, copy), .. } => (
                copy,
                vec![None, Some(Spot::Ready), Some(Spot::Rejected), Some(Spot::Held)],
                Spot::Ended,
            ),
            // A dead letter that only some queues took has ended, and is held again.
            Held { copy, .. } => {
                (copy, vec![Some(Spot::Ready), Some(Spot::Rejected), Some(Spot::Ended)], Spot::Held)
            }
            Released { copy, .. } => (copy, vec![Some(Spot::Held)], Spot::Ready),
            _ => return,
        };
        let was = self.0.insert(copy.id, to);
        assert!(from.contains(&was), "{event:?} while it was {was:?}");
    }

    fn count(&self, is_there: impl Fn(Spot) -> bool) -> usize {
        self.0.values().filter(|spot| is_there(**spot)).count()
    }

    fn agree_with(&self, broker: &Broker) {
        let ready: Vec<_> = broker.queues().flat_map(|queue| queue.messages()).collect();
        assert!(ready.iter().all(|copy| self.0[&copy.id] == Spot::Ready));
        assert_eq!(ready.len(), self.count(|spot| spot == Spot::Ready));
        assert_eq!(self.count(|spot| spot == Spot::Rejected), 0);
        let held = broker.queues().map(|queue| queue.delayed() + queue.held_dead_letters());
        assert_eq!(self.count(|spot| spot == Spot::Held), held.sum::<usize>());
        assert_eq!(
            self.count(|spot| matches!(spot, Spot::Unacked(channel) if !broker.is_open(channel))),
            0
        );
        assert!(
            broker.queues().map(|queue| queue.unacked).sum::<usize>()
                <= self.count(|spot| matches!(spot, Spot::Unacked(_)))
        );
    }
}

fn random_method(dice: &mut Dice, serial: u32) -> Method {
    let queue = dice.pick(&["q0", "q1"]).into();
    let arguments = [
        ("x-max-length", Value::Int(2)),
        ("x-message-ttl", Value::Int(300)),
        ("x-dead-letter-exchange", "amq.fanout".into()),
        ("x-queue-type", "quorum".into()),
        ("x-consumer-timeout", Value::Int(500)),
    ];
    let quorum = [
        ("x-queue-type", "quorum".into()),
        ("x-consumer-timeout", Value::Int(500)),
        ("x-dead-letter-exchange", "amq.fanout".into()),
        ("x-dead-letter-strategy", "at-least-once".into()),
        ("x-overflow", "reject-publish".into()),
        ("x-max-length", Value::Int(2)),
        ("x-delayed-retry-type", "all".into()),
        ("x-delayed-retry-min", Value::Int(300)),
    ];
    match dice.below(24) {
        0 => {
            let arguments = quorum.into_iter().map(|(key, value)| (key.into(), value)).collect();
            QueueDeclare { queue, durable: true, arguments, ..Default::default() }.into()
        }
        1..3 => {
            let arguments: Table = arguments
                .into_iter()
                .filter(|_| dice.chance(30))
                .map(|(key, value)| (key.into(), value))
                .collect();
            QueueDeclare {
                queue,
                durable: dice.chance(80),
                auto_delete: dice.chance(10),
                arguments,
                ..Default::default()
            }
            .into()
        }
        3 => QueueBind { queue, exchange: "amq.fanout".into(), ..Default::default() }.into(),
        4 | 5 => Consume {
            queue,
            consumer_tag: format!("c{serial}").into(),
            no_ack: dice.chance(20),
            ..Default::default()
        }
        .into(),
        6 => Cancel { consumer_tag: format!("c{}", dice.below(serial + 1)).into() }.into(),
        7 => Qos { prefetch_count: dice.below(3) as u16, global: dice.chance(20) }.into(),
        8 => Get { queue, no_ack: dice.chance(30) }.into(),
        9..12 => {
            Nack { delivery_tag: dice.below(3).into(), multiple: true, requeue: dice.chance(50) }
                .into()
        }
        12 => dice.pick(&[
            QueuePurge { queue: queue.clone() }.into(),
            QueueDelete { queue, ..Default::default() }.into(),
        ]),
        13 | 14 => dice.pick(&[
            Method::TxSelect,
            Method::TxCommit,
            Method::TxRollback,
            Method::ConfirmSelect,
            Method::ChannelClose,
        ]),
        _ => Publish {
            exchange: dice.pick(&["", "amq.fanout"]).into(),
            routing_key: queue,
            ..Default::default()
        }
        .into(),
    }
}

/// The rule as RabbitMQ's documentation gives it, with no regard for speed.
fn topic_matches(pattern: &[&str], key: &[&str]) -> bool {
    match (pattern, key) {
        (["#", rest @ ..], _) => {
            (0..=key.len()).any(|skipped| topic_matches(rest, &key[skipped..]))
        }
        ([word, rest @ ..], [first, others @ ..]) => {
            (*word == "*" || word == first) && topic_matches(rest, others)
        }
        _ => pattern.is_empty() && key.is_empty(),
    }
}

fn topic_routes(pattern: &str, key: &str) -> bool {
    let text =
        format!("queue=[{{name='q'}}]\nbinding=[{{source='amq.topic',queue='q',key='{pattern}'}}]");
    let message =
        Message::new(1, Time::START, Publish { routing_key: key.into(), ..Default::default() })
            .unwrap();
    !scenario(&text).declared().broker.route(&address("amq.topic"), &message).leads_nowhere()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn in_a_random_program_every_copy_is_in_one_place(seed: u32) {
        let (mut dice, mut tracker, mut now) = (Dice::new(seed), Tracker::default(), Time::START);
        let mut broker = Broker::new(Config { version: broker::Version::ALL[seed as usize % 2], ack_check_every: Span::millis(100), ..Config::default() });
        let mut connection = broker.connect(Login::default()).unwrap();
        for serial in 0..150 {
            now = now + Span::millis(dice.pick(&[0, 0, 0, 200]));
            while broker.next_deadline().is_some_and(|due| due <= now) {
                broker.fire_timer();
            }
            match dice.below(80) {
                0 => broker.operate(now, Command::Restart).unwrap(),
                1 => broker.drop_connection(now, connection),
                _ => {}
            }
            if !broker.is_connected(connection) {
                connection = broker.connect(Login::default()).unwrap();
            }
            let channel = connection.channel(1 + dice.below(3) as u16);
            let open = (!broker.is_open(channel)).then_some(Method::ChannelOpen);
            for method in open.into_iter().chain([random_method(&mut dice, serial)]) {
                broker.handle(now, channel, method).ok();
            }
            broker.drain_events().for_each(|event| tracker.follow(&event));
            tracker.agree_with(&broker);
        }
    }

    #[test]
    fn in_a_random_scenario_every_copy_is_in_one_place_and_no_prefetch_is_exceeded(seed: u32) {
        let (scenario, words) = (random_scenario(seed), english());
        let (mut sim, mut tracker) = (Sim::new(scenario.clone().into()), Tracker::default());
        for _ in 0..600 {
            for event in sim.drain_events() {
                explain::sentence(&words, &event);
                match (&event.what, &event.client) {
                    (EventKind::Broker(happened), client) => {
                        tracker.follow(happened);
                        if let (broker::Event::Delivered { channel, pulled: false, .. }, Some(NodeId::Consumer(name))) = (happened, client) {
                            let limit = scenario.consumer(name).map(|it| usize::from(it.prefetch) * it.queues.len()).unwrap();
                            prop_assert!(limit == 0 || tracker.count(|spot| spot == Spot::Unacked(*channel)) <= limit);
                        }
                    }
                    (EventKind::Client(ClientEvent::Finished(copy) | ClientEvent::Dropped(copy) | ClientEvent::Ignored(copy) | ClientEvent::Answered { reply: copy, .. }), _) => {
                        prop_assert_eq!(tracker.0.insert(copy.id, Spot::Ended), Some(Spot::AutoAcked));
                    }
                    _ => {}
                }
            }
            tracker.agree_with(sim.broker());
            if sim.now() > run_length() || !sim.step() {
                break;
            }
        }
    }

    #[test]
    fn a_run_that_nobody_watches_has_the_same_totals(seed: u32) {
        let [watched, unwatched] = [Sim::new, Sim::for_totals].map(|start| {
            let mut sim = start(random_scenario(seed).into());
            sim.run(Some(run_length()), |_| std::ops::ControlFlow::Continue(()));
            sim.totals()
        });
        prop_assert_eq!(watched, unwatched);
    }

    #[test]
    fn it_has_the_same_results_for_an_expectation(seed: u32, names_vhost: bool) {
        use ExpectedEvent::*;
        let events = [
            Published, Routed, Enqueued, Waiting, Delivered, Begun, Done, Acked, Skipped, Held,
            Released, DeadLettered, Lost, Answered,
        ];
        let vhost = names_vhost.then(|| "/".into());
        let expectations = events.map(|it| Expectation { vhost: vhost.clone(), ..Expectation::of(it) });
        let results = |start: fn(_) -> Sim, expectations: Vec<Expectation>| {
            let mut tracker = ExpectationTracker::new(expectations.clone());
            let mut sim = start(Scenario { expectations, ..random_scenario(seed) }.into());
            sim.run(Some(run_length()), |event| {
                tracker.observe(&event);
                std::ops::ControlFlow::Continue(())
            });
            tracker.results(sim.now(), true)
        };
        let alone = expectations.clone().map(|it| results(Sim::for_totals, vec![it]));
        prop_assert_eq!(alone.concat(), results(Sim::new, expectations.into()));
    }

    #[test]
    fn topic_routing_follows_the_documented_rule(
        pattern in prop::collection::vec(prop::sample::select(&["a", "b", "*", "#"][..]), 0..6),
        key in prop::collection::vec(prop::sample::select(&["a", "b"][..]), 0..6),
    ) {
        prop_assert_eq!(topic_routes(&pattern.join("."), &key.join(".")), topic_matches(&pattern, &key));
    }
}

#[test]
fn a_pattern_of_many_hashes_does_not_backtrack() {
    assert!(!topic_routes(&format!("{}x", "#.".repeat(100)), &["a"; 127].join(".")));
}
