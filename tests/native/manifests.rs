//! Reading the files of Kubernetes, Helm and Terraform.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hopscope_engine::scenario::Scenario;
use hopscope_formats::export::Format;
use hopscope_formats::{decode, needs_manifests, open};
use serde_json::{Value, json};

use crate::cli::{hopscope, json_of};
use crate::exports::exported;
use crate::importing::{import, report};
use crate::support::in_english;

/// The same system in three forms.
pub const OPERATOR: &str = include_str!("../fixtures/manifests/operator.yaml");
pub const VALUES: &str = include_str!("../fixtures/manifests/values.yaml");
pub const STATE: &str = include_str!("../fixtures/manifests/terraform.tfstate");

pub fn definitions(scenario: &Scenario) -> Value {
    exported(scenario, Format::Definitions).text.parse().unwrap()
}

fn read(text: impl ToString) -> Value {
    definitions(&import(text).scenario)
}

fn error(text: &str) -> String {
    in_english(&open(text).unwrap_err())
}

pub fn resource(kind: &str, spec: &str) -> String {
    format!(
        "---\napiVersion: rabbitmq.com/v1beta1\nkind: {kind}\nmetadata: {{name: it}}\nspec: {spec}\n"
    )
}

#[test]
fn each_form_gives_the_same_system_and_no_credential() {
    let expected = read(json!({
        "vhosts": [{"name": "shop", "limits": {"max-queues": 50}}],
        "exchanges": [{"name": "orders", "vhost": "shop", "type": "topic"}],
        "queues": [{"name": "billing", "vhost": "shop", "arguments": {"x-queue-type": "quorum", "x-delivery-limit": 5}}],
        "bindings": [{"source": "orders", "vhost": "shop", "destination": "billing", "destination_type": "queue", "routing_key": "order.#"}],
        "policies": [{"name": "short", "vhost": "shop", "pattern": "^billing$", "apply-to": "queues", "priority": 2, "definition": {"max-length": 100}}],
    }));
    for text in [OPERATOR, VALUES, STATE] {
        let opened = import(text);
        assert_eq!(
            (definitions(&opened.scenario), report(&opened)),
            (expected.clone(), String::new())
        );
        assert!(!format!("{opened:?}").contains("SECRET"));
        let route = ["route", "-", "--exchange", "orders", "--key", "order.paid", "--json"];
        assert_eq!(json_of(&route, text)["queues"], json!(["billing"]));
    }
}

#[test]
fn a_file_reads_the_same_as_windows_saves_it() {
    for text in [OPERATOR, VALUES, STATE] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [windows.clone().into_bytes(), utf16] {
            assert_eq!(read(decode(&bytes).unwrap()), read(text));
        }
    }
    assert_eq!(read(OPERATOR.replace("\n---", "\n\u{feff}---")), read(OPERATOR));
}

