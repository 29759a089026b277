//! Writes the statements and loops that send a producer's messages, each at its time.

use super::code::Code;
use super::language::CodeLanguage;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{Interval, Outgoing};

/// One of a producer's `send` entries.
pub(super) struct Entry<'a> {
    pub(super) message: &'a Outgoing,
    /// The statement that sends the message once.
    pub(super) send: String,
    /// The variable that may count its messages.
    pub(super) counter: String,
    /// `send` reads the counter.
    pub(super) is_numbered: bool,
    /// The variable that may hold the time of its next message.
    pub(super) due: String,
}

pub(super) struct Schedule<'a> {
    pub(super) lang: &'a CodeLanguage,
    pub(super) has_outbox: bool,
    /// Sending may take time, so it waits for times since the start. Otherwise it sleeps between messages.
    pub(super) has_clock: bool,
}

/// A message that is sent once or at a fixed interval. Times are in microseconds.
struct TimedSend {
    statement: String,
    first: u64,
    /// Zero if all copies are sent at once.
    every: u64,
    /// `None` if it repeats without end.
    last: Option<u64>,
}

impl Entry<'_> {
    /// `None` if there is only one message, or all are sent at once.
    fn interval(&self) -> Option<Interval> {
        self.message.every.filter(|it| self.message.total() != Some(1) && !it.mean().is_zero())
    }

    /// The statements that send all that is due at one time.
    fn statement(&self, is_counted: bool, lang: &CodeLanguage) -> String {
        let mut once = self.send.clone();
        if is_counted {
            once = format!("{}\n{once}", lang.assign(&self.counter, "+=", "1"));
        }
        match (self.message.total(), self.interval()) {
            (Some(count @ 2..), None) => lang.block(Code::Repeat(&lang.integer(count)), &once),
            _ => once,
        }
    }

    fn timed(&self, lang: &CodeLanguage) -> TimedSend {
        let (first, total) = (self.message.at.as_micros(), self.message.total().map(u64::from));
        let every = self.interval().map_or(0, |it| it.mean().as_micros());
        let last = total.and_then(|count| every.checked_mul(count - 1)?.checked_add(first));
        TimedSend { statement: self.statement(self.is_numbered, lang), first, every, last }
    }

    /// The statement that moves `due` on to the next message, if the entry repeats.
    fn advance(&self, lang: &CodeLanguage) -> Option<String> {
        let gap = match self.interval()? {
            Interval::Fixed(span) => lang.seconds(&span),
            Interval::Exponential(mean) => lang.write(Code::Exponential(mean)),
        };
        Some(lang.assign(&self.due, "+=", &gap))
    }
}

impl Schedule<'_> {
    pub(super) fn write(&self, entries: &[Entry]) -> String {
        let lang = self.lang;
        let is_random =
            entries.iter().any(|it| matches!(it.interval(), Some(Interval::Exponential(_))));
        let takes_turns = is_random && entries.len() > 1;
        let is_counted = |entry: &Entry| {
            entry.is_numbered
                || takes_turns && entry.interval().is_some() && entry.message.total().is_some()
        };
        let counted = entries.iter().filter(|entry| is_counted(entry));
        let mut statements: Vec<_> =
            counted.map(|it| lang.write(Code::LetCount(&it.counter))).collect();
        for entry in entries.iter().filter(|_| takes_turns || is_random && self.has_clock) {
            statements
                .push(lang.write(Code::LetSeconds(&entry.due, &lang.seconds(&entry.message.at))));
        }
        statements.push(match entries {
            _ if takes_turns => self.write_in_turns(entries, is_counted),
            [entry] if is_random => self.write_random(entry),
            _ => self.write_fixed(entries.iter().map(|entry| entry.timed(lang)).collect()),
        });
        statements.join("\n")
    }

    fn wait_until(&self, seconds: &str) -> String {
        let wait = if self.has_outbox { Code::ResendUntil } else { Code::WaitUntil };
        self.lang.write(wait(seconds))
    }

    /// The statement that waits from one time to another, in microseconds, if that is later.
    fn wait_between(&self, now: u64, then: u64) -> Option<String> {
        let seconds = |micros| self.lang.seconds(&Span::micros(micros));
        (then > now).then(|| match self.has_clock {
            true => self.wait_until(&seconds(then)),
            false => self.lang.write(Code::Sleep(&seconds(then - now))),
        })
    }

    /// The condition that this time will come.
    fn is_finite(&self, seconds: &str) -> String {
        format!("{seconds} < {}", self.lang.write(Code::Infinity))
    }

    /// The loop of a producer whose only entry has random intervals.
    fn write_random(&self, entry: &Entry) -> String {
        let lang = self.lang;
        if let (false, Some(Interval::Exponential(mean))) = (self.has_clock, entry.interval()) {
            let pause = lang.write(Code::Sleep(&lang.write(Code::Exponential(mean))));
            let body = format!("{}\n{pause}", entry.statement(entry.is_numbered, lang));
            let count = entry.message.total().map(|count| lang.integer(count));
            let repeat = lang.block(count.as_deref().map_or(Code::Forever, Code::Repeat), &body);
            let delay = self.wait_between(0, entry.message.at.as_micros());
            return delay.map_or(repeat.clone(), |delay| format!("{delay}\n{repeat}"));
        }
        let mut body = vec![self.wait_until(&entry.due), entry.statement(entry.is_numbered, lang)];
        body.extend(entry.advance(lang));
        match entry.message.total() {
            Some(count) => lang.block(Code::Repeat(&lang.integer(count)), &body.join("\n")),
            None => lang.block(Code::While(&self.is_finite(&entry.due)), &body.join("\n")),
        }
    }

    /// A loop that sends whichever entry is due next. One that has ended is due at infinity.
    fn write_in_turns(&self, entries: &[Entry], is_counted: impl Fn(&Entry) -> bool) -> String {
        let (lang, equals) = (self.lang, self.lang.equals);
        let mut body = vec![self.wait_until("soonest")];
        for entry in entries {
            let end = lang.assign(&entry.due, "=", &lang.write(Code::Infinity));
            let mut turn = vec![entry.statement(is_counted(entry), lang)];
            match (entry.advance(lang), entry.message.total()) {
                (None, _) => turn.push(end),
                (Some(advance), None) => turn.push(advance),
                (Some(advance), Some(count)) => {
                    let is_last = format!("{} {equals} {}", entry.counter, lang.integer(count));
                    turn.extend([advance, lang.block(Code::If(&is_last), &end)]);
                }
            }
            let is_due = format!("{} {equals} soonest", entry.due);
            body.push(lang.block(Code::If(&is_due), &turn.join("\n")));
        }
        let dues: Vec<_> = entries.iter().map(|entry| entry.due.clone()).collect();
        let soonest = lang.write(Code::Minimum(&dues));
        body.push(lang.assign("soonest", "=", &soonest));
        let turns = lang.block(Code::While(&self.is_finite("soonest")), &body.join("\n"));
        format!("{}\n{turns}", lang.write(Code::LetSeconds("soonest", &soonest)))
    }

    fn write_fixed(&self, mut sends: Vec<TimedSend>) -> String {
        sends.sort_by_key(|send| send.first);
        let (mut statements, mut rest, mut now) = (Vec::new(), &sends[..], 0);
        while let Some(send) = rest.first() {
            let (overlapping, last) = overlap(rest);
            if send.every == 0 || !self.has_clock {
                statements.extend(self.wait_between(now, send.first));
            }
            (rest, now) = (&rest[overlapping.len()..], last.unwrap_or_default());
            if send.every == 0 {
                statements.push(send.statement.clone());
                continue;
            }
            let after_pause = now.saturating_add(step_of(overlapping));
            let pauses_last =
                !self.has_clock && rest.first().is_none_or(|next| next.first >= after_pause);
            statements.push(write_loop(overlapping, last, pauses_last, self));
            if pauses_last {
                now = after_pause;
            }
        }
        statements.join("\n")
    }
}

