//! `/api/exchanges`.

use hopscope_broker::amqp::Name;
use hopscope_broker::amqp::method::{ExchangeDeclare, ExchangeDelete};
use hopscope_broker::routing::Exchange;
use serde_json::{Value as Json, json};

use super::answer::{Answer, found, no_content, stored};
use super::context::Context;
use super::fields::{Fields, joined, table_json};

/// The exchange as definitions have it.
pub(super) fn definition(
    Exchange { address, declared, .. }: &Exchange,
    states_internal: bool,
) -> Json {
    let fields = json!({
        "name": address.name, "vhost": address.vhost, "type": declared.kind,
        "durable": declared.durable, "auto_delete": declared.auto_delete,
        "arguments": table_json(&declared.arguments),
    });
    joined(fields, json!({"internal": states_internal.then_some(declared.internal)}))
}

fn item(exchange: &Exchange) -> Json {
    joined(definition(exchange, true), json!({"policy": exchange.policy}))
}

pub(super) fn list(context: &mut Context) -> Answer {
    let (scope, all) = (context.scope()?, context.broker().exchanges());
    context.list(all.filter(|(address, _)| scope(&address.vhost)).map(|(_, it)| item(it)))
}

pub(super) fn get(context: &mut Context) -> Answer {
    context.item(item(found(context.broker().exchange(&context.exchange_address("exchange")?))?))
}

pub(super) fn put(context: &mut Context) -> Answer {
    let address = context.exchange_address("exchange")?;
    let existed = context.broker().exchange(&address).is_some();
    let method = declaration(address.name, &context.body()?, false)?;
    context.send(&address.vhost, method)?;
    stored(existed)
}

/// `durable` is the default, which differs between a `PUT` and an import.
pub(super) fn declaration(
    exchange: Name,
    fields: &Fields,
    durable: bool,
) -> Answer<ExchangeDeclare> {
    Ok(ExchangeDeclare {
        exchange,
        kind: fields.name("type")?.unwrap_or_else(|| "direct".into()),
        passive: false,
        durable: fields.flag("durable")?.unwrap_or(durable),
        auto_delete: fields.flag("auto_delete")?.unwrap_or(false),
        internal: fields.flag("internal")?.unwrap_or(false),
        arguments: fields.arguments("arguments")?,
    })
}

pub(super) fn delete(context: &mut Context) -> Answer {
    let address = context.exchange_address("exchange")?;
    found(context.broker().exchange(&address))?;
    let method = ExchangeDelete { exchange: address.name, if_unused: context.is_set("if-unused") };
    context.send(&address.vhost, method)?;
    no_content()
}
