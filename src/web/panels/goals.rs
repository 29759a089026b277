//! A lesson's goals, as the run on screen has met them so far.

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::ExpectedEvent;
use hopscope_engine::sim::{DurationCheck, ExpectationResult, ExpectationStatus};
use hopscope_studio::charts::{show_duration, statistic_label};
use hopscope_studio::lesson::{Assertion, LockedPart};
use hopscope_studio::project::{Assessment, Project, Recovery};
use hopscope_studio::session::LessonAction;
use hopscope_view::PlayState;
use hopscope_view::explain::name;
use yew::prelude::*;

use crate::web::controls::prose::inline;
use crate::web::controls::{Ui, sentence, state_mark};

pub fn goals(ui: &Ui, project: &Project, assertions: &[Assertion]) -> Html {
    let Some(Assessment { goals, changed_locked_part, has_ended }) = project.assessment() else {
        return Html::default();
    };
    let has_begun = project.playback.can_go_back() || has_ended;
    let lines = assertions.iter().zip(&goals).map(|(assertion, goal)| {
        let state = match goal.status {
            ExpectationStatus::Met if changed_locked_part.is_none() => "met",
            ExpectationStatus::Failed => "failed",
            _ => "open",
        };
        html! {
            <li>
                {state_mark(ui, state)}
                <div>
                    <p class="prose">{inline(ui, &assertion.sentence(&ui.words))}</p>
                    if let Some(result) = goal.obstacle.as_ref().filter(|_| has_begun) { <p class="soft">{sentence(&shortfall(ui, result))}</p> }
                </div>
            </li>
        }
    });
    let worst = goals.iter().map(|goal| goal.status).min();
    let next_move = match (worst, project.play_state()) {
        (Some(ExpectationStatus::Met), _) => None,
        _ if project.awaits_run() => Some("goals-await-run"),
        (Some(ExpectationStatus::Failed), _) if project.has_programs() => Some("goals-failed-run"),
        (Some(ExpectationStatus::Failed), _) => Some("goals-failed"),
        (_, PlayState::Playing) => Some("goals-playing"),
        _ if project.has_programs() => Some("goals-playing"),
        _ => Some("goals-paused"),
    };
    html! {
        <>
            <ul class="goals">{for lines}</ul>
            if let Some(given) = changed_locked_part {
                <p class="refusal" role="alert">{ui.say(&reason(project, given))}{" "}{recovery(ui, project)}</p>
            } else if let Some(id) = next_move {
                <p class="next-move">{ui.say(id)}if !has_ended && !project.awaits_run() { {skip_button(ui)} }</p>
            }
        </>
    }
}

fn reason(project: &Project, given: LockedPart) -> String {
    let is_about_clients = matches!(given, LockedPart::Producers | LockedPart::Consumers);
    match is_about_clients && project.has_other_programs() {
        true => "given-programs".into(),
        false => format!("given-{given}"),
    }
}

fn recovery(ui: &Ui, project: &Project) -> String {
    ui.say(match project.recovery() {
        Recovery::Undo => "remedy-undo",
        Recovery::Reset => "remedy-reset",
        Recovery::Restart => "remedy-restart",
        Recovery::Run => "remedy-run",
    })
}

pub fn skip_button(ui: &Ui) -> Html {
    html! { <button class="link" onclick={ui.on(LessonAction::SkipToEnd)}>{ui.say("skip-to-end")}</button> }
}

/// The limit on a duration that is exceeded or, in a run that goes on, the first. `None` if the
/// count is what keeps the goal from being met.
fn shown_limit(result: &ExpectationResult) -> Option<DurationCheck> {
    let is_open = result.status == ExpectationStatus::Open;
    result.exceeded_limit().or_else(|| result.duration_checks().next().filter(|_| is_open))
}

/// Why a goal is not met, such as "delivered (worker): 2, and the goal is at least 3".
fn shortfall(ui: &Ui, result: &ExpectationResult) -> String {
    let ExpectationResult { expectation: it, count, listed, .. } = result;
    let words = &ui.words;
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
    if let Some(DurationCheck { statistic, found, limit }) = shown_limit(result) {
        let id = if it.event == ExpectedEvent::Delivered { "tally-wait" } else { "tally-latency" };
        let [found, wanted] = [found, limit].map(|duration| show_duration(duration, words).into());
        let statistic = statistic_label(statistic, words).into();
        let variables =
            [("what", what.into()), ("statistic", statistic), ("found", found), ("wanted", wanted)];
        return words.with(id, variables);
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
