//! Navigating a big system: showing a part of it, and searching by name.

use std::rc::Rc;

use super::Editor;
use crate::memo::Same;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{Layout, NodeId};
use hopscope_view::scene::Graph;
use hopscope_view::scene::geometry::Direction;
use hopscope_view::{Drawing, Overview, Scope};

const MOST_IN_DETAIL: usize = 120;
const FAR_ZOOM: f64 = 0.35;

#[derive(Default)]
pub(super) struct VisiblePart {
    pub(crate) scope: Scope,
    pub(crate) graph: Rc<Graph>,
    /// The graph that it is a part of.
    pub(crate) whole: Rc<Graph>,
    /// The nodes' positions, if the scope has its own. See [`Scope::own_layout`].
    pub(crate) layout: Option<Layout>,
}

impl Editor {
    pub fn scope(&self) -> &Scope {
        &self.shown.scope
    }

    /// True if a large diagram is zoomed far out. Text and stubs are then unreadable, and are left
    /// out for speed.
    pub fn is_far(&self) -> bool {
        self.diagram().nodes.len() > MOST_IN_DETAIL && self.camera.zoom < FAR_ZOOM
    }

    /// Shows one virtual host or, with `None`, all of them.
    pub fn show_vhost(&mut self, vhost: Option<Name>) {
        self.wants_overview = false;
        self.set_scope(Scope { vhost, focus: None, is_group: false, ..self.scope().clone() });
    }

    /// Shows only what is upstream and downstream of the node. `None` ends the focus.
    pub fn focus(&mut self, focus: Option<NodeId>) {
        self.wants_overview = false;
        self.set_scope(Scope { focus, is_group: false, ..self.scope().clone() });
    }

    /// The drawing's groups, if it is large enough to have any.
    pub fn overview(&self) -> Option<Rc<Overview>> {
        self.overview.get(Same(self.graph().clone()), || Overview::of(self.graph()).map(Rc::new))
    }

    /// Opens the overview, or closes it. Either way, the whole system is in scope.
    pub(crate) fn set_overview_open(&mut self, is_open: bool) {
        self.show_vhost(None);
        self.select([]);
        self.wants_overview = is_open;
    }

    /// Shows only the node's group.
    pub(crate) fn enter_group(&mut self, node: NodeId) {
        (self.wants_overview, self.camera.wants_whole) = (false, false);
        self.set_scope(Scope {
            vhost: None,
            focus: Some(node),
            is_group: true,
            ..self.scope().clone()
        });
    }

    pub(super) fn set_direction(&mut self, direction: Direction) {
        self.set_scope(Scope { direction, ..self.scope().clone() });
    }

    fn set_scope(&mut self, scope: Scope) {
        if scope != *self.scope() {
            self.shown = VisiblePart { scope, ..VisiblePart::default() };
            self.external_bounds = None;
            self.redraw();
            self.frame();
        }
    }

    /// Widens the scope if it hides the node. From the overview or another group, it enters the
    /// node's group instead. False if there is no such node.
    pub(super) fn bring_into_scope(&mut self, node: &NodeId) -> bool {
        let Some(look) = self.graph().look(node) else { return false };
        let is_hidden = !self.diagram.nodes.contains_key(node);
        if self.wants_overview && self.overview().is_some() || self.scope().is_group && is_hidden {
            self.enter_group(node.clone());
        } else if is_hidden {
            self.show_vhost(self.scope().vhost.as_ref().map(|_| look.vhost.clone()));
        }
        true
    }

    /// Updates the visible part after an edit or a change of scope. Returns true if its nodes have
    /// new positions.
    pub(super) fn follow_scope(&mut self) -> bool {
        let (before, mut scope) = (self.scope(), self.scope().clone());
        scope.focus = scope.focus.and_then(|node| self.focus_after_edit(node));
        scope.is_group &= scope.focus.is_some();
        scope.vhost.take_if(|vhost| !self.scenario().vhost_names().contains(vhost));
        let (graph, mut has_moved) = (scope.part_of(self.graph()), scope != *before);
        let mut layout = self.shown.layout.take();
        // A focus keeps what the user has moved in it, for as long as it gains no node.
        let is_kept = |layout: &Layout| {
            scope.focus.is_some()
                && graph.nodes.iter().all(|(id, _)| layout.positions.contains_key(id))
        };
        if !layout.as_ref().is_some_and(is_kept) {
            let (saved, before) = (&self.scenario().layout, layout);
            layout = scope.own_layout(&graph, saved);
            has_moved |= layout != before && (scope.focus.is_some() || saved.down.is_none());
        }
        self.shown = VisiblePart { layout, scope, graph, whole: self.graph().clone() };
        has_moved
    }

    /// The node to focus on now: the same, perhaps under a new name. A group also outlasts the
    /// deletion of the node by which it was entered.
    fn focus_after_edit(&self, node: NodeId) -> Option<NodeId> {
        let (before, after) = (&self.shown.whole, self.graph());
        if after.look(&node).is_some() {
            return Some(node);
        }
        let is_new = |it: &&NodeId| it.kind() == node.kind() && before.look(it).is_none();
        let renamed = after.nodes.iter().map(|(id, _)| id).find(is_new);
        let mut group = self.shown.graph.nodes.iter().map(|(id, _)| id);
        let member = || group.find(|it| self.scope().is_group && after.look(it).is_some());
        renamed.filter(|_| before.nodes.len() == after.nodes.len()).or_else(member).cloned()
    }

    /// The positions of the visible nodes.
    pub(super) fn layout(&self) -> &Layout {
        self.shown.layout.as_ref().unwrap_or(&self.scenario().layout)
    }

    /// What a viewer needs to show and run the present version.
    pub fn drawing(&self) -> Drawing {
        Drawing {
            scenario: self.scenario().clone(),
            graph: self.graph().clone(),
            scope: self.scope().clone(),
            focus_layout: self.shown.layout.clone(),
            diagram: self.diagram.clone(),
        }
    }

    /// The best matches by name, with those of the chosen virtual host first, and how many others
    /// there are.
    pub fn search(&self, text: &str) -> (Vec<&NodeId>, usize) {
        let (best, others) = self.all_nodes().search(text, self.scope().vhost.as_ref());
        (best.into_iter().map(|index| &self.all_nodes().nodes[index].0).collect(), others)
    }
}
