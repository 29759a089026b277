//! Gives each client its function's name and its connection.

use std::collections::{BTreeMap, BTreeSet};

use super::code::Code;
use super::consumer::needs_own_connection;
use super::language::CodeLanguage;
use super::producer::{messages, resend_delay};
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;
use hopscope_broker::{DEFAULT_VHOST, GUEST};
use hopscope_engine::scenario::{ActionKind, NodeId, QueueIndex, Scenario};

const WORDS_IN_A_NAME: usize = 5;
const LETTERS_IN_A_WORD: usize = 20;

pub(super) struct Clients<'a> {
    pub(super) scenario: &'a Scenario,
    pub(super) queues: QueueIndex<'a>,
    pub(super) lang: &'a CodeLanguage,
    /// Only the clients that have something to do.
    pub(super) by_node: BTreeMap<NodeId, Client>,
    pub(super) shared_connections: Vec<SharedConnection>,
    /// The clients that share a connection in the scenario, but cannot in the program.
    pub(super) unshared: Vec<Name>,
    /// Some connection is to another virtual host, or as another user, than `AMQP_URL` says.
    pub(super) has_logins: bool,
    /// The scenario has a memory alarm, so each connection prints when it is blocked.
    pub(super) has_alarm: bool,
    /// Some connection asks for a heartbeat timeout.
    pub(super) has_heartbeats: bool,
}

#[derive(Clone)]
pub(super) struct Client {
    /// A string literal.
    pub(super) name: String,
    pub(super) function: String,
    /// In snake case. The names of the client's global variables end with it.
    identifier: String,
    /// The variable in which a consumer that skips duplicates keeps the ids that it has done.
    pub(super) done_ids: String,
    /// The arguments of `connect`.
    pub(super) login: String,
    /// Its function is given a connection, and must leave it open.
    pub(super) shares_connection: bool,
    /// The expression that starts the client in the background.
    pub(super) start: String,
}

pub(super) struct SharedConnection {
    pub(super) variable: String,
    pub(super) login: String,
}

/// How a client of the scenario connects.
struct Endpoint<'a> {
    node: NodeId,
    vhost: &'a Name,
    user: &'a Name,
    connection: Option<&'a Name>,
    heartbeat: Option<Span>,
    /// It closes its connection, or opens a new one, which would stop other clients on it.
    needs_own: bool,
}

impl Client {
    /// The name of one of the client's global variables.
    pub(super) fn variable(&self, prefix: &str, lang: &CodeLanguage) -> String {
        variable(prefix, &self.identifier, lang)
    }
}

fn variable(prefix: &str, identifier: &str, lang: &CodeLanguage) -> String {
    lang.variable_case.convert(&format!("{prefix}_{identifier}"))
}

/// Of the clients that have something to do.
fn endpoints<'a>(queues: &QueueIndex<'a>, lang: &CodeLanguage) -> Vec<Endpoint<'a>> {
    let scenario = queues.scenario;
    let producers = scenario.producers.iter().filter(|it| messages(it).next().is_some());
    let producers = producers.map(|it| Endpoint {
        node: NodeId::Producer(it.name.clone()),
        vhost: &it.vhost,
        user: &it.user,
        connection: it.connection.as_ref(),
        heartbeat: None,
        needs_own: resend_delay(it).is_some(),
    });
    let consumers = scenario.consumers.iter().filter(|it| !it.queues.is_empty());
    let consumers = consumers.map(|it| Endpoint {
        node: NodeId::Consumer(it.name.clone()),
        vhost: &it.vhost,
        user: &it.user,
        connection: it.connection.as_ref(),
        heartbeat: it.heartbeat,
        needs_own: needs_own_connection(queues, it, lang),
    });
    producers.chain(consumers).collect()
}

