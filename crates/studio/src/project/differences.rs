//! The settings in which two compared drawings differ.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::Value as Json;

use super::pairing::Pairing;
use hopscope_engine::scenario::{Consumer, NodeId, Scenario, Subscription, to_sparse_json};

/// The top-level keys that do not affect a run.
const COSMETIC: [&str; 10] = [
    "$schema",
    "format",
    "imported",
    "title",
    "description",
    "try",
    "layout",
    "note",
    "pace",
    "speed",
];
/// AMQP's tables. Their keys are the user's, and each value is compared whole.
const TABLES: [&str; 4] = ["arguments", "headers", "definition", "value"];
/// The lists whose order can change a run.
const ORDERED: [&str; 6] = ["producer", "consumer", "action", "send", "publish", "rules"];

#[derive(Clone, Debug, PartialEq)]
pub struct SettingDifference {
    /// Such as `consumer worker-1 prefetch`.
    pub setting: String,
    pub values: [Option<String>; 2],
}

/// One name for a node that has a name on each side.
pub(super) fn joint_name([a, b]: [&NodeId; 2]) -> String {
    if a.name() == b.name() { a.name().to_string() } else { format!("{} ({})", a.name(), b.name()) }
}

/// The differences of two drawings that are not on screen together.
pub(crate) fn differences_of(scenarios: [Scenario; 2]) -> Vec<SettingDifference> {
    between(&Pairing::new(scenarios.map(Into::into)))
}

pub(super) fn between(pairing: &Pairing) -> Vec<SettingDifference> {
    // A renamed node gets one name on both sides, so that what refers to it does not differ.
    let mut scenarios = pairing.scenarios().each_ref().map(|it| Scenario::clone(it));
    let mut found = Vec::new();
    for [a, b] in pairing.pairs().filter(|[a, b]| a != b && a.renamed(b.name().clone()) == *b) {
        let vhost = if a.is_client() { None } else { pairing.scenarios()[0].vhost_of(a) };
        let place = within(vhost.as_deref(), a.kind(), a.name());
        let values = [a, b].map(|node| Some(node.name().to_string()));
        found.push(SettingDifference { setting: format!("{place} name"), values });
        let name = joint_name([a, b]).into();
        scenarios[0].rename(a, &name);
        scenarios[1].rename(b, &name);
    }
    let versions = scenarios.each_ref().map(|it| Some(it.version().to_string()));
    if versions[0] != versions[1] {
        found.push(SettingDifference { setting: "rabbitmq".into(), values: versions });
    }
    let [a, b] = scenarios.map(|it| settings(Scenario { rabbitmq: None, ..it }));
    compare_fields(&mut found, "", [&a, &b]);
    found
}

fn settings(mut scenario: Scenario) -> Json {
    scenario.captions.iter_mut().for_each(|caption| caption.highlight.sort());
    let mut json = to_sparse_json(&scenario);
    // A file has all of the broker's settings or none.
    json["broker"] = to_sparse_json(&scenario.broker);
    for (index, consumer) in scenario.consumers.iter().enumerate() {
        spell_out_subscriptions(&mut json["consumer"][index], consumer);
    }
    if let Some(fields) = json.as_object_mut() {
        fields.retain(|key, _| !COSMETIC.contains(&key.as_str()));
    }
    json.sort_all_objects();
    json
}

/// Makes the names of a consumer's queues one setting, and each prefetch of a queue another.
fn spell_out_subscriptions(json: &mut Json, consumer: &Consumer) {
    json["queue"] = match &consumer.queues[..] {
        [] => Json::Null,
        [only] => Json::from(&*only.name),
        several => several.iter().map(|it| &*it.name).collect(),
    };
    for Subscription { name, prefetch } in &consumer.queues {
        json[format!("queue {name} prefetch")] = Json::from(*prefetch);
    }
    if let Some(fields) = json.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
}

fn keys(objects: [&Json; 2]) -> BTreeSet<&String> {
    objects.into_iter().filter_map(Json::as_object).flat_map(|fields| fields.keys()).collect()
}

fn below(path: &str, step: &str) -> String {
    if path.is_empty() { step.to_owned() } else { format!("{path} {step}") }
}

fn compare_fields(found: &mut Vec<SettingDifference>, path: &str, objects: [&Json; 2]) {
    for key in keys(objects) {
        let values = objects.map(|object| &object[key]);
        let lists = values.map(|value| value.as_array().map_or(&[][..], Vec::as_slice));
        if values[0] == values[1] {
            continue;
        } else if TABLES.contains(&key.as_str()) {
            for name in keys(values) {
                let setting = below(&below(path, key), name);
                compare_values(found, setting, values.map(|table| &table[name]));
            }
        } else if values.iter().all(|value| value.is_object()) {
            compare_fields(found, &below(path, key), values);
        } else if lists.into_iter().flatten().any(Json::is_object) {
            compare_lists(found, path, key, lists);
        } else {
            compare_values(found, below(path, key), values);
        }
    }
}

