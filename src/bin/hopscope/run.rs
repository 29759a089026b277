//! `hopscope run`

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use annotate_snippets::Level;
use hopscope_broker::Version;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Span, Statistics, Time};
use hopscope_engine::scenario::{Segment, to_sparse_json};
use hopscope_engine::sim::{
    Ending, Event, ExpectationResult, ExpectationStatus, ExpectationTracker, QueueTotals, Sim,
    Totals,
};
use hopscope_engine::timeline::Category;
use hopscope_view::explain::{self, Words};
use serde::Serialize;

use crate::progress::RunProgress;
use crate::{CommandLineError, Failure, input, print_json};
use hopscope_engine::sim::RunError;
use hopscope_studio::charts::show_duration;
use hopscope_studio::english;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: input::Paths,
    /// Stop at this virtual time, such as 90s or 30m
    #[arg(long, value_name = "TIME", value_parser = crate::parse_time)]
    until: Option<Span>,
    /// Print the totals as JSON, rather than the events in words
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct RunJson<'a> {
    #[serde(flatten)]
    totals: Totals,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    expectations: Vec<ExpectationJson<'a>>,
}

#[derive(Serialize)]
pub(crate) struct ExpectationJson<'a> {
    expect: serde_json::Value,
    met: bool,
    count: u64,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    found: &'a [Name],
    /// What `within` limits.
    #[serde(skip_serializing_if = "Option::is_none")]
    duration_ms: Option<Statistics<f64>>,
}

impl<'a> From<&'a ExpectationResult> for ExpectationJson<'a> {
    fn from(result: &'a ExpectationResult) -> ExpectationJson<'a> {
        let ExpectationResult { expectation, status, count, listed, durations } = result;
        let expect = to_sparse_json(expectation);
        ExpectationJson {
            expect,
            met: *status == ExpectationStatus::Met,
            count: *count,
            found: listed,
            duration_ms: durations.map(Statistics::in_millis),
        }
    }
}

pub(crate) fn run(
    args: &Args,
    version: Option<Version>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let files = args.files.read()?;
    let opened = files.open_to_run(version)?;
    let expectations = &opened.scenario.expectations;
    let start = if args.json { Sim::for_totals } else { Sim::new };
    let (mut sim, mut tracker) =
        (start(opened.scenario.clone().into()), ExpectationTracker::new(expectations.clone()));
    // No progress bar is needed while events are printed to the terminal.
    let mut progress = RunProgress::new(args.until, args.json || !io::stdout().is_terminal());
    let (words, mut written, mut printer) = (english(), Ok(()), EventPrinter::default());
    let ending = sim.run(args.until.map(|until| Time::START + until), |event| {
        tracker.observe(&event);
        progress.count_event(event.at);
        if !args.json && written.is_ok() {
            written = printer.print(out, &words, &event);
        }
        // With expectations, the run goes on even if stdout is closed, or a failure would be missed.
        let is_needed = written.is_ok() || !expectations.is_empty();
        if is_needed { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    drop(progress);
    require_end(ending, &sim)?;
    let results = tracker.results(sim.now(), true);
    if args.json {
        let expectations = results.iter().map(ExpectationJson::from).collect();
        written = print_json(out, &RunJson { totals: sim.totals(), expectations });
    } else {
        written = written.and_then(|()| print_waits(out, &words, &sim.totals()));
    }
    written = written.and_then(|()| out.flush());
    let failed = results.iter().enumerate().filter(|(_, it)| it.status != ExpectationStatus::Met);
    let failures: Vec<_> = failed
        .map(|(index, result)| {
            let path = [Segment::Key("expect"), Segment::Index(index)];
            input::report(
                Level::ERROR,
                &words.error(result),
                &files.locate(&opened, [&path[..]])[0],
            )
        })
        .collect();
    let counts = [("failed", failures.len().into()), ("count", results.len().into())];
    let summary = words.with("run-expectations", counts);
    if !failures.is_empty() {
        return Err(Failure::Report(format!("{}\n\n{summary}", failures.join("\n\n"))));
    }
    if !results.is_empty() && !args.json {
        written = written.and_then(|()| writeln!(out, "{summary}"));
    }
    Ok(written?)
}

fn require_end(ending: Ending, sim: &Sim) -> Result<(), Failure> {
    let Some(cause) = ending.error(sim) else { return Ok(()) };
    Err(match cause {
        RunError::EndlessProducer { .. } => {
            Failure::new(CommandLineError::NeedsCountOrUntil { cause })
        }
        RunError::EndlessLoop { .. } => Failure::new(CommandLineError::NeedsUntil { cause }),
        _ => Failure::new(cause),
    })
}

/// Prints a line for each queue in which messages had to wait.
fn print_waits(out: &mut impl Write, words: &Words, totals: &Totals) -> io::Result<()> {
    for (queue, QueueTotals { wait_ms, .. }) in totals.queues.iter() {
        let Some(waits) = wait_ms.filter(|waits| waits.mean > 0.0) else { continue };
        let show = |millis: f64| show_duration(Span::from_seconds_f64(millis / 1e3), words).into();
        let values = waits.named().map(|(key, millis)| (key, show(millis)));
        let variables = values.into_iter().chain([("queue", explain::name(queue))]);
        writeln!(out, "{}", explain::plain(&words.with("run-waits", variables)))?;
    }
    Ok(())
}

/// Prints events in words. It keeps its line's buffer, and formats each instant's time only once.
#[derive(Default)]
struct EventPrinter {
    line: Vec<u8>,
    /// The time that the line begins with, and its length there.
    time: Option<(Time, usize)>,
}

impl EventPrinter {
    fn print(&mut self, out: &mut impl Write, words: &Words, event: &Event) -> io::Result<()> {
        let is_printed = Category::of(event) != Category::Arrival;
        let Some(sentence) = is_printed.then(|| explain::sentence(words, event)).flatten() else {
            return Ok(());
        };
        let line = &mut self.line;
        match self.time {
            Some((at, length)) if at == event.at => line.truncate(length),
            _ => {
                line.clear();
                write!(line, "{:.3}  ", event.at)?;
                self.time = Some((event.at, line.len()));
            }
        }
        let least_length = line.len() + "#123".len();
        if let Some(message) = event.message() {
            line.push(b'#');
            line.extend(itoa::Buffer::new().format(message.number).as_bytes());
        }
        line.resize(line.len().max(least_length) + 1, b' ');
        explain::parts(&sentence).for_each(|(part, _)| line.extend(part.as_bytes()));
        line.push(b'\n');
        out.write_all(line)
    }
}