impl<'a> Clients<'a> {
    pub(super) fn new(scenario: &'a Scenario, lang: &'a CodeLanguage) -> Clients<'a> {
        let queues = QueueIndex::new(scenario);
        let all = endpoints(&queues, lang);
        let mut clients = Clients {
            scenario,
            queues,
            lang,
            by_node: BTreeMap::new(),
            shared_connections: Vec::new(),
            unshared: Vec::new(),
            has_logins: scenario.vhost_names().iter().any(|vhost| &**vhost != DEFAULT_VHOST)
                || all.iter().any(|it| &**it.user != GUEST),
            has_alarm: !all.is_empty()
                && scenario.actions.iter().any(|it| it.kind == ActionKind::MemoryAlarm),
            has_heartbeats: all.iter().any(|it| it.heartbeat.is_some()),
        };
        let (mut identifiers, mut variables) = (Identifiers::default(), BTreeMap::new());
        for Endpoint { node, vhost, user, connection, heartbeat, needs_own } in &all {
            let name = lang.text(node.name());
            // A short file's variables are such as `count_messages`.
            let identifier = match lang.is_short {
                true => "messages".into(),
                false => identifiers.make(node.kind(), node.name()),
            };
            let function = lang.function_case.convert(&identifier);
            let shared = connection.filter(|_| lang.can_share_connections && !needs_own);
            if connection.is_some() && shared.is_none() {
                clients.unshared.push(node.name().clone());
            }
            let connection = shared.map(|shared| {
                &**variables.entry((shared, *vhost, *user)).or_insert_with(|| {
                    let variable = lang.variable_case.convert(&identifiers.make("shared", shared));
                    let mut sharing = all.iter().filter(|it| it.connection == Some(shared));
                    let heartbeat = sharing.find_map(|it| it.heartbeat);
                    let login = clients.login(&lang.text(shared), vhost, user, heartbeat);
                    let connection = SharedConnection { variable: variable.clone(), login };
                    clients.shared_connections.push(connection);
                    variable
                })
            });
            let client = Client {
                start: lang.write(Code::Start { name: &name, function: &function, connection }),
                done_ids: variable("done", &identifier, lang),
                shares_connection: shared.is_some(),
                login: clients.login(&name, vhost, user, *heartbeat),
                name,
                function,
                identifier,
            };
            clients.by_node.insert(node.clone(), client);
        }
        clients
    }

    /// The arguments of `connect`. The default virtual host and `guest` mean those in `AMQP_URL`.
    /// `name` is a string literal.
    pub(super) fn login(
        &self,
        name: &str,
        vhost: &str,
        user: &str,
        heartbeat: Option<Span>,
    ) -> String {
        let vhost = Some(vhost).filter(|vhost| *vhost != DEFAULT_VHOST);
        let login = Code::Login { vhost, user: Some(user).filter(|user| *user != GUEST) };
        let heartbeat = Code::Heartbeat(heartbeat.map(|it| it.as_millis() / 1000));
        let arguments = [
            self.has_alarm.then(|| name.to_owned()),
            self.has_logins.then(|| self.lang.write(login)),
            self.has_heartbeats.then(|| self.lang.write(heartbeat)),
        ];
        arguments.into_iter().flatten().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", ")
    }
}

/// Makes ASCII identifiers in snake case, which stay distinct when converted to any other case.
#[derive(Default)]
struct Identifiers {
    taken: BTreeSet<String>,
}

impl Identifiers {
    /// The prefix keeps the identifier from being a keyword, or starting with a digit.
    fn make(&mut self, prefix: &str, name: &str) -> String {
        let words = name.split(|character: char| !character.is_ascii_alphanumeric());
        let words = words.filter(|word| !word.is_empty()).take(WORDS_IN_A_NAME);
        let words = words.map(|word| word[..word.len().min(LETTERS_IN_A_WORD)].to_lowercase());
        let mut words: Vec<_> = std::iter::once(prefix.to_owned()).chain(words).collect();
        // A name that is taken, or has no ASCII letter or digit, gets a number.
        while words.len() == 1 || !self.taken.insert(words.concat()) {
            words.push((self.taken.len() + 1).to_string());
        }
        words.join("_")
    }
}
