//! The diagram and its runs as SVG.
//!
//! Each shape is described once, as an [`Element`]. The page turns those into yew's nodes, the
//! widget shows their markup, and [`still`] and [`animated`] write them into a file.

mod edge;
mod element;
mod film;
mod narration;
mod node;
mod sheet;
mod sprite;
mod style;
mod subject;
mod track;

pub use edge::EdgeFigure;
pub use element::Element;
pub use film::{Film, animated, animating};
pub use narration::latest_event;
pub use node::NodeFigure;
pub use sheet::still;
pub use subject::{Subject, area, outline};
