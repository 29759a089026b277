//! Turns the entries of a definitions file into those of a scenario, mending what has one meaning.

use std::collections::BTreeMap;

use super::Import;
use super::file::{
    self, Arguments, Definitions, Destination, Flag, Number, Others, meant_flag, meant_number,
};
use super::keys::{REMARKS, SECTIONS, meant_key};
use super::secrets::clean_table;
use super::vhosts::{Declared, limits};
use crate::version::{Version, version_needed_by};
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::queue::QueueKind;
use hopscope_broker::routing::{ExchangeKind, is_built_in};
use hopscope_broker::{Address, Pattern, Policy, ResourceKind};
use hopscope_engine::scenario::limitations::{NoteCause, NoteSubject};
use hopscope_engine::scenario::secrets::{TableKind, clean_text};
use hopscope_engine::scenario::{
    Binding, Exchange, Parameter, Permission, Queue, Vhost, default_vhost,
};

/// The settings that take a whole number, as a policy spells them. Templates tend to quote it.
const NUMBERS: &str = "message-ttl expires max-length max-length-bytes max-priority delivery-limit \
    consumer-timeout consumer-disconnected-timeout max-in-memory-length max-in-memory-bytes \
    queue-version quorum-initial-group-size quorum-target-group-size target-group-size \
    initial-cluster-size stream-max-segment-size-bytes stream-filter-size-bytes delayed-retry-min \
    delayed-retry-max shards-per-node";
const FLAGS: [&str; 2] = ["single-active-consumer", "protected_from_deletion"];
/// An entry's key that is not read is reported if it is like one of these: a definitions file's
/// own, or a scenario's.
const ENTRY_KEYS: &str = "vhost type durable auto_delete internal arguments routing_key apply-to \
    priority exclusive key at";
/// Every broker has these global parameters, which say nothing of the system.
const CLUSTER_IDENTITY: [&str; 4] =
    ["cluster_name", "cluster_tags", "internal_cluster_id", "imported_definition_hash_value"];

pub struct Taker<'a> {
    pub import: &'a mut Import,
    /// For entries that name no virtual host.
    pub home: Name,
    /// The file is an export of that virtual host alone.
    is_home_stated: bool,
    pub default_queue_types: BTreeMap<Name, Name>,
    /// Filled once the exchanges and queues are taken.
    pub declared: Declared,
}

