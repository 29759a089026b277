//! The processes that are running, each with Stop and Kill.

use hopscope_studio::programs::{Process, ProcessState};
use hopscope_studio::session::ProcessAction;
use yew::prelude::*;

use crate::web::controls::Ui;

pub fn processes(ui: &Ui, processes: &[&Process]) -> Html {
    html! {
        if !processes.is_empty() {
            <ul class="processes" aria-label={ui.say("code-processes")}>{for processes.iter().map(|it| process(ui, it))}</ul>
        }
    }
}

fn process(ui: &Ui, process: &Process) -> Html {
    let (state, progress) = match process.state() {
        ProcessState::Loading { done, total } if done < total => {
            ("loading", Some(100 * done / total))
        }
        ProcessState::Loading { .. } => ("starting", None),
        ProcessState::Busy => ("busy", None),
        ProcessState::Running | ProcessState::Ended => ("running", None),
    };
    let (label, id) = (process.label.to_string(), format!("code-{state}"));
    html! {
        <li key={process.id.0} class={format!("is-{state}")} aria-label={label.clone()}>
            <bdi>{label}</bdi>
            <span class="process-state" title={ui.words.help(&id)}>{ui.say(&id)}</span>
            if let Some(percent) = progress { <progress max="100" value={percent.to_string()} aria-label={ui.say(&id)} /> }
            {ui.button("quiet", "code-stop", ProcessAction::Stop(process.id))}
            {ui.button("quiet", "code-kill", ProcessAction::Kill(process.id))}
        </li>
    }
}
