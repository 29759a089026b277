//! Finding one's way in a big system.

use yew::prelude::*;

use super::desk::Desk;

pub fn navigator(_desk: &Desk) -> Html {
    Html::default()
}
