//! Private values reach no output, and what is shared still routes the same.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hopscope_engine::examples::EXAMPLES;
use hopscope_engine::link::{Link, Recording};
use hopscope_engine::scenario::secrets::has_secret;
use hopscope_engine::scenario::{Scenario, Segment, locate};
use hopscope_formats as formats;
use hopscope_formats::export::{ClientFiles, Format};
use hopscope_formats::snippets;
use hopscope_studio::lesson::Lesson;
use hopscope_studio::lesson::course::COURSE;
use hopscope_studio::project::Project;
use hopscope_view::explain::Language;
use hopscope_view::picture;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::cli::hopscope;
use crate::exports::exported;
use crate::importing::import;
use crate::support::{Run, consumer, exchange, producer, queue, scenario, seeded, time};
use hopscope_studio::english;

/// `LEAK` may reach no output, and `PRIVATE` only definitions and Compose.
const SYSTEM: &str = r#"
[[vhost]]
name = "/"
metadata = { description = "PRIVATE-0" }

[[exchange]]
name = "prices"
type = "headers"
arguments = { owner = "PRIVATE-1", deep = { list = ["PRIVATE-2"] }, password = "LEAK-1" }

[[queue]]
name = "btc"
arguments = { x-dead-letter-exchange = "gone", x-note = "PRIVATE-3", weight = 7 } # LEAK-2

[[queue]]
name = "amqp://me:LEAK-3@host"

[[binding]]
source = "prices"
queue = "btc"
arguments = { x-match = "all", token = "LEAK-4", region = "eu" }

[[binding]]
source = "prices"
queue = "amqp://me:LEAK-3@host"
[binding.arguments]
token = "LEAK-5"

[[producer]]
name = "feed"
exchange = "prices"
send = [{ headers = { token = "LEAK-4", region = "eu" }, count = 2 }, { headers.token = "LEAK-5" }, { headers.token = "LEAK-6" }]

[[consumer]]
name = "trader"
queue = "btc"
declare = { arguments = { x-dead-letter-exchange = "gone", x-note = "PRIVATE-3" } }
rules = [{ headers = { token = "LEAK-4" }, nth = 1, outcome = "reject" }]
"#;

fn definitions() -> Value {
    json!({
        "users": [{"name": "u", "password_hash": "LEAK-0"}],
        "parameters": [{"component": "shovel", "name": "s", "value": {"odd": "LEAK-0"}}],
        "exchanges": [{"name": "hooks", "type": "topic", "arguments": {
            "settings": "{\"user\": \"a\", \"password\": \"LEAK-1\"}", "authorization": "LEAK-2",
            "storage": "AccountName=a;AccountKey=LEAK-3", "credential": "LEAK-4",
            "upstream": "amqp://our team:LEAK-5@backup", "header": "Bearer LEAK-6",
            "owner": "PRIVATE-1",
        }}],
        "queues": [{"name": "q", "arguments": {"x-dead-letter-exchange": "gone", "pwd": "LEAK-7", "y": "PRIVATE-2"}}],
    })
}

#[track_caller]
fn assert_clean(text: &str) {
    assert!(!text.contains("LEAK") && !text.contains("PRIVATE"), "{text}");
}

fn unpacked(link: &Link) -> Link {
    Link::read(&hopscope_studio::link_fragment(link).unwrap()).unwrap()
}

#[test]
fn an_import_removes_what_it_recognises_and_keeps_the_rest() {
    let saved = import(definitions()).scenario.to_toml();
    assert!(!saved.contains("LEAK") && saved.contains("PRIVATE-1"), "{saved}");
    for text in ["Basic training", "user:password:reset", "https://wiki/a ask me@b.org", "bypass=1"]
    {
        assert!(!has_secret(text), "{text}");
    }
}

