//! Runs the scenario's timed actions and late bindings, and the faults that the user injects.

use super::connections::ClientId;
use super::environment::Task;
use super::{EventKind, Sim};
use crate::scenario::setup::Definition;
use crate::scenario::{ActionKind, Caption, Fault, NodeId, QueueIndex, SetupError};
use hopscope_broker::amqp::method::{QueueDelete, QueuePurge};
use hopscope_broker::amqp::{Method, Name};
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{Address, Command};

impl Sim {
    /// Schedules the first action, late binding or timed caption after the given time, or the
    /// very first.
    pub(super) fn schedule_script(&mut self, after: Option<Time>) {
        let late_bindings =
            self.scenario.bindings.iter().map(|binding| binding.at).filter(|at| !at.is_zero());
        let captions = self.scenario.captions.iter().filter_map(Caption::time);
        let times = self
            .scenario
            .actions
            .iter()
            .map(|action| action.at)
            .chain(late_bindings)
            .chain(captions.filter(|at| !at.is_zero()));
        let next = times.map(|at| Time::START + at).filter(|&at| Some(at) > after).min();
        self.environment.schedule.set(Task::Script, next);
    }

    pub(super) fn run_script(&mut self) {
        let (scenario, elapsed) = (self.scenario.clone(), self.now().elapsed());
        // Captions at time zero are recorded during setup, so that they show before the run plays.
        if !elapsed.is_zero() {
            self.record_timed_captions();
        }
        let late_bindings: Vec<_> = scenario
            .bindings
            .iter()
            .filter(|binding| binding.at == elapsed && !elapsed.is_zero())
            .collect();
        let queues = QueueIndex::new(&scenario);
        if !late_bindings.is_empty() {
            self.configure_consumers(&queues, &Default::default());
        }
        for binding in late_bindings {
            self.bind(&queues, binding);
        }
        for action in scenario.actions.iter().filter(|action| action.at == elapsed) {
            if !self.broker().is_overloaded() {
                self.inject(&action.fault());
            }
        }
        self.schedule_script(Some(self.now()));
    }

    pub fn inject(&mut self, Fault { kind, target, duration }: &Fault) {
        match (target, kind) {
            (None, ActionKind::MemoryAlarm) => self.set_alarm(*duration),
            (None, ActionKind::ClearAlarm) => self.clear_alarm(),
            (None, _) => self.restart_broker(*duration),
            (Some(NodeId::Queue(queue)), ActionKind::Purge) => {
                self.send_as_operator(
                    &queue.vhost,
                    QueuePurge { queue: queue.name.clone() }.into(),
                );
            }
            (Some(NodeId::Queue(queue)), ActionKind::Delete) => {
                self.send_as_operator(
                    &queue.vhost,
                    QueueDelete { queue: queue.name.clone(), ..QueueDelete::default() }.into(),
                );
            }
            (Some(NodeId::Queue(queue)), _) => self.declare_again(queue),
            (Some(client), _) => {
                for id in self.clients_meant_by(client) {
                    self.with_client(id, |client, context| {
                        client.on_fault(context, *kind, *duration)
                    });
                    self.remove_if_closed(id);
                }
            }
        }
    }

    /// The client itself or, if a script names a program, each of that program's connections.
    fn clients_meant_by(&self, target: &NodeId) -> Vec<ClientId> {
        if let Some(&id) = self.ids.get(target) {
            return vec![id];
        }
        let is_meant = |node: &NodeId| target.is_client() && node.belongs_to_program(target.name());
        self.ids.iter().filter(|(node, _)| is_meant(node)).map(|(_, &id)| id).collect()
    }

    pub(super) fn send_as_operator(&mut self, vhost: &Name, method: Method) {
        if self.environment.is_broker_down {
            return self.environment.record(EventKind::Refused(SetupError::BrokerDown));
        }
        self.operate(|operator, broker, now| operator.send(broker, now, vhost, method));
    }

    fn declare_again(&mut self, address: &Address) {
        let scenario = self.scenario.clone();
        let Some(queue) =
            scenario.queue(address).filter(|_| self.broker().queue(address).is_none())
        else {
            return;
        };
        let (node, queues) = (NodeId::Queue(address.clone()), QueueIndex::new(&scenario));
        if queues.owner_of(queue).is_none() {
            self.set_up(Definition::Queue(queue));
            for binding in queues.bindings_to(queue) {
                self.bind(&queues, binding);
            }
        }
        self.configure_consumers(&queues, &OrderedSet::from_iter([node]));
    }

    fn set_alarm(&mut self, duration: Option<Span>) {
        self.operate(|_, broker, now| Ok(broker.operate(now, Command::SetMemoryAlarm)?));
        let end = duration.map(|duration| self.now() + duration);
        self.environment.schedule.set(Task::ClearAlarm, end);
    }

    pub(super) fn clear_alarm(&mut self) {
        self.environment.schedule.set(Task::ClearAlarm, None);
        self.operate(|_, broker, now| Ok(broker.operate(now, Command::ClearMemoryAlarm)?));
        self.environment.connections.forget_unread();
    }

    fn restart_broker(&mut self, downtime: Option<Span>) {
        self.operate(|_, broker, now| Ok(broker.operate(now, Command::Restart)?));
        if let Some(downtime) = downtime {
            self.environment.is_broker_down = true;
            self.environment.record(EventKind::BrokerDown);
            self.environment.schedule.set(Task::BrokerUp, Some(self.environment.now + downtime));
        }
    }
}
