//! Gives each edge a curve that avoids nodes, and its labels a place that avoids other labels.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::edge_text::{self, Phrase};
use super::node::shortened;
use super::occupied::Occupied;
use super::{EdgeId, EdgeKind, End, Graph, GraphEdge, Node, stubs};
use crate::scene::geometry::{Curve, Point, Rect, point};
use hopscope_engine::scenario::NodeId;

const MOST_KEYS_SHOWN: usize = 4;
const LONGEST_KEY: usize = 34;
const ARROW_ROOM: f64 = 24.0;
pub(super) const LABEL_HEIGHT: f64 = 22.0;
const KEY_CHARACTER_WIDTH: f64 = 7.0;
/// Places along the curve for its labels, best first.
const LABEL_PLACES: [f64; 9] = [0.5, 0.58, 0.42, 0.66, 0.34, 0.74, 0.26, 0.82, 0.18];
/// If those are occupied, this many more are tried: on the curve, then at each of `SIDESTEPS` from it.
const FURTHER_PLACES: u32 = 40;
const SIDESTEPS: [f64; 5] = [0.0, 10.0, 24.0, 48.0, 96.0];

#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub id: EdgeId,
    pub curve: Curve,
    pub labels: Vec<Label>,
    /// The indexes of its bindings, for [`Diagram::binding`](super::Diagram::binding).
    pub(crate) bindings: Vec<usize>,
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
            stub: edge.stub,
            phrase: edge.phrase,
        }
    }

    /// If it is a stub: the room that its labels take, with the node that they stand beside.
    pub(super) fn stub_labels(&self) -> impl Iterator<Item = (&NodeId, Rect)> {
        self.labels.iter().filter_map(|label| Some((self.stub?.split(&self.id).0, label.bounds)))
    }
}

pub(super) fn wire(
    graph: &Graph,
    nodes: &BTreeMap<NodeId, Rc<Node>>,
) -> BTreeMap<EdgeId, Rc<Edge>> {
    let mut edges = stubs::edges(graph, |id| nodes.get(id).map(|node| &**node));
    let (mut footprints, mut taken) = (Occupied::default(), Occupied::default());
    footprints.extend(nodes.values().map(|node| node.footprint()));
    for node in nodes.values() {
        // A name's width is an estimate, and fonts differ.
        let name = node.title_bounds();
        let name = Rect::around(name.centre(), point(name.size().x * 1.12, name.size().y));
        taken.extend([node.body(), name, node.caption_bounds()]);
    }
    taken.extend(edges.iter().flat_map(Edge::stub_labels).map(|(_, bounds)| bounds));
    for (id, edge) in graph.edges.iter().filter(|(_, edge)| edge.stub.is_none()) {
        let (Some(from), Some(to)) = (nodes.get(&id.from), nodes.get(&id.to)) else { continue };
        let curve = choose_curve(from, to, has_parallel_edge(graph, id, from, to), &footprints);
        let label_end = edge.label_end.filter(|_| curve == direct(from, to) && is_sideways(&curve));
        let curve = label_end.map_or(curve, |end| levelled(curve, end));
        let labels = place_labels(&curve, label_end, texts(id, edge), &taken);
        taken.extend(labels.iter().map(|label| label.bounds));
        edges.push(Edge::new(id, edge, curve, labels));
    }
    edges.into_iter().map(|edge| (edge.id.clone(), Rc::new(edge))).collect()
}

/// True if another edge between the same two nodes takes the direct curve.
fn has_parallel_edge(graph: &Graph, id: &EdgeId, from: &Node, to: &Node) -> bool {
    let exists = |from: &NodeId, to: &NodeId, kind| {
        graph.edges.contains_key(&EdgeId { from: from.clone(), to: to.clone(), kind })
    };
    let goes_back = (from.centre.x, from.centre.y) > (to.centre.x, to.centre.y);
    EdgeKind::ALL.into_iter().any(|kind| {
        (kind < id.kind && exists(&id.from, &id.to, kind))
            || (goes_back && exists(&id.to, &id.from, kind))
    })
}

fn choose_curve(from: &Node, to: &Node, has_parallel_edge: bool, footprints: &Occupied) -> Curve {
    if from.id == to.id {
        let top = point(from.centre.x, from.body().min.y + 10.0);
        return Curve(
            [point(18.0, 0.0), point(56.0, -70.0), point(-56.0, -70.0), point(-18.0, 0.0)]
                .map(|offset| top + offset),
        );
    }
    let candidates = [
        direct(from, to),
        arc(from, to, -1.0, 56.0),
        arc(from, to, 1.0, 50.0),
        arc(from, to, -1.0, 120.0),
        arc(from, to, 1.0, 120.0),
    ];
    let own = [from.footprint(), to.footprint()];
    let is_covered = |&at: &Point| {
        footprints.overlapping(Rect::around(at, point(0.1, 0.1))).any(|rect| !own.contains(rect))
    };
    let collisions = |curve: &Curve| curve.samples(24).filter(is_covered).count();
    // Touching a node's text is better than a long arc.
    if !has_parallel_edge && collisions(&candidates[0]) <= 2 {
        return candidates[0];
    }
    let scored = candidates.into_iter().enumerate().skip(has_parallel_edge.into());
    scored
        .min_by_key(|(index, curve)| collisions(curve) + if *index == 0 { 0 } else { 2 })
        .map_or(candidates[0], |(_, curve)| curve)
}

