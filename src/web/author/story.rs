//! The step in which the teacher pauses the run, and writes its captions.

use std::collections::BTreeSet;

use hopscope_engine::scenario::Caption;
use hopscope_studio::lesson::sentence_of;
use hopscope_studio::session::{StoryEdit, TeachAction, TeachField};
use yew::prelude::*;

use super::Author;
use crate::web::controls::TextField;
use crate::web::controls::icons::TRASH;
use crate::web::controls::prose::inline;

/// Of a larger drawing, only the selected nodes are offered.
const MOST_OFFERED: usize = 24;

pub(super) fn story(author: &Author) -> Html {
    let (ui, captions) = (author.ui, &author.at.lesson.start.captions);
    html! {
        <>
            {for captions.iter().enumerate().map(|(index, it)| caption(author, index, it))}
            <div class="choices">
                {ui.button("primary", "caption-add", TeachAction::Story(StoryEdit::Add))}
                if !captions.is_empty() { {ui.button("quiet", "story-save", TeachAction::SaveDrawing)} }
            </div>
        </>
    }
}

fn caption(author: &Author, index: usize, it: &Caption) -> Html {
    let (ui, editor) = (author.ui, author.session.project().editor());
    let when = match &it.on {
        Some(cue) => ui.words.with("caption-on", [("event", sentence_of(cue, &ui.words).into())]),
        None => ui.words.with("caption-at", [("time", ui.words.span(it.at.unwrap_or_default()))]),
    };
    let all =
        editor.diagram().nodes.keys().filter(|_| editor.diagram().nodes.len() <= MOST_OFFERED);
    let drawn = all
        .chain(editor.selected_nodes())
        .filter(|node| editor.scenario().contains(node))
        .map(|node| node.name());
    let names: BTreeSet<_> = drawn.chain(&it.highlight).collect();
    let highlights = names.into_iter().map(|name| html! {
        <button aria-pressed={it.highlight.contains(name).to_string()} onclick={ui.on(TeachAction::Story(StoryEdit::ToggleHighlight(index, name.clone())))}>
            <bdi>{if name.is_empty() { ui.say("the-default-exchange") } else { name.to_string() }}</bdi>
        </button>
    });
    let text = TextField::of_value(ui, TeachField::Caption(index), "caption", it.text.to_string());
    html! {
        <section class="part">
            <div class="with-remove">
                {text.label(author.numbered("caption-number", index)).rows(2).html()}
                {ui.icon_button(TRASH, "caption-remove", TeachAction::Story(StoryEdit::Remove(index)))}
            </div>
            <p class="note prose">{inline(ui, &when)}</p>
            <div class="choices conditions" role="group" aria-label={ui.say("caption-highlight")}>
                <span class="soft">{ui.say("caption-highlight")}</span>{for highlights}
            </div>
            <label class="tick"><input type="checkbox" checked={it.wait} onchange={ui.on(TeachAction::Story(StoryEdit::ToggleWait(index)))} />{ui.say("caption-wait")}</label>
        </section>
    }
}