#[test]
fn only_a_manifest_needs_the_code_for_manifests() {
    assert!([OPERATOR, VALUES, STATE].into_iter().all(needs_manifests));
    let definitions = include_str!("../fixtures/definitions.json");
    for text in
        [definitions, "title = 'a: b'", "[[queue]]\nnmae = 'q'", r#"{"queue": []}"#, "{", ""]
    {
        assert!(!needs_manifests(text), "{text}");
    }
}

#[test]
fn the_operators_defaults_apply() {
    let text = resource("Exchange", "{name: a}")
        + &resource("Exchange", "{name: b}")
        + &resource("Queue", "{name: q, auto_delete: true}")
        + &resource("Binding", "{source: a, destination: b}")
        + &resource("OperatorPolicy", "{name: p, pattern: '', definition: {max-length: 1}}")
        + &resource(
            "Permission",
            "{vhost: /, userReference: {name: app}, permissions: {read: '.*'}}",
        );
    let (opened, file) = (import(&text), read(&text));
    assert_eq!(
        [&file["exchanges"][0]["type"], &file["exchanges"][0]["durable"]],
        [&json!("direct"), &json!(false)]
    );
    assert_eq!([&file["queues"][0]["durable"], &file["queues"][0]["auto_delete"]], [true, false]);
    assert_eq!(file["bindings"][0]["destination_type"], "exchange");
    assert_eq!(file["parameters"][0]["value"]["apply-to"], "queues");
    let permission = &opened.scenario.permissions[0];
    assert_eq!((&*permission.user, permission.write.to_string()), ("app", String::new()));
    let told = report(&opened);
    assert!(told.contains("auto_delete (Queue/it)") && told.contains("version 1.20"), "{told}");
}

#[test]
fn what_kubectl_prints_is_read_and_a_stored_queue_gets_no_default() {
    let item = |kind, name: &str, spec| {
        json!({"apiVersion": "rabbitmq.com/v1beta1", "kind": kind, "spec": spec, "status": {},
            "metadata": {"name": name, "uid": "1", "ownerReferences": [{"apiVersion": "rabbitmq.com/v1alpha1", "kind": "SuperStream"}]}})
    };
    let list = json!({"apiVersion": "v1", "kind": "List", "items": [
        item("Queue", "old", json!({"name": "old"})),
        item("SuperStream", "log", json!({"name": "other", "partitions": 2, "routingKeys": ["eu", "us"]})),
        item("Queue", "log-partition-0", json!({"name": "log-eu", "type": "stream", "durable": true})),
    ]});
    let file = read(&list);
    let queues =
        file["queues"].as_array().unwrap().iter().map(|it| json!([it["name"], it["durable"]]));
    assert_eq!(
        Value::from_iter(queues),
        json!([["old", false], ["log-eu", true], ["log-us", true]])
    );
    assert_eq!(file["bindings"][1]["routing_key"], "us");
    assert_eq!(report(&import(&list)), "");
}

#[test]
fn yaml_has_the_types_aliases_and_merges_that_kubernetes_gives_it() {
    let spec = "\n  <<: &base {durable: yes, name: other}\n  name: 'q' # ours\n  arguments: \
        {x-message-ttl: 60_000, a: &a '010', b: 010, c: *a, d: 1.5, e: !!str on, f: 1.2.3}";
    let queue = &read(resource("Queue", spec))["queues"][0];
    let arguments = json!({"x-message-ttl": 60000, "a": "010", "b": 8, "c": "010", "d": 1.5, "e": "on", "f": "1.2.3"});
    assert_eq!(
        [&queue["name"], &queue["durable"], &queue["arguments"]],
        [&json!("q"), &json!(true), &arguments]
    );
}

#[test]
fn aliases_nesting_and_partitions_are_bounded() {
    let doubling = (1..40).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1));
    let deepening = (1..999).map(|n| format!("k{n}: &k{n} [*k{}]\n", n - 1));
    for text in [
        format!("k0: &k0 x\n{}", String::from_iter(doubling)),
        format!("k0: &k0 x\n{}", String::from_iter(deepening)),
        format!("k: {}", "[".repeat(100)) + &"]".repeat(100),
        "k: &k [*k]".to_owned(),
        resource("SuperStream", "{name: s, partitions: 9000000000}"),
    ] {
        assert!(error(&text).ends_with("nested too deeply, or expands to too much"), "{text}");
    }
}

#[test]
fn an_error_has_the_place_and_the_cause() {
    let cases = [
        (OPERATOR.replace("kind: Queue", "kind: queue"), "line 25, column 1: the `kind` of this"),
        (
            OPERATOR.replace("durable: true\n  arg", "durable: maybe\n  arg"),
            "line 33, column 12: `durable` must be true or false",
        ),
        (
            OPERATOR.replace("  source: orders\n", ""),
            "line 52, column 3: this resource needs `source`",
        ),
        (
            OPERATOR.replacen("main\n---\n", "main\n", 1),
            "line 12, column 1: `apiVersion` is here a second time",
        ),
        (OPERATOR.replace("  type: topic", "\ttype: topic"), "line 20, column "),
        (
            OPERATOR.replace("\n  ", "\n\u{a0}\u{a0}"),
            "line 6, column 1: this is not valid YAML: a no-break space",
        ),
        (
            OPERATOR.replace("Type: queue", "Type: qeueu"),
            "line 53, column 11: unknown value `qeueu`",
        ),
        (
            VALUES.replace(
                "\"billing\",\n            \"vhost\"",
                "\"billing\"\n            \"vhost\"",
            ),
            "line 14, column 13: this is not valid JSON",
        ),
        (VALUES.replace(", \"type\": \"topic\"", ""), "line 10, column 40: missing key `type`"),
    ];
    for (text, expected) in cases {
        assert!(error(&text).starts_with(expected), "{}", error(&text));
    }
}

