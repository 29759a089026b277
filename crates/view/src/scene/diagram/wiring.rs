//! Gives each edge a curve that avoids nodes and labels, and its labels a place on that curve.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::edge_text::{self, Phrase};
use super::node::shortened;
use super::router::{Request, Route, Router};
use super::{Diagram, EdgeId, End, Graph, GraphEdge, Node, PlacedNote, stubs};
use crate::scene::Curve;
use crate::scene::geometry::{Point, Rect, point};
use hopscope_broker::collections::OrderedMap;
use hopscope_engine::scenario::{Bends, NodeId};

const MOST_KEYS_SHOWN: usize = 4;
const LONGEST_KEY: usize = 34;
pub(super) const LABEL_HEIGHT: f64 = 24.0;
const KEY_CHARACTER_WIDTH: f64 = 8.45;
/// A label grows by about this width when it shows whether its binding matched.
const VERDICT_WIDTH: f64 = 16.0;
const VHOST_TITLE_HEIGHT: f64 = 18.0;
/// How many grid crossings may be searched for the edges that go round. It bounds the time that a
/// large diagram takes. The edges that are left then take the shortest way.
pub(super) const SEARCH_BUDGET: usize = 800_000;
/// How far an edge may go from its ends. With many nodes, a smaller search is quicker.
const REACH: f64 = 340.0;
const SHORT_REACH: f64 = 130.0;
const MANY_NODES: usize = 100;
/// The edges are routed in rounds, so that those with the least choice go first: forward edges
/// without labels, those with labels, the other direct ones, and all that must go round.
const LAST_ROUND: usize = 3;
/// Within a round, short edges go first. An edge's turn is its round times this, plus its length.
const ROUND: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub id: EdgeId,
    pub curve: Curve,
    pub labels: Vec<Label>,
    /// The indexes of its bindings, for [`Diagram::binding`](super::Diagram::binding).
    pub(crate) bindings: Vec<usize>,
    pub(crate) refused_bindings: Vec<usize>,
    /// Why the broker has refused one of them.
    pub refusal: Option<Rc<hopscope_engine::scenario::SetupError>>,
    pub stub: Option<End>,
    pub(crate) phrase: Option<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub bounds: Rect,
    /// Empty for the label that shows the edge's phrase, or else its kind.
    pub text: String,
    /// The bindings that it stands for.
    pub(crate) bindings: Vec<usize>,
}

impl Edge {
    pub(super) fn new(id: &EdgeId, edge: &GraphEdge, curve: Curve, labels: Vec<Label>) -> Edge {
        Edge {
            id: id.clone(),
            curve,
            labels,
            bindings: edge.bindings(),
            refused_bindings: edge.refused_bindings.clone(),
            refusal: edge.refusal.clone(),
            stub: edge.stub,
            phrase: edge.phrase,
        }
    }

    /// True if the broker has refused all of these bindings.
    pub(crate) fn are_refused(&self, bindings: &[usize]) -> bool {
        !bindings.is_empty() && bindings.iter().all(|index| self.refused_bindings.contains(index))
    }

    /// The rectangle that holds its curve and its labels.
    pub fn bounds(&self) -> Rect {
        self.labels.iter().fold(self.curve.bounds(), |bounds, label| bounds.union(label.bounds))
    }

    /// If it is a stub: the room that its labels take, with the node that they stand beside.
    pub(super) fn stub_labels(&self) -> impl Iterator<Item = (&NodeId, Rect)> {
        self.labels.iter().filter_map(|label| Some((self.stub?.split(&self.id).0, label.bounds)))
    }
}

