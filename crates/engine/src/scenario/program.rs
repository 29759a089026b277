//! A program that a scenario carries. Only the page can run it, and only when its reader says so.

use serde::{Deserialize, Serialize};

use super::is_default;
use hopscope_broker::amqp::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Program {
    /// The name of its file, such as `worker.py`.
    pub name: Name,
    pub language: ProgramLanguage,
    /// What follows its name on a command line, with a shell's quotes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arguments: Name,
    /// How many times it is started when all programs are. Without it, once.
    pub copies: Option<usize>,
    pub source: Name,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum ProgramLanguage {
    #[default]
    Python,
    JavaScript,
}

impl Program {
    pub fn new(name: Name, language: ProgramLanguage, source: Name) -> Program {
        Program { name, language, arguments: Name::default(), copies: None, source }
    }
}

impl ProgramLanguage {
    pub const ALL: [ProgramLanguage; 2] = [ProgramLanguage::Python, ProgramLanguage::JavaScript];

    /// The ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            ProgramLanguage::Python => "py",
            ProgramLanguage::JavaScript => "js",
        }
    }
}
