//! The step in which the teacher ticks and adjusts goals, and chooses what is given.

use hopscope_studio::lesson::{LockedPart, sentence_of};
use hopscope_studio::session::TeachAction;
use hopscope_studio::teaching::{AssertionPlace, LessonEdit, LessonField};
use yew::prelude::*;

use super::Author;
use super::assertions::assertion;
use super::screen::on_screen;
use crate::web::controls::prose::inline;

pub(super) fn goals(author: &Author) -> Html {
    let Author { ui, at, .. } = author;
    let own = (0..at.lesson.goals.len()).map(|index| {
        let (state, remark) = match at.review.and_then(|it| it.goals.get(index)) {
            Some([_, false]) => ("failed", Some("goal-not-in-solution")),
            Some([true, true]) => ("met", Some("goal-in-start")),
            Some([false, true]) => ("met", None),
            None => ("open", None),
        };
        assertion(author, AssertionPlace::Goal(index), state, remark.map(|id| ui.say(id)))
    });
    html! {
        <>
            {proposals(author)}
            if !at.lesson.goals.is_empty() { <section><h2>{ui.say("goals-yours")}</h2>{for own}</section> }
            {on_screen(author, "make-goal", |fact| LessonEdit::AddGoal(fact.clone().into()))}
            {given(author)}
        </>
    }
}

fn proposals(author: &Author) -> Html {
    let Author { ui, at, session, .. } = author;
    let of_run = session.facts_on_screen().filter(|_| at.lesson.has_programs());
    let proposed = of_run.as_ref().map(|it| &it.of_run).or(at.review.map(|it| &it.proposed_goals));
    let boxes = proposed.into_iter().flatten().map(|it| {
        let goal = at.lesson.goal_like(it);
        let edit = goal.map_or(LessonEdit::AddGoal(it.clone().into()), |goal| LessonEdit::Remove(AssertionPlace::Goal(goal)));
        html! {
            <label class="tick">
                <input type="checkbox" checked={goal.is_some()} onchange={ui.on(TeachAction::Edit(edit))} />
                <span class="prose">{inline(ui, &sentence_of(it, &ui.words))}</span>
            </label>
        }
    });
    let none = if at.lesson.has_programs() { "proposals-need-run" } else { "proposals-none" };
    html! {
        <fieldset>
            <legend><h2>{ui.say("proposals")}</h2></legend>
            {for boxes}
            if at.review.is_some() && proposed.is_none_or(Vec::is_empty) { <p class="note">{ui.say(none)}</p> }
        </fieldset>
    }
}

fn given(author: &Author) -> Html {
    let Author { ui, at, .. } = author;
    let boxes = LockedPart::freeable().map(|part| {
        let is_given = !at.lesson.free.contains(&part);
        html! {
            <label class="tick">
                <input type="checkbox" checked={is_given} onchange={ui.on(TeachAction::Edit(LessonEdit::SetGiven(part, !is_given)))} />
                {ui.say(&format!("part-{part}"))}
            </label>
        }
    });
    html! {
        <details class="group">
            <summary>{ui.say("given")}</summary>
            <div class="fields">
                <p class="note">{ui.words.help("given")}</p>
                <div>{for boxes}</div>
                {author.value(LessonField::Until, "author-until", at.lesson.until).html()}
            </div>
        </details>
    }
}
