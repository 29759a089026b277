//! Makes up a message that a binding takes.

use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::routing::headers::Mode;
use hopscope_broker::routing::{ExchangeKind, topic};
use hopscope_engine::scenario::{Binding, Outgoing};

/// Stands wherever any text will do.
pub(super) const ANY: &str = "sample";

/// What the bindings on a way ask of a message.
#[derive(Clone, Default)]
pub(super) struct Sample {
    /// It may still have wildcards.
    pattern: Option<Name>,
    /// From a direct exchange, to which `*` is a character like any other.
    exact: Option<Name>,
    message: Outgoing,
}

impl Sample {
    /// Narrowed to what this binding takes too, if that is plain to see. Routing it is the test.
    pub fn through(&self, binding: &Binding, kind: ExchangeKind) -> Sample {
        let mut sample = self.clone();
        match kind {
            ExchangeKind::Direct => sample.exact = Some(binding.key.clone()),
            ExchangeKind::Topic => {
                let both = self.pattern.as_ref().map(|pattern| overlay(pattern, &binding.key));
                sample.pattern = both.or_else(|| Some(binding.key.clone()));
            }
            ExchangeKind::Headers => {
                let mode = Mode::of(&binding.arguments).unwrap_or_default();
                for (name, value) in mode.conditions(&binding.arguments) {
                    let value = if *value == Value::Void { ANY.into() } else { value.clone() };
                    sample.message.headers.entry(name.clone()).or_insert(value);
                }
            }
            _ => {}
        }
        sample
    }

    pub fn message(&self) -> Outgoing {
        let filled = |pattern: &str| {
            let words = topic::words(pattern).map(|word| if is_wild(word) { ANY } else { word });
            words.collect::<Vec<_>>().join(".").into()
        };
        let key =
            self.exact.clone().unwrap_or_else(|| filled(self.pattern.as_deref().unwrap_or("#")));
        Outgoing { key: Some(key), ..self.message.clone() }
    }
}

fn is_wild(word: &str) -> bool {
    word == "*" || word == "#"
}

/// The longer pattern, with its wildcards filled from the other: `order.*` and `*.eu` give
/// `order.eu`. One that starts with `#` is lined up with the end.
fn overlay(first: &str, second: &str) -> Name {
    let mut patterns = [first, second].map(|pattern| topic::words(pattern).collect::<Vec<_>>());
    patterns.sort_by_key(Vec::len);
    let [short, mut long] = patterns;
    let start = if short.first() == Some(&"#") { long.len() - short.len() } else { 0 };
    for (word, other) in long[start..].iter_mut().zip(short) {
        if is_wild(word) && other != "#" {
            *word = other;
        }
    }
    long.join(".").into()
}
