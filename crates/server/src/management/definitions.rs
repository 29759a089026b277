//! `/api/definitions`.
//!
//! As in RabbitMQ, an import stores each entry as its own `PUT` would, leaves alone the exchanges and
//! queues that exist, and stops at the first error. Opening a file as a scenario is different: that
//! repairs entries, removes secrets and needs a whole system.

use std::collections::BTreeMap;

use hopscope_broker::amqp::{Method, Name};
use hopscope_broker::{Address, Command, GUEST, OPERATOR_USER, Permission, ResourceKind};
use hopscope_engine::scenario::{Parameter, strict_json};
use serde_json::{Value as Json, json};

use super::answer::{Answer, bad_request, no_content, ok};
use super::context::Context;
use super::fields::{Fields, joined};
use super::parameters::OPERATOR_POLICY;
use super::{bindings, exchanges, parameters, permissions, policies, queues, users, vhosts};
use crate::{Notice, Server};

pub(super) fn export(context: &mut Context) -> Answer {
    let scope = context.scope().map_err(|_| bad_request("vhost_not_found"))?;
    let (server, broker) = (&*context.server, context.broker());
    let rules = broker.version().rules();
    let exchanges = (broker.exchanges())
        .filter(|(at, _)| scope(&at.vhost) && !is_reserved(&at.name))
        .filter(|(_, it)| rules.exports_internal_exchanges || !it.declared.internal);
    let queues = broker.queues().filter(|it| scope(&it.address.vhost) && it.owner.is_none());
    let is_exclusive = |at: Address| broker.queue(&at).is_some_and(|it| it.owner.is_some());
    let bindings = bindings::explicit(broker, &scope).filter(|it| {
        !it.queue.as_ref().is_some_and(|name| is_exclusive(Address::new(&it.vhost, name)))
    });
    let policies = broker.policies().filter(|it| scope(&it.vhost) && !it.operator);
    let mut sections = [
        ("parameters", parameters::all(broker, &scope)),
        ("policies", policies.map(policies::item).collect()),
        (
            "exchanges",
            exchanges
                .map(|(_, it)| exchanges::definition(it, rules.exports_internal_exchanges))
                .collect(),
        ),
        ("queues", queues.map(queues::definition).collect()),
        ("bindings", bindings.map(|it| bindings::definition(&it)).collect()),
    ];
    let rest = match context.segment("vhost") {
        Some(vhost) => {
            let entries = sections.iter_mut().flat_map(|(_, entries)| entries);
            entries.filter_map(Json::as_object_mut).for_each(|entry| drop(entry.remove("vhost")));
            let metadata = vhosts::metadata(server, vhost);
            json!({
                "rabbitmq_definition_format": "single_virtual_host", "original_vhost_name": vhost,
                "description": metadata["description"], "metadata": metadata, "limits": {},
            })
        }
        None => cluster_sections(server),
    };
    let versions = json!({"rabbit_version": rules.release, "rabbitmq_version": rules.release});
    ok(joined(joined(versions, rest), sections.into_iter().collect()))
}

/// What only an export of all virtual hosts has.
fn cluster_sections(server: &Server) -> Json {
    let broker = server.broker();
    let vhost =
        |name| json!({"name": name, "metadata": vhosts::metadata(server, name), "limits": {}});
    let permissions =
        broker.permissions().map(|(user, vhost, it)| permissions::item(user, vhost, &it));
    json!({
        "rabbitmq_definition_format": "cluster",
        "users": Json::from_iter(users::all(server)),
        "vhosts": Json::from_iter(broker.vhosts().map(vhost)),
        "permissions": Json::from_iter(permissions),
        "topic_permissions": Vec::from_iter(broker.topic_permissions()),
    })
}

pub(super) fn import(context: &mut Context) -> Answer {
    let is_whole = context.segment("vhost").map(|_| context.vhost()).transpose()?.is_none();
    let file = context.body().map_err(|_| bad_request("failed_to_parse_json"))?;
    if is_whole {
        file.objects("users")?.iter().try_for_each(|entry| import_user(context.server, entry))?;
        for entry in file.objects("vhosts")? {
            let metadata = entry.object("metadata")?;
            let settings = if entry.get("metadata").is_some() { &metadata } else { &entry };
            vhosts::store(context, entry.required_name("name")?, settings)?;
        }
        for (at, entry) in entries(context, &file, "permissions", "user")? {
            permissions::store(context.server, at.name, at.vhost, &entry)?;
        }
    }
    import_exchanges(context, &file)?;
    if is_whole {
        for (at, entry) in entries(context, &file, "topic_permissions", "user")? {
            permissions::store_topic(context.server, at.name, at.vhost, &entry)?;
        }
    }
    for (at, entry) in entries(context, &file, "policies", "name")? {
        policies::store(context.server, at, false, &entry)?;
    }
    import_queues_and_bindings(context, &file)?;
    import_parameters(context, &file)?;
    no_content()
}

