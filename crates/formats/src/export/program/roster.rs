//! Gives each client its function's name and its connection.

use std::collections::{BTreeMap, BTreeSet};

use super::consumer::can_crash;
use super::dialect::{Dialect, fill};
use super::producer::messages;
use hopscope_broker::amqp::Name;
use hopscope_broker::{DEFAULT_VHOST, GUEST};
use hopscope_engine::scenario::{NodeId, Scenario};

const WORDS_IN_A_NAME: usize = 5;
const LETTERS_IN_A_WORD: usize = 20;

pub struct Roster<'a> {
    pub scenario: &'a Scenario,
    pub dialect: &'a dyn Dialect,
    /// Those that have something to do.
    pub clients: BTreeMap<NodeId, Client>,
    pub shared: Vec<SharedConnection>,
    /// Clients that share a connection in the scenario, and not in the program.
    pub unshared: Vec<Name>,
    pub has_logins: bool,
}

#[derive(Clone)]
pub struct Client {
    /// A literal.
    pub name: String,
    pub function: String,
    /// The variable in which a consumer counts its messages.
    pub counter: String,
    /// The arguments of `connect`.
    pub login: String,
    /// It is given a connection, and must leave it open.
    pub shares: bool,
    /// The expression that starts it in the background.
    pub launch: String,
}

pub struct SharedConnection {
    pub variable: String,
    pub login: String,
}

impl<'a> Roster<'a> {
    pub fn new(scenario: &'a Scenario, dialect: &'a dyn Dialect) -> Roster<'a> {
        let producers = scenario.producers.iter().filter(|it| messages(it).next().is_some());
        let producers = producers.map(|it| {
            (NodeId::Producer(it.name.clone()), &it.vhost, &it.user, &it.connection, false)
        });
        let consumers = scenario.consumers.iter().filter(|it| it.queue.is_some()).map(|it| {
            (NodeId::Consumer(it.name.clone()), &it.vhost, &it.user, &it.connection, can_crash(it))
        });
        let clients = producers.chain(consumers);
        let mut roster = Roster {
            scenario,
            dialect,
            clients: BTreeMap::new(),
            shared: Vec::new(),
            unshared: Vec::new(),
            has_logins: scenario.vhost_names().iter().any(|vhost| &**vhost != DEFAULT_VHOST)
                || clients.clone().any(|(_, _, user, ..)| &**user != GUEST),
        };
        let (phrases, mut names) = (dialect.phrases(), Identifiers::default());
        let mut variables = BTreeMap::new();
        for (node, vhost, user, connection, crashes) in clients {
            let (name, login) = (dialect.text(node.name()), roster.login(vhost, user));
            let words = names.claim(node.kind(), node.name());
            let function = phrases.functions.join(&words);
            let sharing = connection.as_ref().zip(phrases.start_sharing.filter(|_| !crashes));
            let launch = if let Some((connection, phrase)) = sharing {
                let variable = variables.entry((connection, vhost, user)).or_insert_with(|| {
                    let variable = phrases.variables.join(&names.claim("shared", connection));
                    let (copy, login) = (variable.clone(), login.clone());
                    roster.shared.push(SharedConnection { variable: copy, login });
                    variable
                });
                fill(phrase, &[&name, &function, variable])
            } else {
                roster.unshared.extend(connection.as_ref().map(|_| node.name().clone()));
                fill(phrases.start, &[&name, &function])
            };
            let counter = phrases.variables.join(&[&["count".to_owned()], &words[..]].concat());
            let client =
                Client { name, function, counter, login, shares: sharing.is_some(), launch };
            roster.clients.insert(node, client);
        }
        roster
    }

    /// The default virtual host and `guest` stand for whatever `AMQP_URL` names.
    pub fn login(&self, vhost: &str, user: &str) -> String {
        if !self.has_logins {
            return String::new();
        }
        let phrases = self.dialect.phrases();
        let [vhost, user] = [(vhost, DEFAULT_VHOST), (user, GUEST)].map(|(name, usual)| {
            if name == usual {
                phrases.none.to_owned()
            } else {
                fill(phrases.some, &[&self.dialect.text(name)])
            }
        });
        fill(phrases.login, &[&vhost, &user])
    }
}

/// Makes identifiers of ASCII words that differ however they are joined.
#[derive(Default)]
struct Identifiers {
    taken: BTreeSet<String>,
}

impl Identifiers {
    /// The prefix keeps it from being a keyword, or starting with a digit.
    fn claim(&mut self, prefix: &str, name: &str) -> Vec<String> {
        let words = name.split(|character: char| !character.is_ascii_alphanumeric());
        let words = words.filter(|word| !word.is_empty()).take(WORDS_IN_A_NAME);
        let words = words.map(|word| word[..word.len().min(LETTERS_IN_A_WORD)].to_lowercase());
        let mut words: Vec<_> = std::iter::once(prefix.to_owned()).chain(words).collect();
        // A name with no ASCII in it is left with a number.
        while words.len() == 1 || !self.taken.insert(words.concat()) {
            words.push((self.taken.len() + 1).to_string());
        }
        words
    }
}
