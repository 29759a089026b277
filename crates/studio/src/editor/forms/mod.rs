//! The inspector's forms, as plain data.
//!
//! Each form is one function that names its fields and lends them their values. Run without an
//! answer, it lists the fields. Run with one, the field that was answered writes its value.

mod builder;
mod clients;
mod link;
mod message;
mod node;
mod settings;
mod table;
mod topology;
mod typed;

pub use builder::{Answer, Control, Field, FieldInput, Item, Refused};

pub use typed::{Typed, note_on_spaces};

use super::{Editor, Refusal, Selected};
use builder::Builder;
use hopscope_engine::scenario::{Outgoing, Scenario};
use hopscope_view::explain::Words;

impl Editor {
    /// The one selected thing. With none or several, there is no subject.
    pub fn subject(&self) -> Option<&Selected> {
        self.selection().first().filter(|_| self.selection().len() == 1)
    }

    /// For the subject or, with nothing selected, for the scenario as a whole.
    pub fn form(&self, words: &Words) -> Vec<Item> {
        let mut builder = Builder::new(words, None);
        if self.selection().len() <= 1 {
            describe(
                &mut builder,
                &mut Scenario::clone(self.scenario()),
                &mut self.subject().cloned(),
            );
        }
        builder.items
    }

    pub fn answer(&mut self, words: &Words, answer: &Answer) -> Result<(), Refusal> {
        let (mut subject, bindings) = (self.subject().cloned(), self.scenario().bindings.len());
        self.edit(|scenario| {
            let mut builder = Builder::new(words, Some(answer));
            describe(&mut builder, scenario, &mut subject);
            builder.refusal.map_or(Ok(()), Err)
        })?;
        self.additions += u32::from(self.scenario().bindings.len() > bindings);
        self.select(subject);
        self.redraw();
        Ok(())
    }
}

/// An answer may change the subject, as a rename does.
fn describe(form: &mut Builder, scenario: &mut Scenario, subject: &mut Option<Selected>) {
    match subject {
        None => settings::describe(form, scenario),
        Some(Selected::Edge(link)) => link::describe(form, scenario, link),
        Some(selected) => node::describe(form, scenario, selected),
    }
}

/// The headers and properties of the message in the send bar.
pub fn message_details(
    words: &Words,
    message: &mut Outgoing,
    answer: Option<&Answer>,
) -> Result<Vec<Item>, Refusal> {
    let (mut builder, mut draft) = (Builder::new(words, answer), message.clone());
    message::details(&mut builder, &mut draft);
    builder.refusal.map_or(Ok(()), Err)?;
    // The key has a field of its own, and is checked on sending.
    let details = Outgoing { key: None, ..draft.clone() };
    details.check().map_err(|problem| Refusal::Invalid(problem.cause))?;
    *message = draft;
    Ok(builder.items)
}
