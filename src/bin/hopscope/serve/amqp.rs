//! Moves bytes between TCP sockets and the server.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::time::Duration;

use hopscope_server::{Notice, SocketId, SocketState, limits};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{spawn_local, yield_now};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::shared::Shared;

const READ_BYTES: usize = 64 << 10;
/// A larger output buffer is freed once it is written.
const KEPT_OUTPUT_BYTES: usize = 256 << 10;
const SEND_TIMEOUT: Duration = Duration::from_micros(limits::SEND_TIMEOUT.as_micros());
/// How long a socket that the server has closed waits for the client to close it too.
const LINGER: Duration = Duration::from_millis(500);
/// The pause before a connection's last frames. RabbitMQ takes a moment to close one, and aiormq loses
/// the reason for its own close if `connection.close-ok` comes at once.
const CLOSING_PAUSE: Duration = Duration::from_millis(2);
/// The pause after a failed accept, as when the process has no file descriptors left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

thread_local! {
    /// All sockets read into this, so an idle one has no buffer.
    static INPUT: RefCell<Vec<u8>> = RefCell::new(vec![0; READ_BYTES]);
}

pub(super) async fn accept(listener: TcpListener, shared: Shared) {
    let mut is_failing = false;
    loop {
        let accepted = listener.accept().await;
        let was_failing = std::mem::replace(&mut is_failing, accepted.is_err());
        match accepted {
            Ok((stream, _)) => _ = spawn_local(serve_socket(stream, shared.clone())),
            Err(_) if was_failing => sleep(ACCEPT_PAUSE).await,
            Err(error) => {
                shared.with(|it| it.notify(Notice::CannotAccept { detail: error.to_string() }))
            }
        }
    }
}

async fn serve_socket(mut stream: TcpStream, shared: Shared) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let (address, own_address) = (stream.peer_addr()?, stream.local_addr()?);
    let id = shared.with(|server| server.accept(address, own_address));
    let result = exchange_bytes(&stream, id, &shared).await;
    shared.disconnect(id);
    result?;
    // Closing a socket with unread bytes resets it, and the client may then lose the last frames.
    stream.shutdown().await?;
    timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await?.map(drop)
}

/// Returns when the server has ended the connection and all is written, or else fails. After a large
/// read or write, other sockets get their turn.
async fn exchange_bytes(stream: &TcpStream, id: SocketId, shared: &Shared) -> io::Result<()> {
    let (changed, mut output) = (shared.watch(id), Output::new());
    let mut closing_pause = Some(CLOSING_PAUSE);
    loop {
        let state = shared.with(|server| {
            if output.is_empty() {
                server.write_output(id, &mut output.bytes);
                output.last_progress = Instant::now();
            }
            server.state(id)
        });
        if output.is_empty() && state == SocketState::Ended {
            return Ok(());
        }
        if let Some(pause) = closing_pause.take_if(|_| state == SocketState::Ended) {
            sleep(pause).await;
        }
        let is_writing = !output.is_empty();
        tokio::select! {
            ready = stream.writable(), if is_writing => {
                let written = ready.and_then(|()| output.write_to(stream));
                if written.inspect_err(|_| read_rest(stream, id, shared))? >= READ_BYTES {
                    yield_now().await;
                }
            }
            ready = stream.readable(), if state == SocketState::Open => {
                ready?;
                if read(stream, id, shared)? {
                    yield_now().await;
                }
            }
            () = changed.notified() => {}
            () = sleep_until(output.last_progress + SEND_TIMEOUT), if is_writing => {
                shared.with(|server| server.report_send_timeout(id));
                return Err(ErrorKind::TimedOut.into());
            }
        }
    }
}

/// Hands the server what has arrived. Returns true if more may be waiting.
fn read(stream: &TcpStream, id: SocketId, shared: &Shared) -> io::Result<bool> {
    INPUT.with_borrow_mut(|input| match stream.try_read(input) {
        Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
        Ok(count) => {
            shared.with(|server| server.receive(id, &input[..count]));
            Ok(count == input.len())
        }
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(false),
        Err(error) => Err(error),
    })
}

/// A client that is gone may have left methods that are still unread.
fn read_rest(stream: &TcpStream, id: SocketId, shared: &Shared) {
    while read(stream, id, shared).unwrap_or(false) {}
}

/// The bytes that the server has given out, and that the socket has not all taken.
struct Output {
    bytes: Vec<u8>,
    written: usize,
    last_progress: Instant,
}

impl Output {
    fn new() -> Output {
        Output { bytes: Vec::new(), written: 0, last_progress: Instant::now() }
    }

    fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// Returns how many bytes the socket has taken.
    fn write_to(&mut self, stream: &TcpStream) -> io::Result<usize> {
        let count = match stream.try_write(&self.bytes[self.written..]) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(0),
            count => count?,
        };
        (self.written, self.last_progress) = (self.written + count, Instant::now());
        if self.written == self.bytes.len() {
            self.written = 0;
            self.bytes.clear();
            self.bytes.shrink_to(KEPT_OUTPUT_BYTES);
        }
        Ok(count)
    }
}
