//! Tells a definitions file, a scenario and a manifest apart by its top-level keys, and recognises misspelt keys.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

use crate::recognise::{may_be_manifest, may_be_other_manifest};
use hopscope_engine::scenario::{is_json, strict_json};

/// A file with one of these keys is a definitions file, unless it also has a key of a scenario.
pub(super) const SECTIONS: [&str; 12] = [
    "rabbit_version",
    "rabbitmq_version",
    "vhosts",
    "users",
    "permissions",
    "topic_permissions",
    "parameters",
    "global_parameters",
    "policies",
    "exchanges",
    "queues",
    "bindings",
];
/// The other top-level keys that RabbitMQ writes. The import does not need them.
pub(super) const IGNORED_KEYS: [&str; 6] = [
    "explanation",
    "original_cluster_name",
    "product_name",
    "product_version",
    "rabbitmq_definition_format",
    "$schema",
];
/// The top-level keys of a scenario, except `$schema` and `description`, which both may have.
const SCENARIO_KEYS: &str = "format rabbitmq title try seed pace speed definitions plugin_types broker vhost \
    permission parameter policy exchange queue binding producer consumer program action caption expect \
    note layout imported topic_permission";
/// A file with one of these top-level keys is no scenario.
const MANIFEST_KEYS: [&str; 5] =
    ["apiVersion", "asyncapi", "durable", "format_version", "terraform_version"];
/// The keys of a scenario that Helm values may have too.
const CHART_KEYS: [&str; 2] = ["definitions", "rabbitmq"];
/// The Jaro-Winkler similarity from which one key counts as a misspelling of another.
const LEAST_SIMILARITY: f64 = 0.88;

pub(crate) enum Contents {
    /// With the text as strict JSON, in which every value keeps its offset.
    Definitions(String),
    /// The file has sections of a definitions file, but also this key of a scenario.
    Mixed(String),
    /// Only the reader of manifests can tell what the file is.
    Manifest,
    /// A scenario, or anything else. The scenario's reader says what is wrong with it.
    Other,
}

pub(crate) fn contents_of(text: &str) -> Contents {
    let manifest_if = |is_one| if is_one { Contents::Manifest } else { Contents::Other };
    let json =
        if is_json(text) { strict_json(text) } else { return manifest_if(may_be_manifest(text)) };
    let Ok(top) = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(&json) else {
        return manifest_if(may_be_other_manifest(text));
    };
    // People add a `title` to a broker's export, which does not make it a scenario.
    let is_export = SECTIONS[..2].iter().any(|key| top.contains_key(*key));
    let is_scenario_key = |key: &String| {
        let known = SECTIONS.into_iter().chain(["description"]).chain(SCENARIO_KEYS.split(' '));
        let meant = nearest_key(key, known).filter(|meant| !is_export || *meant != "title");
        meant.is_some_and(|meant| SCENARIO_KEYS.split(' ').any(|it| it == meant))
    };
    if !SECTIONS.iter().any(|key| top.contains_key(*key)) {
        let is_chart_key = |key: &str| CHART_KEYS.contains(&key) && text.contains("queues");
        let mut keys = top.keys().filter(|key| !is_chart_key(key));
        let is_scenario = top.is_empty() || keys.any(|key| is_scenario_key(key) || key == "steps");
        return manifest_if(!is_scenario || MANIFEST_KEYS.iter().any(|key| top.contains_key(*key)));
    }
    top.into_keys().find(is_scenario_key).map_or(Contents::Definitions(json), Contents::Mixed)
}

/// The known key that `key` equals or misspells. A key with more words is no misspelling:
/// `product_name` is not `producer`.
pub(super) fn nearest_key<'a>(key: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    if key.len() > 32 {
        return None;
    }
    let key = key.to_lowercase();
    let words = |key: &str| key.split(['_', '-']).count();
    let known = known.filter(|word| words(word) >= words(&key));
    let scored = known.map(|word| (strsim::jaro_winkler(&key, word), word));
    let near = scored.filter(|(score, _)| *score >= LEAST_SIMILARITY);
    near.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, word)| word)
}
