//! `/api/vhosts`.

use std::collections::BTreeMap;

use hopscope_broker::amqp::Name;
use hopscope_broker::queue::QueueKind;
use hopscope_broker::{Command, DEFAULT_VHOST, GUEST, Permission};
use serde_json::{Value as Json, json};

use super::answer::{Answer, bad_request, no_content, stored};
use super::context::Context;
use super::fields::{Fields, joined};
use super::queues::Counts;
use crate::Server;

/// The description and the tags that the API has given to each virtual host. They have no effect, so
/// the broker does not keep them.
pub(crate) type Descriptions = BTreeMap<Name, (Name, Vec<Name>)>;

pub(super) fn list(context: &mut Context) -> Answer {
    let mut counts = BTreeMap::<_, Counts>::new();
    for queue in context.broker().queues() {
        counts.entry(&queue.address.vhost).or_default().add(queue);
    }
    let seen = context.broker().vhosts().filter(|it| context.is_monitor() || context.may_use(it));
    context.list(seen.map(|vhost| item(context.server, vhost, counts.get(vhost))))
}

pub(super) fn get(context: &mut Context) -> Answer {
    let vhost = context.vhost()?;
    let mut queues = context.broker().queues().filter(|it| it.address.vhost == vhost).peekable();
    let counts = queues.peek().is_some().then(|| Counts::of(queues));
    context.item(item(context.server, &vhost, counts.as_ref()))
}

/// As in RabbitMQ, a virtual host without queues has no counts.
fn item(server: &Server, vhost: &Name, counts: Option<&Counts>) -> Json {
    let metadata = metadata(server, vhost);
    let fixed = json!({"name": vhost, "metadata": metadata, "tracing": false});
    joined(joined(fixed, metadata), counts.map_or(Json::Null, Counts::json))
}

pub(super) fn metadata(server: &Server, vhost: &Name) -> Json {
    let default = if &**vhost == DEFAULT_VHOST { "Default virtual host" } else { "" };
    let stated = server.descriptions.get(vhost).cloned();
    let (description, tags) = stated.unwrap_or_else(|| (default.into(), Vec::new()));
    let kind = server.broker().default_queue_type(vhost).name();
    json!({"description": description, "tags": tags, "default_queue_type": kind})
}

pub(super) fn put(context: &mut Context) -> Answer {
    let (vhost, body) = (context.name("vhost"), context.body()?);
    let existed = context.broker().has_vhost(&vhost);
    store(context, vhost, &body)?;
    stored(existed)
}

/// Adds or changes a virtual host. Whoever adds one gets all permissions in it, and nobody else any.
pub(super) fn store(context: &mut Context, vhost: Name, metadata: &Fields) -> Answer<()> {
    let kind = metadata.name("default_queue_type")?.or(metadata.name("defaultqueuetype")?);
    let kind = kind.filter(|kind| &**kind != "undefined");
    if let Some(unknown) = kind.as_ref().filter(|kind| QueueKind::named(kind).is_none()) {
        return Err(bad_request(format!("{unknown} is not a valid queue type")));
    }
    let (description, tags) = (metadata.text("description")?, metadata.tags()?);
    let (server, user) = (&mut *context.server, context.user.clone());
    let is_new = !server.broker().has_vhost(&vhost);
    server.command(Command::AddVhost { vhost: vhost.clone(), default_queue_type: kind })?;
    if description.is_some() || tags.is_some() {
        let stated = (description.unwrap_or_default().into(), tags.unwrap_or_default());
        server.descriptions.insert(vhost.clone(), stated);
    }
    // The broker itself gives a new virtual host to `guest`.
    if is_new && &*user != GUEST {
        if server.broker().has_user(GUEST) {
            server
                .command(Command::ClearPermission { user: GUEST.into(), vhost: vhost.clone() })?;
        }
        server.command(Command::SetPermission {
            user,
            vhost,
            permission: Permission::everything(),
        })?;
    }
    Ok(())
}

pub(super) fn delete(context: &mut Context) -> Answer {
    let vhost = context.vhost()?;
    context.server.command(Command::DeleteVhost { vhost: vhost.clone() })?;
    context.server.descriptions.remove(&vhost);
    no_content()
}
