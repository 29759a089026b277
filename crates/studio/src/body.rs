//! Lays out the start of a message's body for reading. The time that takes does not grow with the body.

use std::fmt::Write;

use hopscope_broker::amqp::Body;
use serde::de::IgnoredAny;

const TEXT_BYTES: usize = 2000;
/// How much of a body is parsed to tell whether it is JSON, and how long its layout may get.
const JSON_BYTES: usize = 8000;
const DUMPED_BYTES: usize = 80;
const BYTES_PER_LINE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BodyKind {
    Text,
    Json,
    Binary,
    /// The run was shared without it.
    Omitted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BodyLayout {
    pub kind: BodyKind,
    /// The text, the indented JSON, or a hex dump.
    pub text: String,
    /// True if the body goes on after that.
    pub is_cut: bool,
}

impl BodyLayout {
    pub fn of(body: &Body) -> BodyLayout {
        let Some(text) = body.readable() else {
            let bytes = if body.is_omitted() { &[] } else { body.as_bytes() };
            return BodyLayout {
                kind: if body.is_omitted() { BodyKind::Omitted } else { BodyKind::Binary },
                text: hex_dump(&bytes[..bytes.len().min(DUMPED_BYTES)]),
                is_cut: bytes.len() > DUMPED_BYTES,
            };
        };
        json_layout(text).unwrap_or_else(|| BodyLayout {
            kind: BodyKind::Text,
            text: start_of(text, TEXT_BYTES).into(),
            is_cut: text.len() > TEXT_BYTES,
        })
    }
}

fn start_of(text: &str, bytes: usize) -> &str {
    let end = (0..=bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// Each line has the offset, the bytes in hex, and those that are printable ASCII.
fn hex_dump(bytes: &[u8]) -> String {
    let lines = bytes.chunks(BYTES_PER_LINE).enumerate().map(|(index, chunk)| {
        let (mut hex, mut ascii) = (String::new(), String::new());
        for &byte in chunk {
            write!(hex, " {byte:02x}").ok();
            ascii.push(if (b' '..=b'~').contains(&byte) { byte.into() } else { '.' });
        }
        format!("{:02x} {hex:width$}  {ascii}", index * BYTES_PER_LINE, width = 3 * BYTES_PER_LINE)
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Only white space changes. Parsing into values would round large numbers, and drop repeated keys.
fn json_layout(whole: &str) -> Option<BodyLayout> {
    let text = start_of(whole, JSON_BYTES);
    let mut is_cut = text.len() < whole.len();
    let fault = serde_json::from_str::<IgnoredAny>(text).err();
    // An error at the very end of a cut text comes from the cut.
    let is_from_cut = |error: &serde_json::Error| {
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        let is_on_last_line = error.line() > text.matches('\n').count();
        is_cut && (error.is_eof() || is_on_last_line && error.column() >= last_line.len())
    };
    if !text.trim_start().starts_with(['{', '[']) || fault.is_some_and(|it| !is_from_cut(&it)) {
        return None;
    }
    let (mut laid_out, mut depth, mut previous) = (String::new(), 0, ' ');
    let mut characters = text.chars();
    while let Some(character) = characters.find(|it| !it.is_ascii_whitespace()) {
        if laid_out.len() > JSON_BYTES {
            is_cut = true;
            break;
        }
        let (has_opened, closes) = ("{[".contains(previous), "}]".contains(character));
        depth = depth + usize::from(has_opened) - usize::from(closes);
        if has_opened != closes || previous == ',' {
            write!(laid_out, "\n{:1$}", "", 2 * depth).ok();
        } else if previous == ':' {
            laid_out.push(' ');
        }
        laid_out.push(character);
        if character == '"' {
            copy_string(&mut characters, &mut laid_out);
        }
        previous = character;
    }
    Some(BodyLayout { kind: BodyKind::Json, text: laid_out, is_cut })
}

/// Copies the rest of a JSON string, with its closing quote.
fn copy_string(characters: &mut std::str::Chars, to: &mut String) {
    while let Some(character) = characters.next() {
        to.push(character);
        match character {
            '\\' => to.extend(characters.next()),
            '"' => return,
            _ => {}
        }
    }
}
