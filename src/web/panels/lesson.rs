//! A lesson beside the diagram: its text, its predictions, its task, and what the learner saw.

use hopscope_studio::lesson::Prediction;
use hopscope_studio::project::{ActiveLesson, Phase};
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
    let is_settled = phase >= Phase::Working && !session.hides_outcome();
    let predictions = lesson.predictions.iter().enumerate();
    let predictions = predictions.map(|(index, it)| prediction(ui, session, active, index, it));
    // One question is asked at a time. The answers come together, after the run.
    let asked = active.record.guesses.iter().position(Option::is_none);
    let asked = asked.unwrap_or(lesson.predictions.len().saturating_sub(1));
    let (answered, question): (Vec<_>, Vec<_>) = match is_settled {
        true => (predictions.collect(), Vec::new()),
        false => (Vec::new(), predictions.skip(asked).take(1).collect()),
    };
    let content = html! {
        <LessonPanel key={session.route().href()} ui={ui.clone()} {phase} hints={active.hints_shown}>
            <div class="reading" tabindex="0">
                <p class="eyebrow">{place}</p>
                <h1>{lesson.title.clone()}</h1>
                <div class="prose">{block(ui, &lesson.text)}</div>
                <div class="answers" role="status">{for answered}</div>
            </div>
            <div class="current" tabindex="0">
                <>{for question}</>
                if is_settled { {task(ui, session, active)} }
                if is_settled && phase == Phase::Solved { {summary(ui, session, active)} }
            </div>
            <div class="buttons">
                if has_hint_left { {ui.button("", "hint", LessonAction::ShowHint)} }
                {ui.button("quiet show-me", "show-me", LessonAction::ShowSolution)}
                if phase >= Phase::Working || project.editor().can_undo() { {ui.button("quiet", "reset-lesson", LessonAction::Reset)} }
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
            let newest: &[_] = match phase {
                Phase::Predicting => &["h1", ".prediction"],
                Phase::Watching => &[".next-move"],
                Phase::Working if hints > 0 => &[".hints li:last-child"],
                Phase::Working => &[".answers", ".task"],
                Phase::Solved => &[".saw"],
            };
            if let (true, Some(panel)) = (has_begun.replace(true), panel.cast()) {
                newest.iter().for_each(|part| scroll_into_view(&panel, part));
            }
        }
    });
    // On a phone the panel is a sheet, which can be pulled up to read the whole text.
    let is_raised = use_state(|| false);
    let (expanded, class) = (is_raised.to_string(), is_raised.then_some("raised"));
    html! {
        <aside ref={panel} class={classes!("text-panel", "lesson", class)} aria-label={ui.say("lesson")}>
            <button class="handle narrow-only" aria-label={ui.say("lesson-text")} aria-expanded={expanded} onclick={move |_| is_raised.set(!*is_raised)} />
            {children.clone()}
        </aside>
    }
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
                    if let Some(state) = state {
                        {state_mark(ui, if state == "met" { "true" } else { state })}
                    } else {
                        <span class="letter" aria-hidden="true">{('A'..='Z').nth(number)}</span>
                    }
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
            <h2 class="prose">{inline(ui, &prediction.question)}</h2>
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

fn task(ui: &Ui, session: &Session, active: &ActiveLesson) -> Html {
    let hints = active.content.hints.iter().take(active.hints_shown);
    html! {
        <section class="task">
            <h2>{ui.say("your-task")}</h2>
            <div class="prose">{block(ui, &active.content.task)}</div>
            {goals(ui, session.project(), &active.content.goals)}
            if let Some(id) = session.introduction() { <p class="introduction">{ui.say(id)}</p> }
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
