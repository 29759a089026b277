//! Why a link does not open.

use hopscope_engine::link::{LinkError, MOST_BYTES};

use super::Words;

pub fn link_error(words: &Words, error: &LinkError) -> String {
    match error {
        LinkError::CutShort => words.say("link-cut-short"),
        LinkError::Damaged => words.say("link-damaged"),
        LinkError::TooLarge => words.with("link-too-large", [("limit", (MOST_BYTES >> 20).into())]),
        LinkError::Newer(format) => words.with("link-newer", [("format", format.into())]),
        LinkError::Faulty(why) => format!("{} {why}", words.say("link-faulty")),
    }
}
