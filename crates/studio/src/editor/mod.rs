//! The drawing as the user changes it. Every edit is checked whole, and can be undone.

mod add;
mod camera;
mod connect;
mod error;
pub mod forms;
mod gesture;
mod history;
mod report;
mod scope;
mod traffic;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

pub use add::NodeKind;
pub use camera::Camera;
pub use connect::{Port, can_connect};
pub use error::{EditError, Mistyped};
pub use gesture::{Gesture, Pointer};
pub use report::ImportReport;
pub use traffic::with_sample_traffic;

use history::History;
use hopscope_broker::Broker;
use hopscope_engine::scenario::{Layout, NodeId, Position, Scenario};

use hopscope_view::scene::geometry::{GRID, Point, point};
use hopscope_view::scene::{Diagram, EdgeId, Graph, arrange};
use scope::VisiblePart;

/// Each undo is a whole copy of the drawing, so their nodes and bindings together have a bound.
const UNDO_BUDGET: usize = 200_000;
const FEWEST_UNDOS: usize = 20;
const READABLE_ZOOM: f64 = 0.7;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Selected {
    Node(NodeId),
    Edge(EdgeId),
}

/// One state of the drawing. Moving nodes keeps the same graph.
#[derive(Clone)]
struct Revision {
    scenario: Rc<Scenario>,
    graph: Rc<Graph>,
}

/// What can be undone and redone in a drawing, kept while another one is shown.
pub struct UndoHistory(History<Revision>);

pub struct Editor {
    history: History<Revision>,
    /// Only of the present version, as it is large.
    broker: OnceCell<Broker>,
    shown: VisiblePart,
    diagram: Rc<Diagram>,
    selection: BTreeSet<Selected>,
    gesture: Gesture,
    additions: u32,
    pub camera: Camera,
    pub report: ImportReport,
    /// Dragging on empty paper selects, and tapping adds to the selection, as with Shift.
    pub selects_many: bool,
}

impl Editor {
    /// The scenario must have passed its check.
    pub fn new(mut scenario: Scenario) -> Editor {
        let broker = scenario.declared().0;
        let graph = Graph::new(&scenario, &broker);
        arrange(&graph, &mut scenario.layout);
        Editor::from_parts(scenario, broker, graph)
    }

    /// The last stage of [`Editor::new`]. Every node must have a place in the scenario's layout.
    pub(crate) fn from_parts(scenario: Scenario, broker: Broker, graph: Graph) -> Editor {
        let graph = Rc::new(graph);
        Editor {
            broker: broker.into(),
            diagram: Diagram::new(&graph, &scenario.layout).into(),
            shown: VisiblePart { graph: graph.clone(), ..VisiblePart::default() },
            history: History::new(Revision { scenario: scenario.into(), graph }),
            selection: BTreeSet::new(),
            gesture: Gesture::Idle,
            additions: 0,
            camera: Camera::default(),
            report: ImportReport::default(),
            selects_many: false,
        }
    }

    pub fn scenario(&self) -> &Rc<Scenario> {
        &self.history.present().scenario
    }

    /// A new one after every edit but a move.
    pub fn graph(&self) -> &Rc<Graph> {
        &self.history.present().graph
    }

    /// With the drawing's topology declared, and no clients.
    pub fn broker(&self) -> &Broker {
        self.broker.get_or_init(|| self.scenario().declared().0)
    }

    /// Of the part that is in the [`Scope`].
    pub fn diagram(&self) -> &Rc<Diagram> {
        &self.diagram
    }

    pub fn selection(&self) -> &BTreeSet<Selected> {
        &self.selection
    }

    /// Counts the nodes and bindings that the user has added. Each was selected, to be named next.
    pub fn additions(&self) -> u32 {
        self.additions
    }

    pub fn selected_nodes(&self) -> impl Iterator<Item = &NodeId> {
        self.selection.iter().filter_map(|selected| match selected {
            Selected::Node(node) => Some(node),
            Selected::Edge(_) => None,
        })
    }

    pub fn select(&mut self, selection: impl IntoIterator<Item = Selected>) {
        self.selection = selection.into_iter().collect();
    }

    /// Selects the node and, if it is out of view or too small to read, goes to it.
    pub fn reveal_node(&mut self, id: &NodeId) {
        self.bring_into_scope(id);
        let Some(centre) = self.diagram.nodes.get(id).map(|node| node.centre) else { return };
        if !self.camera.clear_view().contains(centre) || self.camera.zoom < READABLE_ZOOM {
            self.camera.zoom = self.camera.zoom.max(READABLE_ZOOM);
            self.camera.pan(self.camera.size * 0.5 - self.camera.to_screen(centre));
        }
        self.select([Selected::Node(id.clone())]);
    }

    pub fn select_all(&mut self) {
        self.selection = self.diagram.nodes.keys().cloned().map(Selected::Node).collect();
    }

