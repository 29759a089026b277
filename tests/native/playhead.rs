//! A player takes over the steps that its timeline has simulated ahead.

use hopscope_broker::time::Span;
use hopscope_engine::examples::EXAMPLES;
use hopscope_engine::scenario::{Pace, Scenario};
use hopscope_engine::timeline::{Input, Timeline};
use hopscope_studio::english;
use hopscope_view::Viewer;
use hopscope_view::picture::still;

use crate::clients::pipeline;
use crate::random_scenario::random_scenario;
use crate::support::scenario;

fn repeated_steps(viewer: &Viewer) -> u64 {
    let timeline = viewer.player().timeline();
    timeline.simulated_steps() - timeline.known_steps()
}

#[test]
fn playing_stepping_and_drawing_simulate_no_step_twice() {
    let words = english();
    for (example, pace) in EXAMPLES.iter().flat_map(|it| [(it, Pace::Teaching), (it, Pace::Flow)]) {
        let mut viewer = Viewer::new(Scenario { pace, ..example.scenario() });
        for frame in 0..40 {
            if frame % 4 == 0 {
                viewer.step()
            } else {
                viewer.play()
            }
            viewer.advance(0.9);
            still(&viewer, Default::default(), &words);
        }
        assert!(viewer.playback.can_go_back(), "{}", example.id);
        assert_eq!(repeated_steps(&viewer), 0, "{} {pace:?}", example.id);
    }
}

#[test]
fn a_long_run_repeats_steps_only_after_going_back() {
    let busy = scenario(&pipeline("every='1ms'", "prefetch=2\nwork='1ms..2ms'"));
    let mut viewer = Viewer::new(Scenario { pace: Pace::Flow, ..busy });
    while viewer.player().shown() < 30_000 {
        viewer.advance(0.1);
    }
    assert_eq!(repeated_steps(&viewer), 0);
    viewer.go_to(10_000);
    assert!(repeated_steps(&viewer) > 0);
}

#[test]
fn a_playhead_agrees_with_the_simulation_at_every_step() {
    for seed in 0..80 {
        let mut renamed = random_scenario(seed);
        let mut timeline = Timeline::new(renamed.clone().into(), 1);
        renamed.consumers.iter_mut().for_each(|it| it.name = format!("new-{}", it.name).into());
        let (mut playhead, _) = timeline.playhead_before(0);
        for step in 0..300 {
            match step {
                40 => timeline.append(&playhead, Input::Edit(renamed.clone().into())),
                150 => playhead = timeline.playhead_before(playhead.events / 2).0,
                _ => {}
            }
            timeline.advance(&mut playhead, 0);
            let later = playhead.now + Span::millis(step % 3);
            playhead.wait_until(timeline.next_due(&playhead).map_or(later, |due| due.min(later)));

            let (sim, what) = (timeline.sim_at(&playhead), format!("seed {seed}, step {step}"));
            assert_eq!(
                (playhead.now, playhead.next_step_due),
                (sim.now(), sim.next_due()),
                "{what}"
            );
            assert_eq!(playhead.scenario(), sim.scenario(), "{what}");
            let mut in_turn = Vec::new();
            for queue in sim.broker().queues() {
                assert_eq!(playhead.unacked(&queue.address), queue.unacked, "{what}");
                let next = queue.consumers.next_in_turn().filter(|_| queue.consumers.len() > 1);
                in_turn.extend(next.and_then(|consumer| sim.client_on(consumer.channel)));
            }
            let mut shown: Vec<_> = playhead.next_in_turn().collect();
            [&mut shown, &mut in_turn].into_iter().for_each(|nodes| nodes.sort());
            assert_eq!(shown, in_turn, "{what}");
        }
    }
}

#[test]
fn the_drawn_ring_follows_a_late_binding_and_a_deleted_queue() {
    let mut viewer = Viewer::new(scenario(
        "exchange=[{name='x',type='x-consistent-hash'}]\nqueue=[{name='a'},{name='b'}]
        binding=[{source='x',queue='a',key='2'},{source='x',queue='b',key='3',at='1s'}]
        action=[{at='2s',do='delete',queue='a'}]",
    ));
    let mut counts = Vec::new();
    viewer.play();
    for _ in 0..100 {
        let picture = still(&viewer, Default::default(), &english());
        counts.extend((2..=5).filter(|count| picture.contains(&format!("{count} buckets"))));
        viewer.advance(0.1);
    }
    counts.dedup();
    assert_eq!((counts, repeated_steps(&viewer)), (vec![2, 5, 3], 0));
}
