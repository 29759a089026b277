//! Reading and writing scenario files.

use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::check::{check_format, did_you_mean};
use super::json::{check_keys, is_json, strict_json};
use super::place::{HIDDEN, places};
use super::{FORMAT, Place, Problem, Scenario, limits, locate};
use crate::slices::{Meter, at_once};

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub message: String,
    pub place: Option<Place>,
}

impl FileError {
    pub fn whole(message: impl Into<String>) -> FileError {
        FileError { message: message.into(), place: None }
    }

    fn at(text: &str, offset: usize, message: &str) -> FileError {
        let place = places(text, &[Some(offset)]).pop().flatten();
        let mut message = friendlier(message);
        // The parser quotes a text that it did not expect, which the excerpt may be hiding.
        if place.as_ref().is_some_and(|place| place.excerpt.contains(HIDDEN))
            && let Some((start, rest)) = message.split_once(": string \"")
            && let Some((_, expected)) = rest.rsplit_once("\", expected")
        {
            message = format!("{start}: string, expected{expected}");
        }
        FileError { message, place }
    }

    /// For a text that parses.
    pub fn of(text: &str, Problem { path, message }: Problem) -> FileError {
        FileError { message: friendlier(&message), place: locate(text, &path) }
    }

    pub fn from_json(text: &str, error: &serde_json::Error) -> FileError {
        let found = FileError::at(text, json_offset(text, error), &without_place(error));
        if error.is_syntax() { found.of_syntax() } else { found }
    }

    /// Names a likely cause that cannot be seen. Text that is copied from a web page often has it.
    fn of_syntax(mut self) -> FileError {
        if self.place.as_ref().is_some_and(|place| place.excerpt.contains('\u{a0}')) {
            self.message += "; this line has a no-break space, which does not count as a space";
        }
        self
    }

    fn from_toml(text: &str, error: &toml::de::Error) -> FileError {
        FileError::at(text, error.span().map_or(0, |span| span.start), error.message())
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { line, column, .. }) = &self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

pub(super) fn json_offset(text: &str, error: &serde_json::Error) -> usize {
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1)
}

fn without_place(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message).to_owned()
}

/// What is wrong with some JSON, where its place is of no use.
pub fn json_complaint(error: &serde_json::Error) -> String {
    friendlier(&without_place(error))
}

/// Puts the parser's complaints into the words of the file's reference.
fn friendlier(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    for (start, noun) in [("unknown field", "key"), ("unknown variant", "value")] {
        if let Some(written) = message.starts_with(start).then(|| quoted.next()).flatten() {
            let known: Vec<_> = quoted.collect();
            let hint = did_you_mean(written, known.iter().copied());
            let hint = if hint.is_empty() {
                format!("; expected one of: {}", known.join(", "))
            } else {
                hint
            };
            return format!("unknown {noun} `{written}`{hint}");
        }
    }
    let plainer = [
        ("missing field", "missing key"),
        ("duplicate field", "duplicate key"),
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected u16", "expected a whole number from 0 to 65535"),
        ("expected u32", "expected a whole number from 0 to 4294967295"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected i32", "expected a whole number"),
        ("expected i64", "expected a whole number"),
        ("expected f64", "expected a number"),
        (
            "map, expected a sequence",
            "a single table, expected a list; a section of a list has double brackets",
        ),
    ];
    plainer.iter().fold(message.trim().to_owned(), |message, (from, to)| message.replace(from, to))
}

/// The text of a file in UTF-8, or in UTF-16 with its byte-order mark. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(FileError::whole(format!(
            "the file is larger than the limit of {} MB",
            limits::FILE_BYTES >> 20
        )));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(FileError::at(&text, offset, "this is not UTF-8 text; save the file as UTF-8"));
    }
    Ok(text)
}

/// Reads TOML or JSON, whichever the text is.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    if is_json(text) {
        let json = strict_json(text);
        let value = check_keys(&json).and_then(|()| serde_json::from_str(&json));
        value.map_err(|error| FileError::from_json(text, &error))
    } else {
        let located = |error| FileError::from_toml(text, &error);
        let toml = toml::Deserializer::parse(text).map_err(|error| located(error).of_syntax())?;
        T::deserialize(toml).map_err(located)
    }
}

/// For a file with a `format` key. One that is newer than this is refused by name, as keys that
/// are unknown today are no surprise in it.
pub fn parse_as<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, FileError> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    if text.trim().is_empty() {
        return Err(FileError::whole("the file is empty"));
    }
    parse(text).map_err(|error| {
        let version = parse(text).ok();
        let problem = version.and_then(|Version { format }| check_format(format, newest).err());
        problem.map_or(error, |problem| FileError::of(text, problem))
    })
}

/// Without the keys that are unset. A void value is a table, so none is dropped.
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
    /// The result has passed [`Scenario::check`].
    pub fn read(text: &str) -> Result<Scenario, FileError> {
        at_once(async |meter| Scenario::reading(text, meter).await)
    }

    pub async fn reading(text: &str, meter: &Meter) -> Result<Scenario, FileError> {
        let scenario: Scenario = parse_as(text, FORMAT)?;
        meter.reach(0.5).await;
        scenario
            .checking(&meter.part(0.5, 1.0))
            .await
            .map_err(|problem| FileError::of(text, problem))?;
        Ok(scenario)
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("every part of a scenario can be written as TOML")
    }
}
