//! `hopscope check`

use std::io::Write;
use std::path::PathBuf;

use annotate_snippets::Level;
use hopscope::explain::{Words, plain};
use hopscope::{interop, lint};
use serde_json::json;

use crate::{Failure, input, print_json};

/// Finding a place means parsing the file again, so later findings go without.
const MOST_LOCATED: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Print {"findings": [...]}
    #[arg(long)]
    json: bool,
}

pub fn check(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let (opened, text) =
        input::read(&args.file, |text| Ok((interop::open(text)?, text.to_owned())))?;
    input::print_notes(&opened.notes);
    let (words, findings, mut listed) =
        (Words::english(), lint::findings(&opened.scenario), Vec::new());
    for (index, finding) in findings.iter().enumerate() {
        let place = (index < MOST_LOCATED).then(|| opened.locate(&text, &finding.path)).flatten();
        let (reason, fix) =
            (plain(&finding.reason(&words)), finding.fix_label(&words).map(|label| plain(&label)));
        if args.json {
            listed.push(json!({
                "severity": "warning",
                "rule": finding.rule,
                "node": { "kind": finding.node.kind(), "name": finding.node.name(), "vhost": opened.scenario.vhost_of(&finding.node) },
                "message": reason,
                "fix": fix,
                "line": place.as_ref().map(|place| place.line),
                "column": place.as_ref().map(|place| place.column),
            }));
        } else {
            writeln!(
                out,
                "{}",
                input::report(Level::WARNING, &args.file, &text, &reason, place.as_ref())
            )?;
            writeln!(out, "{}", fix.map_or_else(String::new, |fix| format!("fix: {fix}\n")))?;
        }
    }
    if args.json {
        return Ok(print_json(out, &json!({ "findings": listed }))?);
    }
    Ok(writeln!(out, "{}", words.with("advice-count", [("count", findings.len().into())]))?)
}
