//! An expectation as a sentence of Markdown, for a goal or an option that has no text of its own.

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{Expectation, ExpectedEvent};
use hopscope_view::explain::{Words, outer_spaces_shown};

use super::Assertion;

impl Assertion {
    /// Its text or, if it has none, what it expects.
    pub fn sentence(&self, words: &Words) -> String {
        if self.text.is_empty() { self.expected(words) } else { self.text.to_string() }
    }

    pub fn expected(&self, words: &Words) -> String {
        let sentences: Vec<_> = self.expect.iter().map(|it| sentence_of(it, words)).collect();
        sentences.join(". ")
    }
}

pub fn sentence_of(it: &Expectation, words: &Words) -> String {
    use ExpectedEvent::{Blocked, Connected, Deleted, Error, FoundEmpty, MissedHeartbeats};
    let (bound, count, most) = match it.bounds() {
        (_, Some(0)) => ("none", 1, 0),
        (least, Some(most)) if least == most => ("exactly", least, most),
        (0, Some(most)) => ("at-most", most, most),
        (least, Some(most)) => ("between", least, most),
        (least, None) => ("at-least", least, least),
    };
    let amount = |id| {
        words.with(id, [("bound", bound.into()), ("count", count.into()), ("most", most.into())])
    };
    let (event, place) = (it.event.to_string(), place_and_time(it, words));
    let sentence = match it.event {
        Blocked | Connected | Deleted | Error | FoundEmpty | MissedHeartbeats => {
            let what = words.say(&format!("occurrence-{event}"));
            let parts = [
                ("what", format!("{what} {place}").trim().to_owned()),
                ("amount", amount("expect-amount")),
            ];
            words.with("expect-occurrences", parts.map(|(name, text)| (name, text.into())))
        }
        _ => words.with(
            "expect-sentence",
            [
                ("amount", amount("expect-messages").into()),
                ("count", count.max(most).into()),
                ("which", which_messages(it, words).into()),
                ("what", words.say(&format!("expect-is-{event}")).into()),
                ("where", place.into()),
            ],
        ),
    };
    let mut sentence = sentence.split_whitespace().collect::<Vec<_>>().join(" ");
    for (id, listed) in [("expect-keys", &it.keys), ("expect-bodies", &it.bodies)] {
        if let Some(listed) = listed.as_ref().filter(|listed| !listed.is_empty()) {
            let list = Vec::from_iter(listed.iter().map(strong)).join(&words.say("list-comma"));
            sentence = words.with(id, [("sentence", sentence.into()), ("list", list.into())]);
        }
    }
    sentence
}

fn which_messages(it: &Expectation, words: &Words) -> String {
    let named = [("expect-key", &it.key), ("expect-body", &it.body)].into_iter();
    let named = named
        .filter_map(|(id, text)| Some(words.with(id, [("name", strong(text.as_ref()?).into())])));
    let again = it
        .redelivered
        .map(|is| words.say(if is { "expect-redelivered" } else { "expect-first-delivery" }));
    Vec::from_iter(named.chain(again)).join(" ")
}

fn place_and_time(it: &Expectation, words: &Words) -> String {
    let names = it.names().chain(it.why.iter().map(|why| ("why", why))).map(|(kind, name)| {
        let name = if name.is_empty() { words.say("the-default-exchange") } else { strong(name) };
        words.with(
            &format!("expect-{kind}"),
            [("name", name.into()), ("event", it.event.to_string().into())],
        )
    });
    let times = [("expect-from", it.from), ("expect-by", it.by)].into_iter();
    let times = times.filter_map(|(id, time)| Some(words.with(id, [("time", words.span(time?))])));
    let limits =
        it.within.into_iter().flat_map(|within| within.named()).filter_map(|(statistic, limit)| {
            Some(words.with(
                "expect-within",
                [("statistic", statistic.into()), ("time", words.span(limit?))],
            ))
        });
    Vec::from_iter(names.chain(times).chain(limits)).join(" ")
}

/// A user's text in bold. None of it is read as Markdown.
fn strong(text: &Name) -> String {
    let escaped = outer_spaces_shown(if text.is_empty() { "\"\"" } else { text }).flat_map(|it| {
        let shown = if it.is_control() { ' ' } else { it };
        it.is_ascii_punctuation().then_some('\\').into_iter().chain([shown])
    });
    format!("**{}**", String::from_iter(escaped).trim())
}
