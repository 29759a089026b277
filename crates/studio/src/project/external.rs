//! What a project shows of external clients, and of the exchanges and queues that they make.

use std::rc::Rc;

use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::{Address, ResourceKind};
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_formats::{name_in_scenario, scenario_of};
use hopscope_view::scene::geometry::{Direction, GRID};
use hopscope_view::scene::{Diagram, EdgeId, EdgeKind};

use super::Project;
use crate::editor::Selected;

/// How many consumers or bindings a card lists.
const MOST_LISTED: usize = 20;

impl Project {
    /// True if a client or an operator outside the scenario takes part in the active run, at any time.
    pub fn has_external_clients(&self) -> bool {
        let timeline = self.player().timeline();
        self.is_live()
            || timeline.furthest_state().1.external().is_some()
            || timeline.journal().1.iter().any(|entry| entry.input.is_external())
    }

    /// True if the external clients are a server's, live or recorded, and not the drawing's programs.
    pub fn has_remote_clients(&self) -> bool {
        self.has_external_clients() && !self.has_programs() && !self.is_handed_over()
    }

    /// Gives each editor the diagram that its run has now.
    pub(super) fn update_external_nodes(&mut self) {
        if let Some(counts) = &mut self.counts {
            counts.lay_out(self.viewer.drawing());
            self.panes[0].editor.show_external(Some(counts.diagram().clone()));
            return;
        }
        if let Some(moved) = self.panes[self.viewer.active()].editor.take_external_move() {
            self.viewer.move_external(moved.node, moved.direction, moved.position);
        }
        for (side, pane) in self.panes.iter_mut().enumerate() {
            let is_external = self.viewer.playback.players[side].display().external().is_some();
            let diagram = is_external.then(|| self.viewer.diagram(side));
            if pane.editor.show_external(diagram) && side == self.viewer.active() {
                if is_external && !pane.editor.is_read_only {
                    pane.editor.set_declared(scenario_of(self.viewer.player().sim().broker()));
                }
                let exchanges = external_exchanges(pane.editor.diagram());
                self.viewer.draft.offer_external(pane.editor.scenario(), exchanges);
            }
        }
    }

    /// The drawing or, in a run with external clients, the topology that the broker has at this
    /// moment, with the positions on screen. The drawing's programs stay, and its clients do if
    /// they still fit.
    pub fn topology(&self) -> Rc<Scenario> {
        let own = self.editor().scenario();
        if !self.has_external_clients() {
            return own.clone();
        }
        let broker = self.player().sim().broker();
        let mut topology = Scenario {
            title: own.title.clone(),
            description: own.description.clone(),
            notes: own.notes.clone(),
            programs: own.programs.clone(),
            ..scenario_of(broker)
        };
        if !own.producers.is_empty() || !own.consumers.is_empty() {
            let (producers, consumers) = (own.producers.clone(), own.consumers.clone());
            let with_clients = Scenario { producers, consumers, ..topology.clone() };
            if with_clients.check().is_ok() {
                topology = with_clients;
            }
        }
        let diagram = self.diagram(self.active());
        for node in diagram.nodes.values().filter(|node| node.direction() == Direction::Right) {
            let id = match &node.id {
                NodeId::Queue(at) => NodeId::Queue(at.with_name(&name_in_scenario(broker, at))),
                other => other.clone(),
            };
            if topology.contains(&id) {
                topology.layout.positions.insert(id, node.centre.snapped(GRID));
            }
        }
        topology.into()
    }

    /// What the broker knows of the selected external node or edge, under AMQP's names.
    pub fn external_details(&self) -> Table {
        let details = match self.editor().external_selection() {
            Some(Selected::Node(node)) => self.node_details(node),
            Some(Selected::Edge(edge)) => self.edge_details(edge),
            _ => None,
        };
        table(details.unwrap_or_default())
    }

