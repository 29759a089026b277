//! Writes down what a running broker has, as a scenario.

use std::collections::BTreeSet;

use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::queue::{self, QueueKind};
use hopscope_broker::routing::{ExchangeKind, is_built_in};
use hopscope_broker::{Address, Broker, Config, DEFAULT_VHOST, GUEST, ResourceKind};
use hopscope_engine::scenario::{
    Binding, BrokerSettings, Exchange, Parameter, Permission, Queue, Scenario, Vhost,
};

/// The broker's topology as a scenario without clients. It passes its check, unless it is larger
/// than a scenario may be.
///
/// Exclusive queues are kept, as they are part of the picture. Those of shovels are not, as a shovel
/// makes its own. A server-named queue gets [another name](name_in_scenario).
pub fn scenario_of(broker: &Broker) -> Scenario {
    let Config { version, ack_timeout, ack_check_every, disk_write } = broker.config();
    let exchanges = exchanges(broker);
    let plugin_types: BTreeSet<_> = (exchanges.iter().map(|exchange| exchange.kind.clone()))
        .filter(|kind| !kind.starts_with("x-") && ExchangeKind::of(kind) == ExchangeKind::Plugin)
        .collect();
    let queues = broker.queues().filter(|queue| !belongs_to_shovel(broker, queue));
    Scenario {
        rabbitmq: Some(version),
        broker: BrokerSettings { ack_timeout, ack_check_every, disk_write },
        plugin_types: plugin_types.into_iter().collect(),
        vhosts: vhosts(broker),
        permissions: permissions(broker),
        topic_permissions: broker.topic_permissions().cloned().collect(),
        parameters: (broker.shovels())
            .map(|shovel| Parameter {
                component: Parameter::SHOVEL.into(),
                name: shovel.address.name.clone(),
                vhost: shovel.address.vhost.clone(),
                value: plain_table(&shovel.value),
            })
            .collect(),
        policies: broker.policies().cloned().collect(),
        exchanges,
        queues: queues.map(|it| queue(broker, it)).collect(),
        bindings: bindings(broker),
        ..Scenario::default()
    }
}

/// The name that [`scenario_of`] gives to a queue. No client may declare a name that starts with
/// `amq.`, so `amq.gen-7` becomes `gen-7`, or `_gen-7` if that is taken.
pub fn name_in_scenario(broker: &Broker, queue: &Address) -> Name {
    let Some(mut name) = queue.name.strip_prefix("amq.").map(Name::from) else {
        return queue.name.clone();
    };
    while broker.queue(&queue.with_name(&name)).is_some() {
        name = format!("_{name}").into();
    }
    name
}

/// The table with the nearest values that a file can spell.
fn plain_table(table: &Table) -> Table {
    table.iter().map(|(key, value)| (key.clone(), plain_value(value))).collect()
}

fn plain_value(value: &Value) -> Value {
    match value.to_plain() {
        Value::List(items) => Value::List(items.iter().map(plain_value).collect()),
        Value::Table(table) => Value::Table(plain_table(&table)),
        Value::Float(number) if !number.is_finite() => Value::Void,
        plain => plain,
    }
}

fn belongs_to_shovel(broker: &Broker, queue: &queue::Queue) -> bool {
    queue.owner.is_some_and(|owner| broker.is_shovel_connection(owner))
}

fn vhosts(broker: &Broker) -> Vec<Vhost> {
    let all = broker.vhosts().map(|name| Vhost {
        default_queue_type: broker.stated_queue_type(name).map(|kind| kind.name().into()),
        ..Vhost::new(name.clone())
    });
    all.filter(|it| &*it.name != DEFAULT_VHOST || it.default_queue_type.is_some()).collect()
}

/// A scenario need not say that `guest` may do anything.
fn permissions(broker: &Broker) -> Vec<Permission> {
    let everything = hopscope_broker::Permission::everything();
    (broker.permissions())
        .filter(|(user, _, permission)| &***user != GUEST || *permission != everything)
        .map(|(user, vhost, hopscope_broker::Permission { configure, write, read })| Permission {
            user: user.clone(),
            vhost: vhost.clone(),
            configure,
            write,
            read,
        })
        .collect()
}

