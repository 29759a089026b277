//! The name under which a connection appears in the diagram.

use hopscope_broker::amqp::{Name, Value};
use hopscope_wire::Peer;

use crate::Server;
use crate::socket::{Socket, SocketId};

/// The client that carries out the management API's requests.
pub(crate) const MANAGEMENT: &str = "management";
const MOST_CHARACTERS: usize = 60;
/// Connections with one name take the lowest free number up to this, and then their socket's.
const REUSED_NUMBERS: u64 = 32;

impl Server {
    /// A name that no other connection has.
    pub(crate) fn unused_name(&self, id: SocketId, socket: &Socket) -> Name {
        let given = socket.given_name.as_deref().map(str::to_owned);
        let wanted = given.unwrap_or_else(|| wanted_name(socket.wire.peer()));
        let numbered = (2..=REUSED_NUMBERS).chain(REUSED_NUMBERS + id.0..);
        std::iter::once(wanted.clone())
            .chain(numbered.map(|number| format!("{wanted} {number}")))
            .find(|name| name != MANAGEMENT && !self.ids.contains_key(name.as_str()))
            .expect("the numbers have no end")
            .into()
    }
}

/// The connection's own name, or else its library's.
fn wanted_name(peer: &Peer) -> String {
    let text = |key: &str| {
        let text = peer.properties.get(key).and_then(Value::to_text_lossy)?;
        let text: String = text.chars().take(MOST_CHARACTERS).collect();
        Some(text.replace(char::is_control, " ").trim().to_owned()).filter(|it| !it.is_empty())
    };
    let first_word = |key| Some(text(key)?.split(' ').next()?.to_owned());
    // The libraries for Java, .NET and Go name the broker or the protocol as their product.
    let library = || first_word("product").filter(|word| !["RabbitMQ", "AMQP"].contains(&&**word));
    let name = text("connection_name").or_else(library).or_else(|| first_word("platform"));
    name.unwrap_or_else(|| "client".to_owned())
}
