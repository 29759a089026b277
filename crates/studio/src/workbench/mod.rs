//! The one object that a front end drives: the drawing, its run, and the questions asked of it.

mod compare;
mod composer;
mod differences;
mod inquiry;
mod list;
mod pairing;
mod record_book;
mod recording;
mod seeking;
mod sharing;
pub mod shelf;
mod side;
mod store;
mod study;
mod typing;

use std::rc::Rc;

pub use compare::Figure;
pub use composer::Composer;
pub use differences::Difference;
pub use inquiry::{Inquiry, Panel};
pub use record_book::RecordBook;
pub use seeking::Destination;
pub use side::Side;
pub use store::{Store, WithReserve};
pub use study::{Assessment, Attempt, Phase, Remedy, Study};
pub use typing::Form;

use crate::editor::{Editor, Refusal};
use hopscope_broker::time::Time;
use hopscope_engine::scenario::{Caption, Fault, Pace, Scenario};
use hopscope_engine::slices::{Meter, at_once};
use hopscope_engine::timeline::{Input, Timeline};
use hopscope_view::scene::{Playback, Player};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Playing,
    /// Playing to the end of one tick.
    Stepping,
    /// Showing an undone tick in reverse.
    Reversing,
    Seeking(Destination),
    Paused,
}

/// The same for as long as each serial means the same event.
pub type Edition = (u32, usize, u32);

pub struct Workbench {
    /// One drawing, or two that are compared. Each has the player with its index.
    sides: Vec<Side>,
    active: usize,
    pub playback: Playback,
    pub composer: Composer,
    pub inquiry: Inquiry,
    pub study: Option<Study>,
    refused: Vec<typing::RefusedField>,
    transport: Transport,
    /// Counts restarts, after which an event's serial means another event.
    runs: u32,
    comparison: Option<compare::Comparison>,
}

impl Workbench {
    /// Starts playing at once, unless its first caption waits. The scenario must have passed its check.
    pub fn new(scenario: Scenario) -> Workbench {
        at_once(async |meter| Workbench::opening(scenario, meter).await)
    }

    pub async fn opening(scenario: Scenario, meter: &Meter) -> Workbench {
        let editor = Editor::opening(scenario, &meter.part(0.0, 0.6)).await;
        meter.reach(0.6).await;
        let timeline = Timeline::new(editor.scenario().clone(), 1);
        meter.reach(0.8).await;
        Workbench::playing(editor, timeline)
    }

    fn playing(editor: Editor, timeline: Timeline) -> Workbench {
        let side = Side::new(editor);
        let scenario = side.editor.scenario();
        let mut bench = Workbench {
            playback: Playback::new(timeline, scenario),
            composer: Composer::new(scenario),
            inquiry: Inquiry::default(),
            study: None,
            refused: Vec::new(),
            transport: Transport::Playing,
            sides: vec![side],
            active: 0,
            runs: 0,
            comparison: None,
        };
        bench.settle_at_start();
        bench
    }

    /// For a front end that will show the advice, which would otherwise be part of its first render.
    pub async fn advised(self, meter: &Meter) -> Workbench {
        meter.reach(0.95).await;
        self.side().findings();
        meter.reach(1.0).await;
        self
    }

    fn settle_at_start(&mut self) {
        if self.transport != Transport::Playing
            || self.caption().is_some_and(|caption| caption.wait)
        {
            self.pause();
        }
    }

    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// The side that the inspector, the list and edits are about.
    pub fn active(&self) -> usize {
        self.active
    }

    pub fn side(&self) -> &Side {
        &self.sides[self.active]
    }

    pub fn editor(&self) -> &Editor {
        &self.side().editor
    }

    pub fn player(&self) -> &Player {
        &self.playback.players[self.active]
    }

    pub fn edition(&self) -> Edition {
        (self.runs, self.active, self.player().timeline().rewrites())
    }

    /// Works on the drawing. If that changes more than positions, the run follows at once.
    pub fn edit<T>(&mut self, work: impl FnOnce(&mut Editor) -> T) -> T {
        let side = &mut self.sides[self.active];
        let selection = side.editor.selection().clone();
        let result = work(&mut side.editor);
        let is_reselected = selection != *side.editor.selection();
        let lost_nodes = side.adopt_edit();
        if lost_nodes.is_some() || is_reselected {
            self.composer
                .follow(side.editor.scenario(), side.editor.subject().filter(|_| is_reselected));
        }
        if is_reselected && !side.editor.selection().is_empty() && lost_nodes.is_none() {
            self.inquiry.panel = Panel::Inspector;
        }
        match lost_nodes {
            // A run is compared or judged fairly only from its start.
            Some(_) if self.sides.len() > 1 || self.study.is_some() => self.restart(),
            Some(has_lost_nodes) => {
                // A hop cannot land on a node that is no longer drawn.
                if has_lost_nodes {
                    self.playback.flush();
                }
                self.catch_up(0);
            }
            None => {}
        }
        result
    }

