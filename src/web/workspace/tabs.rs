//! A tab for each program, and the menus beside them.

use hopscope_engine::scenario::{Program, ProgramLanguage};
use hopscope_studio::session::{
    FileAction, FilePurpose, FocusTarget, Route, Session, Workspace, WorkspaceAction,
};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::web::controls::icons::{MORE, PLUS, icon};
use crate::web::controls::{Menu, Ui};

pub fn tabs(ui: &Ui, workspace: &Workspace) -> Html {
    let Some(open) = workspace.program else { return html! { <h2>{ui.say("code-tabs")}</h2> } };
    if workspace.is_renaming {
        return name_field(ui, open);
    }
    let names: Vec<_> = workspace.tabs.iter().map(|program| program.name.clone()).collect();
    let tabs = names.iter().map(|name| {
        let is_open = *name == open.name;
        let has_cause = workspace.cause.is_some_and(|line| line.program == *name);
        html! {
            <button key={&**name} role="tab" class={classes!("quiet", has_cause.then_some("has-cause"))} aria-selected={is_open.to_string()}
                aria-controls="program-panel" tabindex={if is_open { "0" } else { "-1" }} translate="no"
                onclick={ui.on(WorkspaceAction::Show(name.clone()))} ondblclick={(!workspace.is_read_only).then(|| ui.on(WorkspaceAction::StartRenaming))}>
                <bdi>{name.to_string()}</bdi>
            </button>
        }
    });
    let tabs: Html = tabs.collect();
    let (index, count) =
        (names.iter().position(|name| *name == open.name).unwrap_or(0), names.len());
    let onward = if ui.words.language.direction() == "rtl" { "ArrowLeft" } else { "ArrowRight" };
    let onkeydown = ui.with(move |ui, event: KeyboardEvent| {
        let next = match &*event.key() {
            _ if event.alt_key() => return,
            key if key == onward => (index + 1) % count,
            "ArrowLeft" | "ArrowRight" => (index + count - 1) % count,
            "Home" => 0,
            "End" => count - 1,
            _ => return,
        };
        event.prevent_default();
        ui.dispatch(WorkspaceAction::Show(names[next].clone()));
        ui.dispatch(FocusTarget::ProgramTab);
    });
    html! { <TabList label={ui.say("code-tabs")} {index} {onkeydown}>{tabs}</TabList> }
}

#[derive(Properties, PartialEq)]
struct TabListProps {
    label: String,
    /// That of the open tab.
    index: usize,
    onkeydown: Callback<KeyboardEvent>,
    children: Html,
}

/// Scrolls sideways to the open tab.
#[component]
fn TabList(TabListProps { label, index, onkeydown, children }: &TabListProps) -> Html {
    let list = use_node_ref();
    use_effect_with(*index, {
        let list = list.clone();
        move |_| {
            let Some(list) = list.cast::<Element>() else { return };
            let Ok(Some(tab)) = list.query_selector("[aria-selected=true]") else { return };
            let (all, open) = (list.get_bounding_client_rect(), tab.get_bounding_client_rect());
            let outside = (open.right() - all.right()).max(0.0).min(open.left() - all.left());
            list.scroll_by_with_x_and_y(outside, 0.0);
        }
    });
    html! { <div ref={list} class="program-tabs" role="tablist" aria-label={label.clone()} {onkeydown}>{children.clone()}</div> }
}

fn name_field(ui: &Ui, program: &Program) -> Html {
    let field = |event: &Event| event.target_unchecked_into::<HtmlInputElement>();
    let onkeydown = ui.with(move |ui, event: KeyboardEvent| {
        match &*event.key() {
            _ if event.is_composing() => return,
            "Enter" => {
                ui.dispatch(WorkspaceAction::Rename(field(&event).value()));
                ui.dispatch(FocusTarget::ProgramTab);
            }
            "Escape" => ui.dispatch(WorkspaceAction::CancelRenaming),
            _ => return,
        }
        event.prevent_default();
    });
    let onblur = ui.with(move |ui, event: FocusEvent| {
        ui.dispatch(WorkspaceAction::Rename(field(&event).value()))
    });
    html! {
        <input class="program-name" type="text" dir="ltr" aria-label={ui.say("code-name")} ~defaultValue={program.name.to_string()}
            autocomplete="off" autocapitalize="off" spellcheck="false" onfocus={move |event: FocusEvent| field(&event).select()} {onkeydown} {onblur} />
    }
}

pub fn menus(ui: &Ui, session: &Session, workspace: &Workspace, first_item: Html) -> Html {
    let (has_program, is_free) =
        (workspace.program.is_some(), !workspace.is_fixed && !workspace.is_read_only);
    html! {
        <>
            if has_program && is_free {
                <Menu class="add-program" face={icon(PLUS)} label={ui.say("code-add")}>{add_buttons(ui, session, "quiet")}</Menu>
            }
            <Menu class="program-menu" face={icon(MORE)} label={ui.say("code-menu")}>
                {first_item}
                if has_program && is_free {
                    {ui.button("quiet", "code-rename", WorkspaceAction::StartRenaming)}
                    {ui.button("quiet", "code-remove", WorkspaceAction::Remove)}
                }
                if has_program { {ui.button("quiet", "code-download", WorkspaceAction::Download)} }
                if workspace.tabs.len() > 1 { {ui.button("quiet", "code-download-all", WorkspaceAction::DownloadAll)} }
                if session.route() == Route::Code && session.is_drawing_saved() {
                    {ui.button("quiet", "code-reset", FileAction::ResetExample { is_confirmed: false })}
                }
                {ui.button("quiet", "workspace-hide", WorkspaceAction::SetOpen(false))}
            </Menu>
        </>
    }
}

pub fn add_buttons(ui: &Ui, session: &Session, class: &'static str) -> Html {
    let add = |language: ProgramLanguage| {
        ui.button(
            class,
            &format!("code-add-{}", language.extension()),
            WorkspaceAction::Add(language),
        )
    };
    html! {
        <>
            {for ProgramLanguage::ALL.map(add)}
            if !session.is_embedded() { {ui.button(class, "code-open", FileAction::Pick(FilePurpose::Anything))} }
        </>
    }
}
