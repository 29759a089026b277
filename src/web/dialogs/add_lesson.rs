//! The dialog that offers what a new lesson can begin with.

use hopscope_engine::examples::EXAMPLES;
use hopscope_studio::Same;
use hopscope_studio::lesson::course::{COURSE, CourseLesson};
use hopscope_studio::session::{
    FileAction, FilePurpose, LessonSource, SavedDrawing, TeachAction, shown_title, translated,
};
use yew::prelude::*;

use crate::web::controls::Ui;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub chapter: usize,
    pub drawings: Same<Vec<SavedDrawing>>,
}

/// A component, as reading a title takes parsing its file.
#[component]
pub fn AddLesson(Props { ui, chapter, drawings }: &Props) -> Html {
    let add = |source| TeachAction::AddLesson(*chapter, source);
    let button = |title: String, source| html! { <button class="quiet" onclick={ui.on(add(source))}><bdi>{title}</bdi></button> };
    let own = drawings.iter().filter(|it| it.scenario.is_ok());
    let own = own.map(|it| {
        button(shown_title(&ui.words, it.title()), LessonSource::Drawing(it.slot.clone()))
    });
    let examples = EXAMPLES
        .iter()
        .map(|it| button(translated(&ui.words, &it.scenario().title), LessonSource::Example(it)));
    let titles: Vec<_> = COURSE.iter().map(|it| (it, it.title(&ui.words))).collect();
    let lessons = |source: fn(&'static CourseLesson) -> LessonSource| {
        Vec::from_iter(titles.iter().map(|(it, title)| button(title.clone(), source(it))))
    };
    let lists = [
        ("from-drawing", Vec::from_iter(own)),
        ("from-example", examples.collect()),
        ("from-lesson", lessons(LessonSource::CopyOf)),
        ("from-built-in", lessons(LessonSource::BuiltIn)),
    ];
    html! {
        <div class="lesson-sources">
            <div class="choices">
                {ui.button("primary", "from-nothing", add(LessonSource::Blank))}
                {ui.button("", "from-file", FileAction::Pick(FilePurpose::Anything))}
            </div>
            {for lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(id, list)| html! {
                <details class="group" name="lesson-source">
                    <summary>{ui.say(id)}{" "}<span class="soft">{ui.words.help(id)}</span></summary>
                    <div class="sources">{for list}</div>
                </details>
            })}
        </div>
    }
}