/// The shortest curve: horizontal if there is room between the nodes, and otherwise vertical.
pub(super) fn direct(from: &Node, to: &Node) -> Curve {
    let gap = (to.centre.x - from.centre.x).abs() - (from.size().x + to.size().x) / 2.0;
    let (start, end, pull) = if gap >= 24.0 {
        let side = (to.centre.x - from.centre.x).signum();
        let edge = |node: &Node, side: f64| node.centre + point(side * node.size().x / 2.0, 0.0);
        (edge(from, side), edge(to, -side), point(side * gap / 2.0, 0.0))
    } else {
        let side = (to.centre.y - from.centre.y).signum();
        let (start, end) = (vertical_edge(from, side), vertical_edge(to, -side));
        (start, end, point(0.0, side * ((end.y - start.y).abs() / 2.0).max(12.0)))
    };
    Curve([start, start + pull, end - pull, end])
}

fn is_sideways(Curve([start, handle, ..]): &Curve) -> bool {
    start.y == handle.y
}

/// Reshapes the curve to rise or fall near the node with the fan, and to run level near `end`,
/// where its label goes.
fn levelled(Curve([start, _, _, finish]): Curve, end: End) -> Curve {
    // Where the two control points stand along the way. The one at the fan avoids the node's name.
    let [first, second] = if end == End::To { [0.5, 0.1] } else { [0.9, 0.5] };
    let x = |share| start.towards(finish, share).x;
    Curve([start, point(x(first), start.y), point(x(second), finish.y), finish])
}

/// Over the top (side -1) or underneath (side 1). Nodes in one column are passed at the side.
fn arc(from: &Node, to: &Node, side: f64, height: f64) -> Curve {
    if (to.centre.x - from.centre.x).abs() < 80.0 {
        let [start, end] =
            [from, to].map(|node| node.centre + point(-side * node.size().x / 2.0, 0.0));
        let pull = point(-side * height * 1.4, 0.0);
        return Curve([start, start + pull, end + pull, end]);
    }
    let (start, end) = (vertical_edge(from, side), vertical_edge(to, side));
    let level = if side < 0.0 { start.y.min(end.y) - height } else { start.y.max(end.y) + height };
    Curve([start, point(start.x, level), point(end.x, level), end])
}

/// The point above or below a node, outside its text.
fn vertical_edge(node: &Node, side: f64) -> Point {
    let footprint = node.footprint();
    point(node.centre.x, if side < 0.0 { footprint.min.y } else { footprint.max.y + 2.0 })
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
    let width = text.chars().count() as f64 * KEY_CHARACTER_WIDTH + 18.0;
    point(if text.is_empty() { 76.0 } else { width }, LABEL_HEIGHT - 2.0)
}

/// The labels of one edge are stacked, so that several keys stay readable.
fn place_labels(
    curve: &Curve,
    label_end: Option<End>,
    texts: Vec<(String, Vec<usize>)>,
    taken: &Occupied,
) -> Vec<Label> {
    let Some(width) = texts.iter().map(|(text, _)| label_size(text).x).reduce(f64::max) else {
        return Vec::new();
    };
    let stack = point(width, texts.len() as f64 * LABEL_HEIGHT);
    // Beside an upright edge, a label is not covered by the messages that pass.
    let is_upright = curve.0.iter().all(|at| (at.x - curve.0[0].x).abs() < 12.0);
    let aside = point(if is_upright { stack.x / 2.0 + 14.0 } else { 0.0 }, 0.0);
    let further = SIDESTEPS.into_iter().flat_map(|step| {
        let sides = [point(0.0, -step), point(0.0, step), point(-step, 0.0), point(step, 0.0)];
        // From the middle outwards.
        let shares = (0..FURTHER_PLACES).map(|count| {
            0.5 + f64::from(count) / f64::from(FURTHER_PLACES) * [0.45, -0.45][count as usize % 2]
        });
        shares.flat_map(move |share| sides.map(|side| curve.at(share) + side))
    });
    let inward = label_end.map(|end| if end == End::To { curve.reversed() } else { *curve });
    let from_the_end = inward.iter().flat_map(|inward| {
        let is_clear = |at: &Point| (at.x - inward.0[0].x).abs() > width / 2.0 + ARROW_ROOM;
        inward.samples(100).take(30).filter(is_clear)
    });
    let usual = LABEL_PLACES.into_iter().map(|share| curve.at(share) + aside);
    let mut places = from_the_end.chain(usual).chain(further);
    let middle =
        places.find(|&at| taken.is_free(Rect::around(at, stack))).unwrap_or(curve.at(0.5) + aside);
    let rows = texts.into_iter().enumerate().map(|(row, (text, bindings))| {
        let centre = middle + point(0.0, (row as f64 + 0.5) * LABEL_HEIGHT - stack.y / 2.0);
        Label { bounds: Rect::around(centre, label_size(&text)), text, bindings }
    });
    rows.collect()
}
