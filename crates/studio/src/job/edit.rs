//! The edits that take long: laying out, and adding sample traffic.

use hopscope_engine::scenario::{Layout, Scenario};
use hopscope_view::scene::{Arrangement, Graph};

use super::JobProgress;
use crate::editor::{Editor, with_sample_traffic};

/// Places the nodes that have no place yet, with a step for each group of connected nodes.
pub(super) async fn arrange(graph: &Graph, layout: &mut Layout, progress: &JobProgress) {
    let arrangement = Arrangement::new(graph, layout);
    progress.report(0.0).await;
    let (mut groups, count) = (Vec::new(), arrangement.groups().len());
    for group in arrangement.groups() {
        groups.push(group);
        progress.report(groups.len() as f64 / count as f64).await;
    }
    arrangement.place(groups, layout);
}

/// The job that lays all nodes out again. Pass its result to [`Editor::take_layout`].
pub fn tidy(editor: &Editor) -> impl AsyncFnOnce(&JobProgress) -> Layout + use<> {
    let graph = editor.graph_to_tidy().clone();
    async move |progress| {
        let mut layout = Layout::default();
        arrange(&graph, &mut layout, progress).await;
        layout
    }
}

/// The job that adds sample traffic to the visible part of the drawing, and lays it out again.
pub fn add_traffic(editor: &Editor) -> impl AsyncFnOnce(&JobProgress) -> Scenario + use<> {
    let (scenario, shown) = (editor.scenario().clone(), editor.diagram().clone());
    async move |progress| {
        let mut with_traffic =
            with_sample_traffic(&scenario, |node| shown.nodes.contains_key(node));
        progress.report(0.4).await;
        let graph = Graph::of(&with_traffic);
        progress.report(0.6).await;
        with_traffic.layout = Layout::default();
        arrange(&graph, &mut with_traffic.layout, &progress.part(0.6, 1.0)).await;
        with_traffic
    }
}
