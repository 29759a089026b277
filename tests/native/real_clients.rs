//! What real clients do on a real broker. `./dev conformance` runs the exported programs on one,
//! and compares them with the simulation. The recordings of some such runs need no broker.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hopscope_broker::amqp::Value;
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{self as broker, Blocking, MessageCopy, Version};
use hopscope_engine::examples::EXAMPLES;
use hopscope_engine::scenario::{ActionKind, NodeId, Outcome, Queue, Rule, Scenario, Text, Work};
use hopscope_engine::sim::{ClientEvent, Event, EventKind};
use hopscope_formats::export::Format;
use serde_json::json;

use crate::exports::fixture;
use crate::support::{Run, scenario};

/// The scenarios in `tests/conformance/clients`, for which the time of each line counts too.
const CLIENT_CASES: [&str; 8] = [
    "ack-twice",
    "attempts",
    "concurrency",
    "duplicates",
    "heartbeats",
    "memory-alarm",
    "retry-tiers",
    "several-queues",
];
/// The seconds by which a real line may differ from the simulated one.
const TOLERANCE: f64 = 0.7;

/// For each client, the second and the text of each line that it prints.
type Lines = BTreeMap<String, Vec<(f64, String)>>;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn client_case(name: &str) -> Scenario {
    let file = in_repository(&format!("tests/conformance/clients/{name}.toml"));
    scenario(&fs::read_to_string(file).unwrap())
}

/// With seconds in place of hours, and without the faults, which programs leave out. The check
/// itself raises a memory alarm.
fn for_a_real_broker(id: &str, mut scenario: Scenario, version: Version) -> Scenario {
    scenario.rabbitmq = Some(version);
    scenario.actions.retain(|action| action.kind == ActionKind::MemoryAlarm);
    if id == "operators" && scenario.version().rules().channel_checks_ack_timeout {
        // A program does not start a consumer again after a channel error.
        scenario.consumers[0].restart = None;
    }
    if id == "ack-timeout" {
        scenario.queues[0].arguments.insert("x-consumer-timeout".into(), Value::Int(4000));
        scenario.broker.ack_check_every = Span::millis(200);
    } else if id == "upgrade" && !scenario.version().rules().counts_every_requeue {
        // Its nacks would never end.
        scenario.consumers[0].rules[0].redelivered = Some(false);
    } else if id == "delayed-retry" {
        // In place of the outage.
        let failure = Rule { nth: Some(1), outcome: Outcome::Requeue, ..Rule::default() };
        scenario.consumers[0].rules.push(failure);
    } else if id == "varying-keys" {
        // A program draws other keys.
        scenario.producers[0].send[0].key = Some(Text::OneOf(vec!["de".into(), "fr".into()]));
    } else if id == "memory-alarm" {
        // Workers that ack at the same instant would race for the next job.
        scenario.consumers[1].work = Work::Fixed(Span::millis(2500));
    } else if id == "retry" {
        scenario.queues[1].arguments.insert("x-message-ttl".into(), Value::Int(3000));
        let line = &mut scenario.producers[0].send[0];
        (line.at, line.every, line.count) = (Span::ZERO, Some(Span::seconds(1).into()), Some(2));
        scenario.consumers[0].rules.push(Rule {
            nth: Some(1),
            outcome: Outcome::Reject,
            ..Rule::default()
        });
    }
    scenario
}

/// Without what the language's client library cannot do, as its program's notes say.
fn as_written_in(language: Format, mut scenario: Scenario) -> Scenario {
    for consumer in &mut scenario.consumers {
        consumer.blocking &= matches!(language, Format::Python | Format::JavaScript);
        consumer.connection.take_if(|_| language == Format::Python);
    }
    for producer in &mut scenario.producers {
        producer.connection.take_if(|_| language == Format::Python);
    }
    scenario
}

