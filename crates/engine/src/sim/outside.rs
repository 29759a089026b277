//! What comes into a simulation from outside: external clients' methods and operators' commands.

use hopscope_broker::amqp::Name;
use hopscope_broker::time::UnixTime;
use hopscope_broker::{self as broker, Change, Command};

use super::client::{Client, ClientInput, ExternalClient};
use super::connections::Received;
use super::context::Context;
use super::{EventKind, Sim};
use crate::scenario::{NodeId, SetupError};

impl Sim {
    /// Carries out what the external client with this name has done.
    pub(crate) fn handle_client_input(&mut self, name: &Name, input: &ClientInput) {
        let (node, first_event) = (NodeId::External(name.clone()), self.environment.events.len());
        if let Some(&id) = self.ids.get(&node) {
            self.with_client(id, |client, context| {
                if let Client::External(client) = client {
                    client.on_input(context, input);
                }
            });
            self.remove_if_closed(id);
        }
        if let ClientInput::Connect(role) = input {
            let owner = self.new_owner(node.clone());
            let client =
                ExternalClient::connect(&mut Context::new(&mut self.environment, &owner), *role);
            if let Some(client) = client {
                self.insert_client(owner, Client::External(client));
            }
        }
        // The broker's events for these changes name no channel, and so have no client yet.
        for event in &mut self.environment.events[first_event..] {
            if let EventKind::Broker(broker::Event::Changed(
                Change::Declared(..) | Change::Bound(_) | Change::Unbound(_),
            )) = event.what
            {
                event.client = Some(node.clone());
            }
        }
    }

    /// Carries out an operator's command. The broker's refusal is recorded as an event.
    pub(crate) fn handle_command(&mut self, command: &Command) {
        if self.environment.is_broker_down {
            return self.environment.record(EventKind::Refused(SetupError::BrokerDown));
        }
        self.environment.record(EventKind::Command(command_name(command).unwrap_or_default()));
        self.operate(|_, broker, now| Ok(broker.operate(now, command.clone())?));
    }

    /// The names of the external clients that have a socket.
    pub fn external_clients(&self) -> impl Iterator<Item = &Name> {
        self.ids.keys().filter(|node| matches!(node, NodeId::External(_))).map(NodeId::name)
    }

    pub(crate) fn set_start(&mut self, started: UnixTime) {
        self.environment.broker.started = started;
    }

    /// From now on, what external clients are sent is kept for [`Sim::next_received`].
    pub(crate) fn keep_received(&mut self) {
        self.environment.received.get_or_insert_default();
    }

    pub(crate) fn next_received(&mut self) -> Option<(Name, Received)> {
        self.environment.received.as_mut()?.pop_front()
    }
}

/// The name that a command has in a link. `None` for one that a link cannot hold.
pub(crate) fn command_name(command: &Command) -> Option<&'static str> {
    Some(match command {
        Command::AddVhost { .. } => "vhost.add",
        Command::DeleteVhost { .. } => "vhost.delete",
        Command::AddUser { .. } => "user.add",
        Command::DeleteUser { .. } => "user.delete",
        Command::ClearPermission { .. } => "permission.clear",
        Command::ClearTopicPermission(_) => "topic_permission.clear",
        Command::SetPermission { .. } => "permission.set",
        Command::SetTopicPermission(_) => "topic_permission.set",
        Command::SetPolicy(_) => "policy.set",
        Command::ClearPolicy { .. } => "policy.clear",
        Command::SetShovel { .. } => "shovel.set",
        Command::ClearShovel { .. } => "shovel.clear",
        Command::Restart => "broker.restart",
        Command::SetMemoryAlarm => "alarm.set",
        Command::ClearMemoryAlarm => "alarm.clear",
        _ => return None,
    })
}
