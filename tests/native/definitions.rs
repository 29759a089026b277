//! Importing RabbitMQ's definitions files.

use hopscope::editor::Editor;
use hopscope::interop::{self, Opened};
use hopscope::scene::{LinkId, LinkKind};

use crate::support::{exchange, queue};

fn opened() -> Opened {
    interop::open(include_str!("../fixtures/definitions.json")).unwrap()
}

#[test]
fn what_is_left_out_or_not_simulated_is_listed() {
    insta::assert_snapshot!(opened().notes.join("\n"), @"
    The shovel parameter 'to-backup' is not simulated
    The exchange 'shards' has the type x-consistent-hash, which is not simulated: it routes nothing
    Left out the queue 'amq.gen-Zx81': ACCESS_REFUSED - queue name 'amq.gen-Zx81' contains reserved prefix 'amq.*'
    Left out the binding from 'orders' to 'undeclared': NOT_FOUND - no queue 'undeclared' in vhost '/'
    ");
}

#[test]
fn no_secret_reaches_the_scenario() {
    assert!(!format!("{:?}", opened()).contains("SECRET"));
}

#[test]
fn policies_show_as_links() {
    let editor = Editor::new(opened().scenario);
    let has = |from, to, kind| editor.diagram().edges.contains_key(&LinkId { from, to, kind });
    assert!(has(queue("billing"), exchange("rest"), LinkKind::DeadLetter));
    assert!(has(exchange("orders"), exchange("rest"), LinkKind::Alternate));
    assert!(!has(exchange("amq.topic"), exchange("rest"), LinkKind::Alternate));
    assert_eq!(editor.diagram().areas.len(), 2);
}

#[test]
fn a_file_of_one_vhost_or_of_policies_alone_opens() {
    let bare = interop::open(r#"{"queues": [{"name": "q"}]}"#).unwrap().scenario;
    assert!(bare.contains(&queue("q")) && bare.queues[0].durable);
    let policies = interop::open(
        r#"{"policies": [{"name": "p", "pattern": "", "definition": {"max-length": 1}}]}"#,
    );
    assert_eq!(policies.unwrap().scenario.policies.len(), 1);
}
