//! Definitions, Compose and Mermaid, and the command that writes them.

use hopscope_broker::amqp::Value::Void;
use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_engine::scenario::Scenario;
use hopscope_formats::export::{Export, Format, Token, export, highlight};
use hopscope_formats::open;
use serde_json::{Value, json};

use crate::cli::hopscope;
use crate::random_scenario::random_scenario;
use crate::support::scenario;
use hopscope_studio::english;

const DEFINITIONS: &str = include_str!("../fixtures/definitions.json");

pub fn exported(scenario: &Scenario, format: Format) -> Export {
    let words = english();
    export(scenario, format, &words)
}

/// From `tests/conformance/scenarios`.
pub fn fixture(name: &str) -> Scenario {
    let path = format!("{}/tests/conformance/scenarios/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    scenario(&std::fs::read_to_string(path).unwrap())
}

fn definitions(scenario: &Scenario) -> (Value, String) {
    let Export { text, notes, .. } = exported(scenario, Format::Definitions);
    (serde_json::from_str(&text).unwrap(), notes.join("\n"))
}

/// The definitions as Compose hands them to the broker.
pub fn inside_compose(scenario: &Scenario) -> (Value, String) {
    let text = exported(scenario, Format::Compose).text;
    let (head, json) = text.split_once("  definitions:\n    content: |\n").unwrap();
    assert!(json.lines().all(|line| line.starts_with("      ")));
    assert!(!json.replace("$$", "").contains('$'));
    (serde_json::from_str(&json.replace("$$", "$")).unwrap(), head.to_owned())
}

#[test]
fn definitions_come_back_as_they_went_out() {
    let examples = EXAMPLES.iter().map(|example| example.scenario());
    for mut before in examples.chain((0..50).map(random_scenario)).chain([fixture("awkward-names")])
    {
        // Definitions have no exclusive queues, and 4.3 has no other transient ones.
        for queue in before.queues.iter_mut().filter(|queue| queue.exclusive) {
            (queue.exclusive, queue.durable) = (false, true);
        }
        before.bindings.iter_mut().for_each(|binding| binding.at = Default::default());
        before.bindings.retain(|binding| !binding.arguments.values().any(|it| *it == Void));
        let after = open(&exported(&before, Format::Definitions).text).unwrap().scenario;
        assert_eq!(after.exchanges, before.exchanges);
        assert_eq!(after.queues, before.queues);
        assert_eq!(after.bindings, before.bindings);
        assert_eq!(after.policies, before.policies);
    }
}

#[test]
fn an_import_goes_out_with_what_is_not_simulated_and_without_secrets() {
    let imported = open(DEFINITIONS).unwrap().scenario;
    let (json, notes) = definitions(&imported);
    assert!(json["exchanges"].as_array().unwrap().iter().any(|it| it["type"] == "x-random"));
    assert_eq!(
        json["policies"][1]["definition"],
        json!({"dead-letter-exchange": "rest", "ha-mode": "all"})
    );
    let for_4_2 = inside_compose(&imported).0;
    assert_eq!(for_4_2["policies"][1]["definition"], json!({"dead-letter-exchange": "rest"}));
    assert_eq!((&json["users"], &json["permissions"]), (&Value::Null, &Value::Null));
    for phrase in ["refuses: ha-mode", "\"to-backup\"", "permissions of \"app\"", "\"x-random\""] {
        assert!(notes.contains(phrase), "{phrase} in {notes}");
    }
    for format in Format::ALL {
        assert!(!exported(&imported, format).text.contains("SECRET"), "{format:?}");
    }
}

#[test]
fn what_plugins_and_other_engines_need_goes_out_as_it_came_in() {
    let (json, notes) =
        definitions(&open(include_str!("../fixtures/plugins.json")).unwrap().scenario);
    assert_eq!(json["policies"][0]["definition"], json!({"federation-upstream-set": "all"}));
    assert_eq!(json["policies"][1]["pattern"], r"^.*(?<!\.tmp)$");
    assert_eq!(json["exchanges"][2]["arguments"], json!({"hash-header": "customer"}));
    assert_eq!(
        json["queues"][2]["arguments"],
        json!({"x-max-age": "7D", "x-queue-type": "stream"})
    );
    assert_eq!(json["bindings"].as_array().unwrap().len(), 7);
    assert!(notes.contains("\"round-robin\"") && notes.contains("rabbitmq_federation"), "{notes}");
}

#[test]
fn exclusive_queues_are_left_out_with_their_bindings() {
    let (json, notes) = definitions(&examples::find("chat").unwrap().scenario());
    assert_eq!((&json["queues"], &json["bindings"]), (&json!([]), &json!([])));
    assert!(notes.contains("\"red.inbox\", \"green.inbox\", \"blue.inbox\""), "{notes}");
}

#[test]
fn void_values_are_left_out_and_reported() {
    let (json, notes) = definitions(&scenario(
        "[[queue]]\nname = 'q'\narguments = { kept = 1, gone = [{ '$type' = 'void' }] }
         [[binding]]\nsource = 'amq.match'\nqueue = 'q'\narguments = { h = { '$type' = 'void' } }",
    ));
    assert_eq!(json["queues"][0]["arguments"], json!({"kept": 1}));
    assert_eq!(json["bindings"], json!([]));
    assert!(notes.contains("void arguments of \"q\"") && notes.contains("bindings to \"q\""));
}

#[test]
fn a_policy_that_loses_its_keys_has_the_same_effect() {
    let (json, notes) = definitions(&fixture("policies"));
    let kept: Vec<_> = (json["policies"].as_array().unwrap().iter())
        .map(|it| json!([it["name"], it["apply-to"], it["definition"]]))
        .collect();
    let expected = [
        json!(["short", "queues", {"max-length": 0}]),
        json!(["shield", "queues", {"queue-version": 2}]),
        json!(["mirrored", "classic_queues", {"max-length": 0}]),
    ];
    assert_eq!(kept, expected);
    assert!(notes.contains("Left out the policy \"useless\""), "{notes}");
}

#[test]
fn compose_has_the_logins_and_listens_on_this_machine_only() {
    let (json, head) = inside_compose(&examples::find("vhosts").unwrap().scenario());
    let names = |section: &str, key: &str| -> Vec<Value> {
        json[section].as_array().unwrap().iter().map(|it| it[key].clone()).collect()
    };
    assert_eq!(names("users", "name"), ["bank", "guest", "shop"]);
    assert_eq!(names("permissions", "user"), ["guest", "guest", "guest", "shop", "bank"]);
    assert_eq!(json["permissions"][3]["write"], "^events$");
    assert_eq!(head.matches("      - \"").count(), head.matches("- \"127.0.0.1:").count());
    insta::assert_snapshot!(
        exported(&examples::find("direct").unwrap().scenario(), Format::Compose).text
    );
}

#[test]
fn compose_enables_the_plugins_that_it_can_and_keeps_names_as_data() {
    let (json, head) = inside_compose(&scenario(
        "[[exchange]]\nname = 'a'\ntype = 'x-random'\n[[exchange]]\nname = 'b'\ntype = 'x-delayed-message'
         [[binding]]\nsource = 'a'\nexchange = 'b'",
    ));
    assert!(head.contains("[rabbitmq_management, rabbitmq_random_exchange]."));
    assert_eq!((json["exchanges"].as_array().unwrap().len(), &json["bindings"]), (1, &json!([])));

    let awkward = fixture("awkward-names");
    let (json, head) = inside_compose(&awkward);
    assert_eq!(json["bindings"], definitions(&awkward).0["bindings"]);
    assert!(head.split_once("\n\n").unwrap().0.lines().all(|line| line.starts_with('#')));
    assert!(!exported(&awkward, Format::Compose).text.contains(['\u{85}', '\u{2028}', '\u{7f}']));
}

#[test]
fn mermaid_draws_every_kind_of_path() {
    let charts = ["rpc", "poison-message", "alternate-exchange", "vhosts"]
        .map(|id| examples::find(id).unwrap().scenario())
        .map(|scenario| exported(&scenario, Format::Mermaid).text);
    insta::assert_snapshot!(charts.join("\n"));
    let by_policy = exported(&open(DEFINITIONS).unwrap().scenario, Format::Mermaid).text;
    assert!(by_policy.contains("-.->|\"dead letter\"|"));
}

#[test]
fn mermaid_labels_have_no_markup() {
    for line in exported(&fixture("awkward-names"), Format::Mermaid).text.lines() {
        let parts: Vec<_> = line.split('"').collect();
        assert!(parts.len() == 1 || parts.len() == 3, "{line}");
        let label = parts.get(1).unwrap_or(&"").replace("<br>", "");
        assert!(!label.contains(['<', '&', '`', '*', '$', '\\', '%', '{']), "{line}");
    }
}

#[test]
fn highlighting_loses_nothing() {
    let pieces = highlight(Format::Python, r##"if log("a \" # b", 12): # c"##);
    let coloured: Vec<_> = pieces.into_iter().filter(|it| it.0 != Token::Plain).collect();
    let expected = [
        (Token::Keyword, "if"),
        (Token::Call, "log"),
        (Token::Text, r##""a \" # b""##),
        (Token::Number, "12"),
        (Token::Comment, "# c"),
    ];
    assert_eq!(coloured, expected);
    for format in Format::ALL {
        for line in exported(&fixture("awkward-names"), format).text.lines() {
            assert_eq!(
                highlight(format, line).into_iter().map(|it| it.1).collect::<String>(),
                line
            );
        }
    }
}

#[test]
fn the_command_writes_the_export_to_stdout_and_its_notes_to_stderr() {
    let (code, out, err) = hopscope(&["export", "-", "--to", "definitions"], DEFINITIONS);
    assert_eq!(code, 0);
    assert!(serde_json::from_str::<Value>(&out).unwrap()["queues"].is_array());
    assert!(err.contains("note: The policies keep keys of RabbitMQ 3.12.0"), "{err}");
    let (code, out, err) = hopscope(&["export", "content/starter.toml", "--to", "pyton"], "");
    assert_eq!((code, out.as_str()), (1, ""));
    assert!(err.contains("similar value exists: 'python'"), "{err}");
}
