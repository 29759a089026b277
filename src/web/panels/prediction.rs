//! A lesson's question with its options, and its answer once the run or the teacher has given it.

use hopscope_studio::project::{ActiveLesson, Phase};
use hopscope_studio::session::{Action, LessonAction, PresentAction, Session};
use yew::prelude::*;

use super::goals::skip_button;
use crate::web::controls::prose::inline;
use crate::web::controls::{Ui, state_mark};

fn letter(option: usize) -> Html {
    html! { <span class="letter" aria-hidden="true">{('A'..='Z').nth(option)}</span> }
}

/// A teacher's own guess would give the answer away to the class.
fn guess(session: &Session, active: &ActiveLesson, index: usize) -> Option<usize> {
    active.record.guesses[index].filter(|_| session.presentation().is_none())
}

pub fn question(ui: &Ui, session: &Session, active: &ActiveLesson, index: usize) -> Html {
    let (prediction, is_for_class) =
        (&active.content.predictions[index], session.open_question().is_some());
    let is_open = is_for_class || active.phase() == Phase::Predicting;
    let options = prediction.options.iter().enumerate().map(|(number, option)| {
        let action: Action = match is_for_class {
            true => PresentAction::Reveal.into(),
            false => LessonAction::Guess { prediction: index, option: number }.into(),
        };
        let is_chosen = guess(session, active, index) == Some(number);
        html! {
            <button class="option" aria-pressed={is_chosen.to_string()} disabled={!is_open} onclick={ui.on(action)}>
                {letter(number)}<span>{inline(ui, &option.sentence(&ui.words))}</span>
            </button>
        }
    });
    html! {
        <section class="prediction">
            <h2 class="prose">{inline(ui, &prediction.question(&ui.words))}</h2>
            {for options}
            if is_for_class { {ui.button("primary reveal", "reveal", PresentAction::Reveal)} }
            <div role="status">
                if !is_for_class && active.phase() == Phase::Watching {
                    if session.project().awaits_run() {
                        <p class="next-move">{ui.say("guess-run")}</p>
                    } else {
                        <p class="next-move">{ui.say("guess-watch")}{skip_button(ui)}</p>
                    }
                }
                if active.has_set_edit_aside { <p class="soft">{ui.say("guess-edit-aside")}</p> }
            </div>
        </section>
    }
}

/// Of the options, only the true one and the learner's own are left.
pub fn answer(ui: &Ui, session: &Session, active: &ActiveLesson, index: usize) -> Html {
    let (predictions, answer) = (&active.content.predictions, active.answer(index));
    let guess = answer.and(guess(session, active, index));
    let (prediction, is_last) = (&predictions[index], index + 1 == predictions.len());
    let options = prediction.options.iter().enumerate().map(|(number, option)| {
        let is_true = Some(number) == answer;
        html! {
            if is_true || guess == Some(number) {
                <p class={classes!("option", if is_true { "met" } else { "failed" })}>
                    {letter(number)}<span>{inline(ui, &option.sentence(&ui.words))}</span>{state_mark(ui, if is_true { "true" } else { "failed" })}
                </p>
            }
        }
    });
    let verdict = match guess {
        Some(_) if guess == answer => "guess-right",
        Some(_) => "guess-wrong",
        None if prediction.because.is_empty() => "guess-answer",
        None => "guess-none",
    };
    html! {
        <section class="prediction">
            <h2 class="prose">{inline(ui, &prediction.question(&ui.words))}</h2>
            {for options}
            <p class="prose verdict"><strong>{ui.say(verdict)}</strong>{" "}{inline(ui, &prediction.because)}</p>
            if is_last && !session.project().has_shown_answers() { <p class="soft">{ui.say("guess-of-start")}</p> }
            if is_last && active.has_set_edit_aside { <p class="soft">{ui.say("guess-edit-aside")}</p> }
        </section>
    }
}
