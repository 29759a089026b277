//! Checks that a method from an external client fits into AMQP's frames.

use hopscope_broker::amqp::{Method, Name, Properties, Table};

use super::{Checked, ValuePath};
use crate::scenario::ScenarioError;

pub(crate) fn check_client_name(name: &str) -> Checked {
    ValuePath::default().name("client", name)
}

pub(crate) fn check_method(method: &Method) -> Checked {
    /// Checks the named fields as short strings, and a table if one is given.
    macro_rules! fields {
        ($it:ident: $($field:ident),+ $(; $table:ident)?) => {
            check_fields(&[$((stringify!($field), &$it.$field)),+], None$(.or(Some(&$it.$table)))?)
        };
    }
    match method {
        Method::ConnectionOpen(it) => fields!(it: vhost, user),
        Method::ExchangeDeclare(it) => fields!(it: exchange, kind; arguments),
        Method::ExchangeDelete(it) => fields!(it: exchange),
        Method::ExchangeBind(it) => fields!(it: source, destination, routing_key; arguments),
        Method::ExchangeUnbind(it) => fields!(it: source, destination, routing_key; arguments),
        Method::QueueDeclare(it) => fields!(it: queue; arguments),
        Method::QueueBind(it) => fields!(it: queue, exchange, routing_key; arguments),
        Method::QueueUnbind(it) => fields!(it: queue, exchange, routing_key; arguments),
        Method::QueuePurge(it) => fields!(it: queue),
        Method::QueueDelete(it) => fields!(it: queue),
        Method::Consume(it) => fields!(it: queue, consumer_tag; arguments),
        Method::Cancel(it) => fields!(it: consumer_tag),
        Method::Get(it) => fields!(it: queue),
        Method::Publish(it) => fields!(it: exchange, routing_key)
            .and_then(|()| check_properties(&ValuePath::default(), &it.content.properties)),
        _ => Ok(()),
    }
}

fn check_fields(short_strings: &[(&'static str, &Name)], arguments: Option<&Table>) -> Checked {
    let at = ValuePath::default();
    short_strings.iter().try_for_each(|(key, text)| at.short_string(key, text))?;
    arguments.map_or(Ok(()), |table| at.table("arguments", table))
}

pub(super) fn check_properties(at: &ValuePath, properties: &Properties) -> Checked {
    let short_strings = [
        ("content_type", &properties.content_type),
        ("content_encoding", &properties.content_encoding),
        ("correlation_id", &properties.correlation_id),
        ("reply_to", &properties.reply_to),
        ("expiration", &properties.expiration),
        ("message_id", &properties.message_id),
        ("type", &properties.kind),
        ("user_id", &properties.user_id),
        ("app_id", &properties.app_id),
    ];
    for (key, text) in short_strings {
        at.short_string(key, text.as_deref().unwrap_or_default())?;
    }
    let fits = properties.timestamp.is_none_or(|seconds| i64::try_from(seconds).is_ok());
    at.key("timestamp").require(fits, || ScenarioError::TimestampTooLarge)?;
    at.table("headers", &properties.headers)
}
