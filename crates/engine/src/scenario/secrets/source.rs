//! Finds what an excerpt of a file must not show. The file may not parse, so this has a scanner of
//! its own, for TOML and JSON alike. A text is hidden unless its key is known to be harmless.

use std::ops::Range;

use super::{TableKind, has_secret, names_a_secret};

/// The keys of scenarios, lessons and definitions that hold a name, a time or the like.
const HARMLESS: &str = "$schema ack_check_every ack_timeout app_id apply-to apply_to at auto_ack \
    auto_delete bcc because bodies body by cause cc chance component configure confirm connection \
    consumer content_encoding content_type correlation_id count default_queue_type definitions \
    destination destination_type detail disk_write do durable event every exchange exclusive \
    expiration for format free from highlight hints internal key keys link mandatory mean \
    message_id name newer not_simulated older outcome p50 p95 p99 pace pattern persistent plugin_types poll prefetch \
    priority producer question queue rabbit_version rabbitmq rabbitmq_version read reply reply_to \
    restart routing_key saw section seed source speed task text timeout title to try type until \
    user user_id version vhost why work write attempt blocking concurrency heartbeat keep_headers \
    one_of resend skip_duplicates template language";
const NEVER_READ: [&str; 2] = ["users", "global_parameters"];
/// No value that Hopscope reads is nested deeper than this.
const DEEPEST: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Key,
    /// `=` or `:`, or the dot within a key.
    Sign,
    Value,
    Comma,
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    is_json: bool,
    next: Next,
    /// The keys on the path from the top of the file to here.
    keys: Vec<&'a str>,
    /// Each open table or list: how many keys lead to it, and whether it is a list.
    open: Vec<(usize, bool)>,
    /// How many keys the last `[header]` had. `None` while a header is being read.
    header: Option<usize>,
    /// The last key or value, without its quotes.
    last: Range<usize>,
    hidden: Vec<Range<usize>>,
}

/// The byte ranges to hide, sorted by their starts. The text is scanned at least as far as `until`.
pub(crate) fn hidden_ranges(text: &str, is_json: bool, until: usize) -> Vec<Range<usize>> {
    let mut scanner = Scanner {
        text,
        at: 0,
        is_json,
        next: if is_json { Next::Value } else { Next::Key },
        keys: Vec::new(),
        open: Vec::new(),
        header: Some(0),
        last: 0..0,
        hidden: Vec::new(),
    };
    while let Some(character) = text[scanner.at..].chars().next() {
        if scanner.at > until && scanner.next != Next::Sign {
            break;
        }
        scanner.take(character);
    }
    if scanner.next == Next::Sign {
        scanner.hide_after_error();
    }
    scanner.hidden.sort_by_key(|range| range.start);
    scanner.hidden
}

fn is_harmless(key: &str) -> bool {
    HARMLESS.split(' ').any(|known| known == key)
}

impl<'a> Scanner<'a> {
    fn take(&mut self, character: char) {
        let rest = &self.text[self.at..];
        let is_top = self.open.is_empty() && !self.is_json;
        match (character, self.next) {
            ('#', _) => return self.hide_until(1, "\n"),
            ('/', _) if rest.starts_with("//") => return self.hide_until(2, "\n"),
            ('/', _) if rest.starts_with("/*") => {
                self.hide_until(2, "*/");
                self.at = (self.at + 2).min(self.text.len());
                return;
            }
            ('\n', next) if is_top || next == Next::Comma => {
                if next == Next::Sign && self.header.is_some() {
                    self.hide_after_error();
                }
                self.header.get_or_insert(self.keys.len());
                self.begin_entry();
            }
            _ if character.is_whitespace() => {}
            ('[', Next::Key) if is_top => (self.header, self.keys) = (None, Vec::new()),
            (']', _) if self.header.is_none() => self.next = Next::Comma,
            ('{' | '[', Next::Value) => {
                self.open.push((self.keys.len(), character == '['));
                self.begin_entry();
            }
            ('}' | ']', Next::Key | Next::Value | Next::Comma) => {
                self.open.pop();
                self.next = Next::Comma;
            }
            (',', Next::Key | Next::Value | Next::Comma) => self.begin_entry(),
            ('=' | ':', Next::Sign) => self.next = Next::Value,
            ('.', Next::Sign) => self.next = Next::Key,
            ('{' | '[' | '=' | ':' | '.', Next::Key) | (_, Next::Sign | Next::Comma) => {
                return self.hide_after_error();
            }
            (_, Next::Key | Next::Value) => return self.take_word(character),
        }
        self.at += character.len_utf8();
    }

