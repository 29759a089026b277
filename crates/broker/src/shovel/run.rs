//! A shovel at work: how it starts, moves messages, fails and ends. It moves one message in each
//! step of its timer.

use std::collections::VecDeque;
use std::rc::Rc;

use super::settings::{AckMode, DeleteAfter, Shovel, ShovelEnd};
use crate::amqp::method::{Ack, Consume, Nack, Qos, QueueBind, QueueDeclare};
use crate::amqp::{AmqpError, Method, Name, ReplyCode};
use crate::collections::OrderedMap;
use crate::ids::Timer;
use crate::time::{Span, Time};
use crate::{
    Address, AmqpResult, Broker, ChannelId, Closing, ConnectionId, Delivery, Event, Frame, GUEST,
    Login, ShovelEvent,
};

/// Shovels log in as this user, who may do anything and use any `user_id`.
pub(crate) const SHOVEL_USER: &str = "(shovel)";
/// A shovel pauses after a nack, and after this many messages at one instant. Otherwise a message
/// that keeps coming back would stop the clock.
const BURST: u32 = 100;
const PAUSE: Span = Span::millis(10);

#[derive(Clone, Snapshot)]
pub(crate) struct RunningShovel {
    settings: Rc<Shovel>,
    state: State,
    /// Its latest connections: to the source, and to the destination.
    connections: Option<[ConnectionId; 2]>,
    /// The frames that it has yet to act on. Deliveries come last.
    inbox: VecDeque<Frame>,
    /// For each publish without a confirm, its number and the tag of its delivery.
    unconfirmed: VecDeque<(u64, u64)>,
    published: u64,
    /// How many publishes it makes before it deletes itself.
    limit: u64,
    /// The latest instant at which it has moved messages, and how many.
    burst: (Time, u32),
    last_restart: Option<Time>,
    /// Why the broker has refused it since it last started, if it has.
    refusal: Option<AmqpError>,
}

#[derive(Clone, Copy, PartialEq, Snapshot)]
enum State {
    Starting,
    Running,
    /// The broker refused it at this time. It would be refused at each new try, so it has no timer
    /// until something is declared, and a run can end.
    Refused(Time),
    Ended,
    /// An operator has removed it.
    Cleared,
}

/// Finds a shovel's place in the broker's list without a search.
#[derive(Clone, Default, Snapshot)]
pub(crate) struct ShovelIndex {
    by_address: OrderedMap<Address, usize>,
    by_connection: OrderedMap<ConnectionId, usize>,
    /// Those that were refused since something was last declared.
    refused: Vec<usize>,
    /// The places of those whose virtual host was deleted, for new ones to take.
    free: Vec<usize>,
}

impl Broker {
    /// The settings of a shovel that has been set, even if it has ended.
    pub fn shovel(&self, address: &Address) -> Option<&Shovel> {
        Some(&self.shovels[*self.shovel_index.by_address.get(address)?].settings)
    }

    /// The shovels that have not ended, sorted by name.
    pub fn shovels(&self) -> impl Iterator<Item = &Shovel> {
        let all = self.shovel_index.by_address.values().map(|&index| &self.shovels[index]);
        all.filter(|shovel| !matches!(shovel.state, State::Ended | State::Cleared))
            .map(|shovel| &*shovel.settings)
    }

    /// True if the shovel is connected to both of its ends.
    pub fn is_shovel_running(&self, address: &Address) -> bool {
        let index = self.shovel_index.by_address.get(address);
        index.is_some_and(|&index| self.shovels[index].state == State::Running)
    }

    /// Ends the shovels of a virtual host, and forgets them.
    pub(crate) fn remove_shovels(&mut self, vhost: &Name) {
        let own = self.shovel_index.by_address.keys().filter(|at| at.vhost == *vhost);
        for address in own.cloned().collect::<Vec<_>>() {
            let index = self.clear_shovel(&address);
            self.shovel_index.free.extend(index);
            self.shovel_index.by_address.remove(&address);
        }
    }

