//! The management API gives the answers that RabbitMQ gave, and keeps passwords to itself.

use std::collections::BTreeSet;

use hopscope_broker::Version;
use hopscope_broker::snapshot::Writer;
use hopscope_engine::scenario::Scenario;
use hopscope_server::{ApiRequest, ApiResponse, Credentials, Options, Server, SocketId};
use serde_json::{Value as Json, json};

/// The fields of RabbitMQ's answers that are left out. A name that ends in `_` starts several.
const LEFT_OUT: &str = "acks_uncommitted activity_status cached_segments cluster_state cluster_tags \
    consumer_capacity consumer_timeout consumer_utilisation crypto_lib_version default_queue_type \
    delayed_retry deliveries delivery_limit disable_stats enable_queue_totals erlang_ exchange_types \
    exclusive_consumer_tag explanation global_parameters head_message_timestamp idle_since incoming \
    internal internal_owner is_op_policy_updating_enabled leader listeners members memory message_bytes \
    message_bytes_ messages_ node node_tags online open_files original_cluster_name outgoing peer_cert_ \
    pending_raft_commands product_ protected_from_deletion publishers rates_mode recv_ reductions \
    require_definition_json_extension send_ single_active_consumer_tag ssl_ statistics_db_event_queue \
    storage_version user_who_performed_action";
/// The fields whose values differ from one run to the next.
const VARYING: [&str; 4] = ["connected_at", "peer_port", "password_hash", "cluster_name"];
const CONNECTION: &str = "127.0.0.1:50000 -> 127.0.0.1:5702";

fn server_with(version: Version, password: Option<&str>) -> Server {
    let scenario = Scenario { rabbitmq: Some(version), ..Scenario::default() };
    Server::new(
        scenario.into(),
        Options { password: password.map(String::from), ..Options::default() },
    )
}

fn server() -> Server {
    server_with(Version::NEWEST, None)
}

/// `login` is `user:password`, or a name that is both.
fn request(login: &str, line: &str, body: &str) -> ApiRequest {
    let (method, path) = line.split_once(' ').unwrap();
    let (user, password) = login.split_once(':').unwrap_or((login, login));
    ApiRequest {
        method: method.into(),
        path: path.into(),
        credentials: Some(Credentials { user: user.into(), password: password.into() }),
        is_local: true,
        body: body.into(),
        ..ApiRequest::default()
    }
}

/// Makes a request as `guest`, which must succeed.
fn ask(server: &mut Server, line: &str, body: Json) -> ApiResponse {
    let response = server.manage(&request("guest", line, &body.to_string()));
    assert!(response.status < 300, "{line}: {response:?}");
    response
}

fn get(server: &mut Server, path: &str) -> Json {
    ask(server, &format!("GET {path}"), Json::Null).body.unwrap()
}

/// Does what `consume` does in the recorder.
fn consume(server: &mut Server, queue: &str) -> SocketId {
    let (from, to) = CONNECTION.split_once(" -> ").unwrap();
    let id = server.accept(from.parse().unwrap(), to.parse().unwrap());
    server.receive(id, b"AMQP\0\0\x09\x01");
    let consume =
        [b"\0\0", &[queue.len() as u8][..], queue.as_bytes(), b"\x01c\0\0\0\0\0"].concat();
    let methods: [(u8, u8, u8, &[u8]); 6] = [
        (0, 10, 11, b"\0\0\0\0\x05PLAIN\0\0\0\x0c\0guest\0guest\x05en_US"),
        (0, 10, 31, b"\x07\xff\0\x02\0\0\0\0"),
        (0, 10, 40, b"\x01v\0\0"),
        (1, 20, 10, b"\0"),
        (1, 60, 10, b"\0\0\0\0\0\x01\0"),
        (1, 60, 20, &consume),
    ];
    for (channel, class, method, fields) in methods {
        let head = [1, 0, channel, 0, 0, 0, fields.len() as u8 + 4, 0, class, 0, method];
        server.receive(id, &[&head[..], fields, b"\xce"].concat());
    }
    id
}

