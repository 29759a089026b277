//! What must hold of any bytes that a reader is given. The fuzzer and the tests share this.

#[path = "../../crates/server/tests/bytes/socket.rs"]
mod socket;

use hopscope_broker::time::Span;
use hopscope_engine::link::{Link, Moment};
use hopscope_engine::scenario::{Scenario, Work, decode};
use hopscope_formats::export::{Format, export};
use hopscope_formats::{self as formats, Manifests, TextFile};
use hopscope_studio::lesson::{Lesson, prose};
use hopscope_studio::project::Project;
use hopscope_studio::teaching::{Course, MarkTable};

type Reader = fn(&[u8]);

/// The fuzzer's `FUZZ_READER` names one of these.
pub const READERS: [(&str, Reader); 9] = [
    ("scenario", scenario),
    ("definitions", definitions),
    ("manifests", manifests),
    ("link", link),
    ("lesson", lesson),
    ("course", course),
    ("answer", answer),
    ("duration", duration),
    ("amqp", socket::check_any_bytes),
];

/// What opens can be saved, drawn and played.
fn try_out(scenario: Scenario) {
    assert_eq!(Scenario::read(&scenario.to_toml()).as_ref(), Ok(&scenario));
    play(Project::new(scenario));
}

fn play(mut project: Project) {
    project.pane().findings();
    project.advance(3.0);
    project.back();
}

fn scenario(bytes: &[u8]) {
    decode(bytes).and_then(|text| Scenario::read(&text)).into_iter().for_each(try_out);
}

fn definitions(bytes: &[u8]) {
    let opened = decode(bytes).ok().and_then(|text| formats::open(&text).ok());
    opened.into_iter().for_each(|opened| try_out(opened.scenario));
}

/// A form feed separates files that are opened together.
fn manifests(bytes: &[u8]) {
    let Ok(text) = formats::decode(bytes) else { return };
    let files = text.split('\u{c}').map(TextFile::unnamed).collect();
    if let Ok(opened) = formats::Reader::new(files, Some(Manifests::linked())).finish() {
        for format in Format::ALL.into_iter().filter(|format| format.is_manifest()) {
            export(&opened.scenario, format, &hopscope_studio::english());
        }
        try_out(opened.scenario);
    }
}

/// As a fragment and, as no mutation gets past a checksum, as what a link holds.
fn link(bytes: &[u8]) {
    Link::read(&String::from_utf8_lossy(bytes)).ok();
    let fragment = serde_json::from_slice::<Link>(bytes)
        .ok()
        .and_then(|link| hopscope_studio::link_fragment(&link).ok());
    if let Some(Ok(Link::Run(mut recording))) = fragment.map(|fragment| Link::read(&fragment)) {
        recording.moment.get_or_insert(Moment {
            time: Span::seconds(5),
            events: 1,
            ..Moment::default()
        });
        play(Project::replay(*recording));
    }
}

fn lesson(bytes: &[u8]) {
    if let Ok(Ok(lesson)) = decode(bytes).map(|text| Lesson::read(&text)) {
        prose::parse(&lesson.text);
        try_out(lesson.solution());
    }
}

/// What opens can be handed out, and its copy opens too.
fn course(bytes: &[u8]) {
    if let Ok(Ok(course)) = decode(bytes).map(|text| Course::read(&text, None)) {
        assert_eq!(Course::read(&course.to_text(), None).as_ref(), Ok(&course));
        course.handed_out(false).to_text();
    }
}

fn answer(bytes: &[u8]) {
    let (text, words) = (include_str!("../fixtures/course-1.toml"), hopscope_studio::english());
    let mut table = MarkTable::new(&Course::read(text, None).unwrap(), &words);
    table.add_file("answer", Ok(&String::from_utf8_lossy(bytes)));
    table.most_missed(&words);
    table.to_csv(&words);
}

fn duration(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    text.parse::<Span>()
        .into_iter()
        .for_each(|span| assert_eq!(span.to_string().parse(), Ok(span)));
    text.parse::<Work>()
        .into_iter()
        .for_each(|work| assert_eq!(work.to_string().parse(), Ok(work)));
    assert!(Work::of_body(&text) <= Span::MAX);
}
