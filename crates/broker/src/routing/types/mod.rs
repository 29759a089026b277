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

use dyn_clone::DynClone;

use super::bindings::{Binding, BindingId, Bindings};
use crate::amqp::{AmqpResult, Table};
use crate::message::Message;

/// Declares the module and the [`ExchangeKind`] of each type. The module must have a function
/// `matcher`, which makes a [`Matcher`] from the arguments of a new exchange.
macro_rules! exchange_types {
    ($($name:literal => $variant:ident in $module:ident,)*) => {
        $(pub mod $module;)*

        /// The type of an exchange.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ExchangeKind {
            $($variant,)*
            /// A type that is not simulated. It routes nothing, and says so.
            Plugin,
        }

        impl ExchangeKind {
            /// The names of the simulated types.
            pub const NAMES: [&str; [$($name),*].len()] = [$($name),*];

            /// The type with this name in `exchange.declare`.
            pub fn of(name: &str) -> ExchangeKind {
                match name {
                    $($name => ExchangeKind::$variant,)*
                    _ => ExchangeKind::Plugin,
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
}

impl ExchangeKind {
    /// True for the four types that AMQP defines, which every broker and client library knows.
    pub fn is_standard(self) -> bool {
        matches!(self, Self::Direct | Self::Fanout | Self::Topic | Self::Headers)
    }
}

/// Decides which bindings of one exchange take a message. It may keep an index of them.
pub(super) trait Matcher: DynClone {
    /// Refuses a binding that makes no sense for this type.
    fn validate(&self, _: &Binding) -> AmqpResult {
        Ok(())
    }

    /// Called when a binding is added.
    fn add(&mut self, _: BindingId, _: &Binding) {}

    /// Called when a binding is removed.
    fn remove(&mut self, _: BindingId, _: &Binding) {}

    /// Appends the bindings that take the message, in any order. Repeats do no harm.
    fn find(&self, bindings: &Bindings, message: &Message, found: &mut Vec<BindingId>);
}

dyn_clone::clone_trait_object!(Matcher);
