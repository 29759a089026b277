//! The edges between nodes, before they have curves.

use std::rc::Rc;

use super::End;
use super::edge_text::Phrase;
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::OrderedSet;
use hopscope_engine::scenario::{NodeId, SetupError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EdgeId {
    pub from: NodeId,
    pub to: NodeId,
    pub kind: EdgeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EdgeKind {
    Publish,
    Binding,
    /// From the default exchange, which is bound to every queue by its name.
    ByName,
    Consume,
    Alternate,
    DeadLetter,
    Reply,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GraphEdge {
    /// For each binding on this edge, its index and its label.
    pub(crate) keys: Vec<(usize, String)>,
    /// The indexes of those that the broker has refused, and its reason for the first.
    pub(crate) refused_bindings: Vec<usize>,
    pub(crate) refusal: Option<Rc<SetupError>>,
    pub(crate) phrase: Option<Phrase>,
    /// For a consumer with several queues, the limit of this subscription.
    pub(crate) prefetch: Option<usize>,
    /// The routing keys that messages get on this edge.
    pub(crate) new_keys: OrderedSet<Name>,
    /// The end that has fewer edges, where there is room for its labels.
    pub(crate) label_end: End,
    /// True if that end has other edges too.
    pub(crate) shares_end: bool,
    /// If it is drawn as a short stub instead of a line: the end that has the stub.
    pub(crate) stub: Option<End>,
}

impl EdgeKind {
    pub(crate) const ALL: [EdgeKind; 7] = [
        EdgeKind::Publish,
        EdgeKind::Binding,
        EdgeKind::ByName,
        EdgeKind::Consume,
        EdgeKind::Alternate,
        EdgeKind::DeadLetter,
        EdgeKind::Reply,
    ];

    pub fn name(self) -> &'static str {
        match self {
            EdgeKind::Publish => "publish",
            EdgeKind::Binding => "binding",
            EdgeKind::ByName => "by-name",
            EdgeKind::Consume => "consume",
            EdgeKind::Alternate => "alternate",
            EdgeKind::DeadLetter => "dead-letter",
            EdgeKind::Reply => "reply",
        }
    }

    /// True for an edge off the main path of a message. It is dashed, and labelled with its kind.
    pub(crate) fn is_detour(self) -> bool {
        matches!(self, EdgeKind::Alternate | EdgeKind::DeadLetter | EdgeKind::Reply)
    }
}

impl EdgeId {
    /// The lowest id that an edge from this node can have.
    pub(super) fn first_from(from: &NodeId) -> EdgeId {
        EdgeId {
            from: from.clone(),
            to: NodeId::Producer(Name::default()),
            kind: EdgeKind::Publish,
        }
    }
}

impl GraphEdge {
    pub(super) fn bindings(&self) -> Vec<usize> {
        self.keys.iter().map(|(index, _)| *index).collect()
    }
}
