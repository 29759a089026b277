//! The one sentence under the diagram: a caption of the story or of the scenario, or what has just happened.

use hopscope_studio::project::{Phase, Project};
use hopscope_studio::session::{DebugAction, RunAction, Session, Tool};
use hopscope_view::{PlayState, StoryCaption, picture};
use yew::prelude::*;

use super::counts::explanation;
use crate::web::controls::{Ui, sentence, sentence_with_cause};

pub fn narration(ui: &Ui, session: &Session) -> Html {
    let project = session.project();
    html! {
        <div class="narration">
            {caption(ui, project)}
            // The event list ends with the same sentence.
            if !session.is_events_open() { {latest(ui, session)} }
        </div>
    }
}

fn caption(ui: &Ui, project: &Project) -> Html {
    let caption = project.caption();
    let is_waiting = caption.is_some_and(|it| it.wait) && project.play_state() == PlayState::Paused;
    html! {
        <div class="floating story" aria-live="polite" tabindex={caption.map(|_| "0")}>
            if let Some(story) = project.story_caption() {
                <p>{sentence(&story.text(&ui.words))}</p>
                {story_controls(ui, &story)}
            } else if let Some(caption) = caption {
                <p dir="auto">{caption.text.to_string()}</p>
                if is_waiting { {ui.button("primary", "caption-go-on", RunAction::Play)} }
            }
        </div>
    }
}

/// A disabled button would lose the focus, so Previous and Next only say that they are.
fn story_controls(ui: &Ui, caption: &StoryCaption) -> Html {
    let button = |class: &'static str, id, is_off: bool, action: RunAction| {
        html! {
            <button {class} aria-disabled={is_off.to_string()} onclick={ui.on(action)}>{ui.say(id)}</button>
        }
    };
    html! {
        <div class="story-controls" role="group" aria-label={ui.say("story")}>
            {button("", "story-previous", caption.index == 0, RunAction::PreviousCaption)}
            <span>{caption.position(&ui.words)}</span>
            {button("primary", "story-next", caption.is_last(), RunAction::NextCaption)}
        </div>
    }
}

fn latest(ui: &Ui, session: &Session) -> Html {
    let project = session.project();
    if let Some(counts) = project.counts() {
        return log(ui, false, explanation(ui, counts));
    }
    let has_begun = project.player().ledger() != Default::default();
    let prompt = match project.phase() {
        _ if session.open_question().is_some() => None,
        Some(Phase::Predicting) if !project.playback.can_go_back() => Some("choose-an-answer"),
        _ if project.is_live() || project.diagram(project.active()).nodes.is_empty() => None,
        _ if project.programs().is_some_and(|it| it.running().next().is_some()) => None,
        _ if project.playback.is_finished() && has_begun => Some("run-finished"),
        _ if project.playback.is_finished()
            && session.shows(Tool::Send)
            && !project.has_programs() =>
        {
            Some("run-empty")
        }
        _ => None,
    };
    let event = picture::latest_event(project, &ui.words)
        .filter(|_| prompt != Some("choose-an-answer") && session.open_question().is_none());
    let event = event.map(|(event, text)| {
        let message = event.message().map(|it| (it.number, project.player().colour(it)));
        html! {
            <p class={classes!(event.is_loss().then_some("loss"))}>
                if let Some((number, colour)) = message { <span class={format!("chip key-{colour}")}>{number}</span>{" "} }
                {sentence_with_cause(ui, &text, session.narrated_line())}
                if let Some((number, _)) = message.filter(|_| session.shows(Tool::Why)) {
                    {" "}{ui.button("link why", "why", DebugAction::Follow(number))}
                }
            </p>
        }
    });
    let content = html! {
        <>
            if let Some(event) = event { {event} }
            if let Some(id) = prompt { <p class={classes!("prompt", id)}>{ui.say(id)}</p> }
        </>
    };
    log(ui, project.is_too_fast_to_read(), content)
}

fn log(ui: &Ui, is_silent: bool, content: Html) -> Html {
    html! {
        <div class="floating sentence" role="log" aria-label={ui.say("latest-event")} aria-live={if is_silent { "off" } else { "polite" }}>
            {content}
        </div>
    }
}
