//! The phases of a connection, and what each frame means in each.

use hopscope_broker::Frame;
use hopscope_broker::amqp::{AmqpError, Method, ReplyCode};

use super::channels::Channels;
use super::errors::{self, Violation};
use super::handshake::{self, FRAME_MIN};
use super::output::Output;
use crate::codec::frames::{FramingError, Payload, RawFrame};
use crate::codec::methods::{self, ClientMethod, PublishFields};
use crate::codec::{MethodId, Unreadable};
use crate::{Ending, Peer, Request, Settings};

const UPDATE_SECRET_OK: MethodId = (10, 71);

/// All of a connection but its unread bytes.
pub struct Protocol {
    pub settings: Settings,
    pub phase: Phase,
    pub peer: Peer,
    pub channels: Channels,
    pub output: Output,
    /// True once the start of the next frame cannot be found.
    pub has_lost_framing: bool,
    /// True from [`Request::Open`] on, as the broker then knows of the connection.
    is_at_broker: bool,
}

/// In their usual order.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// Waits for the protocol header.
    Greeting,
    /// Waits for `connection.start-ok`.
    Starting,
    /// Waits for the caller to check the login.
    Authenticating,
    /// Waits for `connection.tune-ok`.
    Tuning,
    /// Waits for `connection.open`.
    Opening,
    Running,
    /// Waits for the broker's close or close-ok, after a refusal or the client's close.
    Stopping,
    /// Has sent `connection.close`, and waits for the client's answer.
    Closing,
    /// Has yet to tell the caller to close the socket.
    Ending(Ending),
    Ended,
}

impl Protocol {
    pub fn new(settings: Settings) -> Protocol {
        Protocol {
            settings,
            phase: Phase::Greeting,
            peer: Peer::default(),
            channels: Channels::default(),
            output: Output::default(),
            has_lost_framing: false,
            is_at_broker: false,
        }
    }

    /// The limit on frames at present. Zero is no limit.
    pub fn frame_max(&self) -> u32 {
        match self.phase {
            Phase::Greeting | Phase::Starting | Phase::Authenticating | Phase::Tuning => FRAME_MIN,
            // The login was refused, so there was no tuning.
            Phase::Closing if !self.is_at_broker => FRAME_MIN,
            _ => self.peer.frame_max,
        }
    }

    pub fn receive(&mut self, frame: RawFrame, error: Option<FramingError>) -> Option<Request> {
        let result = match error {
            Some(error) => {
                self.has_lost_framing = true;
                Err(errors::framing(frame, error, self.frame_max()).into())
            }
            None => self.handle_frame(frame),
        };
        result.unwrap_or_else(|violation| self.refuse(frame.channel, violation))
    }

    fn handle_frame(&mut self, frame: RawFrame) -> Result<Option<Request>, Violation> {
        let is_running = self.phase == Phase::Running;
        match (frame.channel, frame.parse()) {
            (0, Some(Payload::Method { id, fields })) => self.handle_method(id, fields),
            (0, Some(Payload::Heartbeat)) => Ok(None),
            (channel, None) if channel == 0 || is_running => {
                Err(errors::unknown_frame(frame).into())
            }
            (channel @ 1.., Some(payload))
                if is_running && !matches!(payload, Payload::Heartbeat) =>
            {
                let Protocol { channels, peer, settings, output, .. } = self;
                let method =
                    channels.receive(channel, payload, peer.channel_max, settings, output)?;
                Ok(method.map(|method| Request::Method(channel, method)))
            }
            _ => Err(errors::unexpected_frame(frame).into()),
        }
    }

    /// Handles a method on channel 0.
    fn handle_method(&mut self, id: MethodId, fields: &[u8]) -> Result<Option<Request>, Violation> {
        let result = match methods::read(id, fields, &mut PublishFields::default()) {
            Ok(method) => self.carry_out(method),
            Err(Unreadable::Table) if self.is_at_broker => return Err(AmqpError::internal().into()),
            Err(cause) => match errors::unreadable_method(id, fields, cause) {
                Violation::Error(error) => Err(error),
                Violation::Malformed => return Err(Violation::Malformed),
            },
        };
        result.map_err(|error| {
            if error.method_id == (0, 0) { error.in_method(id) } else { error }.into()
        })
    }

