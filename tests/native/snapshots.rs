//! A run that is taken up from a snapshot goes on as the original does, and looks the same.

use std::rc::Rc;

use hopscope_broker::time::{Span, Time};
use hopscope_broker::{Detail, Limits};
use hopscope_engine::display::{DisplayState, Ledger};
use hopscope_engine::examples::EXAMPLES;
use hopscope_engine::scenario::Scenario;
use hopscope_engine::sim::{Event, EventKind, Status};
use hopscope_engine::timeline::{
    JournalEntry, RunPosition, RunState, SNAPSHOT_MESSAGES, SnapshotError, Timeline,
};
use hopscope_formats::CaseFile;

use crate::architecture::sources;
use crate::random_scenario::{random_scenario, run_length};

const MOST_STEPS: usize = 300;

/// A server's run, which records few events.
fn server_run(scenario: &Rc<Scenario>) -> RunState {
    RunState::new(scenario.clone(), Detail::EXCEPTIONS, Limits::COMMAND_LINE)
}

/// The run after each of its steps, with how many of the journal's entries are done by then.
fn states(mut run: RunState, journal: &[JournalEntry], until: Time) -> Vec<(RunState, usize)> {
    let (mut states, mut done) = (vec![(run.clone(), 0)], 0);
    while states.len() < MOST_STEPS {
        let next = journal.get(done);
        let end = next.map_or(RunPosition { at: until.elapsed(), after: 0 }, |it| it.position());
        if run.point().position() < end {
            if !run.step_towards(Time::START + end.at) {
                continue;
            }
        } else if let Some(entry) = next {
            assert_eq!(run.apply(entry.input.clone()).0.position(), end);
            done += 1;
        } else {
            break;
        }
        states.push((run.clone(), done));
    }
    states
}

/// The events of each of the first steps, and the display after it. The events include all frames.
fn play(mut timeline: Timeline, steps: usize) -> Vec<(Vec<Rc<Event>>, DisplayState)> {
    let (mut playhead, mut display) = timeline.playhead_before(0);
    let step = |_| {
        let events = timeline.advance(&mut playhead, 0).into_iter().map(|it| it.event);
        // A server does not record the events that trigger captions.
        let events: Vec<_> =
            events.filter(|it| !matches!(it.what, EventKind::Caption(_))).collect();
        events.iter().for_each(|event| display.apply(event));
        (events, display.clone())
    };
    (0..steps).map(step).collect()
}

/// What the diagram shows, apart from the counts, which begin at the snapshot.
fn on_screen(display: &DisplayState) -> Vec<String> {
    let mut lines = vec![format!("{} {}", display.has_memory_alarm, display.is_broker_down)];
    for (node, queue) in &display.queues {
        let kept = [&queue.ready, &queue.delayed, &queue.dead_letters];
        for (copies, place) in kept.into_iter().zip(["ready", "delayed", "dead"]) {
            lines.extend(copies.values().map(|(copy, _)| format!("{node:?} {place} {copy:?}")));
        }
        lines.extend(queue.unacked.iter().map(|(id, _)| format!("{node:?} unacked {id}")));
    }
    for (exchange, state) in &display.exchanges {
        lines.extend(state.delayed.values().map(|it| format!("{exchange:?} delays {it:?}")));
    }
    for (node, client) in &display.clients {
        if node.is_client() && client.status != Status::Waiting {
            let flags = [client.is_failing, client.slots.is_hung()];
            let calls: Vec<_> = client.pending_calls.values().collect();
            let state = (&client.status, &client.channel, flags, calls, &client.reply_queue);
            lines.push(format!("{node:?} {state:?}"));
        }
        lines.extend(client.is_blocked.then(|| format!("{node:?} is blocked")));
        lines.extend(client.held.values().map(|it| format!("{node:?} holds {}", it.copy.id)));
        let work = client
            .slots
            .iter()
            .filter(|it| it.is_taken_back || client.held.contains_key(&it.copy.id));
        lines.extend(work.map(|it| format!("{node:?} works on {} {:?}", it.copy.id, it.until)));
    }
    let external = display.external().into_iter().flat_map(|it| it.nodes().keys());
    lines.extend(external.filter(|it| !display.deleted.contains(*it)).map(|it| format!("{it:?}")));
    lines.sort();
    lines
}

