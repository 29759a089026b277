//! A drop-down list of values. It is left alone while they stay the same, so it can be used in a run.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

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
    let select = use_node_ref();
    // Once the user has chosen, a browser ignores the options' `selected` attribute.
    use_effect({
        let (select, chosen) =
            (select.clone(), values.iter().position(|value| *value == props.chosen).unwrap_or(0));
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
        <select ref={select} aria-label={props.label.clone()} title={props.label.clone()} onchange={move |event| _ = onchange.emit(event)}>
            {for props.options.iter().map(|(_, text)| html! { <option>{text.clone()}</option> })}
        </select>
    }
}
