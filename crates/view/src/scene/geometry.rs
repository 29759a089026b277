//! Points, rectangles and directions, in the diagram's pixels.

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
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// The greater x with the greater y.
    pub(crate) fn max(self, other: Point) -> Point {
        point(self.x.max(other.x), self.y.max(other.y))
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

    /// True if the segment passes through the inside. Touching the outline is not enough.
    pub fn is_crossed_by(self, [a, b]: [Point; 2]) -> bool {
        let (along, offset, half) = (b - a, self.centre() - a, self.size() * 0.5);
        let (aside, reach) = (
            along.x * offset.y - along.y * offset.x,
            along.x.abs() * half.y + along.y.abs() * half.x,
        );
        self.grown(-0.01).overlaps(Rect::spanning(a, b)) && aside.abs() <= reach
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

/// The way that messages flow through a diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Direction {
    #[default]
    Right,
    Down,
}

impl Direction {
    /// Down in a view of this size if it is as narrow as a phone, or narrow and upright.
    pub fn for_view(size: Point) -> Direction {
        let is_narrow = size.x < if size.y > size.x { 600.0 } else { 480.0 };
        if is_narrow && size.x > 0.0 { Direction::Down } else { Direction::Right }
    }

    pub(crate) fn across(self) -> Direction {
        if self == Direction::Right { Direction::Down } else { Direction::Right }
    }

    /// Converts between the diagram's coordinates and those in which x runs in this direction.
    pub fn turn(self, at: Point) -> Point {
        if self == Direction::Right { at } else { point(at.y, at.x) }
    }

    pub(crate) fn turn_rect(self, rect: Rect) -> Rect {
        Rect { min: self.turn(rect.min), max: self.turn(rect.max) }
    }
}
