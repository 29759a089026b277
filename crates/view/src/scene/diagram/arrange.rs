//! Automatic layout: messages flow in the graph's direction, and virtual hosts stand apart.
//!
//! The words here are for a flow to the right. For one that runs down, x and y are swapped while a
//! group is laid out.

use rust_sugiyama::configure::{Config, RankingType};

use super::wiring::label_room;
use super::{Edge, EdgeKind, Graph, Node, stubs};
use crate::scene::geometry::{Direction, GRID, Point, Rect, point};
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_engine::scenario::{Layout, NodeId};

const ROW_GAP: f64 = 12.0;
/// The gap between two columns. Room along the flow is scarcer where that runs down.
const COLUMN_GAP: f64 = 46.0;
const DOWN_COLUMN_GAP: f64 = 24.0;
/// The extra gap in which edges shift sideways to their labels.
const SHIFT_GAP: f64 = 22.0;
const GROUP_GAP: f64 = 30.0;
const VHOST_GAP: f64 = 46.0;
/// A column that is taller than this gets a wider gap, so that the lines to it can be told apart.
const TALL_COLUMN: f64 = 800.0;
/// Nodes move closer together to keep a group within this height, or this width on a phone.
const SCREEN_HEIGHT: f64 = 600.0;
pub(super) const PHONE_WIDTH: f64 = 444.0;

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
        let placed = graph.nodes.iter().filter_map(|entry| {
            Some(node(entry, (*layout.positions.get(&entry.0)?).into()).footprint())
        });
        let corner = placed
            .reduce(Rect::union)
            .map_or(Point::default(), |used| point(used.min.x, used.max.y + GROUP_GAP));
        let mut by_vhost = OrderedMap::<_, Vec<_>>::new();
        for entry in graph.nodes.iter().filter(|(id, _)| !layout.positions.contains_key(id)) {
            by_vhost.entry(&entry.1.vhost).or_default().push(node(entry, Point::default()));
        }
        if by_vhost.is_empty() {
            return Arrangement { corner, vhosts: Vec::new(), groups: Vec::new() };
        }
        let unplaced: OrderedMap<_, _> =
            by_vhost.values().flatten().map(|it| (&it.id, it)).collect();
        let stubs = stubs::edges(graph, |id| unplaced.get(id).copied());
        let mut beside = OrderedMap::new();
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
            let whole = pack(groups, flow.direction());
            for (index, at) in whole.places {
                layout.positions.insert(flow.nodes[index].id.clone(), (corner + at).snapped(GRID));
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
    /// For each node, the labelled edges into it: their source and the room for their labels.
    labels: Vec<Vec<(usize, Point)>>,
}

impl Flow {
    fn new(graph: &Graph, nodes: Vec<Node>, beside: &OrderedMap<&NodeId, Rect>) -> Flow {
        let index: OrderedMap<_, _> =
            nodes.iter().enumerate().map(|(index, node)| (&node.id, index)).collect();
        let mut flow = Flow {
            nodes: Vec::new(),
            onward: vec![Vec::new(); nodes.len()],
            labels: vec![Vec::new(); nodes.len()],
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
            let room = label_room(id, edge).map(|room| nodes[to].direction().turn(room));
            flow.labels[to].extend(room.map(|room| (from, room)));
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
        for (to, labels) in flow.labels.iter_mut().enumerate() {
            labels.retain(|(from, _)| flow.onward[*from].binary_search(&to).is_ok());
        }
        flow
    }

    fn direction(&self) -> Direction {
        self.nodes[0].direction()
    }

    /// A depth-first walk from the sources, which drops the edges that lead back.
    fn break_cycles(&mut self) {
        let targets: OrderedSet<_> = self.onward.iter().flatten().copied().collect();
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
        let rank: OrderedMap<_, _> =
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

    /// The room that a node takes in its column. The labels that lead to it need as much height.
    fn room(&self, node: usize) -> Rect {
        let own = self.nodes[node].reserved_area().union(self.beside[node]);
        let labels = self.labels[node].iter().map(|(_, room)| room.y).sum();
        self.direction().turn_rect(own).union(Rect::around(Point::default(), point(0.0, labels)))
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
        let rooms: Vec<_> = preferred.iter().map(|&(node, ..)| self.room(node)).collect();
        let tops = preferred.iter().zip(&rooms).map(|(place, room)| place.2 + room.min.y);
        let (top, direction) = (tops.fold(f64::INFINITY, f64::min), self.direction());
        let mut columns = Vec::new();
        let mut limit =
            if direction == Direction::Right { SCREEN_HEIGHT } else { PHONE_WIDTH - GRID };
        let mut rest = &rooms[..];
        for column in preferred.chunk_by(|a, b| a.1 == b.1) {
            let rooms = rest.split_off(..column.len()).unwrap_or_default();
            let height: f64 = rooms.iter().map(|room| room.size().y + GRID).sum();
            limit = limit.max(height);
            columns.push((column, rooms, height));
        }

        let (mut places, mut size) = (Vec::new(), Point::default());
        let (mut height_before, mut count_before) = (0.0, 0);
        for (column, rooms, height) in columns {
            let across = rooms.iter().fold(Rect::default(), |all, &room| all.union(room));
            if count_before > 0 {
                size.x += self.gap_before(column, count_before)
                    + (height.max(height_before) - TALL_COLUMN).max(0.0) / 5.0;
            }
            let (mut floor, mut left) = (0.0, height);
            for (&(node, _, preferred_y), room) in column.iter().zip(rooms) {
                let y = (preferred_y - top).min(limit - left - room.min.y).max(floor - room.min.y);
                places.push((node, direction.turn(point(size.x - across.min.x, y))));
                size.y = size.y.max(y + room.max.y);
                (floor, left) = (y + room.max.y + GRID, left - room.size().y - GRID);
            }
            size.x += across.size().x;
            (height_before, count_before) = (height, column.len());
        }
        Group { places, size: direction.turn(size) }
    }

    /// The room for the edges into a column, and for their labels.
    fn gap_before(&self, column: &[(usize, usize, f64)], count_before: usize) -> f64 {
        let mut gap: f64 = if column.len() == count_before { 0.0 } else { GRID };
        for &(node, ..) in column {
            // Edges into one node shift twice: to their own labels, and then together.
            let is_fan = column.len().max(count_before) > 1;
            let shifts = usize::from(is_fan) + usize::from(self.labels[node].len() > 1);
            for (_, room) in &self.labels[node] {
                gap = gap.max(room.x + shifts as f64 * SHIFT_GAP);
            }
        }
        gap + if self.direction() == Direction::Right { COLUMN_GAP } else { DOWN_COLUMN_GAP }
    }
}

/// Stacks the groups in columns, so that the whole has about the proportions of a screen.
/// A flow that runs down has a single column.
fn pack(groups: Vec<Group>, direction: Direction) -> Group {
    let area: f64 =
        groups.iter().map(|group| (group.size.x + GROUP_GAP) * (group.size.y + GROUP_GAP)).sum();
    let height = groups.iter().map(|group| group.size.y).fold(area.sqrt().max(700.0), f64::max);
    let (mut whole, mut corner) =
        (Group { places: Vec::new(), size: Point::default() }, Point::default());
    for group in groups {
        if corner.y + group.size.y > height && direction == Direction::Right {
            corner = point(whole.size.x + 2.0 * GROUP_GAP, 0.0);
        }
        whole.places.extend(group.places.into_iter().map(|(node, at)| (node, corner + at)));
        whole.size = whole.size.max(corner + group.size);
        corner.y += group.size.y + GROUP_GAP;
    }
    whole
}
