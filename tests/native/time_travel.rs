//! Going back, jumping, breakpoints, and searching a run.

use hopscope_broker::time::Time;
use hopscope_engine::display::DisplayState;
use hopscope_engine::examples;
use hopscope_engine::scenario::{ActionKind, Fault, Pace, Scenario};
use hopscope_engine::sim::Totals;
use hopscope_engine::timeline::{Category, Filter};
use hopscope_studio::charts::{charts, samples};
use hopscope_studio::workbench::Workbench;
use proptest::prelude::*;

use crate::clients::pipeline;
use crate::playback::{assert_in_step, paused, step};
use crate::random_scenario::random_scenario;
use crate::support::{consumer, queue, scenario, seeded, time};
use hopscope_studio::english;
use hopscope_view::Transport;

/// Without the marks on bindings and consumers, which only a hop in view puts there.
fn picture(bench: &Workbench) -> (u64, Time, DisplayState) {
    let mut display = bench.player().display().clone();
    (display.matched_bindings, display.next_in_turn) = Default::default();
    (bench.player().shown(), bench.player().now(), display)
}

pub fn state(bench: &Workbench) -> ((u64, Time, DisplayState), Totals) {
    (picture(bench), bench.player().sim().totals())
}

fn back(bench: &mut Workbench) {
    bench.back();
    bench.advance(60.0);
    assert_eq!(bench.transport(), Transport::Paused);
}

/// One of the things that a user may do in a run.
pub fn meddle(bench: &mut Workbench, input: u8) {
    let target = bench.editor().scenario().consumers.first().map(|it| consumer(&it.name));
    match input {
        0 => drop(bench.send()),
        1 if target.is_some() => {
            bench.inject(&Fault { verb: ActionKind::Kill, target, lasts: "1s".parse().ok() })
        }
        2 => bench.inject(&Fault { verb: ActionKind::RestartBroker, target: None, lasts: None }),
        3 => drop(bench.edit(|editor| {
            editor.edit(|scenario| {
                scenario.consumers.iter_mut().for_each(|it| it.prefetch += 1);
                Ok(())
            })
        })),
        _ => {}
    }
}

