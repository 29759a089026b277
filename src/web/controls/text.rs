//! Small pieces of markup that several components share.

use hopscope_broker::{Message, Version};
use hopscope_engine::scenario::NodeId;
use hopscope_studio::session::{DebugAction, SIDE_NAMES};
use hopscope_view::explain::{self, parts, plain};
use hopscope_view::scene::Player;
use yew::prelude::*;

use super::icons::{CROSS, TICK, icon};
use super::ui::Ui;

/// A sentence with its names highlighted.
pub fn sentence(text: &str) -> Html {
    let part = |(part, is_name): (&str, bool)| match is_name {
        true => html! { <bdi>{part.to_owned()}</bdi> },
        false => html! { {part.to_owned()} },
    };
    parts(text).map(part).collect()
}

/// A node's kind and name, and its virtual host unless that is the default one.
pub fn node_label(ui: &Ui, node: &NodeId) -> String {
    explain::node_label(&ui.words, node)
}

/// A note under a list that leaves `count` entries out.
pub fn more_than_listed(ui: &Ui, count: usize) -> Html {
    html! { if count > 0 { <p class="soft">{ui.words.with("navigator-more", [("count", count.into())])}</p> } }
}

/// A message's number, in the colour of its chip in the diagram. A click shows its journey.
pub fn chip(ui: &Ui, player: &Player, message: &Message) -> Html {
    coloured_chip(ui, message.number, player.colour(message))
}

pub fn coloured_chip(ui: &Ui, number: u64, colour: usize) -> Html {
    let label = plain(&ui.words.with("show-message", [("number", number.to_string().into())]));
    let onclick = ui.with(move |ui, event: MouseEvent| {
        event.stop_propagation();
        ui.dispatch(DebugAction::Follow(number));
    });
    html! { <button class={format!("chip key-{colour}")} aria-label={label.clone()} title={label} {onclick}>{number}</button> }
}

/// Names the version of RabbitMQ that a scenario runs on.
pub fn version_name(version: Version) -> Html {
    html! { <span class="version" dir="ltr"><span class="product">{"RabbitMQ "}</span>{version.name()}</span> }
}

/// The letter of one side of a comparison.
pub fn side_name(side: usize) -> Html {
    html! { <span class="side-name">{SIDE_NAMES[side]}</span> }
}

/// A small circle for the state of a lesson or a goal. It has a shape and a name, not only a colour.
pub fn state_mark(ui: &Ui, state: &'static str) -> Html {
    let label = ui.say(&format!("state-{state}"));
    let shape = match state {
        "open" => "",
        "failed" => CROSS,
        _ => TICK,
    };
    html! { <span class={classes!("state", state)} role="img" aria-label={label.clone()} title={label}>{icon(shape)}</span> }
}
