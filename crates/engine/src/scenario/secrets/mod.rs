//! Keeps secrets out of what is shared. Every link, picture, snippet and export passes through
//! here, and only Save does not. `docs/sharing.md` states the rules.

mod method;
mod program;
mod recognise;
mod source;

use recognise::is_secret;
pub use recognise::{REMOVED, clean_text, has_secret, names_a_secret};
pub(super) use source::hidden_ranges;

use super::{Outgoing, Parameter, Scenario};
use hopscope_broker::Address;
use hopscope_broker::amqp::{Name, Table, Value, arguments};
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::routing::ExchangeKind;

/// A stand-in, which replaces a private value, is this prefix and a number. A hash would let anyone
/// test a guess.
const STAND_IN: &str = "stand-in-";
/// The policy keys that may hold text, beside those that are an argument without its `x-`.
const POLICY_KEYS: &str = "alternate-exchange federation-upstream federation-upstream-set ha-mode \
    ha-params ha-promote-on-failure ha-promote-on-shutdown ha-sync-mode routing-key";

/// The kinds of table, each of which has its own rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    /// The arguments of a queue, an exchange or a consumer.
    Arguments,
    /// A message's headers, and the conditions that a binding or a rule sets on them.
    Headers,
    Policy,
    Parameter,
    VhostMetadata,
}

impl TableKind {
    /// True if RabbitMQ or a plugin gives this key a meaning, and its value is a name or a setting.
    pub fn defines(self, key: &str) -> bool {
        match self {
            TableKind::Arguments => arguments::is_defined(key),
            TableKind::Headers => ["CC", "BCC"].contains(&key),
            TableKind::Policy => {
                POLICY_KEYS.split(' ').any(|known| known == key)
                    || arguments::is_defined(&format!("x-{key}"))
            }
            TableKind::Parameter => {
                Parameter::ENDS.contains(&key) && !key.ends_with("uri")
                    || Parameter::SHOVEL_SETTINGS.split(' ').any(|known| known == key)
            }
            TableKind::VhostMetadata => ["default_queue_type", "tags"].contains(&key),
        }
    }

    /// The kind of the table that a shovel has under this key.
    pub fn within_shovel(key: &str) -> Option<TableKind> {
        let kind = if key.ends_with("args") { TableKind::Arguments } else { TableKind::Headers };
        Parameter::SHOVEL_TABLES.contains(&key).then_some(kind)
    }

    /// True if the value must not be shared. Not every secret has a telling name, so any text under
    /// an unknown key is private, unless routing or the diagram needs it.
    fn is_private(self, key: &str, value: &Value) -> bool {
        // These tables have their own rule, and are visited by themselves.
        if self == TableKind::Parameter
            && matches!(value, Value::Table(_))
            && TableKind::within_shovel(key).is_some()
        {
            return false;
        }
        let is_needed =
            self == TableKind::Headers || self == TableKind::Parameter && key.ends_with("uri");
        !self.defines(key) && (is_secret(key, value) || !is_needed && has_text(value))
    }
}

/// True if a URI's password is worth hiding. `guest` is public, `%s` is filled in by a program,
/// and a login with brackets is part of a regular expression or a template.
fn is_password(user: &str, password: &str) -> bool {
    let is_plain = |text: &str| !text.contains(['(', ')', '[', ']', '{', '}']);
    !["guest", "%s"].contains(&password) && is_plain(user) && is_plain(password)
}

fn has_text(value: &Value) -> bool {
    match value {
        Value::Text(_) | Value::Table(_) => true,
        Value::List(items) => items.iter().any(has_text),
        _ => false,
    }
}

/// Visits a parameter's value, and the tables that a shovel has within it.
fn each_parameter_table(parameter: &mut Table, visit: &mut dyn FnMut(TableKind, &mut Table)) {
    for (key, value) in parameter.iter_mut() {
        if let (Some(kind), Value::Table(table)) = (TableKind::within_shovel(key), value) {
            visit(kind, table);
        }
    }
    visit(TableKind::Parameter, parameter);
}

/// What was replaced or left out, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Withheld {
    /// The keys of arguments and other settings.
    pub arguments: OrderedSet<Name>,
    pub headers: OrderedSet<Name>,
    /// Where the bindings that were left out lead.
    pub bindings: OrderedSet<Name>,
    /// The programs that had a secret in their source or their arguments.
    pub programs: OrderedSet<Name>,
    /// Some name, key or other text had a URI with a password.
    pub has_passwords: bool,
}

/// Replaces private values. Equal values get the same stand-in and others do not, so all that
/// passes through one redactor routes and runs as before.
#[derive(Default)]
pub struct Redactor {
    /// The values so far, as JSON. A stand-in's number is its value's position.
    seen: Table,
    pub withheld: Withheld,
}

impl Redactor {
    /// Replaces a scenario's private values. Passwords in names need [`Redactor::passwords`] too.
    pub fn scenario(&mut self, scenario: &mut Scenario) {
        scenario.each_broker_table(&mut |kind, table| self.table(kind, table));
        scenario.each_client_table(&mut |kind, table| self.table(kind, table));
        for program in scenario.programs.iter_mut().filter(|_| cfg!(feature = "external-clients")) {
            program.source = self.source(&program.name, &program.source, &|_| false).into();
            program.arguments = self.arguments(&program.name, &program.arguments).into();
        }
    }

    pub fn message(&mut self, message: &mut Outgoing) {
        self.table(TableKind::Headers, &mut message.headers);
    }

