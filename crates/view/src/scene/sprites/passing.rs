//! Keeps a moving chip from hiding text. It rides over a label that lies along its edge, and is
//! faint while it crosses any other label or a name.

use super::CHIP;
use super::painter::Painter;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::motion::Path;
use crate::scene::{Diagram, Edge};

/// From a chip's centre to text that it just touches.
const TOUCHING: f64 = CHIP / 2.0 + 2.0;
/// The distances over which a chip rises, and over which it fades.
const RISING: f64 = 20.0;
const FADING: f64 = 8.0;
const FAINTEST: f64 = 0.2;
/// With more edges than this, it would take too long to keep chips and their labels off theirs.
const MOST_EDGES_AVOIDED: usize = 200;

/// The names and the edges' labels that lie within about 200 px above or below a point.
pub(super) fn texts_near(diagram: &Diagram, at: Point) -> Vec<Rect> {
    let mut texts = Vec::new();
    if diagram.edges.len() <= MOST_EDGES_AVOIDED {
        let near = diagram.nodes.values().filter(|node| (node.centre.y - at.y).abs() < 200.0);
        texts.extend(near.map(|node| node.title_bounds()));
        texts.extend(diagram.edges.values().flat_map(|it| &it.labels).map(|it| it.bounds));
    }
    texts
}

/// How far a point lies outside a rectangle, along the axis on which that is furthest.
fn gap(rect: Rect, at: Point) -> f64 {
    let outside = (rect.min - at).max(at - rect.max);
    outside.x.max(outside.y)
}

/// How far above its edge a chip at this point must be, to clear the edge's labels.
pub(super) fn lift(edge: &Edge, at: Point) -> f64 {
    let Some(labels) = edge.labels.iter().map(|it| it.bounds).reduce(Rect::union) else {
        return 0.0;
    };
    let nearness = ((TOUCHING + RISING - gap(labels, at)) / RISING).min(1.0);
    let is_along = || edge.curve.distance(point(labels.min.x, labels.centre().y)) < FADING;
    if nearness > 0.0 && is_along() { nearness * (labels.size().y / 2.0 + TOUCHING) } else { 0.0 }
}

impl Painter<'_> {
    /// The opacity at which a chip at this point leaves all text readable.
    pub(super) fn opacity_at(&self, at: Point) -> f64 {
        let gaps = texts_near(self.diagram, at).into_iter().map(|text| gap(text, at));
        let depth = CHIP / 2.0 - gaps.fold(f64::INFINITY, f64::min);
        (1.0 - depth / FADING).clamp(FAINTEST, 1.0)
    }

    /// Where a chip that does not glide stands: as near to the middle of its path as is clear.
    pub(super) fn standing_share(&self, path: &Path) -> f64 {
        let is_clear = |share: &f64| {
            self.position(path, *share).is_some_and(|(at, _)| self.opacity_at(at) == 1.0)
        };
        [0.5, 0.44, 0.56, 0.38, 0.62, 0.3, 0.7].into_iter().find(is_clear).unwrap_or(0.5)
    }
}
