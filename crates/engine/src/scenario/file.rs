//! Reading and writing scenario files.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::document::parse;
use super::place::place_at;
use super::{FORMAT, FileError, Scenario, ScenarioError, check_format, limits};

/// Decodes a file in UTF-8, or in UTF-16 with a byte-order mark. Lines of the result end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > limits::FILE_BYTES {
        let megabytes = limits::FILE_BYTES >> 20;
        return Err(FileError::whole(ScenarioError::FileTooLarge { megabytes }));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(FileError::new(ScenarioError::NotUtf8, Some(place_at(&text, offset))));
    }
    Ok(text)
}

/// Reads a TOML or JSON file that has a `format` key. If it fails and its format is newer than
/// `newest`, the error is about the format, as that is likely to be the reason.
pub fn parse_as<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, FileError> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    if text.trim().is_empty() {
        return Err(FileError::whole(ScenarioError::EmptyFile));
    }
    parse(text).map_err(|error| {
        let version = parse(text).ok();
        let problem = version.and_then(|Version { format }| check_format(format, newest).err());
        problem.map_or_else(|| error.in_text(text), |problem| problem.in_text(text))
    })
}

/// Converts a value to JSON without its null keys. A void AMQP value stays, as it is written as a
/// table.
pub fn to_sparse_json(value: &impl serde::Serialize) -> Json {
    fn drop_nulls(json: &mut Json) {
        match json {
            Json::Object(entries) => entries.retain(|_, value| {
                drop_nulls(value);
                !value.is_null()
            }),
            Json::Array(items) => items.iter_mut().for_each(drop_nulls),
            _ => {}
        }
    }
    let mut json = serde_json::to_value(value).expect("it is plain data");
    drop_nulls(&mut json);
    json
}

impl Scenario {
    /// Reads a scenario in TOML or JSON. The result has passed [`Scenario::check`].
    pub fn read(text: &str) -> Result<Scenario, FileError> {
        let scenario: Scenario = parse_as(text, FORMAT)?;
        scenario.check().map_err(|problem| problem.in_text(text))?;
        Ok(scenario)
    }

    /// Like [`Scenario::read`], without the code that finds and describes an error.
    pub fn read_if_valid(text: &str) -> Option<Scenario> {
        if text.trim().is_empty() || text.len() > limits::FILE_BYTES {
            return None;
        }
        parse(text).ok().filter(|scenario: &Scenario| scenario.check().is_ok())
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("every part of a scenario can be written as TOML")
    }
}
