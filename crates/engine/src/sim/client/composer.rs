//! Makes the messages of one `send` or `publish` entry.

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::amqp::method::Publish;

use crate::scenario::{Outgoing, Text};
use crate::sim::context::Context;

/// An entry's latest message. The next one shares its content, unless some text in that varies.
#[derive(Clone, Snapshot)]
pub(super) struct Composer {
    latest: Publish,
    /// How many messages have been made.
    pub count: u32,
    varies: bool,
}

impl Composer {
    pub(super) fn new(entry: &Outgoing, exchange: Option<&Name>) -> Composer {
        let texts = [&entry.key, &entry.body, &entry.message_id];
        Composer {
            latest: entry.publish(exchange.cloned().unwrap_or_default()),
            count: 0,
            varies: texts.into_iter().flatten().any(|text| text.plain().is_none()),
        }
    }

    /// The next message. What the caller changes in it stays so for later ones.
    pub(super) fn next(&mut self, context: &mut Context, entry: &Outgoing) -> &mut Publish {
        self.count = self.count.saturating_add(1);
        if self.varies {
            self.vary(context, entry);
        }
        &mut self.latest
    }

    fn vary(&mut self, context: &mut Context, entry: &Outgoing) {
        let mut next = |text: &Option<Text>| {
            let text = text.as_ref().filter(|text| text.plain().is_none())?;
            Some(text.nth(self.count, context.random()))
        };
        if let Some(key) = next(&entry.key) {
            self.latest.routing_key = key;
        }
        if let Some(body) = next(&entry.body) {
            Rc::make_mut(&mut self.latest.content).body = body.into();
        }
        if let Some(id) = next(&entry.message_id) {
            Rc::make_mut(&mut self.latest.content).properties.message_id = Some(id);
        }
    }
}
