//! The five languages, each with its five templates. A new language is one more constant here,
//! and one more folder in `templates/`.
//!
//! `statements` writes one [`Code`], and the space around it is trimmed. `functions` writes the
//! functions that are about the scenario, and `program` puts imports, helpers and `main` around them.
//! `short` writes a whole file for one client. Both take from `helpers` what their statements call.

use super::code::{Code, Flags, WorkStyle};
use super::language::{Blocks, CodeLanguage, Escapes, NameCase, Templates};
use super::short::ShortFile;
use super::{Functions, Program};
use hopscope_broker::amqp::{Table, Value};
use hopscope_broker::routing::ExchangeKind;
use hopscope_engine::scenario::attempt::RETRIES;
use hopscope_engine::scenario::{Consumer, Reply, Text, Work};

macro_rules! templates {
    ($statements:literal, $functions:literal, $helpers:literal, $program:literal, $short:literal) => {{
        #[derive(askama::Template)]
        #[template(path = $statements, escape = "none")]
        struct OfStatements<'a> {
            lang: &'a CodeLanguage,
            code: Code<'a>,
        }
        #[derive(askama::Template)]
        #[template(path = $functions, escape = "none")]
        struct OfFunctions<'a> {
            functions: &'a Functions,
        }
        #[derive(askama::Template)]
        #[template(path = $program, escape = "none")]
        struct OfProgram<'a> {
            program: &'a Program,
            helpers: &'a str,
        }
        #[derive(askama::Template)]
        #[template(path = $helpers, escape = "none")]
        struct OfHelpers<'a> {
            program: &'a Program,
        }
        #[derive(askama::Template)]
        #[template(path = $short, escape = "none")]
        struct OfShort<'a> {
            file: &'a ShortFile,
            program: &'a Program,
            helpers: &'a str,
        }
        Templates {
            statements: |lang, code| OfStatements { lang, code }.to_string(),
            functions: |functions| OfFunctions { functions }.to_string(),
            helpers: |program| OfHelpers { program }.to_string(),
            program: |program, helpers| OfProgram { program, helpers }.to_string(),
            short: |file, helpers| OfShort { file, program: &file.program, helpers }.to_string(),
        }
    }};
}

/// With pika.
pub(crate) static PYTHON: CodeLanguage = CodeLanguage {
    templates: templates!(
        "python/statements.py.txt",
        "python/functions.py.txt",
        "python/helpers.py.txt",
        "python/program.py.txt",
        "python/short.py.txt"
    ),
    is_short: false,
    short_line_width: 88,
    blocks: Blocks::Indented,
    indent: "    ",
    last_comma: ",",
    blank_lines_between_functions: 2,
    function_case: NameCase::Snake,
    variable_case: NameCase::Snake,
    flags: ["False", "True"],
    and: " and ",
    equals: "==",
    long_suffix: "",
    has_float_seconds: false,
    can_share_connections: false,
    can_miss_heartbeats: true,
    has_confirm_callbacks: false,
    escapes: Escapes::Utf16,
};

/// With RabbitMQ.Client 7. The languages below state only what differs from this one.
pub(crate) static CSHARP: CodeLanguage = CodeLanguage {
    templates: templates!(
        "csharp/statements.cs.txt",
        "csharp/functions.cs.txt",
        "csharp/helpers.cs.txt",
        "csharp/program.cs.txt",
        "csharp/short.cs.txt"
    ),
    is_short: false,
    short_line_width: 108,
    blocks: Blocks::BracesOnTheirOwnLines,
    indent: "    ",
    last_comma: "",
    blank_lines_between_functions: 1,
    function_case: NameCase::Pascal,
    variable_case: NameCase::Camel,
    flags: ["false", "true"],
    and: " && ",
    equals: "==",
    long_suffix: "L",
    has_float_seconds: false,
    can_share_connections: true,
    can_miss_heartbeats: false,
    has_confirm_callbacks: false,
    escapes: Escapes::Utf16,
};

/// With amqp-client.
pub(crate) static JAVA: CodeLanguage = CodeLanguage {
    templates: templates!(
        "java/statements.java.txt",
        "java/functions.java.txt",
        "java/helpers.java.txt",
        "java/program.java.txt",
        "java/short.java.txt"
    ),
    blocks: Blocks::Braces,
    has_float_seconds: true,
    escapes: Escapes::Java,
    ..CSHARP
};

/// With amqplib.
pub(crate) static JAVASCRIPT: CodeLanguage = CodeLanguage {
    templates: templates!(
        "javascript/statements.js.txt",
        "javascript/functions.js.txt",
        "javascript/helpers.js.txt",
        "javascript/program.js.txt",
        "javascript/short.js.txt"
    ),
    blocks: Blocks::Braces,
    short_line_width: 88,
    indent: "  ",
    last_comma: ",",
    function_case: NameCase::Camel,
    equals: "===",
    long_suffix: "",
    can_miss_heartbeats: true,
    has_confirm_callbacks: true,
    ..CSHARP
};

/// With lapin on tokio.
pub(crate) static RUST: CodeLanguage = CodeLanguage {
    templates: templates!(
        "rust/statements.rs.txt",
        "rust/functions.rs.txt",
        "rust/helpers.rs.txt",
        "rust/program.rs.txt",
        "rust/short.rs.txt"
    ),
    blocks: Blocks::Braces,
    last_comma: ",",
    function_case: NameCase::Snake,
    variable_case: NameCase::Snake,
    long_suffix: "_u64",
    has_float_seconds: true,
    escapes: Escapes::Rust,
    ..CSHARP
};

/// The names of the flags that are true.
fn set_flags(flags: &Flags) -> Vec<&'static str> {
    flags.iter().filter(|(_, is_set)| *is_set).map(|(name, _)| *name).collect()
}

/// In Rust a counter is inside its client's function, so its name needs only its first word.
fn local_static(counter: &str) -> String {
    counter.split('_').next().unwrap_or_default().to_uppercase()
}

fn has_void(table: &Table) -> bool {
    table.values().any(|value| *value == Value::Void)
}

/// A template cannot know whether a call will fit on one line. So it writes each item on a line
/// that starts with `- `, and one of these filters lays the items out.
mod filters {
    use std::fmt::Display;

    use super::CodeLanguage;

    /// The first line opens the list, and the last line closes it.
    #[askama::filter_fn]
    pub(super) fn list(
        text: impl Display,
        _: &dyn askama::Values,
        lang: &CodeLanguage,
    ) -> askama::Result<String> {
        let text = text.to_string();
        let (text, close) = text.rsplit_once('\n').ok_or(askama::Error::Fmt)?;
        let parts = split(text);
        Ok(lang.list(&parts[0], &parts[1..], close.trim()))
    }

    /// The first line is the receiver, and the items are method calls on it.
    #[askama::filter_fn]
    pub(super) fn chain(
        text: impl Display,
        _: &dyn askama::Values,
        lang: &CodeLanguage,
    ) -> askama::Result<String> {
        let parts = split(&text.to_string());
        Ok(lang.chain(&parts[0], &parts[1..]))
    }

    /// The text before the first item, and then the items. An item may have several lines. Users'
    /// text cannot start an item, because a line break in a literal is escaped.
    fn split(text: &str) -> Vec<String> {
        let mut parts = vec![String::new()];
        for line in text.split_inclusive('\n') {
            match (line.trim_start().strip_prefix("- "), parts.last_mut()) {
                (None, Some(part)) => *part += line,
                (item, _) => parts.extend(item.map(String::from)),
            }
        }
        parts.iter().map(|part| part.trim().to_owned()).collect()
    }
}
