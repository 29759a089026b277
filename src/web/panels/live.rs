//! The inspector's view of the run: faults to cause, messages and connections.

use std::collections::BTreeMap;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::form::Group;
use hopscope_broker::MessageCopy;
use hopscope_engine::display::DisplayState;
use hopscope_engine::scenario::{ActionKind, Fault, NodeId};
use hopscope_view::explain::name;

use crate::web::desk::Desk;
use crate::web::text::{chip, more_than_listed, sentence};
use hopscope_broker::time::Span;
use hopscope_engine::sim::Status;
use hopscope_studio::editor::forms::FieldValue;

const MESSAGES_LISTED: usize = 8;
const CONNECTIONS_LISTED: usize = 50;

pub fn node(desk: &Desk, node: &NodeId) -> Html {
    let project = desk.project();
    let display = project.player().display();
    let verbs = display.applicable_actions(node);
    let client = display.clients.get(node);
    html! {
        <>
            if let Some(Status::Refused(error)) = client.map(|client| &client.status) {
                <p class="refusal">{error.text.clone()}</p>
            }
            if !verbs.is_empty() {
                <Faults desk={desk.clone()} target={Some(node.clone())} {verbs} />
            }
            {messages(desk, display, node)}
        </>
    }
}

pub fn scenario(desk: &Desk) -> Html {
    html! {
        <>
            <p class="note">{desk.say("inspect-hint")}</p>
            <Group title={desk.say("connections")} starts_open=false>
                {connections(desk)}
                <Faults desk={desk.clone()} target={None::<NodeId>} verbs={vec![ActionKind::RestartBroker]} />
            </Group>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FaultsProps {
    desk: Desk,
    target: Option<NodeId>,
    verbs: Vec<ActionKind>,
}

#[component]
fn Faults(FaultsProps { desk, target, verbs }: &FaultsProps) -> Html {
    let duration = use_node_ref();
    let buttons = verbs.iter().map(|&verb| {
        let (target, duration) = (target.clone(), duration.clone());
        let onclick = desk.with(move |desk, _| {
            let typed = duration.cast::<HtmlInputElement>().map(|input| input.value()).filter(|text| verb.can_last() && !text.trim().is_empty());
            match typed.map(|text| Span::read(&text).map_err(|error| desk.words.error(&error))).transpose() {
                Ok(lasts) => desk.act(|project| project.inject(&Fault { kind: verb, target: target.clone(), duration: lasts })),
                Err(problem) => desk.hint(problem, true),
            }
        });
        html! { <button key={verb.name()} {onclick}>{desk.say(&format!("verb-{}", verb.name()))}</button> }
    });
    html! {
        <div class="faults" role="group" aria-label={desk.say("faults")}>
            {for buttons}
            if verbs.iter().any(|verb| verb.can_last()) {
                <label class="lasts">{desk.say("fault-lasts")}<input ref={duration} type="text" placeholder={desk.say("fault-lasts-example")} /></label>
            }
        </div>
    }
}

fn messages(desk: &Desk, display: &DisplayState, node: &NodeId) -> Html {
    let (title, count, copies): (_, _, Vec<&MessageCopy>) =
        match (display.queues.get(node), display.clients.get(node)) {
            (Some(queue), _) => (
                "waiting-messages",
                queue.ready.len(),
                queue.ready.values().map(|(copy, _)| copy).take(MESSAGES_LISTED).collect(),
            ),
            (_, Some(client)) => (
                "held-messages",
                client.held.len(),
                client.held.values().map(|held| &held.copy).take(MESSAGES_LISTED).collect(),
            ),
            _ => return Html::default(),
        };
    if count == 0 {
        return Html::default();
    }
    let rows = copies.into_iter().map(|copy| html! {
        <li>
            {chip(desk, &copy.message)}
            <bdi class="body">{copy.message.content.body.text().chars().take(80).collect::<String>()}</bdi>
            <span class="soft">{desk.say(if copy.survives_restart { "on-disk" } else { "in-memory" })}</span>
        </li>
    });
    html! {
        <Group title={desk.words.with(title, [("count", count.into())])} starts_open=false>
            <ol class="listing">{for rows}</ol>
        </Group>
    }
}

fn connections(desk: &Desk) -> Html {
    let project = desk.project();
    let (scenario, mut open) = (project.editor().scenario(), BTreeMap::<_, BTreeMap<_, _>>::new());
    for (client, line) in project
        .player()
        .display()
        .clients
        .iter()
        .filter_map(|(id, client)| Some((id, client.channel.as_ref()?)))
    {
        open.entry(line.connection).or_default().insert(line.channel, client);
    }
    let more = open.len().saturating_sub(CONNECTIONS_LISTED);
    let entries = open.iter().take(CONNECTIONS_LISTED).map(|(&number, channels)| {
        let login = channels.values().find_map(|client| scenario.login_of(client)).unwrap_or_default();
        let heading = [("number", number.into()), ("user", name(&login.user)), ("vhost", name(&login.vhost))];
        let rows = channels.iter().map(|(&channel, client)| html! {
            <li>{sentence(&desk.words.with("channel-line", [("number", channel.into()), ("client", name(client.name()))]))}</li>
        });
        html! { <li>{sentence(&desk.words.with("connection-line", heading))}<ul>{for rows}</ul></li> }
    });
    html! {
        if open.is_empty() {
            <p class="note">{desk.say("no-connections")}</p>
        } else {
            <ul class="connections">{for entries}</ul>
            {more_than_listed(desk, more)}
        }
    }
}
