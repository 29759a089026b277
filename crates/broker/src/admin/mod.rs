//! What an operator sets up from outside the protocol: users, permissions and policies.

pub(crate) mod access;
pub(crate) mod operator;
mod policies;
mod policy_keys;
pub(crate) mod topic_permissions;
