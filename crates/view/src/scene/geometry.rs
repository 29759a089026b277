//! Points, rectangles and curves, in the diagram's pixels.

use std::ops::{Add, Mul, Sub};

use hopscope_engine::scenario::Position;

/// Nodes stand on a grid with this spacing.
pub const GRID: f64 = 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn distance(self, other: Point) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point at `share` (0 to 1) of the way to `other`.
    pub fn towards(self, other: Point, share: f64) -> Point {
        self + (other - self) * share
    }

    /// The nearest point of a grid with this spacing.
    pub fn snapped(self, grid: f64) -> Position {
        [self.x, self.y].map(|value| ((value / grid).round() * grid) as i32)
    }
}

impl From<Position> for Point {
    fn from([x, y]: Position) -> Point {
        point(x.into(), y.into())
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn around(centre: Point, size: Point) -> Rect {
        Rect { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    /// The rectangle with these two opposite corners.
    pub fn spanning(a: Point, b: Point) -> Rect {
        Rect { min: a, max: a }.union(Rect { min: b, max: b })
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        self.min.towards(self.max, 0.5)
    }

    pub fn grown(self, margin: f64) -> Rect {
        Rect::around(self.centre(), self.size() + point(margin, margin) * 2.0)
    }

    pub fn contains(self, at: Point) -> bool {
        (self.min.x..=self.max.x).contains(&at.x) && (self.min.y..=self.max.y).contains(&at.y)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    /// The nearest rectangle of the same size inside `room`. One that is too large starts at its corner.
    pub fn moved_into(self, room: Rect) -> Rect {
        let last = room.max - self.size();
        let min =
            point(self.min.x.min(last.x).max(room.min.x), self.min.y.min(last.y).max(room.min.y));
        Rect { min, max: min + self.size() }
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect {
            min: point(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: point(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }
}

/// A cubic Bézier curve: its start, two handles and its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve(pub [Point; 4]);

impl Curve {
    pub fn at(&self, share: f64) -> Point {
        let [a, b, c, d] = self.0;
        let (ab, bc, cd) = (a.towards(b, share), b.towards(c, share), c.towards(d, share));
        ab.towards(bc, share).towards(bc.towards(cd, share), share)
    }

    pub(crate) fn reversed(mut self) -> Curve {
        self.0.reverse();
        self
    }

    /// `count + 1` points along the curve, including both ends.
    pub(crate) fn samples(&self, count: u32) -> impl Iterator<Item = Point> {
        (0..=count).map(move |index| self.at(f64::from(index) / f64::from(count)))
    }

    pub fn rough_length(&self) -> f64 {
        self.0[0].distance(self.at(0.5)) + self.at(0.5).distance(self.0[3])
    }

    pub fn to_svg(&self) -> String {
        let [a, b, c, d] = self.0.map(|at| format!("{:.1} {:.1}", at.x, at.y));
        format!("M{a}C{b} {c} {d}")
    }
}
