//! The editor. It checks the whole scenario after each edit, and every edit can be undone.

mod add;
mod camera;
mod connect;
mod error;
mod external;
pub mod forms;
mod framing;
mod gesture;
mod history;
mod moving;
mod next_node;
mod notes;
mod report;
mod scope;
mod traffic;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

pub use add::NodeKind;
pub use camera::Camera;
pub use connect::Port;
pub(crate) use connect::can_connect;
pub use error::EditError;
pub(crate) use error::Mistyped;
pub use gesture::{Gesture, Pointer};
pub use next_node::NextNodeOffer;
pub use report::ImportReport;
pub use traffic::with_sample_traffic;

use crate::memo::{Memo, Same};
use camera::READABLE_ZOOM;
use external::{ExternalMove, ExternalPart};
pub(crate) use history::History;
use hopscope_engine::scenario::{NodeId, Scenario, Setup};

use hopscope_view::Overview;
use hopscope_view::scene::geometry::{GRID, Point, Rect, point};
use hopscope_view::scene::{Diagram, EdgeId, Graph, arrange};
use notes::note_corners;
use scope::VisiblePart;

/// Each undo step is a copy of the drawing. This limits the nodes and bindings of all copies
/// together.
const UNDO_BUDGET: usize = 200_000;
const FEWEST_UNDOS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Selected {
    Node(NodeId),
    Edge(EdgeId),
    /// The text note with this index in the scenario.
    Note(usize),
}

impl Selected {
    fn is_in(&self, diagram: &Diagram) -> bool {
        match self {
            Selected::Node(node) => diagram.nodes.contains_key(node),
            Selected::Edge(edge) => diagram.edges.contains_key(edge),
            Selected::Note(index) => *index < diagram.notes.len(),
        }
    }
}

/// One state of the drawing. Moving nodes and editing notes or programs keep the same graph.
#[derive(Clone)]
struct Revision {
    scenario: Rc<Scenario>,
    graph: Rc<Graph>,
}

/// A drawing's undo and redo steps, which can be kept while another drawing is shown.
pub struct UndoHistory(History<Revision>);

/// One drawing with its undo history, its selection and its camera.
pub struct Editor {
    history: History<Revision>,
    /// The cached result of [`Editor::setup`]. It is large, so the history does not keep it.
    setup: OnceCell<Setup>,
    shown: VisiblePart,
    overview: Memo<Same<Graph>, Option<Rc<Overview>>>,
    /// If true and there is an overview, that is shown in place of the diagram.
    pub(crate) wants_overview: bool,
    /// The drawing's own diagram.
    diagram: Rc<Diagram>,
    external: Option<ExternalPart>,
    external_move: Option<ExternalMove>,
    /// Where the diagram's notes are when none is being dragged.
    note_corners: Vec<Point>,
    selection: BTreeSet<Selected>,
    gesture: Gesture,
    next_node: Option<NextNodeOffer>,
    additions: u32,
    /// Encloses the diagram at each moment that was shown with external nodes.
    external_bounds: Option<Rect>,
    /// The middle of the view, if the camera has followed the run there.
    followed_to: Option<Point>,
    /// True once the diagram shows a server's counts. Nothing in it can be selected or moved then.
    shows_counts: bool,
    pub camera: Camera,
    pub report: ImportReport,
    /// If true, the pointer acts as with Shift: a drag on the background selects a box, and a tap
    /// adds to the selection.
    pub selects_many: bool,
    /// If true, nodes can be moved, and every other edit is refused.
    pub is_read_only: bool,
}

impl Editor {
    /// The scenario must have passed its check.
    pub fn new(mut scenario: Scenario) -> Editor {
        let setup = scenario.declared();
        let graph = Graph::new(&scenario, &setup);
        arrange(&graph, &mut scenario.layout);
        Editor::from_parts(scenario, setup, graph)
    }

