//! The release of RabbitMQ that wrote a definitions file, and the simulated version that is nearest.

use hopscope_broker::amqp::Name;
use hopscope_broker::{Policy, Version};
use hopscope_engine::scenario::{Scenario, SetupError};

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
pub(crate) struct Release(u32, u32);

impl Release {
    pub(crate) fn simulated(version: Version) -> Release {
        Release::of(version.name()).expect("a version's name is two numbers")
    }

    fn nearest(self) -> Version {
        let mut versions = Version::ALL.into_iter();
        versions.find(|&version| self <= Release::simulated(version)).unwrap_or(Version::NEWEST)
    }

    pub(crate) fn of(text: &str) -> Option<Release> {
        let is_plain = text.chars().all(|it| it.is_ascii_alphanumeric() || ".+-".contains(it));
        let mut numbers = text.split('.').map(|number| number.parse().ok());
        // A build from source calls itself 0.0.0.
        Some(Release(numbers.next()??, numbers.next()??)).filter(|it| is_plain && it.0 > 0)
    }

    /// The keys of the policy that this release refuses.
    pub(crate) fn refused_keys(self, policy: &Policy) -> Vec<Name> {
        let (mut rest, mut refused) = (policy.clone(), Vec::new());
        while let Err(error) = rest.validate(self.nearest().rules()).map_err(SetupError::from)
            && !error.refused_keys().is_empty()
        {
            rest.definition.retain(|key, _| !error.refused_keys().contains(key));
            refused.extend_from_slice(error.refused_keys());
        }
        // A later release's keys are unknown here, but it must accept those in its own export.
        refused.retain(|key| match MIRRORING.contains(&&**key) {
            true => self >= Release(4, 0),
            false => self <= Release::simulated(Version::NEWEST),
        });
        refused
    }
}

/// The version that is nearest to that of the definitions which the scenario came from or builds on.
/// `None` if they state none.
pub fn version_of_definitions(scenario: &Scenario) -> Option<Version> {
    Release::of(&scenario.imported.version).map(Release::nearest)
}

/// Moves a scenario to a version. Definitions of another version then no longer speak for it.
pub fn set_version(scenario: &mut Scenario, version: Version) {
    if scenario.version() != version {
        scenario.rabbitmq = Some(version);
    }
    if version_of_definitions(scenario) != Some(version) {
        scenario.imported.version = Name::default();
    }
}
