//! The forms that real definitions files take, what is repaired in them, and what stays out.

use hopscope_broker::Address;
use hopscope_broker::amqp::Value;
use hopscope_engine::scenario::{Outgoing, Scenario, decode};
use hopscope_engine::sim::dry_run;
use hopscope_formats::note_line;
use hopscope_formats::{self as formats, Opened};
use hopscope_studio::editor::Editor;
use serde_json::json;

use crate::support::{address, exchange, queue};
use hopscope_studio::english;

pub const PLUGINS: &str = include_str!("../fixtures/plugins.json");

pub fn import(file: impl ToString) -> Opened {
    formats::open(&file.to_string()).unwrap_or_else(|error| panic!("{error:?}"))
}

pub fn report(opened: &Opened) -> String {
    let words = english();
    opened.notes.iter().map(|note| note_line(&words, note)).collect::<Vec<_>>().join("\n")
}

fn bind(source: &str, kind: &str, destination: &str, key: &str) -> serde_json::Value {
    json!({"source": source, "destination": destination, "destination_type": kind, "routing_key": key})
}

fn reached(opened: &Opened, exchange: &Address, key: &str) -> Vec<String> {
    let message = Outgoing { key: Some(key.into()), ..Outgoing::default() };
    let route = dry_run(&opened.scenario.declared().broker, exchange, &message).unwrap();
    route.queues().map(ToString::to_string).collect()
}

#[test]
fn version_2_8_with_tags_as_text_and_exchanges_bound_to_exchanges() {
    let opened = import(json!({
        "rabbit_version": "2.8.4",
        "users": [{"name": "u", "password_hash": "x", "tags": "administrator"}],
        "exchanges": [{"name": "a", "type": "topic", "arguments": []}, {"name": "b", "type": "topic"}],
        "queues": [{"name": "q", "durable": false, "arguments": {"x-ha-policy": "all"}}],
        "bindings": [bind("a", "exchange", "b", "*.#"), bind("b", "queue", "q", "one.*")],
    }));
    assert_eq!(report(&opened), "");
    assert_eq!(reached(&opened, &address("a"), "one.two"), ["q"]);
    assert!(reached(&opened, &address("a"), "two.one").is_empty());
    assert_eq!(opened.scenario.queues[0].arguments["x-ha-policy"], "all".into());
}

#[test]
fn an_export_of_one_vhost_keeps_its_name_and_its_default_queue_type() {
    let opened = import(json!({
        "rabbitmq_version": "4.3.0", "original_vhost_name": "shop", "limits": {}, "parameters": null,
        "metadata": {"default_queue_type": "quorum", "tags": []},
        "queues": [{"name": "a"}, {"name": "b", "type": "classic"}, {"name": "c", "durable": false}],
    }));
    let scenario = &opened.scenario;
    let kind = |queue| scenario.queue_kind(queue).unwrap().name();
    let kinds: Vec<_> = scenario.queues.iter().map(|it| (&*it.vhost, kind(it))).collect();
    assert_eq!(kinds, [("shop", "quorum"), ("shop", "classic"), ("shop", "classic")]);
    assert_eq!(report(&opened), "");
}

#[test]
fn built_in_exchanges_need_no_entry_and_a_queue_may_share_a_name_with_an_exchange() {
    let opened = import(json!({
        "exchanges": [{"name": "jobs", "type": "fanout"}, {"name": "", "type": "direct"}],
        "queues": [{"name": "jobs", "consumers": 3, "arguments": null}],
        "bindings": [
            bind("amq.direct", "exchange", "jobs", "k"), bind("jobs", "queue", "jobs", ""),
            bind("", "queue", "jobs", "jobs"),
        ],
    }));
    assert_eq!(report(&opened), "");
    assert_eq!(reached(&opened, &address("amq.direct"), "k"), ["jobs"]);
}

#[test]
fn an_alternate_may_be_missing_or_come_from_a_policy_with_an_empty_pattern() {
    let opened = import(json!({
        "policies": [{"name": "p", "pattern": "", "definition": {"alternate-exchange": "amq.fanout"}}],
        "exchanges": [
            {"name": "a", "type": "direct"},
            {"name": "b", "type": "direct", "arguments": {"alternate-exchange": "nowhere"}},
        ],
        "queues": [{"name": "rest"}],
        "bindings": [bind("amq.fanout", "queue", "rest", "")],
    }));
    assert_eq!(reached(&opened, &address("a"), "k"), ["rest"]);
    assert!(reached(&opened, &address("b"), "k").is_empty());
    assert_eq!(
        badges(&Editor::new(opened.scenario), exchange("b")),
        ["missing-exchange", "policy"]
    );
}

