//! The snapshots of a queue's kind, and of the state that is special to that kind.
//!
//! A method on [`Behaviour`] would be simpler, but the lean widget would then have to link it.

use std::any::Any;

use super::QueueKind;
use super::classic::Classic;
use super::kind::Behaviour;
use super::log::Log;
use super::quorum::Quorum;
use crate::snapshot::{Reader, Snapshot, Writer, malformed};

impl Snapshot for QueueKind {
    fn write_to(&self, to: &mut Writer) {
        to.bytes(self.name().as_bytes());
    }

    fn read_from(from: &mut Reader) -> Self {
        QueueKind::named(from.text()).unwrap_or_else(|| malformed())
    }
}

/// Lists every type that implements [`Behaviour`], each with a number of its own.
macro_rules! behaviours {
    ($($number:literal => $kind:ty),*) => {
        impl Snapshot for Box<dyn Behaviour> {
            fn write_to(&self, to: &mut Writer) {
                let behaviour: &dyn Any = &**self;
                $(if let Some(behaviour) = behaviour.downcast_ref::<$kind>() {
                    to.number($number);
                    return to.write(behaviour);
                })*
                unreachable!("every kind of queue is listed");
            }

            fn read_from(from: &mut Reader) -> Self {
                match from.number() {
                    $($number => Box::new(from.read::<$kind>()),)*
                    _ => malformed(),
                }
            }
        }
    };
}

behaviours!(0 => Classic, 1 => Quorum, 2 => Log);
