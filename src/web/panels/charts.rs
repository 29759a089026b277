//! The charts, with a line at the present moment.

use std::fmt::Write;

use hopscope_broker::time::{Span, Time};
use hopscope_studio::charts::{self, Chart, Series, Unit};
use hopscope_studio::project::Project;
use hopscope_studio::session::RunAction;
use web_sys::Element;
use yew::prelude::*;

use crate::web::controls::{Ui, side_name};

/// The width and the height of a plot, in its own units.
const FULL: f64 = 1000.0;

pub fn charts(ui: &Ui, project: &Project) -> Html {
    let (samples, now) = (charts::samples(project.player().timeline()), project.player().now());
    let end = project
        .playback
        .players
        .iter()
        .map(|player| player.timeline().furthest_time())
        .fold(now, Time::max);
    let start = project.player().timeline().start_time();
    html! {
        <div class="charts">
            <h3>if project.is_comparing() { {side_name(project.active())}{" "} }{ui.say("charts")}</h3>
            <p class="note">{ui.say("charts-lead")}</p>
            {for charts::charts(&samples, project.editor().scenario(), &ui.words).iter().map(|it| chart(ui, it, now, start, end))}
        </div>
    }
}

fn chart(ui: &Ui, chart: &Chart, now: Time, start: Time, end: Time) -> Html {
    let (top, length) = (chart.top(), (end - start).as_seconds_f64());
    if chart.series.iter().all(|line| line.steps.is_empty()) || top == 0.0 || length == 0.0 {
        return html! { <figure class="chart"><figcaption>{ui.say(chart.id)}</figcaption><p class="note">{ui.say("chart-empty")}</p></figure> };
    }
    let x = |time: Time| (time - start).as_seconds_f64() / length * FULL;
    let path = |line: &Series| {
        let mut path = String::new();
        for (at, value) in &line.steps {
            let [across, down] = if path.is_empty() { ['M', ' '] } else { ['H', 'V'] };
            write!(path, "{across}{:.0}{down}{:.0}", x(*at), FULL - value / top * FULL).ok();
        }
        if path.is_empty() { path } else { format!("{path}H{FULL}") }
    };
    let colour = |index: usize| match chart.unit {
        Unit::PerSecond => format!("color:var(--{})", ["key-0", "good", "bad"][index]),
        _ => format!("color:var(--key-{index})"),
    };
    let legend = chart.series.iter().enumerate().map(|(index, line)| html! {
        <li>
            <span class="swatch" ~style={colour(index)} /><bdi>{line.label.clone()}</bdi>
            <b>{line.at(now).map_or_else(|| "–".to_owned(), |value| chart.show(value, &ui.words))}</b>
        </li>
    });
    let onclick = ui.with(move |ui, event: MouseEvent| {
        let bounds = event.target_unchecked_into::<Element>().get_bounding_client_rect();
        let share =
            ((f64::from(event.client_x()) - bounds.left()) / bounds.width()).clamp(0.0, 1.0);
        ui.dispatch(RunAction::GoToTime(start + Span::from_seconds_f64(share * length)));
    });
    html! {
        <figure class="chart">
            <figcaption>{ui.say(chart.id)}<span class="soft">{ui.words.with("chart-top", [("value", chart.show(top, &ui.words).into())])}</span></figcaption>
            <svg viewBox={format!("0 0 {FULL} {FULL}")} preserveAspectRatio="none" aria-hidden="true" {onclick}>
                {for chart.series.iter().enumerate().map(|(index, line)| html! { <path d={path(line)} ~style={colour(index)} /> })}
                <rect class="future" x={format!("{:.0}", x(now))} y="-30" width={format!("{:.0}", FULL - x(now))} height="1060" />
                <path class="now" d={format!("M{:.0} 0V{FULL}", x(now))} />
            </svg>
            <p class="axis"><span>if start == Time::START { {"0"} } else { {start.to_string()} }</span><span>{end.to_string()}</span></p>
            <ul>{for legend}</ul>
        </figure>
    }
}
