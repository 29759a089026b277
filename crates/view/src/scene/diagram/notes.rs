//! The size and the place of each text note.

use super::Diagram;
use crate::explain::wrapped;
use crate::scene::geometry::{Direction, Point, Rect, point};
use hopscope_engine::scenario::{Position, TextNote};

const COLUMNS: usize = 30;
const MOST_LINES: usize = 20;
const NARROWEST: f64 = 60.0;
const CHARACTER_WIDTH: f64 = 7.8;
const PADDING: f64 = 10.0;
const GAP: f64 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedNote {
    pub lines: Vec<String>,
    pub bounds: Rect,
}

impl PlacedNote {
    pub(crate) const LINE_HEIGHT: f64 = 19.0;

    fn new(note: &TextNote, direction: Direction) -> PlacedNote {
        let paragraphs = note.text.trim().lines().map(|line| wrapped(line, COLUMNS, MOST_LINES));
        let paragraphs = paragraphs.map(|it| if it.is_empty() { vec![String::new()] } else { it });
        let mut lines: Vec<_> = paragraphs.flatten().take(MOST_LINES + 1).collect();
        if let Some(excess) = lines.get_mut(MOST_LINES) {
            *excess = "…".into();
        }
        let width = lines.iter().map(|line| estimated_width(line)).fold(NARROWEST, f64::max);
        let height = lines.len().max(1) as f64 * PlacedNote::LINE_HEIGHT;
        let corner = Point::from(position(note, direction).unwrap_or_default());
        let size = point(width, height) + point(PADDING, PADDING) * 2.0;
        PlacedNote { lines, bounds: Rect::spanning(corner, corner + size) }
    }

    pub fn move_to(&mut self, corner: Point) {
        self.bounds = Rect::spanning(corner, corner + self.bounds.size());
    }
}

/// Capitals are wider than other letters, and East Asian characters and emoji wider still.
fn estimated_width(line: &str) -> f64 {
    let width = |character| match character {
        'A'..='Z' | 'm' | 'w' => 1.4,
        '\u{2e80}'.. => 2.0,
        ' ' | 'i' | 'l' | '.' | ',' => 0.55,
        _ => 1.0,
    };
    line.chars().map(width).sum::<f64>() * CHARACTER_WIDTH
}

fn position(note: &TextNote, direction: Direction) -> Option<Position> {
    if direction == Direction::Down { note.down } else { note.position }
}

/// The notes that have a position in a flow with this direction.
pub(super) fn fixed(notes: &[TextNote], direction: Direction) -> Vec<PlacedNote> {
    let fixed = notes.iter().filter(|note| position(note, direction).is_some());
    fixed.map(|note| PlacedNote::new(note, direction)).collect()
}

impl Diagram {
    /// Replaces the [`fixed`] notes with all. Those without a position go in rows under the diagram.
    pub(super) fn place_notes(&mut self, notes: &[TextNote], direction: Direction) {
        if notes.is_empty() {
            return;
        }
        let mut taken: Vec<_> = self.notes.drain(..).map(|note| note.bounds).collect();
        let above = self.bounds().unwrap_or_default();
        self.notes.extend(notes.iter().map(|note| PlacedNote::new(note, direction)));
        let is_free = |note: &TextNote| position(note, direction).is_none();
        for (note, _) in self.notes.iter_mut().zip(notes).filter(|(_, it)| is_free(it)) {
            note.move_to(point(above.min.x, above.max.y + GAP));
            while let Some(other) =
                taken.iter().find(|it| it.grown(GAP / 2.0).overlaps(note.bounds))
            {
                let beside = point(other.max.x + GAP, note.bounds.min.y);
                let fits = beside.x + note.bounds.size().x <= above.max.x;
                note.move_to(if fits { beside } else { point(above.min.x, beside.y + GAP) });
            }
            taken.push(note.bounds);
        }
    }

    /// The index of the topmost note at this point.
    pub fn note_at(&self, at: Point) -> Option<usize> {
        self.notes.iter().rposition(|note| note.bounds.contains(at))
    }
}
