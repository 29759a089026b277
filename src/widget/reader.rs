//! Reads a sound scenario with as little code as will do.
//!
//! Reading a format straight into a scenario takes much code for each type, so TOML is rewritten as
//! JSON, and JSON is parsed as a plain value. That loses the places of faults, which the full build
//! then explains.

use serde::Deserialize;
use toml::de::{DeTable, DeValue};

use super::values::Parsed;
use hopscope_engine::scenario::{Scenario, check_keys, is_json, limits};

/// What [`Scenario::read`] gives, or nothing.
pub fn read(text: &str) -> Option<Scenario> {
    if text.trim().is_empty() || text.len() > limits::FILE_BYTES {
        return None;
    }
    let mut json = String::new();
    if is_json(text) {
        check_keys(text).ok()?;
        json += text;
    } else {
        write(&DeValue::Table(DeTable::parse(text).ok()?.into_inner()), &mut json)?;
    }
    let parsed = serde_json::from_str(&json).ok()?;
    Scenario::deserialize(Parsed(&parsed)).ok().filter(|scenario| scenario.check().is_ok())
}

fn write(value: &DeValue, json: &mut String) -> Option<()> {
    let quoted = |text: &str| serde_json::to_string(text).ok();
    match value {
        DeValue::String(text) => *json += &quoted(text)?,
        DeValue::Boolean(flag) => *json += &flag.to_string(),
        DeValue::Integer(it) => {
            *json += &i128::from_str_radix(it.as_str(), it.radix()).ok()?.to_string()
        }
        DeValue::Float(it) => *json += it.as_str().trim_start_matches('+'),
        DeValue::Datetime(_) => return None,
        DeValue::Array(items) => {
            json.push('[');
            for (index, item) in items.iter().enumerate() {
                json.extend((index > 0).then_some(','));
                write(item.get_ref(), json)?;
            }
            json.push(']');
        }
        DeValue::Table(entries) => {
            json.push('{');
            for (index, (key, value)) in entries.iter().enumerate() {
                json.extend((index > 0).then_some(','));
                *json += &(quoted(key.get_ref())? + ":");
                write(value.get_ref(), json)?;
            }
            json.push('}');
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_every_example_as_the_full_reader_does() {
        for file in std::fs::read_dir("content/examples").unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            assert_eq!(read(&text), Some(Scenario::read(&text).unwrap()));
        }
    }

    #[test]
    fn it_reads_every_key_of_the_format_as_the_full_reader_does() {
        let scenario = Scenario::read(include_str!("../../tests/fixtures/format-1.toml")).unwrap();
        for text in [scenario.to_toml(), serde_json::to_string(&scenario).unwrap()] {
            assert_eq!(read(&text).as_ref(), Some(&scenario));
        }
    }

    #[test]
    fn it_agrees_with_the_full_reader_on_odd_values() {
        let sound =
            ["1", "1.0", "+1e3", "1_0.5", "-0", "0xff", r#""\"\u0000""#, "[{ b = 1, a = [] }]"];
        let faulty = ["nan", "-inf", "1979-05-27", "9223372036854775808", "1e999", ""];
        for value in sound.into_iter().chain(faulty) {
            let text = format!("[[producer]]\nname = 'p'\nsend = [{{ headers.h = {value} }}]");
            assert_eq!(read(&text), Scenario::read(&text).ok(), "{value}");
            assert_eq!(read(&text).is_some(), sound.contains(&value), "{value}");
        }
    }
}