    pub(crate) fn set_shovel(&mut self, settings: Shovel) {
        self.users.entry(SHOVEL_USER.into()).or_default().password = GUEST.into();
        let reused = self.clear_shovel(&settings.address).or_else(|| self.shovel_index.free.pop());
        let index = reused.unwrap_or(self.shovels.len());
        self.shovel_index.by_address.insert(settings.address.clone(), index);
        match self.shovels.get_mut(index) {
            Some(earlier) => *earlier = RunningShovel::new(settings.into()),
            None => self.shovels.push(RunningShovel::new(settings.into())),
        }
        self.timers.set(Timer::Shovel(index), Some(self.now));
    }

    /// Ends a shovel, and returns its index.
    pub(crate) fn clear_shovel(&mut self, address: &Address) -> Option<usize> {
        let index = *self.shovel_index.by_address.get(address)?;
        self.stop_shovel(index, State::Cleared, None);
        self.report_shovel(index, ShovelEvent::Cleared);
        Some(index)
    }

    /// The settings of the shovel that has this connection.
    pub fn shovel_with(&self, connection: ConnectionId) -> Option<&Shovel> {
        Some(&self.shovels[self.shovel_on(connection)?].settings)
    }

    /// The index of the shovel that has this connection.
    pub(crate) fn shovel_on(&self, connection: ConnectionId) -> Option<usize> {
        if self.shovels.is_empty() {
            return None;
        }
        self.shovel_index.by_connection.get(&connection).copied()
    }

    pub(crate) fn send_to_shovel(&mut self, index: usize, frame: Frame) {
        let inbox = &mut self.shovels[index].inbox;
        match frame {
            Frame::Deliver { .. } => inbox.push_back(frame),
            Frame::Ack { .. }
            | Frame::Nack { .. }
            | Frame::Cancel { .. }
            | Frame::ChannelClose(_)
            | Frame::ConnectionClose(_) => inbox.push_front(frame),
            _ => return,
        }
        let timer = Timer::Shovel(index);
        self.timers.set(timer, self.timers.due(timer).or(Some(self.now)));
    }

    /// Gives the refused shovels their next try, as something new has been declared.
    pub(crate) fn retry_shovels(&mut self) {
        for index in self.shovel_index.refused.drain(..) {
            let shovel = &mut self.shovels[index];
            if let State::Refused(since) = shovel.state {
                let due = since.next_tick(shovel.settings.reconnect_delay, self.now);
                shovel.state = State::Starting;
                self.timers.set(Timer::Shovel(index), Some(due));
            }
        }
    }

    pub(crate) fn run_shovel(&mut self, index: usize) {
        let result = match self.shovels[index].state {
            State::Starting => self.start_shovel(index),
            _ => self.handle_inbox(index),
        };
        let shovel = &self.shovels[index];
        if let Err(error) = result {
            let gives_up = shovel.settings.reconnect_delay.is_zero();
            self.shovels[index].refusal = Some(error);
            self.stop_shovel(
                index,
                if gives_up { State::Ended } else { State::Refused(self.now) },
                None,
            );
        } else if shovel.state == State::Running && shovel.is_done() {
            self.report_shovel(index, ShovelEvent::Finished);
            self.stop_shovel(index, State::Ended, None);
        }
    }

    /// The shovels' part of [`Broker::present_as_events`].
    pub(crate) fn shovels_as_events(&self) -> impl Iterator<Item = Event> {
        self.shovels.iter().flat_map(|it| {
            let source = it.connections.and_then(|[source, _]| self.connections.get(&source));
            let private = source.and_then(|it| self.queues.get(it.exclusive_queues.first()?));
            let is_new =
                it.state == State::Starting && it.last_restart.is_none() && it.refusal.is_none();
            let events = [
                (!is_new).then(|| ShovelEvent::Started(it.connections.unwrap_or_default())),
                private.map(|queue| ShovelEvent::QueueNamed(Address::clone(&queue.address))),
                match (it.state, &it.refusal) {
                    (State::Cleared, _) => Some(ShovelEvent::Cleared),
                    (_, Some(error)) => Some(ShovelEvent::LoginRefused(error.clone())),
                    (state, None) => (state == State::Ended).then_some(ShovelEvent::Finished),
                },
            ];
            let shovel = Rc::new(it.settings.address.clone());
            events
                .into_iter()
                .flatten()
                .map(move |what| Event::Shovel { shovel: shovel.clone(), what })
        })
    }

