//! What scripted producers and consumers have in common: one channel, reconnecting, and a status.

use hopscope_broker::amqp::{AmqpError, Method, ReplyCode};
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{ChannelId, ConnectionId};

use crate::sim::connections::Endpoint;
use crate::sim::context::{ConnectError, Context};
use crate::sim::environment::ClientTimer;
use crate::sim::event::{ClientEvent, Status};

/// The delay before reconnecting, which is the default of RabbitMQ's Java and .NET clients.
pub const RECONNECT_AFTER: Span = Span::seconds(5);

#[derive(Clone, Default, Snapshot)]
pub(crate) struct ClientChannel {
    pub status: Status,
    /// The connection stays open when an error closes the channel.
    connection: Option<ConnectionId>,
    pub(super) id: Option<ChannelId>,
}

impl ClientChannel {
    /// True until the client has read that the channel is closed.
    pub(crate) fn is_open(&self) -> bool {
        self.id.is_some()
    }

    pub(crate) fn set_status(&mut self, context: &mut Context, status: Status) {
        if self.status != status {
            self.status = status.clone();
            context.report(ClientEvent::StatusChanged(status));
        }
    }

    pub(crate) fn report_present(&self, context: &mut Context) {
        self.id.into_iter().for_each(|id| context.report_opened(id));
        context.report(ClientEvent::StatusChanged(self.status.clone()));
    }

    /// Opens the channel, and a connection if there is none. On failure, the status tells why.
    pub(crate) fn open(&mut self, context: &mut Context, endpoint: &Endpoint) -> bool {
        match context.open_channel(endpoint, self.connection) {
            Ok((id, numbers)) => {
                (self.connection, self.id) = (Some(id.connection), Some(id));
                context.cancel_timer(ClientTimer::Connect);
                context.report(ClientEvent::Opened(numbers));
                self.set_status(context, Status::Running);
                return true;
            }
            Err(ConnectError::Unreachable) => self.go_offline(context, RECONNECT_AFTER),
            Err(ConnectError::Refused(error)) => self.set_status(context, Status::Refused(error)),
        }
        false
    }

    /// Returns false if the channel was closed already, or the broker closed it in reply.
    pub(crate) fn send(&self, context: &mut Context, method: impl Into<Method>) -> bool {
        self.id.is_some_and(|id| context.send(id, method.into()))
    }

    /// True if the broker has said that it reads nothing more from the connection.
    pub(crate) fn is_blocked(&self, context: &Context) -> bool {
        self.connection.is_some_and(|connection| context.is_blocked(connection))
    }

    /// When the broker ends the connection if the client is silent from now on.
    pub(crate) fn heartbeat_deadline(&self, context: &Context, timeout: Span) -> Option<Time> {
        let start = context.checked_since(self.id?.connection)?;
        Some(start.heartbeat_deadline(timeout, context.now()))
    }

    /// Has the broker end the connection for missed heartbeats.
    pub(crate) fn time_out(&self, context: &mut Context, timeout: Span) {
        if let Some(id) = self.id {
            context.time_out_connection(id.connection, timeout);
        }
    }

    /// Closes the channel properly, and the connection too if no other client uses it.
    pub(crate) fn close(&mut self, context: &mut Context) {
        if let Some(id) = self.id {
            context.close_channel(id);
        }
        if let Some(connection) = self.connection {
            context.close_if_unused(connection);
        }
        self.reset(context);
    }

    /// Ends the socket, also for the clients that share it.
    pub(crate) fn drop_connection(&mut self, context: &mut Context) {
        if let Some(connection) = self.connection {
            context.drop_connection(connection);
        }
        self.reset(context);
    }

    /// Forgets the channel after the client has closed it itself, so that it does not reconnect.
    fn reset(&mut self, context: &mut Context) {
        (self.connection, self.id) = (None, None);
        context.cancel_timer(ClientTimer::Connect);
        context.discard_closes();
    }

    /// Simulates a network failure of this duration. Returns false if there was no open channel.
    pub(crate) fn lose_connection(
        &mut self,
        context: &mut Context,
        duration: Option<Span>,
    ) -> bool {
        if !self.is_open() {
            return false;
        }
        let is_stopping = self.status == Status::Stopping;
        self.set_status(context, if is_stopping { Status::Stopped } else { Status::Offline });
        self.drop_connection(context);
        if !is_stopping {
            self.go_offline(context, duration.unwrap_or(RECONNECT_AFTER));
        }
        true
    }

    fn go_offline(&mut self, context: &mut Context, retry_after: Span) {
        self.set_status(context, Status::Offline);
        context.start_timer(ClientTimer::Connect, retry_after);
    }

    /// Handles a close by the broker or the network. Like a real client, this one reconnects after
    /// a lost connection, but not after an error.
    pub(crate) fn on_closed(&mut self, context: &mut Context, error: Option<AmqpError>) {
        self.id = None;
        match error.filter(|error| error.code != ReplyCode::ConnectionForced) {
            _ if self.status == Status::Stopping => self.set_status(context, Status::Stopped),
            // Not reported, as the broker's event for the close already has the error.
            Some(error) => self.status = Status::Refused(error),
            None => self.go_offline(context, RECONNECT_AFTER),
        }
    }
}
