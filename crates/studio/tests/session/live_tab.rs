//! A tab at the live page and a server in memory, on one clock.

use hopscope_broker::Login;
use hopscope_broker::amqp::method::{Consume, Publish, QueueDeclare};
use hopscope_broker::amqp::{Content, Method};
use hopscope_broker::time::{Span, UnixTime};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::sim::{ClientInput, ClientRole};
use hopscope_engine::timeline::Input;
use hopscope_server::{Options, Server};
use hopscope_studio::project::Project;
use hopscope_studio::session::*;

use crate::tab::Tab;

const FRAME_MS: u64 = 20;

pub struct LiveTab {
    pub tab: Tab,
    /// `None` while no server runs.
    pub server: Option<Server>,
    /// A hidden tab gets no animation frames.
    pub is_hidden: bool,
    /// Changes each answer on its way to the page.
    pub edit_answer: fn(String) -> String,
    /// How many polls and renders there have been.
    pub polls: usize,
    pub renders: usize,
    now_ms: u64,
    server_started_ms: u64,
    timers: Vec<(u64, Action)>,
}

impl LiveTab {
    /// Opens the page of a server that was started with this scenario.
    pub fn open(scenario: &str) -> LiveTab {
        let mut live = LiveTab::without_server();
        live.start_server(scenario);
        live.pass(0.1);
        live
    }

    pub fn without_server() -> LiveTab {
        LiveTab {
            tab: Tab::open("live"),
            server: None,
            is_hidden: false,
            edit_answer: |answer| answer,
            polls: 0,
            renders: 0,
            now_ms: 0,
            server_started_ms: 0,
            timers: Vec::new(),
        }
    }

    pub fn start_server(&mut self, scenario: &str) {
        let scenario = Scenario::read(&format!("rabbitmq = '4.3'\n{scenario}")).unwrap();
        let options = Options { started: UnixTime(self.now_ms), ..Options::default() };
        self.server = Some(Server::new(scenario.into(), options));
        self.server_started_ms = self.now_ms;
    }

    pub fn reload(&mut self) {
        self.tab.reload();
        self.timers.clear();
    }

    pub fn server(&mut self) -> &mut Server {
        self.server.as_mut().unwrap()
    }

    pub fn project(&self) -> &Project {
        self.tab.session.project()
    }

    pub fn live(&self) -> &Live {
        self.tab.session.live().unwrap()
    }

    /// Applies an action, and gives the server time to answer.
    pub fn apply(&mut self, action: impl Into<Action>) {
        self.tab.apply(action);
        self.pass(0.1);
    }

    pub fn pass(&mut self, seconds: f64) {
        self.pass_with(seconds, |_| {});
    }

    /// Lets time pass, and calls `each_frame` fifty times a second. A poll takes one frame.
    pub fn pass_with(&mut self, seconds: f64, mut each_frame: impl FnMut(&mut LiveTab)) {
        for _ in 0..(seconds * 1000.0) as u64 / FRAME_MS {
            self.now_ms += FRAME_MS;
            if let Some(server) = &mut self.server {
                server.advance(Span::millis(self.now_ms - self.server_started_ms));
            }
            each_frame(self);
            let due: Vec<_> = self.timers.extract_if(.., |(at, _)| *at <= self.now_ms).collect();
            due.into_iter().for_each(|(_, action)| drop(self.tab.apply(action)));
            std::mem::take(&mut self.tab.effects).into_iter().for_each(|it| self.perform(it));
            if self.project().is_moving() && !self.is_hidden {
                self.tab.frame_after(FRAME_MS as f64);
            }
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Poll { serial, body } => {
                self.polls += 1;
                let body = self.server.as_mut().and_then(|it| it.answer_poll(body.as_bytes()));
                let body = body.map(self.edit_answer);
                self.tab.apply(LiveAction::Answered { serial, body, now_ms: self.now_ms as f64 });
            }
            Effect::Schedule { delay_ms, action } => {
                self.timers.push((self.now_ms + u64::from(delay_ms), action))
            }
            Effect::Render => self.renders += 1,
            _ => {}
        }
    }

    pub fn act(&mut self, client: &str, input: ClientInput) {
        self.server().apply(Input::Client(client.into(), input)).unwrap();
    }

    pub fn send(&mut self, client: &str, method: impl Into<Method>) {
        self.act(client, ClientInput::Method(1, method.into().into()));
    }

    /// Connects a client, which declares the queue `jobs`.
    pub fn connect(&mut self, client: &str) {
        self.act(client, ClientInput::Connect(ClientRole::Any));
        self.act(client, ClientInput::Method(0, Method::from(Login::default()).into()));
        self.send(client, Method::ChannelOpen);
        self.send(
            client,
            QueueDeclare { queue: "jobs".into(), durable: true, ..Default::default() },
        );
    }

    pub fn consume(&mut self, client: &str) {
        self.connect(client);
        self.send(client, Consume { queue: "jobs".into(), no_ack: true, ..Default::default() });
    }

    pub fn publish(&mut self, client: &str, count: usize) {
        for _ in 0..count {
            let content = Content::default().into();
            self.send(
                client,
                Publish { routing_key: "jobs".into(), content, ..Default::default() },
            );
        }
    }

    /// How many messages the picture has in queues, and how many as done.
    pub fn ready_and_done(&self) -> (u64, u64) {
        let ledger = self.project().player().ledger();
        (ledger.ready, ledger.done)
    }

    pub fn moving(&self) -> usize {
        self.project().player().movements().count()
    }

    pub fn draws(&self, name: &str) -> bool {
        self.project().diagram(0).nodes.keys().any(|node| &**node.name() == name)
    }
}
