//! Syntax highlighting, one line at a time. No string or comment in an export spans lines.

use super::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Comment,
    Text,
    Number,
    Keyword,
    Call,
}

fn keywords(format: Format) -> &'static str {
    match format {
        Format::Python => {
            "and as class def elif else except False for from global if import in is lambda None not or \
             raise return True try while with"
        }
        Format::CSharp => {
            "async await bool byte catch class double else false finally for if is long new not null object or \
             return string true try using var void while"
        }
        Format::JavaScript => {
            "async await catch class const else false for function if in let new null return this true try \
             while"
        }
        Format::Java => {
            "boolean catch class double else false final for if import instanceof int interface \
             long new null public return static synchronized throws true try void volatile while"
        }
        Format::Rust => {
            "as async await const continue else false fn for if impl in let loop match move mut return \
             static struct true type use while"
        }
        Format::Mermaid => "end flowchart subgraph",
        Format::Terraform => "false provider resource terraform true",
        Format::Definitions | Format::Compose | Format::Operator | Format::AsyncApi => {
            "false null true"
        }
    }
}

/// Splits the line into tokens. Joined, their texts are the line.
pub fn highlight(format: Format, mut line: &str) -> Vec<(Token, &str)> {
    let comment = if matches!(format, Format::Python | Format::Compose) || format.is_manifest() {
        "#"
    } else {
        "//"
    };
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut pieces = Vec::new();
    while let Some(first) = line.chars().next() {
        let end = |stops: &dyn Fn(char) -> bool| line.find(stops).unwrap_or(line.len());
        let (token, length) = match first {
            _ if line.starts_with(comment) => (Token::Comment, line.len()),
            '"' | '`' => (Token::Text, quoted_length(line, first)),
            '0'..='9' => (Token::Number, end(&|character| !is_word(character))),
            _ if is_word(first) => {
                let (word, rest) = line.split_at(end(&|character| !is_word(character)));
                let token = match () {
                    () if keywords(format).split(' ').any(|it| it == word) => Token::Keyword,
                    () if rest.starts_with('(') && format != Format::Mermaid => Token::Call,
                    () => Token::Plain,
                };
                (token, word.len())
            }
            _ => {
                let length = end(&|character| is_word(character) || "\"`#/".contains(character));
                (Token::Plain, length.max(1))
            }
        };
        let (piece, rest) = line.split_at(length);
        pieces.push((token, piece));
        line = rest;
    }
    pieces
}

fn quoted_length(line: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (offset, character) in line.char_indices().skip(1) {
        if character == quote && !is_escaped {
            return offset + 1;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    line.len()
}
