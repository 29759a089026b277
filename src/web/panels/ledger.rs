//! Counts the message copies in each state, and the lost ones by cause.

use hopscope_studio::project::Project;
use yew::prelude::*;

use crate::web::controls::{Ui, side_name};

pub fn ledger(ui: &Ui, project: &Project) -> Html {
    let (ledger, losses) = (project.player().ledger(), &project.player().display().counts.losses);
    let parts = [
        ("done", ledger.done),
        ("auto-acked", ledger.auto_acked),
        ("unacked", ledger.unacked),
        ("ready", ledger.ready),
        ("held", ledger.held),
        ("moving", ledger.moving),
        ("lost", ledger.lost),
    ];
    let counted = |what: &str, count: u64| {
        ui.words.with(&format!("ledger-{what}"), [("count", count.into())])
    };
    let shares = parts.iter().filter(|(_, count)| *count > 0).map(
        |(state, count)| html! { <span class={*state} ~style={format!("flex-grow:{count}")} /> },
    );
    let counts =
        parts.iter().filter(|(state, count)| *count > 0 || !["auto-acked", "held"].contains(state));
    let causes = losses.iter().map(|(cause, &count)| {
        ui.words.with(
            "ledger-cause",
            [("count", count.into()), ("cause", ui.say(&format!("fall-{cause}")).into())],
        )
    });
    let timeline = project.player().timeline();
    let since = || [("time", timeline.start_time().to_string().into())];
    html! {
        <section class="ledger" aria-label={ui.say("ledger")}>
            <h3>
                if project.is_comparing() { {side_name(project.active())} }
                {ui.say("ledger")}<span class="total">{counted("copies", ledger.copies)}</span>
            </h3>
            <div class="shares" aria-hidden="true">{for shares}</div>
            <ul>{for counts.map(|&(state, count)| html! { <li><span class={classes!("swatch", state)} />{counted(state, count)}</li> })}</ul>
            if !losses.is_empty() { <p class="causes">{causes.collect::<Vec<_>>().join(" · ")}</p> }
            if ledger.repeats > 0 { <p class="repeats">{counted("repeats", ledger.repeats)}</p> }
            if !timeline.has_start() { <p class="note">{ui.words.with("ledger-since", since())}</p> }
        </section>
    }
}
