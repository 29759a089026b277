//! A consumer's life: starting, subscribing or polling, stopping and dying.

mod work;

use std::rc::Rc;

use super::session::{Endpoint, Session};
use super::world::{Job, World};
use super::{ClientEvent, Status};
use crate::scenario::{self, Outcome};
use hopscope_broker::amqp::method::{Cancel, Consume, Get, Qos};
use hopscope_broker::amqp::{Content, Method, Name, Table, Value};
use hopscope_broker::time::Span;
use hopscope_broker::{Closing, Frame, MessageCopy};

/// Each consumer has a channel to itself, so one tag serves all.
const TAG: &str = "work";

#[derive(Clone)]
pub struct Consumer {
    pub session: Session,
    pub plan: Rc<scenario::Consumer>,
    pub tally: Tally,
    declarations: Declarations,
    has_connected: bool,
    current: Option<Held>,
    /// How the current message will end.
    outcome: Outcome,
    inbox: imbl::Vector<Held>,
    /// What each line of `publish` sent last. The next message shares it, if its body is the same.
    results: Vec<Rc<Content>>,
    /// Messages that it has begun to work on.
    begun: u32,
    is_hung: bool,
    is_failing: bool,
    is_looping: bool,
}

#[derive(Clone, Default, Debug, PartialEq, serde::Serialize)]
pub struct Tally {
    pub received: u64,
    /// Worked on with success.
    pub done: u64,
}

/// The methods that make a temporary queue and its bindings.
#[derive(Clone, Default, PartialEq)]
pub struct Declarations {
    pub methods: Vec<Method>,
    /// Its queue is exclusive, so nobody has declared it beforehand.
    pub is_owner: bool,
}

#[derive(Clone)]
struct Held {
    copy: MessageCopy,
    /// Nothing if it was auto-acked.
    delivery_tag: Option<u64>,
}

impl Held {
    /// The broker still counts a copy that awaits its ack, but the headers here may be others.
    fn hold(&self, world: &mut World) {
        match self.delivery_tag {
            Some(_) => world.broker.load.hold_headers(&self.copy.message),
            None => world.broker.load.hold(&self.copy.message),
        }
    }

    fn release(&self, world: &mut World) {
        match self.delivery_tag {
            Some(_) => world.broker.load.release_headers(&self.copy.message),
            None => world.broker.load.release(&self.copy.message),
        }
    }
}

impl Consumer {
    pub fn new(
        world: &mut World,
        session: Session,
        plan: &scenario::Consumer,
        declarations: Declarations,
    ) -> Consumer {
        session.plan_in(world, Job::Connect, plan.at);
        Consumer {
            session,
            plan: Rc::new(plan.clone()),
            tally: Tally::default(),
            declarations,
            has_connected: false,
            current: None,
            outcome: Outcome::Ack,
            inbox: imbl::Vector::new(),
            results: results(plan),
            begun: 0,
            is_hung: false,
            is_failing: false,
            is_looping: false,
        }
    }

    /// It reconnects only if the change is one that the broker must hear of.
    pub fn reconfigure(
        &mut self,
        world: &mut World,
        plan: &scenario::Consumer,
        declarations: Declarations,
        is_queue_new: bool,
    ) {
        let subscription = |plan: &scenario::Consumer| {
            (
                endpoint(plan),
                (plan.queue.clone(), plan.declare.clone()),
                (plan.prefetch, plan.global_prefetch),
                plan.auto_ack,
                plan.poll,
                plan.priority,
                plan.exclusive,
            )
        };
        let before = std::mem::replace(&mut self.plan, Rc::new(plan.clone()));
        let is_new = is_queue_new || subscription(&before) != subscription(plan);
        self.is_looping &= *before == *plan;
        (self.declarations, self.results) = (declarations, results(plan));
        match self.session.status {
            Status::Waiting if before.at != plan.at || before.queue.is_none() => {
                self.session.plan_in(world, Job::Connect, plan.at)
            }
            Status::Running | Status::Cancelled | Status::Refused(_) if is_new => {
                self.leave(world);
                self.session.plan_in(world, Job::Connect, Span::ZERO);
            }
            _ => {}
        }
    }

    pub fn connect(&mut self, world: &mut World) {
        if self.session.is_open() {
            self.leave(world);
        }
        let Some(queue) = self.plan.queue.clone() else {
            return self.session.set_status(world, Status::Waiting);
        };
        if !self.session.open(world, &endpoint(&self.plan)) {
            return;
        }
        self.is_hung = false;
        if std::mem::replace(&mut self.has_connected, true)
            || self.declarations.is_owner
            || self.plan.declare.is_some()
        {
            for method in &self.declarations.methods {
                self.session.speak(world, method.clone());
            }
        }
        match self.plan.poll {
            Some(_) => self.session.plan_in(world, Job::Poll, Span::ZERO),
            None => self.subscribe(world, queue),
        }
        self.resume_work(world);
    }

