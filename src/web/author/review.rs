//! What the lesson's trial has found, under every step.

use hopscope_studio::lesson::{prose, sentence_of};
use hopscope_studio::session::{Step, TeachAction};
use hopscope_studio::teaching::{Flaw, LessonEdit};
use yew::prelude::*;

use super::Author;
use crate::web::controls::{sentence, state_mark};

pub(super) fn review(author: &Author) -> Html {
    let Author { ui, at, .. } = author;
    let faults = at.review.iter().flat_map(|it| &it.faults);
    let verdict = match at.review {
        None => Some(("open", "review-under-way")),
        Some(review) if !review.faults.is_empty() => None,
        Some(_) if at.lesson.has_programs() => Some(("open", "review-has-programs")),
        Some(_) => Some(("met", "review-passed")),
    };
    html! {
        <section class="review" role="status" aria-label={ui.say("review")} aria-busy={at.is_reviewing.to_string()} tabindex="0">
            if let Some((state, id)) = verdict { <div>{state_mark(ui, state)}<p>{ui.say(id)}</p></div> }
            {for faults.map(|(it, remedy)| fault(author, it, remedy.as_ref()))}
        </section>
    }
}

fn fault(author: &Author, it: &Flaw, remedy: Option<&LessonEdit>) -> Html {
    let Author { ui, at, .. } = author;
    let step = match *it {
        Flaw::NotSolved | Flaw::ChangesGiven => Some(Step::Solution),
        Flaw::WrongAnswerSolves { number } => Some(Step::WrongAnswer(number - 1)),
        Flaw::NotOneOption { .. } | Flaw::FaultyPrediction { .. } => Some(Step::Predictions),
        Flaw::Dodged { .. } | Flaw::Other { .. } => None,
        _ => Some(Step::Goals),
    };
    let step = step.filter(|step| *step != at.step && remedy.is_none());
    let remedy = remedy.and_then(|edit| {
        let label = match edit {
            LessonEdit::AddGoal(goal) => ui.words.with("remedy-goal", [("goal", prose::plain(&sentence_of(goal, &ui.words)).into())]),
            LessonEdit::SetGiven(part, _) => ui.words.with("remedy-free", [("part", ui.say(&format!("part-{part}")).into())]),
            _ => return None,
        };
        Some(html! { <button class="link" onclick={ui.on(TeachAction::Edit(edit.clone()))}>{label}</button> })
    });
    let is_next_step = matches!(it, Flaw::NotSolved | Flaw::NoGoals);
    html! {
        <div>
            {state_mark(ui, if is_next_step { "open" } else { "failed" })}
            <p>
                {sentence(&ui.words.error(it))}{" "}{remedy}
                if let Some(step) = step { <a href={at.route(step).href()}>{ui.say("review-go")}</a> }
            </p>
        </div>
    }
}
