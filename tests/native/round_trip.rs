//! Imported definitions route as before, and are exported unchanged or with notes on what is lost.

use hopscope_engine::scenario::Scenario;
use hopscope_formats::export::Format;
use hopscope_studio::editor::Editor;
use serde_json::{Value, json};

use crate::cli::json_of;
use crate::exports::exported;
use crate::importing::{import, report};

fn saved_and_opened(file: &Value) -> Scenario {
    Scenario::read(&import(file).scenario.to_toml()).unwrap()
}

fn exported_again(file: &Value) -> (Value, String) {
    let export = exported(&saved_and_opened(file), Format::Definitions);
    (export.text.parse().unwrap(), export.notes.join("\n"))
}

#[test]
fn a_condition_named_like_a_secret_still_routes() {
    let binding = |queue, token| json!({"source": "amq.match", "destination": queue, "destination_type": "queue", "arguments": {"token": token}});
    let file = json!({"queues": [{"name": "btc"}, {"name": "eth"}], "bindings": [binding("btc", "BTC"), binding("eth", "ETH")]});
    let command = ["route", "-", "--exchange", "amq.match", "--header", "token=BTC", "--json"];
    assert_eq!(json_of(&command, &file.to_string())["queues"], json!(["btc"]));
}

#[test]
fn names_keys_and_patterns_are_never_changed() {
    for text in ["a?token=b", "sip://alice@host", "amqp://me:word@host"] {
        let dead = json!({"x-dead-letter-exchange": text, "x-dead-letter-routing-key": text});
        let rerouting = json!({"alternate-exchange": text, "dead-letter-routing-key": text});
        let scenario = saved_and_opened(&json!({
            "original_vhost_name": text,
            "policies": [{"name": text, "pattern": text, "definition": rerouting}],
            "exchanges": [{"name": text, "type": "direct", "arguments": {"alternate-exchange": text}}],
            "queues": [{"name": text, "arguments": dead}],
            "bindings": [{"source": text, "destination": text, "destination_type": "queue", "routing_key": text, "arguments": {"to": text}}],
        }));
        assert_eq!(scenario.to_toml().matches(text).count(), 17, "{}", scenario.to_toml());
    }
}

#[test]
fn a_binding_without_a_vhost_goes_where_both_its_ends_are() {
    let import = |vhosts: &[&str], source: &str| {
        let queues = vhosts.iter().map(|vhost| json!({"name": "q", "vhost": vhost}));
        let exchanges = vhosts.iter().chain(&["other"]);
        let exchanges =
            exchanges.map(|vhost| json!({"name": "e", "type": "topic", "vhost": vhost}));
        let opened = import(json!({
            "queues": Vec::from_iter(queues), "exchanges": Vec::from_iter(exchanges),
            "bindings": [{"source": source, "destination": "q", "destination_type": "queue"}],
        }));
        (opened.scenario.bindings.first().map(|it| it.vhost.to_string()), report(&opened))
    };
    for source in ["e", "amq.topic"] {
        assert_eq!(import(&["/"], source), (Some("/".into()), String::new()));
        let (vhost, told) = import(&["shop"], source);
        assert!(vhost.unwrap() == "shop" && told.starts_with("Repaired: Binding"), "{told}");
        let (vhost, told) = import(&["a", "b"], source);
        assert!(vhost.is_none() && told.contains("several have both its ends: a, b."), "{told}");
        let (vhost, told) = import(&["/", "b"], source);
        assert!(vhost.unwrap() == "/" && told.contains("both its ends: /, b."), "{told}");
    }
}

#[test]
fn the_settings_of_a_vhost_go_out_again() {
    let metadata = json!({"description": "Payments", "tags": ["prod"], "default_queue_type": "quorum", "protected_from_deletion": true});
    let limits = json!({"max-queues": 9});
    let parameter =
        json!({"component": "vhost-limits", "name": "limits", "vhost": "pay", "value": limits});
    let mut beside = metadata.clone();
    beside["name"] = "pay".into();
    for mut file in [
        json!({"vhosts": [{"name": "pay", "metadata": metadata, "limits": limits}]}),
        json!({"vhosts": [beside], "parameters": [parameter]}),
        json!({"original_vhost_name": "pay", "metadata": metadata, "limits": limits}),
    ] {
        file["queues"] = json!([{"name": "q", "vhost": "pay", "type": "classic"}]);
        let (json, notes) = exported_again(&file);
        assert_eq!(
            json["vhosts"],
            json!([{"name": "pay", "metadata": metadata, "limits": limits}])
        );
        assert_eq!((&json["parameters"], &*notes), (&json!([parameter]), ""));
        // Without its type, the broker would make it a quorum queue.
        assert_eq!(json["queues"][0]["arguments"], json!({"x-queue-type": "classic"}));
    }
    let notes = exported_again(&json!({"vhosts": [{"name": "pay"}]})).1;
    assert!(notes.contains("no settings for these virtual hosts: \"pay\""), "{notes}");
}

#[test]
fn a_policy_keeps_the_keys_that_its_own_version_accepts() {
    let retry =
        json!({"delayed-retry-type": "all", "delayed-retry-min": 5, "delayed-retry-max": 60});
    let mirror = json!({"ha-mode": "exactly", "ha-params": 2});
    let cases = [
        (json!("4.3.1"), &retry, true),
        (json!(null), &retry, true),
        (json!("4.2.5"), &retry, false),
        (json!("4.3.1"), &json!({"delayed-retry-type": "all"}), false),
        (json!("3.13.7"), &mirror, true),
        (json!("4.3.1"), &mirror, false),
    ];
    for (version, definition, is_kept) in cases {
        let policies = json!([{"name": "p", "pattern": "", "definition": definition}]);
        let (json, notes) =
            exported_again(&json!({"rabbit_version": version, "policies": policies}));
        assert_eq!(json["policies"][0]["definition"] == *definition, is_kept, "{version}");
        // A note names the keys that are left out, or that the simulated version would refuse.
        assert_eq!(notes.contains(" refuses"), !is_kept || definition == &mirror, "{notes}");
        assert_eq!(exported_again(&json).0, json);
    }
}

#[test]
fn what_was_skipped_outlasts_a_save_and_is_named_by_each_export() {
    let queues = (0..9).map(|n| json!({"name": format!("amq.gen-{n}"), "vhost": "v"}));
    let queues = queues.chain([json!({"name": "q", "arguments": {"x-delivery-limit": 3}})]);
    let binding =
        json!({"source": "amq.topic", "destination": "gone", "destination_type": "queue"});
    let file =
        json!({"queues": Vec::from_iter(queues), "bindings": [binding, binding], "extra": 1});
    let (opened, scenario) = (import(&file), saved_and_opened(&file));
    assert_eq!(import(scenario.to_toml()).notes, opened.notes);
    let editor = Editor::new(scenario.clone());
    let lines: Vec<_> = editor.report_lines().into_iter().map(|(note, _)| note.clone()).collect();
    assert_eq!((lines.len(), lines), (12, opened.notes));
    for format in Format::ALL {
        let notes = exported(&scenario, format).notes.join("\n");
        for phrase in
            ["\"amq.gen-8\" in vhost \"v\"", "2 bindings", "x-delivery-limit", "\"extra\""]
        {
            assert!(notes.contains(phrase), "{phrase} in {notes}");
        }
    }
}
