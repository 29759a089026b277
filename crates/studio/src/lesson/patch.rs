//! A solution or a wrong answer, written as what it changes in the starting scenario.

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::LessonError;
use hopscope_broker::DEFAULT_VHOST;
use hopscope_engine::scenario::{Document, Problem, Scenario, ScenarioError, Segment};

type Item = Map<String, Json>;

/// An item changes the keys that it has in the one with its name, or is added if there is none.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Patch {
    /// Items that have all the values of one of these go first.
    remove: Option<Box<Patch>>,
    permission: Vec<Item>,
    policy: Vec<Item>,
    exchange: Vec<Item>,
    queue: Vec<Item>,
    binding: Vec<Item>,
    producer: Vec<Item>,
    consumer: Vec<Item>,
    action: Vec<Item>,
    broker: Item,
    /// In place of the start's.
    layout: Option<Json>,
}

impl Patch {
    fn items(&self) -> impl Iterator<Item = (&'static str, usize, &Item)> {
        let sections = [
            ("permission", &self.permission),
            ("policy", &self.policy),
            ("exchange", &self.exchange),
            ("queue", &self.queue),
            ("binding", &self.binding),
            ("producer", &self.producer),
            ("consumer", &self.consumer),
            ("action", &self.action),
        ];
        sections.into_iter().flat_map(|(section, items)| {
            items.iter().enumerate().map(move |(index, item)| (section, index, item))
        })
    }

    /// `path` is the change's own in its file, for a problem to point there.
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
        for (section, index, unwanted) in self.remove.iter().flat_map(|remove| remove.items()) {
            let items = items_of(&mut json, section);
            let before = items.len();
            items.retain(|item| !unwanted.iter().all(|(key, value)| item[key] == *value));
            if items.len() == before {
                let at = [Segment::Key("remove"), Segment::Key(section), Segment::Index(index)];
                return Err(problem(&at, LessonError::NothingToRemove { section }));
            }
        }
        for (section, index, change) in self.items() {
            merge(items_of(&mut json, section), section, change);
            read(&json, &[Segment::Key(section), Segment::Index(index)])?;
        }
        self.broker.iter().for_each(|(key, value)| json["broker"][key] = value.clone());
        read(&json, &[Segment::Key("broker")])?;
        self.layout.iter().for_each(|layout| json["layout"] = layout.clone());
        let scenario = read(&json, &[Segment::Key("layout")])?;
        scenario
            .check()
            .map_err(|found| problem(&found.path[..found.path.len().min(1)], found.cause.into()))?;
        Ok(scenario)
    }
}

fn items_of<'a>(scenario: &'a mut Json, section: &str) -> &'a mut Vec<Json> {
    if scenario[section].is_null() {
        scenario[section] = Json::Array(Vec::new());
    }
    scenario[section].as_array_mut().expect("a section is a list")
}

fn vhost(written: Option<&Json>) -> &str {
    written.and_then(Json::as_str).unwrap_or(DEFAULT_VHOST)
}

fn merge(items: &mut Vec<Json>, section: &str, change: &Item) {
    let name = if section == "permission" { "user" } else { "name" };
    // Clients have one name across all virtual hosts, so for them `vhost` is a setting.
    let is_client = ["producer", "consumer"].contains(&section);
    let is_meant = |item: &&mut Json| {
        change.get(name).is_some_and(|wanted| item[name] == *wanted)
            && (is_client || vhost(item.get("vhost")) == vhost(change.get("vhost")))
    };
    match items.iter_mut().find(is_meant) {
        Some(item) => change.iter().for_each(|(key, value)| item[key] = value.clone()),
        None => items.push(change.clone().into()),
    }
}
