//! Answers that miss a lesson's point must fail, and valid answers other than its solution must
//! pass.

use std::collections::BTreeMap;

use hopscope_broker::{Address, ResourceKind};
use hopscope_engine::scenario::{Binding, Consumer, Outcome, Outgoing, Rule, Scenario};
use hopscope_studio::lesson::Lesson;
use hopscope_studio::lesson::course::{self, COURSE};

use crate::lessons::documented_lesson;
use crate::support::in_english;
use hopscope_studio::english;

type Edit = (&'static str, fn(&mut Scenario));

fn each_consumer(scenario: &mut Scenario, change: impl Fn(&mut Consumer)) {
    scenario.consumers.iter_mut().for_each(change);
}

fn poll(scenario: &mut Scenario, every: &str, auto_ack: bool) {
    each_consumer(scenario, |it| {
        (it.poll, it.auto_ack) = (every.parse().ok(), it.auto_ack || auto_ack)
    });
}

/// Binds the last queue straight to each producer's exchange, by every key that is sent.
fn bind_every_key(scenario: &mut Scenario) {
    for producer in scenario.producers.clone() {
        let Some(exchange) = producer.exchange.0.filter(|name| !name.is_empty()) else { continue };
        let Some(queue) = scenario.queue_names(&producer.vhost).pop() else { continue };
        for key in producer.send.into_iter().filter_map(|message| message.key) {
            let source = Address::new(&producer.vhost, &exchange);
            let binding = Binding {
                key: key.example(),
                ..Binding::new(&source, ResourceKind::Queue, queue.clone())
            };
            if !scenario.bindings.contains(&binding) {
                scenario.bindings.push(binding);
            }
        }
    }
}

/// Edits that a learner could try on any lesson without understanding it.
const GENERIC_EDITS: [Edit; 21] = [
    ("auto-ack", |it| each_consumer(it, |it| it.auto_ack = true)),
    ("poll quickly", |it| poll(it, "100ms", false)),
    ("poll slowly", |it| poll(it, "4s", false)),
    ("poll slowly with auto-ack", |it| poll(it, "4s", true)),
    ("poll rarely with auto-ack", |it| poll(it, "6s", true)),
    ("restart at once", |it| each_consumer(it, |it| it.restart = "1ms".parse().ok())),
    ("favour the last consumer", |it| {
        it.consumers.iter_mut().rev().take(1).for_each(|it| it.priority = 9)
    }),
    ("add an instant consumer", |it| {
        let last = it.consumers.last().cloned();
        let instant = |it| Consumer { name: "extra".into(), work: Default::default(), ..it };
        it.consumers.extend(last.map(instant));
    }),
    ("end all work well", |it| each_consumer(it, |it| (it.outcome, it.rules) = Default::default())),
    ("all fanouts", |it| it.exchanges.iter_mut().for_each(|it| it.kind = "fanout".into())),
    ("no queue arguments", |it| it.queues.iter_mut().for_each(|it| it.arguments.clear())),
    ("no policies", |it| it.policies.clear()),
    ("no permissions", |it| it.permissions.clear()),
    ("six threads", |it| each_consumer(it, |it| it.concurrency = 6)),
    ("no heartbeats", |it| each_consumer(it, |it| it.heartbeat = "0s".parse().ok())),
    ("block", |it| each_consumer(it, |it| (it.blocking, it.heartbeat) = (true, "1s".parse().ok()))),
    ("skip duplicates", |it| each_consumer(it, |it| it.skip_duplicates = true)),
    ("resend", |it| {
        it.producers.iter_mut().for_each(|it| (it.confirm, it.resend) = (true, "1s".parse().ok()))
    }),
    ("read every queue", |it| {
        let names: Vec<_> = it.queues.iter().map(|queue| queue.name.clone().into()).collect();
        each_consumer(it, |it| it.queues = names.clone())
    }),
    ("publish again once", |it| {
        let publish = vec![Outgoing::default()];
        let rule = Rule { nth: Some(2), outcome: Outcome::Ack, publish, ..Rule::default() };
        each_consumer(it, |it| it.rules.insert(0, rule.clone()))
    }),
    ("name the keys", bind_every_key),
];

fn solves(lesson: &Lesson, drawing: &Scenario) -> bool {
    drawing.check().is_ok() && lesson.why_unsolved(drawing) == Ok(None)
}

#[test]
fn a_generic_edit_solves_a_lesson_only_where_it_is_a_valid_answer() {
    let mut solved = BTreeMap::new();
    for course_lesson in COURSE {
        let lesson = course_lesson.lesson(&english());
        if lesson.has_programs() {
            continue;
        }
        let drawings: Vec<_> = lesson.wrong_answers().chain([lesson.start.clone()]).collect();
        for (name, edit) in GENERIC_EDITS {
            let solves_after_edit = |drawing: &Scenario| {
                let mut edited = drawing.clone();
                edit(&mut edited);
                edited != *drawing && solves(&lesson, &edited)
            };
            if drawings.iter().any(solves_after_edit) {
                solved.entry(name).or_insert_with(Vec::new).push(course_lesson.id);
            }
        }
    }
    // Each edit is also tried on the wrong answers, of which it may be the missing half.
    // A consumer that polls takes one message for each free slot, as one with that prefetch does.
    let valid = [
        (
            "poll quickly",
            vec![
                "prefetch",
                "priorities",
                "idle-workers",
                "blocked-queue",
                "idle-threads",
                "slow-for-some",
            ],
        ),
        ("poll slowly", vec!["priorities", "idle-workers"]),
        ("poll slowly with auto-ack", vec!["priorities", "idle-workers"]),
        ("poll rarely with auto-ack", vec!["priorities"]),
        ("favour the last consumer", vec!["fifo"]),
        ("end all work well", vec!["duplicates", "double-labels"]),
        ("all fanouts", vec!["dead-letters", "blocked-queue"]),
        ("no queue arguments", vec!["friday-restart"]),
        ("no policies", vec!["missing-emails"]),
        // This connects a consumer that read nothing useful, which is the missing step.
        ("read every queue", vec!["five-steps", "round-robin"]),
        ("name the keys", vec!["five-steps", "direct", "fanout", "pub-sub"]),
    ];
    assert_eq!(solved, valid.into());
}

#[test]
fn valid_answers_other_than_the_solution_pass() {
    let answers = [
        (
            "five-steps",
            "binding=[{source='orders',queue='to-pack'}]\nconsumer=[{name='packer',queue='to-pack',poll='1s'}]",
        ),
        ("streams", "consumer=[{name='reports',arguments={x-stream-offset=0}}]"),
        (
            "delayed-retry",
            "queue=[{name='outbox',arguments={x-queue-type='quorum',x-delayed-retry-type='failed',x-delayed-retry-min=5000}}]",
        ),
        ("fifo", "remove.consumer=[{name='quick'}]"),
        ("fifo", "queue=[{name='prices',arguments={x-single-active-consumer=true}}]"),
        (
            "topic",
            "binding=[{source='logs',queue='on-call',key='#.*.error'},{source='logs',queue='on-call',key='error'}]",
        ),
        ("exchange-to-exchange", "binding=[{source='events',exchange='accounts',key='user.#'}]"),
        (
            "alternate-exchange",
            "exchange=[{name='fallback',type='topic'}]\nbinding=[{source='fallback',queue='unrouted',key='#'}]",
        ),
        (
            "round-robin",
            "consumer=[{name='a',queue='photos',work='3s'},{name='b',queue='photos',work='3s'}]",
        ),
        (
            "monitor",
            "exchange=[{name='all',type='fanout'}]\nproducer=[{name='shop',exchange='all'}]\nbinding=[{source='all',queue='tap'},{source='all',exchange='orders'}]",
        ),
        (
            "monitor",
            "exchange=[{name='rest',type='fanout'},{name='orders',arguments={alternate-exchange='rest'}}]\nbinding=[{source='rest',queue='tap'},{source='orders',queue='tap',key='placed'},{source='orders',queue='tap',key='paid'}]",
        ),
        ("stalled-backlog", "producer=[{name='shop',connection='own'}]"),
        (
            "late-retry",
            "remove.binding=[{key='5s'}]\nqueue=[{name='short',arguments={x-dead-letter-exchange='',x-dead-letter-routing-key='outbox'}}]\nbinding=[{source='retry',queue='short',key='5s'}]",
        ),
        // The broker alone moves the invoice round the loop, so `x-death` goes on counting.
        (
            "never-parked",
            "consumer=[{name='retrier',queue=[]}]\nqueue=[{name='failed',arguments={x-message-ttl=5000,x-dead-letter-exchange=''}}]",
        ),
        (
            "slow-for-some",
            "remove.binding=[{queue='scans-1'},{queue='scans-2'}]\nconsumer=[{name='scanner-1',queue='scans-3'},{name='scanner-2',queue='scans-3'}]",
        ),
    ];
    for (id, answer) in answers {
        // Reading a lesson tries its solution.
        let (lesson, _) = course::find(id).unwrap().text.split_once("[solution]").unwrap();
        let result = Lesson::read(&format!("{lesson}[solution]\n{answer}"));
        assert_eq!(result.err().map(|error| in_english(&error)), None, "{id}");
    }
}

#[test]
fn a_goal_with_a_variation_is_judged_on_another_run() {
    let with_goal = |variation: &str, count: u8| {
        let goal = format!(
            "[[goal]]\ntext='More'\nvariation.producer=[{{name='api',{variation}}}]\nexpect=[{{event='done',count={count}}}]\n[start]"
        );
        Lesson::read(&documented_lesson().replacen("[start]", &goal, 1))
            .err()
            .map(|it| in_english(&it))
    };
    let nine = "send=[{key='jobs',count=9}]";
    assert_eq!(with_goal(nine, 9), None);
    assert!(with_goal(nine, 4).unwrap().contains("found 9"));
    assert!(with_goal("sned=[]", 4).unwrap().contains("sned"));
    assert!(with_goal("send=[{key='jobs',every='1s'}]", 4).unwrap().contains("does not end"));
}
