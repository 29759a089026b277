//! `/api/bindings`, and the bindings of an exchange or a queue.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hopscope_broker::amqp::{Name, Table};
use hopscope_broker::{Address, Broker, ResourceKind};
use hopscope_engine::scenario::Binding;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value as Json, json};

use super::answer::{Answer, ApiResponse, found, no_content};
use super::context::Context;
use super::fields::{Fields, joined, table_json};
use crate::accounts::Algorithm;

/// What RabbitMQ escapes in a `properties_key`.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// The bindings that were made, in the virtual hosts of a scope.
pub(super) fn explicit(
    broker: &Broker,
    scope: impl Fn(&Name) -> bool,
) -> impl Iterator<Item = Binding> {
    broker.bindings().filter(move |(source, _)| scope(&source.vhost)).map(|(source, it)| Binding {
        key: it.key.clone(),
        arguments: it.arguments.clone(),
        ..Binding::new(source, it.kind, it.destination.clone())
    })
}

/// The binding as definitions have it.
pub(super) fn definition(binding: &Binding) -> Json {
    let to = binding.to();
    json!({
        "source": binding.source, "vhost": binding.vhost,
        "destination": to.name(), "destination_type": to.kind(),
        "routing_key": binding.key, "arguments": table_json(&binding.arguments),
    })
}

fn item(binding: &Binding) -> Json {
    joined(definition(binding), json!({"properties_key": properties_key(binding)}))
}

/// What tells a binding from the others between the same ends. RabbitMQ has another hash.
fn properties_key(Binding { key, arguments, .. }: &Binding) -> String {
    let key = escaped(key).replace("%20", "+");
    match (key.is_empty(), arguments.is_empty()) {
        (true, true) => "~".into(),
        (false, true) => key,
        (_, false) => format!("{key}~{}", hash_of(arguments)),
    }
}

fn hash_of(arguments: &Table) -> String {
    let digest = Algorithm::Sha256.digest(table_json(arguments).to_string().as_bytes());
    URL_SAFE_NO_PAD.encode(&digest[..6])
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// The source that the path names, if it names one.
fn source(context: &Context) -> Answer<Option<Address>> {
    context.segment("source").map(|_| context.exchange_address("source")).transpose()
}

/// The destination that the path names, if it names one.
fn destination<'a>(context: &'a Context) -> Option<(ResourceKind, &'a Name)> {
    let kinds = [ResourceKind::Queue, ResourceKind::Exchange];
    kinds.into_iter().find_map(|kind| Some((kind, context.segment(kind.name())?)))
}

/// The bindings that the path asks for. Each queue has one from the default exchange.
fn selected(context: &Context) -> Answer<Vec<Binding>> {
    let (scope, source, destination) = (context.scope()?, source(context)?, destination(context));
    let queues = context.broker().queues().map(|it| &it.address).filter(|it| scope(&it.vhost));
    let implicit = queues.map(|queue| Binding {
        key: queue.name.clone(),
        ..Binding::new(&queue.with_name(&"".into()), ResourceKind::Queue, queue.name.clone())
    });
    let is_wanted = |binding: &Binding| {
        let to = binding.to();
        source.as_ref().is_none_or(|source| source.name == binding.source)
            && destination.is_none_or(|(kind, name)| kind.name() == to.kind() && name == to.name())
    };
    Ok(implicit.chain(explicit(context.broker(), &scope)).filter(is_wanted).collect())
}

pub(super) fn list(context: &mut Context) -> Answer {
    context.list(selected(context)?.iter().map(item))
}

/// Clients differ in whether they escape a `properties_key` once more for the path.
fn existing(context: &Context) -> Answer<Binding> {
    let decoded = |key: &str| percent_decode_str(&key.replace('+', " ")).collect::<Vec<u8>>();
    let wanted = decoded(&context.name("properties"));
    found(selected(context)?.into_iter().find(|it| decoded(&properties_key(it)) == wanted))
}

pub(super) fn get(context: &mut Context) -> Answer {
    context.item(item(&existing(context)?))
}

pub(super) fn post(context: &mut Context) -> Answer {
    let (kind, name) = found(destination(context))?;
    let binding = read(&context.exchange_address("source")?, kind, name.clone(), &context.body()?)?;
    let location = format!("{}/{}", escaped(name), escaped(&properties_key(&binding)));
    context.send(&binding.vhost, binding.declaration())?;
    Ok(ApiResponse { location: Some(location), ..ApiResponse::empty(201) })
}

pub(super) fn read(
    source: &Address,
    kind: ResourceKind,
    destination: Name,
    fields: &Fields,
) -> Answer<Binding> {
    Ok(Binding {
        key: fields.name("routing_key")?.unwrap_or_default(),
        arguments: fields.arguments("arguments")?,
        ..Binding::new(source, kind, destination)
    })
}

pub(super) fn delete(context: &mut Context) -> Answer {
    let binding = existing(context)?;
    context.send(&binding.vhost, binding.removal())?;
    no_content()
}
