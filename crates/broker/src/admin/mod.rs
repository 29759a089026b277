//! What an operator sets up from outside the protocol: users, permissions, policies and alarms.

pub(crate) mod access;
mod alarm;
mod deletion;
mod listings;
pub(crate) mod operator;
pub(crate) mod policies;
mod policy_keys;
pub(crate) mod topic_permissions;

pub use listings::ChannelInfo;
