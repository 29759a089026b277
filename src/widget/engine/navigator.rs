//! Finding one's way in a large system: the overview, the search, and entering a group.
//! JavaScript knows a node by its index among the graph's nodes.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::backend::Backend;
use super::{Engine, to_js};
use hopscope_view::Overview;
use hopscope_view::explain::node_label;

impl Engine {
    /// Makes the overview anew if the graph has changed.
    fn update_overview(&mut self) -> Option<&Overview> {
        let graph = self.backend.viewer().drawing().graph.clone();
        if !Rc::ptr_eq(&self.overview.0, &graph) {
            self.overview = (graph.clone(), Overview::of(&graph));
        }
        self.overview.1.as_ref()
    }
}

#[wasm_bindgen]
impl Engine {
    /// True if the system has too many nodes to be sure of fitting at a readable size.
    #[wasm_bindgen(js_name = isLarge)]
    pub fn is_large(&self) -> bool {
        self.backend.viewer().drawing().graph.is_large()
    }

    #[wasm_bindgen(js_name = hasOverview)]
    pub fn has_overview(&mut self) -> bool {
        self.update_overview().is_some()
    }

    #[wasm_bindgen(js_name = opensAtOverview)]
    pub fn opens_at_overview(&mut self) -> bool {
        self.has_overview() && {
            let viewer = self.backend.viewer();
            Overview::opens_first(&viewer.drawing().scenario, &viewer.drawing().graph)
        }
    }

    /// Returns the cards, and the note on the groups that have none. A card is a list of its main
    /// node, heading, name, counts and traffic, and whether it has any.
    pub fn overview(&mut self) -> Result<JsValue, JsValue> {
        self.update_overview();
        let Some(overview) = &self.overview.1 else { return Ok(JsValue::NULL) };
        let cards = overview.cards(self.backend.viewer().player(), &self.words);
        let cards = cards.iter().map(|it| {
            (
                it.main_node as u32,
                it.heading.as_deref(),
                &it.name,
                &it.counts,
                &it.traffic,
                it.has_traffic,
            )
        });
        to_js(&(cards.collect::<Vec<_>>(), self.more(overview.unlisted())))
    }

    /// Returns the best matches, each as its node and its label, and the note on the others.
    pub fn search(&self, text: &str) -> Result<JsValue, JsValue> {
        let graph = self.backend.viewer().drawing().graph.clone();
        let (best, others) = graph.search(text, None);
        let labelled = |&node: &usize| (node as u32, node_label(&self.words, &graph.nodes[node].0));
        to_js(&(best.iter().map(labelled).collect::<Vec<_>>(), self.more(others)))
    }

    fn more(&self, count: usize) -> Option<String> {
        (count > 0).then(|| self.words.with("navigator-more", [("count", count.into())]))
    }

    /// Draws only the node's group, if the system has groups. Without a node, it draws everything.
    #[wasm_bindgen(js_name = showGroupOf)]
    pub fn show_group_of(&mut self, node: Option<usize>) {
        let graph = self.update_overview().map(|overview| overview.graph().clone());
        let node = graph.and_then(|graph| Some(graph.nodes.get(node?)?.0.clone()));
        self.backend.viewer_mut().show_group_of(node);
    }

    /// The centre, width and height of the node with its texts. Empty if it is not drawn.
    #[wasm_bindgen(js_name = placeOf)]
    pub fn place_of(&self, node: usize) -> Vec<f64> {
        let viewer = self.backend.viewer();
        let (id, diagram) =
            (viewer.drawing().graph.nodes.get(node), viewer.diagram(viewer.active()));
        let place = id.and_then(|(id, _)| diagram.nodes.get(id)).map(|node| node.footprint());
        place.map_or(Vec::new(), |it| vec![it.centre().x, it.centre().y, it.size().x, it.size().y])
    }
}
