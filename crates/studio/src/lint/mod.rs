//! Advice: what a broker accepts, but an operator would not want. Each family of findings has a file.
//!
//! A finding must be almost certain. Nothing is reported that depends on traffic which the scenario
//! lacks, as a definitions file does.

mod arguments;
mod bindings;
mod consumers;
mod dead_letters;
mod exchanges;
mod messages;
mod policies;
mod queues;

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::{Address, Broker};
use hopscope_engine::scenario::{NodeId, Outgoing, Scenario, Segment};
use hopscope_engine::sim::dry_run;
use hopscope_view::explain::{Words, name};

/// One piece of advice about a node, with a fix if there is an obvious one.
#[derive(Clone)]
pub struct Finding {
    /// Its messages in `advice.ftl` are `advice-RULE` and, if it has a fix, `fix-FIX_NAME`.
    pub rule: &'static str,
    pub node: NodeId,
    /// The path of the value in the file.
    pub path: Vec<Segment>,
    details: Vec<(&'static str, Name)>,
    pub fix: Option<Fix>,
    /// The name of the fix's message: the rule's name, unless several rules share the fix.
    fix_name: &'static str,
}

pub(crate) type Fix = Rc<dyn Fn(&mut Scenario)>;

impl Finding {
    /// Makes a finding about one key of an entry in a section of the file.
    fn new(
        rule: &'static str,
        node: NodeId,
        (section, index, key): (&'static str, usize, &'static str),
    ) -> Finding {
        let details = vec![("name", node.name().clone())];
        Finding {
            rule,
            node,
            path: vec![Segment::Key(section), Segment::Index(index), Segment::Key(key)],
            details,
            fix: None,
            fix_name: rule,
        }
    }

    fn with(mut self, key: &'static str, value: impl ToString) -> Finding {
        self.details.push((key, value.to_string().into()));
        self
    }

    fn fixed_by(self, fix: impl Fn(&mut Scenario) + 'static) -> Finding {
        Finding { fix: Some(Rc::new(fix)), ..self }
    }

    fn say(&self, words: &Words, id: &str) -> String {
        words.with(id, self.details.iter().map(|(key, value)| (*key, name(value))))
    }

    pub fn reason(&self, words: &Words) -> String {
        self.say(words, &format!("advice-{}", self.rule))
    }

    pub fn fix_label(&self, words: &Words) -> Option<String> {
        self.fix.as_ref().map(|_| self.say(words, &format!("fix-{}", self.fix_name)))
    }
}

/// All findings for a scenario, which must have passed its check. The broker must come from
/// [`Scenario::declared`].
pub fn findings(scenario: &Scenario, broker: &Broker) -> Vec<Finding> {
    let context = LintContext { scenario, traffic: traffic(scenario, broker), broker };
    let families = [
        exchanges::find,
        bindings::find,
        messages::find,
        queues::find,
        dead_letters::find,
        consumers::find,
        policies::find,
        arguments::find,
    ];
    families.into_iter().flat_map(|find| find(&context)).collect()
}

/// What every rule reads.
struct LintContext<'a> {
    scenario: &'a Scenario,
    broker: &'a Broker,
    traffic: Vec<ScriptedMessage<'a>>,
}

/// One message in a producer's `send` list, and the queues that it reaches.
struct ScriptedMessage<'a> {
    producer: usize,
    send_index: usize,
    message: &'a Outgoing,
    exchange: Address,
    queues: Vec<Address>,
}

fn traffic<'a>(scenario: &'a Scenario, broker: &Broker) -> Vec<ScriptedMessage<'a>> {
    let mut traffic = Vec::new();
    for (producer, plan) in scenario.producers.iter().enumerate() {
        for (send_index, message) in plan.send.iter().enumerate() {
            let Some(exchange) =
                plan.exchange_for(message).map(|name| Address::new(&plan.vhost, name))
            else {
                continue;
            };
            let Some(route) = dry_run(broker, &exchange, message) else { continue };
            let queues = route.queues().map(|queue| exchange.with_name(queue)).collect();
            traffic.push(ScriptedMessage { producer, send_index, message, exchange, queues });
        }
    }
    traffic
}
