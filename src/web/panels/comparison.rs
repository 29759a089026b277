//! In place of the description while two runs are compared: what differs, and the results.

use yew::prelude::*;

use crate::web::comparing::SIDE_NAMES;
use crate::web::desk::Desk;
use crate::web::text::sentence;

/// The panel is drawn ten times a second in a run, so its rows have a bound.
const MOST_DIFFERENCES: usize = 500;

pub fn side_name(side: usize) -> Html {
    html! { <span class="side-name">{SIDE_NAMES[side]}</span> }
}

pub fn comparison(desk: &Desk) -> Html {
    let project = desk.project();
    let table = |title, rows: Vec<(String, Vec<String>)>| {
        html! {
            <table aria-label={desk.say(title)}>
                <thead><tr><th><h2>{desk.say(title)}</h2></th><th>{side_name(0)}</th><th>{side_name(1)}</th></tr></thead>
                <tbody>
                    {for rows.into_iter().map(|(label, values)| html! {
                        <tr class={classes!((values[0] != values[1]).then_some("differs"))}>
                            <th scope="row">{label}</th>{for values.iter().map(|value| html! { <td>{sentence(value)}</td> })}
                        </tr>
                    })}
                </tbody>
            </table>
        }
    };
    let differences = project.differences();
    let settings = differences.iter().take(MOST_DIFFERENCES).map(|it| {
        (
            it.setting.clone(),
            it.values
                .iter()
                .map(|value| value.clone().unwrap_or_else(|| desk.say("compare-unset")))
                .collect(),
        )
    });
    html! {
        <aside class="about comparison" aria-label={desk.say("compare")} tabindex="0">
            <p class="eyebrow">{desk.say("compare")}</p>
            <h1>{desk.say("compare-title")}</h1>
            if differences.is_empty() {
                <p class="try">{desk.say("compare-same")}</p>
            } else {
                {table("compare-differences", settings.collect())}
            }
            if differences.len() > MOST_DIFFERENCES {
                <p class="note">{desk.words.with("compare-more", [("count", (differences.len() - MOST_DIFFERENCES).into())])}</p>
            }
            {table("compare-results", project.results(&desk.words).into_iter().map(|it| (it.label, it.values)).collect())}
            <p class="note">{desk.say("compare-lead")}</p>
        </aside>
    }
}
