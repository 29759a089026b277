//! The inspector's forms, as plain data.
//!
//! Each form is one function that names its fields and lends them their values. Run without an
//! change, it lists the fields. Run with one, the field that was answered writes its value.

mod builder;
mod clients;
mod edge;
mod message;
mod node;
mod settings;
mod table;
mod topology;
mod value;

pub use builder::{Control, Field, FieldChange, FieldInput, FormPart, RefusedText};

pub use value::{FieldValue, note_on_spaces};

use super::{EditError, Editor, Selected};
use builder::FormBuilder;
use hopscope_engine::scenario::{Outgoing, Scenario};
use hopscope_view::explain::Words;

impl Editor {
    /// The one selected thing. With none or several, there is no selected.
    pub fn single_selection(&self) -> Option<&Selected> {
        self.selection().first().filter(|_| self.selection().len() == 1)
    }

    /// For the selected or, with nothing selected, for the scenario as a whole.
    pub fn form(&self, words: &Words) -> Vec<FormPart> {
        let mut builder = FormBuilder::new(words, None);
        if self.selection().len() <= 1 {
            describe(
                &mut builder,
                &mut Scenario::clone(self.scenario()),
                &mut self.single_selection().cloned(),
            );
        }
        builder.parts
    }

    pub fn change_field(&mut self, words: &Words, change: &FieldChange) -> Result<(), EditError> {
        let (mut selected, bindings) =
            (self.single_selection().cloned(), self.scenario().bindings.len());
        self.edit(|scenario| {
            let mut builder = FormBuilder::new(words, Some(change));
            describe(&mut builder, scenario, &mut selected);
            builder.error.map_or(Ok(()), Err)
        })?;
        self.additions += u32::from(self.scenario().bindings.len() > bindings);
        self.select(selected);
        self.redraw();
        Ok(())
    }
}

/// An change may change the selected, as a rename does.
fn describe(form: &mut FormBuilder, scenario: &mut Scenario, selected: &mut Option<Selected>) {
    match selected {
        None => settings::describe(form, scenario),
        Some(Selected::Edge(link)) => edge::describe(form, scenario, link),
        Some(selected) => node::describe(form, scenario, selected),
    }
}

/// The headers and properties of the message in the send bar.
pub fn message_details(
    words: &Words,
    message: &mut Outgoing,
    change: Option<&FieldChange>,
) -> Result<Vec<FormPart>, EditError> {
    let (mut builder, mut draft) = (FormBuilder::new(words, change), message.clone());
    message::details(&mut builder, &mut draft);
    builder.error.map_or(Ok(()), Err)?;
    // The key has a field of its own, and is checked on sending.
    let details = Outgoing { key: None, ..draft.clone() };
    details.check().map_err(|problem| EditError::Invalid(problem.cause))?;
    *message = draft;
    Ok(builder.parts)
}
