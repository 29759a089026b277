//! What a template needs to write a consumer: how it subscribes, and how it comes back.

use super::clients::{Client, Clients};
use super::code::{Code, WorkStyle};
use super::handler::{Handler, needs_attempt};
use super::language::CodeLanguage;
use super::topology;
use hopscope_broker::amqp::Value;
use hopscope_broker::amqp::method::Qos;
use hopscope_engine::scenario::{self, NodeId, Outcome, Queue, QueueIndex, Rule};
use hopscope_engine::sim::RECONNECT_AFTER;

pub(super) struct Consumer {
    pub(super) client: Client,
    /// There is at least one.
    pub(super) subscriptions: Vec<Subscription>,
    /// The handler reads the variable `queue`, so each subscription's tag is its queue's name.
    pub(super) names_queue: bool,
    /// The second at which it starts. `None` if it starts at once.
    pub(super) at: Option<String>,
    pub(super) poll: Option<String>,
    /// The statements that declare its queues, if the consumer does that itself.
    pub(super) declarations: String,
    pub(super) auto_ack: bool,
    pub(super) exclusive: bool,
    /// The table for `basic.consume`. `None` if it is empty.
    pub(super) arguments: Option<String>,
    /// How many messages it works on at once, if that is more than one.
    pub(super) concurrency: Option<u16>,
    /// Its prefetch lets it hold more messages than it works on at once.
    pub(super) may_hold_more: bool,
    /// The variables in which it counts. They outlast a crash.
    pub(super) counters: Vec<String>,
    pub(super) skips_duplicates: bool,
    /// Its handler, or one of the three below, can end its connection.
    pub(super) can_crash: bool,
    pub(super) handler: String,
    /// The statements for when its queue cancels it after an ack timeout, if that can happen.
    pub(super) on_cancel: Option<String>,
    /// The statements for when a second ack has closed its channel, if that can happen.
    pub(super) on_channel_error: Option<String>,
    /// The seconds after which it reconnects, if it is blocking and so can lose its connection.
    pub(super) reconnect_after: Option<String>,
}

pub(super) struct Subscription {
    /// A string literal.
    pub(super) queue: String,
    /// The statement that sets the prefetch. Empty if the one in effect is right.
    pub(super) qos: String,
}

/// True if the consumer may end its connection, or lose it, and so cannot share one.
pub(super) fn needs_own_connection(
    queues: &QueueIndex,
    consumer: &scenario::Consumer,
    lang: &CodeLanguage,
) -> bool {
    can_end_channel(consumer, lang) || can_be_cancelled(queues, consumer)
}

fn can_end_channel(consumer: &scenario::Consumer, lang: &CodeLanguage) -> bool {
    outcomes(consumer).any(|outcome| outcome == Outcome::Crash)
        || can_ack_twice(consumer)
        || work_style(consumer, lang) == WorkStyle::Blocking
}

fn can_ack_twice(consumer: &scenario::Consumer) -> bool {
    !consumer.auto_ack && outcomes(consumer).any(|outcome| outcome == Outcome::AckTwice)
}

/// True if one of the consumer's queues has been given an ack timeout, and enforces it by cancelling.
fn can_be_cancelled(queues: &QueueIndex, consumer: &scenario::Consumer) -> bool {
    let scenario = queues.scenario;
    let is_subject = consumer.poll.is_none()
        && !consumer.auto_ack
        && !scenario.version().rules().channel_checks_ack_timeout;
    let mut sources = consumer.sources().filter_map(|at| queues.queue(&at));
    is_subject
        && sources.any(|queue| {
            let (at, kind) = (queue.address(), scenario.queue_kind(queue));
            let mut policies = scenario.policies.iter().filter(|policy| policy.applies(&at, kind));
            let default = scenario::BrokerSettings::default().ack_timeout;
            kind.is_some_and(|kind| kind.name() == "quorum")
                && (queue.arguments.contains_key("x-consumer-timeout")
                    || policies.any(|policy| policy.definition.contains_key("consumer-timeout"))
                    || scenario.broker.ack_timeout != default)
        })
}

fn work_style(consumer: &scenario::Consumer, lang: &CodeLanguage) -> WorkStyle {
    if consumer.blocking && lang.can_miss_heartbeats {
        WorkStyle::Blocking
    } else if consumer.concurrency > 1 && consumer.poll.is_none() {
        WorkStyle::Concurrent
    } else {
        WorkStyle::OneAtATime
    }
}

/// The rules to test, and the first one without conditions, which ends the list.
pub(super) fn rules_and_default(consumer: &scenario::Consumer) -> (Vec<&Rule>, Option<&Rule>) {
    let mut rules = Vec::new();
    for rule in consumer.rules.iter().filter(|rule| can_write(rule)) {
        let (outcome, publish) = (rule.outcome, rule.publish.clone());
        if *rule == (Rule { outcome, publish, ..Rule::default() }) {
            return (rules, Some(rule));
        }
        rules.push(rule);
    }
    (rules, None)
}

/// Every outcome that a message can have.
pub(super) fn outcomes(consumer: &scenario::Consumer) -> impl Iterator<Item = Outcome> {
    let (rules, last) = rules_and_default(consumer);
    let otherwise = last.map_or(consumer.outcome, |rule| rule.outcome);
    rules.into_iter().map(|rule| rule.outcome).chain([otherwise])
}

