//! A lesson beside the diagram: its text, its predictions, its task, and what the learner saw.

use hopscope_studio::lesson::Prediction;
use hopscope_studio::project::{ActiveLesson, Phase, Project};
use hopscope_studio::session::{LessonAction, Route, Session};
use yew::prelude::*;

use super::goals::{goals, skip_button};
use crate::web::controls::prose::{block, inline};
use crate::web::controls::{Ui, scroll_into_view, state_mark};

pub fn lesson(ui: &Ui, session: &Session) -> Html {
    let project = session.project();
    let Some(active) = &project.lesson else { return Html::default() };
    let (lesson, phase) = (&active.content, active.phase());
    let place = match session.route() {
        Route::Lesson(unit) => {
            let ((number, count), chapter) =
                (unit.place(), ui.say(&format!("course-{}", unit.chapter)));
            ui.words.with(
                "lesson-place",
                [("chapter", chapter.into()), ("number", number.into()), ("count", count.into())],
            )
        }
        _ => ui.say("lesson-of-file"),
    };
    let has_hint_left = phase == Phase::Working
        && !session.hides_outcome()
        && active.hints_shown < lesson.hints.len();
    let content = html! {
        <LessonPanel key={session.route().href()} ui={ui.clone()} {phase} hints={active.hints_shown}>
            <p class="eyebrow">{place}</p>
            <h1>{lesson.title.clone()}</h1>
            <div class="prose">{block(ui, &lesson.text)}</div>
            <>{for lesson.predictions.iter().enumerate().map(|(index, it)| prediction(ui, session, active, index, it))}</>
            if phase >= Phase::Working && !session.hides_outcome() { {task(ui, project, active)} }
            if phase == Phase::Solved && !session.hides_outcome() { {summary(ui, session, active)} }
            <div class="buttons">
                if has_hint_left { {ui.button("", "hint", LessonAction::ShowHint)} }
                {ui.button("", "show-me", LessonAction::ShowSolution)}
                {ui.button("", "reset-lesson", LessonAction::Reset)}
            </div>
        </LessonPanel>
    };
    html! { {for [content]} }
}

#[derive(Properties, PartialEq)]
struct LessonPanelProps {
    ui: Ui,
    phase: Phase,
    hints: usize,
    children: Html,
}

/// Scrolls its newest part into view as the lesson goes on.
#[component]
fn LessonPanel(LessonPanelProps { ui, phase, hints, children }: &LessonPanelProps) -> Html {
    let (panel, has_begun) = (use_node_ref(), use_mut_ref(|| false));
    use_effect_with((*phase, *hints), {
        let panel = panel.clone();
        move |&(phase, hints)| {
            let newest = match phase {
                Phase::Predicting => ".lesson h1",
                Phase::Watching => ".stage",
                Phase::Working if hints > 0 => ".hints li:last-child",
                Phase::Working => ".task",
                Phase::Solved => ".saw",
            };
            if let (true, Some(panel)) = (has_begun.replace(true), panel.cast()) {
                scroll_into_view(&panel, newest);
            }
        }
    });
    html! { <aside ref={panel} class="about lesson" aria-label={ui.say("lesson")}>{children.clone()}</aside> }
}

fn prediction(
    ui: &Ui,
    session: &Session,
    active: &ActiveLesson,
    index: usize,
    prediction: &Prediction,
) -> Html {
    let phase = active.phase();
    // A teacher's guess from an earlier class would give the answer away.
    let guess =
        active.record.guesses[index].filter(|_| phase < Phase::Working || !session.hides_outcome());
    let is_settled = phase >= Phase::Working && !session.hides_outcome();
    let is_last = index + 1 == active.content.predictions.len();
    let options = prediction.options.iter().enumerate().map(|(number, option)| {
        let (is_chosen, is_true) = (guess == Some(number), number == prediction.answer);
        let state = is_settled.then_some(if is_true { "met" } else { "failed" });
        html! {
            if !is_settled || is_chosen || is_true {
                <button class={classes!("option", state)} aria-pressed={is_chosen.to_string()} disabled={phase != Phase::Predicting}
                    onclick={ui.on(LessonAction::Guess { prediction: index, option: number })}>
                    {state.map(|state| state_mark(ui, if state == "met" { "true" } else { state }))}
                    <span>{inline(ui, &option.text)}</span>
                </button>
            }
        }
    });
    let verdict = match guess {
        Some(guess) if guess == prediction.answer => "guess-right",
        Some(_) => "guess-wrong",
        None => "guess-none",
    };
    html! {
        <section class="prediction">
            <h2>{ui.say("predict")}</h2>
            <p class="prose">{inline(ui, &prediction.question)}</p>
            {for options}
            <div role="status">
                if is_settled {
                    <p class="prose"><strong>{ui.say(verdict)}</strong>{" "}{inline(ui, &prediction.because)}</p>
                    if is_last && !session.project().has_shown_answers() { <p class="soft">{ui.say("guess-of-start")}</p> }
                } else if phase == Phase::Watching && is_last {
                    <p class="next-move">{ui.say("guess-watch")}{skip_button(ui)}</p>
                }
                if is_last && active.has_set_edit_aside { <p class="soft">{ui.say("guess-edit-aside")}</p> }
            </div>
        </section>
    }
}

fn task(ui: &Ui, project: &Project, active: &ActiveLesson) -> Html {
    let hints = active.content.hints.iter().take(active.hints_shown);
    html! {
        <section class="task">
            <h2>{ui.say("your-task")}</h2>
            <div class="prose">{block(ui, &active.content.task)}</div>
            {goals(ui, project, &active.content.goals)}
            <ol class="hints prose" aria-live="polite">{for hints.map(|hint| html! { <li>{inline(ui, hint)}</li> })}</ol>
        </section>
    }
}

fn summary(ui: &Ui, session: &Session, active: &ActiveLesson) -> Html {
    let home = (Route::Learn, "back-to-course");
    let onward = match session.route() {
        _ if session.is_embedded() => None,
        Route::Lesson(unit) => {
            Some(unit.next().map_or(home, |next| (Route::Lesson(next), "next-lesson")))
        }
        _ => Some(home),
    };
    html! {
        <section class="saw" role="status">
            <h2>{ui.say("what-you-saw")}</h2>
            <div class="prose">{block(ui, &active.content.saw)}</div>
            if !active.content.newer.is_empty() {
                <h2>{ui.say("in-newer-rabbitmq")}</h2>
                <p class="prose">{inline(ui, &active.content.newer)}</p>
            }
            if let Some(href) = active.content.link.clone() {
                <a {href} target="_blank" rel="noopener noreferrer">{ui.say("read-on")}</a>
            }
            if let Some((route, id)) = onward { <a class="button" href={route.href()}>{ui.say(id)}</a> }
        </section>
    }
}
