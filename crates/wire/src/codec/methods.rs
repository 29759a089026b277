//! The fields of the methods that clients send.

use hopscope_broker::amqp::method::{
    Ack, Cancel, Consume, ExchangeBind, ExchangeDeclare, ExchangeDelete, ExchangeUnbind, Get, Nack,
    Qos, QueueBind, QueueDeclare, QueueDelete, QueuePurge, QueueUnbind, Recover, Reject,
};
use hopscope_broker::amqp::{Method, Name, Table};

use super::{MethodId, Reader, Unreadable};

pub const PUBLISH: MethodId = (60, 40);

/// A method as it is on the wire.
pub enum ClientMethod<'a> {
    StartOk {
        properties: Table,
        mechanism: Name,
        response: &'a [u8],
    },
    TuneOk {
        channel_max: u16,
        frame_max: u32,
        heartbeat: u16,
    },
    Open {
        vhost: Name,
    },
    UpdateSecret,
    /// A `channel.flow` that asks for deliveries to go on.
    Flow,
    AccessRequest,
    /// A method with an argument that RabbitMQ does not implement, as its error names that.
    UnimplementedArgument(String),
    /// The answer to the broker's `basic.cancel`.
    CancelOk(Cancel),
    /// A `basic.publish`, whose fields are in the [`PublishFields`]. Its content follows.
    Publish,
    /// A method of the broker's that has no `nowait`.
    Plain(Method),
    /// A method of the broker's whose reply the client can decline.
    WithNowait {
        method: Method,
        nowait: bool,
    },
    /// A method that only a server sends, or that RabbitMQ does not implement.
    Unimplemented,
}

/// The fields of the last `basic.publish`. The next one shares the names that it repeats, which
/// saves their allocation, and the broker its search for the exchange.
#[derive(Default)]
pub struct PublishFields {
    pub exchange: Name,
    pub routing_key: Name,
    pub mandatory: bool,
    pub immediate: bool,
}

pub fn read<'a>(
    id: MethodId,
    fields: &'a [u8],
    publish: &mut PublishFields,
) -> Result<ClientMethod<'a>, Unreadable> {
    let mut reader = Reader(fields);
    // These methods start with a ticket, which AMQP 0-9-1 no longer uses.
    if matches!(id, (40 | 50, 10 | 20 | 30 | 40) | (50, 50) | (60, 20 | 40 | 70)) {
        reader.u16()?;
    }
    let method = match id {
        (10, method) => connection(method, &mut reader)?,
        (40, method) => exchange(method, &mut reader)?,
        (50, method) => queue(method, &mut reader)?,
        PUBLISH => {
            reader.repeated_string(&mut publish.exchange)?;
            reader.repeated_string(&mut publish.routing_key)?;
            [publish.mandatory, publish.immediate] = reader.flags()?;
            ClientMethod::Publish
        }
        (60, method) => basic(method, &mut reader)?,
        _ => other(id, &mut reader)?,
    };
    if !matches!(method, ClientMethod::Unimplemented) {
        reader.end()?;
    }
    Ok(method)
}

fn plain<'a>(method: impl Into<Method>) -> ClientMethod<'a> {
    ClientMethod::Plain(method.into())
}

fn with_nowait<'a>(method: impl Into<Method>, nowait: bool) -> ClientMethod<'a> {
    ClientMethod::WithNowait { method: method.into(), nowait }
}

/// Reads past the reason in a `close`, which the broker has no use for.
fn skip_reason(reader: &mut Reader) -> Result<(), Unreadable> {
    let (_code, _text, _method_id) = (reader.u16()?, reader.name()?, reader.u32()?);
    Ok(())
}

fn connection<'a>(method: u16, reader: &mut Reader<'a>) -> Result<ClientMethod<'a>, Unreadable> {
    Ok(match method {
        11 => {
            let (properties, mechanism) = (reader.table()?, reader.name()?);
            let (response, _locale) = (reader.long_bytes()?, reader.name()?);
            ClientMethod::StartOk { properties, mechanism, response }
        }
        31 => ClientMethod::TuneOk {
            channel_max: reader.u16()?,
            frame_max: reader.u32()?,
            heartbeat: reader.u16()?,
        },
        40 => {
            let (vhost, _capabilities, _insist) = (reader.name()?, reader.name()?, reader.u8()?);
            ClientMethod::Open { vhost }
        }
        50 => skip_reason(reader).and(Ok(plain(Method::ConnectionClose)))?,
        51 => plain(Method::ConnectionCloseOk),
        70 => {
            let (_secret, _reason) = (reader.long_bytes()?, reader.name()?);
            ClientMethod::UpdateSecret
        }
        10 | 20 | 21 | 30 | 41 | 60 | 61 | 71 => ClientMethod::Unimplemented,
        _ => return Err(Unreadable::UnknownMethod),
    })
}

fn exchange<'a>(method: u16, reader: &mut Reader) -> Result<ClientMethod<'a>, Unreadable> {
    Ok(match method {
        10 => {
            let (exchange, kind) = (reader.name()?, reader.name()?);
            let [passive, durable, auto_delete, internal, nowait] = reader.flags()?;
            let arguments = reader.table()?;
            let declare = ExchangeDeclare {
                exchange,
                kind,
                passive,
                durable,
                auto_delete,
                internal,
                arguments,
            };
            with_nowait(declare, nowait)
        }
        20 => {
            let (exchange, [if_unused, nowait]) = (reader.name()?, reader.flags()?);
            with_nowait(ExchangeDelete { exchange, if_unused }, nowait)
        }
        30 | 40 => {
            let (destination, source) = (reader.name()?, reader.name()?);
            let (routing_key, [nowait]) = (reader.name()?, reader.flags()?);
            let arguments = reader.table()?;
            if method == 30 {
                with_nowait(ExchangeBind { source, destination, routing_key, arguments }, nowait)
            } else {
                with_nowait(ExchangeUnbind { source, destination, routing_key, arguments }, nowait)
            }
        }
        11 | 21 | 31 | 51 => ClientMethod::Unimplemented,
        _ => return Err(Unreadable::UnknownMethod),
    })
}