/// False for a rule that compares a list or a table: each client library decodes those differently.
pub(super) fn can_write(rule: &Rule) -> bool {
    !rule.headers.values().any(|value| matches!(value, Value::List(_) | Value::Table(_)))
}

impl Consumer {
    /// `None` if the consumer has no queue.
    pub(super) fn new(consumer: &scenario::Consumer, clients: &Clients) -> Option<Consumer> {
        let (scenario, lang) = (clients.scenario, clients.lang);
        let client = clients.by_node.get(&NodeId::Consumer(consumer.name.clone()))?.clone();
        let (style, can_end_channel) =
            (work_style(consumer, lang), can_end_channel(consumer, lang));
        let mut handler = Handler {
            consumer,
            client: &client,
            lang,
            style,
            may_follow_crash: can_end_channel && consumer.poll.is_none() && !lang.is_short,
            counters: Vec::new(),
            remembers_ids: false,
        };
        let crash = lang.write(Code::Crash { client: &client, restart: consumer.restart });
        // It disconnects, as a late ack would bring deliveries that the library no longer expects.
        let on_cancel = can_be_cancelled(&clients.queues, consumer).then(|| {
            let text = lang.text("was cancelled by the broker");
            format!("{}\n{crash}", lang.write(Code::Log { name: &client.name, text: &text }))
        });
        let comes_back =
            can_end_channel && (consumer.restart.is_some() || style == WorkStyle::Blocking);
        Some(Consumer {
            subscriptions: subscriptions(consumer, lang),
            names_queue: consumer.queues.len() > 1 && needs_attempt(consumer),
            at: (!consumer.at.is_zero()).then(|| lang.seconds(&consumer.at)),
            poll: consumer.poll.map(|every| lang.seconds(&every)),
            declarations: declarations(consumer, clients, comes_back),
            auto_ack: consumer.auto_ack,
            exclusive: consumer.exclusive,
            arguments: Some(consumer.consume_arguments())
                .filter(|it| !it.is_empty())
                .map(|it| lang.table(&it)),
            concurrency: (style == WorkStyle::Concurrent).then_some(consumer.concurrency),
            may_hold_more: (consumer.total_prefetch(scenario.version().rules()))
                .is_none_or(|most| most > consumer.concurrency.into()),
            handler: handler.write(),
            skips_duplicates: handler.remembers_ids,
            counters: handler.counters,
            can_crash: can_end_channel || on_cancel.is_some(),
            on_cancel,
            on_channel_error: can_ack_twice(consumer).then_some(crash),
            reconnect_after: (style == WorkStyle::Blocking).then(|| lang.seconds(&RECONNECT_AFTER)),
            client,
        })
    }

    /// Such consumers subscribe one after the other, and then the producers start.
    pub(super) fn starts_before_producers(&self) -> bool {
        self.at.is_none() && self.poll.is_none()
    }

    pub(super) fn has_several_queues(&self) -> bool {
        self.subscriptions.len() > 1
    }

    /// The statement that sets the prefetch, if it subscribes to only one queue and needs one.
    pub(super) fn only_qos(&self) -> &str {
        match &self.subscriptions[..] {
            [only] if self.poll.is_none() => &only.qos,
            _ => "",
        }
    }

    /// The names of its queues, with commas between them.
    pub(super) fn queues(&self) -> String {
        self.subscriptions.iter().map(|it| &*it.queue).collect::<Vec<_>>().join(", ")
    }

    /// The expression for the queue that it polls next.
    pub(super) fn polled_queue(&self) -> &str {
        if self.has_several_queues() { "queue" } else { &self.subscriptions[0].queue }
    }
}

fn subscriptions(consumer: &scenario::Consumer, lang: &CodeLanguage) -> Vec<Subscription> {
    let mut in_effect = Qos::default();
    let subscription = |subscription: &scenario::Subscription| {
        let qos = consumer.qos(subscription);
        let is_new = std::mem::replace(&mut in_effect, qos.clone()) != qos;
        Subscription {
            queue: lang.text(&subscription.name),
            qos: if is_new { lang.write(Code::Qos(&qos)) } else { String::new() },
        }
    };
    consumer.queues.iter().map(subscription).collect()
}

/// A consumer that `comes_back` must declare a temporary queue again.
fn declarations(consumer: &scenario::Consumer, clients: &Clients, comes_back: bool) -> String {
    let (queues, lang) = (&clients.queues, clients.lang);
    let declaration = |source| {
        // A queue that the broker refuses is left out of the program, and its consumer is not.
        let queue = &queues.queue(&source).cloned().unwrap_or_else(|| Queue::new(source));
        let declares = consumer.declare.is_some()
            || queues.owner_of(queue) == Some(consumer)
            || queue.is_temporary() && comes_back;
        declares.then(|| match consumer.declared_queue(queue) {
            view if queue.is_temporary() => topology::statements_of_temporary(queues, lang, &view),
            view => lang.write(Code::queue(&view)),
        })
    };
    consumer.sources().filter_map(declaration).collect::<Vec<_>>().join("\n")
}
