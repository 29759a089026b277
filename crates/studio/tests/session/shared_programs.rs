//! Saving and sharing a drawing with programs, and how their nodes are drawn.

use hopscope_broker::time::Span;
use hopscope_engine::link::Link;
use hopscope_engine::scenario::Scenario;
use hopscope_engine::sim::ClientRole;
use hopscope_formats::export::Format;
use hopscope_studio::editor::{EditError, NodeKind, Pointer};
use hopscope_studio::programs::Command;
use hopscope_studio::session::*;
use hopscope_view::scene::geometry::{Point, point};

use crate::external_picture::{pointer_at, shown, status};
use crate::fake_workers::CodeTab;
use crate::programs::*;
use crate::tab::Tab;

const PROGRAMS: &str = "program = [
    { name = 'send.py', language = 'python', source = 'channel.basic_publish(FIRST)' },
    { name = 'worker.py', language = 'python', source = 'channel.basic_consume()' },
]";

/// A worker holds one of two jobs, and their sender has ended.
fn work_queue() -> Programs {
    let mut programs = Programs { role: ClientRole::Program, ..Programs::beside(PROGRAMS) };
    programs.start("worker.py", &[queue("jobs"), prefetch(1), consume("jobs")]);
    programs.start("send.py", &[publish("", "jobs", "a"), publish("", "jobs", "b")]);
    programs.exit("send.py");
    programs.wait(Span::seconds(1));
    programs
}

fn starts(tab: &Tab) -> usize {
    tab.effects.iter().filter(|it| matches!(it, Effect::Process(Command::Start { .. }))).count()
}

fn visit(link: &str) -> Tab {
    let mut tab = Tab::open("learn");
    tab.visit_url(link);
    tab.play_until_still();
    tab
}

fn texts(tab: &Tab) -> &ShareTexts {
    let Some(Dialog::Share { texts: Some(texts), .. }) = tab.session.dialog() else { panic!() };
    texts
}

#[test]
fn save_gives_the_drawing_with_its_programs_and_not_what_they_declared() {
    let mut tab = work_queue().open();
    tab.apply(FileAction::Save);
    let saved = Scenario::read(tab.download().unwrap().1).unwrap();
    assert_eq!((saved.programs.len(), saved.queues.len()), (2, 0));
}

#[test]
fn a_link_to_a_moment_replays_without_running_code_and_then_starts_clean() {
    let link = work_queue().open().share_link();
    let run = ProcessAction::Run { program: "send.py".into(), unix_ms: 0 };
    for (action, started) in [(Action::from(RunAction::Restart), 0), (run.into(), 1)] {
        let mut tab = visit(&link);
        assert_eq!((status(&tab, "jobs"), starts(&tab)), (vec!["1 ready · 1 unacked".into()], 0));
        tab.apply(action);
        tab.apply(RunAction::Play);
        (0..20).for_each(|_| drop(tab.frame_after(100.0)));
        assert_eq!((shown(&tab).len(), starts(&tab)), (0, started));
    }
}

#[test]
fn a_link_to_the_start_and_the_element_have_the_programs_and_no_run() {
    let mut tab = work_queue().open();
    tab.apply(DialogAction::OpenShare);
    tab.apply(ShareAction::SetLinkTarget(LinkTarget::Start));
    let ShareTexts { link, element, notes, .. } = texts(&tab);
    assert!(element.contains("[[program]]") && !element.contains("[[queue]]"));
    assert_eq!(*notes, [tab.session.words().say("share-programs")]);
    let other = visit(link.as_ref().unwrap());
    assert!(other.session.project().has_programs() && starts(&other) == 0);
    assert!(!other.session.project().has_external_clients());
}

#[test]
fn a_link_has_no_earlier_version_of_a_source() {
    let mut tab = work_queue().open();
    tab.add_queue();
    let change = |scenario: &mut Scenario| {
        scenario.programs[0].source = "SECOND".into();
        Ok::<_, EditError>(())
    };
    tab.session.project_mut().edit(|editor| editor.edit(change)).unwrap();
    let link = tab.share_link();
    let content = format!("{:?}", Link::read(&link[link.find('#').unwrap()..]));
    assert!(content.contains("SECOND") && !content.contains("FIRST"), "{content}");
    assert!(!visit(&link).session.project().is_before_edit());
}

#[test]
fn an_export_has_what_the_programs_declared_and_says_that_it_lacks_them() {
    let mut tab = work_queue().open();
    tab.apply(DialogAction::OpenExport);
    tab.apply(DialogAction::ExportAs(Format::Definitions));
    let Some(Dialog::Export { export: Some(export), .. }) = tab.session.dialog() else { panic!() };
    assert!(export.text.contains("jobs") && export.notes[0].contains("worker.py"), "{export:?}");
}

