//! Advice on a run with external clients: on what they have declared, and on what they have done.

use std::rc::Rc;

use hopscope_broker::Broker;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_formats::{name_in_scenario, scenario_of};
use hopscope_view::scene::{Diagram, Player};

use super::{Behaviour, Finding, findings};
use crate::memo::Same;

/// These rules take a queue without scripted consumers for one that nothing reads.
const ABOUT_UNREAD_QUEUES: [&str; 3] =
    ["dead-letter-cycle", "expires-on-delay-queue", "retry-reaches-others"];

#[derive(Default)]
pub(crate) struct RunAdvice {
    /// The diagram that the findings are for. It is a new one whenever the topology changes.
    diagram: Option<Same<Diagram>>,
    /// The broker's topology, with all findings on it.
    topology: (Scenario, Vec<Finding>),
    on_declarations: Vec<Finding>,
    /// Each with the number of its sighting.
    on_behaviour: Vec<(u64, Finding)>,
}

impl RunAdvice {
    pub(crate) fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.on_behaviour.iter().map(|(_, finding)| finding).chain(&self.on_declarations)
    }

    /// Follows the player to its moment. Returns true if the findings may have changed.
    pub(crate) fn update(&mut self, player: &Player, diagram: &Rc<Diagram>) -> bool {
        let is_redrawn = self.diagram.replace(Same(diagram.clone())) != self.diagram;
        if is_redrawn {
            self.check_declarations(player.sim().broker(), diagram);
        }
        let behaviour = player.timeline().observer::<Behaviour>();
        let seen = || behaviour.into_iter().flat_map(|(it, _)| it.sightings.at(player.now()));
        let known = self.on_behaviour.iter().map(|(number, _)| *number);
        if !is_redrawn && seen().map(|(number, _)| number).eq(known) {
            return false;
        }
        let on_drawn_node = |finding: &Finding| {
            let node = finding.node.clone().filter(|node| diagram.nodes.contains_key(node));
            Finding { node, ..finding.clone() }
        };
        self.on_behaviour = seen().map(|(number, it)| (number, on_drawn_node(it))).collect();
        true
    }

    /// The scenario's own nodes have their findings already.
    fn check_declarations(&mut self, broker: &Broker, diagram: &Diagram) {
        let scenario = scenario_of(broker);
        if scenario != self.topology.0 {
            let found = findings(&scenario, &scenario.declared());
            self.topology = (scenario, found);
        }
        let renamed: Vec<_> = (broker.queues())
            .filter(|queue| queue.address.name.starts_with("amq."))
            .map(|queue| {
                (queue.address.with_name(&name_in_scenario(broker, &queue.address)), queue)
            })
            .collect();
        let for_program = |finding: &Finding| {
            let mut finding =
                Finding { is_for_program: finding.fix.is_some(), fix: None, ..finding.clone() };
            if let Some(NodeId::Queue(at)) = &mut finding.node {
                if let Some((_, queue)) = renamed.iter().find(|(in_scenario, _)| in_scenario == at)
                {
                    let names = finding.details.iter_mut().filter(|(_, value)| *value == at.name);
                    names.for_each(|(_, value)| *value = queue.address.name.clone());
                    at.name = queue.address.name.clone();
                }
                let is_read = broker.queue(at).is_some_and(|queue| !queue.consumers.is_empty());
                if is_read && ABOUT_UNREAD_QUEUES.contains(&finding.rule) {
                    return None;
                }
            }
            let is_external = diagram.nodes.get(finding.node.as_ref()?)?.look.is_external;
            // Whether messages reach the default limit is seen in the run.
            (is_external && finding.reason_name != "default-limit-drops").then_some(finding)
        };
        self.on_declarations = self.topology.1.iter().filter_map(for_program).collect();
    }
}
