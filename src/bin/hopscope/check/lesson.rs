//! `hopscope check` on a lesson or a course.

use std::io::Write;

use hopscope_studio::english;
use hopscope_studio::lesson::Lesson;
use hopscope_studio::teaching::{Course, Flaw};
use hopscope_view::explain::plain;
use serde_json::json;

use super::Args;
use crate::terminal::one_line;
use crate::{Failure, in_english, print_json};

/// Describes each of the teacher's own lessons.
pub(super) fn describe_course(
    args: &Args,
    course: &Course,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if args.json {
        return Ok(print_json(out, &json!({ "findings": [] }))?);
    }
    for id in course.lesson_ids().filter(|id| course.own_lesson(id).is_some()) {
        let lesson = course.lesson(id, &english()).map_err(Failure::new)?;
        writeln!(out, "{}", one_line(&format!("{id}: {}", lesson.title)))?;
        describe_lesson(args, &lesson, out)?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "The course can be opened.")?)
}

/// Reading the lesson has already run its answers. It gets no advice, as its start is meant to be
/// faulty.
pub(super) fn describe_lesson(
    args: &Args,
    lesson: &Lesson,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if lesson.has_programs() {
        crate::print_note(&english().say("lesson-programs-left-out"));
    }
    if args.json {
        return Ok(print_json(out, &json!({ "findings": [] }))?);
    } else if lesson.has_programs() || !lesson.has_solution() {
        return Ok(writeln!(out, "The lesson can be opened.")?);
    }
    let mut lines = vec!["The solution solves the lesson.".to_owned()];
    for (number, prediction) in (1..).zip(&lesson.predictions) {
        lines.push(format!(
            "Prediction {number} comes out as: {}",
            prediction.options[prediction.answer].sentence(&english())
        ));
    }
    let wrong = (1..)
        .zip(lesson.wrong_answers())
        .map(|(number, it)| (format!("Wrong answer {number}"), it));
    for (what, scenario) in
        [("The start".to_owned(), lesson.start.clone())].into_iter().chain(wrong)
    {
        let reason = lesson.why_unsolved(&scenario).map_err(Failure::new)?;
        lines
            .push(format!("{what} fails: {}", reason.as_ref().map(in_english).unwrap_or_default()));
    }
    lines.extend(
        lesson
            .passing_dodges()
            .into_iter()
            .map(|dodge| plain(&in_english(&Flaw::Dodged { dodge }))),
    );
    Ok(lines
        .iter()
        .try_for_each(|line| writeln!(out, "{}", line.replace(char::is_control, " ")))?)
}