fn exchanges(broker: &Broker) -> Vec<Exchange> {
    let declared = broker.exchanges().filter(|(address, _)| !is_built_in(&address.name));
    declared
        .map(|(address, exchange)| Exchange {
            kind: exchange.declared.kind.clone(),
            durable: exchange.declared.durable,
            auto_delete: exchange.declared.auto_delete,
            internal: exchange.declared.internal,
            arguments: plain_table(&exchange.declared.arguments),
            ..Exchange::new(address.clone())
        })
        .collect()
}

fn queue(broker: &Broker, queue: &queue::Queue) -> Queue {
    let mut arguments = plain_table(&queue.declared.arguments);
    // The broker adds this argument to every queue. It goes without saying for the usual type.
    let usual = broker.default_queue_type(&queue.address.vhost);
    if queue.kind == QueueKind::DEFAULT && usual == QueueKind::DEFAULT {
        arguments.shift_remove("x-queue-type");
    }
    Queue {
        durable: queue.declared.durable,
        exclusive: queue.declared.exclusive,
        auto_delete: queue.declared.auto_delete,
        arguments,
        ..Queue::new(queue.address.with_name(&name_in_scenario(broker, &queue.address)))
    }
}

fn bindings(broker: &Broker) -> Vec<Binding> {
    let all = broker.bindings().filter_map(|(source, binding)| {
        let destination = source.with_name(&binding.destination);
        let name = match binding.kind {
            ResourceKind::Exchange => destination.name,
            ResourceKind::Queue if belongs_to_shovel(broker, broker.queue(&destination)?) => {
                return None;
            }
            ResourceKind::Queue => name_in_scenario(broker, &destination),
        };
        Some(Binding {
            key: binding.key.clone(),
            arguments: plain_table(&binding.arguments),
            ..Binding::new(source, binding.kind, name)
        })
    });
    // Bindings that differ only in the widths of their numbers are one binding in a file.
    let mut seen = BTreeSet::new();
    all.filter(|binding| seen.insert(binding.identity())).collect()
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use hopscope_broker::Login;
    use hopscope_broker::amqp::Method;
    use hopscope_broker::amqp::method::{QueueBind, QueueDeclare};
    use hopscope_broker::time::Time;
    use hopscope_engine::sim::Sim;

    use super::*;

    #[test]
    fn a_server_named_queue_keeps_its_bindings_under_a_name_that_can_be_declared() {
        let mut broker = Broker::new(Config::default());
        let channel = broker.connect(Login::default()).unwrap().channel(1);
        let bind = |width| QueueBind {
            exchange: "amq.headers".into(),
            routing_key: "k".into(),
            arguments: Table::from([("size".into(), width)]),
            ..QueueBind::default()
        };
        let methods: [Method; 4] = [
            Method::ChannelOpen,
            QueueDeclare { exclusive: true, ..QueueDeclare::default() }.into(),
            bind(Value::I8(1)).into(),
            bind(Value::Int(1)).into(),
        ];
        methods.into_iter().for_each(|it| broker.handle(Time::START, channel, it).unwrap());

        let scenario = scenario_of(&broker);
        assert!(scenario.checked().unwrap().refusals.is_empty());
        let ([queue], [binding]) = (&scenario.queues[..], &scenario.bindings[..]) else {
            panic!("{scenario:?}")
        };
        assert!(queue.exclusive && queue.name.starts_with("gen-") && queue.arguments.is_empty());
        assert_eq!(binding.queue.as_ref(), Some(&queue.name));
    }

    #[test]
    fn the_scenario_of_each_example_gives_the_same_broker_again() {
        for example in hopscope_engine::examples::EXAMPLES {
            let mut sim = Sim::new(Rc::new(example.scenario()));
            (0..20).for_each(|_| _ = sim.step());
            let scenario = scenario_of(sim.broker());
            assert_eq!(scenario_of(&scenario.checked().unwrap().broker).queues, scenario.queues);
            assert_eq!(scenario_of(&scenario.declared().broker).bindings, scenario.bindings);
        }
    }
}
