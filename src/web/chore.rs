//! Long work on the page. What is not done in a moment goes on in slices, behind a dialog that
//! shows how far it is and can cancel it.

use gloo_timers::callback::Timeout;
use hopscope_studio::job::{Job, JobProgress};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::app::Props;
use super::desk::Desk;
use super::text::sentence;
use hopscope_studio::project::Project;

/// Work that ends within this time gets no dialog.
const PATIENCE_MS: f64 = 200.0;
const STINT_MS: f64 = 50.0;
/// Between two stints, for the browser to paint and to hear the user.
const REST_MS: u32 = 12;

pub struct Chore {
    title: String,
    on_cancel: fn(&Desk),
    job: Job<'static, ()>,
}

/// The work must change nothing before its last slice, as it may be cancelled.
pub fn start(desk: &Desk, title: String, work: impl AsyncFnOnce(&Desk, &JobProgress) + 'static) {
    let own_desk = desk.clone();
    let job = Job::new(async move |progress| work(&own_desk, progress).await);
    desk.chore.replace(Some(Chore { title, on_cancel: |_| {}, job }));
    if go_on(desk, PATIENCE_MS) {
        desk.act(|project: &mut Project| project.pause());
    }
}

/// For the chore that was just started, if it is still under way.
pub fn on_cancel(desk: &Desk, tidy_up: fn(&Desk)) {
    if let Some(chore) = desk.chore.borrow_mut().as_mut() {
        chore.on_cancel = tidy_up;
    }
}

/// True if there is more to do.
fn go_on(desk: &Desk, milliseconds: f64) -> bool {
    let Some(mut chore) = desk.chore.take() else { return false };
    let until = js_sys::Date::now() + milliseconds;
    while chore.job.step().is_none() {
        if js_sys::Date::now() >= until {
            desk.chore.replace(Some(chore));
            return true;
        }
    }
    false
}

/// The work goes on for as long as this is shown.
#[component]
pub fn ChoreDialog(Props { desk }: &Props) -> Html {
    let (element, render) = (use_node_ref(), use_force_update());
    use_effect_with(element.clone(), |element| {
        let dialog = element.cast::<HtmlDialogElement>();
        dialog.as_ref().map(HtmlDialogElement::show_modal);
        // Only closing it gives the focus back.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    use_effect({
        let desk = desk.clone();
        move || {
            let next = Timeout::new(REST_MS, move || {
                if !go_on(&desk, STINT_MS) {
                    desk.render();
                }
                render.force_update();
            });
            move || drop(next)
        }
    });
    let cancel = desk.with(|desk, ()| {
        if let Some(chore) = desk.chore.take() {
            (chore.on_cancel)(desk);
        }
        desk.render();
    });
    let chore = desk.chore.borrow();
    let (title, share) = chore.as_ref().map_or(("", 1.0), |it| (&it.title, it.job.progress()));
    html! {
        <dialog ref={element} class="chore" aria-labelledby="chore" oncancel={cancel.reform(drop)}>
            <h2 id="chore">{sentence(title)}</h2>
            <progress aria-labelledby="chore" value={format!("{share:.3}")} />
            <button onclick={cancel.reform(drop)}>{desk.say("cancel")}</button>
        </dialog>
    }
}
