//! A lesson's Markdown as markup.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::ui::Ui;
use gloo_utils::window;
use hopscope_studio::lesson::glossary;
use hopscope_studio::lesson::prose::{Prose, Style, parse};

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    markdown: AttrValue,
    is_inline: bool,
}

pub fn block(ui: &Ui, markdown: &str) -> Html {
    html! { <Text ui={ui.clone()} markdown={markdown.to_owned()} is_inline=false /> }
}

/// Leaves the paragraph tags out, for use in a heading, a button or a line.
pub fn inline(ui: &Ui, markdown: &str) -> Html {
    html! { <Text ui={ui.clone()} markdown={markdown.to_owned()} is_inline=true /> }
}

/// A component, so that a text is parsed once and not at each render of a run.
#[component]
fn Text(props: &Props) -> Html {
    parts(props, parse(&props.markdown))
}

fn parts(props: &Props, prose: Vec<Prose>) -> Html {
    prose.into_iter().map(|it| part(props, it)).collect()
}

fn part(props: &Props, prose: Prose) -> Html {
    let (style, inner) = match prose {
        Prose::Text(text) => return html! { {text} },
        Prose::Code(code) => return html! { <code>{code}</code> },
        Prose::Styled(style, inner) => (style, parts(props, inner)),
    };
    match style {
        Style::Paragraph if props.is_inline => inner,
        Style::Paragraph => html! { <p>{inner}</p> },
        Style::List { is_numbered: true } => html! { <ol>{inner}</ol> },
        Style::List { is_numbered: false } => html! { <ul>{inner}</ul> },
        Style::ListItem => html! { <li>{inner}</li> },
        Style::Strong => html! { <strong><bdi>{inner}</bdi></strong> },
        Style::Emphasis => html! { <em>{inner}</em> },
        Style::CodeBlock => html! { <pre>{inner}</pre> },
        Style::Link(href) => {
            html! { <a {href} target="_blank" rel="noopener noreferrer">{inner}</a> }
        }
        Style::Term(id) => html! { <Term ui={props.ui.clone()} {id}>{inner}</Term> },
    }
}

#[derive(Properties, PartialEq)]
struct TermProps {
    ui: Ui,
    id: String,
    children: Html,
}

/// A glossary term. Its meaning unfolds in place, so the learner need not leave the lesson.
#[component]
fn Term(TermProps { ui, id, children }: &TermProps) -> Html {
    let (is_open, button, note) = (use_state_eq(|| false), use_node_ref(), use_node_ref());
    let entry = glossary::entry(&ui.words, id).filter(|_| *is_open);
    use_effect_with(*is_open, {
        let (parts, set_open) = ([button.clone(), note.clone()], is_open.setter());
        move |&is_open| {
            let listeners = is_open
                .then(|| closing_listeners(&parts, &Callback::from(move |()| set_open.set(false))));
            move || drop(listeners)
        }
    });
    let onclick = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <>
            <button ref={button} class="term" aria-expanded={is_open.to_string()} {onclick}>{children.clone()}</button>
            if let Some((term, meaning)) = entry {
                <span ref={note} class="meaning" role="note"><strong>{term}</strong>{inline(ui, &meaning)}</span>
            }
        </>
    }
}

/// Escape closes a note, and so does a press or the focus outside its parts. The button's own
/// blur would not do, as Safari does not focus a button that is clicked.
fn closing_listeners(parts: &[NodeRef; 2], close: &Callback<()>) -> [EventListener; 3] {
    ["keydown", "pointerdown", "focusin"].map(|name| {
        let (parts, close) = (parts.clone(), close.clone());
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), name, options, move |event| {
            let path = event.composed_path();
            match event.dyn_ref::<KeyboardEvent>() {
                Some(key) if key.key() == "Escape" => event.prevent_default(),
                None if !parts.iter().filter_map(NodeRef::get).any(|it| path.includes(&it, 0)) => {}
                _ => return,
            }
            close.emit(());
        })
    })
}
