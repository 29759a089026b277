//! The statements and expressions that each language's `statements` template must write.

use super::clients::Client;
use super::message::MessageProperties;
use hopscope_broker::amqp::method::Qos;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{Binding, Exchange, Queue, Reply, Work};

/// The flags of a declaration, by their names in snake case.
pub(super) type Flags = [(&'static str, bool); 3];
/// A message property that is set, by its name in snake case.
pub(super) type Property = (String, Value);

/// How a consumer spends the time that its work takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WorkStyle {
    /// The client library goes on serving the connection meanwhile.
    OneAtATime,
    Concurrent,
    /// The client library can neither send nor read meanwhile.
    Blocking,
}

/// A `&str` in a variant is code already. [`UserText`] still has to be made a literal.
pub(super) enum Code<'a> {
    /// A value in a field table. Its type is one that a scenario file can have.
    Value(&'a Value),
    Table(&'a Table),
    Properties(&'a MessageProperties),
    /// The text with the variable `number` in place of each `{n}`.
    Template {
        template: UserText<'a>,
        number: &'a str,
    },
    OneOf(&'a [Name]),
    /// A random number of seconds with this mean.
    Exponential(Span),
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
    /// The last argument of `connect`, in seconds. Where the language allows, `None` is left out.
    Heartbeat(Option<u64>),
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

    /// This and the next five are the heads of blocks.
    If(&'a str),
    ElseIf(&'a str),
    While(&'a str),
    /// A loop that runs this many times.
    Repeat(&'a str),
    /// A loop that counts `tick` from zero, this many times or without end.
    ForTicks(Option<&'a str>),
    /// A loop without end, which a compiler lets other statements follow.
    Forever,
    /// `tick` as a number that can be multiplied by seconds.
    Tick,
    /// Declares a variable for a whole number, which starts at zero.
    LetCount(&'a str),
    /// Declares a variable for seconds, with this value.
    LetSeconds(&'a str, &'a str),
    Infinity,
    Minimum(&'a [String]),
    Sleep(&'a str),
    /// Waits until this many seconds after the program's start.
    WaitUntil(&'a str),
    /// The same for a producer that resends, whose `outbox` does so meanwhile.
    ResendUntil(&'a str),
    /// A call of the producer's `send` function, or of its outbox's.
    Send {
        arguments: &'a [String],
        mandatory: Option<bool>,
        has_outbox: bool,
        /// The function may take time.
        waits: bool,
    },
    Qos(&'a Qos),

    /// Sets and logs `key` and `text`, which all the variants below can use. If the client library
    /// still delivers messages after a crash, it skips them.
    Receive {
        client: &'a Client,
        may_follow_crash: bool,
    },
    /// The condition that the message's id is among those that the client has done.
    IsDone(&'a Client),
    SetDone(&'a Client),
    /// Adds one to a counter that outlasts a crash, and sets a new variable to it.
    Count {
        counter: &'a str,
        variable: &'a str,
        style: WorkStyle,
    },
    /// Sets `attempt`.
    Attempt {
        queue: &'a str,
    },
    Work(Work, WorkStyle),
    /// Runs what follows concurrent work: for one message at a time, and only on an open channel.
    Settle {
        statements: &'a str,
        may_follow_crash: bool,
    },
    KeyIs(UserText<'a>),
    BodyContains(UserText<'a>),
    /// With a void value, the condition is only that the header is there.
    HeaderIs(UserText<'a>, &'a Value),
    Redelivered(bool),
    Chance(f64),
    /// A copy of the delivery's headers.
    HeadersOf,
    /// The same, without the counts for this queue that `attempt` includes.
    HeadersWithoutCounts(&'a str),
    /// A table of the kept headers, then the message's own, and then `attempt` as `retries`.
    Headers {
        kept: Option<&'a str>,
        own: &'a Table,
        has_retries: bool,
    },
    Publish {
        exchange: &'a str,
        key: &'a str,
        body: &'a str,
        mandatory: bool,
        properties: &'a MessageProperties,
    },
    Reply(Reply),
    Ack,
    /// The second ack. The handler then waits for the error, before it takes the next message.
    AckAgain,
    Reject {
        requeue: bool,
    },
    /// `basic.nack` with requeue.
    Nack,
    Hang(WorkStyle),
    /// Ends a short file's process with an error.
    Exit,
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
