//! What the server offers its clients, and the limits that it holds them to.

use hopscope_broker::Version;

/// The fields have the names and the meanings that they have in `rabbitmq.conf`.
#[derive(Clone, Debug)]
pub struct Settings {
    pub version: Version,
    /// The most channels on one connection. Zero is no limit.
    pub channel_max: u16,
    /// The most bytes in one frame. Zero is no limit.
    pub frame_max: u32,
    /// The heartbeat timeout that the server proposes, in seconds. The client decides.
    pub heartbeat: u16,
    /// The most bytes in one body.
    pub max_message_size: usize,
}

impl Settings {
    /// RabbitMQ's defaults.
    pub fn of(version: Version) -> Settings {
        Settings {
            version,
            channel_max: 2047,
            frame_max: 128 * 1024,
            heartbeat: 60,
            max_message_size: 16 * 1024 * 1024,
        }
    }

    /// The most bytes that a connection's unfinished messages may have together. RabbitMQ has no
    /// such limit.
    pub fn max_unfinished_bytes(&self) -> usize {
        self.max_message_size.saturating_add(self.frame_max as usize).saturating_mul(4)
    }
}
