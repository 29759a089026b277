//! The inspector's view of the run: faults to cause, messages and connections.

use std::collections::BTreeMap;

use hopscope_broker::{Login, MessageCopy};
use hopscope_engine::display::DisplayState;
use hopscope_engine::scenario::{ActionKind, NodeId};
use hopscope_engine::sim::Status;
use hopscope_studio::project::Project;
use hopscope_studio::session::RunAction;
use hopscope_view::explain::name;
use hopscope_view::scene::{Player, node_status};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::controls::form::Group;
use crate::web::controls::{Ui, chip, more_than_listed, sentence};

const MESSAGES_LISTED: usize = 8;
const CONNECTIONS_LISTED: usize = 50;
const SHARES_LISTED: usize = 50;

/// The error with which the broker has refused this client, if it has.
pub fn refusal(display: &DisplayState, node: &NodeId) -> Html {
    let status = display.clients.get(node).map(|client| &client.status);
    html! { if let Some(Status::Refused(error)) = status { <p class="refusal">{error.text.clone()}</p> } }
}

pub fn faults(ui: &Ui, display: &DisplayState, node: &NodeId) -> Html {
    let verbs = display.applicable_actions(node);
    html! { if !verbs.is_empty() { <Faults ui={ui.clone()} target={Some(node.clone())} {verbs} /> } }
}

pub fn of_broker(ui: &Ui, project: &Project) -> Html {
    html! {
        <Group title={ui.say("connections")} starts_open=false>
            {connections(ui, project)}
            <Faults ui={ui.clone()} target={None::<NodeId>} verbs={project.player().display().broker_actions()} />
        </Group>
    }
}

#[derive(Properties, PartialEq)]
struct FaultsProps {
    ui: Ui,
    target: Option<NodeId>,
    verbs: Vec<ActionKind>,
}

#[component]
fn Faults(FaultsProps { ui, target, verbs }: &FaultsProps) -> Html {
    let duration = use_node_ref();
    let buttons = verbs.iter().map(|&verb| {
        let (target, duration) = (target.clone(), duration.clone());
        let onclick = ui.with(move |ui, _| {
            let duration = duration.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default();
            ui.dispatch(RunAction::CauseFault { verb, target: target.clone(), duration });
        });
        html! { <button key={verb.name()} {onclick}>{ui.say(&format!("verb-{}", verb.name()))}</button> }
    });
    html! {
        <div class="faults" role="group" aria-label={ui.say("faults")}>
            {for buttons}
            // An external client decides by itself when it connects again.
            if verbs.iter().any(|verb| verb.can_last()) && !matches!(target, Some(NodeId::External(_))) {
                <label class="lasts">{ui.say("fault-lasts")}<input ref={duration} type="text" placeholder={ui.say("fault-lasts-example")} /></label>
            }
        </div>
    }
}

/// Which buckets of a hash exchange lead where.
pub fn buckets(ui: &Ui, player: &Player, node: &NodeId) -> Html {
    let lines = node_status::ring_lines(node, player);
    let more = lines.len().saturating_sub(SHARES_LISTED);
    let rows = lines
        .iter()
        .take(SHARES_LISTED)
        .map(|line| html! { <li><bdi dir="ltr">{line.clone()}</bdi></li> });
    html! {
        if !lines.is_empty() {
            <Group title={ui.say("buckets")} starts_open=true>
                <ul class="listing">{for rows}</ul>
                {more_than_listed(ui, more)}
            </Group>
        }
    }
}

pub fn messages(ui: &Ui, player: &Player, node: &NodeId) -> Html {
    let display = player.display();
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
            _ => {
                let Some(exchange) = display.exchange(node) else { return Html::default() };
                let copies = exchange.delayed.values().map(|(copy, _)| copy);
                ("held-messages", exchange.delayed.len(), copies.take(MESSAGES_LISTED).collect())
            }
        };
    if count == 0 {
        return Html::default();
    }
    let rows = copies.into_iter().map(|copy| html! {
        <li>
            {chip(ui, player, &copy.message)}
            <bdi class="body">{copy.message.content.body.preview(80)}</bdi>
            <span class="soft">{ui.say(if copy.survives_restart || matches!(node, NodeId::Exchange(_)) { "on-disk" } else { "in-memory" })}</span>
        </li>
    });
    html! {
        <Group title={ui.words.with(title, [("count", count.into())])} starts_open=false>
            <ol class="listing">{for rows}</ol>
        </Group>
    }
}

fn connections(ui: &Ui, project: &Project) -> Html {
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
    let login_of = |client: &NodeId| {
        let external = project.player().display().external().and_then(|it| it.nodes().get(client));
        let Some(external) = external else { return scenario.login_of(client) };
        Some(Login {
            user: external.user.clone()?,
            vhost: external.vhost.clone(),
            ..Login::default()
        })
    };
    let more = open.len().saturating_sub(CONNECTIONS_LISTED);
    let entries = open.iter().take(CONNECTIONS_LISTED).map(|(&number, channels)| {
        let login = channels.values().find_map(|&client| login_of(client)).unwrap_or_default();
        let heading = [("number", number.into()), ("user", name(&login.user)), ("vhost", name(&login.vhost))];
        let rows = channels.iter().map(|(&channel, client)| html! {
            <li>{sentence(&ui.words.with("channel-line", [("number", channel.into()), ("client", name(client.name()))]))}</li>
        });
        html! { <li>{sentence(&ui.words.with("connection-line", heading))}<ul>{for rows}</ul></li> }
    });
    html! {
        if open.is_empty() {
            <p class="note">{ui.say("no-connections")}</p>
        } else {
            <ul class="connections">{for entries}</ul>
            {more_than_listed(ui, more)}
        }
    }
}
