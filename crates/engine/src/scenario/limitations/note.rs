//! One line of an import report. `explain::note` puts it into words.

use super::{NoteCause, NoteKind};
use crate::scenario::setup::Definition;
use crate::scenario::{Scenario, Skipped};
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;

const SECTIONS: [&str; 8] = [
    "vhost",
    "permission",
    "topic_permission",
    "parameter",
    "policy",
    "exchange",
    "queue",
    "binding",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ImportNote {
    pub kind: NoteKind,
    pub cause: NoteCause,
    /// `None` for the file as a whole.
    pub subject: Option<NoteSubject>,
    /// A name, or the broker's own words.
    pub detail: Name,
    /// How often the note applies, such as for several bindings between the same two nodes.
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NoteSubject {
    /// The subject's section in a scenario file.
    pub section: &'static str,
    pub at: Address,
    /// Where a binding leads, or the exchange of a topic permission.
    pub to: Name,
}

impl NoteCause {
    pub fn note(self, subject: Option<NoteSubject>, detail: &str) -> ImportNote {
        ImportNote { kind: self.kind(), cause: self, subject, detail: detail.into(), count: 1 }
    }
}

impl ImportNote {
    /// The note in the form that a scenario stores. `None` unless the import lost something.
    pub fn to_skipped(&self) -> Option<Skipped> {
        self.cause.is_loss().then_some(())?;
        let (cause, detail, count) =
            (self.cause.name().into(), self.detail.clone(), self.count as u32);
        let skipped = Skipped { cause, detail, count, ..Skipped::default() };
        let Some(NoteSubject { section, at, to }) = self.subject.clone() else {
            return Some(skipped);
        };
        Some(Skipped { section: section.into(), name: at.name, vhost: at.vhost, to, ..skipped })
    }
}

/// What the import that a scenario came from left out.
pub fn skipped_notes(scenario: &Scenario) -> impl Iterator<Item = ImportNote> {
    scenario.imported.skipped.iter().map(|it| {
        let known =
            NoteCause::ALL.iter().find(|cause| cause.is_loss() && cause.name() == &*it.cause);
        let cause = known.copied().unwrap_or(NoteCause::Unusable);
        let subject =
            SECTIONS.into_iter().find(|section| *section == &*it.section).map(|section| {
                NoteSubject { to: it.to.clone(), ..NoteSubject::new(section, &it.vhost, &it.name) }
            });
        ImportNote { count: it.count.max(1) as usize, ..cause.note(subject, &it.detail) }
    })
}

impl NoteSubject {
    pub fn new(section: &'static str, vhost: &Name, name: &Name) -> NoteSubject {
        NoteSubject { section, at: Address::new(vhost, name), to: Name::default() }
    }

    pub fn of(definition: Definition) -> NoteSubject {
        let new = |vhost, name| NoteSubject::new(definition.section(), vhost, name);
        match definition {
            Definition::Permission(it) => new(&it.vhost, &it.user),
            Definition::TopicPermission(it) => {
                NoteSubject { to: it.exchange.clone(), ..new(&it.vhost, &it.user) }
            }
            Definition::Policy(it) => new(&it.vhost, &it.name),
            Definition::Exchange(it) => new(&it.vhost, &it.name),
            Definition::Queue(it) => new(&it.vhost, &it.name),
            Definition::Binding(it) => {
                NoteSubject { to: it.to().name().clone(), ..new(&it.vhost, &it.source) }
            }
        }
    }
}

/// Sorts notes by kind, and merges equal ones.
pub fn merge_notes(mut notes: Vec<ImportNote>) -> Vec<ImportNote> {
    notes.sort();
    let alike = notes.chunk_by(|first, second| first == second);
    alike
        .map(|alike| ImportNote { count: alike.len() * alike[0].count, ..alike[0].clone() })
        .collect()
}
