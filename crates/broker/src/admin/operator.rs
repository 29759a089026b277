//! What an operator does from outside the protocol, as with `rabbitmqctl`.

use serde::{Deserialize, Serialize};

use crate::CommandError;
use crate::admin::access::User;
use crate::amqp::method::ExchangeDeclare;
use crate::amqp::{Name, ReplyCode, Table};
use crate::policy::default_vhost;
use crate::queue::{QueueKind, Trigger};
use crate::routing::BUILT_IN_EXCHANGES;
use crate::time::Time;
use crate::{
    Address, Broker, Change, Closing, Config, Event, GUEST, Loss, Permission, Policy, Removal,
    Shovel, TopicPermission,
};

/// An operator's command. Its JSON is that of a step in a conformance case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do")]
pub enum Command {
    #[serde(rename = "vhost.add")]
    AddVhost {
        vhost: Name,
        /// The type of a queue that names none. It changes a virtual host that exists.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        default_queue_type: Option<Name>,
    },
    /// Deletes all that the virtual host has, and closes its connections.
    #[serde(rename = "vhost.delete")]
    DeleteVhost { vhost: Name },
    #[serde(rename = "user.add")]
    AddUser { user: Name, password: Name },
    /// Also closes the user's connections.
    #[serde(rename = "user.delete")]
    DeleteUser { user: Name },
    #[serde(rename = "permission.set")]
    SetPermission {
        user: Name,
        #[serde(default = "default_vhost")]
        vhost: Name,
        #[serde(flatten)]
        permission: Permission,
    },
    #[serde(rename = "permission.clear")]
    ClearPermission {
        user: Name,
        #[serde(default = "default_vhost")]
        vhost: Name,
    },
    #[serde(rename = "topic_permission.set")]
    SetTopicPermission(TopicPermission),
    /// The permission's patterns do not matter.
    #[serde(rename = "topic_permission.clear")]
    ClearTopicPermission(TopicPermission),
    #[serde(rename = "policy.set")]
    SetPolicy(Policy),
    #[serde(rename = "policy.clear")]
    ClearPolicy {
        name: Name,
        #[serde(default = "default_vhost")]
        vhost: Name,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        operator: bool,
    },
    /// Stores a policy unchecked, as a broker keeps one that was set before an upgrade.
    #[serde(skip)]
    KeepPolicy(Policy),
    /// `value` is that of a shovel's parameter. Both ends must be in this broker.
    #[serde(rename = "shovel.set")]
    SetShovel {
        name: Name,
        #[serde(default = "default_vhost")]
        vhost: Name,
        value: Table,
    },
    #[serde(rename = "shovel.clear")]
    ClearShovel {
        name: Name,
        #[serde(default = "default_vhost")]
        vhost: Name,
    },
    #[serde(skip)]
    EnablePlugin { exchange_type: Name },
    #[serde(skip)]
    Configure(Config),
    #[serde(rename = "broker.restart")]
    Restart,
    #[serde(rename = "alarm.set")]
    SetMemoryAlarm,
    #[serde(rename = "alarm.clear")]
    ClearMemoryAlarm,
}

