//! An example's story: a few captions that explain its run. They are in `content/stories`, apart
//! from the scenario, so that no file, link or picture of the example has them.

use serde::Deserialize;

use crate::scenario::{Caption, parse};

/// The captions are in the order of the run, and the first shows from the start. One with `at`
/// comes after the last event up to that time. In a text, backticks enclose names.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Story {
    /// The id of its example.
    #[serde(skip)]
    pub example: String,
    #[serde(rename = "caption")]
    pub captions: Vec<Caption>,
}

impl Story {
    /// Reads an example's story file. `None` if it is faulty or has no captions.
    pub fn read(example: &str, text: &str) -> Option<Story> {
        let story = Story { example: example.into(), ..parse(text).ok()? };
        (!story.captions.is_empty()).then_some(story)
    }

    /// The id and the attribute of the Fluent message that translates the caption with this index.
    pub fn message_for(&self, index: usize) -> (String, String) {
        (format!("story-{}", self.example), format!("caption-{}", index + 1))
    }
}
