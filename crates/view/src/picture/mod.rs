//! The diagram and its runs as SVG.
//!
//! Each shape is described once, as an [`Element`]. The page turns elements into yew nodes, the
//! widget shows their markup, and [`still`] and [`animated`] write them into a file.

mod animation;
mod edge;
mod element;
mod file;
mod narration;
mod node;
mod snapshot;
mod sprite;
mod style;
mod track;

pub use animation::{Animation, AnimationError, Animator, animated};
pub use edge::EdgeFigure;
pub use element::Element;
pub use file::still;
pub use narration::latest_event;
pub use node::NodeFigure;
pub use snapshot::{FollowedMessage, Highlights, Picture, area, outline};
