//! Finds a way round nodes and labels, in level and upright lines. It is an A* search on a grid
//! whose lines run along the sides of the obstacles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::scene::geometry::{Point, Rect, point};

/// Right, down, left and up. A heading is an index into these.
pub(super) const HEADINGS: [Point; 4] =
    [point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0)];
/// A shorter line gets no grid lines beside it.
const SHORTEST_FOLLOWED: f64 = 44.0;
/// The usual distance from an obstacle or another line, and the least from an obstacle.
pub(super) const CLEARANCE: f64 = 20.0;
pub(super) const LEAST_CLEARANCE: f64 = 5.0;
/// Costs are lengths in pixels. A pixel close to an obstacle or to a line counts several times.
/// Crossing a line is so dear that a way back goes round the outside.
const TURN_COST: f64 = 45.0;
const NEAR_OBSTACLE_COST: f64 = 2.0;
const NEAR_LINE_COST: f64 = 30.0;
const LARGEST_GRID: usize = 60_000;

/// A place where a line can start or end.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    /// Its coordinates are whole numbers.
    pub(super) at: Point,
    /// The heading that leads away from the node.
    pub(super) outward: usize,
    /// How far a line runs straight from here before it may turn.
    pub(super) stem: f64,
    /// The longest detour that is better than using this anchor.
    pub(super) cost: f64,
}

impl Anchor {
    /// Where a line from this anchor may first turn.
    pub(super) fn stem_end(&self) -> Point {
        self.at + HEADINGS[self.outward] * self.stem
    }
}

pub(super) struct Grid {
    origin: Point,
    /// The x of each upright line and the y of each level one, counted from the origin.
    lines: [Vec<usize>; 2],
    /// For each crossing, the extra cost of the step to the right, and of the step down.
    extra: Vec<[f64; 2]>,
}

impl Grid {
    /// The obstacles are rectangles, and the lines are segments. `None` if there are too many.
    pub(super) fn new(
        window: Rect,
        anchors: &[Anchor],
        obstacles: &[[Point; 2]],
        lines: &[[Point; 2]],
    ) -> Option<Grid> {
        let origin = point(window.min.x.floor(), window.min.y.floor());
        let mut grid = Grid { origin, lines: Default::default(), extra: Vec::new() };
        let is_straight = |[a, b]: &&[Point; 2]| {
            (a.x - b.x).abs().min((a.y - b.y).abs()) < 0.1 && a.distance(*b) > SHORTEST_FOLLOWED
        };
        let mut corners: Vec<_> = anchors.iter().map(Anchor::stem_end).collect();
        for &[a, b] in obstacles.iter().chain(lines.iter().filter(is_straight)) {
            let around = Rect::spanning(a, b).grown(CLEARANCE);
            // Rounding merges lines that are almost the same.
            corners.extend([around.min, around.max].map(|at| Point::from(at.snapped(5.0))));
        }
        let size = coordinates(window.max - origin);
        for (axis, lines) in grid.lines.iter_mut().enumerate() {
            let offsets = corners.iter().map(|&at| coordinates(at - origin)[axis]);
            lines.extend(offsets.map(|offset| offset.min(size[axis]) as usize));
            lines.sort_unstable();
            lines.dedup();
        }
        let crossings = grid.lines[0].len().saturating_mul(grid.lines[1].len());
        grid.extra = vec![[0.0; 2]; Some(crossings).filter(|&it| it <= LARGEST_GRID)?];
        for &[min, max] in obstacles {
            grid.charge(Rect { min, max }.grown(LEAST_CLEARANCE), f64::INFINITY);
            grid.charge(Rect { min, max }.grown(CLEARANCE - 4.0), NEAR_OBSTACLE_COST);
        }
        lines.iter().for_each(|&line| grid.avoid(line));
        Some(grid)
    }

    /// The number of crossings, which is a measure of the work that a search takes.
    pub(super) fn size(&self) -> usize {
        self.extra.len()
    }

    /// Makes it dear to cross this segment, or to run along it.
    pub(super) fn avoid(&mut self, [a, b]: [Point; 2]) {
        self.charge(Rect::spanning(a, b).grown(8.0), NEAR_LINE_COST);
    }

    /// Adds a cost for each pixel of a step that lies within the rectangle.
    fn charge(&mut self, rect: Rect, cost: f64) {
        let [min, max] = [rect.min, rect.max].map(|at| coordinates(at - self.origin));
        let inside = [0, 1].map(|axis| self.index(axis, min[axis])..self.index(axis, max[axis]));
        let strides = [1, self.lines[0].len()];
        for (axis, other) in [(0, 1), (1, 0)] {
            let lines = &self.lines[axis];
            for step in inside[axis].start.max(1)..lines.len().min(inside[axis].end + 1) {
                let length =
                    max[axis].min(lines[step] as f64) - min[axis].max(lines[step - 1] as f64);
                for row in inside[other].clone().filter(|_| length > 0.0) {
                    let crossing = (step - 1) * strides[axis] + row * strides[other];
                    self.extra[crossing][axis] += length * cost;
                }
            }
        }
    }

