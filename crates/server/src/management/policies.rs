//! `/api/policies` and, with `OPERATOR`, `/api/operator-policies`.

use hopscope_broker::{Address, Command, Policy};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::answer::{Answer, found, invalid, no_content, stored};
use super::context::Context;
use super::fields::{Fields, joined, table_json};
use super::permissions::simulated_pattern;
use crate::Server;

/// What a `PUT` states.
pub(super) fn value(policy: &Policy) -> Json {
    json!({
        "pattern": policy.pattern, "apply-to": policy.apply_to, "priority": policy.priority,
        "definition": table_json(&policy.definition),
    })
}

pub(super) fn item(policy: &Policy) -> Json {
    joined(value(policy), json!(policy.address()))
}

pub(super) fn list<const OPERATOR: bool>(context: &mut Context) -> Answer {
    let (scope, all) = (context.scope()?, context.broker().policies());
    context.list(all.filter(|it| it.operator == OPERATOR && scope(&it.vhost)).map(item))
}

fn existing<'a>(context: &'a Context, operator: bool) -> Answer<&'a Policy> {
    let (address, mut all) = (context.address("name")?, context.broker().policies());
    found(all.find(|policy| policy.operator == operator && policy.address() == address))
}

pub(super) fn get<const OPERATOR: bool>(context: &mut Context) -> Answer {
    context.item(item(existing(context, OPERATOR)?))
}

pub(super) fn put<const OPERATOR: bool>(context: &mut Context) -> Answer {
    let (address, body) = (context.address("name")?, context.body()?);
    let existed = existing(context, OPERATOR).is_ok();
    store(context.server, address, OPERATOR, &body)?;
    stored(existed)
}

pub(super) fn store(
    server: &mut Server,
    at: Address,
    operator: bool,
    fields: &Fields,
) -> Answer<()> {
    fields.require(&["pattern", "definition"])?;
    let apply_to = fields.get("apply-to").map(Deserialize::deserialize).transpose();
    server.command(Command::SetPolicy(Policy {
        name: at.name,
        vhost: at.vhost,
        pattern: simulated_pattern(fields.required_text("pattern")?).map_err(invalid)?,
        apply_to: apply_to
            .map_err(|error| invalid(format!("apply-to: {error}")))?
            .unwrap_or_default(),
        priority: fields.number("priority")?.unwrap_or(0),
        definition: fields.settings("definition")?,
        operator,
    }))
}

pub(super) fn delete<const OPERATOR: bool>(context: &mut Context) -> Answer {
    let Address { name, vhost } = existing(context, OPERATOR)?.address();
    context.server.command(Command::ClearPolicy { name, vhost, operator: OPERATOR })?;
    no_content()
}
