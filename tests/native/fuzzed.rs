//! What the fuzzer has found stays mended.

use crate::readers::READERS;

#[test]
fn each_finding_is_read_without_a_panic() {
    for folder in
        std::fs::read_dir("tests/fixtures/fuzzed").unwrap().map(|entry| entry.unwrap().path())
    {
        let (_, read) = READERS.iter().find(|(name, _)| folder.ends_with(name)).unwrap();
        for finding in std::fs::read_dir(folder).unwrap() {
            read(&std::fs::read(finding.unwrap().path()).unwrap());
        }
    }
}
