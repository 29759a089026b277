//! What every rule reads: the scenario, the broker that has declared it, and who sends what where.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use super::routes::Routes;
use super::traffic::{self, Arrival, ScriptedMessage};
use hopscope_broker::queue::Queue;
use hopscope_broker::{Address, Broker};
use hopscope_engine::scenario::{Consumer, Scenario};

/// Definitions do not say which queues have consumers, but a name with one of these does.
const DELAY_WORDS: [&str; 7] = ["backoff", "defer", "delay", "later", "retry", "schedul", "wait"];

pub(super) struct LintContext<'a> {
    pub scenario: &'a Scenario,
    pub broker: &'a Broker,
    /// The queues that the broker has accepted, each with its index in the scenario.
    pub queues: Vec<(usize, &'a Queue)>,
    pub traffic: Vec<ScriptedMessage<'a>>,
    pub routes: Routes<'a>,
    consumers: BTreeMap<Address, Vec<&'a Consumer>>,
    shovel_sources: BTreeSet<Address>,
    arrivals: BTreeMap<Address, Vec<Arrival<'a>>>,
    dead_letter_targets: OnceCell<BTreeSet<Address>>,
}

impl<'a> LintContext<'a> {
    pub fn new(scenario: &'a Scenario, broker: &'a Broker) -> LintContext<'a> {
        let traffic = traffic::scripted(scenario, broker);
        let by_name = traffic.iter().filter(|sent| sent.exchange.name.is_empty());
        let routes = Routes::new(broker, by_name.flat_map(|sent| sent.queues.clone()));
        let mut consumers = BTreeMap::<_, Vec<_>>::new();
        for consumer in &scenario.consumers {
            consumer.sources().for_each(|it| consumers.entry(it).or_default().push(consumer));
        }
        let queues = scenario.queues.iter().enumerate();
        let shovels = scenario.shovels();
        LintContext {
            scenario,
            broker,
            queues: queues
                .filter_map(|(at, it)| Some((at, broker.queue(&it.address())?)))
                .collect(),
            shovel_sources: shovels.filter_map(|(_, it)| it.source.queue_address()).collect(),
            arrivals: traffic::arrivals(&traffic, &consumers, &routes),
            dead_letter_targets: OnceCell::new(),
            traffic,
            routes,
            consumers,
        }
    }

    pub fn consumers_of(&self, queue: &Queue) -> &[&'a Consumer] {
        self.consumers.get(&*queue.address).map_or(&[], Vec::as_slice)
    }

    /// True if a consumer or a shovel takes the queue's messages.
    pub fn is_read(&self, queue: &Queue) -> bool {
        !self.consumers_of(queue).is_empty()
            || self.shovel_sources.contains(&*queue.address)
            || self.scenario.is_named_in_program(&queue.address.name)
    }

    pub fn arrivals_in(&self, queue: &Queue) -> &[Arrival<'a>] {
        self.arrivals.get(&*queue.address).map_or(&[], Vec::as_slice)
    }

    pub fn gets_dead_letters(&self, queue: &Queue) -> bool {
        let targets = self
            .dead_letter_targets
            .get_or_init(|| self.routes.dead_letter_targets(self.broker.queues()));
        targets.contains(&*queue.address)
    }

    /// True if nothing reads the queue, and its messages expire into a dead-letter exchange.
    pub fn is_delay_queue(&self, queue: &Queue) -> bool {
        let expires = |arrival: &Arrival| arrival.message.expiration.is_some();
        queue.settings.dead_letter_exchange.is_some()
            && (queue.settings.ttl.is_some() || self.arrivals_in(queue).iter().any(expires))
            && !self.is_read(queue)
    }

    /// Like [`is_delay_queue`](Self::is_delay_queue), but there must be a sign that the queue has no
    /// consumer by design, and not only because the file leaves its clients out.
    pub fn is_meant_to_delay(&self, queue: &Queue) -> bool {
        if queue.settings.dead_letter_exchange.is_none() || self.is_read(queue) {
            return false;
        }
        let name = queue.address.name.to_lowercase();
        let is_fed = || !self.arrivals_in(queue).is_empty() || self.gets_dead_letters(queue);
        DELAY_WORDS.iter().any(|word| name.contains(word)) || self.is_delay_queue(queue) && is_fed()
    }
}
