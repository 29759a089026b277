//! Writes the course's programs as files, for the linters and for `./dev conformance`.
//!
//! `target/lessons/ID/` gets a folder for the start, the solution and each wrong answer. Beside the
//! programs are `scenario.toml`, and `drawing.toml`, which is that without the programs.

use std::path::Path;
use std::{fs, io};

use hopscope_engine::scenario::Scenario;
use hopscope_studio::english;
use hopscope_studio::lesson::course::COURSE;

fn main() -> io::Result<()> {
    let (top, words) = (Path::new("target/lessons"), english());
    if top.exists() {
        fs::remove_dir_all(top)?;
    }
    for unit in COURSE.iter().filter(|unit| unit.chapter == "write-it-yourself") {
        let (lesson, folder) = (unit.lesson(&words), top.join(unit.id));
        write(&folder.join("start"), lesson.start.clone())?;
        write(&folder.join("solution"), lesson.solution())?;
        for (number, wrong) in (1..).zip(lesson.wrong_answers()) {
            write(&folder.join(format!("wrong-{number}")), wrong)?;
        }
    }
    Ok(())
}

fn write(folder: &Path, scenario: Scenario) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("scenario.toml"), scenario.to_toml())?;
    for program in &scenario.programs {
        fs::write(folder.join(&*program.name), &*program.source)?;
    }
    fs::write(folder.join("drawing.toml"), scenario.without_programs().to_toml())
}
