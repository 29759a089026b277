//! Links to a line of a program.

use hopscope_studio::programs::SourceLine;
use hopscope_studio::session::WorkspaceAction;
use hopscope_view::explain::{name, parts, plain};
use yew::prelude::*;

use super::text::sentence;
use super::ui::Ui;

/// Its text is the message with this id. It names the program, unless the text before it is about that.
pub fn source_link(ui: &Ui, id: &str, line: &SourceLine, before: &str, is_tab_stop: bool) -> Html {
    let subject = parts(before).find(|(_, is_name)| *is_name).map_or(before, |(name, _)| name);
    let id = if subject.starts_with(&*line.program) { id.to_owned() } else { format!("{id}-of") };
    let values = [("line", line.number.to_string().into()), ("program", name(&line.program))];
    let (text, line) = (plain(&ui.words.with(&id, values)), line.clone());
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
