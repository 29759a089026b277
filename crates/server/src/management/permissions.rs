//! `/api/permissions` and `/api/topic-permissions`.

use hopscope_broker::amqp::Name;
use hopscope_broker::{Broker, Command, Pattern, Permission, TopicPermission};
use serde_json::{Value as Json, json};

use super::answer::{Answer, bad_request, found, no_content, stored};
use super::context::Context;
use super::fields::{Fields, joined};
use crate::Server;

/// Tells which users and virtual hosts the path asks for. Those that it names must exist.
fn selection(context: &Context) -> Answer<impl Fn(&Name, &Name) -> bool> {
    let (only, scope) = (context.segment("user"), context.scope()?);
    only.map(|user| found(context.server.accounts.get(user))).transpose()?;
    Ok(move |user: &Name, vhost: &Name| only.is_none_or(|it| it == user) && scope(vhost))
}

pub(super) fn item(user: &Name, vhost: &Name, permission: &Permission) -> Json {
    joined(json!({"user": user, "vhost": vhost}), json!(permission))
}

pub(super) fn list(context: &mut Context) -> Answer {
    let is_wanted = selection(context)?;
    let all = context.broker().permissions().filter(|(user, vhost, _)| is_wanted(user, vhost));
    context.list(all.map(|(user, vhost, permission)| item(user, vhost, &permission)))
}

/// The user and the virtual host in the path, with the permission that they must have.
fn existing(context: &Context) -> Answer<(Name, Name, Permission)> {
    let (user, vhost, broker) = (context.name("user"), context.name("vhost"), context.broker());
    let permission = found(broker.permission(&user, &vhost).filter(|_| broker.has_user(&user)))?;
    Ok((user, vhost, permission))
}

pub(super) fn get(context: &mut Context) -> Answer {
    let (user, vhost, permission) = existing(context)?;
    context.item(item(&user, &vhost, &permission))
}

pub(super) fn put(context: &mut Context) -> Answer {
    let (existed, body) = (existing(context).is_ok(), context.body()?);
    let (user, vhost) = (context.name("user"), context.name("vhost"));
    store(context.server, user, vhost, &body)?;
    stored(existed)
}

pub(super) fn store(server: &mut Server, user: Name, vhost: Name, fields: &Fields) -> Answer<()> {
    require_both(server.broker(), &user, &vhost)?;
    fields.require(&["configure", "write", "read"])?;
    let pattern = |key| {
        let text = fields.required_text(key)?;
        simulated_pattern(text).map_err(bad_request)
    };
    let permission = Permission {
        configure: pattern("configure")?,
        write: pattern("write")?,
        read: pattern("read")?,
    };
    server.command(Command::SetPermission { user, vhost, permission })
}

/// Refuses a pattern that only RabbitMQ can evaluate too, as it would silently match nothing here.
pub(super) fn simulated_pattern(text: &str) -> Result<Pattern, String> {
    text.parse()
        .map_err(|_| format!("'{text}' is no regular expression that Hopscope can evaluate"))
}

fn require_both(broker: &Broker, user: &str, vhost: &str) -> Answer<()> {
    let exist = broker.has_user(user) && broker.has_vhost(vhost);
    exist.then_some(()).ok_or_else(|| bad_request("vhost_or_user_not_found"))
}

pub(super) fn delete(context: &mut Context) -> Answer {
    let (user, vhost, _) = existing(context)?;
    context.server.command(Command::ClearPermission { user, vhost })?;
    no_content()
}

/// The topic permissions that the path asks for.
fn topics(context: &Context) -> Answer<Vec<TopicPermission>> {
    let is_wanted = selection(context)?;
    let all = context.broker().topic_permissions();
    Ok(all.filter(|it| is_wanted(&it.user, &it.vhost)).cloned().collect())
}

/// Like [`topics`], but there must be one.
fn existing_topics(context: &Context) -> Answer<Vec<TopicPermission>> {
    found(Some(topics(context)?).filter(|all| !all.is_empty()))
}

pub(super) fn list_topics(context: &mut Context) -> Answer {
    context.list(topics(context)?.iter().map(|it| json!(it)))
}

pub(super) fn get_topics(context: &mut Context) -> Answer {
    context.list(existing_topics(context)?.iter().map(|it| json!(it)))
}

pub(super) fn put_topic(context: &mut Context) -> Answer {
    let (existed, body) = (existing_topics(context).is_ok(), context.body()?);
    let (user, vhost) = (context.name("user"), context.name("vhost"));
    store_topic(context.server, user, vhost, &body)?;
    stored(existed)
}

pub(super) fn store_topic(
    server: &mut Server,
    user: Name,
    vhost: Name,
    fields: &Fields,
) -> Answer<()> {
    require_both(server.broker(), &user, &vhost)?;
    fields.require(&["exchange", "write", "read"])?;
    server.command(Command::SetTopicPermission(TopicPermission {
        user,
        vhost,
        exchange: fields.required_name("exchange")?,
        write: fields.required_text("write")?.into(),
        read: fields.required_text("read")?.into(),
    }))
}

pub(super) fn delete_topics(context: &mut Context) -> Answer {
    for permission in existing_topics(context)? {
        if context.segment("exchange").is_none_or(|only| *only == permission.exchange) {
            context.server.command(Command::ClearTopicPermission(permission))?;
        }
    }
    no_content()
}
