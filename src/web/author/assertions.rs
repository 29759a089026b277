//! A goal or an option: its sentence, and the controls that adjust what it expects.

use hopscope_engine::scenario::Expectation;
use hopscope_studio::lesson::{prose, sentence_of};
use hopscope_studio::session::TeachAction;
use hopscope_studio::teaching::{AssertionPlace, Bound, LessonEdit, LessonField};
use yew::prelude::*;

use super::Author;
use crate::web::controls::icons::{CROSS, icon};
use crate::web::controls::prose::inline;
use crate::web::controls::{choice, state_mark};

const BOUNDS: [(Bound, &str); 3] = [
    (Bound::Exactly, "bound-exactly"),
    (Bound::AtLeast, "bound-at-least"),
    (Bound::AtMost, "bound-at-most"),
];

/// `state` is that of its mark, and `remark` a line under its sentence.
pub(super) fn assertion(
    author: &Author,
    place: AssertionPlace,
    state: &'static str,
    remark: Option<String>,
) -> Html {
    let Author { ui, at, language, .. } = author;
    let Some(it) = at.lesson.assertion(place) else { return Html::default() };
    let (expected, is_target) = (it.expected(&ui.words), at.target == Some(place));
    let shown = if it.text.is_empty() { &expected } else { it.text.get(*language) };
    html! {
        <details class="assertion">
            <summary>
                {state_mark(ui, state)}
                <span class="prose">{inline(ui, shown)}if let Some(remark) = remark { <span class="soft">{remark}</span> }</span>
                <span class="adjust">{ui.say("adjust")}</span>
            </summary>
            <div class="fields">
                {for it.expect.iter().enumerate().map(|(index, expected)| expectation(author, place, index, expected, it.expect.len() > 1))}
                {author.text(LessonField::Assertion(place), "own-words", &it.text).rows(1).by_default(prose::plain(&expected)).html()}
                <div class="choices">
                    {ui.toggle("add-from-screen", is_target, TeachAction::AddTo(Some(place).filter(|_| !is_target)))}
                    {author.button("quiet", "playlist-remove", LessonEdit::Remove(place))}
                </div>
            </div>
        </details>
    }
}

fn expectation(
    author: &Author,
    place: AssertionPlace,
    index: usize,
    it: &Expectation,
    is_one_of_several: bool,
) -> Html {
    let (ui, (bound, number)) = (author.ui, Bound::of(it));
    let named = it.names().chain(
        [("key", &it.key), ("body", &it.body)]
            .into_iter()
            .filter_map(|(key, text)| Some((key, text.as_ref()?))),
    );
    let conditions = named.map(|(key, text)| {
        let label = ui.words.with("drop-condition", [("name", text.to_string().into())]);
        html! {
            <button aria-label={label.clone()} title={label} onclick={ui.on(TeachAction::Edit(LessonEdit::DropCondition(place, index, key)))}>
                <bdi>{text.to_string()}</bdi>{icon(CROSS)}
            </button>
        }
    });
    html! {
        <div class="expectation">
            if is_one_of_several {
                <p class="prose">
                    {inline(ui, &sentence_of(it, &ui.words))}
                    {ui.icon_button(CROSS, "playlist-remove", TeachAction::Edit(LessonEdit::RemoveExpectation(place, index)))}
                </p>
            }
            <div class="bounds">
                {choice(ui, "bound-kind", BOUNDS.map(|(it, id)| (it, ui.say(id))), &bound, |it| TeachAction::Edit(LessonEdit::SetBound(place, index, it)))}
                {author.value(LessonField::Count(place, index), "bound-number", Some(number)).html()}
                {author.value(LessonField::By(place, index), "bound-time", it.by).html()}
            </div>
            <div class="choices conditions">{for conditions}</div>
        </div>
    }
}
