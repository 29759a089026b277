//! A producer: it publishes by its script, and when the user says so.

use std::rc::Rc;

use super::rpc::Calls;
use super::session::{Endpoint, Session};
use super::world::{Job, World};
use super::{ClientEvent, Status, publication};
use crate::scenario::{self, Outgoing};
use hopscope_broker::Frame;
use hopscope_broker::amqp::{Content, Method};
use hopscope_broker::time::Span;

#[derive(Clone)]
pub struct Producer {
    pub session: Session,
    pub plan: Rc<scenario::Producer>,
    pub tally: Tally,
    lines: Vec<ScriptLine>,
    calls: Calls,
}

#[derive(Clone, Default, Debug, PartialEq, serde::Serialize)]
pub struct Tally {
    pub sent: u64,
    pub confirmed: u64,
    pub nacked: u64,
    pub returned: u64,
    pub answered: u64,
    pub timed_out: u64,
}

#[derive(Clone)]
struct ScriptLine {
    content: Rc<Content>,
    sent: u32,
    /// While the line is off the agenda: how long after resuming it is due.
    held: Option<Span>,
}

impl Producer {
    pub fn new(world: &mut World, session: Session, plan: &scenario::Producer) -> Producer {
        let nothing = scenario::Producer::new(plan.name.clone(), plan.vhost.clone());
        let mut producer = Producer {
            session,
            plan: nothing.into(),
            tally: Tally::default(),
            lines: Vec::new(),
            calls: Calls::default(),
        };
        producer.reconfigure(world, plan);
        producer
    }

    /// A line that keeps its timing goes on where it was. Any other counts from now.
    pub fn reconfigure(&mut self, world: &mut World, plan: &scenario::Producer) {
        self.hold_script(world);
        let before = std::mem::replace(&mut self.plan, Rc::new(plan.clone()));
        let mut earlier: Vec<_> =
            before.send.iter().zip(std::mem::take(&mut self.lines)).map(Some).collect();
        let same_length = before.send.len() == plan.send.len();
        for (index, message) in plan.send.iter().enumerate() {
            let continues = |at: usize, old: &Outgoing| {
                if same_length { at == index && old.has_timing_of(message) } else { old == message }
            };
            let mut slots =
                earlier.iter_mut().enumerate().skip(if same_length { index } else { 0 });
            let kept = slots.find_map(|(at, slot)| slot.take_if(|(old, _)| continues(at, old)));
            let (sent, held) =
                kept.map_or((0, Some(message.at)), |(_, line)| (line.sent, line.held));
            self.lines.push(ScriptLine { content: message.content().into(), sent, held });
        }
        let line_of = |plan: &scenario::Producer| {
            (endpoint(plan), plan.confirm, plan.rpc.as_ref().map(|rpc| rpc.reply_to))
        };
        if self.is_halted() {
            return;
        }
        if line_of(&before) != line_of(plan)
            || !self.session.is_open() && self.session.status != Status::Offline
        {
            self.session.close(world);
            self.session.plan_in(world, Job::Connect, Span::ZERO);
        }
        self.resume_script(world);
    }

    fn is_halted(&self) -> bool {
        matches!(self.session.status, Status::Stopped | Status::Killed)
    }

    pub fn connect(&mut self, world: &mut World) -> bool {
        if !self.session.is_open() && self.session.open(world, &endpoint(&self.plan)) {
            if self.plan.confirm {
                self.session.speak(world, Method::ConfirmSelect);
            }
            if let Some(rpc) = &self.plan.rpc {
                self.calls.listen(world, &self.session, rpc.reply_to, &self.plan.vhost);
            }
        }
        self.session.is_open()
    }

    pub fn start(&mut self, world: &mut World) {
        self.connect(world);
        self.resume_script(world);
    }

    pub fn halt(&mut self, world: &mut World, status: Status) {
        self.abandon(world);
        self.session.set_status(world, status);
        if self.session.status == Status::Killed {
            self.session.drop_connection(world);
        } else {
            self.session.close(world);
        }
    }

    pub fn abandon(&mut self, world: &mut World) {
        self.hold_script(world);
        while self.calls.give_up_oldest(world, &self.session) {}
    }

    fn hold_script(&mut self, world: &mut World) {
        for (index, line) in self.lines.iter_mut().enumerate() {
            if let Some(due) = self.session.plan(world, Job::Send(index), None) {
                line.held = Some(due - world.now);
            }
        }
    }

    fn resume_script(&mut self, world: &mut World) {
        for (index, (line, message)) in self.lines.iter_mut().zip(&self.plan.send).enumerate() {
            let can_go = self.plan.exchange_for(message).is_some() && message.total() != Some(0);
            if let Some(delay) = line.held.take_if(|_| can_go) {
                self.session.plan_in(world, Job::Send(index), delay);
            }
        }
    }

    pub fn send_line(&mut self, world: &mut World, index: usize) {
        let (plan, line) = (self.plan.clone(), &mut self.lines[index]);
        if plan.rpc.as_ref().is_some_and(|rpc| rpc.blocking) && self.calls.any_pending() {
            line.held = Some(Span::ZERO);
            return;
        }
        let message = &plan.send[index];
        line.sent = line.sent.saturating_add(1);
        if message.total().is_none_or(|total| line.sent < total) {
            self.session.plan_in(world, Job::Send(index), message.every.unwrap_or_default());
        }
        let content = line.content.clone();
        self.publish(world, message, content);
    }

    /// After an error has closed its channel, it opens a new one for the next message.
    pub fn publish(&mut self, world: &mut World, message: &Outgoing, mut content: Rc<Content>) {
        let is_reachable =
            !self.is_halted() && self.session.status != Status::Offline && self.connect(world);
        let Some(exchange) = self.plan.exchange_for(message).filter(|_| is_reachable) else {
            return self.session.report(world, ClientEvent::NotSent);
        };
        if let Some(rpc) = &self.plan.rpc {
            self.calls.begin(world, &self.session, rpc.timeout, Rc::make_mut(&mut content));
        }
        if self.session.speak(world, publication(exchange.clone(), message, content)) {
            self.tally.sent += 1;
            if self.plan.rpc.is_some() {
                self.calls.note_request(world.broker.last_message());
            }
        }
    }

    pub fn give_up_call(&mut self, world: &mut World) {
        self.tally.timed_out += u64::from(self.calls.give_up_oldest(world, &self.session));
        self.resume_script(world);
    }

    pub fn on_frame(&mut self, world: &mut World, frame: Frame) {
        match frame {
            Frame::Ack { .. } => self.tally.confirmed += 1,
            Frame::Nack { .. } => self.tally.nacked += 1,
            Frame::Return(_) => self.tally.returned += 1,
            Frame::Deliver { delivery, .. } => {
                self.tally.answered +=
                    u64::from(self.calls.on_reply(world, &self.session, delivery.copy));
                if !self.is_halted() {
                    self.resume_script(world);
                }
            }
            _ => {}
        }
    }
}

fn endpoint(plan: &scenario::Producer) -> Endpoint {
    Endpoint {
        vhost: plan.vhost.clone(),
        user: plan.user.clone(),
        shared_as: plan.connection.clone(),
    }
}
