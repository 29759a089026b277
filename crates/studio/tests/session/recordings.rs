//! Saving, opening and sharing a run with external clients.

use std::rc::Rc;

use hopscope_broker::amqp::method::Publish;
use hopscope_broker::amqp::{Content, Method, Properties, Table, Value};
use hopscope_broker::time::{Span, Time};
use hopscope_engine::link::{Link, Recording};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::sim::ClientInput;
use hopscope_engine::timeline::{Input, JournalEntry};
use hopscope_formats::export::Format;
use hopscope_formats::recording;
use hopscope_studio::session::*;
use hopscope_view::Bodies;
use hopscope_view::explain::plain;
use serde_json::json;

use crate::programs::*;
use crate::tab::Tab;

const FIXTURE: &str = include_str!("../../../../tests/fixtures/recording-1.json");
const SECRET: &str = "card 4111";

fn shop() -> Programs {
    let mut programs = Programs::new();
    let limited = queue_with("jobs", json!({"x-max-length-bytes": 2 * SECRET.len()}));
    programs.start("shop", &[exchange("orders", "fanout"), limited, bind("orders", "jobs", "")]);
    programs.send("shop", &vec![publish("orders", "", SECRET); 3]);
    programs.start("worker", &[prefetch(1), consume("jobs"), ack(1)]);
    programs
}

fn save(tab: &mut Tab, choice: SaveChoice) -> (String, String) {
    tab.apply(FileAction::Save);
    tab.apply(FileAction::SaveAs(choice));
    tab.apply(DialogAction::Close);
    let (name, text) = tab.download().unwrap();
    (name.into(), text.into())
}

fn share_texts(tab: &Tab) -> Rc<ShareTexts> {
    let Some(Dialog::Share { texts: Some(texts), .. }) = tab.session.dialog() else { panic!() };
    texts.clone()
}

fn json_in(url: &str) -> String {
    let fragment = &url[url.find("#/link/").unwrap()..url.rfind("/end").unwrap() + 4];
    serde_json::to_string(&Link::read(fragment).unwrap()).unwrap()
}

#[test]
fn a_saved_recording_opens_to_the_same_run_with_its_bodies() {
    let programs = shop();
    let mut tab = programs.open();
    let (name, text) = save(&mut tab, SaveChoice::Recording);
    assert_eq!(name, "hopscope.recording.json");
    assert_eq!(recording::read(&text).unwrap().journal, programs.run.journal());

    let mut other = Tab::open("learn");
    other.apply(FileAction::OpenDropped(vec![UserFile { name, bytes: Some(text.into()) }]));
    assert!(other.session.project().is_moving() && other.session.notice().is_none());
    other.seek(programs.run.now());
    let [a, b] = [&tab, &other].map(|it| it.session.project());
    assert_eq!((a.diagram(0), a.player().ledger()), (b.diagram(0), b.player().ledger()));
}

#[test]
fn a_recording_of_format_1_plays() {
    let mut tab = Tab::open("sandbox");
    tab.open_file("recording-1.json", FIXTURE);
    assert!(tab.shows_notice("bodies-omitted"));
    tab.play_until_still();
    let project = tab.session.project();
    assert_eq!((project.player().ledger().copies, project.player().ledger().done), (3, 3));
    let centre = project.diagram(0).nodes[&tab.node("hello").unwrap()].centre;
    assert_eq!((centre.x, centre.y), (600.0, 40.0));
}

#[test]
fn a_faulty_recording_is_refused_with_its_line_and_its_cause() {
    let faults = [
        (FIXTURE.replace("\"format\":1", "\"format\":2"), "line 1,", "format"),
        (FIXTURE.replacen("queue.declare", "queue.fly", 1), "line 6,", "queue.fly"),
        (FIXTURE.replacen("\"at\":\"2s\"", "\"at\":\"9s\"", 1), "line 12,", "out of order"),
        (FIXTURE.replace("\"title\"", "\"speed\":0,\"title\""), "line 1,", "speed"),
        (FIXTURE[..FIXTURE.len() - 30].to_owned(), "line 15,", "EOF"),
    ];
    for (text, line, cause) in faults {
        let mut tab = Tab::open("example/direct");
        tab.open_file("run.json", &text);
        let message = plain(&tab.session.notice().unwrap().details[0]);
        assert!(message.contains(line) && message.contains(cause), "{message}");
        assert!(tab.has_node("word-to-pdf"));
    }
}