pub fn take(import: &mut Import, file: Definitions) {
    let versions = [&file.rabbitmq_version, &file.rabbit_version].into_iter().flatten();
    let version = versions.filter_map(Value::as_text).find(|it| Version::of(it).is_some());
    import.scenario.imported.version = version.cloned().unwrap_or_default();
    let is_known = |key: &str| SECTIONS.contains(&key) || REMARKS.contains(&key);
    let mut unknown: Vec<_> = file.others.into_keys().filter(|key| !is_known(key)).collect();
    let mut taker = Taker {
        import,
        is_home_stated: file.original_vhost_name.is_some(),
        home: file.original_vhost_name.unwrap_or_else(default_vhost),
        default_queue_types: BTreeMap::new(),
        declared: Declared::default(),
    };
    // Only in an export of one virtual host is the description that of a virtual host.
    let mut description = file.description;
    if !taker.is_home_stated && description.take().is_some() {
        unknown.push("description".into());
    }
    let (name, metadata, limits) = (taker.home.clone(), file.metadata, file.limits);
    let home = file::Vhost { name, metadata, description, limits, ..file::Vhost::default() };
    let home = taker.settings_of(home);
    taker.each("vhost", file.vhosts, Taker::vhost);
    if home != Vhost::new(home.name.clone()) {
        taker.import.scenario.vhosts.push(home);
    }
    taker.each("permission", file.permissions, Taker::permission);
    taker.each("parameter", file.parameters, Taker::parameter);
    taker.each("policy", file.policies, Taker::policy);
    taker.each("exchange", file.exchanges, Taker::exchange);
    taker.each("queue", file.queues, Taker::queue);
    taker.declared = Declared::in_scenario(&taker.import.scenario);
    taker.each("binding", file.bindings, Taker::binding);
    for it in file.topic_permissions.unwrap_or_default() {
        let subject = taker.subject("permission", it.vhost, &it.user);
        taker.note(NoteCause::TopicPermission, &subject, "");
    }
    let global = file.global_parameters.into_iter().flatten().filter_map(|it| it.name);
    let global = global.filter(|name| !CLUSTER_IDENTITY.contains(&&**name));
    let skipped = (global.map(|name| (NoteCause::GlobalParameter, name)))
        .chain(unknown.into_iter().map(|key| (NoteCause::UnknownKey, key)));
    let notes = skipped.map(|(cause, name)| cause.note(None, &clean_text(&name)));
    import.notes.extend(notes);
    if import.scenario.imported.version.is_empty() {
        import.scenario.imported.version = version_needed_by(&import.scenario.policies).into();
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

    pub fn note(&mut self, cause: NoteCause, subject: &NoteSubject, detail: &str) {
        self.import.notes.push(cause.note(Some(subject.clone()), detail));
    }

    pub fn subject(
        &mut self,
        section: &'static str,
        vhost: Option<Name>,
        name: &str,
    ) -> NoteSubject {
        let vhost = vhost.unwrap_or_else(|| self.home.clone());
        let subject = NoteSubject::new(section, &clean_name(&vhost), &clean_name(name));
        // A binding's ends are told of where they are declared.
        if &*subject.at.name != name && section != "binding" {
            self.note(NoteCause::Renamed, &subject, "");
        }
        subject
    }

    pub fn flag(
        &mut self,
        subject: &NoteSubject,
        key: &str,
        flag: Option<Flag>,
        usual: bool,
    ) -> bool {
        let Some(Flag(meant)) = flag else { return usual };
        if meant.is_repaired {
            self.note(NoteCause::Flag, subject, key);
        }
        meant.value
    }

    pub fn table(
        &mut self,
        subject: &NoteSubject,
        kind: TableKind,
        arguments: Option<Arguments>,
    ) -> Table {
        let Arguments(written) = arguments.unwrap_or_default();
        let mut table = clean_table(kind, &written);
        for (key, value) in &mut table {
            if written.get(key) != Some(value) {
                self.note(NoteCause::Secret, subject, key);
            }
            let setting = match subject.section {
                "policy" | "vhost" => Some(&**key),
                "queue" => key.strip_prefix("x-"),
                _ => None,
            };
            let meant = match setting.unwrap_or_default() {
                it if FLAGS.contains(&it) => {
                    meant_flag(value).map(|it| (NoteCause::Flag, Value::Bool(it)))
                }
                it if NUMBERS.split(' ').any(|known| known == it) => {
                    meant_number(value).map(|it| (NoteCause::Number, Value::Int(it)))
                }
                _ => None,
            };
            if let Some((cause, meant)) = meant.filter(|(_, meant)| meant != value) {
                *value = meant;
                self.note(cause, subject, key);
            }
        }
        table
    }

    fn note_others(&mut self, subject: &NoteSubject, others: Others) {
        for (key, value) in others {
            let says_something = !value.is_null() && value != false;
            if says_something && meant_key(&key, ENTRY_KEYS.split(' ')).is_some() {
                self.note(NoteCause::UnknownKey, subject, &key);
            }
        }
    }

    fn pattern(&mut self, subject: &NoteSubject, text: &str) -> Option<Pattern> {
        Pattern::parse_or_keep(text)
            .map_err(|_| self.note(NoteCause::UnusablePattern, subject, text))
            .ok()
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
        let name = clean_text(&it.name.unwrap_or_default());
        let subject = self.subject("parameter", it.vhost, &name);
        let component = clean_name(&clean_text(&it.component.unwrap_or_default()));
        if &*component == Parameter::LIMITS {
            self.add_limits(&subject.at.vhost, limits(it.value.clone()));
        }
        let written =
            it.value.and_then(|value| Arguments::try_from(value).ok()).unwrap_or_default();
        let ends = Parameter::ENDS.into_iter().filter_map(|key| {
            let text = match written.0.get(key)? {
                Value::List(uris) => uris.first()?.as_text()?,
                other => other.as_text()?,
            };
            let clean = clean_text(text);
            let kept = match key.ends_with("uri") {
                true => clean.split('?').next().filter(|uri| uri.contains("://"))?,
                false => text,
            };
            Some((key.into(), kept.into()))
        });
        let (Address { name, vhost }, value) = (subject.at, ends.collect());
        self.import.scenario.parameters.push(Parameter { component, name, vhost, value });
        Some(())
    }

    fn policy(&mut self, it: file::Policy) -> Option<()> {
        let subject = self.subject("policy", it.vhost, &it.name);
        self.note_others(&subject, it.others);
        if it.priority.as_ref().is_some_and(|Number(meant)| meant.is_repaired) {
            self.note(NoteCause::Number, &subject, "priority");
        }
        let policy = Policy {
            pattern: self.pattern(&subject, &it.pattern)?,
            apply_to: it.apply_to.unwrap_or_default(),
            priority: it.priority.map_or(0, |Number(meant)| meant.value),
            definition: self.table(&subject, TableKind::Policy, Some(it.definition)),
            name: subject.at.name,
            vhost: subject.at.vhost,
        };
        self.import.scenario.policies.push(policy);
        Some(())
    }

    fn exchange(&mut self, it: file::Exchange) -> Option<()> {
        let subject = self.subject("exchange", it.vhost, &it.name);
        self.note_others(&subject, it.others);
        let arguments = self.table(&subject, TableKind::Arguments, it.arguments);
        let known =
            ExchangeKind::NAMES.into_iter().find(|name| name.eq_ignore_ascii_case(&it.kind));
        let kind = known.map_or_else(|| clean_name(&it.kind), Name::from);
        if is_built_in(&it.name) {
            if !arguments.is_empty()
                || self.import.scenario.exchange_type(&subject.at) != Some(&kind)
            {
                self.note(NoteCause::BuiltIn, &subject, "");
            }
            return None;
        }
        if kind != it.kind {
            self.note(NoteCause::TypeSpelling, &subject, &kind);
        }
        let plugins = &mut self.import.scenario.plugin_types;
        if known.is_none() && !kind.starts_with("x-") && !plugins.contains(&kind) {
            plugins.push(kind.clone());
        }
        let exchange = Exchange {
            kind,
            durable: self.flag(&subject, "durable", it.durable, true),
            auto_delete: self.flag(&subject, "auto_delete", it.auto_delete, false),
            internal: self.flag(&subject, "internal", it.internal, false),
            arguments,
            ..Exchange::new(subject.at)
        };
        self.import.scenario.exchanges.push(exchange);
        Some(())
    }

    fn queue(&mut self, it: file::Queue) -> Option<()> {
        let subject = self.subject("queue", it.vhost, &it.name);
        self.note_others(&subject, it.others);
        let mut queue = Queue {
            durable: self.flag(&subject, "durable", it.durable, true),
            auto_delete: self.flag(&subject, "auto_delete", it.auto_delete, false),
            arguments: self.table(&subject, TableKind::Arguments, it.arguments),
            ..Queue::new(subject.at.clone())
        };
        let takes_default = it.kind.is_none() && queue.durable && !queue.auto_delete;
        let by_default = self.default_queue_types.get(&queue.vhost).filter(|_| takes_default);
        if let Some(kind) = it.kind.as_ref().or(by_default).and_then(replicated)
            && !queue.arguments.contains_key("x-queue-type")
        {
            if takes_default {
                self.note(NoteCause::DefaultType, &subject, &kind);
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
        let is_placed = it.vhost.is_some() || self.is_home_stated;
        let subject = NoteSubject { to, ..self.subject("binding", it.vhost, &it.source) };
        let kind = match it.destination_type {
            Destination::Queue => ResourceKind::Queue,
            Destination::Exchange => ResourceKind::Exchange,
        };
        let subject = if is_placed { subject } else { self.place_binding(subject, kind)? };
        self.note_others(&subject, it.others);
        // Routing depends on the key and the arguments, so they stay as they are.
        let binding = Binding {
            key,
            arguments: it.arguments.unwrap_or_default().0,
            ..Binding::new(&subject.at, kind, subject.to)
        };
        self.import.scenario.bindings.push(binding);
        Some(())
    }
}

/// RabbitMQ drops the line breaks from a name that a client declares.
pub fn clean_name(name: &str) -> Name {
    name.replace(['\n', '\r'], "").into()
}

/// Any other type is classic, which needs no argument.
fn replicated(kind: &Name) -> Option<Name> {
    QueueKind::named(kind)?.is_replicated().then(|| kind.clone())
}
