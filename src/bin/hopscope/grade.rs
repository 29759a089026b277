//! `hopscope grade`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hopscope_broker::Version;
use hopscope_broker::wording::ToWording;
use hopscope_studio::lesson::prose;
use hopscope_studio::teaching::{Course, Mark, MarkTable, MarkedLesson, Row, Verdict};
use hopscope_studio::{FileKind, english};
use hopscope_view::explain::{Words, plain};
use serde_json::json;

use crate::terminal::one_line;
use crate::{Failure, input, print_json, print_note};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The teacher's own lesson or course
    #[arg(value_name = "LESSON-OR-COURSE")]
    course: PathBuf,
    /// A file from "Hand in" or, for a lesson, a scenario. A folder stands for the files in it
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    /// Print {"results": [...]}, with an entry for each file and lesson
    #[arg(long)]
    json: bool,
    /// Print a row for each file, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

pub(crate) fn grade(
    args: &Args,
    version: Option<Version>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (course, words) = (
        input::read(&args.course, FileKind::Course, |text| Course::read(text, version))?,
        english(),
    );
    let mut table = MarkTable::new(&course, &words);
    if let Some(fault) = table.left_out.pop() {
        return Err(Failure::new(fault));
    }
    for path in args.answers.iter().flat_map(|path| files_at(path)) {
        let text = input::text_of(&path);
        table.add_file(&path.display().to_string(), text.as_deref().map_err(ToWording::to_wording));
    }
    if let count @ 1.. = table.code_to_run().count() {
        print_note(&words.with("marks-code-left", [("count", count.into())]));
    }
    if args.json {
        let results = table.rows.iter().flat_map(|row| {
            table
                .lessons
                .iter()
                .zip(&row.marks)
                .map(|(lesson, mark)| result(row, lesson, mark, &words))
        });
        Ok(print_json(out, &json!({ "results": Vec::from_iter(results) }))?)
    } else if args.csv {
        Ok(table.to_csv(&words).lines().try_for_each(|line| writeln!(out, "{line}"))?)
    } else {
        Ok(print_table(&table, &words, out)?)
    }
}

/// The path itself or, for a folder that has any, its files by name. Hidden files are left out.
fn files_at(path: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(path).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<_> = shown.map(|entry| entry.path()).collect();
    files.sort();
    if files.is_empty() { vec![path.into()] } else { files }
}

fn result(row: &Row, lesson: &MarkedLesson, mark: &Mark, words: &Words) -> serde_json::Value {
    let remarks = row.problem.iter().map(|it| words.error(it)).chain(mark.remarks(words));
    json!({
        "file": row.file,
        "learner": row.learner,
        "lesson": lesson.id,
        "solved": mark.verdict.is_solved(),
        "status": if row.is_unmarked() { "not-marked" } else { mark.verdict.name() },
        "goals": if let Verdict::Judged(goals) = &mark.verdict { Some(goals) } else { None },
        "guesses": mark.guesses,
        "remarks": Vec::from_iter(remarks.map(|it| plain(&it))),
    })
}

fn print_table(table: &MarkTable, words: &Words, out: &mut impl Write) -> io::Result<()> {
    let mut line = |text: String| writeln!(out, "{}", one_line(&plain(&text)));
    for row in &table.rows {
        let file = row.learner.as_ref().map(|_| format!(" ({})", row.file)).unwrap_or_default();
        line(format!("{}{file}: {} of {}", row.name(), row.solved(), table.lessons.len()))?;
        row.problem.iter().try_for_each(|problem| line(format!("  {}", words.error(problem))))?;
        for (lesson, mark) in table.lessons.iter().zip(&row.marks).filter(|_| !row.is_unmarked()) {
            line(format!("  {}: {}", lesson.lesson().title, mark.label(words)))?;
            mark.remarks(words).iter().try_for_each(|remark| line(format!("    {remark}")))?;
        }
    }
    for (heading, missed) in
        ["marks-missed-goals", "marks-missed-predictions"].into_iter().zip(table.most_missed(words))
    {
        if !missed.is_empty() {
            line(String::new())?;
            line(format!("{}:", words.say(heading)))?;
        }
        for it in missed {
            line(format!(
                "  {} of {}  {}: {}",
                it.missed,
                it.tried,
                it.lesson,
                prose::plain(&it.text)
            ))?;
        }
    }
    Ok(())
}
