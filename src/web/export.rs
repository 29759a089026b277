//! The system as another format, or as a program.

use yew::prelude::*;

use super::desk::Desk;
use crate::scenario::NodeId;

pub fn dialog_body(_desk: &Desk) -> Html {
    Html::default()
}

pub fn node_code(_desk: &Desk, _node: &NodeId) -> Html {
    Html::default()
}
