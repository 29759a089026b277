//! A scenario's topology as the commands and methods that set it up or take it down.

use super::SetupError;
use super::{Binding, Exchange, NodeId, Permission, Queue, Scenario};
use hopscope_broker::amqp::method::{
    ExchangeBind, ExchangeDeclare, ExchangeDelete, ExchangeUnbind, QueueBind, QueueDeclare,
    QueueDelete, QueueUnbind,
};
use hopscope_broker::amqp::{Method, Name};
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_broker::time::Time;
use hopscope_broker::{
    self as broker, Broker, Command, ConnectionId, GUEST, Login, OPERATOR_USER, Policy,
    TopicPermission,
};

/// One entry of a scenario's topology.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Definition<'a> {
    Permission(&'a Permission),
    Policy(&'a Policy),
    Exchange(&'a Exchange),
    Queue(&'a Queue),
    Binding(&'a Binding),
    TopicPermission(&'a TopicPermission),
}

impl Scenario {
    /// All definitions in the order in which they are set up, each with its index in its section.
    pub fn topology(&self) -> impl Iterator<Item = (usize, Definition<'_>)> {
        (self.permissions.iter().map(Definition::Permission).enumerate())
            .chain(self.policies.iter().map(Definition::Policy).enumerate())
            .chain(self.exchanges.iter().map(Definition::Exchange).enumerate())
            .chain(self.queues.iter().map(Definition::Queue).enumerate())
            .chain(self.bindings.iter().map(Definition::Binding).enumerate())
            .chain(self.topic_permissions.iter().map(Definition::TopicPermission).enumerate())
    }
}

/// What identifies a definition across edits: two with the same identity are versions of one thing.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Identity<'a> {
    names: [&'a str; 5],
    section: &'static str,
    arguments: String,
}

impl<'a> Definition<'a> {
    /// The definition's section in a scenario file.
    pub fn section(self) -> &'static str {
        match self {
            Definition::Permission(_) => "permission",
            Definition::Policy(_) => "policy",
            Definition::Exchange(_) => "exchange",
            Definition::Queue(_) => "queue",
            Definition::Binding(_) => "binding",
            Definition::TopicPermission(_) => "topic_permission",
        }
    }

    /// The exchange or the queue that it declares.
    pub fn node(self) -> Option<NodeId> {
        match self {
            Definition::Exchange(exchange) => Some(NodeId::Exchange(exchange.address())),
            Definition::Queue(queue) => Some(NodeId::Queue(queue.address())),
            _ => None,
        }
    }

    pub fn identity(self) -> Identity<'a> {
        let named = |name: &'a Name, vhost: &'a Name| Identity {
            section: self.section(),
            names: [name, vhost, "", "", ""],
            arguments: String::new(),
        };
        match self {
            Definition::Permission(it) => named(&it.user, &it.vhost),
            Definition::TopicPermission(it) => {
                Identity { arguments: it.exchange.to_string(), ..named(&it.user, &it.vhost) }
            }
            // An operator policy may have the name of an ordinary one.
            Definition::Policy(it) => Identity {
                arguments: if it.operator { "operator" } else { "" }.into(),
                ..named(&it.name, &it.vhost)
            },
            Definition::Exchange(it) => named(&it.name, &it.vhost),
            Definition::Queue(it) => named(&it.name, &it.vhost),
            Definition::Binding(it) => {
                let [queue, exchange] =
                    [&it.queue, &it.exchange].map(|name| name.as_deref().unwrap_or_default());
                Identity {
                    section: self.section(),
                    names: [queue, exchange, &it.key, &it.source, &it.vhost],
                    arguments: it.sorted_arguments(),
                }
            }
        }
    }
}

/// Sets up and takes down the topology, as a user with every permission and a connection to each
/// virtual host.
#[derive(Clone, Default, Snapshot)]
pub(crate) struct Operator {
    connections: OrderedMap<Name, ConnectionId>,
}

impl Operator {
    /// Makes the virtual hosts, users and plugins that the scenario names.
    pub(crate) fn prepare(&mut self, broker: &mut Broker, now: Time, scenario: &Scenario) {
        let users: OrderedSet<_> = (scenario.permissions.iter().map(|permission| &permission.user))
            .chain(scenario.topic_permissions.iter().map(|permission| &permission.user))
            .chain(scenario.producers.iter().map(|producer| &producer.user))
            .chain(scenario.consumers.iter().map(|consumer| &consumer.user))
            .collect();
        let plugins = scenario.exchanges.iter().map(|exchange| &exchange.kind);
        let plugins = plugins.filter(|kind| kind.starts_with("x-")).chain(&scenario.plugin_types);
        let vhosts = scenario.vhost_names().into_iter().map(|vhost| Command::AddVhost {
            default_queue_type: scenario.default_queue_type(&vhost).map(|kind| kind.name().into()),
            vhost,
        });
        let commands = vhosts
            .chain(
                users
                    .into_iter()
                    .map(|user| Command::AddUser { user: user.clone(), password: GUEST.into() }),
            )
            .chain(plugins.map(|kind| Command::EnablePlugin { exchange_type: kind.clone() }))
            .chain([Command::Configure(scenario.config())]);
        for command in commands {
            broker.operate(now, command).expect("these commands cannot fail");
        }
    }

    pub(crate) fn set_up(
        &mut self,
        broker: &mut Broker,
        now: Time,
        definition: Definition,
    ) -> Result<(), SetupError> {
        match definition {
            Definition::Permission(Permission { user, vhost, configure, write, read }) => {
                let permission = broker::Permission {
                    configure: configure.clone(),
                    write: write.clone(),
                    read: read.clone(),
                };
                operate(
                    broker,
                    now,
                    Command::SetPermission { user: user.clone(), vhost: vhost.clone(), permission },
                )
            }
            Definition::TopicPermission(it) => {
                operate(broker, now, Command::SetTopicPermission(it.clone()))
            }
            Definition::Policy(policy) => operate(broker, now, Command::SetPolicy(policy.clone())),
            Definition::Exchange(exchange) => {
                self.send(broker, now, &exchange.vhost, exchange.declaration())
            }
            Definition::Queue(queue) => self.send(broker, now, &queue.vhost, queue.declaration()),
            Definition::Binding(binding) => {
                self.send(broker, now, &binding.vhost, binding.declaration())
            }
        }
    }

    pub(crate) fn take_down(
        &mut self,
        broker: &mut Broker,
        now: Time,
        definition: Definition,
    ) -> Result<(), SetupError> {
        match definition {
            Definition::Permission(it) => {
                let (user, vhost) = (it.user.clone(), it.vhost.clone());
                // In a scenario, `guest` may do anything where it has no permission.
                let command = if &*user == GUEST {
                    let permission = broker::Permission::everything();
                    Command::SetPermission { user, vhost, permission }
                } else {
                    Command::ClearPermission { user, vhost }
                };
                operate(broker, now, command)
            }
            Definition::TopicPermission(it) => {
                operate(broker, now, Command::ClearTopicPermission(it.clone()))
            }
            Definition::Policy(Policy { name, vhost, operator, .. }) => operate(
                broker,
                now,
                Command::ClearPolicy {
                    name: name.clone(),
                    vhost: vhost.clone(),
                    operator: *operator,
                },
            ),
            Definition::Exchange(Exchange { name, vhost, .. }) => self.send(
                broker,
                now,
                vhost,
                ExchangeDelete { exchange: name.clone(), if_unused: false }.into(),
            ),
            Definition::Queue(queue) => self.send(broker, now, &queue.vhost, queue.removal()),
            Definition::Binding(binding) => {
                self.send(broker, now, &binding.vhost, binding.removal())
            }
        }
    }

    pub(crate) fn send(
        &mut self,
        broker: &mut Broker,
        now: Time,
        vhost: &Name,
        method: Method,
    ) -> Result<(), SetupError> {
        let channel = self.connect(broker, now, vhost)?.channel(1);
        let open = (!broker.is_open(channel)).then_some(Method::ChannelOpen);
        let mut methods = open.into_iter().chain([method]);
        methods.try_for_each(|method| broker.handle(now, channel, method)).map_err(SetupError::from)
    }

    fn connect(
        &mut self,
        broker: &mut Broker,
        now: Time,
        vhost: &Name,
    ) -> Result<ConnectionId, SetupError> {
        if let Some(&id) = self.connections.get(vhost).filter(|&&id| broker.is_connected(id)) {
            return Ok(id);
        }
        let (user, permission) = (Name::from(OPERATOR_USER), broker::Permission::everything());
        broker.operate(now, Command::AddUser { user: user.clone(), password: GUEST.into() })?;
        broker.operate(
            now,
            Command::SetPermission { user: user.clone(), vhost: vhost.clone(), permission },
        )?;
        let id = broker.connect(Login {
            user,
            vhost: vhost.clone(),
            is_direct: true,
            ..Login::default()
        })?;
        self.connections.insert(vhost.clone(), id);
        Ok(id)
    }
}

fn operate(broker: &mut Broker, now: Time, command: Command) -> Result<(), SetupError> {
    Ok(broker.operate(now, command)?)
}

impl Exchange {
    pub fn declaration(&self) -> Method {
        let Exchange { name: exchange, kind, durable, auto_delete, internal, arguments, .. } =
            self.clone();
        ExchangeDeclare {
            exchange,
            kind,
            passive: false,
            durable,
            auto_delete,
            internal,
            arguments,
        }
        .into()
    }
}

impl Queue {
    pub fn declaration(&self) -> Method {
        let Queue { name: queue, durable, exclusive, auto_delete, arguments, .. } = self.clone();
        QueueDeclare { queue, passive: false, durable, exclusive, auto_delete, arguments }.into()
    }

    pub(crate) fn removal(&self) -> Method {
        QueueDelete { queue: self.name.clone(), ..QueueDelete::default() }.into()
    }
}

impl Binding {
    pub fn declaration(&self) -> Method {
        let Binding { source, queue, exchange, key: routing_key, arguments, .. } = self.clone();
        match queue {
            Some(queue) => QueueBind { queue, exchange: source, routing_key, arguments }.into(),
            None => ExchangeBind {
                source,
                destination: exchange.unwrap_or_default(),
                routing_key,
                arguments,
            }
            .into(),
        }
    }

    pub fn removal(&self) -> Method {
        let Binding { source, queue, exchange, key: routing_key, arguments, .. } = self.clone();
        match queue {
            Some(queue) => QueueUnbind { queue, exchange: source, routing_key, arguments }.into(),
            None => ExchangeUnbind {
                source,
                destination: exchange.unwrap_or_default(),
                routing_key,
                arguments,
            }
            .into(),
        }
    }
}
