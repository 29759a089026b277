//! The few tools in the diagram's corner.

use hopscope_studio::editor::NodeKind;
use hopscope_studio::project::Panel;
use hopscope_studio::session::{
    DebugAction, EditAction, Live, Route, Session, Tool, ViewAction, WorkspaceAction,
    shortcut_to_add,
};
use yew::prelude::*;

use super::legend::legend;
use super::live::broker_menu;
use super::menu::main_menu;
use crate::web::controls::icons::{CODE, FIT, PLUS, REDO, UNDO, icon};
use crate::web::controls::{Menu, Ui};

/// An embedded app has no header, so its undo buttons and its menu are here.
pub fn toolbar(ui: &Ui, session: &Session) -> Html {
    let (project, editor) = (session.project(), session.project().editor());
    let findings = if session.shows(Tool::Advice) { project.pane().findings().len() } else { 0 };
    // An example or a lesson is tidy until the user changes it.
    let may_be_untidy =
        editor.can_undo() || matches!(session.route(), Route::Sandbox | Route::Link);
    let is_whole_in_view = project.panes().iter().all(|pane| pane.editor.is_whole_in_view());
    html! {
        <div class="floating bar toolbar">
            if findings > 0 {
                <button class="quiet advice-button" aria-pressed={(project.debugger.panel == Panel::Advice).to_string()}
                    onclick={ui.on(DebugAction::ShowPanel(Panel::Advice))}>
                    <span class="text">{ui.say("advice")}</span><span class="count">{findings}</span>
                </button>
            }
            if let Some(server) = session.live().and_then(Live::running) { {broker_menu(ui, server)} }
            if project.has_programs() && session.offers_workspace() && !session.is_workspace_open() {
                {ui.icon_button(CODE, "workspace-show", WorkspaceAction::SetOpen(true))}
            }
            if session.shows(Tool::Add) { {add_menu(ui)} }
            if session.shows(Tool::Add) && may_be_untidy { {ui.button("quiet tidy", "tidy", EditAction::Tidy)} }
            if !is_whole_in_view || project.lesson.is_none() {
                <button class={classes!("quiet", "fit", is_whole_in_view.then_some("wide-only"))} title={ui.words.help("fit")} onclick={ui.on(ViewAction::Fit)}>
                    {icon(FIT)}<span class="text">{ui.say("fit")}</span>
                </button>
            }
            {legend(ui, session)}
            if session.is_embedded() {
                {undo_and_redo(ui, session)}
                {main_menu(ui, session)}
            }
        </div>
    }
}

fn add_menu(ui: &Ui) -> Html {
    let buttons = NodeKind::ALL.map(|kind| {
        let (name, key) = (kind.name(), shortcut_to_add(kind));
        html! {
            <button class="quiet" aria-label={ui.words.with("add-node", [("kind", name.into())])} aria-keyshortcuts={key} onclick={ui.on(EditAction::Add(kind))}>
                <span class={classes!("shape", name)} />{ui.say(&format!("kind-{name}"))}<kbd>{key.to_uppercase()}</kbd>
            </button>
        }
    });
    let face = html! { <>{icon(PLUS)}<span class="text">{ui.say("add")}</span></> };
    html! {
        <Menu class="add" {face} label={ui.say("add")}>
            {for buttons}
            <button class="quiet" aria-label={ui.say("add-note")} onclick={ui.on(EditAction::AddNote)}>
                <span class="shape sheet" />{ui.say("kind-note")}
            </button>
        </Menu>
    }
}

/// They appear with the first edit.
pub fn undo_and_redo(ui: &Ui, session: &Session) -> Html {
    let [can_undo, can_redo] = session.can_undo_and_redo();
    let button = |id, path, is_possible: bool, action| {
        html! {
            <button class={classes!("quiet", id)} aria-label={ui.say(id)} title={ui.say(id)} disabled={!is_possible} onclick={ui.on(action)}>{icon(path)}</button>
        }
    };
    html! {
        <div class="history">
            if can_undo || can_redo {
                {button("undo", UNDO, can_undo, EditAction::Undo)}
                {button("redo", REDO, can_redo, EditAction::Redo)}
            }
        </div>
    }
}
