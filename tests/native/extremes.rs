//! Inputs at the edge of what a reader takes. A finding of the fuzzer joins them.

use crate::readers::READERS;

#[test]
fn each_is_read_without_a_panic() {
    for folder in
        std::fs::read_dir("tests/fixtures/extremes").unwrap().map(|entry| entry.unwrap().path())
    {
        let (_, read) = READERS.iter().find(|(name, _)| folder.ends_with(name)).unwrap();
        for file in std::fs::read_dir(folder).unwrap() {
            read(&std::fs::read(file.unwrap().path()).unwrap());
        }
    }
}
