//! Converts the settings of virtual hosts, and finds the virtual host of a binding that names none.

use std::collections::{BTreeMap, BTreeSet};

use super::convert::{Converter, clean_name};
use super::file::{self, Arguments};
use hopscope_broker::ResourceKind;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::queue::QueueKind;
use hopscope_broker::routing::is_built_in;
use hopscope_engine::scenario::limitations::{NoteCause, NoteSubject};
use hopscope_engine::scenario::secrets::TableKind;
use hopscope_engine::scenario::{Scenario, Vhost, default_vhost};

/// The only keys of a virtual host's metadata that RabbitMQ reads.
const METADATA: [&str; 4] =
    ["description", "tags", "default_queue_type", "protected_from_deletion"];
const LIMITS: [&str; 2] = ["max-connections", "max-queues"];

/// The virtual hosts in which each name is declared.
#[derive(Default)]
pub(super) struct Declared {
    all: BTreeSet<Name>,
    exchanges: BTreeMap<Name, BTreeSet<Name>>,
    queues: BTreeMap<Name, BTreeSet<Name>>,
}

impl Declared {
    pub(super) fn in_scenario(scenario: &Scenario) -> Declared {
        let mut declared =
            Declared { all: scenario.vhost_names().into_iter().collect(), ..Declared::default() };
        for it in &scenario.exchanges {
            declared.exchanges.entry(it.name.clone()).or_default().insert(it.vhost.clone());
        }
        for it in &scenario.queues {
            declared.queues.entry(it.name.clone()).or_default().insert(it.vhost.clone());
        }
        declared
    }

    fn vhosts_with(&self, kind: ResourceKind, name: &Name) -> Option<&BTreeSet<Name>> {
        match kind {
            ResourceKind::Exchange if is_built_in(name) => Some(&self.all),
            ResourceKind::Exchange => self.exchanges.get(name),
            ResourceKind::Queue => self.queues.get(name),
        }
    }
}

/// The valid limits in a `vhost-limits` parameter's value, or in a virtual host's `limits`.
pub(super) fn limits(value: Option<Value>) -> Table {
    let Arguments(mut table) = value.and_then(|it| it.try_into().ok()).unwrap_or_default();
    table.retain(|key, value| LIMITS.contains(&&**key) && value.as_int().is_some());
    table
}

impl Converter<'_> {
    pub(super) fn vhost(&mut self, it: file::Vhost) -> Option<()> {
        let vhost = self.settings_of(it);
        self.import.scenario.vhosts.push(vhost);
        Some(())
    }

    /// Some versions write a setting outside `metadata`. If it is in both places, `metadata` wins.
    pub(super) fn settings_of(&mut self, it: file::Vhost) -> Vhost {
        let subject = self.subject("vhost", Some(default_vhost()), &it.name);
        let Arguments(listed) = it.metadata.unwrap_or_default();
        let outside = [it.description, it.tags, it.default_queue_type, it.protected_from_deletion];
        let settings = METADATA.into_iter().zip(outside).filter_map(|(key, outside)| {
            let is_set = |value: &Value| *value != Value::Void && *value != "undefined".into();
            Some((key.into(), listed.get(key).cloned().into_iter().chain(outside).find(is_set)?))
        });
        let metadata = Some(Arguments(settings.collect()));
        let mut metadata = self.table(&subject, TableKind::VhostMetadata, metadata);
        let default_queue_type = metadata.get("default_queue_type").and_then(Value::as_text);
        let default_queue_type =
            default_queue_type.filter(|kind| QueueKind::named(kind).is_some()).cloned();
        if default_queue_type.is_some() {
            metadata.shift_remove("default_queue_type");
        }
        Vhost {
            default_queue_type,
            metadata,
            limits: limits(it.limits),
            tracing: it.tracing.map(|flag| self.flag(&subject, "tracing", Some(flag), false)),
            name: subject.at.name,
        }
    }

    pub(super) fn add_limits(&mut self, name: &Name, limits: Table) {
        let vhosts = &mut self.import.scenario.vhosts;
        match vhosts.iter_mut().find(|vhost| vhost.name == *name) {
            Some(vhost) => vhost.limits.extend(limits),
            None => vhosts.push(Vhost { limits, ..Vhost::new(name.clone()) }),
        }
    }

    /// Finds the virtual host of a binding that names none. Returns `None` if several might be meant.
    pub(super) fn find_vhost_of_binding(
        &mut self,
        mut subject: NoteSubject,
        kind: ResourceKind,
    ) -> Option<NoteSubject> {
        let sources = self.declared.vhosts_with(ResourceKind::Exchange, &subject.at.name);
        let ends = sources.zip(self.declared.vhosts_with(kind, &subject.to));
        let candidates: Vec<_> = ends
            .into_iter()
            .flat_map(|(from, to)| from.intersection(to))
            .take(8)
            .cloned()
            .collect();
        let default = clean_name(&self.default_vhost);
        let fits_default =
            ends.is_some_and(|(from, to)| from.contains(&default) && to.contains(&default));
        match &candidates[..] {
            [] => {}
            [_] if fits_default => {}
            [only] => {
                subject.at.vhost = only.clone();
                self.note(NoteCause::OnlyVhost, &subject, only);
            }
            _ if fits_default => {
                self.note(NoteCause::DefaultVhost, &subject, &candidates.join(", "));
            }
            _ => {
                self.note(NoteCause::SeveralVhosts, &subject, &candidates.join(", "));
                return None;
            }
        }
        Some(subject)
    }
}
