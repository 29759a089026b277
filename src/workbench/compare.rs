//! Two drawings on one clock: what differs between them, and how each is doing.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde_json::Value as Json;

use super::{Side, Workbench};
use crate::editor::Editor;
use crate::explain::{Arg, Words, name, plain};
use crate::scenario::{NodeId, Scenario};
use crate::scene::Player;

/// These say nothing about how a run goes.
const COSMETIC: [&str; 6] = ["title", "description", "try", "layout", "pace", "speed"];

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// Such as `consumer worker-1 prefetch`.
    pub setting: String,
    pub values: [Option<String>; 2],
}

/// One line of the results, with a value for each side.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub label: String,
    pub values: Vec<String>,
}

impl Workbench {
    /// Puts the scenario beside the drawing, and starts both from zero.
    pub fn compare_with(&mut self, scenario: Scenario) {
        self.sides.truncate(1);
        self.sides.push(Side::new(Editor::new(scenario)));
        self.sides[1].editor.camera.size = self.sides[0].editor.camera.size;
        self.rearrange(1);
        self.play();
    }

    pub fn end_comparison(&mut self) {
        self.sides.truncate(1);
        self.rearrange(0);
    }

    fn rearrange(&mut self, active: usize) {
        let is_shared = self.sides.len() > 1;
        for side in &mut self.sides {
            side.editor.camera.has_toolbars = !is_shared;
            side.editor.fit();
        }
        self.active = active;
        self.restart();
        self.composer.follow(self.sides[active].editor.scenario(), None);
    }

    pub(super) fn activate(&mut self, side: usize) {
        if side != self.active && side < self.sides.len() {
            self.edit(|editor: &mut Editor| editor.select([]));
            self.active = side;
            self.composer.follow(self.sides[side].editor.scenario(), None);
        }
    }

    /// The other side, and the serials of its events that come after the active side's last.
    fn overtime(&self) -> Option<(usize, Range<u64>)> {
        let other = (0..self.sides.len()).find(|&side| side != self.active)?;
        let (own, others) =
            (self.player().timeline().index(), self.playback.players[other].timeline().index());
        let last = own.row(own.end().checked_sub(1)?)?.at;
        Some((other, others.count_while(|at| at <= last)..others.end()))
    }

    /// The scrubber's range and its place in it. It counts the active side's events, and goes on
    /// with the other's if that runs for longer.
    pub fn scrubber(&self) -> (Range<u64>, u64) {
        let (player, end) = (self.player(), self.player().timeline().index().end());
        let (extra, extra_shown) = self.overtime().map_or((0, 0), |(other, serials)| {
            (
                serials.end - serials.start,
                self.playback.players[other].shown().saturating_sub(serials.start),
            )
        });
        (player.earliest()..end + extra, player.shown() + extra_shown)
    }

    pub fn scrub(&mut self, place: u64) {
        let beyond = place.saturating_sub(self.player().timeline().index().end());
        match self.overtime().filter(|_| beyond > 0) {
            Some((other, serials)) => self.playback.go_to(other, serials.start + beyond),
            None => self.playback.go_to(self.active, place),
        }
        self.pause();
    }

    pub fn differences(&self) -> &[Difference] {
        self.differences.get_or_init(|| self.find_differences())
    }

    fn find_differences(&self) -> Vec<Difference> {
        let [first, second] = [0, self.sides.len() - 1].map(|side| {
            let mut settings = BTreeMap::new();
            flatten(
                "",
                &serde_json::to_value(&**self.sides[side].running()).unwrap_or_default(),
                &mut settings,
            );
            settings
        });
        let all: BTreeSet<_> = first.keys().chain(second.keys()).collect();
        let differing =
            all.into_iter().filter(|setting| first.get(*setting) != second.get(*setting));
        differing
            .map(|setting| Difference {
                setting: setting.clone(),
                values: [&first, &second].map(|side| side.get(setting).cloned()),
            })
            .collect()
    }

    pub fn figures(&self, words: &Words) -> Vec<Figure> {
        let players = &self.playback.players;
        let figure = |label: String, value: &dyn Fn(&Player) -> Option<Arg<'static>>| {
            let show = |player| {
                value(player).map_or_else(
                    || "–".to_owned(),
                    |amount| words.with("amount", [("amount", amount)]),
                )
            };
            Figure { label: plain(&label), values: players.iter().map(show).collect() }
        };
        let mut figures = vec![
            figure(words.say("result-done"), &|player| Some(player.ledger().done.into())),
            figure(words.say("result-waiting"), &|player| {
                Some(player.ledger()).map(|it| it.copies.saturating_sub(it.done + it.lost).into())
            }),
            figure(words.say("result-lost"), &|player| Some(player.ledger().lost.into())),
            figure(words.say("result-repeats"), &|player| Some(player.ledger().repeats.into())),
            figure(words.say("result-last-done"), &|player| {
                Some(words.span(player.board().accounts.last_done?.elapsed()))
            }),
        ];
        for percent in [50, 95] {
            let label = words.with("result-latency", [("percent", percent.into())]);
            figures.push(figure(label, &|player| {
                Some(words.span(player.board().accounts.latency(percent)?))
            }));
        }
        let clients = players.iter().flat_map(|player| player.board().clients.keys());
        for consumer in clients
            .filter(|id| matches!(id, NodeId::Consumer(_)))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .take(8)
        {
            let label = words.with("result-busy", [("name", name(consumer.name()))]);
            figures.push(figure(label, &|player| {
                Some(words.span(player.board().clients.get(consumer)?.busy(player.now())))
            }));
        }
        figures
    }
}

/// Every value that is set, by its way through the file. An entry of a list goes by its name.
fn flatten(path: &str, value: &Json, settings: &mut BTreeMap<String, String>) {
    let below = |step: &str| format!("{path} {step}").trim().to_owned();
    match value {
        Json::Null => {}
        Json::Object(entries) => {
            let telling = entries
                .iter()
                .filter(|(key, _)| !(path.is_empty() && COSMETIC.contains(&key.as_str())));
            telling.for_each(|(key, value)| flatten(&below(key), value, settings));
        }
        Json::Array(items) if items.iter().all(Json::is_object) => {
            for (index, item) in items.iter().enumerate() {
                flatten(
                    &below(
                        &item["name"]
                            .as_str()
                            .map_or_else(|| (index + 1).to_string(), str::to_owned),
                    ),
                    item,
                    settings,
                );
            }
        }
        plain => drop(settings.insert(
            path.to_owned(),
            plain.as_str().map_or_else(|| plain.to_string(), str::to_owned),
        )),
    }
}
