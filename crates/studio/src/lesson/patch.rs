//! A solution or a wrong answer, written as what it changes in the starting scenario.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::LessonError;
use hopscope_broker::wording::Quoted;
use hopscope_broker::{DEFAULT_VHOST, Version};
use hopscope_engine::scenario::{Document, Problem, Scenario, ScenarioError, Segment, TextNote};

pub(super) type PatchEntry = Map<String, Json>;

/// The lists of a scenario that a patch can change.
pub(super) const SECTIONS: [&str; 9] = [
    "permission",
    "policy",
    "exchange",
    "queue",
    "binding",
    "producer",
    "consumer",
    "program",
    "action",
];

/// Changes to a scenario. Each entry overwrites its keys in the scenario's entry of the same name,
/// or is added if there is none. Its `unset` lists the keys that go back to their defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Patch {
    /// A whole scenario to begin with, for changes that the other keys cannot state.
    drawing: Option<Box<Scenario>>,
    /// Applied first: it removes each entry that has all the values of one of its own.
    remove: Option<Box<Patch>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    permission: Vec<PatchEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    policy: Vec<PatchEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    exchange: Vec<PatchEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    queue: Vec<PatchEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    binding: Vec<PatchEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    producer: Vec<PatchEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    consumer: Vec<PatchEntry>,
    /// An entry may have `replace`: pairs of a text in the program's source and what takes its place.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    program: Vec<PatchEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    action: Vec<PatchEntry>,
    #[serde(skip_serializing_if = "Map::is_empty")]
    broker: PatchEntry,
    /// Replaces the scenario's layout.
    layout: Option<Json>,
    /// Replaces the scenario's text notes.
    note: Option<Vec<TextNote>>,
    /// Replaces the scenario's version.
    rabbitmq: Option<Version>,
}

impl Patch {
    pub(super) fn whole(drawing: Scenario) -> Patch {
        Patch { drawing: Some(drawing.into()), ..Patch::default() }
    }

    pub(super) fn has_programs(&self) -> bool {
        !self.program.is_empty() || self.drawing.as_ref().is_some_and(|it| !it.programs.is_empty())
    }

    fn entries(&self) -> impl Iterator<Item = (&'static str, usize, &PatchEntry)> {
        let Patch {
            permission,
            policy,
            exchange,
            queue,
            binding,
            producer,
            consumer,
            program,
            action,
            ..
        } = self;
        let lists =
            [permission, policy, exchange, queue, binding, producer, consumer, program, action];
        SECTIONS.into_iter().zip(lists).flat_map(|(section, entries)| {
            entries.iter().enumerate().map(move |(index, entry)| (section, index, entry))
        })
    }

    /// Returns the patched scenario. `path` is where the patch is in its file, for errors.
    pub(crate) fn applied_to(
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
        let start = self.drawing.as_deref().unwrap_or(start);
        let mut json = serde_json::to_value(start).expect("a scenario is plain data");
        for (section, index, unwanted) in self.remove.iter().flat_map(|remove| remove.entries()) {
            let entries = entries_of(&mut json, section);
            let before = entries.len();
            entries.retain(|entry| !entry.as_object().is_some_and(|it| has_values(it, unwanted)));
            if entries.len() == before {
                let at = [Segment::Key("remove"), Segment::Key(section), Segment::Index(index)];
                return Err(problem(&at, LessonError::NothingToRemove { section }));
            }
        }
        for (section, index, change) in self.entries() {
            let (at, entries) =
                ([Segment::Key(section), Segment::Index(index)], entries_of(&mut json, section));
            let entry = merge(entries, section, change);
            unset_keys(entry).map_err(|it| problem(&at, it))?;
            if section == "program" {
                replace_in_source(entry).map_err(|it| problem(&at, it))?;
            }
            read(&serde_json::json!({ section: [entry] }), &at)?;
        }
        self.broker.iter().for_each(|(key, value)| json["broker"][key] = value.clone());
        read(&json, &[Segment::Key("broker")])?;
        self.layout.iter().for_each(|layout| json["layout"] = layout.clone());
        let mut scenario = read(&json, &[Segment::Key("layout")])?;
        scenario.notes = self.note.clone().unwrap_or(scenario.notes);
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

pub(super) fn has_values(entry: &PatchEntry, values: &PatchEntry) -> bool {
    values.iter().all(|(key, value)| entry.get(key).unwrap_or(&Json::Null) == value)
}

/// True if the two have the same name and virtual host. Bindings and actions have no name.
pub(super) fn is_same_entry(section: &str, a: &PatchEntry, b: &PatchEntry) -> bool {
    let name = if section == "permission" { "user" } else { "name" };
    // A client's name is unique across virtual hosts, so its `vhost` is not part of its identity.
    let is_client = ["producer", "consumer"].contains(&section);
    a.get(name).is_some_and(|wanted| b.get(name) == Some(wanted))
        && (is_client || vhost(a.get("vhost")) == vhost(b.get("vhost")))
}

/// Returns the entry that has been changed or added.
fn merge<'a>(entries: &'a mut Vec<Json>, section: &str, change: &PatchEntry) -> &'a mut Json {
    let is_meant =
        |entry: &Json| entry.as_object().is_some_and(|it| is_same_entry(section, change, it));
    let index = entries.iter().position(is_meant).unwrap_or(entries.len());
    entries.resize(entries.len().max(index + 1), Map::new().into());
    change.iter().for_each(|(key, value)| entries[index][key] = value.clone());
    &mut entries[index]
}

/// Carries out the `unset` that [`merge`] has put into an entry, and removes it.
fn unset_keys(entry: &mut Json) -> Result<(), LessonError> {
    let entry = entry.as_object_mut().expect("an entry is a table");
    let keys = entry.remove("unset").map(Vec::<String>::deserialize).transpose();
    keys.or(Err(LessonError::FaultyUnset))?
        .iter()
        .flatten()
        .for_each(|key| drop(entry.remove(key)));
    Ok(())
}