#[test]
fn no_export_snippet_or_picture_has_a_private_value() {
    for system in [scenario(SYSTEM), import(definitions()).scenario] {
        for format in Format::ALL {
            let export = exported(&system, format);
            let is_for_broker = matches!(
                format,
                Format::Definitions | Format::Compose | Format::Operator | Format::Terraform
            );
            assert_eq!(export.text.contains("PRIVATE-1"), is_for_broker, "{format:?}");
            let text = if is_for_broker { export.text.replace("PRIVATE", "") } else { export.text };
            assert_clean(&(text + &export.notes.concat()));
            export.files.iter().for_each(|file| assert_clean(&format!("{file:?}")));
            for node in [exchange("prices"), queue("btc"), producer("feed"), consumer("trader")] {
                assert_clean(
                    &ClientFiles::new(&system, format).code_of(&node, &hopscope_studio::english()),
                );
            }
        }
        assert_clean(&snippets::element("hopscope.js", &system));
        let page = snippets::page(&system, Language::ENGLISH, b"", &[]);
        let source = page.split("toml;base64,").nth(1).unwrap().split('"').next().unwrap();
        assert_clean(&String::from_utf8(STANDARD.decode(source).unwrap()).unwrap());
        let mut project = Project::new(system);
        project.advance(0.3);
        assert_clean(&project.still(&english()));
    }
}

#[test]
fn a_picture_with_stand_ins_shows_the_same_moment() {
    let mut project = Project::new(scenario(&SYSTEM.replace("count = 2", "every = '1s'")));
    project.seek(time("5s"));
    let shared = project.as_shared().unwrap();
    assert_eq!(shared.player().shown(), project.player().shown());
    assert!(project.still(&english()).contains("token=stand-in-1"));
    assert_clean(&picture::animated(&scenario(SYSTEM), &english()).unwrap().svg);
}

#[test]
fn what_is_shared_runs_the_same() {
    let (system, (shared, withheld)) = (scenario(SYSTEM), scenario(SYSTEM).shared());
    assert_eq!(json!(Vec::from_iter(&withheld.headers)), json!(["token"]));
    assert_eq!(
        json!(shared.bindings[0].arguments),
        json!({"x-match": "all", "token": "stand-in-1", "region": "eu"})
    );
    assert_eq!(json!(shared.queues[0].arguments["weight"]), 7);
    let (before, after) = (Run::of(system), Run::of(shared.clone()));
    assert_eq!(before.events.len(), after.events.len());
    assert_eq!(after.numbers("trader"), [1, 2]);
    assert_eq!(after.waiting(&shared.queues[1].name), [3]);
    assert_eq!(json!(after.totals())["lost"], 2);
}

#[test]
fn definitions_leave_out_a_binding_that_routes_by_a_secret_and_say_so() {
    for system in [scenario(SYSTEM), scenario(SYSTEM).shared().0] {
        let export = exported(&system, Format::Definitions);
        let (json, notes) = (export.text.parse::<Value>().unwrap(), export.notes.concat());
        assert_eq!(json["bindings"], json!([]));
        assert!(notes.contains("\"btc\" that have a header condition"), "{notes}");
        assert!(!json["exchanges"].to_string().contains("stand-in"));
    }
}

#[test]
fn a_link_has_the_same_stand_ins_in_its_start_its_edits_and_its_sends() {
    let (start, edited) = (scenario(SYSTEM), scenario(&SYSTEM.replace("LEAK-4", "LEAK-9")));
    let mut project = Project::new(start.clone());
    project.send().unwrap();
    let mut recording = json!(project.recording());
    recording["journal"][0]["deed"]["send"][1]["headers"] = json!({"token": "LEAK-4"});
    let edit = json!({"at": "1s", "after": 0, "deed": {"edit": edited}});
    recording["journal"].as_array_mut().unwrap().push(edit);
    (recording["start"], recording["drawing"]) = (json!(start), json!(edited));
    let link = Link::Run(serde_json::from_value::<Recording>(recording).unwrap().into());
    let run = json!(unpacked(&link))["run"].take();
    assert_clean(&run.to_string());
    let token = |scenario: &Value| scenario["binding"][0]["arguments"]["token"].clone();
    assert_eq!(run["journal"][0]["deed"]["send"][1]["headers"]["token"], token(&run["start"]));
    assert_eq!(token(&run["journal"][1]["deed"]["edit"]), token(&run["drawing"]));
    assert_ne!(token(&run["start"]), token(&run["drawing"]));
    assert_eq!(Link::read(&link.private_fragment().unwrap()), Ok(link));
}

