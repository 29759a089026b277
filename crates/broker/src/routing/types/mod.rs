//! The types of exchange.
//!
//! To add one:
//!
//! 1. Copy `fanout.rs`, and implement [`Matcher`] in the copy.
//! 2. Add a line to `exchange_types!` below. The broker, scenarios and the editor now accept the type.
//! 3. Describe it as `about-TYPE` in each language's `forms.ftl`.
//! 4. Run `hopscope schema > content/scenario.schema.json`.
//!
//! Until the view crate has an arm for it in `picture/node.rs` and `explain/binding_check.rs`, the
//! type is drawn with a `?`, and its matches are not explained.

use std::rc::Rc;

use dyn_clone::DynClone;

use super::bindings::{Binding, BindingId, Bindings};
use super::delayed::{DELAYED_MESSAGE, DELAYED_TYPE};
use super::ring::Ring;
use crate::amqp::{AmqpResult, Table, Value};
use crate::message::Message;
use crate::version::Rules;

/// Declares the module and the [`ExchangeKind`] of each type. The module must have a function
/// `matcher`, which makes a [`Matcher`] from the arguments of a new exchange.
macro_rules! exchange_types {
    ($($name:literal => $variant:ident in $module:ident,)*) => {
        $(pub mod $module;)*

        /// The type of an exchange.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Snapshot)]
        #[non_exhaustive]
        pub enum ExchangeKind {
            $($variant,)*
            /// A type that is not simulated. It routes nothing, and says so.
            Plugin,
        }

        impl ExchangeKind {
            /// The names of the types that some version simulates.
            pub const NAMES: [&str; [$($name),*].len()] = [$($name),*];

            /// The type with this name in `exchange.declare`.
            pub fn of(name: &str) -> ExchangeKind {
                match name {
                    $($name => ExchangeKind::$variant,)*
                    _ => ExchangeKind::Plugin,
                }
            }

            /// The inverse of [`ExchangeKind::of`]. It is empty for a type that is not simulated.
            pub fn name(self) -> &'static str {
                match self {
                    $(ExchangeKind::$variant => $name,)*
                    ExchangeKind::Plugin => "",
                }
            }

            pub(super) fn matcher(self, arguments: &Table) -> Option<Box<dyn Matcher>> {
                match self {
                    $(ExchangeKind::$variant => Some($module::matcher(arguments)),)*
                    ExchangeKind::Plugin => None,
                }
            }
        }
    };
}

exchange_types! {
    "direct" => Direct in direct,
    "fanout" => Fanout in fanout,
    "topic" => Topic in topic,
    "headers" => Headers in headers,
    "x-consistent-hash" => ConsistentHash in consistent_hash,
    "x-modulus-hash" => ModulusHash in modulus_hash,
}

impl ExchangeKind {
    /// The type with this name in one version.
    pub fn in_version(name: &str, rules: &Rules) -> ExchangeKind {
        match ExchangeKind::of(name) {
            ExchangeKind::ModulusHash if !rules.has_modulus_hash => ExchangeKind::Plugin,
            kind => kind,
        }
    }

    /// How an exchange with this type and these arguments routes.
    pub fn routing(name: &str, arguments: &Table, rules: &Rules) -> ExchangeKind {
        let inner = arguments.get(DELAYED_TYPE).filter(|_| name == DELAYED_MESSAGE);
        ExchangeKind::in_version(inner.and_then(Value::as_text).map_or(name, |it| it), rules)
    }

    /// Refuses the arguments of a new exchange, if they make no sense for this type.
    pub(crate) fn validate(self, arguments: &Table) -> AmqpResult {
        match self {
            ExchangeKind::ConsistentHash => consistent_hash::hashed(arguments).map(drop),
            _ => Ok(()),
        }
    }

    /// True if a message takes exactly one binding, which a hash picks.
    pub fn is_hash(self) -> bool {
        matches!(self, Self::ConsistentHash | Self::ModulusHash)
    }

    /// True for the four types that AMQP defines, which every broker and client library knows.
    pub fn is_standard(self) -> bool {
        matches!(self, Self::Direct | Self::Fanout | Self::Topic | Self::Headers)
    }
}

/// Decides which bindings of one exchange take a message. It may keep an index of them.
pub(super) trait Matcher: DynClone {
    /// Refuses a binding that makes no sense for this type.
    fn validate(&self, _: &Binding, _: &Rules) -> AmqpResult {
        Ok(())
    }

    /// Called when a binding is added.
    fn add(&mut self, _: BindingId, _: &Binding) {}

    /// Called when a binding is removed.
    fn remove(&mut self, _: BindingId, _: &Binding) {}

    /// A few bindings among which any that equals this one is, if its key and destination tell too little.
    fn alike(&self, _: &Binding) -> Option<Vec<BindingId>> {
        None
    }

    /// Appends the bindings that take the message, in any order. Repeats do no harm.
    fn find(&self, _: &Bindings, _: &Message, _found: &mut Vec<BindingId>) {}

    /// A hash exchange has this and `bucket` in place of `find`.
    fn ring(&self) -> Option<&Rc<Ring>> {
        None
    }

    /// The message's bucket on a ring that is not empty.
    fn bucket(&self, _: &Message) -> u64 {
        0
    }
}

dyn_clone::clone_trait_object!(Matcher);
