//! Where the nodes are drawn, and where edges bend. The simulation never looks at this.

use serde::{Deserialize, Serialize};

use super::{NodeId, default_vhost, is_default, is_default_vhost};
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::OrderedMap;

/// The centre of a node, in pixels: x, then y.
pub type Position = [i32; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "Written", into = "Written")]
pub struct Layout {
    pub positions: OrderedMap<NodeId, Position>,
    pub bends: Bends,
    /// The layout from top to bottom, for a phone, once the user has moved something in it.
    pub down: Option<Box<Layout>>,
}

pub type Bends = Vec<Bend>;

/// A point that the edges from one node to another pass through.
#[derive(Clone, Debug, PartialEq)]
pub struct Bend {
    pub from: NodeId,
    pub to: NodeId,
    pub at: Position,
}

impl Bend {
    pub fn joins(&self, from: &NodeId, to: &NodeId) -> bool {
        self.from == *from && self.to == *to
    }
}

impl Layout {
    /// Gives a node's position and bends to another id or, with `None`, removes them.
    pub(super) fn change_id(&mut self, from: &NodeId, to: Option<&NodeId>) {
        if let (Some(position), Some(to)) = (self.positions.remove(from), to) {
            self.positions.insert(to.clone(), position);
        }
        self.bends.retain_mut(|bend| {
            [&mut bend.from, &mut bend.to]
                .into_iter()
                .filter(|end| **end == *from)
                .all(|end| to.map(|to| *end = to.clone()).is_some())
        });
        self.down.iter_mut().for_each(|down| down.change_id(from, to));
    }
}

type PositionsByName = OrderedMap<Name, Position>;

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
    shovel: PositionsByName,
    #[serde(skip_serializing_if = "is_default")]
    vhost: OrderedMap<Name, InVhost>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bend: Vec<WrittenBend>,
    #[serde(skip_serializing_if = "Option::is_none")]
    down: Option<Box<Layout>>,
}

/// A point that the links from one node to another pass through. A node is its kind and its name.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct WrittenBend {
    from: (WrittenKind, Name),
    to: (WrittenKind, Name),
    #[serde(default = "default_vhost", skip_serializing_if = "is_default_vhost")]
    vhost: Name,
    at: Position,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum WrittenKind {
    Producer,
    Exchange,
    Queue,
    Consumer,
    ReplyQueue,
    Shovel,
}

impl From<WrittenBend> for Bend {
    fn from(WrittenBend { from, to, vhost, at }: WrittenBend) -> Bend {
        let [from, to] = [from, to].map(|(kind, name)| match kind {
            WrittenKind::Producer => NodeId::Producer(name),
            WrittenKind::Exchange => NodeId::Exchange(Address::new(&vhost, &name)),
            WrittenKind::Queue => NodeId::Queue(Address::new(&vhost, &name)),
            WrittenKind::Consumer => NodeId::Consumer(name),
            WrittenKind::ReplyQueue => NodeId::ReplyQueue(name),
            WrittenKind::Shovel => NodeId::Shovel(Address::new(&vhost, &name)),
        });
        Bend { from, to, at }
    }
}

impl Bend {
    /// `None` if a file cannot have it: it joins an external client, or two virtual hosts.
    fn written(self) -> Option<WrittenBend> {
        let mut vhost = None;
        let mut end = |node: NodeId| {
            if let NodeId::Exchange(at) | NodeId::Queue(at) | NodeId::Shovel(at) = &node
                && *vhost.get_or_insert_with(|| at.vhost.clone()) != at.vhost
            {
                return None;
            }
            let kind = match node {
                NodeId::Producer(_) => WrittenKind::Producer,
                NodeId::Exchange(_) => WrittenKind::Exchange,
                NodeId::Queue(_) => WrittenKind::Queue,
                NodeId::Consumer(_) => WrittenKind::Consumer,
                NodeId::ReplyQueue(_) => WrittenKind::ReplyQueue,
                NodeId::Shovel(_) => WrittenKind::Shovel,
                NodeId::External(_) => return None,
            };
            Some((kind, node.name().clone()))
        };
        let (from, to) = (end(self.from)?, end(self.to)?);
        Some(WrittenBend { from, to, vhost: vhost.unwrap_or_else(default_vhost), at: self.at })
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
struct InVhost {
    #[serde(skip_serializing_if = "is_default")]
    exchange: PositionsByName,
    #[serde(skip_serializing_if = "is_default")]
    queue: PositionsByName,
    #[serde(skip_serializing_if = "is_default")]
    shovel: PositionsByName,
}

impl From<Written> for Layout {
    fn from(written: Written) -> Layout {
        let bends = written.bend.into_iter().map(Bend::from).collect();
        let mut layout = Layout { positions: OrderedMap::new(), bends, down: written.down };
        let mut add = |positions: PositionsByName, id: &dyn Fn(Name) -> NodeId| {
            layout
                .positions
                .extend(positions.into_iter().map(|(name, position)| (id(name), position)));
        };
        add(written.producer, &NodeId::Producer);
        add(written.consumer, &NodeId::Consumer);
        add(written.reply_queue, &NodeId::ReplyQueue);
        let root = (
            default_vhost(),
            InVhost { exchange: written.exchange, queue: written.queue, shovel: written.shovel },
        );
        for (vhost, within) in written.vhost.into_iter().chain([root]) {
            add(within.exchange, &|name| NodeId::Exchange(Address::new(&vhost, &name)));
            add(within.queue, &|name| NodeId::Queue(Address::new(&vhost, &name)));
            add(within.shovel, &|name| NodeId::Shovel(Address::new(&vhost, &name)));
        }
        layout
    }
}

impl From<Layout> for Written {
    fn from(layout: Layout) -> Written {
        let bend = layout.bends.into_iter().filter_map(Bend::written).collect();
        let mut written = Written { bend, down: layout.down, ..Written::default() };
        for (id, position) in layout.positions {
            let positions = match &id {
                NodeId::Producer(_) => &mut written.producer,
                NodeId::Consumer(_) => &mut written.consumer,
                NodeId::ReplyQueue(_) => &mut written.reply_queue,
                NodeId::External(_) => continue,
                NodeId::Exchange(at) if is_default_vhost(&at.vhost) => &mut written.exchange,
                NodeId::Queue(at) if is_default_vhost(&at.vhost) => &mut written.queue,
                NodeId::Shovel(at) if is_default_vhost(&at.vhost) => &mut written.shovel,
                NodeId::Shovel(at) => {
                    &mut written.vhost.entry(at.vhost.clone()).or_default().shovel
                }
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
