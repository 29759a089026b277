//! The text of the short form: a file for each client. `./dev conformance` runs them on a real broker.

use std::collections::BTreeSet;
use std::fs;

use hopscope_engine::examples;
use hopscope_engine::scenario::Scenario;
use hopscope_formats::export::{ChangedLine, ClientFile, ClientFiles, Format, Token};
use hopscope_formats::export::{code_changes, highlight};
use hopscope_studio::english;

use crate::cli::hopscope;
use crate::exports::fixture;
use crate::random_scenario::random_scenario;
use crate::support::{consumer, exchange, queue, scenario};

fn example(id: &str) -> Scenario {
    examples::find(id).unwrap().scenario()
}

fn files(scenario: &Scenario, language: Format) -> Vec<ClientFile> {
    ClientFiles::new(scenario, language).all(&english())
}

fn python(scenario: &Scenario, name: &str) -> String {
    files(scenario, Format::Python).into_iter().find(|it| it.name == name).unwrap().text
}

#[test]
fn short_files_match_their_snapshots() {
    for language in Format::languages() {
        let all = ["hello-world", "rpc"].into_iter().flat_map(|id| files(&example(id), language));
        let all = all.filter(|file| &**file.client.name() != "caller-b");
        let text: String = all.map(|file| format!("==> {}\n{}\n", file.name, file.text)).collect();
        insta::assert_snapshot!(language.name(), text);
    }
}

#[test]
fn a_schedule_sleeps_between_its_messages() {
    let schedule = |send: &str| {
        let code = python(&scenario(&format!("[[producer]]\nname = 'p'\nsend = [{send}]")), "p.py");
        code.rsplit_once("\n\n").unwrap().1.replace("connection.", "").replace(", \"\")", ")")
    };
    assert_eq!(
        schedule("{ key = 'a', at = '1s', every = '2s', count = 2 }, { key = 'b', at = '6s' }"),
        "sleep(1)\nfor _ in range(2):\n    send(\"a\")\n    sleep(2)\nsleep(1)\nsend(\"b\")\nclose()\n"
    );
    assert_eq!(
        schedule("{ key = 'a', every = '2s', count = 2 }, { key = 'b', at = '3s' }"),
        "for tick in range(2):\n    if tick > 0:\n        sleep(2)\n    send(\"a\")\nsleep(1)\nsend(\"b\")\nclose()\n"
    );
}

#[test]
fn a_file_declares_what_its_messages_can_reach_and_no_more() {
    assert!(python(&example("ttl"), "shop.py").contains("queue_bind(queue=\"too-late\""));
    assert!(python(&example("alternate-exchange"), "uploads.py").contains("\"unrouted\""));
    assert!(!python(&example("pub-sub"), "mailer.py").contains("logging"));
    assert!(!python(&example("chat"), "red.py").contains("inbox"));
    assert!(python(&example("chat"), "red_s_screen.py").contains("exclusive=True"));
    let limited = python(&example("vhosts"), "packer.py");
    assert!(limited.contains("amqp://shop:guest@localhost/shop") && !limited.contains("_declare("));

    let bindings: String = (0..40)
        .map(|it| {
            format!(
                "[[queue]]\nname = 'q{it}'\n[[binding]]\nsource = 'amq.fanout'\nqueue = 'q{it}'\n"
            )
        })
        .collect();
    let wide = scenario(&format!(
        "{bindings}[[producer]]\nname = 'p'\nexchange = 'amq.fanout'\nsend = [{{}}]"
    ));
    assert!(
        python(&wide, "p.py").contains("too many queues") && !python(&wide, "p.py").contains("q7")
    );
}

#[test]
fn a_comment_says_what_a_file_leaves_out() {
    for (id, name, phrase) in [
        ("double-ack", "packer.py", "starts again 3s"),
        ("resend", "checkout.py", "again after 1s"),
        ("acks", "careful.py", "kill \"careful\""),
        ("logistics", "monitor.py", "makes later"),
        ("channels", "worker.py", "share a connection"),
    ] {
        assert!(python(&example(id), name).contains(phrase), "{name}");
    }
}

