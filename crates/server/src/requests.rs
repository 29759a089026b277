//! Carries out what clients send: logins, and then methods.

use hopscope_broker::amqp::{AmqpError, Method, Name, ReplyCode};
use hopscope_broker::{Address, DEFAULT_VHOST, Frame, GUEST, Load, Login};
use hopscope_engine::sim::{ClientInput, ClientRole};
use hopscope_wire::Request;

use crate::history::method_bytes;
use crate::socket::{SocketId, SocketState};
use crate::{ClientInfo, Notice, Server, limits};

impl Server {
    /// Handles the requests of the sockets that have new bytes, or are no longer paused.
    pub(crate) fn read_resumed(&mut self) {
        while let Some(id) = self.resumed.pop() {
            if self.sockets.get(&id).is_some_and(|socket| socket.is_finished()) {
                self.end(id);
            }
            self.renew_credit(id);
            while let Some(socket) = self.sockets.get_mut(&id)
                && socket.state() == SocketState::Open
                && let Some(request) = socket.wire.next_request()
            {
                if let Some(request) = self.unless_held(id, request) {
                    self.handle(id, request);
                }
            }
            // Some methods are answered without the broker, and those answers count too.
            if let Some(socket) = self.sockets.get_mut(&id) {
                let least = socket.wire.queued_frames() * limits::METHOD_BYTES;
                socket.unsent_bytes = socket.unsent_bytes.max(least);
            }
            self.mark_changed(id);
        }
    }

    pub(crate) fn handle(&mut self, id: SocketId, request: Request) {
        match request {
            Request::Authenticate { user, password } => self.authenticate(id, user, &password),
            Request::Open { vhost } => self.open(id, vhost),
            Request::Method(channel, method) => self.handle_method(id, channel, method),
            Request::Refuse(channel, error) => self.act(id, ClientInput::closed(channel, &error)),
            Request::End(ending) => {
                let client = self.sockets.get(&id).map(|socket| socket.label());
                if let Some(notice) = client.and_then(|client| Notice::of_ending(client, ending)) {
                    self.notify(notice);
                }
                self.end(id);
            }
        }
    }

    fn authenticate(&mut self, id: SocketId, user: Name, password: &[u8]) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        let is_local = socket.address.ip().to_canonical().is_loopback();
        if self.accounts.check(&user, password, is_local) {
            socket.user = Some(user);
            socket.wire.accept_login();
        } else {
            // The broker refuses it too, so that the page shows the attempt.
            let vhost = DEFAULT_VHOST.into();
            self.log_in(id, Login { user, password: "".into(), vhost, ..Login::default() });
        }
    }

    fn open(&mut self, id: SocketId, vhost: Name) {
        let Some(user) = self.sockets.get(&id).and_then(|socket| socket.user.clone()) else {
            return;
        };
        if self.ids.len() < limits::CONNECTIONS {
            return self
                .log_in(id, Login { user, password: GUEST.into(), vhost, ..Login::default() });
        }
        let mut error = ReplyCode::NotAllowed.because(format!(
            "connection refused: node connection limit ({}) is reached",
            limits::CONNECTIONS
        ));
        error.method_id = Method::from(Login::default()).id();
        self.on_frame(id, 0, Frame::ConnectionClose(error));
    }

    fn log_in(&mut self, id: SocketId, login: Login) {
        let Some(socket) = self.sockets.get(&id) else { return };
        let client = ClientInfo {
            id,
            name: self.unused_name(id, socket),
            address: socket.address,
            server_address: socket.server_address,
            user: login.user.clone(),
            vhost: login.vhost.clone(),
            peer: socket.wire.peer().clone(),
            connected: self.now(),
            is_blocked: false,
            published: 0,
            delivered: 0,
        };
        let role = if socket.given_name.is_some() { ClientRole::Program } else { ClientRole::Any };
        self.ids.insert(client.name.clone(), id);
        self.sockets.entry(id).and_modify(|socket| socket.client = Some(client));
        self.act(id, ClientInput::Connect(role));
        self.act(id, ClientInput::Method(0, Method::from(login).into()));
    }

    fn handle_method(&mut self, id: SocketId, channel: u16, method: Method) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        // A client that was refused before it reached the run can only be answering that.
        let Some(client) = &mut socket.client else { return self.end(id) };
        match &method {
            Method::Publish(_) => {
                client.published += 1;
                if let Some(uncommitted) = socket.uncommitted.get_mut(&channel) {
                    let bytes = Load::COPY_BYTES + method_bytes(&method);
                    *uncommitted += bytes;
                    self.memory.uncommitted_bytes += bytes;
                }
            }
            Method::TxSelect => _ = socket.uncommitted.entry(channel).or_default(),
            Method::TxCommit | Method::TxRollback => {
                let uncommitted = socket.uncommitted.get_mut(&channel);
                self.memory.uncommitted_bytes -= uncommitted.map_or(0, std::mem::take);
            }
            Method::Consume(_) if !socket.credit.contains_key(&channel) => {
                self.grant_credit(id, channel)
            }
            Method::QueueDeclare(declare) if !declare.passive => {
                let queue = Address::new(&client.vhost, &declare.queue);
                if let Err(mut error) = self.check_queue_limit(&queue) {
                    error.method_id = method.id();
                    return self.act(id, ClientInput::closed(channel, &error));
                }
            }
            _ => {}
        }
        self.act(id, ClientInput::Method(channel, method.into()));
    }

    /// Refuses a new queue past the limit, as RabbitMQ does with `cluster_queue_limit`.
    pub(crate) fn check_queue_limit(&self, queue: &Address) -> Result<(), AmqpError> {
        if self.broker().queue_count() < limits::QUEUES || self.broker().queue(queue).is_some() {
            return Ok(());
        }
        Err(ReplyCode::PreconditionFailed.because(format!(
            "cannot declare queue '{}': queue limit in cluster ({}) is reached",
            queue.name,
            limits::QUEUES
        )))
    }
}
