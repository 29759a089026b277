//! Counts the messages that pass between channels, exchanges and queues, without recording events.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use crate::amqp::Name;
use crate::collections::FastMap;
use crate::ids::QueueId;
use crate::routing::{Decision, DestinationId, Exchange, Route};
use crate::{Address, Broker, ChannelId, ResourceKind};

/// The counts of flows that have ended are dropped once there are at least this many counts.
const FEWEST_TO_CLEAN: usize = 1024;

/// A direct way that messages take.
#[derive(Clone, Debug, PartialEq)]
pub enum Flow {
    Publish {
        channel: ChannelId,
        exchange: Address,
    },
    /// Along the bindings to one destination or, from the default exchange, by a queue's name.
    Route {
        exchange: Address,
        kind: ResourceKind,
        destination: Address,
    },
    Alternate {
        exchange: Address,
        alternate: Address,
    },
    /// Each redelivery counts too.
    Delivery {
        queue: Address,
        channel: ChannelId,
    },
    DeadLetter {
        queue: Address,
        exchange: Address,
    },
    DirectReply {
        exchange: Address,
        channel: ChannelId,
    },
}

/// What has just happened to one message.
pub(crate) enum Passage<'a> {
    Published(ChannelId, &'a Rc<Address>),
    Routed(&'a Route),
    Delivered(QueueId, ChannelId),
    DeadLettered(QueueId),
    RepliedDirectly(ChannelId),
}

#[derive(Default)]
pub(crate) struct FlowCounts {
    /// `None` unless flows are counted. It is a pointer, so that a program which never counts does
    /// not link the code.
    count: Option<fn(&mut Broker, Passage)>,
    counts: FastMap<FlowId, u64>,
    /// How many counts were left after the last cleaning.
    kept: usize,
}

/// A clone does not count, so that checkpoints stay cheap.
impl Clone for FlowCounts {
    fn clone(&self) -> FlowCounts {
        FlowCounts::default()
    }
}

/// A [`Flow`] in a form that is quick to hash.
#[derive(PartialEq, Eq, Hash)]
enum FlowId {
    Publish(ChannelId, SharedAddress),
    Route(SharedAddress, DestinationId),
    Alternate(SharedAddress),
    Delivery(QueueId, ChannelId),
    DeadLetter(QueueId),
    DirectReply(ChannelId),
}

/// An exchange's own address, compared by pointer. An exchange that is declared again has another.
struct SharedAddress(Rc<Address>);

impl PartialEq for SharedAddress {
    fn eq(&self, other: &SharedAddress) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for SharedAddress {}

impl Hash for SharedAddress {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Rc::as_ptr(&self.0).hash(state);
    }
}

impl Broker {
    /// From now on, counts messages for [`Broker::flows`].
    pub fn count_flows(&mut self) {
        self.flows.count = Some(Broker::add_to_flows);
    }

    /// Each flow with the number of its messages. A flow is forgotten with its connection, its
    /// exchange or its queue.
    pub fn flows(&self) -> impl Iterator<Item = (Flow, u64)> {
        self.flows.counts.iter().filter_map(|(id, count)| Some((self.flow(id)?, *count)))
    }

    #[inline]
    pub(crate) fn count_passage(&mut self, passage: Passage) {
        if let Some(count) = self.flows.count {
            count(self, passage);
        }
    }

    fn add_to_flows(&mut self, passage: Passage) {
        let mut add = |id| *self.flows.counts.entry(id).or_default() += 1;
        match passage {
            Passage::Published(on, exchange) => {
                add(FlowId::Publish(on, SharedAddress(exchange.clone())))
            }
            Passage::Routed(route) => {
                for step in &route.steps {
                    let exchange = || SharedAddress(step.exchange.clone());
                    if let Decision::Alternate(_) = step.decision {
                        add(FlowId::Alternate(exchange()));
                    }
                    for found in step.matches().iter().filter(|found| !found.is_repeat) {
                        add(FlowId::Route(exchange(), found.id));
                    }
                }
            }
            Passage::Delivered(queue, on) => add(FlowId::Delivery(queue, on)),
            Passage::DeadLettered(queue) => add(FlowId::DeadLetter(queue)),
            Passage::RepliedDirectly(on) => add(FlowId::DirectReply(on)),
        }
        if self.flows.counts.len() >= FEWEST_TO_CLEAN.max(2 * self.flows.kept) {
            let mut counts = std::mem::take(&mut self.flows.counts);
            counts.retain(|id, _| self.flow(id).is_some());
            (self.flows.kept, self.flows.counts) = (counts.len(), counts);
        }
    }

    /// `None` if one of its ends is gone.
    fn flow(&self, id: &FlowId) -> Option<Flow> {
        let login = |on: ChannelId| self.connections.get(&on.connection).map(|it| &it.login);
        let connected = |on: &ChannelId| login(*on).map(|_| *on);
        let exchange = |SharedAddress(address): &SharedAddress| -> Option<&Exchange> {
            self.exchanges.get(address).filter(|it| Rc::ptr_eq(&it.address, address))
        };
        let exchange_address = |it| exchange(it).map(|it| Address::clone(&it.address));
        let queue_address = |id| self.queues.get(id).map(|it| Address::clone(&it.address));
        Some(match id {
            FlowId::Publish(on, to) => {
                Flow::Publish { channel: connected(on)?, exchange: exchange_address(to)? }
            }
            FlowId::Route(from, to) => {
                let (kind, destination) = match to {
                    DestinationId::Queue(id) => (ResourceKind::Queue, queue_address(id)?),
                    DestinationId::Exchange(id) => {
                        let found = self.exchanges.by_id(*id)?;
                        (ResourceKind::Exchange, Address::clone(&found.address))
                    }
                };
                Flow::Route { exchange: exchange_address(from)?, kind, destination }
            }
            FlowId::Alternate(from) => {
                let from = exchange(from)?;
                let alternate = from.address.with_name(from.alternate.as_ref()?);
                Flow::Alternate { exchange: Address::clone(&from.address), alternate }
            }
            FlowId::Delivery(from, on) => {
                Flow::Delivery { queue: queue_address(from)?, channel: connected(on)? }
            }
            FlowId::DeadLetter(from) => {
                let from = self.queues.get(from)?;
                let exchange = from.address.with_name(from.settings.dead_letter_exchange.as_ref()?);
                Flow::DeadLetter { queue: Address::clone(&from.address), exchange }
            }
            FlowId::DirectReply(on) => {
                let exchange = Address::new(&login(*on)?.vhost, &Name::default());
                Flow::DirectReply { exchange, channel: *on }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::amqp::Method;
    use crate::amqp::method::Publish;
    use crate::time::Time;
    use crate::{Config, Login};

    fn connect_and_publish(broker: &mut Broker) -> ChannelId {
        let on = broker.accept().channel(1);
        let publish = Publish { exchange: "amq.fanout".into(), ..Default::default() };
        broker.handle(Time::START, on.connection.channel(0), Login::default().into()).unwrap();
        broker.handle(Time::START, on, Method::ChannelOpen).unwrap();
        broker.handle(Time::START, on, publish.into()).unwrap();
        on
    }

    #[test]
    fn the_counts_of_closed_connections_do_not_pile_up() {
        let mut broker = Broker::new(Config::default());
        broker.count_flows();
        let channel = connect_and_publish(&mut broker);
        for _ in 0..3 * FEWEST_TO_CLEAN {
            let other = connect_and_publish(&mut broker);
            broker.drop_connection(Time::START, other.connection);
        }
        assert!(broker.flows.counts.len() < FEWEST_TO_CLEAN);
        let exchange = Address { name: "amq.fanout".into(), vhost: "/".into() };
        assert_eq!(Vec::from_iter(broker.flows()), [(Flow::Publish { channel, exchange }, 1)]);
    }
}
