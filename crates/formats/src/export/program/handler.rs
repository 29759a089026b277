//! Writes the statements with which a consumer handles one message.

use super::clients::Client;
use super::code::{Code, WorkStyle};
use super::consumer::{outcomes, rules_and_default};
use super::language::CodeLanguage;
use super::message::{MessageWriter, has_template};
use hopscope_broker::time::Span;
use hopscope_engine::scenario::attempt::RETRIES;
use hopscope_engine::scenario::{Consumer, Outcome, Outgoing, Rule, Work};

pub(super) struct Handler<'a> {
    pub(super) consumer: &'a Consumer,
    pub(super) client: &'a Client,
    pub(super) lang: &'a CodeLanguage,
    pub(super) style: WorkStyle,
    /// The consumer's channel can close while it still holds messages.
    pub(super) may_follow_crash: bool,
    /// The variables that the statements so far count in. They outlast a crash.
    pub(super) counters: Vec<String>,
    /// Some statement so far remembers the message's id.
    pub(super) remembers_ids: bool,
}

/// True if some rule tests the try, or counts it in a message that it publishes.
pub(super) fn needs_attempt(consumer: &Consumer) -> bool {
    let (rules, last) = rules_and_default(consumer);
    let mut all = rules.into_iter().chain(last);
    all.any(|rule| rule.attempt.is_some() || !published_by(rule).is_empty())
}

/// A consumer that hangs never gets as far as publishing.
fn published_by(rule: &Rule) -> &[Outgoing] {
    if rule.outcome == Outcome::Hang { &[] } else { &rule.publish }
}

