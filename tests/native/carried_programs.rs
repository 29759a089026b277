//! A scenario's programs where they cannot run: in files, on the command line and in what is shared.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hopscope_engine::link::{Link, Recording};
use hopscope_engine::scenario::{Program, ProgramLanguage, Scenario, decode, to_sparse_json};
use hopscope_formats::{self as formats, snippets};
use hopscope_studio::lint::findings;
use hopscope_view::explain::Language;
use proptest::prelude::*;

use crate::cli::hopscope;
use crate::support::{scenario, seeded};

const FILE: &str = include_str!("../fixtures/programs-1.toml");

fn with_source(source: &str) -> Scenario {
    let program = Program::new("a.py".into(), ProgramLanguage::Python, source.into());
    Scenario { programs: vec![program], ..Scenario::default() }
}

fn opened(text: &str) -> Scenario {
    formats::open(&decode(text.as_bytes()).unwrap()).unwrap().scenario
}

#[test]
fn format_1_opens_with_its_programs_also_as_windows_saves_it() {
    let file = opened(FILE);
    let [worker, sender] = &file.programs[..] else { panic!("{file:?}") };
    assert_eq!((worker.language, worker.copies), (ProgramLanguage::Python, Some(2)));
    assert!(worker.source.starts_with(r#""""Takes"#) && worker.source.ends_with("()\n"));
    assert!(worker.source.contains("\n\tprint(\"got\\t\""));
    assert_eq!(&*sender.arguments, "jobs 'one more'");
    assert_eq!(opened(&format!("\u{feff}{}", FILE.replace('\n', "\r\n"))), file);
}

#[test]
fn a_saved_file_shows_a_source_line_by_line() {
    let file = opened(FILE);
    let saved = file.to_toml();
    for program in &file.programs {
        assert!(saved.contains(&format!("\n{}", program.source)), "{saved}");
    }
}

#[test]
fn run_and_sweep_refuse_programs_and_point_to_serve() {
    for command in [&["run", "-", "--json"][..], &["sweep", "-", "--vary", "seed=1,2"]] {
        let (code, out, err) = hopscope(command, FILE);
        assert_eq!((code, &*out), (1, ""));
        assert!(err.contains("`hopscope serve`") && err.contains("-:13:1"), "{err}");
    }
}

#[test]
fn the_other_commands_say_once_that_they_left_the_programs_out() {
    let drawing = &FILE[..FILE.find("[[program]]").unwrap()];
    for command in [
        &["check", "-", "--json"][..],
        &["route", "-", "--exchange", "", "--key", "jobs", "--json"],
        &["render", "-", "--at", "5s"],
        &["export", "-", "--to", "definitions"],
    ] {
        let (code, out, err) = hopscope(command, FILE);
        let note =
            "note: Left out the programs, which only the page runs: \"worker.py\", \"send.js\".\n";
        let (_, plain_out, plain_err) = hopscope(command, drawing);
        assert_eq!((code, out, err), (0, plain_out, format!("{note}{plain_err}")), "{command:?}");
    }
}

#[test]
fn short_files_say_that_the_programs_are_left_out() {
    let folder = std::env::temp_dir().join(format!("hopscope-short-{}", std::process::id()));
    let (code, _, err) =
        hopscope(&["export", "-", "--to", "python", "--short", folder.to_str().unwrap()], FILE);
    std::fs::remove_dir_all(folder).unwrap();
    assert!(code == 0 && err.contains("Left out the programs"), "{err}");
}

#[test]
fn advice_does_not_miss_a_binding_that_a_program_may_make() {
    let rules = |source: &str| {
        let drawing = scenario("exchange=[{name='logs'}]\nproducer=[{name='p',exchange='logs'}]");
        let drawing = Scenario { programs: with_source(source).programs, ..drawing };
        Vec::from_iter(findings(&drawing, &drawing.declared()).iter().map(|it| it.rule))
    };
    assert_eq!(rules("print(1)"), ["unbound-exchange"]);
    assert!(rules("channel.queue_bind('q', 'logs')").is_empty());
}

/// `LEAK` is a secret, and all else must stay as it is.
const SOURCES: [&str; 22] = [
    r#"const key = ok ? "test.pass" : "test.fail";"#,
    r#"connect("host=db;password=LEAK;port=1"); print(f"token={token}")"#,
    "get('https://example.org/?token=LEAK&page=2')",
    "os.environ.setdefault('PASSWORD', 'LEAK')",
    "password: str | None = 'LEAK'",
    "pika.URLParameters('amqp://me:LEAK@host/%2F')\n\n@app.task",
    "url = 'amqp://me:LEAK@host'\n@app.task",
    r#"pika.PlainCredentials("me", "LEAK")"#,
    "pika.PlainCredentials(\n    names.get('me', 'you'),\n    'LEAK',\n)",
    "PlainCredentials(username='me', password=r'LEAK')",
    "# Don't use PASSWORD = 'LEAK' here",
    r#"api_key: str = """LEAK""""#,
    "os.environ.get('RABBIT_PASSWORD', 'LEAK')",
    "os.getenv('RABBIT_PASSWORD') or 'LEAK'",
    "headers['token'] = b'LEAK'",
    r#"amqp.connect({ username: "me", password: `LEAK` });"#,
    r#"const headers = { "x-auth-token": "LEAK", kind: "it's" };"#,
    r#"amqp.credentials.plain("me", "LEAK")"#,
    r#"const pass = process.env.PASS ?? "LEAK";"#,
    "pika.PlainCredentials('guest', 'guest'); connect('amqp://guest:guest@localhost')",
    r#"print("token: " + token + "!", ['password', 'email'], input("Password: "), "Bearer " + it)"#,
    "token = f'{a}-{b}'; 'amqp://%s:%s@host' % login; f'amqp://{me}:{password}@host'",
];

#[test]
fn a_secret_in_a_source_gets_a_stand_in_and_nothing_else_changes() {
    for source in SOURCES {
        let shared = with_source(source).shared().0;
        assert_eq!(*shared.programs[0].source, source.replace("LEAK", "stand-in-1"));
    }
    let key = "key = '''-----BEGIN PRIVATE KEY-----\nLEAK\n-----END PRIVATE KEY-----'''";
    for source in [key, "send('Bearer LEAK.1')", r#"password = "a\"LEAK""#] {
        let (shared, withheld) = with_source(source).shared();
        assert!(!shared.programs[0].source.contains("LEAK") && withheld.programs.len() == 1);
    }
}

#[test]
fn a_secret_in_arguments_gets_a_stand_in() {
    let mut file = with_source("");
    file.programs[0].arguments =
        "auth.token info --password  'LEAK 1' --token=LEAK-2 --no-auth --user me amqp://me:LEAK-3@host".into();
    assert_eq!(
        &*file.shared().0.programs[0].arguments,
        "auth.token info --password  'stand-in-1' --token=stand-in-2 --no-auth --user me amqp://me:stand-in-3@host"
    );
}

#[test]
fn a_program_still_matches_a_binding_on_a_secret_header() {
    let drawing = scenario(
        "queue=[{name='q'}]\nbinding=[{source='amq.match',queue='q',arguments={token='LEAK'}}]",
    );
    let programs = with_source("password = 'other'; headers = {'token': 'LEAK'}").programs;
    let shared = Scenario { programs, ..drawing }.shared().0;
    let token = shared.bindings[0].arguments["token"].as_text().unwrap();
    assert!(shared.programs[0].source.ends_with(&format!("'token': '{token}'}}")));
}

#[test]
fn no_link_snippet_or_excerpt_has_a_programs_secret() {
    let mut file = with_source(&SOURCES.join("\n"));
    file.programs[0].arguments = "--password LEAK".into();
    let lesson = serde_json::json!({"format": 1, "start": to_sparse_json(&file)}).to_string();
    for link in [Link::Run(Recording::of(file.clone().into()).into()), Link::Lesson(lesson)] {
        let read = format!("{:?}", Link::read(&hopscope_studio::link_fragment(&link).unwrap()));
        assert!(read.contains("PlainCredentials") && !read.contains("LEAK"), "{read}");
    }
    let element = snippets::element("hopscope.js", &file);
    assert!(element.contains("PlainCredentials") && !element.contains("LEAK"));

    for faulty in [
        r#"program = [{ name = "a.py", source = "login('LEAK')", arguments = "LEAK", language = "c" }]"#,
        r#"{"program": [{"source": "login('LEAK')", "arguments": "LEAK", "language": "c"}]}"#,
        "[[program]]\nsource = \"\"\"\nlogin('LEAK', '\\d')\n\"\"\"",
    ] {
        let error = formats::open(faulty).unwrap_err();
        assert!(error.place.is_some() && !format!("{error:?}").contains("LEAK"), "{error:?}");
    }
}

#[test]
fn a_shared_lesson_keeps_no_secret_in_an_answer_and_still_opens() {
    let lesson = r#"
        title = "Log in"
        text = "The token is open-sesame."
        saw = ""
        goal = [{ text = "", expect = [{ event = "connected" }] }]
        start.program = [{ name = "a.py", language = "python", source = "password = 'LEAK-1'; token = 'open-sesame'" }]
        solution.program = [{ name = "a.py", replace = [["LEAK-1", "LEAK-2"]] }]"#;
    let fragment = hopscope_studio::link_fragment(&Link::Lesson(lesson.into())).unwrap();
    let Ok(Link::Lesson(text)) = Link::read(&fragment) else { panic!() };
    let solution = hopscope_studio::lesson::Lesson::read(&text).unwrap().solution();
    assert!(
        !text.contains("LEAK") && solution.programs[0].source.ends_with("'open-sesame'"),
        "{text}"
    );
}

#[test]
fn the_single_html_file_has_the_drawing_without_its_programs() {
    let mentions = "[[action]]\nat = '1s'\ndo = 'kill'\nconsumer = 'worker'\n\
        [[expect]]\nevent = 'acked'\nconsumer = 'worker.py'\n\
        [[caption]]\ntext = 'Look'\nhighlight = ['worker', 'jobs']";
    let page = snippets::page(&opened(&format!("{FILE}{mentions}")), Language::ENGLISH, b"", &[]);
    let source = page.split("toml;base64,").nth(1).unwrap().split('"').next().unwrap();
    let inside = scenario(&String::from_utf8(STANDARD.decode(source).unwrap()).unwrap());
    assert_eq!((inside.producers.len(), inside.programs.len()), (1, 0));
    assert_eq!(inside.captions[0].highlight, ["jobs".into()]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn toml_and_json_keep_a_source_byte_for_byte(source in r#"('''|"""|\r\n|[ a#é'"\\\t\r\n\x00\x7f]){0,16}"#) {
        let original = with_source(&source);
        prop_assert_eq!(&opened(&original.to_toml()), &original);
        prop_assert_eq!(&opened(&to_sparse_json(&original).to_string()), &original);
    }

    #[test]
    fn any_source_and_arguments_can_be_shared(text in r#"(password|get\(|-----BEGIN |PRIVATE KEY-----|END|://|[ =:,@é'"`\\\n-]){0,24}"#) {
        let mut original = with_source(&text);
        original.programs[0].arguments = text.as_str().into();
        prop_assert!(original.shared().0.check().is_ok());
    }
}
