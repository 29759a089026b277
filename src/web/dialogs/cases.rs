//! The list of the conformance cases in a file.

use hopscope_formats::CaseFile;
use hopscope_studio::session::DialogAction;
use hopscope_view::explain::name;
use yew::prelude::*;

use crate::web::controls::{Ui, sentence};

pub fn body(ui: &Ui, file_name: &str, file: &CaseFile) -> Html {
    let items = file.cases().iter().enumerate().map(|(index, case)| {
        let onclick = ui.on(DialogAction::ChooseCase(index));
        html! { <li><button class="quiet" dir="auto" {onclick}>{case.name.clone()}</button></li> }
    });
    html! {
        <>
            <p>{sentence(&ui.words.with("cases-hint", [("file", name(file_name))]))}</p>
            <ol class="cases">{for items}</ol>
        </>
    }
}