    /// For work that changes only the view of a side.
    pub fn view(&mut self, side: usize, work: impl FnOnce(&mut Editor)) {
        if let Some(side) = self.sides.get_mut(side) {
            work(&mut side.editor);
        }
    }

    /// Gives the run the edits that it lacks: the latest, or all that going back has taken from it.
    fn catch_up(&mut self, index: usize) {
        let scenario = self.sides[index].running();
        if !Rc::ptr_eq(self.playback.players[index].sim().scenario(), scenario) {
            self.playback.act(index, Input::Edit(scenario.clone()), self.pace());
        }
    }

    /// What the user causes while the run is paused is shown tick by tick.
    fn pace(&self) -> Pace {
        if self.transport == Transport::Playing { self.playback.pace() } else { Pace::Teaching }
    }

    pub fn transport(&self) -> Transport {
        self.transport
    }

    /// False when a frame would change nothing, so the front end can rest.
    pub fn is_moving(&self) -> bool {
        match self.transport {
            Transport::Playing => !self.playback.is_finished(),
            Transport::Stepping | Transport::Reversing | Transport::Seeking(_) => true,
            Transport::Paused => false,
        }
    }

    /// Lets so many real seconds pass.
    pub fn advance(&mut self, seconds: f64) {
        let has_ended = match self.transport {
            Transport::Playing => self.playback.play(seconds) && !self.is_at_closing_caption(),
            Transport::Stepping => self.playback.play_tick(seconds),
            Transport::Reversing => self.playback.reverse(seconds),
            Transport::Seeking(destination) => return self.seek_a_slice(destination),
            Transport::Paused => false,
        };
        if has_ended {
            self.transport = Transport::Paused;
        }
    }

    /// A caption that waits at the end of the run has nothing to hold up, so the run just ends.
    fn is_at_closing_caption(&self) -> bool {
        self.playback.is_finished() && self.caption().is_some_and(|caption| caption.wait)
    }

    pub fn play(&mut self) {
        self.transport = Transport::Playing;
    }

    pub fn pause(&mut self) {
        self.playback.reverse(f64::INFINITY);
        self.transport = Transport::Paused;
    }

    /// A step that is still under way lands at once, so quick presses are not lost.
    pub fn step(&mut self) {
        self.finish_step();
        self.transport = Transport::Stepping;
        self.advance(0.0);
    }

    fn finish_step(&mut self) {
        if self.transport == Transport::Stepping {
            self.playback.play_tick(f64::INFINITY);
        }
    }

    pub fn back(&mut self) {
        self.finish_step();
        self.playback.back();
        self.transport = Transport::Reversing;
        self.advance(0.0);
    }

    /// Pauses where so many of the active side's events have been shown.
    pub fn go_to(&mut self, count: u64) {
        self.playback.go_to(self.active, count);
        self.pause();
    }

    pub fn go_to_time(&mut self, time: Time) {
        self.playback.go_to_time(time);
        self.pause();
    }

    /// The caption in view. The run has paused at it if it has `wait`, until Play.
    pub fn caption(&self) -> Option<&Caption> {
        self.player().display().caption.as_deref()
    }

    /// Plays the drawing as it is now, from zero.
    pub fn restart(&mut self) {
        self.playback.restart(self.sides.iter().map(|side| side.running().clone()));
        self.runs += 1;
        self.update_comparison();
        self.settle_at_start();
    }

    /// By its index among the composer's senders.
    pub fn choose_sender(&mut self, index: usize) {
        self.composer.choose(self.sides[self.active].editor.scenario(), index);
    }

    pub fn send(&mut self) -> Result<(), Refusal> {
        let (sender, message) = self.composer.ready(self.editor().scenario())?;
        // A built-in exchange is drawn only once it is used.
        if let Some(node) = self.composer.undrawn_exchange(self.editor().diagram()) {
            self.edit(|editor| editor.reveal(node))?;
        }
        self.inquiry.is_previewing = false;
        self.cause(&Input::Send(sender, message.into()));
        Ok(())
    }

    pub fn inject(&mut self, fault: &Fault) {
        self.cause(&Input::Inject(fault.clone()));
    }

    /// On every side. While paused, the first hop is played, so that the click does not seem lost.
    fn cause(&mut self, input: &Input) {
        for index in 0..self.sides.len() {
            self.catch_up(index);
            if let Some(input) = self.input_for(index, input) {
                self.playback.act(index, input, self.pace());
            }
        }
        if self.transport == Transport::Paused && self.playback.has_hops_to_show() {
            self.step();
        }
    }
}
