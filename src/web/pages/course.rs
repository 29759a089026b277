//! The course's lessons, with the learner's progress.

use hopscope_studio::lesson::course::{COURSE, CourseLesson};
use hopscope_studio::lesson::progress::Solved;
use hopscope_studio::session::{FileAction, FilePurpose, Route};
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

pub fn page(ui: &Ui, solved: impl Fn(&CourseLesson) -> Option<Solved>) -> Html {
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
            <div class="standing">
                if let Some(lesson) = next {
                    <a class="button" href={Route::Lesson(lesson).href()}>{ui.say(if done == 0 { "course-begin" } else { "course-continue" })}</a>
                }
                <label>
                    <progress max={COURSE.len().to_string()} value={done.to_string()} />
                    {ui.words.with("course-progress", [("done", done.into()), ("count", COURSE.len().into())])}
                </label>
            </div>
            <div class="chapters">{for chapters}</div>
            <div class="standing">
                <a href={Route::Glossary.href()}>{ui.say("glossary")}</a>
                <a href={Route::Playlist.href()}>{ui.say("playlist")}</a>
                <button onclick={ui.on(FileAction::ExportProgress)}>{ui.say("progress-export")}</button>
                <button onclick={ui.on(FileAction::Pick(FilePurpose::Progress))}>{ui.say("progress-import")}</button>
                <span class="soft">{ui.say("progress-note")}</span>
            </div>
        </main>
    }
}

fn entry(ui: &Ui, lesson: &'static CourseLesson, solved: Option<Solved>, is_next: bool) -> Html {
    let state = match solved {
        Some(Solved::Alone) => "met",
        Some(Solved::Shown) => "shown",
        None => "open",
    };
    html! {
        <li>
            <a href={Route::Lesson(lesson).href()} aria-current={is_next.then_some("step")}>
                {state_mark(ui, state)}<Title ui={ui.clone()} {lesson} />
            </a>
        </li>
    }
}
