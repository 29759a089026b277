//! Automatic layout: messages flow from left to right, and virtual hosts stand apart.

use std::collections::{BTreeMap, BTreeSet};

use rust_sugiyama::configure::{Config, RankingType};

use super::wiring::{LABEL_HEIGHT, texts};
use super::{Edge, EdgeKind, Graph, Node, stubs};
use crate::scene::geometry::{GRID, Point, Rect, point};
use hopscope_engine::scenario::{Layout, NodeId};

const ROW_GAP: f64 = 22.0;
const COLUMN_GAP: f64 = 30.0;
const GROUP_GAP: f64 = 40.0;
const VHOST_GAP: f64 = 100.0;
/// A column that is taller than this gets a wider gap, so that the lines to it can be told apart.
const TALL_COLUMN: f64 = 800.0;
/// With more labels than this between two columns, the gap is widened to fit them side by side.
/// Labels must stay on their edges, so they can fill only `LABEL_SHARE` of the height.
const FEW_LABELS: usize = 8;
const LABEL_SHARE: f64 = 0.3;

/// Connected nodes, each by its index in a [`Flow`], placed relative to their top left corner.
pub struct Group {
    places: Vec<(usize, Point)>,
    size: Point,
}

/// Gives a place to each node that has none, below those that have.
pub fn arrange(graph: &Graph, layout: &mut Layout) {
    let arrangement = Arrangement::new(graph, layout);
    arrangement.place(arrangement.groups().collect(), layout);
}

/// The stages of [`arrange`], which takes long for a large graph.
pub struct Arrangement {
    /// The top left corner of the free space.
    corner: Point,
    vhosts: Vec<Flow>,
    /// Each group of connected nodes: its index in `vhosts`, and its members.
    groups: Vec<(usize, Vec<usize>)>,
}

impl Arrangement {
    /// Finds the nodes that have no place in the layout, and sorts them into groups.
    pub fn new(graph: &Graph, layout: &Layout) -> Arrangement {
        let node = |(id, look): &(NodeId, _), centre| Node {
            id: id.clone(),
            look: Clone::clone(look),
            centre,
        };
        let placed = graph
            .nodes
            .iter()
            .filter_map(|entry| Some(node(entry, (*layout.0.get(&entry.0)?).into()).footprint()));
        let corner = placed
            .reduce(Rect::union)
            .map_or(Point::default(), |used| point(used.min.x, used.max.y + GROUP_GAP));
        let mut by_vhost = BTreeMap::<_, Vec<_>>::new();
        for entry in graph.nodes.iter().filter(|(id, _)| !layout.0.contains_key(id)) {
            by_vhost.entry(&entry.1.vhost).or_default().push(node(entry, Point::default()));
        }
        if by_vhost.is_empty() {
            return Arrangement { corner, vhosts: Vec::new(), groups: Vec::new() };
        }
        let unplaced: BTreeMap<_, _> = by_vhost.values().flatten().map(|it| (&it.id, it)).collect();
        let stubs = stubs::edges(graph, |id| unplaced.get(id).copied());
        let mut beside = BTreeMap::new();
        for (id, bounds) in stubs.iter().flat_map(Edge::stub_labels) {
            let room: &mut Rect = beside.entry(id).or_default();
            *room = room.union(bounds);
        }

        let vhosts: Vec<_> =
            by_vhost.into_values().map(|nodes| Flow::new(graph, nodes, &beside)).collect();
        let groups = (vhosts.iter().enumerate())
            .flat_map(|(vhost, flow)| {
                flow.connected().into_iter().map(move |members| (vhost, members))
            })
            .collect();
        Arrangement { corner, vhosts, groups }
    }

    /// Lays out one group at each step.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = Group> {
        self.groups.iter().map(|(vhost, members)| self.vhosts[*vhost].lay_out(members))
    }

    /// Packs all of [`Arrangement::groups`] into the layout, one virtual host below the other.
    pub fn place(&self, groups: Vec<Group>, layout: &mut Layout) {
        let mut by_vhost: Vec<_> = self.vhosts.iter().map(|_| Vec::new()).collect();
        for ((vhost, _), group) in self.groups.iter().zip(groups) {
            by_vhost[*vhost].push(group);
        }
        let mut corner = self.corner;
        for (flow, groups) in self.vhosts.iter().zip(by_vhost) {
            let whole = pack(groups);
            for (index, at) in whole.places {
                layout.0.insert(flow.nodes[index].id.clone(), (corner + at).snapped(GRID));
            }
            corner.y += whole.size.y + VHOST_GAP;
        }
    }
}

