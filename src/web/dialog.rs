//! The modal dialogs. The browser keeps the focus within one, and closes it on Escape.

use hopscope_studio::job::JobProgress;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::app::notice;
use super::desk::Desk;
use super::icons::{CROSS, icon};
use super::text::sentence;
use super::{chore, comparing, export, keyboard, share};
use hopscope_studio::project::Project;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Share,
    Export,
    Shortcuts,
}

pub fn open(desk: &Desk, dialog: Dialog) {
    if dialog != Dialog::Shortcuts && !desk.confirm_inspector() {
        return;
    }
    desk.dialog.set(Some(dialog));
    desk.tell(None);
    desk.act(|project: &mut Project| project.pause());
}

/// Makes what the open dialog is to show. Cancelling that closes the dialog.
pub fn fill(desk: &Desk, title: &str, work: impl AsyncFnOnce(&Desk, &JobProgress) + 'static) {
    chore::start(desk, desk.say(title), work);
    chore::on_cancel(desk, |desk| desk.dialog.set(None));
}

pub fn opener(desk: &Desk, dialog: Dialog) -> Callback<MouseEvent> {
    desk.with(move |desk, _| open(desk, dialog))
}

pub fn dialog(desk: &Desk) -> Html {
    let (id, body) = match desk.dialog.get() {
        Some(Dialog::Share) => ("share", html! { <share::Share desk={desk.clone()} /> }),
        Some(Dialog::Export) => ("export", export::dialog_body(desk)),
        Some(Dialog::Shortcuts) => ("shortcuts", keyboard::sheet(desk)),
        None => return Html::default(),
    };
    let side = comparing::side_taken(desk).filter(|_| desk.dialog.get() != Some(Dialog::Shortcuts));
    html! {
        <Modal desk={desk.clone()} title={desk.say(id)}>
            if let Some(side) = side { <p class="side-taken">{sentence(&side)}</p> }
            {body}
            if let Some(shown) = desk.notice() { {notice(desk, shown)} }
        </Modal>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    desk: Desk,
    title: String,
    children: Html,
}

#[component]
fn Modal(Props { desk, title, children }: &Props) -> Html {
    let element = use_node_ref();
    use_effect_with(element.clone(), |element| {
        _ = element.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())
    });
    let close = {
        let element = element.clone();
        move |_| _ = element.cast::<HtmlDialogElement>().map(|dialog| dialog.close())
    };
    let onclose = desk.with(|desk, _| {
        desk.dialog.set(None);
        desk.tell(None);
    });
    html! {
        <dialog ref={element} aria-label={title.clone()} {onclose}>
            <header>
                <h2>{title.clone()}</h2>
                <button class="quiet" aria-label={desk.say("close")} onclick={close}>{icon(CROSS)}</button>
            </header>
            {children.clone()}
        </dialog>
    }
}
