//! The line that an edge is drawn as, and that a message follows.

use std::fmt::Write;

use super::geometry::{Direction, Point, Rect, point};

const CORNER_RADIUS: f64 = 18.0;
/// A curved piece is measured as straight segments of about this length, but 4 to 32 of them.
const SEGMENT: f64 = 14.0;

/// Cubic Bézier pieces, end to end: the start, then two handles and an end for each piece.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve(pub(super) Vec<Point>);

impl Curve {
    /// One S-shaped piece, which leaves and arrives in this direction.
    pub fn between(start: Point, end: Point, direction: Direction) -> Curve {
        let mut curve = Curve(vec![start]);
        curve.shift_to(end, direction);
        curve
    }

    /// Straight lines through at least two points, with rounded corners.
    pub(super) fn rounded(points: &[Point]) -> Curve {
        let mut curve = Curve(vec![points[0]]);
        for corner in points.windows(3) {
            let at = corner[1];
            let lengths = [corner[0], corner[2]].map(|other| at.distance(other).max(0.1));
            let radius = CORNER_RADIUS.min(lengths[0].min(lengths[1]) / 2.0);
            let start = at.towards(corner[0], radius / lengths[0]);
            let end = at.towards(corner[2], radius / lengths[1]);
            curve.line_to(start);
            curve.0.extend([start.towards(at, 0.6), end.towards(at, 0.6), end]);
        }
        curve.line_to(points[points.len() - 1]);
        curve
    }

    pub(super) fn line_to(&mut self, end: Point) {
        let start = self.end();
        if start != end {
            self.0.extend([start.towards(end, 1.0 / 3.0), end.towards(start, 1.0 / 3.0), end]);
        }
    }

    /// Adds an S-shaped piece, which leaves and arrives in this direction.
    pub(super) fn shift_to(&mut self, end: Point, direction: Direction) {
        let start = self.end();
        let pull = direction.turn(point(direction.turn(end - start).x / 2.0, 0.0));
        self.0.extend([start + pull, end - pull, end]);
    }

    pub fn start(&self) -> Point {
        self.0[0]
    }

    pub fn end(&self) -> Point {
        self.0[self.0.len() - 1]
    }

    /// The way that the curve points at its end.
    pub(crate) fn heading(&self) -> Point {
        let end = self.end();
        self.0.iter().rfind(|&&at| at != end).map_or(point(1.0, 0.0), |&at| end - at)
    }

    fn pieces(&self) -> impl Iterator<Item = &[Point]> {
        self.0.windows(4).step_by(3)
    }

    /// The point at about `share` (0 to 1) of the length.
    pub fn at(&self, share: f64) -> Point {
        let mut left = share * self.rough_length();
        for piece in self.pieces() {
            let length = piece_length(piece);
            if left < length {
                return piece_at(piece, left / length);
            }
            left -= length;
        }
        self.end()
    }

    pub fn rough_length(&self) -> f64 {
        self.pieces().map(piece_length).sum()
    }

    pub(crate) fn reversed(mut self) -> Curve {
        self.0.reverse();
        self
    }

    /// Straight segments that follow the curve closely.
    pub fn segments(&self) -> Vec<[Point; 2]> {
        let mut segments = Vec::new();
        for piece in self.pieces() {
            let is_straight = piece[0].x == piece[3].x || piece[0].y == piece[3].y;
            let count =
                if is_straight { 1 } else { ((piece_length(piece) / SEGMENT) as u32).clamp(4, 32) };
            let at = |index| piece_at(piece, f64::from(index) / f64::from(count));
            segments.extend((0..count).map(|index| [at(index), at(index + 1)]));
        }
        segments
    }

    pub fn distance(&self, from: Point) -> f64 {
        let to_segment = |[a, b]: [Point; 2]| {
            let (along, to) = (b - a, from - a);
            let share = (along.x * to.x + along.y * to.y) / a.distance(b).powi(2).max(0.01);
            a.towards(b, share.clamp(0.0, 1.0)).distance(from)
        };
        self.segments().into_iter().map(to_segment).fold(f64::INFINITY, f64::min)
    }

    pub fn bounds(&self) -> Rect {
        let start = Rect { min: self.start(), max: self.start() };
        self.0.iter().fold(start, |bounds, &at| bounds.union(Rect { min: at, max: at }))
    }

    pub fn to_svg(&self) -> String {
        let mut path = String::new();
        for (index, at) in self.0.iter().enumerate() {
            let command = if index == 0 { 'M' } else { [' ', 'C', ' '][index % 3] };
            write!(path, "{command}{:.1} {:.1}", at.x, at.y).ok();
        }
        path
    }
}

fn piece_at(piece: &[Point], share: f64) -> Point {
    let [ab, bc, cd] = [0, 1, 2].map(|index| piece[index].towards(piece[index + 1], share));
    ab.towards(bc, share).towards(bc.towards(cd, share), share)
}

/// Our pieces bend little, so the straight distance is close enough.
fn piece_length(piece: &[Point]) -> f64 {
    piece[0].distance(piece[3])
}
