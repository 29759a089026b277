//! What a scenario shows of a shovel. The recorded cases check what it does to messages.

use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_formats::export::Format;
use hopscope_studio::editor::{Editor, Selected};
use hopscope_view::scene::{EdgeId, EdgeKind};
use serde_json::json;

use crate::exports::{exported, inside_compose};
use crate::forms::fill;
use crate::importing::import;
use crate::support::*;

/// Three messages go to the queue `from` by way of `amq.fanout`.
fn moving(settings: &str, rest: &str) -> Scenario {
    scenario(&format!(
        "binding = [{{ source = 'amq.fanout', queue = 'from' }}]
         producer = [{{ name = 'p', exchange = 'amq.fanout', send = [{{ every = '1s', count = 3 }}] }}]
         parameter = [{{ component = 'shovel', name = 's', value = {{ src-uri = 'amqp://', {settings} }} }}]
         {rest}
         [[queue]]
         name = 'from'"
    ))
}

const BETWEEN_QUEUES: &str = "src-queue = 'from', dest-uri = 'amqp://', dest-queue = 'to'";

fn shovel() -> NodeId {
    NodeId::Shovel(address("s"))
}

#[test]
fn a_shovel_moves_messages_to_another_virtual_host() {
    let system = moving(
        "src-queue = 'from', dest-uri = 'amqp:///far', dest-queue = 'to'",
        "consumer = [{ name = 'c', vhost = 'far', queue = 'to' }]
         [[queue]]\nname = 'to'\nvhost = 'far'",
    );
    let run = Run::of(system.clone());
    assert_eq!((run.delivery_seconds("c"), run.waiting("from")), (vec![0.0, 1.0, 2.0], vec![]));
    let ledger = final_ledger(system);
    assert_eq!((ledger.copies, ledger.done), (6, 6));
}

#[test]
fn the_ledger_adds_up_for_each_source_and_ack_mode() {
    for (source, left) in [("src-queue = 'from'", 0), ("src-exchange = 'amq.fanout'", 3)] {
        for mode in ["on-confirm", "on-publish", "no-ack"] {
            let settings =
                format!("{source}, dest-uri = 'amqp://', dest-queue = 'to', ack-mode = '{mode}'");
            let ledger = final_ledger(moving(&settings, ""));
            assert_eq!((ledger.ready, ledger.done, ledger.lost), (3 + left, 3, 0), "{settings}");
        }
    }
}

#[test]
fn a_shovel_goes_on_after_the_broker_restarts() {
    let restart = "action = [{ at = '500ms', do = 'restart-broker' }]";
    let late = "consumer = [{ name = 'c', queue = 'from', at = '20s' }]";
    let mut system = moving(BETWEEN_QUEUES, &format!("{restart}\n{late}"));
    system.producers[0].send[0].at = "10s".parse().unwrap();
    let run = Run::of(system);
    assert_eq!((run.waiting("to").len(), run.numbers("c")), (3, vec![]));
}

#[test]
fn a_shovel_into_its_own_source_lets_the_clock_move() {
    let circle = moving("src-queue = 'from', dest-uri = 'amqp://', dest-queue = 'from'", "");
    assert_eq!(Run::start(circle).until("100ms").totals().lost, 0);
}

#[test]
fn a_run_ends_although_a_shovel_is_refused() {
    let run =
        Run::of(moving("src-queue = 'from', dest-uri = 'amqp:///none', dest-queue = 'to'", ""));
    assert_eq!((run.waiting("from").len(), run.said("none").len()), (3, 1));
}

#[test]
fn a_shovel_is_drawn_and_follows_a_rename() {
    let mut editor = Editor::new(moving(BETWEEN_QUEUES, ""));
    editor.select([Selected::Node(queue("from"))]);
    fill(&mut editor, "Name", "outbox").unwrap();
    let has = |from, to, kind| editor.diagram().edges.contains_key(&EdgeId { from, to, kind });
    assert!(has(queue("outbox"), shovel(), EdgeKind::Consume));
    assert!(has(shovel(), exchange(""), EdgeKind::Publish));
    assert!(editor.diagram().nodes.contains_key(&queue("to")) && editor.report_lines().is_empty());

    editor.select([Selected::Node(shovel())]);
    fill(&mut editor, "Acknowledges", "no-ack").unwrap();
    assert_eq!(editor.scenario().parameters[0].value["ack-mode"], "no-ack".into());
    assert_eq!(Scenario::read(&editor.scenario().to_toml()).as_ref(), Ok(&**editor.scenario()));
}

#[test]
fn an_import_keeps_a_shovels_settings_and_compose_runs_it_without_its_login() {
    let value = json!({
        "src-uri": "amqp://app:SECRET@localhost", "src-queue": "from", "src-prefetch-count": 5,
        "dest-uri": "amqp://", "dest-queue": "to", "ack-mode": "on-publish",
        "dest-queue-args": {"x-max-length": 2, "password": "SECRET"},
    });
    let opened =
        import(json!({"parameters": [{"component": "shovel", "name": "s", "value": value}]}));
    assert!(!format!("{opened:?}").contains("SECRET"));
    let (definitions, head) = inside_compose(&opened.scenario);
    for key in ["src-queue", "src-prefetch-count", "ack-mode"] {
        assert_eq!(definitions["parameters"][0]["value"][key], value[key]);
    }
    assert_eq!(definitions["parameters"][0]["value"]["dest-queue-args"]["x-max-length"], 2);
    assert!(head.contains("rabbitmq_shovel"));
    assert!(exported(&opened.scenario, Format::Mermaid).text.contains("(shovel)"));
}
