//! A solution or a wrong answer, written as what it changes in the starting scenario.

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::LessonError;
use hopscope_broker::wording::Quoted;
use hopscope_broker::{DEFAULT_VHOST, Version};
use hopscope_engine::scenario::{Document, Problem, Scenario, ScenarioError, Segment};

type PatchEntry = Map<String, Json>;

/// Changes to a scenario. Each entry overwrites its keys in the scenario's entry of the same name,
/// or is added if there is none.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Patch {
    /// Applied first: it removes each entry that has all the values of one of its own.
    remove: Option<Box<Patch>>,
    permission: Vec<PatchEntry>,
    policy: Vec<PatchEntry>,
    exchange: Vec<PatchEntry>,
    queue: Vec<PatchEntry>,
    binding: Vec<PatchEntry>,
    producer: Vec<PatchEntry>,
    consumer: Vec<PatchEntry>,
    /// An entry may have `replace`: pairs of a text in the program's source and what takes its place.
    pub(super) program: Vec<PatchEntry>,
    action: Vec<PatchEntry>,
    broker: PatchEntry,
    /// Replaces the scenario's layout.
    layout: Option<Json>,
    /// Replaces the scenario's version.
    rabbitmq: Option<Version>,
}

impl Patch {
    fn entries(&self) -> impl Iterator<Item = (&'static str, usize, &PatchEntry)> {
        let sections = [
            ("permission", &self.permission),
            ("policy", &self.policy),
            ("exchange", &self.exchange),
            ("queue", &self.queue),
            ("binding", &self.binding),
            ("producer", &self.producer),
            ("consumer", &self.consumer),
            ("program", &self.program),
            ("action", &self.action),
        ];
        sections.into_iter().flat_map(|(section, entries)| {
            entries.iter().enumerate().map(move |(index, entry)| (section, index, entry))
        })
    }

    /// Returns the patched scenario. `path` is where the patch is in its file, for errors.
    pub(super) fn applied_to(
        &self,
        start: &Scenario,
        path: &[Segment],
    ) -> Result<Scenario, Problem<LessonError>> {
        let problem =
            |below: &[Segment], cause: LessonError| Problem { path: [path, below].concat(), cause };
        let read = |json: &Json, below: &[Segment]| {
            let read = Document::of_value(json).read::<Scenario>();
            read.map_err(|error| problem(below, ScenarioError::from(error.cause).into()))
        };
        let mut json = serde_json::to_value(start).expect("a scenario is plain data");
        for (section, index, unwanted) in self.remove.iter().flat_map(|remove| remove.entries()) {
            let entries = entries_of(&mut json, section);
            let before = entries.len();
            entries.retain(|entry| !unwanted.iter().all(|(key, value)| entry[key] == *value));
            if entries.len() == before {
                let at = [Segment::Key("remove"), Segment::Key(section), Segment::Index(index)];
                return Err(problem(&at, LessonError::NothingToRemove { section }));
            }
        }
        for (section, index, change) in self.entries() {
            let (at, entries) =
                ([Segment::Key(section), Segment::Index(index)], entries_of(&mut json, section));
            merge(entries, section, change);
            if section == "program" {
                entries
                    .iter_mut()
                    .try_for_each(replace_in_source)
                    .map_err(|it| problem(&at, it))?;
            }
            read(&json, &at)?;
        }
        self.broker.iter().for_each(|(key, value)| json["broker"][key] = value.clone());
        read(&json, &[Segment::Key("broker")])?;
        self.layout.iter().for_each(|layout| json["layout"] = layout.clone());
        let mut scenario = read(&json, &[Segment::Key("layout")])?;
        scenario.rabbitmq = self.rabbitmq.or(scenario.rabbitmq);
        scenario
            .check()
            .map_err(|found| problem(&found.path[..found.path.len().min(1)], found.cause.into()))?;
        Ok(scenario)
    }
}

fn entries_of<'a>(scenario: &'a mut Json, section: &str) -> &'a mut Vec<Json> {
    if scenario[section].is_null() {
        scenario[section] = Json::Array(Vec::new());
    }
    scenario[section].as_array_mut().expect("a section is a list")
}

/// Carries out the `replace` that [`merge`] has put into a program, and removes it.
pub(crate) fn replace_in_source(program: &mut Json) -> Result<(), LessonError> {
    let Some(pairs) = program.as_object_mut().and_then(|it| it.remove("replace")) else {
        return Ok(());
    };
    let pairs = Vec::<(String, String)>::deserialize(pairs).or(Err(LessonError::FaultyReplace))?;
    for (old, new) in pairs {
        let source = program["source"].as_str().ok_or(LessonError::FaultyReplace)?;
        if source.matches(&old).count() != 1 {
            return Err(LessonError::NotOnceInProgram { text: Quoted(old) });
        }
        program["source"] = source.replacen(&old, &new, 1).into();
    }
    Ok(())
}

fn vhost(written: Option<&Json>) -> &str {
    written.and_then(Json::as_str).unwrap_or(DEFAULT_VHOST)
}

fn merge(entries: &mut Vec<Json>, section: &str, change: &PatchEntry) {
    let name = if section == "permission" { "user" } else { "name" };
    // A client's name is unique across virtual hosts, so its `vhost` is not part of its identity.
    let is_client = ["producer", "consumer"].contains(&section);
    let is_meant = |entry: &&mut Json| {
        change.get(name).is_some_and(|wanted| entry[name] == *wanted)
            && (is_client || vhost(entry.get("vhost")) == vhost(change.get("vhost")))
    };
    match entries.iter_mut().find(is_meant) {
        Some(entry) => change.iter().for_each(|(key, value)| entry[key] = value.clone()),
        None => entries.push(change.clone().into()),
    }
}