fn queue<'a>(method: u16, reader: &mut Reader) -> Result<ClientMethod<'a>, Unreadable> {
    Ok(match method {
        10 => {
            let queue = reader.name()?;
            let [passive, durable, exclusive, auto_delete, nowait] = reader.flags()?;
            let arguments = reader.table()?;
            let declare =
                QueueDeclare { queue, passive, durable, exclusive, auto_delete, arguments };
            with_nowait(declare, nowait)
        }
        20 => {
            let (queue, exchange, routing_key) = (reader.name()?, reader.name()?, reader.name()?);
            let ([nowait], arguments) = (reader.flags()?, reader.table()?);
            with_nowait(QueueBind { queue, exchange, routing_key, arguments }, nowait)
        }
        30 => {
            let (queue, [nowait]) = (reader.name()?, reader.flags()?);
            with_nowait(QueuePurge { queue }, nowait)
        }
        40 => {
            let (queue, [if_unused, if_empty, nowait]) = (reader.name()?, reader.flags()?);
            with_nowait(QueueDelete { queue, if_unused, if_empty }, nowait)
        }
        50 => {
            let (queue, exchange, routing_key) = (reader.name()?, reader.name()?, reader.name()?);
            plain(QueueUnbind { queue, exchange, routing_key, arguments: reader.table()? })
        }
        11 | 21 | 31 | 41 | 51 => ClientMethod::Unimplemented,
        _ => return Err(Unreadable::UnknownMethod),
    })
}

fn basic<'a>(method: u16, reader: &mut Reader) -> Result<ClientMethod<'a>, Unreadable> {
    Ok(match method {
        10 => match (reader.u32()?, reader.u16()?, reader.flags()?) {
            (0, prefetch_count, [global]) => plain(Qos { prefetch_count, global }),
            (size, ..) => ClientMethod::UnimplementedArgument(format!("prefetch_size!=0 ({size})")),
        },
        20 => {
            let (queue, consumer_tag) = (reader.name()?, reader.name()?);
            // RabbitMQ ignores `no_local`.
            let [_no_local, no_ack, exclusive, nowait] = reader.flags()?;
            let arguments = reader.table()?;
            with_nowait(Consume { queue, consumer_tag, no_ack, exclusive, arguments }, nowait)
        }
        30 => {
            let (consumer_tag, [nowait]) = (reader.name()?, reader.flags()?);
            with_nowait(Cancel { consumer_tag }, nowait)
        }
        31 => ClientMethod::CancelOk(Cancel { consumer_tag: reader.name()? }),
        70 => {
            let (queue, [no_ack]) = (reader.name()?, reader.flags()?);
            plain(Get { queue, no_ack })
        }
        80 => {
            let (delivery_tag, [multiple]) = (reader.u64()?, reader.flags()?);
            plain(Ack { delivery_tag, multiple })
        }
        90 => {
            let (delivery_tag, [requeue]) = (reader.u64()?, reader.flags()?);
            plain(Reject { delivery_tag, requeue })
        }
        // `basic.recover-async` is `basic.recover` without a reply.
        100 => match reader.flags()? {
            [true] => with_nowait(Recover { requeue: true }, true),
            [false] => ClientMethod::UnimplementedArgument("requeue=false".into()),
        },
        110 => reader.flags().map(|[requeue]| with_nowait(Recover { requeue }, false))?,
        120 => {
            let (delivery_tag, [multiple, requeue]) = (reader.u64()?, reader.flags()?);
            plain(Nack { delivery_tag, multiple, requeue })
        }
        11 | 21 | 50 | 60 | 71 | 72 | 111 | 200..=202 => ClientMethod::Unimplemented,
        _ => return Err(Unreadable::UnknownMethod),
    })
}

/// The classes `channel`, `access`, `confirm` and `tx`.
fn other<'a>(id: MethodId, reader: &mut Reader) -> Result<ClientMethod<'a>, Unreadable> {
    Ok(match id {
        (20, 10) => reader.name().and(Ok(plain(Method::ChannelOpen)))?,
        (20, 20) => match reader.flags()? {
            [true] => ClientMethod::Flow,
            [false] => ClientMethod::UnimplementedArgument("active=false".into()),
        },
        (20, 40) => skip_reason(reader).and(Ok(plain(Method::ChannelClose)))?,
        (20, 41) => plain(Method::ChannelCloseOk),
        (30, 10) => {
            let (_realm, _flags) = (reader.name()?, reader.u8()?);
            ClientMethod::AccessRequest
        }
        (85, 10) => reader.flags().map(|[nowait]| with_nowait(Method::ConfirmSelect, nowait))?,
        (90, 10) => plain(Method::TxSelect),
        (90, 20) => plain(Method::TxCommit),
        (90, 30) => plain(Method::TxRollback),
        (20, 11 | 21) | (30 | 85, 11) | (90, 11 | 21 | 31) => ClientMethod::Unimplemented,
        _ => return Err(Unreadable::UnknownMethod),
    })
}
