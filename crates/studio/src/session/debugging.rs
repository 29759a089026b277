//! The debugger's panels, filters and breakpoints, and the explanations of a journey.

use std::cell::RefCell;
use std::rc::Rc;

use super::{DebugAction, EditAction, FocusTarget, Session, Tool};
use crate::memo::{Memo, Same};
use crate::project::Panel;
use hopscope_broker::Address;
use hopscope_engine::scenario::NodeId;
use hopscope_view::Generation;
use hopscope_view::explain::{BindingCheck, Journey, JourneyStep, Language, MissedQueue};
use hopscope_view::scene::Graph;

/// A step of a journey, with the bindings that were tried in it.
#[derive(Clone, Debug, PartialEq)]
pub struct ExplainedStep {
    pub step: JourneyStep,
    pub checks: Vec<BindingCheck>,
    /// How many more bindings there were.
    pub unlisted_checks: usize,
    /// Why an ack timeout struck at this moment, and not when it ran out.
    pub timing: Option<String>,
}

/// The question why a message did not reach a queue.
#[derive(Clone, Debug, PartialEq)]
pub struct WhyNot {
    /// The queues that can be asked about.
    pub queues: Vec<Address>,
    pub asked: Option<Address>,
    /// `None` if nothing is asked, or the message has not been routed yet.
    pub answer: Option<MissedQueue>,
}

type WhyNotKey = (Same<Journey>, Same<Graph>, Option<Address>, Language);
type ExplainedSteps = Vec<Rc<ExplainedStep>>;

/// Explaining a step takes a replay, so each explanation is kept while it stays true.
#[derive(Default)]
pub(super) struct JourneyCache {
    steps: Memo<(Generation, Language), Rc<RefCell<ExplainedSteps>>>,
    why_not: Memo<WhyNotKey, Rc<WhyNot>>,
}

impl Session {
    pub(super) fn handle_debug(&mut self, action: DebugAction) {
        let project = &mut self.project;
        match action {
            DebugAction::ShowPanel(Panel::Inspector) => project.show_form(),
            DebugAction::ShowPanel(panel) => {
                self.edit(|editor| editor.select([]));
                self.project.debugger.panel = panel;
            }
            DebugAction::ClosePanel => {
                self.handle_edit(EditAction::Deselect);
                self.focus(FocusTarget::DiagramBackground);
            }
            DebugAction::SetEventsOpen(is_open) => self.is_events_open = is_open,
            DebugAction::Follow(message) => project.follow(message),
            DebugAction::AskWhyNot(queue) => project.debugger.asked_queue = queue,
            DebugAction::SetFilter(filter) => {
                (project.debugger.filter, project.debugger.earlier_pages) = (filter, 0)
            }
            DebugAction::ListOnly(message) => {
                (project.debugger.filter.message, self.is_events_open) = (Some(message), true)
            }
            DebugAction::ListEarlierEvents => project.debugger.earlier_pages += 1,
            DebugAction::TogglePauseOn(topic) => project.playback.breakpoints.toggle(topic),
            DebugAction::PauseOnMessage(message) => project.playback.breakpoints.message = message,
            DebugAction::Inspect(node) => self.change_selection(|project| project.show_node(&node)),
        }
    }

    pub fn is_events_open(&self) -> bool {
        self.is_events_open && self.shows(Tool::Events)
    }

    /// A step that is the same as in the last call is the same `Rc`.
    pub fn explain_steps(&self, journey: &Journey) -> Vec<Rc<ExplainedStep>> {
        let key = (self.project.generation(), self.words.language);
        let known = self.journey_cache.steps.get(key, Rc::default);
        let explain = |step: &JourneyStep| {
            let timeline = self.project.player().timeline();
            let (checks, unlisted_checks) = step.check_bindings(&self.words, timeline);
            let timing = journey.why_timed_out_then(&self.words, timeline, step);
            Rc::new(ExplainedStep { step: step.clone(), checks, unlisted_checks, timing })
        };
        let find = |step: &JourneyStep| {
            let known = known.borrow();
            known.iter().find(|it| it.step.serial == step.serial && it.step == *step).cloned()
        };
        let steps: Vec<_> =
            journey.steps.iter().map(|step| find(step).unwrap_or_else(|| explain(step))).collect();
        known.replace(steps.clone());
        steps
    }

    pub fn why_not(&self, journey: &Rc<Journey>) -> Rc<WhyNot> {
        let (project, asked) = (&self.project, &self.project.debugger.asked_queue);
        let nodes = Same(project.editor().all_nodes().clone());
        let key = (Same(journey.clone()), nodes, asked.clone(), self.words.language);
        self.journey_cache.why_not.get(key, || {
            let has_copy =
                |queue| journey.copies.iter().any(|copy| copy.queue.as_ref() == Some(queue));
            let queues = project.editor().diagram().nodes.keys().filter_map(|node| match node {
                NodeId::Queue(queue) if !has_copy(queue) => Some(queue.clone()),
                _ => None,
            });
            let (queues, player) = (queues.collect::<Vec<_>>(), project.player());
            let asked = asked.clone().filter(|queue| queues.contains(queue));
            let answer = asked.as_ref().and_then(|queue| {
                journey.why_missed(&self.words, player.timeline(), player.sim().broker(), queue)
            });
            Rc::new(WhyNot { queues, asked, answer })
        })
    }
}
