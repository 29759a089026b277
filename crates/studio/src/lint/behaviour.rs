//! Finds mistakes in what external clients do. It looks at each step of a run once.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use hopscope_broker::amqp::{Method, Name, ReplyCode};
use hopscope_broker::queue::{Queue, QueueKind};
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{
    Address, Broker, ChannelId, Closing, DeathReason, Event as InBroker, Loss, LostAt, Message,
    MessageCopy, RequeueReason, Wire,
};
use hopscope_engine::display::DisplayState;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::sim::{ClientEvent, Event, EventKind, Status};
use hopscope_engine::timeline::Observer;

use super::Finding;
use super::sightings::{Breach, Sighting, Sightings};

/// How long a client may hold its first delivery before it seems to have forgotten the ack.
const ACK_PATIENCE: Span = Span::seconds(30);
/// So many connections or channels, each for one message, are a habit.
const SINGLE_USES: usize = 20;
/// The connections must come within this time. A person who runs a program again and again is slower.
const SINGLE_USE_WINDOW: Span = Span::seconds(10);
const EMPTY_POLLS: usize = 10;
/// More than a quorum queue allows by default.
const ENDLESS_REQUEUES: u32 = 21;

#[derive(Default)]
pub(crate) struct Behaviour {
    pub(super) sightings: Sightings,
    connections: BTreeMap<NodeId, Connection>,
    /// When the latest connections ended that had published exactly one message.
    single_use_connections: VecDeque<Time>,
}

/// What is known of one client's present connection.
#[derive(Default)]
struct Connection {
    /// Spares the search among all sightings when a mistake is repeated.
    breaches: BTreeSet<Breach>,
    publishes: u64,
    publishes_by_channel: BTreeMap<u16, u64>,
    single_use_channels: usize,
    empty_polls: usize,
    /// True once it has acknowledged or rejected a delivery.
    has_settled: bool,
    /// The channels on which it got deliveries before that.
    unsettled_channels: BTreeSet<u16>,
}

impl Observer for Behaviour {
    fn before_step(&mut self, _: Time, _: &DisplayState) {}

    fn after_step(&mut self, events: &[Event], _: &DisplayState, broker: &Broker) {
        for (index, event) in events.iter().enumerate() {
            let Some(client @ NodeId::External(_)) = &event.client else { continue };
            let Behaviour { sightings, connections, single_use_connections } = self;
            let connection = connections.entry(client.clone()).or_default();
            let mut check = Check { sightings, connection, client, broker, now: event.at };
            match &event.what {
                EventKind::Broker(happened) => {
                    check.broker_event(happened, &events[..index], &events[index + 1..])
                }
                // The same name may now be another program, or the same one mended.
                EventKind::Client(ClientEvent::Connected { .. }) => {
                    *check.connection = Connection::default();
                    check.sightings.end(client, event.at, |it| !it.outlasts_connection);
                }
                EventKind::Client(ClientEvent::StatusChanged(Status::Refused(error))) => {
                    check.error(error.code, &error.text);
                    connections.remove(client);
                }
                EventKind::Client(ClientEvent::Disconnected) => {
                    check.disconnected(single_use_connections);
                    connections.remove(client);
                }
                _ => {}
            }
        }
    }

    fn truncate(&mut self, now: Time) {
        self.sightings.truncate(now);
        self.single_use_connections.retain(|ended| *ended <= now);
        self.connections.values_mut().for_each(|connection| connection.breaches.clear());
    }
}

/// The rules, applied to one event of one client.
struct Check<'a> {
    sightings: &'a mut Sightings,
    connection: &'a mut Connection,
    client: &'a NodeId,
    broker: &'a Broker,
    now: Time,
}

/// True for a queue that goes with its consumer. What that consumer loses would be lost anyway.
fn is_temporary(queue: &Queue) -> bool {
    queue.declared.exclusive || queue.declared.auto_delete
}

