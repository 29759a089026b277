//! Parses YAML into nodes, with the types that Kubernetes and Helm give its values.

use std::collections::BTreeMap;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, ScanError, StrInput};

use super::{Fault, Map, Node, Position, Value};
use crate::ErrorCause;

const DEEPEST: usize = 64;
/// How many bytes the copies for anchors and aliases may take, in all the texts of one file.
const MOST_COPIED_BYTES: usize = 64 << 20;
/// About what a node takes in memory besides its text.
const NODE_BYTES: usize = 64;

/// Parses the texts of one file: the file itself, and any YAML in its values.
#[derive(Default)]
pub(crate) struct YamlParser {
    copied_bytes: usize,
    /// The first key that its map already had. The later value is kept.
    pub(crate) repeated_key: Option<Position>,
}

impl YamlParser {
    pub(crate) fn parse(&mut self, text: &str) -> Result<Vec<Node>, Fault> {
        // Files that were joined with `cat` may each start with a byte-order mark.
        let text = text.replace("\n\u{feff}", "\n");
        let events = Parser::new_from_str(&text);
        let mut stream =
            Stream { file: self, lines: text.lines().collect(), events, anchors: BTreeMap::new() };
        let mut documents = Vec::new();
        loop {
            match stream.next()? {
                (Event::StreamEnd, _) => return Ok(documents),
                (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
                (event, at) => documents.push(stream.node(event, at, 0)?),
            }
        }
    }

    /// Copies a node that will be `depth` levels deep.
    fn copy(&mut self, node: &Node, depth: usize, at: Position) -> Result<Node, Fault> {
        match self.count_copy(node, depth) {
            true => Ok(node.clone()),
            false => Err(Fault::new(ErrorCause::TooComplex, "", at)),
        }
    }

    /// False if the copy would pass a limit.
    fn count_copy(&mut self, node: &Node, depth: usize) -> bool {
        self.copied_bytes += NODE_BYTES + node.as_text().map_or(0, str::len);
        self.copied_bytes += node.entries().map(|(key, _)| key.len()).sum::<usize>();
        let mut inner = node.items().iter().chain(node.entries().map(|(_, node)| node));
        self.copied_bytes <= MOST_COPIED_BYTES
            && depth <= DEEPEST
            && inner.all(|node| self.count_copy(node, depth + 1))
    }
}

struct Stream<'a> {
    file: &'a mut YamlParser,
    lines: Vec<&'a str>,
    events: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, Node>,
}

fn position(marker: &Marker) -> Position {
    Position { line: marker.line(), column: marker.col() + 1 }
}

impl<'a> Stream<'a> {
    fn next(&mut self) -> Result<(Event<'a>, Position), Fault> {
        match self.events.next() {
            // Text that is copied from a web page may be indented so, which would move its keys.
            Some(Ok((Event::Scalar(text, ScalarStyle::Plain, ..), span)))
                if text.starts_with('\u{a0}') =>
            {
                let detail = "a no-break space does not count as a space";
                Err(Fault::new(ErrorCause::YamlSyntax, detail, position(&span.start)))
            }
            Some(Ok((event, span))) => Ok((event, position(&span.start))),
            Some(Err(error)) => Err(self.syntax_fault(&error)),
            None => Ok((Event::StreamEnd, Position::default())),
        }
    }

    /// Reads the value that starts with this event.
    fn node(&mut self, event: Event, mut at: Position, depth: usize) -> Result<Node, Fault> {
        let too_complex = move || Fault::new(ErrorCause::TooComplex, "", at);
        let (value, anchor) = match event {
            _ if depth > DEEPEST => return Err(too_complex()),
            Event::Scalar(text, style, anchor, tag) => {
                let is_text = tag.is_some_and(|tag| tag.suffix == "str");
                let value = match style {
                    ScalarStyle::Plain if !is_text => plain_value(&text),
                    ScalarStyle::Literal => {
                        at = self.block_start(&text, at);
                        Some(Value::Block(text.to_string()))
                    }
                    _ => None,
                };
                (value.unwrap_or_else(|| Value::Text(text.into())), anchor)
            }
            Event::SequenceStart(anchor, _) => (Value::List(self.list(depth + 1)?), anchor),
            Event::MappingStart(anchor, _) => (Value::Map(self.map(depth + 1)?.into()), anchor),
            Event::Alias(anchor) => {
                // The anchor is missing if the alias is inside the value that it stands for.
                let node = self.anchors.get(&anchor).ok_or_else(too_complex)?;
                return self.file.copy(node, depth, at);
            }
            _ => return Err(Fault::new(ErrorCause::YamlSyntax, "unexpected end", at)),
        };
        let node = Node { value, at };
        if anchor != 0 {
            self.anchors.insert(anchor, self.file.copy(&node, depth, at)?);
        }
        Ok(node)
    }

