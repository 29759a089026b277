//! `hopscope schema`

use hopscope_engine::scenario::{Scenario, json_schema};
use hopscope_studio::lesson::Lesson;
use hopscope_studio::teaching::{Course, HandIn};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The kind of file
    #[arg(value_enum, default_value_t)]
    kind: FileKind,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum FileKind {
    #[default]
    Scenario,
    Lesson,
    Course,
    HandIn,
}

impl Args {
    pub(crate) fn schema(&self) -> impl serde::Serialize {
        match self.kind {
            FileKind::Scenario => json_schema::<Scenario>("scenario"),
            FileKind::Lesson => json_schema::<Lesson>("lesson"),
            FileKind::Course => json_schema::<Course>("course"),
            FileKind::HandIn => json_schema::<HandIn>("hand-in"),
        }
    }
}
