//! Remembers where each external node stands, so that no node moves for a new one.

use hopscope_broker::amqp::Name;
use hopscope_broker::collections::OrderedMap;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::scenario::{NodeId, Position};

use super::placing::{Placer, Role};
use super::{Diagram, ExternalGraph};
use crate::scene::geometry::{Direction, GRID, Point, Rect, point};

/// With more places than this for nodes that are gone, those places are forgotten.
const MOST_UNUSED: usize = 500;
/// A program declares and binds all that it needs within about this time.
const DECLARING_TIME: Span = Span::millis(500);

/// Where the external nodes of a run stand. A node that goes and comes back gets its old place if
/// that is free, so going back in time shows the picture as it was.
#[derive(Default)]
pub(crate) struct Places {
    by_direction: [PlacesInDirection; 2],
    /// The nodes that may still move, each with how far the run was known when it was first placed.
    provisional: OrderedMap<NodeId, Time>,
    /// How far a run with programs had come at the last update.
    progress: Progress,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    pub(crate) now: Time,
    /// The number of the client that has connected last.
    pub(crate) newest_client: u64,
    pub(crate) published: u64,
}

#[derive(Default)]
struct PlacesInDirection {
    /// Each with the role that its place was found to suit.
    nodes: OrderedMap<NodeId, (Position, Role)>,
    /// For each virtual host, the top of the publishers' column.
    origins: OrderedMap<Name, Point>,
}

impl Places {
    pub(crate) fn get(&self, id: &NodeId, direction: Direction) -> Option<Position> {
        self.by_direction[direction as usize].nodes.get(id).map(|(position, _)| *position)
    }

    pub(crate) fn set(&mut self, id: NodeId, direction: Direction, position: Position) {
        self.provisional.remove(&id);
        self.by_direction[direction as usize].nodes.entry(id).or_default().0 = position;
    }

    /// The places in a flow to the right.
    pub(crate) fn listed(&self) -> Vec<(NodeId, Position)> {
        let nodes = self.by_direction[Direction::Right as usize].nodes.iter();
        nodes.map(|(id, (position, _))| (id.clone(), *position)).collect()
    }

    /// Like [`Places::update`], in a run that goes on elsewhere. Its entries may end in the middle of
    /// a program's declarations, so the newest nodes are placed again when the rest has come.
    pub(crate) fn update_live(
        &mut self,
        graphs @ [_, ahead]: [&ExternalGraph; 2],
        own: &Diagram,
        before: Option<&Diagram>,
        [shown, known]: [Time; 2],
    ) {
        self.provisional.retain(|_, placed| shown <= *placed + DECLARING_TIME);
        let nodes = &mut self.by_direction[ahead.direction as usize].nodes;
        for (id, _) in ahead.graph.nodes.iter().filter(|(_, look)| look.is_external) {
            if self.provisional.contains_key(id) || !nodes.contains_key(id) {
                nodes.remove(id);
                self.provisional.entry(id.clone()).or_insert(known);
            }
        }
        self.update(graphs, own, before);
        self.provisional.retain(|_, placed| known <= *placed + DECLARING_TIME);
    }

    /// Like [`Places::update_live`], for programs in the page. The clock stands still while they
    /// declare, so their nodes also settle with the next message or the next connection.
    pub(crate) fn update_hosted(
        &mut self,
        graphs: [&ExternalGraph; 2],
        own: &Diagram,
        before: Option<&Diagram>,
        progress: Progress,
    ) {
        let earlier = std::mem::replace(&mut self.progress, progress);
        if (earlier.now, earlier.newest_client) != (progress.now, progress.newest_client) {
            self.provisional.clear();
        }
        self.update_live(graphs, own, before, [progress.now; 2]);
        if earlier.published != progress.published {
            self.provisional.clear();
        }
    }

    /// Finds a place for each node of `ahead` that needs one. `ahead` begins with the nodes of
    /// `now`. `own` is the scenario's diagram, and `before` the diagram that was shown last.
    pub(crate) fn update(
        &mut self,
        [now, ahead]: [&ExternalGraph; 2],
        own: &Diagram,
        before: Option<&Diagram>,
    ) {
        let known = &mut self.by_direction[now.direction as usize];
        let mut placer = Placer::new(ahead, own, &mut known.origins);
        let (shown, coming) = ahead.graph.nodes.split_at(now.graph.nodes.len());
        let was_shown = |id: &NodeId| before.is_some_and(|it| it.nodes.contains_key(id));
        let (staying, returning): (Vec<_>, Vec<_>) =
            shown.iter().partition(|(id, _)| was_shown(id));
        let checked = [(staying, false), (returning, true), (coming.iter().collect(), false)];
        let centre = |id: &NodeId| {
            let own = own.nodes.get(id).map(|node| node.centre);
            Some(now.direction.turn(own.or(known.nodes.get(id).map(|it| it.0.into()))?))
        };
        for (nodes, must_be_free) in checked {
            for (id, _) in nodes.into_iter().filter(|(_, look)| look.is_external) {
                let Some(at) = centre(id) else { continue };
                let suits = known.nodes[id].1 == placer.role(id) || placer.suits(id, at, &centre);
                if suits && (!must_be_free || placer.is_free(Rect::around(at, point(56.0, 56.0)))) {
                    placer.put(id, at);
                }
            }
        }
        placer.place_the_rest();

        if known.nodes.len() > ahead.graph.nodes.len() + MOST_UNUSED {
            known.nodes.retain(|id, _| placer.centres.contains_key(&id));
        }
        for (id, _) in ahead.graph.nodes.iter().filter(|(_, look)| look.is_external) {
            let (position, role) = known.nodes.entry(id.clone()).or_default();
            *position = now.direction.turn(placer.centres[&id]).snapped(GRID);
            if placer.role(id) != Role::Unknown {
                *role = placer.role(id);
            }
        }
    }
}
