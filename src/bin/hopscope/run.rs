//! `hopscope run`

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use hopscope::explain::{self, Words};
use hopscope::sim::{Ending, Event, Sim};
use hopscope::time::{Span, Time};
use hopscope::timeline::Topic;

use crate::{Failure, input, print_json};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Stop at this virtual time, such as 90s or 30m
    #[arg(long, value_name = "TIME")]
    until: Option<Span>,
    /// Print the totals as JSON, rather than the events in words
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut sim = Sim::new(input::scenario(&args.file)?.into());
    let (words, mut written) = (Words::english(), Ok(()));
    let ending = sim.run(args.until.map(|until| Time::START + until), |event| {
        if !args.json {
            written = print_event(out, &words, &event);
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;
    let why = match ending {
        Ending::Quiet | Ending::TimeUp | Ending::Interrupted if args.json => {
            return Ok(print_json(out, &sim.totals())?);
        }
        Ending::Quiet | Ending::TimeUp | Ending::Interrupted => return Ok(()),
        Ending::EndlessProducer(name) => {
            format!(
                "this run never ends: the producer {name:?} has `every` without `count`. Give it a count, or use --until"
            )
        }
        Ending::Loop(name) => {
            format!(
                "stopped at {}: the consumer {name:?} keeps a message in a loop that takes no time",
                sim.now()
            )
        }
        Ending::Endless => {
            format!(
                "stopped at {}: messages still go round in a loop, long after the last was sent. Use --until",
                sim.now()
            )
        }
        Ending::Overloaded => {
            format!("stopped at {}: there are more messages than Hopscope simulates", sim.now())
        }
    };
    Err(Failure::new(why))
}

fn print_event(out: &mut impl Write, words: &Words, event: &Event) -> io::Result<()> {
    let is_told = Topic::of(event) != Topic::Arrival;
    let Some(sentence) = is_told.then(|| explain::sentence(words, event)).flatten() else {
        return Ok(());
    };
    let number = event.message().map_or_else(String::new, |message| format!("#{}", message.number));
    writeln!(out, "{:.3}  {number:<4} {}", event.at, explain::plain(&sentence))
}