/// Lays out the graph's edges, around the nodes, the notes and the edges that are `kept`.
pub(super) fn wire(
    graph: &Graph,
    nodes: &OrderedMap<NodeId, Rc<Node>>,
    notes: &[PlacedNote],
    bends: &Bends,
    kept: &OrderedMap<EdgeId, Rc<Edge>>,
    budget: usize,
) -> OrderedMap<EdgeId, Rc<Edge>> {
    let mut edges = stubs::edges(graph, |id| nodes.get(id).map(|node| &**node));
    let lines = requests(graph, nodes, bends);
    let reach = if nodes.len() > MANY_NODES { SHORT_REACH } else { REACH };
    let mut router = Router::new(reach, budget);
    // Only what is near these edges can be in their way.
    let region = lines.iter().map(|(.., request)| request.bounds()).reduce(Rect::union);
    let is_near = |rect: Rect| region.is_some_and(|it| it.grown(3.0 * REACH).overlaps(rect));
    for node in nodes.values().filter(|node| is_near(node.body())) {
        node.obstacles().into_iter().for_each(|rect| router.add_obstacle(rect));
    }
    // A note that lies on a node would leave that node's edges no way round.
    let is_apart = |note: &&PlacedNote| !nodes.values().any(|it| it.body().overlaps(note.bounds));
    notes.iter().filter(is_apart).for_each(|note| router.add_obstacle(note.bounds));
    for edge in edges.iter().chain(kept.values().map(|edge| &**edge)) {
        if is_near(edge.bounds()) {
            occupy(&mut router, edge);
        }
    }

    let mut waiting = BinaryHeap::new();
    for (index, (.., request)) in lines.iter().enumerate() {
        let is_plain = request.is_forward() && request.bend.is_none();
        let round = if is_plain { usize::from(request.label.is_some()) } else { 2 };
        let length = request.from.centre.distance(request.to.centre) as usize;
        waiting.push(Reverse((round * ROUND + length.min(ROUND - 1), index)));
    }
    while let Some(Reverse((turn, index))) = waiting.pop() {
        let (id, edge, request) = &lines[index];
        let route = if request.is_too_long() {
            None
        } else if turn / ROUND == LAST_ROUND {
            router.round(request)
        } else if let route @ Some(_) = router.direct(request) {
            route
        } else {
            waiting.push(Reverse((LAST_ROUND * ROUND + turn % ROUND, index)));
            continue;
        };
        let Route { curve, label } = route.unwrap_or_else(|| router.plain(request));
        let edge = Edge::new(id, edge, curve, stacked(texts(id, edge), label));
        occupy(&mut router, &edge);
        edges.push(edge);
    }
    edges.into_iter().map(|edge| (edge.id.clone(), Rc::new(edge))).collect()
}

/// The edges that are drawn as lines, each with what its route needs.
fn requests<'a>(
    graph: &'a Graph,
    nodes: &'a OrderedMap<NodeId, Rc<Node>>,
    bends: &Bends,
) -> Vec<(&'a EdgeId, &'a GraphEdge, Request<'a>)> {
    let mut lines = Vec::new();
    for (id, edge) in graph.edges.iter().filter(|(_, edge)| edge.stub.is_none()) {
        let (Some(from), Some(to)) = (nodes.get(&id.from), nodes.get(&id.to)) else { continue };
        let mut request = Request {
            from,
            to,
            bend: None,
            label: label_room(id, edge),
            largest_label: Point::default(),
            label_end: edge.label_end,
            shares_end: edge.shares_end,
        };
        if from.look.vhost != to.look.vhost && !request.is_forward() {
            request.bend = between_vhosts(nodes, from, to);
        }
        lines.push((id, edge, request));
    }
    for bend in bends {
        let first = lines.partition_point(|(id, ..)| (&id.from, &id.to) < (&bend.from, &bend.to));
        let joining = lines[first..].iter_mut().take_while(|(id, ..)| bend.joins(&id.from, &id.to));
        joining.for_each(|(.., request)| request.bend = Some(bend.at.into()));
    }
    for fan in lines.chunk_by_mut(|a, b| a.0.from == b.0.from) {
        let largest = fan.iter().filter_map(|it| it.2.label).fold(Point::default(), Point::max);
        fan.iter_mut().for_each(|it| it.2.largest_label = largest);
    }
    lines
}

