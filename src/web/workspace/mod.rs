//! The workspace: the programs' tabs, the code editor, the running processes and the console.

mod console;
mod processes;
mod tabs;

use hopscope_engine::scenario::{Program, ProgramLanguage};
use hopscope_studio::session::{ProcessAction, Session, Workspace, WorkspaceAction};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::controls::{Ui, sentence};

pub fn workspace(ui: &Ui, session: &Session) -> Html {
    let Some(workspace) = &session.workspace() else { return Html::default() };
    let is_folded = workspace.is_folded;
    html! {
        <section class={classes!("workspace", is_folded.then_some("folded"))} aria-label={ui.say("workspace")}>
            <button class="handle narrow-only" aria-label={ui.say("workspace-handle")} aria-expanded={(!is_folded).to_string()}
                onclick={ui.on(WorkspaceAction::SetFolded(!is_folded))} />
            <div class="workspace-bar">
                {tabs::tabs(ui, workspace)}
                {tabs::menus(ui, session, workspace, run_all_button(ui, workspace, "quiet narrow-only"))}
                if workspace.program.is_some() { {run_buttons(ui, workspace)} }
            </div>
            if let Some(program) = workspace.program {
                {program_panel(ui, workspace, program)}
            } else {
                <div class="no-programs"><p>{ui.say("code-no-programs")}</p>{tabs::add_buttons(ui, session, "")}</div>
            }
            <div class="terminal">
                {processes::processes(ui, &workspace.processes)}
                {console::console(ui, &workspace.console, session.project().is_too_fast_to_read())}
                if workspace.program.is_some() && workspace.console.is_empty() && workspace.processes.is_empty() {
                    <p class="editor-keys wide-only">{ui.say("code-editor-keys")}</p>
                }
            </div>
        </section>
    }
}

fn unix_ms() -> u64 {
    js_sys::Date::now() as u64
}

fn run_buttons(ui: &Ui, workspace: &Workspace) -> Html {
    let (class, id) = match workspace.is_running() && !workspace.is_fixed {
        true => ("run", "code-run-another"),
        false => ("run primary", "code-run"),
    };
    let run = ui.with(|ui, _| ui.dispatch(WorkspaceAction::Run { unix_ms: unix_ms() }));
    html! {
        <div class="run-buttons">
            {run_all_button(ui, workspace, "quiet wide-only")}
            <button {class} title="Ctrl+Enter" aria-keyshortcuts="Control+Enter" onclick={run}>{ui.say(id)}</button>
        </div>
    }
}

/// On a phone it is in the menu.
fn run_all_button(ui: &Ui, workspace: &Workspace, class: &'static str) -> Html {
    let onclick = ui.with(|ui, _| ui.dispatch(ProcessAction::RunAll { unix_ms: unix_ms() }));
    html! {
        if workspace.tabs.len() > 1 && !workspace.is_fixed {
            <button {class} title={ui.words.help("code-run-all")} {onclick}>{ui.say("code-run-all")}</button>
        }
    }
}

fn program_panel(ui: &Ui, workspace: &Workspace, program: &Program) -> Html {
    let onkeydown = ui.with(|ui, event: KeyboardEvent| {
        let is_in_field = event.target_unchecked_into::<web_sys::Element>().tag_name() == "INPUT";
        if event.key() == "Enter"
            && (event.ctrl_key() || event.meta_key() || is_in_field)
            && !event.is_composing()
            && !event.repeat()
        {
            event.prevent_default();
            ui.dispatch(WorkspaceAction::Run { unix_ms: unix_ms() });
        }
    });
    let oninput = ui.with(|ui, event: InputEvent| {
        let field: HtmlInputElement = event.target_unchecked_into();
        ui.dispatch(WorkspaceAction::TypeArguments(field.value().into()));
    });
    let command = match program.language {
        ProgramLanguage::Python => "python",
        ProgramLanguage::JavaScript => "node",
    };
    html! {
        <div id="program-panel" class="program" role="tabpanel" aria-label={program.name.to_string()} {onkeydown}>
            // `browser/code_editor.rs` fills it.
            <div class="code-editor" dir="ltr" translate="no" />
            if let Some(refusal) = &workspace.refusal { <p class="code-refusal" role="alert">{sentence(refusal)}</p> }
            <label class="command-line" dir="ltr">
                <span translate="no">{format!("$ {command} {}", program.name)}</span>
                <input type="text" aria-label={ui.say("code-arguments")} placeholder={ui.say("code-arguments")} value={program.arguments.to_string()}
                    autocomplete="off" autocapitalize="off" spellcheck="false" readonly={workspace.is_read_only} {oninput} />
            </label>
        </div>
    }
}
