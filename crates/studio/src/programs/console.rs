//! What processes have printed and which of their lines caused each event, by the moment in the run.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::time::Time;

use super::ProcessNotice;

/// Older lines are forgotten.
pub const CONSOLE_LINES: usize = 2000;
/// A longer line, or a longer error, is cut.
const TEXT_BYTES: usize = 4000;

/// A point in a run. Later points are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    pub time: Time,
    /// How many events have happened.
    pub events: u64,
}

/// A line of a program.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    pub program: Name,
    /// Counted from 1.
    pub number: u32,
    /// The program's text when it was started. The user may have edited it since.
    pub(super) source: Name,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ConsoleLine {
    /// No two lines of a run have the same.
    pub serial: u64,
    /// The label of the process.
    pub process: Name,
    pub content: ConsoleContent,
    pub source: Option<SourceLine>,
    moment: Moment,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ConsoleContent {
    Output(String),
    ErrorOutput(String),
    /// An error that ended the program, with its traceback.
    Uncaught(String),
    Notice(ProcessNotice),
}

#[derive(Default)]
pub(super) struct Console {
    lines: VecDeque<Rc<ConsoleLine>>,
    printed: u64,
    /// The serials of the events that a line of a program caused, in rising order.
    causes: Vec<(Range<u64>, SourceLine)>,
}

impl SourceLine {
    /// False if this text of the program has something else in that line.
    pub fn is_still_in(&self, source: &str) -> bool {
        let index = (self.number as usize).wrapping_sub(1);
        let line = source.lines().nth(index);
        line.is_some() && line == self.source.lines().nth(index)
    }
}

impl Console {
    pub fn print(
        &mut self,
        moment: Moment,
        process: Name,
        mut content: ConsoleContent,
        source: Option<SourceLine>,
    ) {
        use ConsoleContent::{ErrorOutput, Output, Uncaught};
        if let Output(text) | ErrorOutput(text) | Uncaught(text) = &mut content
            && text.len() > TEXT_BYTES
        {
            *text = format!("{}…", &text[..text.floor_char_boundary(TEXT_BYTES)]);
        }
        self.printed += 1;
        self.lines.push_back(Rc::new(ConsoleLine {
            serial: self.printed,
            process,
            content,
            source,
            moment,
        }));
        if self.lines.len() > CONSOLE_LINES {
            self.lines.pop_front();
        }
    }

    pub fn lines_by(
        &self,
        moment: Moment,
    ) -> impl DoubleEndedIterator<Item = &Rc<ConsoleLine>> + ExactSizeIterator {
        self.lines.range(..self.lines.partition_point(|line| line.moment <= moment))
    }

    pub fn add_cause(&mut self, events: Range<u64>, line: SourceLine) {
        if !events.is_empty() {
            self.causes.push((events, line));
        }
    }

    /// The last line that caused an event with this serial or an earlier one, with all its events.
    pub fn cause_by(&self, serial: u64) -> Option<&(Range<u64>, SourceLine)> {
        self.causes[..self.causes.partition_point(|(events, _)| events.start <= serial)].last()
    }

    /// Forgets what came after a moment.
    pub fn truncate(&mut self, moment: Moment) {
        self.lines.retain(|line| line.moment <= moment);
        self.causes.retain_mut(|(events, _)| {
            events.end = events.end.min(moment.events);
            events.start < events.end
        });
    }
}
