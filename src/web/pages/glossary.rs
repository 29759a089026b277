//! The glossary, in the alphabetical order of the reader's language.

use hopscope_studio::lesson::glossary;
use hopscope_studio::session::Route;
use js_sys::{Array, JsString, Object};
use yew::prelude::*;

use super::search::heading;
use crate::web::controls::{Ui, prose};

pub fn page(ui: &Ui) -> Html {
    let mut entries: Vec<_> =
        glossary::terms().filter_map(|id| glossary::entry(&ui.words, id)).collect();
    let languages = Array::of1(&ui.words.language.tag.into());
    entries.sort_by(|(a, _), (b, _)| {
        JsString::from(a.as_str()).locale_compare(b, &languages, &Object::new()).cmp(&0)
    });
    html! {
        <main class="gallery glossary">
            <a href={Route::Learn.href()}>{ui.say("course-title")}</a>
            {heading(ui, "glossary")}
            <dl class="prose">
                {for entries.into_iter().map(|(term, meaning)| html! { <div><dt>{term}</dt><dd>{prose::inline(ui, &meaning)}</dd></div> })}
            </dl>
        </main>
    }
}
