//! [`Project`]: the scenario that is open, with its editor and its run.

mod compare;
mod counts;
mod debugger;
mod differences;
mod event_list;
mod external;
mod forms;
mod lesson;
mod lesson_programs;
mod live;
mod pairing;
mod pane;
mod programs;

use std::ops::{Deref, DerefMut};

pub use compare::ResultRow;
pub use debugger::{Debugger, Panel};
pub use differences::SettingDifference;
pub(crate) use differences::differences_of;
pub use forms::Form;
pub use lesson::{ActiveLesson, Assessment, Phase, Recovery};
pub use pane::Pane;

use crate::charts;
use crate::counts::Counts;
use crate::editor::{EditError, Editor, Selected};
use crate::lesson::has_same_programs;
use crate::lint::Behaviour;
use crate::programs::Programs;
use crate::sweep::SweepState;
use hopscope_engine::link::Recording;
use hopscope_engine::scenario::{Fault, ProgramLanguage, Scenario};
use hopscope_engine::timeline::{Input, Observer};
use hopscope_view::explain::Words;
use hopscope_view::{Bodies, Publication, SendError, Viewer, ViewerSetup, picture};

/// A [`Viewer`] with an editor for each of its runs, and a lesson if one is open. It derefs to the
/// viewer, for the controls and the state of the run.
pub struct Project {
    viewer: Viewer,
    /// One drawing, or two that are compared. Each belongs to the viewer's run with its index.
    panes: Vec<Pane>,
    pub debugger: Debugger,
    pub lesson: Option<ActiveLesson>,
    /// Which of a lesson's programs are shown and run, if it has them in both languages.
    pub(crate) lesson_language: ProgramLanguage,
    /// Shown in place of a live run that the page cannot replay.
    counts: Option<Counts>,
    refused: Vec<forms::RefusedField>,
    comparison: Option<compare::Comparison>,
    inputs_for_server: Vec<Input>,
    programs: Option<Programs>,
    has_started_programs_again: bool,
}

impl Deref for Project {
    type Target = Viewer;

    fn deref(&self) -> &Viewer {
        &self.viewer
    }
}

impl DerefMut for Project {
    fn deref_mut(&mut self) -> &mut Viewer {
        &mut self.viewer
    }
}

impl Project {
    /// Starts playing at once, unless it has programs or its first caption waits. The scenario must have passed its check.
    pub fn new(scenario: Scenario) -> Project {
        Project::replay(Recording::of(scenario.into()))
    }

    /// Seeks to the recording's moment or, if it has none, plays from the start.
    pub fn replay(recording: Recording) -> Project {
        let editor = Editor::new(Scenario::clone(&recording.drawing));
        let setup = Project::set_up(recording, &editor);
        Project::start(setup, editor)
    }

    /// The second stage of [`Project::replay`]. The editor has the recording's drawing.
    pub(crate) fn set_up(recording: Recording, editor: &Editor) -> ViewerSetup {
        ViewerSetup::replay(recording, editor.drawing(), Some(new_observers))
    }

    /// The last stage of [`Project::replay`].
    pub(crate) fn start(setup: ViewerSetup, editor: Editor) -> Project {
        let mut project = Project {
            viewer: setup.start(),
            panes: vec![Pane::new(editor)],
            debugger: Debugger::default(),
            lesson: None,
            lesson_language: ProgramLanguage::default(),
            counts: None,
            refused: Vec::new(),
            comparison: None,
            inputs_for_server: Vec::new(),
            programs: None,
            has_started_programs_again: false,
        };
        project.wait_for_run();
        project
    }

    pub fn panes(&self) -> &[Pane] {
        &self.panes
    }

    /// The active pane, which the inspector, the event list and edits are about.
    pub fn pane(&self) -> &Pane {
        &self.panes[self.active()]
    }

    pub(crate) fn sweep_mut(&mut self) -> &mut SweepState {
        let active = self.active();
        &mut self.panes[active].sweep
    }

    pub fn is_comparing(&self) -> bool {
        self.panes.len() > 1
    }

    /// True if the user has sent, edited or caused anything in the active run.
    pub(crate) fn has_inputs(&self) -> bool {
        !self.player().timeline().journal().1.is_empty()
    }

    pub fn set_read_only(&mut self, is_read_only: bool) {
        self.panes.iter_mut().for_each(|pane| pane.editor.is_read_only = is_read_only);
    }

    pub fn editor(&self) -> &Editor {
        &self.pane().editor
    }

