//! The links between nodes, before they have curves.

use super::End;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::NodeId;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId {
    pub from: NodeId,
    pub to: NodeId,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LinkKind {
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
pub struct Link {
    /// One for each binding, with its index in the scenario.
    pub keys: Vec<(usize, String)>,
    /// If it is one of a wide fan: the end at which it stands apart from the others.
    pub apart: Option<End>,
    /// In a crowd, it is drawn at that end only.
    pub stub: Option<End>,
}

impl LinkKind {
    pub const ALL: [LinkKind; 7] = [
        LinkKind::Publish,
        LinkKind::Binding,
        LinkKind::ByName,
        LinkKind::Consume,
        LinkKind::Alternate,
        LinkKind::DeadLetter,
        LinkKind::Reply,
    ];

    pub fn name(self) -> &'static str {
        match self {
            LinkKind::Publish => "publish",
            LinkKind::Binding => "binding",
            LinkKind::ByName => "by-name",
            LinkKind::Consume => "consume",
            LinkKind::Alternate => "alternate",
            LinkKind::DeadLetter => "dead-letter",
            LinkKind::Reply => "reply",
        }
    }

    /// Off the main way of a message: drawn dashed, and labelled.
    pub fn is_detour(self) -> bool {
        matches!(self, LinkKind::Alternate | LinkKind::DeadLetter | LinkKind::Reply)
    }
}

impl LinkId {
    /// No link from this node sorts before it.
    pub(super) fn first_from(from: &NodeId) -> LinkId {
        LinkId {
            from: from.clone(),
            to: NodeId::Producer(Name::default()),
            kind: LinkKind::Publish,
        }
    }
}

impl Link {
    pub(super) fn bindings(&self) -> Vec<usize> {
        self.keys.iter().map(|(index, _)| *index).collect()
    }
}
