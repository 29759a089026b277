//! The marks of a class as CSV, for a spreadsheet.

use super::{MarkTable, Row, Verdict};
use crate::lesson::prose;
use hopscope_view::explain::{Words, plain};

impl MarkTable {
    /// A lesson's column has 1 for solved and 0 for not, and is empty if there is no verdict.
    pub fn to_csv(&self, words: &Words) -> String {
        let titles = self.lessons.iter().map(|it| prose::plain(&it.lesson().title));
        let [learner, file, solved, guesses, remarks] =
            ["marks-learner", "marks-file", "mark-solved", "marks-predictions", "marks-remarks"]
                .map(|id| words.say(id));
        let heading = [learner, file].into_iter().chain(titles).chain([solved, guesses, remarks]);
        // Without a byte-order mark, Excel does not take the file for UTF-8.
        let mut csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        let rows = self.rows.iter().map(|row| self.cells(row, words));
        for cells in [heading.map(|it| spreadsheet_safe(&it)).collect()].into_iter().chain(rows) {
            csv.write_record(cells).expect("it writes to memory");
        }
        String::from_utf8(csv.into_inner().expect("it writes to memory")).expect("it was text")
    }

    fn cells(&self, row: &Row, words: &Words) -> Vec<String> {
        let (mut guesses, mut remarks) =
            (Vec::new(), Vec::from_iter(row.problem.iter().map(|it| words.error(it))));
        for (lesson, mark) in self.lessons.iter().map(|it| it.lesson()).zip(&row.marks) {
            let letters = mark.predictions(lesson).map(|(letter, is_right)| {
                format!(
                    "{letter}{}",
                    is_right.map_or("", |is_right| if is_right { " ✓" } else { " ✗" })
                )
            });
            let is_plain = matches!(mark.verdict, Verdict::Judged(_)) || row.is_unmarked();
            let said =
                (!is_plain).then(|| mark.label(words)).into_iter().chain(mark.remarks(words));
            for (list, parts) in
                [(&mut guesses, Vec::from_iter(letters)), (&mut remarks, said.collect())]
            {
                list.extend(
                    (!parts.is_empty()).then(|| format!("{}: {}", lesson.title, parts.join(", "))),
                );
            }
        }
        let numbers = row.marks.iter().map(|it| it.verdict.is_solved().map(usize::from));
        let numbers = numbers
            .chain([Some(row.solved())])
            .map(|it| it.filter(|_| !row.is_unmarked()).map_or(String::new(), |it| it.to_string()));
        let names = [row.name(), &row.file].map(spreadsheet_safe);
        let texts = [guesses, remarks].map(|list| spreadsheet_safe(&plain(&list.join("; "))));
        names.into_iter().chain(numbers).chain(texts).collect()
    }
}

/// A spreadsheet takes a cell that does not begin with a letter for a formula, a number or a date. One
/// that is set to split at semicolons or tabs begins a new cell after each.
fn spreadsheet_safe(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let guarded = text.split(';').enumerate().map(|(index, part)| {
        let start = if index == 0 { part } else { part.trim_start() };
        let is_safe = start.is_empty() || start.starts_with(char::is_alphabetic);
        if is_safe { part.to_owned() } else { format!("'{part}") }
    });
    Vec::from_iter(guarded).join(";")
}
