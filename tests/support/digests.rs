//! Fingerprints of random runs, to compare the native engine with the one in wasm.

use std::hash::{DefaultHasher, Hasher};
use std::ops::ControlFlow;

use hopscope_broker::time::{Span, Time};
use hopscope_broker::{Detail, Limits};
use hopscope_engine::sim::Sim;
use hopscope_engine::timeline::RunState;

use crate::random_scenario::{random_scenario, run_length};

/// A fingerprint of every event, field by field, and of two snapshots, for each of the first seeds.
pub fn digests() -> String {
    let digest = |seed| {
        let mut hasher = DefaultHasher::new();
        Sim::new(random_scenario(seed).into()).run(Some(run_length()), |event| {
            hasher.write(format!("{event:?}").as_bytes());
            ControlFlow::Continue(())
        });
        hasher.write(&snapshots(seed));
        format!("{:x}", hasher.finish())
    };
    (0..40).map(digest).collect::<Vec<_>>().join(" ")
}

/// A snapshot in mid-run, and one at the end of the run that goes on from it. If two platforms agree
/// on both, each can take up the other's run.
fn snapshots(seed: u32) -> Vec<u8> {
    let snapshot_at = |mut run: RunState, time| {
        while run.step_towards(time) {}
        run.to_snapshot().unwrap()
    };
    let run = RunState::new(random_scenario(seed).into(), Detail::EXCEPTIONS, Limits::PAGE);
    let middle = snapshot_at(run, Time::START + Span::seconds(3));
    let end = snapshot_at(RunState::from_snapshot(&middle).unwrap(), run_length());
    [middle, end].concat()
}
