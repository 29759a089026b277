//! Renders a form's items. A refused value stays in its field, with the reason under it.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::editor::forms::{Answer, Control, Field, Input, Item};
use crate::web::icons::{CROSS, icon};

/// Gives the reason if the answer was refused.
pub type Submit = Callback<Answer, Result<(), String>>;

/// `scope` keeps apart the element ids of two forms on one page.
pub fn items(scope: &'static str, list: &[Item], submit: &Submit, is_row: bool) -> Html {
    let rendered = list.iter().enumerate().map(|(index, item)| match item {
        Item::Field(field) => html! { <FieldView key={field.key.clone()} {scope} field={field.clone()} submit={submit.clone()} {is_row} /> },
        Item::Row(row) => html! { <div key={format!("row-{index}")} class="row">{items(scope, row, submit, true)}</div> },
        Item::Note(text) => html! { <p key={format!("note-{index}")} class="note">{text.clone()}</p> },
        Item::Group { key, title, starts_open, items: inner } => html! {
            <Group key={key.clone()} title={title.clone()} starts_open={*starts_open}>{items(scope, inner, submit, false)}</Group>
        },
    });
    rendered.collect()
}

#[derive(Properties, PartialEq)]
pub struct GroupProps {
    pub title: String,
    pub starts_open: bool,
    pub children: Html,
}

/// Once it is shown, only the user folds it.
#[component]
pub fn Group(GroupProps { title, starts_open, children }: &GroupProps) -> Html {
    let open = *use_state(|| *starts_open);
    html! { <details class="group" {open}><summary>{title.clone()}</summary><div class="fields">{children.clone()}</div></details> }
}

#[derive(Properties, PartialEq)]
struct FieldProps {
    scope: &'static str,
    field: Field,
    submit: Submit,
    is_row: bool,
}

#[component]
fn FieldView(FieldProps { scope, field, submit, is_row }: &FieldProps) -> Html {
    let (element, refusal) = (use_node_ref(), use_state_eq(|| None::<String>));
    let show = {
        let element = element.clone();
        move |control: &Control| show_value(&element, control)
    };
    use_effect_with(field.control.clone(), {
        let (show, refusal) = (show.clone(), refusal.clone());
        move |control| {
            show(control);
            refusal.set(None);
        }
    });
    let answer = {
        let (field, submit, refusal) = (field.clone(), submit.clone(), refusal.clone());
        move |input: Input| {
            let is_typed = matches!(input, Input::Text(_));
            let outcome = submit.emit(Answer { key: field.key.clone(), input });
            if outcome.is_err() && !is_typed {
                show(&field.control);
            }
            refusal.set(outcome.err());
        }
    };
    let onchange = {
        let (answer, control) = (answer.clone(), field.control.clone());
        move |event: Event| answer(read_value(&event, &control))
    };
    let id = format!("{scope}-{}", field.key);
    let (help_id, invalid) = (format!("{id}-help"), refusal.is_some().then_some("true"));
    let described_by = (field.help.is_some() || refusal.is_some()).then(|| help_id.clone());
    let label = html! { <label for={id.clone()}>{field.label.clone()}</label> };
    let (class, control) = match &field.control {
        Control::Text(_) => (
            "field",
            html! {
                <>{label}<input ref={element} {id} type="text" {onchange} aria-invalid={invalid} aria-describedby={described_by} autocomplete="off" autocapitalize="off" spellcheck="false" /></>
            },
        ),
        Control::Paragraph(_) => {
            ("field", html! { <>{label}<textarea ref={element} {id} rows="4" {onchange} /></> })
        }
        Control::Toggle(_) => (
            "field toggle",
            html! { <><input ref={element} {id} type="checkbox" {onchange} aria-describedby={described_by} />{label}</> },
        ),
        Control::Choice { options, is_command, .. } => (
            "field",
            html! {
                <>{label}<select ref={element} {id} {onchange} onkeydown={is_command.then_some(unfold_by_arrow)} aria-describedby={described_by}>{for options.iter().map(|option| html! { <option>{option.clone()}</option> })}</select></>
            },
        ),
        Control::Button if *is_row => (
            "field remove",
            html! {
                <button type="button" class="quiet" aria-label={field.label.clone()} onclick={move |_| answer(Input::Press)}>{icon(CROSS)}</button>
            },
        ),
        Control::Button => (
            "field press",
            html! { <button type="button" onclick={move |_| answer(Input::Press)}>{field.label.clone()}</button> },
        ),
    };
    html! {
        <div {class}>
            {control}
            if let Some(reason) = &*refusal {
                <p id={help_id} class="refusal" role="alert">{reason.clone()}</p>
            } else if let Some(help) = &field.help {
                <p id={help_id} class="help">{help.clone()}</p>
            }
        </div>
    }
}

#[wasm_bindgen]
extern "C" {
    type Select;

    #[wasm_bindgen(method, catch, js_name = showPicker)]
    fn show_picker(this: &Select) -> Result<(), JsValue>;
}

/// In a closed list, an arrow key would choose the next option at once.
fn unfold_by_arrow(event: KeyboardEvent) {
    if event.key().starts_with("Arrow")
        && event
            .target_unchecked_into::<web_sys::Element>()
            .unchecked_into::<Select>()
            .show_picker()
            .is_ok()
    {
        event.prevent_default();
    }
}

/// Set by hand, and only when the value changes, so that a render never disturbs typing.
fn show_value(element: &NodeRef, control: &Control) {
    match control {
        // A text area has the same `value` property.
        Control::Text(text) | Control::Paragraph(text) => {
            element.cast::<HtmlInputElement>().map(|input| input.set_value(text))
        }
        Control::Toggle(is_on) => {
            element.cast::<HtmlInputElement>().map(|input| input.set_checked(*is_on))
        }
        Control::Choice { chosen, .. } => element
            .cast::<HtmlSelectElement>()
            .map(|select| select.set_selected_index(*chosen as i32)),
        Control::Button => None,
    };
}

fn read_value(event: &Event, control: &Control) -> Input {
    match control {
        Control::Text(_) | Control::Paragraph(_) => {
            Input::Text(event.target_unchecked_into::<HtmlInputElement>().value())
        }
        Control::Toggle(_) => {
            Input::Toggle(event.target_unchecked_into::<HtmlInputElement>().checked())
        }
        Control::Choice { .. } => Input::Choice(
            event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize,
        ),
        Control::Button => Input::Press,
    }
}
