//! One socket on a fresh server, and what must hold whatever it is sent. The fuzzer uses this too.

use std::net::{Ipv4Addr, SocketAddr};

use hopscope_broker::{Command, Version};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::timeline::Input;
use hopscope_server::{Options, Server, SocketId, SocketState};

pub struct Socket {
    server: Server,
    id: SocketId,
}

impl Socket {
    /// The server has the virtual host `bytes`, in which the conversations were recorded.
    pub fn new(version: Version) -> Socket {
        let scenario = Scenario { rabbitmq: Some(version), ..Scenario::blank() };
        let mut server = Server::new(scenario.into(), Options::default());
        let add = Command::AddVhost { vhost: "bytes".into(), default_queue_type: None };
        server.apply(Input::Command(add.into())).unwrap();
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
        Socket { id: server.accept(address, address), server }
    }

    /// Returns the server's answer.
    pub fn send(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.server.receive(self.id, bytes);
        let mut answer = Vec::new();
        loop {
            let mut part = Vec::new();
            self.server.write_output(self.id, &mut part);
            if part.is_empty() {
                return answer;
            }
            answer.extend(part);
        }
    }

    pub fn has_ended(&self) -> bool {
        self.server.state(self.id) == SocketState::Ended
    }
}

/// The broker goes on, it answers in whole frames, and it does not matter where TCP cuts the bytes.
pub fn check_any_bytes(bytes: &[u8]) {
    let [at_once, in_parts] = [usize::MAX, 1 + bytes.len() % 13].map(|size| {
        let mut socket = Socket::new(Version::NEWEST);
        bytes.chunks(size).for_each(|part| socket.server.receive(socket.id, part));
        // The output is taken only now, as confirms that wait together are merged.
        let answer = socket.send(&[]);
        let has_ended = socket.has_ended();
        socket.server.disconnect(socket.id);
        assert!(socket.server.failure().is_none() && !socket.server.has_sockets());
        (answer, has_ended)
    });
    assert!(at_once == in_parts, "{}", bytes.escape_ascii());

    let mut rest = &at_once.0[..];
    while !rest.is_empty() && !rest.starts_with(b"AMQP") {
        let end = 7 + u32::from_be_bytes(rest[3..7].try_into().unwrap()) as usize;
        assert_eq!(rest[end], 0xCE);
        rest = &rest[end + 1..];
    }
}
