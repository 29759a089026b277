//! The diagram and its runs as SVG.
//!
//! Each shape is described once, as an [`Element`]. The page turns elements into yew nodes, the
//! widget shows their markup, and [`still`] and [`animated`] write them into a file.

mod animation;
mod connection;
mod counted;
mod edge;
mod element;
mod file;
mod legend;
mod narration;
mod node;
mod note;
mod snapshot;
mod sprite;
mod style;
mod tooltip;
mod track;

pub use animation::{Animation, AnimationError, Animator, animated};
pub use counted::NodeCounts;
pub use edge::EdgeFigure;
pub use element::Element;
pub use file::{still, still_with, topology_only};
pub use legend::LegendEntry;
pub use narration::{latest_event, narrated_event};
pub use node::NodeFigure;
pub use note::text_note;
pub use snapshot::{FollowedMessage, Highlights, Picture, area, outline};
