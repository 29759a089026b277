//! The next step, offered where it would happen: on empty paper, and beside the sender.

use hopscope_studio::editor::{Camera, NextNodeOffer, NodeKind};
use hopscope_studio::session::{EditAction, FileAction, FilePurpose, Route, SendAction};
use hopscope_view::scene::geometry::{Point, Rect, point};
use yew::prelude::*;

use crate::web::controls::Ui;

/// The size of the offer's two buttons, at most.
const OFFER: Point = point(220.0, 100.0);

fn position(Point { x, y }: Point) -> String {
    format!("left:{x:.0}px;top:{y:.0}px")
}

pub fn first_steps(ui: &Ui, is_embedded: bool) -> Html {
    let shapes = NodeKind::ALL.map(|kind| html! {
        <li><span class={classes!("shape", kind.name())} />{ui.say(&format!("kind-{}", kind.name()))}</li>
    });
    html! {
        <div class="blank">
            <ol>{for shapes}</ol>
            <p>{ui.say("blank-page")}</p>
            <div class="buttons">
                {ui.button("primary", "blank-begin", EditAction::Add(NodeKind::Producer))}
                if !is_embedded {
                    {ui.button("", "blank-open", FileAction::Pick(FilePurpose::Anything))}
                    <a href={Route::Examples.href()}>{ui.say("all-examples")}</a>
                }
            </div>
        </div>
    }
}

pub fn send_button(ui: &Ui, centre: Point) -> Html {
    html! {
        <button class="primary send-now" ~style={position(centre)} title={ui.words.help("send")} onclick={ui.on(SendAction::Send)}>{ui.say("send")}</button>
    }
}

pub fn next_node(ui: &Ui, offer: &NextNodeOffer, camera: Camera) -> Html {
    let min = camera.to_screen(offer.at) - point(0.0, 22.0);
    let place = Rect { min, max: min + OFFER }.moved_into(camera.clear_area());
    let buttons = offer.kinds.iter().map(|&kind| html! {
        <button class="quiet" onclick={ui.on(EditAction::AddNextNode(kind))}>
            <span class={classes!("shape", kind.name())} />{ui.words.with("add-node", [("kind", kind.name().into())])}
        </button>
    });
    html! { <div class="floating next-node" role="group" aria-label={ui.say("add")} ~style={position(place.min)}>{for buttons}</div> }
}
