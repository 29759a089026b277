//! The bar for sending a message by hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::form;
use crate::web::choice::Choice;
use crate::web::desk::Desk;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::Outgoing;
use hopscope_engine::sim::Sender;
use hopscope_studio::editor::forms::{RefusedText, note_on_spaces};
use hopscope_studio::project::{Form, Project};
use hopscope_view::MessageDraft;
use hopscope_view::explain::{name, plain};

pub fn send_bar(desk: &Desk) -> Html {
    let composer = desk.project().draft.clone();
    let refused = desk.project().refused(Form::Message, &desk.words);
    html! { <SendBar desk={desk.clone()} {composer} {refused} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    desk: Desk,
    composer: MessageDraft,
    refused: Vec<(String, RefusedText)>,
}

#[component]
fn SendBar(Props { desk, composer, refused }: &Props) -> Html {
    // What Escape goes back to: the message as a field got the focus, or as it was last sent.
    let before_typing = use_mut_ref(Outgoing::default);
    let note_message = desk.with({
        let before_typing = before_typing.clone();
        move |desk, ()| *before_typing.borrow_mut() = desk.project().draft.message.clone()
    });
    let text = |id, value: &Option<Name>, field: fn(&mut Outgoing) -> &mut Option<Name>| {
        let oninput = desk.with(move |desk, event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            desk.act(|project| {
                *field(&mut project.draft.message) = Some(typed.into());
                project.debugger.is_previewing = id == "message-key";
            });
        });
        let onkeydown = desk.with({
            let before_typing = before_typing.clone();
            move |desk, event: KeyboardEvent| {
                if event.key() == "Escape" && !event.is_composing() {
                    let before = field(&mut before_typing.borrow_mut()).clone();
                    desk.act(|project| *field(&mut project.draft.message) = before);
                }
            }
        });
        let onblur = desk.on(|project| project.debugger.is_previewing = false);
        html! {
            <input class={id} type="text" aria-label={desk.say(id)} placeholder={desk.say(id)} title={desk.say(id)} value={value.as_deref().unwrap_or_default().to_owned()} {oninput} {onblur}
                {onkeydown} onfocus={note_message.reform(drop)}
                autocomplete="off" autocapitalize="off" spellcheck="false" />
        }
    };
    let has_vhosts = desk.project().editor().scenario().vhost_names().len() > 1;
    let options: Vec<_> = composer
        .senders()
        .iter()
        .map(|sender| label(desk, sender, has_vhosts))
        .enumerate()
        .collect();
    let chosen =
        composer.senders().iter().position(|sender| sender == composer.sender()).unwrap_or(0);
    let on_choose = desk.with(|desk, index| desk.act(|project| project.choose_sender(index)));
    let target = form::Target { desk: desk.clone(), form: Form::Message, subject: None };
    let details = desk.project().form(Form::Message, &desk.words);
    let spaces = composer.message.key.as_ref().and_then(|key| note_on_spaces(&desk.words, key));
    let has_details =
        Outgoing { key: None, body: None, ..composer.message.clone() } != Outgoing::default();
    let more = use_node_ref();
    let send = desk.with({
        let (more, note_message) = (more.clone(), note_message.clone());
        move |desk, event: SubmitEvent| {
            event.prevent_default();
            if !desk.confirm_typed(&[Form::Message, Form::Inspector]) {
                return;
            }
            note_message.emit(());
            // Left open, it would hide the message on its way.
            more.cast::<web_sys::Element>().map(|more| more.remove_attribute("open"));
            desk.hint_at(desk.act(Project::send));
        }
    });
    html! {
        <div class="bar send">
            <form id="send-bar" onsubmit={send}>
                <Choice<usize> label={desk.say("sender")} {options} {chosen} {on_choose} />
                {text("message-key", &composer.message.key, |message| &mut message.key)}
                {text("message-body", &composer.message.body, |message| &mut message.body)}
            </form>
            if let Some(note) = spaces { <p class="spaces" role="status">{note}</p> }
            <details ref={more} class={classes!("more", has_details.then_some("set"), (!refused.is_empty()).then_some("refused"))}>
                <summary>{desk.say("message-more")}</summary>
                <div class="popover fields">{form::items(&target, &details, false)}</div>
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
