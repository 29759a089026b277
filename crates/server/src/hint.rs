//! Finds out whether an older RabbitMQ would accept a method that this one has refused.

use hopscope_broker::amqp::{AmqpError, Method, ReplyCause, ReplyCode};
use hopscope_broker::{Login, Version};
use hopscope_engine::sim::ClientInput;
use hopscope_engine::timeline::Input;

use crate::socket::SocketId;
use crate::{Notice, Server};

impl Server {
    /// Tries the refused method, which is the journal's last entry, on a copy of the broker with the
    /// rules of each version.
    pub(crate) fn hint_at_older_version(&mut self, id: SocketId, error: &AmqpError) {
        // Programs cause these all the time, in any version, and a trial copies the broker.
        let is_common = matches!(error.code, ReplyCode::NotFound | ReplyCode::ResourceLocked)
            || error.cause() == Some(&ReplyCause::Inequivalent);
        if !self.options.hints_at_older_version || is_common {
            return;
        }
        let client = self.sockets.get(&id).and_then(|socket| socket.client.as_ref());
        let last = self.history.entries_from(self.history.end() - 1).and_then(|mut it| it.next());
        let (Some(client), Some((entry, _))) = (client, last) else { return };
        let Input::Client(_, ClientInput::Method(_, method)) = &entry.input else { return };
        if method.id() != error.method_id || !changes_topology(method) {
            return;
        }
        let (user, vhost) = (client.user.clone(), client.vhost.clone());
        let login = Login { user, vhost, ..Login::default() };
        let accepts = |version: &Version| {
            let mut broker = self.broker().as_version(*version);
            let Ok(connection) = broker.connect(login.clone()) else { return false };
            let mut send = |method| broker.handle(self.now(), connection.channel(1), method);
            send(Method::ChannelOpen).and_then(|()| send(Method::clone(method))).is_ok()
        };
        let own = self.broker().version();
        let older = Version::ALL.into_iter().rev().filter(|version| *version < own).find(accepts);
        if let Some(version) = older.filter(|_| !accepts(&own)) {
            self.notify(Notice::OlderVersionAccepts { version });
        }
    }
}

fn changes_topology(method: &Method) -> bool {
    use Method::*;
    matches!(
        method,
        ExchangeDeclare(_) | ExchangeBind(_) | QueueDeclare(_) | QueueBind(_) | Consume(_)
    )
}
