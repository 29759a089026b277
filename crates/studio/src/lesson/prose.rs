//! A lesson's Markdown as a small tree. Raw HTML stays text, and only web links are links.

use pulldown_cmark::{Event, Parser, Tag};

const TERM_SCHEME: &str = "term:";
/// Markup that is nested deeper than this keeps its text and loses its style.
const DEEPEST: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Prose {
    Text(String),
    Code(String),
    Styled(Style, Vec<Prose>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Style {
    Paragraph,
    List {
        is_numbered: bool,
    },
    ListItem,
    Strong,
    Emphasis,
    CodeBlock,
    Link(String),
    /// A link to the glossary's term with this id.
    Term(String),
}

pub(crate) fn is_web_address(address: &str) -> bool {
    address.starts_with("https://") || address.starts_with("http://")
}

pub fn parse(markdown: &str) -> Vec<Prose> {
    read(&mut Parser::new(markdown), 0)
}

/// Reads up to the end of the element that is open.
fn read(events: &mut Parser, depth: usize) -> Vec<Prose> {
    let (mut parts, mut unstyled) = (Vec::new(), 0);
    while let Some(event) = events.next() {
        match event {
            Event::Start(tag) => match style(tag).filter(|_| depth < DEEPEST) {
                Some(style) => parts.push(Prose::Styled(style, read(events, depth + 1))),
                None => unstyled += 1,
            },
            Event::End(_) if unstyled == 0 => break,
            Event::End(_) => unstyled -= 1,
            Event::Code(code) => parts.push(Prose::Code(code.to_string())),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                parts.push(Prose::Text(text.to_string()))
            }
            _ => parts.push(Prose::Text(" ".into())),
        }
    }
    parts
}

fn style(tag: Tag) -> Option<Style> {
    match tag {
        Tag::Paragraph | Tag::Heading { .. } | Tag::HtmlBlock => Some(Style::Paragraph),
        Tag::List(first) => Some(Style::List { is_numbered: first.is_some() }),
        Tag::Item => Some(Style::ListItem),
        Tag::Strong => Some(Style::Strong),
        Tag::Emphasis => Some(Style::Emphasis),
        Tag::CodeBlock(_) => Some(Style::CodeBlock),
        Tag::Link { dest_url, .. } if is_web_address(&dest_url) => {
            Some(Style::Link(dest_url.to_string()))
        }
        Tag::Link { dest_url, .. } => {
            dest_url.strip_prefix(TERM_SCHEME).map(|id| Style::Term(id.into()))
        }
        _ => None,
    }
}

/// The text without its markup.
pub fn plain(markdown: &str) -> String {
    let texts = Parser::new(markdown).map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => text,
        Event::SoftBreak | Event::HardBreak => " ".into(),
        _ => "".into(),
    });
    texts.fold(String::new(), |all, text| all + &text)
}

/// The ids of the glossary's terms that the text links to.
pub fn terms(markdown: &str) -> impl Iterator<Item = String> {
    Parser::new(markdown).filter_map(|event| match event {
        Event::Start(tag) => match style(tag)? {
            Style::Term(id) => Some(id),
            _ => None,
        },
        _ => None,
    })
}
