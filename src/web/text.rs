//! Small pieces of markup that several components share.

use yew::{Html, html};

use crate::broker::Message;
use crate::explain::parts;
use crate::scene::Board;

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

/// A message's number, in the colour of its key.
pub fn chip(message: &Message, board: &Board) -> Html {
    html! { <span class={format!("chip key-{}", board.colour(&message.key))}>{message.number}</span> }
}
