//! Puts errors into words.

use hopscope_broker::Limit;
use hopscope_broker::time::Time;
use hopscope_broker::wording::{ToWording, Variable, Wording};

use super::words::marked;
use super::{Arg, Words, plain};

/// Keeps left-to-right text in order within a right-to-left sentence, when it is on both sides.
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

impl Words {
    /// The error in the reader's language. Text from users and from RabbitMQ stays as it is.
    pub fn error(&self, error: &impl ToWording) -> String {
        self.wording(&error.to_wording())
    }

    fn wording(&self, wording: &Wording) -> String {
        let variables = wording.variables().iter();
        self.with(wording.id(), variables.map(|(name, value)| (*name, self.variable(value))))
    }

    fn variable(&self, variable: &Variable) -> Arg<'static> {
        match variable {
            Variable::Number(number) => (*number).into(),
            other => self.variable_text(other).into(),
        }
    }

    fn variable_text(&self, variable: &Variable) -> String {
        match variable {
            Variable::Keyword(word) => (*word).into(),
            Variable::Text(text) if self.language.is_right_to_left => {
                format!("{LEFT_TO_RIGHT_MARK}{text}{LEFT_TO_RIGHT_MARK}")
            }
            Variable::Text(text) => text.clone(),
            Variable::Typed(text) => plain(&marked(text)),
            Variable::Number(number) => number.to_string(),
            Variable::Message(wording) => self.wording(wording),
            Variable::List(items) => {
                let has_clauses = matches!(items.first(), Some(Variable::Message(_)));
                let separator = self.say(if has_clauses { "list-semicolon" } else { "list-comma" });
                Vec::from_iter(items.iter().map(|item| self.variable_text(item))).join(&separator)
            }
        }
    }
}

hopscope_broker::error_enum! {
    /// Why a run on screen stops, as a whole sentence.
    pub(crate) enum LimitReached {
        Messages { limit: usize } = "overloaded",
        Megabytes { limit: usize } = "overloaded-bytes",
        Step = "overloaded-step",
        Queues { limit: usize } = "overloaded-queues",
        /// The limit is in years.
        Clock { limit: u64 } = "overloaded-clock",
    }
}

impl From<Limit> for LimitReached {
    fn from(limit: Limit) -> LimitReached {
        match limit {
            Limit::Messages(limit) => LimitReached::Messages { limit },
            Limit::Megabytes(limit) => LimitReached::Megabytes { limit },
            Limit::Step => LimitReached::Step,
            Limit::Queues(limit) => LimitReached::Queues { limit },
            Limit::Clock => LimitReached::Clock { limit: Time::END_YEARS },
        }
    }
}
