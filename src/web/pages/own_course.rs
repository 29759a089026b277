//! A teacher's course as a learner sees it, with their progress.

use hopscope_studio::session::{CourseAction, Route, Session};
use yew::prelude::*;

use super::course::{solved_mark, standing};
use crate::web::controls::Ui;
use crate::web::controls::prose::block;

pub fn page(ui: &Ui, session: &Session) -> Html {
    let Some(course) = session.course() else { return Html::default() };
    let (key, reader, is_own_page) =
        (course.key(), Some(ui.words.language), !session.is_embedded());
    let solved: Vec<_> =
        course.lesson_ids().map(|id| session.solved_in_course(course, id)).collect();
    let next = solved.iter().position(Option::is_none).map(|index| Route::CourseLesson(key, index));
    let mut indexes = 0..;
    let chapters = course.chapters.iter().filter(|it| !it.lessons.is_empty()).map(|chapter| {
        let lessons = chapter.lessons.iter().zip(&mut indexes).map(|(id, index)| {
            let content = html! { <>{solved_mark(ui, solved[index])}<bdi>{course.title_of(id, &ui.words)}</bdi></> };
            html! { <li>{ui.link("", Route::CourseLesson(key, index), content)}</li> }
        });
        html! {
            <section class="chapter">
                if !chapter.title.is_empty() { <h2 dir="auto">{chapter.title.get(reader).to_owned()}</h2> }
                <ol>{for lessons}</ol>
            </section>
        }
    });
    html! {
        <@{if is_own_page { "main" } else { "div" }} class="gallery course narrow">
            <h1 dir="auto">{course.title.get(reader).to_owned()}</h1>
            <div class="lead prose" dir="auto">{block(ui, course.text.get(reader))}</div>
            <div class="standing">
                {standing(ui, next, solved.iter().flatten().count(), solved.len())}
                {ui.button(if next.is_none() { "primary" } else { "" }, "hand-in", CourseAction::HandIn)}
            </div>
            <div class="stack">{for chapters}</div>
            if is_own_page {
                <div class="standing">
                    {ui.button("", "present", CourseAction::Present)}
                    {ui.button("", "share", CourseAction::HandOut { has_solutions: false })}
                    {ui.button("quiet", "course-forget", CourseAction::Forget(key))}
                    <span class="soft">{ui.say("progress-note")}</span>
                </div>
            }
        </@>
    }
}
