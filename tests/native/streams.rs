//! What a scenario shows of a stream and its readers.

use hopscope_broker::amqp::Value;
use hopscope_engine::scenario::Scenario;
use hopscope_formats::export::Format;
use hopscope_studio::editor::{Editor, Selected};

use crate::exports::exported;
use crate::forms::fill;
use crate::support::*;

/// A stream that gets a message each second from 0 s to 5 s.
fn log(arguments: &str, consumers: &str) -> Scenario {
    scenario(&format!(
        "queue = [{{ name = 'log', arguments = {{ {arguments} x-queue-type = 'stream' }} }}]
         producer = [{{ name = 'p', exchange = '', send = [{{ key = 'log', every = '1s', count = 6 }}] }}]
         consumer = [{consumers}]"
    ))
}

fn reader(name: &str, rest: &str) -> String {
    format!("{{ name = '{name}', queue = 'log', prefetch = 1, work = '100ms', {rest} }},")
}

#[test]
fn a_late_reader_starts_at_its_offset() {
    for (offset, first) in [("'first'", 1), ("'last'", 4), ("'next'", 5), ("2", 3), ("'2s'", 3)] {
        let late = reader("late", &format!("at = '3.5s', arguments.x-stream-offset = {offset}"));
        let run = Run::of(log("", &late));
        assert_eq!(run.numbers("late"), Vec::from_iter(first..=6), "{offset}");
        assert_eq!(run.said(&format!("late reads log from offset {}", first - 1)), [time("3.5s")]);
    }
}

#[test]
fn each_reader_gets_every_message_once_and_the_stream_keeps_it() {
    let readers = ["ack", "reject", "requeue"].map(|it| reader(it, &format!("outcome = '{it}'")));
    let system = log("", &readers.concat());
    let run = Run::of(system.clone());
    for name in ["ack", "reject", "requeue"] {
        assert_eq!(run.numbers(name), [1, 2, 3, 4, 5, 6], "{name}");
    }
    assert_eq!((run.totals().queues["log"].ready, run.totals().lost), (6, 0));
    let ledger = final_ledger(system);
    assert_eq!((ledger.ready, ledger.done, ledger.unacked, ledger.lost), (6, 6, 0, 0));
}

#[test]
fn a_limit_deletes_only_whole_segments() {
    let late = reader("late", "at = '10s', arguments.x-stream-offset = 'first'");
    let one_segment = Run::of(log("x-max-length-bytes = 500,", &late));
    assert_eq!(one_segment.numbers("late"), [1, 2, 3, 4, 5, 6]);

    let system = log("x-max-length-bytes = 500, x-stream-max-segment-size-bytes = 300,", &late);
    let run = Run::of(system.clone());
    assert_eq!(run.numbers("late"), [5, 6]);
    assert_eq!(run.said("deleted it with its oldest segment").len(), 4);
    assert_eq!(final_ledger(system).lost, 4);
}

#[test]
fn a_scenario_with_a_reader_that_the_stream_refuses_opens_and_says_why() {
    for (rest, reason) in [
        ("", "consumer prefetch count is not set for stream queue 'log'"),
        (", prefetch = 1, auto_ack = true", "automatic acknowledgement not supported"),
        (", poll = '1s'", "basic.get not supported by stream queues"),
    ] {
        let mut run = Run::start(log("", &format!("{{ name = 'c', queue = 'log'{rest} }}")));
        run.go(Some(time("10s")));
        assert!(!run.said(reason).is_empty() && run.numbers("c").is_empty(), "{reason}");
    }
}

#[test]
fn the_form_takes_an_offset_as_a_word_or_a_number() {
    let mut editor = Editor::new(log("", &reader("c", "at = '1s'")));
    editor.select([Selected::Node(consumer("c"))]);
    for (text, value) in [("first", Value::from("first")), ("12", Value::Int(12))] {
        fill(&mut editor, "Stream offset", text).unwrap();
        assert_eq!(editor.scenario().consumers[0].arguments["x-stream-offset"], value);
    }
}

#[test]
fn programs_pass_a_consumers_arguments_without_secrets() {
    let system = log("", &reader("c", "arguments = { x-stream-offset = 'first', token = 'LEAK' }"));
    for language in Format::languages() {
        let code = exported(&system, language).text;
        assert!(code.contains("x-stream-offset") && !code.contains("LEAK"), "{code}");
    }
}
