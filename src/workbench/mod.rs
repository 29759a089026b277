//! The one object that a front end drives: the drawing, its run, and the send bar.

mod composer;
pub mod shelf;

use std::rc::Rc;

pub use composer::Composer;

use crate::editor::{Editor, Refusal};
use crate::scenario::{Fault, Scenario};
use crate::scene::{Graph, Player};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Playing,
    /// Playing to the end of one tick.
    Stepping,
    Paused,
}

pub struct Workbench {
    editor: Editor,
    /// The drawing that the run follows.
    running: Rc<Graph>,
    pub player: Player,
    pub composer: Composer,
    transport: Transport,
}

impl Workbench {
    /// Starts playing at once. The scenario must have passed its check.
    pub fn new(scenario: Scenario) -> Workbench {
        let editor = Editor::new(scenario);
        let scenario = editor.scenario();
        Workbench {
            running: editor.graph().clone(),
            player: Player::new(scenario.clone(), scenario.pace, scenario.speed.unwrap_or(1.0)),
            composer: Composer::new(scenario),
            transport: Transport::Playing,
            editor,
        }
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Works on the drawing. If that changes more than positions, the run follows at once.
    pub fn edit<T>(&mut self, work: impl FnOnce(&mut Editor) -> T) -> T {
        let selection = self.editor.selection().clone();
        let result = work(&mut self.editor);
        let has_changed = !Rc::ptr_eq(&self.running, self.editor.graph());
        if has_changed {
            let before = std::mem::replace(&mut self.running, self.editor.graph().clone());
            // A hop cannot land on a node that is no longer drawn.
            if before.nodes.iter().any(|(node, _)| !self.editor.diagram().nodes.contains_key(node))
            {
                self.player.flush();
            }
            self.player.act(|sim| sim.reconfigure(self.editor.scenario().clone()));
        }
        if has_changed || selection != *self.editor.selection() {
            let newly_selected =
                self.editor.subject().filter(|_| selection != *self.editor.selection());
            self.composer.follow(self.editor.scenario(), newly_selected);
        }
        result
    }

    pub fn transport(&self) -> Transport {
        self.transport
    }

    /// False when a frame would change nothing, so the front end can rest.
    pub fn is_moving(&self) -> bool {
        self.transport != Transport::Paused && !self.player.is_finished()
    }

    /// Lets so many real seconds pass.
    pub fn advance(&mut self, seconds: f64) {
        match self.transport {
            Transport::Playing => self.player.play(seconds),
            Transport::Stepping if self.player.play_tick(seconds) => {
                self.transport = Transport::Paused
            }
            Transport::Stepping | Transport::Paused => {}
        }
    }

    pub fn play(&mut self) {
        self.transport = Transport::Playing;
    }

    pub fn pause(&mut self) {
        self.transport = Transport::Paused;
    }

    /// A step that is still under way lands at once, so quick presses are not lost.
    pub fn step(&mut self) {
        if self.transport == Transport::Stepping {
            self.player.play_tick(f64::INFINITY);
        }
        self.transport =
            if self.player.is_finished() { Transport::Paused } else { Transport::Stepping };
        self.advance(0.0);
    }

    /// Plays the drawing as it is now, from zero.
    pub fn restart(&mut self) {
        self.player =
            Player::new(self.editor.scenario().clone(), self.player.pace(), self.player.speed);
        if self.transport == Transport::Stepping {
            self.pause();
        }
    }

    /// By its index among the composer's senders.
    pub fn choose_sender(&mut self, index: usize) {
        self.composer.choose(self.editor.scenario(), index);
    }

    pub fn send(&mut self) -> Result<(), Refusal> {
        let (sender, message) = self.composer.ready(self.editor.scenario())?;
        // A built-in exchange is drawn only once it is used.
        if let Some(node) = self.composer.undrawn_exchange(self.editor.diagram()) {
            self.edit(|editor| editor.reveal(node))?;
        }
        self.player.act(|sim| sim.send(&sender, &message));
        self.show_consequence();
        Ok(())
    }

    pub fn inject(&mut self, fault: &Fault) {
        self.player.act(|sim| sim.inject(fault));
        self.show_consequence();
    }

    /// While paused, the first hop is played, so that the click does not seem lost.
    fn show_consequence(&mut self) {
        if self.transport == Transport::Paused && self.player.has_hops_to_show() {
            self.step();
        }
    }
}
