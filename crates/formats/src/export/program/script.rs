//! A producer's timetable as plain statements and loops.

use super::dialect::{Dialect, fill};
use hopscope_broker::time::Span;
use hopscope_engine::scenario::Outgoing;

/// A message that is sent once or repeatedly. Times are in microseconds.
pub struct Line {
    statement: String,
    first: u64,
    /// Zero if all goes out at once.
    every: u64,
    /// Nothing means no end.
    last: Option<u64>,
}

impl Line {
    /// `send` sends the message once.
    pub fn new(message: &Outgoing, send: String, dialect: &dyn Dialect) -> Line {
        let (first, total) = (message.at.as_micros(), message.total().map(u64::from));
        let every = message.every.filter(|_| total != Some(1)).unwrap_or_default().as_micros();
        let phrases = dialect.phrases();
        let statement = match total {
            Some(count @ 2..) if every == 0 => {
                phrases.block(&fill(phrases.times, &[&phrases.whole(count)]), &send)
            }
            _ => send,
        };
        let last = total.and_then(|count| every.checked_mul(count - 1)?.checked_add(first));
        Line { statement, first, every, last }
    }
}

pub fn write(mut lines: Vec<Line>, dialect: &dyn Dialect) -> String {
    lines.sort_by_key(|line| line.first);
    let (mut statements, mut rest, mut now) = (Vec::new(), &lines[..], 0);
    while let Some(line) = rest.first() {
        let (overlapping, last) = overlap(rest);
        if line.every > 0 {
            statements.push(repeat(overlapping, last, dialect));
        } else {
            if line.first > now {
                let seconds = dialect.seconds(Span::micros(line.first));
                statements.push(fill(dialect.phrases().wait_until, &[&seconds]));
            }
            statements.push(line.statement.clone());
        }
        (rest, now) = (&rest[overlapping.len()..], last.unwrap_or_default());
    }
    statements.join("\n")
}

/// The first line and those that begin before it is over, and when the last of them ends.
fn overlap(lines: &[Line]) -> (&[Line], Option<u64>) {
    let (mut count, mut last) = (1, lines[0].last);
    while let Some(line) = lines.get(count).filter(|it| last.is_none_or(|last| it.first < last)) {
        last = last.zip(line.last).map(|(a, b)| a.max(b));
        count += 1;
    }
    (&lines[..count], last)
}

/// One loop, in the longest steps that meet every message of these lines.
fn repeat(lines: &[Line], last: Option<u64>, dialect: &dyn Dialect) -> String {
    let (phrases, start) = (dialect.phrases(), lines[0].first);
    let equals = phrases.equals;
    let step = lines.iter().flat_map(|line| [line.first - start, line.every]).fold(0, gcd);
    let tick_of = |time: u64| (time - start) / step;
    let seconds = |micros| dialect.seconds(Span::micros(micros));

    let mut time = fill(phrases.factor, &["tick"]);
    if Span::micros(step) != Span::seconds(1) {
        time = format!("{time} * {}", seconds(step));
    }
    if start > 0 {
        time = format!("{} + {time}", seconds(start));
    }
    let mut body = vec![fill(phrases.wait_until, &[&time])];
    for line in lines {
        let (first, period) = (tick_of(line.first), line.every / step);
        let [from, modulus] = [first, period].map(|number| phrases.whole(number));
        let mut conditions = Vec::new();
        if period == 0 {
            conditions.push(format!("tick {equals} {from}"));
        } else {
            let phase = phrases.whole(first % period);
            let end = line.last.filter(|end| last.is_none_or(|last| last - end >= line.every));
            conditions.extend((period > 1).then(|| format!("tick % {modulus} {equals} {phase}")));
            conditions.extend((first >= period).then(|| format!("tick >= {from}")));
            conditions.extend(end.map(|end| format!("tick <= {}", phrases.whole(tick_of(end)))));
        }
        body.push(match conditions.join(phrases.and).as_str() {
            "" => line.statement.clone(),
            condition => phrases.block(&fill(phrases.if_, &[condition]), &line.statement),
        });
    }
    let head = match last {
        Some(last) => fill(phrases.count, &["tick", &phrases.whole(tick_of(last) + 1)]),
        None => fill(phrases.count_forever, &["tick"]),
    };
    phrases.block(&head, &body.join("\n"))
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
