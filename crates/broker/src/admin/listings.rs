//! What an operator can list, besides the exchanges and the queues.

use std::rc::Rc;

use super::access::is_internal_user;
use crate::amqp::Name;
use crate::channel::PublishMode;
use crate::queue::{Consumer, Queue, QueueKind};
use crate::routing::Binding;
use crate::{
    Address, Broker, ChannelId, Config, ConnectionId, Login, Permission, Policy, TopicPermission,
};

/// The state of an open channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChannelInfo {
    pub id: ChannelId,
    /// The prefetch of each consumer that starts from now on.
    pub prefetch: u16,
    pub consumers: usize,
    pub unacked: usize,
    pub has_confirms: bool,
    pub has_transactions: bool,
}

impl Broker {
    pub fn config(&self) -> Config {
        self.config
    }

    /// The virtual hosts, sorted by name.
    pub fn vhosts(&self) -> impl Iterator<Item = &Name> {
        self.vhosts.iter()
    }

    pub fn has_vhost(&self, name: &str) -> bool {
        self.vhosts.contains(name)
    }

    /// The default type of queue that an operator has set for the virtual host.
    pub fn stated_queue_type(&self, vhost: &Name) -> Option<QueueKind> {
        self.default_queue_types.iter().find(|(name, _)| name == vhost).map(|(_, kind)| *kind)
    }

    /// The users, sorted by name, without the [internal](is_internal_user) ones.
    pub fn users(&self) -> impl Iterator<Item = &Name> {
        self.users.keys().filter(|name| !is_internal_user(name))
    }

    pub fn has_user(&self, name: &str) -> bool {
        !is_internal_user(name) && self.users.contains_key(name)
    }

    /// True if the user can connect to the virtual host.
    pub fn has_permission(&self, user: &str, vhost: &str) -> bool {
        let user = self.users.get(user);
        user.is_some_and(|it| it.permissions.contains_key(vhost) || it.full_access.contains(vhost))
    }

    /// What the user may do in the virtual host. `None` if the user cannot connect to it.
    pub fn permission(&self, user: &str, vhost: &str) -> Option<Permission> {
        let user = self.users.get(user)?;
        let full = || user.full_access.contains(vhost).then(Permission::everything);
        user.permissions.get(vhost).cloned().or_else(full)
    }

    /// Each permission after its user and its virtual host, sorted by user.
    pub fn permissions(&self) -> impl Iterator<Item = (&Name, &Name, Permission)> {
        let everything = Permission::everything();
        self.users.iter().filter(|(name, _)| !is_internal_user(name)).flat_map(
            move |(name, user)| {
                let everything = everything.clone();
                let full = user.full_access.iter().filter(|it| !user.permissions.contains_key(*it));
                let stated =
                    user.permissions.iter().map(move |(vhost, it)| (name, vhost, it.clone()));
                full.map(move |vhost| (name, vhost, everything.clone())).chain(stated)
            },
        )
    }

    /// The topic permissions, sorted by user.
    pub fn topic_permissions(&self) -> impl Iterator<Item = &TopicPermission> {
        self.users.values().flat_map(|user| &user.topic_permissions).map(|it| &*it.stated)
    }

    /// The policies and then the operator policies, each sorted by name.
    pub fn policies(&self) -> impl Iterator<Item = &Policy> {
        self.policies.iter().chain(self.operator_policies.iter())
    }

    /// Each binding after the address of its source. The default exchange has none.
    pub fn bindings(&self) -> impl Iterator<Item = (&Address, &Rc<Binding>)> {
        (self.exchanges.iter())
            .flat_map(|(source, exchange)| exchange.bindings.iter().map(move |it| (source, it)))
    }

    /// The open connections, oldest first. Those of shovels and of the operator are among them.
    pub fn connections(&self) -> impl Iterator<Item = (ConnectionId, &Login)> {
        self.connections.iter().map(|(id, connection)| (*id, &connection.login))
    }

    /// Where and as whom an open connection has logged in.
    pub fn login(&self, connection: ConnectionId) -> Option<&Login> {
        Some(&self.connections.get(&connection)?.login)
    }

    /// True if the connection is one of a shovel's two.
    pub fn is_shovel_connection(&self, connection: ConnectionId) -> bool {
        self.shovel_on(connection).is_some()
    }

    /// The open channels of a connection, by number.
    pub fn channels(&self, of: ConnectionId) -> impl Iterator<Item = ChannelInfo> {
        self.open_channels(of).map(|id| {
            let channel = &self.channels[&id];
            ChannelInfo {
                id,
                prefetch: channel.prefetch,
                consumers: channel.consumers.len(),
                unacked: channel.unacked.len(),
                has_confirms: matches!(channel.mode, PublishMode::Confirms { .. }),
                has_transactions: matches!(channel.mode, PublishMode::Transactions(_)),
            }
        })
    }

    /// Each consumer after its queue.
    pub fn consumers(&self) -> impl Iterator<Item = (&Queue, &Consumer)> {
        self.queues().flat_map(|queue| queue.consumers.iter().map(move |it| (queue, it)))
    }
}
