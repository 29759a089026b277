//! Sums the run up for a page that cannot replay it: the busiest nodes and edges, with their totals.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use hopscope_broker::collections::OrderedSet;
use hopscope_broker::queue::Queue;
use hopscope_broker::routing::is_built_in;
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{Address, ChannelId, Flow};
use hopscope_engine::scenario::NodeId;
use hopscope_engine::timeline::{SNAPSHOT_BYTES, SNAPSHOT_MESSAGES};
use hopscope_formats::summary::{
    ConnectionState, LeftOut, NodeTotals, Summary, SummaryEdge, SummaryNode,
};
use hopscope_view::scene::{EdgeId, EdgeKind, PortableLook, edges_among};
use indexmap::IndexMap;

use crate::{Server, limits};

/// All pages get the same summary for at least this long.
const SHORTEST_REUSE: Span = Span::millis(250);
/// It is reused this much longer for each node and flow that had to be looked at, so that summaries
/// take a small share of the server's time however large the system is.
const REUSE_MICROS_PER_ITEM: u64 = 25;

/// The latest summary, and the real time from which on it is too old.
pub(crate) type CachedSummary = Option<(Rc<Summary>, Time)>;

type Candidates = Vec<(NodeId, NodeTotals)>;

impl Server {
    /// The run's summary. It is made at most four times a second, however often it is asked for.
    pub fn summary(&mut self) -> Rc<Summary> {
        if let Some((summary, expires)) = &self.summary
            && self.clock.real < *expires
        {
            return summary.clone();
        }
        let (summary, items) = self.make_summary();
        let reuse = Span::micros(items as u64 * REUSE_MICROS_PER_ITEM);
        self.summary.insert((summary.into(), self.clock.real + SHORTEST_REUSE + reuse)).0.clone()
    }

    /// Also returns how many nodes and flows it has looked at.
    fn make_summary(&self) -> (Summary, usize) {
        let flows = self.broker().flows();
        let flows: Vec<_> =
            flows.filter_map(|(it, count)| Some((self.edge_of(it)?, count))).collect();
        // How many messages have come to each node, and how many have left it.
        let mut traffic = IndexMap::<&NodeId, [u64; 2]>::new();
        for (edge, count) in &flows {
            traffic.entry(&edge.to).or_default()[0] += count;
            traffic.entry(&edge.from).or_default()[1] += count;
        }
        let traffic = |id: &NodeId| traffic.get(id).copied().unwrap_or_default();

        let mut clients = self.client_totals(|id| traffic(id)[1]);
        let mut exchanges = self.exchange_totals(|id| traffic(id) != [0, 0]);
        let mut queues: Candidates =
            self.broker().queues().map(|it| self.queue_totals(it)).collect();
        let items = flows.len() + clients.len() + exchanges.len() + queues.len();
        let messages = |(id, _): &(NodeId, NodeTotals)| traffic(id).iter().sum();
        let mut left_out = LeftOut {
            clients: keep_busiest(&mut clients, limits::SUMMARY_CLIENTS, messages),
            exchanges: keep_busiest(&mut exchanges, limits::SUMMARY_EXCHANGES, messages),
            queues: keep_busiest(&mut queues, limits::SUMMARY_QUEUES, messages),
            edges: 0,
        };
        let nodes = [clients, exchanges, queues].into_iter().flatten();
        let nodes = nodes
            .filter_map(|(id, totals)| Some(SummaryNode { look: self.look_of(&id)?, id, totals }));
        let nodes: Vec<_> = nodes.collect();
        let mut edges = self.edges_with_totals(&nodes, &flows);
        left_out.edges = keep_busiest(&mut edges, limits::SUMMARY_EDGES, |edge| edge.messages);

        let uptime_ms = self.clock.real.elapsed().as_millis();
        let load = &self.broker().load;
        let has_large_backlog =
            load.messages() > SNAPSHOT_MESSAGES || load.message_bytes() > SNAPSHOT_BYTES;
        (Summary { uptime_ms, nodes, edges, left_out, has_large_backlog }, items)
    }

