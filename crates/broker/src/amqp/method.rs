//! The methods that a client sends.
//!
//! A method's JSON is that of a step in a conformance case. It leaves out the arguments that are
//! empty, zero or false.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Content, Name, Table, Value, is_default, typed};
use crate::{DEFAULT_VHOST, GUEST};

/// What `connection.open` asks for, together with the credentials of the handshake before it.
/// The default is `guest` on `/`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Snapshot)]
#[serde(default)]
pub struct Login {
    pub user: Name,
    pub password: Name,
    pub vhost: Name,
    /// True for a connection from within the broker, as the management UI has. It has no socket, so
    /// an alarm does not block it.
    #[serde(skip)]
    pub is_direct: bool,
}

impl Default for Login {
    fn default() -> Login {
        Login {
            user: GUEST.into(),
            password: GUEST.into(),
            vhost: DEFAULT_VHOST.into(),
            is_direct: false,
        }
    }
}

impl From<Login> for Method {
    fn from(login: Login) -> Method {
        Method::ConnectionOpen(login)
    }
}

/// How the wire view shows an argument. It leaves out flags that are off, and empty tables.
trait ShownArgument {
    fn shown(&self) -> Option<String>;
}

macro_rules! arguments {
    ($($kind:ty => $show:expr,)*) => {$(
        impl ShownArgument for $kind {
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
        bare { $($bare_name:literal $bare_id:tt $bare:ident,)* }
        $($name:literal $id:tt $method:ident { $($(#[$attribute:meta])* $field:ident: $kind:ty),* })*
    ) => {
        /// A method that a client sends. Those of the class `connection` are sent on channel 0.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Snapshot)]
        #[serde(tag = "do")]
        pub enum Method {
            #[serde(rename = "connection.open")]
            ConnectionOpen(Login),
            $(#[serde(rename = $bare_name)] $bare,)*
            $(#[serde(rename = $name)] $method($method),)*
        }

        impl Method {
            /// AMQP's numbers for the class and the method.
            pub fn id(&self) -> (u16, u16) {
                match self {
                    Method::ConnectionOpen(_) => (10, 40),
                    $(Method::$bare => $bare_id,)*
                    $(Method::$method(_) => $id,)*
                }
            }

            /// AMQP's name, such as `basic.publish`.
            pub fn name(&self) -> &'static str {
                match self {
                    Method::ConnectionOpen(_) => "connection.open",
                    $(Method::$bare => $bare_name,)*
                    $(Method::$method(_) => $name,)*
                }
            }

            /// The name of each argument that is set, with its value. A password is left out.
            pub fn arguments(&self) -> Vec<(&'static str, String)> {
                match self {
                    Method::ConnectionOpen(Login { user, vhost, .. }) => {
                        let shown = |text: &Name| text.shown().unwrap_or_default();
                        vec![("vhost", shown(vhost)), ("user", shown(user))]
                    }
                    $(Method::$bare => Vec::new(),)*
                    $(Method::$method(method) => {
                        let all = [$((stringify!($field), method.$field.shown())),*];
                        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
                    })*
                }
            }
        }

        $(
            #[doc = concat!("The arguments of `", $name, "`.")]
            #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Snapshot)]
            #[serde(default)]
            pub struct $method {
                $(
                    #[serde(skip_serializing_if = "is_default")]
                    $(#[$attribute])*
                    pub $field: $kind,
                )*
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
        "connection.close" (10, 50) ConnectionClose,
        "connection.close-ok" (10, 51) ConnectionCloseOk,
        "channel.open" (20, 10) ChannelOpen,
        "channel.close" (20, 40) ChannelClose,
        "channel.close-ok" (20, 41) ChannelCloseOk,
        "confirm.select" (85, 10) ConfirmSelect,
        "tx.select" (90, 10) TxSelect,
        "tx.commit" (90, 20) TxCommit,
        "tx.rollback" (90, 30) TxRollback,
    }
    "exchange.declare" (40, 10) ExchangeDeclare {
        exchange: Name,
        #[serde(rename = "type")] kind: Name,
        passive: bool,
        durable: bool,
        auto_delete: bool,
        internal: bool,
        #[serde(with = "typed")] arguments: Table
    }
    "exchange.delete" (40, 20) ExchangeDelete { exchange: Name, if_unused: bool }
    "exchange.bind" (40, 30) ExchangeBind {
        source: Name,
        destination: Name,
        routing_key: Name,
        #[serde(with = "typed")] arguments: Table
    }
    "exchange.unbind" (40, 40) ExchangeUnbind {
        source: Name,
        destination: Name,
        routing_key: Name,
        #[serde(with = "typed")] arguments: Table
    }
    "queue.declare" (50, 10) QueueDeclare {
        queue: Name,
        passive: bool,
        durable: bool,
        exclusive: bool,
        auto_delete: bool,
        #[serde(with = "typed")] arguments: Table
    }
    "queue.bind" (50, 20) QueueBind {
        queue: Name,
        exchange: Name,
        routing_key: Name,
        #[serde(with = "typed")] arguments: Table
    }
    "queue.unbind" (50, 50) QueueUnbind {
        queue: Name,
        exchange: Name,
        routing_key: Name,
        #[serde(with = "typed")] arguments: Table
    }
    "queue.purge" (50, 30) QueuePurge { queue: Name }
    "queue.delete" (50, 40) QueueDelete { queue: Name, if_unused: bool, if_empty: bool }
    "basic.qos" (60, 10) Qos { prefetch_count: u16, global: bool }
    "basic.consume" (60, 20) Consume {
        queue: Name,
        consumer_tag: Name,
        no_ack: bool,
        exclusive: bool,
        #[serde(with = "typed")] arguments: Table
    }
    "basic.cancel" (60, 30) Cancel { consumer_tag: Name }
    "basic.publish" (60, 40) Publish {
        exchange: Name,
        routing_key: Name,
        mandatory: bool,
        immediate: bool,
        #[serde(flatten)] content: Rc<Content>
    }
    "basic.get" (60, 70) Get { queue: Name, no_ack: bool }
    "basic.ack" (60, 80) Ack { delivery_tag: u64, multiple: bool }
    "basic.nack" (60, 120) Nack { delivery_tag: u64, multiple: bool, requeue: bool }
    "basic.reject" (60, 90) Reject { delivery_tag: u64, requeue: bool }
    "basic.recover" (60, 110) Recover { requeue: bool }
}
