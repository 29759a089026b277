//! The scenario's title and description, and what to try.

use hopscope_broker::Version;
use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_studio::lesson::LessonDrawing;
use hopscope_studio::session::{
    Authoring, FileAction, Route, RunAction, Session, shown_title, translated,
};
use yew::prelude::*;

use crate::web::controls::{Ui, use_popup, version_name};

/// A lesson and a comparison have a panel instead, and a page that embeds the app has its own words.
pub fn intro(ui: &Ui, session: &Session) -> Html {
    let project = session.project();
    if project.lesson.is_some() || project.is_comparing() || session.is_embedded() {
        return Html::default();
    }
    if let Some(Authoring { step, .. }) = session.authoring() {
        let title = match step.drawing() {
            LessonDrawing::Start => ui.say("drawing-start"),
            LessonDrawing::Solution => ui.say("drawing-solution"),
            LessonDrawing::WrongAnswer(index) => {
                ui.words.with("wrong-answer", [("number", (index + 1).into())])
            }
        };
        return html! { <div class="title-row"><h1>{title}</h1>{version_name(project.editor().scenario().version())}</div> };
    }
    if let Some(live) = session.live() {
        return super::live::intro(ui, project, live);
    }
    let (scenario, route) = (project.editor().scenario(), session.route());
    let is_telling = session.example_with_story().map(|_| project.story_caption().is_some());
    html! {
        <Intro {is_telling} version={scenario.version()} key={route.href()} ui={ui.clone()} {route} title={shown_title(&ui.words, &scenario.title)} is_saved={session.is_drawing_saved()}
            description={translated(&ui.words, &scenario.description)} suggestion={translated(&ui.words, &scenario.suggestion)} />
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    route: Route,
    title: String,
    version: Version,
    description: String,
    suggestion: String,
    is_saved: bool,
    /// Whether the story is being told. `None` if there is none.
    is_telling: Option<bool>,
}

#[component]
fn Intro(props: &Props) -> Html {
    let (Props { ui, title, description, suggestion, .. }, popup) = (props, use_popup());
    let more = ui.say(if suggestion.is_empty() { "read-all" } else { "try-this" });
    html! {
        <>
            <div class="title-row"><h1>{title.clone()}</h1>{version_name(props.version)}</div>
            if !description.is_empty() || !suggestion.is_empty() {
                <p class="description">
                    <span class="plain">{description.clone()}</span>
                    if let Some(is_telling) = props.is_telling {
                        {if is_telling { ui.button("link", "story-end", RunAction::EndStory) } else { ui.button("link", "story-start", RunAction::StartStory) }}
                    }
                    <button ref={&popup.button} class="link" aria-expanded={popup.is_open().to_string()} onclick={popup.toggle()}>{more}</button>
                </p>
            }
            if popup.is_open() { <div ref={&popup.content} class="floating popover" tabindex="0">{details(props)}</div> }
        </>
    }
}

fn details(
    &Props { ref ui, route, ref description, ref suggestion, is_saved, .. }: &Props,
) -> Html {
    let example = match route {
        Route::Example(example) => Some(example),
        _ => None,
    };
    let pair @ [first, second] = examples::showcase();
    let next = example.and_then(|example| EXAMPLES.iter().skip_while(|it| *it != example).nth(1));
    let (onward, onward_id) = match next {
        Some(next) => (Route::Example(next), "next-example"),
        None if example.is_some() => (Route::Examples, "all-examples"),
        None => (Route::Learn, "to-the-course"),
    };
    html! {
        <>
            if !description.is_empty() { <p class="plain">{description.clone()}</p> }
            if !suggestion.is_empty() { <p class="plain try">{suggestion.clone()}</p> }
            if example.is_some_and(|example| pair.contains(&example)) {
                <a href={Route::Comparison(first, second).href()}>{ui.say("compare-with-example")}</a>
            }
            if example.is_some() && is_saved {
                <p class="soft">{ui.say("example-changed")}</p>
                <button onclick={ui.on(FileAction::ResetExample { is_confirmed: false })}>{ui.say("example-reset")}</button>
            }
            <a href={onward.href()}>{ui.say(onward_id)}</a>
        </>
    }
}
