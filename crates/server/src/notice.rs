//! What a server tells its user, besides what it tells its clients.

use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;
use hopscope_broker::{Version, error_enum};

error_enum! {
    /// `client` is a connection's name or, before it has one, its address.
    pub enum Notice {
        ChannelClosed { client: Name, channel: u32, reason: String } = "serve-channel-closed",
        ConnectionClosed { client: Name, reason: String } = "serve-connection-closed",
        /// Follows a refusal that this older version would not make.
        OlderVersionAccepts { version: Version } = "serve-older-version-accepts",
        MissedHeartbeats { client: Name, timeout: Span } = "serve-missed-heartbeats",
        HandshakeTimedOut { client: Name, timeout: Span } = "serve-handshake-timed-out",
        StoppedReading { client: Name, timeout: Span } = "serve-stopped-reading",
        /// The limit is in megabytes.
        MemoryFull { limit: usize } = "serve-memory-full",
        MemoryFreed = "serve-memory-freed",
    }
}