    /// Makes the whole change or, if the result could not run, none of it.
    pub fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut Scenario) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        self.edit_near(None, change)
    }

    /// With a place at which the nodes that it brings should stand.
    fn edit_near<T>(
        &mut self,
        wish: Option<Point>,
        change: impl FnOnce(&mut Scenario) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        let mut draft = Scenario::clone(self.scenario());
        let result = change(&mut draft)?;
        if draft != **self.scenario() {
            let broker = draft.checked().map_err(|problem| EditError::Invalid(problem.cause))?;
            let graph = Graph::new(&draft, &broker);
            add::place_newcomers(&graph, &mut draft.layout, wish);
            self.broker = broker.into();
            self.commit(draft, graph.into());
        }
        Ok(result)
    }

    /// One edit that changes everything.
    pub fn replace(&mut self, scenario: Scenario) -> Result<(), EditError> {
        self.edit(|drawing| {
            *drawing = scenario;
            Ok(())
        })
    }

    fn commit(&mut self, scenario: Scenario, graph: Rc<Graph>) {
        let size = graph.nodes.len() + scenario.bindings.len();
        self.history.push(
            Revision { scenario: scenario.into(), graph },
            (UNDO_BUDGET / size.max(10)).max(FEWEST_UNDOS),
        );
        self.redraw();
    }

    fn set_layout(&mut self, layout: Layout) {
        if self.shown.layout.is_some() {
            self.shown.layout = Some(layout);
            self.redraw();
        } else if layout != self.scenario().layout {
            self.commit(
                Scenario { layout, ..Scenario::clone(self.scenario()) },
                self.graph().clone(),
            );
        }
    }

    fn redraw(&mut self) {
        self.gesture = Gesture::Idle;
        let has_moved = self.follow_scope();
        self.diagram = Diagram::new(&self.shown.graph, self.layout()).into();
        if has_moved {
            self.frame();
        }
        self.selection.retain(|selected| match selected {
            Selected::Node(node) => self.diagram.nodes.contains_key(node),
            Selected::Edge(link) => self.diagram.edges.contains_key(link),
        });
    }

    pub fn undo_history(&self) -> UndoHistory {
        UndoHistory(self.history.clone())
    }

    /// Takes the history over, if it ends in this very drawing.
    pub fn resume(&mut self, UndoHistory(earlier): UndoHistory) {
        if earlier.present().scenario == *self.scenario() {
            self.history = earlier.with_present(self.history.present().clone());
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.broker.take();
        self.redraw();
    }

    pub fn redo(&mut self) {
        self.history.redo();
        self.broker.take();
        self.redraw();
    }

    pub fn delete_selection(&mut self) -> Result<(), EditError> {
        let selection = self.selection.clone();
        let (before, graph) = (self.scenario().clone(), self.graph().clone());
        self.edit(|scenario| {
            for selected in &selection {
                match selected {
                    Selected::Node(node) => connect::remove_node(scenario, &graph, node),
                    Selected::Edge(link) if selection.len() == 1 => {
                        connect::disconnect(scenario, link)?
                    }
                    // Among many, a link that cannot be cut may well go with its node.
                    Selected::Edge(link) => connect::disconnect(scenario, link).unwrap_or(()),
                }
            }
            Ok(())
        })?;
        if !Rc::ptr_eq(&before, self.scenario()) {
            self.selection.clear();
        }
        Ok(())
    }

    /// The selected nodes, with the places that they would have.
    fn moved_nodes(&self, by: Point) -> impl Iterator<Item = (&NodeId, Position)> {
        self.selected_nodes().filter_map(move |node| {
            Some((node, (Point::from(*self.layout().0.get(node)?) + by).snapped(GRID)))
        })
    }

    fn moved_layout(&self, by: Point) -> Layout {
        let mut layout = self.layout().clone();
        layout.0.extend(self.moved_nodes(by).map(|(node, position)| (node.clone(), position)));
        layout
    }

    /// By so many steps of the grid.
    pub fn nudge_selection(&mut self, by: Point) {
        self.set_layout(self.moved_layout(by * GRID));
    }

    /// The graph that Tidy lays out anew, for [`Editor::take_layout`].
    pub(crate) fn graph_to_tidy(&self) -> &Rc<Graph> {
        // Virtual hosts are tidied together, or one could grow into another.
        if self.scope().focus.is_some() { &self.shown.graph } else { self.graph() }
    }

    pub fn take_layout(&mut self, layout: Layout) {
        self.set_layout(layout);
        self.fit();
    }

    pub fn fit(&mut self) {
        self.camera.wants_whole = true;
        self.frame();
    }

    /// Fits the diagram or, if nothing could be read then, shows where it begins.
    pub fn frame(&mut self) {
        let bounds = self.diagram.bounds();
        self.camera.fit(bounds);
        if self.is_far() && self.camera.has_toolbars && !self.camera.wants_whole {
            // The corner of the bounds may be empty paper.
            let corners = self.diagram.nodes.values().map(|node| node.footprint().min);
            let first =
                corners.min_by(|a, b| (a.x + a.y).total_cmp(&(b.x + b.y))).unwrap_or_default();
            let corner = bounds.unwrap_or_default().min;
            let room = self.camera.size * (0.4 / READABLE_ZOOM);
            let corner = point(corner.x.max(first.x - room.x), corner.y.max(first.y - room.y));
            self.camera.start_at(corner, READABLE_ZOOM);
        }
    }

    /// The diagram stays fitted until the user pans or zooms.
    pub fn resize(&mut self, size: Point) {
        self.camera.size = size;
        if self.camera.is_fitted {
            self.frame();
        }
    }
}
