//! Why each binding of an exchange matched a message or did not, part by part.

use std::rc::Rc;

use super::{Words, name};
use hopscope_broker::Message;
use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::routing::{Binding, Bucket, Exchange, ExchangeKind, headers, topic};

/// Whether one binding matched a message, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct BindingCheck {
    pub binding: Rc<Binding>,
    /// The exchange's own decision. `parts` only explains it.
    pub matches: bool,
    pub parts: Vec<PartCheck>,
    /// The reason in a few words.
    pub summary: String,
}

/// One comparison: a word of a topic key, a whole direct key, or a header condition.
#[derive(Clone, Debug, PartialEq)]
pub struct PartCheck {
    /// `None` where the key has more words than the pattern.
    pub wanted: Option<String>,
    pub found: Option<String>,
    pub holds: bool,
}

/// Checks the message against each binding, in the order in which the bindings were made.
pub(super) fn check_bindings<'a>(
    words: &'a Words,
    exchange: &'a Exchange,
    message: &'a Message,
) -> impl Iterator<Item = BindingCheck> + 'a {
    let mut matching = exchange.matching(message).peekable();
    let bucket = exchange.bucket(message);
    exchange.bindings.iter().map(move |binding| {
        let matches = matching.next_if(|next| Rc::ptr_eq(next, binding)).is_some();
        let by_key = |compare: fn(&str, &str) -> Vec<PartCheck>| {
            let mut tried = message.keys().map(|key| compare(&binding.key, key));
            tried
                .find(|parts| parts.iter().all(|part| part.holds))
                .unwrap_or_else(|| compare(&binding.key, &message.key))
        };
        let (parts, summary) = match exchange.kind {
            ExchangeKind::Direct => (
                by_key(whole_key),
                words.say(if matches { "trial-equal" } else { "trial-unequal" }),
            ),
            ExchangeKind::Topic => {
                let parts = by_key(word_by_word);
                let summary = summarise_words(words, &parts);
                (parts, summary)
            }
            ExchangeKind::Headers => conditions(words, binding, message, matches),
            ExchangeKind::Fanout => (Vec::new(), words.say("trial-fanout")),
            _ => bucket.as_ref().map(|it| buckets(words, binding, it, matches)).unwrap_or_default(),
        };
        BindingCheck { binding: binding.clone(), matches, parts, summary }
    })
}

fn buckets(
    words: &Words,
    binding: &Binding,
    bucket: &Bucket,
    holds: bool,
) -> (Vec<PartCheck>, String) {
    let own = bucket.ring.shares().iter().filter(|share| share.leads_to_end_of(binding));
    let wanted = Some(own.map(ToString::to_string).collect::<Vec<_>>().join(", "));
    let part = PartCheck { wanted, found: Some(bucket.index.to_string()), holds };
    (vec![part], words.say(if holds { "trial-own-bucket" } else { "trial-other-bucket" }))
}

fn whole_key(wanted: &str, key: &str) -> Vec<PartCheck> {
    vec![PartCheck { wanted: Some(wanted.into()), found: Some(key.into()), holds: wanted == key }]
}