    /// The index of the first line at or after this offset.
    fn index(&self, axis: usize, offset: f64) -> usize {
        self.lines[axis].partition_point(|&line| (line as f64) < offset)
    }

    fn crossing(&self, anchor: &Anchor) -> usize {
        let offset = anchor.stem_end() - self.origin;
        self.index(0, offset.x) + self.index(1, offset.y) * self.lines[0].len()
    }

    fn place(&self, crossing: usize) -> Point {
        let [columns, rows] = &self.lines;
        let (x, y) = (columns[crossing % columns.len()], rows[crossing / columns.len()]);
        self.origin + point(x as f64, y as f64)
    }

    /// The next crossing in this heading, and the cost of getting there.
    fn step(&self, from: usize, heading: usize) -> Option<(usize, f64)> {
        let (width, axis) = (self.lines[0].len(), heading % 2);
        let (index, stride) = if axis == 0 { (from % width, 1) } else { (from / width, width) };
        let (next, to) = if heading < 2 {
            (index + 1, from + stride)
        } else {
            (index.checked_sub(1)?, from - stride)
        };
        let length = self.lines[axis].get(next)?.abs_diff(self.lines[axis][index]);
        Some((to, length as f64 + self.extra[from.min(to)][axis]))
    }

    /// The cheapest way from a start to a goal: its ends and corners, and the goal. All anchors
    /// must be among those that the grid was made with.
    pub(super) fn way(&self, starts: &[Anchor], goals: &[Anchor]) -> Option<(Vec<Point>, Anchor)> {
        let ends: Vec<_> = goals.iter().map(|goal| self.crossing(goal)).collect();
        // The least that the rest of the way can cost, worked out once for each crossing.
        let mut estimates = vec![None; self.size()];
        let mut estimate = |crossing: usize| {
            *estimates[crossing].get_or_insert_with(|| {
                let at = self.place(crossing);
                let costs = goals.iter().map(|goal| manhattan(goal.stem_end(), at) + goal.cost);
                costs.fold(f64::INFINITY, f64::min)
            })
        };
        // A state is a crossing with the heading in which it was reached. After those come the
        // goals. Each has its cost and the state before it, and a start is its own predecessor.
        let first_goal = self.size() * 4;
        let mut best = vec![(f64::INFINITY, 0); first_goal + goals.len()];
        let mut is_done = vec![false; best.len()];
        let mut waiting = BinaryHeap::new();
        let mut reached = Vec::new();
        for start in starts {
            let state = self.crossing(start) * 4 + start.outward;
            reached.push((state, start.cost, state));
        }
        let last = loop {
            for (state, cost, before) in reached.drain(..) {
                if cost < best[state].0 && !is_done[state] {
                    best[state] = (cost, before);
                    let rest = if state < first_goal { estimate(state / 4) } else { 0.0 };
                    waiting.push(Reverse(((cost + rest) as usize, state)));
                }
            }
            let Reverse((_, state)) = waiting.pop()?;
            if state >= first_goal {
                break state;
            }
            if std::mem::replace(&mut is_done[state], true) {
                continue;
            }
            let near_goals = if ends.contains(&(state / 4)) { goals } else { &[] };
            for (turn, cost) in [(0, 0.0), (1, TURN_COST), (3, TURN_COST)] {
                let (heading, cost) = ((state + turn) % 4, best[state].0 + cost);
                if let Some((to, step)) = self.step(state / 4, heading) {
                    reached.push((to * 4 + heading, cost + step, state));
                }
                for (index, goal) in near_goals.iter().enumerate() {
                    if ends[index] == state / 4 && heading == (goal.outward + 2) % 4 {
                        reached.push((first_goal + index, cost + goal.cost, state));
                    }
                }
            }
        };
        let goal = goals[last - first_goal];
        let (mut points, mut heading) = (vec![goal.at], (goal.outward + 2) % 4);
        let mut state = best[last].1;
        loop {
            if std::mem::replace(&mut heading, state % 4) != state % 4 {
                points.push(self.place(state / 4));
            }
            if best[state].1 == state {
                break;
            }
            state = best[state].1;
        }
        points.push(starts.iter().find(|it| self.crossing(it) * 4 + it.outward == state)?.at);
        points.reverse();
        Some((points, goal))
    }
}

fn coordinates(at: Point) -> [f64; 2] {
    [at.x, at.y]
}

fn manhattan(a: Point, b: Point) -> f64 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}
