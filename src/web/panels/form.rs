//! Renders a form's items. A refused value stays in its field, with the reason under it.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::web::attention;
use crate::web::desk::Desk;
use crate::web::icons::{CROSS, icon};
use crate::web::text::sentence;
use hopscope_studio::editor::forms::{
    Control, Field, FieldChange, FieldInput, FormPart, RefusedText,
};
use hopscope_studio::project::Form;
use hopscope_view::explain::name;

/// The form that fields belong to.
#[derive(Clone, PartialEq)]
pub struct Target {
    pub desk: Desk,
    pub form: Form,
    /// Of the inspector's subject, as [`Desk::subject_serial`] gave it.
    pub subject: Option<u32>,
}

impl Target {
    /// Gives the reason if the answer was refused.
    fn submit(&self, answer: &FieldChange) -> Result<(), String> {
        let desk = &self.desk;
        // A field that loses focus as it is removed speaks of a subject that is gone.
        if self.subject.is_some_and(|serial| serial != desk.subject_serial()) {
            return Ok(());
        }
        desk.withdraw_request_to_correct();
        let outcome = desk.act(|project| project.change_field(self.form, &desk.words, answer));
        outcome.map_err(|refusal| desk.words.error(&refusal))
    }

    /// Keeps apart the element ids of two forms on one page.
    fn id(&self, key: &str) -> String {
        format!("{}-{key}", if self.form == Form::Inspector { "inspector" } else { "send" })
    }
}

pub fn items(target: &Target, list: &[FormPart], is_row: bool) -> Html {
    let rendered = list.iter().enumerate().map(|(index, item)| match item {
        FormPart::Field(field) => html! { <FieldView key={field.key.clone()} target={target.clone()} field={field.clone()} {is_row} /> },
        FormPart::Row(row) => html! { <div key={format!("row-{index}")} class="row">{items(target, row, true)}</div> },
        FormPart::Note(text) => html! { <p key={format!("note-{index}")} class="note">{text.clone()}</p> },
        FormPart::Group { key, title, starts_open, parts: inner } => html! {
            <Group key={key.clone()} title={title.clone()} starts_open={*starts_open}>{items(target, inner, false)}</Group>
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
    target: Target,
    field: Field,
    is_row: bool,
}

#[component]
fn FieldView(FieldProps { target, field, is_row }: &FieldProps) -> Html {
    // A refused choice or toggle goes back to its value, so only its reason is kept.
    let (element, refusal) = (use_node_ref(), use_state_eq(|| None::<String>));
    use_effect_with((field.control.clone(), field.refused.as_ref().map(|it| it.text.clone())), {
        let (element, refusal) = (element.clone(), refusal.clone());
        move |(control, refused)| {
            show_value(&element, &refused.clone().map_or_else(|| control.clone(), Control::Text));
            refusal.set(None);
            element.cast().iter().filter(|_| refused.is_some()).for_each(attention::unfold);
        }
    });
    let answer = {
        let (field, target, element, refusal) =
            (field.clone(), target.clone(), element.clone(), refusal.clone());
        move |input: FieldInput| {
            let is_typed = matches!(input, FieldInput::Text(_));
            let outcome = target.submit(&FieldChange { key: field.key.clone(), input });
            if outcome.is_err() && !is_typed {
                show_value(&element, &field.control);
            }
            refusal.set(outcome.err().filter(|_| !is_typed));
        }
    };
    let onchange = {
        let (answer, control) = (answer.clone(), field.control.clone());
        move |event: Event| answer(read_value(&event, &control))
    };
    let cancel = Callback::from({
        let (field, target, element) = (field.clone(), target.clone(), element.clone());
        move |()| {
            show_value(&element, &field.control);
            target.desk.cancel_typing(target.form, &field.key);
        }
    });
    let onkeydown = {
        let cancel = cancel.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" && !event.is_composing() {
                cancel.emit(());
            }
        }
    };
    let id = target.id(&field.key);
    let reason = field.refused.as_ref().map(|it| &it.reason).or(refusal.as_ref());
    let (help_id, invalid) = (format!("{id}-help"), field.refused.is_some().then_some("true"));
    let described_by = (field.help.is_some() || reason.is_some()).then(|| help_id.clone());
    let ways_out = field
        .refused
        .as_ref()
        .map(|refused| ways_out(&target.desk, refused, &Callback::from(answer.clone()), &cancel));
    let label = html! { <label for={id.clone()}>{field.label.clone()}</label> };
    let (class, control) = match &field.control {
        Control::Text(_) => (
            "field",
            html! {
                <>{label}<input ref={element} {id} type="text" {onchange} {onkeydown} aria-invalid={invalid} aria-describedby={described_by} autocomplete="off" autocapitalize="off" spellcheck="false" /></>
            },
        ),
        Control::Paragraph(_) => (
            "field",
            html! { <>{label}<textarea ref={element} {id} rows="4" {onchange} {onkeydown} aria-invalid={invalid} aria-describedby={described_by} /></> },
        ),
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
                <button type="button" class="quiet" aria-label={field.label.clone()} onclick={move |_| answer(FieldInput::Press)}>{icon(CROSS)}</button>
            },
        ),
        Control::Button => (
            "field press",
            html! { <button type="button" onclick={move |_| answer(FieldInput::Press)}>{field.label.clone()}</button> },
        ),
    };
    html! {
        <div {class}>
            {control}
            if let Some(reason) = reason {
                <p id={help_id} class="refusal" role="alert">{reason.clone()}</p>
                {ways_out}
            } else if let Some(help) = &field.help {
                <p id={help_id} class="help">{help.clone()}</p>
            }
        </div>
    }
}

/// Under a refused value: what was probably meant, and the way back to the value in effect.
fn ways_out(
    desk: &Desk,
    refused: &RefusedText,
    answer: &Callback<FieldInput>,
    cancel: &Callback<()>,
) -> Html {
    let suggestion = refused.suggestion.clone().map(|text| {
        let label = desk.words.with("use-suggestion", [("text", name(&text))]);
        html! { <button type="button" onclick={answer.reform(move |_| FieldInput::Text(text.clone()))}><span>{sentence(&label)}</span></button> }
    });
    html! { <div class="ways-out">{suggestion}<button type="button" onclick={cancel.reform(drop)}>{desk.say("cancel")}</button></div> }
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
        // A text area has the same properties.
        Control::Text(text) | Control::Paragraph(text) => {
            element.cast::<HtmlInputElement>().map(|input| {
                input.set_default_value(text);
                input.set_value(text);
            })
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

fn read_value(event: &Event, control: &Control) -> FieldInput {
    match control {
        Control::Text(_) | Control::Paragraph(_) => {
            FieldInput::Text(event.target_unchecked_into::<HtmlInputElement>().value())
        }
        Control::Toggle(_) => {
            FieldInput::Toggle(event.target_unchecked_into::<HtmlInputElement>().checked())
        }
        Control::Choice { .. } => FieldInput::Choice(
            event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize,
        ),
        Control::Button => FieldInput::Press,
    }
}
