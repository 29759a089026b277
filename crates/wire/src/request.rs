//! What a connection asks of its caller.

use hopscope_broker::amqp::{AmqpError, Method, Name};

/// The next thing to do for a client.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Check these credentials. Answer with [`accept_login`](crate::Connection::accept_login), or
    /// [send](crate::Connection::send) a `connection.close`.
    Authenticate { user: Name, password: Vec<u8> },
    /// Open the connection on the broker, and send the broker's answer.
    Open { vhost: Name },
    /// Pass this method, on this channel, to the broker.
    Method(u16, Method),
    /// The client has broken a rule. Have the broker close this channel with the error, or the
    /// connection if the error's code says so, and send the close.
    Refuse(u16, AmqpError),
    /// Close the socket once the output is written. No request follows.
    End(Ending),
}

/// Why a connection ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// One side sent `connection.close`, or the caller refused the login.
    Closed,
    /// The client began a TLS handshake.
    Tls,
    /// The client speaks AMQP 1.0.
    Amqp1,
    /// The client sent an HTTP request.
    Http,
    /// The client began with something else that is not the header of AMQP 0-9-1.
    OtherProtocol,
    /// The client broke a rule before `connection.open`, such as by asking for too large a frame.
    Handshake(AmqpError),
    /// The client sent a method that does not exist, or one with a table that cannot be read.
    /// RabbitMQ closes the socket for these without a word.
    Malformed,
}
