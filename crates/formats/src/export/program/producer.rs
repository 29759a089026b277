//! What a template needs to write a producer: a `send` function, and the script that calls it.

use super::dialect::fill;
use super::roster::{Client, Roster};
use super::script::{self, Line};
use hopscope_broker::amqp::{Name, Properties};
use hopscope_engine::scenario::{self, NodeId, Outgoing, ReplyTo};

pub struct Producer {
    pub client: Client,
    pub confirm: bool,
    /// Some message is mandatory, so the broker may return it.
    pub hears_returns: bool,
    pub exchange: Argument,
    pub mandatory: Argument,
    /// `send` has a parameter for the message's properties.
    pub takes_properties: bool,
    pub rpc: Option<Rpc>,
    pub script: String,
}

/// What all of a producer's messages have in common is no parameter of its `send`.
pub struct Argument {
    pub varies: bool,
    /// The parameter's name, or the literal.
    pub code: String,
}

pub struct Rpc {
    pub is_direct: bool,
    pub is_blocking: bool,
    pub timeout: String,
}

/// The messages that go out at all, each with its exchange.
pub fn messages(producer: &scenario::Producer) -> impl Iterator<Item = (&Name, &Outgoing)> {
    let sent = producer.send.iter().filter(|message| message.total() != Some(0));
    sent.filter_map(|message| Some((producer.exchange_for(message)?, message)))
}

impl Argument {
    fn new(parameter: &str, mut literals: impl Iterator<Item = String>) -> Argument {
        let first = literals.next().unwrap_or_default();
        let varies = literals.any(|literal| literal != first);
        Argument { varies, code: if varies { parameter.to_owned() } else { first } }
    }
}

impl Producer {
    /// Nothing if it has nothing to send.
    pub fn new(producer: &scenario::Producer, roster: &Roster) -> Option<Producer> {
        let (dialect, phrases) = (roster.dialect, roster.dialect.phrases());
        let all = || messages(producer);
        let client = roster.clients.get(&NodeId::Producer(producer.name.clone()))?.clone();
        let properties_of = |message: &Outgoing| match message.content().properties {
            // A call gets these as it is made.
            own if producer.rpc.is_some() => {
                Properties { correlation_id: None, reply_to: None, ..own }
            }
            own => own,
        };
        let exchange = Argument::new("exchange", all().map(|(name, _)| dialect.text(name)));
        let flags = all().map(|(_, message)| phrases.flag(message.mandatory).to_owned());
        let mandatory = Argument::new("mandatory", flags);
        let takes_properties = all().any(|(_, it)| properties_of(it) != Properties::default());
        let lines = all().map(|(target, message)| {
            let text = |text: &Option<Name>| dialect.text(text.as_deref().unwrap_or_default());
            let arguments = [
                exchange.varies.then(|| dialect.text(target)),
                Some(text(&message.key)),
                Some(text(&message.body)),
                takes_properties.then(|| dialect.properties(&properties_of(message))),
                mandatory
                    .varies
                    .then(|| fill(phrases.mandatory, &[phrases.flag(message.mandatory)])),
            ];
            let [open, close] = phrases.send;
            Line::new(message, phrases.list(open, arguments.into_iter().flatten(), close), dialect)
        });
        Some(Producer {
            client,
            script: script::write(lines.collect(), dialect),
            confirm: producer.confirm,
            hears_returns: all().any(|(_, message)| message.mandatory),
            exchange,
            mandatory,
            takes_properties,
            rpc: producer.rpc.as_ref().map(|rpc| Rpc {
                is_direct: rpc.reply_to == ReplyTo::Direct,
                is_blocking: rpc.blocking,
                timeout: dialect.seconds(rpc.timeout),
            }),
        })
    }
}
