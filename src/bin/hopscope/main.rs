//! The command line.

mod check;
mod error;
mod export;
mod fail_on;
mod grade;
mod help;
mod input;
mod progress;
mod render;
mod replay;
mod route;
mod run;
mod schema;
mod serve;
mod sweep;
mod terminal;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use error::{CommandLineError, Failure, in_english, parse_time};
use hopscope_broker::Version;
use terminal::Escaping;

/// Simulates RabbitMQ 4.2 and 4.3. FILE is a scenario, RabbitMQ's definitions, or a file of
/// Kubernetes, Helm or Terraform; - is stdin. Several files are read as one system.
#[derive(Parser)]
#[command(version, after_help = help::ALL)]
struct CommandLine {
    /// The version of RabbitMQ to simulate, whichever the file states
    #[arg(long, global = true, value_name = "VERSION", value_parser = versions())]
    rabbitmq: Option<Version>,
    #[command(subcommand)]
    command: CliCommand,
}

fn versions() -> impl TypedValueParser<Value = Version> {
    PossibleValuesParser::new(Version::ALL.map(Version::name))
        .map(|name| Version::named(&name).expect("clap allows only these names"))
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play a scenario until nothing is left to happen, and test its expectations
    #[command(after_help = help::RUN)]
    Run(run::Args),
    /// Run a scenario once for each value of a setting, and compare the waiting times
    #[command(after_help = help::SWEEP)]
    Sweep(sweep::Args),
    /// Show which queues a message would reach
    #[command(after_help = help::ROUTE)]
    Route(route::Args),
    /// Give advice on what is likely to go wrong; only errors and --fail-on make it fail
    #[command(after_help = help::CHECK)]
    Check(check::Args),
    /// Play conformance cases, and fill in what Hopscope answers
    #[command(after_help = help::REPLAY)]
    Replay(replay::Args),
    /// Write the system as definitions, for Kubernetes, Terraform or AsyncAPI, as a program, or as a diagram's source
    #[command(after_help = help::EXPORT)]
    Export(export::Args),
    /// Draw the diagram, or a run, as SVG
    #[command(after_help = help::RENDER)]
    Render(render::Args),
    /// Be a broker for your own programs, and show them in a live page
    #[command(after_help = help::SERVE)]
    Serve(serve::Args),
    /// Mark learners' answers to a lesson or a course
    #[command(after_help = help::GRADE)]
    Grade(grade::Args),
    /// Print the JSON Schema of a kind of file, with which editors complete it
    #[command(after_help = help::SCHEMA)]
    Schema(schema::Args),
}

/// Faster than the system's allocator at the many small allocations of a run.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
fn print_to_stderr(line: impl std::fmt::Display) {
    Escaping(io::stderr(), terminal::BACKSLASH).write_all(format!("{line}\n").as_bytes()).ok();
}

fn print_note(note: &str) {
    print_to_stderr(format!("note: {}", note.replace(char::is_control, " ")));
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

fn main() -> ExitCode {
    let CommandLine { rabbitmq, command } = match CommandLine::try_parse() {
        Ok(line) => line,
        Err(usage) => {
            usage.print().ok();
            return if usage.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
    };
    let escape = match &command {
        CliCommand::Render(_) => terminal::XML,
        CliCommand::Grade(args) if args.csv => terminal::CSV,
        _ => terminal::BACKSLASH,
    };
    let mut out = Escaping(BufWriter::with_capacity(1 << 16, io::stdout().lock()), escape);
    let result = match command {
        CliCommand::Run(args) => run::run(&args, rabbitmq, &mut out),
        CliCommand::Sweep(args) => sweep::sweep(&args, rabbitmq, &mut out),
        CliCommand::Route(args) => route::route(&args, rabbitmq, &mut out),
        CliCommand::Check(args) => check::check(&args, rabbitmq, &mut out),
        CliCommand::Replay(args) => replay::replay(&args, rabbitmq, &mut out),
        CliCommand::Export(args) => export::export(&args, rabbitmq, &mut out),
        CliCommand::Render(args) => render::render(&args, rabbitmq, &mut out),
        CliCommand::Serve(args) => serve::serve(&args, rabbitmq, &mut out),
        CliCommand::Grade(args) => grade::grade(&args, rabbitmq, &mut out),
        CliCommand::Schema(args) => print_json(&mut out, &args.schema()).map_err(Failure::from),
    };
    let flushed = out.flush().map_err(Failure::from);
    match result.and(flushed) {
        Ok(()) => return ExitCode::SUCCESS,
        // The program that reads stdout, such as `head`, has closed it.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => {
            let error = CommandLineError::CannotWrite { detail: error.to_string() };
            print_to_stderr(format!("error: {}", in_english(&error)))
        }
        Err(Failure::Report(report)) => print_to_stderr(report),
    }
    ExitCode::FAILURE
}
