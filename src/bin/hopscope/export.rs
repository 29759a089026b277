//! `hopscope export`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hopscope_broker::Version;
use hopscope_formats::export::{self, ClientFile, ClientFiles, Format};

use crate::{Failure, input, print_note};
use hopscope_studio::english;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: input::Paths,
    /// What to write. What it leaves out is listed on stderr
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = formats())]
    to: Format,
    /// With a programming language: write a short file for each client into this folder, and list them
    #[arg(long, value_name = "FOLDER")]
    short: Option<PathBuf>,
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
    let (scenario, words) = (opened.scenario, english());
    if let Some(folder) = &args.short {
        if Format::languages().all(|language| language != args.to) {
            return Err(failure(format!(
                "--short needs a programming language, not {}",
                args.to.name()
            )));
        }
        input::print_note_on_programs(&scenario);
        return write_files(&ClientFiles::new(&scenario, args.to).all(&words), folder, out);
    }
    let export = export::export(&scenario, args.to, &words);
    export.notes.iter().for_each(|note| print_note(note));
    Ok(out.write_all(export.text.as_bytes())?)
}

/// Writes nothing if that would replace a file with another text.
fn write_files(files: &[ClientFile], folder: &Path, out: &mut impl Write) -> Result<(), Failure> {
    if files.is_empty() {
        return Err(failure("the scenario has no client that sends or receives anything".into()));
    }
    for file in files {
        let path = folder.join(&file.name);
        if fs::read(&path).is_ok_and(|text| text != file.text.as_bytes()) {
            return Err(failure(format!(
                "{} exists. Remove it, or choose another folder",
                path.display()
            )));
        }
    }
    for file in files {
        let path = folder.join(&file.name);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, &file.text));
        written.map_err(|error| failure(format!("cannot write {}: {error}", path.display())))?;
        writeln!(out, "{}", path.display())?;
    }
    Ok(())
}

fn failure(text: String) -> Failure {
    Failure::Report(format!("error: {text}"))
}
