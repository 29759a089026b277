//! A run at one moment as SVG elements, with what is highlighted in it.

use std::rc::Rc;

use super::edge::{self, LabelState};
use super::element::view_box;
use super::{EdgeFigure, Element, NodeFigure, connection, node, sprite, text_note};
use crate::Viewer;
use crate::explain::{Journey, Words, name, plain};
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::sprites::sprites;
use crate::scene::{Area, Diagram, Edge, Label, Node, Player, node_status, travelled_edges};
use hopscope_broker::collections::OrderedSet;
use hopscope_engine::display::{DisplayState, MatchedBindings};
use hopscope_engine::scenario::{Binding, Caption, NodeId};

/// How far a node's texts or an edge's bend may reach.
const CROP_MARGIN: f64 = 600.0;

/// One of a viewer's runs at the present moment, ready to be drawn.
pub struct Picture<'a> {
    pub diagram: Rc<Diagram>,
    pub(super) player: &'a Player,
    highlights: Highlights,
    pub(super) words: &'a Words,
    shows_run: bool,
    story_caption: Option<&'a Caption>,
    /// What lies far outside this is left out.
    view: Option<Rect>,
}

/// What a debugger makes stand out in the diagram. The default is nothing.
#[derive(Default)]
pub struct Highlights {
    /// The bindings that would match the message that the user is typing.
    pub preview: Option<MatchedBindings>,
    pub followed: Option<FollowedMessage>,
}

/// A message whose way through the diagram is highlighted.
pub struct FollowedMessage {
    number: u64,
    bindings: MatchedBindings,
    /// The two ends of each edge that it has travelled along.
    edges: OrderedSet<(NodeId, NodeId)>,
}

impl FollowedMessage {
    pub fn of(journey: &Journey, player: &Player) -> FollowedMessage {
        let events = journey.steps.iter().map(|step| &*step.event);
        FollowedMessage {
            number: journey.message.number,
            bindings: journey.matched_bindings(),
            edges: travelled_edges(events, player.display()),
        }
    }
}

