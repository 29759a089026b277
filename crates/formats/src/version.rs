//! The policy keys that some versions of RabbitMQ accept, and 4.2 does not.

use hopscope_broker::Policy;
use hopscope_broker::amqp::{Table, Value};

const SINCE_4_3: [&str; 4] = [
    "consumer-disconnected-timeout",
    "delayed-retry-type",
    "delayed-retry-min",
    "delayed-retry-max",
];
const MIRRORING: [&str; 6] = [
    "ha-mode",
    "ha-params",
    "ha-sync-mode",
    "ha-sync-batch-size",
    "ha-promote-on-shutdown",
    "ha-promote-on-failure",
];

/// The major and the minor number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version(u32, u32);

impl Version {
    pub(crate) const SIMULATED: Version = Version(4, 2);

    pub(crate) fn of(text: &str) -> Option<Version> {
        let is_plain = text.chars().all(|it| it.is_ascii_alphanumeric() || ".+-".contains(it));
        let mut numbers = text.split('.').map(|number| number.parse().ok());
        // A build from source calls itself 0.0.0.
        Some(Version(numbers.next()??, numbers.next()??)).filter(|it| is_plain && it.0 > 0)
    }

    /// True if this version accepts a key of a policy's definition that 4.2 refuses.
    pub(crate) fn also_accepts(self, key: &str, definition: &Table) -> bool {
        let number = |key: &str| definition.get(key).and_then(Value::as_int);
        let (least, most) = (number("delayed-retry-min"), number("delayed-retry-max"));
        match key {
            _ if MIRRORING.contains(&key) => self < Version(4, 0),
            _ if self <= Version::SIMULATED => false,
            "consumer-disconnected-timeout" => number(key).is_some_and(|it| it >= 0),
            "delayed-retry-type" => match definition[key].as_text().map(|text| &**text) {
                Some("all" | "failed" | "returned") => least.is_some_and(|it| it > 0),
                other => other == Some("disabled"),
            },
            "delayed-retry-min" => least.is_some_and(|it| it > 0),
            "delayed-retry-max" => most.is_some_and(|it| it > 0) && least <= most,
            // A later version's keys are unknown, but it must accept those in its own export.
            _ => self > Version(4, 3),
        }
    }
}

/// The version that these policies need, for a file that states none. Empty if 4.2 will do.
pub(crate) fn version_needed_by(policies: &[Policy]) -> &'static str {
    let mut keys = policies.iter().flat_map(|policy| policy.definition.keys());
    if keys.any(|key| SINCE_4_3.contains(&&**key)) { "4.3" } else { "" }
}
