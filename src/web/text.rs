//! Small pieces of markup that several components share.

use yew::{Html, MouseEvent, html};

use super::desk::Desk;
use crate::broker::Message;
use crate::explain::{parts, plain};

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

/// A message's number, in the colour of its key. A click shows its journey.
pub fn chip(desk: &Desk, message: &Message) -> Html {
    let (number, colour) = (message.number, desk.bench().player().board().colour(&message.key));
    let label = plain(&desk.words.with("show-message", [("number", number.to_string().into())]));
    let onclick = desk.with(move |desk, event: MouseEvent| {
        event.stop_propagation();
        desk.act(|bench| bench.follow(number));
    });
    html! { <button class={format!("chip key-{colour}")} aria-label={label.clone()} title={label} {onclick}>{number}</button> }
}
