//! Highlighted code, which reads from left to right in every language of the page.

use yew::prelude::*;

use super::ui::Ui;
use hopscope_formats::export::{Format, Token, highlight};

/// A big system's export has more lines than a page should hold. Copy and Download have them all.
const LINES_SHOWN: usize = 1500;

/// The id of the message that names the format.
pub fn format_name(format: Format) -> String {
    format!("export-as-{}", format.name())
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub format: Format,
    pub text: AttrValue,
}

#[component]
pub fn Listing(Props { ui, format, text }: &Props) -> Html {
    let shown = text.split_inclusive('\n').take(LINES_SHOWN);
    let pieces = shown.flat_map(|line| highlighted(*format, line));
    let hidden = text.lines().count().saturating_sub(LINES_SHOWN);
    html! {
        <div class="listing">
            <pre dir="ltr" lang="en" translate="no" role="region" tabindex="0" aria-label={ui.say("export-code")}>
                <code>{for pieces}</code>
            </pre>
            if hidden > 0 {
                <p class="soft">{ui.words.with("export-more-lines", [("count", hidden.into())])}</p>
            }
        </div>
    }
}

pub fn highlighted(format: Format, line: &str) -> impl Iterator<Item = Html> {
    highlight(format, line).into_iter().map(|(token, piece)| {
        let class = match token {
            Token::Plain => return html! { {piece.to_owned()} },
            Token::Comment => "code-comment",
            Token::Text => "code-text",
            Token::Number => "code-number",
            Token::Keyword => "code-keyword",
            Token::Call => "code-call",
        };
        html! { <span {class}>{piece.to_owned()}</span> }
    })
}
