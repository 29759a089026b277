//! [`Viewer`]: plays one run, or two on one clock, with controls to step, rewind and seek.

mod activity;
mod draft;
mod drawing;
mod feed;
mod following;
mod hosted;
mod links;
mod run;
mod seeking;
mod sending;
mod setup;
mod story;

pub use draft::MessageDraft;
pub use drawing::{Drawing, Scope};
pub use feed::{EventFeed, NewEvents};
pub use links::Bodies;
pub use seeking::SeekTarget;
pub use sending::{Publication, SendError};
pub use setup::ViewerSetup;
pub(crate) use story::CHARACTERS_PER_SECOND;
pub use story::StoryCaption;

use std::rc::Rc;

use hopscope_broker::time::Time;
use hopscope_engine::scenario::{Caption, NodeId, Pace, Position, Problem, Scenario};
use hopscope_engine::timeline::{Input, JournalEntry, NewObserver, Timeline};

use crate::scene::geometry::{Direction, Point};
use crate::scene::{Diagram, Playback, Player};
use run::Run;

/// What the viewer does while real time passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayState {
    Playing,
    /// Keeping up with a run that goes on elsewhere. See [`Viewer::advance_live`].
    Following,
    /// Playing to the end of one tick.
    Stepping,
    /// Showing an undone tick in reverse.
    Reversing,
    Seeking(SeekTarget),
    Paused,
}

/// Identifies one sequence of events. What is cached by an event's serial number stays valid for as
/// long as the generation is the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Generation {
    restarts: u32,
    run: usize,
    revision: u32,
}

/// Plays, pauses, steps, goes back, seeks and sends. It has no clock of its own: a front end calls
/// [`Viewer::advance`] for each frame while [`Viewer::is_moving`].
pub struct Viewer {
    pub playback: Playback,
    /// The message in the message form.
    pub draft: MessageDraft,
    /// One run, or two that are compared. Each is played by the player with its index.
    runs: Vec<Run>,
    active: usize,
    play_state: PlayState,
    restarts: u32,
    /// What external clients did in the recording that was opened. A restart plays it again.
    external_inputs: Vec<JournalEntry>,
    new_observer: Option<NewObserver>,
    story: Option<story::ActiveStory>,
}

impl Viewer {
    /// Starts playing at once, unless the first caption waits. The scenario must have passed its
    /// check. Nodes that it gives no position are laid out.
    pub fn new(scenario: Scenario) -> Viewer {
        ViewerSetup::new(Drawing::new(scenario), None).start()
    }

    /// The index of the run that the message form, the scrubber and links refer to.
    pub fn active(&self) -> usize {
        self.active
    }

    /// Makes the run with this index the active one, if there is such a run.
    pub fn activate(&mut self, run: usize) {
        if run < self.runs.len() {
            self.active = run;
            self.update_draft(None, false);
        }
    }

    /// The active run's player.
    pub fn player(&self) -> &Player {
        &self.playback.players[self.active]
    }

    /// The active run's drawing.
    pub fn drawing(&self) -> &Drawing {
        self.runs[self.active].drawing()
    }

    /// The diagram of a run at the present moment.
    pub fn diagram(&self, run: usize) -> Rc<Diagram> {
        self.runs[run].diagram(&self.playback.players[run])
    }

    /// Where the active run's nodes stand that are not in its scenario, in a flow to the right.
    pub fn external_places(&self) -> Vec<(NodeId, Position)> {
        self.runs[self.active].places()
    }

    /// Moves a node of the active run that is not in its scenario.
    pub fn move_external(&mut self, node: NodeId, direction: Direction, position: Position) {
        self.runs[self.active].set_place(node, direction, position);
    }

    /// True if the active run has gone back to before its drawing last changed.
    pub fn is_before_edit(&self) -> bool {
        self.runs[self.active].is_before_edit(self.player())
    }

    /// The generation of the active run's events.
    pub fn generation(&self) -> Generation {
        let revision = self.player().timeline().revision();
        Generation { restarts: self.restarts, run: self.active, revision }
    }

    /// The caption in view. If it has `wait`, the run has paused at it until the next Play.
    pub fn caption(&self) -> Option<&Caption> {
        self.player().display().caption.as_deref()
    }

    fn has_waiting_caption(&self) -> bool {
        self.caption().is_some_and(|caption| caption.wait)
    }

    /// True if the run has paused at a caption, and has more to show after it.
    pub fn is_waiting_at_caption(&self) -> bool {
        self.has_waiting_caption()
            && self.play_state == PlayState::Paused
            && !self.playback.is_finished()
    }

    /// Replaces a run's drawing. Returns true if more than positions or the scope changed. The run
    /// itself takes that change at the next [`Viewer::catch_up`], [`Viewer::restart`] or input.
    pub fn set_drawing(&mut self, run: usize, drawing: Drawing) -> bool {
        let Some(graph_before) = self.runs[run].set_drawing(drawing) else { return false };
        self.set_story(None);
        let drawn = &self.runs[run].drawing().diagram.nodes;
        // A hop cannot land on a node that is no longer drawn.
        if graph_before.nodes.iter().any(|(node, _)| !drawn.contains_key(node)) {
            self.playback.flush();
        }
        true
    }

    /// Turns the active drawing for a view that shows all of it. In a narrow view the flow runs
    /// down, unless the view is so low that the diagram is larger from left to right.
    pub fn turn_for_view(&mut self, size: Point) {
        let suited = Direction::for_view(size);
        if suited == Direction::Right || size.y > size.x {
            return self.set_direction(suited);
        }
        let mut zoom = |direction| {
            self.set_direction(direction);
            let needed = self.drawing().diagram.bounds().unwrap_or_default().size();
            f64::min(size.x / needed.x, size.y / needed.y)
        };
        if zoom(Direction::Right) > zoom(Direction::Down) {
            self.set_direction(Direction::Right);
        }
    }