/// For a shovel's edge to another virtual host: a point in the gap between the two, if there is one.
fn between_vhosts(nodes: &OrderedMap<NodeId, Rc<Node>>, from: &Node, to: &Node) -> Option<Point> {
    let area = |of: &Node| {
        let within = nodes.values().filter(|it| it.look.vhost == of.look.vhost);
        within.map(|it| it.footprint()).reduce(Rect::union)
    };
    let (upper, lower) = if from.centre.y < to.centre.y { (from, to) } else { (to, from) };
    let (above, below) = (area(upper)?.max.y, area(lower)?.min.y - VHOST_TITLE_HEIGHT);
    (above < below).then(|| point((from.centre.x + to.centre.x) / 2.0, (above + below) / 2.0))
}

/// A router for further lines, which keeps them off all that the diagram has.
pub(super) fn router_around(diagram: &Diagram) -> Router {
    let mut router = Router::new(REACH, SEARCH_BUDGET);
    for node in diagram.nodes.values() {
        let parts = [node.body(), node.title_bounds(), node.caption_bounds()];
        parts.into_iter().for_each(|rect| router.add_obstacle(rect));
    }
    diagram.notes.iter().for_each(|note| router.add_obstacle(note.bounds));
    diagram.edges.values().for_each(|edge| occupy(&mut router, edge));
    router
}

fn occupy(router: &mut Router, edge: &Edge) {
    if edge.stub.is_none() {
        router.add_line(&edge.curve);
    }
    for label in &edge.labels {
        router.add_obstacle(Rect::around(label.bounds.centre(), label.room()));
    }
}

/// The room that an edge's labels need together, or `None` if it has none.
pub(super) fn label_room(id: &EdgeId, edge: &GraphEdge) -> Option<Point> {
    let labels = stacked(texts(id, edge), Point::default());
    let width = labels.iter().map(|label| label.room().x).reduce(f64::max)?;
    Some(point(width, labels.len() as f64 * LABEL_HEIGHT + 2.0))
}

impl Label {
    /// Its size at its largest, with a margin.
    fn room(&self) -> Point {
        self.bounds.size() + point(if self.bindings.is_empty() { 4.0 } else { VERDICT_WIDTH }, 2.0)
    }
}

pub(super) fn texts(id: &EdgeId, edge: &GraphEdge) -> Vec<(String, Vec<usize>)> {
    if edge.keys.is_empty() {
        return edge_text::labels(id, edge).into_iter().map(|text| (text, Vec::new())).collect();
    }
    let keys: Vec<_> = edge.keys.iter().filter(|(_, text)| !text.is_empty()).collect();
    let (shown, rest) =
        keys.split_at(if keys.len() > MOST_KEYS_SHOWN { MOST_KEYS_SHOWN - 1 } else { keys.len() });
    let summary = (!rest.is_empty())
        .then(|| (format!("+{}", rest.len()), rest.iter().map(|(index, _)| *index).collect()));
    shown
        .iter()
        .map(|(index, text)| (shortened(text, LONGEST_KEY), vec![*index]))
        .chain(summary)
        .collect()
}

pub(super) fn label_size(text: &str) -> Point {
    let width = text.chars().count() as f64 * KEY_CHARACTER_WIDTH + 14.0;
    point(if text.is_empty() { 94.0 } else { width }, LABEL_HEIGHT - 2.0)
}

/// The labels of one edge are stacked, so that several keys stay readable.
fn stacked(texts: Vec<(String, Vec<usize>)>, middle: Point) -> Vec<Label> {
    let height = texts.len() as f64 * LABEL_HEIGHT;
    let rows = texts.into_iter().enumerate().map(|(row, (text, bindings))| {
        let centre = middle + point(0.0, (row as f64 + 0.5) * LABEL_HEIGHT - height / 2.0);
        Label { bounds: Rect::around(centre, label_size(&text)), text, bindings }
    });
    rows.collect()
}
