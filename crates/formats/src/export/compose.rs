//! A Compose file that starts RabbitMQ on localhost, with the definitions inside it.

use std::collections::BTreeSet;

use askama::Template;

use super::definitions::{Definitions, User, limited_users, note_parameters, plugin_types};
use super::notes::Notes;
use super::policies;
use crate::version::Release;
use hopscope_broker::amqp::Name;
use hopscope_broker::{GUEST, Pattern, Version};
use hopscope_engine::scenario::{
    BrokerSettings, NodeId, Permission, Scenario, Vhost, default_vhost,
};

/// The exchange types whose plugins come with RabbitMQ.
const BUNDLED: [(&str, &str); 5] = [
    ("x-consistent-hash", "rabbitmq_consistent_hash_exchange"),
    ("x-jms-topic", "rabbitmq_jms_topic_exchange"),
    ("x-modulus-hash", "rabbitmq_sharding"),
    ("x-random", "rabbitmq_random_exchange"),
    ("x-recent-history", "rabbitmq_recent_history_exchange"),
];

#[derive(Template)]
#[template(path = "compose.yaml.txt", escape = "none")]
struct Compose {
    version: Version,
    comment_lines: Vec<String>,
    plugins: Vec<&'static str>,
    ack_timeout_ms: Option<u64>,
    definitions: String,
}

pub(super) fn write(scenario: &Scenario, notes: &mut Notes) -> String {
    let mut plugins = policies::plugins(scenario);
    plugins.insert("rabbitmq_management");
    let mut missing_types = plugin_types(scenario);
    for (kind, plugin) in BUNDLED {
        if missing_types.remove(kind) {
            plugins.insert(plugin);
        }
    }
    let lacking = || scenario.exchanges.iter().filter(|it| missing_types.contains(&*it.kind));
    notes.list("export-no-plugin-exchanges", lacking().map(|exchange| &exchange.name));
    let omitted = lacking().map(|exchange| NodeId::Exchange(exchange.address()));
    let release = Release::simulated(scenario.version());
    let mut definitions = Definitions::of(scenario, release, omitted.collect(), notes);
    definitions.add_shovels(scenario);
    plugins.extend(scenario.shovels().next().map(|_| "rabbitmq_shovel"));
    note_parameters(scenario.parameters.iter().filter(|it| it.shovel().is_none()), notes);
    add_logins(&mut definitions, scenario, notes);

    let (settings, usual) = (&scenario.broker, BrokerSettings::default());
    if *settings != (BrokerSettings { ack_timeout: settings.ack_timeout, ..usual }) {
        notes.add("export-only-ack-timeout", &[]);
    }
    let compose = Compose {
        version: scenario.version(),
        comment_lines: notes.comment_lines(&scenario.title),
        plugins: plugins.into_iter().collect(),
        ack_timeout_ms: (settings.ack_timeout != usual.ack_timeout)
            .then(|| settings.ack_timeout.as_millis()),
        // Compose would put a variable's value in place of `$NAME`.
        definitions: definitions.to_json().replace('$', "$$"),
    };
    compose.to_string().lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// `guest` may do anything, as it is the login with which programs declare the topology.
fn add_logins(definitions: &mut Definitions, scenario: &Scenario, notes: &mut Notes) {
    if definitions.vhosts.iter().all(|vhost| vhost.name != default_vhost()) {
        definitions.vhosts.push(Vhost::new(default_vhost()).into());
    }
    let (of_guest, of_others): (Vec<_>, Vec<_>) =
        scenario.permissions.iter().cloned().partition(|it| &*it.user == GUEST);
    let is_full = |it: &Permission| {
        [&it.configure, &it.write, &it.read].into_iter().all(|it| *it == Pattern::everything())
    };
    if !of_guest.iter().all(is_full) {
        notes.add("export-guest-unlimited", &[]);
    }
    let users: BTreeSet<Name> = (limited_users(scenario).into_iter().cloned())
        .chain(scenario.producers.iter().map(|producer| producer.user.clone()))
        .chain(scenario.consumers.iter().map(|consumer| consumer.user.clone()))
        .chain([GUEST.into()])
        .collect();
    definitions.users.extend(users.into_iter().map(|name| User {
        tags: if &*name == GUEST { &["administrator"] } else { &[] },
        password: GUEST,
        name,
    }));
    let everywhere = definitions.vhosts.iter().map(|vhost| Permission {
        user: GUEST.into(),
        vhost: vhost.name.clone(),
        configure: Pattern::everything(),
        write: Pattern::everything(),
        read: Pattern::everything(),
    });
    definitions.topic_permissions = scenario.topic_permissions.clone();
    definitions.permissions = everywhere.chain(of_others).map(Into::into).collect();
}