    fn node_details(&self, node: &NodeId) -> Option<Vec<(&'static str, Value)>> {
        let (player, text) = (self.player(), |name: &Name| Value::Text(name.clone()));
        let broker = player.sim().broker();
        let optional = |name: Option<&Name>| name.map_or(Value::Void, text);
        Some(match node {
            NodeId::Exchange(at) => {
                let exchange = broker.exchange(at)?;
                vec![
                    ("vhost", text(&at.vhost)),
                    ("type", text(&exchange.declared.kind)),
                    ("durable", Value::Bool(exchange.declared.durable)),
                    ("auto_delete", Value::Bool(exchange.declared.auto_delete)),
                    ("internal", Value::Bool(exchange.declared.internal)),
                    ("policy", optional(exchange.policy.as_ref())),
                    ("arguments", Value::Table(exchange.declared.arguments.clone())),
                ]
            }
            NodeId::Queue(at) => {
                let queue = broker.queue(at)?;
                vec![
                    ("vhost", text(&at.vhost)),
                    ("durable", Value::Bool(queue.declared.durable)),
                    ("exclusive", Value::Bool(queue.declared.exclusive)),
                    ("auto_delete", Value::Bool(queue.declared.auto_delete)),
                    ("consumer_count", Value::Int(queue.consumers.len() as i64)),
                    ("policy", optional(queue.policy.as_ref().map(|it| &it.name))),
                    ("arguments", Value::Table(queue.declared.arguments.clone())),
                ]
            }
            _ => {
                let client = player.display().external()?.nodes().get(node)?;
                vec![
                    ("vhost", text(&client.vhost)),
                    ("user", optional(client.user.as_ref())),
                    ("basic.consume", self.subscriptions(node, None)),
                ]
            }
        })
    }

    fn edge_details(&self, edge: &EdgeId) -> Option<Vec<(&'static str, Value)>> {
        match (&edge.from, edge.kind) {
            (NodeId::Queue(queue), EdgeKind::Consume) => {
                Some(vec![("basic.consume", self.subscriptions(&edge.to, Some(queue)))])
            }
            (NodeId::Exchange(source), EdgeKind::Binding) => {
                let (method, kind) = match edge.to {
                    NodeId::Queue(_) => ("queue.bind", ResourceKind::Queue),
                    _ => ("exchange.bind", ResourceKind::Exchange),
                };
                let all = self.player().sim().broker().exchange(source)?.bindings.iter();
                let own = all.filter(|it| it.kind == kind && it.destination == *edge.to.name());
                let rows = own.take(MOST_LISTED).map(|binding| {
                    Value::Table(table(vec![
                        ("routing_key", Value::Text(binding.key.clone())),
                        ("arguments", Value::Table(binding.arguments.clone())),
                    ]))
                });
                Some(vec![(method, Value::List(rows.collect()))])
            }
            _ => None,
        }
    }

    /// The client's consumers on this queue or, with `None`, on any.
    fn subscriptions(&self, client: &NodeId, only: Option<&Address>) -> Value {
        let sim = self.player().sim();
        let queues = sim.broker().queues().filter(|it| only.is_none_or(|at| *at == *it.address));
        let all = queues.flat_map(|queue| queue.consumers.iter().map(move |it| (queue, it)));
        let own = all.filter(|(_, consumer)| sim.client_on(consumer.channel) == Some(client));
        let rows = own.take(MOST_LISTED).map(|(queue, consumer)| {
            Value::Table(table(vec![
                ("queue", Value::Text(queue.address.name.clone())),
                ("channel", Value::Int(consumer.channel.number.into())),
                ("prefetch_count", Value::Int(consumer.prefetch.into())),
                ("no_ack", Value::Bool(consumer.no_ack)),
                ("consumer_tag", Value::Text(consumer.tag.clone())),
            ]))
        });
        Value::List(rows.collect())
    }
}

/// A table without the entries that have no value, or an empty list or table.
fn table(entries: Vec<(&'static str, Value)>) -> Table {
    let is_set = |value: &Value| match value {
        Value::Void => false,
        Value::List(items) => !items.is_empty(),
        Value::Table(table) => !table.is_empty(),
        _ => true,
    };
    entries
        .into_iter()
        .filter(|(_, value)| is_set(value))
        .map(|(key, it)| (key.into(), it))
        .collect()
}

/// The external exchanges, and the default exchange of each virtual host that has an external queue.
fn external_exchanges(diagram: &Diagram) -> Vec<Address> {
    let external = diagram.nodes.values().filter(|node| node.look.is_external);
    let exchanges = external.filter_map(|node| match &node.id {
        NodeId::Exchange(at) => Some(at.clone()),
        NodeId::Queue(at) => Some(at.with_name(&Name::default())),
        _ => None,
    });
    let mut exchanges: Vec<_> = exchanges.collect();
    exchanges.sort();
    exchanges.dedup();
    exchanges
}
