//! The rules of `docs/architecture.md` that Cargo does not enforce. Cargo enforces the order of the
//! crates, and `lean_widget.rs` checks which of them each wasm build links.

use std::path::{Path, PathBuf};

const MOST_LINES: usize = 500;
const SOURCE_FOLDERS: [&str; 9] =
    ["benches", "crates", "element", "fuzz", "scripts", "site", "src", "styles", "tests"];
const SOURCE_EXTENSIONS: [&str; 6] = ["css", "js", "py", "rs", "sh", "ts"];

/// Every file in this folder and below.
pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each file in these folders of the project that has one of the extensions, with its text.
fn read_files(folders: &[&str], extensions: &[&str]) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_wanted =
        |path: &PathBuf| extensions.iter().any(|it| path.extension() == Some(it.as_ref()));
    let paths = folders.iter().flat_map(|folder| sources(&root.join(folder))).filter(is_wanted);
    let files: Vec<_> =
        paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty(), "{folders:?} have no source files");
    files
}

/// Each Rust file in these folders of the project, with its text.
pub fn rust_files(folders: &[&str]) -> Vec<(PathBuf, String)> {
    read_files(folders, &["rs"])
}

#[test]
fn no_run_depends_on_the_wall_clock_or_on_hash_order() {
    for (path, text) in rust_files(&["crates", "src/web", "src/widget"]) {
        for banned in ["HashMap", "HashSet", "Instant::now", "SystemTime", "thread_rng"] {
            assert!(!text.contains(banned), "{path:?} uses {banned}");
        }
    }
}

#[test]
fn every_rust_file_opens_with_a_comment_on_its_job() {
    for (path, text) in rust_files(&SOURCE_FOLDERS) {
        assert!(text.starts_with("//! "), "{path:?} has no opening comment");
    }
}

#[test]
fn no_source_file_has_more_than_500_lines() {
    for (path, text) in read_files(&SOURCE_FOLDERS, &SOURCE_EXTENSIONS) {
        let lines = text.lines().count();
        assert!(lines <= MOST_LINES, "{path:?} has {lines} lines: split it by job");
    }
}
