//! The numbers of a run, as `hopscope run --json` prints them.

use serde::Serialize;

use super::Sim;
use super::client::{Client, ConsumerCounts, ProducerCounts};
use crate::scenario::NodeId;
use hopscope_broker::DEFAULT_VHOST;
use hopscope_broker::collections::OrderedMap;
use hopscope_broker::time::Statistics;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Totals {
    pub time_ms: u64,
    /// A name that several virtual hosts use is written `name@vhost`, except in `/`.
    pub queues: OrderedMap<String, QueueTotals>,
    pub consumers: OrderedMap<String, ConsumerCounts>,
    pub producers: OrderedMap<String, ProducerCounts>,
    pub lost: u64,
    /// Messages that delayed-message exchanges hold back.
    #[serde(skip_serializing_if = "is_zero")]
    pub delayed: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct QueueTotals {
    /// For a stream, all messages that it keeps.
    pub ready: usize,
    pub unacked: usize,
    /// Messages that wait for a delayed retry.
    #[serde(skip_serializing_if = "is_zero")]
    pub delayed: usize,
    /// Dead letters that the queue has yet to pass on.
    #[serde(skip_serializing_if = "is_zero")]
    pub dead_letters: usize,
    /// The time from entering the queue to the first delivery. `None` until there has been one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait_ms: Option<Statistics<f64>>,
}

/// What a scripted client has done so far, and the state of its connection.
pub struct ClientTotals<'a> {
    pub node: &'a NodeId,
    /// The messages that a producer has sent, or that a consumer has received.
    pub messages: u64,
    pub is_connected: bool,
    pub is_blocked: bool,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Sim {
    pub(crate) fn count_flows(&mut self) {
        self.environment.broker.count_flows();
    }

    /// Unlike [`Sim::totals`], it takes no time for the queues.
    pub fn client_totals(&self) -> impl Iterator<Item = ClientTotals<'_>> {
        self.clients.values().filter_map(|(owner, client)| {
            let messages = match client {
                Client::Producer(it) => it.counts.sent,
                Client::Consumer(it) => it.counts.received,
                Client::External(_) => return None,
            };
            let (channel, connections) = (client.channel(), &self.environment.connections);
            Some(ClientTotals {
                node: &owner.node,
                messages,
                is_connected: channel.is_some(),
                is_blocked: channel.is_some_and(|it| connections.is_blocked(it.connection)),
            })
        })
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals {
            time_ms: self.now().elapsed().as_millis(),
            lost: self.environment.lost,
            delayed: self.broker().delayed_messages().map(|(_, count)| count).sum(),
            ..Totals::default()
        };
        let mut uses = OrderedMap::<&str, usize>::new();
        for queue in self.broker().queues() {
            *uses.entry(&queue.address.name).or_default() += 1;
        }
        for queue in self.broker().queues() {
            let (name, vhost) = (&*queue.address.name, &*queue.address.vhost);
            let key = if uses[name] == 1 || vhost == DEFAULT_VHOST {
                name.to_owned()
            } else {
                format!("{name}@{vhost}")
            };
            let (ready, unacked) = (queue.ready(), queue.unacked);
            let (delayed, dead_letters) = (queue.delayed(), queue.held_dead_letters());
            let wait_ms = queue.waits.statistics().map(Statistics::in_millis);
            totals
                .queues
                .insert(key, QueueTotals { ready, unacked, delayed, dead_letters, wait_ms });
        }
        for (_, client) in self.clients.values() {
            match client {
                Client::Producer(it) => {
                    totals.producers.insert(it.config.name.to_string(), it.counts.clone());
                }
                Client::External(_) => {}
                Client::Consumer(it) => {
                    totals.consumers.insert(it.config.name.to_string(), it.counts.clone());
                }
            }
        }
        totals
    }
}
