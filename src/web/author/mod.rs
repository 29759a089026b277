//! The panel in which a teacher writes a lesson, beside the drawing that they edit.

mod assertions;
mod drawings;
mod goals;
mod predictions;
mod review;
mod screen;
mod story;
mod texts;

use hopscope_studio::lesson::LessonText;
use hopscope_studio::session::{Authoring, Route, Session, Step, TeachAction, TeachField};
use hopscope_studio::teaching::{LessonEdit, LessonField};
use hopscope_view::explain::Language;
use yew::prelude::*;

use crate::web::controls::icons::{LEFT, icon};
use crate::web::controls::{TextField, Ui};

/// What every part of the panel needs.
struct Author<'a> {
    ui: &'a Ui,
    session: &'a Session,
    at: Authoring<'a>,
    language: Option<Language>,
}

impl Author<'_> {
    fn text(&self, field: LessonField, id: &str, text: &LessonText) -> TextField {
        TextField::of_text(self.ui, TeachField::Lesson(field), id, text, self.language)
    }

    fn value(&self, field: LessonField, id: &str, value: Option<impl ToString>) -> TextField {
        TextField::of_value(
            self.ui,
            TeachField::Lesson(field),
            id,
            value.map(|it| it.to_string()).unwrap_or_default(),
        )
    }

    fn numbered(&self, id: &str, index: usize) -> String {
        self.ui.words.with(id, [("number", (index + 1).into())])
    }

    fn button(&self, class: &'static str, id: &str, edit: LessonEdit) -> Html {
        self.ui.button(class, id, TeachAction::Edit(edit))
    }
}

pub fn panel(ui: &Ui, session: &Session, at: Authoring) -> Html {
    let author = &Author { ui, session, at, language: session.writing_language() };
    let Authoring { draft, step, lesson, .. } = author.at;
    let tab = if matches!(step, Step::WrongAnswer(_)) { Step::Solution } else { step };
    let tabs = Step::TABS.map(|it| {
        html! { <a href={author.at.route(it).href()} aria-current={(it == tab).then_some("step")}>{ui.say(&format!("step-{}", it.name()))}</a> }
    });
    let content = match step {
        Step::Goals => goals::goals(author),
        Step::Predictions => predictions::predictions(author),
        Step::Text => texts::texts(author),
        Step::Story => story::story(author),
        _ => drawings::drawings(author),
    };
    let next = Step::TABS.into_iter().skip_while(|it| *it != tab).nth(1);
    // The key resets the scroll position for each step.
    let body = html! {
        <div key={author.at.route(step).href()} class="author-step" tabindex="0">
            <p class="lead">{ui.words.help(&format!("step-{}", step.name()))}</p>
            {content}
            if let Some(next) = next {
                <a class="next-step" href={author.at.route(next).href()}>{ui.words.with("step-next", [("step", ui.say(&format!("step-{}", next.name())).into())])}</a>
            }
        </div>
    };
    let course = session.draft().map(|it| it.title.get(author.language).to_owned());
    html! {
        <aside class="text-panel author" aria-label={ui.say("author")}>
            <div class="panel-top">
                {ui.link("way-back", Route::Outline(draft), html! { <>{icon(LEFT)}<bdi>{course}</bdi></> })}
                <button onclick={ui.on(author.at.route(Step::Try))}>{ui.say("step-try")}</button>
            </div>
            <div class="title">{author.text(LessonField::Title, "author-title", &lesson.title).hidden_label().html()}</div>
            <nav aria-label={ui.say("author-steps")}>{for tabs}</nav>
            {for [body]}
            {review::review(author)}
        </aside>
    }
}
