//! What a scenario shows of hash exchanges. The recorded cases check the hashes themselves.

use hopscope_engine::examples;
use hopscope_engine::scenario::Scenario;
use hopscope_formats::export::Format;
use hopscope_studio::editor::{Editor, Selected};

use crate::exports::exported;
use crate::forms::fill;
use crate::support::*;

const KEYS: u64 = 40;

/// Sends each key at 0 s and at 2 s. The queue `c` is bound in between.
fn shards(version: &str, kind: &str) -> Scenario {
    let send = (0..KEYS).map(|key| format!("{{ key = 'k{key}', every = '2s', count = 2 }},"));
    scenario(&format!(
        "rabbitmq = '{version}'
         exchange = [{{ name = 'x', type = '{kind}' }}]
         queue = [{{ name = 'a' }}, {{ name = 'b' }}, {{ name = 'c' }}]
         binding = [{{ source = 'x', queue = 'a', key = '1' }}, {{ source = 'x', queue = 'b', key = '1' }},
                    {{ source = 'x', queue = 'c', key = '1', at = '1s' }}]
         producer = [{{ name = 'p', exchange = 'x', send = [{}] }}]",
        send.collect::<String>()
    ))
}

/// How many keys went to `a` the second time, but not the first.
fn moved_to_a(run: &Run) -> usize {
    let numbers = run.waiting("a");
    numbers.iter().filter(|&&it| it > KEYS && !numbers.contains(&(it - KEYS))).count()
}

#[test]
fn a_new_queue_on_the_ring_moves_no_key_between_the_others() {
    for version in ["4.2", "4.3"] {
        let run = Run::of(shards(version, "x-consistent-hash"));
        assert_eq!(moved_to_a(&run), 0);
        assert_eq!(run.said("to bucket 2, which belongs to c").len(), run.waiting("c").len());
        assert!(!run.waiting("c").is_empty() && run.totals().lost == 0);
    }
}

#[test]
fn a_modulus_hash_exchange_routes_on_4_3_only() {
    let run = Run::of(shards("4.3", "x-modulus-hash"));
    assert!(moved_to_a(&run) > 0 && run.totals().lost == 0);
    assert_eq!(Run::of(shards("4.2", "x-modulus-hash")).totals().lost, 2 * KEYS);
}

#[test]
fn choosing_the_type_gives_each_binding_a_weight() {
    let mut editor = Editor::new(examples::starter());
    editor.select([Selected::Node(exchange("orders"))]);
    fill(&mut editor, "Type", "x-consistent-hash").unwrap();
    let bindings = editor.scenario().bindings.iter().filter(|it| &*it.source == "orders");
    assert_eq!(Vec::from_iter(bindings.map(|it| &*it.key)), ["1", "1"]);
}

#[test]
fn compose_enables_the_plugin() {
    let compose = exported(&shards("4.3", "x-consistent-hash"), Format::Compose).text;
    assert!(compose.contains("rabbitmq_consistent_hash_exchange"), "{compose}");
}
