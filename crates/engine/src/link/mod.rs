//! A run, a lesson or a course, packed into a URL's fragment so that no server is involved.
//! `docs/sharing.md` describes the format.

mod bodies;
mod hops;
mod moment;

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hopscope_broker::time::Span;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

pub use hops::{Hops, LaneProgress};
pub use moment::{InstantCounts, Moment};

use crate::scenario::secrets::{Redactor, Withheld};
use crate::scenario::{Document, ReadError, ScenarioError};
use crate::scenario::{NodeId, Position, Problem, Scenario, limits, to_sparse_json};
use crate::timeline::{Input, InputError, JournalCheck, JournalEntry};

/// What the fragment of every link starts with. The format's number and the data follow.
pub const PREFIX: &str = "#/link/";
const FORMAT: u32 = 1;
pub const MOST_BYTES: usize = limits::FILE_BYTES;
/// The most JSON objects and arrays in a link. An empty one compresses to almost nothing, but as a
/// message it takes a kilobyte of a run's memory.
pub const MOST_CONTAINERS: usize = 500_000;

/// What a shared URL holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Link {
    Run(Box<Recording>),
    /// The text of a lesson file.
    Lesson(String),
    /// The text of a course file.
    Course(String),
}

/// A run as far as it was shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    /// The scenario as it is now, after all edits.
    pub drawing: Rc<Scenario>,
    /// The scenario that the run began with, if that differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Rc<Scenario>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub journal: Vec<JournalEntry>,
    /// Where the link opens. Without a moment, the run plays from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moment: Option<Moment>,
    /// The animation at that moment. Without it, a tick that was under way is shown as finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hops: Option<Hops>,
    /// Where the nodes stand that are not in the scenario.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<(NodeId, Position)>,
}

hopscope_broker::error_enum! {
    pub enum LinkError {
        CutShort = "link-cut-short",
        Damaged = "link-damaged",
        /// The limit is in megabytes.
        TooLarge { limit: usize } = "link-too-large",
        Newer { format: u32 } = "link-newer",
        /// The link unpacks, but its content cannot run.
        Faulty { cause: Box<LinkContentError> } = "link-faulty",
    }
}

hopscope_broker::error_enum! {
    pub enum LinkContentError {
        TooManyContainers { limit: usize } = "error-link-too-many-containers",
        OutOfOrder = "error-link-out-of-order",
    }
    wraps {
        Read(ReadError),
        Scenario(ScenarioError),
        Input(InputError),
    }
}

impl LinkError {
    pub const TOO_LARGE: LinkError = LinkError::TooLarge { limit: MOST_BYTES >> 20 };

    fn faulty(cause: impl Into<LinkContentError>) -> LinkError {
        LinkError::Faulty { cause: Box::new(cause.into()) }
    }
}

impl From<Problem> for LinkError {
    fn from(problem: Problem) -> LinkError {
        LinkError::faulty(problem.cause)
    }
}

impl Link {
    /// A fragment that keeps private values, to hand a run to another engine in the same page.
    pub fn private_fragment(&self) -> Result<String, LinkError> {
        pack(&to_sparse_json(self).to_string())
    }

    /// Reads a URL fragment. Every scenario in the result has passed its check.
    pub fn read(fragment: &str) -> Result<Link, LinkError> {
        let link = Link::unpack(fragment)?;
        link.scenarios().into_iter().try_for_each(Scenario::check)?;
        Ok(link)
    }

    /// The scenarios that [`Link::read`] checks: a run's first, its last, and each edit's.
    pub fn scenarios(&self) -> Vec<&Scenario> {
        let Link::Run(recording) = self else { return Vec::new() };
        recording.scenarios()
    }

    /// The first stage of [`Link::read`], which leaves [`Link::scenarios`] unchecked.
    pub fn unpack(fragment: &str) -> Result<Link, LinkError> {
        let mut parts = fragment.strip_prefix(PREFIX).ok_or(LinkError::CutShort)?.split('/');
        let (format, data) = parts.next().zip(parts.next()).ok_or(LinkError::CutShort)?;
        match format.parse() {
            Ok(FORMAT) => {}
            Ok(newer) if newer > FORMAT => return Err(LinkError::Newer { format: newer }),
            _ => return Err(LinkError::Damaged),
        }
        let unreadable =
            if parts.next().is_some() { LinkError::Damaged } else { LinkError::CutShort };
        let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| unreadable.clone())?;
        let bytes = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput {
                LinkError::TOO_LARGE
            } else {
                unreadable
            }
        })?;
        check_containers(&bytes).map_err(LinkError::faulty)?;
        let json = str::from_utf8(&bytes).map_err(|_| LinkError::faulty(ScenarioError::NotUtf8))?;
        let link = Document::json(json).and_then(|document| document.read());
        let link = link.map_err(|error| LinkError::faulty(error.cause))?;
        if let Link::Run(recording) = &link
            && let Some((_, cause)) = recording.first_faulty_entry()
        {
            return Err(LinkError::faulty(cause));
        }
        Ok(link)
    }
}

