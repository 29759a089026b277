//! Text that is written on the diagram. The simulation never looks at this.

use serde::{Deserialize, Serialize};

use super::Position;
use hopscope_broker::amqp::Name;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Note"))]
#[serde(deny_unknown_fields)]
pub struct TextNote {
    pub text: Name,
    /// The note's top left corner. Without it, the note goes under the diagram.
    pub position: Option<Position>,
    /// The same for a phone, where the flow runs down.
    pub down: Option<Position>,
}
