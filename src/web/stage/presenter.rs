//! The teacher's controls in the classroom mode, and the QR code for the class.

use hopscope_studio::session::{PlaylistAction, PresentAction, Presentation, Session, ViewAction};
use yew::prelude::*;

use crate::web::controls::icons::{LEFT, RIGHT, icon};
use crate::web::controls::{QrCode, Ui};

pub fn toolbar(ui: &Ui, session: &Session, presentation: &Presentation) -> Html {
    html! {
        <div class="floating bar presenter">
            if let Some(index) = session.playlist_position() { {playlist(ui, index, session.playlist().len())} }
            if !session.project().editor().is_whole_in_view() { {ui.button("quiet", "fit", ViewAction::Fit)} }
            {ui.toggle("hide-outcome", presentation.hides_outcome, PresentAction::ToggleOutcome)}
            {ui.toggle("show-qr", presentation.shows_qr_code, PresentAction::ToggleQrCode)}
            {ui.button("quiet", "present-end", PresentAction::End)}
        </div>
    }
}

fn playlist(ui: &Ui, index: usize, count: usize) -> Html {
    let button = |id, path, to: Option<usize>| {
        html! {
            <button class="quiet" aria-label={ui.say(id)} title={ui.say(id)} disabled={to.is_none()}
                onclick={to.map(|to| ui.on(PlaylistAction::Present(to)))}>{icon(path)}</button>
        }
    };
    html! {
        <div class="playlist-place">
            {button("playlist-previous", LEFT, index.checked_sub(1))}
            <bdi>{ui.words.with("playlist-place", [("number", (index + 1).into()), ("count", count.into())])}</bdi>
            {button("playlist-next", RIGHT, Some(index + 1).filter(|&next| next < count))}
        </div>
    }
}

pub fn overlay(ui: &Ui, presentation: &Presentation) -> Html {
    let link = presentation.link.clone().map(AttrValue::from);
    html! {
        <>
            if presentation.hides_outcome { <p class="outcome-hidden" role="status">{ui.say("outcome-hidden")}</p> }
            if presentation.shows_qr_code { <div class="classroom-link"><QrCode ui={ui.clone()} {link} /></div> }
        </>
    }
}
