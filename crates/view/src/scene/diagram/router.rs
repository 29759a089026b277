//! Finds one edge's curve and the place of its labels, among all that has been placed before.
//!
//! An edge is *direct* if it runs from one node to the facing side of the other, and only shifts
//! sideways. If something is in its way, it goes *round*, in level and upright lines.

use super::occupied::Occupied;
use super::search::{Anchor, CLEARANCE, Grid, HEADINGS, LEAST_CLEARANCE};
use super::{End, Node};
use crate::scene::Curve;
use crate::scene::geometry::{Direction, Point, Rect, point};

/// The straight piece at the end of an edge, for its arrowhead.
const ARROW: f64 = 10.0;
/// A sideways shift takes between these lengths along the edge.
const SHORTEST_SHIFT: f64 = 14.0;
const LONGEST_SHIFT: f64 = 130.0;
/// How far an edge that goes round runs straight from its node: usually, and where that is blocked.
const STEMS: [f64; 2] = [22.0, 7.0];
/// Nothing is avoided for an edge that is longer than this.
const LONGEST_EDGE: f64 = 20_000.0;
/// The costs of an anchor that an edge in the opposite direction has, that one in the same
/// direction has, that lies beyond its node's text, and that has only a short stem.
const OPPOSED_COST: f64 = 4000.0;
const SHARED_COST: f64 = 60.0;
const DETACHED_COST: f64 = 1200.0;
const SHORT_STEM_COST: f64 = 600.0;

/// An edge that needs a route.
pub(super) struct Request<'a> {
    pub(super) from: &'a Node,
    pub(super) to: &'a Node,
    /// The point that the user has bent it through.
    pub(super) bend: Option<Point>,
    /// The room that its labels need together.
    pub(super) label: Option<Point>,
    /// The most room that the labels of any edge from the same node need.
    pub(super) largest_label: Point,
    /// The end that has fewer edges. The labels go near it.
    pub(super) label_end: End,
    /// True if that end has other edges too.
    pub(super) shares_end: bool,
}

pub(super) struct Route {
    pub(super) curve: Curve,
    /// The centre of the labels.
    pub(super) label: Point,
}

#[derive(Default)]
pub(super) struct Router {
    /// The rectangles of nodes, their texts and labels.
    obstacles: Occupied,
    lines: Occupied,
    /// The points at which edges start, and those at which they end.
    ends: [Occupied; 2],
    /// How far from its ends an edge may go.
    reach: f64,
    /// How many more grid crossings may be searched.
    budget: usize,
}

impl Request<'_> {
    pub(super) fn bounds(&self) -> Rect {
        let ends = self.from.body().union(self.to.body());
        self.bend.map_or(ends, |bend| ends.union(Rect::spanning(bend, bend)))
    }

    pub(super) fn is_too_long(&self) -> bool {
        is_too_long(self.bounds())
    }

    pub(super) fn is_forward(&self) -> bool {
        let direction = self.from.direction();
        let [from, to] = [self.from, self.to].map(|node| direction.turn_rect(node.body()));
        to.min.x - from.max.x > ARROW
    }
}

fn is_too_long(bounds: Rect) -> bool {
    bounds.size().x + bounds.size().y > LONGEST_EDGE
}

impl Router {
    pub(super) fn new(reach: f64, budget: usize) -> Router {
        Router { reach, budget, ..Router::default() }
    }

    pub(super) fn add_obstacle(&mut self, rect: Rect) {
        self.obstacles.add([rect.min, rect.max]);
    }

    pub(super) fn add_line(&mut self, curve: &Curve) {
        if !is_too_long(curve.bounds()) {
            curve.segments().into_iter().for_each(|segment| self.lines.add(segment));
        }
        self.ends[End::From as usize].add([curve.start(); 2]);
        self.ends[End::To as usize].add([curve.end(); 2]);
    }

    fn has_end(&self, end: End, at: Point) -> bool {
        !self.ends[end as usize].near(Rect::around(at, point(2.0, 2.0))).is_empty()
    }

    fn is_free(&self, rect: Rect) -> bool {
        self.obstacles.near(rect).is_empty() && !self.lines.crosses(rect)
    }

    fn is_clear(&self, curve: &Curve) -> bool {
        !curve.segments().into_iter().any(|segment| self.obstacles.blocks(segment))
    }

