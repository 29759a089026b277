//! Edits of a lesson's texts, goals and predictions. One that names a part which is gone does nothing.

use crate::editor::EditError;
use crate::editor::forms::FieldValue;
use crate::lesson::{Assertion, LONGEST_LIST, Lesson, LessonText, LockedPart, Prediction};
use hopscope_broker::time::Span;
use hopscope_engine::scenario::Expectation;
use hopscope_view::explain::Language;

/// A goal, or an option of a prediction, by their indexes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssertionPlace {
    Goal(usize),
    Option(usize, usize),
}

/// Something that the author types. A `usize` after a place is the index of an expectation there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonField {
    Title,
    Text,
    Task,
    Saw,
    Hint(usize),
    Question(usize),
    Because(usize),
    Assertion(AssertionPlace),
    Link,
    Until,
    Count(AssertionPlace, usize),
    By(AssertionPlace, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonEdit {
    AddHint,
    RemoveHint(usize),
    AddGoal(Box<Expectation>),
    /// Adds a prediction with an option for each expectation.
    AddPrediction(Vec<Expectation>),
    RemovePrediction(usize),
    /// Adds an option to this prediction that counts one more than the last.
    AddOption(usize),
    Remove(AssertionPlace),
    AddExpectation(AssertionPlace, Box<Expectation>),
    RemoveExpectation(AssertionPlace, usize),
    SetBound(AssertionPlace, usize, Bound),
    /// Drops the condition with this key in the file.
    DropCondition(AssertionPlace, usize, &'static str),
    SetGiven(LockedPart, bool),
    AddWrongAnswer,
    RemoveWrongAnswer(usize),
}

impl Bound {
    /// The expectation's bound and its number. Of a range, that is the lower end.
    pub fn of(expectation: &Expectation) -> (Bound, u64) {
        match expectation.bounds() {
            (least, Some(most)) if least == most => (Bound::Exactly, least),
            (0, Some(most)) => (Bound::AtMost, most),
            (least, _) => (Bound::AtLeast, least),
        }
    }

    fn set(self, it: &mut Expectation, number: u64) {
        (it.count, it.min, it.max, it.keys, it.bodies) = Default::default();
        *match self {
            Bound::Exactly => &mut it.count,
            Bound::AtLeast => &mut it.min,
            Bound::AtMost => &mut it.max,
        } = Some(number);
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> Option<()> {
    (list.len() < LONGEST_LIST).then(|| list.push(item))
}

fn remove<T>(list: &mut Vec<T>, index: usize) -> Option<()> {
    (index < list.len()).then(|| drop(list.remove(index)))
}

impl Lesson {
    pub fn assertion(&self, place: AssertionPlace) -> Option<&Assertion> {
        match place {
            AssertionPlace::Goal(index) => self.goals.get(index),
            AssertionPlace::Option(prediction, index) => {
                self.predictions.get(prediction)?.options.get(index)
            }
        }
    }

    /// The list that has the assertion, and its index there.
    fn list_with(&mut self, place: AssertionPlace) -> Option<(&mut Vec<Assertion>, usize)> {
        Some(match place {
            AssertionPlace::Goal(index) => (&mut self.goals, index),
            AssertionPlace::Option(prediction, index) => {
                (&mut self.predictions.get_mut(prediction)?.options, index)
            }
        })
    }

    fn assertion_mut(&mut self, place: AssertionPlace) -> Option<&mut Assertion> {
        self.list_with(place).and_then(|(list, index)| list.get_mut(index))
    }

    fn expectation_mut(&mut self, place: AssertionPlace, index: usize) -> Option<&mut Expectation> {
        self.assertion_mut(place)?.expect.get_mut(index)
    }

    /// `language` is that of a text. With `None`, it is for all readers who have no other.
    pub(crate) fn type_into(
        &mut self,
        field: LessonField,
        language: Option<Language>,
        typed: String,
    ) -> Result<(), EditError> {
        let time = || Some(typed.trim()).filter(|it| !it.is_empty()).map(Span::read).transpose();
        let text = match field {
            LessonField::Title => Some(&mut self.title),
            LessonField::Text => Some(&mut self.text),
            LessonField::Task => Some(&mut self.task),
            LessonField::Saw => Some(&mut self.saw),
            LessonField::Hint(index) => self.hints.get_mut(index),
            LessonField::Question(index) => {
                self.predictions.get_mut(index).map(|it| &mut it.question)
            }
            LessonField::Because(index) => {
                self.predictions.get_mut(index).map(|it| &mut it.because)
            }
            LessonField::Assertion(place) => self.assertion_mut(place).map(|it| &mut it.text),
            LessonField::Link => {
                self.link = Some(typed.trim().to_owned()).filter(|link| !link.is_empty());
                None
            }
            LessonField::Until => {
                self.until = time()?;
                None
            }
            LessonField::By(place, index) => {
                let by = time()?;
                self.expectation_mut(place, index).into_iter().for_each(|it| it.by = by);
                None
            }
            LessonField::Count(place, index) => {
                let number = u32::read(&typed)?.into();
                self.expectation_mut(place, index)
                    .into_iter()
                    .for_each(|it| Bound::of(it).0.set(it, number));
                None
            }
        };
        text.into_iter().for_each(|text| text.write(language, typed.clone()));
        Ok(())
    }

    /// `None` if nothing has changed, as a list is full or the part is gone.
    pub(crate) fn edit(&mut self, edit: LessonEdit) -> Option<()> {
        match edit {
            LessonEdit::AddHint => push(&mut self.hints, LessonText::default())?,
            LessonEdit::RemoveHint(index) => remove(&mut self.hints, index)?,
            LessonEdit::AddGoal(expectation) => push(&mut self.goals, Assertion::of(*expectation))?,
            LessonEdit::AddPrediction(options) => {
                let (question, because) = Default::default();
                let options = options.into_iter().map(Assertion::of).collect();
                push(&mut self.predictions, Prediction { question, options, because, answer: 0 })?
            }
            LessonEdit::RemovePrediction(index) => remove(&mut self.predictions, index)?,
            LessonEdit::AddOption(index) => {
                let options = &mut self.predictions.get_mut(index)?.options;
                let mut next = options.last()?.expect.first()?.clone();
                let number = Bound::of(&next).1 + 1;
                Bound::Exactly.set(&mut next, number);
                push(options, Assertion::of(next))?
            }
            LessonEdit::Remove(place) => {
                self.list_with(place).and_then(|(list, index)| remove(list, index))?
            }
            LessonEdit::AddExpectation(place, expectation) => {
                push(&mut self.assertion_mut(place)?.expect, *expectation)?
            }
            LessonEdit::RemoveExpectation(place, index) => {
                remove(&mut self.assertion_mut(place)?.expect, index)?
            }
            LessonEdit::SetBound(place, index, bound) => {
                let it = self.expectation_mut(place, index)?;
                bound.set(it, Bound::of(it).1)
            }
            LessonEdit::DropCondition(place, index, key) => {
                *self.expectation_mut(place, index)?.condition_mut(key)? = None
            }
            LessonEdit::SetGiven(part, is_given) => {
                self.free.retain(|it| *it != part);
                self.free.extend((!is_given).then_some(part));
            }
            LessonEdit::AddWrongAnswer => {
                (self.wrong_answer_count() < LONGEST_LIST).then(|| self.add_wrong_answer())?
            }
            LessonEdit::RemoveWrongAnswer(index) => {
                (index < self.wrong_answer_count()).then(|| self.remove_wrong_answer(index))?
            }
        }
        Some(())
    }

    /// The goal that counts the same events as this expectation and no others, with any bound.
    pub fn goal_like(&self, wanted: &Expectation) -> Option<usize> {
        let is_like = |it: &Expectation| {
            it.event == wanted.event
                && it.names().eq(wanted.names())
                && (&it.key, &it.body) == (&wanted.key, &wanted.body)
        };
        self.goals.iter().position(|goal| matches!(&goal.expect[..], [only] if is_like(only)))
    }
}
