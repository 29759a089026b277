//! What a case is played on.

use std::collections::BTreeMap;

use super::StepError;
use crate::amqp::{Method, Name};
use crate::time::{Span, Time};
use crate::{Broker, Command, Config, ConnectionId, Frame, Version};

/// How often the recording broker checks acknowledgement timeouts. A target must do the same.
pub const ACK_CHECK_EVERY: Span = Span::millis(200);

/// A broker with a clock, whose connections have the names that a case gives them.
pub trait Target {
    /// [`Method::ConnectionOpen`] starts a new connection, even if the name was used before.
    fn send(&mut self, connection: &str, channel: u16, method: Method) -> Result<(), StepError>;
    /// The connection's socket dies.
    fn drop_connection(&mut self, connection: &str) -> Result<(), StepError>;
    fn operate(&mut self, command: Command) -> Result<(), StepError>;
    fn now(&self) -> Time;
    /// Moves the clock on, and does all that is due by then. Each step ends with a wait of zero.
    fn wait(&mut self, span: Span);
    /// The oldest frame that has not been taken, with its connection and channel.
    fn next_frame(&mut self) -> Option<(Name, u16, Frame)>;
}

/// A target that is only a [`Broker`], with no simulation around it.
pub(super) struct BrokerTarget {
    broker: Broker,
    now: Time,
    ids: BTreeMap<Name, ConnectionId>,
    names: BTreeMap<ConnectionId, Name>,
}

impl BrokerTarget {
    pub(crate) fn new(version: Version) -> BrokerTarget {
        let broker =
            Broker::new(Config { version, ack_check_every: ACK_CHECK_EVERY, ..Config::default() });
        BrokerTarget { broker, now: Time::START, ids: BTreeMap::new(), names: BTreeMap::new() }
    }
}

impl Target for BrokerTarget {
    fn send(&mut self, connection: &str, channel: u16, method: Method) -> Result<(), StepError> {
        if matches!(method, Method::ConnectionOpen(_)) {
            let id = self.broker.accept();
            self.ids.insert(connection.into(), id);
            self.names.insert(id, connection.into());
        }
        if let Some(id) = self.ids.get(connection) {
            // An error comes back as a frame too.
            self.broker.handle(self.now, id.channel(channel), method).ok();
        }
        Ok(())
    }

    fn drop_connection(&mut self, connection: &str) -> Result<(), StepError> {
        if let Some(&id) = self.ids.get(connection) {
            self.broker.drop_connection(self.now, id);
        }
        Ok(())
    }

    fn operate(&mut self, command: Command) -> Result<(), StepError> {
        let result = self.broker.operate(self.now, command);
        result.map_err(|error| StepError::Refused { reason: error.text })
    }

    fn now(&self) -> Time {
        self.now
    }

    fn wait(&mut self, span: Span) {
        self.now = self.now + span;
        while self.broker.next_deadline().is_some_and(|due| due <= self.now) {
            self.broker.fire_timer();
        }
        self.broker.drain_events().for_each(drop);
    }

    fn next_frame(&mut self) -> Option<(Name, u16, Frame)> {
        let (channel, frame) = self.broker.next_frame()?;
        Some((self.names[&channel.connection].clone(), channel.number, frame))
    }
}
