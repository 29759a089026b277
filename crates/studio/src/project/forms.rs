//! The two forms that a user fills in. Text that a field refuses stays there, with the reason,
//! until it is corrected or cancelled.

use super::Project;
use crate::editor::forms::{
    Control, FieldChange, FieldInput, FormPart, RefusedText, VERSION_FIELD, message_details,
};
use crate::editor::{EditError, Selected};
use hopscope_view::explain::Words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Inspector,
    /// The headers and properties in the message form.
    Message,
}

/// What a form edits.
#[derive(Clone, PartialEq)]
enum FormTarget {
    Message,
    Selection { side: usize, selected: Option<Selected> },
}

pub(super) struct RefusedField {
    target: FormTarget,
    key: String,
    /// The value in effect. If something else changes that, such as Undo, the text is outdated.
    control: Control,
    refused: RefusedText,
}

impl Project {
    fn target(&self, form: Form) -> FormTarget {
        match form {
            Form::Message => FormTarget::Message,
            Form::Inspector => FormTarget::Selection {
                side: self.active(),
                selected: self.editor().single_selection().cloned(),
            },
        }
    }

    pub fn form(&self, form: Form, words: &Words) -> Vec<FormPart> {
        let mut parts = match form {
            Form::Inspector => self.editor().form(words),
            Form::Message => {
                message_details(words, &mut self.draft.message.clone(), None).unwrap_or_default()
            }
        };
        if self.lesson.is_some() {
            parts.retain(|part| !matches!(part, FormPart::Field(it) if it.key == VERSION_FIELD));
        }
        let target = self.target(form);
        for field in FormPart::fields_mut(&mut parts) {
            let mut own = self.refused.iter().filter(|it| it.target == target);
            let found = own.find(|it| it.key == field.key && it.control == field.control);
            field.refused = found.map(|it| it.refused.clone());
        }
        parts
    }

    /// The refused texts of the form, with the keys of their fields.
    pub fn refused(&self, form: Form, words: &Words) -> Vec<(String, RefusedText)> {
        let target = self.target(form);
        if self.refused.iter().all(|it| it.target != target) {
            return Vec::new();
        }
        let mut parts = self.form(form, words);
        let fields = FormPart::fields_mut(&mut parts).into_iter();
        fields.filter_map(|field| Some((field.key.clone(), field.refused.take()?))).collect()
    }

    /// If the change is accepted, the refused texts are tried again, as their cause may be gone.
    pub fn change_field(
        &mut self,
        form: Form,
        words: &Words,
        change: &FieldChange,
    ) -> Result<(), EditError> {
        self.try_change(form, words, change)?;
        for (key, RefusedText { text, .. }) in self.refused(form, words) {
            self.try_change(form, words, &FieldChange { key, input: FieldInput::Text(text) }).ok();
        }
        Ok(())
    }

    fn try_change(
        &mut self,
        form: Form,
        words: &Words,
        change: &FieldChange,
    ) -> Result<(), EditError> {
        self.cancel_typing(form, &change.key);
        let target = self.target(form);
        let result = match form {
            Form::Inspector => self.edit(|editor| editor.change_field(words, change)),
            Form::Message => {
                message_details(words, &mut self.draft.message, Some(change)).map(drop)
            }
        };
        // A rename changes the id of the selected node.
        let renamed = self.target(form);
        for field in self.refused.iter_mut().filter(|it| it.target == target) {
            field.target = renamed.clone();
        }
        if let (Err(refusal), FieldInput::Text(text)) = (&result, &change.input) {
            let suggestion = match refusal {
                EditError::MistypedWithSuggestion { suggestion, .. } => Some(suggestion.0.clone()),
                _ => None,
            };
            let refused =
                RefusedText { text: text.clone(), reason: words.error(refusal), suggestion };
            let (key, control) = (change.key.clone(), self.control(form, words, &change.key));
            self.refused.extend(control.map(|control| RefusedField {
                target,
                key,
                control,
                refused,
            }));
        }
        result
    }

    /// The control of the field with this key, which holds the value in effect.
    pub(crate) fn control(&self, form: Form, words: &Words, key: &str) -> Option<Control> {
        let mut parts = self.form(form, words);
        let field = FormPart::fields_mut(&mut parts).into_iter().find(|field| field.key == key)?;
        Some(field.control.clone())
    }

    /// Drops the field's refused text, so that it shows the value in effect again.
    pub fn cancel_typing(&mut self, form: Form, key: &str) {
        let target = self.target(form);
        self.refused.retain(|it| it.target != target || it.key != key);
    }
}
