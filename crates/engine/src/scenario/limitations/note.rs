//! One line of an import report. `explain::note` puts it into words.

use crate::scenario::setup::Definition;
use crate::scenario::{Scenario, Skipped};
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;

/// The causes for which an import loses something. The first shows its detail as it is.
const LOSSES: [(&str, NoteKind); 10] = [
    ("unusable", NoteKind::Skipped),
    ("unusable-pattern", NoteKind::Skipped),
    ("refused", NoteKind::Skipped),
    ("built-in", NoteKind::Skipped),
    ("topic-permission", NoteKind::Skipped),
    ("global-parameter", NoteKind::Skipped),
    ("several-vhosts", NoteKind::Skipped),
    ("unknown-key", NoteKind::Skipped),
    ("argument", NoteKind::Repaired),
    ("secret", NoteKind::Repaired),
];
const SECTIONS: [&str; 7] =
    ["vhost", "permission", "parameter", "policy", "exchange", "queue", "binding"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    /// It is kept and shown, but has no effect in a run.
    NotSimulated,
    Skipped,
    Repaired,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ImportNote {
    pub kind: NoteKind,
    /// Its message in `system.ftl` is `import-CAUSE`.
    pub cause: &'static str,
    /// Nothing for the file as a whole.
    pub subject: Option<NoteSubject>,
    /// A name, or the broker's own words.
    pub detail: Name,
    /// How often the same holds, as for several bindings between one pair.
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NoteSubject {
    /// Its section in a scenario.
    pub section: &'static str,
    pub at: Address,
    /// Where a binding leads.
    pub to: Name,
}

impl NoteKind {
    pub fn name(self) -> &'static str {
        match self {
            NoteKind::NotSimulated => "not-simulated",
            NoteKind::Skipped => "skipped",
            NoteKind::Repaired => "repaired",
        }
    }

    pub fn note(
        self,
        cause: &'static str,
        subject: Option<NoteSubject>,
        detail: &str,
    ) -> ImportNote {
        ImportNote { kind: self, cause, subject, detail: detail.into(), count: 1 }
    }
}

impl ImportNote {
    /// As a scenario keeps it, if it tells of a loss.
    pub fn to_skipped(&self) -> Option<Skipped> {
        LOSSES.contains(&(self.cause, self.kind)).then_some(())?;
        let (cause, detail, count) = (self.cause.into(), self.detail.clone(), self.count as u32);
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
        let (cause, kind) =
            LOSSES.into_iter().find(|(cause, _)| *cause == &*it.cause).unwrap_or(LOSSES[0]);
        let subject =
            SECTIONS.into_iter().find(|section| *section == &*it.section).map(|section| {
                NoteSubject { to: it.to.clone(), ..NoteSubject::new(section, &it.vhost, &it.name) }
            });
        ImportNote {
            kind,
            cause,
            subject,
            detail: it.detail.clone(),
            count: it.count.max(1) as usize,
        }
    })
}

impl NoteSubject {
    pub fn new(section: &'static str, vhost: &Name, name: &Name) -> NoteSubject {
        NoteSubject { section, at: Address::new(vhost, name), to: Name::default() }
    }

    pub fn of(item: Definition) -> NoteSubject {
        let new = |vhost, name| NoteSubject::new(item.section(), vhost, name);
        match item {
            Definition::Permission(it) => new(&it.vhost, &it.user),
            Definition::Policy(it) => new(&it.vhost, &it.name),
            Definition::Exchange(it) => new(&it.vhost, &it.name),
            Definition::Queue(it) => new(&it.vhost, &it.name),
            Definition::Binding(it) => {
                NoteSubject { to: it.to().name().clone(), ..new(&it.vhost, &it.source) }
            }
        }
    }
}

/// Sorted by kind, with those that say the same as one.
pub fn merge_notes(mut notes: Vec<ImportNote>) -> Vec<ImportNote> {
    notes.sort();
    let alike = notes.chunk_by(|first, second| first == second);
    alike
        .map(|alike| ImportNote { count: alike.len() * alike[0].count, ..alike[0].clone() })
        .collect()
}