impl Broker {
    /// Carries out an operator's command. Frames that it causes wait in [`Broker::next_frame`].
    pub fn operate(&mut self, now: Time, command: Command) -> Result<(), CommandError> {
        self.now = now;
        match command {
            Command::AddVhost { vhost, default_queue_type } => {
                if let Some(name) = default_queue_type {
                    let kind = QueueKind::named(&name);
                    let kind = kind.ok_or_else(|| CommandError::unknown_queue_type(&name))?;
                    self.default_queue_types.retain(|(other, _)| *other != vhost);
                    self.default_queue_types.push((vhost.clone(), kind));
                }
                self.add_vhost(vhost);
            }
            Command::DeleteVhost { vhost } => self.delete_vhost(&vhost)?,
            Command::AddUser { user, password } => {
                self.users.entry(user).or_default().password = password;
            }
            Command::DeleteUser { user } => self.delete_user(&user)?,
            Command::SetPermission { user, vhost, permission } => {
                self.require_vhost(&vhost)?;
                self.user_mut(&user)?.permissions.insert(vhost, permission);
                self.forget_permitted_exchanges();
            }
            Command::ClearPermission { user, vhost } => {
                self.user_mut(&user)?.clear_permission(&vhost);
                self.forget_permitted_exchanges();
            }
            Command::SetTopicPermission(permission) => self.set_topic_permission(&permission)?,
            Command::ClearTopicPermission(permission) => {
                self.clear_topic_permission(&permission)?
            }
            Command::SetPolicy(policy) => {
                self.require_vhost(&policy.vhost)?;
                policy.validate(self.rules())?;
                self.operate(now, Command::KeepPolicy(policy))?;
            }
            Command::KeepPolicy(policy) => {
                self.events.push(Change::PolicySet(policy.name.clone()).into());
                let vhost = policy.vhost.clone();
                self.policies_mut(policy.operator).set(policy);
                self.apply_policies(&vhost);
            }
            Command::ClearPolicy { name, vhost, operator } => {
                self.policies_mut(operator).clear(&Address::new(&vhost, &name));
                self.events.push(Change::PolicyCleared(name).into());
                self.apply_policies(&vhost);
            }
            Command::SetShovel { name, vhost, value } => {
                self.require_vhost(&vhost)?;
                let shovel = Shovel::new(Address::new(&vhost, &name), &value);
                self.set_shovel(shovel.ok_or_else(|| CommandError::unusable_shovel(&name))?);
            }
            Command::ClearShovel { name, vhost } => {
                _ = self.clear_shovel(&Address::new(&vhost, &name))
            }
            Command::EnablePlugin { exchange_type } => drop(self.plugins.insert(exchange_type)),
            Command::Configure(config) => self.configure(config),
            Command::Restart => self.restart(),
            Command::SetMemoryAlarm => self.set_memory_alarm(true),
            Command::ClearMemoryAlarm => self.set_memory_alarm(false),
        }
        self.route_dead_letters();
        Ok(())
    }

    /// Makes every channel check its right to publish again.
    fn forget_permitted_exchanges(&mut self) {
        self.channels.iter_mut().for_each(|(_, channel)| channel.recent_exchanges.clear());
    }

    pub(crate) fn require_vhost(&self, vhost: &Name) -> Result<(), CommandError> {
        let exists = self.vhosts.contains(vhost);
        exists.then_some(()).ok_or_else(|| CommandError::unknown_vhost(vhost))
    }

    pub(super) fn user_mut(&mut self, name: &Name) -> Result<&mut User, CommandError> {
        self.users.get_mut(name).ok_or_else(|| CommandError::unknown_user(name))
    }

    pub(crate) fn add_vhost(&mut self, vhost: Name) {
        for (name, kind) in BUILT_IN_EXCHANGES {
            let declared = ExchangeDeclare {
                exchange: name.into(),
                kind: kind.into(),
                durable: true,
                internal: name == "amq.rabbitmq.trace",
                ..ExchangeDeclare::default()
            };
            let address = Address::new(&vhost, &declared.exchange);
            let (index, rules) = (self.queue_ids.intern_vhost(&vhost), self.rules());
            self.exchanges.add(address, index, declared, rules);
        }
        if self.vhosts.insert(vhost.clone()) {
            if let Some(guest) = self.users.get_mut(&Name::from(GUEST)) {
                guest.full_access.insert(vhost);
            }
            self.retry_shovels();
        }
    }

    fn configure(&mut self, config: Config) {
        self.config = Config { version: self.version(), ..config };
        for channel in self.channels.keys().copied().collect::<Vec<_>>() {
            self.set_ack_timer(channel);
        }
    }

    /// Closes all connections, and deletes transient queues and messages. Transient exchanges and
    /// their bindings stay, because RabbitMQ stores them all.
    fn restart(&mut self) {
        self.events.push(Event::Restarted);
        let queues: Vec<_> = self.queues.keys().copied().collect();
        // Stops deliveries, so that a requeued message does not go to a connection that closes
        // next.
        for queue in self.queues.values_mut() {
            queue.consumers.suspend_all();
        }
        let shutdown = ReplyCode::ConnectionForced
            .because("broker forced connection closure with reason 'shutdown'");
        for connection in self.connections.keys().copied().collect::<Vec<_>>() {
            self.close_connection(connection, &Closing::Error(shutdown.clone()));
        }
        for id in queues {
            let Some(queue) = self.queues.get_mut(&id) else { continue };
            if queue.is_durable() {
                for copy in queue.take_transient() {
                    self.lose(id, copy, Loss::Restart);
                }
                self.renew_expiry_on_declare(id);
                self.restart_forwarding(id);
                self.dispatch(id, Trigger::BacklogChanged);
            } else {
                self.remove_queue(id, Removal::Restart);
            }
        }
    }
}
