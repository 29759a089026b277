//! Fingerprints of random runs, to compare the native engine with the one in wasm.

use std::hash::{DefaultHasher, Hasher};
use std::ops::ControlFlow;

use hopscope_engine::sim::Sim;

use crate::random_scenario::{random_scenario, run_length};

/// A fingerprint of every event, field by field, for each of the first seeds.
pub fn digests() -> String {
    let digest = |seed| {
        let mut hasher = DefaultHasher::new();
        Sim::new(random_scenario(seed).into()).run(Some(run_length()), |event| {
            hasher.write(format!("{event:?}").as_bytes());
            ControlFlow::Continue(())
        });
        format!("{:x}", hasher.finish())
    };
    (0..40).map(digest).collect::<Vec<_>>().join(" ")
}
