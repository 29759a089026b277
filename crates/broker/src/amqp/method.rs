//! The methods that a client sends on a channel. An argument left out is empty, zero or false.

use std::rc::Rc;

use serde::Deserialize;

use super::{Content, Name, Table, Value};

/// An argument as a trace shows it. Flags that are off and empty tables go without saying.
trait Argument {
    fn shown(&self) -> Option<String>;
}

macro_rules! arguments {
    ($($kind:ty => $show:expr,)*) => {$(
        impl Argument for $kind {
            fn shown(&self) -> Option<String> {
                $show(self)
            }
        }
    )*};
}

arguments! {
    bool => |flag: &bool| flag.then(|| "true".to_owned()),
    u16 => |number: &u16| Some(number.to_string()),
    u64 => |number: &u64| Some(number.to_string()),
    Name => |text: &Name| Some(Value::Text(text.clone()).to_string()),
    Table => |table: &Table| (!table.is_empty()).then(|| Value::Table(table.clone()).to_string()),
    Rc<Content> => |content: &Rc<Content>| Some(content.to_string()),
}

/// Declares the enum and, for each method with arguments, a struct of the same name.
macro_rules! methods {
    (
        bare { $($bare_name:literal $bare:ident,)* }
        $($name:literal $method:ident { $($(#[$attribute:meta])* $field:ident: $kind:ty),* })*
    ) => {
        #[derive(Clone, Debug, PartialEq, Deserialize)]
        #[serde(tag = "do")]
        pub enum Method {
            $(#[serde(rename = $bare_name)] $bare,)*
            $(#[serde(rename = $name)] $method($method),)*
        }

        impl Method {
            pub fn name(&self) -> &'static str {
                match self {
                    $(Method::$bare => $bare_name,)*
                    $(Method::$method(_) => $name,)*
                }
            }

            /// The name of each argument that is set, with its value.
            pub fn arguments(&self) -> Vec<(&'static str, String)> {
                match self {
                    $(Method::$bare => Vec::new(),)*
                    $(Method::$method(method) => {
                        let all = [$((stringify!($field), method.$field.shown())),*];
                        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
                    })*
                }
            }
        }

        $(
            #[derive(Clone, Debug, Default, PartialEq, Deserialize)]
            #[serde(default)]
            pub struct $method {
                $($(#[$attribute])* pub $field: $kind,)*
            }

            impl From<$method> for Method {
                fn from(method: $method) -> Method {
                    Method::$method(method)
                }
            }
        )*
    };
}

methods! {
    bare {
        "channel.open" ChannelOpen,
        "channel.close" ChannelClose,
        "confirm.select" ConfirmSelect,
        "tx.select" TxSelect,
        "tx.commit" TxCommit,
        "tx.rollback" TxRollback,
    }
    "exchange.declare" ExchangeDeclare {
        exchange: Name,
        #[serde(rename = "type")] kind: Name,
        passive: bool,
        durable: bool,
        auto_delete: bool,
        internal: bool,
        arguments: Table
    }
    "exchange.delete" ExchangeDelete { exchange: Name, if_unused: bool }
    "exchange.bind" ExchangeBind { source: Name, destination: Name, routing_key: Name, arguments: Table }
    "exchange.unbind" ExchangeUnbind { source: Name, destination: Name, routing_key: Name, arguments: Table }
    "queue.declare" QueueDeclare {
        queue: Name,
        passive: bool,
        durable: bool,
        exclusive: bool,
        auto_delete: bool,
        arguments: Table
    }
    "queue.bind" QueueBind { queue: Name, exchange: Name, routing_key: Name, arguments: Table }
    "queue.unbind" QueueUnbind { queue: Name, exchange: Name, routing_key: Name, arguments: Table }
    "queue.purge" QueuePurge { queue: Name }
    "queue.delete" QueueDelete { queue: Name, if_unused: bool, if_empty: bool }
    "basic.qos" Qos { prefetch_count: u16, global: bool }
    "basic.consume" Consume { queue: Name, consumer_tag: Name, no_ack: bool, exclusive: bool, arguments: Table }
    "basic.cancel" Cancel { consumer_tag: Name }
    "basic.publish" Publish {
        exchange: Name,
        routing_key: Name,
        mandatory: bool,
        immediate: bool,
        #[serde(flatten)] content: Rc<Content>
    }
    "basic.get" Get { queue: Name, no_ack: bool }
    "basic.ack" Ack { delivery_tag: u64, multiple: bool }
    "basic.nack" Nack { delivery_tag: u64, multiple: bool, requeue: bool }
    "basic.reject" Reject { delivery_tag: u64, requeue: bool }
    "basic.recover" Recover { requeue: bool }
}
