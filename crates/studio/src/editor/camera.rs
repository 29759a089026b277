//! Which part of the diagram is in view, and how large.

use hopscope_view::scene::Node;
use hopscope_view::scene::geometry::{Direction, Point, Rect, point};

const SMALLEST: f64 = 0.02;
const LARGEST: f64 = 3.0;
const LARGEST_FIT: f64 = 1.25;
/// The space around a fitted diagram, in screen pixels.
const MARGIN: Point = point(16.0, 8.0);
const PHONE_MARGIN: Point = point(4.0, 4.0);
/// At this zoom, the smallest text is just over 12 px high on screen.
pub(super) const READABLE_ZOOM: f64 = 12.02 / Node::SMALLEST_FONT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the diagram's origin is on screen.
    pub offset: Point,
    pub zoom: f64,
    /// The view's size in screen pixels.
    pub size: Point,
    /// How much of the view the page's bars and sheets cover: at the left and the top, and at the
    /// right and the bottom.
    pub covered: [Point; 2],
    /// True while presenting: a small diagram is enlarged to fill the view.
    pub(crate) fills_screen: bool,
    pub(super) is_fitted: bool,
    /// True once the user has pressed Fit: the whole diagram is then shown, however small.
    pub(super) wants_whole: bool,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera {
            offset: Point::default(),
            zoom: 1.0,
            size: point(800.0, 560.0),
            covered: Default::default(),
            fills_screen: false,
            is_fitted: true,
            wants_whole: false,
        }
    }
}

impl Camera {
    pub(crate) fn to_diagram(self, screen: Point) -> Point {
        (screen - self.offset) * (1.0 / self.zoom)
    }

    pub fn to_screen(self, at: Point) -> Point {
        at * self.zoom + self.offset
    }

    pub fn view(&self) -> Rect {
        Rect { min: self.to_diagram(Point::default()), max: self.to_diagram(self.size) }
    }

    pub fn rect_to_screen(&self, rect: Rect) -> Rect {
        Rect { min: self.to_screen(rect.min), max: self.to_screen(rect.max) }
    }

    /// The part of the screen that nothing covers, less a margin.
    pub fn clear_area(&self) -> Rect {
        let is_narrow = Direction::for_view(self.size) == Direction::Down;
        let margin = if is_narrow { PHONE_MARGIN } else { MARGIN };
        Rect { min: self.covered[0] + margin, max: self.size - self.covered[1] - margin }
    }

    /// The part of the diagram that is in [`Camera::clear_area`].
    pub fn clear_view(&self) -> Rect {
        let Rect { min, max } = self.clear_area();
        Rect { min: self.to_diagram(min), max: self.to_diagram(max) }
    }

    /// Pans as little as brings this part of the diagram into the clear area.
    pub(super) fn bring_into_view(&mut self, part: Rect) {
        let on_screen = self.rect_to_screen(part);
        self.offset = self.offset + on_screen.moved_into(self.clear_area()).min - on_screen.min;
    }

    /// Like [`Camera::bring_into_view`], but a move counts as the user's own.
    pub(crate) fn pan_to(&mut self, part: Rect) {
        let before = self.offset;
        self.bring_into_view(part);
        self.is_fitted &= before.distance(self.offset) < 1.0;
    }

    pub(crate) fn pan(&mut self, by: Point) {
        self.offset = self.offset + by;
        self.is_fitted = false;
    }

    /// Zooms around this point of the screen, which stays in place.
    pub(crate) fn zoom_at(&mut self, screen: Point, factor: f64) {
        let anchor = self.to_diagram(screen);
        self.zoom = (self.zoom * factor).clamp(SMALLEST, LARGEST);
        self.pan(screen - self.to_screen(anchor));
    }

    pub(crate) fn zoom_by(&mut self, factor: f64) {
        self.zoom_at(self.size * 0.5, factor);
    }

    /// Goes as near to centred on a point as the diagram's `bounds` allow. Along an axis on which
    /// the diagram fits, the diagram is centred.
    pub(super) fn centre_on(&mut self, centre: Point, bounds: Rect) {
        let size = self.clear_area().size() * (1.0 / self.zoom);
        let limits = bounds.union(Rect::around(bounds.centre(), size));
        let view = Rect::around(centre, size).moved_into(limits);
        self.offset = self.clear_area().min - view.min * self.zoom;
    }

    pub(super) fn fit(&mut self, bounds: Option<Rect>) {
        let room = self.clear_area().size();
        let needed = bounds.map(Rect::size);
        let fitting = needed.map(|needed| {
            // A phone's margin is narrow only for a diagram that could not be read otherwise.
            let roomy = (self.size.x - 2.0 * MARGIN.x) / needed.x;
            f64::min(room.x / needed.x, room.y / needed.y).min(roomy.max(READABLE_ZOOM))
        });
        // An empty diagram gets a zoom that leaves room for one node of each kind in a row.
        self.zoom = fitting
            .unwrap_or((room.x / 900.0).clamp(READABLE_ZOOM, 1.0))
            .clamp(SMALLEST, if self.fills_screen { LARGEST } else { LARGEST_FIT });
        self.offset = self.clear_area().centre() - bounds.unwrap_or_default().centre() * self.zoom;
        self.is_fitted = true;
    }
}
