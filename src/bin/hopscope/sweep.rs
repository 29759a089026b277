//! `hopscope sweep`

use std::io::{self, Write};

use hopscope_broker::time::{Span, Statistics};
use hopscope_broker::{Limits, Version};
use hopscope_engine::sim::Totals;
use hopscope_studio::english;
use hopscope_studio::job::Job;
use hopscope_studio::sweep::{
    RunResult, Sweep, SweepError, SweepResult, SweepRun, SweepTable, SweptSetting, value_as_json,
};
use serde::Serialize;
use serde_json::{Map, Value as Json};

use crate::run::ExpectationJson;
use crate::{CommandLineError, Failure, in_english, input, print_json, progress};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: input::Paths,
    /// A setting and its values, such as consumer.worker.prefetch=1..10; give two for a grid
    #[arg(long, required = true, value_name = "SETTING=VALUES")]
    vary: Vec<String>,
    /// Stop each run at this virtual time, such as 90s or 30m
    #[arg(long, value_name = "TIME", value_parser = crate::parse_time)]
    until: Option<Span>,
    /// Print each run's results and totals as JSON, rather than a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SweepJson<'a> {
    runs: Vec<RunJson<'a>>,
}

#[derive(Serialize)]
struct RunJson<'a> {
    values: Map<String, Json>,
    #[serde(flatten)]
    result: Option<ResultJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct ResultJson<'a> {
    done: u64,
    not_done: u64,
    lost: u64,
    last_done_ms: Option<u64>,
    wait_ms: Option<Statistics<f64>>,
    latency_ms: Option<Statistics<f64>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    expectations: Vec<ExpectationJson<'a>>,
    totals: &'a Totals,
}

impl<'a> From<&'a RunResult> for ResultJson<'a> {
    fn from(result: &'a RunResult) -> ResultJson<'a> {
        ResultJson {
            done: result.ledger.done,
            not_done: result.ledger.unfinished(),
            lost: result.ledger.lost,
            last_done_ms: result.last_done.map(|time| time.elapsed().as_millis()),
            wait_ms: result.waits.map(Statistics::in_millis),
            latency_ms: result.latencies.map(Statistics::in_millis),
            expectations: result.expectations.iter().map(ExpectationJson::from).collect(),
            totals: &result.totals,
        }
    }
}

pub(crate) fn sweep(
    args: &Args,
    version: Option<Version>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let settings: Result<Vec<SweptSetting>, _> = args.vary.iter().map(|it| it.parse()).collect();
    let settings = settings.map_err(Failure::new)?;
    let scenario = args.files.read()?.open_to_run(version)?.scenario;
    let sweep = Sweep { settings, until: args.until, limits: Limits::COMMAND_LINE };
    let job = Job::new(async |progress| sweep.run(&scenario, progress).await);
    let result = progress::finish(job).map_err(|error| match error {
        SweepError::NoEnd { cause } => Failure::new(CommandLineError::NeedsCountOrUntil { cause }),
        error => Failure::new(error),
    })?;
    if args.json {
        let runs = result.runs.iter().map(|run| run_json(&result, run)).collect();
        print_json(out, &SweepJson { runs })?;
    } else {
        print_table(out, &result)?;
    }
    match result.runs.iter().filter(|run| run.result.is_err()).count() {
        0 => Ok(()),
        failed => {
            let count = result.runs.len();
            Err(Failure::new(CommandLineError::RunsWithoutResult { failed, count }))
        }
    }
}

fn run_json<'a>(sweep: &SweepResult, run: &'a SweepRun) -> RunJson<'a> {
    let values = sweep.settings.iter().zip(&run.values);
    RunJson {
        values: values.map(|(setting, it)| (setting.to_string(), value_as_json(it))).collect(),
        result: run.result.as_ref().ok().map(ResultJson::from),
        error: run.result.as_ref().err().map(in_english),
    }
}

/// Each column is aligned to the right. A run without a result has its error instead.
fn print_table(out: &mut impl Write, sweep: &SweepResult) -> io::Result<()> {
    let SweepTable { titles, rows } = sweep.table(&english());
    let keys = sweep.settings.iter().map(|setting| {
        let is_shared = sweep.settings.iter().filter(|it| it.key == setting.key).count() > 1;
        if is_shared { setting.to_string() } else { setting.key.to_string() }
    });
    let mut lines = vec![(Vec::from_iter(keys.chain(titles)), None)];
    lines.extend(sweep.runs.iter().zip(rows).map(|(run, row)| match row {
        Ok(cells) => ([run.values.clone(), cells].concat(), None),
        Err(error) => (run.values.clone(), Some(error)),
    }));
    let width = |column: usize| {
        let cells = lines.iter().filter_map(|(cells, _)| cells.get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    for (cells, error) in &lines {
        let padded = cells.iter().enumerate().map(|(at, cell)| format!("{cell:>0$}", width(at)));
        writeln!(out, "{}", Vec::from_iter(padded.chain(error.clone())).join("  "))?;
    }
    Ok(())
}
