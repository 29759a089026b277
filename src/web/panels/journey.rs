//! One message: what it is, where its copies are, why it went there, and why not elsewhere.

use yew::prelude::*;

use super::trials::trials;
use crate::web::choice::Choice;
use crate::web::desk::Desk;
use crate::web::same::Same;
use crate::web::text::{chip, node_label, sentence};
use hopscope_broker::Address;
use hopscope_broker::amqp::{Table, Value};
use hopscope_engine::scenario::NodeId;
use hopscope_view::explain::{self, CopyState, Journey, JourneyStep, name, why_waiting};

const BODY_SHOWN: usize = 400;

pub fn journey(desk: &Desk) -> Html {
    let project = desk.project();
    let Some(number) = project.debugger.message else {
        return html! { <p class="note">{desk.say("journey-none")}</p> };
    };
    let pauses = project.playback.breakpoints.message.is_some();
    let tools = html! {
        <div class="faults">
            <button aria-pressed={pauses.to_string()} onclick={desk.on(move |project| project.playback.breakpoints.message = (!pauses).then_some(number))}>
                {desk.say("pause-on-message")}
            </button>
            <button onclick={desk.on(move |project| project.debugger.filter.message = Some(number))}>{desk.say("journey-only-this")}</button>
        </div>
    };
    let Some(journey) = project.journey() else {
        return html! { <div class="subject"><p class="note">{desk.words.with("journey-unknown", [("number", number.to_string().into())])}</p>{tools}</div> };
    };
    let steps = journey.steps.iter().map(|step| html! {
        <StepView key={format!("{:?} {}", project.generation(), step.serial)} desk={desk.clone()} step={step.clone()} />
    });
    html! {
        <div class="subject journey">
            <h2>{chip(desk, &journey.message)}{desk.say("journey")}</h2>
            {properties(desk, &journey)}
            {tools}
            if !journey.copies.is_empty() {
                <h3>{desk.say("journey-copies")}</h3>
                <ul class="copies">{for journey.copies.iter().map(|it| copy(desk, it))}</ul>
            }
            <WhyNot desk={desk.clone()} journey={Same(journey.clone())} />
            <h3>{desk.say("journey-steps")}</h3>
            if journey.has_earlier_steps { <p class="note">{desk.say("journey-earlier")}</p> }
            <ol class="steps">{for steps}</ol>
        </div>
    }
}

fn pairs(pairs: impl Iterator<Item = (String, Html)>) -> Html {
    html! { <dl>{for pairs.map(|(name, value)| html! { <><dt>{name}</dt><dd>{value}</dd></> })}</dl> }
}

fn headers(table: &Table) -> impl Iterator<Item = (String, Html)> {
    table.iter().map(|(name, it)| (name.to_string(), value(it)))
}

/// Tables, such as those in `x-death`, are laid out like the headers around them.
fn value(it: &Value) -> Html {
    match it {
        Value::Table(table) if !table.is_empty() => pairs(headers(table)),
        Value::List(items) if matches!(items.first(), Some(Value::Table(_))) => {
            items.iter().map(value).collect()
        }
        plain => html! { <bdi>{plain.to_string()}</bdi> },
    }
}

fn properties(desk: &Desk, journey: &Journey) -> Html {
    let (message, content) = (&journey.message, &journey.message.content);
    let body: String = content.body.text().chars().take(BODY_SHOWN).collect();
    let basics = [("journey-key", &*message.key), ("journey-body", &body)]
        .map(|(id, text)| (desk.say(id), value(&text.into())));
    let mut listed = content.properties.listed();
    listed.retain(|name, _| &**name != "headers");
    pairs(basics.into_iter().chain(headers(&listed)).chain(headers(message.headers())))
}

fn copy(desk: &Desk, CopyState { id, queue, state }: &CopyState) -> Html {
    let place =
        queue.as_ref().map_or_else(|| desk.say("direct-reply").into(), |queue| name(&queue.name));
    let waits_in = queue.as_ref().filter(|_| *state == "ready");
    let reasons = waits_in
        .map(|queue| why_waiting(&desk.words, desk.project().player().sim(), queue, *id))
        .unwrap_or_default();
    html! {
        <li>
            <span class={classes!("swatch", *state)} />{sentence(&desk.words.with(&format!("copy-{state}"), [("queue", place)]))}
            {for reasons.iter().map(|reason| html! { <p class="note">{sentence(reason)}</p> })}
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct StepProps {
    desk: Desk,
    step: JourneyStep,
}

#[component]
fn StepView(StepProps { desk, step }: &StepProps) -> Html {
    let ((tried, others), serial) =
        (step.check_bindings(&desk.words, desk.project().player().timeline()), step.serial);
    html! {
        <li class={classes!(step.event.is_loss().then_some("loss"))}>
            <button class="moment" title={desk.say("list-go")} onclick={desk.on(move |project| project.go_to(serial + 1))}>{step.event.at.to_string()}</button>
            <p>{explain::sentence(&desk.words, &step.event).as_deref().map(sentence)}</p>
            {trials(desk, &tried)}
            if others > 0 { <p class="note">{desk.words.with("journey-more-bindings", [("count", others.into())])}</p> }
            if !step.new_headers.is_empty() {
                <p class="note">{desk.say("journey-new-headers")}</p>
                {pairs(headers(&step.new_headers))}
            }
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct WhyNotProps {
    desk: Desk,
    journey: Same<Journey>,
}

#[component]
fn WhyNot(WhyNotProps { desk, journey: Same(journey) }: &WhyNotProps) -> Html {
    let (asked, project) = (use_state(|| None::<Address>), desk.project());
    let queues = project.editor().diagram().nodes.keys().filter_map(|node| match node {
        NodeId::Queue(queue)
            if journey.copies.iter().all(|copy| copy.queue.as_ref() != Some(queue)) =>
        {
            Some(queue)
        }
        _ => None,
    });
    let mut options = vec![(None, desk.say("why-not-choose"))];
    options.extend(
        queues.map(|queue| (Some(queue.clone()), node_label(desk, &NodeId::Queue(queue.clone())))),
    );
    let chosen = (*asked)
        .clone()
        .filter(|queue| options.iter().any(|(option, _)| option.as_ref() == Some(queue)));
    let answer = chosen.as_ref().map(|queue| {
        match journey.why_missed(
            &desk.words,
            project.player().timeline(),
            project.player().sim().broker(),
            queue,
        ) {
            Some(missed) => {
                html! { <><p>{sentence(&missed.reason)}</p>{trials(desk, &missed.checks)}</> }
            }
            None => html! { <p>{desk.say("missed-not-yet")}</p> },
        }
    });
    html! {
        if options.len() > 1 {
            <h3>{desk.say("why-not")}</h3>
            <div class="why-not">
                <Choice<Option<Address>> label={desk.say("why-not")} {options} {chosen} on_choose={move |queue| asked.set(queue)} />
                {answer}
            </div>
        }
    }
}
