//! What the user does to the broker and its clients, from the page or the management API.

use hopscope_broker::amqp::{AmqpError, AmqpResult, Method, Name, ReplyCode};
use hopscope_broker::time::Span;
use hopscope_broker::{Address, Command, Frame, Login};
use hopscope_engine::sim::{ClientInput, ClientRole};
use hopscope_engine::timeline::Input;

use crate::Server;
use crate::names::MANAGEMENT;
use crate::socket::Stage;

impl Server {
    /// Sends methods on a connection that opens for them alone, as RabbitMQ's management plugin
    /// does. Returns their answers, or the first error.
    pub fn call(
        &mut self,
        vhost: &Name,
        user: &Name,
        methods: Vec<Method>,
    ) -> Result<Vec<Frame>, AmqpError> {
        self.with_channel(vhost, user, |send| {
            let answers: AmqpResult<Vec<_>> = methods.into_iter().map(send).collect();
            Ok(answers?.concat())
        })
    }

    /// Like [`Server::call`], for methods that depend on earlier answers. `act` gets the function
    /// that sends one.
    pub(crate) fn with_channel<T>(
        &mut self,
        vhost: &Name,
        user: &Name,
        act: impl FnOnce(&mut dyn FnMut(Method) -> AmqpResult<Vec<Frame>>) -> AmqpResult<T>,
    ) -> AmqpResult<T> {
        let login = Login { user: user.clone(), vhost: vhost.clone(), ..Login::default() };
        self.act_as_management(ClientInput::Connect(ClientRole::Any));
        let result = self.open_channel(login).and_then(|()| {
            act(&mut |method| {
                if let Method::QueueDeclare(declare) = &method {
                    self.check_queue_limit(&Address::new(vhost, &declare.queue))?;
                }
                self.answers_to(1, method)
            })
        });
        self.act_as_management(ClientInput::Method(0, Method::ConnectionClose.into()));
        // A refused or blocked connection does not answer that.
        if self.replies.last() != Some(&Frame::ConnectionCloseOk) {
            self.act_as_management(ClientInput::Drop);
        }
        self.replies.clear();
        self.read_resumed();
        result
    }

    fn open_channel(&mut self, login: Login) -> AmqpResult {
        if self.answers_to(0, login.into())?.is_empty() {
            return Err(ReplyCode::ConnectionForced.because("the broker is down"));
        }
        self.answers_to(1, Method::ChannelOpen).map(drop)
    }

    fn answers_to(&mut self, channel: u16, method: Method) -> Result<Vec<Frame>, AmqpError> {
        self.act_as_management(ClientInput::Method(channel, method.into()));
        let frames = self.replies.drain(..).map(|frame| match frame {
            Frame::ChannelClose(error) | Frame::ConnectionClose(error) => Err(error),
            Frame::ConnectionBlocked => {
                Err(ReplyCode::PreconditionFailed.because("a memory alarm blocks publishers"))
            }
            frame => Ok(frame),
        });
        frames.collect()
    }

    fn act_as_management(&mut self, input: ClientInput) {
        self.carry_out(Input::Client(MANAGEMENT.into(), input)).ok();
    }

    /// Sends a client `connection.close`. Returns false if no client has this name.
    pub fn close_client(&mut self, name: &Name, reason: &str) -> bool {
        self.act_on_client(
            name,
            ClientInput::closed(0, &ReplyCode::ConnectionForced.because(reason)),
        )
    }

    /// Closes a client's socket without a word, as a network fault would. Returns false if no client
    /// has this name.
    pub fn drop_client(&mut self, name: &Name) -> bool {
        self.act_on_client(name, ClientInput::Drop)
    }

    fn act_on_client(&mut self, name: &Name, input: ClientInput) -> bool {
        self.ids.contains_key(name) && self.apply(Input::Client(name.clone(), input)).is_ok()
    }

    /// Closes every connection, and loses all that RabbitMQ would not have on disk.
    pub fn restart(&mut self) {
        self.apply(Input::Command(Command::Restart.into())).ok();
    }

    /// Sets the run's clock ahead. Heartbeats stay on the real one.
    pub fn skip(&mut self, span: Span) {
        self.clock.run = self.clock.run + span.min(Span::MAX);
        self.catch_up();
        self.read_resumed();
    }

    /// Closes every connection as RabbitMQ does when it stops. The sockets end as their clients answer.
    pub fn shut_down(&mut self) {
        self.restart();
        self.take_notices();
        let unopened =
            self.sockets.iter().filter(|(_, it)| matches!(it.stage, Stage::Handshake { .. }));
        for id in unopened.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.end(id);
        }
    }
}
