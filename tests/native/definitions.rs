//! Importing RabbitMQ's definitions files.

use hopscope_formats::{self as formats, Opened};
use hopscope_studio::editor::Editor;
use hopscope_view::scene::{EdgeId, EdgeKind};

use crate::importing::report;
use crate::support::{exchange, queue};

fn opened() -> Opened {
    formats::open(include_str!("../fixtures/definitions.json")).unwrap()
}

#[test]
fn what_is_left_out_or_not_simulated_is_listed() {
    insta::assert_snapshot!(report(&opened()), @"
    Not simulated: Exchange shards. Its type, x-random, comes from a plugin. Here it routes nothing.
    Not simulated: The file. A policy has ha- keys for mirrored queues, which RabbitMQ 4 no longer has. The other keys take effect.
    Not simulated: Shovel to-backup. It moves no messages here. Only a valid shovel with both ends in this broker, over AMQP 0-9-1, is simulated.
    Skipped: Binding from orders to undeclared. RabbitMQ refuses this: NOT_FOUND - no queue 'undeclared' in vhost '/'
    Skipped: Queue amq.gen-Zx81. RabbitMQ refuses this: ACCESS_REFUSED - queue name 'amq.gen-Zx81' contains reserved prefix 'amq.*'
    Repaired: Binding from orders to billing. It is in the file more than once, and is kept once.
    ");
}

#[test]
fn no_secret_reaches_the_scenario() {
    assert!(!format!("{:?}", opened()).contains("SECRET"));
}

#[test]
fn policies_are_drawn_as_edges() {
    let editor = Editor::new(opened().scenario);
    let has = |from, to, kind| editor.diagram().edges.contains_key(&EdgeId { from, to, kind });
    assert!(has(queue("billing"), exchange("rest"), EdgeKind::DeadLetter));
    assert!(has(exchange("orders"), exchange("rest"), EdgeKind::Alternate));
    assert!(!has(exchange("amq.topic"), exchange("rest"), EdgeKind::Alternate));
    assert_eq!(editor.diagram().areas.len(), 2);
}

#[test]
fn a_file_of_one_vhost_or_of_policies_alone_opens() {
    let bare = formats::open(r#"{"queues": [{"name": "q"}]}"#).unwrap().scenario;
    assert!(bare.contains(&queue("q")) && bare.queues[0].durable);
    let policies = formats::open(
        r#"{"policies": [{"name": "p", "pattern": "", "definition": {"max-length": 1}}]}"#,
    );
    assert_eq!(policies.unwrap().scenario.policies.len(), 1);
}
