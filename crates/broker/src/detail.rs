//! Which events a run records. The fewer they are, the faster it is.

/// Which of the events that most messages have are recorded. All other events always are.
#[derive(Clone, Copy, Debug, PartialEq, Snapshot)]
pub struct Detail {
    pub publishes: bool,
    /// What each exchange does with a message.
    pub routes: bool,
    /// Each copy's arrival in its queue.
    pub arrivals: bool,
    pub deliveries: bool,
    /// The start of a consumer's work. The broker has no such event, but its clients do.
    pub work: bool,
    /// Acks, dead letters, and the end of the work on an auto-acked message.
    pub ends: bool,
    /// Every method and frame.
    pub wire: bool,
}

impl Detail {
    /// No events for a message that simply goes its way.
    pub const EXCEPTIONS: Detail = Detail::hops(false);
    /// Each step of each message.
    pub const HOPS: Detail = Detail::hops(true);
    pub const WIRE: Detail = Detail { wire: true, ..Detail::HOPS };

    const fn hops(all: bool) -> Detail {
        Detail {
            publishes: all,
            routes: all,
            arrivals: all,
            deliveries: all,
            work: all,
            ends: all,
            wire: false,
        }
    }
}

impl Default for Detail {
    fn default() -> Detail {
        Detail::HOPS
    }
}
