//! What a template needs to write a producer: a `send` function, and the calls to it.

use super::clients::{Client, Clients};
use super::code::Code;
use super::message::{MessageWriter, has_template};
use super::schedule::{Entry, Schedule};
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{self, NodeId, Outgoing, ReplyTo};

pub(super) struct Producer {
    pub(super) client: Client,
    pub(super) confirm: bool,
    /// Some message is mandatory, so the broker may return it.
    pub(super) handles_returns: bool,
    pub(super) exchange: PublishArgument,
    pub(super) mandatory: PublishArgument,
    /// `send` has a parameter for the message's properties.
    pub(super) takes_properties: bool,
    pub(super) rpc: Option<Rpc>,
    /// The seconds after which it resends. If it does, an outbox takes the place of `send`.
    pub(super) resend: Option<String>,
    /// The scenario has a memory alarm.
    pub(super) can_be_blocked: bool,
    /// The statements that call `send`.
    pub(super) schedule: String,
}

/// An argument of the publish. It is a parameter of `send` only if it varies between messages.
pub(super) struct PublishArgument {
    pub(super) varies: bool,
    /// The parameter's name, or the literal.
    pub(super) code: String,
}

pub(super) struct Rpc {
    pub(super) is_direct: bool,
    pub(super) is_blocking: bool,
    pub(super) timeout: String,
}

/// The messages that are sent at least once, each with its exchange.
pub(super) fn messages(producer: &scenario::Producer) -> impl Iterator<Item = (&Name, &Outgoing)> {
    let sent = producer.send.iter().filter(|message| message.total() != Some(0));
    sent.filter_map(|message| Some((producer.exchange_for(message)?, message)))
}

/// A program does not send a call again, as its reply would go to a channel that has closed.
pub(super) fn resend_delay(producer: &scenario::Producer) -> Option<Span> {
    producer.resend.filter(|_| producer.rpc.is_none())
}

impl PublishArgument {
    fn new(parameter: &str, mut literals: impl Iterator<Item = String>) -> PublishArgument {
        let first = literals.next().unwrap_or_default();
        let varies = literals.any(|literal| literal != first);
        PublishArgument { varies, code: if varies { parameter.to_owned() } else { first } }
    }
}

impl Producer {
    /// `None` if the producer has nothing to send.
    pub(super) fn new(producer: &scenario::Producer, clients: &Clients) -> Option<Producer> {
        let lang = clients.lang;
        let all = || messages(producer);
        let client = clients.by_node.get(&NodeId::Producer(producer.name.clone()))?.clone();
        let properties_of = |message: &Outgoing, number: Option<&str>| {
            let mut properties = MessageWriter { message, number, lang }.properties();
            if producer.rpc.is_some() {
                // `send` sets these two for each call.
                properties.remove("correlation_id");
                properties.remove("reply_to");
            }
            properties
        };
        let exchange = PublishArgument::new("exchange", all().map(|(name, _)| lang.text(name)));
        let flags = all().map(|(_, message)| lang.flag(&message.mandatory).to_owned());
        let mandatory = PublishArgument::new("mandatory", flags);
        let takes_properties = all().any(|(_, it)| !properties_of(it, None).is_empty());
        let has_outbox = resend_delay(producer).is_some();
        let waits = !lang.is_short
            || producer.rpc.as_ref().is_some_and(|rpc| rpc.blocking)
            || producer.confirm && !lang.has_confirm_callbacks;
        let is_one_of_several = all().count() > 1;
        let entries = all().zip(1..).map(|((target, message), index): (_, usize)| {
            let suffix = if is_one_of_several { index.to_string() } else { String::new() };
            let (counter, due) = (format!("n{suffix}"), format!("due{suffix}"));
            let is_numbered = has_template(message) && message.total() != Some(1);
            let number = is_numbered.then_some(&*counter);
            let writer = MessageWriter { message, number, lang };
            let arguments = [
                (exchange.varies || has_outbox).then(|| lang.text(target)),
                Some(writer.key().unwrap_or_else(|| lang.text(""))),
                Some(writer.body().unwrap_or_else(|| lang.text(""))),
                (takes_properties || has_outbox)
                    .then(|| lang.properties(&properties_of(message, number))),
            ];
            let send = lang.write(Code::Send {
                arguments: &arguments.into_iter().flatten().collect::<Vec<_>>(),
                mandatory: (mandatory.varies || has_outbox).then_some(message.mandatory),
                has_outbox,
                waits,
            });
            Entry { message, send, counter, is_numbered, due }
        });
        Some(Producer {
            client,
            schedule: Schedule { lang, has_outbox, has_clock: waits }
                .write(&entries.collect::<Vec<_>>()),
            resend: resend_delay(producer).map(|delay| lang.seconds(&delay)),
            can_be_blocked: clients.has_alarm,
            confirm: producer.confirm,
            handles_returns: all().any(|(_, message)| message.mandatory),
            exchange,
            mandatory,
            takes_properties,
            rpc: producer.rpc.as_ref().map(|rpc| Rpc {
                is_direct: rpc.reply_to == ReplyTo::Direct,
                is_blocking: rpc.blocking,
                timeout: lang.seconds(&rpc.timeout),
            }),
        })
    }

    pub(super) fn waits_for_each_reply(&self) -> bool {
        self.rpc.as_ref().is_some_and(|rpc| rpc.is_blocking)
    }
}
