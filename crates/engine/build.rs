//! Gives the code of a run a fingerprint, so that a snapshot is read only by the code that wrote it.

use std::hash::Hasher;
use std::path::Path;

use fnv::FnvHasher;

const SOURCES: [&str; 3] = ["src", "../broker/src", "../derive/src"];

fn main() {
    let mut hasher = FnvHasher::default();
    for folder in SOURCES {
        println!("cargo::rerun-if-changed={folder}");
        hash_sources(Path::new(folder), &mut hasher);
    }
    println!("cargo::rustc-env=SOURCE_FINGERPRINT={:016x}", hasher.finish());
}

/// Skips line endings, as a binary and its page may be built on different systems.
fn hash_sources(path: &Path, hasher: &mut FnvHasher) {
    if let Ok(entries) = path.read_dir() {
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        paths.iter().for_each(|path| hash_sources(path, hasher));
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let text = std::fs::read_to_string(path).expect("a source file is text");
        text.lines().for_each(|line| hasher.write(line.as_bytes()));
    }
}
