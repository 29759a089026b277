//! The command line.

mod check;
mod export;
mod input;
mod render;
mod replay;
mod route;
mod run;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

/// Simulates RabbitMQ 4.2. FILE is a scenario or a RabbitMQ definitions export; - is stdin.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
enum Command {
    /// Play a scenario until nothing is left to happen
    Run(run::Args),
    /// Show which queues a message would reach
    Route(route::Args),
    /// Give advice on what is likely to go wrong; only errors make it fail
    Check(check::Args),
    /// Play conformance cases, and fill in what Hopscope answers
    Replay(replay::Args),
    /// Write the system as definitions, as a program, or as a diagram's source
    Export(export::Args),
    /// Draw the diagram, or a run, as SVG
    Render(render::Args),
}

const EXAMPLES: &str = "Examples:
  hopscope run content/examples/fair-dispatch.toml
  hopscope run scenario.toml --until 90s --json
  hopscope route definitions.json --exchange orders --key order.eu.paid
  hopscope check definitions.json
  hopscope replay tests/conformance/cases/routing.json --check";

enum Failure {
    /// Ready to print.
    Report(String),
    Output(io::Error),
}

impl Failure {
    fn new(message: impl std::fmt::Display) -> Failure {
        Failure::Report(format!("error: {message}"))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(usage) => {
            usage.print().ok();
            return if usage.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match command {
        Command::Run(args) => run::run(&args, &mut out),
        Command::Route(args) => route::route(&args, &mut out),
        Command::Check(args) => check::check(&args, &mut out),
        Command::Replay(args) => replay::replay(&args, &mut out),
        Command::Export(args) => export::export(&args, &mut out),
        Command::Render(args) => render::render(&args, &mut out),
    };
    match out.flush().map_err(Failure::from).and(outcome) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has had enough, as `head` has.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => eprintln!("error: cannot write the result: {error}"),
        Err(Failure::Report(report)) => eprintln!("{report}"),
    }
    ExitCode::FAILURE
}
