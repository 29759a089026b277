//! A sentence that is shown at some moment of a run.

use serde::{Deserialize, Serialize};

use super::{Expectation, NodeId, Scenario, is_default};
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;

/// A sentence that is shown until the next one. With neither `at` nor `on`, it shows from the
/// start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Caption {
    pub text: Name,
    pub at: Option<Span>,
    /// The names of the nodes to highlight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub highlight: Vec<Name>,
    /// The run pauses until the reader goes on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wait: bool,
    /// The event that shows the caption: the first that matches or, with `count`, the one with that
    /// number.
    pub on: Option<Expectation>,
}

impl Caption {
    /// When the caption is shown. `None` if an event triggers it.
    pub fn time(&self) -> Option<Span> {
        self.on.is_none().then(|| self.at.unwrap_or_default())
    }

    pub fn highlights(&self, node: &NodeId) -> bool {
        self.highlight.iter().any(|name| name == node.name() || node.belongs_to_program(name))
    }
}

impl Scenario {
    /// Renames a node in captions and expectations or, without a new name, removes those that need
    /// it.
    pub(super) fn update_mentions(&mut self, node: &NodeId, to: Option<&Name>) {
        let follows = |expectation: &mut Expectation| match expectation.mention_of(node) {
            Some(name) => to.inspect(|&to| *name = to.clone()).is_some(),
            None => true,
        };
        self.expectations.retain_mut(follows);
        self.captions.retain_mut(|caption| caption.on.as_mut().is_none_or(follows));
        let is_name_shared = self.node_names().filter(|(_, name)| name == node.name()).count() > 1;
        for caption in self.captions.iter_mut().filter(|caption| caption.highlights(node)) {
            caption.highlight.retain(|name| is_name_shared || name != node.name());
            caption.highlight.extend(to.cloned());
        }
    }

    /// The kind and the name of each node, including the built-in exchanges.
    pub(super) fn node_names(&self) -> impl Iterator<Item = (&'static str, Name)> {
        let built_in = hopscope_broker::routing::BUILT_IN_EXCHANGES.iter();
        (self.producers.iter().map(|it| ("producer", it.name.clone())))
            .chain(self.exchanges.iter().map(|it| ("exchange", it.name.clone())))
            .chain(built_in.map(|(name, _)| ("exchange", Name::from(*name))))
            .chain(self.queues.iter().map(|it| ("queue", it.name.clone())))
            .chain(self.consumers.iter().map(|it| ("consumer", it.name.clone())))
    }
}
