//! Exchanges and bindings, and the route from an exchange to the queues.

mod bindings;
mod delayed;
mod exchange;
mod hash;
mod ring;
mod route;
mod router;
mod types;

pub use bindings::{Binding, Bindings};
pub(crate) use bindings::{BindingId, DestinationId};
pub use delayed::{DELAYED_MESSAGE, DELAYED_TYPE};
pub(crate) use exchange::Exchanges;
pub use exchange::{BUILT_IN_EXCHANGES, Exchange, is_built_in};
pub use ring::{Bucket, Hashed, Ring, Share};
pub use route::{Decision, Match, Matches, Route, RouteStep};
pub(crate) use router::{RouteBuffers, Router};
pub use types::{ExchangeKind, consistent_hash, headers, topic};
