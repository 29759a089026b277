//! A drop-down list of actions. It is not rendered again while they stay the same, so it stays
//! usable during a run.

use hopscope_studio::session::Action;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::ui::Ui;

/// A longer list would slow the whole page down, so it is filled only when the user reaches it.
const MOST_ALWAYS_LISTED: usize = 1000;

#[derive(Properties, PartialEq)]
pub struct Props {
    ui: Ui,
    label: String,
    options: Vec<(Action, String)>,
    chosen: usize,
}

/// A list of values with their texts. Choosing a value sends its `action`.
pub fn choice<T: PartialEq, A: Into<Action>>(
    ui: &Ui,
    label_id: &str,
    values: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    action: impl Fn(T) -> A,
) -> Html {
    let values = Vec::from_iter(values);
    let chosen = values.iter().position(|(value, _)| value == chosen).unwrap_or(0);
    let options = values.into_iter().map(|(value, text)| (action(value).into(), text));
    html! { <Choice ui={ui.clone()} label={ui.say(label_id)} options={Vec::from_iter(options)} {chosen} /> }
}

#[component]
fn Choice(&Props { ref ui, ref label, ref options, chosen }: &Props) -> Html {
    let (select, is_reached) = (use_node_ref(), use_state_eq(|| false));
    let is_listed = options.len() <= MOST_ALWAYS_LISTED || *is_reached;
    let listed = options.iter().enumerate().filter(|(index, _)| is_listed || *index == chosen);
    let reach = Callback::from(move |()| is_reached.set(true));
    // Once the user has chosen, a browser ignores the options' `selected` attribute.
    use_effect({
        let (select, chosen) = (select.clone(), if is_listed { chosen as i32 } else { 0 });
        move || _ = select.cast().inspect(|it: &HtmlSelectElement| it.set_selected_index(chosen))
    });
    let actions: Vec<_> = listed.clone().map(|(_, (action, _))| action.clone()).collect();
    let onchange = ui.with(move |ui, event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        actions.get(index as usize).inspect(|&action| ui.dispatch(action.clone()));
    });
    html! {
        <select ref={select} aria-label={label.clone()} title={label.clone()} {onchange}
            onpointerover={reach.reform(drop)} onfocus={reach.reform(drop)}>
            {for listed.map(|(_, (_, text))| html! { <option>{text.clone()}</option> })}
        </select>
    }
}
