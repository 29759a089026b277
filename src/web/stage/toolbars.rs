//! The bars that float above the diagram.

use hopscope_studio::job;
use yew::prelude::*;

use crate::web::desk::Desk;
use crate::web::icons::{DOWN, MARQUEE, MINUS, PLUS, SKIP, icon};
use crate::web::keyboard::shortcut;
use crate::web::{attention, chore};
use hopscope_broker::Limit;
use hopscope_broker::time::Time;
use hopscope_studio::editor::{Editor, NodeKind};
use hopscope_studio::project::Project;
use hopscope_view::PlayState;
use hopscope_view::explain::limit_sentence;

pub const ZOOM_STEP: f64 = 1.25;

pub fn palette(desk: &Desk) -> Html {
    let buttons = NodeKind::ALL.map(|kind| html! {
        <button class="quiet" aria-label={desk.words.with("add-node", [("kind", kind.name().into())])} aria-keyshortcuts={shortcut(kind)}
            onclick={desk.with(move |desk, event| add(desk, kind, &event))}>
            {icon(PLUS)}{desk.say(&format!("kind-{}", kind.name()))}<kbd>{shortcut(kind).to_uppercase()}</kbd>
        </button>
    });
    html! { <div class="bar palette">{for buttons}</div> }
}

fn add(desk: &Desk, kind: NodeKind, event: &MouseEvent) {
    if desk.confirm_inspector() {
        desk.edit(|editor| editor.add(kind));
        attention::show(&event.target_unchecked_into(), ".stage");
    }
}

/// Where the panels are stacked, the inspector is out of sight.
fn to_inspector(desk: &Desk) -> Html {
    let onclick = |event: MouseEvent| attention::show(&event.target_unchecked_into(), ".inspector");
    html! { <button class="quiet to-inspector" {onclick}>{icon(DOWN)}{desk.say("to-inspector")}</button> }
}

pub fn view(desk: &Desk, editor: &Editor) -> Html {
    let zoom = |id, path, factor| {
        html! {
            <button class="quiet zoom" aria-label={desk.say(id)} title={desk.say(id)} onclick={desk.on_edit(move |editor| editor.camera.zoom_by(factor))}>{icon(path)}</button>
        }
    };
    html! {
        <div class="bar view">
            if editor.single_selection().is_some() { {to_inspector(desk)} }
            if desk.is_guest() { {crate::web::header::history(desk)} }
            <button class="quiet" aria-label={desk.say("select-many")} title={desk.words.help("select-many")} aria-pressed={editor.selects_many.to_string()}
                onclick={desk.on_edit(|editor| editor.selects_many ^= true)}>{icon(MARQUEE)}</button>
            <button class="quiet" title={desk.words.help("tidy")} onclick={desk.with(|desk, _| tidy(desk))}>{desk.say("tidy")}</button>
            <button class="quiet" title={desk.words.help("fit")} onclick={desk.on_edit(Editor::fit)}>{desk.say("fit")}</button>
            {zoom("zoom-out", MINUS, 1.0 / ZOOM_STEP)}
            {zoom("zoom-in", PLUS, ZOOM_STEP)}
        </div>
    }
}

fn tidy(desk: &Desk) {
    let tidying = job::tidy(desk.project().editor());
    chore::start(desk, desk.say("tidy"), async |desk, progress| {
        let layout = tidying(progress).await;
        desk.adjust(|editor| editor.take_layout(layout));
    });
}

/// The scenario's own words for this moment.
pub fn caption(desk: &Desk, project: &Project) -> Html {
    let caption = project.caption();
    let is_waiting =
        caption.is_some_and(|caption| caption.wait) && project.play_state() == PlayState::Paused;
    html! {
        <div class="narration" aria-live="polite" tabindex={caption.map(|_| "0")}>
            if let Some(caption) = caption {
                <p dir="auto">{caption.text.to_string()}</p>
                if is_waiting { <button class="primary" onclick={desk.on(|project: &mut Project| project.play())}>{desk.say("caption-go-on")}</button> }
            }
        </div>
    }
}

/// Says what holds for the whole diagram just now.
pub fn banner(desk: &Desk, project: &Project) -> Html {
    let display = project.player().display();
    match project.playback.skipping() {
        _ if matches!(project.play_state(), PlayState::Seeking(_)) => seeking(desk, project),
        _ if display.is_overloaded => {
            let text = match project.player().sim().broker().load.exceeded() {
                Some(limit @ (Limit::Clock | Limit::Queues(_))) => {
                    limit_sentence(&desk.words, limit)
                }
                _ => desk.say("banner-overloaded"),
            };
            html! { <p class="banner bad">{text}</p> }
        }
        _ if display.is_broker_down => {
            html! { <p class="banner bad">{desk.say("broker-down")}</p> }
        }
        Some(span) => {
            html! { <p class="banner">{icon(SKIP)}{desk.words.with("banner-skipping", [("time", desk.words.span(span))])}</p> }
        }
        None if project.is_before_edit() => {
            html! { <p class="banner">{desk.say("banner-past")}</p> }
        }
        None if project.player().is_crowded() => {
            html! { <p class="banner">{desk.say("banner-crowded")}</p> }
        }
        None => Html::default(),
    }
}

fn seeking(desk: &Desk, project: &Project) -> Html {
    let seconds = |time: Time| time.elapsed().as_seconds_f64().to_string();
    let (value, max) =
        project.seeking_time().map(|time| (seconds(project.playback.now()), seconds(time))).unzip();
    html! {
        <p class="banner working">
            <label>{desk.say("banner-seeking")}<progress {value} {max} /></label>
            <button onclick={desk.on(|project: &mut Project| project.pause())}>{desk.say("cancel")}</button>
        </p>
    }
}
