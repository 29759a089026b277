//! Words the totals and the rates.

use hopscope_engine::scenario::NodeId;
use hopscope_formats::summary::{ConnectionState, LeftOut, NodeTotals, SummaryNode};
use hopscope_view::explain::{Arg, Words};
use hopscope_view::picture::NodeCounts;
use hopscope_view::scene::node_status::Tone;

/// A whole number with its digits in groups of three.
pub(super) fn grouped(words: &Words, number: u64) -> Arg<'static> {
    let (digits, separator) = (number.to_string(), words.say("counts-thousands-separator"));
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(&separator).into()
}

/// Messages a second, to two significant digits, as further ones would change all the time.
pub(super) fn rate(words: &Words, per_second: f64) -> Arg<'static> {
    if per_second > 0.0 && per_second < 0.95 {
        let tenths = (per_second * 10.0).round().max(1.0);
        return words.with("counts-tenths", [("tenths", tenths.into())]).into();
    }
    let whole = per_second.round() as u64;
    let step = 10_u64.pow(whole.checked_ilog10().unwrap_or(0).saturating_sub(1));
    grouped(words, (whole + step / 2) / step * step)
}

pub(super) fn of_node(words: &Words, SummaryNode { id, totals, .. }: &SummaryNode) -> NodeCounts {
    let say = |id, count| words.with(id, [("count", grouped(words, count))]);
    let unless_zero = |id, count| (count > 0).then(|| say(id, count));
    let (mut counts, mut trouble) = (NodeCounts::default(), None);
    let parts = match *totals {
        // A reply queue has room only to say what it is.
        NodeTotals::Queue { ready, .. } if matches!(id, NodeId::ReplyQueue(_)) => {
            counts.waiting = ready;
            vec![unless_zero("state-ready", ready)]
        }
        NodeTotals::Queue { ready, unacked, delayed, is_stream } => {
            counts.waiting = ready;
            vec![
                Some(say(if is_stream { "state-kept" } else { "state-ready" }, ready)),
                Some(say("state-unacked", unacked)),
                unless_zero("counts-delayed", delayed),
            ]
        }
        NodeTotals::Exchange { delayed } => vec![unless_zero("counts-delayed", delayed)],
        NodeTotals::Client { sent, received, state } => {
            counts.is_absent = state == ConnectionState::Closed;
            trouble = match state {
                ConnectionState::Open => None,
                ConnectionState::Blocked => Some((words.say("state-blocked"), Tone::Bad)),
                ConnectionState::Closed => Some((words.say("state-unconnected"), Tone::Plain)),
            };
            match id {
                NodeId::Shovel(_) => vec![Some(say("state-moved", sent))],
                NodeId::Consumer(_) => vec![Some(say("counts-received", received))],
                _ if received == 0 => vec![Some(say("state-sent", sent))],
                _ => vec![unless_zero("state-sent", sent), Some(say("counts-received", received))],
            }
        }
    };
    // Each part has a line of its own, so that none jumps as the numbers grow.
    let lines = parts.into_iter().flatten().map(|part| (part, Tone::Plain));
    NodeCounts { lines: lines.chain(trouble).collect(), ..counts }
}

/// `None` if nothing is left out.
pub(super) fn left_out(words: &Words, left_out: LeftOut) -> Option<String> {
    let LeftOut { clients, exchanges, queues, edges } = left_out;
    let kinds = [
        ("group-clients", clients),
        ("group-exchanges", exchanges),
        ("group-queues", queues),
        ("counts-links", edges),
    ];
    let kinds = kinds.into_iter().filter(|(_, count)| *count > 0);
    let parts = kinds.map(|(id, count)| words.with(id, [("count", count.into())]));
    let list = parts.collect::<Vec<_>>().join(&words.say("list-comma"));
    (!list.is_empty()).then(|| words.with("counts-left-out", [("list", list.into())]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_has_two_significant_digits_and_is_never_rounded_to_zero() {
        let words = crate::english();
        let rates = [0.0, 0.01, 0.5, 0.96, 7.4, 99.4, 99.6, 1249.0, 123_456.0, 996_000.0];
        let texts = rates.map(|it| words.with("counts-rate", [("rate", rate(&words, it))]));
        let expected =
            "0/s 0.1/s 0.5/s 1/s 7/s 99/s 100/s 1,200/s 120,000/s 1,000,000/s".split(' ');
        assert_eq!(texts.to_vec(), Vec::from_iter(expected));
    }
}
