//! The import report of a drawing. Its notes on what is not simulated come from the scenario, so
//! they follow edits. Those notes, and the ones on what the import left out, survive a reload.

use super::Editor;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_view::scene::Graph;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportReport {
    pub(crate) file_name: String,
    pub is_open: bool,
    /// The notes that cannot be derived from the scenario, as they are about the imported file.
    notes: Vec<ImportNote>,
}

impl ImportReport {
    pub(crate) fn new(file_name: &str, mut notes: Vec<ImportNote>, graph: &Graph) -> ImportReport {
        let derived: std::collections::BTreeSet<_> =
            graph.limitations.iter().map(|limitation| &limitation.note).collect();
        notes.retain(|note| !derived.contains(note));
        ImportReport { file_name: file_name.to_owned(), is_open: true, notes }
    }
}

impl Editor {
    /// The report's notes, sorted by kind. Each has the node that it is about, if there is one.
    pub fn report_lines(&self) -> Vec<(&ImportNote, Option<&NodeId>)> {
        let limitations = self.graph().limitations.iter();
        let derived = limitations.map(|limitation| {
            (&limitation.note, limitation.nodes.first().or(limitation.destination.as_ref()))
        });
        let mut notes: Vec<_> =
            derived.chain(self.report.notes.iter().map(|note| (note, None))).collect();
        notes.sort_by_key(|(note, _)| note.kind);
        notes
    }
}