impl<'a> Picture<'a> {
    /// Takes the viewer's run with this index.
    pub fn new(
        viewer: &'a Viewer,
        run: usize,
        highlights: Highlights,
        words: &'a Words,
    ) -> Picture<'a> {
        let player = &viewer.playback.players[run];
        Picture {
            diagram: viewer.diagram(run),
            player,
            highlights,
            words,
            shows_run: true,
            story_caption: None,
            view: None,
        }
    }

    /// Makes the nodes of the story's caption stand out. That is for the screen, and not for files.
    pub fn with_story(self, viewer: &'a Viewer) -> Picture<'a> {
        Picture { story_caption: viewer.story_caption().map(|it| it.caption()), ..self }
    }

    /// Leaves out what lies far outside the view, which keeps a large diagram quick.
    pub fn cropped(self, view: Option<Rect>) -> Picture<'a> {
        Picture { view, ..self }
    }

    fn is_near_view(&self, from: Point, to: Point) -> bool {
        self.view.is_none_or(|view| view.grown(CROP_MARGIN).overlaps(Rect::spanning(from, to)))
    }

    /// The same picture with no messages, counts or highlights.
    pub fn without_run(self) -> Picture<'a> {
        Picture { shows_run: false, ..self }
    }

    /// The state of the run, if the picture shows it.
    pub(super) fn display(&self) -> Option<&DisplayState> {
        self.shows_run.then(|| self.player.display())
    }

    /// The connections that clients share.
    pub fn connections(&self) -> impl Iterator<Item = Element> {
        self.diagram.connections.iter().map(|it| connection::draw(it, self.display(), self.words))
    }

    /// The bounds of the whole diagram, with a margin.
    pub fn bounds(&self) -> Rect {
        self.diagram.bounds().unwrap_or_default().grown(12.0)
    }

    /// The areas, edges, nodes and notes. These change only when a hop starts or lands.
    pub fn topology(&self) -> Element {
        let Diagram { nodes, edges, areas, notes, .. } = &*self.diagram;
        let edges =
            edges.values().filter(|it| self.is_near_view(it.curve.at(0.0), it.curve.at(1.0)));
        let nodes = nodes.values().filter(|it| self.is_near_view(it.centre, it.centre));
        let layers = [
            Element::group("areas", areas.iter().map(|it| area(self.words, it)))
                .with(self.connections()),
            Element::group("edges", edges.map(|it| self.edge(it).draw(self.words))),
            Element::group("nodes", nodes.map(|it| self.node(it).draw(self.words))),
        ];
        Element::group("topology", layers).with(notes.iter().map(text_note))
    }

    /// The messages, rings and bars. These change in every frame.
    pub fn sprites(&self) -> Element {
        if !self.shows_run {
            return sprite::draw(Vec::new(), None);
        }
        let followed = self.highlights.followed.as_ref().map(|followed| followed.number);
        sprite::draw(
            sprites(
                self.player,
                &self.diagram,
                self.words,
                self.view.unwrap_or_else(|| self.bounds()),
            ),
            followed,
        )
    }

    pub fn node(&self, node: &Rc<Node>) -> NodeFigure {
        let status = if self.shows_run { node_status::status } else { node_status::settings };
        let caption =
            self.display().and_then(|display| self.story_caption.or(display.caption.as_deref()));
        NodeFigure {
            node: node.clone(),
            title: node_status::title(node, self.player, self.words),
            status: status(node, self.player, self.words),
            is_highlighted: caption.is_some_and(|it| it.highlights(&node.id)),
        }
    }

    pub fn edge(&self, edge: &Rc<Edge>) -> EdgeFigure {
        let (gone, from, to) = (&self.player.display().deleted, &edge.id.from, &edge.id.to);
        let Highlights { preview, followed } = &self.highlights;
        let mut figure = EdgeFigure {
            edge: edge.clone(),
            is_absent: self.are_not_yet_bound(&edge.bindings)
                || gone.contains(from)
                || gone.contains(to),
            is_highlighted: match preview {
                Some(preview) => self.verdict(preview, edge, &edge.bindings) == Some(true),
                None => followed
                    .as_ref()
                    .is_some_and(|it| it.edges.contains(&(from.clone(), to.clone()))),
            },
            labels: edge.labels.iter().map(|label| self.label(edge, label)).collect(),
        };
        if !self.shows_run {
            figure.conceal();
        }
        if edge.refusal.is_some() {
            figure.is_absent |= edge.are_refused(&edge.bindings);
            for (label, state) in edge.labels.iter().zip(&mut figure.labels) {
                if edge.are_refused(&label.bindings) {
                    *state = LabelState::Refused;
                }
            }
        }
        figure
    }

    fn label(&self, edge: &Edge, label: &Label) -> LabelState {
        let Highlights { preview, followed } = &self.highlights;
        let followed = followed.as_ref().map(|followed| &followed.bindings);
        let matched_bindings =
            preview.as_ref().or(followed).unwrap_or(&self.player.display().matched_bindings);
        match self.verdict(matched_bindings, edge, &label.bindings) {
            _ if self.are_not_yet_bound(&label.bindings) => LabelState::NotYetBound,
            Some(true) => LabelState::Matched,
            Some(false) if !label.bindings.is_empty() => LabelState::Missed,
            _ => LabelState::Plain,
        }
    }

    fn binding(&self, index: usize) -> &Binding {
        self.diagram.binding(self.player.scenario(), index)
    }

    fn are_not_yet_bound(&self, bindings: &[usize]) -> bool {
        !bindings.is_empty()
            && bindings.iter().all(|&index| self.binding(index).at > self.player.now().elapsed())
    }

    /// Whether any of the bindings matched. `None` if their exchange has not routed the message.
    fn verdict(
        &self,
        matched_bindings: &MatchedBindings,
        edge: &Edge,
        bindings: &[usize],
    ) -> Option<bool> {
        let NodeId::Exchange(source) = &edge.id.from else { return None };
        let matched = matched_bindings.get(source)?;
        Some(bindings.iter().any(|&index| matched.iter().any(|real| self.binding(index).is(real))))
    }
}

/// The titled frame around a virtual host's nodes.
pub fn area(words: &Words, Area { vhost, bounds }: &Area) -> Element {
    let title = plain(&words.with("vhost-area", [("name", name(vhost))]));
    let title = Element::text("", bounds.min + point(14.0, 15.0), &title);
    Element::group("area", [Element::rect("", *bounds, 14.0), title])
}

/// A thumbnail of the diagram: shapes and edges, without text.
pub fn outline(diagram: &Diagram) -> Element {
    Element::new("svg", "thumbnail")
        .set("aria-hidden", "true")
        .set("viewBox", &view_box(diagram.bounds().unwrap_or_default().grown(10.0)))
        .with(diagram.edges.values().map(|edge| edge::line(edge)))
        .with(diagram.nodes.values().map(|it| node::placed(it).with(node::shape(it))))
}
