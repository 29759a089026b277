//! A run as a file. It holds the same JSON as a link, which `docs/sharing.md` describes.

use std::collections::BTreeMap;

use hopscope_broker::amqp::Body;
use hopscope_broker::time::Span;
use hopscope_engine::link::{
    LinkContentError, MOST_BYTES, MOST_CONTAINERS, Recording, check_containers, count_containers,
};
use hopscope_engine::scenario::{
    Document, FileError, Problem, Segment, check_format, is_json, parse_as, strict_json,
    to_sparse_json,
};
use hopscope_engine::timeline::{Input, JournalEntry};
use serde::Deserialize;
use serde::de::IgnoredAny;

const FORMAT: u32 = 1;
/// Room for the text around the run, and for stand-ins that are longer than their values.
const SPARE_BYTES: usize = 64 << 10;
const SPARE_CONTAINERS: usize = 10;
/// JSON's readers refuse what is nested more than 128 deep. An entry with fewer containers cannot be.
const SURELY_SHALLOW: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: u32,
    run: Recording,
}

/// True for a JSON object with the key `run`.
pub fn recognises(text: &str) -> bool {
    // The search spares a large definitions file from being parsed once more.
    is_json(text) && text.contains("\"run\"") && {
        let keys = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(&strict_json(text));
        // A file that was cut short is known by its start.
        let start = text.chars().filter(|it| !it.is_whitespace()).take(40).collect::<String>();
        keys.map_or_else(|_| start.contains(",\"run\":{"), |keys| keys.contains_key("run"))
    }
}

/// Every scenario in the result has passed its check.
pub fn read(text: &str) -> Result<Recording, FileError<LinkContentError>> {
    check_containers(text.as_bytes()).map_err(FileError::whole)?;
    let File { format, run } = parse_as(text, FORMAT).map_err(FileError::widen)?;
    check_format(format, FORMAT).map_err(|problem| problem.widen().in_text(text))?;
    let path = |keys: &[&'static str]| keys.iter().copied().map(Segment::Key).collect::<Vec<_>>();
    let entry = |index| [path(&["run", "journal"]), vec![Segment::Index(index)]].concat();
    if let Some((index, cause)) = run.first_faulty_entry() {
        return Err(Problem::new(&entry(index), cause).in_text(text));
    }
    let edits = run.journal.iter().enumerate().filter_map(|(index, it)| match &it.input {
        Input::Edit(scenario) => Some(([entry(index), path(&["deed", "edit"])].concat(), scenario)),
        _ => None,
    });
    let start = run.start.iter().map(|scenario| (path(&["run", "start"]), scenario));
    for (at, scenario) in start.chain([(path(&["run", "drawing"]), &run.drawing)]).chain(edits) {
        let locate = |it: Problem| Problem::new(&[at, it.path].concat(), it.cause).in_text(text);
        scenario.check().map_err(locate)?;
    }
    Ok(run)
}

/// Writes one line for each entry of the journal. The recording must come from [`fit`].
pub fn write(recording: &Recording) -> String {
    let entries: Vec<_> = recording.journal.iter().map(json_of).collect();
    let rest = json_of_all_but_journal(recording);
    let rest = rest.strip_suffix('}').expect("a recording is an object");
    format!("{{\"format\":{FORMAT},\"run\":{rest},\"journal\":[\n{}\n]}}}}\n", entries.join(",\n"))
}

fn json_of(entry: &JournalEntry) -> String {
    to_sparse_json(entry).to_string()
}

fn json_of_all_but_journal(recording: &Recording) -> String {
    to_sparse_json(&Recording { journal: Vec::new(), ..recording.clone() }).to_string()
}

/// A recording within the limits of a file and of a link, with what it has lost for that.
#[derive(Clone, Debug, PartialEq)]
pub struct Fitted {
    pub recording: Recording,
    /// How many of the largest bodies were left out.
    pub omitted_bodies: usize,
    /// The time at which the journal was cut, if it was.
    pub cut_at: Option<Span>,
}

/// Keeps as many of the journal's first entries as can be opened again, and then as many of their
/// bodies as there is room for, the smallest first.
pub fn fit(whole: &Recording) -> Fitted {
    let mut recording = whole.without_bodies();
    let rest = json_of_all_but_journal(&recording);
    let mut bytes_left = (MOST_BYTES - SPARE_BYTES).saturating_sub(rest.len());
    let mut containers = count_containers(rest.as_bytes()) + SPARE_CONTAINERS;
    let valid = recording.first_faulty_entry().map_or(recording.journal.len(), |(index, _)| index);
    let fits = |entry: &&JournalEntry| {
        let json = json_of(entry);
        let count = count_containers(json.as_bytes());
        containers += count;
        let left = bytes_left.checked_sub(json.len() + ",\n".len()).filter(|_| {
            containers <= MOST_CONTAINERS
                && (count < SURELY_SHALLOW || Document::json(&format!("[[[{json}]]]")).is_ok())
        });
        left.inspect(|&left| bytes_left = left).is_some()
    };
    let kept = recording.journal[..valid].iter().take_while(fits).count();
    let cut_at = recording.journal.get(kept).map(|entry| entry.at);
    recording.journal.truncate(kept);
    if cut_at.is_some() {
        (recording.moment, recording.hops) = (None, None);
    }

    let bodies = whole.journal[..kept].iter().enumerate().filter_map(|(index, entry)| {
        Some((entry.external_body().filter(|body| !body.is_omitted())?, index))
    });
    let mut bodies: Vec<_> = bodies.collect();
    bodies.sort_by_key(|(body, _)| body.len());
    let mut omitted_bodies = 0;
    for (body, index) in bodies {
        // The test of the length spares reading a body that cannot fit.
        match (body.len() <= bytes_left).then(|| bytes_left.checked_sub(json_bytes(body))).flatten()
        {
            Some(left) => {
                (bytes_left, recording.journal[index]) = (left, whole.journal[index].clone())
            }
            None => omitted_bodies += 1,
        }
    }
    Fitted { recording, omitted_bodies, cut_at }
}

/// At most how many bytes the body takes in JSON, beyond those of an omitted one.
fn json_bytes(body: &Body) -> usize {
    let escaped = |byte| match byte {
        b'"' | b'\\' => 2,
        ..b' ' => "\\u0000".len(),
        _ => 1,
    };
    body.as_text().map_or(2 * body.len(), |text| text.bytes().map(escaped).sum())
}
