//! The search field, and the page with what it finds.

use gloo_utils::window;
use hopscope_studio::search::{Hit, Index};
use hopscope_studio::session::{Route, SearchAction};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::controls::{Ui, prose};

/// A page's heading, which is the message with this id, and the search field beside it.
pub fn heading(ui: &Ui, id: &str) -> Html {
    html! { <div class="page-heading"><h1>{ui.say(id)}</h1><Field ui={ui.clone()} /></div> }
}

#[derive(Properties, PartialEq)]
struct FieldProps {
    ui: Ui,
    /// Only the search page has one.
    #[prop_or_default]
    query: Option<AttrValue>,
}

#[component]
fn Field(FieldProps { ui, query }: &FieldProps) -> Html {
    let input = use_node_ref();
    use_effect_with(query.clone(), {
        let input = input.clone();
        // Back and Forward change the query too.
        move |query| {
            if let (Some(input), Some(query)) = (input.cast::<HtmlInputElement>(), query)
                && input.value() != query.as_str()
            {
                input.set_value(query);
            }
        }
    });
    use_effect_with((), {
        let (input, query) = (input.clone(), query.clone());
        move |()| {
            // An on-screen keyboard would cover the results.
            let can_hover = || {
                window().match_media("(hover: hover)").ok().flatten().is_some_and(|it| it.matches())
            };
            if query.is_some_and(|query| query.is_empty() || can_hover()) {
                input.cast::<HtmlInputElement>().map(|input| input.focus());
            }
        }
    });
    let oninput = ui.with(|ui, event: InputEvent| {
        ui.dispatch(SearchAction::Type(event.target_unchecked_into::<HtmlInputElement>().value()))
    });
    let onsubmit = ui.with({
        let input = input.clone();
        move |ui, event: SubmitEvent| {
            event.prevent_default();
            if let Some(input) = input.cast::<HtmlInputElement>() {
                ui.dispatch(SearchAction::Submit(input.value()));
            }
        }
    });
    html! {
        <form class="site-search" role="search" {onsubmit}>
            <input ref={input} type="search" aria-label={ui.say("search-field")} placeholder={ui.say("search-hint")}
                autocapitalize="off" spellcheck="false" {oninput} />
            <button>{ui.say("nav-search")}</button>
        </form>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub query: AttrValue,
}

#[component]
pub fn Search(Props { ui, query }: &Props) -> Html {
    let index = use_memo(ui.clone(), |ui| Index::new(&ui.words));
    let hits = index.find(query);
    let status = match hits.count() {
        _ if query.trim().is_empty() => ui.say("search-lead"),
        0 => ui.say("search-nothing"),
        count => ui.words.with("search-count", [("count", count.into())]),
    };
    let lessons = hits.lessons.iter().map(|hit| link(hit, Route::Lesson(hit.item)));
    let examples = hits.examples.iter().map(|hit| link(hit, Route::Example(hit.item)));
    let terms = hits.terms.iter().map(|hit| html! {
        <li class="prose"><strong>{hit.title.clone()}</strong><p>{prose::inline(ui, &hit.detail)}</p></li>
    });
    html! {
        <main class="gallery results">
            <div class="page-heading">
                <h1>{ui.say("nav-search")}</h1>
                <Field ui={ui.clone()} query={Some(query.clone())} />
            </div>
            <p class="lead" role="status">{status}</p>
            <div class="chapters">
                {section(ui, "search-lessons", lessons.collect())}
                {section(ui, "nav-examples", examples.collect())}
                {section(ui, "glossary", terms.collect())}
            </div>
        </main>
    }
}

fn section(ui: &Ui, id: &str, items: Vec<Html>) -> Html {
    html! {
        if !items.is_empty() {
            <section class="chapter"><h2>{ui.say(id)}</h2><ol>{for items}</ol></section>
        }
    }
}

fn link<T>(hit: &Hit<T>, route: Route) -> Html {
    html! { <li><a href={route.href()}><strong>{hit.title.clone()}</strong><p>{hit.detail.clone()}</p></a></li> }
}