    /// The last stage of [`Editor::new`]. Every node must have a place in the scenario's layout.
    pub(crate) fn from_parts(scenario: Scenario, setup: Setup, graph: Graph) -> Editor {
        let graph = Rc::new(graph);
        let diagram = Diagram::with_notes(&graph, &scenario.layout, &scenario.notes);
        Editor {
            setup: setup.into(),
            overview: Memo::default(),
            wants_overview: Overview::opens_first(&scenario, &graph),
            note_corners: note_corners(&diagram),
            diagram: diagram.into(),
            shown: VisiblePart { graph: graph.clone(), ..VisiblePart::default() },
            history: History::new(Revision { scenario: scenario.into(), graph }),
            selection: BTreeSet::new(),
            gesture: Gesture::Idle,
            next_node: None,
            additions: 0,
            external: None,
            external_move: None,
            external_bounds: None,
            followed_to: None,
            shows_counts: false,
            camera: Camera::default(),
            report: ImportReport::default(),
            selects_many: false,
            is_read_only: false,
        }
    }

    pub fn scenario(&self) -> &Rc<Scenario> {
        &self.history.present().scenario
    }

    /// The drawing's graph. Every edit but a move, or that of a note or a program, gives it a new `Rc`.
    pub fn graph(&self) -> &Rc<Graph> {
        &self.history.present().graph
    }

    /// A broker with the drawing's topology declared, and no clients.
    pub(crate) fn setup(&self) -> &Setup {
        self.setup.get_or_init(|| self.scenario().declared())
    }

    /// The diagram of the nodes that are in [`Editor::scope`], with those of external clients.
    pub fn diagram(&self) -> &Rc<Diagram> {
        self.external.as_ref().map_or(&self.diagram, |it| &it.diagram)
    }

    pub fn selection(&self) -> &BTreeSet<Selected> {
        &self.selection
    }

    /// How many nodes and bindings the user has added. When it rises, the new one is selected, and
    /// the page focuses the field for its name or key.
    pub(crate) fn additions(&self) -> u32 {
        self.additions
    }

    pub fn selected_nodes(&self) -> impl Iterator<Item = &NodeId> {
        self.selection.iter().filter_map(|selected| match selected {
            Selected::Node(node) => Some(node),
            Selected::Edge(_) | Selected::Note(_) => None,
        })
    }

    pub fn select(&mut self, selection: impl IntoIterator<Item = Selected>) {
        (self.selection, self.next_node) = (selection.into_iter().collect(), None);
    }

    /// The part of the diagram that shows a node with its texts, or the middle of an edge.
    pub(crate) fn bounds_of(&self, selected: &Selected) -> Option<Rect> {
        let diagram = self.diagram_with(selected);
        match selected {
            Selected::Node(node) => diagram.nodes.get(node).map(|node| node.footprint()),
            Selected::Note(index) => diagram.notes.get(*index).map(|note| note.bounds),
            Selected::Edge(edge) => {
                let edge = diagram.edges.get(edge)?;
                Some(Rect::around(edge.curve.at(0.5), point(140.0, 40.0)))
            }
        }
    }

    /// The run's diagram follows an edit only afterwards, so the drawing's own comes first.
    pub(crate) fn diagram_with(&self, part: &Selected) -> &Diagram {
        if part.is_in(&self.diagram) && !self.shows_counts { &self.diagram } else { self.diagram() }
    }

    /// Selects the node and, if it is out of view or too small to read, goes to it.
    pub fn reveal_node(&mut self, id: &NodeId) {
        self.bring_into_scope(id);
        let diagram = self.diagram_with(&Selected::Node(id.clone()));
        let Some(centre) = diagram.nodes.get(id).map(|node| node.centre) else { return };
        if !self.camera.clear_view().contains(centre) || self.camera.zoom < READABLE_ZOOM {
            self.camera.zoom = self.camera.zoom.max(READABLE_ZOOM);
            self.camera.pan(self.camera.clear_area().centre() - self.camera.to_screen(centre));
        }
        self.select([Selected::Node(id.clone())]);
    }

    pub fn select_all(&mut self) {
        self.selection = self.diagram.nodes.keys().cloned().map(Selected::Node).collect();
        self.selection.extend((0..self.diagram.notes.len()).map(Selected::Note));
    }

