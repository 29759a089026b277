//! How a programming language lays out code, and how users' text becomes a literal in it.

use super::code::Code;
use super::message::MessageProperties;
use super::short::ShortFile;
use super::{Functions, Program};
use crate::export::notes::{is_unprintable, utf16_escape};
use hopscope_broker::amqp::{Table, Value};
use hopscope_broker::time::Span;

const LINE_WIDTH: usize = 88;
/// A constant in Java may have 65,535 bytes, and a character takes up to six.
const CHARACTERS_IN_A_JAVA_LITERAL: usize = 10_000;

#[derive(Clone, Copy)]
pub(crate) struct CodeLanguage {
    pub(super) templates: Templates,
    /// The code is for a short file, which has one client and prints without a name or a time.
    pub(super) is_short: bool,
    /// How long a statement of a short file may be before it is split.
    pub(super) short_line_width: usize,
    pub(super) blocks: Blocks,
    pub(super) indent: &'static str,
    /// What follows the last item of a list that has a line for each item.
    pub(super) last_comma: &'static str,
    pub(super) blank_lines_between_functions: usize,
    pub(super) function_case: NameCase,
    pub(super) variable_case: NameCase,
    /// False, then true.
    pub(super) flags: [&'static str; 2],
    pub(super) and: &'static str,
    pub(super) equals: &'static str,
    /// What follows an integer that needs more than 32 bits.
    pub(super) long_suffix: &'static str,
    /// Whole seconds are written as `2.0`.
    pub(super) has_float_seconds: bool,
    /// The client library lets several threads use one connection.
    pub(super) can_share_connections: bool,
    /// The client library sends heartbeats from the thread that also runs the handlers.
    pub(super) can_miss_heartbeats: bool,
    /// A short file goes on sending while a confirm is outstanding.
    pub(super) has_confirm_callbacks: bool,
    pub(super) escapes: Escapes,
}

/// Each renders the language's template of the same name. The last two are given the helpers.
#[derive(Clone, Copy)]
pub(super) struct Templates {
    pub(super) statements: fn(&CodeLanguage, Code) -> String,
    pub(super) functions: fn(&Functions) -> String,
    pub(super) helpers: fn(&Program) -> String,
    pub(super) program: fn(&Program, &str) -> String,
    pub(super) short: fn(&ShortFile, &str) -> String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blocks {
    Indented,
    Braces,
    BracesOnTheirOwnLines,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NameCase {
    Snake,
    Camel,
    Pascal,
}

/// How a string literal spells a character that cannot stand for itself.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escapes {
    /// `\u2028`
    Utf16,
    /// `\u{2028}`
    Rust,
    /// `\u2028`, and so for all that is not ASCII. Then the compiler's encoding does not matter.
    Java,
}

impl CodeLanguage {
    pub(super) fn write(&self, code: Code) -> String {
        (self.templates.statements)(self, code).trim().to_owned()
    }

    pub(super) fn value(&self, value: &Value) -> String {
        self.write(Code::Value(&value.to_plain()))
    }

    pub(super) fn table(&self, table: &Table) -> String {
        self.write(Code::Table(table))
    }

    pub(super) fn properties(&self, properties: &MessageProperties) -> String {
        self.write(Code::Properties(properties))
    }

    /// A string literal. It has no line break inside its quotes.
    pub(super) fn text(&self, text: &str) -> String {
        if self.escapes == Escapes::Java && text.chars().count() > CHARACTERS_IN_A_JAVA_LITERAL {
            let characters: Vec<_> = text.chars().collect();
            let pieces = characters.chunks(CHARACTERS_IN_A_JAVA_LITERAL).map(String::from_iter);
            let pieces: Vec<_> = pieces.map(|piece| self.text(&piece)).collect();
            return self.list("String.join(\"\",", &pieces, ")");
        }
        let mut literal = String::from('"');
        for character in text.chars() {
            match character {
                '"' | '\\' | '\n' | '\r' | '\t' => literal.extend(character.escape_default()),
                _ => self.push_escaped(&mut literal, character),
            }
        }
        literal + "\""
    }

