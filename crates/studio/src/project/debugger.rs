//! What the user is inspecting: a followed message, the event filter, and a previewed route.

use std::cell::RefCell;
use std::rc::Rc;

use super::Project;
use super::event_list::ListCache;
use crate::editor::{EditError, Editor, Gesture, Pointer, Selected};
use hopscope_broker::Address;
use hopscope_broker::routing::Decision;
use hopscope_engine::display::MatchedBindings;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::sim::dry_run;
use hopscope_engine::timeline::Filter;
use hopscope_view::Generation;
use hopscope_view::explain::{Journey, Words, why_queue_stays, why_timeout_is_late};
use hopscope_view::picture::{FollowedMessage, Highlights, Picture};
use hopscope_view::scene::sprites::sprites;

/// What is open beside the diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Panel {
    /// The card of what is selected. With no selection, nothing is open.
    #[default]
    Inspector,
    /// The settings of the whole scenario.
    Scenario,
    Journey,
    Advice,
    Sweep,
}

#[derive(Default)]
pub struct Debugger {
    pub panel: Panel,
    /// The number of the message whose journey is followed.
    pub message: Option<u64>,
    /// The queue about which the user has asked why that message did not reach it.
    pub(crate) asked_queue: Option<Address>,
    pub filter: Filter,
    /// How often the list was asked to show earlier events.
    pub earlier_pages: usize,
    pub(super) listed: RefCell<ListCache>,
    /// True while a routing key is being typed in the message form.
    pub is_previewing: bool,
    /// The message that was under the pointer at the press. It may have moved on by the release.
    pressed: Option<u64>,
    journey: RefCell<Option<(JourneyKey, Option<Rc<Journey>>)>>,
}

/// The generation, the number of events shown, and the message's number.
type JourneyKey = (Generation, u64, u64);

impl Project {
    pub fn follow(&mut self, message: u64) {
        (self.debugger.message, self.debugger.panel) = (Some(message), Panel::Journey);
        let breakpoints = &mut self.viewer.playback.breakpoints;
        breakpoints.message = breakpoints.message.map(|_| message);
    }

    /// The message that the diagram highlights.
    pub fn followed(&self) -> Option<u64> {
        self.debugger.message.filter(|_| self.debugger.panel == Panel::Journey)
    }

    pub fn journey(&self) -> Option<Rc<Journey>> {
        let (player, mut cached) = (self.player(), self.debugger.journey.borrow_mut());
        let key = (self.generation(), player.shown(), self.followed()?);
        if cached.as_ref().is_none_or(|(known, _)| *known != key) {
            let fresh = Journey::of(player.timeline(), key.1, key.2);
            // An unchanged journey keeps its `Rc`, so that the page does not render it again.
            let kept =
                cached.take().and_then(|(_, old)| old).filter(|old| Some(&**old) == fresh.as_ref());
            *cached = Some((key, kept.or(fresh.map(Rc::new))));
        }
        cached.as_ref()?.1.clone()
    }

    /// The bindings that the message form's message would take, while it is being typed.
    pub fn preview(&self) -> Option<MatchedBindings> {
        let exchange = self
            .draft
            .exchange(self.editor().scenario())
            .filter(|_| self.debugger.is_previewing)?;
        let route = dry_run(self.player().sim().broker(), &exchange, &self.draft.outgoing())?;
        let matched_bindings = route.steps.into_iter().map(|step| match step.decision {
            Decision::Matched(matches) => (
                step.exchange.as_ref().clone(),
                matches.into_iter().filter_map(|found| found.binding).collect(),
            ),
            _ => (step.exchange.as_ref().clone(), Vec::new()),
        });
        Some(matched_bindings.collect())
    }

    /// What stands out in a side's diagram: the followed message, and the route of the one that is
    /// being typed.
    pub fn highlights(&self, side: usize) -> Highlights {
        if side != self.active() {
            return Highlights::default();
        }
        let journey = self.journey();
        let followed = journey.map(|journey| FollowedMessage::of(&journey, self.player()));
        Highlights { preview: self.preview(), followed }
    }