#[test]
fn a_lesson_in_a_link_has_stand_ins_but_for_what_its_text_spells_out() {
    let text = r#"
        title = "Tokens"
        text = "Bind the queue for the token BTC."
        saw = "It came."
        goal = [{ text = "Both come", expect = [{ event = "enqueued", count = 2 }] }]
        [start]
        queue = [{ name = "q", arguments = { owner = "PRIVATE" } }]
        producer = [{ name = "p", exchange = "amq.match", send = [{ headers.token = "BTC" }, { headers.token = "LEAK" }] }]
        [solution]
        binding = [
            { source = "amq.match", queue = "q", arguments.token = "BTC" },
            { source = "amq.match", queue = "q", arguments.token = "LEAK" },
        ]"#;
    let Link::Lesson(shared) = unpacked(&Link::Lesson(text.into())) else { panic!("a run") };
    assert_clean(&shared);
    assert_eq!(
        json!(Lesson::read(&shared).unwrap().solution().bindings[0].arguments)["token"],
        "BTC"
    );
}

#[test]
fn the_examples_and_the_course_have_nothing_to_withhold() {
    for scenario in EXAMPLES.iter().map(|example| example.scenario()) {
        assert_eq!(scenario.shared(), (scenario, Default::default()));
    }
    for link in COURSE.iter().map(|unit| Link::Lesson(unit.text.into())) {
        assert_eq!(unpacked(&link), link);
    }
}

fn files() -> [String; 4] {
    let (system, definitions) =
        (hopscope_engine::scenario::to_sparse_json(&scenario(SYSTEM)), definitions());
    [SYSTEM.into(), system.to_string(), definitions.to_string(), format!("{definitions:#}")]
}

#[test]
fn check_shows_a_line_without_its_private_values() {
    for text in files() {
        let (code, out, err) = hopscope(&["check", "-"], &text);
        assert!(code == 0 && out.contains("\"***\""), "{out}{err}");
        assert_clean(&(out + &err + &hopscope(&["check", "-", "--json"], &text).1));
    }
    let path = [Segment::Key("queue"), Segment::Index(0), Segment::Key("arguments")];
    assert_eq!(
        locate(SYSTEM, &path).unwrap().excerpt,
        r#"arguments = { x-dead-letter-exchange = "gone", x-note = "***", weight = 7 } #***"#
    );
    let (_, out, err) = hopscope(&["run", "-"], &SYSTEM.replace(":LEAK-3", ""));
    assert_clean(&(out + &err));
}

#[test]
fn no_sign_that_is_missing_brings_a_private_value_into_an_excerpt() {
    for text in files().map(|text| text.replace(":LEAK-3@", "@")) {
        for (at, _) in text.match_indices(|it| "\"{}[],:=\n".contains(it)) {
            for faulty in [format!("{}{}", &text[..at], &text[at + 1..]), text[..at].to_owned()] {
                let error = formats::open(&faulty).err();
                assert_clean(&format!("{error:?}"));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_has_an_excerpt(text in r#"[\[\]{}"'=:,.#/*\\\n aé]{0,24}"#) {
        let place = Scenario::read(&text).err().and_then(|error| error.place);
        prop_assert!(place.is_none_or(|place| place.excerpt.is_char_boundary(place.mark)));
    }
}
