//! Keeps a file's control characters from reaching a terminal. All output passes through here.

use std::io::{self, Write};

use hopscope_formats::export::{is_unprintable, utf16_escape};

/// Spells a character so that a reader of the output's format gets it back.
pub type Spelling = fn(char) -> String;

/// For JSON, and for text that people read.
pub const BACKSLASH: Spelling = utf16_escape;
pub const XML: Spelling = |character| format!("&#{};", u32::from(character));

/// Spells out every unprintable character but the line break. Each write must be whole characters.
pub struct Escaping<W>(pub W, pub Spelling);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Escaping(out, spell) = self;
        if bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
            return out.write_all(bytes).map(|()| bytes.len());
        }
        let (text, mut written) = (String::from_utf8_lossy(bytes), 0);
        for (at, character) in text.char_indices() {
            if character != '\n' && is_unprintable(character) {
                write!(out, "{}{}", &text[written..at], spell(character))?;
                written = at + character.len_utf8();
            }
        }
        out.write_all(text[written..].as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// For a file's text within a line, where a line break could pass for a line of Hopscope's own.
pub fn one_line(text: &str) -> String {
    text.replace('\n', "\\n")
}
