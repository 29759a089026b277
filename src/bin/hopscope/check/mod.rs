//! `hopscope check`

mod lesson;

use std::collections::BTreeSet;
use std::io::{self, Write};

use annotate_snippets::Level;
use hopscope_broker::Version;
use hopscope_formats::{Opened, note_line, set_version};
use hopscope_studio::lesson::{Lesson, is_lesson};
use hopscope_studio::lint::{self, Finding};
use hopscope_studio::teaching::Course;
use hopscope_view::explain::{Words, node_label, plain};
use serde_json::json;

use self::lesson::{describe_course, describe_lesson};
use crate::fail_on::{FailOn, REFUSED_ON_IMPORT};
use crate::terminal::one_line;
use crate::{CommandLineError, Failure, input, print_json};
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_engine::scenario::secrets::Redactor;
use hopscope_engine::scenario::{Scenario, Segment};
use hopscope_studio::english;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: input::Paths,
    /// Print {"findings": [...]}
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    fail_on: FailOn,
}

pub(crate) fn check(
    args: &Args,
    version: Option<Version>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let files = args.files.read()?;
    if let Some(file) = files.only().filter(|file| is_lesson(file.text)) {
        let lesson = Lesson::read_for(file.text, version);
        return describe_lesson(args, &lesson.map_err(|it| input::failure(file.name, &it))?, out);
    }
    if let Some(file) = files.only().filter(|file| Course::recognises(file.text)) {
        let course =
            Course::read(file.text, version).map_err(|it| input::failure(file.name, &it))?;
        return describe_course(args, &course, out);
    }
    let mut opened = files.open(None)?;
    let older = Some(opened.written_for()).filter(|own| Some(*own) < version);
    version.into_iter().for_each(|version| set_version(&mut opened.scenario, version));
    advise(args, &opened, older, &files, out)
}

/// `older` is the version that the file was written for, if it is checked for an upgrade.
fn advise(
    args: &Args,
    opened: &Opened,
    older: Option<Version>,
    files: &input::Files,
    out: &mut impl Write,
) -> Result<(), Failure> {
    input::print_import_notes(&opened.notes);
    input::print_note_on_programs(&opened.scenario);
    // Private values are replaced, because a finding may quote one and end up in a log.
    let scenario = opened.scenario.shared().0;
    let setup = scenario.declared();
    let findings = match older {
        Some(older) => lint::findings_after_upgrade(&scenario, &setup, older),
        None => lint::findings(&scenario, &setup),
    };
    let places = files.locate(opened, findings.iter().map(|finding| &finding.path[..]));
    let refused = opened.refused_on_import().filter(|_| args.fail_on.includes_refused_on_import());
    let report = Report {
        args,
        scenario: &scenario,
        words: english(),
        is_upgrade: older.is_some(),
        refused: refused.collect(),
        only_file: files.only().map(|file| file.name),
    };
    let placed: Vec<_> = places.into_iter().zip(&findings).collect();
    let written =
        if args.json { report.print_json(&placed, out) } else { report.print(placed, out) };
    // A closed stdout must not hide a failure.
    let failing = findings.iter().filter(|it| args.fail_on.includes(it)).map(|it| it.rule);
    let failing: Vec<_> = failing.chain(report.refused.iter().map(|_| REFUSED_ON_IMPORT)).collect();
    if failing.is_empty() {
        return Ok(written?);
    }
    let rules = Vec::from_iter(failing.iter().copied().collect::<BTreeSet<_>>()).join(", ");
    Err(Failure::new(CommandLineError::ChosenRulesFound { count: failing.len(), rules }))
}

type PlacedFinding<'a> = (input::Location<'a>, &'a Finding);

/// Prints the findings of one scenario.
struct Report<'a> {
    args: &'a Args,
    scenario: &'a Scenario,
    words: Words,
    is_upgrade: bool,
    /// Empty unless `--fail-on` includes [`REFUSED_ON_IMPORT`], which makes these notes findings.
    refused: Vec<&'a ImportNote>,
    /// A note has no place, so its file is known only if there is just one.
    only_file: Option<&'a str>,
}

