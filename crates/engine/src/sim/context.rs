//! All that a client can do. The fields here are private, so a client cannot read the broker's
//! state, its events or the result of a method: it learns only from the frames that it is sent.

use std::rc::Rc;

use hopscope_broker::amqp::{AmqpError, Method, Name, SHORT_STRING_BYTES};
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{
    self as broker, Address, ChannelId, ConnectionId, Detail, Frame, Load, Login, Message,
    MessageCopy,
};
use rand_pcg::Pcg32;

use super::connections::{Endpoint, Owner, Received};
use super::environment::{ClientTimer, Environment, Task};
use super::event::{ChannelNumbers, ClientEvent, ClientRole, Event, EventKind, PublishId};
use super::loops::{Handled, QueueNumber};

/// One client's access to the run, while it handles one frame, timer or fault.
pub(crate) struct Context<'a> {
    environment: &'a mut Environment,
    client: &'a Owner,
    /// Messages from this number on were published through this context.
    first_message: u64,
}

pub(crate) enum ConnectError {
    /// Nothing listens, as the broker is down.
    Unreachable,
    Refused(AmqpError),
}

/// Connections, channels and methods.
impl<'a> Context<'a> {
    pub(crate) fn new(environment: &'a mut Environment, client: &'a Owner) -> Context<'a> {
        Context { first_message: environment.broker.last_message() + 1, environment, client }
    }

    /// Opens a channel on the endpoint's shared connection, on the client's `own` connection, or
    /// on a new one.
    pub(crate) fn open_channel(
        &mut self,
        endpoint: &Endpoint,
        own: Option<ConnectionId>,
    ) -> Result<(ChannelId, ChannelNumbers), ConnectError> {
        if self.environment.is_broker_down {
            return Err(ConnectError::Unreachable);
        }
        let connection = match self.environment.connections.find(endpoint, own) {
            Some(connection) => connection,
            None => self.open_connection(endpoint)?,
        };
        let connections = &mut self.environment.connections;
        let channel = connections.allocate_channel(connection, self.client.clone());
        let connection = connections.number(connection).expect("the connection is open");
        self.write(channel, Method::ChannelOpen);
        Ok((channel, ChannelNumbers { connection, channel: channel.number }))
    }

    fn open_connection(&mut self, endpoint: &Endpoint) -> Result<ConnectionId, ConnectError> {
        let Endpoint { vhost, user, .. } = endpoint.clone();
        let connection = self.environment.broker.accept();
        self.environment.connections.add(
            connection,
            self.client.clone(),
            Some(endpoint),
            self.now(),
        );
        self.write(connection.channel(0), Login { user, vhost, ..Login::default() }.into());
        let refusal = self.environment.connections.take_refusal();
        refusal.map_or(Ok(connection), |error| Err(ConnectError::Refused(error)))
    }

    /// Opens a socket on which the client sends every method itself. `None` if the broker is down.
    pub(crate) fn open_socket(&mut self) -> Option<ConnectionId> {
        let connection =
            (!self.environment.is_broker_down).then(|| self.environment.broker.accept())?;
        self.environment.connections.add(connection, self.client.clone(), None, self.now());
        Some(connection)
    }

    /// Sends a method, whatever the state of its channel.
    #[inline]
    pub(crate) fn write(&mut self, channel: ChannelId, method: Method) {
        self.environment.send(channel, method);
    }

    /// Tells the broker that an external client's socket has room for more deliveries.
    pub(crate) fn grant_credit(&mut self, channel: ChannelId) {
        self.environment.broker.grant_credit(self.environment.now, channel);
    }

    /// Stands for the bytes for which the broker closes an external client's channel or connection.
    pub(crate) fn close_with_error(&mut self, channel: ChannelId, error: AmqpError) {
        self.environment.broker.close(self.environment.now, channel, error);
    }

    /// Hands what an external client has read to whoever drives that client.
    pub(crate) fn pass_on(&mut self, received: Received) {
        if let Some(queue) = &mut self.environment.received {
            queue.push_back((self.client.node.name().clone(), received));
        }
    }

    /// Counts connections from 1, in the order of opening. `None` if this one is not open.
    pub(crate) fn connection_number(&self, connection: ConnectionId) -> Option<u32> {
        self.environment.connections.number(connection)
    }

    /// Returns whether the channel is still open afterwards. Nothing is sent on a closed channel.
    #[inline]
    pub(crate) fn send(&mut self, channel: ChannelId, method: Method) -> bool {
        if !self.is_open(channel) {
            return false;
        }
        let unread = self.environment.connections.unread();
        self.write(channel, method);
        self.environment.connections.unread() == unread || self.is_open(channel)
    }

    fn is_open(&self, channel: ChannelId) -> bool {
        self.environment.connections.owner(channel).is_some_and(|it| it.id == self.client.id)
    }

    /// The frame that arrived last, which after a synchronous method is its reply.
    pub(crate) fn latest_frame(&self) -> Option<&Frame> {
        self.environment.connections.latest_frame(self.client.id)
    }

    pub(crate) fn close_channel(&mut self, channel: ChannelId) {
        if self.send(channel, Method::ChannelClose) {
            self.environment.connections.release_channel(channel);
        }
    }

    /// Closes the connection, unless it still has an open channel.
    pub(crate) fn close_if_unused(&mut self, connection: ConnectionId) {
        let connections = &self.environment.connections;
        if connections.number(connection).is_some()
            && connections.channels(connection).next().is_none()
        {
            self.write(connection.channel(0), Method::ConnectionClose);
            self.environment.connections.close(connection.channel(0), None);
        }
    }

    /// Ends the socket without `connection.close`, also for the clients that share it.
    pub(crate) fn drop_connection(&mut self, connection: ConnectionId) {
        self.environment.drop_connection(connection, None);
    }

    /// Stands for the heartbeats that the client has not sent: the broker ends the socket.
    pub(crate) fn time_out_connection(&mut self, connection: ConnectionId, timeout: Span) {
        self.environment.drop_connection(connection, Some(timeout));
    }

    pub(crate) fn is_blocked(&self, connection: ConnectionId) -> bool {
        self.environment.connections.is_blocked(connection)
    }

    /// When the broker began to check the heartbeats of this connection.
    pub(crate) fn checked_since(&self, connection: ConnectionId) -> Option<Time> {
        self.environment.connections.checked_since(connection)
    }

    /// Discards the client's unread notifications that a channel has closed.
    pub(crate) fn discard_closes(&mut self) {
        self.environment.connections.discard_closes(self.client.id);
    }
}

