//! A client that speaks to a [`Connection`] through `amq-protocol`.

use amq_protocol::frame::{AMQPContentHeader, AMQPFrame, WriteContext, gen_frame, parse_frame};
use amq_protocol::protocol::basic::{self, AMQPProperties};
use amq_protocol::protocol::{AMQPClass, channel, connection};
use amq_protocol::types::{AMQPValue, FieldTable};
use hopscope_broker::amqp::Method;
use hopscope_broker::{Frame, Version};
use hopscope_wire::{Connection, Request, Settings};

pub const FRAME_MAX: usize = 8192;

/// A method of `amq-protocol`, such as `theirs!(Basic basic Ack { delivery_tag, multiple })`.
macro_rules! theirs {
    ($class:ident $module:ident $method:ident { $($fields:tt)* }) => {
        amq_protocol::protocol::AMQPClass::$class(
            amq_protocol::protocol::$module::AMQPMethod::$method(
                amq_protocol::protocol::$module::$method { $($fields)* },
            ),
        )
    };
}
pub(crate) use theirs;

pub struct Client {
    pub connection: Connection,
    pub start: connection::Start,
}

pub fn encode(frames: &[AMQPFrame]) -> Vec<u8> {
    let write = |out, frame| gen_frame(frame)(out).unwrap();
    frames.iter().fold(WriteContext::from(Vec::new()), write).write
}

pub fn header(channel: u16, body_size: usize, properties: AMQPProperties) -> AMQPFrame {
    let header = AMQPContentHeader { class_id: 60, body_size: body_size as u64, properties };
    AMQPFrame::Header(channel, header)
}

pub fn publish(channel: u16) -> AMQPFrame {
    let method = basic::Publish { exchange: "x".into(), ..Default::default() };
    AMQPFrame::Method(channel, AMQPClass::Basic(basic::AMQPMethod::Publish(method)))
}

impl Client {
    pub fn new() -> Client {
        Client::with(
            Settings::of(Version::NEWEST),
            &["connection.blocked", "consumer_cancel_notify"],
        )
    }

    /// Logs in, and opens channel 1.
    pub fn with(settings: Settings, capabilities: &[&str]) -> Client {
        let mut client =
            Client { connection: Connection::new(settings), start: Default::default() };
        client.connection.receive(b"AMQP\0\0\x09\x01");
        assert_eq!(client.requests(), []);
        let [AMQPFrame::Method(0, AMQPClass::Connection(connection::AMQPMethod::Start(start)))] =
            &client.answers()[..]
        else {
            panic!("no connection.start")
        };
        client.start = start.clone();

        let (mut offered, mut client_properties) = (FieldTable::default(), FieldTable::default());
        for &name in capabilities {
            offered.insert(name.into(), AMQPValue::Boolean(true));
        }
        client_properties.insert("capabilities".into(), AMQPValue::FieldTable(offered));
        client_properties.insert("connection_name".into(), AMQPValue::LongString("shop".into()));
        let (mechanism, response, locale) = ("PLAIN".into(), "\0ann\0secret".into(), "en".into());
        let start_ok = theirs!(Connection connection StartOk { client_properties, mechanism, response, locale });
        let login = Request::Authenticate { user: "ann".into(), password: b"secret".into() };
        assert_eq!(client.call(0, start_ok), [login]);
        client.connection.accept_login();

        let frame_max = FRAME_MAX as u32;
        client.call(
            0,
            theirs!(Connection connection TuneOk { channel_max: 99, frame_max, heartbeat: 7 }),
        );
        let open = theirs!(Connection connection Open { virtual_host: "v".into() });
        assert_eq!(client.call(0, open), [Request::Open { vhost: "v".into() }]);
        client.connection.send(0, Frame::ConnectionOpenOk);
        client.open_channel(1);
        client
    }

    pub fn open_channel(&mut self, number: u16) {
        let open = AMQPClass::Channel(channel::AMQPMethod::Open(channel::Open {}));
        assert_eq!(self.call(number, open), [Request::Method(number, Method::ChannelOpen)]);
        self.connection.send(number, Frame::ChannelOpenOk);
        self.answers();
    }

    pub fn call(&mut self, channel: u16, method: AMQPClass) -> Vec<Request> {
        self.send(&[AMQPFrame::Method(channel, method)])
    }

    pub fn send(&mut self, frames: &[AMQPFrame]) -> Vec<Request> {
        self.connection.receive(&encode(frames));
        self.requests()
    }

    pub fn requests(&mut self) -> Vec<Request> {
        std::iter::from_fn(|| self.connection.next_request()).collect()
    }

    pub fn answers(&mut self) -> Vec<AMQPFrame> {
        let (mut bytes, mut frames) = (Vec::new(), Vec::new());
        self.connection.write_output(&mut bytes, usize::MAX);
        let mut rest = &bytes[..];
        while !rest.is_empty() {
            let (after, frame) = parse_frame(rest).unwrap();
            frames.push(frame);
            rest = after;
        }
        frames
    }
}
