//! What the user does on the live page: looking back, Hold, and acting on the server.

use hopscope_broker::time::Span;
use hopscope_engine::scenario::ActionKind;
use hopscope_engine::timeline::Category;
use hopscope_formats::live::Control;
use hopscope_studio::editor::NodeKind;
use hopscope_studio::session::*;
use hopscope_studio::storage::Store;
use hopscope_view::scene::geometry::point;

use crate::live_following::EVERY_SECOND;
use crate::live_tab::LiveTab;

fn ready_in_server(page: &mut LiveTab) -> usize {
    page.server().broker().queues().map(|queue| queue.ready()).sum()
}

fn cause(page: &mut LiveTab, verb: ActionKind, target: Option<&str>) {
    let target = target.map(|name| page.tab.node(name).unwrap());
    page.apply(RunAction::CauseFault { verb, target, duration: String::new() });
}

#[test]
fn looking_back_leaves_the_broker_running_and_live_returns_to_the_present() {
    let mut page = LiveTab::open(EVERY_SECOND);
    page.pass(0.5);
    page.apply(RunAction::Pause);
    let (range, place) = page.project().scrubber();
    page.pass(10.0);
    assert_eq!((page.ready_and_done(), ready_in_server(&mut page)), ((0, 0), 10));
    assert!(page.project().scrubber().0.end > range.end && page.project().scrubber().1 == place);

    page.apply(LiveAction::GoToPresent);
    assert!(!page.project().is_looking_back());
    assert_eq!(page.ready_and_done(), (10, 0));
}

#[test]
fn each_back_and_each_step_moves_a_message_and_play_ends_at_the_present() {
    let mut page = LiveTab::open("");
    page.connect("app");
    for _ in 0..2 {
        page.publish("app", 1);
        page.pass(1.0);
        page.connect("other");
        page.pass(1.0);
    }
    let mut ready = Vec::new();
    for action in [RunAction::Back, RunAction::Step] {
        for _ in 0..4 {
            page.apply(action.clone());
            assert_eq!(page.moving(), 1);
            page.pass(1.0);
            ready.push(page.ready_and_done().0);
        }
    }
    assert_eq!(ready, [1, 1, 0, 0, 0, 1, 1, 2]);
    page.apply(RunAction::Scrub(0));
    page.apply(RunAction::Play);
    assert!(page.project().is_looking_back());
    page.pass(10.0);
    assert!(!page.project().is_looking_back());
}

#[test]
fn a_breakpoint_pauses_the_picture_and_not_the_broker() {
    let mut page = LiveTab::open(EVERY_SECOND);
    page.apply(DebugAction::TogglePauseOn(Category::Route));
    page.pass(5.0);
    assert!(page.project().is_looking_back());
    assert_eq!((page.ready_and_done().0, ready_in_server(&mut page)), (1, 5));
}

#[test]
fn under_hold_step_moves_the_server_only_at_the_present() {
    let mut page = LiveTab::open(EVERY_SECOND);
    page.apply(LiveAction::Control(Control::Hold(true)));
    page.pass(5.0);
    assert!(page.live().hold().is_some());
    assert_eq!(ready_in_server(&mut page), 0);
    for count in 1..=2 {
        page.apply(RunAction::Step);
        page.pass(2.0);
        assert_eq!((page.ready_and_done().0, ready_in_server(&mut page)), (count as u64, count));
    }
    for action in [RunAction::Back, RunAction::Step] {
        page.apply(action);
        page.pass(1.0);
    }
    assert_eq!(ready_in_server(&mut page), 2);
    page.apply(RunAction::Step);
    assert!(ready_in_server(&mut page) == 3 && !page.project().is_looking_back());

    page.apply(LiveAction::Control(Control::Hold(false)));
    page.pass(1.0);
    assert_eq!((page.live().hold().cloned(), ready_in_server(&mut page)), (None, 4));
}

#[test]
fn sends_and_faults_go_to_the_server_and_come_back_in_its_journal() {
    let mut page = LiveTab::open("queue=[{name='q'}]");
    page.tab.select("q");
    page.apply(RunAction::Pause);
    page.tab.apply(SendAction::Send);
    page.apply(SendAction::Send);
    assert_eq!(ready_in_server(&mut page), 2);
    page.pass(4.0);
    assert_eq!(page.ready_and_done(), (2, 0));

    cause(&mut page, ActionKind::Purge, Some("q"));
    assert_eq!(ready_in_server(&mut page), 0);
    for (verb, has_alarm) in [(ActionKind::MemoryAlarm, true), (ActionKind::ClearAlarm, false)] {
        cause(&mut page, verb, None);
        page.pass(4.0);
        assert_eq!(page.live().running().unwrap().has_alarm, has_alarm);
        assert_eq!(page.project().player().display().has_memory_alarm, has_alarm);
    }
    page.apply(SendAction::Send);
    cause(&mut page, ActionKind::RestartBroker, None);
    page.pass(4.0);
    assert_eq!((page.ready_and_done().0, page.project().player().ledger().lost), (0, 3));
}

#[test]
fn a_skip_sets_the_servers_clock_ahead() {
    let mut page = LiveTab::open(EVERY_SECOND);
    page.apply(LiveAction::Control(Control::Skip(Span::seconds(60))));
    page.apply(LiveAction::Control(Control::Hold(true)));
    page.pass(4.0);
    assert_eq!((page.ready_and_done().0, ready_in_server(&mut page)), (60, 60));
}

#[test]
fn the_topology_cannot_be_edited_and_nothing_is_saved() {
    let mut page = LiveTab::open("queue=[{name='q'}]");
    page.tab.visit("sandbox");
    page.tab.add_queue();
    let stored = |page: &LiveTab| {
        let store = &page.tab.store;
        Vec::from_iter(store.keys().into_iter().map(|key| (store.get(&key), key)))
    };
    let before = stored(&page);
    page.tab.visit("live");
    page.pass(0.5);

    page.tab.select("q");
    let edits: [Action; 3] = [
        EditAction::Add(NodeKind::Queue).into(),
        EditAction::DeleteSelection.into(),
        CompareAction::Start.into(),
    ];
    for edit in edits {
        page.tab.apply(NoticeAction::Dismiss);
        page.apply(edit);
        assert!(page.tab.shows_notice("refuse-read-only"));
    }
    page.apply(EditAction::Nudge(point(1.0, 0.0)));
    assert!(page.project().editor().can_undo() && page.draws("q"));
    assert_eq!((page.tab.session.route(), stored(&page)), (Route::Live, before));
    page.tab.visit("sandbox");
    assert!(page.tab.has_node("queue-1") && !page.project().is_live());
}
