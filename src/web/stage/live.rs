//! What the live page adds to the diagram: the server's address and state, and its menu.

use hopscope_broker::time::Span;
use hopscope_engine::scenario::{ActionKind, Fault, NodeId};
use hopscope_formats::live::{Control, HoldState, ServerState};
use hopscope_studio::project::Project;
use hopscope_studio::session::{Live, LiveAction, ServerStatus, ShareAction, translated};
use hopscope_view::explain::name;
use yew::prelude::*;

use super::banner::banner;
use crate::web::controls::icons::{BOLT, icon};
use crate::web::controls::{Menu, Ui, sentence, version_name};

/// The last is the default ack timeout.
const SKIPS: [Span; 3] = [Span::seconds(10), Span::seconds(60), Span::seconds(30 * 60)];

fn is_empty(project: &Project) -> bool {
    project.diagram(project.active()).nodes.is_empty()
}

pub fn intro(ui: &Ui, project: &Project, live: &Live) -> Html {
    let scenario = project.editor().scenario();
    let title = Some(translated(&ui.words, &scenario.title)).filter(|it| !it.is_empty());
    html! {
        <>
            <div class="title-row"><h1>{title.unwrap_or_else(|| ui.say("live-title"))}</h1>{version_name(scenario.version())}</div>
            // An empty page has the address in its middle.
            if let Some(server) = live.running().filter(|_| !is_empty(project)) {
                <p class="description">{address(ui, server, "link wide-only")}</p>
            }
        </>
    }
}

fn address(ui: &Ui, server: &ServerState, button_class: &'static str) -> Html {
    let onclick = ui.on(ShareAction::Copy(server.address.as_str().into()));
    html! {
        <>
            <code dir="ltr">{server.address.clone()}</code>
            <button class={button_class} aria-label={ui.say("live-copy-address")} {onclick}>{ui.say("copy-text")}</button>
        </>
    }
}

/// What a newcomer does next. It is shown until there is a node.
pub fn first_steps(ui: &Ui, project: &Project, live: &Live) -> Html {
    let is_waiting = is_empty(project) && !project.is_looking_back() && !live.is_catching_up();
    let Some(server) = live.running().filter(|_| is_waiting) else { return Html::default() };
    html! {
        <div class="blank welcome">
            <h2>{ui.say("live-waiting")}</h2>
            <p>{ui.say("live-connect")}</p>
            <p class="floating command">{address(ui, server, "primary")}</p>
            <p class="note">{ui.say("live-in-memory")}</p>
        </div>
    }
}

pub fn banners(ui: &Ui, project: &Project, live: &Live) -> Html {
    let plain = |class: &'static str, id| html! { <p {class}>{ui.say(id)}</p> };
    let of_server = match live.status {
        ServerStatus::Stopped => plain("banner bad", "live-stopped"),
        ServerStatus::OtherBuild => plain("banner bad", "live-other-build"),
        ServerStatus::Replaced => html! {
            <p class="banner working">{ui.say("live-replaced")}{ui.button("", "live-show-new", LiveAction::ShowNewRun)}</p>
        },
        _ if project.is_looking_back() => plain("banner wide-only", "live-looking-back"),
        _ if live.is_catching_up() => plain("banner", "live-catching-up"),
        _ => Html::default(),
    };
    // While counts are shown, the replayed run is out of date.
    let of_run = match live.running().filter(|_| project.counts().is_some()) {
        Some(server) if server.is_down => plain("banner bad", "broker-down"),
        Some(server) if server.has_alarm => plain("banner bad", "banner-alarm"),
        Some(_) => Html::default(),
        None => banner(ui, project),
    };
    let hold = live.hold().filter(|_| project.is_at_present());
    html! {
        <div class="banners" role="status">
            {of_server}
            if let Some(hold) = hold { <p class="banner held"><span>{held(ui, hold)}</span></p> }
            {of_run}
        </div>
    }
}

fn held(ui: &Ui, hold: &HoldState) -> Html {
    let Some(client) = &hold.next_client else { return ui.say("live-held-nothing").into() };
    let id = if hold.is_next_a_publish { "live-held-publish" } else { "live-held-delivery" };
    let count = (hold.publishes + hold.deliveries).into();
    sentence(&ui.words.with(id, [("count", count), ("client", name(client))]))
}

/// It goes by the server's present, whatever moment the diagram shows.
pub fn broker_menu(ui: &Ui, server: &ServerState) -> Html {
    let item = |label: Html, control| {
        html! { <button class="quiet" onclick={ui.on(LiveAction::Control(control))}><span>{label}</span></button> }
    };
    let fault = |kind, target| Control::Inject(Fault { kind, target, duration: None });
    let alarm = if server.has_alarm { ActionKind::ClearAlarm } else { ActionKind::MemoryAlarm };
    let faults = [ActionKind::RestartBroker, alarm]
        .map(|kind| item(ui.say(&format!("verb-{}", kind.name())).into(), fault(kind, None)));
    let skips = SKIPS.map(|span| {
        item(
            ui.words.with("live-skip", [("time", ui.words.span(span))]).into(),
            Control::Skip(span),
        )
    });
    let drops = server.clients.iter().map(|client| {
        let label = sentence(&ui.words.with("live-drop", [("client", name(client))]));
        item(label, fault(ActionKind::Disconnect, Some(NodeId::External(client.clone()))))
    });
    let face = html! { <>{icon(BOLT)}<span class="text">{ui.say("live-broker")}</span></> };
    html! {
        <Menu class="broker-menu" {face} label={ui.say("live-broker")}>
            <div class="section">{for faults}</div>
            <div class="section">{for skips}</div>
            if !server.clients.is_empty() { <div class="section">{for drops}</div> }
        </Menu>
    }
}