#[test]
fn a_finding_points_into_the_manifest() {
    for text in [OPERATOR, VALUES, STATE] {
        let text = text.replace("order.#", "order#");
        let findings = json_of(&["check", "-", "--json"], &text);
        let mut findings = findings["findings"].as_array().unwrap().iter();
        let line = findings.find(|it| it["rule"] == "wildcard-in-word").unwrap()["line"].as_u64();
        let line = text.lines().nth(line.unwrap() as usize - 1).unwrap();
        assert!(line.contains("source") && line.contains("orders"), "{line}");
    }
}

#[test]
fn no_slip_in_a_file_brings_a_credential_into_an_error() {
    for text in [OPERATOR, VALUES, STATE] {
        for (at, _) in text.match_indices(|it| "\"{}[],:|\n".contains(it)) {
            for faulty in [format!("{}{}", &text[..at], &text[at + 1..]), text[..at].to_owned()] {
                assert!(!format!("{:?}", open(&faulty)).contains("SECRET"), "{faulty}");
            }
        }
    }
}

#[test]
fn definitions_are_found_wherever_charts_keep_them() {
    let json = r#"{"users": [{"password": "SECRET"}], "queues": [{"name": "q", "durable": true}]}"#;
    let encoded = BASE64_STANDARD.encode(json);
    for text in [
        format!("apiVersion: v1\nkind: ConfigMap\ndata:\n  a.conf: x\n  rabbit.json: {json:?}"),
        format!("apiVersion: v1\nkind: Secret\ndata:\n  load_definition.json: {encoded}"),
        json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"definitions.json": json}})
            .to_string(),
        "rabbitmq:\n  definitions:\n    queues:\n      - name: q".to_owned(),
        "definitions:\n  users: ''\n  bindings: ''\n  queues: |-\n    {\"name\": \"q\"}".to_owned(),
        "queues:\n  - name: q".to_owned(),
        format!("helm:\n  values: |\n    extraSecrets:\n      definition.json: '{json}'"),
        "extraDeploy:\n  - {apiVersion: rabbitmq.com/v1beta1, kind: Queue, spec: {name: q}}"
            .to_owned(),
    ] {
        let opened = import(&text);
        assert_eq!(&*opened.scenario.queues[0].name, "q", "{text}");
        assert!(!format!("{opened:?}").contains("SECRET"));
    }
}

#[test]
fn a_misspelt_section_of_embedded_definitions_is_reported() {
    let opened = import(VALUES.replace("policies", "polices"));
    assert!(report(&opened).contains("The key polices is not read"));
}

