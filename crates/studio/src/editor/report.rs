//! The import report of a drawing. What is not simulated follows the edits. It outlasts a reload,
//! as does what the import left out.

use super::Editor;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::scenario::gaps::Note;
use hopscope_view::scene::Graph;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub file_name: String,
    pub is_open: bool,
    /// Those that only the file could tell.
    notes: Vec<Note>,
}

impl Report {
    pub fn new(file_name: &str, mut notes: Vec<Note>, graph: &Graph) -> Report {
        let lasting: std::collections::BTreeSet<_> =
            graph.gaps.iter().map(|gap| &gap.note).collect();
        notes.retain(|note| !lasting.contains(note));
        Report { file_name: file_name.to_owned(), is_open: true, notes }
    }
}

impl Editor {
    /// By verdict, each with a node at which it shows.
    pub fn report_lines(&self) -> Vec<(&Note, Option<&NodeId>)> {
        let gaps = self.graph().gaps.iter();
        let lasting = gaps.map(|gap| (&gap.note, gap.nodes.first().or(gap.outlet.as_ref())));
        let mut lines: Vec<_> =
            lasting.chain(self.report.notes.iter().map(|note| (note, None))).collect();
        lines.sort_by_key(|(note, _)| note.verdict);
        lines
    }
}
