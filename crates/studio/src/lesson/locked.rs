//! The parts of a lesson's scenario that the learner may not change. A run that changes one does
//! not count.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{Consumer, Outgoing, Producer, Program, Scenario, Text};
use hopscope_engine::timeline::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum LockedPart {
    /// Which producers there are. Any program may be one.
    Producers,
    /// Which consumers there are. Any program may be one.
    Consumers,
    /// That no consumer reads more queues than at the start. A lesson frees it with the consumers.
    #[serde(skip_deserializing)]
    Subscriptions,
    /// What is sent, when, how often and whether again, and that nothing is sent by hand.
    Messages,
    /// The routing keys and headers of what is sent.
    Keys,
    /// How long consumers work and on how many messages at once, their heartbeats, when they start,
    /// and the arguments of those that have any.
    Work,
    /// How consumers' work ends, and whether they skip duplicates.
    Outcomes,
    /// Scripted faults, the seed and the disk's speed, and that no fault is caused by hand.
    Faults,
    /// The version of RabbitMQ. A lesson cannot free it.
    #[serde(skip_deserializing)]
    Version,
}

impl LockedPart {
    pub const ALL: [LockedPart; 9] = [
        LockedPart::Version,
        LockedPart::Producers,
        LockedPart::Consumers,
        LockedPart::Subscriptions,
        LockedPart::Messages,
        LockedPart::Keys,
        LockedPart::Work,
        LockedPart::Outcomes,
        LockedPart::Faults,
    ];

    /// The parts that a lesson's `free` may have.
    pub fn freeable() -> impl Iterator<Item = LockedPart> {
        LockedPart::ALL.into_iter().filter(|it| *it != LockedPart::Version && it.freed_by() == *it)
    }

    /// The entry of a lesson's `free` that unlocks this part.
    pub(super) fn freed_by(self) -> LockedPart {
        if self == LockedPart::Subscriptions { LockedPart::Consumers } else { self }
    }

    pub(super) fn is_changed(self, start: &Scenario, now: &Scenario) -> bool {
        let mut producers = pairs(&start.producers, &now.producers, |it| &it.name);
        let mut consumers = pairs(&start.consumers, &now.consumers, |it| &it.name);
        let is_system_changed = match self {
            LockedPart::Version => start.version() != now.version(),
            LockedPart::Producers => {
                !has_same_names(&start.producers, &now.producers, |it| &it.name)
                    || !has_same_programs(start, now)
            }
            LockedPart::Consumers => {
                !has_same_names(&start.consumers, &now.consumers, |it| &it.name)
                    || !has_same_programs(start, now)
            }
            LockedPart::Faults => {
                (&start.actions, start.seed, start.broker.disk_write)
                    != (&now.actions, now.seed, now.broker.disk_write)
            }
            _ => false,
        };
        is_system_changed
            || producers.any(|(start, now)| self.is_changed_in_producer(start, now))
            || consumers.any(|(start, now)| self.is_changed_in_consumer(start, now))
    }

    // The next three functions name every field, so a new setting does not compile until it is
    // locked. Those with `_` are always free.

    fn is_changed_in_producer(self, start: &Producer, now: &Producer) -> bool {
        let Producer {
            resend,
            send,
            name: _,
            vhost: _,
            user: _,
            connection: _,
            exchange: _,
            confirm: _,
            rpc: _,
        } = start;
        self == LockedPart::Messages && (*resend != now.resend || send.len() != now.send.len())
            || send.iter().zip(&now.send).any(|(start, now)| self.is_changed_in_message(start, now))
    }

