//! A message's body: as text, as indented JSON or as a hex dump.

use hopscope_broker::amqp::Body;
use hopscope_studio::{BodyKind, BodyLayout};
use yew::prelude::*;

use crate::web::controls::Ui;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub body: Body,
}

#[component]
pub fn BodyView(Props { ui, body }: &Props) -> Html {
    let BodyLayout { kind, text, is_cut } = BodyLayout::of(body);
    let (name, direction) = match kind {
        BodyKind::Text => ("text", "auto"),
        BodyKind::Json => ("json", "ltr"),
        BodyKind::Binary => ("binary", "ltr"),
        BodyKind::Omitted => ("omitted", "auto"),
    };
    html! {
        <div class={classes!("message-content", name)}>
            <p class="note">{ui.words.with("body-about", [("kind", name.into()), ("size", body.len().into())])}</p>
            if !text.is_empty() {
                <pre dir={direction} translate="no" role="region" tabindex="0" aria-label={ui.say("journey-body")}>{text}</pre>
            }
            if is_cut { <p class="note">{ui.say("body-cut")}</p> }
        </div>
    }
}
