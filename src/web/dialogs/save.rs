//! The Save dialog of a run with external clients: its topology, or its recording.

use hopscope_studio::session::{FileAction, SaveChoice, SaveFiles};
use yew::prelude::*;

use crate::web::controls::{Ui, sentence};

pub fn body(ui: &Ui, files: Option<&SaveFiles>) -> Html {
    let Some(SaveFiles { topology, recording, notes }) = files else { return Html::default() };
    html! {
        <div class="save-choices">
            {choice(ui, "save-topology", SaveChoice::Topology, topology.as_ref().err(), &[])}
            {choice(ui, "save-recording", SaveChoice::Recording, recording.as_ref().err(), notes)}
        </div>
    }
}

fn choice(
    ui: &Ui,
    id: &str,
    choice: SaveChoice,
    refusal: Option<&String>,
    notes: &[String],
) -> Html {
    html! {
        <section>
            <button disabled={refusal.is_some()} onclick={ui.on(FileAction::SaveAs(choice))}>{ui.say(id)}</button>
            <div>
                <p>{refusal.cloned().or_else(|| ui.words.help(id)).as_deref().map(sentence)}</p>
                {for notes.iter().map(|note| html! { <p class="note" role="note">{note.clone()}</p> })}
            </div>
        </section>
    }
}
