//! Finds retries that come back through an exchange, and so reach queues that have had the message.

use std::collections::{BTreeMap, BTreeSet};

use super::arguments::declarations_of;
use super::routes::{Key, QueueNames, dead_letter_exchange};
use super::traffic::own_keys;
use super::{Finding, LintContext};
use hopscope_broker::Address;
use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::queue::Queue;
use hopscope_broker::routing::ExchangeKind;
use hopscope_engine::scenario::{Consumer, NodeId};

/// A way by which a message that has failed leaves its queue: as a dead letter, or published by a
/// consumer's rule.
struct Exit<'a> {
    exchange: Address,
    /// `None` keeps the message's key.
    keys: Option<BTreeSet<Key>>,
    consumer: Option<&'a Name>,
}

/// The queues whose failed messages take one route, by name, each with the keys of those.
type Sources<'a> = BTreeMap<Name, (&'a Queue, BTreeSet<Key>)>;

/// A delay queue, and what is known of the retries that pass through it.
struct DelayQueue<'a> {
    index: usize,
    queue: &'a Queue,
    /// Some of the queues whose failed messages wait here: enough to tell one from several.
    sources: BTreeSet<Name>,
    /// A source whose retries reach other queues, and those queues.
    leak: Option<(&'a Queue, Vec<Name>)>,
}

pub(super) fn find(context: &LintContext) -> Vec<Finding> {
    let delaying = context.queues.iter().filter(|(_, queue)| context.is_delay_queue(queue));
    let mut delays: BTreeMap<_, _> = delaying
        .map(|&(index, queue)| {
            (&*queue.address, DelayQueue { index, queue, sources: BTreeSet::new(), leak: None })
        })
        .collect();
    let has_exits = |consumer: &Consumer| consumer.rules.iter().any(|it| !it.publish.is_empty());
    if delays.is_empty() && !context.scenario.consumers.iter().any(has_exits) {
        return Vec::new();
    }
    let examples = example_keys(context, delays.values().map(|delay| delay.queue));
    let mut without_delay = BTreeMap::new();
    // Many queues may share one way out, which is followed once for all of them.
    let mut by_route = BTreeMap::<_, Sources>::new();
    for &(_, source) in &context.queues {
        for exit in exits(context, source) {
            let keys = exit.keys.clone().unwrap_or_else(|| {
                let mut keys = context.routes.keys_in(&source.address);
                keys.extend(examples.get(&*source.address).into_iter().flatten().cloned());
                keys
            });
            for key in keys {
                if let Some(consumer) = exit.consumer {
                    let reached = context.routes.certain(&exit.exchange, &key);
                    let is_other =
                        |name: &&Name| !delays.contains_key(&source.address.with_name(name));
                    let others = reached.iter().filter(is_other).cloned().collect();
                    let finding = republished_to_others(context, source, &exit, others);
                    without_delay.extend(finding.map(|it| (consumer, it)));
                }
                let route =
                    (exit.exchange.clone(), context.routes.deciding_key(&exit.exchange, &key));
                let retries = by_route.entry(route).or_default();
                retries
                    .entry(source.address.name.clone())
                    .or_insert((source, BTreeSet::new()))
                    .1
                    .insert(key);
            }
        }
    }
    follow_retries(context, &by_route, &mut delays);
    let with_delay = delays.values().filter_map(|delay| delay.finding(context));
    with_delay.chain(without_delay.into_values()).collect()
}

/// Tells each delay queue whose retries wait in it, and whether those go back to other queues too.
fn follow_retries<'a>(
    context: &LintContext,
    by_route: &BTreeMap<(Address, Key), Sources<'a>>,
    delays: &mut BTreeMap<&Address, DelayQueue<'a>>,
) {
    let mut ways_back = BTreeMap::new();
    for (route @ (exchange, key), sources) in by_route {
        for name in context.routes.certain(exchange, key).iter() {
            let Some(delay) = delays.get_mut(&exchange.with_name(name)) else { continue };
            delay.sources.extend(sources.keys().take(2).cloned());
            let Some(back) = dead_letter_exchange(delay.queue).filter(|_| delay.leak.is_none())
            else {
                continue;
            };
            let new_key = &delay.queue.settings.dead_letter_key;
            let returning = ways_back
                .entry((route, back.clone(), new_key))
                .or_insert_with(|| returns(context, sources, &back, new_key));
            delay.leak = returning.iter().find_map(|(source, reached)| {
                let ends = [name, &source.address.name];
                let others =
                    Vec::from_iter(reached.iter().filter(|it| !ends.contains(it)).cloned());
                (ends[0] != ends[1] && !others.is_empty()).then_some((*source, others))
            });
        }
    }
}

