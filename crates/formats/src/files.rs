//! The files that are opened together, and errors that say which of them they are in.

use hopscope_engine::scenario::{self, FileError};

use crate::OpenError;

#[derive(Clone, Copy, Debug)]
pub struct TextFile<'a> {
    /// What an error about another file calls this one.
    pub name: &'a str,
    pub text: &'a str,
}

impl<'a> TextFile<'a> {
    pub fn unnamed(text: &'a str) -> TextFile<'a> {
        TextFile { name: "", text }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ErrorInFile<C = OpenError> {
    /// An index into the files that were opened.
    pub file: usize,
    pub error: FileError<C>,
}

impl<C> ErrorInFile<C> {
    pub fn new(file: usize, error: FileError<impl Into<C>>) -> ErrorInFile<C> {
        ErrorInFile { file, error: FileError { cause: error.cause.into(), place: error.place } }
    }
}

/// Like [`scenario::decode`], but it recognises the archive that `terraform plan -out` writes.
pub fn decode(bytes: &[u8]) -> Result<String, FileError<OpenError>> {
    if bytes.starts_with(b"PK\x03\x04") {
        let is_plan = bytes.windows(6).any(|name| name == b"tfplan");
        let cause = if is_plan { OpenError::TerraformSource } else { OpenError::Archive };
        return Err(FileError::whole(cause));
    }
    let text = scenario::decode(bytes).map_err(FileError::widen)?;
    if text.trim_start().starts_with("```") {
        return Err(FileError::whole(OpenError::MarkdownFence));
    }
    Ok(text)
}
