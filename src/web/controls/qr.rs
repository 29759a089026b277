//! A link as a QR code.

use qrcodegen::QrCodeEcc;
use yew::prelude::*;

use super::ui::Ui;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub link: Option<AttrValue>,
}

#[component]
pub fn QrCode(Props { ui, link }: &Props) -> Html {
    let Some(code) =
        link.as_ref().and_then(|link| qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok())
    else {
        return html! { <p class="note qr">{ui.say("qr-too-long")}</p> };
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let (corner, side) = (-QUIET_ZONE, code.size() + 2 * QUIET_ZONE);
    html! {
        <svg class="qr" role="img" aria-label={ui.say("qr-code")} viewBox={format!("{corner} {corner} {side} {side}")}><path d={dark} /></svg>
    }
}
