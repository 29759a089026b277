//! The root component: the header, and the page that the URL names.

use std::rc::Rc;

use yew::prelude::*;

use super::chore::ChoreDialog;
use super::course::{course_page, glossary_page};
use super::desk::{Desk, Notice};
use super::gallery::Gallery;
use super::icons::{CROSS, icon};
use super::route::Route;
use super::stage::stage;
use super::text::sentence;
use super::{dialog, header, language, listeners, panels, present};
use hopscope_studio::project::Phase;
use hopscope_view::explain::Words;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
}

#[component]
pub fn App(props: &Props) -> Html {
    let (current, render, root) =
        (use_mut_ref(|| props.desk.clone()), use_force_update(), use_node_ref());
    let desk = current.borrow().clone();
    use_effect_with((desk.clone(), root.clone()), move |(desk, root)| {
        desk.on_change(desk.with(move |desk, words: Option<Rc<Words>>| {
            if let Some(words) = words {
                current.replace(desk.in_words(words));
            }
            render.force_update();
        }));
        let listeners = listeners::attach(desk, root);
        language::adopt(desk);
        move || drop(listeners)
    });
    use_effect({
        let (desk, root) = (desk.clone(), root.clone());
        move || {
            let Some(root) = root.cast() else { return };
            if !desk.attention.hand_over_name(&root) {
                desk.hint(desk.say("binding-has-no-key"), false);
            }
            desk.attention.after_render(&root);
        }
    });
    let revision = use_mut_ref(|| 0u32);
    let revision = revision.replace_with(|count| count.wrapping_add(1));
    let page = match desk.route() {
        Route::Examples => html! { <Gallery desk={desk.clone()} /> },
        Route::Learn => course_page(&desk),
        Route::Glossary => glossary_page(&desk),
        _ => project(&desk, revision),
    };
    let (language, presentation) = (desk.words.language, desk.presentation.get());
    let class = classes!(
        "app",
        desk.is_guest().then_some("guest"),
        presentation.map(|_| "presenting"),
        desk.hides_outcome().then_some("concealed")
    );
    // Handlers hold the desk that they were made with, so another language starts afresh.
    let parts = [html! {
        <div key={language.tag} class="frame">
            <div {class}>
                if presentation.is_none() && !desk.is_guest() { {header::header(&desk)} }
                {page}
            </div>
        </div>
    }];
    html! {
        <div ref={root} class="hopscope" lang={language.tag} dir={language.direction()}>
            <>{for parts}</>
            {dialog::dialog(&desk)}
            if desk.is_busy() { <ChoreDialog desk={desk.clone()} /> }
            // A bare option would change the number of children, and yew would make those before it anew.
            if let Some(shown) = desk.notice().filter(|_| desk.dialog.get().is_none()) { {notice(&desk, shown)} }
        </div>
    }
}

fn project(desk: &Desk, revision: u32) -> Html {
    let (phase, is_comparing) = (desk.project().phase(), desk.project().panes().len() > 1);
    let about = match phase {
        Some(_) => panels::lesson(desk),
        None if is_comparing => panels::comparison(desk),
        None if desk.is_guest() => Html::default(),
        None => panels::about(desk),
    };
    let class = classes!(
        "workbench",
        phase.map(|_| "studying"),
        phase.filter(|&phase| phase < Phase::Working).map(|_| "predicting")
    );
    // A host page has a main part of its own.
    html! {
        <@{if desk.is_guest() { "div" } else { "main" }} {class}>
            {about}
            {stage(desk, revision)}
            {panels::sidebar(desk)}
            {panels::transport(desk)}
            {present::overlay(desk)}
        </@>
    }
}

pub fn notice(desk: &Desk, Notice { text, details, is_error }: Notice) -> Html {
    html! {
        <div class={classes!("notice", is_error.then_some("error"))} role={if is_error { "alert" } else { "status" }}>
            <div>
                <p>{sentence(&text)}</p>
                if !details.is_empty() {
                    <ul tabindex="0">{for details.into_iter().map(|line| html! { <li dir="auto">{line}</li> })}</ul>
                }
            </div>
            <button class="quiet" aria-label={desk.say("dismiss")} onclick={desk.with(|desk, _| desk.tell(None))}>{icon(CROSS)}</button>
        </div>
    }
}