    /// Calls the active editor. If that changes more than positions, the run follows at once.
    pub fn edit<T>(&mut self, work: impl FnOnce(&mut Editor) -> T) -> T {
        let active = self.active();
        let side = &mut self.panes[active];
        let selection = side.editor.selection().clone();
        let before = side.editor.scenario().clone();
        let result = work(&mut side.editor);
        let is_reselected = selection != *side.editor.selection();
        let is_edited = self.viewer.set_drawing(active, side.editor.drawing());
        if is_edited || is_reselected {
            let selected = match side.editor.single_selection() {
                Some(Selected::Node(node)) => Some(node),
                _ => None,
            };
            self.viewer.update_draft(selected, is_reselected);
        }
        if is_edited {
            let needs_new_broker = !before.has_same_broker(side.editor.scenario());
            side.forget_findings();
            side.sweep.outcome = None;
            self.update_comparison();
            // Comparisons and goals are about whole runs, so these start again.
            if needs_new_broker || self.panes.len() > 1 || self.lesson.is_some() {
                self.viewer.restart();
            } else {
                self.viewer.catch_up();
            }
        } else if self.lesson.is_some() && !has_same_programs(&before, side.editor.scenario()) {
            self.viewer.restart();
        } else if is_reselected && !side.editor.selection().is_empty() {
            self.debugger.panel = Panel::Inspector;
        }
        self.update_external_nodes();
        result
    }

    /// Calls a pane's editor for a change that is not an edit, such as a zoom.
    pub(crate) fn view(&mut self, index: usize, work: impl FnOnce(&mut Editor)) {
        if let Some(side) = self.panes.get_mut(index) {
            work(&mut side.editor);
            self.viewer.set_drawing(index, side.editor.drawing());
        }
    }

    /// Brings the external nodes and the advice on them up to date. It keeps those nodes in view,
    /// unless the user has moved the view.
    pub(crate) fn frame_external_nodes(&mut self) {
        self.update_external_nodes();
        for (pane, player) in self.panes.iter_mut().zip(&self.viewer.playback.players) {
            pane.update_run_findings(player);
        }
        for (index, pane) in self.panes.iter_mut().enumerate() {
            let is_external = self.viewer.playback.players[index].display().external().is_some();
            if (is_external || self.counts.is_some())
                && let Some(bounds) = pane.editor.diagram().bounds()
            {
                pane.editor.include_in_frame(bounds);
            }
        }
    }

    /// Moves each camera that follows its run this share of the way to what is happening. Returns
    /// true if one has moved.
    pub(crate) fn follow_runs(&mut self, share: f64) -> bool {
        let mut has_moved = false;
        let panes = self.panes.iter_mut().enumerate();
        for (side, pane) in panes.filter(|(_, pane)| pane.editor.follows_run()) {
            let parts = self.viewer.active_parts(side);
            if parts.is_empty() && !self.viewer.playback.can_go_back() {
                pane.editor.return_to_start();
            }
            has_moved |= pane.editor.follow(&parts, share);
        }
        has_moved
    }

    /// [`Viewer::advance`]. A skip to the end of a lesson stops as soon as its goals are judged.
    pub fn advance(&mut self, seconds: f64) {
        if self.is_live() {
            return self.viewer.advance_live(seconds);
        }
        self.programs.iter_mut().for_each(|programs| programs.add_real_time(seconds));
        self.viewer.advance(seconds);
        self.end_skip_if_judged();
    }

    /// Publishes the message form's message.
    pub fn send(&mut self) -> Result<(), EditError> {
        self.publish(self.viewer.check_draft()?)
    }

    /// Like [`Viewer::publish`], but an exchange that it adds to the drawing is an undoable edit.
    pub fn publish(&mut self, publication: Publication) -> Result<(), EditError> {
        let undrawn = publication.undrawn_exchange(self.drawing());
        // With external clients, a built-in exchange is drawn once an edge touches it.
        if let Some(exchange) = undrawn.filter(|_| !self.has_external_clients()) {
            self.edit(|editor| editor.reveal(exchange))?;
        }
        self.debugger.is_previewing = false;
        self.apply_to_all_sides(&publication.into());
        Ok(())
    }

    pub fn inject(&mut self, fault: &Fault) {
        self.apply_to_all_sides(&Input::Inject(fault.clone()));
    }

    /// The diagram at the present moment, with its highlights, as an SVG file.
    pub fn still(&self, words: &Words) -> String {
        self.still_with(Bodies::LeftOut, words)
    }

    pub(crate) fn still_with(&self, bodies: Bodies, words: &Words) -> String {
        picture::still_with(&self.viewer, self.highlights(self.active()), bodies, words)
    }
}

fn new_observers() -> Vec<Box<dyn Observer>> {
    vec![charts::new_sampler(), Box::<Behaviour>::default()]
}

impl From<SendError> for EditError {
    fn from(error: SendError) -> EditError {
        match error {
            SendError::InvalidMessage(cause) => EditError::Invalid(cause),
            SendError::UnconnectedProducer | SendError::NoSuchExchange { .. } => {
                EditError::UnconnectedProducer
            }
        }
    }
}
