//! Reading and writing scenario files.

use hopscope_broker::time::Span;
use hopscope_engine::examples::EXAMPLES;
use hopscope_engine::scenario::{Scenario, decode, limits};
use hopscope_formats as formats;
use proptest::prelude::*;

use crate::random_scenario::random_scenario;
use crate::support::in_english;
use crate::support::{Run, scenario, seeded};

const EVERYTHING: &str = include_str!("../fixtures/format-1.toml");

fn error(text: &str) -> String {
    in_english(&formats::open(text).unwrap_err())
}

#[test]
fn format_1_opens_whole_and_runs() {
    let run = Run::of(scenario(EVERYTHING));
    assert_eq!((run.bodies("api"), run.totals().consumers["poller"].received), (vec!["144"; 3], 4));
    assert_eq!(run.sim.scenario().layout.positions.len(), 6);
}

#[test]
fn what_is_saved_opens_the_same_as_toml_and_as_json() {
    let all = EXAMPLES
        .iter()
        .map(|example| example.scenario())
        .chain([scenario(EVERYTHING)])
        .chain((0..20).map(random_scenario));
    for original in all {
        assert_eq!(scenario(&original.to_toml()), original);
        assert_eq!(
            formats::open(&serde_json::to_string(&original).unwrap()).unwrap().scenario,
            original
        );
    }
}

#[test]
fn the_reference_shows_a_file_that_opens() {
    let blocks = include_str!("../../docs/scenario.md")
        .split("```toml\n")
        .skip(1)
        .map(|block| block.split("```").next().unwrap());
    assert!(blocks.map(scenario).count() > 1);
}

#[test]
fn files_as_windows_saves_them_give_the_same_scenario() {
    let text = "title = 'İş'\ndescription = '''\none\ntwo'''\n[[queue]]\nname = 'q'\n";
    let crlf = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = crlf.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [crlf.as_bytes(), &utf16] {
        assert_eq!(scenario(&decode(bytes).unwrap()), scenario(text));
    }
    assert_eq!(
        in_english(&decode(b"title = 'caf\xe9'").unwrap_err()),
        "line 1, column 13: this is not UTF-8 text; save the file as UTF-8"
    );
}

#[test]
fn times_and_types_may_be_typed_as_people_do() {
    for (typed, millis) in [
        ("1.5s", 1500),
        ("30 min", 1_800_000),
        ("1h 30m", 5_400_000),
        ("2M", 120_000),
        ("3 days", 259_200_000),
        ("0", 0),
    ] {
        assert_eq!(typed.parse(), Ok(Span::millis(millis)), "{typed}");
    }
    assert_eq!(&*scenario("exchange=[{name='x',type='Topic'}]").exchanges[0].kind, "topic");
}