/// Aligns the key with the pattern so that the fewest words mismatch, as an edit distance does.
fn word_by_word(pattern: &str, key: &str) -> Vec<PartCheck> {
    let (pattern, key): (Vec<_>, Vec<_>) =
        (topic::words(pattern).collect(), topic::words(key).collect());
    // Each move is how many words it takes from the pattern and from the key, and whether it holds.
    let moves = |at: usize, from: usize| -> Vec<(usize, usize, bool)> {
        match (pattern.get(at), key.get(from)) {
            (Some(&"#"), _) => (0..=key.len() - from).map(|taken| (1, taken, true)).collect(),
            (Some(word), Some(found)) => vec![(1, 1, *word == "*" || word == found)],
            (Some(_), None) => vec![(1, 0, false)],
            (None, _) => vec![(0, key.len() - from, false)],
        }
    };
    let mut costs = vec![vec![0; key.len() + 1]; pattern.len() + 1];
    let cost = |costs: &[Vec<usize>],
                at: usize,
                from: usize,
                (words, taken, holds): (usize, usize, bool)| {
        // A differing word explains more than a missing or extra one, so it costs less.
        costs[at + words][from + taken]
            + if holds {
                0
            } else if words == taken {
                2
            } else {
                3
            }
    };
    for (at, from) in
        (0..=pattern.len()).flat_map(|at| (0..=key.len()).map(move |from| (at, from))).rev().skip(1)
    {
        costs[at][from] =
            moves(at, from).into_iter().map(|next| cost(&costs, at, from, next)).min().unwrap_or(0);
    }
    let (mut at, mut from, mut parts) = (0, 0, Vec::new());
    while (at, from) != (pattern.len(), key.len()) {
        let Some((words, taken, holds)) =
            moves(at, from).into_iter().min_by_key(|&next| cost(&costs, at, from, next))
        else {
            break;
        };
        let found = (taken > 0).then(|| key[from..from + taken].join("."));
        parts.push(PartCheck {
            wanted: pattern.get(at).map(|word| word.to_string()),
            found,
            holds,
        });
        (at, from) = (at + words, from + taken);
    }
    parts
}

fn summarise_words(words: &Words, parts: &[PartCheck]) -> String {
    match parts
        .iter()
        .find(|part| !part.holds)
        .map(|part| (part.wanted.as_deref(), part.found.as_deref()))
    {
        None => words.say("trial-words-fit"),
        Some((Some(wanted), Some(found))) if wanted.contains(['*', '#']) => {
            words.with("trial-word-literal", [("wanted", name(wanted)), ("found", name(found))])
        }
        Some((Some(wanted), Some(found))) => {
            words.with("trial-word-differs", [("wanted", name(wanted)), ("found", name(found))])
        }
        Some((Some(wanted), None)) => words.with("trial-word-missing", [("wanted", name(wanted))]),
        Some((None, found)) => {
            words.with("trial-words-left-over", [("found", name(found.unwrap_or_default()))])
        }
    }
}

fn conditions(
    words: &Words,
    binding: &Binding,
    message: &Message,
    matches: bool,
) -> (Vec<PartCheck>, String) {
    let mode = headers::Mode::of(&binding.arguments).unwrap_or_default();
    let tested: Vec<_> = mode
        .conditions(&binding.arguments)
        .map(|(header, wanted)| (header, wanted, message.headers().get(header)))
        .collect();
    let compare = |&(header, wanted, found): &(&Name, &Value, Option<&Value>)| PartCheck {
        wanted: Some(if *wanted == Value::Void {
            header.to_string()
        } else {
            format!("{header}={wanted}")
        }),
        found: found.map(Value::to_string),
        holds: headers::is_met(wanted, found),
    };
    let failures = tested
        .iter()
        .filter(|(_, wanted, found)| !matches && !headers::is_met(wanted, *found))
        .map(|&(header, wanted, found)| {
            let header = ("header", name(header));
            match found.map(type_word) {
                None => words.with("trial-header-missing", [header]),
                Some(found) if found != type_word(wanted) => {
                    let [found, wanted] = [found, type_word(wanted)]
                        .map(|kind| words.say(&format!("value-{kind}")).into());
                    words.with("trial-header-type", [header, ("found", found), ("wanted", wanted)])
                }
                Some(_) => words.with("trial-header-differs", [header]),
            }
        });
    let verdict = words.say(match (mode.any, matches) {
        _ if tested.is_empty() => "trial-no-conditions",
        (true, true) => "trial-any-holds",
        (true, false) => "trial-any-fails",
        (false, true) => "trial-all-hold",
        (false, false) => "trial-all-fail",
    });
    (
        tested.iter().map(compare).collect(),
        [verdict].into_iter().chain(failures).collect::<Vec<_>>().join(" "),
    )
}

fn type_word(value: &Value) -> &'static str {
    match value {
        Value::Void => "void",
        Value::Bool(_) => "boolean",
        Value::Int(_) => "integer",
        Value::Float(_) => "float",
        Value::Text(_) => "text",
        Value::List(_) => "list",
        Value::Table(_) => "table",
        typed => type_word(&typed.to_plain()),
    }
}
