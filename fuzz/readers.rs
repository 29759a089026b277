//! Feeds the reader that `FUZZ_READER` names. Run it with `./dev fuzz`.

#![no_main]

#[path = "../tests/support/readers.rs"]
mod readers;

use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let wanted = std::env::var("FUZZ_READER").unwrap_or_default();
    readers::READERS.iter().find(|(name, _)| *name == wanted).expect("FUZZ_READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
