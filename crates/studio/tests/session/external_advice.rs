//! Advice on what external clients have declared and done.

use hopscope_broker::amqp::Method;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::sim::ClientInput;
use hopscope_studio::lint::RUN_RULES;
use hopscope_view::explain::plain;
use serde_json::{Value as Json, json};

use crate::programs::*;
use crate::tab::Tab;

/// Each finding's rule, and its reason with its fix.
fn findings(tab: &Tab) -> Vec<(&'static str, String)> {
    let words = tab.session.words();
    let all = tab.session.project().pane().findings().iter();
    all.map(|it| {
        assert!(it.fix.is_none());
        (
            it.rule,
            plain(&format!("{} {}", it.reason(words), it.fix_label(words).unwrap_or_default())),
        )
    })
    .collect()
}

fn rules(programs: &Programs) -> Vec<&'static str> {
    findings(&programs.open()).into_iter().map(|(rule, _)| rule).collect()
}

fn after(methods: &[Json]) -> Programs {
    let mut programs = Programs::new();
    programs.start("app", methods);
    programs
}

#[track_caller]
fn assert_only(programs: &Programs, rule: &str, parts: &[&str]) {
    let found = findings(&programs.open());
    assert!(found.len() == 1 && found[0].0 == rule, "{found:?}");
    assert!(parts.iter().all(|part| found[0].1.contains(part)), "{found:?}");
}

fn confirms() -> Json {
    json!({"do": "confirm.select"})
}

fn persistent(queue: &str) -> Json {
    publish_with("", queue, json!({"delivery_mode": 2}))
}

#[test]
fn careful_programs_get_no_advice() {
    let mut programs =
        after(&[queue("jobs"), queue_with("quorum", json!({"x-queue-type": "quorum"}))]);
    programs.send("app", &[confirms(), persistent("jobs"), publish("", "quorum", "x")]);
    programs.start("worker", &[prefetch(1), consume("jobs")]);
    programs.wait(Span::seconds(20));
    programs.send("worker", &[ack(1)]);
    programs.send("app", &[persistent("jobs")]);
    // A subscriber with a queue of its own, a check for a queue, and a queue that is drained once.
    programs.start("logger", &[exchange("logs", "fanout")]);
    let own = programs.temporary_queue("logger");
    programs.send("logger", &[bind("logs", &own, ""), consume_with_auto_ack(&own)]);
    programs.send("app", &[publish("logs", "", "x")]);
    programs.start("probe", &[json!({"do": "queue.declare", "queue": "none", "passive": true})]);
    let get = json!({"do": "basic.get", "queue": "quorum"});
    programs.start("drain", &[get.clone(), ack(1), get]);
    let mut mandatory = publish("", "none", "x");
    mandatory["mandatory"] = true.into();
    programs.send("app", &[mandatory]);
    programs.wait(Span::seconds(120));
    assert_eq!(rules(&programs), [""; 0]);
    assert_eq!(rules(&remote_procedure_call().0), [""; 0]);
}

#[test]
fn a_consumer_is_told_about_its_prefetch_and_its_acks() {
    assert_only(
        &after(&[queue("q"), consume("q")]),
        "no-prefetch",
        &["app consumes from q", "basic.qos"],
    );
    assert_only(&after(&[queue("q"), consume_with_auto_ack("q")]), "auto-ack", &["basic.ack"]);
    let global = json!({"do": "basic.qos", "prefetch_count": 5, "global": true});
    assert_only(&after(&[queue("q"), global, consume("q")]), "global-prefetch", &["app"]);
    let get = json!({"do": "basic.get", "queue": "q"});
    assert_only(&after(&[vec![queue("q")], vec![get; 10]].concat()), "polling", &["basic.consume"]);
}

#[test]
fn a_forgotten_ack_is_found_after_a_while_and_not_once_it_is_sent() {
    let start = || after(&[queue("q"), confirms(), persistent("q"), prefetch(1), consume("q")]);
    let mut programs = start();
    programs.wait(Span::seconds(29));
    assert_eq!(rules(&programs), [""; 0]);
    programs.wait(Span::seconds(2));
    assert_only(&programs, "never-acks", &["from q for 30"]);
    programs.send("app", &[ack(1)]);
    assert_eq!(rules(&programs), [""; 0]);

    let mut interrupted = start();
    interrupted.input("app", ClientInput::Drop);
    interrupted.wait(Span::seconds(60));
    interrupted.start("other", &[]);
    assert_eq!(rules(&interrupted), [""; 0]);
}