    pub fn table(&mut self, kind: TableKind, table: &mut Table) {
        for (key, value) in table.iter_mut().filter(|(key, value)| kind.is_private(key, value)) {
            // This JSON has its keys sorted, as tables are equal whatever their order.
            let json = serde_json::to_value(&*value).expect("a value is plain data");
            *value = self.stand_in(&json.to_string()).as_str().into();
            let Withheld { arguments, headers, .. } = &mut self.withheld;
            if kind == TableKind::Headers { headers } else { arguments }.insert(key.clone());
        }
    }

    /// Replaces the password of each URI in a text, which may be JSON. A name that contains a
    /// password gets the same replacement everywhere.
    pub fn passwords(&mut self, json: &str) -> String {
        let mut pieces = json.split("://");
        let mut redacted = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            redacted += "://";
            let authority = piece.split(['/', '"', ' ', '\\']).next().unwrap_or_default();
            let login = authority.rsplit_once('@').and_then(|(login, _)| login.split_once(':'));
            let Some((user, password)) = login.filter(|(user, it)| is_password(user, it)) else {
                redacted += piece;
                continue;
            };
            let rest = &piece[user.len() + 1 + password.len()..];
            redacted += &format!("{user}:{}{rest}", self.stand_in(password));
            self.withheld.has_passwords = true;
        }
        redacted
    }

    fn stand_in(&mut self, value: &str) -> String {
        format!("{STAND_IN}{}", self.seen.insert_full(value.into(), Value::Void).0 + 1)
    }

    fn finish(mut self, mut scenario: Scenario) -> (Scenario, Withheld) {
        let json = self.passwords(&serde_json::to_string(&scenario).expect("it is plain data"));
        if self.withheld.has_passwords {
            scenario = serde_json::from_str(&json).expect("only plain text was replaced");
        }
        let mut withheld = self.withheld.clone();
        for names in [&mut withheld.arguments, &mut withheld.headers, &mut withheld.bindings] {
            *names = names.iter().map(|name| self.passwords(name).into()).collect();
        }
        (scenario, withheld)
    }
}

impl Scenario {
    /// The scenario with stand-ins for its private values, for a link, a picture, a page or a
    /// program. It runs in the same way.
    pub fn shared(&self) -> (Scenario, Withheld) {
        let (mut scenario, mut redactor) = (self.clone(), Redactor::default());
        redactor.scenario(&mut scenario);
        redactor.finish(scenario)
    }

    /// The topology for a real broker, where a stand-in would be a wrong value. Recognised secrets
    /// are left out, and so is each binding that routes by one.
    pub fn without_secrets(&self) -> (Scenario, Withheld) {
        let (mut scenario, mut redactor) = (self.clone(), Redactor::default());
        let Withheld { arguments, bindings, .. } = &mut redactor.withheld;
        scenario.bindings.retain(|binding| {
            let is_secret = |(key, value): (&Name, _)| TableKind::Headers.is_private(key, value);
            let may_route = || {
                let kind = self.exchange_type(&Address::new(&binding.vhost, &binding.source));
                let kind = kind.map(ExchangeKind::of);
                kind.is_some_and(|kind| kind == ExchangeKind::Headers || !kind.is_standard())
            };
            let is_left_out = binding.arguments.iter().any(is_secret) && may_route();
            bindings.extend(is_left_out.then(|| binding.to().name().clone()));
            !is_left_out
        });
        // Of the parameters' values, only those of simulated shovels are exported, without logins.
        for parameter in &mut scenario.parameters {
            let Some(shovel) = parameter.shovel() else {
                parameter.value.clear();
                continue;
            };
            parameter.value.retain(|key, _| {
                TableKind::Parameter.defines(key) || TableKind::within_shovel(key).is_some()
            });
            for (key, end) in [("src-uri", shovel.source), ("dest-uri", shovel.destination)] {
                parameter.value.insert(key.into(), Value::Text(end.uri));
            }
        }
        scenario.each_broker_table(&mut |kind, table| {
            table.retain(|key, value| {
                let is_left_out = !kind.defines(key) && is_secret(key, value);
                arguments.extend(is_left_out.then(|| key.clone()));
                !is_left_out
            });
        });
        redactor.finish(scenario)
    }

    fn each_broker_table(&mut self, visit: &mut dyn FnMut(TableKind, &mut Table)) {
        use TableKind::*;
        self.bindings.iter_mut().for_each(|it| visit(Headers, &mut it.arguments));
        self.exchanges.iter_mut().for_each(|it| visit(Arguments, &mut it.arguments));
        self.queues.iter_mut().for_each(|it| visit(Arguments, &mut it.arguments));
        self.policies.iter_mut().for_each(|it| visit(Policy, &mut it.definition));
        self.parameters.iter_mut().for_each(|it| each_parameter_table(&mut it.value, visit));
        self.vhosts.iter_mut().for_each(|it| visit(VhostMetadata, &mut it.metadata));
    }

    fn each_client_table(&mut self, visit: &mut dyn FnMut(TableKind, &mut Table)) {
        use TableKind::*;
        for producer in &mut self.producers {
            producer.send.iter_mut().for_each(|it| visit(Headers, &mut it.headers));
        }
        for consumer in &mut self.consumers {
            visit(Arguments, &mut consumer.arguments);
            consumer.declare.iter_mut().for_each(|it| visit(Arguments, &mut it.arguments));
            consumer.rules.iter_mut().for_each(|it| visit(Headers, &mut it.headers));
            consumer.message_lists_mut().flatten().for_each(|it| visit(Headers, &mut it.headers));
        }
    }
}
