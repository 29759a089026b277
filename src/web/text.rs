//! Small pieces of markup that several components share.

use yew::{Html, MouseEvent, html};

use super::desk::Desk;
use hopscope_broker::Message;
use hopscope_engine::examples;
use hopscope_engine::scenario::{NodeId, default_vhost};
use hopscope_view::explain::{Language, name, parts, plain};

/// A sentence with its names stressed.
pub fn sentence(text: &str) -> Html {
    parts(text)
        .map(|(part, is_name)| {
            if is_name {
                html! { <bdi>{part.to_owned()}</bdi> }
            } else {
                html! { {part.to_owned()} }
            }
        })
        .collect()
}

/// An example's title, description or suggestion in the desk's language. Any other text stays.
pub fn translated(desk: &Desk, text: &str) -> String {
    let is_english = desk.words.language == Language::ENGLISH;
    let source = (!is_english).then(|| examples::message_for(text)).flatten();
    source
        .and_then(|(id, attribute)| desk.words.find(&id, attribute))
        .unwrap_or_else(|| text.to_owned())
}

pub fn shown_title(desk: &Desk, title: &str) -> String {
    if title.is_empty() { desk.say("untitled") } else { translated(desk, title) }
}

/// Its kind and name, for a list in which nodes of all virtual hosts meet.
pub fn node_label(desk: &Desk, node: &NodeId) -> String {
    let own = if node.name().is_empty() {
        desk.say("default-exchange").into()
    } else {
        name(node.name())
    };
    let label =
        plain(&desk.words.with("kind-and-name", [("kind", node.kind().into()), ("name", own)]));
    match node {
        NodeId::Exchange(at) | NodeId::Queue(at) if at.vhost != default_vhost() => {
            format!("{label}@{}", at.vhost)
        }
        _ => label,
    }
}

/// Under a list that leaves so many out.
pub fn more_than_listed(desk: &Desk, count: usize) -> Html {
    html! { if count > 0 { <p class="soft">{desk.words.with("navigator-more", [("count", count.into())])}</p> } }
}

/// A message's number, in the colour of its key. A click shows its journey.
pub fn chip(desk: &Desk, message: &Message) -> Html {
    let (number, colour) = (message.number, desk.project().player().display().colour(&message.key));
    let label = plain(&desk.words.with("show-message", [("number", number.to_string().into())]));
    let onclick = desk.with(move |desk, event: MouseEvent| {
        event.stop_propagation();
        desk.act(|project| project.follow(number));
    });
    html! { <button class={format!("chip key-{colour}")} aria-label={label.clone()} title={label} {onclick}>{number}</button> }
}
