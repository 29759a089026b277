//! `hopscope export`

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hopscope_broker::Version;
use hopscope_formats::export::{self, Format};

use crate::{Failure, input, print_note};
use hopscope_studio::english;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: input::Paths,
    /// What to write. What it leaves out is listed on stderr
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = formats())]
    to: Format,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::name))
        .map(|name| Format::named(&name.to_lowercase()).expect("clap allows only these names"))
}

pub(crate) fn export(
    args: &Args,
    version: Option<Version>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let opened = args.files.read()?.open(version)?;
    input::print_import_notes(&opened.notes);
    let export = export::export(&opened.scenario, args.to, &english());
    export.notes.iter().for_each(|note| print_note(note));
    Ok(out.write_all(export.text.as_bytes())?)
}
