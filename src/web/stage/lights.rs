//! Which links and labels stand out: for the message in view, the one followed, or the one being typed.

use std::collections::BTreeSet;

use super::edges::LabelState;
use crate::board::Verdicts;
use crate::scenario::NodeId;
use crate::scene::{Edge, Label, Player, trail};
use crate::workbench::Workbench;

pub struct Lights<'a> {
    player: &'a Player,
    preview: Option<Verdicts>,
    followed: Option<Verdicts>,
    trail: BTreeSet<(NodeId, NodeId)>,
}

impl Lights<'_> {
    pub fn of(bench: &Workbench, side: usize) -> Lights<'_> {
        let (player, is_active) = (&bench.playback.players[side], side == bench.active());
        let journey = bench.journey().filter(|_| is_active);
        let events = journey.iter().flat_map(|journey| &journey.steps).map(|step| &*step.event);
        Lights {
            player,
            preview: bench.preview().filter(|_| is_active),
            followed: journey.as_ref().map(|journey| journey.verdicts()),
            trail: trail(events, player.board()),
        }
    }

    pub fn is_lit(&self, edge: &Edge) -> bool {
        match &self.preview {
            Some(preview) => self.verdict(preview, edge, &edge.bindings) == Some(true),
            None => self.trail.contains(&(edge.id.from.clone(), edge.id.to.clone())),
        }
    }

    /// True if the broker has no such link now.
    pub fn is_absent(&self, edge: &Edge) -> bool {
        let gone = &self.player.board().gone;
        self.are_late(&edge.bindings) || gone.contains(&edge.id.from) || gone.contains(&edge.id.to)
    }

    pub fn label(&self, edge: &Edge, label: &Label) -> LabelState {
        let verdicts = self
            .preview
            .as_ref()
            .or(self.followed.as_ref())
            .unwrap_or(&self.player.board().verdicts);
        match self.verdict(verdicts, edge, &label.bindings) {
            _ if self.are_late(&label.bindings) => LabelState::Late,
            Some(true) => LabelState::Matched,
            Some(false) if !label.bindings.is_empty() => LabelState::Missed,
            _ => LabelState::Plain,
        }
    }

    fn are_late(&self, bindings: &[usize]) -> bool {
        let drawn = &self.player.sim().scenario().bindings;
        !bindings.is_empty()
            && bindings.iter().all(|&index| drawn[index].at > self.player.now().elapsed())
    }

    /// Whether any of the bindings matched, if their exchange was asked.
    fn verdict(&self, verdicts: &Verdicts, edge: &Edge, bindings: &[usize]) -> Option<bool> {
        let NodeId::Exchange(source) = &edge.id.from else { return None };
        let (matched, drawn) = (verdicts.get(source)?, &self.player.sim().scenario().bindings);
        Some(bindings.iter().any(|&index| matched.iter().any(|real| drawn[index].is(real))))
    }
}
