//! Hands the drawing to `site/rescue.js`, which offers it back if the wasm ever traps.

use serde::Serialize;
use yew::prelude::*;

use super::desk::Desk;
use super::same::Same;
use crate::scenario::Scenario;

#[derive(Serialize)]
struct Kit {
    message: String,
    download: String,
    restart: String,
    drawing: String,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub drawing: Same<Scenario>,
}

/// It shows nothing. As a component, it runs only for another drawing or another language.
#[component]
pub fn Rescue(Props { desk, drawing: Same(drawing) }: &Props) -> Html {
    let [message, download, restart] =
        ["trapped", "trapped-download", "trapped-restart"].map(|id| desk.say(id));
    if let Ok(kit) = serde_wasm_bindgen::to_value(&Kit {
        message,
        download,
        restart,
        drawing: drawing.to_toml(),
    }) {
        js_sys::Reflect::set(&js_sys::global(), &"hopscopeRescue".into(), &kit).ok();
    }
    Html::default()
}