/// The clock, timers and random numbers.
impl Context<'_> {
    /// A client learns the broker's version in the handshake.
    pub(crate) fn broker_rules(&self) -> &'static hopscope_broker::Rules {
        self.environment.broker.version().rules()
    }

    pub(crate) fn now(&self) -> Time {
        self.environment.now
    }

    pub(crate) fn random(&mut self) -> &mut Pcg32 {
        &mut self.environment.random.0
    }

    /// Sets, moves or, without a time, cancels a timer. Returns when it was due before.
    pub(crate) fn set_timer(&mut self, timer: ClientTimer, due: Option<Time>) -> Option<Time> {
        self.environment.schedule.set(Task::Client(timer, self.client.id), due)
    }

    pub(crate) fn start_timer(&mut self, timer: ClientTimer, delay: Span) {
        self.set_timer(timer, Some(self.now() + delay));
    }

    pub(crate) fn cancel_timer(&mut self, timer: ClientTimer) -> Option<Time> {
        self.set_timer(timer, None)
    }

    /// When the timer is due, if it is set.
    pub(crate) fn timer(&self, timer: ClientTimer) -> Option<Time> {
        self.environment.schedule.due(Task::Client(timer, self.client.id))
    }

    pub(crate) fn has_timer(&self, timer: ClientTimer) -> bool {
        self.timer(timer).is_some()
    }
}