#[test]
fn a_publisher_is_told_what_can_lose_its_messages() {
    assert_only(
        &after(&[queue("q"), publish("", "q", "x")]),
        "transient-into-durable",
        &["delivery_mode"],
    );
    assert_only(
        &after(&[queue("q"), persistent("q")]),
        "persistent-without-confirms",
        &["confirm.select"],
    );
    assert_only(
        &after(&[publish("", "helo", "x")]),
        "unroutable-dropped",
        &["no queue was named helo"],
    );
    let unbound = after(&[exchange("logs", "direct"), publish("logs", "info", "x")]);
    assert_only(&unbound, "unroutable-dropped", &["key info to logs", "mandatory"]);
    let urgent = publish_with("", "q", json!({"delivery_mode": 2, "priority": 5}));
    assert_only(
        &after(&[queue("q"), confirms(), urgent]),
        "priority-on-plain-queue",
        &["app sets", "5"],
    );

    let mut older = Programs::beside("rabbitmq = '4.2'");
    older.start("app", &[json!({"do": "queue.declare", "queue": "q"}), persistent("q")]);
    assert_eq!(rules(&older), ["persistent-into-transient", "transient-queue"]);
}

#[test]
fn a_connection_for_each_message_is_found_unless_a_person_starts_each() {
    let sends = |pause| {
        let mut programs = after(&[queue("q")]);
        for _ in 0..25 {
            programs.wait(pause);
            programs.start("pika", &[confirms(), persistent("q")]);
            programs.exit("pika");
        }
        programs
    };
    assert_only(&sends(Span::millis(5)), "connection-per-message", &["pika"]);
    assert_eq!(rules(&sends(Span::seconds(1))), [""; 0]);

    let mut programs = after(&[queue("q")]);
    for _ in 0..25 {
        programs.send("app", &[confirms(), persistent("q"), json!({"do": "channel.close"})]);
        programs.run.send("app", 1, Method::ChannelOpen).unwrap();
    }
    assert_only(&programs, "channel-per-message", &["app"]);
}

#[test]
fn a_message_that_always_fails_is_found_to_loop_or_to_be_dropped() {
    let failing = |arguments, method: &str, tries| {
        let mut programs = after(&[
            queue_with("q", arguments),
            confirms(),
            persistent("q"),
            prefetch(1),
            consume("q"),
        ]);
        for tag in 1..=tries {
            programs.wait(Span::millis(100));
            programs.send("app", &[json!({"do": method, "delivery_tag": tag, "requeue": true})]);
        }
        programs
    };
    let quorum = || json!({"x-queue-type": "quorum"});
    assert_eq!(rules(&failing(json!({}), "basic.reject", 3)), [""; 0]);
    assert_only(&failing(json!({}), "basic.reject", 30), "endless-requeue", &["no delivery limit"]);
    assert_only(&failing(quorum(), "basic.nack", 30), "endless-requeue", &["nacks", "4.3"]);
    assert_only(&failing(quorum(), "basic.reject", 21), "delivery-limit-drops", &["limit of 20"]);
}

#[test]
fn an_error_and_missed_heartbeats_outlast_a_reconnect_but_other_advice_does_not() {
    let mut programs = Programs::new();
    programs.start("set-up", &[queue("q")]);
    programs.start("app", &[consume("q"), ack(7)]);
    programs.exit("app");
    programs.wait(Span::seconds(1));
    programs.start("app", &[prefetch(1), consume("q")]);
    assert_only(&programs, "channel-error", &["unknown delivery tag 7"]);

    let mut tab = programs.open();
    tab.seek(Time::START + Span::millis(500));
    assert_eq!(
        Vec::from_iter(findings(&tab).iter().map(|it| it.0)),
        ["no-prefetch", "channel-error"]
    );
    tab.seek(Time::START + Span::millis(1));
    assert_eq!(findings(&tab), []);

    let mut programs = after(&[]);
    programs.input("app", ClientInput::MissHeartbeats(Span::seconds(60)));
    programs.start("app", &[]);
    assert_only(&programs, "missed-heartbeats", &["another thread"]);
}

#[test]
fn the_findings_on_a_topology_apply_to_what_was_declared_and_are_on_its_nodes() {
    let mut programs = after(&[queue_with("q", json!({"x-dead-letter-exchange": "dlx"}))]);
    assert_only(&programs, "missing-dead-letter-exchange", &["Declare dlx"]);
    let tab = programs.open();
    assert!(tab.session.layers(0)[0].nodes.iter().any(|node| node.has_advice));
    programs.send("app", &[exchange("dlx", "fanout"), queue("dead"), bind("dlx", "dead", "")]);
    assert_eq!(rules(&programs), [""; 0]);
}

#[test]
fn every_rule_for_runs_is_documented() {
    let docs = include_str!("../../../../docs/debugger.md");
    let missing = RUN_RULES.iter().filter(|rule| !docs.contains(&format!("`{rule}`")));
    assert_eq!(Vec::from_iter(missing.copied()), [""; 0]);
}
