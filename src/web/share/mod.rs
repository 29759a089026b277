//! The Share dialog: links, snippets for other pages, and pictures.

mod downloads;
mod qr;

use web_sys::{HtmlInputElement, Url};
use yew::prelude::*;

pub use qr::QrCode;

use super::app::Props;
use super::desk::Desk;
use super::route::Route;
use super::{files, window};
use crate::link::{Link, LinkError, Recording, snippets};

/// Where a link begins.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Moment,
    Start,
    Lesson,
}

/// Of a file or a fragment of this site.
fn address(relative: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    Url::new_with_base(relative, &here).map_or(here, |url| url.href())
}

fn fragment(desk: &Desk, opening: Opening) -> Result<String, LinkError> {
    match opening {
        Opening::Moment => desk.bench().link(),
        Opening::Start => {
            Link::Run(Recording::of(desk.bench().editor().scenario().clone()).into()).fragment()
        }
        Opening::Lesson => Ok(Route::fragment()),
    }
}

/// The shortest link that shows a class what is on screen, as a sparse code scans from afar.
pub fn classroom_link(desk: &Desk) -> Option<String> {
    let is_untouched =
        !desk.shelf.borrow().has_saved() && desk.bench().player().timeline().journal().1.is_empty();
    let fragment = match desk.route() {
        _ if desk.bench().study.is_some() => fragment(desk, Opening::Lesson),
        route @ (Route::Example(_) | Route::Comparison(..)) if is_untouched => Ok(route.href()),
        _ => fragment(desk, Opening::Moment),
    };
    fragment.ok().map(|fragment| address(&fragment))
}

#[component]
pub fn Share(Props { desk }: &Props) -> Html {
    let is_in_lesson = desk.bench().study.is_some();
    let opening = use_state(|| if is_in_lesson { Opening::Lesson } else { Opening::Moment });
    let openings = [
        (Opening::Lesson, "share-lesson"),
        (Opening::Moment, "share-moment"),
        (Opening::Start, "share-start"),
    ];
    let choices = openings.into_iter().skip(usize::from(!is_in_lesson)).map(|(choice, id)| {
        let opening = opening.clone();
        html! { <label><input type="radio" name="opening" checked={*opening == choice} onchange={move |_| opening.set(choice)} />{desk.say(id)}</label> }
    });
    let scenario = desk.bench().editor().scenario().clone();
    let title = if scenario.title.is_empty() { "Hopscope" } else { &scenario.title };
    let embedded =
        fragment(desk, if *opening == Opening::Moment { Opening::Moment } else { Opening::Start });
    let link = fragment(desk, *opening).map(|fragment| address(&fragment));
    html! {
        <div class="share">
            <section class="link">
                <div>
                    {match &link {
                        Ok(link) => copyable(desk, "share-link", link.clone()),
                        Err(error) => html! { <p class="refusal">{error.explain(&desk.words)}</p> },
                    }}
                    <div class="openings" role="radiogroup" aria-label={desk.say("share-opening")}>{for choices}</div>
                </div>
                <QrCode desk={desk.clone()} link={link.ok()} />
            </section>
            <section>
                <h3>{desk.say("share-embed")}</h3>
                if let Ok(fragment) = embedded {
                    {copyable(desk, "share-iframe", snippets::iframe(&address(&format!("embed.html?lang={}{fragment}", desk.words.language.tag)), title))}
                }
                {copyable(desk, "share-element", snippets::element(&address("hopscope.js"), &scenario))}
            </section>
            <section>
                <h3>{desk.say("share-files")}</h3>
                {downloads::buttons(desk)}
            </section>
        </div>
    }
}

fn copyable(desk: &Desk, id: &'static str, text: String) -> Html {
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let field = if text.contains('\n') {
        html! { <textarea {id} dir="ltr" rows="3" readonly=true value={text.clone()} onfocus={select} /> }
    } else {
        html! { <input {id} dir="ltr" type="text" readonly=true value={text.clone()} onfocus={select} /> }
    };
    html! {
        <div class="field copyable">
            <label for={id}>{desk.say(id)}</label>
            {field}
            <button onclick={desk.with(move |desk, _| files::copy(desk, &text))}>{desk.say("copy-text")}</button>
            <p class="help">{desk.words.help(id)}</p>
        </div>
    }
}
