//! One message: what it is, where its copies are, why it went there, and why not elsewhere.

use hopscope_broker::amqp::Value;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::sim::Sim;
use hopscope_studio::Same;
use hopscope_studio::programs::SourceLine;
use hopscope_studio::session::{DebugAction, ExplainedStep, RunAction, Session, WhyNot};
use hopscope_view::explain::{self, CopyState, Journey, name, why_waiting};
use yew::prelude::*;

use super::binding_checks::binding_checks;
use super::body::BodyView;
use super::table::{entries, pairs, value};
use crate::web::controls::{Ui, chip, choice, node_label, sentence, sentence_with_cause};

pub fn journey(ui: &Ui, session: &Session) -> Html {
    let project = session.project();
    let Some(number) = project.debugger.message else {
        return html! { <p class="note">{ui.say("journey-none")}</p> };
    };
    let pauses = project.playback.breakpoints.message.is_some();
    let tools = html! {
        <div class="faults">
            <button aria-pressed={pauses.to_string()} onclick={ui.on(DebugAction::PauseOnMessage((!pauses).then_some(number)))}>
                {ui.say("pause-on-message")}
            </button>
            <button onclick={ui.on(DebugAction::ListOnly(number))}>{ui.say("journey-only-this")}</button>
        </div>
    };
    let lacks_start = project.player().timeline().lacks_start_of(number);
    let note = |id| html! { <p class="note">{ui.words.with(id, [("number", number.to_string().into())])}</p> };
    let Some(journey) = project.journey() else {
        let id = if lacks_start { "journey-no-start" } else { "journey-unknown" };
        return html! { <div class="subject">{note(id)}{tools}</div> };
    };
    let steps = session.explain_steps(&journey).into_iter().map(|step| {
        html! {
            <StepView key={step.step.serial} ui={ui.clone()} step={Same(step.clone())} cause={project.cause_of(step.step.serial).cloned()} />
        }
    });
    let other_try = |id, message: Option<&_>| {
        html! {
            if let Some(message) = message { <p class="other-try">{ui.say(id)}{" "}{chip(ui, project.player(), message)}</p> }
        }
    };
    html! {
        <div class="subject journey">
            <h2>{chip(ui, project.player(), &journey.message)}{ui.say("journey")}</h2>
            {properties(ui, &journey)}
            {other_try("journey-earlier-try", journey.earlier_try.as_ref())}
            {tools}
            if !journey.copies.is_empty() {
                <h3>{ui.say("journey-copies")}</h3>
                <ul class="copies">{for journey.copies.iter().map(|it| copy(ui, project.player().sim(), it))}</ul>
            }
            <WhyNotView ui={ui.clone()} question={Same(session.why_not(&journey))} />
            <h3>{ui.say("journey-steps")}</h3>
            if lacks_start { {note("journey-no-start")} }
            if journey.has_earlier_steps { <p class="note">{ui.say("journey-earlier")}</p> }
            <ol class="steps">{for steps}</ol>
            {other_try("journey-later-try", journey.later_try.as_ref())}
        </div>
    }
}

fn properties(ui: &Ui, journey: &Journey) -> Html {
    let (message, content) = (&journey.message, &journey.message.content);
    let key = (ui.say("journey-key"), value(&Value::Text(message.key.clone())));
    let mut listed = content.properties.listed();
    listed.retain(|name, _| &**name != "headers");
    html! {
        <>
            {pairs([key].into_iter().chain(entries(&listed)).chain(entries(message.headers())))}
            <BodyView ui={ui.clone()} body={content.body.clone()} />
        </>
    }
}

fn copy(ui: &Ui, sim: &Sim, CopyState { id, queue, state }: &CopyState) -> Html {
    let place =
        queue.as_ref().map_or_else(|| ui.say("direct-reply").into(), |queue| name(&queue.name));
    let waits_in = queue.as_ref().filter(|_| *state == "ready");
    let reasons = waits_in.map(|queue| why_waiting(&ui.words, sim, queue, *id)).unwrap_or_default();
    html! {
        <li>
            <span class={classes!("swatch", *state)} />{sentence(&ui.words.with(&format!("copy-{state}"), [("queue", place)]))}
            {for reasons.iter().map(|reason| html! { <p class="note">{sentence(reason)}</p> })}
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct StepProps {
    ui: Ui,
    step: Same<ExplainedStep>,
    cause: Option<SourceLine>,
}

#[component]
fn StepView(StepProps { ui, step, cause }: &StepProps) -> Html {
    let &ExplainedStep { ref step, ref checks, unlisted_checks: others, ref timing } = &**step;
    html! {
        <li class={classes!(step.event.is_loss().then_some("loss"))}>
            <button class="moment" title={ui.say("list-go")} onclick={ui.on(RunAction::GoToEvent(step.serial))}>{step.event.at.to_string()}</button>
            <p>{explain::sentence(&ui.words, &step.event).map(|text| sentence_with_cause(ui, &text, cause.as_ref()))}</p>
            if let Some(timing) = timing { <p class="note">{sentence(timing)}</p> }
            {binding_checks(ui, checks)}
            if others > 0 { <p class="note">{ui.words.with("journey-more-bindings", [("count", others.into())])}</p> }
            if !step.new_headers.is_empty() {
                <p class="note">{ui.say("journey-new-headers")}</p>
                {pairs(entries(&step.new_headers))}
            }
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct WhyNotProps {
    ui: Ui,
    question: Same<WhyNot>,
}

#[component]
fn WhyNotView(WhyNotProps { ui, question }: &WhyNotProps) -> Html {
    let WhyNot { queues, asked, answer } = &**question;
    let named =
        queues.iter().map(|it| (Some(it.clone()), node_label(ui, &NodeId::Queue(it.clone()))));
    let options = [(None, ui.say("why-not-choose"))].into_iter().chain(named);
    html! {
        if !queues.is_empty() {
            <h3>{ui.say("why-not")}</h3>
            <div class="why-not">
                {choice(ui, "why-not", options, asked, DebugAction::AskWhyNot)}
                if let Some(missed) = answer {
                    <p>{sentence(&missed.reason)}</p>
                    {binding_checks(ui, &missed.checks)}
                } else if asked.is_some() {
                    <p>{ui.say("missed-not-yet")}</p>
                }
            </div>
        }
    }
}
