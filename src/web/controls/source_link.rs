//! Links to a line of a program.

use hopscope_studio::programs::SourceLine;
use hopscope_studio::session::WorkspaceAction;
use hopscope_view::explain::{name, plain};
use yew::prelude::*;

use super::text::sentence;
use super::ui::Ui;

/// Its text is the message with this id. It names the program, unless the text beside it does.
pub fn source_link(ui: &Ui, id: &str, line: &SourceLine, beside: &str, is_tab_stop: bool) -> Html {
    let id = if beside.contains(&*line.program) { id.to_owned() } else { format!("{id}-of") };
    let parts = [("line", line.number.to_string().into()), ("program", name(&line.program))];
    let (text, line) = (plain(&ui.words.with(&id, parts)), line.clone());
    let onclick = ui.with(move |ui, event: MouseEvent| {
        event.stop_propagation();
        ui.dispatch(WorkspaceAction::ShowLine(line.clone()));
    });
    html! { <button class="link source-link" tabindex={(!is_tab_stop).then_some("-1")} {onclick}>{text}</button> }
}

/// An event's sentence. If a line of a program caused the event, it ends with a link to that.
pub fn sentence_with_cause(ui: &Ui, text: &str, cause: Option<&SourceLine>) -> Html {
    let Some(line) = cause else { return sentence(text) };
    html! {
        <>
            {sentence(text.strip_suffix('.').unwrap_or(text))}{ui.say("code-comma")}{" "}
            <span class="unbroken">{source_link(ui, "code-in-line", line, text, true)}{"."}</span>
        </>
    }
}
