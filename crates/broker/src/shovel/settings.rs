//! What a shovel's parameter says.

use crate::amqp::method::QueueDeclare;
use crate::amqp::{Name, Table, Value};
use crate::time::Span;
use crate::{Address, DEFAULT_VHOST};

/// A dynamic shovel that speaks AMQP 0-9-1 at both ends.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct Shovel {
    pub address: Address,
    /// The parameter's value, which all the other fields are read from.
    pub value: Table,
    pub source: ShovelEnd,
    pub destination: ShovelEnd,
    pub ack_mode: AckMode,
    pub prefetch: u16,
    pub(super) consumer_arguments: Table,
    pub(super) properties: Table,
    pub(super) adds_forward_header: bool,
    pub(super) adds_timestamp_header: bool,
    pub(super) delete_after: DeleteAfter,
    /// Zero means that it never reconnects.
    pub(super) reconnect_delay: Span,
}

/// Either a queue, or an exchange with a key. A destination that lacks the exchange or the key
/// takes each message's own.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct ShovelEnd {
    /// Without its login.
    pub uri: Name,
    pub vhost: Name,
    pub queue: Option<Name>,
    pub exchange: Option<Name>,
    pub key: Option<Name>,
    queue_arguments: Table,
    is_predeclared: bool,
}

/// When a shovel acknowledges a message at its source.
#[derive(Clone, Copy, Debug, PartialEq, Snapshot)]
pub enum AckMode {
    OnConfirm,
    OnPublish,
    NoAck,
}

#[derive(Clone, Copy, Debug, PartialEq, Snapshot)]
pub(super) enum DeleteAfter {
    Never,
    /// As many messages as its queue has at the start.
    QueueLength,
    Count(u64),
}

impl AckMode {
    pub const NAMES: [&str; 3] = ["on-confirm", "on-publish", "no-ack"];

    pub fn name(self) -> &'static str {
        AckMode::NAMES[self as usize]
    }
}

impl Shovel {
    /// `None` if an end is in another broker or speaks another protocol, or the value is not valid.
    pub fn new(address: Address, value: &Table) -> Option<Shovel> {
        // Older releases wrote some keys without `src-` or `dest-`.
        let get = |key: &str| value.get(key).or_else(|| value.get(key.split_once('-')?.1));
        let number = |key, default| get(key).map_or(Some(default), Value::as_int);
        let is_set = |key| get(key) == Some(&Value::Bool(true));
        let mode =
            value.get("ack-mode").map_or(Some(AckMode::NAMES[0]), |it| Some(&**it.as_text()?));
        let modes = [AckMode::OnConfirm, AckMode::OnPublish, AckMode::NoAck];
        let ack_mode = modes.into_iter().find(|it| Some(it.name()) == mode)?;
        let delete_after = match get("src-delete-after") {
            None => DeleteAfter::Never,
            Some(Value::Text(text)) if &**text == "never" => DeleteAfter::Never,
            Some(Value::Text(text)) if &**text == "queue-length" => DeleteAfter::QueueLength,
            Some(_) if ack_mode == AckMode::NoAck => return None,
            Some(count) => DeleteAfter::Count(count.as_int()?.try_into().ok()?),
        };
        let source = ShovelEnd::new("src", value)?;
        source.queue.as_ref().or(source.exchange.as_ref())?;
        let seconds = value.get("reconnect-delay").map_or(Some(5), Value::as_int)?;
        Some(Shovel {
            address,
            value: value.clone(),
            source,
            destination: ShovelEnd::new("dest", value)?,
            ack_mode,
            prefetch: number("src-prefetch-count", 1000)?.try_into().ok()?,
            consumer_arguments: table(value.get("src-consumer-args")),
            properties: table(get("dest-publish-properties")),
            adds_forward_header: is_set("dest-add-forward-headers"),
            adds_timestamp_header: is_set("dest-add-timestamp-header"),
            delete_after,
            reconnect_delay: Span::seconds(seconds.try_into().ok()?).min(Span::MAX),
        })
    }