/// What a program must print for this event, after the client's name.
fn lines_for(event: &Event) -> Vec<String> {
    let received =
        |copy: &MessageCopy| format!("received [{}] {}", copy.message.key, copy.content().body);
    vec![match &event.what {
        EventKind::Client(ClientEvent::Working { copy, .. } | ClientEvent::Hung(Some(copy))) => {
            received(copy)
        }
        EventKind::Client(ClientEvent::Skipped(copy)) => {
            return vec![received(copy), "skips it as a duplicate".into()];
        }
        EventKind::Client(ClientEvent::Answered { reply, .. }) => {
            format!("received the reply {}", reply.message.content.body)
        }
        EventKind::Client(ClientEvent::GaveUp { .. }) => "gave up waiting for a reply".into(),
        EventKind::Broker(broker::Event::Returned { .. }) => "returned as unroutable".into(),
        EventKind::Broker(broker::Event::Confirmed { accepted: false, .. }) => {
            "refused with a nack".into()
        }
        _ => return Vec::new(),
    }]
}

fn lines(scenario: &Scenario, run: &Run) -> Lines {
    let names = (scenario.producers.iter().map(|it| &it.name))
        .chain(scenario.consumers.iter().map(|it| &it.name));
    let mut lines: Lines = names.map(|name| (name.to_string(), Vec::new())).collect();
    for event in &run.events {
        if let Some(own) = event.client.as_ref().and_then(|it| lines.get_mut(&**it.name())) {
            let second = event.at.elapsed().as_seconds_f64();
            own.extend(lines_for(event).into_iter().map(|line| (second, line)));
        }
    }
    lines
}

/// The names under which a program prints that a connection is blocked.
fn blocked(scenario: &Scenario, run: &Run) -> BTreeSet<String> {
    let name = |event: &Event| {
        let EventKind::Broker(broker::Event::Blocking { what: Blocking::Began, .. }) = event.what
        else {
            return None;
        };
        let client = event.client.as_ref()?;
        let shared = match client {
            NodeId::Producer(name) => &scenario.producer(name)?.connection,
            _ => &scenario.consumer(client.name())?.connection,
        };
        Some(shared.as_ref().unwrap_or(client.name()).to_string())
    };
    run.events.iter().filter_map(name).collect()
}

/// What the lasting queues hold at the end.
fn queues(scenario: &Scenario, run: &Run) -> Vec<serde_json::Value> {
    let lasting = scenario.queues.iter().filter(|queue| !queue.exclusive && !queue.auto_delete);
    lasting
        .filter_map(|declared| Some((declared, run.sim.broker().queue(&declared.address())?)))
        // A stream cannot be polled. What its readers print shows what it holds.
        .filter(|(_, queue)| !queue.kind.is_log())
        .map(|(declared, queue)| {
            let first = queue.messages().next().filter(|_| queue.unacked == 0).map(|copy| {
                let content = &copy.message.content;
                json!({"body": content.body, "properties": content.properties.listed()})
            });
            let (Queue { vhost, name, .. }, count) = (declared, queue.ready() + queue.unacked);
            json!({"vhost": vhost, "name": name, "messages": count, "first": first})
        })
        .collect()
}

/// What `tests/conformance/tools/run_programs.py` needs to run a program and to check it.
fn expectation(scenario: &Scenario, is_timed: bool) -> serde_json::Value {
    let run = Run::of(scenario.clone());
    let last_of_a_client = run.events.iter().rfind(|event| event.client.is_some());
    let end = last_of_a_client.map_or(Time::START, |event| event.at);
    let concurrent = scenario.consumers.iter().filter(|consumer| consumer.concurrency > 1);
    let alarms = scenario.actions.iter().map(|alarm| {
        [alarm.at, alarm.duration.expect("the alarm ends")].map(|span| span.as_seconds_f64())
    });
    json!({
        "lines": lines(scenario, &run),
        "tolerance": is_timed.then_some(TOLERANCE),
        "concurrent": concurrent.map(|consumer| &consumer.name).collect::<Vec<_>>(),
        "alarms": alarms.collect::<Vec<_>>(),
        "blocked": blocked(scenario, &run),
        "queues": queues(scenario, &run),
        "seconds": end.elapsed().as_seconds_f64(),
        "aftermath": (run.sim.now() - end).as_seconds_f64().min(10.0),
    })
}

