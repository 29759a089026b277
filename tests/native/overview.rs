//! A large system is split into groups, which the overview lists and the reader enters.

use std::collections::BTreeSet;

use hopscope_engine::examples::EXAMPLES;
use hopscope_engine::scenario::Scenario;
use hopscope_studio::english;
use hopscope_view::{GroupCard, Overview, Viewer};

use crate::support::{queue, scenario, time};

/// `orders` feeds 20 queues, which share a dead-letter exchange. Eight queues are unbound, and a
/// second virtual host has a small part.
fn system() -> Scenario {
    let mut text = String::from(
        r#"exchange = [{ name = "orders", type = "fanout" }, { name = "dead", type = "fanout" }, { name = "audit", vhost = "bank", type = "fanout" }]
        producer = [{ name = "shop", exchange = "orders", send = [{ body = "order" }] }]
        consumer = [{ name = "packer", queue = "step-0" }, { name = "mailer", queue = "mail.0" }]
        "#,
    );
    let mut add = |name: String, source: &str, vhost: &str, more: &str| {
        text += &format!("[[queue]]\nname = '{name}'\nvhost = '{vhost}'\n{more}\n");
        if !source.is_empty() {
            text +=
                &format!("[[binding]]\nsource = '{source}'\nqueue = '{name}'\nvhost = '{vhost}'\n");
        }
    };
    let dead_letters = "arguments = { x-dead-letter-exchange = 'dead' }";
    (0..20).for_each(|n| add(format!("step-{n}"), "orders", "/", dead_letters));
    (0..6).for_each(|n| add(format!("mail.{n}"), "", "/", ""));
    add("parked".into(), "dead", "/", "");
    add("lonely".into(), "", "/", "");
    add("spare".into(), "", "/", "");
    add("trail".into(), "audit", "bank", "");
    scenario(&text)
}

fn cards(viewer: &Viewer) -> Vec<GroupCard> {
    Overview::of(&viewer.drawing().graph).unwrap().cards(viewer.player(), &english())
}

#[test]
fn groups_are_named_by_their_exchange_or_prefix_and_show_their_counts_and_traffic() {
    let mut viewer = Viewer::new(system());
    viewer.seek(time("1s"));
    let line = |it: GroupCard| {
        format!("{}|{}|{}|{}", it.heading.unwrap_or_default(), it.name, it.counts, it.traffic)
    };
    assert_eq!(
        Vec::from_iter(cards(&viewer).into_iter().map(line)),
        [
            "vhost /|orders|1 exchange · 20 queues · 2 clients|1 sent · 19 ready · 1 done",
            "|mail…|6 queues · 1 client|no messages",
            "|dead|1 exchange · 1 queue|no messages",
            "|Other|2 queues|no messages",
            "vhost bank|audit|1 exchange · 1 queue|no messages",
        ]
    );
}

#[test]
fn the_groups_together_draw_every_node_and_every_edge() {
    let mut viewer = Viewer::new(system());
    let (graph, mut nodes, mut edges) =
        (viewer.drawing().graph.clone(), BTreeSet::new(), BTreeSet::new());
    for card in cards(&viewer) {
        viewer.show_group_of(Some(graph.nodes[card.main_node].0.clone()));
        let diagram = viewer.diagram(0);
        assert!(diagram.nodes.len() < graph.nodes.len());
        nodes.extend(diagram.nodes.keys().cloned());
        edges.extend(diagram.edges.keys().cloned());
    }
    assert_eq!((nodes.len(), edges.len()), (graph.nodes.len(), graph.edges.len()));
    viewer.show_group_of(None);
    assert_eq!(viewer.diagram(0).nodes.len(), graph.nodes.len());
}

#[test]
fn no_example_has_an_overview() {
    for example in EXAMPLES {
        assert!(Overview::of(&Viewer::new(example.scenario()).drawing().graph).is_none());
    }
}

#[test]
fn of_5000_queues_only_some_cards_and_one_group_are_drawn() {
    let list =
        |item: &dyn Fn(usize) -> String, count| Vec::from_iter((0..count).map(item)).join(",");
    let mut viewer = Viewer::new(scenario(&format!(
        "exchange = [{}]\nqueue = [{}]\nbinding = [{}]",
        list(&|n| format!("{{ name = 'x{n}' }}"), 500),
        list(&|n| format!("{{ name = 'q{n}' }}"), 5000),
        list(&|n| format!("{{ source = 'x{}', queue = 'q{n}' }}", n / 10), 5000),
    )));
    let overview = Overview::of(&viewer.drawing().graph).unwrap();
    assert_eq!((cards(&viewer).len(), overview.unlisted()), (300, 200));
    viewer.show_group_of(Some(queue("q4999")));
    let diagram = viewer.diagram(0);
    assert!(diagram.nodes.len() == 11 && diagram.nodes.contains_key(&queue("q4990")));
}