/// The entries of a section, each with the address of its `key`. A virtual host in the path overrides
/// the entries' own.
fn entries(
    context: &Context,
    file: &Fields,
    section: &str,
    key: &str,
) -> Answer<Vec<(Address, Fields)>> {
    let with_address = |entry: Fields| {
        let vhost =
            context.segment("vhost").cloned().map_or_else(|| entry.required_name("vhost"), Ok)?;
        if !context.broker().has_vhost(&vhost) {
            return Err(bad_request(format!("{section}: virtual host '{vhost}' does not exist")));
        }
        Ok((Address { name: entry.required_name(key)?, vhost }, entry))
    };
    file.objects(section)?.into_iter().map(with_address).collect()
}

impl Server {
    /// Takes the users of a definitions file that the server has started from, as its scenario has no
    /// passwords. Any other text is ignored.
    pub fn import_users(&mut self, text: &str) {
        let entries =
            Fields::parse(strict_json(text).as_bytes()).and_then(|it| it.objects("users"));
        for entry in entries.unwrap_or_default() {
            if let Err(error) = import_user(self, &entry) {
                let (name, (.., reason)) =
                    (entry.required_name("name").unwrap_or_default(), error.parts());
                // The file's permissions may have made the user, with the default password.
                if &*name != GUEST {
                    self.accounts.remove(&name);
                }
                self.notify(Notice::UserSkipped { name, reason: reason.into() });
            }
        }
    }
}

fn import_user(server: &mut Server, entry: &Fields) -> Answer<()> {
    match entry.required_name("name")? {
        // Nearly every export has `guest`, which must not undo the server's own password.
        name if &*name == GUEST && server.has_password() => Ok(()),
        name => users::store(server, name, entry),
    }
}

fn is_reserved(name: &str) -> bool {
    name.is_empty() || name.starts_with("amq.")
}

fn import_exchanges(context: &mut Context, file: &Fields) -> Answer<()> {
    let mut methods = Methods::default();
    for (at, entry) in entries(context, file, "exchanges", "name")? {
        if !is_reserved(&at.name) && context.broker().exchange(&at).is_none() {
            methods.add(at.vhost, exchanges::declaration(at.name, &entry, true)?.into());
        }
    }
    methods.send(context.server)
}

fn import_queues_and_bindings(context: &mut Context, file: &Fields) -> Answer<()> {
    let mut methods = Methods::default();
    for (at, entry) in entries(context, file, "queues", "name")? {
        if !is_reserved(&at.name) && context.broker().queue(&at).is_none() {
            methods.add(at.vhost, queues::declaration(at.name, &entry, true)?.into());
        }
    }
    for (source, entry) in entries(context, file, "bindings", "source")? {
        let kind = match entry.required_text("destination_type")? {
            "queue" => ResourceKind::Queue,
            "exchange" => ResourceKind::Exchange,
            other => return Err(bad_request(format!("unknown destination_type '{other}'"))),
        };
        let binding = bindings::read(&source, kind, entry.required_name("destination")?, &entry)?;
        // The default exchange needs no bindings, and a server-named queue is not imported.
        if !source.name.is_empty() && !binding.queue.as_deref().is_some_and(is_reserved) {
            methods.add(source.vhost, binding.declaration());
        }
    }
    methods.send(context.server)
}

fn import_parameters(context: &mut Context, file: &Fields) -> Answer<()> {
    for (at, entry) in entries(context, file, "parameters", "name")? {
        let component = entry.required_name("component")?;
        if &*component == OPERATOR_POLICY {
            policies::store(context.server, at, true, &entry.object("value")?)?;
        } else if &*component == Parameter::SHOVEL
            && let Some(shovel) = parameters::read_shovel(at.clone(), &entry)?
        {
            parameters::store_shovel(context, shovel)?;
        } else {
            context.server.notify(Notice::ParameterSkipped { component, name: at.name });
        }
    }
    Ok(())
}

/// The methods for each virtual host, so that one connection sends them all.
#[derive(Default)]
struct Methods(BTreeMap<Name, Vec<Method>>);

impl Methods {
    fn add(&mut self, vhost: Name, method: Method) {
        self.0.entry(vhost).or_default().push(method);
    }

    /// An import needs no permissions, so the operator sends them.
    fn send(self, server: &mut Server) -> Answer<()> {
        let user = Name::from(OPERATOR_USER);
        for (vhost, methods) in self.0 {
            if !server.broker().has_permission(&user, &vhost) {
                let (vhost, permission) = (vhost.clone(), Permission::everything());
                server.command(Command::AddUser { user: user.clone(), password: GUEST.into() })?;
                server.command(Command::SetPermission { user: user.clone(), vhost, permission })?;
            }
            server.call(&vhost, &user, methods).map_err(bad_request)?;
        }
        Ok(())
    }
}
