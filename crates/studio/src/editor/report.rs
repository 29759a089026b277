//! The import report of a drawing. What is not simulated follows the edits. It outlasts a reload,
//! as does what the import left out.

use super::Editor;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_view::scene::Graph;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportReport {
    pub file_name: String,
    pub is_open: bool,
    /// Those that only the file could tell.
    notes: Vec<ImportNote>,
}

impl ImportReport {
    pub fn new(file_name: &str, mut notes: Vec<ImportNote>, graph: &Graph) -> ImportReport {
        let lasting: std::collections::BTreeSet<_> =
            graph.limitations.iter().map(|limitation| &limitation.note).collect();
        notes.retain(|note| !lasting.contains(note));
        ImportReport { file_name: file_name.to_owned(), is_open: true, notes }
    }
}

impl Editor {
    /// By kind, each with a node at which it shows.
    pub fn report_lines(&self) -> Vec<(&ImportNote, Option<&NodeId>)> {
        let limitations = self.graph().limitations.iter();
        let lasting = limitations.map(|limitation| {
            (&limitation.note, limitation.nodes.first().or(limitation.destination.as_ref()))
        });
        let mut lines: Vec<_> =
            lasting.chain(self.report.notes.iter().map(|note| (note, None))).collect();
        lines.sort_by_key(|(note, _)| note.kind);
        lines
    }
}
