//! What the run on screen shows, each with a button that puts it into the lesson.

use hopscope_engine::scenario::Expectation;
use hopscope_studio::lesson::{prose, sentence_of};
use hopscope_studio::session::TeachAction;
use hopscope_studio::teaching::LessonEdit;
use yew::prelude::*;

use super::Author;
use crate::web::controls::icons::{PLUS, icon};
use crate::web::controls::prose::inline;

/// The message with this id says what `make` makes of a fact, unless a goal or an option is waiting for it.
pub(super) fn on_screen(
    author: &Author,
    id: &str,
    make: impl Fn(&Expectation) -> LessonEdit,
) -> Html {
    let Author { ui, at, session, .. } = author;
    let facts = session.facts_on_screen();
    let lists = facts.iter().flat_map(|it| {
        [("of-node", &it.of_node), ("of-message", &it.of_message), ("of-event", &it.of_event)]
    });
    let lists = lists.filter(|(_, facts)| !facts.is_empty()).map(|(heading, facts)| {
        let rows = facts.iter().map(|fact| match at.target {
            Some(place) => offer(
                author,
                "condition-add",
                fact,
                LessonEdit::AddExpectation(place, fact.clone().into()),
            ),
            None => offer(author, id, fact, make(fact)),
        });
        html! { <><h3>{ui.say(heading)}</h3>{for rows}</> }
    });
    let help = if facts.is_none() {
        "on-screen-moving"
    } else if at.target.is_some() {
        "on-screen-adding"
    } else {
        "on-screen-help"
    };
    html! {
        <section class={classes!("on-screen", at.target.map(|_| "adding"))}>
            <h2>{ui.say("on-screen")}</h2>
            <p class="note">{ui.say(help)}</p>
            {for lists}
        </section>
    }
}

pub(super) fn offer(author: &Author, id: &str, fact: &Expectation, edit: LessonEdit) -> Html {
    let (ui, sentence) = (author.ui, sentence_of(fact, &author.ui.words));
    html! {
        <button class="quiet offer" title={ui.say(id)} aria-label={format!("{}: {}", ui.say(id), prose::plain(&sentence))} onclick={ui.on(TeachAction::Edit(edit))}>
            {icon(PLUS)}<span class="prose">{inline(ui, &sentence)}</span>
        </button>
    }
}
