//! The page on which a teacher arranges a course's chapters and lessons.

use hopscope_studio::Same;
use hopscope_studio::lesson::Lesson;
use hopscope_studio::session::{CourseAction, Route, Session, Step, TeachAction, TeachField};
use hopscope_studio::teaching::{Course, OutlineEdit};
use hopscope_view::explain::Language;
use yew::prelude::*;

use crate::web::controls::icons::{DOWN, LEFT, TRASH, UP, icon};
use crate::web::controls::prose::preview;
use crate::web::controls::{TextField, Ui, writing_language};

pub fn page(ui: &Ui, session: &Session, draft: u32) -> Html {
    let (Some(course), language) = (session.draft(), session.writing_language()) else {
        return Html::default();
    };
    let field = |field, id, text| TextField::of_text(ui, field, id, text, language);
    let mut indexes = 0..;
    let chapters = course.chapters.iter().enumerate().map(|(number, chapter)| {
        let lessons = chapter.lessons.iter().zip(&mut indexes).map(|(id, index)| lesson(ui, course, language, id, (draft, index)));
        let label = ui.words.with("chapter-number", [("number", (number + 1).into())]);
        html! {
            <section class="chapter">
                <div class="with-remove">
                    {field(TeachField::ChapterTitle(number), "chapter-title", &chapter.title).label(label).html()}
                    if course.chapters.len() > 1 { {ui.icon_button(TRASH, "chapter-remove", TeachAction::Outline(OutlineEdit::RemoveChapter(number)))} }
                </div>
                <ol>{for lessons}</ol>
                {ui.button(if course.lesson_ids().next().is_none() { "primary" } else { "" }, "lesson-add", TeachAction::ChooseLesson(number))}
            </section>
        }
    });
    html! {
        <main class="gallery narrow course-outline">
            <h1 class="unseen">{course.title.get(language).to_owned()}</h1>
            <div class="panel-top">
                {ui.link("way-back", Route::Teach, html! { <>{icon(LEFT)}{ui.say("your-courses")}</> })}
                <div class="choices">
                    {ui.button("", "course-save", TeachAction::Save(draft))}
                    {ui.button("", "hand-out", CourseAction::HandOut { has_solutions: false })}
                    <button onclick={ui.on(Route::Marks(draft))}>{ui.say("marks-open")}</button>
                </div>
            </div>
            <div class="stack">
                <div class="title">{field(TeachField::CourseTitle, "course-title-field", &course.title).hidden_label().html()}</div>
                <div class="markdown">
                    {field(TeachField::CourseText, "course-text", &course.text).rows(2).html()}
                    {preview(ui, course.text.written(language))}
                </div>
                {for chapters}
                <div class="choices">
                    {ui.button("", "chapter-add", TeachAction::Outline(OutlineEdit::AddChapter))}
                    {writing_language(ui, language)}
                </div>
            </div>
        </main>
    }
}

fn lesson(
    ui: &Ui,
    course: &Course,
    language: Option<Language>,
    id: &str,
    (draft, index): (u32, usize),
) -> Html {
    let button = |path, id, edit| ui.icon_button(path, id, TeachAction::Outline(edit));
    html! {
        <li key={id.to_owned()}>
            if let Some(lesson) = course.own_lesson(id) {
                <a href={Route::Author { draft, lesson: index, step: Step::Start }.href()}>
                    <bdi>{if lesson.title.is_empty() { ui.say("untitled") } else { lesson.title.get(language).to_owned() }}</bdi>
                </a>
                <Readiness ui={ui.clone()} lesson={Same(lesson.clone())} />
            } else {
                <span class="name">{course.title_of(id, &ui.words)}</span><span class="soft">{ui.say("lesson-built-in")}</span>
            }
            {button(UP, "playlist-up", OutlineEdit::MoveUp(index))}
            {button(DOWN, "move-down", OutlineEdit::MoveDown(index))}
            {button(TRASH, "playlist-remove", OutlineEdit::RemoveLesson(index))}
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct ReadinessProps {
    ui: Ui,
    lesson: Same<Lesson>,
}

/// A component, so that a lesson is tried only when it has changed.
#[component]
fn Readiness(ReadinessProps { ui, lesson }: &ReadinessProps) -> Html {
    let (class, id) = if lesson.is_ready() {
        ("soft", "lesson-ready")
    } else {
        ("unfinished", "lesson-not-ready")
    };
    html! { <span {class}>{ui.say(id)}</span> }
}
