//! A field in which a teacher types a part of a course.

use hopscope_studio::lesson::LessonText;
use hopscope_studio::session::{TeachAction, TeachField};
use hopscope_view::explain::Language;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Ui, choice};

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    ui: Ui,
    field: TeachField,
    label: String,
    value: String,
    placeholder: String,
    /// With none, it is a single line.
    rows: u8,
    shows_label: bool,
    /// True if the text is handed in when the field is left, and not at each key.
    waits: bool,
}

/// Collects what a field shows.
pub struct TextField(Props);

impl TextField {
    /// A value that is read as a whole, such as a time. The message with this id is its label, and its help the placeholder.
    pub fn of_value(ui: &Ui, field: TeachField, id: &str, value: String) -> TextField {
        let (label, placeholder) = (ui.say(id), ui.words.help(id).unwrap_or_default());
        TextField(Props {
            ui: ui.clone(),
            field,
            label,
            value,
            placeholder,
            rows: 0,
            shows_label: true,
            waits: true,
        })
    }

    /// A text in the language that is being written. While a translation is empty, it shows the text to translate.
    pub fn of_text(
        ui: &Ui,
        field: TeachField,
        id: &str,
        text: &LessonText,
        language: Option<Language>,
    ) -> TextField {
        let TextField(props) =
            TextField::of_value(ui, field, id, text.written(language).to_owned());
        let placeholder =
            if text.is_empty() { props.placeholder } else { text.get(None).to_owned() };
        TextField(Props { placeholder, waits: false, ..props })
    }

    pub fn rows(self, rows: u8) -> TextField {
        TextField(Props { rows, ..self.0 })
    }

    pub fn label(self, label: String) -> TextField {
        TextField(Props { label, ..self.0 })
    }

    pub fn hidden_label(self) -> TextField {
        TextField(Props { shows_label: false, ..self.0 })
    }

    /// What stands in for the text while there is none.
    pub fn by_default(self, text: String) -> TextField {
        let placeholder = if self.0.placeholder.is_empty() { text } else { self.0.placeholder };
        TextField(Props { placeholder, ..self.0 })
    }

    pub fn html(self) -> Html {
        html! { <Field ..self.0 /> }
    }
}

/// A component, so that the renders of a run leave alone what is being typed.
#[component]
fn Field(props: &Props) -> Html {
    let (Props { ui, label, value, placeholder, .. }, element) = (props.clone(), use_node_ref());
    use_effect_with((value.clone(), props.field), {
        let element = element.clone();
        move |(value, _)| {
            _ = element.cast().inspect(|it: &HtmlInputElement| it.set_default_value(value))
        }
    });
    let hand_in = ui.with({
        let field = props.field;
        move |ui, event: Event| {
            ui.dispatch(TeachAction::Type(
                field,
                event.target_unchecked_into::<HtmlInputElement>().value(),
            ))
        }
    });
    let (oninput, onchange) = match props.waits {
        true => (None, Some(hand_in)),
        false => (Some(hand_in.reform(|event: InputEvent| event.into())), None),
    };
    html! {
        <label class="typed">
            <span class={classes!((!props.shows_label).then_some("unseen"))}>{label}</span>
            if props.rows == 0 {
                <input ref={element} type="text" dir="auto" {value} {placeholder} {oninput} {onchange} />
            } else {
                <textarea ref={element} rows={props.rows.to_string()} dir="auto" {value} {placeholder} {oninput} {onchange} />
            }
        </label>
    }
}

/// Chooses the language of the texts that are typed.
pub fn writing_language(ui: &Ui, chosen: Option<Language>) -> Html {
    let translations = Language::ALL
        .map(|it| (Some(it), ui.words.with("write-in", [("language", it.name.into())])));
    let all = [(None, ui.say("write-for-all"))].into_iter().chain(translations);
    choice(ui, "writing-language", all, &chosen, TeachAction::WriteIn)
}
