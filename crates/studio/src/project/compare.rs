//! Compares two drawings on one clock: their differences, and the results of their runs.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::differences::{self, SettingDifference, joint_name};
use super::pairing::Pairing;
use super::{Pane, Project};
use crate::charts::{NO_VALUE, show_duration, statistic_label};
use crate::editor::Editor;
use crate::lint::Finding;
use hopscope_broker::time::{Histogram, Span, Statistics};
use hopscope_engine::display::Counts;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_engine::timeline::Input;
use hopscope_view::explain::{Arg, Words, name, plain};
use hopscope_view::scene::Player;

/// The most consumers that get a row in the results.
const MOST_CONSUMERS: usize = 8;

/// How the nodes of two compared drawings correspond, and how their settings differ.
pub(super) struct Comparison {
    pairing: Pairing,
    differences: OnceCell<Vec<SettingDifference>>,
}

/// One row of the results, with a value for each side.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultRow {
    pub label: String,
    pub values: Vec<String>,
}

impl Project {
    /// Puts the scenario beside the drawing, and starts both from zero.
    pub fn compare_with(&mut self, scenario: Scenario) {
        self.panes.truncate(1);
        self.panes.push(Pane::new(Editor::new(scenario)));
        let size = self.panes[0].editor.camera.size;
        self.panes[1].editor.resize(size);
        let scenarios = [0, 1].map(|side| self.panes[side].editor.scenario().clone());
        let pairing = Pairing::new(scenarios);
        self.comparison = Some(Comparison { pairing, differences: OnceCell::new() });
        self.rearrange();
        self.play();
    }

    pub fn end_comparison(&mut self) {
        self.panes.truncate(1);
        self.comparison = None;
        self.rearrange();
    }

    /// What the upgrade changes, if the two sides run on different versions.
    pub fn upgrade_findings(&self) -> Option<Vec<&Finding>> {
        let findings = self.panes.iter().find(|pane| pane.is_upgrade())?.findings();
        Some(findings.iter().filter(|finding| finding.is_about_upgrade).collect())
    }

    fn compare_versions(&mut self) {
        let versions = self.panes.iter().map(|pane| pane.editor.scenario().version());
        let oldest = versions.min().unwrap_or_default();
        self.panes.iter_mut().for_each(|pane| pane.compare_with_version(oldest));
    }

    fn rearrange(&mut self) {
        self.compare_versions();
        for side in &mut self.panes {
            side.editor.reframe();
        }
        self.viewer.set_second_run(self.panes.get(1).map(|side| side.editor.drawing()));
    }

    pub(super) fn activate_side(&mut self, side: usize) {
        if side != self.active() && side < self.panes.len() {
            self.edit(|editor: &mut Editor| editor.select([]));
            self.viewer.activate(side);
        }
    }

    /// Must be called after each edit of either side.
    pub(super) fn update_comparison(&mut self) {
        self.compare_versions();
        if let Some(comparison) = &mut self.comparison {
            for (index, side) in self.panes.iter().enumerate() {
                comparison.pairing.update(index, side.editor.scenario());
            }
            comparison.differences.take();
        }
    }

    /// Applies what the user did on the active side, and its counterpart on the other.
    pub(super) fn apply_to_all_sides(&mut self, input: &Input) {
        if self.is_live() {
            return self.inputs_for_server.push(input.clone());
        }
        let active = self.active();
        self.viewer.apply(|side| match &self.comparison {
            Some(comparison) if side != active => comparison.pairing.translate(active, input),
            _ => Some(input.clone()),
        });
    }

    pub fn differences(&self) -> &[SettingDifference] {
        self.comparison
            .as_ref()
            .map_or(&[], |it| it.differences.get_or_init(|| differences::between(&it.pairing)))
    }

    /// Each consumer, with its id on each side that has it.
    fn consumers(&self) -> BTreeSet<[Option<&NodeId>; 2]> {
        let mut consumers = BTreeSet::new();
        for (side, player) in self.playback.players.iter().enumerate() {
            let clients = player.display().clients.keys();
            for id in clients.filter(|id| matches!(id, NodeId::Consumer(_))).take(MOST_CONSUMERS) {
                let mut pair =
                    [self.comparison.as_ref().and_then(|it| it.pairing.counterpart(side, id)); 2];
                pair[side] = Some(id);
                consumers.insert(pair);
            }
        }
        consumers
    }

    /// A row for the mean of these durations, and one for each percentile.
    fn duration_rows(
        &self,
        label_id: &str,
        durations: fn(&Counts) -> &Histogram,
        words: &Words,
    ) -> impl Iterator<Item = ResultRow> {
        let players = self.playback.players.iter();
        let sides: Vec<_> =
            players.map(|it| durations(&it.display().counts).statistics()).collect();
        let keys = Statistics::<Span>::default().named().into_iter().enumerate();
        keys.map(move |(index, (key, _))| {
            let show = |side: &Option<Statistics<Span>>| match side {
                Some(statistics) => show_duration(statistics.named()[index].1, words),
                None => NO_VALUE.to_owned(),
            };
            let label = words.with(label_id, [("statistic", statistic_label(key, words).into())]);
            ResultRow { label, values: sides.iter().map(show).collect() }
        })
    }

    pub fn results(&self, words: &Words) -> Vec<ResultRow> {
        let players = &self.playback.players;
        let show = |amount: Option<Arg<'static>>| {
            amount.map_or_else(
                || NO_VALUE.to_owned(),
                |amount| words.with("amount", [("amount", amount)]),
            )
        };
        let row = |label: String, value: &dyn Fn(&Player) -> Option<Arg<'static>>| ResultRow {
            label: plain(&label),
            values: players.iter().map(value).map(show).collect(),
        };
        let mut rows = vec![
            row(words.say("result-done"), &|player| Some(player.ledger().done.into())),
            row(words.say("result-waiting"), &|player| Some(player.ledger().unfinished().into())),
            row(words.say("result-lost"), &|player| Some(player.ledger().lost.into())),
            row(words.say("result-repeats"), &|player| Some(player.ledger().repeats.into())),
            row(words.say("result-last-done"), &|player| {
                Some(words.span(player.display().counts.last_done?.elapsed()))
            }),
        ];
        rows.extend(self.duration_rows("result-wait", |counts| &counts.waits, words));
        rows.extend(self.duration_rows("result-latency", |counts| &counts.latencies, words));
        for pair in self.consumers().into_iter().take(MOST_CONSUMERS) {
            let Some((a, b)) = pair[0].or(pair[1]).zip(pair[1].or(pair[0])) else { continue };
            let label = words.with("result-busy", [("name", name(&joint_name([a, b])))]);
            let busy = |(player, consumer): (&Player, Option<&NodeId>)| {
                let client = consumer.and_then(|id| player.display().clients.get(id));
                show(client.map(|client| words.span(client.slots.busy(player.now()))))
            };
            let values = players.iter().zip(pair).map(busy).collect();
            rows.push(ResultRow { label: plain(&label), values });
        }
        rows
    }
}