    /// The exchange that the shovel publishes to, unless that depends on the message.
    pub fn target_exchange(&self) -> Option<Address> {
        let ShovelEnd { vhost, queue, exchange, .. } = &self.destination;
        let named = queue.as_ref().map(|_| Name::default()).or(exchange.clone());
        Some(Address::new(vhost, named.as_ref().or(self.source.exchange.as_ref())?))
    }

    /// The routing key that the shovel publishes with, unless it keeps each message's own.
    pub fn target_key(&self) -> Option<&Name> {
        self.destination.queue.as_ref().or(self.destination.key.as_ref())
    }
}

impl ShovelEnd {
    fn new(prefix: &str, value: &Table) -> Option<ShovelEnd> {
        let get = |key| value.get(&*format!("{prefix}-{key}"));
        let text = |key| get(key).and_then(Value::as_text).cloned();
        let uri = match get("uri")? {
            Value::List(uris) => uris.first()?.as_text()?,
            uri => uri.as_text()?,
        };
        let (queue, exchange) = (text("queue"), text("exchange"));
        let is_known = text("protocol").is_none_or(|protocol| &*protocol == "amqp091");
        let is_clear = queue.as_ref().is_none_or(|it| exchange.is_none() && !it.is_empty());
        let (scheme, rest) = uri.split_once("://").filter(|_| is_known && is_clear)?;
        Some(ShovelEnd {
            vhost: ShovelEnd::local_vhost(uri)?,
            uri: format!("{scheme}://{}", without_login(rest)).into(),
            queue,
            exchange,
            key: text("exchange-key"),
            queue_arguments: table(get("queue-args")),
            is_predeclared: get("predeclared") == Some(&Value::Bool(true)),
        })
    }

    /// The virtual host that a URI names, if the URI leads to this broker.
    pub fn local_vhost(uri: &str) -> Option<Name> {
        let address = without_login(uri.split_once("://")?.1);
        let (authority, path) = address.split_once('/').unwrap_or((address, ""));
        let (host, port) = authority.split_once(':').unwrap_or((authority, "5672"));
        let is_local =
            ["", "localhost", "127.0.0.1"].contains(&host) && ["5672", "5671"].contains(&port);
        is_local.then(|| if path.is_empty() { DEFAULT_VHOST.into() } else { unescaped(path) })
    }

    pub fn queue_address(&self) -> Option<Address> {
        Some(Address::new(&self.vhost, self.queue.as_ref()?))
    }

    pub fn exchange_address(&self) -> Option<Address> {
        Some(Address::new(&self.vhost, self.exchange.as_ref()?))
    }

    /// What the shovel sends if the end's queue is missing.
    pub fn declaration(&self) -> Option<QueueDeclare> {
        let (queue, arguments) = (self.queue.clone()?, self.queue_arguments.clone());
        let passive = self.is_predeclared;
        Some(QueueDeclare { queue, passive, durable: true, arguments, ..QueueDeclare::default() })
    }
}

/// What follows a URI's scheme, without the login and the query.
fn without_login(rest: &str) -> &str {
    let rest = rest.split('?').next().unwrap_or(rest);
    rest.rsplit_once('@').map_or(rest, |(_, address)| address)
}

fn unescaped(path: &str) -> Name {
    let mut parts = path.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        let byte = part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(byte.unwrap_or(b'%'));
        bytes.extend(&part.as_bytes()[if byte.is_some() { 2 } else { 0 }..]);
    }
    String::from_utf8_lossy(&bytes).as_ref().into()
}

/// A JSON object as a field table. RabbitMQ makes every integer a long.
fn table(value: Option<&Value>) -> Table {
    let mut table =
        if let Some(Value::Table(table)) = value { table.clone() } else { Table::new() };
    for value in table.values_mut() {
        if let Value::Int(number) = *value {
            *value = Value::long(number);
        }
    }
    table
}