    fn client_totals(&self, published_by: impl Fn(&NodeId) -> u64) -> Candidates {
        let totals = |sent, received, is_connected, is_blocked| {
            let state = match (is_connected, is_blocked) {
                (false, _) => ConnectionState::Closed,
                (true, true) => ConnectionState::Blocked,
                (true, false) => ConnectionState::Open,
            };
            NodeTotals::Client { sent, received, state }
        };
        let scripted = self.sim().client_totals().map(|it| {
            let is_producer = matches!(it.node, NodeId::Producer(_));
            let (sent, received) = if is_producer { (it.messages, 0) } else { (0, it.messages) };
            (it.node.clone(), totals(sent, received, it.is_connected, it.is_blocked))
        });
        let external = self.clients().map(|it| {
            let id = NodeId::External(it.name.clone());
            (id, totals(it.published, it.delivered, true, it.is_blocked))
        });
        let shovels = self.broker().shovels().map(|it| {
            let id = NodeId::Shovel(it.address.clone());
            let (moved, is_running) =
                (published_by(&id), self.broker().is_shovel_running(&it.address));
            (id, totals(moved, 0, is_running, false))
        });
        scripted.chain(external).chain(shovels).collect()
    }

    /// A built-in exchange counts only if it is in use.
    fn exchange_totals(&self, has_traffic: impl Fn(&NodeId) -> bool) -> Candidates {
        let delayed: BTreeMap<_, _> = self.broker().delayed_messages().collect();
        let exchanges = self.broker().exchanges().filter_map(|(at, exchange)| {
            let id = NodeId::Exchange(at.clone());
            let is_used =
                !is_built_in(&at.name) || !exchange.bindings.is_empty() || has_traffic(&id);
            let delayed = delayed.get(at).map_or(0, |&count| count as u64);
            is_used.then_some((id, NodeTotals::Exchange { delayed }))
        });
        exchanges.collect()
    }

    fn queue_totals(&self, queue: &Queue) -> (NodeId, NodeTotals) {
        let totals = NodeTotals::Queue {
            ready: queue.ready() as u64,
            unacked: queue.unacked as u64,
            delayed: queue.delayed() as u64,
            is_stream: queue.settings.retention.is_some(),
        };
        (self.queue_node(&queue.address), totals)
    }

    fn look_of(&self, id: &NodeId) -> Option<PortableLook> {
        let NodeId::External(name) = id else { return PortableLook::of(self.sim(), id) };
        let client = self.sockets.get(self.ids.get(name)?)?.client.as_ref()?;
        Some(PortableLook::of_external(&client.vhost, &client.user))
    }

    fn edges_with_totals(
        &self,
        nodes: &[SummaryNode],
        flows: &[(EdgeId, u64)],
    ) -> Vec<SummaryEdge> {
        let ids: OrderedSet<_> = nodes.iter().map(|node| node.id.clone()).collect();
        let edges = edges_among(self.sim(), &ids).into_iter();
        let mut edges: BTreeMap<_, _> = edges.map(|(id, labels)| (id, (labels, 0))).collect();
        let subscriptions = ids.iter().flat_map(|id| self.subscriptions(id)).map(|edge| (edge, 0));
        let subscriptions: Vec<_> = subscriptions.collect();
        let is_among_nodes = |edge: &EdgeId| ids.contains(&edge.from) && ids.contains(&edge.to);
        for (id, count) in flows.iter().chain(&subscriptions).filter(|it| is_among_nodes(&it.0)) {
            // The broker does not know that a scripted client's message is a reply.
            let reply = EdgeId { kind: EdgeKind::Reply, ..id.clone() };
            let id =
                if !edges.contains_key(id) && edges.contains_key(&reply) { &reply } else { id };
            // A flow outlasts its bindings.
            if id.kind != EdgeKind::Binding || edges.contains_key(id) {
                edges.entry(id.clone()).or_default().1 += count;
            }
        }
        let edges = edges.into_iter();
        edges.map(|(id, (labels, messages))| SummaryEdge { id, labels, messages }).collect()
    }

