//! One side of a workbench at its present moment: what is drawn, and what stands out.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::edge::{self, LabelState};
use super::element::view_box;
use super::{EdgeFigure, Element, NodeFigure, node, sprite};
use crate::workbench::Workbench;
use hopscope_engine::display::Verdicts;
use hopscope_engine::scenario::NodeId;
use hopscope_view::explain::{Words, name, plain};
use hopscope_view::scene::geometry::{Rect, point};
use hopscope_view::scene::sprites::sprites;
use hopscope_view::scene::{Area, Diagram, Edge, Label, Node, Player, captions, trail};

pub struct Subject<'a> {
    pub diagram: Rc<Diagram>,
    player: &'a Player,
    words: &'a Words,
    /// For the message that is being typed.
    preview: Option<Verdicts>,
    followed: Option<(u64, Verdicts)>,
    trail: BTreeSet<(NodeId, NodeId)>,
}

impl<'a> Subject<'a> {
    /// With the user's questions: the message that is followed, and the one that is being typed.
    pub fn of(bench: &'a Workbench, side: usize, words: &'a Words) -> Subject<'a> {
        let mut subject = Subject::of_the_run(bench, side, words);
        if side == bench.active() {
            subject.preview = bench.preview();
            if let Some((number, journey)) = bench.followed().zip(bench.journey()) {
                subject.followed = Some((number, journey.verdicts()));
                subject.trail =
                    trail(journey.steps.iter().map(|step| &*step.event), subject.player.display());
            }
        }
        subject
    }

    /// Without them, which spares the widget their code.
    pub fn of_the_run(bench: &'a Workbench, side: usize, words: &'a Words) -> Subject<'a> {
        let player = &bench.playback.players[side];
        let diagram = bench.sides()[side].diagram(player);
        Subject { diagram, player, words, preview: None, followed: None, trail: BTreeSet::new() }
    }

    /// The whole diagram, with a margin.
    pub fn bounds(&self) -> Rect {
        self.diagram.bounds().unwrap_or_default().grown(12.0)
    }

    /// What changes only from hop to hop.
    pub fn topology(&self) -> Element {
        let Diagram { nodes, edges, areas, .. } = &*self.diagram;
        let layers = [
            Element::group("areas", areas.iter().map(|it| area(self.words, it))),
            Element::group("edges", edges.values().map(|it| self.edge(it).draw(self.words))),
            Element::group("nodes", nodes.values().map(|it| self.node(it).draw(self.words))),
        ];
        Element::group("topology", layers)
    }

    /// What moves.
    pub fn sprites(&self) -> Element {
        let followed = self.followed.as_ref().map(|(number, _)| *number);
        sprite::draw(sprites(self.player, &self.diagram, self.words, self.bounds()), followed)
    }

    pub fn node(&self, node: &Rc<Node>) -> NodeFigure {
        NodeFigure {
            node: node.clone(),
            title: captions::title(node, self.player, self.words),
            caption: captions::caption(node, self.player, self.words),
            is_highlighted: self
                .player
                .display()
                .caption
                .as_ref()
                .is_some_and(|it| it.highlights(&node.id)),
        }
    }

    pub fn edge(&self, edge: &Rc<Edge>) -> EdgeFigure {
        let (gone, from, to) = (&self.player.display().gone, &edge.id.from, &edge.id.to);
        EdgeFigure {
            edge: edge.clone(),
            is_absent: self.are_late(&edge.bindings) || gone.contains(from) || gone.contains(to),
            is_lit: match &self.preview {
                Some(preview) => self.verdict(preview, edge, &edge.bindings) == Some(true),
                None => self.trail.contains(&(from.clone(), to.clone())),
            },
            labels: edge.labels.iter().map(|label| self.label(edge, label)).collect(),
        }
    }

    fn label(&self, edge: &Edge, label: &Label) -> LabelState {
        let followed = self.followed.as_ref().map(|(_, verdicts)| verdicts);
        let verdicts =
            self.preview.as_ref().or(followed).unwrap_or(&self.player.display().verdicts);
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

pub fn area(words: &Words, Area { vhost, bounds }: &Area) -> Element {
    let title = plain(&words.with("vhost-area", [("name", name(vhost))]));
    let title = Element::text("", bounds.min + point(14.0, 15.0), &title);
    Element::group("area", [Element::rect("", *bounds, 14.0), title])
}

/// Only the shapes and the lines.
pub fn outline(diagram: &Diagram) -> Element {
    Element::new("svg", "thumbnail")
        .set("aria-hidden", "true")
        .set("viewBox", &view_box(diagram.bounds().unwrap_or_default().grown(10.0)))
        .with(diagram.edges.values().map(|edge| edge::line(edge)))
        .with(diagram.nodes.values().map(|it| node::placed(it).with(node::shape(it))))
}
