//! The step in which the teacher adds questions about the start's run.

use hopscope_studio::lesson::Prediction;
use hopscope_studio::session::TeachAction;
use hopscope_studio::teaching::{AssertionPlace, Facts, LessonEdit, LessonField};
use yew::prelude::*;

use super::Author;
use super::assertions::assertion;
use super::screen::{offer, on_screen};
use crate::web::controls::icons::TRASH;
use crate::web::controls::writing_language;

pub(super) fn predictions(author: &Author) -> Html {
    let Author { ui, at, .. } = author;
    let proposed =
        at.review.iter().flat_map(|it| &it.proposed_predictions).map(|(fact, options)| {
            offer(author, "make-prediction", fact, LessonEdit::AddPrediction(options.clone()))
        });
    html! {
        <>
            if !at.lesson.predictions.is_empty() { {writing_language(ui, author.language)} }
            {for at.lesson.predictions.iter().enumerate().map(|(index, it)| prediction(author, index, it))}
            if !at.lesson.has_programs() { <section><h2>{ui.say("ask-about")}</h2>{for proposed}</section> }
            {on_screen(author, "make-prediction", |fact| LessonEdit::AddPrediction(Facts::options_for(fact)))}
        </>
    }
}

fn prediction(author: &Author, index: usize, it: &Prediction) -> Html {
    let Author { ui, at, .. } = author;
    let options = (0..it.options.len()).map(|option| {
        let is_true = at.review.and_then(|it| it.options.get(index)?.get(option));
        assertion(
            author,
            AssertionPlace::Option(index, option),
            if is_true == Some(&true) { "true" } else { "open" },
            None,
        )
    });
    let question = author.text(LessonField::Question(index), "question", &it.question);
    html! {
        <section class="part">
            <div class="with-remove">
                {question.label(author.numbered("question-number", index)).rows(1).by_default(it.question(&ui.words)).html()}
                {ui.icon_button(TRASH, "prediction-remove", TeachAction::Edit(LessonEdit::RemovePrediction(index)))}
            </div>
            <div>{for options}</div>
            <div class="choices">{author.button("quiet", "option-add", LessonEdit::AddOption(index))}</div>
            {author.text(LessonField::Because(index), "because", &it.because).rows(2).html()}
        </section>
    }
}
