//! Users, logins and permissions.

use serde::{Deserialize, Serialize};

use super::topic_permissions::TopicPatterns;
use crate::amqp::{Name, ReplyCode};
use crate::collections::{OrderedMap, OrderedSet};
use crate::shovel::SHOVEL_USER;
use crate::{Address, AmqpResult, Broker, ChannelId, Login, Pattern, ResourceKind};

/// The user who may do anything in each new virtual host, until a permission is set or cleared.
pub const GUEST: &str = "guest";
/// The user who sets a scenario up, so that no permission in it gets in the way.
pub const OPERATOR_USER: &str = "(operator)";

/// True for a user that only the simulation logs in as. RabbitMQ has no such users.
pub fn is_internal_user(name: &str) -> bool {
    name == OPERATOR_USER || name == SHOVEL_USER
}

/// The names that a user may use in one virtual host. An empty pattern allows none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Snapshot)]
pub struct Permission {
    pub configure: Pattern,
    pub write: Pattern,
    pub read: Pattern,
}

impl Permission {
    pub fn everything() -> Permission {
        let all = Pattern::everything();
        Permission { configure: all.clone(), write: all.clone(), read: all }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Access {
    Configure,
    Write,
    Read,
}

#[derive(Clone, Default, Snapshot)]
pub(crate) struct User {
    pub password: Name,
    pub permissions: OrderedMap<Name, Permission>,
    /// The virtual hosts in which the user may do anything, if `permissions` has no entry. This
    /// saves `guest` the regular expressions.
    pub full_access: OrderedSet<Name>,
    pub topic_permissions: Vec<TopicPatterns>,
}

impl User {
    pub(crate) fn with_password(password: Name) -> User {
        User { password, ..User::default() }
    }

    pub(super) fn clear_permission(&mut self, vhost: &Name) {
        self.permissions.remove(vhost);
        self.full_access.remove(vhost);
    }
}

impl Broker {
    /// True if the user may do anything in the virtual host, unless a permission is set there.
    fn is_unrestricted(&self, user: &Name, vhost: &Name) -> bool {
        self.users.get(user).is_some_and(|it| it.full_access.contains(vhost))
            || &**user == SHOVEL_USER
    }

    pub(crate) fn authenticate(
        &self,
        Login { user: name, password, vhost, .. }: &Login,
    ) -> AmqpResult {
        let Some(user) = self.users.get(name).filter(|user| user.password == *password) else {
            return Err(ReplyCode::AccessRefused.because(
                "Login was refused using authentication mechanism PLAIN. \
                 For details see the broker logfile.",
            ));
        };
        if !self.vhosts.contains(vhost) {
            return Err(ReplyCode::NotAllowed.because(format!("vhost {vhost} not found")));
        }
        if !self.is_unrestricted(name, vhost) && !user.permissions.contains_key(vhost) {
            let reason = format!("access to vhost '{vhost}' refused for user '{name}'");
            return Err(ReplyCode::NotAllowed.because(reason));
        }
        Ok(())
    }

    /// Checks that the channel's user may declare an exchange or a queue passively.
    pub(crate) fn permit_passive(
        &self,
        on: ChannelId,
        kind: ResourceKind,
        to: &Address,
    ) -> AmqpResult {
        if !self.rules().checks_passive_declare {
            return Ok(());
        }
        let permit = |access| self.permit(on, access, kind, to);
        permit(Access::Read)
            .or_else(|_| permit(Access::Write))
            .or_else(|_| permit(Access::Configure))
    }

    /// Checks that the channel's user has this access to an exchange or a queue.
    pub(crate) fn permit(
        &self,
        on: ChannelId,
        access: Access,
        kind: ResourceKind,
        to: &Address,
    ) -> AmqpResult {
        let user = &self.channels[&on].user;
        let permission = self.users.get(user).and_then(|user| user.permissions.get(&to.vhost));
        if permission.is_none() && self.is_unrestricted(user, &to.vhost) {
            return Ok(());
        }
        let is_default = kind == ResourceKind::Exchange && to.name.is_empty();
        let to = if is_default { &to.with_name(&"amq.default".into()) } else { to };
        let (verb, pattern) = match access {
            Access::Configure => ("configure", permission.map(|given| &given.configure)),
            Access::Write => ("write", permission.map(|given| &given.write)),
            Access::Read => ("read", permission.map(|given| &given.read)),
        };
        if pattern.is_some_and(|pattern| !pattern.is_empty() && pattern.matches(&to.name)) {
            return Ok(());
        }
        let reason = format!("{verb} access to {} refused for user '{user}'", to.describe(kind));
        Err(ReplyCode::AccessRefused.because(reason))
    }
}
