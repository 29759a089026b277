//! Dropping a new edge on empty paper offers to make the node that it leads to.

use hopscope_engine::scenario::{NodeId, Scenario, default_vhost};
use hopscope_view::scene::geometry::{GRID, Point};

use super::connect::connect;
use super::{EditError, Editor, NodeKind, Port, Selected, can_connect};

/// An edge that was dropped on empty paper, and waits for the user to choose its node.
#[derive(Clone, Debug, PartialEq)]
pub struct NextNodeOffer {
    pub from: NodeId,
    pub port: Port,
    /// Where the edge was dropped, in the diagram's coordinates.
    pub at: Point,
    /// The kinds of node that the edge can lead to, the most usual one first.
    pub kinds: Vec<NodeKind>,
}

impl Editor {
    pub fn next_node_offer(&self) -> Option<&NextNodeOffer> {
        self.next_node.as_ref()
    }

    pub(super) fn offer_next_node(
        &mut self,
        from: NodeId,
        port: Port,
        at: Point,
    ) -> Result<(), EditError> {
        let usual = match from {
            NodeId::Producer(_) => [NodeKind::Exchange, NodeKind::Queue],
            NodeId::Queue(_) => [NodeKind::Consumer, NodeKind::Exchange],
            _ => [NodeKind::Queue, NodeKind::Exchange],
        };
        let mut scenario = self.with_external([&from]);
        let results = usual.map(|kind| {
            let to = add_beside(&mut scenario, &from, kind);
            can_connect(&scenario, &from, port, &to).map(|_| kind)
        });
        let kinds: Vec<_> = results.iter().flatten().copied().collect();
        if kinds.is_empty() {
            return results.into_iter().try_for_each(|result| result.map(drop));
        }
        self.select([]);
        self.next_node = Some(NextNodeOffer { from, port, at, kinds });
        Ok(())
    }

    /// Adds the offered node and its edge as one edit, and selects the node.
    pub fn add_next_node(&mut self, kind: NodeKind) -> Result<(), EditError> {
        let Some(NextNodeOffer { from, port, at, .. }) = self.next_node.take() else {
            return Ok(());
        };
        let (is_down, draft) = (self.shows_down_layout(), self.with_external([&from]));
        let added = self.edit(|scenario| {
            *scenario = draft;
            let to = add_beside(scenario, &from, kind);
            let layout = &mut scenario.layout;
            if let Some(layout) = if is_down { layout.down.as_deref_mut() } else { Some(layout) } {
                layout.positions.insert(to.clone(), at.snapped(GRID));
            }
            connect(scenario, &from, port, &to).map(|_| to)
        })?;
        self.camera.is_fitted = false;
        self.select([Selected::Node(added)]);
        self.additions += 1;
        Ok(())
    }
}

/// Adds an unconnected node in the virtual host of `neighbour`.
fn add_beside(scenario: &mut Scenario, neighbour: &NodeId, kind: NodeKind) -> NodeId {
    let vhost = scenario.vhost_of(neighbour).unwrap_or_else(default_vhost);
    let address = kind.free_address(scenario, &vhost);
    kind.add_to(scenario, address.clone());
    kind.id(address)
}