/// The sources whose retries come back through this exchange and reach another queue too, each with
/// all the queues that are reached.
fn returns<'a>(
    context: &LintContext,
    sources: &Sources<'a>,
    exchange: &Address,
    new_key: &Key,
) -> Vec<(&'a Queue, QueueNames)> {
    let keyed =
        sources.values().flat_map(|(source, keys)| keys.iter().map(move |key| (*source, key)));
    let reaching = keyed.map(|(source, key)| {
        (source, context.routes.certain(exchange, &new_key.clone().or(key.clone())))
    });
    reaching
        .filter(|(source, reached)| reached.len() > 1 && reached.contains(&source.address.name))
        .collect()
}

fn exits<'a>(context: &LintContext<'a>, queue: &Queue) -> Vec<Exit<'a>> {
    let keys = queue.settings.dead_letter_key.clone().map(|key| [Some(key)].into());
    let exchange = dead_letter_exchange(queue);
    let mut exits =
        Vec::from_iter(exchange.map(|exchange| Exit { exchange, keys, consumer: None }));
    for &consumer in context.consumers_of(queue) {
        for message in consumer.rules.iter().flat_map(|rule| &rule.publish) {
            let exchange = queue.address.with_name(&message.exchange.clone().unwrap_or_default());
            exits.push(Exit { exchange, keys: own_keys(message), consumer: Some(&consumer.name) });
        }
    }
    exits
}

/// The finding for a rule that publishes a message straight back to its queue, and to others.
fn republished_to_others(
    context: &LintContext,
    source: &Queue,
    exit: &Exit,
    mut reached: Vec<Name>,
) -> Option<Finding> {
    let (consumer, home) = (exit.consumer?, &source.address.name);
    reached.remove(reached.iter().position(|name| name == home)?);
    let index = context.scenario.consumers.iter().position(|it| it.name == *consumer)?;
    let node = NodeId::Consumer(consumer.clone());
    (!reached.is_empty()).then(|| {
        Finding::new("retry-reaches-others", node, ("consumer", index, "rules"))
            .with("exchange", &exit.exchange.name)
            .with("other", home)
            .with("queues", reached.join(", "))
    })
}

/// For each queue, keys with which a topic exchange sends it messages: those that producers send,
/// and one for each binding of an exchange through which the delay queues send messages back.
fn example_keys<'a>(
    context: &LintContext,
    delays: impl Iterator<Item = &'a Queue>,
) -> BTreeMap<Address, BTreeSet<Key>> {
    let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
    for sent in &context.traffic {
        for (key, route) in &sent.routes {
            for name in route.queues() {
                keys.entry(sent.exchange.with_name(name)).or_default().insert(Some(key.clone()));
            }
        }
    }
    for at in delays.filter_map(dead_letter_exchange).collect::<BTreeSet<_>>() {
        let topic = context.broker.exchange(&at).filter(|it| it.kind == ExchangeKind::Topic);
        for binding in topic.iter().flat_map(|exchange| exchange.bindings.iter()) {
            let key = Some(Name::from(binding.key.replace(['*', '#'], "any")));
            for name in context.routes.certain(&at, &key).iter() {
                keys.entry(at.with_name(name)).or_default().insert(key.clone());
            }
        }
    }
    keys
}

impl DelayQueue<'_> {
    fn finding(&self, context: &LintContext) -> Option<Finding> {
        let ((source, others), index) = (self.leak.as_ref()?, self.index);
        let home = source.address.name.clone();
        let finding = Finding::on_queue("retry-reaches-others", index, self.queue)
            .with("exchange", self.queue.settings.dead_letter_exchange.as_ref()?)
            .with("other", &home)
            .with("queues", others.join(", "));
        // After the fix a retry has its queue's name as its key, and must find the delay with that.
        let finds_delay_again = |exit: &Exit| {
            let keys = exit.keys.clone().unwrap_or_else(|| [Some(home.clone())].into());
            let mut reached = keys.iter().map(|key| context.routes.certain(&exit.exchange, key));
            reached.any(|names| names.contains(&self.queue.address.name))
        };
        let is_only_for_retries = self.sources.len() == 1
            && context.arrivals_in(self.queue).iter().all(|it| it.is_from_consumer);
        if !is_only_for_retries || !exits(context, source).iter().any(finds_delay_again) {
            return Some(finding);
        }
        Some(finding.fixed_by(move |scenario| {
            for table in declarations_of(scenario, index) {
                table.insert("x-dead-letter-exchange".into(), "".into());
                table.insert("x-dead-letter-routing-key".into(), Value::Text(home.clone()));
            }
        }))
    }
}