    fn begin_entry(&mut self) {
        let (depth, is_list) =
            self.open.last().copied().unwrap_or((self.header.unwrap_or(0), false));
        self.keys.truncate(depth);
        self.next = if is_list { Next::Value } else { Next::Key };
    }

    /// Reads a key or a value, in quotes or not.
    fn take_word(&mut self, first: char) {
        let (is_key, is_quoted) = (self.next == Next::Key, matches!(first, '"' | '\''));
        let mut is_closed = true;
        if is_quoted {
            is_closed = self.take_quoted(first);
        } else {
            let ends = if is_key { ",}]\"'{[=:.#" } else { ",}]\"'#" };
            let rest = &self.text[self.at..];
            let length = rest.find(|it: char| it.is_whitespace() || ends.contains(it));
            self.last = self.at..self.at + length.unwrap_or(rest.len());
            self.at = self.last.end;
        }
        let word = &self.text[self.last.clone()];
        if has_secret(&word.replace('\\', "")) || !is_key && !self.may_show(word, is_quoted) {
            self.hidden.push(self.last.clone());
        }
        self.keys.extend(is_key.then_some(word));
        self.next = if is_key { Next::Sign } else { Next::Comma };
        if !is_closed {
            // The text may go on in the next line.
            self.at = (self.at + 1).min(self.text.len());
            self.hide_after_error();
        }
    }

    /// Reads a quoted text. Returns false if the line or the file ends before the closing quote.
    fn take_quoted(&mut self, quote: char) -> bool {
        let triple = if quote == '"' { "\"\"\"" } else { "'''" };
        let is_long = !self.is_json && self.text[self.at..].starts_with(triple);
        let closing = if is_long { triple } else { &triple[..1] };
        let (start, bytes) = (self.at + closing.len(), self.text.as_bytes());
        let mut end = start;
        while end < bytes.len() && (is_long || bytes[end] != b'\n') {
            if bytes[end..].starts_with(closing.as_bytes()) {
                (self.last, self.at) = (start..end, end + closing.len());
                return true;
            }
            let is_escape = quote == '"' && bytes[end] == b'\\';
            end +=
                if is_escape && matches!(bytes.get(end + 1), Some(b'"' | b'\\')) { 2 } else { 1 };
        }
        (self.last, self.at) = (start..end, end);
        false
    }

    fn may_show(&self, value: &str, is_quoted: bool) -> bool {
        let keys = &self.keys[..];
        if !is_quoted && ["true", "false", "null"].contains(&value) {
            return true;
        }
        if keys.len() > DEEPEST || keys.iter().any(|key| names_a_secret(key)) {
            return false;
        }
        if keys.iter().any(|key| NEVER_READ.contains(key)) {
            return false;
        }
        if keys.ends_with(&["program", "source"]) {
            return false;
        }
        if !is_quoted && value.replace('_', "").parse::<f64>().is_ok() {
            return true;
        }
        for (index, pair) in keys.windows(2).enumerate() {
            let is_of_binding = index > 0 && keys[index - 1].starts_with("binding");
            let kind = match pair[0] {
                "headers" => return true,
                "arguments" if is_of_binding => return true,
                "arguments" => TableKind::Arguments,
                "definition" => TableKind::Policy,
                "value" => TableKind::Parameter,
                "metadata" => TableKind::VhostMetadata,
                _ => continue,
            };
            return kind.defines(pair[1]);
        }
        keys == ["description"] || keys.last().is_some_and(|key| is_harmless(key))
    }

    /// Hides the rest of the line after a syntax error, as keys and values can no longer be told
    /// apart. The last word is hidden too if it may be a value, or may contain other entries.
    fn hide_after_error(&mut self) {
        let last = &self.text[self.last.clone()];
        if last.contains(['=', ':']) || self.next == Next::Sign && !is_harmless(last) {
            self.hidden.push(self.last.clone());
        }
        self.hide_until(0, "\n");
        self.next = Next::Comma;
    }

    fn hide_until(&mut self, skipped: usize, end: &str) {
        let start = self.at + skipped;
        self.at = self.text[start..].find(end).map_or(self.text.len(), |length| start + length);
        self.hidden.push(start..self.at);
    }
}