    fn set_direction(&mut self, direction: Direction) {
        let drawing = self.drawing();
        if drawing.scope.direction != direction {
            let turned = drawing.with_scope(Scope { direction, ..drawing.scope.clone() });
            self.set_drawing(self.active, turned);
        }
    }

    /// Draws only the group of this node or, with `None`, the whole system.
    pub fn show_group_of(&mut self, node: Option<NodeId>) {
        let (drawing, is_group) = (self.drawing(), node.is_some());
        let scope = Scope { focus: node, is_group, ..drawing.scope.clone() };
        if scope != drawing.scope {
            self.set_drawing(self.active, drawing.with_scope(scope));
        }
    }

    /// Applies the drawing to each run that lacks its latest change, or has gone back to before it.
    pub fn catch_up(&mut self) {
        for index in 0..self.runs.len() {
            let run = &self.runs[index];
            if run.is_before_edit(&self.playback.players[index]) {
                self.playback.act(index, Input::Edit(run.scenario().clone()), self.input_pace());
            }
        }
    }

    /// The pace for showing what an input causes: tick by tick, unless the run is playing.
    fn input_pace(&self) -> Pace {
        if self.play_state == PlayState::Playing { self.playback.pace() } else { Pace::Teaching }
    }

    /// Adds a second run beside the first, or with `None` removes it. The last run becomes the
    /// active one, and all start from zero.
    pub fn set_second_run(&mut self, drawing: Option<Drawing>) {
        self.set_story(None);
        self.runs.truncate(1);
        self.runs.extend(drawing.map(Run::new));
        self.activate(self.runs.len() - 1);
        self.restart();
    }

    /// Brings the draft up to date with the active drawing and the selected node. `is_new` is true
    /// if the user has just selected it.
    pub fn update_draft(&mut self, selected: Option<&NodeId>, is_new: bool) {
        self.draft.update(&self.runs[self.active].drawing().scenario, selected, is_new);
    }

    /// Sets the speed, which has the same limits as a scenario's. `None` means the scenario's own.
    pub fn set_speed(&mut self, speed: Option<f64>) -> Result<(), Problem> {
        Scenario::check_speed(speed)?;
        self.playback.speed = speed.or(self.drawing().scenario.speed).unwrap_or(1.0);
        Ok(())
    }

    pub fn play_state(&self) -> PlayState {
        self.play_state
    }

    /// False when a frame would change nothing, so that the front end need not ask for one.
    pub fn is_moving(&self) -> bool {
        match self.play_state {
            PlayState::Playing => !self.playback.is_finished() || self.is_reading(),
            PlayState::Following => !self.playback.is_finished(),
            PlayState::Stepping | PlayState::Reversing | PlayState::Seeking(_) => true,
            PlayState::Paused => false,
        }
    }

    /// True if the run has played to its end, and something happened on the way.
    pub fn has_played_to_end(&self) -> bool {
        self.play_state == PlayState::Playing && !self.is_moving() && self.playback.can_go_back()
    }

    /// Lets this many real seconds pass.
    pub fn advance(&mut self, seconds: f64) {
        let has_stopped = match self.play_state {
            PlayState::Playing if self.story_caption().is_some() => self.play_story(seconds),
            // A caption that waits at the very end holds nothing up, so the run just ends.
            PlayState::Playing => {
                self.playback.play(seconds)
                    && !(self.playback.is_finished() && self.has_waiting_caption())
            }
            PlayState::Stepping => self.playback.play_tick(seconds),
            PlayState::Reversing => self.playback.reverse(seconds),
            PlayState::Seeking(target) => return self.seek_one_slice(target),
            PlayState::Following | PlayState::Paused => false,
        };
        if has_stopped {
            self.play_state = PlayState::Paused;
        }
    }

    pub fn play(&mut self) {
        self.reset_story_pace(false);
        self.play_state = PlayState::Playing;
    }

    pub fn pause(&mut self) {
        self.playback.reverse(f64::INFINITY);
        self.play_state = PlayState::Paused;
    }

    /// Plays one tick. A step that is still under way lands first, so quick presses are not lost.
    pub fn step(&mut self) {
        self.finish_step();
        self.play_state = PlayState::Stepping;
        self.advance(0.0);
    }

    fn finish_step(&mut self) {
        if self.play_state == PlayState::Stepping {
            self.playback.play_tick(f64::INFINITY);
        }
    }

    /// Undoes one tick, and shows it in reverse.
    pub fn back(&mut self) {
        self.finish_step();
        self.playback.back();
        self.play_state = PlayState::Reversing;
        self.advance(0.0);
    }

    /// Pauses where `count` of the active run's events have been shown.
    pub fn go_to(&mut self, count: u64) {
        self.playback.go_to(self.active, count);
        self.pause();
    }

    /// Pauses at a time that the run has already reached. [`Viewer::seek`] goes further.
    pub fn go_to_time(&mut self, time: Time) {
        self.playback.go_to_time(time);
        self.pause();
    }

    /// Starts each run again from zero, with its present drawing and without the user's inputs.
    pub fn restart(&mut self) {
        let (count, new_observer) = (self.runs.len(), self.new_observer);
        let timeline = |run: &Run| {
            Timeline::new(run.scenario().clone(), count)
                .with_journal(self.external_inputs.clone())
                .with_observer(new_observer)
        };
        self.playback.restart(self.runs.iter().map(timeline));
        self.restarts += 1;
        if self.play_state != PlayState::Playing || self.has_waiting_caption() {
            self.pause();
        }
        self.reset_story_pace(true);
    }
}
