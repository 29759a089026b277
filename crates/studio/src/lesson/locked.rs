//! The parts of a lesson's scenario that the learner may not change. A run that changes one does
//! not count.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{Consumer, Outgoing, Scenario};
use hopscope_engine::timeline::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LockedPart {
    /// Which producers there are.
    Producers,
    /// Which consumers there are.
    Consumers,
    /// What is sent, when and how often, and that nothing is sent by hand.
    Messages,
    /// The routing keys and headers of what is sent.
    Keys,
    /// How long consumers work, when they start, and the arguments of those that have any.
    Work,
    /// How consumers' work ends.
    Outcomes,
    /// Scripted faults, the seed and the disk's speed, and that no fault is caused by hand.
    Faults,
    /// The version of RabbitMQ. A lesson cannot free it.
    #[serde(skip_deserializing)]
    Version,
}

impl LockedPart {
    pub const ALL: [LockedPart; 8] = [
        LockedPart::Version,
        LockedPart::Producers,
        LockedPart::Consumers,
        LockedPart::Messages,
        LockedPart::Keys,
        LockedPart::Work,
        LockedPart::Outcomes,
        LockedPart::Faults,
    ];

    pub(super) fn is_changed(self, start: &Scenario, now: &Scenario) -> bool {
        let has_messages_that_differ = |differ: fn(&Outgoing, &Outgoing) -> bool| {
            pairs(&start.producers, &now.producers, |it| &it.name)
                .any(|(a, b)| a.send.iter().zip(&b.send).any(|(a, b)| differ(a, b)))
        };
        let has_consumers_that_differ = |differ: fn(&Consumer, &Consumer) -> bool| {
            pairs(&start.consumers, &now.consumers, |it| &it.name).any(|(a, b)| differ(a, b))
        };
        match self {
            LockedPart::Version => start.version() != now.version(),
            LockedPart::Producers => {
                !has_same_names(&start.producers, &now.producers, |it| &it.name)
            }
            LockedPart::Consumers => {
                !has_same_names(&start.consumers, &now.consumers, |it| &it.name)
            }
            LockedPart::Messages => {
                pairs(&start.producers, &now.producers, |it| &it.name)
                    .any(|(a, b)| a.send.len() != b.send.len())
                    || has_messages_that_differ(|a, b| !a.has_timing_of(b) || a.body != b.body)
            }
            LockedPart::Keys => has_messages_that_differ(|a, b| {
                (&a.key, &a.headers, &a.cc, &a.bcc) != (&b.key, &b.headers, &b.cc, &b.bcc)
            }),
            LockedPart::Work => has_consumers_that_differ(|a, b| {
                (a.work, a.at) != (b.work, b.at)
                    || !a.arguments.is_empty() && a.arguments != b.arguments
            }),
            LockedPart::Outcomes => has_consumers_that_differ(|a, b| {
                (a.outcome, &a.rules, a.requeue_on_failure)
                    != (b.outcome, &b.rules, b.requeue_on_failure)
            }),
            LockedPart::Faults => {
                (&start.actions, start.seed, start.broker.disk_write)
                    != (&now.actions, now.seed, now.broker.disk_write)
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

/// Writes the name that the lesson file's `free` uses.
impl fmt::Display for LockedPart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