    /// If the node is a queue, the edge to each of its consumers.
    fn subscriptions(&self, from: &NodeId) -> impl Iterator<Item = EdgeId> {
        let queue = match from {
            NodeId::Queue(at) => self.broker().queue(at),
            _ => None,
        };
        let consumers = queue.into_iter().flat_map(|queue| queue.consumers.iter());
        let clients = consumers.filter_map(|it| self.client_node(it.channel));
        clients.map(|to| EdgeId { from: from.clone(), to, kind: EdgeKind::Consume })
    }

    /// `None` if the channel is not a client's.
    fn edge_of(&self, flow: Flow) -> Option<EdgeId> {
        let (from, to, kind) = match flow {
            Flow::Publish { channel, exchange } => {
                (self.client_node(channel)?, NodeId::Exchange(exchange), EdgeKind::Publish)
            }
            Flow::Route { exchange, kind, destination } => {
                let to = match NodeId::of(kind, destination) {
                    NodeId::Queue(at) => self.queue_node(&at),
                    exchange => exchange,
                };
                let kind =
                    if exchange.name.is_empty() { EdgeKind::ByName } else { EdgeKind::Binding };
                (NodeId::Exchange(exchange), to, kind)
            }
            Flow::Alternate { exchange, alternate } => {
                (NodeId::Exchange(exchange), NodeId::Exchange(alternate), EdgeKind::Alternate)
            }
            Flow::Delivery { queue, channel } => {
                (self.queue_node(&queue), self.client_node(channel)?, EdgeKind::Consume)
            }
            Flow::DeadLetter { queue, exchange } => {
                (self.queue_node(&queue), NodeId::Exchange(exchange), EdgeKind::DeadLetter)
            }
            Flow::DirectReply { exchange, channel } => {
                (NodeId::Exchange(exchange), self.client_node(channel)?, EdgeKind::Reply)
            }
        };
        Some(EdgeId { from, to, kind })
    }

    fn client_node(&self, channel: ChannelId) -> Option<NodeId> {
        let shovel = || self.broker().shovel_with(channel.connection);
        let client = self.sim().client_on(channel).cloned();
        client.or_else(|| Some(NodeId::Shovel(shovel()?.address.clone())))
    }

    /// A queue that a scripted producer consumes from is its reply queue.
    fn queue_node(&self, at: &Address) -> NodeId {
        let may_be_for_replies = at.name.starts_with("amq.gen-");
        let queue = may_be_for_replies.then(|| self.broker().queue(at)).flatten();
        match queue.and_then(|it| self.sim().client_on(it.consumers.iter().next()?.channel)) {
            Some(NodeId::Producer(name)) => NodeId::ReplyQueue(name.clone()),
            _ => NodeId::Queue(at.clone()),
        }
    }
}

/// If there are more than `limit` items, keeps at most this many of those that have had messages, in
/// their order. Returns how many it has dropped. Only the order of magnitude of their messages
/// counts, so that items which are about as busy do not take turns.
fn keep_busiest<T>(items: &mut Vec<T>, limit: usize, messages: impl Fn(&T) -> u64) -> usize {
    let before = items.len();
    if before > limit {
        let rank = |(index, item)| (Reverse(messages(item).checked_ilog2()), index);
        let ranks: Vec<_> = items.iter().enumerate().map(rank).collect();
        let first_idle = (Reverse(None), 0);
        let first_dropped = first_idle.min(*ranks.clone().select_nth_unstable(limit).1);
        let mut ranks = ranks.into_iter();
        items.retain(|_| ranks.next().is_some_and(|rank| rank < first_dropped));
    }
    before - items.len()
}
