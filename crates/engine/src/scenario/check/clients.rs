//! Checks producers, consumers and scripted actions.

use super::topology::hint;
use super::{Checked, ValuePath};
use crate::scenario::ActionKind;
use crate::scenario::{Consumer, NodeId, Outgoing, Problem, Producer, Scenario, ScriptedAction};
use crate::scenario::{Hint, ScenarioError, SetupError, Text, limits};
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::time::Span;
use hopscope_broker::{Address, Broker, ResourceKind};

/// As long as the longest number that a template is filled in with.
const LONGEST_NUMBER: &str = "4294967295";

struct Checker<'a> {
    scenario: &'a Scenario,
    broker: &'a Broker,
    clients: OrderedSet<NodeId>,
}

pub(super) fn check(scenario: &Scenario, broker: &Broker) -> Checked {
    let (mut checker, top) =
        (Checker { scenario, broker, clients: OrderedSet::new() }, ValuePath::default());
    for (index, producer) in scenario.producers.iter().enumerate() {
        checker.producer(&top.entry("producer", index), producer)?;
    }
    for (index, consumer) in scenario.consumers.iter().enumerate() {
        checker.consumer(&top.entry("consumer", index), consumer)?;
    }
    let mut actions = scenario.actions.iter().enumerate();
    actions.try_for_each(|(index, action)| checker.action(&top.entry("action", index), action))
}

impl Checker<'_> {
    fn client(&mut self, at: &ValuePath, id: NodeId, vhost: &Name, user: &Name) -> Checked {
        at.name("name", id.name()).and(at.name("vhost", vhost)).and(at.name("user", user))?;
        at.key("name").require(self.clients.insert(id.clone()), || ScenarioError::DuplicateName {
            kind: id.kind(),
            name: id.name().clone(),
        })
    }

    fn producer(&mut self, at: &ValuePath, producer: &Producer) -> Checked {
        self.client(at, NodeId::Producer(producer.name.clone()), &producer.vhost, &producer.user)?;
        if let Some(exchange) = &producer.exchange.0 {
            self.publishable(at, &Address::new(&producer.vhost, exchange))?;
        }
        for (index, message) in producer.send.iter().enumerate() {
            let at = at.entry("send", index);
            check_message(&at, message)?;
            at.key("keep_headers")
                .require(!message.keep_headers, || ScenarioError::NoHeadersToKeep)?;
            if let (Some(every), None) = (message.every, message.count) {
                at.interval("every", every.mean())?;
            }
        }
        let Some(delay) = producer.resend else { return Ok(()) };
        at.key("resend").require(producer.confirm, || ScenarioError::ResendWithoutConfirm)?;
        at.interval("resend", delay)
    }

    fn consumer(&mut self, at: &ValuePath, consumer: &Consumer) -> Checked {
        self.client(at, NodeId::Consumer(consumer.name.clone()), &consumer.vhost, &consumer.user)?;
        let mut queues = OrderedSet::new();
        for queue in consumer.sources() {
            self.queue_exists(at, &queue)?;
            at.key("queue").require(queues.insert(queue.name.clone()), || {
                ScenarioError::DuplicateSubscription { name: queue.name }
            })?;
        }
        check_concurrency_and_heartbeat(at, consumer)?;
        consumer
            .declare
            .iter()
            .try_for_each(|it| at.key("declare").table("arguments", &it.arguments))?;
        at.table("arguments", &consumer.arguments)?;
        consumer.poll.iter().try_for_each(|&poll| at.interval("poll", poll))?;
        consumer.restart.iter().try_for_each(|&restart| at.interval("restart", restart))?;
        for (index, rule) in consumer.rules.iter().enumerate() {
            let (at, chance) = (at.entry("rules", index), rule.chance.unwrap_or(1.0));
            at.key("chance")
                .require((0.0..=1.0).contains(&chance), || ScenarioError::ChanceOutOfRange)?;
            for (key, count) in [("nth", rule.nth), ("attempt", rule.attempt)] {
                at.key(key).require(count != Some(0), || ScenarioError::CountsFromOne { key })?;
            }
            self.onward_messages(&at, &consumer.vhost, &rule.publish)?;
        }
        self.onward_messages(at, &consumer.vhost, &consumer.publish)
    }

    /// Checks the `publish` list of a consumer or of a rule.
    fn onward_messages(&self, at: &ValuePath, vhost: &Name, messages: &[Outgoing]) -> Checked {
        for (index, message) in messages.iter().enumerate() {
            let at = at.entry("publish", index);
            check_message(&at, message)?;
            self.publishable(
                &at,
                &Address::new(vhost, &message.exchange.clone().unwrap_or_default()),
            )?;
            at.require(message.has_timing_of(&Outgoing::default()), || {
                ScenarioError::TimedConsumerPublish
            })?;
        }
        Ok(())
    }

    fn action(&self, at: &ValuePath, action: &ScriptedAction) -> Checked {
        let target = action.targets().next();
        let has_its_target =
            action.targets().count() <= 1 && action.kind.applies_to(target.as_ref());
        at.key("do").require(has_its_target, || wrong_target(action.kind))?;
        at.key("for").require(action.duration.is_none() || action.kind.can_last(), || {
            ScenarioError::ActionCannotLast
        })?;
        match &target {
            Some(NodeId::Queue(queue)) => self.queue_exists(at, queue),
            Some(client) if self.is_program(client) => check_action_on_program(at, action),
            Some(client) => at.key(client.kind()).require(self.clients.contains(client), || {
                let peers = self.clients.iter().filter(|peer| peer.kind() == client.kind());
                let hint = Hint::nearest(client.name(), peers.map(|peer| &**peer.name()));
                ScenarioError::UnknownName {
                    kind: client.kind(),
                    name: client.name().clone(),
                    hint,
                }
            }),
            None => Ok(()),
        }
    }

    fn is_program(&self, client: &NodeId) -> bool {
        cfg!(feature = "external-clients")
            && !self.clients.contains(client)
            && self.scenario.programs.iter().any(|program| program.is_called(client.name()))
    }

    fn publishable(&self, at: &ValuePath, exchange: &Address) -> Checked {
        let Err(error) = self.broker.check_publishable(exchange) else { return Ok(()) };
        let is_missing = self.broker.exchange(exchange).is_none();
        // The broker has refused the exchange, which the client finds out when it publishes.
        if is_missing && self.scenario.exchange(exchange).is_some() {
            return Ok(());
        }
        let hint =
            is_missing.then(|| hint(self.scenario, ResourceKind::Exchange, exchange)).flatten();
        at.key("exchange").fail(ScenarioError::Refused { reply: error.into(), hint })
    }

    fn queue_exists(&self, at: &ValuePath, queue: &Address) -> Checked {
        let is_declared =
            self.broker.queue(queue).is_some() || self.scenario.queue(queue).is_some();
        at.key("queue").require(is_declared, || {
            let reply = SetupError::from(queue.not_found(ResourceKind::Queue));
            ScenarioError::Refused { reply, hint: hint(self.scenario, ResourceKind::Queue, queue) }
        })
    }
}

