//! A project whose run goes on in a server, and the controls that work differently there.

use hopscope_engine::scenario::Scenario;
use hopscope_engine::timeline::{Input, Timeline};
use hopscope_view::ViewerSetup;
use hopscope_view::scene::geometry::Direction;

use super::{Project, new_observers};
use crate::editor::Editor;

impl Project {
    /// Follows the run that this timeline is at the start of. Its nodes can be moved, but not edited.
    pub(crate) fn live(timeline: Timeline) -> Project {
        let mut editor = Editor::new(Scenario::clone(timeline.journal().0));
        editor.is_read_only = true;
        let setup = ViewerSetup::follow(timeline, editor.drawing(), Some(new_observers));
        let mut project = Project::start(setup, editor);
        // A scenario's own speed is for a virtual clock.
        project.playback.speed = 1.0;
        project
    }

    /// Takes over what the user was looking at in an earlier project of the same run.
    pub(crate) fn keep_view_of(&mut self, earlier: &Project) {
        self.panes[0].editor.camera = earlier.editor().camera;
        (self.debugger.panel, self.debugger.message) =
            (earlier.debugger.panel, earlier.debugger.message);
        self.debugger.filter = earlier.debugger.filter.clone();
        self.playback.breakpoints = earlier.playback.breakpoints.clone();
        for (node, position) in earlier.external_places() {
            self.move_external(node, Direction::Right, position);
        }
        for node in earlier.diagram(0).nodes.values().filter(|node| node.look.is_external) {
            self.move_external(node.id.clone(), node.direction(), node.centre.snapped(1.0));
        }
    }

    /// What the user has sent or caused since the last call. Only the server can carry it out.
    pub(crate) fn take_inputs_for_server(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs_for_server)
    }

    pub fn step(&mut self) {
        if self.is_live() { self.viewer.step_live() } else { self.viewer.step() }
    }

    pub fn back(&mut self) {
        if self.is_live() { self.viewer.back_live() } else { self.viewer.back() }
    }

    /// A server's run cannot start again, so its picture goes to the earliest moment instead.
    pub fn restart(&mut self) {
        if self.is_live() {
            self.viewer.go_to(0)
        } else {
            self.viewer.restart()
        }
        self.wait_for_run();
    }
}
