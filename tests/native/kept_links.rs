//! Links that were stored earlier open at the same moment, with the same counts.
//!
//! Each file in `tests/fixtures/links` has a link on its first line, and then what it showed.

use std::path::{Path, PathBuf};

use hopscope_studio::project::Project;
use hopscope_view::explain::plain;
use hopscope_view::picture::latest_event;

use crate::links::opened;
use hopscope_studio::english;

fn shown(project: &Project) -> String {
    let (player, ledger) = (project.player(), project.player().ledger());
    let sentence = latest_event(project, &english()).map(|(_, text)| plain(&text));
    let hops: Vec<_> = player.movements().map(|(_, share)| format!("{share:.3}")).collect();
    // The stored totals have only counts.
    let mut totals = player.sim().totals();
    totals.queues.values_mut().for_each(|queue| queue.wait_ms = None);
    [
        format!("time: {:.6}", player.now()),
        format!("sentence: {}", sentence.unwrap_or_default()),
        format!("hops: {}", hops.join(" ")),
        format!("copies: {}, moving: {}, ready: {}", ledger.copies, ledger.moving, ledger.ready),
        format!("unacked: {}, done: {}, lost: {}", ledger.unacked, ledger.done, ledger.lost),
        format!("totals: {}\n", serde_json::to_string(&totals).unwrap()),
    ]
    .join("\n")
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/links")
}

#[test]
fn a_stored_link_opens_at_its_moment_with_its_counts() {
    let files = crate::architecture::sources(&folder());
    assert!(!files.is_empty());
    for file in files {
        let text = std::fs::read_to_string(&file).unwrap();
        let (link, expected) = text.split_once('\n').unwrap();
        assert_eq!(shown(&opened(link)), expected, "{file:?}");
    }
}