impl Check<'_> {
    /// Notes a breach once. In its finding, `name` is the client and `other` the `subject`.
    fn report(&mut self, rule: &'static str, subject: &Name, adjust: impl FnOnce(&mut Sighting)) {
        let breach = Breach { rule, subject: subject.clone() };
        if !self.connection.breaches.insert(breach.clone()) {
            return;
        }
        let finding = Finding::at(rule, Vec::new());
        let finding = Finding { node: Some(self.client.clone()), is_for_program: true, ..finding };
        let mut sighting = Sighting {
            client: self.client.clone(),
            breach,
            finding: finding.with("name", self.client.name()).with("other", subject),
            seen: self.now,
            from: self.now,
            until: Time::NEVER,
            outlasts_connection: false,
        };
        adjust(&mut sighting);
        self.sightings.add(sighting);
    }

    /// Like [`Check::report`], for a finding on a queue: `name` is the queue, and `other` the client.
    fn report_on_queue(
        &mut self,
        rule: &'static str,
        queue: &Address,
        more: &[(&'static str, u32)],
    ) {
        let client = self.client.name().clone();
        self.report(rule, &queue.name, |Sighting { finding, .. }| {
            finding.node = Some(NodeId::Queue(queue.clone()));
            finding.details = vec![("name", queue.name.clone()), ("other", client)];
            finding.details.extend(more.iter().map(|(key, it)| (*key, it.to_string().into())));
        });
    }

    /// `earlier` and `later` are the other events of the step.
    fn broker_event(&mut self, event: &InBroker, earlier: &[Event], later: &[Event]) {
        match event {
            InBroker::Wire(channel, wire) => {
                if let Wire::Method(method) = &**wire {
                    self.method(*channel, method);
                }
            }
            InBroker::Published { channel, message, .. } => {
                self.published(*channel, message, later)
            }
            InBroker::Subscribed { channel, queue, .. } => self.subscribed(*channel, queue),
            InBroker::Delivered { channel, queue, ack_deadline: Some(_), .. }
                if !self.connection.has_settled =>
            {
                self.connection.unsettled_channels.insert(channel.number);
                self.report("never-acks", &queue.name, |it| {
                    it.from = it.seen + ACK_PATIENCE;
                    it.finding.details.push(("time", ACK_PATIENCE.to_string().into()));
                })
            }
            InBroker::Delivered { queue, pulled: true, ack_deadline: None, .. }
                if self.broker.queue(queue).is_some_and(|it| !is_temporary(it)) =>
            {
                self.report("auto-ack", &queue.name, |_| {})
            }
            InBroker::FoundEmpty { queue, .. } => {
                self.connection.empty_polls += 1;
                if self.connection.empty_polls >= EMPTY_POLLS {
                    self.report("polling", &queue.name, |_| {});
                }
            }
            InBroker::Acked { .. } | InBroker::Rejected { .. } => self.settled(),
            InBroker::Requeued { queue, copy, why, .. } => self.requeued(queue, copy, *why, later),
            InBroker::ChannelClosed { channel, why } => {
                self.withdraw_never_acks(*channel);
                self.channel_closed(why, earlier)
            }
            _ => {}
        }
    }

    fn method(&mut self, channel: ChannelId, method: &Method) {
        match method {
            Method::Qos(qos) if qos.global && qos.prefetch_count > 0 => {
                self.report("global-prefetch", &Name::default(), |_| {})
            }
            Method::ChannelClose
                if self.connection.publishes_by_channel.remove(&channel.number) == Some(1) =>
            {
                self.connection.single_use_channels += 1;
                if self.connection.single_use_channels >= SINGLE_USES {
                    self.report("channel-per-message", &Name::default(), |_| {});
                }
            }
            _ => {}
        }
    }

    fn subscribed(&mut self, channel: ChannelId, address: &Address) {
        let Some(queue) = self.broker.queue(address).filter(|it| !is_temporary(it)) else { return };
        for consumer in queue.consumers.iter().filter(|it| it.channel == channel) {
            if consumer.no_ack {
                self.report("auto-ack", &address.name, |_| {});
            } else if consumer.prefetch == 0 && !self.broker.has_global_prefetch(channel) {
                self.report("no-prefetch", &address.name, |_| {});
            }
        }
    }

    fn published(&mut self, channel: ChannelId, message: &Message, later: &[Event]) {
        self.connection.publishes += 1;
        *self.connection.publishes_by_channel.entry(channel.number).or_default() += 1;
        let properties = &message.content.properties;
        // A request or a reply is of no use once its caller has gone.
        let is_reply = message.exchange.is_empty()
            && properties.reply_to.is_none()
            && (properties.correlation_id.is_some() || message.key.starts_with("amq."));
        let is_short_lived =
            is_reply || properties.reply_to.is_some() || properties.expiration.is_some();
        let routing = later.iter().filter_map(Event::in_broker).take_while(|event| {
            !matches!(event, InBroker::Published { .. } | InBroker::DeadLettered { .. })
        });
        let mut queues = Vec::new();
        for event in routing {
            match event {
                InBroker::Enqueued { queue, .. } => queues.extend(self.broker.queue(queue)),
                InBroker::Lost { place: LostAt::Exchange(..), why: Loss::Unroutable }
                    if !is_reply =>
                {
                    self.dropped(message)
                }
                _ => {}
            }
        }
        let has_priority = properties.priority.filter(|&priority| priority > 0);
        let ignored = has_priority.filter(|_| !queues.iter().any(|queue| queue.has_priorities()));
        let is_kept = queues.iter().any(|queue| queue.is_durable());
        for queue in queues.into_iter().filter(|queue| !is_temporary(queue)) {
            let address = &queue.address;
            if let Some(priority) = ignored {
                self.report_on_queue(
                    "priority-on-plain-queue",
                    address,
                    &[("better", priority.into())],
                );
            }
            match properties.is_persistent() {
                true if !is_kept => self.report_on_queue("persistent-into-transient", address, &[]),
                true if !is_short_lived && self.broker.publishes_unconfirmed(channel) => {
                    self.report("persistent-without-confirms", &Name::default(), |_| {})
                }
                // Only a classic queue keeps a transient message in memory alone.
                false
                    if queue.is_durable()
                        && queue.kind == QueueKind::DEFAULT
                        && !is_short_lived =>
                {
                    self.report("transient-into-durable", &address.name, |_| {})
                }
                _ => {}
            }
        }
    }

    fn dropped(&mut self, message: &Message) {
        self.report("unroutable-dropped", &message.exchange, |Sighting { finding, .. }| {
            let key = if message.key.is_empty() { "\"\"".into() } else { message.key.clone() };
            finding.details.push(("key", key));
            if message.exchange.is_empty() {
                (finding.reason_name, finding.fix_name) = ("no-such-queue", "no-such-queue");
            }
        });
    }

    fn settled(&mut self) {
        if !std::mem::replace(&mut self.connection.has_settled, true) {
            self.sightings.end(self.client, self.now, |it| it.breach.rule == "never-acks");
        }
    }

    fn requeued(
        &mut self,
        address: &Address,
        copy: &MessageCopy,
        why: RequeueReason,
        later: &[Event],
    ) {
        if matches!(why, RequeueReason::ChannelClosed | RequeueReason::TimedOut) {
            return;
        }
        self.settled();
        let Some(queue) = self.broker.queue(address) else { return };
        let (limit, version) = (queue.settings.delivery_limit, self.broker.version());
        let is_dropped = later.iter().take(2).filter_map(Event::in_broker).any(|next| {
            matches!(next, InBroker::Lost { why: Loss::Died(DeathReason::DeliveryLimit), .. })
        });
        if let Some(limit) = limit.filter(|_| is_dropped) {
            return self.report_on_queue("delivery-limit-drops", address, &[("limit", limit)]);
        }
        let is_unlimited = limit.is_none() || why == RequeueReason::Nacked;
        let is_paced = queue.settings.delayed_retry.is_some() || copy.expires().is_some();
        if copy.returns >= ENDLESS_REQUEUES && is_unlimited && !is_paced {
            self.report("endless-requeue", &address.name, |Sighting { finding, .. }| {
                finding.fix_name = "endless-requeue-in-program";
                if limit.is_some() {
                    finding.reason_name = "endless-nack";
                    finding.details.push(("version", version.name().into()));
                }
            });
        }
    }

    fn channel_closed(&mut self, why: &Closing, earlier: &[Event]) {
        let method = earlier.iter().find_map(|event| match event.wire()? {
            Wire::Method(method) => Some(method),
            Wire::Frame(_) => None,
        });
        // A passive declaration is how a program asks whether something exists.
        let is_question = matches!(method, Some(Method::QueueDeclare(it)) if it.passive)
            || matches!(method, Some(Method::ExchangeDeclare(it)) if it.passive);
        match why {
            Closing::Error(error) | Closing::AckTimeout(error) if !is_question => {
                self.error(error.code, &error.text)
            }
            Closing::MissedHeartbeats(timeout) => {
                self.report("missed-heartbeats", &Name::default(), |it| {
                    it.outlasts_connection = true;
                    it.finding.details.push(("timeout", timeout.to_string().into()));
                })
            }
            _ => {}
        }
    }

    fn error(&mut self, code: ReplyCode, text: &str) {
        // An operator or a restart forces a close, which is not the program's fault.
        if code != ReplyCode::ConnectionForced {
            self.report("channel-error", &text.into(), |it| {
                it.outlasts_connection = true;
                it.finding.details.push(("reply", text.into()));
            });
        }
    }

    /// A delivery whose channel closes soon may not have been forgotten.
    fn withdraw_never_acks(&mut self, closed: ChannelId) {
        let now = self.now;
        if self.connection.unsettled_channels.remove(&closed.number) {
            self.connection.breaches.retain(|it| it.rule != "never-acks");
            self.sightings.end(self.client, now, |it| it.from > now);
        }
    }

    fn disconnected(&mut self, single_uses: &mut VecDeque<Time>) {
        if self.connection.publishes == 1 {
            single_uses.push_back(self.now);
            if single_uses.len() >= SINGLE_USES
                && single_uses
                    .pop_front()
                    .is_some_and(|first| self.now - first <= SINGLE_USE_WINDOW)
            {
                let rule = "connection-per-message";
                self.report(rule, &Name::default(), |it| it.outlasts_connection = true);
            }
        }
    }
}
