//! Opening conformance cases, and playing them.

use std::collections::BTreeSet;

use hopscope_broker::time::Time;
use hopscope_engine::display::Ledger;
use hopscope_engine::scenario::NodeId;
use hopscope_studio::session::*;
use hopscope_studio::storage::Store;

use crate::tab::Tab;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/conformance");
const CASE: &str = r#"{"name": "one order", "steps": [
    {"do": "queue.declare", "on": "shop/1", "queue": "orders"},
    {"do": "queue.bind", "on": "shop/1", "queue": "orders", "exchange": "amq.fanout"},
    {"do": "basic.publish", "on": "shop/1", "exchange": "amq.fanout", "body": "tea"},
    {"do": "wait", "ms": 2000},
    {"do": "basic.consume", "on": "packer/1", "queue": "orders", "consumer_tag": "c"},
    {"do": "basic.ack", "on": "packer/1", "delivery_tag": 1}
]}"#;

/// The nodes that are drawn inside the camera's view.
fn in_view(tab: &Tab) -> BTreeSet<NodeId> {
    let project = tab.session.project();
    let (diagram, view) = (project.diagram(0), project.editor().camera.view());
    let nodes = diagram.nodes.values().filter(|node| view.contains(node.centre));
    nodes.map(|node| node.id.clone()).collect()
}

fn names_in_view(tab: &Tab) -> BTreeSet<String> {
    in_view(tab).iter().map(|node| node.name().to_string()).collect()
}

fn state(tab: &Tab) -> (u64, Ledger, BTreeSet<NodeId>) {
    let player = tab.session.project().player();
    (player.shown(), player.ledger(), in_view(tab))
}

fn listed_cases(tab: &Tab) -> Vec<String> {
    let Some(Dialog::Cases { file, .. }) = tab.session.dialog() else { panic!("{}", tab.notice()) };
    file.cases().iter().map(|case| case.name.clone()).collect()
}

fn error(tab: &Tab) -> &[String] {
    assert!(tab.notice().contains("cases.json cannot be opened"));
    &tab.session.notice().unwrap().details
}

#[test]
fn a_case_is_drawn_and_can_be_rewound_restarted_and_shared() {
    let mut tab = Tab::open("learn");
    tab.open_file("case.json", CASE);
    assert!(tab.url.ends_with("#/sandbox") && tab.session.dialog().is_none());
    tab.play_until_still();
    assert_eq!(
        names_in_view(&tab),
        ["amq.fanout", "orders", "packer", "shop"].map(String::from).into()
    );
    assert_eq!(tab.session.layers(0)[0].nodes.len(), 4);
    let diagram = tab.session.project().diagram(0);
    let x = |name| diagram.nodes.values().find(|it| &**it.id.name() == name).unwrap().centre.x;
    assert!(x("shop") < x("orders") && x("orders") < x("packer"));
    let end = state(&tab);

    let mut other = Tab::open("learn");
    other.visit_url(&tab.share_link());
    other.play_until_still();
    assert_eq!(state(&other), end);

    tab.apply(ShareAction::SetLinkTarget(LinkTarget::Start));
    let Some(Dialog::Share { texts: Some(texts), .. }) = tab.session.dialog() else { panic!() };
    other.visit_url(texts.link.as_ref().unwrap());
    assert!(!names_in_view(&other).contains("packer"));
    other.play_until_still();
    assert_eq!(state(&other), end);
    tab.apply(DialogAction::Close);

    tab.apply(RunAction::GoToTime(Time::START));
    assert!(names_in_view(&tab).contains("orders") && !names_in_view(&tab).contains("packer"));
    tab.apply(RunAction::Restart);
    assert!(!names_in_view(&tab).contains("orders"));
    tab.apply(RunAction::Play);
    tab.play_until_still();
    assert_eq!(state(&tab), end);
    assert!(tab.store.keys().is_empty());
}

#[test]
fn a_file_with_several_cases_lists_them_and_changes_nothing_until_one_is_chosen() {
    let mut tab = Tab::open("sandbox");
    tab.add_queue();
    let file = format!("[\n{CASE}, {}]", CASE.replace("order", "refund"));
    tab.open_file("cases.json", &file);
    assert_eq!(listed_cases(&tab), ["one order", "one refund"]);
    tab.apply(DialogAction::ChooseCase(2));
    tab.apply(DialogAction::Close);
    assert!(tab.has_node("queue-1"));

    tab.open_file("cases.json", &file);
    tab.apply(DialogAction::ChooseCase(1));
    tab.play_until_still();
    assert!(tab.session.dialog().is_none() && names_in_view(&tab).contains("refunds"));
    tab.reload();
    assert!(tab.has_node("queue-1"));
}

#[test]
fn a_faulty_case_names_its_step_and_its_line_and_changes_nothing() {
    let long_name = format!(r#""do": "queue.declare", "queue": "{}""#, "q".repeat(256));
    let faults = [
        (r#""on": "a/1""#, r#"it has no "do""#),
        (r#""do": "basic.fly""#, "basic.fly"),
        (r#""do": "basic.qos", "on": "a""#, r#""on" must look like"#),
        (r#""do": "wait", "ms": 9223372036854775807"#, "waits past the end"),
        (
            r#""do": "policy.set", "name": "p", "vhost": "v", "pattern": "", "definition": {}"#,
            "'v'",
        ),
        (&long_name, "255"),
    ];
    for (step, cause) in faults {
        let mut tab = Tab::open("example/direct");
        let bad = format!(
            "{{\"name\": \"bad\", \"steps\": [{{\"do\": \"wait\", \"ms\": 1}},\n{{{step}}}]}}"
        );
        tab.open_file("cases.json", &format!("[{CASE},\n{bad}]"));
        tab.apply(DialogAction::ChooseCase(1));
        let message = hopscope_view::explain::plain(&error(&tab)[0]);
        for part in ["line 10,", r#"case "bad", step 2"#, cause] {
            assert!(message.contains(part), "{message}");
        }
        assert!(listed_cases(&tab).len() == 2 && tab.has_node("word-to-pdf"));
    }
    let mut tab = Tab::open("sandbox");
    tab.open_file("cases.json", r#"[{"name": "no steps"}]"#);
    assert!(error(&tab)[0].contains("`steps`"), "{:?}", error(&tab));
}

#[test]
fn every_conformance_case_plays_to_its_end_and_its_link_opens_there() {
    let files = std::fs::read_dir(format!("{FOLDER}/cases")).unwrap().map(|it| it.unwrap().path());
    let others = ["races.json", "cases/4.3/changes.json"].map(|it| format!("{FOLDER}/{it}").into());
    for path in files.filter(|path| path.is_file()).chain(others) {
        let mut tab = Tab::open("sandbox");
        let text = std::fs::read_to_string(path).unwrap();
        tab.open_file("cases.json", &text);
        for (index, name) in listed_cases(&tab).iter().enumerate() {
            tab.open_file("cases.json", &text);
            tab.apply(DialogAction::ChooseCase(index));
            assert_eq!((tab.notice(), tab.session.dialog()), (String::new(), None), "{name}");
            tab.apply(RunAction::SetSpeed(100.0));
            tab.play_until_still();
            let project = tab.session.project();
            assert!(project.playback.is_finished() && project.player().shown() > 0, "{name}");
            assert_eq!(project.player().exceeded_limit(), None, "{name}");
            assert_eq!(in_view(&tab).len(), project.diagram(0).nodes.len(), "{name}");

            let mut other = Tab::open("learn");
            other.visit_url(&tab.share_link());
            other.play_until_still();
            assert_eq!(state(&other), state(&tab), "{name}");
        }
    }
}
