//! External clients that act as real programs do, and the page that opens their run.

use std::rc::Rc;

use hopscope_broker::amqp::{Method, Name};
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{Frame, Login};
use hopscope_engine::link::Recording;
use hopscope_engine::scenario::Scenario;
use hopscope_engine::sim::{ClientInput, ClientRole, Received};
use hopscope_engine::timeline::{Input, LiveRun};
use hopscope_formats::recording;
use hopscope_studio::session::{BrowserEvent, ViewAction};
use hopscope_view::scene::geometry::point;
use serde_json::{Value as Json, json};

use crate::tab::Tab;

pub struct Programs {
    pub scenario: Rc<Scenario>,
    pub run: LiveRun,
    pub role: ClientRole,
}

impl Programs {
    pub fn new() -> Programs {
        Programs::beside("")
    }

    /// Beside a scenario for RabbitMQ 4.3, unless its text names a version.
    pub fn beside(text: &str) -> Programs {
        let version = if text.contains("rabbitmq") { "" } else { "rabbitmq = '4.3'\n" };
        let scenario = Rc::new(Scenario::read(&format!("{version}{text}")).unwrap());
        Programs { run: LiveRun::new(scenario.clone()), scenario, role: ClientRole::Any }
    }

    pub fn input(&mut self, client: &str, input: ClientInput) {
        self.run.apply(Input::Client(client.into(), input)).unwrap();
    }

    /// Opens a connection and channel 1, and sends these methods.
    pub fn start(&mut self, client: &str, methods: &[Json]) {
        self.wait(Span::millis(1));
        self.input(client, ClientInput::Connect(self.role));
        self.run.send(client, 0, Login::default()).unwrap();
        self.run.send(client, 1, Method::ChannelOpen).unwrap();
        self.send(client, methods);
    }

    /// Sends methods on channel 1. Each has the JSON of a step in a conformance case.
    pub fn send(&mut self, client: &str, methods: &[Json]) {
        for method in methods {
            let method: Method = serde_json::from_value(method.clone()).unwrap();
            self.run.send(client, 1, method).unwrap();
        }
    }

    pub fn exit(&mut self, client: &str) {
        self.run.send(client, 0, Method::ConnectionClose).unwrap();
    }

    /// Declares an exclusive queue, and returns the name that the broker gives it.
    pub fn temporary_queue(&mut self, client: &str) -> Name {
        self.send(client, &[json!({"do": "queue.declare", "exclusive": true})]);
        let frames = std::iter::from_fn(|| self.run.next_received());
        let names = frames.filter_map(|(_, received)| match received {
            Received::Frame(_, Frame::QueueDeclareOk { queue, .. }) => Some(queue),
            _ => None,
        });
        names.last().unwrap()
    }

    pub fn wait(&mut self, span: Span) {
        let end = self.run.now() + span;
        while self.run.step_towards(end) {}
    }

    pub fn recording(&self) -> Recording {
        Recording { journal: self.run.journal().to_vec(), ..Recording::of(self.scenario.clone()) }
    }

    /// A page that has opened the run as a file, and is at its present.
    pub fn open(&self) -> Tab {
        let mut tab = Tab::open("sandbox");
        tab.resize(1280.0, 800.0);
        tab.open_file("run.json", &recording::write(&recording::fit(&self.recording()).recording));
        assert!(tab.session.notice().is_none_or(|it| !it.is_error), "{:?}", tab.session.notice());
        tab.seek(self.run.now());
        tab
    }
}

impl Tab {
    pub fn seek(&mut self, time: Time) {
        self.session.project_mut().seek(time);
        self.apply(BrowserEvent::ProjectChanged);
    }

    pub fn resize(&mut self, width: f64, height: f64) {
        let covered = self.session.project().editor().camera.covered;
        self.apply(ViewAction::Resize { side: 0, size: point(width, height), covered });
    }
}

pub fn exchange(name: &str, kind: &str) -> Json {
    json!({"do": "exchange.declare", "exchange": name, "type": kind, "durable": true})
}

pub fn queue(name: &str) -> Json {
    queue_with(name, json!({}))
}

pub fn queue_with(name: &str, arguments: Json) -> Json {
    json!({"do": "queue.declare", "queue": name, "durable": true, "arguments": arguments})
}

pub fn bind(exchange: &str, queue: &str, key: &str) -> Json {
    json!({"do": "queue.bind", "exchange": exchange, "queue": queue, "routing_key": key})
}

pub fn prefetch(count: u16) -> Json {
    json!({"do": "basic.qos", "prefetch_count": count})
}

pub fn consume(queue: &str) -> Json {
    json!({"do": "basic.consume", "queue": queue})
}

pub fn consume_with_auto_ack(queue: &str) -> Json {
    json!({"do": "basic.consume", "queue": queue, "no_ack": true})
}

pub fn ack(tag: u64) -> Json {
    json!({"do": "basic.ack", "delivery_tag": tag})
}

pub fn publish(exchange: &str, key: &str, body: impl Into<Json>) -> Json {
    json!({"do": "basic.publish", "exchange": exchange, "routing_key": key, "body": body.into()})
}

pub fn publish_with(exchange: &str, key: &str, properties: Json) -> Json {
    json!({"do": "basic.publish", "exchange": exchange, "routing_key": key, "properties": properties})
}

/// The server and one call of RabbitMQ's sixth tutorial. The caller stays connected.
pub fn remote_procedure_call() -> (Programs, Name) {
    let mut programs = Programs::new();
    programs.start("server", &[queue("rpc"), prefetch(1), consume("rpc")]);
    programs.start("caller", &[]);
    let replies = programs.temporary_queue("caller");
    let request = publish_with("", "rpc", json!({"reply_to": replies, "correlation_id": "1"}));
    programs.send("caller", &[consume_with_auto_ack(&replies), request]);
    let mut reply = publish_with("", &replies, json!({"correlation_id": "1"}));
    reply["body"] = "private answer".into();
    programs.send("server", &[reply, ack(1)]);
    (programs, replies)
}
