//! How the live page keeps up with a server, and what it does when there is none.

use hopscope_broker::amqp::method::Publish;
use hopscope_broker::amqp::{Content, Properties, Table, Value};
use hopscope_broker::time::Span;
use hopscope_engine::scenario::Pace;
use hopscope_engine::sim::ClientInput;
use hopscope_formats::live::MOST_ENTRIES;
use hopscope_studio::session::*;

use crate::live_tab::LiveTab;

pub const EVERY_SECOND: &str =
    "queue=[{name='q'}]\nproducer=[{name='p',send=[{key='q',at='1s',every='1s'}]}]";

#[test]
fn three_messages_in_one_instant_are_shown_one_hop_after_another() {
    let mut page = LiveTab::open("");
    page.connect("app");
    page.publish("app", 3);
    page.act("app", ClientInput::Drop);
    let (mut most_moving, mut moving_frames) = (0, 0);
    page.pass_with(8.0, |page| {
        assert!(page.moving() == 0 || page.draws("app") && page.draws("jobs"));
        most_moving = most_moving.max(page.moving());
        moving_frames += page.moving();
    });
    assert_eq!((most_moving, page.ready_and_done()), (1, (3, 0)));
    // Each has two hops of 0.7 seconds.
    assert!((200..=220).contains(&moving_frames), "{moving_frames}");
}

#[test]
fn new_entries_neither_interrupt_nor_restart_a_hop() {
    let mut page = LiveTab::open("");
    page.connect("app");
    page.publish("app", 1);
    let mut shares = Vec::new();
    page.pass_with(0.7, |page| {
        page.connect("other");
        shares.extend(page.project().player().movements().map(|(_, share)| share));
    });
    assert!(shares.len() > 20 && shares.is_sorted_by(|a, b| a < b), "{shares:?}");
    assert_eq!(page.project().player().timeline().revision(), 0);
}

#[test]
fn a_steady_stream_flows_in_real_time_and_a_later_message_hops_again() {
    for each_second in [1, 50] {
        let mut page = LiveTab::open("");
        page.consume("worker");
        page.connect("app");
        for _ in 0..12 * each_second {
            page.publish("app", 1);
            page.pass(1.0 / each_second as f64);
        }
        assert_eq!(page.project().playback.pace(), Pace::Flow);
        assert!(page.ready_and_done().1 >= 10 * each_second, "{:?}", page.ready_and_done());

        page.pass(5.0);
        assert_eq!(page.ready_and_done(), (0, 12 * each_second));
        page.publish("app", 1);
        page.pass(0.5);
        assert_eq!((page.project().playback.pace(), page.moving()), (Pace::Teaching, 1));
    }
}

#[test]
fn a_client_that_sends_a_burst_and_exits_stays_until_its_messages_have_left() {
    let mut page = LiveTab::open("");
    page.connect("app");
    page.publish("app", 100);
    page.act("app", ClientInput::Drop);
    let mut most_moving = 0;
    page.pass_with(4.0, |page| {
        let clients = &page.project().player().display().clients;
        assert!(page.moving() == 0 || clients.values().any(|client| client.channel.is_some()));
        most_moving = most_moving.max(page.moving());
    });
    assert!(most_moving > 20, "{most_moving}");
    assert_eq!(page.ready_and_done(), (100, 0));
}

#[test]
fn nothing_is_simulated_beyond_the_servers_clock() {
    let mut page = LiveTab::open(EVERY_SECOND);
    page.pass_with(3.5, |page| {
        let (now, player) = (page.server().now(), page.project().player());
        assert!(player.timeline().furthest_time() <= now && player.now() <= now);
    });
    page.apply(RunAction::Scrub(u64::MAX));
    for _ in 0..5 {
        page.tab.apply(RunAction::Step);
    }
    assert_eq!(page.ready_and_done(), (3, 0));
}

#[test]
fn an_idle_page_asks_for_no_frames_and_renders_once_a_second() {
    let mut page = LiveTab::open("");
    page.connect("app");
    page.pass(3.0);
    (page.polls, page.renders) = (0, 0);
    page.pass_with(10.0, |page| assert!(!page.project().is_moving()));
    assert!(page.polls <= 34 && page.renders <= 11, "{} {}", page.polls, page.renders);
    let lag = page.server().now() - page.project().playback.now();
    assert!(lag < Span::millis(400), "{lag}");
}

#[test]
fn a_reloaded_page_shows_the_present_with_the_past_behind_it() {
    let mut page = LiveTab::open("");
    page.connect("app");
    page.publish("app", 2 * MOST_ENTRIES);
    page.reload();
    page.pass_with(0.5, |page| assert_eq!(page.moving(), 0));
    assert_eq!(page.ready_and_done(), (2 * MOST_ENTRIES as u64, 0));
    assert!(!page.live().is_catching_up());
    page.apply(RunAction::Scrub(0));
    assert_eq!(page.ready_and_done(), (0, 0));
}

