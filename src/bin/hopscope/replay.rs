//! `hopscope replay`

use std::io::Write;
use std::path::PathBuf;

use hopscope_broker::Version;
use hopscope_broker::conformance::{self, Difference};
use hopscope_engine::scenario::FileError;
use hopscope_formats::{CaseFile, OpenError, recording};

use crate::{CommandLineError, Failure, input, print_json};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A JSON list of cases; - is stdin
    cases: PathBuf,
    /// Compare with the recorded answers, and show where they differ
    #[arg(long)]
    check: bool,
}

pub(crate) fn replay(
    args: &Args,
    version: Option<Version>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let file = input::read(&args.cases, hopscope_studio::FileKind::Cases, |text| {
        match recording::recognises(text) {
            true => Err(FileError::whole(OpenError::Recording)),
            false => CaseFile::read(text).map_err(FileError::<_>::widen::<OpenError>),
        }
    })?;
    let (cases, version) = (file.cases(), version.unwrap_or_default());
    if !args.check {
        let replayed: Result<Vec<_>, _> =
            cases.iter().map(|case| conformance::replay(case, version)).collect();
        return Ok(print_json(out, &replayed.map_err(Failure::new)?)?);
    }
    let mut differing = 0;
    for case in cases {
        if let Some(difference) =
            conformance::first_difference(case, version).map_err(Failure::new)?
        {
            let Difference { case, step, recorded, answered, .. } = difference;
            writeln!(out, "{case}, step {step}\n  RabbitMQ: {recorded}\n  Hopscope: {answered}")?;
            differing += 1;
        }
    }
    if differing > 0 {
        return Err(Failure::new(CommandLineError::CasesDiffer { differing, count: cases.len() }));
    }
    Ok(writeln!(out, "all {} cases agree", cases.len())?)
}
