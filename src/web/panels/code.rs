//! Generated code beside the drawing: a node's own, and the lines that a lesson's last edit has changed.

use std::rc::Rc;

use hopscope_engine::scenario::{NodeId, ProgramLanguage, Scenario};
use hopscope_formats::export::{self, ChangedLine, ClientFiles, CodeChange, Format};
use hopscope_studio::Same;
use hopscope_studio::session::{DialogAction, EditAction, Session, ShareAction};
use yew::prelude::*;

use crate::web::controls::{Listing, Ui, choice, format_name, highlighted};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub scenario: Same<Scenario>,
    pub node: NodeId,
    /// `None` while the code is folded. It is then not generated.
    pub language: Option<Format>,
    pub offers_turn: bool,
}

#[component]
pub fn NodeCode(Props { ui, scenario, node, language, offers_turn }: &Props) -> Html {
    let content = language.map(|format| {
        let text = Rc::<str>::from(ClientFiles::new(scenario, format).code_of(node, &ui.words));
        if text.is_empty() {
            return html! { <p class="soft">{ui.say("export-no-lines")}</p> };
        }
        html! {
            <>
                <div class="excerpt-tools">
                    {language_choice(ui, format)}
                    <button onclick={ui.on(ShareAction::Copy(text.clone()))}>{ui.say("copy-text")}</button>
                </div>
                <Listing ui={ui.clone()} {format} {text} />
                if *offers_turn { {turn_into_code(ui, node, format)} }
            </>
        }
    });
    folded(ui, "export-code", DialogAction::ToggleCode, content)
}

fn turn_into_code(ui: &Ui, client: &NodeId, format: Format) -> Html {
    let language = match format {
        Format::Python => ProgramLanguage::Python,
        Format::JavaScript => ProgramLanguage::JavaScript,
        _ => return html! { <p class="soft">{ui.say("into-code-languages")}</p> },
    };
    html! { <div>{ui.button("", "into-code", EditAction::TurnIntoCode(client.clone(), language))}</div> }
}

/// Nothing until the learner has edited the lesson's drawing.
pub fn lesson_changes(ui: &Ui, session: &Session) -> Html {
    let Some([before, after]) = session.lesson_edit().map(|it| it.map(Same)) else {
        return Html::default();
    };
    let content = session
        .changed_code()
        .map(|format| html! { <Changes ui={ui.clone()} {before} {after} {format} /> });
    html! { <div class="in-code">{folded(ui, "in-code", DialogAction::ToggleChangedCode, content)}</div> }
}

#[derive(Properties, PartialEq)]
struct ChangesProps {
    ui: Ui,
    before: Same<Scenario>,
    after: Same<Scenario>,
    format: Format,
}

#[component]
fn Changes(&ChangesProps { ref ui, ref before, ref after, format }: &ChangesProps) -> Html {
    let changes = export::code_changes([before, after], format, &ui.words);
    html! {
        <>
            <div class="excerpt-tools">{language_choice(ui, format)}</div>
            {for changes.iter().map(|CodeChange { name, lines }| changed_lines(format, name, lines))}
            if changes.is_empty() { <p class="soft">{ui.say("in-code-nothing")}</p> }
        </>
    }
}

pub fn changed_lines(format: Format, name: &str, lines: &[ChangedLine]) -> Html {
    let line = |line: &ChangedLine| match line {
        ChangedLine::Same(text) => {
            html! { <span class="line">{for highlighted(format, text)}</span> }
        }
        ChangedLine::Removed(text) => {
            html! { <del class="line">{for highlighted(format, text)}</del> }
        }
        ChangedLine::Added(text) => {
            html! { <ins class="line">{for highlighted(format, text)}</ins> }
        }
        ChangedLine::Gap => html! { <span class="line code-comment">{"⋯"}</span> },
    };
    html! {
        <div class="listing">
            <pre dir="ltr" lang="en" translate="no" role="region" tabindex="0" aria-label={name.to_owned()}>
                <span class="line code-comment">{name.to_owned()}</span>
                <code>{for lines.iter().map(line)}</code>
            </pre>
        </div>
    }
}

/// Open if it has content.
fn folded(ui: &Ui, title: &str, toggle: DialogAction, content: Option<Html>) -> Html {
    let onclick = ui.with(move |ui, event: MouseEvent| {
        event.prevent_default();
        ui.dispatch(toggle);
    });
    html! {
        <details class="group" open={content.is_some()}>
            <summary {onclick}>{ui.say(title)}</summary>
            <div class="fields">{content.unwrap_or_default()}</div>
        </details>
    }
}

fn language_choice(ui: &Ui, format: Format) -> Html {
    let languages = Format::languages().map(|it| (it, ui.say(&format_name(it))));
    choice(ui, "export-language", languages, &format, DialogAction::SetCodeLanguage)
}
