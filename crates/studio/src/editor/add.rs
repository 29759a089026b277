//! Adding nodes, and finding them a free place.

use super::{EditError, Editor, GRID, Selected};
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{
    Consumer, Exchange, Layout, NodeId, Producer, Queue, Scenario, Work, default_vhost,
};
use hopscope_view::scene::geometry::{Point, Rect, point};
use hopscope_view::scene::{Graph, Node};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeKind {
    Producer,
    Exchange,
    Queue,
    Consumer,
}

impl NodeKind {
    pub const ALL: [NodeKind; 4] =
        [NodeKind::Producer, NodeKind::Exchange, NodeKind::Queue, NodeKind::Consumer];

    pub fn name(self) -> &'static str {
        match self {
            NodeKind::Producer => "producer",
            NodeKind::Exchange => "exchange",
            NodeKind::Queue => "queue",
            NodeKind::Consumer => "consumer",
        }
    }

    /// The first name such as `queue-1` that no node of this kind has.
    pub(super) fn free_address(self, scenario: &Scenario, vhost: &Name) -> Address {
        let name = |number| Name::from(format!("{}-{number}", self.name()));
        let mut numbered = (1..).map(|number| Address::new(vhost, &name(number)));
        numbered.find(|at| !scenario.contains(&self.id(at.clone()))).expect("some number is free")
    }

    pub(super) fn id(self, Address { name, vhost }: Address) -> NodeId {
        match self {
            NodeKind::Producer => NodeId::Producer(name),
            NodeKind::Exchange => NodeId::Exchange(Address { name, vhost }),
            NodeKind::Queue => NodeId::Queue(Address { name, vhost }),
            NodeKind::Consumer => NodeId::Consumer(name),
        }
    }

    /// Where a new node of this kind goes, as a fraction of the view's width. Messages flow from
    /// left to right.
    fn column(self) -> f64 {
        match self {
            NodeKind::Producer => 0.08,
            NodeKind::Exchange => 0.31,
            NodeKind::Queue => 0.63,
            NodeKind::Consumer => 0.92,
        }
    }

    pub(super) fn add_to(self, scenario: &mut Scenario, at: Address) {
        match self {
            NodeKind::Producer => scenario.producers.push(Producer::new(at.name, at.vhost)),
            NodeKind::Exchange => scenario.exchanges.push(Exchange::new(at)),
            NodeKind::Queue => scenario.queues.push(Queue::new(at)),
            NodeKind::Consumer => {
                scenario.consumers.push(Consumer {
                    work: Work::Fixed(Span::seconds(1)),
                    ..Consumer::new(at.name, at.vhost)
                });
            }
        }
    }
}

impl Editor {
    /// Adds a node where there is room in view, in the virtual host of the selection, and selects it.
    pub fn add(&mut self, kind: NodeKind) -> Result<(), EditError> {
        // A new node is connected to nothing, so a focus would hide it.
        self.focus(None);
        let in_use = self
            .selected_nodes()
            .chain(self.diagram.nodes.keys())
            .find_map(|node| self.scenario().vhost_of(node));
        let vhost = in_use.or_else(|| self.scope().vhost.clone()).unwrap_or_else(default_vhost);
        let address = kind.free_address(self.scenario(), &vhost);
        let (id, view) = (kind.id(address.clone()), self.camera.clear_view());
        let preferred = point(view.min.x + view.size().x * kind.column(), view.centre().y);
        self.edit_near(Some(self.clear_of_external(preferred)), |scenario| {
            kind.add_to(scenario, address);
            Ok(())
        })?;
        self.camera.is_fitted = false;
        let view = self.camera.clear_view();
        if !self.diagram.nodes.get(&id).is_some_and(|node| view.contains(node.centre)) {
            self.reframe();
        }
        if self.is_far() || !self.camera.clear_view().contains(self.diagram.nodes[&id].centre) {
            self.reveal_node(&id);
        }
        self.select([Selected::Node(id)]);
        self.additions += 1;
        Ok(())
    }

    /// Draws an exchange that is out of scope, or a built-in one that nothing uses yet.
    pub(crate) fn reveal(&mut self, exchange: NodeId) -> Result<(), EditError> {
        if self.bring_into_scope(&exchange) {
            return Ok(());
        }
        self.show_vhost(None);
        let corner = self.drawing().free_corner();
        self.edit(|scenario| {
            scenario.layout.positions.insert(exchange, corner);
            Ok(())
        })?;
        self.reframe();
        Ok(())
    }
}

/// Gives a position to each node that an edit has added, such as the default exchange or a reply
/// queue. It goes near `preferred` or, without that, between its neighbours.
pub(super) fn place_new_nodes(graph: &Graph, layout: &mut Layout, preferred: Option<Point>) {
    let drawn: std::collections::BTreeSet<_> = graph.nodes.iter().map(|(id, _)| id).collect();
    layout.positions.retain(|id, _| drawn.contains(id));
    for (id, _) in &graph.nodes {
        if layout.positions.contains_key(id) {
            continue;
        }
        let neighbours =
            graph.edges.keys().filter_map(|edge| match (edge.from == *id, edge.to == *id) {
                (true, _) => layout.positions.get(&edge.to),
                (_, true) => layout.positions.get(&edge.from),
                _ => None,
            });
        let around = neighbours
            .map(|&position| Rect::spanning(position.into(), position.into()))
            .reduce(Rect::union);
        place_near(graph, layout, id, preferred.unwrap_or(around.unwrap_or_default().centre()));
    }
}

/// Places the node at `preferred` or, if that is taken, at the nearest free place above or below.
fn place_near(graph: &Graph, layout: &mut Layout, id: &NodeId, preferred: Point) {
    let footprint = |(id, look): &(NodeId, _), centre| {
        Node { id: id.clone(), look: Clone::clone(look), centre }.footprint()
    };
    let Some(entry) = graph.nodes.iter().find(|(other, _)| other == id) else { return };
    let taken: Vec<_> = graph
        .nodes
        .iter()
        .filter_map(|other| Some(footprint(other, (*layout.positions.get(&other.0)?).into())))
        .collect();
    let offsets =
        (0..).flat_map(|step| [f64::from(step), -f64::from(step)]).map(|step| step * 2.0 * GRID);
    let mut places = offsets.map(|offset| preferred + point(0.0, offset));
    let free = places
        .find(|&at| !taken.iter().any(|other| other.overlaps(footprint(entry, at).grown(GRID))));
    layout.positions.insert(id.clone(), free.unwrap_or(preferred).snapped(GRID));
}
