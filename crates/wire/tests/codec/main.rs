//! A connection's bytes, written and read by an independent codec: the crate `amq-protocol`.

mod client;
mod confirms;
mod from_broker;
mod from_client;
mod random;
mod rules;
