//! The steps in which the teacher draws: the start, the solution and wrong answers.

use hopscope_studio::session::Step;
use hopscope_studio::teaching::LessonEdit;
use yew::prelude::*;

use super::Author;

pub(super) fn drawings(author: &Author) -> Html {
    let Author { ui, at, .. } = author;
    if at.step == Step::Start {
        return html! { <p class="note">{ui.say("author-start-note")}</p> };
    }
    let wrong = (0..at.lesson.wrong_answer_count())
        .map(|it| (Step::WrongAnswer(it), author.numbered("wrong-answer", it)));
    let answers = [(Step::Solution, ui.say("drawing-solution"))].into_iter().chain(wrong).map(|(step, label)| {
        html! { <button aria-pressed={(step == at.step).to_string()} onclick={ui.on(at.route(step))}>{label}</button> }
    });
    html! {
        <>
            if at.lesson.wrong_answer_count() > 0 { <div class="choices">{for answers}</div> }
            <div class="choices">
                {author.button("", "wrong-answer-add", LessonEdit::AddWrongAnswer)}
                if let Step::WrongAnswer(index) = at.step { {author.button("quiet", "wrong-answer-remove", LessonEdit::RemoveWrongAnswer(index))} }
            </div>
            <p class="note">{ui.words.help("wrong-answer-add")}</p>
        </>
    }
}
