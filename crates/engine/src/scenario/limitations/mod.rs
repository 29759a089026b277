//! Where a run differs from the real system: what is not simulated, which nodes that affects, and
//! what an import left out.

mod cause;
mod note;

pub use cause::{NoteCause, NoteKind};
pub use note::{ImportNote, NoteSubject, merge_notes, skipped_notes};

use crate::scenario::setup::Definition;
use crate::scenario::{NodeId, Parameter, Scenario};
use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_broker::routing::{ExchangeKind, Route};
use hopscope_broker::{Address, ApplyTo, Broker, Policy, ShovelEnd};

#[derive(Clone, Debug, PartialEq)]
pub struct Limitation {
    pub note: ImportNote,
    /// The nodes at which a real broker may treat a message differently.
    pub nodes: Vec<NodeId>,
    /// Where a shovel puts its messages.
    pub destination: Option<NodeId>,
}

impl Limitation {
    fn new(cause: NoteCause, subject: NoteSubject, detail: &str, nodes: Vec<NodeId>) -> Limitation {
        Limitation { note: cause.note(Some(subject), detail), nodes, destination: None }
    }
}

/// The limitations that affect a route, each with a node of the route that it affects.
pub fn on_route<'a>(
    route: &Route,
    limitations: &'a [Limitation],
) -> Vec<(&'a Limitation, &'a NodeId)> {
    let passed = route.steps.iter().flat_map(|step| {
        let queues = step.queues().map(|queue| NodeId::Queue(step.exchange.with_name(queue)));
        queues.chain([NodeId::Exchange(step.exchange.as_ref().clone())])
    });
    let passed: OrderedSet<_> = passed.collect();
    let met = |limitation: &'a Limitation| {
        Some((limitation, limitation.nodes.iter().find(|node| passed.contains(node))?))
    };
    limitations.iter().filter_map(met).collect()
}

/// All limitations of a scenario. `broker` must come from [`Scenario::declared`].
pub fn limitations(scenario: &Scenario, broker: &Broker) -> Vec<Limitation> {
    let (mut limitations, mut governed) = (Vec::new(), OrderedMap::<_, Vec<_>>::new());
    let mut govern = |at: &Address, policy: Option<&Name>, node: &NodeId| {
        policy.map(|policy| governed.entry(at.with_name(policy)).or_default().push(node.clone()))
    };
    for (at, exchange) in broker.exchanges() {
        let node = NodeId::Exchange(at.clone());
        govern(at, exchange.policy.as_ref(), &node);
        if exchange.kind == ExchangeKind::Plugin {
            let subject = NoteSubject::new("exchange", &at.vhost, &at.name);
            limitations.push(Limitation::new(
                NoteCause::ExchangeType,
                subject,
                &exchange.declared.kind,
                vec![node],
            ));
        }
    }
    for queue in broker.queues() {
        let (at, node) = (&queue.address, NodeId::Queue(queue.address.as_ref().clone()));
        govern(at, queue.policy.as_ref().map(|policy| &policy.name), &node);
    }
    for policy in &scenario.policies {
        let subject = NoteSubject::of(Definition::Policy(policy));
        if !policy.pattern.is_simulated() {
            let nodes = might_reroute(policy, broker);
            limitations.push(Limitation::new(
                NoteCause::Pattern,
                subject.clone(),
                &policy.pattern.to_string(),
                nodes,
            ));
        }
        if policy.definition.keys().any(|key| key.starts_with("federation-upstream")) {
            let nodes = governed.remove(&policy.address()).unwrap_or_default();
            limitations.push(Limitation::new(NoteCause::Federation, subject, "", nodes));
        }
    }
    for it in &scenario.permissions {
        let unknown =
            [&it.configure, &it.write, &it.read].into_iter().find(|it| !it.is_simulated());
        limitations.extend(unknown.map(|pattern| {
            Limitation::new(
                NoteCause::Pattern,
                NoteSubject::of(Definition::Permission(it)),
                &pattern.to_string(),
                Vec::new(),
            )
        }));
    }
    for it in &scenario.topic_permissions {
        let is_unknown = |text: &&Name| it.pattern(text).is_ok_and(|it| !it.is_simulated());
        limitations.extend([&it.write, &it.read].into_iter().find(is_unknown).map(|text| {
            let subject = NoteSubject::of(Definition::TopicPermission(it));
            Limitation::new(NoteCause::Pattern, subject, text, Vec::new())
        }));
    }
    let parameters = scenario.parameters.iter().filter(|parameter| parameter.shovel().is_none());
    limitations.extend(parameters.map(|parameter| of_parameter(parameter, broker)));
    let is_mirroring = |it: &&Policy| it.definition.keys().any(|key| key.starts_with("ha-"));
    let count = scenario.policies.iter().filter(is_mirroring).count();
    let mirroring = ImportNote { count, ..NoteCause::Mirroring.note(None, "") };
    let notes = (count > 0).then_some(mirroring).into_iter().chain(skipped_notes(scenario));
    limitations.extend(notes.map(|note| Limitation { note, nodes: Vec::new(), destination: None }));
    limitations
}

/// The exchanges whose alternate the policy might set, or take away by hiding another policy.
fn might_reroute(policy: &Policy, broker: &Broker) -> Vec<NodeId> {
    let is_for_exchanges = matches!(policy.apply_to, ApplyTo::All | ApplyTo::Exchanges);
    let exchanges = broker.exchanges().filter(|(at, exchange)| {
        let may_change =
            exchange.alternate.is_some() || policy.definition.contains_key("alternate-exchange");
        is_for_exchanges && may_change && at.vhost == policy.vhost && !at.name.is_empty()
    });
    exchanges.map(|(at, _)| NodeId::Exchange(at.clone())).collect()
}

fn of_parameter(parameter: &Parameter, broker: &Broker) -> Limitation {
    let Parameter { component, name, vhost, value } = parameter;
    if &**component != Parameter::SHOVEL {
        let subject = NoteSubject::new("parameter", vhost, name);
        return Limitation::new(NoteCause::Parameter, subject, component, Vec::new());
    }
    let text = |end: &str, key: &str| value.get(&*format!("{end}-{key}")).and_then(Value::as_text);
    let home = |end| ShovelEnd::local_vhost(text(end, "uri")?);
    // If neither end is clearly local, either host name may be this broker's own.
    let is_unclear = home("src").is_none() && home("dest").is_none();
    let node = |end| {
        let vhost = home(end).or(is_unclear.then(|| vhost.clone()))?;
        let at = |key| text(end, key).map(|name| Address::new(&vhost, name));
        let queue = at("queue").filter(|at| broker.queue(at).is_some());
        let exchange = at("exchange").filter(|at| broker.exchange(at).is_some());
        queue.map(NodeId::Queue).or(exchange.map(NodeId::Exchange))
    };
    let subject = NoteSubject::new("shovel", vhost, name);
    Limitation {
        destination: node("dest"),
        ..Limitation::new(NoteCause::Shovel, subject, "", Vec::from_iter(node("src")))
    }
}