#[test]
fn an_empty_dead_letter_exchange_is_the_default_one() {
    let arguments = json!({"x-dead-letter-exchange": "", "x-dead-letter-routing-key": "b"});
    let opened = import(json!({"queues": [{"name": "a", "arguments": arguments}, {"name": "b"}]}));
    let editor = Editor::new(opened.scenario);
    let links: Vec<_> = editor.graph().edges.keys().map(|it| (&it.from, &it.to)).collect();
    assert_eq!(links, [(&exchange(""), &queue("b")), (&queue("a"), &exchange(""))]);
}

#[test]
fn trailing_commas_and_comments_are_ignored_and_errors_keep_their_place() {
    let text = "// ours\n{\"queues\": [ /* é\n */\n  {\"name\": \"a,]//\",},\n],}";
    let opened = import(text);
    assert!(opened.scenario.contains(&queue("a,]//")));
    assert!(report(&opened).starts_with("Repaired: The file. It has trailing commas"));
    let error = formats::open(&text.replace("\",}", "\", \"durable\": 1,}")).unwrap_err();
    assert_eq!(error.place.unwrap().line, 4);
}

#[test]
fn an_error_has_the_same_place_whatever_ends_the_lines() {
    for ending in ["\n", "\r\n", "\r"] {
        let place = |lines: &[&str]| {
            let error = formats::open(&decode(lines.join(ending).as_bytes()).unwrap()).unwrap_err();
            error.place.map(|place| (place.line, place.column))
        };
        assert_eq!(
            place(&["{\"queues\": [", "{\"name\": \"a\"},", "{\"name\": 1}]}"]),
            Some((3, 10))
        );
        assert_eq!(
            place(&["{\"queues\": [", "{\"name\": \"a\"},", "{\"name\": \"\"}]}"]),
            Some((3, 11))
        );
        assert_eq!(place(&["[[queue]]", "nmae = 'q'"]), Some((2, 1)));
    }
}

#[test]
fn only_what_the_broker_refuses_is_left_out_and_each_gets_a_note() {
    let policy =
        |length| json!({"name": "p", "pattern": "x", "definition": {"max-length": length}});
    let opened = import(json!({

        "policies": [policy(1), policy(2), {"name": "broken", "pattern": "(", "definition": {}}],
        "exchanges": [{"name": "e", "type": "Topic"}, {"name": "amq.topic", "type": "fanout"}],
        "queues": [
            {"name": "q", "arguments": {"x-message-ttl": "500", "x-delivery-limit": 3, "x-expires": "soon"}},
            {"name": "amq.gen-1"}, {"name": "two\nlines"},
        ],
        "bindings": [
            bind("e", "queue", "gone", "a"), bind("e", "queue", "gone", "b"),
            bind("e", "queue", "two\nlines", "a"), bind("", "queue", "q", "other"),
        ],
    }));
    insta::assert_snapshot!(report(&opened), @r#"
    Skipped: Exchange amq.topic. It is built in, so its type and arguments cannot be set.
    Skipped: Binding from the default exchange to q. RabbitMQ refuses this: ACCESS_REFUSED - operation not permitted on the default exchange
    Skipped: 2 bindings from e to gone. RabbitMQ refuses this: NOT_FOUND - no queue 'gone' in vhost '/'
    Skipped: Queue amq.gen-1. RabbitMQ refuses this: ACCESS_REFUSED - queue name 'amq.gen-1' contains reserved prefix 'amq.*'
    Skipped: Policy broken. "(" is not a usable regular expression: found open group without closing ')'
    Repaired: Queue q. It is kept without an argument that RabbitMQ refuses: PRECONDITION_FAILED - invalid arg 'x-delivery-limit' for queue 'q' in vhost '/' of queue type rabbit_classic_queue
    Repaired: Queue q. It is kept without an argument that RabbitMQ refuses: PRECONDITION_FAILED - invalid arg 'x-expires' for queue 'q' in vhost '/': "expected integer, got longstr"
    Repaired: Queue q. The value of x-message-ttl was made a whole number, as RabbitMQ requires.
    Repaired: Queue twolines. Line breaks were taken out of its name.
    Repaired: Policy p. It is in the file more than once, and is kept once.
    Repaired: Exchange e. Its type was read as topic.
    "#);
    let Scenario { policies, queues, bindings, .. } = &opened.scenario;
    assert_eq!(policies[0].definition["max-length"], Value::Int(2));
    assert_eq!(Vec::from_iter(queues[0].arguments.values()), [&Value::Int(500)]);
    assert_eq!(bindings[0].to(), queue("twolines"));
}

fn badges(editor: &Editor, node: hopscope_engine::scenario::NodeId) -> Vec<&'static str> {
    editor.diagram().nodes[&node].look.badges.iter().map(|badge| badge.0).collect()
}

