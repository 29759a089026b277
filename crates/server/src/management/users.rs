//! `/api/users` and `/api/whoami`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hopscope_broker::amqp::Name;
use hopscope_broker::{Command, GUEST, is_internal_user};
use serde_json::{Value as Json, json};

use super::answer::{Answer, bad_request, found, no_content, stored};
use super::context::Context;
use super::fields::Fields;
use crate::Server;
use crate::accounts::{Account, Algorithm, PasswordHash};

pub(super) fn whoami(context: &mut Context) -> Answer {
    let tags = &found(context.server.accounts.get(&context.user))?.tags;
    context.item(json!({"name": context.user, "tags": tags, "is_internal_user": true}))
}

pub(super) fn all(server: &Server) -> impl Iterator<Item = Json> {
    server.accounts.iter().map(|(name, account)| item(name, account))
}

fn item(name: &str, Account { password, tags }: &Account) -> Json {
    json!({
        "name": name, "tags": tags, "limits": {},
        "password_hash": STANDARD.encode(&password.bytes),
        "hashing_algorithm": password.algorithm.name(),
    })
}

pub(super) fn list(context: &mut Context) -> Answer {
    context.list(all(context.server))
}

pub(super) fn get(context: &mut Context) -> Answer {
    let name = context.name("user");
    context.item(item(&name, found(context.server.accounts.get(&name))?))
}

pub(super) fn put(context: &mut Context) -> Answer {
    let (name, body) = (context.name("user"), context.body()?);
    let existed = context.broker().has_user(&name);
    store(context.server, name, &body)?;
    stored(existed)
}

/// Adds or changes a user. The broker and its journal learn only the name.
pub(super) fn store(server: &mut Server, user: Name, fields: &Fields) -> Answer<()> {
    if is_internal_user(&user) {
        return Err(bad_request(format!("the name '{user}' is reserved")));
    }
    let tags = fields.tags()?.ok_or_else(|| bad_request("tags_not_present"))?;
    let password = match (fields.text("password")?, fields.base64("password_hash")?) {
        (Some(_), Some(_)) => {
            return Err(bad_request("both_password_and_password_hash_are_provided"));
        }
        (Some(password), None) => server.accounts.hash(password),
        (None, Some(bytes)) => PasswordHash { algorithm: algorithm(fields)?, bytes },
        (None, None) => PasswordHash::default(),
    };
    if !server.broker().has_user(&user) {
        server.command(Command::AddUser { user: user.clone(), password: GUEST.into() })?;
    }
    server.accounts.set(user, Account { password, tags });
    Ok(())
}

fn algorithm(fields: &Fields) -> Answer<Algorithm> {
    let Some(name) = fields.text("hashing_algorithm")? else { return Ok(Algorithm::default()) };
    Algorithm::named(name).ok_or_else(|| bad_request(format!("unknown hashing_algorithm '{name}'")))
}

pub(super) fn delete(context: &mut Context) -> Answer {
    let user = context.name("user");
    found(context.server.accounts.get(&user))?;
    context.server.command(Command::DeleteUser { user: user.clone() })?;
    context.server.accounts.remove(&user);
    no_content()
}
