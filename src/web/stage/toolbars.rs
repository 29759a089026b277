//! The bars that float above the diagram.

use hopscope_broker::Limit;
use hopscope_broker::time::Time;
use hopscope_studio::editor::{Editor, NodeKind};
use hopscope_studio::project::Project;
use hopscope_studio::session::{EditAction, RunAction, ViewAction, shortcut_to_add};
use hopscope_view::PlayState;
use hopscope_view::explain::limit_sentence;
use yew::prelude::*;

use crate::web::controls::icons::{DOWN, MARQUEE, MINUS, PLUS, REDO, SKIP, UNDO, icon};
use crate::web::controls::{Ui, scroll_into_view};

pub fn palette(ui: &Ui) -> Html {
    let buttons = NodeKind::ALL.map(|kind| {
        let onclick = ui.with(move |ui, event: MouseEvent| {
            // This comes first, so that a refused field can scroll itself back into view.
            scroll_into_view(&event.target_unchecked_into(), ".stage");
            ui.dispatch(EditAction::Add(kind));
        });
        let (label, key) = (ui.words.with("add-node", [("kind", kind.name().into())]), shortcut_to_add(kind));
        html! {
            <button class="quiet" aria-label={label} aria-keyshortcuts={key} {onclick}>
                {icon(PLUS)}{ui.say(&format!("kind-{}", kind.name()))}<kbd>{key.to_uppercase()}</kbd>
            </button>
        }
    });
    html! { <div class="bar palette">{for buttons}</div> }
}

pub fn undo_and_redo(ui: &Ui, editor: &Editor) -> Html {
    let button = |id, path, is_possible: bool, action| {
        html! {
            <button class="quiet" aria-label={ui.say(id)} title={ui.say(id)} disabled={!is_possible} onclick={ui.on(action)}>{icon(path)}</button>
        }
    };
    html! {
        <>
            {button("undo", UNDO, editor.can_undo(), EditAction::Undo)}
            {button("redo", REDO, editor.can_redo(), EditAction::Redo)}
        </>
    }
}

/// An embedded app has no header, so its undo buttons are here.
pub fn view(ui: &Ui, editor: &Editor, is_embedded: bool) -> Html {
    let zoom = |id, path, action| {
        html! {
            <button class="quiet zoom" aria-label={ui.say(id)} title={ui.say(id)} onclick={ui.on(action)}>{icon(path)}</button>
        }
    };
    // In a narrow window, the inspector is below the diagram and out of sight.
    let to_inspector =
        |event: MouseEvent| scroll_into_view(&event.target_unchecked_into(), ".inspector");
    html! {
        <div class="bar view">
            if editor.single_selection().is_some() {
                <button class="quiet to-inspector" onclick={to_inspector}>{icon(DOWN)}{ui.say("to-inspector")}</button>
            }
            if is_embedded { {undo_and_redo(ui, editor)} }
            <button class="quiet" aria-label={ui.say("select-many")} title={ui.words.help("select-many")} aria-pressed={editor.selects_many.to_string()}
                onclick={ui.on(EditAction::ToggleMultiSelect)}>{icon(MARQUEE)}</button>
            {ui.button("quiet", "tidy", EditAction::Tidy)}
            {ui.button("quiet", "fit", ViewAction::Fit)}
            {zoom("zoom-out", MINUS, ViewAction::ZoomOut)}
            {zoom("zoom-in", PLUS, ViewAction::ZoomIn)}
        </div>
    }
}

/// The scenario's caption for this moment.
pub fn caption(ui: &Ui, project: &Project) -> Html {
    let caption = project.caption();
    let is_waiting =
        caption.is_some_and(|caption| caption.wait) && project.play_state() == PlayState::Paused;
    html! {
        <div class="narration" aria-live="polite" tabindex={caption.map(|_| "0")}>
            if let Some(caption) = caption {
                <p dir="auto">{caption.text.to_string()}</p>
                if is_waiting { <button class="primary" onclick={ui.on(RunAction::Play)}>{ui.say("caption-go-on")}</button> }
            }
        </div>
    }
}

/// A state of the whole run, such as a broker that is down.
pub fn banner(ui: &Ui, project: &Project) -> Html {
    let display = project.player().display();
    match project.playback.skipping() {
        _ if matches!(project.play_state(), PlayState::Seeking(_)) => seeking(ui, project),
        _ if display.is_overloaded => {
            let text = match project.player().sim().broker().load.exceeded() {
                Some(limit @ (Limit::Clock | Limit::Queues(_))) => limit_sentence(&ui.words, limit),
                _ => ui.say("banner-overloaded"),
            };
            html! { <p class="banner bad">{text}</p> }
        }
        _ if display.is_broker_down => {
            html! { <p class="banner bad">{ui.say("broker-down")}</p> }
        }
        Some(span) => {
            html! { <p class="banner">{icon(SKIP)}{ui.words.with("banner-skipping", [("time", ui.words.span(span))])}</p> }
        }
        None if project.is_before_edit() => {
            html! { <p class="banner">{ui.say("banner-past")}</p> }
        }
        None if project.player().is_crowded() => {
            html! { <p class="banner">{ui.say("banner-crowded")}</p> }
        }
        None => Html::default(),
    }
}

fn seeking(ui: &Ui, project: &Project) -> Html {
    let seconds = |time: Time| time.elapsed().as_seconds_f64().to_string();
    let (value, max) =
        project.seeking_time().map(|time| (seconds(project.playback.now()), seconds(time))).unzip();
    html! {
        <p class="banner working">
            <label>{ui.say("banner-seeking")}<progress {value} {max} /></label>
            <button onclick={ui.on(RunAction::Pause)}>{ui.say("cancel")}</button>
        </p>
    }
}
