//! What tells a scenario's messages apart, and the few letters that say so on each chip.

use hopscope_broker::Message;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_engine::display::{COLOURS, DisplayState};
use hopscope_engine::scenario::attempt::rejections;
use hopscope_engine::scenario::{Outgoing, Scenario, Text, Work};

const LONGEST_TAG: usize = 5;
const MOST_HEADERS: usize = 3;
/// Only this many different messages of a script are looked at.
const MOST_KNOWN: usize = 24;
const LONGEST_BODY: usize = 40;

/// The part of a message that a tag stands for.
#[derive(Clone, Debug)]
enum Subject {
    /// The headers that bindings or rules test.
    Headers(Vec<Name>),
    Key,
    Body,
    /// The body, which a consumer takes as the seconds to work.
    Seconds,
}

/// The value of the subject in one message.
#[derive(Debug, PartialEq)]
struct Variant {
    text: String,
    /// What its tag can be made from, best first. There is at least one.
    words: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct ChipTags {
    /// `None` if nothing tells the messages apart.
    subject: Option<Subject>,
    /// The variants of the script, in its order.
    known: Vec<Variant>,
    /// The tag of each of those.
    tags: Vec<String>,
    /// The subject's templates. Of each, only the first value is among the variants.
    templates: Vec<Name>,
}

impl ChipTags {
    pub(crate) fn of(scenario: &Scenario) -> ChipTags {
        let rules = || scenario.consumers.iter().flat_map(|consumer| &consumer.rules);
        let conditions = scenario.bindings.iter().map(|binding| &binding.arguments);
        let tested = conditions.chain(rules().map(|rule| &rule.headers)).flat_map(Table::keys);
        let names = distinct(tested.filter(|name| !name.starts_with("x-")).cloned(), MOST_HEADERS);
        let headers = (!names.is_empty()).then_some(Subject::Headers(names));
        let is_timed = scenario.consumers.iter().any(|consumer| consumer.work == Work::FromBody);
        let body = rules().any(|rule| rule.body.is_some()).then_some(Subject::Body);

        // A message that is published again gets a new number, so its body has to identify it.
        let is_republished = rules().any(|rule| !rule.publish.is_empty())
            || scenario.producers.iter().any(|producer| producer.resend.is_some());
        let subjects = [
            headers.clone(),
            is_republished.then_some(Subject::Body),
            Some(Subject::Key),
            body,
            is_timed.then_some(Subject::Seconds),
        ];
        let scripted = subjects.into_iter().flatten().find_map(|subject| {
            let known = subject.variants(scenario);
            (known.len() > 1 || !subject.templates(scenario).is_empty())
                .then_some((Some(subject), known))
        });
        // If the script has no variety, the bindings say what matters in messages sent by hand.
        let (subject, known) = scripted.unwrap_or_else(|| {
            let keys = scenario.bindings.iter().map(|it| &it.key).filter(|key| !key.is_empty());
            (headers.or((distinct(keys, 2).len() > 1).then_some(Subject::Key)), Vec::new())
        });
        let templates = subject.as_ref().map_or_else(Vec::new, |it| it.templates(scenario));
        let tag = |it: &Variant| {
            numbered_tag(&it.text, &templates).unwrap_or_else(|| telling_tag(it, &known))
        };
        ChipTags { tags: known.iter().map(tag).collect(), subject, known, templates }
    }

    pub(crate) fn is_of_bodies(&self) -> bool {
        matches!(self.subject, Some(Subject::Body | Subject::Seconds))
    }

    fn variant(&self, message: &Message) -> Option<Variant> {
        let subject = self.subject.as_ref()?;
        let body = self.is_of_bodies().then(|| message.content.body.readable());
        subject.variant(&message.key, message.headers(), body.flatten().unwrap_or_default())
    }

    pub(crate) fn tag(&self, message: &Message) -> Option<String> {
        let variant = self.variant(message)?;
        let index = self.known.iter().position(|it| *it == variant);
        let tag = index.map(|index| self.tags[index].clone());
        let tag = tag.or_else(|| numbered_tag(&variant.text, &self.templates));
        Some(tag.unwrap_or_else(|| cut(&variant.words[0])))
    }