pub fn check_containers(json: &[u8]) -> Result<(), LinkContentError> {
    let error = LinkContentError::TooManyContainers { limit: MOST_CONTAINERS };
    if count_containers(json) > MOST_CONTAINERS { Err(error) } else { Ok(()) }
}

/// The number of objects and arrays.
pub fn count_containers(json: &[u8]) -> usize {
    let (mut count, mut is_in_text, mut bytes) = (0, false, json.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_text = !is_in_text,
            b'{' | b'[' if !is_in_text => count += 1,
            _ => {}
        }
    }
    count
}

/// Compresses the JSON from [`Recording::shared_json`] into a URL fragment.
pub fn pack(json: &str) -> Result<String, LinkError> {
    if json.len() > MOST_BYTES {
        return Err(LinkError::TOO_LARGE);
    }
    check_containers(json.as_bytes()).map_err(LinkError::faulty)?;
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), 6));
    // The last part tells a damaged link from one that was cut short.
    Ok(format!("{PREFIX}{FORMAT}/{data}/end"))
}

impl Recording {
    /// A recording of a scenario that plays from its start.
    pub fn of(drawing: Rc<Scenario>) -> Recording {
        let (start, journal, moment, hops, places) = Default::default();
        Recording { drawing, start, journal, moment, hops, places }
    }

    /// The URL fragment of a link to this run, with its `#`. Private values have stand-ins, and
    /// external clients' bodies are left out.
    pub fn fragment(&self) -> Result<String, LinkError> {
        pack(&self.without_bodies().shared_json().0)
    }

    /// The JSON for a link, and what was replaced in it. It has the bodies that the recording has.
    pub fn shared_json(&self) -> (String, Withheld) {
        let (mut recording, mut redactor) = (self.clone(), Redactor::default());
        recording.redact(&mut redactor);
        let json = redactor.passwords(&to_sparse_json(&Link::Run(recording.into())).to_string());
        (json, redactor.withheld)
    }

    fn redact(&mut self, redactor: &mut Redactor) {
        for scenario in [&mut self.drawing].into_iter().chain(&mut self.start) {
            redactor.scenario(Rc::make_mut(scenario));
        }
        for entry in &mut self.journal {
            entry.input.redact(redactor);
        }
    }

    /// Empties the programs in the run's start and in its edits. The run does not depend on their
    /// text, and the user may have changed that since to take something out.
    pub fn forget_earlier_sources(&mut self) {
        let edits = self.journal.iter_mut().filter_map(|entry| match &mut entry.input {
            Input::Edit(scenario) => Some(scenario),
            _ => None,
        });
        for scenario in self.start.iter_mut().chain(edits).filter(|it| !it.programs.is_empty()) {
            for program in &mut Rc::make_mut(scenario).programs {
                (program.source, program.arguments) = Default::default();
            }
        }
    }

    /// The run's first scenario, its last, and each edit's.
    fn scenarios(&self) -> Vec<&Scenario> {
        let edits = self.journal.iter().filter_map(|entry| match &entry.input {
            Input::Edit(scenario) => Some(scenario),
            _ => None,
        });
        self.start.iter().chain([&self.drawing]).chain(edits).map(|it| &**it).collect()
    }

    /// The index of the first entry that a stored journal may not have, and why.
    pub fn first_faulty_entry(&self) -> Option<(usize, LinkContentError)> {
        let (mut check, mut latest) = (JournalCheck::default(), Span::ZERO);
        self.journal.iter().enumerate().find_map(|(index, entry)| {
            if entry.at < std::mem::replace(&mut latest, entry.at) {
                return Some((index, LinkContentError::OutOfOrder));
            }
            check.admit(&entry.input).err().map(|error| (index, error.into()))
        })
    }
}
