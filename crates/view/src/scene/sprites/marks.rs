//! The squares and text that chips and labels are made of, both on a canvas and in SVG.

use super::{Chip, Colour};
use crate::scene::geometry::{Point, point};

/// The width of a bold digit, as a fraction of the font size.
const DIGIT_WIDTH: f64 = 0.66;

/// One part of a sprite. Its position is relative to the sprite's centre.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Square { at: Point, size: f64, radius: f64, fill: Colour, outline: Colour },
    Letters { at: Point, text: String, size: f64, colour: Colour, has_halo: bool },
}

impl Mark {
    pub const OUTLINE_WIDTH: f64 = 1.5;
    pub const HALO_WIDTH: f64 = 5.0;

    pub fn label(text: String, colour: Colour) -> Mark {
        Mark::Letters { at: Point::default(), text, size: 12.0, colour, has_halo: true }
    }

    /// The frame behind a followed message of this size.
    pub fn highlight(size: f64) -> Mark {
        let (at, radius) = (Point::default(), size * 0.24 + 4.0);
        Mark::Square { at, size: size + 7.0, radius, fill: Colour::Card, outline: Colour::Text }
    }

    /// Text that shrinks to fit the width `room`.
    fn letters(at: Point, text: String, size: f64, room: f64, colour: Colour) -> Mark {
        let size = size.min(room / (DIGIT_WIDTH * text.chars().count() as f64));
        Mark::Letters { at, text, size, colour, has_halo: false }
    }

    fn disc(at: Point, size: f64, fill: Colour) -> Mark {
        Mark::Square { at, size, radius: size / 2.0, fill, outline: Colour::Card }
    }
}

impl Chip {
    pub fn marks(&self) -> Vec<Mark> {
        let (at, size, outline) = (Point::default(), self.size, self.colour);
        let (fill, colour) =
            if self.is_outline { (Colour::Card, outline) } else { (outline, Colour::OnColour) };
        let mut marks = vec![
            Mark::Square { at, size: size - 1.5, radius: size * 0.24, fill, outline },
            Mark::letters(at, self.text.clone(), size * 0.5, size - 4.0, colour),
        ];
        let corner = |x, y| point(x, y) * (size / 2.0 - 1.0);
        let mut badge = |at, text, fill, colour| {
            marks.extend([Mark::disc(at, 13.0, fill), Mark::letters(at, text, 9.0, 11.0, colour)]);
        };
        if let Some(priority) = self.priority {
            badge(corner(0.8, -1.0), priority.to_string(), Colour::Text, Colour::Card);
        }
        if self.is_redelivered {
            badge(corner(-0.8, -1.0), "R".into(), Colour::Warn, Colour::OnColour);
        }
        if self.is_on_disk {
            let at = corner(0.85, 0.85);
            marks.extend([Mark::disc(at, 11.0, Colour::Text), Mark::disc(at, 1.5, Colour::Card)]);
        }
        marks
    }
}