#[test]
fn the_topology_is_saved_with_the_positions_on_screen_and_is_what_export_writes() {
    let mut programs = shop();
    let temporary = programs.temporary_queue("worker");
    let mut tab = programs.open();
    tab.select("jobs");
    tab.apply(EditAction::Nudge(hopscope_view::scene::geometry::point(3.0, 0.0)));
    let (name, text) = save(&mut tab, SaveChoice::Topology);
    let saved = Scenario::read(&text).unwrap();
    assert_eq!((&*name, saved.queues.len(), saved.bindings.len()), ("topology.toml", 2, 1));
    let diagram = tab.session.project().diagram(0);
    assert_eq!(saved.layout.positions.len(), 3);
    for (id, position) in &saved.layout.positions {
        let id =
            if id.name().starts_with("gen-") { id.renamed(temporary.clone()) } else { id.clone() };
        assert_eq!(diagram.nodes[&id].centre, (*position).into());
    }

    tab.apply(DialogAction::OpenExport);
    tab.apply(DialogAction::ExportAs(Format::Definitions));
    let Some(Dialog::Export { export: Some(export), .. }) = tab.session.dialog() else { panic!() };
    assert!(export.text.contains("x-max-length-bytes") && export.text.contains("orders"));
}

#[test]
fn a_link_has_bodies_only_on_request_and_replays_the_same_without_them() {
    let mut tab = shop().open();
    let ledger = tab.session.project().player().ledger();
    assert_eq!((ledger.lost, ledger.done), (1, 1));
    for target in [LinkTarget::Start, LinkTarget::Moment] {
        tab.apply(DialogAction::OpenShare);
        tab.apply(ShareAction::SetLinkTarget(target));
        let texts = share_texts(&tab);
        assert!(!json_in(texts.link.as_ref().unwrap()).contains(SECRET));
        assert!(!json_in(texts.iframe.as_ref().unwrap()).contains(SECRET));
        assert!(texts.element.contains("jobs") && !texts.element.contains(SECRET));

        let mut other = Tab::open("learn");
        other.visit_url(texts.link.as_ref().unwrap());
        assert!(other.shows_notice("bodies-omitted"));
        other.play_until_still();
        other.seek(tab.session.project().player().now());
        assert_eq!(other.session.project().player().ledger(), ledger);

        tab.apply(ShareAction::SetBodies(Bodies::Kept));
        assert!(json_in(share_texts(&tab).link.as_ref().unwrap()).contains(SECRET));
        tab.apply(DialogAction::Close);
    }
    assert!(!json_in(&tab.session.project().link().unwrap()).contains(SECRET));
}

#[test]
fn scripted_consumers_act_the_same_on_a_body_that_is_left_out() {
    let mut programs = Programs::beside(
        "queue=[{name='q',durable=true}]\n\
         consumer=[{name='c',queue='q',work='body',rules=[{body='bad',outcome='reject'}]}]",
    );
    programs.start("app", &["a bad card 4111", "3", SECRET].map(|body| publish("", "q", body)));
    programs.wait(Span::seconds(10));
    let end = |tab: &mut Tab| {
        tab.seek(programs.run.now());
        let player = tab.session.project().player();
        (player.ledger().lost, player.ledger().done, player.display().counts.last_done)
    };
    let (mut tab, mut other) = (programs.open(), Tab::open("learn"));
    let link = tab.share_link();
    other.visit_url(&link);
    other.play_until_still();
    assert_eq!(end(&mut other), end(&mut tab));
    assert!(end(&mut tab).0 == 1 && end(&mut tab).2 > Some(Time::START + Span::seconds(3)));
    assert!(!json_in(&link).contains("4111"));
}