/// Takes the run up from a snapshot after one in every `stride` steps.
fn check(name: &str, scenario: Rc<Scenario>, journal: &[JournalEntry], until: Time, stride: usize) {
    let states = states(server_run(&scenario), journal, until);
    let original = play(Timeline::new(scenario, 1).with_journal(journal.to_vec()), states.len());
    for (cut, (state, done)) in states.iter().enumerate().skip(stride / 2).step_by(stride) {
        let (bytes, rest) = (state.to_snapshot().unwrap(), &journal[*done..]);
        let restored = RunState::from_snapshot(&bytes).unwrap();
        assert_eq!(restored.sim().scenario(), state.sim().scenario(), "{name}");
        assert!(restored.to_snapshot().unwrap() == bytes, "{name}, cut at {cut}");

        let later = self::states(restored, rest, until);
        let held = |(run, _): &(RunState, _)| run.sim().broker().load.message_bytes();
        assert!(later.iter().zip(&states[cut..]).all(|(a, b)| held(a) == held(b)), "{name}");

        let timeline = Timeline::from_snapshot(&bytes, 1).unwrap().with_journal(rest.to_vec());
        let joined = play(timeline, states.len() - cut);
        for (step, (events, display)) in joined.iter().enumerate() {
            let place = format!("{name}, {step} steps after step {cut}");
            let (expected_events, expected) = &original[cut + step];
            // The first step of a timeline is its setup, and this one needs none.
            assert_eq!(events, if step == 0 { &[] } else { &expected_events[..] }, "{place}");
            if step % 10 == 0 {
                assert_eq!(on_screen(display), on_screen(expected), "{place}");
            }
            let ledger = display.ledger(0);
            let Ledger { copies, moving, ready, held, unacked, auto_acked, done, lost, .. } =
                ledger;
            assert_eq!(
                copies,
                moving + ready + held + unacked + auto_acked + done + lost,
                "{place}"
            );
            assert_eq!(ledger.unfinished(), expected.ledger(0).unfinished(), "{place}");
        }
    }
}

#[test]
fn every_example_goes_on_from_a_snapshot() {
    for example in EXAMPLES {
        check(example.id, example.scenario().into(), &[], Time::START + Span::seconds(3600), 9);
    }
}

#[test]
fn random_scenarios_go_on_from_a_snapshot() {
    for seed in 0..120 {
        check(&format!("seed {seed}"), random_scenario(seed).into(), &[], run_length(), 13);
    }
}

#[test]
fn every_conformance_case_goes_on_from_a_snapshot() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/conformance/cases");
    for path in sources(folder.as_ref()) {
        let file = CaseFile::read(&std::fs::read_to_string(&path).unwrap()).unwrap();
        for (index, case) in file.cases().iter().enumerate() {
            let recording = file.record(index).unwrap();
            let (name, journal) = (format!("{path:?}: {}", case.name), &recording.journal);
            check(&name, recording.drawing, journal, Time::START, journal.len() / 2 + 1);
        }
    }
}

/// A run in which a fanout has put this many messages, with one body of 10 KB, into two queues.
fn backlog(messages: usize) -> RunState {
    let text = format!(
        "queue = [{{ name = 'a' }}, {{ name = 'b' }}]
        binding = [{{ source = 'amq.fanout', queue = 'a' }}, {{ source = 'amq.fanout', queue = 'b' }}]
        [[producer]]
        name = 'p'
        exchange = 'amq.fanout'
        send = [{{ body = '{}', count = {messages}, every = '1ms' }}]",
        "x".repeat(10_000)
    );
    let mut run = server_run(&Scenario::read(&text).unwrap().into());
    while run.step_towards(Time::START + Span::seconds(60)) {}
    run
}

#[test]
fn a_backlog_has_a_snapshot_up_to_the_limit_and_its_copies_share_their_messages() {
    assert_eq!(backlog(SNAPSHOT_MESSAGES / 2 + 1).to_snapshot(), None);
    let bytes = backlog(SNAPSHOT_MESSAGES / 2).to_snapshot().unwrap();
    assert!(bytes.len() < 50 * SNAPSHOT_MESSAGES, "{}", bytes.len());
    let run = RunState::from_snapshot(&bytes).unwrap();
    let heads: Vec<_> = run.sim().broker().queues().flat_map(|it| it.messages().next()).collect();
    assert!(std::ptr::eq(&*heads[0].message, &*heads[1].message));
}

#[test]
fn a_timeline_knows_that_it_begins_at_a_snapshot() {
    let run = backlog(3);
    let joined = Timeline::from_snapshot(&run.to_snapshot().unwrap(), 1).unwrap();
    assert_eq!((joined.has_start(), joined.start_time()), (false, run.sim().now()));
    assert_eq!([3, 4].map(|number| joined.lacks_start_of(number)), [true, false]);
    let whole = Timeline::new(run.sim().scenario().clone(), 1);
    assert_eq!((whole.has_start(), whole.lacks_start_of(1)), (true, false));
}

#[test]
fn the_snapshot_of_another_build_or_a_damaged_one_is_refused() {
    let bytes = backlog(3).to_snapshot().unwrap();
    let error_with_change_at = |index: usize| {
        let mut changed = bytes.clone();
        changed[index] ^= 1;
        Timeline::from_snapshot(&changed, 1).err()
    };
    assert_eq!(error_with_change_at(bytes.len() - 1), Some(SnapshotError::OtherBuild));
    assert_eq!(error_with_change_at(bytes.len() / 2), Some(SnapshotError::Damaged));
    assert_eq!(Timeline::from_snapshot(&bytes[1..], 1).err(), Some(SnapshotError::Damaged));
    assert!(Timeline::from_snapshot(&[], 1).is_err());
}
