//! Sockets in memory. The clients' bytes are written and read by another codec than ours.

use amq_protocol::frame::{AMQPContentHeader, AMQPFrame, WriteContext, gen_frame, parse_frame};
use amq_protocol::protocol::{AMQPClass, basic, channel, connection, queue};
use amq_protocol::types::{AMQPValue, FieldTable};
use hopscope_broker::Address;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::Scenario;
use hopscope_server::{Options, Server, SocketId};

const FRAME_MAX: u32 = 131_072;

pub struct Network {
    pub server: Server,
    uptime: Span,
}

pub fn table(entries: &[(&str, AMQPValue)]) -> FieldTable {
    let mut table = FieldTable::default();
    entries.iter().for_each(|(key, value)| _ = table.insert((*key).into(), value.clone()));
    table
}

pub fn text(text: &str) -> AMQPValue {
    AMQPValue::LongString(text.into())
}

pub fn on_connection(method: connection::AMQPMethod) -> AMQPFrame {
    AMQPFrame::Method(0, AMQPClass::Connection(method))
}

pub fn basic(method: basic::AMQPMethod) -> AMQPFrame {
    AMQPFrame::Method(1, AMQPClass::Basic(method))
}

pub fn declare(declare: queue::Declare) -> AMQPFrame {
    AMQPFrame::Method(1, AMQPClass::Queue(queue::AMQPMethod::Declare(declare)))
}

/// The reply text of the first close among these frames.
pub fn close_text(frames: &[AMQPFrame]) -> Option<String> {
    frames.iter().find_map(|frame| match frame {
        AMQPFrame::Method(_, AMQPClass::Connection(connection::AMQPMethod::Close(it))) => {
            Some(it.reply_text.to_string())
        }
        AMQPFrame::Method(_, AMQPClass::Channel(channel::AMQPMethod::Close(it))) => {
            Some(it.reply_text.to_string())
        }
        _ => None,
    })
}

impl Network {
    pub fn new() -> Network {
        Network::with(Scenario::blank(), Options::default())
    }

    pub fn with(scenario: Scenario, options: Options) -> Network {
        Network { server: Server::new(scenario.into(), options), uptime: Span::ZERO }
    }

    /// Lets real time pass, and wakes the server whenever it asks for that.
    pub fn wait(&mut self, millis: u64) {
        let end = Span::micros(self.uptime.as_micros() + millis * 1000);
        while self.uptime < end {
            self.uptime = self.server.next_wakeup().map_or(end, |due| due.clamp(self.uptime, end));
            self.server.advance(self.uptime);
        }
    }

    pub fn accept(&mut self, from: &str) -> SocketId {
        self.server.accept(from.parse().unwrap(), "127.0.0.1:5672".parse().unwrap())
    }

    pub fn log_in(&mut self, id: SocketId, properties: &[(&str, AMQPValue)], password: &str) {
        let capabilities = ["connection.blocked", "authentication_failure_close"];
        let capabilities = table(&capabilities.map(|name| (name, AMQPValue::Boolean(true))));
        let mut client_properties = table(properties);
        client_properties.insert("capabilities".into(), AMQPValue::FieldTable(capabilities));
        let start = connection::StartOk {
            client_properties,
            mechanism: "PLAIN".into(),
            response: format!("\0guest\0{password}").as_str().into(),
            locale: "en_US".into(),
        };
        self.server.receive(id, b"AMQP\0\0\x09\x01");
        self.send(id, on_connection(connection::AMQPMethod::StartOk(start)));
    }

    /// Opens a connection and its channel 1.
    pub fn connect_with(&mut self, properties: &[(&str, AMQPValue)], heartbeat: u16) -> SocketId {
        let id = self.accept("127.0.0.1:40000");
        self.log_in(id, properties, "guest");
        let tune = connection::TuneOk { channel_max: 10, frame_max: FRAME_MAX, heartbeat };
        self.send(id, on_connection(connection::AMQPMethod::TuneOk(tune)));
        let open = connection::Open { virtual_host: "/".into() };
        self.send(id, on_connection(connection::AMQPMethod::Open(open)));
        let open = channel::AMQPMethod::Open(channel::Open {});
        self.send(id, AMQPFrame::Method(1, AMQPClass::Channel(open)));
        assert_eq!(close_text(&self.read(id)), None);
        id
    }

    /// Connects without heartbeats, and declares the queue `q`.
    pub fn connect(&mut self, name: &str) -> SocketId {
        let id = self.connect_with(&[("connection_name", text(name))], 0);
        self.declare(id, "q", &[]);
        id
    }

    pub fn declare(&mut self, id: SocketId, name: &str, arguments: &[(&str, AMQPValue)]) {
        let (queue, arguments) = (name.into(), table(arguments));
        self.send(
            id,
            declare(queue::Declare { queue, durable: true, arguments, ..Default::default() }),
        );
        assert_eq!(close_text(&self.read(id)), None);
    }

    pub fn consume(&mut self, id: SocketId, queue: &str) {
        let consume = basic::Consume { queue: queue.into(), no_ack: true, ..Default::default() };
        self.send(id, basic(basic::AMQPMethod::Consume(consume)));
    }

    pub fn publish(&mut self, id: SocketId, queue: &str, body: &str) {
        self.publish_to(id, "", queue, body);
    }

    pub fn publish_to(&mut self, id: SocketId, exchange: &str, key: &str, body: &str) {
        let (exchange, routing_key) = (exchange.into(), key.into());
        let publish = basic::Publish { exchange, routing_key, ..Default::default() };
        self.send(id, basic(basic::AMQPMethod::Publish(publish)));
        let (body_size, properties) = (body.len() as u64, Default::default());
        self.send(
            id,
            AMQPFrame::Header(1, AMQPContentHeader { class_id: 60, body_size, properties }),
        );
        self.send(id, AMQPFrame::Body(1, body.into()));
    }

    pub fn send(&mut self, id: SocketId, frame: AMQPFrame) {
        let bytes = gen_frame(&frame)(WriteContext::from(Vec::new())).unwrap().into_inner().0;
        self.server.receive(id, &bytes);
    }

    /// Reads until the server has nothing more to send.
    pub fn read(&mut self, id: SocketId) -> Vec<AMQPFrame> {
        let mut frames = Vec::new();
        loop {
            let mut bytes = Vec::new();
            self.server.write_output(id, &mut bytes);
            if bytes.is_empty() {
                return frames;
            }
            let mut rest = &bytes[..];
            while !rest.is_empty() {
                let (after, frame) = parse_frame(rest).unwrap();
                frames.push(frame);
                rest = after;
            }
        }
    }

    pub fn read_bodies(&mut self, id: SocketId) -> Vec<String> {
        let bodies = self.read(id).into_iter().filter_map(|frame| match frame {
            AMQPFrame::Body(_, body) => String::from_utf8(body).ok(),
            _ => None,
        });
        bodies.collect()
    }

    pub fn ready(&self, queue: &str) -> usize {
        self.server.broker().queue(&Address::new(&"/".into(), &queue.into())).unwrap().ready()
    }

    pub fn names(&self) -> Vec<&str> {
        self.server.clients().map(|client| &*client.name).collect()
    }

    /// The ids of the notices since the last call.
    pub fn notices(&mut self) -> Vec<&'static str> {
        self.server.take_notices().iter().map(|notice| notice.id()).collect()
    }
}
