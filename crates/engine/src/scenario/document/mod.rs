//! Reads TOML and JSON into typed values, and says where in the text an error is.

mod deserializer;
mod error;
mod json;
mod locate;
mod tree;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use toml::de::{DeTable, DeValue};

pub use error::{Expected, Found, Hint, ReadError};
pub use json::{is_json, strict_json};
pub use locate::Segment;
pub(super) use locate::offsets;

use deserializer::{Mismatch, SerdeError};
use locate::Part;
use tree::Tree;

/// A text whose syntax is valid.
pub struct Document<'a>(Tree<'a>);

/// A [`ReadError`] that still has to be found in its text, which [`DocumentError::in_text`] does.
#[derive(Debug)]
pub struct DocumentError {
    pub cause: ReadError,
    position: ErrorPosition,
}

#[derive(Debug)]
enum ErrorPosition {
    Offset(usize),
    /// The path has its innermost segment first.
    Value(Vec<Segment>, Part),
}

impl<'a> Document<'a> {
    pub(crate) fn toml(text: &'a str) -> Result<Document<'a>, DocumentError> {
        let table = DeTable::parse(text).map_err(|error| {
            DocumentError::syntax(error.message().trim(), error.span().map_or(0, |span| span.start))
        })?;
        Ok(Document(Tree::of_toml(DeValue::Table(table.into_inner()))))
    }

    /// The text must have no comments or trailing commas: see [`strict_json`].
    pub fn json(text: &'a str) -> Result<Document<'a>, DocumentError> {
        serde_json::from_str(text).map(Document).map_err(|error| {
            // serde_json has no way to get its message without the position.
            let position = format!(" at line {} column {}", error.line(), error.column());
            let message = error.to_string();
            let detail = message.strip_suffix(&position).unwrap_or(&message);
            DocumentError::syntax(detail, locate::offset_of(text, &error))
        })
    }

    /// Reads a document from any other source of plain values, such as JavaScript.
    pub fn new<D: Deserializer<'a>>(source: D) -> Result<Document<'a>, D::Error> {
        Tree::deserialize(source).map(Document)
    }

    pub fn of_value(value: &'a serde_json::Value) -> Document<'a> {
        Document::new(value).expect("a tree holds any JSON value")
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, DocumentError> {
        T::deserialize(&self.0).map_err(|SerdeError(mismatch)| {
            let Mismatch { cause, path, part } = *mismatch;
            DocumentError { cause, position: ErrorPosition::Value(path, part) }
        })
    }

    /// Fails at the first key that is in its table twice. JSON allows that, and reading would
    /// silently drop one of the values.
    pub fn require_unique_keys(&self) -> Result<(), DocumentError> {
        let Some((key, path)) = self.0.repeated_key() else { return Ok(()) };
        let cause = ReadError::DuplicateKey { key: key.into() };
        Err(DocumentError { cause, position: ErrorPosition::Value(path, Part::Key) })
    }
}

impl DocumentError {
    fn syntax(detail: &str, offset: usize) -> DocumentError {
        let cause = ReadError::Syntax { detail: detail.into() };
        DocumentError { cause, position: ErrorPosition::Offset(offset) }
    }

    /// Where the error is in the bytes of the document's text.
    pub(super) fn offset(&self, text: &str, is_json: bool) -> usize {
        match &self.position {
            ErrorPosition::Offset(offset) => *offset,
            ErrorPosition::Value(path, part) => {
                let path: Vec<_> = path.iter().rev().copied().collect();
                locate::offset(text, is_json, &path, *part).unwrap_or(0)
            }
        }
    }
}

/// Reads TOML or JSON, whichever the text is.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, DocumentError> {
    let json = is_json(text).then(|| strict_json(text));
    let document = json.as_deref().map_or_else(|| Document::toml(text), Document::json)?;
    if json.is_some() {
        document.require_unique_keys()?;
    }
    document.read()
}
