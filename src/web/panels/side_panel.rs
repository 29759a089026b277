//! The panel beside the diagram. It is there only while the user has asked for it.

use hopscope_studio::Same;
use hopscope_studio::project::{Form, Panel};
use hopscope_studio::session::{DebugAction, Session};
use yew::prelude::*;

use super::send_form::send_form;
use super::{advice, journey, run_state, sweep};
use crate::web::controls::Ui;
use crate::web::controls::form::{Fields, Group};
use crate::web::controls::icons::CROSS;

pub fn side_panel(ui: &Ui, session: &Session) -> Html {
    let project = session.project();
    let (label, content) = match project.debugger.panel {
        Panel::Inspector => return Html::default(),
        Panel::Scenario => ("scenario-settings", scenario(ui, session)),
        Panel::Journey => ("journey", journey::journey(ui, session)),
        Panel::Sweep => ("sweep", sweep::sweep(ui, session)),
        Panel::Advice => ("advice", advice::all(ui, project)),
    };
    // The key resets the scroll position for each panel.
    let panel = html! {
        <aside key={label} class="inspector side-panel" aria-label={ui.say(label)} tabindex="0">
            <div class="close">{ui.icon_button(CROSS, "close", DebugAction::ClosePanel)}</div>
            {content}
        </aside>
    };
    html! { {for [panel]} }
}

fn scenario(ui: &Ui, session: &Session) -> Html {
    html! {
        <div class="subject">
            <h2>{ui.say("scenario-settings")}</h2>
            if !session.project().editor().is_read_only {
                <div class="fields"><Fields ui={ui.clone()} content={Same(session.form(Form::Inspector))} /></div>
            }
            {run_state::of_broker(ui, session.project())}
            if session.shows_send_form() {
                <Group title={ui.say("send-a-message")} starts_open=true>{send_form(ui, session, true)}</Group>
            }
        </div>
    }
}