#[test]
fn pictures_have_bodies_only_on_request() {
    let mut tab = remote_procedure_call().0.open();
    tab.apply(RunAction::Restart);
    let picture = |tab: &mut Tab, action: ShareAction, bodies| {
        tab.apply(DialogAction::OpenShare);
        tab.apply(ShareAction::SetBodies(bodies));
        tab.apply(action);
        tab.apply(DialogAction::Close);
        tab.download().unwrap().1.to_owned()
    };
    let found = (0..40).any(|_| {
        tab.apply(RunAction::Step);
        tab.play_until_still();
        picture(&mut tab, ShareAction::DownloadSvg, Bodies::Kept).contains("private answer")
    });
    assert!(found);
    for action in [ShareAction::DownloadSvg, ShareAction::DownloadAnimation] {
        assert!(picture(&mut tab, action.clone(), Bodies::Kept).contains("private answer"));
        let svg = picture(&mut tab, action, Bodies::LeftOut);
        assert!(svg.contains("server") && !svg.contains("private"));
    }
}

fn with_methods(methods: impl Iterator<Item = Method>) -> Recording {
    let mut recording = shop().recording();
    recording.journal.extend(methods.zip(1..).map(|(method, second)| JournalEntry {
        at: Span::seconds(second),
        after: 0,
        input: Input::Client("shop".into(), ClientInput::Method(1, method.into())),
    }));
    recording
}

fn publishing(content: Content) -> Method {
    Publish { content: content.into(), ..Publish::default() }.into()
}

/// The fitted recording, after checking that it opens as a file and as a link.
fn reopened(whole: &Recording) -> recording::Fitted {
    let fitted = recording::fit(whole);
    let text = hopscope_formats::decode(recording::write(&fitted.recording).as_bytes()).unwrap();
    assert!(recording::read(&text).unwrap() == fitted.recording);
    assert!(Link::read(&fitted.recording.fragment().unwrap()).is_ok());
    fitted
}

#[test]
fn the_largest_bodies_are_left_out_of_a_recording_that_would_not_open_with_them() {
    let bodies = [vec![0xff; 9 << 20], vec![b'"'; 1 << 20], vec![b'a'; 16 << 20]];
    let methods =
        bodies.iter().map(|it| Content { body: it.as_slice().into(), ..Content::default() });
    let fitted = reopened(&with_methods(methods.map(publishing)));
    assert_eq!((fitted.omitted_bodies, fitted.cut_at), (2, None));
    let bodies = fitted.recording.journal.iter().filter_map(JournalEntry::external_body);
    let sizes: Vec<_> = bodies.skip(3).map(|body| (body.len() >> 20, body.is_omitted())).collect();
    assert_eq!(sizes, [(9, true), (1, false), (16, true)]);
}

#[test]
fn a_journal_that_would_not_open_whole_is_cut() {
    let with_headers = |value| {
        let properties =
            Properties { headers: Table::from([("h".into(), value)]), ..Default::default() };
        publishing(Content { properties, ..Content::default() })
    };
    let lists = with_headers(Value::List(vec![Value::List(Vec::new()); 1000]));
    let cut_at = reopened(&with_methods(std::iter::repeat_n(lists, 600))).cut_at.unwrap();
    assert!((Span::seconds(490)..Span::seconds(500)).contains(&cut_at));

    let deep = with_headers((0..130).fold(Value::Int(1), |inner, _| Value::List(vec![inner])));
    let fitted = reopened(&with_methods([Method::TxSelect, deep, Method::TxCommit].into_iter()));
    assert_eq!(fitted.cut_at, Some(Span::seconds(2)));

    let mut many = shop().recording();
    let drop = Input::Client("gone".into(), ClientInput::Drop);
    many.journal.resize(100_010, JournalEntry { at: Span::seconds(1), after: 0, input: drop });
    assert_eq!(recording::fit(&many).recording.journal.len(), 100_000);
}
