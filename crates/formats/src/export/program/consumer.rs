//! What a template needs to write a consumer: how it subscribes, and what it does with a message.

use super::dialect::{Dialect, fill};
use super::roster::{Client, Roster};
use super::topology;
use hopscope_broker::amqp::{Name, Value};
use hopscope_engine::scenario::{self, NodeId, Outcome, Rule, Work};

pub struct Consumer {
    pub client: Client,
    /// A literal.
    pub queue: String,
    /// When it starts, if that is not before the producers.
    pub at: Option<String>,
    pub poll: Option<String>,
    /// Of its queue, if that is its own to declare.
    pub declarations: String,
    /// Zero is no limit.
    pub prefetch: u16,
    pub global_prefetch: bool,
    pub auto_ack: bool,
    pub exclusive: bool,
    pub priority: i32,
    pub counts: bool,
    pub crashes: bool,
    pub handler: String,
}

pub fn can_crash(consumer: &scenario::Consumer) -> bool {
    let (rules, otherwise) = decision(consumer);
    otherwise == Outcome::Crash || rules.iter().any(|rule| rule.outcome == Outcome::Crash)
}

/// The rules to test, and the outcome if none fits. A rule without conditions ends the list.
fn decision(consumer: &scenario::Consumer) -> (Vec<&Rule>, Outcome) {
    let mut rules = Vec::new();
    for rule in consumer.rules.iter().filter(|rule| can_write(rule)) {
        if *rule == (Rule { outcome: rule.outcome, ..Rule::default() }) {
            return (rules, rule.outcome);
        }
        rules.push(rule);
    }
    (rules, consumer.outcome)
}

/// Each client hands over lists and tables in a form of its own, so they are not compared.
pub fn can_write(rule: &Rule) -> bool {
    !rule.headers.values().any(|value| matches!(value, Value::List(_) | Value::Table(_)))
}

impl Consumer {
    /// Nothing if it has no queue.
    pub fn new(consumer: &scenario::Consumer, roster: &Roster) -> Option<Consumer> {
        let (scenario, dialect) = (roster.scenario, roster.dialect);
        let queue = scenario.queue(&consumer.source()?)?;
        let client = roster.clients[&NodeId::Consumer(consumer.name.clone())].clone();
        let crashes = can_crash(consumer);
        let declares = consumer.declare.is_some()
            || scenario.owner_of(queue) == Some(consumer)
            || queue.is_temporary() && crashes && consumer.restart.is_some();
        let counts = decision(consumer).0.iter().any(|rule| rule.nth.is_some());
        Some(Consumer {
            queue: dialect.text(&queue.name),
            at: (!consumer.at.is_zero()).then(|| dialect.seconds(consumer.at)),
            poll: consumer.poll.map(|every| dialect.seconds(every)),
            declarations: match consumer.declared_queue(queue) {
                _ if !declares => String::new(),
                view if queue.is_temporary() => {
                    topology::statements_of_temporary(scenario, dialect, &view)
                }
                view => dialect.queue(&view),
            },
            prefetch: if consumer.poll.is_some() { 0 } else { consumer.prefetch },
            global_prefetch: consumer.global_prefetch,
            auto_ack: consumer.auto_ack,
            exclusive: consumer.exclusive,
            priority: consumer.priority,
            handler: Handler { consumer, client: &client, dialect }.write(counts),
            counts,
            crashes,
            client,
        })
    }

    /// The producers start once such consumers have subscribed, one after the other.
    pub fn is_early(&self) -> bool {
        self.at.is_none() && self.poll.is_none()
    }
}

struct Handler<'a> {
    consumer: &'a scenario::Consumer,
    client: &'a Client,
    dialect: &'a dyn Dialect,
}

