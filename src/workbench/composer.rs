//! The send bar: who sends, and what.

use crate::amqp::Name;
use crate::broker::Address;
use crate::editor::{Refusal, Selected};
use crate::scenario::{NodeId, Outgoing, Scenario, default_vhost};
use crate::scene::Diagram;
use crate::sim::Sender;

#[derive(Clone, Debug, PartialEq)]
pub struct Composer {
    sender: Sender,
    pub message: Outgoing,
    /// What was filled in last. The user's own typing is never replaced.
    suggested: Outgoing,
}

impl Composer {
    pub fn new(scenario: &Scenario) -> Composer {
        let sender = Composer::senders(scenario).swap_remove(0);
        let mut composer =
            Composer { sender, message: Outgoing::default(), suggested: Outgoing::default() };
        composer.suggest(scenario);
        composer
    }

    /// The producers, then every exchange. There is always the default exchange.
    pub fn senders(scenario: &Scenario) -> Vec<Sender> {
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

    pub fn sender(&self) -> &Sender {
        &self.sender
    }

    pub fn choose(&mut self, scenario: &Scenario, sender: Sender) {
        self.sender = sender;
        self.suggest(scenario);
    }

    /// A producer that is selected becomes the sender. So does an exchange, unless the
    /// sender already publishes to it.
    pub(super) fn follow(&mut self, scenario: &Scenario, newly_selected: Option<&Selected>) {
        let senders = Composer::senders(scenario);
        let sender = match newly_selected {
            Some(Selected::Node(NodeId::Producer(name))) => Sender::Producer(name.clone()),
            Some(Selected::Node(NodeId::Exchange(at)))
                if self.exchange(scenario).as_ref() != Some(at) =>
            {
                Sender::User(at.clone())
            }
            _ => self.sender.clone(),
        };
        // The first producer that is connected to the exchange takes over from the user.
        let feeds = |producer: &&crate::scenario::Producer| {
            producer
                .exchange
                .0
                .as_ref()
                .is_some_and(|name| sender == Sender::User(Address::new(&producer.vhost, name)))
        };
        let sender = scenario
            .producers
            .iter()
            .find(feeds)
            .map_or(sender.clone(), |producer| Sender::Producer(producer.name.clone()));
        self.choose(scenario, if senders.contains(&sender) { sender } else { senders[0].clone() });
    }

    fn exchange(&self, scenario: &Scenario) -> Option<Address> {
        match &self.sender {
            Sender::Producer(name) => scenario
                .producer(name)
                .and_then(|it| Some(Address::new(&it.vhost, it.exchange.0.as_ref()?))),
            Sender::User(exchange) => Some(exchange.clone()),
        }
    }

    /// The producer's first scripted message or else a key that some binding takes.
    fn suggest(&mut self, scenario: &Scenario) {
        let scripted = match &self.sender {
            Sender::Producer(name) => {
                scenario.producer(name).and_then(|producer| producer.send.first())
            }
            Sender::User(_) => None,
        };
        let suggested = scripted.cloned().map_or_else(
            || Outgoing {
                key: self.exchange(scenario).and_then(|at| likely_key(scenario, &at)),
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
        if self.message == self.suggested {
            self.message = suggested.clone();
        }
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

fn likely_key(scenario: &Scenario, exchange: &Address) -> Option<Name> {
    if exchange.name.is_empty() {
        return scenario.queue_names(&exchange.vhost).into_iter().next();
    }
    let binding = scenario
        .bindings
        .iter()
        .find(|binding| binding.from() == NodeId::Exchange(exchange.clone()))?;
    let is_topic = scenario.exchange_type(exchange) == Some("topic");
    let words = binding
        .key
        .split('.')
        .map(|word| if is_topic && ["*", "#"].contains(&word) { "any" } else { word });
    Some(words.collect::<Vec<_>>().join(".").into())
}