    /// A side's diagram at the present moment, with its highlights.
    pub(crate) fn picture<'a>(&'a self, side: usize, words: &'a Words) -> Picture<'a> {
        let picture = Picture::new(&self.viewer, side, self.highlights(side), words);
        match self.counts() {
            Some(counts) => picture.of_counts(counts.diagram().clone()),
            None => picture.with_story(&self.viewer),
        }
    }

    /// Drops the "why not" question once no journey is shown.
    pub(crate) fn forget_hidden_question(&mut self) {
        if self.debugger.asked_queue.is_some() && self.journey().is_none() {
            self.debugger.asked_queue = None;
        }
    }

    pub fn press(&mut self, side: usize, pointer: Pointer, words: &Words) {
        self.activate_side(side);
        let (editor, diagram) = (self.editor(), self.diagram(self.active()));
        let at = editor.camera.to_diagram(pointer.at);
        // A chip can cover a consumer or an exchange, so the first click there selects the node.
        let is_for_node = diagram.nodes.values().any(|node| {
            !node.is_queue()
                && node.centre.distance(at) < 20.0
                && editor.single_selection() != Some(&Selected::Node(node.id.clone()))
        });
        let chips = sprites(self.player(), &diagram, words, editor.camera.view());
        self.debugger.pressed = chips
            .iter()
            .rev()
            .find_map(|sprite| sprite.message_at(at))
            .filter(|_| !is_for_node && !pointer.with_shift && self.counts.is_none());
        self.edit(|editor| editor.press(pointer));
    }

    pub fn release(&mut self, pointer: Pointer) -> Result<(), EditError> {
        let is_click = matches!(self.editor().gesture(), Gesture::Pressing { .. });
        if let Some(message) = self.debugger.pressed.take().filter(|_| is_click) {
            self.edit(Editor::cancel_gesture);
            self.follow(message);
            return Ok(());
        }
        if is_click
            && (self.debugger.panel == Panel::Journey
                || matches!(self.editor().gesture(), Gesture::Pressing { on: Some(_), .. }))
        {
            self.debugger.panel = Panel::Inspector;
        }
        self.edit(|editor| editor.release(pointer))
    }

    /// Opens the form of what is selected or, if that is nothing, of the scenario.
    pub(crate) fn show_form(&mut self) {
        let has_selection = !self.editor().selection().is_empty();
        self.debugger.panel = if has_selection { Panel::Inspector } else { Panel::Scenario };
    }

    /// Selects the node and brings it into view.
    pub(crate) fn show_node(&mut self, node: &NodeId) {
        self.edit(|editor| editor.reveal_node(node));
        self.debugger.panel = Panel::Inspector;
    }

    /// Why an auto-delete queue is still there, or a consumer has not timed out when it should.
    pub fn explain_node(&self, words: &Words, node: &NodeId) -> Vec<String> {
        let (editor, player) = (self.editor(), self.player());
        let scenario = editor.scenario();
        let may_auto_delete = |at| scenario.queue(at).is_none_or(|queue| queue.auto_delete);
        match node {
            // Asking for the simulation takes a replay, which other queues are spared.
            NodeId::Queue(at) if may_auto_delete(at) => {
                Vec::from_iter(why_queue_stays(words, player.sim(), at))
            }
            NodeId::Consumer(name) => {
                let client = scenario.consumer(name).zip(player.display().clients.get(node));
                let broker = &editor.setup().broker;
                let explain = |it| why_timeout_is_late(words, scenario, broker, it, player.now());
                client.map(explain).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    /// Applies the fix of the active pane's finding with this index.
    pub fn apply_fix(&mut self, finding: usize) -> Result<(), EditError> {
        let Some(fix) = self.panes[self.active()]
            .findings()
            .get(finding)
            .and_then(|finding| finding.fix.clone())
        else {
            return Ok(());
        };
        self.edit(|editor| {
            editor.edit(|scenario| {
                fix(scenario);
                Ok(())
            })
        })
    }
}
