//! What nodes, labels and lines cover. It is indexed by a grid, so that the edges of a large
//! diagram are laid out in linear time.

use crate::scene::geometry::{Point, Rect, point};
use hopscope_broker::collections::FastMap;

const CELL: f64 = 256.0;

/// Pairs of points: the opposite corners of rectangles, or the ends of segments.
#[derive(Default)]
pub(super) struct Occupied(FastMap<(i32, i32), Vec<[Point; 2]>>);

impl Occupied {
    pub(super) fn add(&mut self, pair: [Point; 2]) {
        let bounds = Rect::spanning(pair[0], pair[1]);
        cells(bounds).for_each(|cell| self.0.entry(cell).or_default().push(pair));
    }

    /// Each pair whose bounds overlap `wanted`, once.
    pub(super) fn near(&self, wanted: Rect) -> Vec<[Point; 2]> {
        let mut found = Vec::new();
        for here in cells(wanted) {
            for &pair in self.0.get(&here).map_or(&[][..], Vec::as_slice) {
                let bounds = Rect::spanning(pair[0], pair[1]);
                // A pair is listed in several cells. The one where the overlap begins reports it.
                let first = point(bounds.min.x.max(wanted.min.x), bounds.min.y.max(wanted.min.y));
                if bounds.overlaps(wanted) && cell(first) == here {
                    found.push(pair);
                }
            }
        }
        found
    }

    /// For rectangles: true if the segment passes through one.
    pub(super) fn blocks(&self, segment: [Point; 2]) -> bool {
        let near = self.near(Rect::spanning(segment[0], segment[1]));
        near.iter().any(|&[min, max]| Rect { min, max }.is_crossed_by(segment))
    }

    /// For segments: true if one passes through the rectangle.
    pub(super) fn crosses(&self, rect: Rect) -> bool {
        self.near(rect).iter().any(|&segment| rect.is_crossed_by(segment))
    }
}

fn cell(at: Point) -> (i32, i32) {
    ((at.x / CELL).floor() as i32, (at.y / CELL).floor() as i32)
}

fn cells(Rect { min, max }: Rect) -> impl Iterator<Item = (i32, i32)> {
    let (first, last) = (cell(min), cell(max));
    (first.0..=last.0).flat_map(move |x| (first.1..=last.1).map(move |y| (x, y)))
}
