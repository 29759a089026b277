//! The progress of a long job, with a button to cancel it.

use hopscope_studio::session::{JobAction, JobStatus};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::web::controls::{Ui, sentence};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub status: JobStatus,
}

#[component]
pub fn JobDialog(Props { ui, status }: &Props) -> Html {
    let element = use_node_ref();
    use_effect_with(element.clone(), |element| {
        let dialog = element.cast::<HtmlDialogElement>();
        // It opens after this render, to be on top of a dialog that opens in the same render.
        let opening = dialog.clone();
        spawn_local(async { drop(opening.map(|dialog| dialog.show_modal())) });
        // Removing an open dialog would not give the focus back.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    html! {
        <dialog ref={element} class="job" aria-labelledby="job" oncancel={ui.on(JobAction::Cancel)}>
            <h2 id="job">{sentence(&status.title)}</h2>
            <progress aria-labelledby="job" value={format!("{:.3}", status.share)} />
            <button onclick={ui.on(JobAction::Cancel)}>{ui.say("cancel")}</button>
        </dialog>
    }
}
