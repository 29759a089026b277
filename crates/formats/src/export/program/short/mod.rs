//! The short form: a file for each client, with only what that client does.

mod names;
mod part;

use super::clients::Clients;
use super::code::Code;
use super::consumer::Consumer;
use super::language::CodeLanguage;
use super::producer::Producer;
use super::{Functions, Program, even_out_blank_lines, notes, topology};
use crate::export::definitions::plugin_types;
use crate::export::notes::Notes;
use crate::export::refused::Refused;
use crate::export::{Format, set_queue_types};
use hopscope_broker::amqp::Name;
use hopscope_broker::routing::is_built_in;
use hopscope_broker::{DEFAULT_VHOST, GUEST};
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_view::explain::Words;
use part::Index;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED_IN_A_URL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

#[derive(Clone, Debug, PartialEq)]
pub struct ClientFile {
    pub client: NodeId,
    /// Such as `worker.py`. No other client's file has it, and no program of the scenario.
    pub name: String,
    pub text: String,
    /// The sentences of its comment that say where it acts otherwise than the drawn client.
    pub differences: Vec<String>,
}

/// Writes the short files of one scenario in one language.
pub struct ClientFiles {
    scenario: Scenario,
    /// The names of the scenario's own programs.
    programs: Vec<Name>,
    format: Format,
    index: Index,
    has_units: bool,
}

/// What the template `short` needs.
pub(super) struct ShortFile {
    /// It has one producer or one consumer.
    pub(super) program: Program,
    pub(super) stem: String,
    /// A string literal.
    pub(super) url: String,
    /// The same, for a client library that reads the heartbeat timeout from it.
    pub(super) url_with_heartbeat: String,
    pub(super) heartbeat: Option<u64>,
    pub(super) declarations: String,
}

impl ClientFiles {
    /// Hides the scenario's private values.
    pub fn new(scenario: &Scenario, format: Format) -> ClientFiles {
        let mut scenario = scenario.shared().0;
        set_queue_types(&mut scenario);
        let programs = scenario.program_names();
        ClientFiles::of_shared(scenario, programs, format)
    }

    pub(in crate::export) fn of_shared(
        scenario: Scenario,
        programs: Vec<Name>,
        format: Format,
    ) -> ClientFiles {
        ClientFiles {
            index: Index::new(&scenario),
            has_units: notes::has_units(&scenario),
            scenario,
            programs,
            format,
        }
    }

    /// Those of the producers, and then those of the consumers.
    pub fn all(&self, words: &Words) -> Vec<ClientFile> {
        let stems = names::stems(&self.scenario, &self.programs, self.format);
        stems.into_iter().filter_map(|(client, stem)| self.write(client, stem, words)).collect()
    }

    /// `None` if the client has nothing to do.
    pub fn of(&self, client: &NodeId, words: &Words) -> Option<ClientFile> {
        let mut stems = names::stems(&self.scenario, &self.programs, self.format).into_iter();
        let (client, stem) = stems.find(|(other, _)| other == client)?;
        self.write(client, stem, words)
    }

    /// A client's file, or the statements that declare an exchange or a queue. Empty if it has none.
    pub fn code_of(&self, node: &NodeId, words: &Words) -> String {
        let client = match (node, self.language()) {
            (NodeId::Exchange(_) | NodeId::Queue(_), Some(lang)) => {
                let statements = topology::statements_about(&self.scenario, &lang, node);
                return even_out_blank_lines(&statements, &lang);
            }
            (NodeId::ReplyQueue(name), _) => &NodeId::Producer(name.clone()),
            _ => node,
        };
        self.of(client, words).map(|file| file.text).unwrap_or_default()
    }

    fn language(&self) -> Option<CodeLanguage> {
        Some(CodeLanguage { is_short: true, ..*self.format.code_language()? })
    }