fn endless(pace: Pace) -> Workbench {
    Workbench::new(Scenario {
        pace,
        ..scenario(&pipeline("every='1ms'", "prefetch=2\nwork='1ms..2ms'"))
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn going_to_a_tick_gives_the_state_that_playing_to_it_gave(seed: u32, inputs in prop::collection::vec(0..30u8, 60)) {
        let (mut bench, mut played) = (paused(random_scenario(seed)), Vec::new());
        for input in inputs {
            // A input overtakes the hops that are still to be shown, so it waits for them here.
            if !bench.playback.has_hops_to_show() {
                meddle(&mut bench, input);
            }
            let before = (bench.player().shown(), bench.player().now());
            step(&mut bench, 1);
            if before.0 < bench.player().shown() && before.1 == bench.player().now() && !bench.playback.is_finished() {
                played.push(state(&bench));
            }
        }
        for expected in played.iter().rev().chain(played.iter().step_by(7)) {
            bench.go_to(expected.0.0);
            prop_assert_eq!(&state(&bench), expected);
        }
    }

    #[test]
    fn a_step_redoes_what_back_undid(seed: u32, ticks in 1..50usize) {
        let mut bench = paused(random_scenario(seed));
        step(&mut bench, ticks);
        prop_assume!(!bench.playback.is_finished());
        let before = picture(&bench);
        back(&mut bench);
        prop_assert!((picture(&bench).1, picture(&bench).0) < (before.1, before.0));
        step(&mut bench, 1);
        prop_assert_eq!(picture(&bench), before);
    }
}

#[test]
fn back_retraces_each_example_tick_by_tick() {
    for example in examples::EXAMPLES {
        let (mut bench, mut played) = (paused(example.scenario()), Vec::new());
        while played.len() < 40 && !bench.playback.is_finished() {
            played.push((bench.player().ledger(), bench.player().now()));
            step(&mut bench, 1);
        }
        // A tick in which nothing moves, and the clock stands, is not one to go back through.
        played.dedup();
        let mut retraced = Vec::new();
        while bench.playback.can_go_back() {
            back(&mut bench);
            retraced.insert(0, (bench.player().ledger(), bench.player().now()));
        }
        retraced.dedup();
        let common = played.len() - 1;
        assert_eq!(retraced[..common], played[..common], "{}", example.id);
    }
}

#[test]
fn back_shows_the_hop_in_reverse() {
    let mut bench = paused(scenario(&pipeline("", "")));
    step(&mut bench, 2);
    bench.back();
    let progress = |bench: &mut Workbench| {
        bench.advance(0.1);
        bench.player().movements().map(|(_, share)| share).next().unwrap()
    };
    assert!(progress(&mut bench) > progress(&mut bench));
}

#[test]
fn a_jump_across_checkpoints_gives_the_state_that_playing_gave() {
    let (mut bench, mut played) = (endless(Pace::Flow), Vec::new());
    for _ in 0..8 {
        bench.advance(0.3);
        bench.send().unwrap();
        bench.playback.flush();
        played.push(state(&bench));
        bench.advance(0.01);
    }
    assert!(bench.player().shown() > 10_000);
    for expected in played.iter().rev() {
        bench.go_to(expected.0.0);
        bench.playback.flush();
        assert_eq!(
            (bench.player().shown(), bench.player().sim().totals()),
            (expected.0.0, expected.1.clone())
        );
        assert_eq!(bench.player().display().counts, expected.0.2.counts);
        assert_in_step(bench.player());
    }
}

#[test]
fn a_deed_in_the_past_replaces_the_future() {
    let mut bench = Workbench::new(scenario(&pipeline("", "work='1s'")));
    bench.advance(60.0);
    bench.send().unwrap();
    bench.advance(60.0);
    assert_eq!(bench.player().ledger().done, 2);
    bench.go_to_time(time("500ms"));
    bench.inject(&Fault { verb: ActionKind::Kill, target: Some(consumer("c")), lasts: None });
    bench.play();
    bench.advance(60.0);
    assert_eq!((bench.player().ledger().copies, bench.player().ledger().ready), (1, 1));
}

#[test]
fn going_back_before_an_edit_shows_the_drawing_as_it_was_and_loses_no_work() {
    let mut bench = Workbench::new(scenario(&pipeline("", "work='1s'")));
    bench.advance(60.0);
    bench.edit(|editor| editor.add(hopscope_studio::editor::NodeKind::Queue)).unwrap();
    let nodes = |bench: &Workbench| bench.diagram(bench.active()).nodes.len();
    let with_new_queue = nodes(&bench);
    bench.go_to_time(time("500ms"));
    assert_eq!((nodes(&bench), bench.editor().scenario().queues.len()), (with_new_queue - 1, 2));
    bench.send().unwrap();
    assert_eq!(nodes(&bench), with_new_queue);
}

#[test]
fn a_breakpoint_pauses_on_its_event_at_either_pace() {
    for (id, category) in [
        ("topic", Category::Loss),
        ("ttl", Category::DeadLetter),
        ("ack-timeout", Category::Timeout),
        ("vhosts", Category::Error),
    ] {
        for pace in [Pace::Teaching, Pace::Flow] {
            let mut bench =
                Workbench::new(Scenario { pace, ..examples::find(id).unwrap().scenario() });
            bench.playback.breakpoints.toggle(category);
            (0..600).for_each(|_| bench.advance(0.1));
            let (rows, _) = bench.list(3);
            assert_eq!(bench.transport(), Transport::Paused, "{id} {pace:?}");
            assert!(rows.values().any(|event| Category::of(event) == category), "{id} {pace:?}");
        }
    }
}

#[test]
fn a_breakpoint_pauses_at_each_hop_of_one_message() {
    let mut bench = endless(Pace::Flow);
    bench.playback.breakpoints.message = Some(300);
    for _ in 0..3 {
        bench.play();
        (0..600).for_each(|_| bench.advance(0.1));
        assert_eq!(bench.transport(), Transport::Paused);
        assert!(bench.list(3).0.values().any(|event| event.message().unwrap().number == 300));
    }
}

#[test]
fn the_list_is_filtered_by_node_message_and_kind_far_into_the_past() {
    let mut bench = endless(Pace::Flow);
    (0..20).for_each(|_| bench.advance(0.1));
    let mut categories = |filter| {
        bench.inquiry.filter = filter;
        bench
            .list(50)
            .0
            .values()
            .map(|event| (event.message().unwrap().number, Category::of(event)))
            .collect::<Vec<_>>()
    };
    let third = Filter { message: Some(3), ..Filter::default() };
    let all = [
        Category::Publish,
        Category::Route,
        Category::Arrival,
        Category::Deliver,
        Category::Work,
        Category::Done,
    ];
    assert_eq!(categories(third.clone()), all.map(|category| (3, category)));
    assert_eq!(
        categories(Filter { node: Some(consumer("c")), ..third.clone() }),
        all.map(|category| (3, category))[3..]
    );
    assert_eq!(
        categories(Filter { node: Some(queue("q")), category: Some(Category::Done), ..third }),
        [(3, Category::Done)]
    );
}

#[test]
fn the_scrubber_marks_a_loss_before_it_is_played() {
    let mut bench = paused(examples::find("topic").unwrap().scenario());
    let index = bench.player().timeline().index();
    let (category, serial) = index.mark_in(0..index.end()).unwrap();
    assert_eq!((category, bench.player().ledger().lost), (Category::Loss, 0));
    bench.go_to(serial + 1);
    assert_eq!(bench.player().ledger().lost, 1);
}

#[test]
fn the_charts_show_depth_rate_utilisation_and_latency() {
    let bench = paused(scenario(&pipeline("every='1s',count=10", "prefetch=1\nwork='2s'")));
    let [depth, rates, busy, latency] = charts(&samples(bench.player().timeline()), &english());
    assert_eq!(
        ["4.5s", "9.5s", "19s"].map(|at| depth.lines[0].at(time(at))),
        [2.0, 5.0, 0.0].map(Some)
    );
    assert_eq!(rates.lines[0].at(time("15s")), Some(0.0));
    assert!((busy.lines[0].at(time("15s")).unwrap() - 1.0).abs() < 1e-6);
    assert_eq!(
        latency.lines.iter().map(|line| line.at(time("20s"))).collect::<Vec<_>>(),
        [6.0, 11.0, 11.0].map(Some)
    );
}
