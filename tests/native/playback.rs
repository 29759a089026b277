//! The picture follows the run, tick by tick, at any frame rate.

use hopscope_engine::display::Ledger;
use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_engine::scenario::{NodeId, Pace, Scenario};
use hopscope_studio::project::Project;
use hopscope_view::explain::Words;
use hopscope_view::scene::Player;
use hopscope_view::scene::node_status::status;
use hopscope_view::scene::sprites::{Sprite, sprites};
use proptest::prelude::*;

use crate::clients::pipeline;
use crate::random_scenario::random_scenario;
use crate::support::{Run, consumer, producer, queue, scenario, seeded, time};
use hopscope_studio::english;
use hopscope_view::PlayState;

pub fn paused(scenario: Scenario) -> Project {
    let mut project = Project::new(scenario);
    project.pause();
    project
}

pub fn step(project: &mut Project, ticks: usize) {
    for _ in 0..ticks {
        project.step();
        project.advance(60.0);
        assert_eq!(project.play_state(), PlayState::Paused);
    }
}

pub fn text_under(project: &Project, node: &NodeId) -> String {
    let lines = status(&project.editor().diagram().nodes[node], project.player(), &english()).lines;
    lines.into_iter().map(|(line, _)| line).collect::<Vec<_>>().join(" / ")
}

fn drawn(project: &Project, words: &Words) -> Vec<Sprite> {
    let diagram = project.editor().diagram();
    sprites(project.player(), diagram, words, diagram.bounds().unwrap())
}

/// Checks that the display has the broker's state. No hop may be left to show.
pub fn assert_display_matches_broker(player: &Player) {
    let display = player.display();
    for queue in player.sim().broker().queues() {
        let shown =
            display.queues.get(&display.queue_node(&queue.address)).cloned().unwrap_or_default();
        let ids: Vec<_> = shown.ready.values().map(|(copy, _)| copy.id).collect();
        assert_eq!(
            ids,
            queue.messages().map(|copy| copy.id).collect::<Vec<_>>(),
            "{:?}",
            queue.address
        );
        let counts = [shown.unacked.len(), shown.delayed.len(), shown.dead_letters.len()];
        let real = [queue.unacked, queue.delayed(), queue.held_dead_letters()];
        assert_eq!(counts, real, "{:?}", queue.address);
    }
    let (ledger, totals) = (player.ledger(), player.sim().totals());
    assert_eq!((ledger.moving, ledger.lost), (0, totals.lost));
    assert_eq!(
        ledger.ready as usize,
        totals.queues.values().map(|queue| queue.ready).sum::<usize>()
    );
}

#[test]
fn a_tick_is_one_hop_or_the_jump_to_the_next_deadline() {
    let mut project = paused(scenario(&pipeline("", "work='3s'")));
    let none = Ledger { copies: 1, ..Ledger::default() };
    let expected = [
        (Ledger { moving: 1, ..none }, "0s"),
        (Ledger { ready: 1, ..none }, "0s"),
        (Ledger { unacked: 1, ..none }, "0s"),
        (Ledger { unacked: 1, ..none }, "3s"),
        (Ledger { done: 1, ..none }, "3s"),
    ];
    for (ledger, clock) in expected {
        step(&mut project, 1);
        assert_eq!((project.player().ledger(), project.player().now()), (ledger, time(clock)));
    }
    assert!(project.playback.is_finished());
}

#[test]
fn the_clock_holds_during_a_hop_at_teaching_pace_and_runs_at_flow_pace() {
    let clock_after_a_moment = |pace| {
        let mut project = Project::new(Scenario { pace, ..scenario(&pipeline("", "work='3s'")) });
        project.advance(0.25);
        assert_eq!(project.player().ledger().moving, 1);
        project.player().now()
    };
    assert_eq!([Pace::Teaching, Pace::Flow].map(clock_after_a_moment), [time("0s"), time("250ms")]);
}

#[test]
fn a_paused_or_finished_run_asks_for_no_frames() {
    let mut project = Project::new(scenario(&pipeline("", "")));
    assert!(project.is_moving());
    project.pause();
    assert!(!project.is_moving());
    project.play();
    project.advance(60.0);
    assert!(!project.is_moving());
    project.send().unwrap();
    assert!(project.is_moving());
}

#[test]
fn a_half_hour_timeout_counts_down_visibly_in_seconds() {
    let mut project = Project::new(examples::find("ack-timeout").unwrap().scenario());
    project.advance(10.0);
    assert!(project.playback.skipping().is_some());
    assert!(text_under(&project, &consumer("stuck")).starts_with("hung / ack timeout in"));
    project.advance(10.0);
    assert_eq!(
        (text_under(&project, &consumer("stuck")).as_str(), project.is_moving()),
        ("timed out", false)
    );
}

#[test]
fn the_consumer_whose_turn_is_next_is_marked() {
    let mut project = paused(examples::find("round-robin").unwrap().scenario());
    assert_eq!(Vec::from_iter(&project.player().display().next_in_turn), [&consumer("worker-1")]);
    step(&mut project, 3);
    assert_eq!(Vec::from_iter(&project.player().display().next_in_turn), [&consumer("worker-2")]);
}

