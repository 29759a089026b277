//! What to draw, as plain geometry.
//!
//! The [`Diagram`] is the topology. A [`Player`] shows a run's events one after another and keeps
//! the display state, from which the sprites and each node's status are made. [`Playback`] moves
//! one or two players through real time.
//!
//! | word | meaning |
//! | --- | --- |
//! | hop | An event that moves a message between two nodes. It *lands* when its animation ends. |
//! | tick | The hops that play at the same time. The Step button plays one tick. |
//! | lane | A sequence of ticks: one for the whole run at teaching pace, or one for each message at flow pace. |
//! | chip | The numbered square that stands for a message. |
//! | tag | The few letters under a chip's number, such as the start of its routing key. |

mod chip_tags;
mod curve;
mod diagram;
pub mod geometry;
pub(crate) mod motion;
pub mod node_status;
mod playback;
mod player;
pub mod sprites;

pub use curve::Curve;
pub use diagram::{
    Area, Arrangement, Badge, CountedDiagram, Diagram, Edge, EdgeId, EdgeKind, Graph, GraphEdge,
    Label, Look, Node, PlacedNote, PortableGraph, PortableLook, SharedConnection, arrange,
    edges_among,
};
pub(crate) use diagram::{Shape, TextSide, shortened};

pub(crate) use diagram::{
    ExternalGraph, ExternalView, Group, NamedBy, Places, ProgramRole, Progress,
};
pub use motion::travelled_edges;
pub use playback::{Breakpoints, Playback};
pub(crate) use playback::{LONGEST_WAIT, TEACHING_HOP};
pub use player::Player;
