//! The lines of the wire view: each method and frame, as a protocol trace shows it.

use super::{Words, name};
use hopscope_broker::{Event as Broker, Wire};
use hopscope_engine::sim::Event;

/// For a wire event: its direction, client and channel, and the method with its arguments.
pub fn wire_line(words: &Words, event: &Event) -> Option<(String, String)> {
    let Broker::Wire(channel, wire) = event.in_broker()? else { return None };
    let (method, arguments) = match &**wire {
        Wire::Method(method) => (method.name(), method.arguments()),
        Wire::Frame(frame) => {
            let fields =
                frame.arguments().into_iter().map(|(name, value)| (name, value.to_string()));
            (
                frame.name(),
                fields
                    .chain(frame.message().map(|message| ("content", message.content.to_string())))
                    .collect(),
            )
        }
    };
    let client = event
        .client
        .as_ref()
        .map_or_else(|| words.say("operator").into(), |client| name(client.name()));
    let direction =
        if matches!(**wire, Wire::Method(_)) { "wire-to-broker" } else { "wire-from-broker" };
    let spelled = |name| match name {
        "kind" => "type",
        "content" => "body",
        name => name,
    };
    let text = arguments
        .into_iter()
        .fold(method.to_owned(), |text, (name, value)| format!("{text} {}={value}", spelled(name)));
    Some((words.with(direction, [("client", client), ("channel", channel.number.into())]), text))
}
