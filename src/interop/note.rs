//! One line of an import report. `explain::note` puts it into words.

use crate::amqp::Name;
use crate::broker::Address;
use crate::scenario::setup::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It is kept and shown, but has no effect in a run.
    NotSimulated,
    Skipped,
    Repaired,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Note {
    pub verdict: Verdict,
    /// Its message in `system.ftl` is `import-CAUSE`.
    pub cause: &'static str,
    /// Nothing for the file as a whole.
    pub subject: Option<Subject>,
    /// A name, or the broker's own words.
    pub detail: Name,
    /// How often the same holds, as for several bindings between one pair.
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subject {
    /// Its section in a scenario.
    pub section: &'static str,
    pub at: Address,
    /// Where a binding leads.
    pub to: Name,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::NotSimulated => "not-simulated",
            Verdict::Skipped => "skipped",
            Verdict::Repaired => "repaired",
        }
    }

    pub(super) fn note(self, cause: &'static str, subject: Option<Subject>, detail: &str) -> Note {
        Note { verdict: self, cause, subject, detail: detail.into(), count: 1 }
    }
}

impl Subject {
    pub(super) fn new(section: &'static str, vhost: &Name, name: &Name) -> Subject {
        Subject { section, at: Address::new(vhost, name), to: Name::default() }
    }

    pub(super) fn of(item: Item) -> Subject {
        let new = |vhost, name| Subject::new(item.section(), vhost, name);
        match item {
            Item::Permission(it) => new(&it.vhost, &it.user),
            Item::Policy(it) => new(&it.vhost, &it.name),
            Item::Exchange(it) => new(&it.vhost, &it.name),
            Item::Queue(it) => new(&it.vhost, &it.name),
            Item::Binding(it) => {
                Subject { to: it.to().name().clone(), ..new(&it.vhost, &it.source) }
            }
        }
    }
}

/// Sorted by verdict, with those that say the same as one.
pub(super) fn gathered(mut notes: Vec<Note>) -> Vec<Note> {
    notes.sort();
    let alike = notes.chunk_by(|first, second| first == second);
    alike.map(|alike| Note { count: alike.len() * alike[0].count, ..alike[0].clone() }).collect()
}
