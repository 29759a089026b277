//! A drop-down list of values. It is left alone while they stay the same, so it can be used in a run.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// A longer list would slow the whole page down, so it is filled only as the user comes to it.
const MOST_ALWAYS_LISTED: usize = 1000;

#[derive(Properties)]
pub struct Props<T: PartialEq> {
    pub label: String,
    pub options: Vec<(T, String)>,
    pub chosen: T,
    /// Must do the same at every render.
    pub on_choose: Callback<T>,
}

impl<T: PartialEq> PartialEq for Props<T> {
    fn eq(&self, other: &Self) -> bool {
        (&self.label, &self.options, &self.chosen) == (&other.label, &other.options, &other.chosen)
    }
}

#[component]
pub fn Choice<T: Clone + PartialEq + 'static>(props: &Props<T>) -> Html {
    let values: Vec<T> = props.options.iter().map(|(value, _)| value.clone()).collect();
    let (select, is_in_use) = (use_node_ref(), use_state_eq(|| false));
    let chosen = values.iter().position(|value| *value == props.chosen).unwrap_or(0);
    let is_listed = values.len() <= MOST_ALWAYS_LISTED || *is_in_use;
    let options =
        props.options.iter().enumerate().filter(|(index, _)| is_listed || *index == chosen);
    let take_up = Callback::from(move |()| is_in_use.set(true));
    // Once the user has chosen, a browser ignores the options' `selected` attribute.
    use_effect({
        let (select, chosen) = (select.clone(), if is_listed { chosen } else { 0 });
        move || {
            select
                .cast::<HtmlSelectElement>()
                .into_iter()
                .for_each(|select| select.set_selected_index(chosen as i32))
        }
    });
    let onchange = props.on_choose.filter_reform(move |event: Event| {
        values
            .get(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize)
            .cloned()
    });
    html! {
        <select ref={select} aria-label={props.label.clone()} title={props.label.clone()} onchange={move |event| _ = onchange.emit(event)}
            onpointerover={take_up.reform(drop)} onfocus={take_up.reform(drop)}>
            {for options.map(|(_, (_, text))| html! { <option>{text.clone()}</option> })}
        </select>
    }
}
