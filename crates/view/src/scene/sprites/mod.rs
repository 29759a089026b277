//! Sprites: the messages, rings, bars and labels that are painted over the diagram in each frame.

mod client;
mod crowd;
mod marks;
mod painter;
mod passing;
mod stream;

pub use marks::Mark;
pub(crate) use painter::may_show_body;
pub use painter::sprites;

use super::geometry::{Point, Rect, point};
use hopscope_broker::Message;

pub(crate) const CHIP: f64 = 26.0;
/// A chip with a tag has two lines of text.
const TAGGED_CHIP: f64 = 30.0;
pub(crate) const SMALL_CHIP: f64 = 21.0;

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
        gauge: Gauge,
    },
    Bar {
        track: Rect,
        share: f64,
        gauge: Gauge,
    },
    /// Centred text with a halo in the background's colour.
    Text {
        at: Point,
        text: String,
        colour: Colour,
        opacity: f64,
    },
}

/// What a ring or a bar measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gauge {
    Work,
    AckTimeout,
    NextPoll,
    Ttl,
    CallTimeout,
    Length,
    /// The length of a queue that is at its limit.
    Full,
}

impl Gauge {
    pub fn colour(self) -> Colour {
        match self {
            Gauge::Work => Colour::Good,
            Gauge::AckTimeout | Gauge::Full => Colour::Bad,
            Gauge::NextPoll | Gauge::Length => Colour::Soft,
            Gauge::Ttl | Gauge::CallTimeout => Colour::Warn,
        }
    }

    /// The id of its explanation in `legend.ftl`.
    pub(crate) fn message_id(self) -> &'static str {
        match self {
            Gauge::Work => "legend-work",
            Gauge::AckTimeout => "legend-ack-timeout",
            Gauge::NextPoll => "legend-poll",
            Gauge::Ttl => "legend-ttl",
            Gauge::CallTimeout => "legend-call-timeout",
            Gauge::Length | Gauge::Full => "legend-length",
        }
    }
}

/// A small square that stands for a message, with its number on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub(crate) message: Option<Message>,
    pub at: Point,
    pub(crate) size: f64,
    pub(crate) text: String,
    pub(crate) tag: Option<String>,
    /// Which delivery the message is at, counted from 1.
    pub(crate) attempt: u64,
    pub(crate) colour: Colour,
    /// True for a notification, such as an ack. A message itself is filled.
    pub(crate) is_outline: bool,
    pub opacity: f64,
    pub(crate) priority: Option<u8>,
    pub(crate) is_on_disk: bool,
    pub(crate) is_redelivered: bool,
}

impl Chip {
    /// The text on the chip of a poll that found nothing.
    pub(crate) const NO_MESSAGE: &str = "∅";

    pub(crate) fn plain(at: Point, size: f64, text: String, colour: Colour) -> Chip {
        Chip {
            message: None,
            at,
            size,
            text,
            tag: None,
            attempt: 1,
            colour,
            is_outline: false,
            opacity: 1.0,
            priority: None,
            is_on_disk: false,
            is_redelivered: false,
        }
    }

    /// From the second attempt on, the chip shows that in place of the tag. A small one shows neither.
    pub(crate) fn tagged(self, tag: Option<String>, attempt: u64) -> Chip {
        let tag = if attempt > 1 { Some(format!("×{attempt}")) } else { tag };
        let tag = tag.filter(|_| self.size != SMALL_CHIP);
        Chip { size: if tag.is_some() { TAGGED_CHIP } else { self.size }, tag, attempt, ..self }
    }
}

/// A colour of the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    /// A message's colour, by its index.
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
            Sprite::Chip(chip) => Some((chip.message.as_ref()?.number, chip.at, chip.size)),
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
