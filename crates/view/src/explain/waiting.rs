//! Why a message is still in its queue: what is ahead of it, and why each consumer is skipped.

use super::{Words, name, why_queue_stays};
use hopscope_broker::Address;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::sim::Sim;

/// One sentence for each reason. Empty if the broker has already delivered the copy, and the
/// display has yet to show that.
pub fn why_waiting(words: &Words, sim: &Sim, address: &Address, copy: u64) -> Vec<String> {
    let Some(queue) = sim.broker().queue(address) else { return Vec::new() };
    if queue.kind.is_log() {
        return vec![words.say("waiting-in-stream")];
    }
    let Some(ahead) = queue.messages().position(|waiting| waiting.id == copy) else {
        return Vec::new();
    };
    let mut reasons = vec![words.with("waiting-behind", [("count", ahead.into())])];
    let mut subscribed = Vec::new();
    for consumer in queue.consumers.iter() {
        let Some(client) = sim.client_on(consumer.channel) else { continue };
        let id =
            if queue.consumers.active().is_some_and(|active| active.channel != consumer.channel) {
                "waiting-stands-by"
            } else if consumer.is_full() && sim.broker().is_blocked(consumer.channel.connection) {
                "waiting-blocked"
            } else if sim.broker().lacks_credit(consumer.channel) {
                "waiting-not-reading"
            } else if sim.broker().is_channel_full(consumer.channel) {
                "waiting-channel-full"
            } else if consumer.is_full() {
                "waiting-full"
            } else {
                "waiting-hands-over"
            };
        reasons.push(
            words.with(
                id,
                [("client", name(client.name())), ("prefetch", consumer.prefetch.into())],
            ),
        );
        subscribed.push(client);
    }
    let configured = sim.scenario().consumers.iter().filter(|config| config.reads(address));
    for config in
        configured.filter(|config| !subscribed.contains(&&NodeId::Consumer(config.name.clone())))
    {
        let client = ("client", name(&config.name));
        reasons.push(match config.poll {
            Some(every) => words.with("waiting-polls", [client, ("time", words.span(every))]),
            None => words.with("waiting-not-subscribed", [client]),
        });
    }
    if reasons.len() == 1 {
        reasons.push(words.say("waiting-no-consumer"));
    }
    if queue.consumers.is_empty() {
        reasons.extend(why_queue_stays(words, sim, address));
    }
    reasons
}
