//! The course's front page with the learner's progress, and the glossary.

use yew::prelude::*;

use super::desk::Desk;
use super::route::Route;
use super::{files, prose};
use hopscope_studio::lesson::course::{COURSE, CourseLesson};
use hopscope_studio::lesson::glossary;
use hopscope_studio::lesson::progress::Solved;

#[derive(Properties, PartialEq)]
struct TitleProps {
    desk: Desk,
    unit: &'static CourseLesson,
}

#[component]
fn Title(TitleProps { desk, unit }: &TitleProps) -> Html {
    html! { {unit.title(&desk.words)} }
}

pub fn course_page(desk: &Desk) -> Html {
    let solved = |unit: &CourseLesson| desk.records.borrow().get(unit.id).solved;
    let done = COURSE.iter().filter(|unit| solved(unit).is_some()).count();
    let next = COURSE.iter().find(|unit| solved(unit).is_none());
    let chapters = (1..).zip(COURSE.chunk_by(|a, b| a.chapter == b.chapter)).map(|(number, units)| {
        let id = format!("course-{}", units[0].chapter);
        html! {
            <section class="chapter">
                <h2><span class="ordinal">{number}</span>{desk.say(&id)}</h2>
                <p>{desk.words.help(&id)}</p>
                <ol>{for units.iter().map(|unit| entry(desk, unit, solved(unit), Some(unit) == next))}</ol>
            </section>
        }
    });
    let export = desk.with(|desk, _| {
        files::download("hopscope-progress", "json", &desk.records.borrow().export().to_json())
    });
    html! {
        <main class="gallery course">
            <h1>{desk.say("course-title")}</h1>
            <p class="lead">{desk.words.with("course-lead", [("count", COURSE.len().into())])}</p>
            <div class="standing">
                if let Some(unit) = next {
                    <a class="button" href={Route::Lesson(unit).href()}>{desk.say(if done == 0 { "course-begin" } else { "course-continue" })}</a>
                }
                <label>
                    <progress max={COURSE.len().to_string()} value={done.to_string()} />
                    {desk.words.with("course-progress", [("done", done.into()), ("count", COURSE.len().into())])}
                </label>
            </div>
            <div class="chapters">{for chapters}</div>
            <div class="standing">
                <a href={Route::Glossary.href()}>{desk.say("glossary")}</a>
                <button onclick={export}>{desk.say("progress-export")}</button>
                <button onclick={|_| files::choose(files::Wanted::Progress)}>{desk.say("progress-import")}</button>
                <span class="soft">{desk.say("progress-note")}</span>
            </div>
        </main>
    }
}

fn entry(desk: &Desk, unit: &'static CourseLesson, solved: Option<Solved>, is_next: bool) -> Html {
    let state = match solved {
        Some(Solved::Alone) => "met",
        Some(Solved::Shown) => "shown",
        None => "open",
    };
    html! {
        <li>
            <a href={Route::Lesson(unit).href()} aria-current={is_next.then_some("step")}>
                {mark(desk, state)}<Title desk={desk.clone()} {unit} />
            </a>
        </li>
    }
}

/// A small circle for a lesson or a goal. Its state has a shape and a name, not just a colour.
pub fn mark(desk: &Desk, state: &'static str) -> Html {
    let (label, shape) = (
        desk.say(&format!("state-{state}")),
        match state {
            "open" => "",
            "failed" => super::icons::CROSS,
            _ => super::icons::TICK,
        },
    );
    html! { <span class={classes!("state", state)} role="img" aria-label={label.clone()} title={label}>{super::icons::icon(shape)}</span> }
}

pub fn glossary_page(desk: &Desk) -> Html {
    let mut entries: Vec<_> =
        glossary::terms().filter_map(|id| glossary::entry(&desk.words, id)).collect();
    let languages = js_sys::Array::of1(&desk.words.language.tag.into());
    entries.sort_by(|(a, _), (b, _)| {
        js_sys::JsString::from(a.as_str())
            .locale_compare(b, &languages, &js_sys::Object::new())
            .cmp(&0)
    });
    html! {
        <main class="gallery glossary">
            <a href={Route::Learn.href()}>{desk.say("course-title")}</a>
            <h1>{desk.say("glossary")}</h1>
            <dl class="prose">
                {for entries.into_iter().map(|(term, meaning)| html! { <div><dt>{term}</dt><dd>{prose::inline(desk, &meaning)}</dd></div> })}
            </dl>
        </main>
    }
}
