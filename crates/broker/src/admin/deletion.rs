//! Deleting a virtual host or a user.

use crate::amqp::{Name, ReplyCode};
use crate::routing::is_built_in;
use crate::{Broker, Closing, CommandError, Login, Removal};

impl Broker {
    /// As in RabbitMQ, the queues go first, so consumers are cancelled before their connections
    /// close.
    pub(super) fn delete_vhost(&mut self, vhost: &Name) -> Result<(), CommandError> {
        self.require_vhost(vhost)?;
        self.remove_shovels(vhost);
        for id in self.queue_ids.in_vhost(vhost) {
            self.remove_queue(id, Removal::VhostDeleted);
        }
        for address in self.exchange_addresses(vhost) {
            match is_built_in(&address.name) {
                true => self.exchanges.remove(&address),
                false => self.remove_exchange(&address, Removal::VhostDeleted),
            }
        }
        self.force_closed(&|login| login.vhost == *vhost, "vhost", vhost);
        for user in self.users.values_mut() {
            user.clear_permission(vhost);
            user.topic_permissions.retain(|it| it.stated.vhost != *vhost);
        }
        for operator in [false, true] {
            self.policies_mut(operator).clear_vhost(vhost);
        }
        self.default_queue_types.retain(|(other, _)| other != vhost);
        self.queue_ids.remove_vhost(vhost);
        self.vhosts.remove(vhost);
        Ok(())
    }

    pub(super) fn delete_user(&mut self, user: &Name) -> Result<(), CommandError> {
        self.users.remove(user).ok_or_else(|| CommandError::unknown_user(user))?;
        self.force_closed(&|login| login.user == *user, "user", user);
        Ok(())
    }

    /// Closes the connections that depend on a deleted virtual host or user.
    fn force_closed(&mut self, is_affected: &dyn Fn(&Login) -> bool, kind: &str, name: &str) {
        let error = ReplyCode::ConnectionForced.because(format!("{kind} '{name}' is deleted"));
        let why = Closing::Error(error);
        for id in self.connections.keys().copied().collect::<Vec<_>>() {
            if self.connections.get(&id).is_some_and(|it| is_affected(&it.login)) {
                self.close_connection(id, &why);
            }
        }
    }
}
