//! The panel for two runs that are compared: the settings that differ, and the results.

use hopscope_broker::Version;
use hopscope_studio::project::Project;
use hopscope_studio::session::CompareAction;
use yew::prelude::*;

use super::advice;
use crate::web::controls::{Ui, sentence, side_name};

/// The panel is drawn ten times a second in a run, so its rows have a bound.
const MOST_DIFFERENCES: usize = 500;

pub fn comparison(ui: &Ui, project: &Project) -> Html {
    let table = |title, rows: Vec<(String, Vec<String>)>| {
        html! {
            <table aria-label={ui.say(title)}>
                <thead><tr><th><h2>{ui.say(title)}</h2></th><th>{side_name(0)}</th><th>{side_name(1)}</th></tr></thead>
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
                .map(|value| value.clone().unwrap_or_else(|| ui.say("compare-unset")))
                .collect(),
        )
    });
    html! {
        <aside class="text-panel comparison" aria-label={ui.say("compare")} tabindex="0">
            <h1>{ui.say("compare-title")}</h1>
            if differences.is_empty() {
                <p class="try">{ui.say("compare-same")}</p>
            } else {
                {table("compare-differences", settings.collect())}
            }
            if differences.len() > MOST_DIFFERENCES {
                <p class="note">{ui.words.with("compare-more", [("count", (differences.len() - MOST_DIFFERENCES).into())])}</p>
            }
            if project.panes().iter().any(|pane| !pane.editor.scenario().programs.is_empty()) {
                <p class="try" role="note">{ui.say("compare-no-programs")}</p>
            }
            {table("compare-results", project.results(&ui.words).into_iter().map(|it| (it.label, it.values)).collect())}
            if let Some(findings) = project.upgrade_findings() { {advice::of_upgrade(ui, &findings, Version::NEWEST)} }
            <p class="note">{ui.say("compare-lead")}</p>
            {ui.button("", "compare-end", CompareAction::End)}
        </aside>
    }
}
