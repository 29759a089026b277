//! What Cargo links into each of the two wasm builds.

use std::collections::BTreeSet;
use std::process::Command;

/// Hopscope's own crates that the root package depends on with this feature alone, directly or not.
fn own_crates(feature: &str) -> Vec<String> {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--locked", "--package", "hopscope", "--edges", "normal,no-proc-macro"])
        .args(["--no-default-features", "--features", feature, "--prefix", "none"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    let names = tree.lines().filter_map(|line| line.split(' ').next()?.strip_prefix("hopscope-"));
    names.map(str::to_owned).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn the_lean_widget_links_nothing_after_the_view_crate() {
    assert_eq!(own_crates("widget"), ["broker", "engine", "view"]);
}

#[test]
fn the_page_links_every_crate() {
    let all = ["broker", "engine", "formats", "manifests", "server", "studio", "view", "wire"];
    assert_eq!(own_crates("web"), all);
}
