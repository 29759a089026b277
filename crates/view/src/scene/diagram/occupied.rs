//! The rectangles that nodes and labels cover. They are indexed by a grid, so that the edges of a
//! large diagram are laid out in linear time.

use std::collections::BTreeMap;

use crate::scene::geometry::Rect;

const CELL: f64 = 256.0;

#[derive(Default)]
pub(super) struct Occupied(BTreeMap<(i32, i32), Vec<Rect>>);

impl Occupied {
    pub(crate) fn overlapping(&self, wanted: Rect) -> impl Iterator<Item = &Rect> {
        let near = cells(wanted).filter_map(|cell| self.0.get(&cell)).flatten();
        near.filter(move |rect| rect.overlaps(wanted))
    }

    pub(crate) fn is_free(&self, wanted: Rect) -> bool {
        self.overlapping(wanted).next().is_none()
    }
}

impl Extend<Rect> for Occupied {
    fn extend<I: IntoIterator<Item = Rect>>(&mut self, rects: I) {
        for rect in rects {
            cells(rect).for_each(|cell| self.0.entry(cell).or_default().push(rect));
        }
    }
}

fn cells(Rect { min, max }: Rect) -> impl Iterator<Item = (i32, i32)> {
    let span = |from: f64, to: f64| (from / CELL).floor() as i32..=(to / CELL).floor() as i32;
    span(min.x, max.x).flat_map(move |x| span(min.y, max.y).map(move |y| (x, y)))
}