impl Report<'_> {
    fn reason_and_fix(&self, finding: &Finding) -> (String, Option<String>) {
        let fix = finding.fix_label(&self.words);
        (plain(&finding.reason(&self.words)), fix.map(|label| plain(&label)))
    }

    fn print_json(&self, findings: &[PlacedFinding], out: &mut impl Write) -> io::Result<()> {
        let listed = findings.iter().map(|((file, place), finding)| {
            let (reason, fix) = self.reason_and_fix(finding);
            json!({
                "severity": if self.args.fail_on.includes(finding) { "error" } else { "warning" },
                "rule": finding.rule,
                "node": subject(self.scenario, finding),
                "upgrade": self.is_upgrade && finding.is_about_upgrade,
                "message": reason,
                "fix": fix,
                "file": file,
                "line": place.as_ref().map(|place| place.line),
                "column": place.as_ref().map(|place| place.column),
            })
        });
        let refused = self.refused.iter().map(|note| self.refused_as_json(note));
        print_json(out, &json!({ "findings": refused.chain(listed).collect::<Vec<_>>() }))
    }

    fn refused_as_json(&self, note: &ImportNote) -> serde_json::Value {
        let node = note.subject.as_ref().map(|it| {
            let [name, vhost] =
                [&it.at.name, &it.at.vhost].map(|name| Redactor::default().passwords(name));
            json!({ "kind": it.section.trim_start_matches("topic_"), "name": name, "vhost": vhost })
        });
        json!({
            "severity": "error",
            "rule": REFUSED_ON_IMPORT,
            "node": node,
            "upgrade": false,
            "message": note_line(&self.words, note),
            "fix": null,
            "file": self.only_file,
            "line": null,
            "column": null,
        })
    }

    fn print(&self, findings: Vec<PlacedFinding>, out: &mut impl Write) -> io::Result<()> {
        let count = self.refused.len() + findings.len();
        let changes = findings.iter().filter(|(_, finding)| finding.is_about_upgrade).count();
        for note in &self.refused {
            let line = one_line(&note_line(&self.words, note));
            writeln!(out, "error: {line} [{REFUSED_ON_IMPORT}]\n")?;
        }
        for group in lint::grouped(findings) {
            self.print_group(&group, out)?;
        }
        writeln!(out, "{}", self.words.with("advice-count", [("count", count.into())]))?;
        if self.is_upgrade {
            let version = ("version", self.scenario.version().name().into());
            writeln!(
                out,
                "{}",
                self.words.with("upgrade-count", [("count", changes.into()), version])
            )?;
        }
        Ok(())
    }

    /// Prints the first finding with its line of the file, and then one line for each other.
    fn print_group(&self, group: &[PlacedFinding], out: &mut impl Write) -> io::Result<()> {
        let Some(((location, first), others)) = group.split_first() else { return Ok(()) };
        let level = if self.args.fail_on.includes(first) { Level::ERROR } else { Level::WARNING };
        let (reason, fix) = self.reason_and_fix(first);
        let title = format!("{reason} [{}]", first.rule);
        writeln!(out, "{}", input::report(level, &title, location))?;
        fix.iter().try_for_each(|fix| writeln!(out, "fix: {fix}"))?;
        if !others.is_empty() {
            let count = [("count", others.len().into())];
            writeln!(out, "{}:", self.words.with("advice-more-of-rule", count))?;
        }
        for ((path, place), finding) in others {
            let line = place.as_ref().map(|it| format!(":{}:{}", it.line, it.column));
            let text = match (&finding.node, self.reason_and_fix(finding)) {
                (Some(node), _) if finding.differs_only_in_node(first) => {
                    node_label(&self.words, node)
                }
                (_, (reason, Some(fix))) => format!("{reason} (fix: {fix})"),
                (_, (reason, None)) => reason,
            };
            writeln!(
                out,
                "{}",
                one_line(&format!("  {path}{}: {text}", line.unwrap_or_default()))
            )?;
        }
        writeln!(out)
    }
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
