//! A client whose behaviour lies outside the simulation: a test, a conformance case, a socket or a
//! program. Its methods come from the journal, and its frames are passed on as they are.

use std::rc::Rc;

use hopscope_broker::amqp::{AmqpError, Method, Name, ReplyCode};
use hopscope_broker::time::Span;
use hopscope_broker::{ConnectionId, Frame, Login};
use serde::{Deserialize, Serialize};

use crate::sim::connections::Received;
use crate::sim::context::Context;
use crate::sim::event::{ClientEvent, ClientRole, Status};

/// What an external client does to its socket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClientInput {
    /// Opens a socket, on which the first method must be `connection.open`. An earlier socket
    /// with the client's name is dropped.
    Connect(ClientRole),
    /// Sends a method on the channel with this number. Without a socket it is ignored.
    Method(u16, Rc<Method>),
    /// The socket dies.
    Drop,
    /// The socket has room for more deliveries on this channel. After the first of these, the broker
    /// delivers only this many for each.
    Credit(u16),
    /// The client has been silent for too long, with this heartbeat timeout.
    MissHeartbeats(Span),
    /// The broker closes this channel, or the connection, for a reason that is in no method: a
    /// malformed frame, a limit or an operator. The last two numbers name the method to blame.
    Closed(u16, ReplyCode, Name, u16, u16),
}

impl ClientInput {
    pub fn closed(channel: u16, error: &AmqpError) -> ClientInput {
        let (class, method) = error.method_id;
        ClientInput::Closed(channel, error.code, error.text.as_str().into(), class, method)
    }
}

#[derive(Clone, Snapshot)]
pub(crate) struct ExternalClient {
    role: ClientRole,
    socket: ConnectionId,
    state: ConnectionState,
}

#[derive(Clone, PartialEq, Snapshot)]
enum ConnectionState {
    /// The broker has not accepted a login yet. This holds the one that the client has sent, if
    /// any.
    Opening(Option<Login>),
    Open,
    /// The broker has sent `connection.close`, and waits for the answer.
    Closing,
    Closed,
}

impl ExternalClient {
    /// Opens a socket. Returns `None` if the broker is down, and the client then reads
    /// `SocketClosed`.
    pub(crate) fn connect(context: &mut Context, role: ClientRole) -> Option<ExternalClient> {
        let socket = context.open_socket();
        if socket.is_none() {
            context.pass_on(Received::SocketClosed);
        }
        Some(ExternalClient { role, socket: socket?, state: ConnectionState::Opening(None) })
    }

    pub(crate) fn report_present(&self, context: &mut Context) {
        if self.state == ConnectionState::Open {
            context.report_connected(self.socket, self.role);
        }
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.state == ConnectionState::Closed
    }

    pub(crate) fn on_input(&mut self, context: &mut Context, input: &ClientInput) {
        match input {
            ClientInput::Method(channel, method) => self.send(context, *channel, method),
            ClientInput::Credit(channel) => context.grant_credit(self.socket.channel(*channel)),
            ClientInput::Closed(channel, code, text, class, method) => {
                let error = AmqpError::new(*code, text.to_string(), (*class, *method));
                context.close_with_error(self.socket.channel(*channel), error);
            }
            ClientInput::MissHeartbeats(timeout) => {
                context.time_out_connection(self.socket, *timeout);
                self.close_socket(context);
            }
            ClientInput::Connect(_) | ClientInput::Drop => self.close_socket(context),
        }
    }

    fn send(&mut self, context: &mut Context, channel: u16, method: &Method) {
        context.write(self.socket.channel(channel), method.clone());
        match (&mut self.state, method) {
            (ConnectionState::Opening(sent), Method::ConnectionOpen(login)) => {
                *sent = Some(login.clone())
            }
            (ConnectionState::Closing, Method::ConnectionCloseOk) => self.close_socket(context),
            _ => {}
        }
    }

    pub(crate) fn on_frame(&mut self, context: &mut Context, channel: u16, frame: Frame) {
        context.pass_on(Received::Frame(channel, frame.clone()));
        match (frame, &self.state) {
            (Frame::ConnectionOpenOk, ConnectionState::Opening(Some(login))) => {
                let Login { vhost, user, .. } = login.clone();
                context.report(ClientEvent::Connected { vhost, user, role: self.role });
                self.state = ConnectionState::Open;
            }
            (Frame::ConnectionClose(error), state) => {
                context.report(match state {
                    ConnectionState::Open => ClientEvent::Disconnected,
                    _ => ClientEvent::StatusChanged(Status::Refused(error)),
                });
                self.state = ConnectionState::Closing;
            }
            (Frame::ConnectionCloseOk, _) => self.close_socket(context),
            (Frame::ChannelOpenOk, _) => context.report_opened(self.socket.channel(channel)),
            (Frame::CancelOk { consumer_tag }, _) => {
                context.report(ClientEvent::Unsubscribed(consumer_tag))
            }
            _ => {}
        }
    }

    pub(crate) fn close_socket(&mut self, context: &mut Context) {
        context.drop_connection(self.socket);
        if std::mem::replace(&mut self.state, ConnectionState::Closed) == ConnectionState::Open {
            context.report(ClientEvent::Disconnected);
        }
        context.pass_on(Received::SocketClosed);
    }
}
