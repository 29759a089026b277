//! A lesson's Markdown as markup.

use hopscope_studio::lesson::glossary;
use hopscope_studio::lesson::prose::{Prose, Style, parse, plain};
use yew::prelude::*;

use super::popup::use_popup;
use super::ui::Ui;

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    markdown: AttrValue,
    is_inline: bool,
}

pub fn block(ui: &Ui, markdown: &str) -> Html {
    html! { <Text ui={ui.clone()} markdown={markdown.to_owned()} is_inline=false /> }
}

/// What a text that is being typed will look like. A text without markup needs none.
pub fn preview(ui: &Ui, markdown: &str) -> Html {
    html! {
        if plain(markdown) != markdown.trim() {
            <div class="prose preview" role="group" aria-label={ui.say("preview")} dir="auto">{block(ui, markdown)}</div>
        }
    }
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
    let mut rest = prose.into_iter().peekable();
    std::iter::from_fn(|| {
        let (first, mut punctuation) = (rest.next()?, String::new());
        // A browser may break the line after a button, even before a full stop.
        if let (Prose::Styled(Style::Term(_), _), Some(Prose::Text(text))) =
            (&first, rest.peek_mut())
        {
            let end = text.find(|it: char| it.is_whitespace() || it.is_alphanumeric());
            punctuation.extend(text.drain(..end.unwrap_or(text.len())));
        }
        Some(match punctuation.is_empty() {
            true => part(props, first),
            false => html! { <span class="unbroken">{part(props, first)}{punctuation}</span> },
        })
    })
    .collect()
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
    let popup = use_popup();
    let entry = glossary::entry(&ui.words, id).filter(|_| popup.is_open());
    html! {
        <>
            <button ref={&popup.button} class="term" aria-expanded={popup.is_open().to_string()} onclick={popup.toggle()}>{children.clone()}</button>
            if let Some((term, meaning)) = entry {
                <span ref={&popup.content} class="meaning" role="note"><strong>{term}</strong>{inline(ui, &meaning)}</span>
            }
        </>
    }
}