impl Handler<'_> {
    fn write(&self, counts: bool) -> String {
        let (consumer, phrases) = (self.consumer, self.dialect.phrases());
        let is_pushed_after_crash = can_crash(consumer) && consumer.poll.is_none();
        let (rules, otherwise) = decision(consumer);
        let branches: Vec<_> =
            rules.iter().map(|rule| (self.condition(rule), self.branch(rule.outcome))).collect();
        let statements = [
            phrases.skip_after_crash.filter(|_| is_pushed_after_crash).map(str::to_owned),
            Some(fill(phrases.receive, &[&self.client.name])),
            counts.then(|| fill(phrases.count_message, &[&self.client.counter])),
            self.work().map(|seconds| fill(phrases.work, &[&seconds])),
            Some(match branches[..] {
                [] => self.finish(otherwise).join("\n"),
                _ => phrases.choice(&branches, &self.branch(otherwise)),
            }),
        ];
        statements.into_iter().flatten().collect::<Vec<_>>().join("\n").trim_end().to_owned()
    }

    fn work(&self) -> Option<String> {
        let (dialect, phrases) = (self.dialect, self.dialect.phrases());
        match self.consumer.work {
            Work::Fixed(span) => (!span.is_zero()).then(|| dialect.seconds(span)),
            Work::Random(least, most) => {
                Some(fill(phrases.between, &[&dialect.seconds(least), &dialect.seconds(most)]))
            }
            Work::FromBody => Some(phrases.seconds_in_body.to_owned()),
        }
    }

    fn condition(&self, rule: &Rule) -> String {
        let (dialect, phrases) = (self.dialect, self.dialect.phrases());
        let with_text = |phrase, text: &Name| fill(phrase, &[&dialect.text(text)]);
        let headers = rule.headers.iter().map(|(name, value)| match value {
            Value::Void => with_text(phrases.has_header, name),
            _ => dialect.header_is(name, value),
        });
        let conditions = (rule.key.iter().map(|key| with_text(phrases.key_is, key)))
            .chain(rule.body.iter().map(|part| with_text(phrases.body_has, part)))
            .chain(headers)
            .chain(rule.redelivered.map(|it| phrases.redelivered[usize::from(it)].to_owned()))
            .chain(
                rule.nth.map(|nth| format!("nth {} {}", phrases.equals, phrases.whole(nth.into()))),
            )
            .chain(rule.chance.map(|chance| fill(phrases.chance, &[&format!("{chance:?}")])));
        conditions.collect::<Vec<_>>().join(phrases.and)
    }

    /// A branch of an `if` needs a statement, even when there is nothing left to do.
    fn branch(&self, outcome: Outcome) -> String {
        let statements = self.finish(outcome);
        if statements.is_empty() { self.log("is done") } else { statements.join("\n") }
    }

    fn finish(&self, outcome: Outcome) -> Vec<String> {
        let (consumer, phrases) = (self.consumer, self.dialect.phrases());
        let reject = |requeue| fill(phrases.reject, &[phrases.flag(requeue)]);
        match outcome {
            Outcome::Ack => (consumer.publish.iter().map(|message| self.publish(message)))
                .chain(
                    consumer.reply.map(|it| fill(phrases.reply, &[phrases.answers[it as usize]])),
                )
                .chain((!consumer.auto_ack).then(|| phrases.ack.to_owned()))
                .collect(),
            Outcome::Reject | Outcome::Requeue if consumer.auto_ack => {
                vec![self.log("fails, and the auto-acked message is lost")]
            }
            Outcome::Reject => vec![self.log("rejects it"), reject(false)],
            Outcome::Requeue => vec![self.log("requeues it"), reject(true)],
            Outcome::Hang => vec![self.log("hangs"), phrases.hang.to_owned()],
            Outcome::Crash => {
                let restart = consumer.restart.map(|delay| {
                    fill(phrases.restart, &[&self.dialect.seconds(delay), &self.client.launch])
                });
                let crash = [self.log("crashes"), phrases.disconnect.to_owned()];
                crash.into_iter().chain(restart).chain([phrases.leave.to_owned()]).collect()
            }
        }
    }

    /// A key or a body that is left out is the incoming one.
    fn publish(&self, message: &scenario::Outgoing) -> String {
        let or = |own: &Option<Name>, incoming: &str| {
            own.as_ref().map_or_else(|| incoming.to_owned(), |text| self.dialect.text(text))
        };
        let route =
            [or(&message.exchange, "\"\""), or(&message.key, "key"), or(&message.body, "text")];
        self.dialect.publish(route, message.mandatory, &message.content().properties)
    }

    fn log(&self, what: &str) -> String {
        fill(self.dialect.phrases().log, &[&self.client.name, &self.dialect.text(what)])
    }
}
