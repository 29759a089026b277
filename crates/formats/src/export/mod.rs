//! A scenario as another format, or as a program. `docs/export.md` is the reference.
//!
//! serde writes definitions, and the crate `hopscope-manifests` writes manifests. Each other format
//! comes from askama templates in `templates/`.

mod changes;
mod compose;
mod definitions;
mod highlight;
mod manifests;
mod mermaid;
mod notes;
mod policies;
mod program;
mod refused;

pub use changes::{ChangedLine, CodeChange, changed_lines, code_changes};
pub use highlight::{Token, highlight};
pub use notes::{is_unprintable, utf16_escape};
pub use program::{ClientFile, ClientFiles};

use crate::Manifests;
use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::queue::QueueKind;
use hopscope_broker::{Broker, Version};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::scenario::limitations::skipped_notes;
use hopscope_engine::scenario::secrets::Withheld;
use hopscope_engine::sim::Sim;
use hopscope_view::explain::Words;
use notes::Notes;
use program::{CodeLanguage, RunSummary};
use refused::Refused;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Definitions,
    Python,
    CSharp,
    JavaScript,
    Java,
    Rust,
    Mermaid,
    Compose,
    Operator,
    Terraform,
    AsyncApi,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub text: String,
    /// What was left out or changed, and what the broker must have already.
    pub notes: Vec<String>,
    /// For a programming language, the short form beside the one program in `text`.
    pub files: Vec<ClientFile>,
}

impl Format {
    pub const ALL: [Format; 11] = [
        Format::Definitions,
        Format::Python,
        Format::CSharp,
        Format::JavaScript,
        Format::Java,
        Format::Rust,
        Format::Mermaid,
        Format::Compose,
        Format::Operator,
        Format::Terraform,
        Format::AsyncApi,
    ];

    /// The value of `--to` on the command line.
    pub fn name(self) -> &'static str {
        self.name_and_extension().0
    }

    pub fn extension(self) -> &'static str {
        self.name_and_extension().1
    }

    fn name_and_extension(self) -> (&'static str, &'static str) {
        match self {
            Format::Definitions => ("definitions", "json"),
            Format::Python => ("python", "py"),
            Format::CSharp => ("csharp", "cs"),
            Format::JavaScript => ("javascript", "cjs"),
            Format::Java => ("java", "java"),
            Format::Rust => ("rust", "rs"),
            Format::Mermaid => ("mermaid", "mmd"),
            Format::Compose => ("compose", "yaml"),
            Format::Operator => ("operator", "yaml"),
            Format::Terraform => ("terraform", "tf"),
            Format::AsyncApi => ("asyncapi", "yaml"),
        }
    }

    pub fn named(name: &str) -> Option<Format> {
        Format::ALL.into_iter().find(|format| format.name() == name)
    }

    pub fn languages() -> impl Iterator<Item = Format> {
        Format::ALL.into_iter().filter(|format| format.code_language().is_some())
    }

    /// True if only [`Manifests`] can write the format.
    pub fn is_manifest(self) -> bool {
        matches!(self, Format::Operator | Format::Terraform | Format::AsyncApi)
    }

    /// True if the export sets up a real broker, where a stand-in for a secret would be a wrong value.
    pub fn is_for_broker(self) -> bool {
        matches!(self, Format::Definitions | Format::Compose | Format::Operator | Format::Terraform)
    }

    fn code_language(self) -> Option<&'static CodeLanguage> {
        match self {
            Format::Python => Some(&program::PYTHON),
            Format::CSharp => Some(&program::CSHARP),
            Format::JavaScript => Some(&program::JAVASCRIPT),
            Format::Java => Some(&program::JAVA),
            Format::Rust => Some(&program::RUST),
            _ => None,
        }
    }
}

pub fn export(scenario: &Scenario, format: Format, words: &Words) -> Export {
    Exporter::new(scenario, format).write(words, Some(&Manifests::linked()))
}

/// [`export`] in stages, as a large system takes seconds.
pub struct Exporter {
    format: Format,
    scenario: Scenario,
    withheld: Withheld,
    /// The names of the scenario's own programs, which no format has.
    programs: Vec<Name>,
    refused: Refused,
    /// Only for a flowchart.
    broker: Option<Broker>,
    /// Only for a program, until it has run.
    sim: Option<Sim>,
    summary: RunSummary,
}