/// The first send with those that begin before it is over, and the time at which they all are.
fn overlap(sends: &[TimedSend]) -> (&[TimedSend], Option<u64>) {
    let (mut count, mut last) = (1, sends[0].last);
    while let Some(send) = sends.get(count).filter(|it| last.is_none_or(|last| it.first < last)) {
        last = last.zip(send.last).map(|(a, b)| a.max(b));
        count += 1;
    }
    (&sends[..count], last)
}

/// The longest step that reaches each time of these sends.
fn step_of(sends: &[TimedSend]) -> u64 {
    sends.iter().flat_map(|send| [send.first - sends[0].first, send.every]).fold(0, gcd)
}

/// One loop for all these sends. With `pauses_last`, each round ends with a sleep, also the last.
fn write_loop(
    sends: &[TimedSend],
    last: Option<u64>,
    pauses_last: bool,
    schedule: &Schedule,
) -> String {
    let lang = schedule.lang;
    let (equals, start) = (lang.equals, sends[0].first);
    let step = step_of(sends);
    let tick_of = |time: u64| (time - start) / step;
    let seconds = |micros| lang.seconds(&Span::micros(micros));

    let mut time = lang.write(Code::Tick);
    if Span::micros(step) != Span::seconds(1) {
        time = format!("{time} * {}", seconds(step));
    }
    if start > 0 {
        time = format!("{} + {time}", seconds(start));
    }
    let pause = lang.write(Code::Sleep(&seconds(step)));
    let mut body = match (schedule.has_clock, pauses_last) {
        (true, _) => vec![schedule.wait_until(&time)],
        (_, true) => Vec::new(),
        _ => vec![lang.block(Code::If("tick > 0"), &pause)],
    };
    let mut reads_tick = !pauses_last;
    for send in sends {
        let (first, period) = (tick_of(send.first), send.every / step);
        let [from, modulus] = [first, period].map(|number| lang.integer(number));
        let mut conditions = Vec::new();
        if period == 0 {
            conditions.push(format!("tick {equals} {from}"));
        } else {
            let phase = lang.integer(first % period);
            let end = send.last.filter(|end| last.is_none_or(|last| last - end >= send.every));
            conditions.extend((period > 1).then(|| format!("tick % {modulus} {equals} {phase}")));
            conditions.extend((first >= period).then(|| format!("tick >= {from}")));
            conditions.extend(end.map(|end| format!("tick <= {}", lang.integer(tick_of(end)))));
        }
        reads_tick |= !conditions.is_empty();
        body.push(match conditions.join(lang.and).as_str() {
            "" => send.statement.clone(),
            condition => lang.block(Code::If(condition), &send.statement),
        });
    }
    let count = last.map(|last| lang.integer(tick_of(last) + 1));
    let head = match count.as_deref() {
        count if reads_tick => Code::ForTicks(count),
        count => count.map_or(Code::Forever, Code::Repeat),
    };
    body.extend(pauses_last.then_some(pause));
    lang.block(head, &body.join("\n"))
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