    /// The headers or the body that the message's tag stands for. `None` if that is its key.
    pub(crate) fn detail(&self, message: &Message) -> Option<String> {
        let is_key = matches!(self.subject, Some(Subject::Key));
        (!is_key).then(|| self.variant(message))?.map(|variant| variant.text)
    }

    /// The id of the message that says what a tag stands for.
    pub(crate) fn message_id(&self) -> &'static str {
        match self.subject {
            Some(Subject::Headers(_)) => "tooltip-headers",
            Some(Subject::Body | Subject::Seconds) => "tooltip-body",
            _ => "tooltip-key",
        }
    }

    /// The index of the message's colour, which follows the same part of it as its tag.
    pub(crate) fn colour(&self, message: &Message, display: &DisplayState) -> usize {
        let Some(text) = self.detail(message) else { return display.colour(&message.key) };
        let index = self.known.iter().position(|it| it.text == text);
        index.map_or_else(|| display.colour(&text), |index| index % COLOURS)
    }

    /// For each variant of the script: its tag, what that stands for, and its colour. A routing key
    /// has no colour until the run has used it.
    pub(crate) fn listed(&self, display: &DisplayState) -> Vec<(String, &str, Option<usize>)> {
        let known = self.known.iter().take(COLOURS).enumerate().map(|(index, it)| {
            let is_key = matches!(self.subject, Some(Subject::Key));
            let colour = if is_key { display.own_colour(&it.text) } else { Some(index) };
            (self.tags[index].clone(), &*it.text, colour)
        });
        known.collect()
    }
}

impl Subject {
    fn text_of<'a>(&self, message: &'a Outgoing) -> Option<&'a Text> {
        match self {
            Subject::Headers(_) => None,
            Subject::Key => message.key.as_ref(),
            Subject::Body | Subject::Seconds => message.body.as_ref(),
        }
    }

    /// A body that is a time shows as that, so it has none.
    fn templates(&self, scenario: &Scenario) -> Vec<Name> {
        let templates = scenario.messages().filter_map(|message| match self.text_of(message)? {
            Text::Template(template) if !matches!(self, Subject::Seconds) => Some(template.clone()),
            _ => None,
        });
        distinct(templates, MOST_KNOWN)
    }

    fn variants(&self, scenario: &Scenario) -> Vec<Variant> {
        let of_message = |it: &Outgoing| -> Vec<_> {
            let texts = self.text_of(it).map_or_else(|| vec![Name::default()], Text::examples);
            texts.iter().filter_map(|text| self.variant(text, &it.headers, text)).collect()
        };
        let scripted = scenario.messages().flat_map(of_message);
        let dead_letters = scenario.queues.iter().filter_map(|queue| {
            let key = queue.arguments.get("x-dead-letter-routing-key")?.as_text()?;
            self.variant(key, &Table::new(), "")
        });
        distinct(scripted.chain(dead_letters), MOST_KNOWN)
    }

    /// `None` for a message that lacks the subject. A key that the broker made up counts as none.
    fn variant(&self, key: &str, headers: &Table, body: &str) -> Option<Variant> {
        let text: String = match self {
            Subject::Headers(names) => return header_variant(names, headers),
            Subject::Key if key.starts_with("amq.") => return None,
            Subject::Key => key.into(),
            Subject::Body | Subject::Seconds => body.chars().take(LONGEST_BODY).collect(),
        };
        if matches!(self, Subject::Seconds) && text.parse::<u8>().is_ok() {
            // Without its unit, it would look like a second message number.
            return Some(Variant { words: vec![format!("{text}s")], text });
        }
        // A body may be a number with a decimal point.
        let is_break = |it: char| it == ' ' || matches!(self, Subject::Key) && ".-_:/".contains(it);
        let mut words: Vec<_> =
            text.split(is_break).filter(|it| !it.is_empty()).map(String::from).collect();
        // A key ends with its most specific word.
        if matches!(self, Subject::Key) {
            words.reverse();
        }
        (!words.is_empty()).then_some(Variant { text, words })
    }
}

