//! The body of a message.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

/// Any bytes. A clone shares them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Snapshot)]
pub struct Body(Bytes);

/// Remembers whether the bytes are UTF-8, so that showing a large body does not scan it again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Snapshot)]
enum Bytes {
    Utf8(Rc<str>),
    NotUtf8(Rc<[u8]>),
}

impl Body {
    pub fn as_bytes(&self) -> &[u8] {
        match &self.0 {
            Bytes::Utf8(text) => text.as_bytes(),
            Bytes::NotUtf8(bytes) => bytes,
        }
    }

    /// The body as text, if it is UTF-8.
    pub fn as_text(&self) -> Option<&str> {
        match &self.0 {
            Bytes::Utf8(text) => Some(text),
            Bytes::NotUtf8(_) => None,
        }
    }

    /// The body for display, with U+FFFD in place of bytes that are not UTF-8.
    pub fn text(&self) -> Cow<'_, str> {
        self.as_text().map_or_else(|| String::from_utf8_lossy(self.as_bytes()), Cow::Borrowed)
    }

    /// Like [`Body::text`], but owned. It shares the bytes of a body that is UTF-8.
    pub fn to_text(&self) -> Rc<str> {
        match &self.0 {
            Bytes::Utf8(text) => text.clone(),
            Bytes::NotUtf8(_) => self.text().into(),
        }
    }

    /// The length in bytes.
    pub fn len(&self) -> usize {
        self.as_bytes().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// True if one is a clone of the other. Unlike `==`, this does not read the bytes.
    pub fn is_shared_with(&self, other: &Body) -> bool {
        std::ptr::eq(self.as_bytes(), other.as_bytes())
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
