//! Draws the exchanges, queues and bindings that the broker has refused.

use std::rc::Rc;

use super::{EdgeId, EdgeKind, Graph, Look};
use hopscope_engine::scenario::setup::Definition;
use hopscope_engine::scenario::{Consequence, NodeId, Scenario, Setup};

/// Adds the refused nodes before the consumers, and marks the edges that carry nothing.
pub(super) fn add(graph: &mut Graph, scenario: &Scenario, setup: &Setup) {
    let mut nodes = Vec::new();
    for (index, definition, refusal) in setup.refused(scenario) {
        if refusal.consequence == Consequence::KeysIgnored {
            continue;
        }
        let reason = Rc::new(refusal.reason.clone());
        match definition {
            Definition::Exchange(it) => {
                nodes.push((NodeId::Exchange(it.address()), Look::of_refused_exchange(it, reason)))
            }
            Definition::Queue(it) => {
                nodes.push((NodeId::Queue(it.address()), Look::of_refused_queue(it, reason)))
            }
            Definition::Binding(it) => {
                let id = EdgeId { from: it.from(), to: it.to(), kind: EdgeKind::Binding };
                if let Some(edge) = graph.edges.get_mut(&id) {
                    edge.refused_bindings.push(index);
                    edge.refusal.get_or_insert(reason);
                }
            }
            _ => {}
        }
    }
    let first_consumer = graph.nodes.len() - scenario.consumers.len();
    graph.nodes.splice(first_consumer..first_consumer, nodes);
}
