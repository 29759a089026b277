//! The secrets in a program's source and arguments. Only the text of a secret is replaced, so the
//! program still parses. The passwords of URIs are left to [`Redactor::passwords`].

use std::ops::Range;

use hopscope_broker::GUEST;
use hopscope_broker::amqp::Name;

use super::recognise::has_credential;
use super::{Redactor, names_a_secret};

/// The functions whose second argument is a password: pika's, and amqplib's.
const LOGINS: [&str; 3] = ["PlainCredentials", "credentials.plain", "credentials.amqplain"];
/// What may stand between a name and its value, its default or what it is compared with.
const SIGNS: [&str; 9] = ["===", "!==", "==", "!=", "||", "??", " or", "=", ":"];
const QUOTES: [char; 3] = ['"', '\'', '`'];
const PRIVATE_KEY: &str = "PRIVATE KEY-----";
/// Only this many bytes before a literal are read, to stay fast on a long line.
const LOOK_BACK: usize = 200;

impl Redactor {
    /// Replaces the secrets in the source of the program with this name.
    pub fn source(
        &mut self,
        program: &Name,
        source: &str,
        is_public: &dyn Fn(&str) -> bool,
    ) -> String {
        let source = self.replace(program, source, private_keys(source));
        let secrets = literals(&source).flat_map(|literal| match is_secret(&source, &literal) {
            true => vec![literal],
            false => secret_settings(&source, literal),
        });
        let secrets = secrets.filter(|it| !is_public(&source[it.clone()])).collect();
        self.replace(program, &source, secrets)
    }

    /// Replaces the values of options such as `--password`.
    pub fn arguments(&mut self, program: &Name, arguments: &str) -> String {
        self.replace(program, arguments, secret_options(arguments))
    }

    fn replace(&mut self, program: &Name, text: &str, secrets: Vec<Range<usize>>) -> String {
        let (mut replaced, mut end) = (String::new(), 0);
        for range in secrets.into_iter().filter(|it| !["", GUEST].contains(&&text[it.clone()])) {
            replaced += &text[end..range.start];
            // As JSON, it gets the stand-in of a header or a binding with the same value.
            replaced += &self.stand_in(&serde_json::Value::from(&text[range.clone()]).to_string());
            end = range.end;
            self.withheld.programs.insert(program.clone());
        }
        replaced + &text[end..]
    }
}

/// What stands between the first and the last line of each private key.
fn private_keys(source: &str) -> Vec<Range<usize>> {
    let blocks = source.match_indices("-----BEGIN ").filter_map(|(at, _)| {
        let head = &source[at..source.floor_char_boundary(at + LOOK_BACK)];
        let start = at + head.lines().next()?.find(PRIVATE_KEY)? + PRIVATE_KEY.len();
        let length = source[start..].find("-----")?;
        source[start + length..].starts_with("-----END").then_some(start..start + length)
    });
    let mut end = 0;
    blocks.filter(|it| std::mem::replace(&mut end, it.end) <= it.start).collect()
}

/// The text of each string literal that ends in the line in which it begins. Comments and longer
/// literals are read like code, as they often hold some.
fn literals(source: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    // The quotes that nothing closes in this line. To look again would take quadratic time.
    let mut unclosed = Vec::new();
    std::iter::from_fn(move || {
        loop {
            let opening = at + source[at..].find(QUOTES)?;
            if source[at..opening].contains('\n') {
                unclosed.clear();
            }
            let is_triple = ["\"\"\"", "'''"].iter().any(|it| source[opening..].starts_with(it));
            let quote = &source[opening..opening + if is_triple { 3 } else { 1 }];
            at = opening + quote.len();
            let is_apostrophe =
                quote == "'" && without_prefix(&source[..opening]).ends_with(char::is_alphabetic);
            if is_apostrophe || unclosed.contains(&quote) {
                continue;
            }
            let Some(length) = length_until(&source[at..], quote) else {
                unclosed.push(quote);
                continue;
            };
            let start = at;
            at += length + quote.len();
            return Some(start..start + length);
        }
    })
}

fn length_until(text: &str, quote: &str) -> Option<usize> {
    let mut characters = text.char_indices().take_while(|(_, it)| *it != '\n');
    while let Some((at, character)) = characters.next() {
        if text[at..].starts_with(quote) {
            return Some(at);
        } else if character == '\\' {
            characters.next();
        }
    }
    None
}