#[test]
fn a_reference_to_another_value_is_filled_in_unless_that_is_secret() {
    let with_user = |user: &str| {
        let permission = format!(r#"{{"user": {user}, "configure": "", "write": "", "read": ""}}"#);
        import(
            VALUES.replace("\"vhosts\"", &format!("\"permissions\": [{permission}], \"vhosts\"")),
        )
    };
    for user in [r#""{{ .Values.auth.username }}""#, "{{ .Values.auth.username | quote }}"] {
        assert_eq!(&*with_user(user).scenario.permissions[0].user, "app");
    }
    for user in [r#""{{ .Values.auth.password }}""#, r#""{{ include "user" . }}""#] {
        let opened = with_user(user);
        assert!(opened.scenario.permissions.is_empty() && opened.scenario.queues.len() == 1);
        assert!(report(&opened).contains("has yet to compute permissions"));
    }
}

fn managed(kind: &str, address: &str, values: Value) -> Value {
    json!({"address": address, "mode": "managed", "type": format!("rabbitmq_{kind}"), "values": values})
}

#[test]
fn a_plan_gives_the_system_as_it_will_be_and_names_what_is_not_known_yet() {
    let queue = |address, name: Value| {
        managed(
            "queue",
            address,
            json!({"name": name, "vhost": "/", "settings": [{"durable": true}]}),
        )
    };
    let binding = json!({"source": "theirs", "vhost": "/", "destination": "a", "destination_type": "queue", "arguments": {"n": "1"}});
    let theirs = json!({"mode": "data", "type": "rabbitmq_exchange", "values": {"name": "theirs", "vhost": "/", "settings": [{"type": "headers", "durable": true}]}});
    let unknown = |address, marks| json!({"address": address, "change": {"after_unknown": marks}});
    let opened = import(json!({
        "format_version": "1.2",
        "prior_state": {"values": {"root_module": {"resources": [theirs, queue("gone", "gone".into())]}}},
        "planned_values": {"root_module": {
            "resources": [managed("binding", "bound", binding)],
            "child_modules": [{"child_modules": [{"resources": [queue("q[0]", "a".into()), queue("q[1]", Value::Null)]}]}],
        }},
        "resource_changes": [
            unknown("bound", json!({"id": true, "properties_key": true, "arguments": {}})),
            unknown("q[0]", json!({"id": true, "settings": [{"arguments_json": true}]})),
            unknown("q[1]", json!({"name": true, "settings": [{}]})),
        ],
    }));
    let file = definitions(&opened.scenario);
    assert_eq!(Value::from_iter(opened.scenario.queues.iter().map(|it| &*it.name)), json!(["a"]));
    assert_eq!(
        [&file["exchanges"][0]["type"], &file["bindings"][0]["arguments"]],
        [&json!("headers"), &json!({"n": "1"})]
    );
    let details: Vec<_> = opened.notes.iter().map(|note| &*note.detail).collect();
    assert_eq!(details, ["arguments_json (q[0])", "name (q[1])"]);
}

#[test]
fn a_shovel_of_terraform_runs_without_its_login() {
    let info = json!({"source_uri": "amqp://app:SECRET@localhost", "source_queue": "a", "source_exchange": "",
        "destination_uri": "amqp://", "destination_queue": "b", "source_delete_after": "5", "prefetch_count": 0});
    let shovel = managed("shovel", "s", json!({"name": "s", "vhost": "/", "info": [info]}));
    let state =
        json!({"format_version": "1.0", "values": {"root_module": {"resources": [shovel]}}});
    let scenario = import(state).scenario;
    assert_eq!(scenario.shovels().count(), 1);
    assert!(!scenario.to_toml().contains("SECRET"));
}

#[test]
fn text_where_a_shovel_of_terraform_now_has_a_map_is_left_out() {
    for (text, notes) in [("", &[][..]), ("SECRET", &["destination_publish_properties (s)"])] {
        let info = json!({"source_uri": "amqp://", "source_queue": "a", "destination_uri": "amqp://",
            "destination_queue": "b", "destination_publish_properties": text});
        let shovel = managed("shovel", "s", json!({"name": "s", "vhost": "/", "info": [info]}));
        let opened = import(
            json!({"format_version": "1.0", "values": {"root_module": {"resources": [shovel]}}}),
        );
        assert_eq!(opened.scenario.shovels().count(), 1);
        assert_eq!(Vec::from_iter(opened.notes.iter().map(|note| &*note.detail)), notes);
        assert!(!format!("{opened:?}").contains("SECRET"));
    }
}

fn with_config_map(key: &str, text: &str) -> String {
    format!("{OPERATOR}\n---\napiVersion: v1\nkind: ConfigMap\ndata:\n  {key}: |\n    {text}\n")
}

#[test]
fn the_settings_of_an_application_are_passed_over_unless_their_key_names_definitions() {
    for json in [
        r#"{"queues": {"orders": {"durable": true}}, "password": "x"}"#,
        r#"{"vhosts": {"v1": {"connection": {"url": "amqp://h"}, "queues": ["a"]}}}"#,
        r#"{"vhosts": "a"}"#,
        r#"{"queues": ["orders"], "durable": true}"#,
        r#"{"queues": {"orders": {"durable": $DURABLE}}}"#,
    ] {
        let text = with_config_map("app.json", json);
        assert_eq!((read(&text), report(&import(&text))), (read(OPERATOR), String::new()));
        assert!(open(&with_config_map("definitions.json", json)).is_err(), "{json}");
    }
    let faulty = with_config_map("rabbit.json", r#"{"queues": [{"name": "q" "durable": true}]}"#);
    assert!(error(&faulty).contains("not valid JSON"));
}

#[test]
fn a_built_in_object_anywhere_in_an_action_makes_a_template() {
    for object in [".Release.Name", ".Chart.Name", "(.Files.Get $a)", ".Capabilities.KubeVersion"] {
        let action = format!("{{{{ print {object} }}}}");
        for text in [
            resource("Queue", &format!("{{name: '{action}'}}")),
            resource("Queue", &format!("\n  name: {action}")),
            with_config_map("a.json", &format!(r#"{{"vhosts": [{{"name": "{action}"}}]}}"#)),
            with_config_map("definitions.json", &action),
            format!("extraSecrets:\n  ours:\n    load_definition.json: |\n      {action}\n"),
        ] {
            assert!(error(&text).contains("helm template"), "{text}\n{}", error(&text));
        }
    }
    let secret_name = format!("definitionsSecret: '{{{{ .Release.Name }}}}'\n{VALUES}");
    assert_eq!(read(secret_name), read(VALUES));
}

#[test]
fn a_cluster_is_known_by_its_namespace_and_its_name() {
    let queue = |namespace: &str, cluster: &str| {
        let spec = format!("{{name: q, durable: true, rabbitmqClusterReference: {{{cluster}}}}}");
        resource("Queue", &spec).replace("{name: it}", &format!("{{namespace: '{namespace}'}}"))
    };
    for (namespace, cluster, notes) in [
        ("staging", "name: main", &["prod/main, staging/main"][..]),
        ("prod", "name: main, namespace: staging", &["prod/main, staging/main"]),
        ("", "name: other", &["other, prod/main"]),
        ("staging", "name: main, namespace: prod", &[]),
        ("", "name: main", &[]),
    ] {
        let opened = import(queue("prod", "name: main") + &queue(namespace, cluster));
        assert_eq!(Vec::from_iter(opened.notes.iter().map(|note| &*note.detail)), notes);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_told_the_command_that_gives_one() {
    let (terraform, helm, export) =
        ("terraform show -json", "helm template", "rabbitmqctl export_definitions");
    let cases = [
        ("# Queues\nresource \"rabbitmq_queue\" \"q\" {\n  name = \"q\"\n}\n", terraform),
        ("// Ours\nterraform {\n  required_version = \">= 1\"\n}\n", terraform),
        (r#"{"resource": {"rabbitmq_queue": {"q": {}}}}"#, terraform),
        ("{\"@module\": \"terraform.ui\"}\n{\"@module\": \"terraform.ui\"}\n", terraform),
        (&format!("{{{{- range .Values.queues }}}}\n{OPERATOR}{{{{- end }}}}"), helm),
        (&OPERATOR.replace("name: billing", "name: {{ .Values.queue }}"), helm),
        (&OPERATOR.replace("name: billing", "name: \"{{ .Release.Name }}-billing\""), helm),
        (
            "apiVersion: v1\nkind: ConfigMap\ndata:\n  definitions.json: |\n    {{ .Files.Get \"a\" }}",
            helm,
        ),
        ("apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization", "kubectl kustomize"),
        ("resources:\n  - queue.yaml\nnamespace: shop\n", "kubectl kustomize"),
        ("resources:\n  limits: {cpu: 1}\n", "no RabbitMQ topology"),
        ("NAME     AGE\norders   5d\n", "-o yaml"),
        ("NAMESPACE   NAME     AGE\nshop        orders   5d\n", "-o yaml"),
        ("queue.rabbitmq.com/orders\n", "-o yaml"),
        ("[]\n", export),
        ("[\n]\n", export),
        (r#"{"item_count": 0, "items": []}"#, "this is a listing"),
        ("asyncapi: 3.0.0\ninfo: {title: Shop}", "AsyncAPI document"),
        (r#"{"asyncapi": "2.6.0", "channels": {}}"#, export),
        (r#"[{"name": "q", "vhost": "/", "messages": 0}]"#, "this is a listing"),
        (r#"{"item_count": 1, "items": [{"name": "q", "vhost": "/"}]}"#, "this is a listing"),
        (
            "Timeout: 60.0 seconds ...\nListing queues for vhost / ...\nname\tmessages\nq\t0\n",
            "this is a listing",
        ),
        (r#"{"name": "q", "vhost": "/", "durable": true, "policy": "p"}"#, "this is a listing"),
        ("name\ttype\namq.topic\ttopic\n", "this is a listing"),
        ("+------+\n| name |\n+------+\n", "this is a listing"),
        ("apiVersion: apps/v1\nkind: Deployment", "no RabbitMQ topology"),
        (r#"{"format_version": "1.0"}"#, "no RabbitMQ topology"),
    ];
    for (text, expected) in cases {
        let (code, _, err) = hopscope(&["check", "-"], text);
        assert!(code == 1 && err.contains(expected), "{text}\n{err}");
    }
    assert!(in_english(&decode(b"PK\x03\x04\xff tfplan").unwrap_err()).contains(terraform));
}
