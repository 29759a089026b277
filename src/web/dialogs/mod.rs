//! What is shown over the page: a modal dialog, a job's progress, and the notice.

mod add_lesson;
mod cases;
mod export;
mod hand_in;
mod hand_out;
mod job;
mod save;
mod share;
mod shortcuts;

use hopscope_studio::Same;
use hopscope_studio::session::{Dialog, DialogAction, Notice, NoticeAction, Session};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::web::controls::icons::{CROSS, icon};
use crate::web::controls::{Ui, sentence};
use add_lesson::AddLesson;
use job::JobDialog;

pub fn overlays(ui: &Ui, session: &Session) -> Html {
    // A bare option would change the number of children, and yew would recreate its siblings.
    html! {
        <>
            if let Some(open) = session.dialog() { {dialog(ui, session, open)} }
            if let Some(status) = session.job_status() { <JobDialog ui={ui.clone()} {status} /> }
            if let (Some(shown), None) = (session.notice(), session.dialog()) { {notice(ui, shown)} }
        </>
    }
}

/// A modal dialog makes the rest of the page inert, so the notice is shown inside it.
fn dialog(ui: &Ui, session: &Session, dialog: &Dialog) -> Html {
    let (title, body, side) = match dialog {
        Dialog::Share { target, texts } => {
            ("share", share::body(ui, session, *target, texts.as_deref()), session.exported_side())
        }
        Dialog::Save { files } => {
            ("save", save::body(ui, files.as_deref()), session.exported_side())
        }
        Dialog::Export { format, export } => (
            "export",
            export::body(ui, *format, export.clone(), session.exported_file()),
            session.exported_side(),
        ),
        Dialog::Cases { file_name, file } => ("cases", cases::body(ui, file_name, file), None),
        &Dialog::AddLesson(chapter) => {
            let drawings = Same(session.saved_drawings().clone());
            ("lesson-add", html! { <AddLesson ui={ui.clone()} {chapter} {drawings} /> }, None)
        }
        Dialog::HandOut { has_solutions, copy } => {
            ("hand-out", hand_out::body(ui, session, *has_solutions, copy.as_deref()), None)
        }
        Dialog::HandIn { file, marks } => {
            ("hand-in", hand_in::body(ui, file, marks.as_deref()), None)
        }
        Dialog::Shortcuts => {
            let has_letters = (!session.is_embedded()).then(|| session.has_letter_shortcuts());
            ("shortcuts", shortcuts::body(ui, has_letters), None)
        }
    };
    html! {
        <Modal ui={ui.clone()} title={ui.say(title)}>
            if let Some(side) = side { <p class="side-taken">{sentence(&side)}</p> }
            {body}
            if let Some(shown) = session.notice() { {notice(ui, shown)} }
        </Modal>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    title: String,
    children: Html,
}

/// The browser keeps the focus inside it, and closes it on Escape.
#[component]
fn Modal(Props { ui, title, children }: &Props) -> Html {
    let element = use_node_ref();
    use_effect_with(element.clone(), |element| {
        element.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    let close = {
        let element = element.clone();
        move |_| _ = element.cast().inspect(HtmlDialogElement::close)
    };
    html! {
        <dialog ref={element} aria-label={title.clone()} onclose={ui.on(DialogAction::Close)}>
            <header>
                <h2>{title.clone()}</h2>
                <button class="quiet" aria-label={ui.say("close")} onclick={close}>{icon(CROSS)}</button>
            </header>
            {children.clone()}
        </dialog>
    }
}

fn notice(ui: &Ui, &Notice { ref text, ref details, is_error }: &Notice) -> Html {
    html! {
        <div class={classes!("notice", is_error.then_some("error"))} role={if is_error { "alert" } else { "status" }}>
            <div>
                <p>{sentence(text)}</p>
                if !details.is_empty() {
                    <ul tabindex="0">{for details.iter().map(|line| html! { <li dir="auto">{line.clone()}</li> })}</ul>
                }
            </div>
            {ui.icon_button(CROSS, "dismiss", NoticeAction::Dismiss)}
        </div>
    }
}
