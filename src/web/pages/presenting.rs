//! The teacher's controls in the classroom mode, and the QR code for the class.

use hopscope_studio::session::{PresentAction, Presentation};
use yew::prelude::*;

use crate::web::controls::{QrCode, Ui};

pub fn overlay(ui: &Ui, presentation: &Presentation) -> Html {
    let &Presentation { hides_outcome, shows_qr_code, ref link } = presentation;
    let toggle = |id, is_on: bool, action| {
        html! {
            <button class="quiet" title={ui.words.help(id)} aria-pressed={is_on.to_string()} onclick={ui.on(action)}>{ui.say(id)}</button>
        }
    };
    html! {
        <>
            <div class="bar lectern">
                {toggle("hide-outcome", hides_outcome, PresentAction::ToggleOutcome)}
                {toggle("show-qr", shows_qr_code, PresentAction::ToggleQrCode)}
                <button class="quiet" onclick={ui.on(PresentAction::End)}>{ui.say("present-end")}</button>
            </div>
            if hides_outcome { <p class="curtain" role="status">{ui.say("outcome-hidden")}</p> }
            if shows_qr_code { <div class="invitation"><QrCode ui={ui.clone()} link={link.clone().map(AttrValue::from)} /></div> }
        </>
    }
}
