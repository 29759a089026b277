//! The body of a message.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

/// How much of a body is searched for control characters.
const BYTES_SEARCHED: usize = 256;
const BYTES_PREVIEWED: usize = 8;

/// Any bytes. A clone shares them.
#[derive(Clone, Debug, Eq, PartialOrd, Ord, Snapshot)]
pub struct Body(Bytes);

/// Remembers whether the bytes are UTF-8, so that showing a large body does not scan it again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Snapshot)]
enum Bytes {
    Utf8(Rc<str>),
    NotUtf8(Rc<[u8]>),
    /// The length, and the text that is read in place of the bytes.
    Omitted(u32, Rc<str>),
}

impl Body {
    /// Stands for a body of this length that a shared run leaves out. Queues count it like the real
    /// one. Whoever reads it gets the `substitute`.
    pub fn omitted(length: u32, substitute: &str) -> Body {
        Body(Bytes::Omitted(length, substitute.into()))
    }

    pub fn is_omitted(&self) -> bool {
        matches!(self.0, Bytes::Omitted(..))
    }

    pub fn as_bytes(&self) -> &[u8] {
        match &self.0 {
            Bytes::Utf8(text) | Bytes::Omitted(_, text) => text.as_bytes(),
            Bytes::NotUtf8(bytes) => bytes,
        }
    }

    /// The body as text, if it is UTF-8.
    pub fn as_text(&self) -> Option<&str> {
        match &self.0 {
            Bytes::Utf8(text) | Bytes::Omitted(_, text) => Some(text),
            Bytes::NotUtf8(_) => None,
        }
    }

    /// The body as text, unless it is omitted or binary. Binary data may happen to be UTF-8, so a
    /// control character near the start counts too, unless it is white space or an escape.
    pub fn readable(&self) -> Option<&str> {
        let is_binary = |byte: &u8| *byte < b' ' && !b"\t\n\r\x1b".contains(byte);
        let has_binary_start = self.as_bytes().iter().take(BYTES_SEARCHED).any(is_binary);
        self.as_text().filter(|_| !self.is_omitted() && !has_binary_start)
    }

    /// At most this many characters of a readable body. Any other gives its size, after its first bytes
    /// if it has them: `0xff00 (2 B)`.
    pub fn preview(&self, characters: usize) -> String {
        if let Some(text) = self.readable() {
            return text.chars().take(characters).collect();
        }
        let shown = if self.is_omitted() { 0 } else { self.len().min(BYTES_PREVIEWED) };
        let mut text = String::from(if shown > 0 { "0x" } else { "" });
        self.as_bytes()[..shown].iter().for_each(|byte| text += &format!("{byte:02x}"));
        format!("{text}{} ({} B)", if shown < self.len() { "…" } else { "" }, self.len())
    }

    /// The body as text, with U+FFFD in place of bytes that are not UTF-8.
    pub fn text(&self) -> Cow<'_, str> {
        self.as_text().map_or_else(|| String::from_utf8_lossy(self.as_bytes()), Cow::Borrowed)
    }

    /// Like [`Body::text`], but owned. It shares the bytes of a body that is UTF-8.
    pub fn to_text(&self) -> Rc<str> {
        match &self.0 {
            Bytes::Utf8(text) | Bytes::Omitted(_, text) => text.clone(),
            Bytes::NotUtf8(_) => self.text().into(),
        }
    }

    /// The length in bytes.
    pub fn len(&self) -> usize {
        match self.0 {
            Bytes::Omitted(length, _) => length as usize,
            _ => self.as_bytes().len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// True if one is a clone of the other. Unlike `==`, this does not read the bytes.
    pub fn is_shared_with(&self, other: &Body) -> bool {
        std::ptr::eq(self.as_bytes(), other.as_bytes()) && self.len() == other.len()
    }
}

/// A large body is often compared with its own clone.
impl PartialEq for Body {
    fn eq(&self, other: &Body) -> bool {
        self.is_shared_with(other) || self.0 == other.0
    }
}

impl Default for Body {
    fn default() -> Body {
        Body(Bytes::Utf8(Rc::default()))
    }
}

impl From<Rc<str>> for Body {
    fn from(text: Rc<str>) -> Body {
        Body(Bytes::Utf8(text))
    }
}

impl From<&str> for Body {
    fn from(text: &str) -> Body {
        Body(Bytes::Utf8(text.into()))
    }
}

impl From<&[u8]> for Body {
    fn from(bytes: &[u8]) -> Body {
        str::from_utf8(bytes).map_or_else(|_| Body(Bytes::NotUtf8(bytes.into())), Body::from)
    }
}

impl fmt::Display for Body {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}
