//! The publish that a shovel makes of a delivery.

use std::rc::Rc;

use super::settings::Shovel;
use crate::MessageCopy;
use crate::amqp::method::Publish;
use crate::amqp::{Name, Properties, Table, Value};
use crate::time::Time;

/// The name of the simulated broker's cluster.
const CLUSTER: &str = "rabbit@localhost";

impl Shovel {
    pub(super) fn forward(&self, copy: &MessageCopy, now: Time) -> Publish {
        let (message, destination) = (&copy.message, &self.destination);
        let mut content = copy.content().into_owned();
        for (name, value) in &self.properties {
            set_property(&mut content.properties, name, value);
        }
        if self.adds_forward_header {
            let headers = &mut content.properties.headers;
            let mut trail = vec![Value::Table(self.forward_entry())];
            if let Some(Value::List(earlier)) = headers.get_mut("x-shovelled") {
                trail.append(earlier);
            }
            headers.insert("x-shovelled".into(), Value::List(trail));
        }
        if self.adds_timestamp_header {
            let seconds = Value::long((now.elapsed().as_millis() / 1000) as i64);
            let headers = &mut content.properties.headers;
            headers.insert("x-shovelled-timestamp".into(), seconds);
        }
        let exchange = match destination.queue {
            Some(_) => Name::default(),
            None => destination.exchange.as_ref().unwrap_or(&message.exchange).clone(),
        };
        let routing_key = self.target_key().unwrap_or(&message.key).clone();
        Publish { exchange, routing_key, content: Rc::new(content), ..Publish::default() }
    }

    fn forward_entry(&self) -> Table {
        let (source, destination) = (&self.source, &self.destination);
        let source_key =
            source.exchange.as_ref().map(|_| source.key.as_deref().unwrap_or_default());
        let fields = [
            ("shovelled-by", Some(CLUSTER)),
            ("shovel-type", Some("dynamic")),
            ("shovel-name", Some(&*self.address.name)),
            ("shovel-vhost", Some(&*self.address.vhost)),
            ("src-uri", Some(&*source.uri)),
            ("dest-uri", Some(&*destination.uri)),
            ("src-queue", source.queue.as_deref()),
            ("src-exchange", source.exchange.as_deref()),
            ("src-exchange-key", source_key),
            ("dest-exchange", destination.exchange.as_deref()),
            ("dest-exchange-key", destination.key.as_deref()),
            ("dest-queue", destination.queue.as_deref()),
        ];
        let mut entry = Table::new();
        for (key, text) in fields {
            if let Some(text) = text {
                entry.insert(key.into(), text.into());
            }
        }
        entry
    }
}

fn set_property(properties: &mut Properties, name: &str, value: &Value) {
    let (text, number) = (value.as_text().cloned(), value.as_int());
    match name {
        "content_type" => properties.content_type = text,
        "content_encoding" => properties.content_encoding = text,
        "correlation_id" => properties.correlation_id = text,
        "reply_to" => properties.reply_to = text,
        "expiration" => properties.expiration = text,
        "message_id" => properties.message_id = text,
        "type" => properties.kind = text,
        "user_id" => properties.user_id = text,
        "app_id" => properties.app_id = text,
        "delivery_mode" => properties.delivery_mode = number.map(|it| it as u8),
        "priority" => properties.priority = number.map(|it| it as u8),
        "timestamp" => properties.timestamp = number.map(|it| it as u64),
        _ => {}
    }
}
