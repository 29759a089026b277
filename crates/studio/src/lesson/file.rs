//! Reads a lesson file, and simulates its solution and wrong answers, so that every lesson that
//! opens can be solved. One with programs gets only the checks that need no run.

use hopscope_broker::Version;
use hopscope_engine::scenario::Scenario;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Assertion, Lesson, glossary, prose};
use super::{LessonError, OptionResult};
use hopscope_engine::scenario::Segment::{Index, Key};
use hopscope_engine::scenario::{FileError, KnownNames, Problem, Segment, check_format, parse_as};
use hopscope_engine::sim::ExpectationStatus;

const FORMAT: u32 = 1;
/// The limit on the length of each list: predictions, options, goals, expectations and wrong
/// answers. It keeps a lesson quick to check.
pub(crate) const LONGEST_LIST: usize = 12;
const MOST_BYTES: usize = 256 << 10;

pub(super) fn newest_format() -> u32 {
    FORMAT
}

/// True if the text is meant as a lesson, and not as a scenario or a definitions file.
pub fn is_lesson(text: &str) -> bool {
    #[derive(Deserialize)]
    struct LessonKeys {
        start: Option<IgnoredAny>,
        goal: Option<IgnoredAny>,
    }
    // The search spares most large files from being parsed once more.
    (text.contains("start") || text.contains("goal"))
        && parse_as(text, FORMAT).is_ok_and(|LessonKeys { start, goal }| start.or(goal).is_some())
}

/// A lesson or a course as TOML. A patch that was read from JSON may have a `null`, which only JSON has.
pub(crate) fn file_text(file: &impl serde::Serialize) -> String {
    toml::to_string(file).unwrap_or_else(|_| format!("{:#}", serde_json::json!(file)))
}

type Checked = Result<(), Problem<LessonError>>;

fn check_count(path: &[Segment], count: usize, least: usize) -> Checked {
    let fits = (least..=LONGEST_LIST).contains(&count);
    fits.then_some(())
        .ok_or_else(|| Problem::new(path, LessonError::ListLength { least, most: LONGEST_LIST }))
}

/// One of the runs that a lesson must pass before it opens.
#[derive(Clone, Copy)]
pub(crate) enum Trial {
    Texts,
    Solution,
    Start,
    WrongAnswer(usize),
    Prediction(usize),
}

impl Lesson {
    pub fn read(text: &str) -> Result<Lesson, FileError<LessonError>> {
        Lesson::read_for(text, None)
    }

    /// Like [`Lesson::read`], on this version of RabbitMQ instead of the lesson's own.
    pub fn read_for(
        text: &str,
        version: Option<Version>,
    ) -> Result<Lesson, FileError<LessonError>> {
        let mut lesson = Lesson::parse(text)?;
        lesson.start.rabbitmq = version.or(lesson.start.rabbitmq);
        lesson.tried().map_err(|problem| problem.in_text(text))
    }

    /// `None` if the lesson could not be opened from it, for its size.
    pub fn to_text(&self) -> Option<String> {
        Some(file_text(self)).filter(|text| text.len() <= MOST_BYTES)
    }

    /// The lesson, once it has passed all its trials.
    pub(crate) fn tried(mut self) -> Result<Lesson, Problem<LessonError>> {
        self.trials().into_iter().try_for_each(|trial| self.run_trial(trial))?;
        Ok(self)
    }

    /// The first stage of [`Lesson::read`], which runs nothing.
    pub(crate) fn parse(text: &str) -> Result<Lesson, FileError<LessonError>> {
        if text.len() > MOST_BYTES {
            return Err(FileError::whole(LessonError::TooLarge { kilobytes: MOST_BYTES >> 10 }));
        }
        parse_as(text, FORMAT).map_err(FileError::widen)
    }

    /// The other stages of [`Lesson::read`], in their order.
    pub(crate) fn trials(&self) -> Vec<Trial> {
        let wrong_answers = (0..self.wrong_answers.len()).map(Trial::WrongAnswer);
        let predictions = (0..self.predictions.len()).map(Trial::Prediction);
        [Trial::Texts, Trial::Solution, Trial::Start]
            .into_iter()
            .chain(wrong_answers)
            .chain(predictions)
            .collect()
    }

    pub(crate) fn run_trial(&mut self, trial: Trial) -> Checked {
        match trial {
            Trial::Texts => self.check_texts(),
            Trial::Solution => self.check_solution(),
            Trial::Start => {
                self.check_unsolved(&self.start, &[Key("start")], LessonError::StartSolves)
            }
            Trial::WrongAnswer(index) => {
                let at = [Key("wrong"), Index(index)];
                let scenario = self.wrong_answers[index].applied_to(&self.start, &at)?;
                self.check_unsolved(&scenario, &at, LessonError::WrongAnswerSolves)
            }
            Trial::Prediction(index) => self.settle_prediction(index),
        }
    }

