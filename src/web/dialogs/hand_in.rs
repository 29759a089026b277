//! The dialog in which a learner gives their name, and sees how their work will be marked.

use hopscope_studio::session::CourseAction;
use hopscope_studio::teaching::{HandIn, MarkTable};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::controls::{Ui, sentence, state_mark};

pub fn body(ui: &Ui, file: &HandIn, marks: Option<&MarkTable>) -> Html {
    let lines = marks.into_iter().flat_map(|table| table.lessons.iter().zip(&table.rows[0].marks)).map(|(lesson, mark)| html! {
        <li>
            {state_mark(ui, if mark.verdict.is_solved() == Some(true) { "met" } else { "open" })}
            <p>
                <bdi>{lesson.lesson().title.to_string()}</bdi>{" "}
                <span class="soft">{mark.label(&ui.words)}{for mark.remarks(&ui.words).iter().map(|it| html! { <>{" · "}{sentence(it)}</> })}</span>
            </p>
        </li>
    });
    let oninput = ui.with(|ui, event: InputEvent| {
        ui.dispatch(CourseAction::TypeName(
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ))
    });
    let onsubmit = ui.with(|ui, event: SubmitEvent| {
        event.prevent_default();
        ui.dispatch(CourseAction::DownloadHandIn);
    });
    html! {
        <form class="hand-in-form" {onsubmit}>
            <p>{ui.say("hand-in-lead")}</p>
            <ul class="goals">{for lines}</ul>
            <label class="typed">
                <span>{ui.say("hand-in-name")}</span>
                <input type="text" dir="auto" autocomplete="name" autofocus=true required=true maxlength="200" value={file.learner.clone()} {oninput} />
            </label>
            <div class="choices"><button class="primary">{ui.say("hand-in-download")}</button></div>
        </form>
    }
}
