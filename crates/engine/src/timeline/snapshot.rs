//! Hands a run to another program of the same build, which then shows it from that moment on.
//!
//! A snapshot is the run's state, a checksum of that, and the fingerprint of the code.

use hopscope_broker::snapshot::{Reader, Writer};
use hopscope_broker::time::Time;
use hopscope_broker::{Detail, Limits};
use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};

use super::cursor::Cursor;
use super::point::RunPoint;
use super::{Checkpoint, RunState, Timeline};
use crate::display::DisplayState;
use crate::sim::Sim;

/// Making a snapshot holds up a server, and these bound how long. `docs/serve.md` states them.
pub const SNAPSHOT_MESSAGES: usize = 20_000;
pub const SNAPSHOT_BYTES: usize = 16 << 20;

/// Made by `build.rs`.
const FINGERPRINT: &str = env!("SOURCE_FINGERPRINT");

/// Why bytes cannot be read as a snapshot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SnapshotError {
    OtherBuild,
    Damaged,
}

impl RunState {
    /// The bytes for [`Timeline::from_snapshot`]. `None` if the run holds more than
    /// [`SNAPSHOT_MESSAGES`], or needs more than [`SNAPSHOT_BYTES`].
    pub fn to_snapshot(&self) -> Option<Vec<u8>> {
        let Cursor { sim, at, .. } = &self.cursor;
        if sim.broker().load.messages() > SNAPSHOT_MESSAGES {
            return None;
        }
        let mut to = Writer::with_limit(SNAPSHOT_BYTES);
        to.write(at);
        sim.write_snapshot(&mut to);
        let mut bytes = to.finish()?;
        bytes.extend(checksum(&bytes));
        bytes.extend(FINGERPRINT.as_bytes());
        Some(bytes)
    }

    /// The run that [`RunState::to_snapshot`] was called on, without the frames that waited for its
    /// external clients.
    pub fn from_snapshot(bytes: &[u8]) -> Result<RunState, SnapshotError> {
        let mut cursor = read(bytes)?;
        cursor.sim.keep_received();
        Ok(RunState { cursor })
    }
}

impl Timeline {
    /// A run that begins where a snapshot was made. Its journal is what follows from there, and its
    /// events and counts begin there too. `runs` is how many runs share the page's memory.
    pub fn from_snapshot(bytes: &[u8], runs: usize) -> Result<Timeline, SnapshotError> {
        let mut cursor = read(bytes)?;
        cursor.sim.set_detail(Detail::WIRE, Limits::PAGE.shared_by(runs));
        cursor.at.count_from_here();
        let display = DisplayState::starting_with(&cursor.sim.present_as_events());
        Ok(Timeline::starting_at(Checkpoint { cursor, display }, runs))
    }

    /// False if the timeline begins at a snapshot. Its scenario and its journal are then not enough
    /// to replay it, so it has no link and no recording.
    pub fn has_start(&self) -> bool {
        !self.first_cursor.at.has_begun()
    }

    /// Time zero, or the time of the snapshot that the timeline begins at.
    pub fn start_time(&self) -> Time {
        self.first_cursor.at.now
    }

    /// True if the message with this number was published before the timeline begins.
    pub fn lacks_start_of(&self, message: u64) -> bool {
        message <= self.first_cursor.sim.broker().last_message()
    }
}

fn read(bytes: &[u8]) -> Result<Cursor, SnapshotError> {
    let checked = bytes.strip_suffix(FINGERPRINT.as_bytes()).ok_or(SnapshotError::OtherBuild)?;
    let (state, _) = (checked.split_last_chunk())
        .filter(|(state, sum)| checksum(state) == **sum)
        .ok_or(SnapshotError::Damaged)?;
    let mut from = Reader::new(state);
    let at: RunPoint = from.read();
    Ok(Cursor { at, ..Cursor::new(Sim::read_snapshot(&mut from)) })
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    mz_adler32_oxide(MZ_ADLER32_INIT, bytes).to_le_bytes()
}