/// The edges among some nodes as an acyclic graph: without stubs and edges that close a cycle.
struct Flow {
    nodes: Vec<Node>,
    /// The room that each node's stubs take.
    beside: Vec<Rect>,
    onward: Vec<Vec<usize>>,
    /// The width of the widest label on the edges into each node.
    label_widths: Vec<f64>,
    /// The number of labels on the edges into each node.
    label_counts: Vec<usize>,
}

impl Flow {
    fn new(graph: &Graph, nodes: Vec<Node>, beside: &BTreeMap<&NodeId, Rect>) -> Flow {
        let index: BTreeMap<_, _> =
            nodes.iter().enumerate().map(|(index, node)| (&node.id, index)).collect();
        let mut flow = Flow {
            nodes: Vec::new(),
            onward: vec![Vec::new(); nodes.len()],
            label_widths: vec![0.0; nodes.len()],
            label_counts: vec![0; nodes.len()],
            beside: nodes
                .iter()
                .map(|it| beside.get(&it.id).copied().unwrap_or_default())
                .collect(),
        };
        let edges = nodes.iter().flat_map(|node| graph.edges_from(&node.id));
        for (id, edge) in edges.filter(|(_, edge)| edge.stub.is_none()) {
            let (Some(&from), Some(&to)) = (index.get(&id.from), index.get(&id.to)) else {
                continue;
            };
            let longest =
                edge.keys.iter().map(|(_, text)| text.chars().count().min(34)).max().unwrap_or(0);
            let width = match id.kind {
                EdgeKind::Publish => 0.0,
                kind if kind.is_detour() => 70.0,
                _ => (longest as f64 * 7.0 + 10.0).max(30.0),
            };
            flow.label_widths[to] = flow.label_widths[to].max(width);
            flow.label_counts[to] += texts(id, edge).len();
            match (&id.from, id.kind) {
                // A reply queue stands next to its caller.
                (NodeId::ReplyQueue(_), _) => flow.onward[to].push(from),
                (NodeId::Exchange(_), EdgeKind::Reply) => {}
                _ => flow.onward[from].push(to),
            }
        }
        for targets in &mut flow.onward {
            targets.sort_unstable();
            targets.dedup();
        }
        flow.nodes = nodes;
        flow.break_cycles();
        flow
    }

    /// A depth-first walk from the sources, which drops the edges that lead back.
    fn break_cycles(&mut self) {
        let targets: BTreeSet<_> = self.onward.iter().flatten().copied().collect();
        let mut starts: Vec<_> = (0..self.nodes.len()).collect();
        starts.sort_by_key(|node| targets.contains(node));
        let (mut seen, mut finished) = (vec![false; self.nodes.len()], Vec::new());
        for start in starts {
            let mut path =
                Vec::from_iter((!std::mem::replace(&mut seen[start], true)).then_some((start, 0)));
            while let Some((node, next)) = path.pop() {
                let Some(&target) = self.onward[node].get(next) else {
                    finished.push(node);
                    continue;
                };
                path.push((node, next + 1));
                if !std::mem::replace(&mut seen[target], true) {
                    path.push((target, 0));
                }
            }
        }
        let rank: BTreeMap<_, _> =
            finished.iter().rev().enumerate().map(|(rank, &node)| (node, rank)).collect();
        for (node, targets) in self.onward.iter_mut().enumerate() {
            targets.retain(|target| rank[target] > rank[&node]);
        }
    }

    /// The groups of nodes that are connected to each other.
    fn connected(&self) -> Vec<Vec<usize>> {
        let mut neighbours = self.onward.clone();
        for (node, targets) in self.onward.iter().enumerate() {
            targets.iter().for_each(|&target| neighbours[target].push(node));
        }
        let mut seen = vec![false; self.nodes.len()];
        let mut groups = Vec::new();
        for start in 0..self.nodes.len() {
            let (mut members, mut waiting) = (Vec::new(), vec![start]);
            while let Some(node) = waiting.pop() {
                if !std::mem::replace(&mut seen[node], true) {
                    members.push(node);
                    waiting.extend(&neighbours[node]);
                }
            }
            members.sort_unstable();
            groups.extend((!members.is_empty()).then_some(members));
        }
        groups
    }

    fn lay_out(&self, members: &[usize]) -> Group {
        match *members {
            [alone] => self.spread(vec![(alone, 0, 0.0)]),
            _ => self.spread(self.layers(members)),
        }
    }

