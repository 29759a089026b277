//! Just enough of an AMQP client to put load on a broker. It shares no code with either broker.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

pub const METHOD: u8 = 1;
pub const HEADER: u8 = 2;
pub const BODY: u8 = 3;
/// The type, the channel and the length.
const PREFIX_BYTES: usize = 7;
const PATIENCE: Duration = Duration::from_secs(30);

/// A connection as `guest`, with channel 1 open.
pub struct Client {
    socket: TcpStream,
    buffer: Vec<u8>,
    unread: std::ops::Range<usize>,
}

pub fn write_frame(out: &mut Vec<u8>, kind: u8, channel: u8, parts: &[&[u8]]) {
    let length: usize = parts.iter().map(|part| part.len()).sum();
    out.extend([kind, 0, channel]);
    out.extend((length as u32).to_be_bytes());
    parts.iter().for_each(|part| out.extend_from_slice(part));
    out.push(0xCE);
}

impl Client {
    pub fn connect(port: u16) -> io::Result<Client> {
        let socket = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        socket.set_nodelay(true)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut client = Client { socket, buffer: vec![0; 256 << 10], unread: 0..0 };
        client.write(b"AMQP\0\0\x09\x01")?;
        client.expect(10, 10)?;
        client.send(0, 10, 11, b"\0\0\0\0\x05PLAIN\0\0\0\x0c\0guest\0guest\x05en_US")?;
        client.expect(10, 30)?;
        // One channel, frames of 128 KiB, and no heartbeats.
        client.send(0, 10, 31, b"\0\x01\0\x02\0\0\0\0")?;
        client.call(0, 10, 40, b"\x01/\0\0")?;
        client.call(1, 20, 10, b"\0")?;
        Ok(client)
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.socket.write_all(bytes)
    }

    fn send(&mut self, channel: u8, class: u8, method: u8, fields: &[u8]) -> io::Result<()> {
        let mut frame = Vec::new();
        write_frame(&mut frame, METHOD, channel, &[&[0, class, 0, method], fields]);
        self.write(&frame)
    }

    /// Sends a method, and waits for its `-ok`.
    pub fn call(&mut self, channel: u8, class: u8, method: u8, fields: &[u8]) -> io::Result<()> {
        self.send(channel, class, method, fields)?;
        self.expect(class, method + 1)
    }

    fn expect(&mut self, class: u8, method: u8) -> io::Result<()> {
        loop {
            match self.next_frame() {
                Some((METHOD, payload)) if payload.starts_with(&[0, class, 0, method]) => {
                    return Ok(());
                }
                Some((_, payload)) => return Err(unexpected(payload)),
                None => self.read()?,
            }
        }
    }

    /// Waits for more bytes.
    pub fn read(&mut self) -> io::Result<()> {
        let kept = self.unread.len();
        self.buffer.copy_within(self.unread.clone(), 0);
        let count = self.socket.read(&mut self.buffer[kept..])?;
        self.unread = 0..kept + count;
        if count == 0 { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(()) }
    }

    /// The type and the payload of the next frame, if all of it has been read.
    pub fn next_frame(&mut self) -> Option<(u8, &[u8])> {
        let (&[kind, _, _, length @ ..], rest) =
            self.buffer[self.unread.clone()].split_first_chunk::<PREFIX_BYTES>()?;
        let (_end_marker, payload) =
            rest.get(..=u32::from_be_bytes(length) as usize)?.split_last()?;
        self.unread.start += PREFIX_BYTES + payload.len() + 1;
        Some((kind, payload))
    }
}

pub fn unexpected(payload: &[u8]) -> io::Error {
    io::Error::other(format!("the broker sent {}", payload.escape_ascii()))
}
