//! What a language must be able to say, and the ways of writing that the languages share.

use super::{Frame, Parts};
use crate::export::notes::{is_unprintable, utf16_escape};
use hopscope_broker::amqp::{Properties, Table, Value};
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{Binding, Exchange, Queue};

const LINE_WIDTH: usize = 88;

pub trait Dialect {
    fn phrases(&self) -> &'static Phrases;
    /// An expression for a value in a field table.
    fn value(&self, value: &Value) -> String;
    fn exchange(&self, exchange: &Exchange) -> String;
    fn queue(&self, queue: &Queue) -> String;
    fn binding(&self, binding: &Binding) -> String;
    /// An expression for a message's properties.
    fn properties(&self, properties: &Properties) -> String;
    /// A statement with which a consumer publishes. The first three arguments are expressions.
    fn publish(&self, route: [String; 3], mandatory: bool, properties: &Properties) -> String;
    fn parts(&self, parts: &Parts) -> String;
    fn frame(&self, frame: &Frame) -> String;

    /// A string literal.
    fn text(&self, text: &str) -> String {
        literal(text, utf16_escape)
    }

    /// A line that is safe after the marker of a comment.
    fn remark(&self, line: &str) -> String {
        line.to_owned()
    }

    fn seconds(&self, span: Span) -> String {
        span.as_seconds_f64().to_string()
    }

    /// The condition that a header has this plain value.
    fn header_is(&self, name: &str, value: &Value) -> String {
        fill(self.phrases().header_is, &[&self.text(name), &self.value(value)])
    }
}

/// Implements [`Dialect::parts`] and [`Dialect::frame`] with two templates.
macro_rules! templates {
    ($parts:literal, $frame:literal) => {
        fn parts(&self, parts: &super::Parts) -> String {
            #[derive(askama::Template)]
            #[template(path = $parts, escape = "none")]
            struct Page<'a> {
                parts: &'a super::Parts,
            }
            Page { parts }.to_string()
        }

        fn frame(&self, frame: &super::Frame) -> String {
            #[derive(askama::Template)]
            #[template(path = $frame, escape = "none")]
            struct Page<'a> {
                frame: &'a super::Frame,
            }
            Page { frame }.to_string()
        }
    };
}
pub(super) use templates;

#[derive(Clone, Copy, PartialEq)]
pub enum Blocks {
    Indented,
    Braces,
    BracesOnTheirOwnLines,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Snake,
    Camel,
    Pascal,
}

