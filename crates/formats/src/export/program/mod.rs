//! A scenario as a program. What happens is decided here, once for all languages; a [`Dialect`]
//! spells the statements, and the files in `templates/` put them in their frame.
//! Users' text reaches a template only as a literal, a made-up identifier or a line of comment.

mod consumer;
mod csharp;
mod dialect;
mod gaps;
mod java;
mod javascript;
mod producer;
mod python;
mod rehearsal;
mod roster;
mod rust;
mod script;
mod topology;

pub use csharp::CSharp;
pub use dialect::Dialect;
pub use java::Java;
pub use javascript::JavaScript;
pub use python::Python;
pub use rust::Rust;

use super::notes::Notes;
use consumer::Consumer;
use hopscope_engine::scenario::{NodeId, Scenario};
use producer::Producer;
pub use rehearsal::Rehearsal;
use roster::{Roster, SharedConnection};
use topology::Setup;

/// The functions that are about the scenario.
#[derive(Default)]
pub struct Parts {
    setups: Vec<Setup>,
    /// They make bindings while the clients run.
    late_setups: Vec<Setup>,
    consumers: Vec<Consumer>,
    producers: Vec<Producer>,
}

/// What goes around the parts: imports, helpers and the main function.
pub struct Frame {
    remarks: Vec<String>,
    parts: Parts,
    /// The parts, written out.
    code: String,
    shared: Vec<SharedConnection>,
    /// Some connection is to another virtual host, or as another user, than `AMQP_URL` says.
    has_logins: bool,
    /// Seconds of silence after which the consumers have nothing more to expect.
    quiet: String,
}

impl Frame {
    /// A program has only the imports and the helpers that its parts use.
    fn uses(&self, name: &str) -> bool {
        self.code.contains(name)
    }

    /// Expressions that start each task that the program must wait for.
    fn finite_tasks(&self) -> Vec<&str> {
        let late = self.parts.late_setups.iter().map(|setup| &*setup.launch);
        late.chain(self.parts.producers.iter().map(|it| &*it.client.launch)).collect()
    }

    fn has_tasks(&self) -> bool {
        !self.finite_tasks().is_empty() || !self.parts.consumers.is_empty()
    }
}

pub fn write(
    scenario: &Scenario,
    rehearsal: &Rehearsal,
    dialect: &dyn Dialect,
    notes: &mut Notes,
) -> String {
    let roster = Roster::new(scenario, dialect);
    gaps::note(scenario, &roster, rehearsal, notes);
    let (setups, late_setups) = topology::setups(scenario, &roster);
    let parts = Parts {
        setups,
        late_setups,
        consumers: scenario.consumers.iter().filter_map(|it| Consumer::new(it, &roster)).collect(),
        producers: scenario.producers.iter().filter_map(|it| Producer::new(it, &roster)).collect(),
    };
    let frame = Frame {
        remarks: notes.remarks(&scenario.title).iter().map(|line| dialect.remark(line)).collect(),
        code: dialect.parts(&parts),
        parts,
        has_logins: roster.has_logins,
        shared: roster.shared,
        quiet: dialect.seconds(rehearsal.quiet),
    };
    tidy(&dialect.frame(&frame), dialect)
}

pub fn excerpt(scenario: &Scenario, dialect: &dyn Dialect, node: &NodeId) -> String {
    let (roster, mut parts) = (Roster::new(scenario, dialect), Parts::default());
    match node {
        NodeId::Exchange(_) | NodeId::Queue(_) => {
            return tidy(&topology::statements_about(scenario, dialect, node).join("\n"), dialect);
        }
        NodeId::Producer(name) | NodeId::ReplyQueue(name) => {
            parts
                .producers
                .extend(scenario.producer(name).and_then(|it| Producer::new(it, &roster)));
        }
        NodeId::Consumer(name) | NodeId::External(name) => {
            parts
                .consumers
                .extend(scenario.consumer(name).and_then(|it| Consumer::new(it, &roster)));
        }
    }
    tidy(&dialect.parts(&parts), dialect)
}

/// Evens out the blank lines that a template's optional pieces leave.
fn tidy(code: &str, dialect: &dyn Dialect) -> String {
    let (mut tidied, mut blanks, mut is_after_opening) = (String::new(), 0, true);
    for line in code.lines().map(str::trim_end) {
        if line.is_empty() {
            blanks += 1;
            continue;
        }
        if !is_after_opening && !line.trim_start().starts_with('}') {
            let is_top_level = !line.starts_with(' ');
            let most = if is_top_level { dialect.phrases().blank_lines } else { 1 };
            tidied += &"\n".repeat(most.min(blanks));
        }
        tidied += line;
        tidied.push('\n');
        (blanks, is_after_opening) = (0, line.ends_with(['{', ':']));
    }
    tidied
}
