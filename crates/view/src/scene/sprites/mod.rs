//! Everything that moves or fills up, for one frame.

mod crowd;
mod marks;
mod painter;

pub use marks::Mark;
pub use painter::sprites;

use super::geometry::{Point, Rect, point};

const SMALL_CHIP: f64 = 18.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Sprite {
    Chip(Chip),
    /// A message among too many to number.
    Dot {
        at: Point,
        colour: Colour,
        number: Option<u64>,
    },
    /// An arc around a client, clockwise from the top.
    Ring {
        at: Point,
        share: f64,
        colour: Colour,
    },
    Bar {
        track: Rect,
        share: f64,
        colour: Colour,
    },
    /// Centred, on a halo of paper.
    Text {
        at: Point,
        text: String,
        colour: Colour,
        opacity: f64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    /// Of its message.
    pub number: Option<u64>,
    pub at: Point,
    pub size: f64,
    pub text: String,
    pub colour: Colour,
    /// Word about a message is an outline; the message itself is filled.
    pub is_outline: bool,
    pub opacity: f64,
    pub priority: Option<u8>,
    pub is_on_disk: bool,
    pub is_redelivered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Key(usize),
    Good,
    Bad,
    Warn,
    Soft,
    Paper,
    Card,
    Text,
    Track,
    /// For text on one of the strong colours.
    OnColour,
}

impl Colour {
    /// Of its custom property in `styles/theme.css`.
    pub fn name(self) -> String {
        let name = match self {
            Colour::Key(index) => return format!("key-{index}"),
            Colour::Good => "good",
            Colour::Bad => "bad",
            Colour::Warn => "warn",
            Colour::Soft => "soft",
            Colour::Paper => "paper",
            Colour::Card => "card",
            Colour::Text => "ink",
            Colour::Track => "line",
            Colour::OnColour => "on-colour",
        };
        name.into()
    }
}

impl Sprite {
    pub const DOT_SIZE: f64 = 8.0;
    pub const RING_RADIUS: f64 = 28.0;
    pub const RING_WIDTH: f64 = 5.0;
    /// If it shows a message: its number, its centre and its size.
    pub fn message(&self) -> Option<(u64, Point, f64)> {
        match self {
            Sprite::Chip(chip) => Some((chip.number?, chip.at, chip.size)),
            Sprite::Dot { at, number, .. } => Some(((*number)?, *at, SMALL_CHIP)),
            _ => None,
        }
    }

    /// Its message's number, if it covers this point.
    pub fn message_at(&self, spot: Point) -> Option<u64> {
        let (number, at, size) = self.message()?;
        Rect::around(at, point(size, size)).grown(2.0).contains(spot).then_some(number)
    }
}