    fn is_changed_in_message(self, start: &Outgoing, now: &Outgoing) -> bool {
        let Outgoing {
            at,
            every,
            count,
            body,
            message_id,
            key,
            headers,
            keep_headers,
            cc,
            bcc,
            exchange: _,
            priority: _,
            persistent: _,
            mandatory: _,
            expiration: _,
            content_type: _,
            content_encoding: _,
            correlation_id: _,
            reply_to: _,
            timestamp: _,
            kind: _,
            user_id: _,
            app_id: _,
        } = start;
        match self {
            LockedPart::Messages => {
                (at, every, count, body) != (&now.at, &now.every, &now.count, &now.body)
                    || varying(message_id) != varying(&now.message_id)
            }
            LockedPart::Keys => {
                (key, headers, keep_headers, cc, bcc)
                    != (&now.key, &now.headers, &now.keep_headers, &now.cc, &now.bcc)
            }
            _ => false,
        }
    }

    fn is_changed_in_consumer(self, start: &Consumer, now: &Consumer) -> bool {
        let Consumer {
            queues,
            work,
            at,
            concurrency,
            heartbeat,
            blocking,
            arguments,
            outcome,
            rules,
            requeue_on_failure,
            skip_duplicates,
            publish,
            name: _,
            vhost: _,
            user: _,
            connection: _,
            prefetch: _,
            global_prefetch: _,
            auto_ack: _,
            poll: _,
            priority: _,
            exclusive: _,
            restart: _,
            reply: _,
            declare: _,
        } = start;
        match self {
            LockedPart::Subscriptions => now.queues.len() > queues.len().max(1),
            LockedPart::Work => {
                (work, at, concurrency, heartbeat, blocking)
                    != (&now.work, &now.at, &now.concurrency, &now.heartbeat, &now.blocking)
                    || !arguments.is_empty() && *arguments != now.arguments
            }
            LockedPart::Outcomes => {
                (outcome, rules, requeue_on_failure, skip_duplicates)
                    != (&now.outcome, &now.rules, &now.requeue_on_failure, &now.skip_duplicates)
            }
            // What a consumer publishes is free, but for what varies and whether it keeps headers.
            _ => {
                let (start, now) = (locked_onward(publish), locked_onward(&now.publish));
                let none = Outgoing::default();
                (0..start.len().max(now.len())).any(|index| {
                    let [start, now] = [&start, &now].map(|list| list.get(index).unwrap_or(&none));
                    self.is_changed_in_message(start, now)
                })
            }
        }
    }

    pub(super) fn is_changed_by(self, input: &Input) -> bool {
        matches!(
            (self, input),
            (LockedPart::Messages, Input::Send(..)) | (LockedPart::Faults, Input::Inject(_))
        )
    }
}

fn varying(text: &Option<Text>) -> Option<Text> {
    text.clone().filter(|text| text.plain().is_none())
}

/// The messages that a consumer publishes, with only their locked settings.
fn locked_onward(messages: &[Outgoing]) -> Vec<Outgoing> {
    let locked = messages.iter().map(|message| Outgoing {
        key: varying(&message.key),
        body: varying(&message.body),
        message_id: varying(&message.message_id),
        keep_headers: message.keep_headers,
        ..Outgoing::default()
    });
    locked.filter(|message| *message != Outgoing::default()).collect()
}

/// Pairs the clients that have the same name in both lists.
fn pairs<'a, T>(
    start: &'a [T],
    now: &'a [T],
    name: fn(&T) -> &Name,
) -> impl Iterator<Item = (&'a T, &'a T)> {
    let now: BTreeMap<_, _> = now.iter().map(|client| (name(client), client)).collect();
    start.iter().filter_map(move |client| Some((client, *now.get(name(client))?)))
}

fn has_same_names<T>(start: &[T], now: &[T], name: fn(&T) -> &Name) -> bool {
    start.len() == now.len() && pairs(start, now, name).count() == start.len()
}

/// True if the two differ at most in their programs' texts and arguments.
pub(crate) fn has_same_programs(start: &Scenario, now: &Scenario) -> bool {
    let given = |it: &Program| (it.language, it.copies.unwrap_or(1));
    has_same_names(&start.programs, &now.programs, |it| &it.name)
        && pairs(&start.programs, &now.programs, |it| &it.name)
            .all(|(start, now)| given(start) == given(now))
}

/// Writes the name that the lesson file's `free` uses.
impl fmt::Display for LockedPart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