#[test]
fn a_sweep_is_refused() {
    let mut tab = work_queue().open();
    tab.apply(EditAction::Add(NodeKind::Consumer));
    tab.apply(SweepAction::Start);
    let outcome = format!("{:?}", tab.session.project().pane().sweep.outcome);
    assert!(outcome.contains("HasPrograms"), "{outcome}");
}

#[test]
fn a_program_is_told_like_the_scripted_client_that_does_the_same_and_stays_when_it_ends() {
    let mut programs = work_queue();
    let tab = programs.open();
    assert_eq!(status(&tab, "send.py"), ["2 sent", "disconnected"]);
    assert_eq!(status(&tab, "worker.py"), ["0 done", "prefetch 1/1"]);

    programs.start("worker.py 2", &[consume("jobs")]);
    ["worker.py", "worker.py 2"].iter().for_each(|name| programs.exit(name));
    let tab = programs.open();
    assert!(tab.has_node("worker.py") && tab.has_node("worker.py 2"));
}

#[test]
fn a_program_that_runs_again_keeps_its_edges_until_it_does_something_else() {
    let mut programs = work_queue();
    let before = shown(&programs.open());
    programs.start("send.py", &[]);
    let tab = programs.open();
    assert_eq!((shown(&tab), tab.session.project().diagram(0).edges.len()), (before, 3));

    programs.send("send.py", &[publish("amq.fanout", "", "c")]);
    let (tab, sender) = (programs.open(), tab.node("send.py").unwrap());
    let diagram = tab.session.project().diagram(0);
    let targets = diagram.edges.keys().filter(|edge| edge.from == sender);
    assert_eq!(Vec::from_iter(targets.map(|edge| &**edge.to.name())), ["amq.fanout"]);
}

fn drag_from_port(tab: &mut Tab, from: &str, to: Point) {
    let port = tab.session.project().diagram(0).nodes[&tab.node(from).unwrap()].port().unwrap();
    let [start, end]: [Pointer; 2] = [port, to].map(|at| pointer_at(tab, at));
    tab.apply(PointerAction::Press { side: 0, pointer: start });
    tab.apply(PointerAction::Move(end));
    tab.apply(PointerAction::Release(end));
}

#[test]
fn a_queue_that_a_program_declared_joins_the_drawing_when_something_is_connected_to_it() {
    let mut tab = work_queue().open();
    let before = shown(&tab);
    drag_from_port(&mut tab, "jobs", before["worker.py"] + point(0.0, 200.0));
    tab.apply(EditAction::AddNextNode(NodeKind::Consumer));
    tab.apply(NameAction::End);
    tab.apply(EditAction::Add(NodeKind::Producer));
    tab.apply(NameAction::End);
    let producer = tab.session.project().editor().scenario().producers[0].name.clone();
    drag_from_port(&mut tab, &producer, before["jobs"]);
    tab.apply(RunAction::Play);
    tab.play_until_still();

    assert_eq!(tab.session.project().editor().scenario().queues.len(), 1);
    assert_eq!(status(&tab, "jobs"), ["0 ready · 1 unacked"]);
    assert!(before.iter().all(|(name, centre)| shown(&tab)[name] == *centre));
    let diagram = tab.session.project().diagram(0);
    crate::external_picture::assert_no_overlap(&diagram);

    drag_from_port(&mut tab, "jobs", before["worker.py"]);
    assert!(tab.shows_notice("refuse-external-client"), "{}", tab.notice());
}

#[test]
fn a_work_queue_is_readable_beside_the_workspace_and_no_node_moves_for_a_later_program() {
    let mut page = CodeTab::open(
        "",
        &[
            ("send.py", "connect localhost; declare jobs; publish jobs"),
            ("worker.py", "connect localhost; declare jobs; consume jobs; receive; ack; go-to 4"),
        ],
    );
    page.tab.resize(720.0, 690.0);
    let mut before = shown(&page.tab);
    for program in ["worker.py", "send.py", "worker.py", "send.py"] {
        page.run(program);
        page.play_until_still();
        let now = shown(&page.tab);
        assert!(before.iter().all(|(name, centre)| now[name] == *centre), "{before:?} {now:?}");
        before = now;
    }
    assert!(["send.py", "", "jobs"].iter().all(|name| before[*name].y == before["worker.py"].y));
    assert!(page.project().editor().camera.zoom > 0.85 && before.len() == 5);
}
