//! [`Counts`]: what the live page shows while it cannot replay the server's run.

mod rates;
mod text;

use std::rc::Rc;

use hopscope_engine::scenario::NodeId;
use hopscope_engine::timeline::{SNAPSHOT_BYTES, SNAPSHOT_MESSAGES};
use hopscope_formats::summary::Summary;
use hopscope_view::Drawing;
use hopscope_view::explain::{Words, name, plain};
use hopscope_view::picture::{Element, Picture};
use hopscope_view::scene::{CountedDiagram, Diagram, PortableGraph};

use crate::editor::Selected;
use rates::Rates;

/// The server's latest summary, with its diagram and its rates.
pub struct Counts {
    summary: Rc<Summary>,
    rates: Rates,
    graph: PortableGraph,
    layout: CountedDiagram,
}

/// A node or an edge with its counts.
#[derive(Clone, PartialEq)]
pub struct CountedPart {
    pub part: Selected,
    pub element: Element,
    /// Its name and its counts, for a screen reader.
    pub label: String,
}

impl Counts {
    pub(crate) fn new(layout: CountedDiagram) -> Counts {
        let (summary, rates, graph) = Default::default();
        Counts { summary, rates, graph, layout }
    }

    /// The diagram follows at the next [`Counts::lay_out`].
    pub(crate) fn update(&mut self, summary: Rc<Summary>) {
        self.graph = PortableGraph {
            nodes: summary.nodes.iter().map(|it| (it.id.clone(), it.look.clone())).collect(),
            edges: summary.edges.iter().map(|it| (it.id.clone(), it.labels.clone())).collect(),
        };
        self.rates.add(&summary);
        self.summary = summary;
    }

    /// Does nothing unless the nodes, the edges or the drawing have changed.
    pub(crate) fn lay_out(&mut self, drawing: &Drawing) {
        self.layout.update(&self.graph, &drawing.diagram, drawing.scope.direction);
    }

    pub fn diagram(&self) -> &Rc<Diagram> {
        self.layout.diagram()
    }

    /// Why single messages are not shown, and when they will be again.
    pub fn reason(&self, words: &Words) -> String {
        if !self.summary.has_large_backlog {
            return words.say("counts-too-fast");
        }
        let messages = text::grouped(words, SNAPSHOT_MESSAGES as u64);
        let megabytes = (SNAPSHOT_BYTES >> 20).into();
        words.with("counts-backlog", [("messages", messages), ("megabytes", megabytes)])
    }

    /// What the diagram has no room for, if anything.
    pub fn left_out(&self, words: &Words) -> Option<String> {
        text::left_out(words, self.summary.left_out)
    }

    /// The edges and then the nodes, in the order in which they are drawn.
    pub(crate) fn parts(&self, picture: &Picture, words: &Words) -> Vec<CountedPart> {
        let title = |id: &NodeId| match &**id.name() {
            "" => words.say("default-exchange").into(),
            own => name(own),
        };
        let edges = self.diagram().edges.values().map(|edge| {
            let per_second = self.rates.of(&edge.id);
            let say = |id| per_second.map(|it| words.with(id, [("rate", text::rate(words, it))]));
            let rate = say("counts-rate").unwrap_or_else(|| "…".into());
            let ends = [("from", title(&edge.id.from)), ("to", title(&edge.id.to))];
            CountedPart {
                part: Selected::Edge(edge.id.clone()),
                element: picture.counted_edge(edge, &rate, per_second.is_some_and(|it| it > 0.0)),
                label: label(words, words.with("link-from-to", ends), say("counts-per-second")),
            }
        });
        let nodes = self.summary.nodes.iter().filter_map(|it| {
            let (node, counts) = (self.diagram().nodes.get(&it.id)?, text::of_node(words, it));
            let subject = [("kind", it.id.kind().into()), ("name", title(&it.id))];
            let lines = counts.lines.iter().map(|(line, _)| line.clone());
            Some(CountedPart {
                part: Selected::Node(it.id.clone()),
                label: label(words, words.with("kind-and-name", subject), lines),
                element: picture.counted_node(node, counts),
            })
        });
        edges.chain(nodes).collect()
    }
}

fn label(words: &Words, subject: String, counts: impl IntoIterator<Item = String>) -> String {
    let counts = Vec::from_iter(counts).join(&words.say("list-comma"));
    plain(&if counts.is_empty() { subject } else { format!("{subject}: {counts}") })
}
