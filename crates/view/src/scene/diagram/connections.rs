//! A connection that several clients share is a bar under the diagram. Each client's channel is a
//! line down to that bar.

use super::node::shortened;
use super::search::Anchor;
use super::{Diagram, Node, wiring};
use crate::scene::Curve;
use crate::scene::geometry::{Rect, point};
use hopscope_engine::scenario::NodeId;

/// In a larger diagram the lines would be too long to follow, and the clients' badges must do.
const MOST_NODES: usize = 40;
const BAR_HEIGHT: f64 = 24.0;
/// The room above a bar, for the channels' numbers.
const GAP: f64 = 22.0;
/// How far a line runs straight before it meets its bar.
const STEM: f64 = 14.0;
const LINE_SPACING: f64 = 23.0;
/// How many places on the bar are tried on each side of a client.
const MOST_SIDESTEPS: i32 = 12;
/// A line would rather be this much longer than widen the diagram by a pixel.
const COST_OF_WIDTH: f64 = 1.0;
/// The heading from a bar to its clients.
const UP: usize = 3;
const LONGEST_NAME: usize = 24;
const CHARACTER_WIDTH: f64 = 8.0;
/// The characters of the word "connection" in any language, with some room around the title.
const TITLE_CHARACTERS: usize = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct SharedConnection {
    pub(crate) name: String,
    pub(crate) bar: Rect,
    /// Each client with its line to the bar.
    pub(crate) channels: Vec<(NodeId, Curve)>,
}

impl SharedConnection {
    pub fn lines(&self) -> impl Iterator<Item = &Curve> {
        self.channels.iter().map(|(_, line)| line)
    }
}

pub(super) fn lay_out(diagram: &Diagram) -> Vec<SharedConnection> {
    let mut groups = Vec::<(_, Vec<&Node>)>::new();
    let mut nodes: Vec<_> =
        diagram.nodes.values().filter(|_| diagram.nodes.len() <= MOST_NODES).collect();
    // The lowest clients get the top bar and the nearest places on it, so that no two lines cross.
    nodes.sort_by_key(|node| -node.centre.y as i64);
    for node in nodes {
        if let Some(name) = node.look.badge("connection") {
            // Clients share a connection only if they log in alike.
            let login = (name, &node.look.vhost, node.look.badge("user"));
            match groups.iter_mut().find(|(other, _)| *other == login) {
                Some((_, clients)) => clients.push(node),
                None => groups.push((login, vec![node])),
            }
        }
    }
    groups.retain(|(_, clients)| clients.len() > 1);
    if groups.is_empty() {
        return Vec::new();
    }
    let bounds = diagram.bounds().unwrap_or_default();
    let mut router = wiring::router_around(diagram);
    let (mut connections, mut top) = (Vec::new(), (bounds.max.y + GAP).ceil());
    for ((name, ..), clients) in groups {
        let (name, mut channels) = (shortened(name, LONGEST_NAME), Vec::<(_, Curve)>::new());
        let mut span = None::<Rect>;
        for client in clients {
            let places = (-MOST_SIDESTEPS..=MOST_SIDESTEPS)
                .map(|step| client.centre.x + f64::from(step) * LINE_SPACING)
                .filter(|x| channels.iter().all(|it| (it.1.end().x - x).abs() >= LINE_SPACING));
            let goals = places.map(|x| {
                let cost = (bounds.min.x - x).max(x - bounds.max.x).max(0.0) * COST_OF_WIDTH;
                Anchor { at: point(x, top), outward: UP, stem: STEM, cost }
            });
            let line = router.line_to(client, &goals.collect::<Vec<_>>()).unwrap_or_else(|| {
                let start = point(client.centre.x, client.body().max.y);
                Curve::rounded(&[start, point(start.x, top)])
            });
            router.add_line(&line);
            let joint =
                Rect::around(line.end() + point(0.0, BAR_HEIGHT / 2.0), point(30.0, BAR_HEIGHT));
            span = Some(span.map_or(joint, |span| span.union(joint)));
            channels.push((client.id.clone(), line));
        }
        let span = span.unwrap_or_default();
        let title = (name.chars().count() + TITLE_CHARACTERS) as f64 * CHARACTER_WIDTH;
        let bar = span.union(Rect::around(span.centre(), point(title, 0.0)));
        // The next line may pass close by its round ends.
        router.add_obstacle(Rect::around(bar.centre(), bar.size() - point(BAR_HEIGHT, 0.0)));
        connections.push(SharedConnection { name, bar, channels });
        top += BAR_HEIGHT + GAP;
    }
    connections
}