    fn carry_out(&mut self, method: ClientMethod) -> Result<Option<Request>, AmqpError> {
        match (&self.phase, method) {
            (Phase::Starting, ClientMethod::StartOk { properties, mechanism, response }) => {
                let login = handshake::read_login(&mechanism, response)?;
                self.peer = Peer { properties, mechanism, ..Peer::default() };
                self.phase = Phase::Authenticating;
                return Ok(Some(login));
            }
            (Phase::Tuning, ClientMethod::TuneOk { channel_max, frame_max, heartbeat }) => {
                handshake::check_tuning(channel_max, frame_max, &self.settings)?;
                let peer = std::mem::take(&mut self.peer);
                self.peer = Peer { channel_max, frame_max, heartbeat, ..peer };
                self.phase = Phase::Opening;
            }
            (Phase::Opening, ClientMethod::Open { vhost }) => {
                (self.phase, self.is_at_broker) = (Phase::Running, true);
                return Ok(Some(Request::Open { vhost }));
            }
            // Only a token expires, so RabbitMQ takes any secret from a user with a password.
            (Phase::Running, ClientMethod::UpdateSecret) => {
                self.output.push_encoded(|out| out.method(0, UPDATE_SECRET_OK, |out| out));
            }
            (Phase::Running, ClientMethod::Plain(Method::ConnectionClose)) => {
                self.phase = Phase::Stopping;
                return Ok(Some(Request::Method(0, Method::ConnectionClose)));
            }
            // Both sides have closed the connection at the same time.
            (Phase::Closing, ClientMethod::Plain(Method::ConnectionClose)) => {
                self.output.push(0, Frame::ConnectionCloseOk);
            }
            (Phase::Closing, ClientMethod::Plain(Method::ConnectionCloseOk)) => {
                self.phase = Phase::Ending(Ending::Closed);
                return Ok(self
                    .is_at_broker
                    .then_some(Request::Method(0, Method::ConnectionCloseOk)));
            }
            (phase, _) => {
                let state = match phase {
                    Phase::Starting => "starting",
                    Phase::Tuning => "tuning",
                    Phase::Opening => "opening",
                    _ => "running",
                };
                let reason = format!("unexpected method in connection state {state}");
                return Err(ReplyCode::ChannelError.because(reason));
            }
        }
        Ok(None)
    }

    fn refuse(&mut self, channel: u16, violation: Violation) -> Option<Request> {
        match (&self.phase, violation) {
            // The client may have sent anything before it learned of the close.
            (Phase::Closing, _) => {}
            (_, Violation::Malformed) => self.phase = Phase::Ending(Ending::Malformed),
            (Phase::Running, Violation::Error(mut error)) => {
                if channel == 0 && !error.code.closes_connection() {
                    error = AmqpError::internal();
                }
                if error.code.closes_connection() {
                    self.phase = Phase::Stopping;
                }
                return Some(Request::Refuse(channel, error));
            }
            (phase, Violation::Error(error)) => {
                // Until the tuning is agreed, RabbitMQ closes the socket without a word.
                if *phase == Phase::Opening {
                    self.output.push(0, Frame::ConnectionClose(error.clone()));
                }
                self.phase = Phase::Ending(Ending::Handshake(error));
            }
        }
        None
    }

    pub fn send(&mut self, channel: u16, mut frame: Frame) {
        if self.is_closing() {
            return;
        }
        let is_wanted = match &mut frame {
            Frame::ConnectionClose(error) => self.close(error),
            Frame::ConnectionCloseOk => {
                self.phase = Phase::Ending(Ending::Closed);
                true
            }
            Frame::ConnectionBlocked | Frame::ConnectionUnblocked => {
                self.peer.has_capability("connection.blocked")
            }
            Frame::Cancel { .. } => self.peer.has_capability("consumer_cancel_notify"),
            Frame::Deliver { .. } => true,
            &mut Frame::Ack { delivery_tag, .. } => {
                let is_in_order = self.channels.note_confirm(channel, delivery_tag);
                !(is_in_order && self.output.extend_last_ack(channel, delivery_tag))
            }
            &mut Frame::Nack { delivery_tag, .. } => {
                self.channels.note_confirm(channel, delivery_tag);
                true
            }
            frame => self.channels.note_reply(channel, frame),
        };
        if is_wanted {
            self.output.push(channel, frame);
        }
    }

    pub fn is_closing(&self) -> bool {
        matches!(self.phase, Phase::Closing | Phase::Ending(_) | Phase::Ended)
    }

    /// Begins to close the connection. False if the client is not to be told why.
    fn close(&mut self, error: &mut AmqpError) -> bool {
        let is_login_refused = error.code == ReplyCode::AccessRefused;
        let is_told = match self.phase {
            Phase::Greeting | Phase::Starting => false,
            _ if is_login_refused => self.peer.has_capability("authentication_failure_close"),
            _ => true,
        };
        if is_login_refused {
            // The broker does not know the mechanism, and names the usual one.
            error.text = error.text.replace("PLAIN", &self.peer.mechanism);
        }
        self.channels = Channels::default();
        self.phase = if is_told { Phase::Closing } else { Phase::Ending(Ending::Closed) };
        is_told
    }
}
