//! Random scenarios with faults, to which a stream, a plugin's exchange and a shovel are added.

use hopscope_broker::amqp::Value;
use hopscope_engine::scenario::{Pace, Scenario};
use hopscope_studio::english;
use hopscope_studio::project::Project;
use proptest::prelude::*;

use crate::playback::assert_display_matches_broker;
use crate::random_scenario::{Dice, random_scenario};
use crate::support::{scenario, seeded};

fn with_plugins(seed: u32) -> Scenario {
    let (mut system, mut dice) = (random_scenario(seed), Dice::new(!seed));
    let (source, destination, mode) = (
        dice.pick(&[
            "src-queue = 'q0'",
            "src-queue = 'q1'",
            "src-exchange = 'x0', src-exchange-key = 'a'",
        ]),
        dice.pick(&["dest-queue = 'q2'", "dest-queue = 'new'", "dest-exchange = 'none'"]),
        dice.pick(&["on-confirm", "on-publish", "no-ack"]),
    );
    let added = scenario(&format!(
        "parameter = [{{ component = 'shovel', name = 's', value = {{ src-uri = 'amqp://', \
             dest-uri = 'amqp://', {source}, {destination}, ack-mode = '{mode}' }} }}]
         [[queue]]
         name = 'q0'
         arguments = {{ x-queue-type = 'stream', x-max-length-bytes = 900, x-stream-max-segment-size-bytes = 400 }}"
    ));
    (system.queues[0], system.parameters) = (added.queues[0].clone(), added.parameters);
    for consumer in &mut system.consumers {
        consumer.arguments.insert("x-stream-offset".into(), dice.pick(&["first", "last"]).into());
    }
    if system.version().rules().runs_delayed_message_plugin {
        let exchange = &mut system.exchanges[1];
        let inner = std::mem::replace(&mut exchange.kind, "x-delayed-message".into());
        exchange.arguments.insert("x-delayed-type".into(), Value::Text(inner));
        for producer in &mut system.producers {
            producer.send[0].headers.insert("x-delay".into(), Value::Int(1500));
        }
    } else {
        system.exchanges[1].kind = "x-consistent-hash".into();
        system
            .bindings
            .iter_mut()
            .filter(|it| &*it.source == "x1")
            .for_each(|it| it.key = "2".into());
    }
    scenario(&system.to_toml())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_ledger_adds_up_and_the_picture_follows_the_broker(seed: u32, is_flow: bool) {
        let pace = if is_flow { Pace::Flow } else { Pace::Teaching };
        let mut project = Project::new(Scenario { pace, speed: Some(4.0), ..with_plugins(seed) });
        for _ in 0..80 {
            project.advance(0.2);
            let it = project.player().ledger();
            let here = it.moving + it.ready + it.held + it.unacked + it.auto_acked;
            prop_assert_eq!(it.copies, here + it.done + it.lost, "{:?}", it);
        }
        project.still(&english());
        project.playback.flush();
        assert_display_matches_broker(project.player());
    }
}
