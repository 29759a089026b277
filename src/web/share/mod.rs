//! The Share dialog: links, snippets for other pages, and pictures.

mod downloads;
mod qr;

use hopscope_studio::job::{self, JobProgress};
use web_sys::{HtmlInputElement, Url};
use yew::prelude::*;

pub use qr::QrCode;

use super::app::Props;
use super::desk::Desk;
use super::route::Route;
use super::{dialog, files, window};
use hopscope_engine::link::{Link, LinkError, Recording};
use hopscope_formats::export::stand_in_notes;
use hopscope_formats::snippets;

/// A browser takes seconds to lay out a field with megabytes in it.
const MOST_BYTES_SHOWN: usize = 100 << 10;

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

/// What the dialog has to copy. Packing a large system takes a while.
struct Texts {
    opening: Opening,
    link: Result<String, LinkError>,
    iframe: Option<String>,
    element: String,
    /// What was replaced in them.
    notes: Vec<String>,
}

async fn writing(desk: &Desk, opening: Opening, progress: &JobProgress) -> Texts {
    let scenario = desk.project().editor().scenario().clone();
    let recording = match opening {
        Opening::Moment => desk.project().recording(),
        Opening::Start | Opening::Lesson => Recording::of(scenario.clone()),
    };
    let (of_run, withheld) = job::pack_link(&recording, &progress.part(0.0, 0.7)).await;
    progress.report(0.7).await;
    let title = if scenario.title.is_empty() { "Hopscope" } else { &scenario.title };
    let embedded =
        |fragment| address(&format!("embed.html?lang={}{fragment}", desk.words.language.tag));
    Texts {
        opening,
        iframe: of_run.as_ref().ok().map(|fragment| snippets::iframe(&embedded(fragment), title)),
        link: if opening == Opening::Lesson { lesson_fragment() } else { of_run.clone() }
            .map(|it| address(&it)),
        element: snippets::element(&address("hopscope.js"), &scenario),
        notes: stand_in_notes(&withheld, &desk.words),
    }
}

/// A lesson that came by link is packed anew, as that link may hold private values.
fn lesson_fragment() -> Result<String, LinkError> {
    let fragment = Route::fragment();
    Link::read(&fragment).map_or(Ok(fragment), |link| hopscope_studio::link_fragment(&link))
}

/// The shortest link that shows a class what is on screen, as a sparse code scans from afar.
pub fn classroom_link(desk: &Desk) -> Option<String> {
    let is_untouched = !desk.shelf.borrow().has_saved()
        && desk.project().player().timeline().journal().1.is_empty();
    let fragment = match desk.route() {
        _ if desk.project().lesson.is_some() => lesson_fragment(),
        route @ (Route::Example(_) | Route::Comparison(..)) if is_untouched => Ok(route.href()),
        _ => desk.project().link(),
    };
    fragment.ok().map(|fragment| address(&fragment))
}

#[component]
pub fn Share(Props { desk }: &Props) -> Html {
    let is_in_lesson = desk.project().lesson.is_some();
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
    let texts = use_state(|| None::<Texts>);
    use_effect_with(*opening, {
        let (desk, texts) = (desk.clone(), texts.setter());
        move |&opening| {
            dialog::fill(&desk, "job-share", async move |desk, progress| {
                texts.set(Some(writing(desk, opening, progress).await))
            })
        }
    });
    let texts = texts.as_ref().filter(|texts| texts.opening == *opening);
    html! {
        <div class="share">
            <section class="link">
                <div>
                    {texts.map(|texts| match &texts.link {
                        Ok(link) => copyable(desk, "share-link", link.clone()),
                        Err(error) => html! { <p class="refusal">{desk.words.error(&error)}</p> },
                    })}
                    <div class="openings" role="radiogroup" aria-label={desk.say("share-opening")}>{for choices}</div>
                </div>
                if let Some(texts) = texts { <QrCode desk={desk.clone()} link={texts.link.clone().ok()} /> }
            </section>
            {for texts.into_iter().flat_map(|texts| &texts.notes).map(|note| html! { <p class="note" role="note">{note.clone()}</p> })}
            if let Some(Texts { iframe, element, .. }) = texts {
                <section>
                    <h3>{desk.say("share-embed")}</h3>
                    {iframe.clone().map(|iframe| copyable(desk, "share-iframe", iframe))}
                    {copyable(desk, "share-element", element.clone())}
                </section>
            }
            <section>
                <h3>{desk.say("share-files")}</h3>
                {downloads::buttons(desk)}
            </section>
        </div>
    }
}

fn copyable(desk: &Desk, id: &'static str, text: String) -> Html {
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let field = if text.len() > MOST_BYTES_SHOWN {
        let note = desk.words.with("share-too-long", [("size", (text.len() >> 10).into())]);
        html! { <output {id} class="note">{note}</output> }
    } else if text.contains('\n') {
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
