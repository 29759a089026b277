//! The marks of a class in words: what it missed most, and the table as CSV.

use super::{Mark, MarkTable, Row, RowProblem, Verdict};
use crate::lesson::{Lesson, Prediction, prose};
use hopscope_view::explain::{Words, plain};

/// A goal or a prediction, and how many of those who tried it have missed it.
#[derive(Clone, Debug, PartialEq)]
pub struct Missed {
    pub lesson: String,
    /// Markdown.
    pub text: String,
    pub missed: usize,
    pub tried: usize,
}

impl Prediction {
    pub fn question(&self, words: &Words) -> String {
        if self.question.is_empty() {
            words.say("outcome-hidden")
        } else {
            self.question.to_string()
        }
    }
}

impl Row {
    pub fn name(&self) -> &str {
        self.learner.as_deref().unwrap_or(&self.file)
    }

    /// True if its problem has kept all of the file from being marked.
    pub fn is_unmarked(&self) -> bool {
        self.problem.as_ref().is_some_and(|it| !matches!(it, RowProblem::Repeated { .. }))
    }

    pub fn solved(&self) -> usize {
        self.marks.iter().filter(|mark| mark.verdict.is_solved() == Some(true)).count()
    }
}

impl Mark {
    /// A word or two, such as "Solved" or "1 of 2 goals".
    pub fn label(&self, words: &Words) -> String {
        let goals = if let Verdict::Judged(goals) = &self.verdict { &goals[..] } else { &[] };
        let met = goals.iter().filter(|is_met| **is_met).count();
        words.with(
            &format!("mark-{}", self.verdict.name()),
            [("met", met.into()), ("count", goals.len().into())],
        )
    }

    /// Sentences on what the label leaves out.
    pub fn remarks(&self, words: &Words) -> Vec<String> {
        let reason = match &self.verdict {
            Verdict::Broken(cause) => Some(words.error(cause)),
            Verdict::ChangesGiven(part) => Some(words.say(&format!("given-{part}"))),
            _ => None,
        };
        let flags = [
            (self.is_other_version, "mark-other-version"),
            (self.saw_solution, "mark-saw-solution"),
        ];
        reason
            .into_iter()
            .chain(flags.into_iter().filter(|it| it.0).map(|it| words.say(it.1)))
            .collect()
    }

    /// For each prediction that was made, its option's letter, and whether that came true if that is known.
    pub fn predictions<'a>(
        &'a self,
        lesson: &'a Lesson,
    ) -> impl Iterator<Item = (char, Option<bool>)> {
        self.guesses.iter().zip(&lesson.predictions).filter_map(|(guess, prediction)| {
            let is_right = (!lesson.has_programs()).then_some(*guess == Some(prediction.answer));
            Some((('A'..='Z').nth((*guess)?)?, is_right))
        })
    }
}

impl MarkTable {
    /// The marks for one lesson, without those of a repeated file.
    fn column(&self, lesson: usize) -> impl Iterator<Item = &Mark> {
        self.rows.iter().filter(|row| row.problem.is_none()).map(move |row| &row.marks[lesson])
    }

    pub fn solved_in(&self, lesson: usize) -> usize {
        self.column(lesson).filter(|mark| mark.verdict.is_solved() == Some(true)).count()
    }

    /// The goals, and the predictions, that anyone has missed. The worst come first.
    pub fn most_missed(&self, words: &Words) -> [Vec<Missed>; 2] {
        let (mut goals, mut predictions) = (Vec::new(), Vec::new());
        for (column, lesson) in self.lessons.iter().map(|it| it.lesson()).enumerate() {
            let missed = |text, outcome: &dyn Fn(&Mark) -> Option<bool>| {
                let outcomes: Vec<_> = self.column(column).filter_map(outcome).collect();
                let missed = outcomes.iter().filter(|is_right| !**is_right).count();
                (missed > 0).then(|| Missed {
                    lesson: lesson.title.to_string(),
                    text,
                    missed,
                    tried: outcomes.len(),
                })
            };
            for (index, goal) in lesson.goals.iter().enumerate() {
                goals.extend(missed(goal.sentence(words), &|mark| match &mark.verdict {
                    Verdict::Judged(goals) => goals.get(index).copied(),
                    _ => None,
                }));
            }
            for (index, it) in
                lesson.predictions.iter().enumerate().filter(|_| !lesson.has_programs())
            {
                let text =
                    format!("{} {}", it.question(words), it.options[it.answer].sentence(words));
                predictions
                    .extend(missed(text, &|mark| Some((*mark.guesses.get(index)?)? == it.answer)));
            }
        }
        [goals, predictions].map(|mut list| {
            list.sort_by_key(|it| std::cmp::Reverse(it.missed));
            list
        })
    }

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
        for cells in [heading.map(|it| as_text(&it)).collect()].into_iter().chain(rows) {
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
        let names = [row.name(), &row.file].map(as_text);
        let texts = [guesses, remarks].map(|list| as_text(&plain(&list.join("; "))));
        names.into_iter().chain(numbers).chain(texts).collect()
    }
}

/// A spreadsheet takes a cell that does not begin with a letter for a formula, a number or a date. One
/// that is set to split at semicolons or tabs begins a new cell after each.
fn as_text(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let guarded = text.split(';').enumerate().map(|(index, part)| {
        let start = if index == 0 { part } else { part.trim_start() };
        let is_safe = start.is_empty() || start.starts_with(char::is_alphabetic);
        if is_safe { part.to_owned() } else { format!("'{part}") }
    });
    Vec::from_iter(guarded).join(";")
}
