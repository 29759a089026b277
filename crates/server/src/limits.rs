//! What a server allows. `docs/serve.md` lists these.

use hopscope_broker::time::Span;

/// The default for [`Options::memory_limit`](crate::Options::memory_limit).
pub const MEMORY: usize = 1 << 30;
pub const CONNECTIONS: usize = 10_000;
/// More than a file may declare, and fewer than would stop a run.
pub const QUEUES: usize = 30_000;

/// The body of a request to the management API: RabbitMQ's `management.http.max_body_size`.
pub const API_BODY_BYTES: usize = 20_000_000;
/// The body of a live page's poll, which may hold a message that the user sends.
pub const POLL_BYTES: usize = 1 << 20;

pub const HISTORY_ENTRIES: usize = 100_000;
pub const HISTORY_BYTES: usize = 32 << 20;
/// A page that joins replays the whole run, if that is kept and has no more steps than this.
pub const WHOLE_RUN_STEPS: u64 = 200_000;
/// Otherwise it replays at most this many, from a snapshot.
pub const RECENT_STEPS: u64 = 50_000;

/// How many of each kind a page is shown in place of single messages.
pub const SUMMARY_CLIENTS: usize = 30;
pub const SUMMARY_EXCHANGES: usize = 20;
pub const SUMMARY_QUEUES: usize = 40;
pub const SUMMARY_EDGES: usize = 200;

/// RabbitMQ's `handshake_timeout`.
pub const HANDSHAKE: Span = Span::seconds(10);
/// How long RabbitMQ waits for `connection.close-ok`.
pub const CLOSING: Span = Span::seconds(30);
/// How long a socket may take no bytes before it is closed, as in RabbitMQ.
pub const SEND_TIMEOUT: Span = Span::seconds(30);

/// With more unsent output than this, a connection's consumers get no more credit.
pub(crate) const UNSENT_BYTES_FOR_CREDIT: usize = 1 << 20;
/// With more unsent answers than this, nothing more is read from a connection. Deliveries do not count,
/// as a client may have to finish a write before it reads them.
pub(crate) const UNSENT_ANSWER_BYTES: usize = 64 << 20;
/// What Hold reads ahead from one connection. The rest waits in its socket.
pub(crate) const HELD_BYTES: usize = 1 << 20;
/// What a method or a frame counts towards these limits, besides its body and its tables.
pub(crate) const METHOD_BYTES: usize = 128;