fn is_left_out(key: &str) -> bool {
    let is_counted = ["messages_ready", "messages_unacknowledged"].contains(&key);
    let fits = |name: &str| name == key || name.ends_with('_') && key.starts_with(name);
    !is_counted && LEFT_OUT.split(' ').any(fits)
}

/// Where our answer differs from the real one, but for the keys in `ignored`. Lists have no order.
fn differences(ours: &Json, real: &Json, ignored: &[&str]) -> Vec<String> {
    match (ours, real) {
        (Json::Object(ours), Json::Object(real)) => {
            let keys: BTreeSet<_> = ours.keys().chain(real.keys()).map(String::as_str).collect();
            let of_key = |key: &str| match (ours.get(key), real.get(key)) {
                (Some(_), Some(_)) if VARYING.contains(&key) => Vec::new(),
                (Some(ours), Some(real)) => differences(ours, real, ignored),
                (None, _) if is_left_out(key) => Vec::new(),
                (None, _) => vec![format!("{key} is missing")],
                (_, None) => vec![format!("RabbitMQ has no {key}")],
            };
            keys.into_iter().filter(|key| !ignored.contains(key)).flat_map(of_key).collect()
        }
        (Json::Array(ours), Json::Array(real)) if ours.len() == real.len() => {
            let nearest =
                |real| ours.iter().map(|it| differences(it, real, ignored)).min_by_key(Vec::len);
            real.iter().filter_map(nearest).flatten().collect()
        }
        _ => Vec::from_iter((ours != real).then(|| format!("{ours} is not {real}"))),
    }
}

/// Takes out of a recorded answer what only the real broker has.
fn comparable(ask: &str, real: &Json) -> Json {
    let mut real = real.clone();
    // The exchange of its log, in the default virtual host.
    match ask {
        "GET definitions" => {
            real["exchanges"].as_array_mut().unwrap().retain(|it| it["name"] != "amq.rabbitmq.log")
        }
        "GET overview" => {
            let count = &mut real["object_totals"]["exchanges"];
            *count = (count.as_u64().unwrap() - 1).into();
        }
        _ => {}
    }
    real
}

/// The keys that are not compared in an entry's answer.
fn ignored_keys(entry: &Json, version: Version) -> Vec<&str> {
    let ask = entry["ask"].as_str().unwrap();
    // The test's client states no properties.
    let mut keys =
        Vec::from_iter(entry["differs"].as_str().into_iter().chain(["client_properties"]));
    // The broker does not keep a consumer's arguments.
    keys.extend(["GET consumers/v", "GET queues/v/q"].contains(&ask).then_some("arguments"));
    keys.extend(ask.contains("quorum-critical").then_some("reason"));
    // RabbitMQ hashes a binding's arguments in Erlang's way.
    keys.extend(
        ["GET bindings/v", "GET queues/v/q/bindings"].contains(&ask).then_some("properties_key"),
    );
    // Definitions have the form of 4.3 on each version.
    if version == Version::V4_2 && ask.starts_with("GET definitions") {
        keys.extend(["type", "limits", "tags", "description"]);
    }
    keys
}

