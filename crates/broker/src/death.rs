//! What a dead letter says of its deaths: `x-death`, and the headers that sum it up.

use std::rc::Rc;

use crate::amqp::{Name, Table, Value};
use crate::collections::FastMap;
use crate::message::{Extras, MessageData, header_bytes, value_bytes};
use crate::time::Span;

/// The memory of a first death's headers. A dead letter's weight already accounts for it.
const FIRST_DEATH_BYTES: u32 = 1900;

thread_local! {
    /// Cloning these is several times as fast as allocating and hashing their names again.
    static ENTRY: Table = blank(&["count", "reason", "queue", "time", "exchange", "routing-keys"]);
    static HEADERS: Table = blank(&[
        "x-first-death-exchange",
        "x-first-death-queue",
        "x-first-death-reason",
        "x-last-death-exchange",
        "x-last-death-queue",
        "x-last-death-reason",
        "x-death",
    ]);
}

fn blank(names: &[&str]) -> Table {
    names.iter().map(|&name| (name.into(), Value::Void)).collect()
}

/// Why a queue dead-letters a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Snapshot)]
pub enum DeathReason {
    Rejected,
    Expired,
    MaxLength,
    DeliveryLimit,
}

impl DeathReason {
    /// The reason as the `x-death` header spells it.
    pub fn name(self) -> &'static str {
        match self {
            DeathReason::Rejected => "rejected",
            DeathReason::Expired => "expired",
            DeathReason::MaxLength => "maxlen",
            DeathReason::DeliveryLimit => "delivery_limit",
        }
    }
}

/// The entries of `x-death` by their queue and reason, the latest last.
pub(crate) type Deaths = FastMap<(Name, DeathReason), Death>;

#[derive(Clone, Debug, PartialEq, Snapshot)]
pub(crate) struct Death {
    count: i64,
    /// An AMQP timestamp.
    first_time: u64,
    exchange: Name,
    keys: Vec<Name>,
    ttl: Option<Span>,
}

impl Death {
    fn entry(&self, queue: Value, reason: Value) -> Value {
        let (time, exchange) = (Value::Timestamp(self.first_time), self.exchange.clone());
        let (count, keys) = (Value::long(self.count), Value::text_list(&self.keys));
        let mut table = ENTRY.with(Table::clone);
        fill(&mut table, [count, reason, queue, time, Value::Text(exchange), keys]);
        if let Some(ttl) = self.ttl {
            let millis = ttl.as_millis().to_string();
            table.shift_insert(0, "original-expiration".into(), millis.as_str().into());
        }
        Value::Table(table)
    }
}

fn fill(table: &mut Table, values: impl IntoIterator<Item = Value>) {
    table.values_mut().zip(values).for_each(|(place, value)| *place = value);
}

impl MessageData {
    pub(crate) fn is_dead_letter(&self) -> bool {
        self.extras.as_ref().is_some_and(|it| !it.deaths.is_empty())
    }

    /// True if a consumer of this queue has rejected the message before.
    pub fn was_rejected_from(&self, queue: &Name) -> bool {
        let key = (queue.clone(), DeathReason::Rejected);
        self.extras.as_ref().is_some_and(|it| it.deaths.contains_key(&key))
    }

    /// The expiration that the message had at the latest death at which it had one.
    pub(crate) fn original_ttl(&self) -> Option<Span> {
        self.extras.as_ref()?.deaths.values().rev().find_map(|death| death.ttl)
    }

    /// True if the message died in this queue before, and no consumer has rejected it since.
    pub(crate) fn would_cycle(&self, queue: &Name) -> bool {
        use DeathReason::{DeliveryLimit, Expired, MaxLength, Rejected};
        let Some(Extras { deaths, .. }) = self.extras.as_deref() else { return false };
        let here = [Expired, MaxLength, DeliveryLimit].into_iter();
        let latest = here.filter_map(|reason| deaths.get_index_of(&(queue.clone(), reason))).max();
        latest.is_some_and(|index| deaths.keys().skip(index).all(|(_, why)| *why != Rejected))
    }

    /// Adds a death to the headers, and takes the expiration away.
    pub(crate) fn add_death(&mut self, queue: &Name, reason: DeathReason, timestamp: u64) {
        let Extras { cc, deaths, .. } = &mut **self.extras.get_or_insert_default();
        let (key, earlier) = ((queue.clone(), reason), deaths.len());
        let same = deaths.shift_remove_full(&key);
        let replaced = same.as_ref().map(|(index, ..)| earlier - 1 - index);
        let ttl = self.ttl.take();
        let mut death = same.map(|(.., death)| death).unwrap_or_else(|| Death {
            count: 0,
            first_time: timestamp,
            exchange: self.exchange.clone(),
            keys: std::iter::once(&self.key).chain(&*cc).cloned().collect(),
            ttl,
        });
        death.count += 1;
        let (queue, reason) = (Value::Text(queue.clone()), Value::from(reason.name()));
        let entry = death.entry(queue.clone(), reason.clone());
        deaths.insert(key, death);

        let properties = &mut Rc::make_mut(&mut self.content).properties;
        properties.expiration = None;
        let (headers, summary) =
            (&mut properties.headers, [Value::Text(self.exchange.clone()), queue, reason]);
        if earlier == 0 {
            // What a publisher has put in these headers is replaced.
            let mut added = HEADERS.with(Table::clone);
            let values = summary.clone().into_iter().chain(summary);
            fill(&mut added, values.chain([Value::List(vec![entry])]));
            if headers.is_empty() {
                *headers = added
            } else {
                headers.extend(added)
            }
            self.header_bytes = header_bytes(headers).saturating_sub(FIRST_DEATH_BYTES);
            return;
        }
        HEADERS.with(|names| headers.extend(names.keys().skip(3).cloned().zip(summary)));
        if let Some(Value::List(entries)) = headers.get_mut("x-death") {
            match replaced {
                Some(index) => drop(entries.remove(index)),
                None => self.header_bytes += value_bytes(&entry),
            }
            entries.insert(0, entry);
        }
    }
}