    /// Makes one line of text safe after the marker of a comment.
    pub(super) fn comment(&self, line: &str) -> String {
        // Java reads `\u000a` as a line break even in a comment, but not after a second backslash.
        let line = line.replace('\\', if self.escapes == Escapes::Java { r"\\" } else { r"\" });
        let mut comment = String::new();
        line.chars().for_each(|character| self.push_escaped(&mut comment, character));
        comment
    }

    fn push_escaped(&self, code: &mut String, character: char) {
        match self.escapes {
            Escapes::Java if !character.is_ascii() => *code += &utf16_escape(character),
            _ if !is_unprintable(character) => code.push(character),
            Escapes::Rust => code.extend(character.escape_unicode()),
            Escapes::Utf16 | Escapes::Java => *code += &utf16_escape(character),
        }
    }

    pub(super) fn seconds(&self, span: &Span) -> String {
        let seconds = span.as_seconds_f64();
        if self.has_float_seconds { format!("{seconds:?}") } else { seconds.to_string() }
    }

    pub(super) fn flag(&self, flag: &bool) -> &'static str {
        self.flags[usize::from(*flag)]
    }

    pub(super) fn integer(&self, number: impl Into<i128>) -> String {
        let number = number.into();
        format!("{number}{}", if i32::try_from(number).is_ok() { "" } else { self.long_suffix })
    }

    /// A statement such as `n += 1`.
    pub(super) fn assign(&self, variable: &str, operator: &str, value: &str) -> String {
        let end = if self.blocks == Blocks::Indented { "" } else { ";" };
        format!("{variable} {operator} {value}{end}")
    }

    pub(super) fn block(&self, head: Code, body: &str) -> String {
        self.write(head) + &self.block_body(body)
    }

    fn block_body(&self, body: &str) -> String {
        let body = self.indented(body);
        match self.blocks {
            Blocks::Indented => format!(":\n{body}"),
            Blocks::Braces => format!(" {{\n{body}\n}}"),
            Blocks::BracesOnTheirOwnLines => format!("\n{{\n{body}\n}}"),
        }
    }

    /// `if`, `else if` and `else`. Each branch is a condition with its body.
    pub(super) fn if_else(&self, branches: &[(String, String)], otherwise: &str) -> String {
        let blocks = branches.iter().enumerate().map(|(index, (condition, body))| {
            self.block(if index == 0 { Code::If(condition) } else { Code::ElseIf(condition) }, body)
        });
        let blocks: Vec<_> =
            blocks.chain([format!("else{}", self.block_body(otherwise))]).collect();
        blocks.join(if self.blocks == Blocks::Braces { " " } else { "\n" })
    }

    /// Items with commas between them: on one line if they fit, or else each on its own line.
    pub(super) fn list(&self, open: &str, items: &[String], close: &str) -> String {
        let is_padded = close == "}" && self.blocks != Blocks::Indented && !items.is_empty();
        let padding = if is_padded { " " } else { "" };
        let line = format!("{open}{padding}{}{padding}{close}", items.join(", "));
        if self.fits(&line) {
            return line;
        }
        format!("{open}\n{}\n{close}", self.indented(&(items.join(",\n") + self.last_comma)))
    }

    /// Method calls: on one line if they fit, or else each on its own line.
    pub(super) fn chain(&self, receiver: &str, calls: &[String]) -> String {
        let line = format!("{receiver}{}", calls.concat());
        if self.fits(&line) {
            line
        } else {
            format!("{receiver}\n{}", self.indented(&calls.join("\n")))
        }
    }

    fn indented(&self, code: &str) -> String {
        code.lines().map(|line| format!("{}{line}", self.indent)).collect::<Vec<_>>().join("\n")
    }

    fn fits(&self, code: &str) -> bool {
        let width = if self.is_short { self.short_line_width } else { LINE_WIDTH };
        code.len() <= width && !code.contains('\n')
    }
}

impl NameCase {
    /// The name must be ASCII, in snake case.
    pub(super) fn convert(self, name: &str) -> String {
        let spell = |(index, word): (usize, &str)| match self {
            NameCase::Camel if index == 0 => word.to_owned(),
            _ => word[..1].to_uppercase() + &word[1..],
        };
        if self == NameCase::Snake {
            name.into()
        } else {
            name.split('_').enumerate().map(spell).collect()
        }
    }
}