/// The text before a quote, without the letters that Python allows there, as in `b'…'`.
fn without_prefix(before: &str) -> &str {
    let rest = before.trim_end_matches(['b', 'f', 'r', 'u']);
    if rest.ends_with(char::is_alphanumeric) { before } else { rest }
}

fn is_secret(source: &str, literal: &Range<usize>) -> bool {
    let (text, start) = (&source[literal.clone()], literal.start);
    let before = &source[source.floor_char_boundary(start.saturating_sub(LOOK_BACK))..start];
    let is_template = before.ends_with('`') || before.trim_end_matches(QUOTES).ends_with('f');
    if is_template && text.contains('{') || text.contains("%s") {
        return false;
    }
    let before = without_prefix(before.trim_end_matches(QUOTES)).trim_end();
    is_value_of_secret(before)
        || is_secret_argument(before)
        || has_credential(text) && !text.contains(PRIVATE_KEY) && !text.ends_with(' ')
}

/// The values of the secret settings in a literal such as `host=db;password=…` or `?token=…`.
fn secret_settings(source: &str, literal: Range<usize>) -> Vec<Range<usize>> {
    let mut end = literal.start;
    let settings = source[literal].split(['?', '&', ';', ' ']).filter_map(|setting| {
        let start = end;
        end += setting.len() + 1;
        let (name, value) = setting.split_once('=')?;
        let is_filled_in = value.contains(['{', '\\']) || value.contains("%s");
        (names_a_secret(name) && !is_filled_in).then_some(start + name.len() + 1..end - 1)
    });
    settings.collect()
}

/// True after `password =`, `"token":`, `env.SECRET ||` and the like.
fn is_value_of_secret(before: &str) -> bool {
    let Some(target) = SIGNS.iter().find_map(|sign| before.strip_suffix(sign)) else {
        return false;
    };
    let target = target.trim_end();
    let name = [": str", ": str | None"].iter().find_map(|it| target.strip_suffix(it));
    let name = name.unwrap_or(target);
    // In `ok ? "pass" : "fail"`, the colon follows no key.
    if before.ends_with(':')
        && name.rsplit(['\n', ',', '{', '(']).next().is_some_and(|it| it.contains("? "))
    {
        return false;
    }
    let name = name.trim_end_matches([')', ']']).trim_end_matches(QUOTES);
    names_a_secret(last_word(name))
}

/// True after `PlainCredentials(user,` and after `os.environ.get("PASSWORD",`.
fn is_secret_argument(before: &str) -> bool {
    let Some(before) = before.strip_suffix(',') else { return false };
    let mut depth = 0;
    for (at, character) in before.char_indices().rev() {
        match character {
            ')' | ']' => depth += 1,
            '(' | '[' if depth > 0 => depth -= 1,
            ',' if depth == 0 => break,
            '(' => {
                let (function, first) = (&before[..at], &before[at + 1..]);
                return LOGINS.iter().any(|login| function.ends_with(login))
                    || ["get", "getenv", "setdefault"].contains(&last_word(function))
                        && names_a_secret(first);
            }
            _ => {}
        }
    }
    false
}

fn last_word(text: &str) -> &str {
    text.rsplit(|it: char| !it.is_alphanumeric() && !"_-".contains(it)).next().unwrap_or_default()
}

/// The values in `--password VALUE`, `--password=VALUE` and `password=VALUE`, without their quotes.
fn secret_options(arguments: &str) -> Vec<Range<usize>> {
    let mut quote = None;
    let words = arguments.split_inclusive(|it: char| {
        if quote.take_if(|quote| *quote == it).is_none() && "\"'".contains(it) {
            quote.get_or_insert(it);
        }
        quote.is_none() && it.is_whitespace()
    });
    let (mut secrets, mut end, mut is_value) = (Vec::new(), 0, false);
    for word in words {
        let start = end;
        end += word.len();
        let value = match word.split_once('=') {
            _ if word.trim().is_empty() => continue,
            _ if is_value && !word.starts_with("--") => Some(start),
            Some((name, _)) if names_a_secret(name) => Some(start + name.len() + 1),
            _ => None,
        };
        is_value = word.starts_with('-') && !word.contains('=') && names_a_secret(word);
        secrets.extend(value.map(|at| {
            let text = arguments[at..end].trim_end();
            let inner = ['"', '\''].iter().find_map(|&it| text.strip_prefix(it)?.strip_suffix(it));
            inner.map_or(at..at + text.len(), |inner| at + 1..at + 1 + inner.len())
        }));
    }
    secrets
}