    /// A direct route that touches nothing, if there is one.
    pub(super) fn direct(&self, request: &Request) -> Option<Route> {
        let &Request { from, to, .. } = request;
        let gap = Gap::between(from, to);
        if gap.span[1] - gap.span[0] < 4.0
            || self.has_end(End::To, gap.start)
            || self.has_end(End::From, gap.end)
        {
            return None;
        }
        // The second choice runs straight until it has passed the texts of its own nodes.
        let gaps = [gap, gap.beyond_texts(from, to)];
        let gaps = &gaps[..1 + usize::from(gaps[1].span[1] - gaps[1].span[0] >= SHORTEST_SHIFT)];
        let shifted = || {
            gaps.iter().find_map(|gap| {
                let curve = gap.curve(request.bend).filter(|curve| self.is_clear(curve))?;
                Some(Route { label: self.label_on(&curve, request.label)?, curve })
            })
        };
        let Some(label) = request.label.filter(|_| request.bend.is_none()) else {
            return shifted();
        };
        // The labels stand on a level stretch, so that those of a fan line up.
        let stepped = |level: f64, shares: [f64; 2]| {
            gaps.iter().find_map(|gap| {
                let route = gap.stepped(level, shares, request.largest_label)?;
                (self.is_free(Rect::around(route.label, label)) && self.is_clear(&route.curve))
                    .then_some(route)
            })
        };
        let levels = [gap.start, gap.end].map(|at| gap.axis.turn(at).y);
        let (own, other, shares) = match request.label_end {
            End::From => (levels[0], levels[1], [0.0, 1.0]),
            End::To => (levels[1], levels[0], [1.0, 0.0]),
        };
        let step = (gap.axis.turn(label).y / 4.0).max(13.0).copysign(other - own);
        let beside = || {
            (1..30).find_map(|index: i32| {
                let steps = if index % 2 == 0 { index / 2 } else { -index / 2 };
                stepped(own + f64::from(steps) * step, [0.5, 0.5])
            })
        };
        if request.shares_end {
            beside().or_else(shifted)
        } else {
            stepped(own, shares).or_else(shifted).or_else(beside)
        }
    }

    /// A route round all that is in the way, if there is one and the budget allows the search.
    pub(super) fn round(&mut self, request: &Request) -> Option<Route> {
        let curve = self.search(request, request.bend)?;
        if let Some(label) = self.label_on(&curve, request.label) {
            return Some(Route { curve, label });
        }
        // The labels have no room on the shortest way, so the edge goes to where they have.
        let size = request.label.filter(|_| request.bend.is_none());
        let places = places_around(curve.at(0.5)).into_iter().filter(|&at| {
            size.is_some_and(|size| self.is_free(Rect::around(at, size).grown(CLEARANCE * 0.6)))
        });
        for label in places.take(4).collect::<Vec<_>>() {
            if let Some(curve) = self.search(request, Some(label)) {
                return Some(Route { curve, label });
            }
        }
        Some(self.with_nearest_label(curve, request))
    }

    /// The route of last resort, which may pass through nodes.
    pub(super) fn plain(&self, request: &Request) -> Route {
        let curve = match request.bend {
            Some(bend) => Curve::rounded(&[
                Gap::facing(request.from, bend),
                bend,
                Gap::facing(request.to, bend),
            ]),
            None => shortest(request.from, request.to),
        };
        self.with_nearest_label(curve, request)
    }

    /// Puts the labels on the curve or, failing that, near it. They may cover other lines.
    fn with_nearest_label(&self, curve: Curve, request: &Request) -> Route {
        let middle = curve.at(0.5);
        let label = request.label.and_then(|size| {
            let mut places = places_on(&curve);
            places.extend(places_around(middle));
            places.into_iter().find(|&at| self.obstacles.near(Rect::around(at, size)).is_empty())
        });
        Route { curve, label: label.unwrap_or(middle) }
    }

    /// A place on the curve where labels of this size cover nothing. The best is on a straight
    /// stretch, and well away from other edges.
    fn label_on(&self, curve: &Curve, size: Option<Point>) -> Option<Point> {
        let Some(size) = size else { return Some(Point::default()) };
        let (segments, mut found) = (curve.segments(), [None; 2]);
        for at in places_on(curve) {
            let rect = Rect::around(at, size);
            if !rect.grown(ARROW - 2.0).contains(curve.end()) && self.is_free(rect) {
                let is_straight =
                    segments.iter().filter(|&&it| rect.is_crossed_by(it)).count() == 1;
                if is_straight && self.is_free(rect.grown(CLEARANCE / 2.0)) {
                    return Some(at);
                }
                found[usize::from(!is_straight)].get_or_insert(at);
            }
        }
        found[0].or(found[1])
    }

