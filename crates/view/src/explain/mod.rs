//! Turns events into sentences. All text comes from the Fluent files in `content/locales`.

mod binding_check;
mod broker;
mod clients;
mod errors;
mod journey;
mod language;

mod missed;
mod waiting;
mod wire;
mod words;
mod wrapping;

pub use binding_check::{BindingCheck, PartCheck};
pub(crate) use errors::LimitReached;
pub use journey::{CopyState, Journey, JourneyStep};
pub use language::Language;
pub use missed::MissedQueue;
pub use waiting::why_waiting;
pub use wire::wire_line;
pub(crate) use words::backticks_as_names;
pub use words::{Arg, Words, name, outer_spaces_shown, parts, plain};
pub(crate) use wrapping::wrapped;

use hopscope_broker::Limit;

use hopscope_engine::sim::{Event, EventKind};

/// The sentence for an event, with "it" for the event's message.
/// Returns `None` for an event that needs no sentence of its own, such as a wire frame.
pub fn sentence(words: &Words, event: &Event) -> Option<String> {
    let who = event.client.as_ref().map(|client| client.name());
    match &event.what {
        EventKind::Broker(happened) => broker::sentence(words, who, happened),
        EventKind::Client(happened) => {
            clients::sentence(words, event.client.as_ref()?, event.at, happened)
        }
        EventKind::Refused(reason) => {
            Some(words.with("refused", [("reason", broker::reason(&words.error(reason)))]))
        }
        EventKind::Command(command) => {
            Some(words.with("operator-command", [("command", name(command))]))
        }
        EventKind::Caption(_) => None,
        EventKind::BrokerDown => Some(words.say("broker-down")),
        EventKind::BrokerUp => Some(words.say("broker-up")),
        EventKind::Overloaded(limit) => Some(limit_sentence(words, *limit)),
    }
}

/// Says why the run stops.
pub fn limit_sentence(words: &Words, limit: Limit) -> String {
    words.error(&LimitReached::from(limit))
}
