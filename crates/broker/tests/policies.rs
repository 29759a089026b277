//! Each version takes the policies that the real RabbitMQ took, and refuses the others in its words.

use hopscope_broker::{Policy, Version};
use serde_json::{Value, json};

#[test]
fn a_definition_is_checked_as_recorded() {
    let recorded = include_str!("../../../tests/conformance/policies.json");
    let entries: Vec<Value> = serde_json::from_str(recorded).unwrap();
    assert!(!entries.is_empty());
    for (entry, version) in entries.iter().flat_map(|it| Version::ALL.map(|version| (it, version)))
    {
        let (definition, operator) = (&entry["definition"], entry["operator"] == true);
        let policy =
            json!({"name": "p", "pattern": "", "definition": definition, "operator": operator});
        let policy: Policy = serde_json::from_value(policy).unwrap();
        let refusal = policy.validate(version.rules()).err().map(|error| error.text);
        match entry[version.name()].as_str() {
            // RabbitMQ's check crashed, and gave no reason.
            Some("") => assert!(refusal.is_some(), "{entry} on {version}"),
            reason => assert_eq!(refusal.as_deref(), reason, "{entry} on {version}"),
        }
    }
}
