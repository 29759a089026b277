//! The inspector's forms, as plain data.
//!
//! Each form is one function that passes every field's value to a `FormBuilder`, by mutable
//! reference. Without a [`FieldChange`], the builder only lists the fields. With one, it also
//! writes the new value of the changed field.

mod builder;
mod clients;
mod edge;
mod exchange;
mod in_effect;
mod message;
mod node;
mod outcomes;
mod queue;
mod settings;
mod shovel;
mod subscriptions;
mod table;
mod value;

pub use builder::{Control, Field, FieldChange, FieldInput, FormPart, RefusedText};

pub(crate) use settings::VERSION_FIELD;
pub(crate) use value::FieldValue;
pub use value::note_on_spaces;

use super::{EditError, Editor, Selected};
use builder::FormBuilder;
use hopscope_engine::scenario::{NodeId, Outgoing, Scenario};
use hopscope_view::explain::Words;

impl Editor {
    /// The selected node or edge, if exactly one is selected.
    pub fn single_selection(&self) -> Option<&Selected> {
        self.selection().first().filter(|_| self.selection().len() == 1)
    }

    /// The form of the selected node or edge or, with nothing selected, of the whole scenario.
    pub fn form(&self, words: &Words) -> Vec<FormPart> {
        if self.external_selection().is_some() {
            return Vec::new();
        }
        let mut builder = FormBuilder::new(words, None);
        if self.selection().len() <= 1 {
            describe(
                &mut builder,
                &mut Scenario::clone(self.scenario()),
                &mut self.single_selection().cloned(),
            );
        }
        if let Some(Selected::Node(NodeId::Queue(at))) = self.single_selection()
            && let Some(more) = builder.parts.iter().position(|part| *part == FormPart::More)
            && let Some(part) =
                in_effect::describe(words, self.scenario(), &self.setup().broker, at)
        {
            builder.parts.insert(more + 1, part);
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
        self.deselect_missing();
        self.bring_note_into_view();
        Ok(())
    }
}

/// Builds the form for the selection. A change such as a rename updates `selected` too.
fn describe(form: &mut FormBuilder, scenario: &mut Scenario, selected: &mut Option<Selected>) {
    match selected {
        None => settings::describe(form, scenario),
        Some(Selected::Edge(edge)) => edge::describe(form, scenario, edge),
        Some(Selected::Note(index)) => {
            form.paragraph("note-text", &mut scenario.notes[*index].text);
        }
        Some(selected) => node::describe(form, scenario, selected),
    }
}

/// The headers and properties of the message in the message form.
pub(crate) fn message_details(
    words: &Words,
    message: &mut Outgoing,
    change: Option<&FieldChange>,
) -> Result<Vec<FormPart>, EditError> {
    let (mut builder, mut draft) = (FormBuilder::new(words, change), message.clone());
    message::details(&mut builder, &mut draft, true);
    builder.error.map_or(Ok(()), Err)?;
    // The key has a field of its own, and is checked on sending.
    let details = Outgoing { key: None, ..draft.clone() };
    details.check().map_err(|problem| EditError::Invalid(problem.cause))?;
    *message = draft;
    Ok(builder.parts)
}