    fn check_texts(&mut self) -> Checked {
        check_format(self.format, FORMAT).map_err(Problem::widen)?;
        if self.link.as_deref().is_some_and(|link| !prose::is_web_address(link)) {
            return Err(Problem::new(&[Key("link")], LessonError::LinkNotWeb));
        }
        for (name, text) in self.texts_mut() {
            let mut terms = text.in_each_language().flat_map(|text| prose::terms(text));
            if let Some(term) = terms.find(|term| !glossary::terms().any(|known| known == term)) {
                return Err(Problem::new(&path_of_text(&name), LessonError::UnknownTerm { term }));
            }
        }
        Ok(())
    }

    pub(crate) fn check_start(&self) -> Checked {
        self.start.check().map_err(|found| {
            Problem::new(&[&[Key("start")], &found.path[..]].concat(), found.cause)
        })
    }

    /// Without a solution, a goal may name any node, as the learner may have to add it.
    fn check_goals_alone(&self) -> Checked {
        if !self.for_learners {
            return Err(Problem::new(&[], LessonError::NoSolution));
        }
        let mut names = KnownNames::of(&self.start);
        self.goals.iter().flat_map(|goal| &goal.expect).for_each(|it| names.add_those_of(it));
        check_assertions(&[Key("goal")], &self.goals, 1, &names)?;
        check_count(&[Key("wrong")], self.wrong_answers.len(), 0)
    }

    fn check_solution(&self) -> Checked {
        self.check_start()?;
        let Some(solution) = &self.solution else { return self.check_goals_alone() };
        let at = [Key("solution")];
        let solution = solution.applied_to(&self.start, &at)?;
        check_assertions(&[Key("goal")], &self.goals, 1, &KnownNames::of(&solution))?;
        for (index, goal) in
            self.goals.iter().enumerate().filter(|(_, goal)| goal.variation.is_some())
        {
            let at = [Key("goal"), Index(index), Key("variation")];
            if self.has_programs() {
                return Err(Problem::new(&at, LessonError::VariationWithPrograms));
            }
            self.try_variation(goal, &solution).map_err(|why| Problem::new(&at, why))?;
        }
        let why = match self.has_programs() {
            true => self.why_not_counted(&solution),
            false => self.why_unsolved(&solution).map_err(|why| Problem::new(&at, why))?,
        };
        if let Some(why) = why {
            return Err(Problem::new(&at, LessonError::SolutionFails { why }));
        }
        check_count(&[Key("wrong")], self.wrong_answers.len(), 0)
    }

    fn check_unsolved(
        &self,
        scenario: &Scenario,
        at: &[Segment],
        otherwise: LessonError,
    ) -> Checked {
        if self.has_programs() {
            return Ok(());
        }
        let why = self.why_unsolved(scenario).map_err(|error| Problem::new(at, error))?;
        why.map(drop).ok_or_else(|| Problem::new(at, otherwise))
    }

    /// Finds the prediction's answer by simulating the start. The file does not say which option is
    /// right.
    fn settle_prediction(&mut self, index: usize) -> Checked {
        check_count(&[Key("prediction")], self.predictions.len(), 0)?;

        let (at, options) =
            ([Key("prediction"), Index(index), Key("option")], &self.predictions[index].options);
        check_assertions(&at, options, 2, &KnownNames::of(&self.start))?;
        if self.has_programs() {
            return match options.iter().position(|option| option.variation.is_some()) {
                Some(index) => {
                    let at = [&at[..], &[Index(index), Key("variation")]].concat();
                    Err(Problem::new(&at, LessonError::VariationWithPrograms))
                }
                None => Ok(()),
            };
        }
        let states = self.check_run(&self.start, options).map_err(|why| Problem::new(&at, why))?;
        let true_options: Vec<_> = (0..states.len())
            .filter(|&option| states[option].status == ExpectationStatus::Met)
            .collect();
        let [answer] = true_options[..] else {
            let findings =
                (1..).zip(states).map(|(number, state)| OptionResult::Option { number, state });
            return Err(Problem::new(
                &at,
                LessonError::NotOneOption { options: findings.collect() },
            ));
        };
        self.predictions[index].answer = answer;
        Ok(())
    }
}

fn check_assertions(
    path: &[Segment],
    assertions: &[Assertion],
    least: usize,
    names: &KnownNames,
) -> Checked {
    check_count(path, assertions.len(), least)?;
    for (index, assertion) in assertions.iter().enumerate() {
        let path = [path, &[Index(index), Key("expect")]].concat();
        check_count(&path, assertion.expect.len(), 1)?;
        for (index, expectation) in assertion.expect.iter().enumerate() {
            names
                .check(&[&path[..], &[Index(index)]].concat(), expectation)
                .map_err(Problem::widen)?;
        }
    }
    Ok(())
}

/// The path in the file of a text that [`Lesson::texts_mut`] has named.
fn path_of_text(name: &str) -> Vec<Segment> {
    let mut parts = name.split('-');
    let section = match parts.next() {
        Some("hint") => "hints",
        Some("question" | "because" | "option") => "prediction",
        other => ["task", "saw", "older", "newer", "goal"]
            .into_iter()
            .find(|key| Some(*key) == other)
            .unwrap_or("text"),
    };
    let number = parts.next().and_then(|number| number.parse::<usize>().ok());
    [Key(section)].into_iter().chain(number.map(|number| Index(number - 1))).collect()
}