    /// Where the text of a block starts. The parser gives the position of its `|`.
    fn block_start(&self, text: &str, bar: Position) -> Position {
        let mut pairs = self.lines.iter().skip(bar.line).zip(text.lines());
        let first = pairs.find(|(_, line)| !line.is_empty());
        let indent = first.map_or(0, |(in_file, line)| in_file.len().saturating_sub(line.len()));
        Position { line: bar.line + 1, column: indent + 1 }
    }

    /// The parser blames a tab in the indentation on the value before it.
    fn syntax_fault(&self, error: &ScanError) -> Fault {
        let mut at = position(error.marker());
        if error.info().contains("tab") {
            let mut lines = self.lines.iter().zip(1..).skip(at.line.saturating_sub(1));
            let tab = lines.find(|(line, _)| line.trim_start_matches(' ').starts_with('\t'));
            at = tab.map_or(at, |(_, line)| Position { line, column: 1 });
        }
        Fault::new(ErrorCause::YamlSyntax, error.info(), at)
    }

    fn list(&mut self, depth: usize) -> Result<Vec<Node>, Fault> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => return Ok(items),
                (event, at) => items.push(self.node(event, at, depth)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Map, Fault> {
        let (mut map, mut merged) = (Map::new(), Vec::new());
        loop {
            let (event, key_at) = self.next()?;
            let is_merge =
                matches!(&event, Event::Scalar(key, ScalarStyle::Plain, ..) if key == "<<");
            let key = match event {
                Event::MappingEnd => break,
                Event::Scalar(key, _, 0, _) => key.into_owned(),
                other => match self.node(other, key_at, depth)?.as_text() {
                    Some(key) => key.to_owned(),
                    None => return Err(Fault::new(ErrorCause::YamlSyntax, "invalid key", key_at)),
                },
            };
            let (event, at) = self.next()?;
            let node = self.node(event, at, depth)?;
            if is_merge {
                merged.push(node);
                continue;
            }
            if map.contains_key(&key) {
                if key == "apiVersion" || key == "kind" && map.contains_key("apiVersion") {
                    return Err(Fault::new(ErrorCause::NoSeparator, &key, key_at));
                }
                self.file.repeated_key.get_or_insert(key_at);
            }
            map.insert(key, node);
        }
        let sources = merged.iter().flat_map(|it| it.as_list().unwrap_or(std::slice::from_ref(it)));
        for (key, node) in sources.flat_map(Node::entries) {
            map.entry(key.into()).or_insert_with(|| node.clone());
        }
        Ok(map)
    }
}

/// What a scalar without quotes means, or `None` if it is text. Kubernetes and Helm follow YAML 1.1,
/// in which `yes` is true and `010` is eight.
pub(crate) fn plain_value(text: &str) -> Option<Value> {
    let is_one_of = |words: &str| words.split(' ').any(|word| word == text);
    match text.bytes().next() {
        None => Some(Value::Null),
        Some(b'0'..=b'9' | b'+' | b'-' | b'.') => number(&text.replace('_', "")),
        _ if is_one_of("~ null Null NULL") => Some(Value::Null),
        _ if is_one_of("true True TRUE yes Yes YES y Y on On ON") => Some(Value::Flag(true)),
        _ if is_one_of("false False FALSE no No NO n N off Off OFF") => Some(Value::Flag(false)),
        _ => None,
    }
}

fn number(text: &str) -> Option<Value> {
    let prefixes = [("0x", 16), ("0o", 8), ("0b", 2), ("0", 8), ("", 10)];
    let integer = prefixes.into_iter().find_map(|(prefix, radix)| {
        let digits = text.strip_prefix(prefix)?;
        let has_inner_sign = !prefix.is_empty() && digits.starts_with(['+', '-']);
        i64::from_str_radix(digits, radix).ok().filter(|_| !has_inner_sign)
    });
    let float = || text.parse().ok().filter(|number: &f64| number.is_finite());
    integer.map(Value::Integer).or_else(|| float().map(Value::Float))
}
