//! Tells a definitions file from a scenario by its keys, and finds the keys that it would lose.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

use hopscope_engine::scenario::{is_json, strict_json};

/// A file with one of these is definitions, unless it also has a part of a scenario.
pub const SECTIONS: [&str; 12] = [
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
/// What else RabbitMQ writes at the top of a file.
pub const REMARKS: [&str; 6] = [
    "explanation",
    "original_cluster_name",
    "product_name",
    "product_version",
    "rabbitmq_definition_format",
    "$schema",
];
/// The top-level keys of a scenario, but for `$schema` and `description`, which both may have.
const OF_A_SCENARIO: &str = "format title try seed pace speed definitions plugin_types broker vhost \
    permission parameter policy exchange queue binding producer consumer action caption expect \
    layout imported";
/// The Jaro-Winkler similarity from which one key is taken for a slip of another.
const LEAST_SIMILARITY: f64 = 0.88;

pub enum Contents {
    /// As strict JSON, in which every value has the place that it has in the text.
    Definitions(String),
    /// Sections of a definitions file, beside this key of a scenario.
    Mixed(String),
    /// A scenario, or anything else. The scenario's reader says what is wrong with it.
    Other,
}

pub fn contents_of(text: &str) -> Contents {
    let json = if is_json(text) { strict_json(text) } else { return Contents::Other };
    let top = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(&json).unwrap_or_default();
    if !SECTIONS.iter().any(|key| top.contains_key(*key)) {
        return Contents::Other;
    }
    // People give a broker's own export a title.
    let is_export = SECTIONS[..2].iter().any(|key| top.contains_key(*key));
    let is_of_a_scenario = |key: &String| {
        let known = SECTIONS.into_iter().chain(["description"]).chain(OF_A_SCENARIO.split(' '));
        let meant = meant_key(key, known).filter(|meant| !is_export || *meant != "title");
        meant.is_some_and(|meant| OF_A_SCENARIO.split(' ').any(|it| it == meant))
    };
    top.into_keys().find(is_of_a_scenario).map_or(Contents::Definitions(json), Contents::Mixed)
}

/// The known key that this one is, or is a slip of. One with a word more, as `product_name` has
/// beside `producer`, is another key.
pub fn meant_key<'a>(key: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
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
