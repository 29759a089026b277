//! The command line, run as a program.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::clients::pipeline;
use crate::importing::PLUGINS;
use crate::support::in_english;

const DEFINITIONS: &str = "tests/fixtures/definitions.json";

/// The exit code, stdout and stderr.
pub fn hopscope(args: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hopscope"));
    command.args(args).current_dir(env!("CARGO_MANIFEST_DIR"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments may exit before it reads.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn json_of(args: &[&str], input: &str) -> Value {
    let (code, out, err) = hopscope(args, input);
    assert_eq!(code, 0, "{err}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn run_prints_each_event_as_a_sentence() {
    insta::assert_snapshot!(hopscope(&["run", "-"], &pipeline("body='hi'", "work='1.5s'")).1, @"
    00:00.000       c subscribed to q.
    00:00.000  #1   p published “hi” to the default exchange with the key q.
    00:00.000  #1   The default exchange put it in q, the queue that its key names.
    00:00.000  #1   q delivered it to c.
    00:00.000  #1   c began to work on it, which takes 1.5 s.
    00:01.500  #1   c acknowledged it, so q forgets it.
    ");
}

#[test]
fn an_error_in_a_very_long_line_shows_only_the_text_around_it() {
    let text = format!(r#"{{"format": 1, "title": "{}", "quue": []}}"#, "x".repeat(200_000));
    let (code, _, error) = hopscope(&["run", "-"], &text);
    assert_eq!(code, 1);
    assert!(
        error.contains("-:1:200033") && error.contains(r#"xx", "quue": []}"#) && error.len() < 400,
        "{error:?}"
    );
}

#[test]
fn run_gives_totals_at_the_time_asked_for() {
    let totals = json_of(
        &["run", "-", "--until", "4s", "--json"],
        &pipeline("count=5", "prefetch=1\nwork='3s'"),
    );
    let wait_ms = json!({"mean": 1500.0, "p50": 0.0, "p95": 3000.0, "p99": 3000.0});
    assert_eq!(totals["queues"]["q"], json!({"ready": 3, "unacked": 1, "wait_ms": wait_ms}));
    assert_eq!(
        (&totals["consumers"]["c"]["received"], &totals["time_ms"]),
        (&json!(2), &json!(4000))
    );
}

#[test]
fn a_run_without_an_end_says_why() {
    let (code, _, err) = hopscope(&["run", "-", "--json"], &pipeline("", "outcome='requeue'"));
    assert!(code == 1 && err.contains("\"c\" keeps a message in a loop"), "{err}");
    assert!(hopscope(&["run", "-"], &pipeline("every='1s'", "")).2.contains("--until"));
}

#[test]
fn control_characters_in_a_name_are_escaped() {
    assert!(!hopscope(&["run", "-"], &pipeline(r#"body="\u001b[2J""#, "")).1.contains('\u{1b}'));
}

#[test]
fn route_names_the_queues() {
    let queues = |args: &[&str]| {
        json_of(&[&["route", DEFINITIONS, "--json"], args].concat(), "")["queues"].clone()
    };
    assert_eq!(
        queues(&["--exchange", "amq.topic", "--key", "order.eu.paid"]),
        json!(["billing", "orders"])
    );
    assert_eq!(queues(&["--exchange", "orders", "--key", "refund"]), json!(["leftovers"]));
    assert_eq!(
        queues(&["--vhost", "staging", "--exchange", "orders", "--key", "any"]),
        json!(["billing"])
    );
    assert_eq!(queues(&["--exchange", "", "--key", "pager"]), json!(["pager"]));
    assert_eq!(queues(&["--exchange", "alerts", "--header", "level=3"]), json!(["pager"]));
    assert_eq!(queues(&["--exchange", "alerts", "--header", "level=\"3\""]), json!(["leftovers"]));
}

#[test]
fn route_says_when_its_answer_depends_on_a_plugin() {
    let answer =
        json_of(&["route", DEFINITIONS, "--exchange", "orders", "--key", "shard.1", "--json"], "");
    assert_eq!(answer, json!({"queues": [], "not_simulated": ["shards"]}));
}

#[test]
fn route_says_when_it_meets_a_plugin_a_shovel_or_federation_and_only_then() {
    let cases = [("out", "to-backup"), ("news", "federate"), ("own", "homemade")];
    for (key, name) in cases.into_iter().chain([("plain", ""), ("log", "")]) {
        let args = ["route", "-", "--exchange", "in", "--key", key, "--json"];
        let (_, out, err) = hopscope(&args, PLUGINS);
        let expected = if name.is_empty() { Value::Null } else { json!([name]) };
        assert_eq!(out.parse::<Value>().unwrap()["not_simulated"], expected);
        assert_eq!(err.contains("warning: The message reaches"), !name.is_empty(), "{err}");
    }
}

#[test]
fn a_scenario_builds_on_the_definitions_beside_it() {
    let (code, out, err) = hopscope(&["run", "tests/fixtures/on-definitions.toml"], "");
    assert!(code == 0 && out.ends_with("Expectations met: 2 of 2.\n"), "{out}{err}");
    assert!(err.contains("note: Skipped: Binding from orders to undeclared"));
}

#[test]
fn a_scenarios_own_entry_replaces_that_of_its_definitions() {
    let text =
        format!("definitions = '{DEFINITIONS}'\n[[exchange]]\nname = 'alerts'\ntype = 'fanout'");
    let answer = json_of(&["route", "-", "--exchange", "alerts", "--json"], &text);
    assert_eq!(answer["queues"], json!(["pager"]));
}

#[test]
fn an_unreadable_definitions_file_is_an_error_at_its_name() {
    let cases = [
        ("nowhere.json", "cannot read ./nowhere.json"),
        ("tests/fixtures/on-definitions.toml", "is not a RabbitMQ definitions file"),
    ];
    for (path, expected) in cases {
        let (code, _, err) = hopscope(&["run", "-"], &format!("\ndefinitions = '{path}'"));
        assert!(code == 1 && err.contains(expected) && err.contains("-:2:15"), "{err}");
    }
    let in_the_page = in_english(&hopscope_formats::open("definitions = 'a.json'").unwrap_err());
    assert!(in_the_page.starts_with("line 1, column 15: this scenario builds on `a.json`"));
}

const ONE_OF_TWO: &str = "
[[expect]]\nevent = 'lost'\ncount = 0
[[expect]]\nevent = 'done'\nbodies = ['b']";

#[test]
fn an_expectation_that_is_not_met_fails_the_run_and_is_pointed_at() {
    let (code, out, err) =
        hopscope(&["run", "-", "--json"], &(pipeline("body='a'", "") + ONE_OF_TWO));
    assert_eq!(code, 1);
    insta::assert_snapshot!(err, @r#"
    error: expected { event = "done", bodies = ["b"] }, and found 1: ["a"]
      --> -:14:1
       |
    14 | [[expect]]
       | ^

    Expectations not met: 1 of 2.
    "#);
    assert_eq!(
        out.parse::<Value>().unwrap()["expectations"],
        json!([
            {"expect": {"event": "lost", "count": 0}, "met": true, "count": 0},
            {"expect": {"event": "done", "bodies": ["b"]}, "met": false, "count": 1, "found": ["a"]},
        ])
    );
}

#[test]
fn a_closed_pipe_ends_a_run_quietly_but_hides_no_failure() {
    let unread = |input: &str| {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_hopscope"));
        command.args(["run", "-"]).stdin(Stdio::piped());
        let mut child = command.stderr(closed.try_clone().unwrap()).stdout(closed).spawn().unwrap();
        // A command that refuses its arguments may exit before it reads.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        child.wait().unwrap().code()
    };
    let long = pipeline("count=500", "");
    assert_eq!([unread(&long), unread(PLUGINS), unread(&(long + ONE_OF_TWO))], [0, 0, 1].map(Some));
}

#[test]
fn every_command_has_examples() {
    let help = hopscope(&["--help"], "").1;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = commands.filter(|command| *command != "help").collect();
    assert!(commands.contains(&"run"));
    for command in commands {
        let examples = hopscope(&[command, "--help"], "").1;
        let first = examples.lines().skip_while(|line| *line != "Examples:").nth(1).unwrap();
        assert_eq!(first.split_whitespace().take(2).collect::<Vec<_>>(), ["hopscope", command]);
    }
}

#[test]
fn the_published_schema_is_that_of_the_types() {
    let published: Value = include_str!("../../content/scenario.schema.json").parse().unwrap();
    assert!(
        json_of(&["schema"], "") == published,
        "hopscope schema > content/scenario.schema.json"
    );
}

#[test]
fn replay_fills_in_the_see_field() {
    let cases =
        r#"[{"name": "n", "steps": [{"do": "basic.get", "on": "b/2", "queue": "q", "see": []}]}]"#;
    let seen = json!([{"on": "b/2", "frame": "channel.close", "reply_code": 404, "reply_text": "NOT_FOUND - no queue 'q' in vhost '/'"}]);
    assert_eq!(json_of(&["replay", "-"], cases)[0]["steps"][0]["see"], seen);
    assert_eq!(hopscope(&["replay", "-", "--check"], cases).0, 1);
}

#[test]
fn errors_go_to_stderr_with_exit_1() {
    let failures: [(&[&str], &str, &str); 6] = [
        (&["run", "missing.toml"], "", "cannot read missing.toml"),
        (&["run", "-"], "[[queue]]\nnmae = 'q'", "-:2:1"),
        (&["run", "-", "--until", "soon"], "", "is not a time"),
        (
            &["route", DEFINITIONS, "--exchange", "nope"],
            "",
            "NOT_FOUND - no exchange 'nope' in vhost '/'",
        ),
        (&["route", DEFINITIONS, "--vhost", "nope", "--exchange", ""], "", "vhost nope not found"),
        (
            &["replay", "-"],
            r#"[{"name": "n", "steps": [{"do": "basic.fly"}]}]"#,
            "case \"n\", step 1: unknown variant `basic.fly`",
        ),
    ];
    for (args, input, expected) in failures {
        let (code, out, err) = hopscope(args, input);
        assert!(code == 1 && out.is_empty() && err.contains(expected), "{args:?}: {err}");
    }
}

#[test]
fn every_command_says_what_a_recording_is() {
    for command in ["run", "check", "render", "replay"] {
        let (code, _, err) = hopscope(&[command, "tests/fixtures/recording-1.json"], "");
        assert!(code != 0 && err.contains("this is the recording of a run"), "{command}: {err}");
    }
}