#[test]
fn each_request_is_answered_as_recorded() {
    let recorded = include_str!("../../../tests/conformance/management.json");
    let entries: Vec<Json> = serde_json::from_str(recorded).unwrap();
    let mut faults = Vec::new();
    for version in Version::ALL {
        let mut server = server_with(version, None);
        for entry in &entries {
            let Some(ask) = entry["ask"].as_str() else {
                consume(&mut server, entry["consume"].as_str().unwrap());
                continue;
            };
            let body = entry.get("body").map(Json::to_string);
            let body = body.as_deref().or(entry["text"].as_str()).unwrap_or_default();
            let line = ask.replace("$connection", &CONNECTION.replace(' ', "%20"));
            let ours =
                server.manage(&request(entry["as"].as_str().unwrap_or("guest"), &line, body));
            let text =
                json!([ours.status, ours.body]).to_string().replace(CONNECTION, "$connection");
            let (ours, real): (Json, _) =
                (serde_json::from_str(&text).unwrap(), &entry[version.name()]);
            // Where RabbitMQ crashed, any refusal will do.
            let mut found = match real[0] == 500 {
                true => differences(&ours[0], &json!(400), &[]),
                false => [
                    differences(&ours[0], &real[0], &[]),
                    differences(
                        &ours[1],
                        &comparable(ask, &real[1]),
                        &ignored_keys(entry, version),
                    ),
                ]
                .concat(),
            };
            found.dedup();
            faults.extend(found.iter().map(|fault| format!("{version} {ask}: {fault}")));
        }
    }
    assert!(entries.len() > 200 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_binding_with_arguments_is_deleted_at_its_location() {
    let server = &mut server();
    ask(server, "PUT queues/%2F/q", json!({"durable": true}));
    let path = "bindings/%2F/e/amq.headers/q";
    let [first, _] = [1, 2].map(|size| {
        ask(
            server,
            &format!("POST {path}/q"),
            json!({"routing_key": "a b~", "arguments": {"size": size}}),
        )
    });
    ask(server, &format!("DELETE {path}/{}", first.location.unwrap()), Json::Null);
    assert_eq!(
        get(server, &format!("{path}/q?columns=arguments")),
        json!([{"arguments": {"size": 2}}])
    );
}

#[test]
fn exported_definitions_make_the_same_broker_with_the_same_logins() {
    let (first, second) = (&mut server(), &mut server());
    ask(first, "PUT vhosts/v", json!({"default_queue_type": "quorum", "description": "Shop"}));
    ask(first, "PUT users/app", json!({"password": "hunter2", "tags": ""}));
    ask(first, "PUT permissions/v/app", json!({"configure": "", "write": "^a", "read": ".*"}));
    ask(first, "PUT queues/v/q", json!({"durable": true}));
    ask(first, "POST bindings/v/e/amq.topic/q/q", json!({"routing_key": "#"}));
    let shovel = json!({"src-uri": "amqp:///v", "src-queue": "q", "dest-uri": "amqp://", "dest-exchange": "amq.topic"});
    ask(first, "PUT parameters/shovel/v/s", json!({"value": shovel}));
    let definitions = get(first, "definitions");
    (0..2).for_each(|_| drop(ask(second, "POST definitions", definitions.clone())));
    assert_eq!(get(second, "definitions"), definitions);
    assert!(second.accounts.check("app", b"hunter2", false));
    assert!(!second.accounts.check("app", b"guest", true));
}

#[test]
fn no_password_reaches_the_journal() {
    let server = &mut server();
    ask(server, "PUT users/app", json!({"password": "hunter2", "tags": "management"}));
    let uri = "amqp://app:hunter2@localhost?password=hunter2";
    let shovel =
        json!({"src-uri": [uri, uri], "src-queue": "a", "dest-uri": uri, "dest-queue": "b"});
    ask(server, "PUT parameters/shovel/%2F/s", json!({"value": shovel}));
    assert_eq!(server.manage(&request("app:hunter2", "GET whoami", "")).status, 200);
    let journal =
        serde_json::to_string(&Vec::from_iter(server.history().entries_from(0).unwrap())).unwrap();
    assert!(journal.contains("shovel.set") && journal.contains("user.add"), "{journal}");
    assert!(!journal.contains("hunter2"), "{journal}");
}

#[test]
fn the_password_guest_counts_only_on_loopback() {
    let remote = |login| ApiRequest { is_local: false, ..request(login, "GET whoami", "") };
    assert_eq!(server().manage(&remote("guest")).status, 401);

    let guarded = &mut server_with(Version::NEWEST, Some("secret"));
    guarded.import_users(&get(&mut server(), "definitions").to_string());
    assert_eq!(guarded.manage(&remote("guest:secret")).status, 200);
    assert_eq!(
        guarded.manage(&request("guest", "GET health/checks/is-in-service", "")).status,
        401
    );
}

#[test]
fn the_simulations_own_users_cannot_be_used() {
    let server = &mut server();
    ask(server, "POST definitions/%2F", json!({"queues": [{"name": "q"}]}));
    assert!(!server.accounts.check("(operator)", b"guest", true));
    let put = request("guest", "PUT users/(shovel)", r#"{"password": "x", "tags": ""}"#);
    assert_eq!(server.manage(&put).status, 400);
    assert_eq!(get(server, "permissions?columns=user"), json!([{"user": "guest"}]));
}

#[test]
fn what_would_not_fit_into_a_frame_is_refused() {
    let (server, long) = (&mut server(), "x".repeat(256));
    let deep = (0..50).fold(json!(1), |inner, _| json!({"a": inner}));
    for properties in [
        json!({"app_id": long}),
        json!({"headers": {&long: 1}}),
        json!({"headers": deep}),
        json!({"priority": 256}),
    ] {
        let body = json!({"routing_key": "", "payload": "", "payload_encoding": "string", "properties": properties});
        let publish = request("guest", "POST exchanges/%2F/amq.topic/publish", &body.to_string());
        assert_eq!(server.manage(&publish).status, 400, "{properties}");
    }
}

#[test]
fn the_alarm_fails_the_health_check_and_a_restart_loses_transient_messages() {
    let server = &mut server();
    ask(server, "PUT queues/%2F/q", json!({"durable": true}));
    for mode in [1, 2] {
        let message = json!({"routing_key": "q", "payload": "", "payload_encoding": "string", "properties": {"delivery_mode": mode}});
        ask(server, "POST exchanges/%2F/amq.default/publish", message);
    }
    ask(server, "PUT hopscope/memory-alarm", Json::Null);
    assert_eq!(server.manage(&request("guest", "GET health/checks/alarms", "")).status, 503);
    ask(server, "DELETE hopscope/memory-alarm", Json::Null);
    ask(server, "POST hopscope/restart", Json::Null);
    assert_eq!(get(server, "health/checks/alarms"), json!({"status": "ok"}));
    assert_eq!(get(server, "queues/%2F/q")["messages"], 1);
}

#[test]
fn a_closed_connection_is_told_why() {
    let by_request = format!("DELETE connections/{CONNECTION}");
    for (line, reason) in
        [(&*by_request, "maintenance"), ("DELETE vhosts/v", "vhost 'v' is deleted")]
    {
        let (server, mut output) = (&mut server(), Vec::new());
        ask(server, "PUT vhosts/v", json!({}));
        ask(server, "PUT queues/v/q", json!({"durable": true}));
        let socket = consume(server, "q");
        server.manage(&ApiRequest {
            reason: Some("maintenance".into()),
            ..request("guest", line, "")
        });
        server.write_output(socket, &mut output);
        assert!(
            String::from_utf8_lossy(&output).contains(&format!("CONNECTION_FORCED - {reason}"))
        );
        assert_eq!(get(server, "connections"), json!([]));
    }
}

#[test]
fn virtual_hosts_that_come_and_go_leave_nothing_in_the_run() {
    let server = &mut server();
    let mut size_after = |numbers: std::ops::Range<u32>| {
        for vhost in numbers {
            ask(server, &format!("PUT vhosts/{vhost}"), json!({"default_queue_type": "quorum"}));
            let uri = format!("amqp:///{vhost}");
            let shovel =
                json!({"src-uri": uri, "src-queue": "q", "dest-uri": uri, "dest-queue": "r"});
            let definitions = json!({
                "queues": [{"name": "q"}],
                "exchanges": [{"name": "x"}],
                "policies": [{"name": "p", "pattern": "", "definition": {"expires": 60000}}],
                "parameters": [{"name": "s", "component": "shovel", "value": shovel}],
            });
            ask(server, &format!("POST definitions/{vhost}"), definitions);
            server.advance(Default::default());
            ask(server, &format!("DELETE vhosts/{vhost}"), Json::Null);
        }
        let mut snapshot = Writer::with_limit(usize::MAX);
        snapshot.write(server.sim());
        snapshot.finish().unwrap().len()
    };
    let (early, late) = (size_after(1000..1100), size_after(1100..1600));
    assert!(late < early + 100, "{early} bytes grew to {late}");
}