#[test]
fn users_text_stays_in_literals_and_comments_and_brackets_balance() {
    let awkward = ["awkward-names", "varying"].map(fixture);
    for scenario in awkward.into_iter().chain((0..10).map(random_scenario)) {
        for language in Format::languages() {
            let files = files(&scenario, language);
            let names: BTreeSet<_> = files.iter().map(|it| it.name.to_lowercase()).collect();
            assert_eq!(names.len(), files.len());
            for ClientFile { name, text, .. } in files {
                assert!(
                    name.chars().all(|it| it.is_alphanumeric() || "-_.".contains(it)),
                    "{name}"
                );
                assert!(!text.contains(['\r', '\0', '\u{85}', '\u{2028}', '\u{202e}']), "{text}");
                let pieces = text.lines().flat_map(|line| highlight(language, line));
                let bare: String = pieces
                    .filter_map(|(token, it)| {
                        (!matches!(token, Token::Text | Token::Comment)).then_some(it)
                    })
                    .collect();
                assert!(
                    bare.is_ascii() && !bare.contains("Oops") && !bare.contains("${x}"),
                    "{text}"
                );
                for [open, close] in [['(', ')'], ['{', '}'], ['[', ']']] {
                    assert_eq!(bare.matches(open).count(), bare.matches(close).count(), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_file_does_not_hide_a_module_or_a_class() {
    let system =
        scenario("queue = [{ name = 'q' }]\nconsumer = [{ name = 'logging', queue = 'q' }]");
    let names = [Format::Python, Format::JavaScript, Format::Java]
        .map(|it| files(&system, it).remove(0).name);
    assert_eq!(names, ["logging_client.py", "logging.js", "LoggingClient.java"]);
}

#[test]
fn a_nodes_code_is_its_file_or_its_declarations() {
    let code =
        |node| ClientFiles::new(&example("pub-sub"), Format::Python).code_of(&node, &english());
    assert_eq!(code(consumer("mailer")), python(&example("pub-sub"), "mailer.py"));
    assert!(code(queue("e-mail")).starts_with("channel.queue_declare(\"e-mail\""));
    assert_eq!(code(exchange("amq.topic")), "");
}

#[test]
fn an_edit_shows_as_a_few_lines_and_only_once() {
    let changes = |id, edit: fn(&mut Scenario)| {
        let (before, mut after) = (example(id), example(id));
        edit(&mut after);
        code_changes([&before, &after], Format::Python, &english())
    };
    let prefetch = changes("hello-world", |it| it.consumers[0].prefetch = 5);
    assert_eq!(
        (prefetch.len(), &*prefetch[0].name, prefetch[0].lines.len()),
        (1, "receiver.py", 4)
    );
    assert_eq!(
        prefetch[0].lines[1],
        ChangedLine::Removed("channel.basic_qos(prefetch_count=1)".into())
    );
    assert_eq!(
        prefetch[0].lines[2],
        ChangedLine::Added("channel.basic_qos(prefetch_count=5)".into())
    );
    assert_eq!(changes("pub-sub", |it| it.exchanges[0].durable = false).len(), 1);
    assert_eq!(
        changes("round-robin", |it| it.consumers.iter_mut().for_each(|it| it.prefetch = 1)).len(),
        2
    );
    assert_eq!(changes("chat", |it| it.seed = 3), []);
    let unreached = changes("hello-world", |it| it.queues.extend(example("rpc").queues));
    assert_eq!(unreached[0].name, "fibonacci");
}

#[test]
fn the_command_line_writes_the_files_but_replaces_none() {
    let folder = format!("{}/short-files", env!("CARGO_TARGET_TMPDIR"));
    fs::remove_dir_all(&folder).ok();
    let text = example("hello-world").to_toml();
    let export = |to| hopscope(&["export", "-", "--to", to, "--short", &folder], &text);
    assert_eq!(export("python").1.lines().count(), 2);
    let sender = format!("{folder}/sender.py");
    assert_eq!(fs::read_to_string(&sender).unwrap(), python(&example("hello-world"), "sender.py"));
    fs::write(&sender, "mine").unwrap();
    assert!(export("python").2.contains("sender.py exists"));
    assert_eq!(fs::read_to_string(&sender).unwrap(), "mine");
    assert!(export("mermaid").2.contains("needs a programming language"));
}
