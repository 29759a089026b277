//! One of a viewer's runs: its drawing, and the diagram for the moment that its player shows.

use std::cell::RefCell;
use std::rc::Rc;

use hopscope_engine::display::ExternalTopology;
use hopscope_engine::scenario::Scenario;

use super::Drawing;
use crate::scene::{Diagram, ExternalView, Graph, Player};

pub(super) struct Run {
    drawing: Drawing,
    /// The drawing's scenario as of its last change that was more than a move.
    scenario: Rc<Scenario>,
    earlier: RefCell<Option<EarlierDiagram>>,
    external: RefCell<Option<ExternalDiagram>>,
}

/// The cached diagram with what external clients have made, and the two things that it is made from.
struct ExternalDiagram {
    diagram: Rc<Diagram>,
    scenario_diagram: Rc<Diagram>,
    topology: Rc<ExternalTopology>,
}

/// The cached diagram of an earlier scenario of the run.
struct EarlierDiagram {
    diagram: Rc<Diagram>,
    scenario: Rc<Scenario>,
    /// The drawing's diagram, from which the nodes' positions were taken.
    positions_from: Rc<Diagram>,
}

impl Run {
    pub(crate) fn new(drawing: Drawing) -> Run {
        Run {
            scenario: drawing.scenario.clone(),
            drawing,
            earlier: RefCell::default(),
            external: RefCell::default(),
        }
    }

    pub(crate) fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// The scenario that the simulation should have. Moving a node does not change it.
    pub(crate) fn scenario(&self) -> &Rc<Scenario> {
        &self.scenario
    }

    /// Returns the graph from before, if the new drawing has another one.
    pub(crate) fn set_drawing(&mut self, drawing: Drawing) -> Option<Rc<Graph>> {
        let before = std::mem::replace(&mut self.drawing, drawing).graph;
        if Rc::ptr_eq(&before, &self.drawing.graph) {
            return None;
        }
        self.scenario = self.drawing.scenario.clone();
        Some(before)
    }

    /// A run that goes on elsewhere takes no edits.
    pub(crate) fn is_before_edit(&self, player: &Player) -> bool {
        !Rc::ptr_eq(player.scenario(), &self.scenario)
            && player.timeline().complete_until().is_none()
    }

    /// The system as it is at the player's moment, with each node where the drawing has it now.
    pub(crate) fn diagram(&self, player: &Player) -> Rc<Diagram> {
        let scenario_diagram = self.scenario_diagram(player);
        let Some(topology) = player.display().external() else { return scenario_diagram };
        let mut cached = self.external.borrow_mut();
        cached.take_if(|it| {
            !Rc::ptr_eq(&it.topology, topology)
                || !Rc::ptr_eq(&it.scenario_diagram, &scenario_diagram)
        });
        let external = cached.get_or_insert_with(|| ExternalDiagram {
            diagram: self.add_external(&scenario_diagram, topology, player).into(),
            scenario_diagram,
            topology: topology.clone(),
        });
        external.diagram.clone()
    }

    fn add_external(
        &self,
        diagram: &Diagram,
        topology: &ExternalTopology,
        player: &Player,
    ) -> Diagram {
        // The simulation is ahead of the picture, or behind it while a tick plays in reverse. So it
        // may lack a node that is on screen. In that case, use its state from before the step being
        // shown.
        let (timeline, latest) = (player.timeline(), player.sim());
        let lacks_node = topology.nodes().keys().any(|node| !node.exists_in(latest.broker()));
        let earlier = lacks_node.then(|| timeline.playhead_before(player.next_to_land()).0);
        diagram.with_external(&ExternalView {
            topology,
            display: player.display(),
            sim: earlier.as_ref().map_or(latest, |earlier| timeline.sim_at(earlier)),
            layout: &timeline.journal().0.layout,
            vhost: self.drawing.scope.vhost.as_ref(),
        })
    }

    fn scenario_diagram(&self, player: &Player) -> Rc<Diagram> {
        let (scenario, latest) = (player.scenario(), &self.drawing.diagram);
        if !self.is_before_edit(player) {
            return latest.clone();
        }
        let mut cached = self.earlier.borrow_mut();
        cached.take_if(|it| {
            !Rc::ptr_eq(&it.scenario, scenario) || !Rc::ptr_eq(&it.positions_from, latest)
        });
        let earlier = cached.get_or_insert_with(|| EarlierDiagram {
            diagram: self.drawing.diagram_of(scenario).into(),
            scenario: scenario.clone(),
            positions_from: latest.clone(),
        });
        earlier.diagram.clone()
    }
}
