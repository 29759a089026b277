//! Reads the JSON of a request, and converts between JSON and field tables.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hopscope_broker::amqp::{Name, SHORT_STRING_BYTES, Table, Value};
use serde_json::{Map, Value as Json};

use super::answer::{Answer, ApiError, bad_request};

/// Deeper tables would not fit into the JSON that the page reads.
const DEEPEST_TABLE: usize = 16;

/// A JSON object. A `null` in it counts as missing.
#[derive(Default)]
pub(super) struct Fields(Map<String, Json>);

impl Fields {
    /// An empty body is an empty object.
    pub(super) fn parse(body: &[u8]) -> Answer<Fields> {
        match body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body) {
            [] => Ok(Fields::default()),
            json => serde_json::from_slice(json).map(Fields).map_err(|_| bad_request("not_json")),
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Json> {
        self.0.get(key).filter(|value| !value.is_null())
    }

    pub(super) fn require(&self, keys: &[&str]) -> Answer<()> {
        let missing = keys.iter().filter(|key| self.get(key).is_none());
        let missing: Vec<_> = missing.map(|key| format!("{{key_missing,{key}}}")).collect();
        match missing[..] {
            [] => Ok(()),
            _ => Err(bad_request(format!("[{}]", missing.join(",")))),
        }
    }

    /// Reads a value if it is there. `expected` says what `read` takes.
    fn read<'a, T>(
        &'a self,
        key: &str,
        expected: &str,
        read: impl FnOnce(&'a Json) -> Option<T>,
    ) -> Answer<Option<T>> {
        self.get(key).map(|value| read(value).ok_or_else(|| unexpected(key, expected))).transpose()
    }

    pub(super) fn text(&self, key: &str) -> Answer<Option<&str>> {
        self.read(key, "a string", Json::as_str)
    }

    /// A text that fits into one of AMQP's short strings.
    pub(super) fn name(&self, key: &str) -> Answer<Option<Name>> {
        self.text(key)?.map(|text| short_string(key, text)).transpose()
    }

    pub(super) fn required_text(&self, key: &str) -> Answer<&str> {
        self.require(&[key])?;
        Ok(self.text(key)?.unwrap_or_default())
    }

    pub(super) fn required_name(&self, key: &str) -> Answer<Name> {
        short_string(key, self.required_text(key)?)
    }

    /// RabbitMQ also takes a flag or a number in quotes.
    pub(super) fn flag(&self, key: &str) -> Answer<Option<bool>> {
        self.read(key, "true or false", |it| it.as_bool().or_else(|| it.as_str()?.parse().ok()))
    }

    pub(super) fn number<T: TryFrom<i64>>(&self, key: &str) -> Answer<Option<T>> {
        self.read(key, "an integer in range", |it| {
            it.as_i64().or_else(|| it.as_str()?.parse().ok())?.try_into().ok()
        })
    }

    pub(super) fn base64(&self, key: &str) -> Answer<Option<Vec<u8>>> {
        self.read(key, "base64", |it| STANDARD.decode(it.as_str()?).ok())
    }

    /// A list, or a text with commas.
    pub(super) fn tags(&self) -> Answer<Option<Vec<Name>>> {
        self.read("tags", "a string or a list of strings", |tags| match tags {
            Json::Array(tags) => tags.iter().map(|tag| Some(tag.as_str()?.into())).collect(),
            text => {
                let tags = text.as_str()?.split(',').map(str::trim);
                Some(tags.filter(|tag| !tag.is_empty()).map(Name::from).collect())
            }
        })
    }

    /// A missing object is an empty one. Erlang writes an empty one as `[]`.
    pub(super) fn object(&self, key: &str) -> Answer<Fields> {
        let object = self.read(key, "an object", |it| match it {
            Json::Array(items) if items.is_empty() => Some(Map::new()),
            other => other.as_object().cloned(),
        });
        Ok(Fields(object?.unwrap_or_default()))
    }

    pub(super) fn objects(&self, key: &str) -> Answer<Vec<Fields>> {
        let objects = self.read(key, "a list of objects", |list| {
            list.as_array()?.iter().map(|it| it.as_object().cloned().map(Fields)).collect()
        });
        Ok(objects?.unwrap_or_default())
    }

    /// Arguments or headers, in which RabbitMQ makes every integer a long.
    pub(super) fn arguments(&self, key: &str) -> Answer<Table> {
        table_of(&self.object(key)?.0, Value::long, DEEPEST_TABLE)
    }

    /// A policy's definition or a parameter's value, whose numbers have no width.
    pub(super) fn settings(&self, key: &str) -> Answer<Table> {
        table_of(&self.object(key)?.0, Value::Int, DEEPEST_TABLE)
    }
}

fn unexpected(key: &str, expected: &str) -> ApiError {
    bad_request(format!("'{key}' must be {expected}"))
}

pub(super) fn short_string(key: &str, text: &str) -> Answer<Name> {
    match text.len() {
        ..=SHORT_STRING_BYTES => Ok(text.into()),
        _ => Err(unexpected(key, &format!("at most {SHORT_STRING_BYTES} bytes long"))),
    }
}

fn table_of(object: &Map<String, Json>, integer: fn(i64) -> Value, depth: usize) -> Answer<Table> {
    let entry = |(key, json): (&String, &Json)| {
        Ok((short_string("a table's key", key)?, value_of(json, integer, depth)?))
    };
    object.iter().map(entry).collect()
}

fn value_of(json: &Json, integer: fn(i64) -> Value, depth: usize) -> Answer<Value> {
    let depth = depth.checked_sub(1).ok_or_else(|| bad_request("a table is nested too deeply"))?;
    Ok(match json {
        Json::Null => Value::Void,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => integer(whole),
            None => Value::Float(number.as_f64().unwrap_or_default()),
        },
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => {
            Value::List(items.iter().map(|it| value_of(it, integer, depth)).collect::<Answer<_>>()?)
        }
        Json::Object(object) => Value::Table(table_of(object, integer, depth)?),
    })
}

/// Unlike a table in a scenario, this writes a void value as `null`.
pub(super) fn table_json(table: &Table) -> Json {
    table.iter().map(|(key, value)| (key.to_string(), value_json(value))).collect()
}

fn value_json(value: &Value) -> Json {
    match value {
        Value::Void => Json::Null,
        Value::List(items) => items.iter().map(value_json).collect(),
        Value::Table(table) => table_json(table),
        plain => serde_json::to_value(plain).unwrap_or_default(),
    }
}

/// The fields of two objects, without those of the second that are `null`.
pub(super) fn joined(mut object: Json, more: Json) -> Json {
    if let (Json::Object(fields), Json::Object(more)) = (&mut object, more) {
        fields.extend(more.into_iter().filter(|(_, value)| !value.is_null()));
    }
    object
}