    fn search(&mut self, request: &Request, via: Option<Point>) -> Option<Curve> {
        let mut starts = self.anchors(request.from, End::From);
        let goals = self.anchors(request.to, End::To);
        // A way through a point arrives from one side, and leaves on the other.
        let sides = via.map(|at| {
            let ahead =
                |outward: usize| (at - HEADINGS[outward] * 30.0).distance(request.to.centre);
            [0, 1, 2, 3].map(|outward| Anchor { at, outward, stem: STEMS[0], cost: ahead(outward) })
        });
        let sides = sides.as_ref().map_or(&[][..], |sides| sides);
        let mut grid = self.grid(&[&starts[..], &goals, sides].concat())?;
        let mut points = Vec::new();
        if let Some(at) = via {
            let is_open = |side: &Anchor| {
                !self.obstacles.blocks([side.stem_end(), at + (at - side.stem_end())])
            };
            let open: Vec<_> = sides.iter().copied().filter(is_open).collect();
            let (way, side) = grid.way(&starts, &open)?;
            way.windows(2).for_each(|pair| grid.avoid([pair[0], pair[1]]));
            (points, starts) = (way, vec![sides[(side.outward + 2) % 4]]);
            points.pop();
        }
        let (rest, _) = if request.from.id == request.to.id {
            // A loop must not end where it starts, so each end is tried in turn: the good ones first.
            let good = goals.iter().rev().filter(|goal| goal.cost < SHORT_STEM_COST);
            good.chain(&goals).find_map(|goal| {
                let mut others = starts.clone();
                others.retain(|start| start.at != goal.at);
                grid.way(&others, &[*goal])
            })
        } else {
            grid.way(&starts, &goals)
        }?;
        points.extend(&rest[usize::from(via.is_some())..]);
        Some(Curve::rounded(&points))
    }

    /// A line round all that is in the way, from a node to the cheapest of the goals.
    pub(super) fn line_to(&mut self, from: &Node, goals: &[Anchor]) -> Option<Curve> {
        let starts = self.anchors(from, End::From);
        let (points, _) = self.grid(&[&starts, goals].concat())?.way(&starts, goals)?;
        Some(Curve::rounded(&points))
    }

    /// The grid for a search among these anchors. `None` if it is too large, or the budget is spent.
    fn grid(&mut self, anchors: &[Anchor]) -> Option<Grid> {
        let stems = anchors.iter().map(|it| Rect::spanning(it.at, it.stem_end()));
        let window = stems.reduce(Rect::union).filter(|_| self.budget > 0)?.grown(self.reach);
        let (obstacles, lines) = (self.obstacles.near(window), self.lines.near(window));
        self.budget = self.budget.saturating_sub(obstacles.len() + lines.len());
        let grid = Grid::new(window, anchors, &obstacles, &lines)?;
        self.budget = self.budget.saturating_sub(grid.size());
        Some(grid)
    }

    /// The places on a node where this end of an edge can be.
    fn anchors(&self, node: &Node, end: End) -> Vec<Anchor> {
        let (half, room) = (node.size() * 0.5, node.reserved_area().grown(3.0));
        let mut anchors = Vec::new();
        for (outward, heading) in HEADINGS.into_iter().enumerate() {
            let mut add = |at: Point, mut cost: f64| {
                cost += if self.has_end(end, at) { SHARED_COST } else { 0.0 };
                cost += if self.has_end(end.other(), at) { OPPOSED_COST } else { 0.0 };
                let count = anchors.len();
                for (stem, extra) in STEMS.into_iter().zip([0.0, SHORT_STEM_COST]) {
                    if !self.obstacles.blocks([at, at + heading * (stem + LEAST_CLEARANCE)]) {
                        anchors.push(Anchor { at, outward, stem, cost: cost + extra });
                    }
                }
                anchors.len() > count
            };
            let middle = node.centre + point(heading.x * half.x, heading.y * half.y);
            if !add(middle, 0.0) {
                let far = Rect::around(node.centre + heading * 1000.0, Point::default());
                add(far.moved_into(room).min.snapped(1.0).into(), DETACHED_COST);
            }
            // A queue's long sides have room near their ends.
            let along = point(heading.y.abs() * half.x, heading.x.abs() * half.y);
            let length = along.x + along.y;
            if node.is_queue() && length > 50.0 {
                for side in [1.0, -1.0] {
                    add((middle + along * (side * (1.0 - 9.0 / length))).snapped(1.0).into(), 0.0);
                }
            }
        }
        anchors
    }
}

