//! The marks of a class in words, and what it missed most.

use super::{Mark, MarkTable, Row, RowProblem, Verdict};
use crate::lesson::{Lesson, Prediction};
use hopscope_view::explain::Words;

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
}
