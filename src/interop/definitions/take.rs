//! Turns the entries of a definitions file into those of a scenario, mending what has one meaning.

use std::collections::BTreeMap;

use super::Import;
use super::file::{self, Arguments, Definitions, Destination};
use super::secrets::{clean_table, clean_text};
use crate::amqp::{Name, Table, Value};
use crate::broker::routing::{ExchangeKind, is_built_in};
use crate::broker::{Address, Kind, Pattern, Policy};
use crate::interop::note::{Subject, Verdict};
use crate::scenario::{Binding, Exchange, Parameter, Permission, Queue, Vhost, default_vhost};

/// The settings that take a whole number, as a policy spells them. Templates tend to quote it.
const NUMBERS: [&str; 7] = [
    "message-ttl",
    "expires",
    "max-length",
    "max-length-bytes",
    "max-priority",
    "delivery-limit",
    "consumer-timeout",
];
/// All that is kept of a parameter's value, as any other key may be some plugin's secret.
const ENDS: [&str; 11] = [
    "src-uri",
    "src-queue",
    "src-exchange",
    "src-exchange-key",
    "dest-uri",
    "dest-queue",
    "dest-exchange",
    "dest-exchange-key",
    "uri",
    "queue",
    "exchange",
];

struct Taker<'a> {
    import: &'a mut Import,
    /// For entries that name no virtual host.
    home: Name,
    default_queue_types: BTreeMap<Name, Name>,
}

pub(super) fn take(import: &mut Import, file: Definitions) {
    let home = file.original_vhost_name.unwrap_or_else(default_vhost);
    let mut taker = Taker { import, home: home.clone(), default_queue_types: BTreeMap::new() };
    taker.note_queue_type(&home, None, file.metadata);
    taker.each("vhost", file.vhosts, Taker::vhost);
    taker.each("permission", file.permissions, Taker::permission);
    taker.each("parameter", file.parameters, Taker::parameter);
    taker.each("policy", file.policies, Taker::policy);
    taker.each("exchange", file.exchanges, Taker::exchange);
    taker.each("queue", file.queues, Taker::queue);
    taker.each("binding", file.bindings, Taker::binding);
    for it in file.topic_permissions.unwrap_or_default() {
        let subject = taker.subject("permission", it.vhost, &it.user);
        taker.note(Verdict::Skipped, "topic-permission", &subject, "");
    }
}

