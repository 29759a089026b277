//! The frames of all channels but 0.

use std::collections::{BTreeMap, VecDeque};

use hopscope_broker::Frame;
use hopscope_broker::amqp::{AmqpError, Method, ReplyCode};

use super::confirms::Confirms;
use super::content::Assembler;
use super::errors::{self, Violation};
use super::output::Output;
use crate::Settings;
use crate::codec::frames::Payload;
use crate::codec::methods::{self, ClientMethod, PUBLISH};
use crate::codec::{MethodId, replies};

const FLOW_OK: MethodId = (20, 21);
const ACCESS_REQUEST_OK: MethodId = (30, 11);

/// The channels that are in use, by their numbers.
#[derive(Default)]
pub struct Channels {
    all: BTreeMap<u16, Channel>,
    /// The bytes of all unfinished messages.
    held_bytes: usize,
}

#[derive(Default)]
struct Channel {
    state: State,
    assembler: Assembler,
    /// The replies still to come to methods that have a `nowait`, each with that flag. During an
    /// alarm the broker answers long after it was asked.
    awaited: VecDeque<(MethodId, bool)>,
    confirms: Confirms,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Closed,
    Open,
    /// The broker has sent `channel.close`, and the client has yet to answer.
    Closing,
}

impl Channels {
    pub fn held_bytes(&self) -> usize {
        self.held_bytes
    }

    /// Takes a frame, and returns the method for the broker that it completes.
    pub fn receive(
        &mut self,
        number: u16,
        payload: Payload,
        channel_max: u16,
        settings: &Settings,
        output: &mut Output,
    ) -> Result<Option<Method>, Violation> {
        // RabbitMQ limits how many channels there are, and not their numbers.
        let count = self.all.len();
        if channel_max != 0 && count >= channel_max.into() && !self.all.contains_key(&number) {
            return Err(Violation::Error(ReplyCode::NotAllowed.because(format!(
                "number of channels opened ({count}) has reached the negotiated channel_max \
                 ({channel_max})"
            ))));
        }
        let channel = self.all.entry(number).or_default();
        if let Payload::Method { id, fields } = payload
            && channel.assembler.is_idle()
        {
            let method = methods::read(id, fields, &mut channel.assembler.fields)
                .map_err(|cause| errors::unreadable_method(id, fields, cause))?;
            let method = channel.handle(number, id, method, settings, output)?;
            if channel.is_unused() {
                self.all.remove(&number);
            }
            return Ok(method);
        }
        self.held_bytes -= channel.assembler.held_bytes();
        let message = channel.assembler.add(payload, settings);
        self.held_bytes += channel.assembler.held_bytes();
        let limit = settings.max_unfinished_bytes();
        if self.held_bytes > limit {
            let reason = format!("unfinished messages take more than {limit} bytes");
            return Err(ReplyCode::ResourceError.because(reason).in_method(PUBLISH).into());
        }
        match (message?, channel.state) {
            (None, _) | (_, State::Closing) => Ok(None),
            (Some(_), State::Closed) => Err(not_open().in_method(PUBLISH).into()),
            (Some(message), State::Open) => Ok(Some(message?.into())),
        }
    }

    /// Notes a confirm. True if it could have `multiple` and mean the same.
    pub fn note_confirm(&mut self, number: u16, delivery_tag: u64) -> bool {
        self.all.get_mut(&number).is_some_and(|channel| channel.confirms.add(delivery_tag))
    }

    /// Notes any other frame from the broker. False if it is a reply that the client has declined.
    pub fn note_reply(&mut self, number: u16, frame: &Frame) -> bool {
        let Some(channel) = self.all.get_mut(&number) else { return true };
        match frame {
            Frame::ChannelOpenOk => {
                (channel.state, channel.confirms) = (State::Open, Confirms::default());
            }
            Frame::ChannelClose(_) => {
                channel.state = State::Closing;
                channel.awaited.clear();
            }
            Frame::ChannelCloseOk if channel.state == State::Open => {
                channel.state = State::Closed;
                if channel.is_unused() {
                    self.all.remove(&number);
                }
            }
            _ => {
                let reply = channel.awaited.pop_front_if(|(id, _)| *id == replies::id(frame));
                return !reply.is_some_and(|(_, nowait)| nowait);
            }
        }
        true
    }
}

impl Channel {
    fn is_unused(&self) -> bool {
        self.state == State::Closed && self.assembler.is_idle() && self.awaited.is_empty()
    }

    fn handle(
        &mut self,
        number: u16,
        id: MethodId,
        method: ClientMethod,
        settings: &Settings,
        output: &mut Output,
    ) -> Result<Option<Method>, AmqpError> {
        let unimplemented =
            || Err(ReplyCode::CommandInvalid.because("unimplemented method").in_method(id));
        match (self.state, method) {
            (_, ClientMethod::Publish) => self.assembler.begin(),
            (State::Closed | State::Open, ClientMethod::Plain(Method::ChannelOpen)) => {
                self.state = State::Open;
                return Ok(Some(Method::ChannelOpen));
            }
            (State::Closed, _) => return Err(not_open().in_method(id)),
            (State::Closing, ClientMethod::Plain(Method::ChannelOpen)) => {
                return Err(ReplyCode::ChannelError
                    .because("second 'channel.open' seen")
                    .in_method(id));
            }
            (State::Closing, ClientMethod::Plain(Method::ChannelClose)) => {
                return Ok(Some(Method::ChannelClose));
            }
            (State::Closing, ClientMethod::Plain(Method::ChannelCloseOk)) => {
                self.state = State::Closed;
                return Ok(Some(Method::ChannelCloseOk));
            }
            (State::Closing, _) => {}
            (
                _,
                ClientMethod::Plain(
                    Method::ChannelCloseOk | Method::ConnectionClose | Method::ConnectionCloseOk,
                ),
            ) => return unimplemented(),
            (_, ClientMethod::Plain(method)) => return Ok(Some(method)),
            (_, ClientMethod::WithNowait { method, nowait }) => {
                return Ok(Some(self.await_reply(method, nowait)));
            }
            (_, ClientMethod::CancelOk(cancel)) if settings.version.rules().accepts_cancel_ok => {
                return Ok(Some(self.await_reply(cancel.into(), true)));
            }
            (_, ClientMethod::Flow) => {
                output.push_encoded(|out| out.method(number, FLOW_OK, |out| out.u8(1)));
            }
            (_, ClientMethod::AccessRequest) => {
                output.push_encoded(|out| out.method(number, ACCESS_REQUEST_OK, |out| out.u16(1)));
            }
            (_, ClientMethod::UnimplementedArgument(argument)) => {
                return Err(ReplyCode::NotImplemented.because(argument).in_method(id));
            }
            _ => return unimplemented(),
        }
        Ok(None)
    }

    fn await_reply(&mut self, method: Method, nowait: bool) -> Method {
        self.awaited.push_back((replies::id_of_reply_to(method.id()), nowait));
        method
    }
}

fn not_open() -> AmqpError {
    ReplyCode::ChannelError.because("expected 'channel.open'")
}
