//! Looks up Fluent messages, and marks the names that users chose within them.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Language;
use hopscope_broker::time::Span;

/// The value of a variable in a Fluent message.
pub type Arg<'a> = FluentValue<'a>;

/// The English messages about a run and its diagram. The widget needs no others.
const ENGLISH: [&str; 5] = [
    include_str!("../../../../content/locales/en/diagram.ftl"),
    include_str!("../../../../content/locales/en/errors-widget.ftl"),
    include_str!("../../../../content/locales/en/events.ftl"),
    include_str!("../../../../content/locales/en/legend.ftl"),
    include_str!("../../../../content/locales/en/widget.ftl"),
];

// Unicode's directional isolates enclose a name, so that it can be emphasised and keeps its own
// text direction.
const NAME_START: char = '\u{2068}';
const NAME_END: char = '\u{2069}';
const LONGEST_NAME: usize = 80;
/// Most sentences have fewer bytes than this.
const USUAL_LENGTH: usize = 128;

/// The messages of one language.
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
    /// The duration that was last put into words. A run tells the same one again and again.
    last_span: RefCell<Option<(Span, String)>>,
}

impl Words {
    /// Loads a translation, which is Fluent source. A message that it lacks, or has with a syntax
    /// error, falls back to English: to the messages about a run, and those in `more_english`.
    pub fn new(language: Language, translation: String, more_english: &[&str]) -> Words {
        let mut bundle = FluentBundle::new(vec![language.tag.parse().expect("a language tag")]);
        bundle.set_use_isolating(false);
        let english = ENGLISH.iter().chain(more_english);
        for source in english.map(|&source| source.to_owned()).chain([translation]) {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound);
            bundle.add_resource_overriding(resource);
        }
        Words { language, bundle, last_span: RefCell::default() }
    }

    /// The text of a message without variables, or of one of its attributes, if that exists.
    pub fn find(&self, id: &str, attribute: Option<&str>) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        Some(self.bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned())
    }

    /// The text of a message without variables.
    pub fn say(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// The text of a message, with values for its variables.
    pub fn with<'a>(&self, id: &str, args: impl IntoIterator<Item = (&'a str, Arg<'a>)>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut errors = Vec::new();
        let mut text = String::with_capacity(USUAL_LENGTH);
        self.bundle
            .write_pattern(&mut text, pattern, Some(&FluentArgs::from_iter(args)), &mut errors)
            .expect("it writes to memory");
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    /// The message's `.help` attribute.
    pub fn help(&self, id: &str) -> Option<String> {
        self.find(id, Some("help"))
    }

    /// A duration, rounded for reading: `250 ms`, `1.5 s`, `29 min 59 s`, `3 d`.
    pub fn span(&self, span: Span) -> Arg<'static> {
        let mut last = self.last_span.borrow_mut();
        last.take_if(|(known, _)| *known != span);
        last.get_or_insert_with(|| (span, self.rounded(span))).1.clone().into()
    }

    fn rounded(&self, span: Span) -> String {
        let unit = |unit: &str, amount: f64| {
            self.with(&format!("unit-{unit}"), [("amount", amount.into())])
        };
        let seconds = span.as_seconds_f64().round() as u64;
        let pair = |large, size: u64, small, part: u64| match seconds % size / part {
            0 => unit(large, (seconds / size) as f64),
            rest => {
                format!("{} {}", unit(large, (seconds / size) as f64), unit(small, rest as f64))
            }
        };
        match seconds {
            _ if (1..100_000).contains(&span.as_micros()) => {
                unit("ms", span.as_micros() as f64 / 1e3)
            }
            ..60 => unit("s", (span.as_seconds_f64() * 10.0).round() / 10.0),
            60..3600 => pair("min", 60, "s", 1),
            3600..86_400 => pair("h", 3600, "min", 60),
            _ => pair("d", 86_400, "h", 3600),
        }
    }

    /// An exchange's name, or "the default exchange" for the one with the empty name.
    pub fn exchange(&self, exchange: &str) -> Arg<'static> {
        if exchange.is_empty() { self.say("the-default-exchange").into() } else { name(exchange) }
    }

    /// Lists names as `a`, `a and b` or `a, b and c`. Of more than five, it names four and counts
    /// the rest.
    pub(crate) fn list<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Arg<'static> {
        let mut names: Vec<_> = names.into_iter().map(marked).collect();
        if names.len() > 5 {
            let others = names.split_off(4).len();
            names.push(self.with("list-others", [("count", others.into())]));
        }
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            return last.into();
        }
        self.with(
            "list-pair",
            [("first", names.join(&self.say("list-comma")).into()), ("last", last.into())],
        )
        .into()
    }
}

/// Marks a user's text for use in a sentence. See [`parts`] and [`plain`].
pub fn name(text: &str) -> Arg<'static> {
    marked(text).into()
}

/// Marks as a name each part of the text that is in backticks.
pub(crate) fn backticks_as_names(text: &str) -> String {
    let mut result = String::new();
    for (index, part) in text.split('`').enumerate() {
        result += &if index % 2 == 1 { marked(part) } else { part.into() };
    }
    result
}

/// Shortens and encloses a name. Control characters are escaped, so that a name cannot break a line
/// or control a terminal.
pub(super) fn marked(text: &str) -> String {
    let mut marked =
        String::with_capacity(text.len().min(LONGEST_NAME) + 2 * NAME_START.len_utf8());
    marked.push(NAME_START);
    if text.len() <= LONGEST_NAME && text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return marked + text + NAME_END.encode_utf8(&mut [0; 4]);
    }
    for (index, character) in outer_spaces_shown(text).take(LONGEST_NAME + 1).enumerate() {
        match character {
            _ if index == LONGEST_NAME => marked.push('…'),
            '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | NAME_START | NAME_END => {
                marked.extend(character.escape_default())
            }
            _ => marked.push(character),
        }
    }
    marked + NAME_END.encode_utf8(&mut [0; 4])
}

/// The text with `␣` for each leading or trailing space, which matters but is invisible.
pub fn outer_spaces_shown(text: &str) -> impl Iterator<Item = char> {
    let inner = text.len() - text.trim_start().len()..text.trim_end().len();
    text.char_indices().map(move |(at, character)| {
        if inner.contains(&at) || character.is_control() { character } else { '␣' }
    })
}

/// Splits a sentence into pieces, each with whether it is a name.
pub fn parts(sentence: &str) -> impl Iterator<Item = (&str, bool)> {
    // Both marks begin with the same byte, which is found far sooner than a character.
    let first_byte = NAME_START.encode_utf8(&mut [0; 4]).as_bytes()[0];
    let candidates = memchr::memchr_iter(first_byte, sentence.as_bytes());
    let marks = candidates.filter(|&at| sentence[at..].starts_with([NAME_START, NAME_END]));
    let pieces = marks.chain([sentence.len()]).scan(0, |start, end| {
        Some(&sentence[std::mem::replace(start, end + NAME_START.len_utf8())..end])
    });
    pieces.zip([false, true].into_iter().cycle())
}

/// The sentence without the marks around names.
pub fn plain(sentence: &str) -> String {
    let mut plain = String::with_capacity(sentence.len());
    plain.extend(parts(sentence).map(|(part, _)| part));
    plain
}
