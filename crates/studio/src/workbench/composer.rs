//! The send bar: who sends, and what.

use std::rc::Rc;

use crate::editor::{Refusal, Selected};
use hopscope_broker::Address;
use hopscope_engine::scenario::{NodeId, Outgoing, Producer, Scenario, default_vhost};
use hopscope_engine::sim::Sender;
use hopscope_view::scene::Diagram;

#[derive(Clone, Debug, PartialEq)]
pub struct Composer {
    /// The producers, then every exchange. There is always the default exchange.
    senders: Rc<[Sender]>,
    sender: Sender,
    /// The user named this sender, rather than just select an exchange.
    is_picked: bool,
    pub message: Outgoing,
    /// What was filled in last. The user's own typing is never replaced.
    suggested: Outgoing,
    /// The line of the sender's script that is suggested, and how many lines that had.
    line: usize,
    lines: Option<(Sender, usize)>,
}

impl Composer {
    pub fn new(scenario: &Scenario) -> Composer {
        let (senders, (message, suggested)) = (senders(scenario), Default::default());
        let mut composer = Composer {
            sender: senders[0].clone(),
            senders,
            is_picked: false,
            message,
            suggested,
            line: 0,
            lines: None,
        };
        composer.suggest(scenario);
        composer
    }

    pub fn senders(&self) -> &[Sender] {
        &self.senders
    }

    pub fn sender(&self) -> &Sender {
        &self.sender
    }

    /// True if the message is not just what was suggested.
    pub fn is_typed(&self) -> bool {
        self.message != self.suggested
    }

    pub(super) fn choose(&mut self, scenario: &Scenario, index: usize) {
        if let Some(sender) = self.senders.get(index) {
            (self.sender, self.is_picked) = (sender.clone(), true);
            self.suggest(scenario);
        }
    }

    /// A producer that is selected becomes the sender. So does an exchange, unless a producer
    /// publishes to it.
    pub(super) fn follow(&mut self, scenario: &Scenario, newly_selected: Option<&Selected>) {
        self.senders = senders(scenario);
        match newly_selected {
            Some(Selected::Node(NodeId::Producer(name))) => {
                (self.sender, self.is_picked) = (Sender::Producer(name.clone()), true)
            }
            Some(Selected::Node(NodeId::Exchange(at)))
                if self.exchange(scenario).as_ref() != Some(at) =>
            {
                (self.sender, self.is_picked) = (Sender::User(at.clone()), false);
            }
            _ => {}
        }
        if let (Sender::User(at), false) = (&self.sender, self.is_picked) {
            let feeds =
                |it: &&Producer| it.vhost == at.vhost && it.exchange.0.as_ref() == Some(&at.name);
            self.sender = scenario
                .producers
                .iter()
                .find(feeds)
                .map_or(self.sender.clone(), |it| Sender::Producer(it.name.clone()));
        }
        if !self.senders.contains(&self.sender) {
            self.sender = self.senders[0].clone();
        }
        self.suggest(scenario);
    }

    pub(super) fn exchange(&self, scenario: &Scenario) -> Option<Address> {
        match &self.sender {
            Sender::Producer(name) => scenario
                .producer(name)
                .and_then(|it| Some(Address::new(&it.vhost, it.exchange.0.as_ref()?))),
            Sender::User(exchange) => Some(exchange.clone()),
        }
    }

    /// The producer's first message to its own exchange, or the one that an edit has just added.
    fn scripted<'a>(&mut self, scenario: &'a Scenario) -> Option<&'a Outgoing> {
        let Sender::Producer(name) = &self.sender else { return None };
        let producer = scenario.producer(name)?;
        let is_own = |line: &&Outgoing| producer.exchange_for(line) == producer.exchange.0.as_ref();
        let count = producer.send.len();
        match self.lines.replace((self.sender.clone(), count)) {
            Some((sender, before)) if sender == self.sender && count > before => {
                self.line = count - 1
            }
            Some((sender, _)) if sender == self.sender => {}
            _ => self.line = 0,
        }
        producer.send.get(self.line).into_iter().chain(&producer.send).find(is_own)
    }

    /// A scripted message, or else a key that some binding takes. The key, the body and the rest
    /// each follow the drawing until the user changes them.
    fn suggest(&mut self, scenario: &Scenario) {
        let scripted = self.scripted(scenario);
        let suggested = scripted.cloned().map_or_else(
            || Outgoing {
                key: self.exchange(scenario).and_then(|at| scenario.likely_key(&at)),
                body: Some("hello".into()),
                ..Outgoing::default()
            },
            |line| Outgoing {
                exchange: None,
                at: Default::default(),
                every: None,
                count: None,
                ..line
            },
        );
        let (typed, before) = (&self.message, &self.suggested);
        let key = if typed.key == before.key { &suggested.key } else { &typed.key }.clone();
        let body = if typed.body == before.body { &suggested.body } else { &typed.body }.clone();
        let rest = Outgoing { key: before.key.clone(), body: before.body.clone(), ..typed.clone() };
        self.message =
            Outgoing { key, body, ..if rest == *before { suggested.clone() } else { rest } };
        self.suggested = suggested;
    }

    pub(super) fn ready(&self, scenario: &Scenario) -> Result<(Sender, Outgoing), Refusal> {
        self.exchange(scenario).ok_or(Refusal::Rule("refuse-unconnected-producer"))?;
        self.message.check().map_err(|problem| Refusal::Problem(problem.message))?;
        Ok((self.sender.clone(), self.message.clone()))
    }

    pub(super) fn undrawn_exchange(&self, diagram: &Diagram) -> Option<NodeId> {
        let Sender::User(exchange) = &self.sender else { return None };
        Some(NodeId::Exchange(exchange.clone())).filter(|node| !diagram.nodes.contains_key(node))
    }
}

fn senders(scenario: &Scenario) -> Rc<[Sender]> {
    let mut vhosts = scenario.vhost_names();
    vhosts.extend(vhosts.is_empty().then(default_vhost));
    let exchanges = vhosts.iter().flat_map(|vhost| {
        scenario.exchange_names(vhost).into_iter().map(|name| Address::new(vhost, &name))
    });
    scenario
        .producers
        .iter()
        .map(|producer| Sender::Producer(producer.name.clone()))
        .chain(exchanges.map(Sender::User))
        .collect()
}