impl Taker<'_> {
    /// `take` gives nothing for an entry that it leaves out.
    fn each<T>(
        &mut self,
        section: &'static str,
        entries: Option<Vec<T>>,
        take: fn(&mut Self, T) -> Option<()>,
    ) {
        let entries = entries.into_iter().flatten().enumerate();
        let taken =
            entries.filter_map(|(index, entry)| take(self, entry).map(|()| index)).collect();
        self.import.origins.insert(section, taken);
    }

    fn note(&mut self, verdict: Verdict, cause: &'static str, subject: &Subject, detail: &str) {
        self.import.notes.push(verdict.note(cause, Some(subject.clone()), detail));
    }

    fn subject(&mut self, section: &'static str, vhost: Option<Name>, name: &str) -> Subject {
        let vhost = vhost.unwrap_or_else(|| self.home.clone());
        let subject = Subject::new(section, &clean_name(&vhost), &clean_name(name));
        // A binding's ends are told of where they are declared.
        if &*subject.at.name != name && section != "binding" {
            self.note(Verdict::Repaired, "renamed", &subject, "");
        }
        subject
    }

    fn text(&mut self, subject: &Subject, key: &str, text: &str) -> Name {
        let clean = clean_text(text);
        if &*clean != text {
            self.note(Verdict::Repaired, "secret", subject, key);
        }
        clean
    }

    fn table(&mut self, subject: &Subject, arguments: Option<Arguments>) -> Table {
        let Arguments(written) = arguments.unwrap_or_default();
        let mut table = clean_table(&written);
        for (key, value) in &mut table {
            if written.get(key) != Some(value) {
                self.note(Verdict::Repaired, "secret", subject, key);
            }
            let setting = match subject.section {
                "policy" => Some(&**key),
                "queue" => key.strip_prefix("x-"),
                _ => None,
            };
            if let Some(number) = meant_number(value)
                && setting.is_some_and(|setting| NUMBERS.contains(&setting))
            {
                *value = Value::Int(number);
                self.note(Verdict::Repaired, "number", subject, key);
            }
        }
        table
    }

    fn pattern(&mut self, subject: &Subject, text: &str) -> Option<Pattern> {
        let pattern = Pattern::kept(&self.text(subject, "pattern", text));
        pattern.map_err(|why| self.note(Verdict::Skipped, "unusable", subject, &why)).ok()
    }

    fn note_queue_type(&mut self, vhost: &Name, kind: Option<Value>, metadata: Option<Arguments>) {
        let listed = metadata.unwrap_or_default().0.swap_remove("default_queue_type");
        let kinds = [listed, kind].into_iter().flatten();
        if let Some(kind) = kinds.filter_map(|kind| replicated(kind.as_text()?)).next() {
            self.default_queue_types.insert(clean_name(vhost), kind);
        }
    }

    fn vhost(&mut self, it: file::Vhost) -> Option<()> {
        self.note_queue_type(&it.name, it.default_queue_type, it.metadata);
        self.import.scenario.vhosts.push(Vhost { name: clean_name(&it.name) });
        Some(())
    }

    fn permission(&mut self, it: file::Permission) -> Option<()> {
        let subject = self.subject("permission", it.vhost, &it.user);
        let [configure, write, read] =
            [it.configure, it.write, it.read].map(|text| self.pattern(&subject, &text));
        let (Address { name: user, vhost }, configure) = (subject.at, configure?);
        let permission = Permission { user, vhost, configure, write: write?, read: read? };
        self.import.scenario.permissions.push(permission);
        Some(())
    }

    fn parameter(&mut self, it: file::Parameter) -> Option<()> {
        let subject = self.subject("parameter", it.vhost, &it.name.unwrap_or_default());
        let written =
            it.value.and_then(|value| Arguments::try_from(value).ok()).unwrap_or_default();
        let ends = ENDS.into_iter().filter_map(|key| {
            let text = match written.0.get(key)? {
                Value::List(uris) => uris.first()?.as_text()?,
                other => other.as_text()?,
            };
            let clean = clean_text(text);
            let kept = match key.ends_with("uri") {
                true => clean.split('?').next().filter(|uri| uri.contains("://"))?,
                false => &clean,
            };
            Some((key.into(), kept.into()))
        });
        let (Address { name, vhost }, value) = (subject.at, ends.collect());
        let component = clean_name(&it.component.unwrap_or_default());
        self.import.scenario.parameters.push(Parameter { component, name, vhost, value });
        Some(())
    }

    fn policy(&mut self, it: file::Policy) -> Option<()> {
        let subject = self.subject("policy", it.vhost, &it.name);
        let policy = Policy {
            pattern: self.pattern(&subject, &it.pattern)?,
            apply_to: it.apply_to.unwrap_or_default(),
            priority: it.priority.unwrap_or_default(),
            definition: self.table(&subject, Some(it.definition)),
            name: subject.at.name,
            vhost: subject.at.vhost,
        };
        if policy.definition.keys().any(|key| key.starts_with("ha-")) {
            self.import.notes.push(Verdict::NotSimulated.note("mirroring", None, ""));
        }
        self.import.scenario.policies.push(policy);
        Some(())
    }

    fn exchange(&mut self, it: file::Exchange) -> Option<()> {
        let subject = self.subject("exchange", it.vhost, &it.name);
        let arguments = self.table(&subject, it.arguments);
        let known =
            ExchangeKind::NAMES.into_iter().find(|name| name.eq_ignore_ascii_case(&it.kind));
        let kind = known.map_or_else(|| clean_name(&it.kind), Name::from);
        if is_built_in(&it.name) {
            if !arguments.is_empty()
                || self.import.scenario.exchange_type(&subject.at) != Some(&kind)
            {
                self.note(Verdict::Skipped, "built-in", &subject, "");
            }
            return None;
        }
        if kind != it.kind {
            self.note(Verdict::Repaired, "type-spelling", &subject, &kind);
        }
        let plugins = &mut self.import.scenario.plugin_types;
        if known.is_none() && !kind.starts_with("x-") && !plugins.contains(&kind) {
            plugins.push(kind.clone());
        }
        self.import.scenario.exchanges.push(Exchange {
            kind,
            durable: it.durable.unwrap_or(true),
            auto_delete: it.auto_delete.unwrap_or_default(),
            internal: it.internal.unwrap_or_default(),
            arguments,
            ..Exchange::new(subject.at)
        });
        Some(())
    }

    fn queue(&mut self, it: file::Queue) -> Option<()> {
        let subject = self.subject("queue", it.vhost, &it.name);
        let mut queue = Queue {
            durable: it.durable.unwrap_or(true),
            auto_delete: it.auto_delete.unwrap_or_default(),
            arguments: self.table(&subject, it.arguments),
            ..Queue::new(subject.at.clone())
        };
        let takes_default = it.kind.is_none() && queue.durable && !queue.auto_delete;
        let by_default = self.default_queue_types.get(&queue.vhost).filter(|_| takes_default);
        if let Some(kind) = it.kind.as_ref().or(by_default).and_then(replicated)
            && !queue.arguments.contains_key("x-queue-type")
        {
            if takes_default {
                self.note(Verdict::Repaired, "default-type", &subject, &kind);
            }
            queue.arguments.insert("x-queue-type".into(), Value::Text(kind));
        }
        self.import.scenario.queues.push(queue);
        Some(())
    }

    fn binding(&mut self, it: file::Binding) -> Option<()> {
        let key = it.routing_key.unwrap_or_default();
        // That of the default exchange goes without saying.
        if it.source.is_empty() && key == it.destination {
            return None;
        }
        let to = clean_name(&it.destination);
        let subject = Subject { to, ..self.subject("binding", it.vhost, &it.source) };
        let kind = match it.destination_type {
            Destination::Queue => Kind::Queue,
            Destination::Exchange => Kind::Exchange,
        };
        let binding = Binding {
            key: self.text(&subject, "routing_key", &key),
            arguments: self.table(&subject, it.arguments),
            ..Binding::new(&subject.at, kind, subject.to)
        };
        self.import.scenario.bindings.push(binding);
        Some(())
    }
}

/// RabbitMQ drops the line breaks from a name that a client declares.
fn clean_name(name: &str) -> Name {
    clean_text(&name.replace(['\n', '\r'], ""))
}

/// Any other type is classic, which needs no argument.
fn replicated(kind: &Name) -> Option<Name> {
    ["quorum", "stream"].contains(&&**kind).then(|| kind.clone())
}

fn meant_number(value: &Value) -> Option<i64> {
    match *value {
        Value::Text(ref text) => text.trim().parse().ok(),
        Value::Float(number) => Some(number as i64).filter(|&whole| whole as f64 == number),
        _ => None,
    }
}
