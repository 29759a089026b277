//! Plugins' parameters, and the shovels among them.

use serde::{Deserialize, Serialize};

use super::{NodeId, Scenario, default_vhost, is_default, is_default_vhost};
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::{Address, Shovel, ShovelEnd};

/// A shovel, a federation upstream or another plugin's setting. Only a shovel with both ends in this
/// broker is simulated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Parameter {
    pub component: Name,
    pub name: Name,
    #[serde(default = "default_vhost", skip_serializing_if = "is_default_vhost")]
    pub vhost: Name,
    /// The parameter's settings, such as `src-queue` and `dest-uri`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: Table,
}

impl Parameter {
    /// The component that holds a virtual host's limits.
    pub const LIMITS: &str = "vhost-limits";
    /// The keys for a source and a destination. An import keeps only these and a shovel's settings,
    /// as any other may hold a plugin's secret.
    pub const ENDS: [&str; 11] = [
        "src-uri",
        "src-queue",
        "src-exchange",
        "src-exchange-key",
        "dest-uri",
        "dest-queue",
        "dest-exchange",
        "dest-exchange-key",
        "uri",
        "queue",
        "exchange",
    ];
    pub const SHOVEL: &str = "shovel";
    /// A shovel's other keys that hold one word, number or flag.
    pub const SHOVEL_SETTINGS: &str = "ack-mode src-protocol dest-protocol src-prefetch-count \
        prefetch-count src-delete-after delete-after dest-add-forward-headers add-forward-headers \
        dest-add-timestamp-header add-timestamp-header src-predeclared dest-predeclared reconnect-delay";
    /// A shovel's keys that hold a table.
    pub const SHOVEL_TABLES: [&str; 5] = [
        "src-queue-args",
        "dest-queue-args",
        "src-consumer-args",
        "dest-publish-properties",
        "publish-properties",
    ];

    pub fn address(&self) -> Address {
        Address::new(&self.vhost, &self.name)
    }

    /// The shovel that this sets up, if it is one that is simulated.
    pub fn shovel(&self) -> Option<Shovel> {
        (&*self.component == Parameter::SHOVEL).then(|| Shovel::new(self.address(), &self.value))?
    }

    pub fn is_shovel_at(&self, at: &Address) -> bool {
        (&*self.component, &self.name, &self.vhost) == (Parameter::SHOVEL, &at.name, &at.vhost)
    }
}

/// The queue or the exchange that a shovel's end names.
pub fn node_of_end(end: &ShovelEnd) -> Option<NodeId> {
    end.queue_address().map(NodeId::Queue).or(end.exchange_address().map(NodeId::Exchange))
}

impl Scenario {
    /// The parameter of a shovel. Of two with one name, the later counts.
    pub fn shovel(&self, at: &Address) -> Option<&Parameter> {
        self.parameters.iter().rfind(|it| it.is_shovel_at(at))
    }

    /// The shovels that are simulated, each with its parameter.
    pub fn shovels(&self) -> impl Iterator<Item = (&Parameter, Shovel)> {
        let all = self.parameters.iter().filter_map(|it| Some((it, it.shovel()?)));
        all.filter(|(it, shovel)| {
            self.shovel(&shovel.address).is_some_and(|last| std::ptr::eq(last, *it))
        })
    }

    /// Gives the shovels' ends at a node another name or, without one, removes those shovels.
    pub(super) fn update_shovel_ends(&mut self, node: &NodeId, to: Option<&Name>) {
        self.parameters.retain_mut(|parameter| {
            let Some(shovel) = parameter.shovel() else { return true };
            let ends = [("src", shovel.source), ("dest", shovel.destination)];
            ends.iter().filter(|(_, end)| node_of_end(end).as_ref() == Some(node)).all(
                |(prefix, _)| {
                    let key = format!("{prefix}-{}", node.kind()).into();
                    to.map(|to| parameter.value.insert(key, Value::Text(to.clone()))).is_some()
                },
            )
        });
    }
}