    fn write(&self, client: NodeId, stem: String, words: &Words) -> Option<ClientFile> {
        let lang = &self.language()?;
        let mut notes = Notes::new(words, self.scenario.version());
        let mut part = self.index.part(&self.scenario, &client, &mut notes)?;
        Refused::take_from(&mut part).add_to(&mut notes);
        notes.list("export-needs-exchange-types", plugin_types(&part));
        let first_difference = notes.sentences().len();
        notes.add_stand_ins(&part.shared().1);
        take_recovery(&mut part, lang, &mut notes);
        notes::note_clients(&part, self.has_units, lang, &mut notes);
        let differences = notes.sentences()[first_difference..].to_vec();
        let actions = self.scenario.actions.iter();
        for action in actions.filter(|action| action.targets().any(|it| it == client)) {
            notes::note_action(action, &mut notes);
        }

        let clients = Clients::new(&part, lang);
        let functions = Functions {
            producers: part.producers.iter().filter_map(|it| Producer::new(it, &clients)).collect(),
            consumers: part.consumers.iter().filter_map(|it| Consumer::new(it, &clients)).collect(),
            ..Functions::default()
        };
        let declarations = declarations(&part, lang);
        let code = match (functions.producers.first(), functions.consumers.first()) {
            (Some(it), _) => [&*declarations, &it.schedule].concat(),
            (_, Some(it)) => {
                [&*declarations, &it.handler, it.arguments.as_deref().unwrap_or_default()].concat()
            }
            _ => return None,
        };
        let comment_lines = notes.comment_lines("").iter().map(|it| lang.comment(it)).collect();
        let program =
            Program { is_short: true, comment_lines, functions, code, ..Program::default() };
        let login = part.login_of(&client)?;
        let url = url(&login.vhost, &login.user);
        let heartbeat =
            part.consumers.first().and_then(|it| Some(it.heartbeat?.as_millis() / 1000));
        let query = heartbeat.map(|seconds| format!("?heartbeat={seconds}")).unwrap_or_default();
        let name = format!("{stem}.{}", names::extension(self.format));
        let helpers = (lang.templates.helpers)(&program);
        let (url_with_heartbeat, url) = (lang.text(&format!("{url}{query}")), lang.text(&url));
        let file = ShortFile { program, stem, url, url_with_heartbeat, heartbeat, declarations };
        let text = even_out_blank_lines(&(lang.templates.short)(&file, &helpers), lang);
        Some(ClientFile { client, name, text, differences })
    }
}

/// A short file has no code to come back after a failure.
fn take_recovery(part: &mut Scenario, lang: &CodeLanguage, notes: &mut Notes) {
    for delay in part.producers.iter_mut().filter_map(|it| it.resend.take()) {
        notes.add("short-no-resend", &[("delay", &delay.to_string())]);
    }
    for delay in part.consumers.iter_mut().filter_map(|it| it.restart.take()) {
        notes.add("short-no-restart", &[("delay", &delay.to_string())]);
    }
    if lang.can_miss_heartbeats && part.consumers.iter().any(|it| it.blocking) {
        notes.add("short-no-reconnect", &[]);
    }
}

fn declarations(part: &Scenario, lang: &CodeLanguage) -> String {
    let exchanges = part.exchanges.iter().filter(|it| !is_built_in(&it.name)).map(Code::exchange);
    let all = exchanges
        .chain(part.queues.iter().map(Code::queue))
        .chain(part.bindings.iter().map(Code::Binding));
    all.map(|code| lang.write(code)).collect::<Vec<_>>().join("\n")
}

/// Every user has the password `guest`, as in the page and in the Compose export.
fn url(vhost: &str, user: &str) -> String {
    let encoded = |text| utf8_percent_encode(text, ESCAPED_IN_A_URL);
    let login = if user == GUEST { String::new() } else { format!("{}:{GUEST}@", encoded(user)) };
    let path = if vhost == DEFAULT_VHOST { String::new() } else { format!("/{}", encoded(vhost)) };
    format!("amqp://{login}localhost{path}")
}

impl ShortFile {
    fn producer(&self) -> Option<&Producer> {
        self.program.functions.producers.first()
    }

    pub(super) fn consumer(&self) -> Option<&Consumer> {
        self.program.functions.consumers.first()
    }

    /// The seconds that a consumer waits before it connects.
    pub(super) fn start(&self) -> Option<&str> {
        self.consumer()?.at.as_deref()
    }

    /// The file needs `until`, which gives the seconds that are left until a time since its start.
    pub(super) fn has_clock(&self) -> bool {
        match self.producer() {
            Some(producer) => {
                ["(until(", "(Until("].iter().any(|it| producer.schedule.contains(it))
            }
            None => !self.subscribes(),
        }
    }

    pub(super) fn subscribes(&self) -> bool {
        self.consumer().is_some_and(|it| it.poll.is_none())
    }

    pub(super) fn polls_in_turns(&self) -> bool {
        self.consumer().is_some_and(|it| it.poll.is_some() && it.has_several_queues())
    }

    pub(super) fn has_rpc(&self) -> bool {
        self.producer().is_some_and(|it| it.rpc.is_some())
    }

    pub(super) fn has_confirms(&self) -> bool {
        self.producer().is_some_and(|it| it.confirm)
    }

    /// Without confirms, nothing tells a producer that no more returns will come.
    pub(super) fn waits_for_returns(&self) -> bool {
        self.producer().is_some_and(|it| it.handles_returns && !it.confirm)
    }
}
