//! A live page that begins at a snapshot, as the server no longer keeps the start of its run.

use hopscope_broker::amqp::method::{Publish, QueuePurge};
use hopscope_broker::amqp::{Body, Content};
use hopscope_broker::time::{Span, Time};
use hopscope_engine::timeline::SNAPSHOT_MESSAGES;
use hopscope_server::limits::{HISTORY_BYTES, RECENT_STEPS, WHOLE_RUN_STEPS};
use hopscope_studio::charts;
use hopscope_studio::session::*;

use crate::live_tab::LiveTab;
use crate::tab::Tab;

/// Publishes megabytes that no queue takes, until the history has lost its start.
fn fill_history(page: &mut LiveTab) {
    let content = Content { body: Body::from("x".repeat(1 << 20).as_str()), ..Content::default() };
    let publish =
        Publish { routing_key: "nowhere".into(), content: content.into(), ..Publish::default() };
    (0..=HISTORY_BYTES >> 20).for_each(|_| page.send("app", publish.clone()));
    assert!(page.server().history().first() > 0);
}

/// A page that is about to be opened on a run with three messages in `jobs`, and no start.
fn late_page() -> LiveTab {
    let mut page = LiveTab::open("");
    page.connect("app");
    page.publish("app", 3);
    page.pass(2.0);
    fill_history(&mut page);
    page.reload();
    page
}

#[test]
fn a_late_page_shows_what_the_broker_holds_and_then_single_messages() {
    let mut page = late_page();
    page.pass(2.0);
    assert!(!page.project().player().timeline().has_start() && page.project().counts().is_none());
    assert!(page.draws("app") && page.draws("jobs"));
    assert_eq!(page.ready_and_done(), (3, 0));

    page.consume("worker");
    page.pass(0.5);
    assert!(page.moving() > 0);
    page.pass(10.0);
    assert_eq!(page.ready_and_done(), (0, 3));
    assert_eq!(page.project().player().ledger().unfinished(), 0);
}

#[test]
fn going_back_and_the_charts_stop_at_the_snapshot() {
    let mut page = late_page();
    page.pass(2.0);
    page.consume("worker");
    page.pass(10.0);
    let start = page.project().player().timeline().start_time();
    assert!(start >= Time::START + Span::seconds(2));
    let (project, words) = (page.project(), page.tab.session.words());
    let samples = charts::samples(project.player().timeline());
    let [depth, ..] = charts::charts(&samples, project.editor().scenario(), words);
    assert_eq!(depth.series[0].steps[0], (start, 3.0));

    page.apply(RunAction::Restart);
    page.apply(RunAction::Back);
    assert_eq!((page.project().player().now(), page.ready_and_done()), (start, (3, 0)));
    assert!(page.draws("jobs") && !page.draws("worker"));
    page.apply(LiveAction::GoToPresent);
    assert_eq!(page.ready_and_done(), (0, 3));
}

#[test]
fn a_backlog_that_is_too_large_for_a_snapshot_is_counted_until_it_is_gone() {
    let mut page = LiveTab::open("");
    page.connect("app");
    page.publish("app", SNAPSHOT_MESSAGES + 1);
    fill_history(&mut page);
    page.reload();
    page.pass(5.0);
    assert!(page.project().counts().is_some());
    page.send("app", QueuePurge { queue: "jobs".into() });
    page.publish("app", 2);
    page.pass(5.0);
    assert!(page.project().counts().is_none());
    assert_eq!(page.ready_and_done(), (2, 0));
}

#[test]
fn a_long_run_of_scripted_clients_is_not_replayed_from_its_start() {
    let mut page = LiveTab::without_server();
    let send = format!("key = 'nowhere', every = '1ms', count = {WHOLE_RUN_STEPS}");
    page.start_server(&format!("producer = [{{ name = 'p', send = [{{ {send} }}] }}]"));
    page.server().skip(Span::seconds(3600));
    while page.server().sim().next_due().is_some() {
        page.server().advance(Span::ZERO);
    }
    page.pass(1.0);
    let timeline = page.project().player().timeline();
    assert!(!timeline.has_start() && timeline.known_steps() < RECENT_STEPS);
    assert!(page.draws("p") && !page.live().is_catching_up());
}

#[test]
fn a_page_that_cannot_read_the_snapshot_says_so_and_stops_asking() {
    let mut page = late_page();
    // The end of a snapshot names the build.
    page.edit_answer = |answer| {
        let end = answer.find(r#""}},"entries""#).unwrap();
        format!("{}AAAA{}", &answer[..end - 4], &answer[end..])
    };
    page.pass(0.1);
    assert_eq!(page.live().status, ServerStatus::OtherBuild);
    let polls = page.polls;
    page.pass(5.0);
    assert_eq!(page.polls, polls);
}

#[test]
fn a_late_page_saves_and_shares_the_topology_and_says_that_it_has_no_recording() {
    let mut page = late_page();
    page.pass(2.0);
    page.apply(FileAction::Save);
    let Some(Dialog::Save { files: Some(files) }) = page.tab.session.dialog().cloned() else {
        panic!()
    };
    assert!(files.recording.as_ref().unwrap_err().contains("after its start"));
    assert!(files.topology.as_ref().unwrap().contains("jobs"));

    page.apply(DialogAction::OpenShare);
    let Some(Dialog::Share { texts: Some(texts), .. }) = page.tab.session.dialog().cloned() else {
        panic!()
    };
    assert!(texts.notes[0].contains("no recording") && page.tab.session.shared_bodies().is_none());
    page.tab.apply(ShareAction::DownloadSvg);
    assert!(page.tab.download().unwrap().1.contains("3 ready"));
    assert!(!page.project().is_looking_back());

    let mut other = Tab::open("learn");
    other.visit_url(texts.link.as_ref().unwrap());
    assert!(other.has_node("jobs") && !other.session.project().has_external_clients());
}
