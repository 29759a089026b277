//! The examples of the gallery, from `content/examples`.

use crate::scenario::Scenario;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub id: &'static str,
    /// The gallery's heading for it is the message `chapter-CHAPTER`.
    pub chapter: &'static str,
    text: &'static str,
}

macro_rules! examples {
    ($($chapter:literal: [$($id:literal),*],)*) => {
        &[$($(Example {
            id: $id,
            chapter: $chapter,
            text: include_str!(concat!("../content/examples/", $id, ".toml")),
        },)*)*]
    };
}

/// In the gallery's order.
pub const EXAMPLES: &[Example] = examples! {
    "routing": ["hello-world", "direct", "fanout", "topic", "headers", "exchange-to-exchange", "alternate-exchange"],
    "work": ["push-pull", "round-robin", "fair-dispatch", "acks", "ack-timeout", "priorities"],
    "patterns": ["pub-sub", "rpc", "chat", "logistics", "sync-vs-async"],
    "safety": ["durability", "confirms", "ttl", "length-limit", "retry", "poison-message"],
    "connections": ["temporary-queues", "channels", "vhosts"],
};

pub fn find(id: &str) -> Option<&'static Example> {
    EXAMPLES.iter().find(|example| example.id == id)
}

/// The two that are best seen side by side.
pub fn showcase() -> [&'static Example; 2] {
    ["round-robin", "fair-dispatch"].map(|id| find(id).expect("a test compares the showcase"))
}

/// What the sandbox shows a newcomer.
pub fn starter() -> Scenario {
    read(include_str!("../content/starter.toml"))
}

impl Example {
    pub fn scenario(&self) -> Scenario {
        read(self.text)
    }
}

fn read(text: &str) -> Scenario {
    Scenario::read(text).expect("a test reads every example")
}
