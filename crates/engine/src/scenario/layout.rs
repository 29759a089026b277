//! Where the nodes are drawn. The simulation never looks at this.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{NodeId, default_vhost, is_default, is_default_vhost};
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;

/// The centre of a node, in pixels: x, then y.
pub type Position = [i32; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "Written", into = "Written")]
pub struct Layout(pub BTreeMap<NodeId, Position>);

type PositionsByName = BTreeMap<Name, Position>;

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
struct Written {
    #[serde(skip_serializing_if = "is_default")]
    producer: PositionsByName,
    #[serde(skip_serializing_if = "is_default")]
    exchange: PositionsByName,
    #[serde(skip_serializing_if = "is_default")]
    queue: PositionsByName,
    #[serde(skip_serializing_if = "is_default")]
    consumer: PositionsByName,
    #[serde(skip_serializing_if = "is_default")]
    reply_queue: PositionsByName,
    #[serde(skip_serializing_if = "is_default")]
    vhost: BTreeMap<Name, InVhost>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
struct InVhost {
    #[serde(skip_serializing_if = "is_default")]
    exchange: PositionsByName,
    #[serde(skip_serializing_if = "is_default")]
    queue: PositionsByName,
}

impl From<Written> for Layout {
    fn from(written: Written) -> Layout {
        let mut layout = Layout::default();
        let mut add = |positions: PositionsByName, id: &dyn Fn(Name) -> NodeId| {
            layout.0.extend(positions.into_iter().map(|(name, position)| (id(name), position)));
        };
        add(written.producer, &NodeId::Producer);
        add(written.consumer, &NodeId::Consumer);
        add(written.reply_queue, &NodeId::ReplyQueue);
        let root = (default_vhost(), InVhost { exchange: written.exchange, queue: written.queue });
        for (vhost, within) in written.vhost.into_iter().chain([root]) {
            add(within.exchange, &|name| NodeId::Exchange(Address::new(&vhost, &name)));
            add(within.queue, &|name| NodeId::Queue(Address::new(&vhost, &name)));
        }
        layout
    }
}

impl From<Layout> for Written {
    fn from(layout: Layout) -> Written {
        let mut written = Written::default();
        for (id, position) in layout.0 {
            let positions = match &id {
                NodeId::Producer(_) => &mut written.producer,
                NodeId::Consumer(_) => &mut written.consumer,
                NodeId::ReplyQueue(_) => &mut written.reply_queue,
                NodeId::External(_) => continue,
                NodeId::Exchange(at) if is_default_vhost(&at.vhost) => &mut written.exchange,
                NodeId::Queue(at) if is_default_vhost(&at.vhost) => &mut written.queue,
                NodeId::Exchange(at) => {
                    &mut written.vhost.entry(at.vhost.clone()).or_default().exchange
                }
                NodeId::Queue(at) => &mut written.vhost.entry(at.vhost.clone()).or_default().queue,
            };
            positions.insert(id.name().clone(), position);
        }
        written
    }
}
