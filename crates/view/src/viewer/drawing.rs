//! A scenario with a position for every node, and the part of it that is shown.

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{Layout, NodeId, Position, Scenario, TextNote};

use crate::scene::geometry::{Direction, GRID, point};
use crate::scene::{Diagram, Graph, arrange};

/// A scenario with its graph and its diagram.
#[derive(Clone)]
pub struct Drawing {
    /// Its layout has a position for every node of the graph.
    pub scenario: Rc<Scenario>,
    /// The graph of the whole scenario. Drawings that differ only in positions share this `Rc`.
    pub graph: Rc<Graph>,
    pub scope: Scope,
    /// The nodes' positions, if the scope has its own. See [`Scope::own_layout`].
    pub focus_layout: Option<Layout>,
    /// The diagram of the nodes that are in scope.
    pub diagram: Rc<Diagram>,
}

/// The part of a system that is drawn. The whole system runs, whatever the scope.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scope {
    pub vhost: Option<Name>,
    /// Only what lies upstream and downstream of this node is drawn, in a compact layout.
    pub focus: Option<NodeId>,
    /// If true, the focus stands for its group of the [`Overview`](crate::Overview) instead.
    pub is_group: bool,
    /// The direction that suits the view. A large system runs to the right whatever this is.
    pub direction: Direction,
}

impl Scope {
    pub fn is_whole(&self) -> bool {
        *self == Scope { direction: self.direction, ..Scope::default() }
    }

    /// The notes to draw. They are about the whole diagram, so a part of it has none.
    pub fn notes_of<'a>(&self, scenario: &'a Scenario) -> &'a [TextNote] {
        if self.is_whole() { &scenario.notes } else { &[] }
    }

    pub fn part_of(&self, graph: &Rc<Graph>) -> Rc<Graph> {
        let part: Rc<Graph> = match (&self.focus, &self.vhost) {
            (Some(node), _) if self.is_group => graph.group_of(node).into(),
            (Some(node), _) => graph.around(node).into(),
            (None, Some(vhost)) => graph.within(vhost).into(),
            (None, None) => graph.clone(),
        };
        let turned = (self.direction == Direction::Down).then(|| part.turned_down()).flatten();
        turned.map_or(part, Rc::new)
    }

    /// The layout of [`Scope::part_of`], or `None` if that is the scenario's. A focus is always
    /// laid out anew. A flow that runs down is too, but for what the user has placed in it.
    pub fn own_layout(&self, part: &Graph, saved: &Layout) -> Option<Layout> {
        let mut layout = match (&self.focus, part.direction()) {
            (Some(_), _) => Layout::default(),
            (None, Direction::Down) => saved.down.as_deref().cloned().unwrap_or_default(),
            (None, Direction::Right) => return None,
        };
        arrange(part, &mut layout);
        Some(layout)
    }
}

impl Drawing {
    /// Lays out the nodes that have no position. The scenario must have passed its check.
    pub fn new(mut scenario: Scenario) -> Drawing {
        let graph = Graph::of(&scenario);
        arrange(&graph, &mut scenario.layout);
        Drawing {
            diagram: Diagram::with_notes(&graph, &scenario.layout, &scenario.notes).into(),
            scenario: scenario.into(),
            graph: graph.into(),
            scope: Scope::default(),
            focus_layout: None,
        }
    }

    /// The same drawing with another scope. What the scope names is ignored if it does not exist.
    pub(super) fn with_scope(&self, mut scope: Scope) -> Drawing {
        scope.focus.take_if(|node| self.graph.look(node).is_none());
        scope.is_group &= scope.focus.is_some();
        scope.vhost.take_if(|vhost| !self.scenario.vhost_names().contains(vhost));
        let part = scope.part_of(&self.graph);
        let focus_layout = scope.own_layout(&part, &self.scenario.layout);
        let layout = focus_layout.as_ref().unwrap_or(&self.scenario.layout);
        let diagram = Diagram::with_notes(&part, layout, scope.notes_of(&self.scenario));
        Drawing { scope, focus_layout, diagram: diagram.into(), ..self.clone() }
    }

    /// The diagram of an earlier version of the scenario, within the scope. Nodes that still exist
    /// keep their present positions.
    pub fn diagram_of(&self, earlier: &Scenario) -> Diagram {
        let graph = self.scope.part_of(&Graph::of(earlier).into());
        let mut layout = self.focus_layout.as_ref().unwrap_or(&self.scenario.layout).clone();
        for (id, position) in
            earlier.layout.positions.iter().filter(|_| self.focus_layout.is_none())
        {
            layout.positions.entry(id.clone()).or_insert(*position);
        }
        arrange(&graph, &mut layout);
        Diagram::with_notes(&graph, &layout, self.scope.notes_of(&self.scenario))
    }

    /// A position above and to the left of the whole diagram, for a node that has no edges.
    pub fn free_corner(&self) -> Position {
        let corner = self.diagram.bounds().map(|bounds| bounds.min - point(40.0, 40.0));
        corner.unwrap_or_default().snapped(GRID)
    }
}
