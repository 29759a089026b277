//! The one [`Server`], as the tasks of its thread share it.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use hopscope_broker::time::Span;
use hopscope_engine::sim::RunError;
use hopscope_server::{Server, SocketId};
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::{spawn_local, yield_now};
use tokio::time::{Instant, timeout_at};

use super::log::Log;

#[derive(Clone)]
pub(super) struct Shared(Rc<State>);

struct State {
    server: RefCell<Server>,
    started: Instant,
    /// Wakes the task of each socket.
    sockets: RefCell<HashMap<u64, Rc<Notify>>>,
    /// The uptime until which [`Shared::keep_time`] sleeps.
    sleeps_until: Cell<Span>,
    wake_early: Notify,
    log: Log,
}

impl Shared {
    pub(super) fn new(server: Server) -> Shared {
        Shared(Rc::new(State {
            server: server.into(),
            started: Instant::now(),
            sockets: RefCell::default(),
            sleeps_until: Cell::default(),
            wake_early: Notify::new(),
            log: Log::start(),
        }))
    }

    /// Brings the server to the present, lets `act` use it, and wakes the tasks that this concerns.
    pub(super) fn with<T>(&self, act: impl FnOnce(&mut Server) -> T) -> T {
        let (state, mut server) = (&self.0, self.0.server.borrow_mut());
        server.advance(self.uptime());
        let result = act(&mut server);
        let sockets = state.sockets.borrow();
        server.take_changed().filter_map(|id| sockets.get(&id.0)).for_each(|it| it.notify_one());
        server.take_notices().into_iter().for_each(|notice| state.log.print(notice));
        let is_due_sooner = server.next_wakeup().is_some_and(|due| due < state.sleeps_until.get());
        if is_due_sooner || server.failure().is_some() {
            state.wake_early.notify_one();
        }
        result
    }

    fn uptime(&self) -> Span {
        Span::micros(self.0.started.elapsed().as_micros() as u64)
    }

    /// Does the server's work when it is due. It returns only if the broker cannot go on.
    pub(super) async fn keep_time(&self) -> RunError {
        let state = &self.0;
        loop {
            state.sleeps_until.set(Span::ZERO);
            let due = match self.with(|server| (server.failure(), server.next_wakeup())) {
                (Some(failure), _) => return failure,
                (None, due) => due.unwrap_or(Span::MAX),
            };
            if due <= self.uptime() {
                yield_now().await;
            } else {
                state.sleeps_until.set(due);
                let due = state.started + Duration::from_micros(due.as_micros());
                timeout_at(due, state.wake_early.notified()).await.ok();
            }
        }
    }

    /// What tells a socket's task that the server may have news for it.
    pub(super) fn watch(&self, id: SocketId) -> Rc<Notify> {
        self.0.sockets.borrow_mut().entry(id.0).or_default().clone()
    }

    pub(super) fn disconnect(&self, id: SocketId) {
        self.0.sockets.borrow_mut().remove(&id.0);
        self.with(|server| server.disconnect(id));
    }

    pub(super) fn handle(&self) -> Handle {
        let ((sender, mut jobs), shared) = (mpsc::unbounded_channel::<Job>(), self.clone());
        spawn_local(async move {
            while let Some(job) = jobs.recv().await {
                shared.with(job);
            }
        });
        Handle(sender)
    }
}

type Job = Box<dyn FnOnce(&mut Server) + Send>;

/// Reaches the server from a task that must be `Send`, as axum's are.
#[derive(Clone)]
pub(super) struct Handle(mpsc::UnboundedSender<Job>);

impl Handle {
    /// Like [`Shared::with`].
    pub(super) async fn with<T: Send + 'static>(
        &self,
        act: impl FnOnce(&mut Server) -> T + Send + 'static,
    ) -> T {
        let (sender, result) = oneshot::channel();
        self.0.send(Box::new(move |server| _ = sender.send(act(server)))).ok();
        result.await.expect("the server's task runs for as long as any other")
    }
}
