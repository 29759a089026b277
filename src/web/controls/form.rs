//! Renders a form. A refused value stays in its field, with the reason under it.

use hopscope_studio::Same;
use hopscope_studio::editor::forms::{
    Control, Field, FieldChange, FieldInput, FormPart, RefusedText,
};
use hopscope_studio::project::Form;
use hopscope_studio::session::{FormAction, FormContent, RefusedChoice};
use hopscope_view::explain::name;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::icons::{CROSS, icon};
use super::reveal::unfold;
use super::text::sentence;
use super::ui::Ui;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub content: Same<FormContent>,
    /// True for the parts that are under "More", and false for those before it.
    #[prop_or_default]
    pub is_under_more: bool,
}

#[component]
pub fn Fields(Props { ui, content, is_under_more }: &Props) -> Html {
    let (main, more) = content.split_at_more();
    parts(ui, content, if *is_under_more { more } else { main }, false)
}

fn parts(ui: &Ui, content: &FormContent, list: &[FormPart], is_row: bool) -> Html {
    let rendered = list.iter().enumerate().map(|(index, part)| match part {
        FormPart::Field(field) => {
            let mut refused_choices = content.refused_choices.iter();
            let refused_choice = refused_choices.find(|it| it.key == field.key && it.control == field.control);
            html! {
                <FieldView key={field.key.clone()} ui={ui.clone()} form={content.form} version={content.version}
                    field={field.clone()} refused_choice={refused_choice.cloned()} {is_row} />
            }
        }
        FormPart::Row(row) => html! { <div key={format!("row-{index}")} class="row">{parts(ui, content, row, true)}</div> },
        FormPart::Note(text) => html! { <p key={format!("note-{index}")} class="note">{text.clone()}</p> },
        FormPart::More => Html::default(),
        FormPart::Group { key, title, starts_open, parts: inner } => html! {
            <Group key={key.clone()} title={title.clone()} starts_open={*starts_open}>{parts(ui, content, inner, false)}</Group>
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

/// A part of a form that folds. After the first render, only the user opens and closes it.
#[component]
pub fn Group(GroupProps { title, starts_open, children }: &GroupProps) -> Html {
    let open = *use_state(|| *starts_open);
    html! { <details class="group" {open}><summary>{title.clone()}</summary><div class="fields">{children.clone()}</div></details> }
}

#[derive(Properties, PartialEq)]
struct FieldProps {
    ui: Ui,
    form: Form,
    version: u32,
    field: Field,
    refused_choice: Option<RefusedChoice>,
    is_row: bool,
}

#[component]
fn FieldView(props: &FieldProps) -> Html {
    let &FieldProps { ref ui, form, version, ref field, ref refused_choice, is_row } = props;
    let (element, refused_text) =
        (use_node_ref(), field.refused.as_ref().map(|it| it.text.clone()));
    use_effect_with((field.control.clone(), refused_text, refused_choice.clone()), {
        let element = element.clone();
        move |(control, refused, _)| {
            show_value(&element, &refused.clone().map_or_else(|| control.clone(), Control::Text));
            element.cast().iter().filter(|_| refused.is_some()).for_each(unfold);
        }
    });
    let change = ui.with({
        let key = field.key.clone();
        move |ui, input| {
            let change = FieldChange { key: key.clone(), input };
            ui.dispatch(FormAction::Change { form, version, change })
        }
    });
    let onchange = change.reform({
        let control = field.control.clone();
        move |event: Event| read_value(&event, &control)
    });
    let onclick = change.reform(|_| FieldInput::Press);
    let cancel = ui.with({
        let (field, element) = (field.clone(), element.clone());
        move |ui, ()| {
            show_value(&element, &field.control);
            ui.dispatch(FormAction::Cancel { form, key: field.key.clone() });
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
    // The prefix keeps the ids of the two forms apart.
    let id =
        format!("{}-{}", if form == Form::Inspector { "inspector" } else { "send" }, field.key);
    let reason = field.refused.as_ref().map(|it| &it.reason);
    let reason = reason.or(refused_choice.as_ref().map(|it| &it.reason));
    let (help_id, invalid) = (format!("{id}-help"), field.refused.is_some().then_some("true"));
    let described_by = (field.help.is_some() || reason.is_some()).then(|| help_id.clone());
    let corrections = field.refused.as_ref().map(|it| corrections(ui, it, &change, &cancel));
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
                <>{label}<select ref={element} {id} {onchange} onkeydown={is_command.then_some(open_list_on_arrow)} aria-describedby={described_by}>{for options.iter().map(|option| html! { <option>{option.clone()}</option> })}</select></>
            },
        ),
        Control::Button if is_row => (
            "field remove",
            html! {
                <button type="button" class="quiet" aria-label={field.label.clone()} {onclick}>{icon(CROSS)}</button>
            },
        ),
        Control::Button => (
            "field press",
            html! { <button type="button" {onclick}>{field.label.clone()}</button> },
        ),
    };
    html! {
        <div {class}>
            {control}
            if let Some(reason) = reason {
                <p id={help_id} class="refusal" role="alert">{reason.clone()}</p>
                {corrections}
            } else if let Some(help) = &field.help {
                <p id={help_id} class="help">{help.clone()}</p>
            }
        </div>
    }
}

/// The buttons under a refused value: use what was probably meant, or keep the value in effect.
fn corrections(
    ui: &Ui,
    refused: &RefusedText,
    change: &Callback<FieldInput>,
    cancel: &Callback<()>,
) -> Html {
    let suggestion = refused.suggestion.clone().map(|text| {
        let label = ui.words.with("use-suggestion", [("text", name(&text))]);
        html! { <button type="button" onclick={change.reform(move |_| FieldInput::Text(text.clone()))}><span>{sentence(&label)}</span></button> }
    });
    html! { <div class="corrections">{suggestion}<button type="button" onclick={cancel.reform(drop)}>{ui.say("cancel")}</button></div> }
}

#[wasm_bindgen]
extern "C" {
    type Select;

    #[wasm_bindgen(method, catch, js_name = showPicker)]
    fn show_picker(this: &Select) -> Result<(), JsValue>;
}

/// In a closed list, an arrow key would choose the next option at once.
fn open_list_on_arrow(event: KeyboardEvent) {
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

/// Sets the value on the element itself. As a yew attribute, it would overwrite typing at each render.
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
