//! Finds places on screen for what floats over the diagram, where it covers the least.

use hopscope_view::scene::Diagram;
use hopscope_view::scene::geometry::{Point, Rect, point};

use super::{Session, Tool};
use crate::editor::{Camera, Editor};
use crate::memo::{Memo, Same};
use crate::project::Panel;

/// The card's width, as in `styles/card.css`, and its usual height.
const CARD: Point = point(300.0, 380.0);
const SEND_BUTTON: Point = point(76.0, 32.0);
const GAP: f64 = 14.0;
/// The distance between two places that are tried for the card.
const STEP: f64 = 36.0;
/// Being one pixel further from its node is as bad as covering this many square pixels of others.
const COST_OF_DISTANCE: f64 = 20.0;

/// The card's place, for a diagram, a camera and the selection's bounds on screen.
#[derive(Default)]
pub(super) struct CardPlace(Memo<(Same<Diagram>, Camera, Rect), Option<Point>>);

impl Session {
    pub(super) fn is_card_open(&self) -> bool {
        self.project.debugger.panel == Panel::Inspector
            && !self.project.editor().selection().is_empty()
    }

    /// The top left corner of the selection's card, or `None` if no card is shown.
    pub fn card_place(&self) -> Option<Point> {
        let editor = self.project.editor();
        let anchor = selection_bounds(editor).filter(|_| self.is_card_open())?;
        let key = (Same(editor.diagram().clone()), editor.camera, anchor);
        self.card_place.0.get(key, || place_card(editor, anchor))
    }

    /// The centre of the Send button beside the sender, or `None` if no such button is shown.
    pub fn send_button_place(&self) -> Option<Point> {
        let editor = self.project.editor();
        if !self.shows(Tool::Send) || self.shows_send_form() || editor.is_far() {
            return None;
        }
        let sender = self.project.draft.sender_node();
        let node = editor.diagram().nodes.get(&sender).filter(|it| !it.look.is_external)?;
        let camera = editor.camera;
        let (bounds, centre) =
            (camera.rect_to_screen(node.footprint()), camera.to_screen(node.centre));
        let half = SEND_BUTTON * 0.5 + point(4.0, 4.0);
        let centres = [
            point(centre.x, bounds.max.y + half.y),
            point(bounds.min.x - half.x, centre.y),
            point(centre.x, bounds.min.y - half.y),
            point(bounds.max.x + half.x, centre.y),
            point(bounds.min.x - half.x, centre.y - half.y),
        ];
        let (room, nodes) = (camera.clear_area(), obstacles(editor));
        let mut lines = Vec::new();
        let edges = editor.diagram().edges.values().filter(|edge| edge.stub.is_none());
        let edges = edges.filter(|it| it.id.from == sender || it.id.to == sender);
        let channels = editor.diagram().connections.iter().flat_map(|it| it.lines());
        for curve in edges.map(|edge| &edge.curve).chain(channels) {
            let pieces = curve.segments().into_iter().map(|[a, b]| Rect::spanning(a, b));
            lines.extend(pieces.map(|it| camera.rect_to_screen(it).grown(2.0)));
        }
        let places = centres.map(|centre| Rect::around(centre, SEND_BUTTON).moved_into(room));
        let cost =
            |place: &Rect| 10.0 * covered_area(*place, &nodes) + covered_area(*place, &lines);
        let best = cheapest(places.into_iter(), cost)?;
        room.contains(centre).then(|| best.centre())
    }
}

fn place_card(editor: &Editor, anchor: Rect) -> Option<Point> {
    let (camera, centre) = (editor.camera, anchor.centre());
    let columns = (0..12).flat_map(|step| {
        let gap = GAP + STEP * f64::from(step);
        [anchor.max.x + gap, anchor.min.x - gap - CARD.x]
    });
    let room = Rect { min: point(GAP, camera.covered[0].y), max: camera.size - point(GAP, GAP) };
    let rows = (0..=20).map(|step| centre.y - CARD.y / 2.0 + STEP * f64::from(step - 10));
    let corners = columns.flat_map(|x| rows.clone().map(move |y| point(x, y)));
    let places = corners.map(|min| Rect { min, max: min + CARD }.moved_into(room));
    let obstacles = obstacles(editor);
    // The card can grow to the full height, so it must be clear of its node's whole column.
    let column = Rect { min: point(anchor.min.x, 0.0), max: point(anchor.max.x, camera.size.y) };
    let cost = |place: &Rect| {
        covered_area(*place, &obstacles)
            + covered_area(*place, &[column]) * 1000.0
            + place.centre().distance(centre) * COST_OF_DISTANCE
    };
    cheapest(places, cost).map(|place| place.min)
}

/// The rectangle on screen around all that is selected.
fn selection_bounds(editor: &Editor) -> Option<Rect> {
    let bounds = editor.selection().iter().filter_map(|it| editor.bounds_of(it));
    bounds.reduce(Rect::union).map(|bounds| editor.camera.rect_to_screen(bounds))
}

/// The nodes that are in view, as rectangles on screen. Far out, none is worth keeping clear.
fn obstacles(editor: &Editor) -> Vec<Rect> {
    let (camera, nodes) = (editor.camera, editor.diagram().nodes.values());
    let footprints = nodes.filter(|_| !editor.is_far()).map(|node| node.footprint());
    footprints.filter(|it| it.overlaps(camera.view())).map(|it| camera.rect_to_screen(it)).collect()
}

/// Of equally good places, it takes the first.
fn cheapest(places: impl Iterator<Item = Rect>, cost: impl Fn(&Rect) -> f64) -> Option<Rect> {
    let costed = places.map(|place| (cost(&place), place));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
}

fn covered_area(place: Rect, obstacles: &[Rect]) -> f64 {
    let overlap = |other: &Rect| {
        let width = place.max.x.min(other.max.x) - place.min.x.max(other.min.x);
        let height = place.max.y.min(other.max.y) - place.min.y.max(other.min.y);
        width.max(0.0) * height.max(0.0)
    };
    obstacles.iter().map(overlap).sum()
}
