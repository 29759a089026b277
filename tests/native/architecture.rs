//! The rules of `docs/architecture.md` that Cargo does not enforce.

use std::path::{Path, PathBuf};

/// Every file in this folder and below.
pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each Rust file in these folders of the project, with its text.
pub fn rust_files(folders: &[&str]) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = folders.iter().flat_map(|folder| sources(&root.join(folder)));
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "rs"));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn the_model_has_no_wall_clock_and_no_hash_order() {
    for (path, text) in rust_files(&["crates", "src/web", "src/widget"]) {
        for banned in ["HashMap", "HashSet", "Instant::now", "SystemTime", "thread_rng"] {
            assert!(!text.contains(banned), "{path:?} uses {banned}");
        }
    }
}

#[test]
fn every_file_says_what_its_job_is_and_stays_short() {
    for (path, text) in rust_files(&["crates", "src"]) {
        assert!(text.starts_with("//! "), "{path:?} has no opening comment");
        assert!(text.lines().count() <= 500, "{path:?} may be doing two jobs");
    }
}
