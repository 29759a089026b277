//! A lesson beside the diagram: its text, its predictions, its task, and what the learner saw.

use yew::prelude::*;

use super::goals::goals;
use crate::web::attention;
use crate::web::course::mark;
use crate::web::desk::Desk;
use crate::web::prose::{block, inline};
use crate::web::route::Route;
use hopscope_studio::lesson::Prediction;
use hopscope_studio::project::{ActiveLesson, Phase, Project};

pub fn lesson(desk: &Desk) -> Html {
    let project = desk.project();
    let Some(study) = &project.lesson else { return Html::default() };
    let (lesson, phase) = (&study.content, study.phase());
    let place = match desk.route() {
        Route::Lesson(unit) => {
            let ((number, count), chapter) =
                (unit.place(), desk.say(&format!("course-{}", unit.chapter)));
            desk.words.with(
                "lesson-place",
                [("chapter", chapter.into()), ("number", number.into()), ("count", count.into())],
            )
        }
        _ => desk.say("lesson-of-file"),
    };
    let button = |id, press: fn(&mut Project)| {
        html! { <button title={desk.words.help(id)} onclick={desk.with(move |desk, _| desk.pick(press))}>{desk.say(id)}</button> }
    };
    let has_hint_left =
        phase == Phase::Working && !desk.hides_outcome() && study.hints_shown < lesson.hints.len();
    let content = html! {
        <Follower key={desk.route().href()} desk={desk.clone()} {phase} hints={study.hints_shown}>
            <p class="eyebrow">{place}</p>
            <h1>{lesson.title.clone()}</h1>
            <div class="prose">{block(desk, &lesson.text)}</div>
            <>{for lesson.predictions.iter().enumerate().map(|(index, it)| prediction(desk, study, index, it))}</>
            if phase >= Phase::Working && !desk.hides_outcome() { {task(desk, study)} }
            if phase == Phase::Solved && !desk.hides_outcome() { {closing(desk, study)} }
            <div class="buttons">
                if has_hint_left { {button("hint", |project| project.lesson.iter_mut().for_each(|study| study.hints_shown += 1))} }
                {button("show-me", Project::show_solution)}
                {button("reset-lesson", Project::reset_lesson)}
            </div>
        </Follower>
    };
    html! { {for [content]} }
}

#[derive(Properties, PartialEq)]
struct FollowerProps {
    desk: Desk,
    phase: Phase,
    hints: usize,
    children: Html,
}

/// The panel, which brings what is new into view as the lesson goes on.
#[component]
fn Follower(FollowerProps { desk, phase, hints, children }: &FollowerProps) -> Html {
    let (panel, has_begun) = (use_node_ref(), use_mut_ref(|| false));
    use_effect_with((*phase, *hints), {
        let panel = panel.clone();
        move |&(phase, hints)| {
            let news = match phase {
                Phase::Predicting => ".lesson h1",
                Phase::Watching => ".stage",
                Phase::Working if hints > 0 => ".hints li:last-child",
                Phase::Working => ".task",
                Phase::Solved => ".saw",
            };
            if let (true, Some(panel)) = (has_begun.replace(true), panel.cast()) {
                attention::show(&panel, news);
            }
        }
    });
    html! { <aside ref={panel} class="about lesson" aria-label={desk.say("lesson")}>{children.clone()}</aside> }
}

fn prediction(desk: &Desk, study: &ActiveLesson, index: usize, prediction: &Prediction) -> Html {
    let phase = study.phase();
    // A teacher's guess from an earlier class is likely to be the answer.
    let guess =
        study.record.guesses[index].filter(|_| phase < Phase::Working || !desk.hides_outcome());
    let is_settled = phase >= Phase::Working && !desk.hides_outcome();
    let is_last = index + 1 == study.content.predictions.len();
    let options = prediction.options.iter().enumerate().map(|(number, option)| {
        let (is_chosen, is_true) = (guess == Some(number), number == prediction.answer);
        let state = is_settled.then_some(if is_true { "met" } else { "failed" });
        html! {
            if !is_settled || is_chosen || is_true {
                <button class={classes!("option", state)} aria-pressed={is_chosen.to_string()} disabled={phase != Phase::Predicting}
                    onclick={desk.on(move |project| project.guess(index, number))}>
                    {state.map(|state| mark(desk, if state == "met" { "true" } else { state }))}
                    <span>{inline(desk, &option.text)}</span>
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
            <h2>{desk.say("predict")}</h2>
            <p class="prose">{inline(desk, &prediction.question)}</p>
            {for options}
            <div role="status">
                if is_settled {
                    <p class="prose"><strong>{desk.say(verdict)}</strong>{" "}{inline(desk, &prediction.because)}</p>
                    if is_last && !desk.project().has_shown_answers() { <p class="soft">{desk.say("guess-of-start")}</p> }
                } else if phase == Phase::Watching && is_last {
                    <p class="next-move">{desk.say("guess-watch")}{super::goals::skip_button(desk)}</p>
                }
                if is_last && study.has_set_edit_aside { <p class="soft">{desk.say("guess-edit-aside")}</p> }
            </div>
        </section>
    }
}

fn task(desk: &Desk, study: &ActiveLesson) -> Html {
    let hints = study.content.hints.iter().take(study.hints_shown);
    html! {
        <section class="task">
            <h2>{desk.say("your-task")}</h2>
            <div class="prose">{block(desk, &study.content.task)}</div>
            {goals(desk, &study.content.goals)}
            <ol class="hints prose" aria-live="polite">{for hints.map(|hint| html! { <li>{inline(desk, hint)}</li> })}</ol>
        </section>
    }
}

fn closing(desk: &Desk, study: &ActiveLesson) -> Html {
    let home = (Route::Learn, "back-to-course");
    let onward = match desk.route() {
        _ if desk.is_guest() => None,
        Route::Lesson(unit) => {
            Some(unit.next().map_or(home, |next| (Route::Lesson(next), "next-lesson")))
        }
        _ => Some(home),
    };
    html! {
        <section class="saw" role="status">
            <h2>{desk.say("what-you-saw")}</h2>
            <div class="prose">{block(desk, &study.content.saw)}</div>
            if !study.content.newer.is_empty() {
                <h2>{desk.say("in-newer-rabbitmq")}</h2>
                <p class="prose">{inline(desk, &study.content.newer)}</p>
            }
            if let Some(href) = study.content.link.clone() {
                <a {href} target="_blank" rel="noopener noreferrer">{desk.say("read-on")}</a>
            }
            if let Some((route, id)) = onward { <a class="button" href={route.href()}>{desk.say(id)}</a> }
        </section>
    }
}
