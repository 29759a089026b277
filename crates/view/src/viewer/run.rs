//! One of a viewer's runs: its drawing, and the diagram for the moment that its player shows.

use std::cell::RefCell;
use std::rc::Rc;

use hopscope_broker::time::Time;
use hopscope_engine::display::ExternalTopology;
use hopscope_engine::scenario::{NodeId, Position, Scenario};

use super::Drawing;
use crate::scene::geometry::Direction;
use crate::scene::{Diagram, ExternalGraph, ExternalView, Graph, Places, Player, Progress};

pub(super) struct Run {
    drawing: Drawing,
    /// The drawing's scenario as of its last change that was more than a move.
    scenario: Rc<Scenario>,
    earlier: RefCell<Option<EarlierDiagram>>,
    external: RefCell<Option<ExternalDiagram>>,
    places: RefCell<Places>,
}

/// The cached diagram with what external clients have made, and what it is made from.
struct ExternalDiagram {
    diagram: Rc<Diagram>,
    scenario_diagram: Rc<Diagram>,
    topology: Rc<ExternalTopology>,
    graph: ExternalGraph,
    /// True if the user has moved an external node since.
    is_outdated: bool,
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
            places: RefCell::default(),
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
        !Rc::ptr_eq(player.scenario(), &self.scenario) && !player.timeline().is_remote()
    }

    /// The system as it is at the player's moment, with each node where the drawing has it now.
    pub(crate) fn diagram(&self, player: &Player) -> Rc<Diagram> {
        let scenario_diagram = self.scenario_diagram(player);
        let topology = player.display().external().filter(|_| cfg!(feature = "external-clients"));
        let Some(topology) = topology else { return scenario_diagram };
        let mut cached = self.external.borrow_mut();
        let is_valid = |it: &ExternalDiagram| {
            !it.is_outdated
                && Rc::ptr_eq(&it.topology, topology)
                && Rc::ptr_eq(&it.scenario_diagram, &scenario_diagram)
        };
        let before = cached.take_if(|it| !is_valid(it));
        let draw = || self.add_external(scenario_diagram, topology, player, before);
        cached.get_or_insert_with(draw).diagram.clone()
    }

    fn add_external(
        &self,
        own: Rc<Diagram>,
        topology: &Rc<ExternalTopology>,
        player: &Player,
        before: Option<ExternalDiagram>,
    ) -> ExternalDiagram {
        // The simulation is ahead of the picture, or behind it while a tick plays in reverse. So it
        // may lack a node that is on screen. In that case, use its state from before the step being
        // shown.
        let (timeline, latest) = (player.timeline(), player.sim());
        let lacks_node = topology.nodes().keys().any(|node| !node.exists_in(latest.broker()));
        let earlier = lacks_node.then(|| timeline.playhead_before(player.next_to_land()).0);
        let view = ExternalView {
            topology,
            display: player.display(),
            sim: earlier.as_ref().map_or(latest, |earlier| timeline.sim_at(earlier)),
            own: &own,
            programs: &self.drawing.scenario.programs,
            vhost: self.drawing.scope.vhost.as_ref(),
            direction: self.drawing.scope.direction,
        };
        let graph = view.graph();
        let is_same = |it: &&ExternalDiagram| {
            !it.is_outdated && Rc::ptr_eq(&it.scenario_diagram, &own) && it.graph == graph
        };
        let diagram = before.as_ref().filter(is_same).map(|it| it.diagram.clone());
        let diagram = diagram.unwrap_or_else(|| {
            // The timeline often knows already what a new node will be joined to.
            let (sim, display) = timeline.furthest_state();
            let topology = display.external().map_or(view.topology, |it| it);
            let ahead =
                view.looking_ahead(&graph, &ExternalView { topology, display, sim, ..view });
            let mut places = self.places.borrow_mut();
            let (graphs, before) = ([&graph, &ahead], before.as_ref().map(|it| &*it.diagram));
            match timeline.complete_until().map(|end| Time::START + end.at) {
                _ if timeline.host().is_some() => {
                    places.update_hosted(graphs, &own, before, progress(view.topology, player))
                }
                Some(known) => places.update_live(graphs, &own, before, [player.now(), known]),
                None => places.update(graphs, &own, before),
            }
            view.diagram(&graph, &places).into()
        });
        let topology = topology.clone();
        ExternalDiagram { diagram, scenario_diagram: own, topology, graph, is_outdated: false }
    }

    /// Where the external nodes stand in a flow to the right.
    pub(crate) fn places(&self) -> Vec<(NodeId, Position)> {
        self.places.borrow().listed()
    }

    pub(crate) fn set_place(&mut self, node: NodeId, direction: Direction, position: Position) {
        self.places.get_mut().set(node, direction, position);
        self.external.get_mut().iter_mut().for_each(|it| it.is_outdated = true);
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

fn progress(topology: &ExternalTopology, player: &Player) -> Progress {
    let clients = topology.nodes().iter().filter(|(id, _)| matches!(id, NodeId::External(_)));
    let newest_client = clients.map(|(_, node)| node.number).max().unwrap_or(0);
    Progress { now: player.now(), newest_client, published: player.display().counts.published }
}
