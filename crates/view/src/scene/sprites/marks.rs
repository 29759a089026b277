//! The squares and text that chips and labels are made of, both on a canvas and in SVG.

use super::{CHIP, Chip, Colour, SMALL_CHIP, TAGGED_CHIP};
use crate::scene::Node;
use crate::scene::geometry::{Point, point};

/// One part of a sprite. Its position is relative to the sprite's centre.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Square {
        at: Point,
        size: f64,
        radius: f64,
        fill: Colour,
        outline: Colour,
    },
    /// Text with a `width` is condensed to that. It is never less high than [`Mark::TEXT_SIZE`].
    Letters {
        at: Point,
        text: String,
        width: Option<f64>,
        colour: Colour,
        has_halo: bool,
        is_bold: bool,
    },
}

impl Mark {
    pub const TEXT_SIZE: f64 = Node::SMALLEST_FONT;
    /// The room for a line of text on a chip.
    const LINE_WIDTH: f64 = TAGGED_CHIP - 3.0;
    pub const OUTLINE_WIDTH: f64 = 1.5;
    pub const HALO_WIDTH: f64 = 5.0;

    pub fn label(text: String, colour: Colour) -> Mark {
        Mark::Letters {
            at: Point::default(),
            text,
            width: None,
            colour,
            has_halo: true,
            is_bold: true,
        }
    }

    /// The frame behind a followed message of this size.
    pub fn highlight(size: f64) -> Mark {
        let (at, radius) = (Point::default(), size * 0.24 + 4.0);
        Mark::Square { at, size: size + 7.0, radius, fill: Colour::Card, outline: Colour::Text }
    }

    /// Text on a chip. More than three characters are condensed to fit.
    fn letters(at: Point, text: String, colour: Colour, is_bold: bool) -> Mark {
        let width = (text.chars().count() > 3).then_some(Mark::LINE_WIDTH);
        Mark::Letters { at, text, width, colour, has_halo: false, is_bold }
    }

    fn disc(at: Point, size: f64, fill: Colour) -> Mark {
        Mark::Square { at, size, radius: size / 2.0, fill, outline: Colour::Card }
    }
}

impl Chip {
    pub fn marks(&self) -> Vec<Mark> {
        // A chip grows a little for a number of three digits.
        let size = if self.size == CHIP && self.text.chars().count() > 2 {
            TAGGED_CHIP
        } else {
            self.size
        };
        let (at, outline) = (Point::default(), self.colour);
        let (fill, colour) =
            if self.is_outline { (Colour::Card, outline) } else { (outline, Colour::OnColour) };
        // A small chip has room for two digits, and is blank rather than unreadable.
        let line = |y, text: &String| {
            let is_shown = size > SMALL_CHIP || text.chars().count() <= 2;
            Mark::letters(
                point(0.0, y),
                if is_shown { text.clone() } else { String::new() },
                colour,
                true,
            )
        };
        let mut marks = vec![
            Mark::Square { at, size: size - 1.5, radius: size * 0.24, fill, outline },
            line(if self.tag.is_some() { -7.0 } else { 0.0 }, &self.text),
        ];
        marks.extend(
            self.tag.clone().map(|text| Mark::letters(point(0.0, 6.0), text, colour, false)),
        );
        let corner = |x: f64, y| point(x * 11.0, y * (size / 2.0 + 1.0));
        let mut badge = |at, text, fill, colour| {
            marks.extend([Mark::disc(at, 16.0, fill), Mark::letters(at, text, colour, true)]);
        };
        if let Some(priority) = self.priority {
            badge(corner(1.0, -1.0), priority.to_string(), Colour::Text, Colour::Card);
        }
        if self.is_redelivered {
            badge(corner(-1.0, -1.0), "R".into(), Colour::Warn, Colour::OnColour);
        }
        if self.is_on_disk {
            let at = corner(1.1, 1.0);
            marks.extend([Mark::disc(at, 10.0, Colour::Text), Mark::disc(at, 1.5, Colour::Card)]);
        }
        marks
    }
}
