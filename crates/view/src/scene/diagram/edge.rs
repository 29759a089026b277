//! The edges between nodes, before they have curves.

use super::End;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::NodeId;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EdgeId {
    pub from: NodeId,
    pub to: NodeId,
    pub kind: EdgeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// One for each binding, with its index in the scenario.
    pub keys: Vec<(usize, String)>,
    /// If it is one of a wide fan: the end at which it stands apart from the others.
    pub apart: Option<End>,
    /// In a crowd, it is drawn at that end only.
    pub stub: Option<End>,
}

impl EdgeKind {
    pub const ALL: [EdgeKind; 7] = [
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

    /// Off the main way of a message: drawn dashed, and labelled.
    pub fn is_detour(self) -> bool {
        matches!(self, EdgeKind::Alternate | EdgeKind::DeadLetter | EdgeKind::Reply)
    }
}

impl EdgeId {
    /// No edge from this node sorts before it.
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
