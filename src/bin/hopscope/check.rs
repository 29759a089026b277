//! `hopscope check`

use std::io::Write;
use std::path::PathBuf;

use annotate_snippets::Level;
use hopscope_broker::Version;
use hopscope_formats::{Opened, set_version};
use hopscope_studio::lesson::{Lesson, is_lesson};
use hopscope_studio::lint::{self, Finding};
use hopscope_view::explain::plain;
use serde_json::json;

use crate::{Failure, in_english, input, print_json};
use hopscope_engine::scenario::{FileError, Scenario, Segment};
use hopscope_studio::OpenFileError;
use hopscope_studio::english;

#[derive(clap::Args)]
pub(crate) struct Args {
    file: PathBuf,
    /// Print {"findings": [...]}
    #[arg(long)]
    json: bool,
}

enum FileContent {
    Lesson(Box<Lesson>),
    Scenario(Box<Opened>),
}

pub(crate) fn check(
    args: &Args,
    version: Option<Version>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (content, text) = input::read(&args.file, |text| {
        let content = if is_lesson(text) {
            FileContent::Lesson(Lesson::read_for(text, version).map_err(FileError::widen)?.into())
        } else {
            FileContent::Scenario(
                input::open(&args.file, text, None).map_err(FileError::widen)?.into(),
            )
        };
        Ok::<_, FileError<OpenFileError>>((content, text.to_owned()))
    })?;
    match content {
        FileContent::Lesson(lesson) => describe_lesson(args, &lesson, out),
        FileContent::Scenario(mut opened) => {
            let older = Some(opened.written_for()).filter(|own| Some(*own) < version);
            version.into_iter().for_each(|version| set_version(&mut opened.scenario, version));
            advise(args, &opened, older, &text, out)
        }
    }
}

/// Reading the lesson has already run its answers. It gets no advice, as its start is meant to be
/// faulty.
fn describe_lesson(args: &Args, lesson: &Lesson, out: &mut impl Write) -> Result<(), Failure> {
    if args.json {
        return Ok(print_json(out, &json!({ "findings": [] }))?);
    }
    let mut lines = vec!["The solution solves the lesson.".to_owned()];
    for (number, prediction) in (1..).zip(&lesson.predictions) {
        lines.push(format!(
            "Prediction {number} comes out as: {}",
            prediction.options[prediction.answer].text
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
    Ok(lines
        .iter()
        .try_for_each(|line| writeln!(out, "{}", line.replace(char::is_control, " ")))?)
}

/// `older` is the version that the file was written for, if it is checked for an upgrade.
fn advise(
    args: &Args,
    opened: &Opened,
    older: Option<Version>,
    text: &str,
    out: &mut impl Write,
) -> Result<(), Failure> {
    input::print_import_notes(&opened.notes);
    // Private values are replaced, because a finding may quote one and end up in a log.
    let scenario = opened.scenario.shared().0;
    let setup = scenario.declared();
    let findings = match older {
        Some(older) => lint::findings_after_upgrade(&scenario, &setup, older),
        None => lint::findings(&scenario, &setup),
    };
    let (words, mut listed) = (english(), Vec::new());
    let places = opened.locate_all(text, findings.iter().map(|finding| &finding.path[..]));
    for (finding, place) in findings.iter().zip(places) {
        let (reason, fix) =
            (plain(&finding.reason(&words)), finding.fix_label(&words).map(|label| plain(&label)));
        if args.json {
            listed.push(json!({
                "severity": "warning",
                "rule": finding.rule,
                "node": subject(&scenario, finding),
                "upgrade": older.is_some() && finding.is_about_upgrade,
                "message": reason,
                "fix": fix,
                "line": place.as_ref().map(|place| place.line),
                "column": place.as_ref().map(|place| place.column),
            }));
        } else {
            writeln!(
                out,
                "{}",
                input::report(Level::WARNING, &args.file, &reason, place.as_ref())
            )?;
            writeln!(out, "{}", fix.map_or_else(String::new, |fix| format!("fix: {fix}\n")))?;
        }
    }
    if args.json {
        return Ok(print_json(out, &json!({ "findings": listed }))?);
    }
    writeln!(out, "{}", words.with("advice-count", [("count", findings.len().into())]))?;
    if older.is_some() {
        let count = findings.iter().filter(|finding| finding.is_about_upgrade).count();
        let parts = [("count", count.into()), ("version", scenario.version().name().into())];
        writeln!(out, "{}", words.with("upgrade-count", parts))?;
    }
    Ok(())
}

/// What a finding is about: a node, a policy, a user's permission, or the scenario.
fn subject(scenario: &Scenario, finding: &Finding) -> serde_json::Value {
    let (kind, name, vhost) = match (&finding.node, &finding.path[..]) {
        (Some(node), _) => (node.kind(), node.name(), scenario.vhost_of(node)),
        (_, &[Segment::Key("policy"), Segment::Index(index), ..]) => {
            let policy = &scenario.policies[index];
            ("policy", &policy.name, Some(policy.vhost.clone()))
        }
        (_, &[Segment::Key("permission"), Segment::Index(index), ..]) => {
            let permission = &scenario.permissions[index];
            ("permission", &permission.user, Some(permission.vhost.clone()))
        }
        (_, &[Segment::Key("topic_permission"), Segment::Index(index), ..]) => {
            let permission = &scenario.topic_permissions[index];
            ("permission", &permission.user, Some(permission.vhost.clone()))
        }
        _ => ("scenario", &scenario.title, None),
    };
    json!({ "kind": kind, "name": name, "vhost": vhost })
}