fn compare_values(found: &mut Vec<SettingDifference>, setting: String, values: [&Json; 2]) {
    if values[0] != values[1] {
        let values = values.map(|value| (!value.is_null()).then(|| show(value)));
        found.push(SettingDifference { setting, values });
    }
}

/// Text is quoted if it could be taken for a number, or begins or ends with a space.
fn show(value: &Json) -> String {
    let is_plain = |text: &str| {
        !text.is_empty() && text.trim() == text && serde_json::from_str::<Json>(text).is_err()
    };
    match value {
        Json::String(text) if is_plain(text) => text.clone(),
        Json::Object(fields) => {
            let fields = fields.iter().map(|(key, value)| format!("{key} = {}", show(value)));
            format!("{{ {} }}", fields.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

fn compare_lists(
    found: &mut Vec<SettingDifference>,
    path: &str,
    section: &str,
    lists: [&[Json]; 2],
) {
    let partners = match_entries(section, lists);
    let place =
        |side: usize, index: usize| below(path, &label(section, &lists[side][index], index));
    for (index, entry) in lists[0].iter().enumerate() {
        match partners.get(&index) {
            Some(&other) => compare_fields(found, &place(0, index), [entry, &lists[1][other]]),
            None => compare_values(found, place(0, index), [entry, &Json::Null]),
        }
    }
    let taken: BTreeSet<_> = partners.values().collect();
    for (index, entry) in lists[1].iter().enumerate().filter(|(index, _)| !taken.contains(index)) {
        compare_values(found, place(1, index), [&Json::Null, entry]);
    }
    if ORDERED.contains(&section) && !partners.values().is_sorted() {
        let mut order: Vec<_> = partners.iter().map(|(&a, &b)| [a, b]).collect();
        let values = [0, 1].map(|side| {
            order.sort_by_key(|pair| pair[side]);
            let names = order.iter().map(|&[index, _]| entry_name(&lists[0][index], index));
            Some(names.collect::<Vec<_>>().join(", "))
        });
        found.push(SettingDifference { setting: below(&below(path, section), "order"), values });
    }
}

/// The fields that make two entries the same one, from the best evidence to the weakest.
fn identities(section: &str) -> &'static [&'static [&'static str]] {
    match section {
        "producer" | "consumer" => &[&["name"]],
        "vhost" | "exchange" | "queue" | "policy" | "parameter" => {
            &[&["vhost", "component", "operator", "name"]]
        }
        "permission" => &[&["vhost", "user"]],
        "topic_permission" => &[&["vhost", "user", "exchange"]],
        "binding" => &[
            &["vhost", "source", "queue", "exchange", "key", "arguments"],
            &["vhost", "source", "queue", "exchange", "key"],
            &["vhost", "source", "queue", "exchange"],
        ],
        "action" => &[&["vhost", "producer", "consumer", "queue"]],
        _ => &[&["key"], &[]],
    }
}

/// For entries of the first list, the index of their partner in the second. Equal ones go first.
fn match_entries(section: &str, lists: [&[Json]; 2]) -> BTreeMap<usize, usize> {
    let mut partners = BTreeMap::new();
    for fields in [None].into_iter().chain(identities(section).iter().map(Some)) {
        let identity = |entry: &Json| match fields {
            Some(fields) => fields.iter().map(|&field| entry[field].to_string()).collect(),
            None => vec![entry.to_string()],
        };
        let taken: BTreeSet<usize> = partners.values().copied().collect();
        let mut free = BTreeMap::<Vec<String>, VecDeque<usize>>::new();
        for index in (0..lists[1].len()).filter(|index| !taken.contains(index)) {
            free.entry(identity(&lists[1][index])).or_default().push_back(index);
        }
        for (index, entry) in lists[0].iter().enumerate() {
            if !partners.contains_key(&index)
                && let Some(other) = free.get_mut(&identity(entry)).and_then(VecDeque::pop_front)
            {
                partners.insert(index, other);
            }
        }
    }
    partners
}

fn entry_name(entry: &Json, index: usize) -> String {
    let name = entry["name"].as_str().or(entry["user"].as_str());
    name.map_or_else(|| (index + 1).to_string(), str::to_owned)
}

/// Such as `queue jobs`, `vhost shop binding logs → errors` or `send 2`.
fn label(section: &str, entry: &Json, index: usize) -> String {
    let text = |field| entry.get(field).and_then(Json::as_str);
    match section {
        "binding" => {
            let ends = [text("source"), text("queue").or(text("exchange"))];
            within(text("vhost"), section, &ends.map(Option::unwrap_or_default).join(" → "))
        }
        "producer" | "consumer" => within(None, section, &entry_name(entry, index)),
        _ => within(text("vhost"), section, &entry_name(entry, index)),
    }
}

fn within(vhost: Option<&str>, section: &str, name: &str) -> String {
    match vhost.filter(|&vhost| vhost != hopscope_broker::DEFAULT_VHOST) {
        Some(vhost) => format!("vhost {vhost} {section} {name}"),
        None => format!("{section} {name}"),
    }
}
