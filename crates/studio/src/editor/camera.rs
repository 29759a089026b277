//! Which part of the diagram is in view, and how large.

use hopscope_view::scene::geometry::{Point, Rect, point};

const SMALLEST: f64 = 0.02;
const LARGEST: f64 = 3.0;
const LARGEST_FIT: f64 = 1.15;
/// The margin around a fitted diagram: at the sides, and above and below for the toolbars.
const MARGIN: Point = point(16.0, 68.0);
/// In a narrower view than this, the toolbars take two rows.
const NARROW: f64 = 600.0;
const NARROW_MARGIN: Point = point(6.0, 112.0);
const LEGIBLE_ZOOM: f64 = 0.75;
const LARGEST_TEXT_SCALE: f64 = 1.45;
const TEXT_OVERHANG: f64 = 30.0;
const NAVIGATOR_HEIGHT: f64 = 50.0;
const NARROW_NAVIGATOR_HEIGHT: f64 = 88.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the diagram's origin is on screen.
    pub offset: Point,
    pub zoom: f64,
    /// The view's size in screen pixels.
    pub size: Point,
    /// True if toolbars cover the top and the bottom of the view.
    pub(crate) has_toolbars: bool,
    /// True while presenting: a small diagram is enlarged to fill the view.
    pub(crate) fills_screen: bool,
    /// True if the navigator bar is shown below the top toolbars.
    pub has_navigator: bool,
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
            has_toolbars: true,
            fills_screen: false,
            has_navigator: false,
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

    /// The view without the strips that the toolbars cover.
    pub fn clear_view(&self) -> Rect {
        Rect {
            min: self.to_diagram(self.margin() + self.navigator_margin()),
            max: self.to_diagram(self.size - self.margin()),
        }
    }

    fn navigator_margin(&self) -> Point {
        match self.has_navigator && self.has_toolbars {
            true if self.size.x < NARROW => point(0.0, NARROW_NAVIGATOR_HEIGHT),
            true => point(0.0, NAVIGATOR_HEIGHT),
            false => Point::default(),
        }
    }

    fn margin(&self) -> Point {
        match self.has_toolbars {
            true if self.size.x < NARROW => NARROW_MARGIN,
            true => MARGIN,
            false => point(MARGIN.x, 6.0),
        }
    }

    /// The factor by which names are enlarged, to stay legible in a narrow view that is zoomed out.
    pub fn text_scale(&self) -> f64 {
        if self.size.x < NARROW {
            (LEGIBLE_ZOOM / self.zoom).clamp(1.0, LARGEST_TEXT_SCALE)
        } else {
            1.0
        }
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

    /// Puts this point of the diagram in the top left corner of the clear view.
    pub(super) fn start_at(&mut self, corner: Point, zoom: f64) {
        self.zoom = zoom;
        self.offset = self.margin() + self.navigator_margin() - corner * zoom;
    }

    pub(super) fn fit(&mut self, bounds: Option<Rect>) {
        let room = self.size - self.margin() * 2.0 - self.navigator_margin();
        // Enlarged captions reach beyond the bounds.
        let overhang = if self.size.x < NARROW { TEXT_OVERHANG } else { 0.0 };
        let needed = bounds.map(|bounds| bounds.size() + point(overhang, overhang));
        let fitting = needed.map(|needed| f64::min(room.x / needed.x, room.y / needed.y));
        // An empty diagram gets a zoom that leaves room for one node of each kind in a row.
        self.zoom = fitting
            .unwrap_or((room.x / 800.0).min(1.0))
            .clamp(SMALLEST, if self.fills_screen { LARGEST } else { LARGEST_FIT });
        self.offset = (self.size + self.navigator_margin()) * 0.5
            - bounds.unwrap_or_default().centre() * self.zoom;
        self.is_fitted = true;
    }
}
