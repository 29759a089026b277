//! Checks the names and sizes of programs. Their text is judged only by running it.

use super::{Checked, ValuePath};
use crate::scenario::{Scenario, ScenarioError, limits};

pub(super) fn check(scenario: &Scenario) -> Checked {
    for (index, program) in scenario.programs.iter().enumerate() {
        let (at, name) = (ValuePath::default().entry("program", index), &program.name);
        at.name("name", name)?;
        let is_file_name = !name.starts_with('.')
            && !name.contains(|it: char| it.is_control() || "/\\:*?\"<>|".contains(it));
        at.key("name")
            .require(is_file_name, || ScenarioError::NotAFileName { name: name.clone() })?;
        let is_new = scenario.programs[..index].iter().all(|it| it.name != *name);
        at.key("name")
            .require(is_new, || ScenarioError::DuplicateProgram { name: name.clone() })?;
        for (key, text) in [("source", &program.source), ("arguments", &program.arguments)] {
            let (length, limit) = (text.len(), limits::SOURCE_BYTES);
            at.key(key).require(length <= limit, || ScenarioError::TooLong {
                key,
                length,
                limit,
            })?;
        }
        let most = limits::PROCESSES;
        let fits = program.copies.is_none_or(|copies| copies <= most);
        at.key("copies").require(fits, || ScenarioError::TooManyCopies { most })?;
    }
    Ok(())
}