/// Its one word has the start of each header's value, such as `ops✓` or `eu·pd`.
fn header_variant(names: &[Name], headers: &Table) -> Option<Variant> {
    let is_text = |name: &&Name| !matches!(headers.get(*name), None | Some(Value::Bool(_)));
    let room = match (names.len(), names.iter().filter(is_text).count()) {
        (1, _) => LONGEST_BODY,
        (_, 1) => 3,
        (2, _) => 2,
        _ => 1,
    };
    let mut word = String::new();
    for name in names {
        match headers.get(name) {
            None => word.push('–'),
            Some(Value::Bool(is_true)) => word.push(if *is_true { '✓' } else { '✕' }),
            Some(value) => {
                word.extend(word.ends_with(char::is_alphanumeric).then_some('·'));
                word.extend(value.unquoted().chars().take(room));
            }
        }
    }
    let text = header_text(names.iter().filter_map(|name| headers.get_key_value(name)));
    (!text.is_empty()).then(|| Variant { text, words: vec![word] })
}

/// Such as `team=ops, urgent=true`.
pub(crate) fn header_text<'a>(headers: impl Iterator<Item = (&'a Name, &'a Value)>) -> String {
    headers
        .map(|(name, value)| format!("{name}={}", value.unquoted()))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The tag of the word that best tells a variant from the others among `all`.
fn telling_tag(variant: &Variant, all: &[Variant]) -> String {
    let others = || all.iter().filter(|other| *other != variant);
    let has = |other: &Variant, tag: &String| other.words.iter().any(|it| cut(it) == *tag);
    let mut tags = variant.words.iter().map(|word| cut(word));
    let own = tags.clone().find(|tag| !others().any(|other| has(other, tag)));
    // Failing that, a word will do that no other variant depends on.
    let free = || tags.find(|tag| !others().any(|other| other.words.len() == 1 && has(other, tag)));
    own.or_else(free).unwrap_or_else(|| {
        // Long words that begin alike, such as `worker1` and `worker2`, may differ at the end.
        let (word, mut tag) = (&variant.words[0], cut(&variant.words[0]));
        if tag != *word {
            tag.pop();
            tag.extend(word.chars().last());
        }
        tag
    })
}

/// If the text is a value of one of the templates, its first letter and its number, such as `u17`.
fn numbered_tag(text: &str, templates: &[Name]) -> Option<String> {
    templates.iter().find_map(|template| {
        let (before, _) = template.split_once(Text::NUMBER)?;
        let number: String =
            text.strip_prefix(before)?.chars().take_while(char::is_ascii_digit).collect();
        let letter = before.chars().find(|it| it.is_alphabetic()).unwrap_or('n');
        let last_digits = &number[number.len().saturating_sub(LONGEST_TAG - 1)..];
        (!number.is_empty()).then(|| format!("{letter}{last_digits}"))
    })
}

/// A short word whole, or the start of a long one.
fn cut(word: &str) -> String {
    // East Asian characters are too wide for more than two to fit.
    let is_wide = word.chars().take(LONGEST_TAG).any(|letter| letter >= '\u{2e80}');
    let is_long = word.chars().count() > LONGEST_TAG;
    word.chars().take(if is_wide { 2 } else { LONGEST_TAG - usize::from(is_long) }).collect()
}

/// The first `most` different items, in their order.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>, most: usize) -> Vec<T> {
    let mut found = Vec::new();
    for item in items {
        if found.len() == most {
            break;
        } else if !found.contains(&item) {
            found.push(item);
        }
    }
    found
}

/// Which delivery from this queue a message is at, counted from 1. Earlier ones ended in one of its
/// `returns` to the queue, or in a rejection that `x-death` records.
pub(crate) fn attempt(message: &Message, returns: u32, queue: &str) -> u64 {
    1 + u64::from(returns) + rejections(message.headers(), queue)
}
