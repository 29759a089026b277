//! The list of keyboard shortcuts.

use hopscope_studio::session::{SHORTCUTS, SettingsAction};
use yew::prelude::*;

use crate::web::controls::Ui;

/// `has_letters` is `None` where the setting for one-letter shortcuts cannot be stored.
pub fn body(ui: &Ui, has_letters: Option<bool>) -> Html {
    let rows = SHORTCUTS.map(|(id, keys)| html! {
        <tr><th scope="row">{ui.say(id)}</th><td>{for keys.iter().map(|key| html! { <kbd>{*key}</kbd> })}</td></tr>
    });
    html! {
        <div class="shortcuts">
            <table>{for rows}</table>
            <p class="note">{ui.say("key-connect")}</p>
            if let Some(checked) = has_letters {
                <label>
                    <input type="checkbox" {checked} onchange={ui.on(SettingsAction::LetterShortcuts(!checked))} />
                    {ui.say("key-letters")}
                </label>
            }
        </div>
    }
}
