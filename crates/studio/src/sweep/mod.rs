//! A sweep: one whole run of a scenario for each value of a setting.

mod chart;
mod error;
mod form;
mod run;
mod setting;
mod table;
mod values;

pub use chart::{SweepChart, SweepLine};
pub use error::SweepError;
pub use form::{SweepForm, SweepState};
pub use run::RunResult;
pub use setting::{Setting, Target};
pub use table::SweepTable;
pub use values::value_as_json;

use std::str::FromStr;

use hopscope_broker::Limits;
use hopscope_broker::time::{Span, Time};
use hopscope_broker::wording::{ToWording, TypedText};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::sim::RunError;

use crate::job::JobProgress;

/// The most runs in one sweep.
const MOST_RUNS: usize = 100;

/// A setting, and the values that it takes in turn.
#[derive(Clone, Debug, PartialEq)]
pub struct SweptSetting {
    pub setting: Setting,
    pub values: Vec<String>,
}

/// Several settings are swept through every combination of their values.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    pub settings: Vec<SweptSetting>,
    /// Without it, each run goes on until nothing is left to happen.
    pub until: Option<Span>,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SweepResult {
    pub settings: Vec<Setting>,
    pub runs: Vec<SweepRun>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SweepRun {
    /// One for each setting.
    pub values: Vec<String>,
    /// A run that passes a limit or never ends has no result. The others still do.
    pub result: Result<RunResult, RunError>,
}

impl SweptSetting {
    /// `values` is a list with commas, in which an entry may be a range.
    pub fn new(setting: Setting, values: &str) -> Result<SweptSetting, SweepError> {
        Ok(SweptSetting { setting, values: values::parse(values, MOST_RUNS)? })
    }
}

/// Reads `consumer.worker.prefetch=1..10`.
impl FromStr for SweptSetting {
    type Err = SweepError;

    fn from_str(text: &str) -> Result<SweptSetting, SweepError> {
        let (setting, values) = text.rsplit_once('=').ok_or(SweepError::NoValues)?;
        SweptSetting::new(setting.parse()?, values)
    }
}

impl Sweep {
    /// Checks every value before it starts the first run.
    pub async fn run(
        &self,
        scenario: &Scenario,
        progress: &JobProgress,
    ) -> Result<SweepResult, SweepError> {
        if !scenario.programs.is_empty() {
            return Err(SweepError::HasPrograms);
        }
        let combinations = self.combinations()?;
        for values in &combinations {
            self.apply(scenario, values)?;
            progress.report(0.0).await;
        }
        let (count, until) = (combinations.len(), self.until.map(|until| Time::START + until));
        let mut runs = Vec::new();
        for (index, values) in combinations.into_iter().enumerate() {
            let varied = self.apply(scenario, &values)?;
            let result =
                run::measure(varied, until, self.limits, &progress.nth(index, count)).await;
            if let Err(cause @ RunError::EndlessProducer { .. }) = result {
                return Err(SweepError::NoEnd { cause });
            }
            runs.push(SweepRun { values, result });
        }
        let settings = self.settings.iter().map(|it| it.setting.clone()).collect();
        Ok(SweepResult { settings, runs })
    }

    /// The values of each run. Those of the last setting change fastest.
    fn combinations(&self) -> Result<Vec<Vec<String>>, SweepError> {
        let mut all = vec![Vec::new()];
        for (index, SweptSetting { setting, values }) in self.settings.iter().enumerate() {
            if self.settings[..index].iter().any(|earlier| earlier.setting == *setting) {
                return Err(SweepError::SettingTwice { setting: setting.to_string() });
            }
            if all.len() * values.len() > MOST_RUNS {
                return Err(SweepError::TooManyRuns { limit: MOST_RUNS });
            }
            let extend = |start: &Vec<String>| {
                let longer = values.iter().map(|it| [start, std::slice::from_ref(it)].concat());
                longer.collect::<Vec<_>>()
            };
            all = all.iter().flat_map(extend).collect();
        }
        if all.len() < 2 { Err(SweepError::OneRun) } else { Ok(all) }
    }

    fn apply(&self, scenario: &Scenario, values: &[String]) -> Result<Scenario, SweepError> {
        let mut varied = Scenario { captions: Vec::new(), ..scenario.clone() };
        let mut changes: Vec<_> = self.settings.iter().map(|it| &it.setting).zip(values).collect();
        // Instances are added last, so that they have the other changes too.
        changes.sort_by_key(|(setting, _)| setting.adds_instances());
        for (setting, value) in changes {
            setting.apply(&mut varied, value)?;
            varied.check().map_err(|problem| setting.refuse(value, &problem))?;
        }
        Ok(varied)
    }
}

impl Setting {
    fn refuse(&self, value: &str, cause: &impl ToWording) -> SweepError {
        let (setting, value) = (self.to_string(), TypedText(value.into()));
        SweepError::Refused { setting, value, cause: cause.to_wording() }
    }
}