    fn subscribe(&self, world: &mut World, queue: Name) {
        let scenario::Consumer { prefetch, auto_ack, exclusive, priority, .. } = *self.plan;
        if prefetch > 0 {
            self.session
                .speak(world, Qos { prefetch_count: prefetch, global: self.plan.global_prefetch });
        }
        let arguments = Table::from_iter(
            (priority != 0).then(|| ("x-priority".into(), Value::Int(priority.into()))),
        );
        self.session.speak(
            world,
            Consume { queue, consumer_tag: TAG.into(), no_ack: auto_ack, exclusive, arguments },
        );
    }

    /// A turn is skipped while it is busy.
    pub fn poll(&mut self, world: &mut World) {
        let (Some(every), Some(queue)) = (self.plan.poll, self.plan.queue.clone()) else { return };
        if self.current.is_none() {
            self.session.speak(world, Get { queue, no_ack: self.plan.auto_ack });
        }
        self.session.plan_in(world, Job::Poll, every);
        self.session.report(world, ClientEvent::WillPoll(world.now + every));
    }

    pub fn on_frame(&mut self, world: &mut World, frame: Frame) {
        match frame {
            Frame::Deliver { delivery, .. } | Frame::GetOk { delivery, .. } => {
                self.tally.received += 1;
                let delivery_tag = (!self.plan.auto_ack).then_some(delivery.delivery_tag);
                let held = Held { copy: delivery.copy, delivery_tag };
                held.hold(world);
                self.receive(world, held);
            }
            Frame::Cancel { .. } if self.session.status == Status::Running => {
                self.session.set_status(world, Status::Cancelled);
                self.plan_restart(world);
            }
            _ => {}
        }
    }

    pub fn on_closed(&mut self, world: &mut World, why: &Closing) {
        self.session.on_closed(world, why);
        self.forget_unacked(world);
        if matches!(self.session.status, Status::Refused(_)) {
            self.plan_restart(world);
        }
    }

    fn plan_restart(&self, world: &mut World) {
        if let Some(delay) = self.plan.restart {
            self.session.plan_in(world, Job::Connect, delay);
        }
    }

    pub fn start(&mut self, world: &mut World) {
        if std::mem::take(&mut self.is_hung) | std::mem::take(&mut self.is_failing) {
            self.session.report(world, ClientEvent::Recovered);
        }
        if self.session.status == Status::Running && self.session.is_open() {
            self.resume_work(world);
        } else {
            self.connect(world);
        }
    }

    /// Finishes what it has begun, and gives back the rest.
    pub fn stop(&mut self, world: &mut World) {
        if self.is_hung {
            self.abandon(world);
        }
        if self.current.is_none() {
            self.session.set_status(world, Status::Stopped);
            return self.leave(world);
        }
        self.session.set_status(world, Status::Stopping);
        self.session.plan(world, Job::Poll, None);
        self.session.plan(world, Job::Connect, None);
        self.session.speak(world, Cancel { consumer_tag: TAG.into() });
    }

    pub fn die(&mut self, world: &mut World, how: Status) {
        self.session.set_status(world, how);
        self.abandon(world);
        self.session.drop_connection(world);
        if self.session.status == Status::Crashed {
            self.plan_restart(world);
        }
    }

    pub fn hang(&mut self, world: &mut World) {
        if self.session.is_open() && !std::mem::replace(&mut self.is_hung, true) {
            self.session.plan(world, Job::FinishWork, None);
            self.session.plan(world, Job::Poll, None);
            self.session.report(
                world,
                ClientEvent::Hung(self.current.as_ref().map(|held| held.copy.clone())),
            );
        }
    }

    pub fn fail(&mut self, world: &mut World) {
        if !std::mem::replace(&mut self.is_failing, true) {
            self.session.report(world, ClientEvent::Failing);
        }
    }

    fn leave(&mut self, world: &mut World) {
        self.session.close(world);
        self.forget_unacked(world);
    }

    /// The broker has taken these back. What was auto-acked stays with the consumer.
    pub fn forget_unacked(&mut self, world: &mut World) {
        self.session.plan(world, Job::Poll, None);
        let all = self.current.iter().chain(&self.inbox);
        all.filter(|held| held.delivery_tag.is_some()).for_each(|held| held.release(world));
        self.inbox.retain(|held| held.delivery_tag.is_none());
        if self.current.take_if(|held| held.delivery_tag.is_some()).is_some() {
            self.session.plan(world, Job::FinishWork, None);
            self.take_next(world);
        }
    }

    /// The process ends, and what was auto-acked ends with it.
    pub fn abandon(&mut self, world: &mut World) {
        self.session.plan(world, Job::Poll, None);
        self.session.plan(world, Job::FinishWork, None);
        self.is_hung = false;
        for held in self.current.take().into_iter().chain(std::mem::take(&mut self.inbox)) {
            held.release(world);
            if held.delivery_tag.is_none() {
                self.session.report(world, ClientEvent::Dropped(held.copy));
            }
        }
    }
}

fn results(plan: &scenario::Consumer) -> Vec<Rc<Content>> {
    plan.publish.iter().map(|message| message.content().into()).collect()
}

fn endpoint(plan: &scenario::Consumer) -> Endpoint {
    Endpoint {
        vhost: plan.vhost.clone(),
        user: plan.user.clone(),
        shared_as: plan.connection.clone(),
    }
}
