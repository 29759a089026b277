//! The buckets of a hash exchange. A message's hash picks one, and each belongs to one binding.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use super::bindings::{Binding, BindingId};
use crate::address::ResourceKind;
use crate::amqp::{Name, Value};
use crate::message::Message;

#[derive(Clone, Debug, Default, PartialEq, Snapshot)]
pub struct Ring {
    pub hashed: Hashed,
    shares: Vec<Share>,
}

/// The part of a message that an exchange hashes.
#[derive(Clone, Debug, Default, PartialEq, Snapshot)]
pub enum Hashed {
    #[default]
    Key,
    Header(Name),
    Property(Name),
}

/// The consecutive buckets that lead to one queue or exchange.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct Share {
    pub kind: ResourceKind,
    pub destination: Name,
    pub buckets: Range<u64>,
    pub(super) binding: BindingId,
}

/// Where on a ring a message fell.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct Bucket {
    pub ring: Rc<Ring>,
    pub index: u64,
}

impl Ring {
    /// The shares, by their buckets.
    pub fn shares(&self) -> &[Share] {
        &self.shares
    }

    pub fn bucket_count(&self) -> u64 {
        self.shares.last().map_or(0, |last| last.buckets.end)
    }

    pub(super) fn hashing(hashed: Hashed) -> Rc<Ring> {
        Rc::new(Ring { hashed, shares: Vec::new() })
    }

    /// Gives a binding `weight` buckets, before those of the share with this index.
    pub(super) fn insert(&mut self, index: usize, id: BindingId, binding: &Binding, weight: u64) {
        let (kind, destination) = (binding.kind, binding.destination.clone());
        self.shares.insert(index, Share { kind, destination, buckets: 0..weight, binding: id });
        self.renumber_from(index);
    }

    /// Removes a share, if there is one. The later buckets move up.
    pub(super) fn remove(&mut self, index: Option<usize>) {
        if let Some(index) = index {
            self.shares.remove(index);
            self.renumber_from(index);
        }
    }

    fn renumber_from(&mut self, index: usize) {
        let mut start = self.shares[..index].last().map_or(0, |before| before.buckets.end);
        for Share { buckets, .. } in &mut self.shares[index..] {
            *buckets = start..start + (buckets.end - buckets.start);
            start = buckets.end;
        }
    }
}

impl Hashed {
    /// That part of the message. It is void if the message lacks it.
    pub fn of(&self, message: &Message) -> Value {
        let properties = &message.content.properties;
        let text = match self {
            Hashed::Key => Some(message.key.clone()),
            Hashed::Header(name) => {
                return properties.headers.get(name).cloned().unwrap_or(Value::Void);
            }
            Hashed::Property(name) => match &**name {
                "correlation_id" => properties.correlation_id.clone(),
                "message_id" => properties.message_id.clone(),
                _ => properties.timestamp.map(|seconds| seconds.to_string().into()),
            },
        };
        text.map_or(Value::Void, Value::Text)
    }
}

impl Share {
    pub fn leads_to_end_of(&self, binding: &Binding) -> bool {
        (self.kind, &self.destination) == (binding.kind, &binding.destination)
    }
}

impl Bucket {
    /// The share that the bucket is in.
    pub fn share(&self) -> &Share {
        &self.ring.shares[self.ring.shares.partition_point(|it| it.buckets.end <= self.index)]
    }
}

/// Writes the buckets: `3`, or `3–5`.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.buckets.start, self.buckets.end - 1) {
            (first, last) if first == last => write!(f, "{first}"),
            (first, last) => write!(f, "{first}–{last}"),
        }
    }
}