#[derive(serde::Deserialize)]
struct Recording {
    lines: Lines,
    blocked: BTreeSet<String>,
    /// How many messages each queue was left with.
    queues: BTreeMap<String, u64>,
}

#[test]
fn the_simulation_does_what_real_clients_were_recorded_doing() {
    for (version, name) in
        ["4.2", "4.3"].into_iter().flat_map(|it| CLIENT_CASES.map(|name| (it, name)))
    {
        let file = in_repository(&format!("tests/conformance/clients/{version}/{name}.json"));
        let real: Recording = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        let scenario = Scenario { rabbitmq: Version::named(version), ..client_case(name) };
        let run = Run::of(scenario.clone());
        for (client, simulated) in lines(&scenario, &run) {
            let mut unmatched = real.lines[&client].clone();
            let context =
                format!("{name} on {version}, {client}: {simulated:?}, not {unmatched:?}");
            // Threads that begin at the same instant print in any order.
            let is_concurrent = scenario.consumer(&client).is_some_and(|it| it.concurrency > 1);
            for instant in simulated.chunk_by(|a, b| is_concurrent && a.0 == b.0) {
                assert!(instant.len() <= unmatched.len(), "{context}");
                let printed: Vec<_> = unmatched.drain(..instant.len()).collect();
                for (second, text) in instant {
                    let is_it =
                        |it: &(f64, String)| it.1 == *text && (it.0 - second).abs() <= TOLERANCE;
                    assert!(printed.iter().any(is_it), "{context}");
                }
            }
            assert!(unmatched.is_empty(), "{context}");
        }
        assert_eq!(blocked(&scenario, &run), real.blocked, "{name} on {version}");
        for queue in queues(&scenario, &run) {
            let held = real.queues[queue["name"].as_str().unwrap()];
            assert_eq!(queue["messages"], held, "{name} on {version}: {queue}");
        }
    }
}

#[test]
#[ignore = "needs a real broker: ./dev conformance"]
fn on_a_real_broker_programs_receive_what_the_simulation_did() {
    let version = std::env::var("RABBITMQ").ok().and_then(|it| Version::named(&it));
    let folder = in_repository("target/conformance/programs");
    fs::create_dir_all(&folder).unwrap();
    let fixtures = ["awkward-names", "consumers", "operators", "policies", "producers", "varying"];
    let untimed = (EXAMPLES.iter().map(|it| (it.id, it.scenario())))
        .chain(fixtures.map(|id| (id, fixture(id))))
        .map(|(id, scenario)| (id.to_owned(), scenario, false));
    let timed = CLIENT_CASES.map(|name| (format!("clients-{name}"), client_case(name), true));
    for (id, scenario, is_timed) in untimed.chain(timed) {
        let scenario = for_a_real_broker(&id, scenario, version.expect("RABBITMQ is 4.2 or 4.3"));
        let by_language: BTreeMap<_, _> = Format::languages()
            .map(|it| (it.name(), expectation(&as_written_in(it, scenario.clone()), is_timed)))
            .collect();
        fs::write(folder.join(format!("{id}.toml")), scenario.to_toml()).unwrap();
        fs::write(folder.join(format!("{id}.json")), json!(by_language).to_string()).unwrap();
    }
    let passes = ["run_programs.py", "run_short_files.py"].map(|tool| {
        let mut runner = Command::new("python3");
        runner.arg(in_repository(&format!("tests/conformance/tools/{tool}"))).arg(&folder);
        runner.env("HOPSCOPE", env!("CARGO_BIN_EXE_hopscope")).status().unwrap().success()
    });
    assert_eq!(passes, [true; 2]);
}
