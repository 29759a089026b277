//! Where there are too many lines to follow, an edge is drawn as a stub: a short line beside the end
//! that has fewer edges, labelled with the name of the other end. A dense group of nodes then falls
//! apart into small groups that stand side by side.
//!
//! A fan is the set of edges that enter one node, or that leave it.

use super::node::shortened;
use super::wiring::{LABEL_HEIGHT, label_size, texts};
use super::{Badge, Edge, EdgeId, Graph, GraphEdge, Label, Node};
use crate::scene::Curve;
use crate::scene::geometry::{Direction, Rect, point};
use hopscope_broker::collections::OrderedMap;
use hopscope_engine::scenario::NodeId;

/// A connected group is too dense if it has more edges than this, or a fan wider than `WIDEST_FAN`.
const MOST_EDGES: usize = 160;
const WIDEST_FAN: usize = 40;
/// Fans wider than these become stubs, one width after the other, until no group is too dense.
const FANS_TO_CUT: [usize; 4] = [12, 3, 1, 0];
const LENGTH: f64 = 34.0;
const LONGEST_NAME: usize = 26;
/// The badges that count how many stubs refer to a node, indexed by the [`End`] that has the stub.
const BADGES: [&str; 2] = ["fed-by", "leads-to"];

/// One end of an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    From,
    #[default]
    To,
}

impl End {
    pub(super) fn other(self) -> End {
        if self == End::From { End::To } else { End::From }
    }

    /// The node at this end, then the other.
    pub(super) fn split(self, edge: &EdgeId) -> (&NodeId, &NodeId) {
        match self {
            End::From => (&edge.from, &edge.to),
            End::To => (&edge.to, &edge.from),
        }
    }
}

/// Decides which edges are stubs and where their labels go, replacing any earlier choice.
pub(super) fn choose(graph: &mut Graph) {
    let index: OrderedMap<_, _> =
        graph.nodes.iter().enumerate().map(|(index, (id, _))| (id, index)).collect();
    let (mut edges, mut pairs) = (Vec::new(), Vec::new());
    for (id, edge) in graph.edges.iter_mut() {
        edge.stub = None;
        if let (Some(&from), Some(&to)) = (index.get(&id.from), index.get(&id.to)) {
            edges.push(edge);
            pairs.push((from, to));
        }
    }
    let count = graph.nodes.len();
    let (mut outward, mut inward) = (vec![0; count], vec![0; count]);
    for &(from, to) in &pairs {
        outward[from] += 1;
        inward[to] += 1;
    }
    let fan = |edge: usize| usize::max(outward[pairs[edge].0], inward[pairs[edge].1]);
    let sparser_end = |(from, to): (usize, usize)| {
        if outward[from] < inward[to] { (End::From, to) } else { (End::To, from) }
    };
    for (index, edge) in edges.iter_mut().enumerate() {
        let (from, to) = pairs[index];
        edge.label_end = sparser_end((from, to)).0;
        edge.shares_end = outward[from] > 1 && inward[to] > 1;
    }
    let mut named = vec![[0; 2]; count];
    for widest in FANS_TO_CUT {
        let lines = (0..pairs.len()).filter(|&edge| edges[edge].stub.is_none()).collect();
        let dense = connected(count, &pairs, lines).filter(|group| {
            group.len() > MOST_EDGES || group.iter().any(|&edge| fan(edge) > WIDEST_FAN)
        });
        for edge in dense.flatten().filter(|&edge| fan(edge) > widest) {
            let (end, other) = sparser_end(pairs[edge]);
            edges[edge].stub = Some(end);
            named[other][end as usize] += 1;
        }
    }
    for ((_, look), counts) in graph.nodes.iter_mut().zip(named) {
        look.badges.retain(|Badge(id, _)| !BADGES.contains(id));
        let counted = BADGES.into_iter().zip(counts).filter(|(_, count)| *count > 0);
        look.badges.extend(counted.map(|(id, count)| Badge(id, count.to_string().into())));
    }
}

/// Splits these edges into connected groups.
pub(super) fn connected(
    nodes: usize,
    pairs: &[(usize, usize)],
    edges: Vec<usize>,
) -> impl Iterator<Item = Vec<usize>> {
    fn root(parents: &mut [usize], mut node: usize) -> usize {
        while parents[node] != node {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        node
    }
    let mut parents: Vec<_> = (0..nodes).collect();
    for &edge in &edges {
        let [from, to] = [pairs[edge].0, pairs[edge].1].map(|node| root(&mut parents, node));
        parents[to] = from;
    }
    let mut groups = vec![Vec::new(); nodes];
    for edge in edges {
        groups[root(&mut parents, pairs[edge].0)].push(edge);
    }
    groups.into_iter()
}

/// Lays out the stubs: incoming ones stacked left of their node, and outgoing ones to its right.
pub(super) fn edges<'a>(graph: &Graph, node: impl Fn(&NodeId) -> Option<&'a Node>) -> Vec<Edge> {
    let mut stacks = OrderedMap::<_, Vec<_>>::new();
    for (id, edge) in &graph.edges {
        if let Some(end) = edge.stub {
            stacks.entry((end.split(id).0, end)).or_default().push((id, edge, rows(id, edge, end)));
        }
    }
    let mut edges = Vec::new();
    for ((id, end), stack) in stacks {
        let Some(node) = node(id) else { continue };
        let (side, socket, margin) = match end {
            End::From => (1.0, node.body().max.x, node.reserved_area().max.x + LENGTH),
            End::To => (-1.0, node.body().min.x, node.reserved_area().min.x - LENGTH),
        };
        let height = stack.iter().map(|(.., rows)| rows.len()).sum::<usize>() as f64 * LABEL_HEIGHT;
        let mut top = node.centre.y - height / 2.0;
        for (id, edge, rows) in stack {
            let tip = point(margin, top + rows.len() as f64 * LABEL_HEIGHT / 2.0);
            let outward = Curve::between(point(socket, node.centre.y), tip, Direction::Right);
            let labels = rows.into_iter().map(|(text, bindings)| {
                let size = label_size(&text);
                let centre = point(margin + side * size.x / 2.0, top + LABEL_HEIGHT / 2.0);
                top += LABEL_HEIGHT;
                Label { bounds: Rect::around(centre, size), text, bindings }
            });
            let curve = if end == End::From { outward } else { outward.reversed() };
            edges.push(Edge::new(id, edge, curve, labels.collect()));
        }
    }
    edges
}

/// The edge's usual labels, with the name of the node at its other end.
fn rows(id: &EdgeId, edge: &GraphEdge, end: End) -> Vec<(String, Vec<usize>)> {
    let other = end.split(id).1.name();
    let other = if other.is_empty() { "\"\"".to_owned() } else { shortened(other, LONGEST_NAME) };
    let mut rows = texts(id, edge);
    if rows.is_empty() || edge.keys.is_empty() {
        rows.push((other, edge.bindings()));
        return rows;
    }
    for (text, _) in &mut rows {
        *text = match end {
            End::From => format!("{text} › {other}"),
            End::To => format!("{other} › {text}"),
        };
    }
    rows
}
