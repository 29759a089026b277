//! What a server tells its user, besides what it tells its clients.

use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;
use hopscope_broker::{Version, error_enum};
use hopscope_wire::Ending;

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
        BrokerIsDown { client: Name } = "serve-broker-is-down",
        /// The detail is in the operating system's words.
        CannotAccept { detail: String } = "serve-cannot-accept",
        SpeaksTls { client: Name } = "serve-speaks-tls",
        SpeaksAmqp1 { client: Name } = "serve-speaks-amqp-1",
        SpeaksHttp { client: Name } = "serve-speaks-http",
        SpeaksOtherProtocol { client: Name } = "serve-speaks-other-protocol",
        SentMalformedMethod { client: Name } = "serve-malformed-method",
        /// The limit is in megabytes.
        MemoryFull { limit: usize } = "serve-memory-full",
        MemoryFreed = "serve-memory-freed",
        ParameterSkipped { component: Name, name: Name } = "serve-parameter-skipped",
        /// The reason is in RabbitMQ's words.
        UserSkipped { name: Name, reason: String } = "serve-user-skipped",
    }
}

impl Notice {
    /// The id of [`Notice::OlderVersionAccepts`].
    pub const HINT_AT_OLDER_VERSION: &str = "serve-older-version-accepts";

    /// `None` for a connection that has closed as it should.
    pub(crate) fn of_ending(client: Name, ending: Ending) -> Option<Notice> {
        Some(match ending {
            Ending::Closed => return None,
            Ending::Tls => Notice::SpeaksTls { client },
            Ending::Amqp1 => Notice::SpeaksAmqp1 { client },
            Ending::Http => Notice::SpeaksHttp { client },
            Ending::OtherProtocol => Notice::SpeaksOtherProtocol { client },
            Ending::Handshake(error) => Notice::ConnectionClosed { client, reason: error.text },
            Ending::Malformed => Notice::SentMalformedMethod { client },
        })
    }
}
