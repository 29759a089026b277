//! The statements and expressions that each language's `statements` template must write.

use super::clients::Client;
use hopscope_broker::amqp::{Properties, Table, Value};
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{Binding, Exchange, Queue, Reply, Work};

/// The flags of a declaration, by their names in snake case.
pub(super) type Flags = [(&'static str, bool); 3];
/// A message property that is set, by its name in snake case.
pub(super) type Property = (String, Value);

/// A `&str` in a variant is code already. [`UserText`] still has to be made a literal.
pub(super) enum Code<'a> {
    /// A value in a field table. Its type is one that a scenario file can have.
    Value(&'a Value),
    Table(&'a Table),
    Properties(&'a [Property]),
    Exchange {
        exchange: &'a Exchange,
        flags: Flags,
    },
    Queue {
        queue: &'a Queue,
        flags: Flags,
    },
    Binding(&'a Binding),

    /// The arguments of the program's `connect`. `None` means the value in `AMQP_URL`.
    Login {
        vhost: Option<UserText<'a>>,
        user: Option<UserText<'a>>,
    },
    /// An expression that runs a function in the background, with a shared connection or without.
    Start {
        name: &'a str,
        function: &'a str,
        connection: Option<&'a str>,
    },
    Log {
        name: &'a str,
        text: &'a str,
    },

    /// This and the next three are the heads of blocks.
    If(&'a str),
    ElseIf(&'a str),
    /// A loop that runs this many times.
    Repeat(&'a str),
    /// A loop that counts `tick` from zero, this many times or without end.
    ForTicks(Option<&'a str>),
    /// `tick` as a number that can be multiplied by seconds.
    Tick,
    /// Waits until this many seconds after the program's start.
    WaitUntil(&'a str),
    /// A call of the producer's `send` function.
    Send {
        arguments: &'a [String],
        mandatory: Option<bool>,
    },

    /// Sets and logs `key` and `text`, which all the variants below can use. If the client library
    /// still delivers messages after a crash, it skips them.
    Receive {
        client: &'a Client,
        may_follow_crash: bool,
    },
    /// Counts the message in a variable that outlasts a crash, and sets `nth` to the count.
    Count(&'a Client),
    Work(Work),
    KeyIs(UserText<'a>),
    BodyContains(UserText<'a>),
    /// With a void value, the condition is only that the header is there.
    HeaderIs(UserText<'a>, &'a Value),
    Redelivered(bool),
    Chance(f64),
    Publish {
        exchange: &'a str,
        key: &'a str,
        body: &'a str,
        mandatory: bool,
        properties: &'a [Property],
    },
    Reply(Reply),
    Ack,
    Reject {
        requeue: bool,
    },
    /// `basic.nack` with requeue.
    Nack,
    Hang,
    /// Closes the connection and leaves the handler. With `restart`, the client starts again later.
    Crash {
        client: &'a Client,
        restart: Option<Span>,
    },
}

/// Text from a scenario, which a template must pass through `lang.text`.
pub(super) type UserText<'a> = &'a str;

impl<'a> Code<'a> {
    pub(super) fn exchange(exchange: &'a Exchange) -> Code<'a> {
        let Exchange { durable, auto_delete, internal, .. } = *exchange;
        let flags = [("durable", durable), ("auto_delete", auto_delete), ("internal", internal)];
        Code::Exchange { exchange, flags }
    }

    pub(super) fn queue(queue: &'a Queue) -> Code<'a> {
        let Queue { durable, exclusive, auto_delete, .. } = *queue;
        let flags = [("durable", durable), ("exclusive", exclusive), ("auto_delete", auto_delete)];
        Code::Queue { queue, flags }
    }
}

pub(super) fn set_properties(properties: &Properties) -> Vec<Property> {
    let in_order = |(name, value): (&str, &Value)| match name {
        // `listed` sorts the headers, and a program keeps the scenario's order.
        "headers" => (name.into(), Value::Table(properties.headers.clone())),
        _ => (name.into(), value.clone()),
    };
    properties.listed().iter().map(|(name, value)| in_order((name, value))).collect()
}