    fn room(&self, node: usize) -> Rect {
        self.nodes[node].reserved_area().union(self.beside[node])
    }

    /// Each node's column and preferred y, from a layered (Sugiyama) layout.
    fn layers(&self, members: &[usize]) -> Vec<(usize, usize, f64)> {
        let local = |node: &usize| members.binary_search(node).unwrap_or_default() as u32;
        let vertices: Vec<_> =
            members.iter().map(|node| (local(node), (self.room(*node).size().y, 0.0))).collect();
        // The library visits a node's edges from last to first, so reversing them keeps the
        // scenario's order.
        let edges: Vec<_> = members
            .iter()
            .flat_map(|node| {
                self.onward[*node].iter().rev().map(|target| (local(node), local(target)))
            })
            .collect();
        let config = Config {
            vertex_spacing: ROW_GAP,
            dummy_size: 10.0,
            ranking_type: RankingType::MinimizeEdgeLength,
            ..Config::default()
        };
        let layouts = rust_sugiyama::from_vertices_and_edges(&vertices, &edges, &config);
        // The library's layers run downwards, one `vertex_spacing` apart.
        let places = layouts.into_iter().flat_map(|(places, ..)| places);
        places
            .map(|(local, (across, along))| {
                (members[local], (along.abs() / ROW_GAP).round() as usize, across)
            })
            .collect()
    }

    /// Makes each column as wide as its contents, and keeps the nodes in it from overlapping.
    fn spread(&self, mut preferred: Vec<(usize, usize, f64)>) -> Group {
        preferred.sort_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)).then(a.0.cmp(&b.0)));
        let top = preferred
            .iter()
            .map(|&(node, _, y)| y + self.room(node).min.y)
            .fold(f64::INFINITY, f64::min);
        let mut group = Group { places: Vec::new(), size: Point::default() };
        let mut height_before = 0.0;
        for column in preferred.chunk_by(|a, b| a.1 == b.1) {
            let widest = |width: &dyn Fn(usize) -> f64| {
                column.iter().map(|&(node, ..)| width(node)).fold(0.0, f64::max)
            };
            let across = |node: usize| self.nodes[node].footprint().union(self.beside[node]);
            let (left, right) = (widest(&|it| -across(it).min.x), widest(&|it| across(it).max.x));
            let height: f64 = column.iter().map(|&(node, ..)| self.room(node).size().y).sum();
            let height = height.max(std::mem::replace(&mut height_before, height));
            let labels: usize = column.iter().map(|&(node, ..)| self.label_counts[node]).sum();
            let lanes = match labels {
                ..=FEW_LABELS => 1.0,
                _ => (labels as f64 * LABEL_HEIGHT / (height * LABEL_SHARE)).ceil(),
            };
            let gap = if group.places.is_empty() {
                0.0
            } else {
                let for_labels = lanes * widest(&|node| self.label_widths[node]);
                COLUMN_GAP + for_labels + (height - TALL_COLUMN).max(0.0) / 5.0
            };
            let mut floor = 0.0;
            for &(node, _, preferred_y) in column {
                let footprint = self.room(node);
                let y = f64::max(preferred_y - top, floor - footprint.min.y);
                group.places.push((node, point(group.size.x + gap + left, y)));
                group.size.y = group.size.y.max(y + footprint.max.y);
                floor = y + footprint.max.y + GRID + 2.0;
            }
            group.size.x += gap + left + right;
        }
        group
    }
}

/// Stacks the groups in columns, so that the whole has about the proportions of a screen.
fn pack(groups: Vec<Group>) -> Group {
    let area: f64 =
        groups.iter().map(|group| (group.size.x + GROUP_GAP) * (group.size.y + GROUP_GAP)).sum();
    let height = groups.iter().map(|group| group.size.y).fold(area.sqrt().max(700.0), f64::max);
    let (mut whole, mut corner) =
        (Group { places: Vec::new(), size: Point::default() }, Point::default());
    for group in groups {
        if corner.y + group.size.y > height {
            corner = point(whole.size.x + 2.0 * GROUP_GAP, 0.0);
        }
        whole.places.extend(group.places.into_iter().map(|(node, at)| (node, corner + at)));
        whole.size = Rect::spanning(Point::default(), whole.size)
            .union(Rect::spanning(corner, corner + group.size))
            .max;
        corner.y += group.size.y + GROUP_GAP;
    }
    whole
}
