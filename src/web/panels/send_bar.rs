//! The bar for sending a message by hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::form;
use crate::amqp::Name;
use crate::editor::forms::{Answer, message_details};
use crate::explain::{name, plain};
use crate::scenario::Outgoing;
use crate::sim::Sender;
use crate::web::choice::Choice;
use crate::web::desk::Desk;
use crate::workbench::{Composer, Workbench};

pub fn send_bar(desk: &Desk) -> Html {
    let composer = desk.bench().composer.clone();
    html! { <SendBar desk={desk.clone()} {composer} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    desk: Desk,
    composer: Composer,
}

#[component]
fn SendBar(Props { desk, composer }: &Props) -> Html {
    let text = |id, value: &Option<Name>, field: fn(&mut Outgoing) -> &mut Option<Name>| {
        let oninput = desk.with(move |desk, event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            desk.act(|bench| {
                *field(&mut bench.composer.message) = Some(typed.into());
                bench.inquiry.is_previewing = id == "message-key";
            });
        });
        let onblur = desk.on(|bench| bench.inquiry.is_previewing = false);
        html! {
            <input class={id} type="text" aria-label={desk.say(id)} placeholder={desk.say(id)} title={desk.say(id)} value={value.as_deref().unwrap_or_default().to_owned()} {oninput} {onblur}
                autocomplete="off" autocapitalize="off" spellcheck="false" />
        }
    };
    let has_vhosts = desk.bench().editor().scenario().vhost_names().len() > 1;
    let options: Vec<_> = composer
        .senders()
        .iter()
        .map(|sender| label(desk, sender, has_vhosts))
        .enumerate()
        .collect();
    let chosen =
        composer.senders().iter().position(|sender| sender == composer.sender()).unwrap_or(0);
    let on_choose = desk.with(|desk, index| desk.act(|bench| bench.choose_sender(index)));
    let submit = use_callback(desk.clone(), |answer: Answer, desk| {
        let outcome = desk
            .act(|bench| message_details(&desk.words, &mut bench.composer.message, Some(&answer)));
        outcome.map(drop).map_err(|refusal| refusal.text(&desk.words))
    });
    let details =
        message_details(&desk.words, &mut Outgoing { key: None, ..composer.message.clone() }, None)
            .unwrap_or_default();
    let has_details =
        Outgoing { key: None, body: None, ..composer.message.clone() } != Outgoing::default();
    let more = use_node_ref();
    let send = desk.with({
        let more = more.clone();
        move |desk, event: SubmitEvent| {
            event.prevent_default();
            // Left open, it would hide the message on its way.
            more.cast::<web_sys::Element>().map(|more| more.remove_attribute("open"));
            desk.hint_at(desk.act(Workbench::send));
        }
    });
    html! {
        <div class="bar send">
            <form id="send-bar" onsubmit={send}>
                <Choice<usize> label={desk.say("sender")} {options} {chosen} {on_choose} />
                {text("message-key", &composer.message.key, |message| &mut message.key)}
                {text("message-body", &composer.message.body, |message| &mut message.body)}
            </form>
            <details ref={more} class={classes!("more", has_details.then_some("set"))}>
                <summary>{desk.say("message-more")}</summary>
                <div class="popover fields">{form::items("send", &details, &submit, false)}</div>
            </details>
            <button class="primary" type="submit" form="send-bar">{desk.say("send")}</button>
        </div>
    }
}

fn label(desk: &Desk, sender: &Sender, has_vhosts: bool) -> String {
    let text = match sender {
        Sender::Producer(producer) => {
            desk.words.with("sender-producer", [("name", name(producer))])
        }
        Sender::User(at) => {
            let exchange = if at.name.is_empty() {
                desk.say("default-exchange").into()
            } else {
                name(&at.name)
            };
            desk.words.with(
                if has_vhosts { "sender-exchange-in" } else { "sender-exchange" },
                [("name", exchange), ("vhost", name(&at.vhost))],
            )
        }
    };
    plain(&text)
}
