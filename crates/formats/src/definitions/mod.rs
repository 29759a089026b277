//! Imports RabbitMQ's definitions files. `docs/import.md` says what becomes of each part.

mod file;
mod keys;
mod refusals;
mod secrets;
mod take;
mod vhosts;

use std::collections::BTreeMap;

pub use keys::{Contents, contents_of};

use super::{Opened, Source};
use hopscope_engine::scenario::gaps::{Note, NoteKind, gaps, gathered};
use hopscope_engine::scenario::{Document, FileError, Problem, Scenario, Segment, locate};
use hopscope_engine::slices::{Meter, at_once};

/// By section, the index in the file of each entry that was taken over.
pub(super) type Origins = BTreeMap<&'static str, Vec<usize>>;

#[derive(Default)]
struct Import {
    scenario: Scenario,
    notes: Vec<Note>,
    origins: Origins,
}

/// `json` is what [`contents_of`] made of the text.
pub(super) fn read(text: &str, json: &str) -> Result<Opened, FileError> {
    at_once(async |meter| reading(text, json, meter).await)
}

pub(super) async fn reading(text: &str, json: &str, meter: &Meter) -> Result<Opened, FileError> {
    meter.reach(0.1).await;
    let document = Document::json(json).map_err(|error| error.in_json(text))?;
    let file = document.read().map_err(|error| error.in_json(text))?;
    let mut import = Import::default();
    if json != text {
        import.notes.push(NoteKind::Repaired.note("syntax", None, ""));
    }
    meter.reach(0.15).await;
    if let Err(error) = document.require_unique_keys() {
        let line = error.in_json(text).place.map_or(1, |place| place.line);
        import.notes.push(NoteKind::Repaired.note("repeated-key", None, &line.to_string()));
    }
    drop(document);
    meter.reach(0.2).await;
    take::take(&mut import, file);
    meter.reach(0.4).await;
    import.scenario.check_size().map_err(|problem| FileError::whole(problem.cause))?;
    // Declaring it all takes most of the time, and a broker's own export needs no more than once.
    let mut checked = import.scenario.checking(&meter.part(0.4, 0.7)).await;
    if checked.is_err() {
        meter.reach(0.7).await;
        import.leave_out_refused();
        meter.reach(0.8).await;
        import.leave_out_repeats();
        checked = import.scenario.checking(&meter.part(0.8, 1.0)).await;
    }
    let Import { mut scenario, notes, origins } = import;
    let broker = checked.map_err(|Problem { path, cause }| {
        FileError::new(cause, path_in_file(&origins, &path).and_then(|path| locate(text, &path)))
    })?;
    // The scenario keeps the losses, which then come back among its gaps.
    let mut notes = gathered(notes);
    scenario.imported.skipped = notes.iter().filter_map(Note::to_skipped).collect();
    notes.retain(|note| note.to_skipped().is_none());
    notes.extend(gaps(&scenario, &broker).into_iter().map(|gap| gap.note));
    Ok(Opened { scenario, notes: gathered(notes), source: Source::Definitions(origins) })
}

/// Where a value of the scenario is in the file, which has other words and indexes for it.
pub(super) fn path_in_file(origins: &Origins, path: &[Segment]) -> Option<Vec<Segment>> {
    let [Segment::Key(section), Segment::Index(index), ref rest @ ..] = *path else { return None };
    let stem = section.trim_end_matches('y');
    let plural = keys::SECTIONS.into_iter().find(|plural| plural.starts_with(stem))?;
    let key = rest.first().map(|key| match key {
        Segment::Key("key") => Segment::Key("routing_key"),
        Segment::Key("queue" | "exchange") => Segment::Key("destination"),
        same => *same,
    });
    let index = *origins.get(section)?.get(index)?;
    Some([Segment::Key(plural), Segment::Index(index)].into_iter().chain(key).collect())
}
