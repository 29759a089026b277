//! The step in which the teacher writes the lesson's Markdown, with a preview of each text.

use hopscope_studio::lesson::LessonText;
use hopscope_studio::session::TeachAction;
use hopscope_studio::teaching::{LessonEdit, LessonField};
use yew::prelude::*;

use super::Author;
use crate::web::controls::icons::TRASH;
use crate::web::controls::{prose, writing_language};

pub(super) fn texts(author: &Author) -> Html {
    let (ui, lesson) = (author.ui, author.at.lesson);
    let preview = |text: &LessonText| prose::preview(ui, text.written(author.language));
    let markdown = |field, id, text, rows| html! { <div class="markdown">{author.text(field, id, text).rows(rows).html()}{preview(text)}</div> };
    let hints = lesson.hints.iter().enumerate().map(|(index, hint)| html! {
        <div class="markdown">
            <div class="with-remove">
                {author.text(LessonField::Hint(index), "hint", hint).label(author.numbered("hint-number", index)).rows(1).html()}
                {ui.icon_button(TRASH, "hint-remove", TeachAction::Edit(LessonEdit::RemoveHint(index)))}
            </div>
            {preview(hint)}
        </div>
    });
    html! {
        <>
            {writing_language(ui, author.language)}
            {markdown(LessonField::Text, "author-text", &lesson.text, 4)}
            {markdown(LessonField::Task, "author-task", &lesson.task, 2)}
            {for hints}
            <div class="choices">{author.button("", "hint-add", LessonEdit::AddHint)}</div>
            {markdown(LessonField::Saw, "author-saw", &lesson.saw, 3)}
            {author.value(LessonField::Link, "author-link", lesson.link.as_ref()).html()}
            <div class="choices">{ui.button("quiet", "save-lesson", TeachAction::SaveLesson)}</div>
        </>
    }
}