impl Handler<'_> {
    pub(super) fn write(&mut self) -> String {
        let Handler { consumer, client, lang, may_follow_crash, .. } = *self;
        let receive = lang.write(Code::Receive { client, may_follow_crash });
        let work = self.work_and_settle();
        if !self.remembers_ids {
            return format!("{receive}\n{work}");
        }
        let mut skip = self.log("skips it as a duplicate");
        if !consumer.auto_ack {
            skip = self.settling(format!("{skip}\n{}", lang.write(Code::Ack)));
        }
        let branch = (lang.write(Code::IsDone(client)), skip);
        format!("{receive}\n{}", lang.if_else(&[branch], &work))
    }

    fn work_and_settle(&mut self) -> String {
        let Handler { consumer, client, lang, style, .. } = *self;
        let (rules, last) = rules_and_default(consumer);
        let mut statements = Vec::new();
        if rules.iter().any(|rule| rule.nth.is_some()) {
            statements.push(self.count(client.variable("count", lang), "nth"));
        }
        if needs_attempt(consumer) {
            statements.push(lang.write(Code::Attempt { queue: &self.queue() }));
        }
        if consumer.work != Work::Fixed(Span::ZERO) {
            statements.push(lang.write(Code::Work(consumer.work, style)));
        }
        let branches: Vec<_> =
            rules.iter().map(|rule| (self.condition(rule), self.branch(Some(rule)))).collect();
        let ending = match &branches[..] {
            [] if consumer.auto_ack && style != WorkStyle::Concurrent => self.ending(last),
            [] => self.branch(last),
            _ => lang.if_else(&branches, &self.branch(last)),
        };
        statements.push(if self.can_hang() { ending } else { self.settling(ending) });
        statements.retain(|statement| !statement.is_empty());
        statements.join("\n")
    }

    fn condition(&self, rule: &Rule) -> String {
        let lang = self.lang;
        let about_message = (rule.key.as_deref().map(Code::KeyIs).into_iter())
            .chain(rule.body.as_deref().map(Code::BodyContains))
            .chain(rule.headers.iter().map(|(name, value)| Code::HeaderIs(name, value)))
            .chain(rule.redelivered.map(Code::Redelivered));
        let conditions = (about_message.map(|it| lang.write(it)))
            .chain(rule.nth.map(|nth| format!("nth {} {}", lang.equals, lang.integer(nth))))
            .chain(rule.attempt.map(|least| format!("attempt >= {}", lang.integer(least))))
            .chain(rule.chance.map(|chance| lang.write(Code::Chance(chance))));
        conditions.collect::<Vec<_>>().join(lang.and)
    }

    /// A branch of an `if` needs a statement, even when there is nothing left to do.
    fn branch(&mut self, rule: Option<&Rule>) -> String {
        let mut statements = self.ending(rule);
        if statements.is_empty() {
            statements = self.log("is done");
        }
        // Threads settle in turn, so one that hangs there would stop all the others.
        let settles_alone = self.can_hang() && self.outcome(rule) != Outcome::Hang;
        if settles_alone { self.settling(statements) } else { statements }
    }

    /// What follows the work under this rule, or under none.
    fn ending(&mut self, rule: Option<&Rule>) -> String {
        let Handler { consumer, client, lang, .. } = *self;
        let (outcome, mut statements) = (self.outcome(rule), Vec::new());
        match rule.map(published_by).unwrap_or_default() {
            [] if outcome.is_ack() => {
                self.remembers_ids = consumer.skip_duplicates;
                statements.extend(self.remembers_ids.then(|| lang.write(Code::SetDone(client))));
                statements.extend(consumer.publish.iter().map(|it| self.publish(it, false)));
                statements.extend(consumer.reply.map(|reply| lang.write(Code::Reply(reply))));
            }
            messages => statements.extend(messages.iter().map(|it| self.publish(it, true))),
        }
        statements.extend(self.statements_for(outcome));
        statements.join("\n")
    }

    fn statements_for(&self, outcome: Outcome) -> Vec<String> {
        let Handler { consumer, client, lang, style, .. } = *self;
        let (what, code) = match outcome {
            Outcome::Ack | Outcome::AckTwice if consumer.auto_ack => return Vec::new(),
            Outcome::Ack => return vec![lang.write(Code::Ack)],
            Outcome::AckTwice => {
                let (first, second) = (lang.write(Code::Ack), lang.write(Code::AckAgain));
                return vec![self.log("acks it twice"), first, second];
            }
            Outcome::Reject | Outcome::Requeue | Outcome::Nack if consumer.auto_ack => {
                return vec![self.log("fails, and the auto-acked message is lost")];
            }
            Outcome::Reject => ("rejects it", Code::Reject { requeue: false }),
            Outcome::Requeue => ("requeues it", Code::Reject { requeue: true }),
            Outcome::Nack => ("nacks it", Code::Nack),
            Outcome::Hang => ("hangs", Code::Hang(style)),
            Outcome::Crash if lang.is_short => ("crashes", Code::Exit),
            Outcome::Crash => ("crashes", Code::Crash { client, restart: consumer.restart }),
        };
        vec![self.log(what), lang.write(code)]
    }

    /// If the message has no key or no body, it gets that of the delivery.
    fn publish(&mut self, message: &Outgoing, is_in_rule: bool) -> String {
        let lang = self.lang;
        let index = self.consumer.messages().position(|it| std::ptr::eq(it, message));
        let entry = index.unwrap_or_default() + 1;
        let number = format!("n{entry}");
        let count = has_template(message)
            .then(|| self.count(self.client.variable(&format!("sent{entry}"), lang), &number));
        let writer = MessageWriter { message, number: Some(&number), lang };
        let mut properties = writer.properties();
        if message.keep_headers || is_in_rule {
            properties.remove("headers");
            properties.headers = Some(self.headers(message, is_in_rule));
        }
        let publish = lang.write(Code::Publish {
            exchange: &lang.text(message.exchange.as_deref().unwrap_or_default()),
            key: &writer.key().unwrap_or_else(|| "key".into()),
            body: &writer.body().unwrap_or_else(|| "text".into()),
            mandatory: message.mandatory,
            properties: &properties,
        });
        count.into_iter().chain([publish]).collect::<Vec<_>>().join("\n")
    }

    fn headers(&self, message: &Outgoing, is_in_rule: bool) -> String {
        let queue = self.queue();
        let kept = if is_in_rule { Code::HeadersWithoutCounts(&queue) } else { Code::HeadersOf };
        let kept = message.keep_headers.then(|| self.lang.write(kept));
        let mut own = message.content().properties.headers;
        own.retain(|name, _| !is_in_rule || &**name != RETRIES);
        match kept {
            Some(kept) if own.is_empty() && !is_in_rule => kept,
            _ => self.lang.write(Code::Headers {
                kept: kept.as_deref(),
                own: &own,
                has_retries: is_in_rule,
            }),
        }
    }

    fn count(&mut self, counter: String, variable: &str) -> String {
        let statement =
            self.lang.write(Code::Count { counter: &counter, variable, style: self.style });
        if !self.counters.contains(&counter) {
            self.counters.push(counter);
        }
        statement
    }

    fn settling(&self, statements: String) -> String {
        let Handler { lang, style, may_follow_crash, .. } = *self;
        match style {
            WorkStyle::Concurrent => {
                let settle = lang.write(Code::Settle { statements: &statements, may_follow_crash });
                format!("\n{settle}")
            }
            WorkStyle::OneAtATime | WorkStyle::Blocking => statements,
        }
    }

    /// The expression for the name of the message's queue.
    fn queue(&self) -> String {
        match &self.consumer.queues[..] {
            [only] => self.lang.text(&only.name),
            _ => "queue".into(),
        }
    }

    fn outcome(&self, rule: Option<&Rule>) -> Outcome {
        rule.map_or(self.consumer.outcome, |rule| rule.outcome)
    }

    fn can_hang(&self) -> bool {
        outcomes(self.consumer).any(|outcome| outcome == Outcome::Hang)
    }

    fn log(&self, what: &str) -> String {
        self.lang.write(Code::Log { name: &self.client.name, text: &self.lang.text(what) })
    }
}
