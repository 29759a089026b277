//! A producer or a consumer, behind one face.

use super::consumer::Consumer;
use super::producer::Producer;
use super::session::{RECONNECT_AFTER, Session};
use super::world::{Job, Notice, World};
use super::{ClientEvent, Status};
use crate::scenario::{ActionKind, Outgoing};
use hopscope_broker::time::Span;

#[derive(Clone)]
pub enum Client {
    Producer(Box<Producer>),
    Consumer(Box<Consumer>),
}

impl Client {
    pub fn session(&mut self) -> &mut Session {
        match self {
            Client::Producer(producer) => &mut producer.session,
            Client::Consumer(consumer) => &mut consumer.session,
        }
    }

    pub fn perform(&mut self, world: &mut World, job: Job) {
        match (self, job) {
            (client, Job::Recover) => client.suffer(world, ActionKind::Start, None),
            (Client::Producer(producer), Job::Connect) => drop(producer.connect(world)),
            (Client::Producer(producer), Job::Send(line)) => producer.send_line(world, line),
            (Client::Producer(producer), Job::GiveUpCall) => producer.give_up_call(world),
            (Client::Consumer(consumer), Job::Connect) => consumer.connect(world),
            (Client::Consumer(consumer), Job::FinishWork) => consumer.finish_work(world),
            (Client::Consumer(consumer), Job::Poll) => consumer.poll(world),
            _ => unreachable!("a client plans only jobs of its own kind"),
        }
    }

    pub fn hear(&mut self, world: &mut World, notice: Notice) {
        match (self, notice) {
            (Client::Producer(producer), Notice::Frame(frame)) => producer.on_frame(world, frame),
            (Client::Producer(producer), Notice::Closed(why)) => {
                producer.session.on_closed(world, &why)
            }
            (Client::Consumer(consumer), Notice::Frame(frame)) => consumer.on_frame(world, frame),
            (Client::Consumer(consumer), Notice::Closed(why)) => consumer.on_closed(world, &why),
        }
    }

    pub fn send_now(&mut self, world: &mut World, message: &Outgoing) {
        if let Client::Producer(producer) = self {
            producer.publish(world, message, message.content().into());
        }
    }

    pub fn suffer(&mut self, world: &mut World, verb: ActionKind, lasts: Option<Span>) {
        if verb == ActionKind::Disconnect {
            return self.disconnect(world, lasts.unwrap_or(RECONNECT_AFTER));
        }
        self.session().plan(world, Job::Recover, lasts.map(|lasts| world.now + lasts));
        match (self, verb) {
            (Client::Producer(producer), ActionKind::Start) => producer.start(world),
            (Client::Producer(producer), ActionKind::Stop) => producer.halt(world, Status::Stopped),
            (Client::Producer(producer), ActionKind::Kill) => producer.halt(world, Status::Killed),
            (Client::Consumer(consumer), ActionKind::Start) => consumer.start(world),
            (Client::Consumer(consumer), ActionKind::Stop) => consumer.stop(world),
            (Client::Consumer(consumer), ActionKind::Kill) => consumer.die(world, Status::Killed),
            (Client::Consumer(consumer), ActionKind::Hang) => consumer.hang(world),
            (Client::Consumer(consumer), ActionKind::Fail) => consumer.fail(world),
            _ => {}
        }
    }

    fn disconnect(&mut self, world: &mut World, lasts: Span) {
        let session = self.session();
        if !session.is_open() {
            return;
        }
        if session.status == Status::Stopping {
            session.set_status(world, Status::Stopped);
        } else {
            session.set_status(world, Status::Offline);
        }
        session.drop_connection(world);
        if session.status == Status::Offline {
            session.go_offline(world, lasts);
        }
        if let Client::Consumer(consumer) = self {
            consumer.forget_unacked(world);
        }
    }

    /// Leaves nothing behind on the agenda or in the broker.
    pub fn remove(&mut self, world: &mut World) {
        match self {
            Client::Producer(producer) => producer.abandon(world),
            Client::Consumer(consumer) => consumer.abandon(world),
        }
        let session = self.session();
        session.close(world);
        session.plan(world, Job::Recover, None);
        session.report(world, ClientEvent::Removed);
    }
}