    fn report_shovel(&mut self, index: usize, what: ShovelEvent) {
        let shovel = Rc::new(self.shovels[index].settings.address.clone());
        self.events.push(Event::Shovel { shovel, what });
    }

    fn start_shovel(&mut self, index: usize) -> AmqpResult {
        let (settings, connections) =
            (self.shovels[index].settings.clone(), [self.accept(), self.accept()]);
        let last_restart = self.shovels[index].last_restart;
        let (state, fresh) = (State::Running, RunningShovel::new(settings.clone()));
        self.shovels[index] =
            RunningShovel { state, connections: Some(connections), last_restart, ..fresh };
        self.shovel_index.by_connection.extend(connections.map(|connection| (connection, index)));
        self.report_shovel(index, ShovelEvent::Started(connections));
        let [source, destination] = connections.map(|it| it.channel(1));
        self.open_shovel_end(index, destination, &settings.destination)?;
        if settings.ack_mode == AckMode::OnConfirm {
            self.act(destination, Method::ConfirmSelect)?;
        }
        self.open_shovel_end(index, source, &settings.source)?;
        let queue = match settings.source.queue_address() {
            Some(queue) => queue,
            None => self.bind_private_queue(index, source, &settings.source)?,
        };
        self.shovels[index].limit = match settings.delete_after {
            DeleteAfter::Never => u64::MAX,
            DeleteAfter::QueueLength => self.queue(&queue).map_or(0, |it| it.ready() as u64),
            DeleteAfter::Count(count) => count,
        };
        if self.shovels[index].is_done() {
            return Ok(());
        }
        let (no_ack, arguments) =
            (settings.ack_mode == AckMode::NoAck, settings.consumer_arguments.clone());
        if !no_ack {
            self.act(source, Qos { prefetch_count: settings.prefetch, global: false }.into())?;
        }
        self.act(
            source,
            Consume { queue: queue.name, no_ack, arguments, ..Consume::default() }.into(),
        )
    }

    /// Connects, opens the channel, and declares the end's queue if that is missing.
    fn open_shovel_end(&mut self, index: usize, on: ChannelId, end: &ShovelEnd) -> AmqpResult {
        let login =
            Login { user: SHOVEL_USER.into(), vhost: end.vhost.clone(), ..Login::default() };
        if let Err(error) = self.act(on.connection.channel(0), login.into()) {
            self.report_shovel(index, ShovelEvent::LoginRefused(error.clone()));
            return Err(error);
        }
        self.act(on, Method::ChannelOpen)?;
        let missing = end.queue_address().filter(|queue| self.queue(queue).is_none());
        if let Some((queue, method)) = missing.zip(end.declaration()) {
            self.act(on, method.into())?;
            self.report_shovel(index, ShovelEvent::QueueDeclared(queue));
        }
        Ok(())
    }

    /// A shovel whose source is an exchange reads from an exclusive queue that it binds there.
    fn bind_private_queue(
        &mut self,
        index: usize,
        on: ChannelId,
        end: &ShovelEnd,
    ) -> AmqpResult<Address> {
        self.act(on, QueueDeclare { exclusive: true, ..QueueDeclare::default() }.into())?;
        let queue = self.queue_or_last(on, &Name::default())?;
        let address = self.address(on, &queue);
        self.report_shovel(index, ShovelEvent::QueueNamed(address.clone()));
        let [exchange, routing_key] =
            [&end.exchange, &end.key].map(|it| it.clone().unwrap_or_default());
        let bind = QueueBind { queue, exchange, routing_key, ..QueueBind::default() };
        self.act(on, bind.into()).and(Ok(address))
    }

    fn act(&mut self, on: ChannelId, method: Method) -> AmqpResult {
        self.handle(self.now, on, method)
    }

