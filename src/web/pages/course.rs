//! The course's lessons, with the learner's progress.

use hopscope_studio::lesson::course::{COURSE, CourseLesson};
use hopscope_studio::lesson::progress::Solved;
use hopscope_studio::session::{FileAction, FilePurpose, Route};
use hopscope_studio::teaching::CourseKey;
use yew::prelude::*;

use super::search::heading;
use crate::web::controls::{Ui, state_mark};

#[derive(Properties, PartialEq)]
struct TitleProps {
    ui: Ui,
    lesson: &'static CourseLesson,
}

/// A component, so that the lesson is read for its title only once.
#[component]
fn Title(TitleProps { ui, lesson }: &TitleProps) -> Html {
    html! { {lesson.title(&ui.words)} }
}

/// `others` are the teachers' courses that this browser has opened.
pub fn page(
    ui: &Ui,
    others: &[(String, CourseKey)],
    solved: impl Fn(&CourseLesson) -> Option<Solved>,
) -> Html {
    let done = COURSE.iter().filter(|lesson| solved(lesson).is_some()).count();
    let next = COURSE.iter().find(|lesson| solved(lesson).is_none());
    let chapters = (1..).zip(COURSE.chunk_by(|a, b| a.chapter == b.chapter)).map(|(number, lessons)| {
        let id = format!("course-{}", lessons[0].chapter);
        html! {
            <section class="chapter">
                <h2><span class="ordinal">{number}</span>{ui.say(&id)}</h2>
                <p>{ui.words.help(&id)}</p>
                <ol>{for lessons.iter().map(|lesson| entry(ui, lesson, solved(lesson), Some(lesson) == next))}</ol>
            </section>
        }
    });
    html! {
        <main class="gallery course">
            {heading(ui, "course-title")}
            <p class="lead">{ui.words.with("course-lead", [("count", COURSE.len().into())])}</p>
            <div class="standing">{standing(ui, next.map(Route::Lesson), done, COURSE.len())}</div>
            if !others.is_empty() {
                <div class="standing">
                    <strong>{ui.say("your-courses")}</strong>
                    {for others.iter().map(|(title, key)| html! { <a href={Route::Course(*key).href()}><bdi>{title.clone()}</bdi></a> })}
                </div>
            }
            <div class="chapters">{for chapters}</div>
            <div class="standing">
                <a href={Route::Glossary.href()}>{ui.say("glossary")}</a>
                <a href={Route::Playlist.href()}>{ui.say("playlist")}</a>
                <a href={Route::Teach.href()}>{ui.say("teach-link")}</a>
                <button onclick={ui.on(FileAction::ExportProgress)}>{ui.say("progress-export")}</button>
                <button onclick={ui.on(FileAction::Pick(FilePurpose::Progress))}>{ui.say("progress-import")}</button>
                <span class="soft">{ui.say("progress-note")}</span>
            </div>
        </main>
    }
}

/// The way to the next lesson, and how many are done.
pub fn standing(ui: &Ui, next: Option<Route>, done: usize, count: usize) -> Html {
    html! {
        <>
            if let Some(next) = next { {ui.link("button", next, html! { {ui.say(if done == 0 { "course-begin" } else { "course-continue" })} })} }
            <label>
                <progress max={count.to_string()} value={done.to_string()} />
                {ui.words.with("course-progress", [("done", done.into()), ("count", count.into())])}
            </label>
        </>
    }
}

pub fn solved_mark(ui: &Ui, solved: Option<Solved>) -> Html {
    let state = match solved {
        Some(Solved::Alone) => "met",
        Some(Solved::Shown) => "shown",
        None => "open",
    };
    state_mark(ui, state)
}

fn entry(ui: &Ui, lesson: &'static CourseLesson, solved: Option<Solved>, is_next: bool) -> Html {
    html! {
        <li>
            <a href={Route::Lesson(lesson).href()} aria-current={is_next.then_some("step")}>
                {solved_mark(ui, solved)}<Title ui={ui.clone()} {lesson} />
            </a>
        </li>
    }
}
