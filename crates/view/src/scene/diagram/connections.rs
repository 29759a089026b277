//! A connection that several clients share is a bar under the diagram. Each client's channel is a
//! line down to that bar.

use super::node::shortened;
use super::{Diagram, Node};
use crate::scene::geometry::{Direction, Point, Rect, point};
use hopscope_engine::scenario::NodeId;

/// In a larger diagram the lines would be too long to follow, and the clients' badges must do.
const MOST_NODES: usize = 40;
const BAR_HEIGHT: f64 = 24.0;
/// The room above a bar, for the channels' numbers.
const GAP: f64 = 22.0;
const LINE_SPACING: f64 = 26.0;
/// How many columns are tried on each side of a client.
const MOST_SIDESTEPS: u32 = 30;
const LONGEST_NAME: usize = 24;
const CHARACTER_WIDTH: f64 = 8.0;
/// The characters of the word "connection" in any language, with some room around the title.
const TITLE_CHARACTERS: usize = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct SharedConnection {
    pub(crate) name: String,
    pub(crate) bar: Rect,
    /// Each client with its line: where that starts, turns downwards, and meets the bar.
    pub(crate) channels: Vec<(NodeId, [Point; 3])>,
}

pub(super) fn lay_out(diagram: &Diagram) -> Vec<SharedConnection> {
    let mut groups = Vec::<(_, Vec<&Node>)>::new();
    for node in diagram.nodes.values().filter(|_| diagram.nodes.len() <= MOST_NODES) {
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
    let (mut connections, mut columns, mut top) = (Vec::new(), Vec::new(), bounds.max.y + GAP);
    for ((name, ..), mut clients) in groups {
        // The lowest client gets the nearest column, so that no two lines cross.
        clients.sort_by_key(|client| -client.centre.y as i64);
        let (name, mut channels) = (shortened(name, LONGEST_NAME), Vec::new());
        let mut span = None::<Rect>;
        for client in clients {
            let line = line_down(diagram, client, top, bounds.centre().x, &columns);
            let joint =
                Rect::around(line[2] + point(0.0, BAR_HEIGHT / 2.0), point(44.0, BAR_HEIGHT));
            span = Some(span.map_or(joint, |span| span.union(joint)));
            columns.push(line[2].x);
            channels.push((client.id.clone(), line));
        }
        let span = span.unwrap_or_default();
        let title = (name.chars().count() + TITLE_CHARACTERS) as f64 * CHARACTER_WIDTH;
        let bar = span.union(Rect::around(span.centre(), point(title, 0.0)));
        connections.push(SharedConnection { name, bar, channels });
        top += BAR_HEIGHT + GAP;
    }
    connections
}

/// The line from a client to the height `bottom`: out of its side and then down, or straight
/// down. It avoids other nodes, labels, and the `columns` of other lines.
fn line_down(
    diagram: &Diagram,
    client: &Node,
    bottom: f64,
    middle: f64,
    columns: &[f64],
) -> [Point; 3] {
    let (centre, footprint) = (client.centre, client.footprint());
    let straight = |from: Point| [from, from, point(from.x, bottom)];
    let from_body = straight(point(centre.x, client.body().max.y));
    let from_text = (0..8).map(|step| {
        let across = footprint.size().x * f64::from(step) / 8.0;
        straight(footprint.max - point(across + LINE_SPACING, 0.0))
    });
    let outward = if centre.x > middle { 1.0 } else { -1.0 };
    let from_side = [outward, -outward].into_iter().flat_map(|side| {
        (0..MOST_SIDESTEPS).map(move |step| {
            let distance = footprint.size().x / 2.0 + 10.0 + f64::from(step) * LINE_SPACING;
            let x = footprint.centre().x + side * distance;
            [
                centre + point(side * client.size().x / 2.0, 0.0),
                point(x, centre.y),
                point(x, bottom),
            ]
        })
    });
    let is_free = |&[start, corner, end]: &[Point; 3]| {
        let others =
            diagram.nodes.values().filter(|it| it.id != client.id).map(|it| it.footprint());
        let labels = diagram.edges.values().flat_map(|edge| &edge.labels).map(|it| it.bounds);
        let own_text = [client.title_bounds(), client.caption_bounds()].map(|it| it.grown(-3.0));
        let others = others.chain(own_text);
        let parts = [Rect::spanning(start, corner), Rect::spanning(corner, end)];
        columns.iter().all(|x| (x - end.x).abs() > LINE_SPACING - 1.0)
            && !others.chain(labels).any(|it| parts.iter().any(|part| part.grown(2.0).overlaps(it)))
    };
    // Where the flow runs down, the text is beside the client and width is scarce.
    let first = (client.direction() == Direction::Down).then_some(from_body);
    first.into_iter().chain(from_side).chain(from_text).find(is_free).unwrap_or(from_body)
}