    fn handle_inbox(&mut self, index: usize) -> AmqpResult {
        let (now, shovel) = (self.now, &mut self.shovels[index]);
        let Some(([source, destination], frame)) = shovel.connections.zip(shovel.inbox.pop_front())
        else {
            return Ok(());
        };
        let (source, mut pause) = (source.channel(1), Span::ZERO);
        match frame {
            // What it has prefetched beyond its limit goes back when it ends.
            Frame::Deliver { .. } if shovel.published == shovel.limit => {}
            Frame::Deliver { delivery: Delivery { delivery_tag, copy }, .. } => {
                let (publish, mode) =
                    (shovel.settings.forward(&copy, now), shovel.settings.ack_mode);
                shovel.published += 1;
                shovel.burst = (now, if shovel.burst.0 == now { shovel.burst.1 + 1 } else { 1 });
                pause = if shovel.burst.1 < BURST { pause } else { PAUSE };
                if mode == AckMode::OnConfirm {
                    shovel.unconfirmed.push_back((shovel.published, delivery_tag));
                }
                // A publish has no reply, so the ack does not wait to see if it failed.
                let result = self.act(destination.channel(1), publish.into());
                if mode == AckMode::OnPublish {
                    self.act(source, Ack { delivery_tag, multiple: false }.into())?;
                }
                result?;
            }
            Frame::Ack { delivery_tag: number, .. } => {
                let delivery_tag = shovel.take_unconfirmed(number)?;
                self.act(source, Ack { delivery_tag, multiple: false }.into())?;
            }
            Frame::Nack { delivery_tag: number, .. } => {
                let delivery_tag = shovel.take_unconfirmed(number)?;
                self.act(source, Nack { delivery_tag, multiple: false, requeue: true }.into())?;
                pause = PAUSE;
            }
            cause => {
                let is_shutdown = matches!(cause, Frame::ConnectionClose(it) if it.code == ReplyCode::ConnectionForced);
                self.restart_shovel(index, is_shutdown);
                return Ok(());
            }
        }
        let has_more = !self.shovels[index].inbox.is_empty();
        self.timers.set(Timer::Shovel(index), has_more.then_some(now + pause));
        Ok(())
    }

    /// Restarts a shovel that has lost its queue or its channel: at once, unless that has just
    /// happened before.
    fn restart_shovel(&mut self, index: usize, is_shutdown: bool) {
        let (now, shovel) = (self.now, &mut self.shovels[index]);
        let delay = if is_shutdown { Span::ZERO } else { shovel.settings.reconnect_delay };
        let is_repeat = shovel.last_restart.replace(now).is_some_and(|last| now < last + delay);
        if delay.is_zero() && !is_shutdown {
            return self.stop_shovel(index, State::Ended, None);
        }
        self.stop_shovel(index, State::Starting, Some(if is_repeat { now + delay } else { now }));
    }

    fn stop_shovel(&mut self, index: usize, state: State, restart: Option<Time>) {
        for connection in self.shovels[index].connections.into_iter().flatten() {
            self.close_connection(connection, &Closing::ByClient);
            self.shovel_index.by_connection.remove(&connection);
        }
        self.shovel_index.refused.extend(matches!(state, State::Refused(_)).then_some(index));
        let shovel = &mut self.shovels[index];
        (shovel.state, shovel.connections, shovel.inbox) = (state, None, VecDeque::new());
        self.timers.set(Timer::Shovel(index), restart);
    }
}

impl RunningShovel {
    fn new(settings: Rc<Shovel>) -> RunningShovel {
        RunningShovel {
            settings,
            state: State::Starting,
            connections: None,
            inbox: VecDeque::new(),
            unconfirmed: VecDeque::new(),
            published: 0,
            limit: u64::MAX,
            burst: (Time::START, 0),
            last_restart: None,
            refusal: None,
        }
    }

    fn is_done(&self) -> bool {
        self.published == self.limit && self.unconfirmed.is_empty()
    }

    /// The tag of the delivery that the publish with this number was made of.
    fn take_unconfirmed(&mut self, number: u64) -> AmqpResult<u64> {
        let index = self.unconfirmed.partition_point(|(other, _)| *other < number);
        self.unconfirmed.remove(index).map(|(_, tag)| tag).ok_or_else(AmqpError::internal)
    }
}