fn check_action_on_program(at: &ValuePath, action: &ScriptedAction) -> Checked {
    let refusal = |what: &str| ScenarioError::NotForProgram { what: what.into() };
    at.key("do").require(action.kind.applies_to_program(), || refusal(action.kind.name()))?;
    // A program decides for itself when to connect again.
    let can_last = action.kind != ActionKind::Disconnect;
    at.key("for").require(action.duration.is_none() || can_last, || refusal("for"))
}

/// Says which target an action of this kind needs.
fn wrong_target(action: ActionKind) -> ScenarioError {
    let name = Name::default;
    let nodes = [NodeId::Consumer(name()), NodeId::Queue(Address::new(&name(), &name()))];
    if action.applies_to(Some(&NodeId::Producer(name()))) {
        return ScenarioError::ActionNeedsClient;
    }
    match nodes.iter().find(|node| action.applies_to(Some(node))) {
        Some(node) => ScenarioError::ActionNeedsTarget { kind: node.kind() },
        None => ScenarioError::ActionNeedsNoTarget,
    }
}

fn check_concurrency_and_heartbeat(at: &ValuePath, consumer: &Consumer) -> Checked {
    let most = limits::CONCURRENCY;
    at.key("concurrency").require((1..=most).contains(&consumer.concurrency.into()), || {
        ScenarioError::ConcurrencyOutOfRange { most }
    })?;
    at.key("blocking").require(!consumer.blocking || consumer.concurrency == 1, || {
        ScenarioError::BlockingWithConcurrency
    })?;
    // AMQP has the timeout as 16 bits of seconds.
    let fits =
        |it: Span| it.round_up_to(Span::seconds(1)) == it && it <= Span::seconds(u16::MAX.into());
    at.key("heartbeat")
        .require(consumer.heartbeat.is_none_or(fits), || ScenarioError::HeartbeatOutOfRange)
}

fn check_message(at: &ValuePath, message: &Outgoing) -> Checked {
    at.short_string("exchange", message.exchange.as_deref().unwrap_or_default())?;
    let texts =
        [("key", &message.key), ("body", &message.body), ("message_id", &message.message_id)];
    for (key, text) in texts {
        match text {
            Some(Text::Template(template)) => {
                at.key(key).require(template.contains(Text::NUMBER), || {
                    ScenarioError::TemplateWithoutNumber
                })?;
                // Each message has a text of its own, so a body must be short too.
                at.short_string(key, &template.replace(Text::NUMBER, LONGEST_NUMBER))?;
            }
            Some(text) if key != "body" => {
                text.written().iter().try_for_each(|text| at.short_string(key, text))?
            }
            _ => {}
        }
    }
    super::method::check_properties(at, &message.content().properties)
}

impl Outgoing {
    /// Checks a message that the user sends by hand, outside any scenario.
    pub fn check(&self) -> Result<(), Problem> {
        check_message(&ValuePath::default(), self)
    }
}