/// Statements and expressions with holes: `$1`, `$2`. A consumer's have `key` and `text` in scope.
pub struct Phrases {
    pub blocks: Blocks,
    pub indent: &'static str,
    /// After the last item of a list that has a line for each.
    pub last_comma: &'static str,
    /// Between two functions.
    pub blank_lines: usize,
    pub functions: Case,
    pub variables: Case,
    pub flags: [&'static str; 2],
    pub and: &'static str,
    pub equals: &'static str,
    pub if_: &'static str,
    pub else_if: &'static str,
    /// A loop's head: its counter and its count.
    pub count: &'static str,
    pub count_forever: &'static str,
    /// A loop's head: its count alone.
    pub times: &'static str,
    /// What follows a whole number that needs more than 32 bits.
    pub long: &'static str,
    /// A counter as a factor of seconds.
    pub factor: &'static str,

    /// The arguments of `connect`: a virtual host or `none`, and a user or `none`.
    pub login: &'static str,
    pub some: &'static str,
    pub none: &'static str,
    /// Runs a function in the background: the client's name, and the function.
    pub start: &'static str,
    /// The same with a connection. Nothing if the client library cannot share one.
    pub start_sharing: Option<&'static str>,
    /// The client's name, and a literal.
    pub log: &'static str,
    pub wait_until: &'static str,
    /// What goes before and after the arguments of a producer's `send`.
    pub send: [&'static str; 2],
    pub mandatory: &'static str,

    /// Names `key` and `text`, and prints them with the consumer's name.
    pub receive: &'static str,
    /// Counts in a variable that outlives a crash, and names the count `nth`.
    pub count_message: &'static str,
    pub work: &'static str,
    pub between: &'static str,
    pub seconds_in_body: &'static str,
    pub key_is: &'static str,
    pub body_has: &'static str,
    pub header_is: &'static str,
    pub has_header: &'static str,
    /// That it is new, and that it is redelivered.
    pub redelivered: [&'static str; 2],
    pub chance: &'static str,
    pub ack: &'static str,
    pub reject: &'static str,
    pub hang: &'static str,
    /// Passes over what was delivered before a crash.
    pub skip_after_crash: Option<&'static str>,
    pub disconnect: &'static str,
    /// The seconds, and the expression that starts it again.
    pub restart: &'static str,
    pub leave: &'static str,
    pub reply: &'static str,
    /// Fibonacci, uppercase and echo.
    pub answers: [&'static str; 3],
}

impl Phrases {
    pub fn flag(&self, flag: bool) -> &'static str {
        self.flags[usize::from(flag)]
    }

    pub fn whole(&self, number: u64) -> String {
        format!("{number}{}", if i32::try_from(number).is_ok() { "" } else { self.long })
    }

    pub fn block(&self, head: &str, body: &str) -> String {
        let body = self.indented(body);
        match self.blocks {
            Blocks::Indented => format!("{head}:\n{body}"),
            Blocks::Braces => format!("{head} {{\n{body}\n}}"),
            Blocks::BracesOnTheirOwnLines => format!("{head}\n{{\n{body}\n}}"),
        }
    }

    /// `if`, `else if`, `else`: conditions with their bodies, and the last body.
    pub fn choice(&self, branches: &[(String, String)], otherwise: &str) -> String {
        let heads = std::iter::once(self.if_).chain(std::iter::repeat(self.else_if));
        let blocks = (branches.iter().zip(heads))
            .map(|((condition, body), head)| self.block(&fill(head, &[condition]), body))
            .chain([self.block("else", otherwise)]);
        blocks.collect::<Vec<_>>().join(if self.blocks == Blocks::Braces { " " } else { "\n" })
    }

    /// On one line if it fits, and otherwise an item to a line.
    pub fn list(&self, open: &str, items: impl IntoIterator<Item = String>, close: &str) -> String {
        let items: Vec<_> = items.into_iter().collect();
        let line = format!("{open}{}{close}", items.join(", "));
        if fits(&line) {
            return line;
        }
        format!(
            "{}\n{}\n{}",
            open.trim_end(),
            self.indented(&(items.join(",\n") + self.last_comma)),
            close.trim_start()
        )
    }

    /// Method calls on one line if they fit, and otherwise a call to a line.
    pub fn chain(&self, receiver: &str, calls: &[String]) -> String {
        let line = format!("{receiver}{}", calls.concat());
        if fits(&line) { line } else { format!("{receiver}\n{}", self.indented(&calls.join("\n"))) }
    }

    fn indented(&self, code: &str) -> String {
        code.lines().map(|line| format!("{}{line}", self.indent)).collect::<Vec<_>>().join("\n")
    }
}

fn fits(code: &str) -> bool {
    code.len() <= LINE_WIDTH && !code.contains('\n')
}

impl Case {
    /// The words are ASCII.
    pub fn join(self, words: &[String]) -> String {
        if self == Case::Snake {
            return words.join("_");
        }
        let spell = |(index, word): (usize, &String)| match self {
            Case::Camel if index == 0 => word.clone(),
            _ => word[..1].to_uppercase() + &word[1..],
        };
        words.iter().enumerate().map(spell).collect()
    }
}

/// In one pass, so a `$1` in a user's text stays as it is.
pub fn fill(phrase: &str, holes: &[&str]) -> String {
    let mut pieces = phrase.split('$');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.chars().next().and_then(|first| first.to_digit(10)) {
            Some(number) => filled.extend([holes[number as usize - 1], &piece[1..]]),
            None => filled.extend(["$", piece]),
        }
    }
    filled
}

/// A string literal in double quotes. `escape` spells what cannot stand for itself.
pub fn literal(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => literal.extend(character.escape_default()),
            _ if is_unprintable(character) => literal += &escape(character),
            _ => literal.push(character),
        }
    }
    literal + "\""
}

/// The entries of a table, each as the phrase has it: the name's literal, and the value.
pub fn entries(dialect: &dyn Dialect, table: &Table, phrase: &str) -> Vec<String> {
    let entry = |(name, value): (&hopscope_broker::amqp::Name, _)| {
        fill(phrase, &[&dialect.text(name), &dialect.value(value)])
    };
    table.iter().map(entry).collect()
}

/// The properties that are set, by the words of their names in AMQP.
pub fn set_properties(properties: &Properties) -> Vec<(Vec<String>, Value)> {
    let words = |name: &str| name.split('_').map(str::to_owned).collect();
    let value = |name: &str, value| match name {
        // The list has them sorted, and a header may be void.
        "headers" => Value::Table(properties.headers.clone()),
        _ => value,
    };
    properties.listed().into_iter().map(|(name, it)| (words(&name), value(&name, it))).collect()
}