#[test]
fn a_hidden_tab_catches_up_when_it_is_shown_again() {
    let mut page = LiveTab::open("");
    page.connect("app");
    page.is_hidden = true;
    page.pass_with(20.0, |page| page.publish("app", 1));
    page.is_hidden = false;
    page.pass(4.0);
    assert_eq!((page.ready_and_done(), page.moving()), ((1000, 0), 0));
}

#[test]
fn the_page_gets_every_byte_and_type_of_a_message() {
    let values = [
        Value::U8(2),
        Value::F32(0.1),
        Value::Float(1.0),
        Value::Int(i64::MIN),
        Value::Timestamp(u64::MAX),
        Value::long_string(&[0xff]),
    ];
    let keys = ["z", "$u8", "a", "", "é", "b"].map(Into::into);
    let headers: Table = keys.into_iter().zip(values).collect();
    let properties = Properties { headers, timestamp: Some(u64::MAX), ..Properties::default() };
    let content = Content { properties, body: [0xff, 0, 1].as_slice().into() };
    let mut page = LiveTab::open("");
    page.connect("app");
    let (routing_key, sent) = ("jobs".into(), content.clone().into());
    page.send("app", Publish { routing_key, content: sent, ..Default::default() });
    page.pass(3.0);
    let queues = page.project().player().sim().broker().queues();
    let waiting = queues.flat_map(|queue| queue.messages()).map(|copy| &*copy.message.content);
    assert_eq!(waiting.collect::<Vec<_>>(), [&content]);
}

#[test]
fn a_flood_is_counted_and_the_page_comes_back_by_itself() {
    let mut page = LiveTab::open("");
    page.consume("worker");
    page.connect("app");
    page.is_hidden = true;
    page.pass_with(2.0, |page| page.publish("app", 90));
    assert!(page.project().counts().is_none());
    page.pass_with(3.0, |page| page.publish("app", 90));
    assert!(page.project().counts().is_some());
    page.pass(5.0);
    assert!(page.project().counts().is_none() && !page.project().is_looking_back());
    assert_eq!(page.ready_and_done().0, 0);
    page.is_hidden = false;
    page.publish("app", 1);
    page.pass(0.5);
    assert_eq!(page.moving(), 1);
}

#[test]
fn a_stopped_servers_history_stays_until_the_user_asks_for_the_new_run() {
    let mut page = LiveTab::open("");
    page.connect("app");
    page.publish("app", 1);
    page.pass(3.0);
    page.server = None;
    page.pass(1.0);
    assert_eq!(page.live().status, ServerStatus::Stopped);
    page.apply(SendAction::Send);
    assert!(page.tab.shows_notice("live-not-running"));
    page.apply(RunAction::Back);
    page.pass(1.0);
    assert_eq!(page.ready_and_done(), (0, 0));

    page.start_server("queue=[{name='fresh'}]");
    page.pass(4.0);
    assert_eq!(page.live().status, ServerStatus::Replaced);
    assert!(page.draws("jobs") && !page.draws("fresh"));
    page.apply(LiveAction::ShowNewRun);
    assert_eq!(page.live().status, ServerStatus::Running);
    assert!(page.draws("fresh") && !page.draws("jobs"));
}

#[test]
fn a_page_with_no_history_takes_up_any_server_that_starts() {
    let mut page = LiveTab::without_server();
    page.pass(1.0);
    assert_eq!(page.live().status, ServerStatus::Missing);
    for name in ["first", "second"] {
        page.start_server(&format!("queue=[{{name='{name}'}}]"));
        page.pass(2.0);
        assert!(page.live().running().is_some() && page.draws(name));
    }
}

#[test]
fn a_static_site_is_asked_only_once() {
    let mut page = LiveTab::without_server();
    let Some(&Effect::Poll { serial, .. }) =
        page.tab.effects.iter().find(|it| matches!(it, Effect::Poll { .. }))
    else {
        panic!("the page does not poll");
    };
    let body = Some("405 Not Allowed".into());
    let effects = page.tab.apply(LiveAction::Answered { serial, body, now_ms: 0.0 });
    assert_eq!((page.live().status, effects), (ServerStatus::Missing, vec![Effect::Render]));
}

#[test]
fn other_pages_do_not_poll_and_the_live_one_goes_on_afterwards() {
    let mut page = LiveTab::open("");
    page.connect("app");
    for other in ["examples", "example/direct"] {
        page.tab.visit(other);
        page.pass(1.0);
        page.polls = 0;
        page.publish("app", 1);
        page.pass(2.0);
        assert_eq!(page.polls, 0);
        page.tab.visit("live");
        page.pass(0.2);
        let sent = page.server().broker().queues().map(|queue| queue.ready() as u64).sum();
        assert_eq!(page.ready_and_done(), (sent, 0));
    }
}
