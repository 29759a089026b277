//! The text of exported programs. `real_clients.rs` has what they do on a real broker.

use std::collections::BTreeSet;

use hopscope_engine::examples;
use hopscope_engine::scenario::Scenario;
use hopscope_formats::export::{Format, Token, highlight};

use crate::exports::{exported, fixture};
use crate::random_scenario::random_scenario;
use crate::real_clients::client_case;
use crate::support::scenario;

fn example(id: &str) -> Scenario {
    examples::find(id).unwrap().scenario()
}

/// The lines of a Python producer that follow its `send` function.
fn schedule(send: &str) -> String {
    let scenario = scenario(&format!("[[producer]]\nname = 'p'\nsend = [{send}]"));
    let code = exported(&scenario, Format::Python).text;
    let (_, script) = code.split_once("def send(").unwrap().1.split_once("\n\n").unwrap();
    script
        .lines()
        .take_while(|line| !line.contains("close()"))
        .map(|it| format!("{}\n", &it[4..]))
        .collect()
}

#[test]
fn programs_match_their_snapshots() {
    for language in Format::languages() {
        for (name, scenario) in
            [("fair-dispatch", example("fair-dispatch")), ("rpc", example("rpc"))]
        {
            let name = format!("{name}-{}", language.name());
            insta::assert_snapshot!(name, exported(&scenario, language).text);
        }
    }
}

#[test]
fn a_producers_schedule_becomes_statements_and_loops() {
    assert_eq!(
        schedule(
            "{ key = 'b', at = '2s', count = 3 }, { key = 'a' }, { key = 'never', count = 0 }"
        ),
        "send(\"a\", \"\")\nconnection.sleep(until(2))\nfor _ in range(3):\n    send(\"b\", \"\")\n"
    );
    assert_eq!(
        schedule(
            "{ key = 'a', every = '1s' }, { key = 'b', at = '1.5s', every = '500ms', count = 2 }"
        ),
        r#"for tick in itertools.count():
    connection.sleep(until(tick * 0.5))
    if tick % 2 == 0:
        send("a", "")
    if tick >= 3 and tick <= 4:
        send("b", "")
"#
    );
}

#[test]
fn a_program_has_only_what_its_scenario_needs() {
    for language in Format::languages() {
        let [plain, rpc] =
            ["hello-world", "rpc"].map(|id| exported(&example(id), language).text.to_lowercase());
        for word in ["fibonacci", "correlation", "pending"] {
            assert!(rpc.contains(word) && !plain.contains(word), "{word} in {language:?}");
        }
    }
}

#[test]
fn a_program_waits_longer_than_the_longest_pause_in_its_run() {
    let quiet = |id| {
        let code = exported(&example(id), Format::Python).text;
        let (_, rest) = code.split_once("last_logged < ").unwrap();
        rest.split(':').next().unwrap().parse::<u64>().unwrap()
    };
    assert!((2..=5).contains(&quiet("hello-world")));
    assert!(quiet("ack-timeout") > 30 * 60);
}

#[test]
fn what_is_not_carried_over_is_named_in_a_comment() {
    let expected = [
        (example("acks"), &["at 3s, kill \"careless\" (3s)", "kill \"careful\""][..]),
        (example("confirms"), &["broker settings"]),
        (example("vhosts"), &["must have \"bank\", \"shop\"", "permissions"]),
        (fixture("consumers"), &["\"unconnected\"", "The seed", "share a connection"]),
        (fixture("producers"), &["\"silent\""]),
        (scenario("[[producer]]\nname='p'\nsend=[{exchange='typo'},{at='1s'}]"), &["a new one"]),
    ];
    for language in Format::languages() {
        for (scenario, phrases) in &expected {
            let code = exported(scenario, language).text;
            let header = code.lines().take_while(|line| !line.is_empty());
            let words: Vec<_> = header.flat_map(|line| line.split_whitespace().skip(1)).collect();
            for phrase in *phrases {
                assert!(words.join(" ").contains(phrase), "{phrase} in {code}");
            }
        }
    }
}

#[test]
fn awkward_names_stay_inside_literals_and_comments() {
    for language in Format::languages() {
        let code = exported(&fixture("awkward-names"), language).text;
        let breaks = ['\r', '\0', '\u{85}', '\u{2028}', '\u{202e}'];
        assert!(!code.contains(breaks), "{language:?}");
        let pieces = code.lines().flat_map(|line| highlight(language, line));
        let bare: String = pieces
            .filter(|(token, _)| !matches!(token, Token::Text | Token::Comment))
            .map(|(_, piece)| piece)
            .collect();
        for stray in ["exit(1)", "Oops", "second line", "brace", "u000a", "HOME"] {
            assert!(code.contains(stray) && !bare.contains(stray), "{stray} in {language:?}");
        }
        assert!(bare.is_ascii(), "{language:?}");
    }
}