#[test]
fn a_caller_shows_its_pending_call_and_then_the_answer() {
    let mut project = paused(examples::find("rpc").unwrap().scenario());
    step(&mut project, 1);
    assert_eq!(text_under(&project, &producer("caller-a")), "asked 30 · waits 10 s");
    project.play();
    project.advance(60.0);
    assert_eq!(text_under(&project, &producer("caller-a")), "✓ 30 → 832040");
}

#[test]
fn a_lost_message_falls_with_its_reason() {
    let mut project = paused(scenario("producer=[{name='p',send=[{key='nobody'}]}]"));
    step(&mut project, 1);
    project.step();
    project.advance(0.3);
    assert!(
        drawn(&project, &english())
            .iter()
            .any(|sprite| matches!(sprite, Sprite::Text { text, .. } if text == "lost: no route"))
    );
}

#[test]
fn copies_share_one_label_until_they_have_parted() {
    let mut project = paused(examples::find("topic").unwrap().scenario());
    let (words, mut most) = (english(), 0);
    project.play();
    for _ in 0..600 {
        project.advance(1.0 / 60.0);
        let places = drawn(&project, &words).into_iter().filter_map(|sprite| match sprite {
            Sprite::Text { at, text, .. } if text == "log.db.error" => Some(at),
            _ => None,
        });
        let places: Vec<_> = places.collect();
        if let [a, b] = places[..] {
            assert!((a.x - b.x).abs() > 80.0 || (a.y - b.y).abs() > 12.0, "{a:?} {b:?}");
        }
        most = most.max(places.len());
    }
    assert_eq!(most, 2);
}

#[test]
fn the_ledger_names_the_cause_of_each_loss_and_counts_repeated_work() {
    let mut project = Project::new(examples::find("acks").unwrap().scenario());
    project.advance(600.0);
    let (ledger, losses) = (project.player().ledger(), &project.player().display().counts.losses);
    assert_eq!(Vec::from_iter(losses), [(&"auto-ack", &ledger.lost)]);
    assert_eq!((ledger.repeats, ledger.done + ledger.lost), (1, ledger.copies));
}

#[test]
fn flow_pace_never_shows_more_unacked_than_the_prefetch_allows() {
    let mut project = Project::new(Scenario {
        pace: Pace::Flow,
        ..scenario(&pipeline("every='10ms'", "prefetch=1\nwork='9ms'"))
    });
    for _ in 0..60 {
        project.advance(0.05);
        assert!(project.player().unacked(&queue("q")) <= 1);
    }
    assert!(project.player().ledger().moving > 100);
}

#[test]
fn a_loop_that_takes_no_time_stays_watchable() {
    for pace in [Pace::Teaching, Pace::Flow] {
        let mut project = Project::new(Scenario {
            pace,
            speed: Some(10.0),
            ..scenario(&pipeline("", "outcome='requeue'"))
        });
        (0..120).for_each(|_| project.advance(0.05));
        assert!(project.player().now() > time("0s"));
        assert!(project.player().display().clients[&consumer("c")].is_looping);
    }
}

#[test]
fn every_example_can_be_drawn_at_every_moment_and_ends_as_its_run_does() {
    let words = english();
    for example in EXAMPLES.iter().filter(|example| example.id != "retry") {
        let mut project = Project::new(example.scenario());
        while project.player().has_hops_to_show() || !project.player().sim().is_quiet() {
            project.advance(0.3);
            drawn(&project, &words);
            project
                .editor()
                .diagram()
                .nodes
                .values()
                .for_each(|node| drop(status(node, project.player(), &words)));
        }
        assert_display_matches_broker(project.player());
        assert_eq!(
            project.player().sim().totals().consumers,
            Run::of(example.scenario()).totals().consumers,
            "{}",
            example.id
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_ledger_adds_up_in_every_frame(seed: u32, is_flow: bool, frame in 0.01..0.5f64) {
        let pace = if is_flow { Pace::Flow } else { Pace::Teaching };
        let mut project = Project::new(Scenario { pace, speed: Some(4.0), ..random_scenario(seed) });
        project.play();
        for _ in 0..100 {
            project.advance(frame);
            let it = project.player().ledger();
            prop_assert_eq!(it.copies, it.moving + it.ready + it.held + it.unacked + it.auto_acked + it.done + it.lost, "{:?}", it);
        }
    }

    #[test]
    fn the_picture_catches_up_with_the_same_run_at_any_pace_and_frame_rate(seed: u32, is_flow: bool, frame in 0.01..0.5f64) {
        let (pace, words) = (if is_flow { Pace::Flow } else { Pace::Teaching }, english());
        let mut project = Project::new(Scenario { pace, speed: Some(4.0), ..random_scenario(seed) });
        project.play();
        for _ in 0..60 {
            project.advance(frame);
            drawn(&project, &words);
        }
        project.editor().diagram().nodes.values().for_each(|node| drop(status(node, project.player(), &words)));
        project.playback.flush();
        assert_display_matches_broker(project.player());

        let (mut plain, end) = (Run::start(random_scenario(seed)), project.player().now() + "1s".parse().unwrap());
        let mut rest = Run { sim: project.player().sim().clone(), events: Vec::new() };
        prop_assert_eq!((plain.go(Some(end)), plain.totals()), (rest.go(Some(end)), rest.totals()));
    }
}
