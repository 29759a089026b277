//! The bar for finding one's way in a big system: overview, search and the import report.

use std::rc::Rc;

use super::{FocusTarget, NavigatorAction, Route, Session};
use crate::memo::{Memo, Same};
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_view::scene::Graph;
use hopscope_view::{Overview, Scope};

/// What the navigator offers for a drawing.
#[derive(Clone, Debug, PartialEq)]
pub struct Navigator {
    /// True if it has the search and the controls that narrow the diagram.
    pub is_large: bool,
    pub vhosts: Vec<Name>,
    pub scope: Scope,
    pub offers_traffic: bool,
    /// The import report, by verdict. Each note has a node that it applies to, if there is one.
    pub report: Vec<(ImportNote, Option<NodeId>)>,
    pub file_name: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchResults {
    pub text: String,
    /// The best matches.
    pub listed: Vec<NodeId>,
    pub unlisted: usize,
    /// The index of the match that Enter goes to.
    pub marked: usize,
}

#[derive(Default)]
pub(super) struct NavigatorState {
    search: SearchResults,
    content: Memo<(Same<Graph>, Scope, bool), Option<Rc<Navigator>>>,
    has_several_vhosts: Memo<Same<Graph>, bool>,
}

impl Session {
    /// `None` if the drawing needs no navigator. Examples and lessons get one only if they are large.
    pub fn navigator(&self) -> Option<Rc<Navigator>> {
        if self.project.counts().is_some() {
            return None;
        }
        let editor = self.project.editor();
        let is_sandbox = self.route() == Route::Sandbox && !self.project.is_comparing();
        let key = (Same(editor.all_nodes().clone()), editor.scope().clone(), is_sandbox);
        self.navigator.content.get(key, || {
            let (vhosts, scope) = (editor.scenario().vhost_names(), editor.scope().clone());
            let is_large = editor.all_nodes().is_large()
                || !scope.is_whole()
                || is_sandbox && vhosts.len() > 1;
            let offers_traffic = is_sandbox
                && editor.lacks_traffic()
                && !self.project.has_external_clients()
                && !self.project.has_programs();
            let report = editor.report_lines().into_iter();
            let report: Vec<_> = report.map(|(note, node)| (note.clone(), node.cloned())).collect();
            let file_name = editor.report.file_name.clone();
            (is_large || offers_traffic || is_sandbox && !report.is_empty()).then(|| {
                let vhosts = vhosts.into_iter().collect();
                Rc::new(Navigator { is_large, vhosts, scope, offers_traffic, report, file_name })
            })
        })
    }

    /// The overview that the reader can open. A lesson, a comparison and a presentation have none.
    pub fn overview(&self) -> Option<Rc<Overview>> {
        let project = &self.project;
        let is_alone = project.lesson.is_none() && !project.is_comparing();
        (is_alone && self.presentation.is_none()).then(|| project.editor().overview()).flatten()
    }

    /// The overview, if it is shown in place of the diagram.
    pub fn open_overview(&self) -> Option<Rc<Overview>> {
        self.project.editor().wants_overview.then(|| self.overview()).flatten()
    }

    pub fn has_several_vhosts(&self) -> bool {
        let editor = self.project.editor();
        let count =
            || editor.scenario().vhost_names().len() > 1 || !editor.diagram().areas.is_empty();
        self.navigator.has_several_vhosts.get(Same(editor.all_nodes().clone()), count)
    }

    pub fn search_results(&self) -> &SearchResults {
        &self.navigator.search
    }

    pub(super) fn handle_navigator(&mut self, action: NavigatorAction) {
        match action {
            NavigatorAction::ShowVhost(vhost) => self.edit(|editor| editor.show_vhost(vhost)),
            NavigatorAction::ShowAround(node) => self.edit(|editor| editor.focus(node)),
            NavigatorAction::SetOverviewOpen(is_open) => {
                self.edit(|editor| editor.set_overview_open(is_open))
            }
            NavigatorAction::EnterGroup(node) => {
                self.edit(|editor| {
                    editor.report.is_open = false;
                    editor.enter_group(node);
                });
                self.focus(FocusTarget::DiagramBackground);
            }
            NavigatorAction::Search(text) => {
                let (best, unlisted) = self.project.editor().search(&text);
                let listed = best.into_iter().cloned().collect();
                self.navigator.search = SearchResults { text, listed, unlisted, marked: 0 };
            }
            NavigatorAction::MoveMark(by) => {
                let SearchResults { listed, marked, .. } = &mut self.navigator.search;
                *marked = (*marked as isize + by).rem_euclid(listed.len().max(1) as isize) as usize;
            }
            NavigatorAction::RevealMarked => {
                let SearchResults { listed, marked, .. } = &self.navigator.search;
                if let Some(node) = listed.get(*marked).cloned() {
                    self.handle_navigator(NavigatorAction::Reveal(node));
                }
            }
            NavigatorAction::Reveal(node) => {
                self.navigator.search = SearchResults::default();
                self.edit(|editor| {
                    editor.report.is_open = false;
                    editor.reveal_node(&node);
                });
            }
            NavigatorAction::SetReportOpen(is_open) => {
                self.edit(|editor| editor.report.is_open = is_open)
            }
        }
    }

    pub(super) fn forget_hidden_search(&mut self) {
        if self.navigator().is_none() {
            self.navigator.search = SearchResults::default();
        }
    }
}