    /// Applies a change as one undo step. If it fails, or its result is not a valid scenario,
    /// nothing changes.
    pub fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut Scenario) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        self.edit_near(None, change)
    }

    /// Like [`Editor::edit`], with a preferred position for any nodes that the change adds.
    fn edit_near<T>(
        &mut self,
        preferred: Option<Point>,
        change: impl FnOnce(&mut Scenario) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        if self.is_read_only {
            return Err(EditError::ReadOnly);
        }
        let mut draft = Scenario::clone(self.scenario());
        let result = change(&mut draft)?;
        let before = self.scenario();
        if draft.notes != before.notes
            && draft.layout == before.layout
            && draft.is_same_system(before)
        {
            draft.check_size().map_err(|problem| EditError::Invalid(problem.cause))?;
            self.commit(draft, self.graph().clone());
        } else if draft.programs != before.programs
            && (Scenario { programs: before.programs.clone(), ..draft.clone() }) == **before
        {
            // The run does not depend on a program's text, so it must not follow each keystroke.
            draft.check().map_err(|problem| EditError::Invalid(problem.cause))?;
            self.commit(draft, self.graph().clone());
        } else if draft != **before {
            let setup = draft.checked().map_err(|problem| EditError::Invalid(problem.cause))?;
            let graph = Graph::new(&draft, &setup);
            self.update_layout(&graph, &mut draft.layout, preferred);
            self.setup = setup.into();
            self.commit(draft, graph.into());
        }
        Ok(result)
    }

    /// Replaces the whole scenario, as one undo step.
    pub fn replace(&mut self, scenario: Scenario) -> Result<(), EditError> {
        self.edit(|drawing| {
            *drawing = scenario;
            Ok(())
        })
    }

    fn commit(&mut self, scenario: Scenario, graph: Rc<Graph>) {
        // An edit that splits a system into groups must not replace the diagram with their overview.
        self.wants_overview = self.wants_overview && self.overview().is_some();
        let size = graph.nodes.len() + scenario.bindings.len();
        self.history.push(
            Revision { scenario: scenario.into(), graph },
            (UNDO_BUDGET / size.max(10)).max(FEWEST_UNDOS),
        );
        self.redraw();
    }

    fn redraw(&mut self) {
        (self.gesture, self.next_node, self.followed_to) = (Gesture::Idle, None, None);
        let has_moved = self.follow_scope();
        let notes = self.scope().notes_of(self.scenario());
        self.diagram = Diagram::with_notes(&self.shown.graph, self.layout(), notes).into();
        self.note_corners = note_corners(&self.diagram);
        if has_moved {
            self.frame();
        }
        self.deselect_missing();
    }

    fn deselect_missing(&mut self) {
        let external = self.external.as_ref().map(|it| &it.diagram);
        self.selection.retain(|part| {
            let is_note = matches!(part, Selected::Note(_));
            part.is_in(&self.diagram) || !is_note && external.is_some_and(|it| part.is_in(it))
        });
    }

    pub fn undo_history(&self) -> UndoHistory {
        UndoHistory(self.history.clone())
    }

    /// Restores an undo history, if its present version equals this editor's drawing.
    pub fn resume(&mut self, UndoHistory(earlier): UndoHistory) {
        if earlier.present().scenario == *self.scenario() {
            self.history = earlier.with_present(self.history.present().clone());
        }
    }

    /// Makes one undo step of the last two edits.
    pub(crate) fn merge_last_edits(&mut self) {
        self.history.merge_last_steps();
    }

    /// What Undo would bring back, step by step.
    pub(crate) fn earlier_scenarios(&self) -> impl Iterator<Item = &Rc<Scenario>> {
        self.history.past().map(|revision| &revision.scenario)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.setup.take();
        self.redraw();
    }

    pub fn redo(&mut self) {
        self.history.redo();
        self.setup.take();
        self.redraw();
    }

    pub fn delete_selection(&mut self) -> Result<(), EditError> {
        let mut selection = self.selection.clone();
        selection.retain(|part| !self.is_external(part));
        let (before, graph) = (self.scenario().clone(), self.graph().clone());
        self.edit(|scenario| {
            let mut removed_notes = 0;
            for selected in &selection {
                match selected {
                    Selected::Note(index) => {
                        scenario.notes.remove(index - removed_notes);
                        removed_notes += 1;
                    }
                    Selected::Node(node) => connect::remove_node(scenario, &graph, node),
                    Selected::Edge(edge) if selection.len() == 1 => {
                        connect::disconnect(scenario, edge)?
                    }
                    // In a larger selection, ignore an edge that cannot be deleted. It may go with
                    // its node.
                    Selected::Edge(edge) => connect::disconnect(scenario, edge).unwrap_or(()),
                }
            }
            Ok(())
        })?;
        if !Rc::ptr_eq(&before, self.scenario()) {
            self.selection.clear();
        }
        Ok(())
    }
}