#[test]
fn an_error_names_the_place_and_the_cause() {
    let cases = [
        (
            "[[consumer]]\nname='c'\nprefech=1",
            "line 3, column 1: unknown key `prefech`; did you mean `prefetch`?",
        ),
        ("[[queues]]\nname='q'", "line 1, column 3: unknown key `queues`; did you mean `queue`?"),
        (
            "[[consumer]]\nname='c'\noutcome='rejected'",
            "line 3, column 9: unknown value `rejected`; did you mean `reject`?",
        ),
        ("[[queue]]\ndurable=true", "line 1, column 1: missing key `name`"),
        (
            "[[consumer]]\nname='c'\nwork=3",
            "line 3, column 6: invalid type: integer `3`, expected a time such as \"3s\"",
        ),
        (
            "[[consumer]]\nname='c'\nprefetch=-1",
            "line 3, column 10: invalid value: integer `-1`, expected a whole number from 0 to 65535",
        ),
        ("[queue]\nname='q'", "a section of a list has double brackets"),
        (
            "[[queue]]\nname='q'\n[[queue]]\nname='q'",
            "line 4, column 6: there is already a queue named `q`",
        ),
        (
            "[[queue]]\nname='jobs'\n[[consumer]]\nname='c'\nqueue='job'",
            "line 5, column 7: NOT_FOUND - no queue 'job' in vhost '/'; did you mean `jobs`?",
        ),
        (
            "[[queue]]\nname='amq.q'",
            "line 2, column 6: ACCESS_REFUSED - queue name 'amq.q' contains reserved prefix 'amq.*'",
        ),
        (
            "[[exchange]]\nname='x'\ntype='topik'",
            "line 3, column 6: PRECONDITION_FAILED - unknown exchange type 'topik'; did you mean `topic`?",
        ),
        (
            "[[queue]]\nname='q'\narguments={x-max-length=-1}",
            "line 3, column 11: PRECONDITION_FAILED - invalid arg 'x-max-length'",
        ),
        (
            "[[queue]]\nname='q'\n[[binding]]\nsource=''\nqueue='q'",
            "line 4, column 8: ACCESS_REFUSED - operation not permitted on the default exchange",
        ),
        (
            "[[binding]]\nsource='amq.topic'",
            "line 1, column 1: a binding needs either `queue` or `exchange`",
        ),
        (
            "[[producer]]\nname='p'\nsend=[{},\n{every='0s'}]",
            "line 4, column 8: `every` must be at least 0.01ms",
        ),
        ("[[action]]\nat='1s'\ndo='hang'", "line 3, column 4: this action needs one `consumer`"),
        (
            "[[policy]]\nname='p'\npattern='a(?=b)'\ndefinition={}",
            "the only lookaround that Hopscope simulates is a leading ^(?!…)",
        ),
        (
            "[[policy]]\nname='p'\npattern=''\ndefinition={message-ttl='5s'}",
            "line 4, column 12: <<\"5s\">> is not a valid message TTL",
        ),
        (
            "format = 2\nfuture = true",
            "line 1, column 10: this file has format 2, and this version of Hopscope reads format 1",
        ),
        (
            "{\"format\": 1,\n\"consumer\": [{\"name\": \"c\",\n\"queue\": \"q\"}]}",
            "line 3, column 12: NOT_FOUND - no queue 'q'",
        ),
        ("{\"queues\": [\n{\"name\": \"q\"}\n{}]}", "line 3, column 1: expected `,` or `]`"),
        ("title = 'open", "line 1, column 14: "),
        (" \n", "the file is empty"),
    ];
    for (text, expected) in cases {
        assert!(error(text).contains(expected), "{text:?} gave: {}", error(text));
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert!(
        in_english(&decode(&vec![b' '; limits::FILE_BYTES + 1]).unwrap_err().cause)
            .contains("limit of 16 MB")
    );
    assert!(
        error(&"[[queue]]\nname='q'\n".repeat(limits::NODES + 1))
            .contains("20001 nodes, and the limit is 20000")
    );
    assert!(error(&format!("[[queue]]\nname='{}'", "ü".repeat(128))).contains("256 bytes long"));
    let nested = "[".repeat(10_000);
    assert!(error(&format!("[[queue]]\nname='q'\narguments={{a={nested}")).starts_with("line 3"));
    assert!(
        error(&format!("{{\"queues\":[{{\"name\":\"q\",\"arguments\":{{\"a\":{nested}"))
            .contains("recursion limit")
    );
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_span_reads_back_as_it_is_written(micros in 0..=Span::MAX.as_micros(), shift in 0..48u32) {
        let span = Span::micros(micros >> shift);
        prop_assert_eq!(span.to_string().parse(), Ok(span));
    }

    #[test]
    fn any_text_stays_text_in_a_saved_file(text in "\\PC*[\"'\\\\\n\t\u{0}]*\\PC*") {
        let original = Scenario { title: text.as_str().into(), ..Scenario::default() };
        prop_assert_eq!(scenario(&original.to_toml()), original);
    }

    #[test]
    fn a_damaged_file_opens_or_is_refused_with_a_place(cut in 0..EVERYTHING.len(), length in 1..30usize, junk in "[ -~]{0,3}") {
        let text = format!("{}{junk}{}", &EVERYTHING[..cut], &EVERYTHING[(cut + length).min(EVERYTHING.len())..]);
        prop_assert!(Scenario::read(&text).err().is_none_or(|error| error.place.is_some()));
    }
}

#[test]
fn a_no_break_space_is_named_only_where_it_may_be_the_fault() {
    let names_it = |text: &str| {
        let error = Scenario::read(&text.replace('~', "\u{a0}")).unwrap_err();
        in_english(&error.cause).contains("no-break space")
    };
    assert_eq!(
        ["format =~1", r#"{"format":~1}"#, "titel = 'a~b'"].map(names_it),
        [true, true, false]
    );
}
