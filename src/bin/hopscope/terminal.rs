//! Keeps a file's control characters from reaching a terminal. All output passes through here.

use std::io::{self, Write};

use hopscope_formats::export::{is_unprintable, utf16_escape};

/// Writes a character as an escape sequence of the output's format.
pub(crate) type Escape = fn(char) -> String;

/// For JSON, and for text that people read.
pub(crate) const BACKSLASH: Escape = utf16_escape;
pub(crate) const XML: Escape = |character| format!("&#{};", u32::from(character));
/// CSV has no escapes. Only the byte-order mark is kept, as Excel needs it.
pub(crate) const CSV: Escape =
    |character| String::from_iter((character == '\u{feff}').then_some(character));

/// Escapes every unprintable character but the line break. Each write must be whole characters.
pub(crate) struct Escaping<W>(pub W, pub Escape);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Escaping(out, escape) = self;
        // With no early exit, the compiler tests many bytes at once.
        if bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\n')) {
            return out.write_all(bytes).map(|()| bytes.len());
        }
        let (text, mut written) = (String::from_utf8_lossy(bytes), 0);
        for (at, character) in text.char_indices() {
            if character != '\n' && is_unprintable(character) {
                write!(out, "{}{}", &text[written..at], escape(character))?;
                written = at + character.len_utf8();
            }
        }
        out.write_all(text[written..].as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Escapes line breaks, so that text from a file cannot look like a line that Hopscope printed.
pub(crate) fn one_line(text: &str) -> String {
    text.replace('\n', "\\n")
}
