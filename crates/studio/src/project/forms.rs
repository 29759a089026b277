//! The two forms that a user fills in. Text that a field refuses stays there, with the reason,
//! until it is corrected or cancelled.

use super::Project;
use crate::editor::forms::{
    Control, FieldChange, FieldInput, FormPart, RefusedText, message_details,
};
use crate::editor::{EditError, Selected};
use hopscope_view::explain::Words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Inspector,
    /// The headers and properties in the send bar.
    Message,
}

/// What a form is about.
#[derive(Clone, PartialEq)]
enum Owner {
    Message,
    Selection { side: usize, subject: Option<Selected> },
}

pub(super) struct RefusedField {
    owner: Owner,
    key: String,
    /// The value in effect. If something else changes that, such as Undo, the text is outdated.
    control: Control,
    refused: RefusedText,
}

impl Project {
    fn owner(&self, form: Form) -> Owner {
        match form {
            Form::Message => Owner::Message,
            Form::Inspector => Owner::Selection {
                side: self.active(),
                subject: self.editor().single_selection().cloned(),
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
        let owner = self.owner(form);
        for field in FormPart::fields_mut(&mut parts) {
            let mut own = self.refused.iter().filter(|it| it.owner == owner);
            let found = own.find(|it| it.key == field.key && it.control == field.control);
            field.refused = found.map(|it| it.refused.clone());
        }
        parts
    }

    /// The refused texts of the form, with the keys of their fields.
    pub fn refused(&self, form: Form, words: &Words) -> Vec<(String, RefusedText)> {
        let owner = self.owner(form);
        if self.refused.iter().all(|it| it.owner != owner) {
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
        let owner = self.owner(form);
        let outcome = match form {
            Form::Inspector => self.edit(|editor| editor.change_field(words, change)),
            Form::Message => {
                message_details(words, &mut self.draft.message, Some(change)).map(drop)
            }
        };
        // A rename changes the id of the selected node.
        let renamed = self.owner(form);
        for field in self.refused.iter_mut().filter(|it| it.owner == owner) {
            field.owner = renamed.clone();
        }
        if let (Err(refusal), FieldInput::Text(text)) = (&outcome, &change.input) {
            let suggestion = match refusal {
                EditError::MistypedWithSuggestion { suggestion, .. } => Some(suggestion.0.clone()),
                _ => None,
            };
            let refused =
                RefusedText { text: text.clone(), reason: words.error(refusal), suggestion };
            let (key, control) = (change.key.clone(), self.control(form, words, &change.key));
            self.refused.extend(control.map(|control| RefusedField {
                owner,
                key,
                control,
                refused,
            }));
        }
        outcome
    }

    /// The control of the field with this key, which holds the value in effect.
    pub(crate) fn control(&self, form: Form, words: &Words, key: &str) -> Option<Control> {
        let mut parts = self.form(form, words);
        let field = FormPart::fields_mut(&mut parts).into_iter().find(|field| field.key == key)?;
        Some(field.control.clone())
    }

    /// Drops the field's refused text, so that it shows the value in effect again.
    pub fn cancel_typing(&mut self, form: Form, key: &str) {
        let owner = self.owner(form);
        self.refused.retain(|it| it.owner != owner || it.key != key);
    }
}
