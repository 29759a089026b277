//! A scenario as a program. The code here decides what the program does, once for all languages,
//! and each language's templates write it. Users' text gets into a program only as a string
//! literal, as an identifier made of its ASCII letters and digits, or as a line of a comment.

mod clients;
mod code;
mod consumer;
mod handler;
mod language;
mod languages;
mod message;
mod notes;
mod producer;
mod schedule;
mod short;
mod summary;
mod topology;

pub(super) use language::CodeLanguage;
pub(super) use languages::{CSHARP, JAVA, JAVASCRIPT, PYTHON, RUST};
pub use short::{ClientFile, ClientFiles};
pub(super) use summary::RunSummary;

use super::notes::Notes;
use clients::{Clients, SharedConnection};
use consumer::Consumer;
use hopscope_engine::scenario::Scenario;
use producer::Producer;
use topology::SetupFunction;

/// The functions that are about the scenario.
#[derive(Default)]
struct Functions {
    setups: Vec<SetupFunction>,
    /// These make bindings while the clients run.
    late_setups: Vec<SetupFunction>,
    consumers: Vec<Consumer>,
    producers: Vec<Producer>,
}

/// What a template needs to write the imports, the helpers and the main function.
#[derive(Default)]
struct Program {
    is_short: bool,
    comment_lines: Vec<String>,
    functions: Functions,
    /// The functions, as code.
    code: String,
    shared_connections: Vec<SharedConnection>,
    /// `connect` has a parameter for each of these three that is true.
    has_logins: bool,
    has_alarm: bool,
    has_heartbeats: bool,
    /// See [`RunSummary::idle_timeout`].
    idle_timeout: String,
}

impl Program {
    /// A program has only the imports and the helpers that its functions use.
    fn uses(&self, name: &str) -> bool {
        self.code.contains(name)
    }

    /// The parameters of `connect`, from how a language writes those for the connection's name,
    /// the login and the heartbeat timeout.
    fn connect_parameters(&self, all: &[&str; 3]) -> String {
        let used = all.iter().copied().zip([self.has_alarm, self.has_logins, self.has_heartbeats]);
        used.filter_map(|(code, is_used)| is_used.then_some(code)).collect::<Vec<_>>().join(", ")
    }

    fn has_outbox(&self) -> bool {
        self.functions.producers.iter().any(|producer| producer.resend.is_some())
    }

    fn has_concurrency(&self) -> bool {
        self.functions.consumers.iter().any(|consumer| consumer.concurrency.is_some())
    }

    fn skips_duplicates(&self) -> bool {
        self.functions.consumers.iter().any(|consumer| consumer.skips_duplicates)
    }

    fn blocking_consumers(&self) -> Vec<&Consumer> {
        self.functions.consumers.iter().filter(|it| it.reconnect_after.is_some()).collect()
    }

    /// The expressions that start the tasks which the program must wait for.
    fn finite_tasks(&self) -> Vec<&str> {
        let late = self.functions.late_setups.iter().map(|setup| &*setup.start);
        late.chain(self.functions.producers.iter().map(|it| &*it.client.start)).collect()
    }

    fn has_tasks(&self) -> bool {
        !self.finite_tasks().is_empty() || !self.functions.consumers.is_empty()
    }
}

pub(super) fn write(
    scenario: &Scenario,
    summary: &RunSummary,
    lang: &CodeLanguage,
    notes: &mut Notes,
) -> String {
    let clients = Clients::new(scenario, lang);
    notes::add_all(scenario, &clients, summary, notes);
    let (setups, late_setups) = topology::setups(scenario, &clients);
    let functions = Functions {
        setups,
        late_setups,
        consumers: scenario.consumers.iter().filter_map(|it| Consumer::new(it, &clients)).collect(),
        producers: scenario.producers.iter().filter_map(|it| Producer::new(it, &clients)).collect(),
    };
    let comment_lines = notes.comment_lines(&scenario.title);
    let program = Program {
        is_short: false,
        comment_lines: comment_lines.iter().map(|line| lang.comment(line)).collect(),
        code: (lang.templates.functions)(&functions),
        functions,
        has_logins: clients.has_logins,
        has_alarm: clients.has_alarm,
        has_heartbeats: clients.has_heartbeats,
        shared_connections: clients.shared_connections,
        idle_timeout: lang.seconds(&summary.idle_timeout),
    };
    let helpers = (lang.templates.helpers)(&program);
    even_out_blank_lines(&(lang.templates.program)(&program, &helpers), lang)
}

/// Removes the surplus blank lines that a template's optional parts leave.
fn even_out_blank_lines(code: &str, lang: &CodeLanguage) -> String {
    let (mut result, mut blanks, mut is_after_opening) = (String::new(), 0, true);
    for line in code.lines().map(str::trim_end) {
        if line.is_empty() {
            blanks += 1;
            continue;
        }
        if !is_after_opening && !line.trim_start().starts_with('}') {
            let is_top_level = !line.starts_with(' ');
            let most = if is_top_level { lang.blank_lines_between_functions } else { 1 };
            result += &"\n".repeat(most.min(blanks));
        }
        result += line;
        result.push('\n');
        (blanks, is_after_opening) = (0, line.ends_with(['{', ':']));
    }
    result
}