#[test]
fn text_that_looks_like_a_templates_list_item_stays_one_literal() {
    let file =
        r#"producer = [{ name = "p", send = [{ headers = { "- a" = ["\n- b\n)", "- "] } }] }]"#;
    let scenario = Scenario::read(file).unwrap();
    for language in Format::languages() {
        let text = exported(&scenario, language).text;
        for literal in [r#""- a""#, r#""\n- b\n)""#, r#""- ""#] {
            assert_eq!(text.matches(literal).count(), 1, "{text}");
        }
    }
}

#[test]
fn java_has_no_escape_that_its_compiler_would_read_first() {
    let code = exported(&fixture("awkward-names"), Format::Java).text;
    assert!(code.is_ascii());
    let unpaired = code.replace("\\\\", "");
    assert!(
        code.contains("\\u000a") && !unpaired.contains("\\u000a") && !unpaired.contains("\\u0022")
    );
}

#[test]
fn clients_with_similar_names_get_functions_of_their_own() {
    let code = exported(&fixture("awkward-names"), Format::Python).text;
    let heads: Vec<_> = code.lines().filter(|line| line.starts_with("def consumer")).collect();
    assert!(heads.len() >= 4 && heads.iter().collect::<BTreeSet<_>>().len() == heads.len());
}

#[test]
fn brackets_balance_in_the_programs_of_random_scenarios() {
    for (seed, language) in (0..40).zip(Format::languages().collect::<Vec<_>>().into_iter().cycle())
    {
        let code = exported(&random_scenario(seed), language).text;
        let pieces = code.lines().flat_map(|line| highlight(language, line));
        let signs: String = pieces.filter(|it| it.0 == Token::Plain).map(|it| it.1).collect();
        for [open, close] in [['(', ')'], ['{', '}'], ['[', ']']] {
            assert_eq!(signs.matches(open).count(), signs.matches(close).count(), "{code}");
        }
    }
}

#[test]
fn a_clients_setting_adds_nothing_to_a_program_without_it() {
    let words = [
        ("retry-tiers", "x-death"),
        ("heartbeats", "heartbeat"),
        ("memory-alarm", "is blocked"),
        ("duplicates", "outbox"),
        ("duplicates", "database"),
    ];
    for language in Format::languages() {
        let plain = exported(&fixture("consumers"), language).text;
        for (name, word) in words {
            let code = exported(&client_case(name), language).text;
            assert!(code.contains(word) && !plain.contains(word), "{word} in {language:?}");
        }
    }
}

#[test]
fn a_library_that_cannot_miss_heartbeats_says_so() {
    for language in Format::languages() {
        let notes = exported(&client_case("heartbeats"), language).notes.join("\n");
        let blocks = matches!(language, Format::Python | Format::JavaScript);
        assert_eq!(
            notes.contains("never miss one and keep their connection: \"blocking\""),
            !blocks
        );
    }
}

#[test]
fn a_program_names_the_command_for_a_memory_alarm() {
    let notes = exported(&client_case("memory-alarm"), Format::Java).notes.join("\n");
    assert!(notes.contains("at 1.6s, memory-alarm (3.9s)"), "{notes}");
    assert!(notes.contains("rabbitmqctl set_vm_memory_high_watermark 0"), "{notes}");
}

#[test]
fn random_intervals_and_templates_become_variables() {
    assert_eq!(
        schedule(
            "{ key = { template = 'u{n}' }, body = '{n}', at = '1s', every = '~2s', count = 9 }"
        ),
        r#"n = 0
due = 1
for _ in range(9):
    connection.sleep(until(due))
    n += 1
    send("u{n}".replace("{n}", str(n)), "{n}")
    due += 2 * random.expovariate(1)
"#
    );
}

#[test]
fn varying_texts_stay_inside_literals() {
    for language in Format::languages() {
        let code = exported(&fixture("varying"), language).text;
        let pieces = code.lines().flat_map(|line| highlight(language, line));
        let bare: String = pieces.filter(|it| it.0 != Token::Text).map(|it| it.1).collect();
        for stray in ["exit(1)", "${x}", "%s\\n"] {
            assert!(code.contains(stray) && !bare.contains(stray), "{stray} in {language:?}");
        }
    }
}

#[test]
fn a_flowchart_has_every_subscription_and_what_rules_publish() {
    let chart = |name| exported(&client_case(name), Format::Mermaid).text;
    let several = chart("several-queues");
    assert!(several.contains("q3 --> c8\n  q4 -->|\"prefetch 3\"| c8"), "{several}");
    assert!(chart("concurrency").contains("(\"wide<br>(concurrency 3)\")"));
    assert!(chart("retry-tiers").contains("-->|\"parked\"|"));
}