impl Exporter {
    /// Hides the private values, and declares the topology if the format needs a broker.
    pub fn new(scenario: &Scenario, format: Format) -> Exporter {
        let (programs, scenario) = (scenario.program_names(), scenario.without_programs());
        let (mut scenario, withheld) =
            if format.is_for_broker() { scenario.without_secrets() } else { scenario.shared() };
        set_queue_types(&mut scenario);
        let broker = (format == Format::Mermaid).then(|| scenario.declared().broker);
        let refused =
            if broker.is_some() { Refused::default() } else { Refused::take_from(&mut scenario) };
        let sim = format.code_language().and_then(|_| RunSummary::start(&scenario));
        Exporter {
            format,
            scenario,
            withheld,
            programs,
            refused,
            broker,
            sim,
            summary: RunSummary::empty(),
        }
    }

    /// Runs the scenario, if the format is a program and it has not run yet.
    pub fn simulate(&mut self) {
        if let Some(sim) = self.sim.take() {
            self.summary = RunSummary::run(sim, &self.scenario);
        }
    }

    /// Without `manifests`, a manifest is empty, and a note says why.
    pub fn write(mut self, words: &Words, manifests: Option<&Manifests>) -> Export {
        self.simulate();
        let Exporter { format, scenario, withheld, .. } = &self;
        let mut notes = Notes::new(words, scenario.version());
        notes.list("export-no-programs", &self.programs);
        match format {
            _ if format.is_for_broker() => notes.add_secrets(withheld),
            // A flowchart shows no arguments.
            Format::Mermaid => {
                notes.add_stand_ins(&Withheld { arguments: OrderedSet::new(), ..withheld.clone() })
            }
            _ => notes.add_stand_ins(withheld),
        }
        skipped_notes(scenario).for_each(|note| notes.add_skipped(&note));
        self.refused.add_to(&mut notes);
        let text = match (format.code_language(), &self.broker) {
            (Some(lang), _) => program::write(scenario, &self.summary, lang, &mut notes),
            (None, Some(broker)) => mermaid::write(scenario, broker),
            _ if *format == Format::Compose => compose::write(scenario, &mut notes),
            _ if format.is_manifest() => manifests::write(scenario, *format, manifests, &mut notes),
            _ => definitions::write(scenario, &mut notes),
        };
        let files = match format.code_language() {
            Some(_) => ClientFiles::of_shared(self.scenario, self.programs, self.format).all(words),
            None => Vec::new(),
        };
        Export { text, notes: notes.into_sentences(), files }
    }
}

/// The sentences that say which private values were replaced in a link, a page or a picture.
pub fn stand_in_notes(withheld: &Withheld, words: &Words) -> Vec<String> {
    let mut notes = Notes::new(words, Version::default());
    notes.add_stand_ins(withheld);
    notes.into_sentences()
}

/// A default type in a virtual host's `metadata` has no effect in a run, but it has on a real
/// broker. There this gives `x-queue-type = "classic"` to the queues that name no type.
fn set_queue_types(scenario: &mut Scenario) {
    let vhosts = scenario.vhosts.iter().filter(|vhost| {
        let kind = vhost.metadata.get("default_queue_type").and_then(Value::as_text);
        kind.and_then(|kind| QueueKind::named(kind)).is_some_and(QueueKind::is_replicated)
            && scenario.default_queue_type(&vhost.name).is_none()
    });
    let vhosts: OrderedSet<_> = vhosts.map(|vhost| vhost.name.clone()).collect();
    let queues = scenario.queues.iter_mut().map(|it| (&it.vhost, &mut it.arguments));
    let declared = (scenario.consumers.iter_mut())
        .filter_map(|it| Some((&it.vhost, &mut it.declare.as_mut()?.arguments)));
    for (_, arguments) in queues.chain(declared).filter(|(vhost, _)| vhosts.contains(*vhost)) {
        arguments.entry("x-queue-type".into()).or_insert("classic".into());
    }
}
