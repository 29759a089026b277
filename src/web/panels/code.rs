//! The lines of a generated program that belong to the selected node.

use std::rc::Rc;

use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_formats::export::{self, Format};
use hopscope_studio::Same;
use hopscope_studio::session::{DialogAction, ShareAction};
use yew::prelude::*;

use crate::web::controls::{Listing, Ui, choice, format_name};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub scenario: Same<Scenario>,
    pub node: NodeId,
    /// `None` while the code is folded. It is then not generated.
    pub language: Option<Format>,
}

#[component]
pub fn NodeCode(Props { ui, scenario, node, language }: &Props) -> Html {
    let toggle = ui.with(|ui, event: MouseEvent| {
        event.prevent_default();
        ui.dispatch(DialogAction::ToggleCode);
    });
    html! {
        <details class="group" open={language.is_some()}>
            <summary onclick={toggle}>{ui.say("export-code")}</summary>
            <div class="fields">
                if let &Some(format) = language { {excerpt(ui, format, export::excerpt(scenario, format, node).into())} }
            </div>
        </details>
    }
}

fn excerpt(ui: &Ui, format: Format, text: Rc<str>) -> Html {
    if text.is_empty() {
        return html! { <p class="soft">{ui.say("export-no-lines")}</p> };
    }
    let languages = Format::languages().map(|it| (it, ui.say(&format_name(it))));
    html! {
        <>
            <div class="excerpt-tools">
                {choice(ui, "export-language", languages, &format, DialogAction::SetCodeLanguage)}
                <button onclick={ui.on(ShareAction::Copy(text.clone()))}>{ui.say("copy-text")}</button>
            </div>
            <Listing ui={ui.clone()} {format} {text} />
        </>
    }
}
