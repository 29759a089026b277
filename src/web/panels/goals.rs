//! A lesson's goals, as the run on screen has met them so far.

use yew::prelude::*;

use crate::web::course::mark;
use crate::web::desk::Desk;
use crate::web::prose::inline;
use crate::web::text::sentence;
use hopscope_broker::amqp::Name;
use hopscope_engine::sim::{ExpectationResult, ExpectationStatus};
use hopscope_studio::lesson::Assertion;
use hopscope_studio::project::{Assessment, Project, Recovery};
use hopscope_view::PlayState;
use hopscope_view::explain::name;

pub fn goals(desk: &Desk, claims: &[Assertion]) -> Html {
    let Some(Assessment { goals, changed_locked_part, has_ended }) = desk.project().assessment()
    else {
        return Html::default();
    };
    let has_begun = desk.project().playback.can_go_back() || has_ended;
    let lines = claims.iter().zip(&goals).map(|(claim, goal)| {
        let state = match goal.status {
            ExpectationStatus::Met if changed_locked_part.is_none() => "met",
            ExpectationStatus::Failed => "failed",
            _ => "open",
        };
        html! {
            <li>
                {mark(desk, state)}
                <div>
                    <p class="prose">{inline(desk, &claim.text)}</p>
                    if let Some(ruling) = goal.obstacle.as_ref().filter(|_| has_begun) { <p class="soft">{sentence(&tally(desk, ruling))}</p> }
                </div>
            </li>
        }
    });
    let worst = goals.iter().map(|goal| goal.status).min();
    let next_move = match (worst, desk.project().play_state()) {
        (Some(ExpectationStatus::Met), _) => None,
        (Some(ExpectationStatus::Failed), _) => Some("goals-failed"),
        (_, PlayState::Playing) => Some("goals-playing"),
        _ => Some("goals-paused"),
    };
    html! {
        <>
            <ul class="goals">{for lines}</ul>
            if let Some(given) = changed_locked_part {
                <p class="refusal" role="alert">{desk.say(&format!("given-{given}"))}{" "}{remedy(desk)}</p>
            } else if let Some(id) = next_move {
                <p class="next-move">{desk.say(id)}if !has_ended { {skip_button(desk)} }</p>
            }
        </>
    }
}

fn remedy(desk: &Desk) -> String {
    desk.say(match desk.project().recovery() {
        Recovery::Undo => "remedy-undo",
        Recovery::Reset => "remedy-reset",
        Recovery::Restart => "remedy-restart",
    })
}

pub fn skip_button(desk: &Desk) -> Html {
    html! { <button class="link" onclick={desk.on(Project::skip_to_end)}>{desk.say("skip-to-end")}</button> }
}

/// Such as "delivered (worker): 2, and the goal is at least 3".
fn tally(
    desk: &Desk,
    ExpectationResult { expectation: it, count, listed, .. }: &ExpectationResult,
) -> String {
    let words = &desk.words;
    let joined = |names: &mut dyn Iterator<Item = &Name>| {
        let names: Vec<_> =
            names.map(|text| words.with("amount", [("amount", name(text))])).collect();
        names.join(&words.say("list-comma"))
    };
    let mut conditions =
        vec![joined(&mut it.names().map(|(_, name)| name).chain(&it.key).chain(&it.body))];
    conditions.extend(it.from.map(|time| words.with("tally-from", [("time", words.span(time))])));
    conditions.extend(it.by.map(|time| words.with("tally-by", [("time", words.span(time))])));
    conditions.retain(|condition| !condition.is_empty());
    let mut what = words.say(&format!("occurrence-{}", it.event));
    if !conditions.is_empty() {
        what = format!("{what} ({})", conditions.join(&words.say("list-comma")));
    }
    let (id, found, wanted) = match (it.bodies.as_ref().or(it.keys.as_ref()), it.bounds()) {
        (Some(wanted), _) if !wanted.starts_with(listed) => {
            ("tally-exactly", joined(&mut listed.iter()), joined(&mut wanted.iter()))
        }
        (_, (least, Some(most))) if least == most => {
            ("tally-exactly", count.to_string(), most.to_string())
        }
        (_, (least, Some(most))) if *count >= least => {
            ("tally-at-most", count.to_string(), most.to_string())
        }
        (_, (least, _)) => ("tally-at-least", count.to_string(), least.to_string()),
    };
    words.with(id, [("what", what.into()), ("found", found.into()), ("wanted", wanted.into())])
}
