//! The message that the user is about to send by hand, and its sender.

use std::rc::Rc;

use hopscope_broker::Address;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{NodeId, Outgoing, Producer, Scenario, Text, default_vhost};
use hopscope_engine::sim::Sender;

/// A message that the user is writing, with its sender. What the user has not typed over is a
/// suggestion, and follows the scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct MessageDraft {
    /// The producers, then every exchange. There is always the default exchange.
    senders: Rc<[Sender]>,
    /// The exchanges of the run that the scenario lacks.
    external: Vec<Sender>,
    sender: Sender,
    /// True if the user chose this sender, and did not just select an exchange in the diagram.
    is_picked: bool,
    /// The selected queue. Its name stands in for the key of `message`, which is kept for later.
    queue: Option<Name>,
    pub message: Outgoing,
    /// The latest suggestion. Where `message` differs from it, the user has typed.
    suggested: Outgoing,
    /// The index of the suggested message in the producer's `send` list.
    send_index: usize,
    /// The sender and the length of its `send` list at the latest suggestion.
    send_length: Option<(Sender, usize)>,
}

impl MessageDraft {
    pub(super) fn new(scenario: &Scenario) -> MessageDraft {
        let (senders, (message, suggested)) = (senders(scenario, &[]), Default::default());
        let mut draft = MessageDraft {
            sender: senders[0].clone(),
            senders,
            external: Vec::new(),
            is_picked: false,
            queue: None,
            message,
            suggested,
            send_index: 0,
            send_length: None,
        };
        draft.suggest(scenario);
        draft
    }

    pub fn senders(&self) -> &[Sender] {
        &self.senders
    }

    /// Offers these exchanges, which external clients have made or used, beside the scenario's.
    pub fn offer_external(&mut self, scenario: &Scenario, exchanges: Vec<Address>) {
        let (own, mut external) = (senders(scenario, &[]), Vec::new());
        external.extend(exchanges.into_iter().map(Sender::User).filter(|it| !own.contains(it)));
        if external != self.external {
            (self.senders, self.external) = (senders(scenario, &external), external);
            if !self.senders.contains(&self.sender) {
                self.sender = self.senders[0].clone();
            }
        }
    }

    pub fn sender(&self) -> &Sender {
        &self.sender
    }

    /// The node that a message starts from. The diagram may lack a built-in exchange.
    pub fn sender_node(&self) -> NodeId {
        match &self.sender {
            Sender::Producer(name) => NodeId::Producer(name.clone()),
            Sender::User(exchange) => NodeId::Exchange(exchange.clone()),
        }
    }

    /// The message as the form shows it, and as it would be sent.
    pub fn outgoing(&self) -> Outgoing {
        Outgoing {
            key: self.queue.clone().map(Text::Plain).or(self.message.key.clone()),
            ..self.message.clone()
        }
    }

    /// Sets a key that the user has typed. It replaces the name of a selected queue.
    pub fn set_key(&mut self, key: Option<Text>) {
        (self.message.key, self.queue) = (key, None);
    }

    /// True if the user has changed the suggested message.
    pub fn is_typed(&self) -> bool {
        self.message != self.suggested
    }

    pub(super) fn choose_sender(&mut self, scenario: &Scenario, index: usize) {
        if let Some(sender) = self.senders.get(index) {
            (self.sender, self.is_picked, self.queue) = (sender.clone(), true, None);
            self.suggest(scenario);
        }
    }

    /// Follows a change of the scenario or the selection. A node that has just been selected
    /// becomes the sender. A queue is reached through the default exchange, by its name.
    pub(super) fn update(&mut self, scenario: &Scenario, selected: Option<&NodeId>, is_new: bool) {
        self.senders = senders(scenario, &self.external);
        let sender = match selected {
            Some(NodeId::Producer(name)) => Some(Sender::Producer(name.clone())),
            Some(NodeId::Exchange(at)) => Some(Sender::User(at.clone())),
            Some(NodeId::Queue(at)) => Some(Sender::User(Address::new(&at.vhost, &"".into()))),
            _ => None,
        };
        self.queue = match selected {
            Some(NodeId::Queue(at)) if is_new || self.queue.is_some() => Some(at.name.clone()),
            _ => None,
        };
        match sender {
            Some(sender) if is_new => {
                (self.is_picked, self.sender) = (matches!(sender, Sender::Producer(_)), sender)
            }
            Some(_) => {}
            None => self.prefer_producer(scenario),
        }
        if !self.senders.contains(&self.sender) {
            self.sender = self.senders[0].clone();
        }
        self.suggest(scenario);
    }

    /// Once an exchange is no longer selected, a producer sends again: its own, or else the first.
    fn prefer_producer(&mut self, scenario: &Scenario) {
        if let (Sender::User(at), false) = (&self.sender, self.is_picked) {
            let feeds =
                |it: &&Producer| it.vhost == at.vhost && it.exchange.0.as_ref() == Some(&at.name);
            self.sender = scenario
                .producers
                .iter()
                .find(feeds)
                .or(scenario.producers.first())
                .map_or(self.sender.clone(), |it| Sender::Producer(it.name.clone()));
        }
    }

    /// The exchange that the message would go to. `None` for a producer without one.
    pub fn exchange(&self, scenario: &Scenario) -> Option<Address> {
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
        let is_own =
            |scripted: &&Outgoing| producer.exchange_for(scripted) == producer.exchange.0.as_ref();
        let count = producer.send.len();
        match self.send_length.replace((self.sender.clone(), count)) {
            Some((sender, before)) if sender == self.sender && count > before => {
                self.send_index = count - 1
            }
            Some((sender, _)) if sender == self.sender => {}
            _ => self.send_index = 0,
        }
        producer.send.get(self.send_index).into_iter().chain(&producer.send).find(is_own)
    }

    /// Suggests a scripted message, or else a key that some binding matches. The key, the body and
    /// the rest each follow the scenario until the user changes them.
    fn suggest(&mut self, scenario: &Scenario) {
        let scripted = self.scripted(scenario);
        let suggested = scripted.map(Outgoing::example).map_or_else(
            || Outgoing {
                key: self
                    .exchange(scenario)
                    .and_then(|it| scenario.likely_key(&it))
                    .map(Text::Plain),
                body: Some("hello".into()),
                ..Outgoing::default()
            },
            |scripted| Outgoing {
                exchange: None,
                at: Default::default(),
                every: None,
                count: None,
                ..scripted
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
}

fn senders(scenario: &Scenario, external: &[Sender]) -> Rc<[Sender]> {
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
        .chain(external.iter().cloned())
        .collect()
}
