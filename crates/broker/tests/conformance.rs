//! Hopscope answers every recorded conversation as RabbitMQ 4.2.5 did.

use hopscope_broker::conformance::{Case, first_difference};

fn check(file: &str) {
    let path = format!("{}/../../tests/conformance/cases/{file}.json", env!("CARGO_MANIFEST_DIR"));
    let cases: Vec<Case> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!cases.is_empty());
    let differences: Vec<_> =
        cases.iter().filter_map(|case| first_difference(case).unwrap()).collect();
    assert!(
        differences.is_empty(),
        "{} of {} differ:\n{}",
        differences.len(),
        cases.len(),
        differences.join("\n")
    );
}

macro_rules! case_files {
    ($($test:ident),*) => {$(
        #[test]
        fn $test() {
            check(&stringify!($test).replace('_', "-"));
        }
    )*};
}

case_files!(
    routing,
    consuming,
    lifecycle,
    dead_lettering,
    administration,
    quorum,
    corners,
    frames,
    types,
    flavours,
    random
);
