//! `/api/parameters`: shovels, and in lists also operator policies.

use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::{Address, Broker, Command, Shovel};
use hopscope_engine::scenario::Parameter;
use serde_json::{Value as Json, json};

use super::answer::{Answer, found, invalid, no_content, stored};
use super::context::Context;
use super::fields::{Fields, table_json};
use super::policies;

pub(super) const OPERATOR_POLICY: &str = "operator_policy";

fn item(component: &str, at: &Address, value: Json) -> Json {
    json!({"component": component, "vhost": at.vhost, "name": at.name, "value": value})
}

fn shovel_item(shovel: &Shovel) -> Json {
    item(Parameter::SHOVEL, &shovel.address, table_json(&shovel.value))
}

pub(super) fn all(broker: &Broker, scope: impl Fn(&Name) -> bool) -> Vec<Json> {
    let shovels = broker.shovels().filter(|it| scope(&it.address.vhost)).map(shovel_item);
    let policies = broker.policies().filter(|it| it.operator && scope(&it.vhost));
    let policies = policies.map(|it| item(OPERATOR_POLICY, &it.address(), policies::value(it)));
    shovels.chain(policies).collect()
}

pub(super) fn list(context: &mut Context) -> Answer {
    context.list(all(context.broker(), context.scope()?))
}

pub(super) fn list_shovels(context: &mut Context) -> Answer {
    let scope = context.scope()?;
    context.list(context.broker().shovels().filter(|it| scope(&it.address.vhost)).map(shovel_item))
}

fn existing<'a>(context: &'a Context) -> Answer<&'a Shovel> {
    let address = context.address("name")?;
    found(context.broker().shovels().find(|shovel| shovel.address == address))
}

pub(super) fn get_shovel(context: &mut Context) -> Answer {
    context.item(shovel_item(existing(context)?))
}

pub(super) fn put_shovel(context: &mut Context) -> Answer {
    let (address, body) = (context.address("name")?, context.body()?);
    body.require(&["value"])?;
    let shovel = read_shovel(address, &body)?;
    let shovel = shovel
        .ok_or_else(|| invalid("the shovel is not valid, or has an end outside this broker"))?;
    let existed = existing(context).is_ok();
    store_shovel(context, shovel)?;
    stored(existed)
}

/// `None` for a shovel that is not simulated.
pub(super) fn read_shovel(address: Address, fields: &Fields) -> Answer<Option<Shovel>> {
    Ok(Shovel::new(address, &fields.settings("value")?))
}

/// The URIs are stored without their logins, which must not reach the journal. In place of those,
/// the request's user must be allowed into the virtual hosts of both ends.
pub(super) fn store_shovel(context: &mut Context, shovel: Shovel) -> Answer<()> {
    let Shovel { address: Address { name, vhost }, mut value, source, destination, .. } = shovel;
    for (key, end) in [("src-uri", source), ("dest-uri", destination)] {
        if !context.may_use(&end.vhost) {
            let (user, vhost) = (&context.user, end.vhost);
            return Err(invalid(format!("user \"{user}\" may not connect to vhost \"{vhost}\"")));
        }
        value.insert(key.into(), Value::Text(end.uri));
    }
    context.server.command(Command::SetShovel { name, vhost, value })
}

pub(super) fn delete_shovel(context: &mut Context) -> Answer {
    let Address { name, vhost } = existing(context)?.address.clone();
    context.server.command(Command::ClearShovel { name, vhost })?;
    no_content()
}