/// Reports to the simulator, for the picture and for the limits of a run.
impl Context<'_> {
    pub(crate) fn report(&mut self, event: ClientEvent) {
        self.environment.lost += u64::from(matches!(event, ClientEvent::Dropped(_)));
        let (at, client) = (self.now(), Some(self.client.node.clone()));
        self.environment.events.push(Event { at, client, what: EventKind::Client(event) });
    }

    /// Which of the events that most messages have are to be reported.
    pub(crate) fn detail(&self) -> Detail {
        self.environment.broker.detail
    }

    /// The message that was published last, to refer to in a later report.
    pub(crate) fn last_publish(&self) -> PublishId {
        PublishId::new(self.environment.broker.last_message())
    }

    /// Counts a message that the client keeps in memory. The broker already counts a copy that
    /// awaits its ack, but the client's headers may be another set.
    pub(crate) fn hold(&mut self, message: &Message, awaits_ack: bool) {
        let load = &mut self.environment.broker.load;
        if awaits_ack { load.hold_headers(message) } else { load.hold(message) }
    }

    pub(crate) fn release(&mut self, message: &Message, awaits_ack: bool) {
        let load = &mut self.environment.broker.load;
        if awaits_ack { load.release_headers(message) } else { load.release(message) }
    }

    /// Counts the memory of a call that waits for its reply, or of a message that may be resent.
    pub(crate) fn hold_pending(&mut self) {
        self.environment.broker.load.hold_record(Load::PENDING_BYTES);
    }

    pub(crate) fn release_pending(&mut self) {
        self.environment.broker.load.release_record(Load::PENDING_BYTES);
    }

    /// Interns a reply's body, so that equal large replies take their memory only once. A short one
    /// may answer a template, of which there is no end.
    pub(crate) fn reply_body(&mut self, body: &str) -> Name {
        // In upper case, a text can be three times as long.
        if body.len() <= 3 * SHORT_STRING_BYTES {
            return body.into();
        }
        let bodies = &mut self.environment.reply_bodies;
        bodies.get(body).cloned().unwrap_or_else(|| {
            let body = Name::from(body);
            bodies.insert(body.clone());
            body
        })
    }

    /// The number by which [`Context::detect_loop`] knows a queue.
    pub(crate) fn queue_number(&mut self, queue: &Name) -> QueueNumber {
        self.environment.loops.queue_number(queue)
    }

    pub(crate) fn queue_name(&self, queue: QueueNumber) -> &Name {
        self.environment.loops.queue_name(queue)
    }

    /// Reports that the client is done with a copy, and has published its results through this
    /// context. Returns true if the message is in a loop that takes no time.
    pub(crate) fn detect_loop(
        &mut self,
        queue: QueueNumber,
        copy: &MessageCopy,
        is_rejected: bool,
    ) -> bool {
        let Environment { broker, loops, .. } = &mut *self.environment;
        let children = self.first_message..broker.last_message() + 1;
        if children.is_empty() && !is_rejected {
            return false;
        }
        let handled = Handled { consumer: self.client.id, queue, copy, children, is_rejected };
        loops.record(handled, &mut broker.load)
    }

    /// Reports that the client has delayed a round of a loop.
    pub(crate) fn count_delayed_round(&mut self) {
        self.environment.loops.count_delayed_round(self.client.node.name());
    }
}

/// Reports for [`Sim::present_as_events`](super::Sim::present_as_events).
impl Context<'_> {
    pub(crate) fn report_at(&mut self, at: Time, event: ClientEvent) {
        let client = Some(self.client.node.clone());
        self.environment.events.push(Event { at, client, what: EventKind::Client(event) });
    }

    /// Reports the delivery of a copy that the broker has forgotten. Its channel may be gone too.
    pub(crate) fn report_auto_acked(&mut self, queue: Address, copy: MessageCopy) {
        let (channel, queue) = (ConnectionId::default().channel(0), Rc::new(queue));
        let event =
            broker::Event::Delivered { channel, queue, copy, pulled: false, ack_deadline: None };
        let (at, client) = (self.now(), Some(self.client.node.clone()));
        self.environment.events.push(Event { at, client, what: EventKind::Broker(event) });
    }

    pub(crate) fn report_opened(&mut self, id: ChannelId) {
        let connection = self.connection_number(id.connection).unwrap_or_default();
        self.report(ClientEvent::Opened(ChannelNumbers { connection, channel: id.number }));
    }

    /// Reports an external client's login and its channels.
    pub(crate) fn report_connected(&mut self, connection: ConnectionId, role: ClientRole) {
        let broker = &self.environment.broker;
        let Some(Login { vhost, user, .. }) = broker.login(connection).cloned() else { return };
        let channels: Vec<_> = broker.channels(connection).map(|it| it.id).collect();
        self.report(ClientEvent::Connected { vhost, user, role });
        channels.into_iter().for_each(|channel| self.report_opened(channel));
    }
}
