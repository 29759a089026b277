//! The dialog with a course's link and its file for learners.

use hopscope_studio::session::{CourseAction, HandOut, Session};
use yew::prelude::*;

use super::share::copyable;
use crate::web::controls::Ui;

pub fn body(ui: &Ui, session: &Session, has_solutions: bool, copy: Option<&HandOut>) -> Html {
    let choices = [(false, "hand-out-without"), (true, "hand-out-with")].map(|(it, id)| html! {
        <label><input type="radio" name="solutions" checked={it == has_solutions} onchange={ui.on(CourseAction::HandOut { has_solutions: it })} />{ui.say(id)}</label>
    });
    html! {
        <div class="share">
            if session.course_on_screen().is_some_and(|it| !it.for_learners) {
                <div class="openings" role="radiogroup" aria-label={ui.say("hand-out-solutions")}>{for choices}</div>
            }
            if let Some(HandOut { link, has_stand_ins, .. }) = copy {
                {match link {
                    Ok(link) => copyable(ui, "course-link", link),
                    Err(error) => html! { <p class="refusal">{ui.words.error(error)}</p> },
                }}
                if *has_stand_ins { <p class="note" role="note">{ui.say("hand-out-stand-ins")}</p> }
                <div class="choices">
                    {ui.button("primary", "hand-out-file", CourseAction::DownloadHandOut)}
                    if let (Ok(link), Some(_)) = (link, session.draft()) { <a href={link.clone()}>{ui.say("hand-out-open")}</a> }
                </div>
            }
        </div>
    }
}
