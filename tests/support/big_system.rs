//! Definitions files of any size, for the tests and the benchmarks.

use serde_json::{Value, json};

/// Each queue has four bindings, spread over the exchanges, and a shared dead-letter exchange.
pub fn big_system(exchanges: usize, queues: usize) -> String {
    let bind = |source: String, queue: String, key: String| json!({"source": source, "destination": queue, "destination_type": "queue", "routing_key": key});
    let bindings = (0..queues * 4).map(|n| {
        let (queue, turn) = (n / 4, n % 4);
        let source = (queue * (2 * turn + 1) + turn) % exchanges;
        bind(
            format!("events-{source}"),
            format!("service-{queue}"),
            format!("item{queue}.step{turn}.*"),
        )
    });
    let queues = (0..queues).map(|n| {
        json!({"name": format!("service-{n}"), "arguments": {"x-dead-letter-exchange": "amq.fanout"}})
    });
    let exchanges = (0..exchanges).map(|n| json!({"name": format!("events-{n}"), "type": "topic"}));
    let dead = bind("amq.fanout".into(), "dead".into(), String::new());
    let file = json!({
        "exchanges": Value::from_iter(exchanges),
        "queues": Value::from_iter(queues.chain([json!({"name": "dead"})])),
        "bindings": Value::from_iter(bindings.chain([dead])),
    });
    file.to_string()
}