#[test]
fn what_is_not_simulated_is_reported_and_drawn_and_survives_a_save() {
    let opened = import(PLUGINS);
    insta::assert_snapshot!(report(&opened), @r"
    Not simulated: Exchange homemade. Its type, round-robin, comes from a plugin. Here it routes nothing.
    Not simulated: Policy federate. It sets up federation. Here no messages come from other brokers or go to them.
    Not simulated: Parameter east. It is a federation-upstream setting, which has no effect here.
    Not simulated: Policy not-temporary. Hopscope cannot evaluate the pattern ^.*(?<!\.tmp)$, so here it matches nothing.
    Not simulated: Shovel from-partner. It moves no messages here. Only a valid shovel with both ends in this broker, over AMQP 0-9-1, is simulated.
    Not simulated: Shovel to-backup. It moves no messages here. Only a valid shovel with both ends in this broker, over AMQP 0-9-1, is simulated.
    ");
    let saved = Scenario::read(&opened.scenario.to_toml()).unwrap();
    assert_eq!(saved, opened.scenario);
    let editor = Editor::new(saved);
    assert_eq!(editor.report_lines().len(), opened.notes.len());
    assert_eq!(badges(&editor, queue("history")), ["stream", "max-age"]);
    assert_eq!(badges(&editor, queue("outbox")), ["shovel-from"]);
    assert_eq!(badges(&editor, exchange("amq.fanout")), ["shovel-to"]);
    assert_eq!(badges(&editor, exchange("news")), ["policy", "federated"]);
    assert_eq!(badges(&editor, exchange("homemade")), ["not-simulated"]);
    // The shovel's queue of this name is on another broker.
    assert!(badges(&editor, queue("plain")).is_empty());
}

#[test]
fn every_entry_and_argument_is_there_for_an_export() {
    let (file, scenario) =
        (PLUGINS.parse::<serde_json::Value>().unwrap(), import(PLUGINS).scenario);
    let count = |section: &str| file[section].as_array().unwrap().len();
    let Scenario { exchanges, queues, bindings, policies, .. } = &scenario;
    assert_eq!(
        [exchanges.len(), queues.len(), bindings.len(), policies.len()],
        ["exchanges", "queues", "bindings", "policies"].map(count)
    );
    assert_eq!(policies[1].pattern.to_string(), file["policies"][1]["pattern"]);
    let table = |written: &serde_json::Value| serde_json::from_value(written.clone()).ok();
    assert_eq!(Some(queues[0].arguments.clone()), table(&file["queues"][0]["arguments"]));
    assert_eq!(Some(exchanges[2].arguments.clone()), table(&file["exchanges"][2]["arguments"]));
}

#[test]
fn no_secret_is_kept_where_routing_does_not_need_it() {
    let uris = [
        "amqp://me:SECRET@host/v",
        "see AMQPS://me:a/SECRET @b@host",
        "amqp://a:SECRET@one,amqp://SECRET@two",
        "amqps://host?verify=peer&password=SECRET&depth=2",
        "host=db;Password=SECRET;port=1",
    ];
    for uri in uris {
        let table = json!({
            "note": uri, uri: 1, "deep": [{"list": [uri], "adminPassword": "SECRET"}],
            "x-api-key": "SECRET", "password_hash": "SECRET",
        });
        let opened = import(json!({
            "users": [{"name": "u", "password": "SECRET", "password_hash": "SECRET"}],
            "global_parameters": [{"name": "n", "value": "SECRET"}],
            "vhosts": [{"name": "/", "description": uri}],
            "parameters": [
                {"component": uri, "name": uri, "value": {"key": "SECRET", "uri": "me:SECRET@host"}},
                {"component": "shovel", "name": "s", "value": {"src-uri": uri}},
            ],
            "policies": [{"name": "p", "pattern": "", "definition": table}],
            "exchanges": [{"name": "e", "type": "topic", "arguments": table}],
            "queues": [{"name": "q", "arguments": table}],
        }));
        assert!(!format!("{opened:?}").contains("SECRET"), "{opened:#?}");
        assert!(report(&opened).contains("credentials were taken out of note"));
    }
}

#[test]
fn what_only_resembles_a_secret_stays() {
    let table = json!({
        "event": "password-reset", "has-token": true, "hash-property": "message_id",
        "docs": "https://wiki/page?a=b or ask me@example.org",
    });
    let opened = import(json!({"queues": [{"name": "password", "arguments": table}]}));
    assert_eq!((json!(opened.scenario.queues[0].arguments), opened.notes), (table, Vec::new()));
}

#[test]
fn a_key_that_a_kind_of_queue_does_not_support_keeps_the_whole_policy_off_it() {
    let text = r#"{"queues": [{"name": "c"}, {"name": "q", "type": "quorum"}, {"name": "s", "type": "stream"}],
        "policies": [{"name": "p", "pattern": "", "definition": {"max-length-bytes": 9, "ha-promote-on-failure": "always"}}]}"#;
    let broker = hopscope_formats::open(text).unwrap().scenario.declared().broker;
    assert_eq!(
        broker.queues().map(|queue| queue.policy.is_some()).collect::<Vec<_>>(),
        [true, false, false]
    );
}
