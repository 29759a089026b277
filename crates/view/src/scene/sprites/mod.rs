//! Sprites: the messages, rings, bars and labels that are painted over the diagram in each frame.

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
    /// A message without its number, drawn when many are moving.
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
    /// Centred text with a halo in the background's colour.
    Text {
        at: Point,
        text: String,
        colour: Colour,
        opacity: f64,
    },
}

/// A small square that stands for a message, with its number on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    /// The message's number.
    pub(crate) number: Option<u64>,
    pub at: Point,
    pub(crate) size: f64,
    pub(crate) text: String,
    pub(crate) colour: Colour,
    /// True for a notification, such as an ack. A message itself is filled.
    pub(crate) is_outline: bool,
    pub opacity: f64,
    pub(crate) priority: Option<u8>,
    pub(crate) is_on_disk: bool,
    pub(crate) is_redelivered: bool,
}

/// A colour of the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    /// The colour for a routing key, by its index.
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
    /// The name of its custom property in `styles/theme.css`.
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
    /// If the sprite is a message, returns the message's number and the sprite's centre and size.
    pub fn message(&self) -> Option<(u64, Point, f64)> {
        match self {
            Sprite::Chip(chip) => Some((chip.number?, chip.at, chip.size)),
            Sprite::Dot { at, number, .. } => Some(((*number)?, *at, SMALL_CHIP)),
            _ => None,
        }
    }

    /// The message's number, if the sprite is a message that covers this point.
    pub fn message_at(&self, spot: Point) -> Option<u64> {
        let (number, at, size) = self.message()?;
        Rect::around(at, point(size, size)).grown(2.0).contains(spot).then_some(number)
    }
}