/// The room between the facing sides of two nodes.
#[derive(Clone, Copy)]
struct Gap {
    axis: Direction,
    /// 1 along the axis, and -1 against it.
    sign: f64,
    start: Point,
    end: Point,
    /// Where an edge may begin and must finish shifting, as distances along its way.
    span: [f64; 2],
}

impl Gap {
    /// It lies along the flow, unless the nodes stand abreast.
    fn between(from: &Node, to: &Node) -> Gap {
        let along = |axis: Direction| {
            let sign = axis.turn(to.centre - from.centre).x.signum();
            let half = |node: &Node| axis.turn(point(sign * axis.turn(node.size()).x / 2.0, 0.0));
            let (start, end) = (from.centre + half(from), to.centre - half(to));
            let span = [axis.turn(start).x * sign, axis.turn(end).x * sign - ARROW];
            Gap { axis, sign, start, end, span }
        };
        let gap = along(from.direction());
        if gap.span[1] > gap.span[0] { gap } else { along(from.direction().across()) }
    }

    /// The point of a node's body that is nearest to `at`.
    fn facing(node: &Node, at: Point) -> Point {
        Rect::spanning(at, at).moved_into(node.body()).min
    }

    fn beyond_texts(self, from: &Node, to: &Node) -> Gap {
        let [from, to] = [from, to].map(|node| {
            let room = self.axis.turn_rect(node.reserved_area());
            [room.min.x * self.sign, room.max.x * self.sign]
        });
        Gap { span: [from[0].max(from[1]), to[0].min(to[1]).min(self.span[1])], ..self }
    }

    fn point(&self, distance: f64, level: f64) -> Point {
        self.axis.turn(point(distance * self.sign, level))
    }

    /// A curve that shifts from the start to each of these points, and on to the end.
    fn through(&self, points: &[Point]) -> Curve {
        let mut curve = Curve(vec![self.start]);
        curve.line_to(self.point(self.span[0], self.axis.turn(self.start).y));
        let last = self.point(self.span[1], self.axis.turn(self.end).y);
        for &at in points.iter().chain([&last]) {
            if self.axis.turn(at - curve.end()).y == 0.0 {
                curve.line_to(at);
            } else {
                curve.shift_to(at, self.axis);
            }
        }
        curve.line_to(self.end);
        curve
    }

    /// `None` if the bend does not lie between the nodes.
    fn curve(&self, bend: Option<Point>) -> Option<Curve> {
        let room = self.span[0] + SHORTEST_SHIFT..self.span[1] - SHORTEST_SHIFT;
        bend.is_none_or(|at| room.contains(&(self.axis.turn(at).x * self.sign)))
            .then(|| self.through(bend.as_slice()))
    }

    /// A route with a stretch at this level for its labels. The shifts before and after it get
    /// these shares of the room that the labels leave. `None` if that is too little.
    fn stepped(&self, level: f64, shares: [f64; 2], label: Point) -> Option<Route> {
        let spare = self.span[1] - self.span[0] - self.axis.turn(label).x;
        let mut stretch = self.span;
        for (index, (end, inward)) in [(self.start, 1.0), (self.end, -1.0)].into_iter().enumerate()
        {
            let length = (spare * shares[index]).min(LONGEST_SHIFT);
            let shifts = self.axis.turn(end).y != level;
            if spare < 0.0 || shifts && length < SHORTEST_SHIFT {
                return None;
            }
            stretch[index] += length * inward;
        }
        let [first, last] = stretch.map(|distance| self.point(distance, level));
        Some(Route { curve: self.through(&[first, last]), label: first.towards(last, 0.5) })
    }
}

/// The direct curve, whatever is in its way.
pub(super) fn shortest(from: &Node, to: &Node) -> Curve {
    let gap = Gap::between(from, to);
    Curve::between(gap.start, gap.end, gap.axis)
}

/// Points of a curve, from the middle outwards.
fn places_on(curve: &Curve) -> Vec<Point> {
    let share = |index: i32| 0.5 + f64::from(if index % 2 == 0 { index } else { -index }) / 128.0;
    (0..60).map(|index| curve.at(share(index))).collect()
}

/// Points in ever wider rings.
fn places_around(centre: Point) -> Vec<Point> {
    let mut places = Vec::new();
    for ring in 1..=20 {
        for (index, heading) in HEADINGS.into_iter().enumerate() {
            for side in [0.0, 0.5, -0.5, 1.0] {
                let offset = (heading + HEADINGS[(index + 1) % 4] * side) * f64::from(ring * 20);
                places.push((centre + offset).snapped(1.0).into());
            }
        }
    }
    places
}
