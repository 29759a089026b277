//! The functions that declare exchanges, queues and bindings.

use std::collections::{BTreeMap, BTreeSet};

use super::dialect::{Dialect, fill};
use super::roster::Roster;
use hopscope_broker::GUEST;
use hopscope_broker::amqp::Name;
use hopscope_broker::routing::is_built_in;
use hopscope_engine::scenario::{Binding, NodeId, Queue, Scenario};

/// Java has a limit on the size of a method.
const STATEMENTS_IN_A_FUNCTION: usize = 400;

pub struct Setup {
    pub function: String,
    pub login: String,
    pub statements: String,
    /// The expression that starts it in the background.
    pub launch: String,
}

type ByVhost<'a> = BTreeMap<&'a Name, Vec<String>>;

/// Those that run before the clients, and those that run beside them.
pub fn setups(scenario: &Scenario, roster: &Roster) -> (Vec<Setup>, Vec<Setup>) {
    let dialect = roster.dialect;
    let (mut early, mut late) = (ByVhost::new(), ByVhost::new());
    for exchange in scenario.exchanges.iter().filter(|exchange| !is_built_in(&exchange.name)) {
        early.entry(&exchange.vhost).or_default().push(dialect.exchange(exchange));
    }
    // Its consumer declares an exclusive queue.
    let (exclusive, queues): (Vec<_>, Vec<_>) = scenario.queues.iter().partition(|it| it.exclusive);
    let exclusive: BTreeSet<_> = exclusive.iter().map(|it| NodeId::Queue(it.address())).collect();
    for queue in queues {
        early.entry(&queue.vhost).or_default().push(dialect.queue(queue));
    }
    let mut bindings: Vec<_> =
        scenario.bindings.iter().filter(|binding| !exclusive.contains(&binding.to())).collect();
    bindings.sort_by_key(|binding| binding.at);
    for binding in bindings {
        let stage = if binding.at.is_zero() { &mut early } else { &mut late };
        stage.entry(&binding.vhost).or_default().push(timed(dialect, binding));
    }
    (functions(["declare", "topology"], early, roster), functions(["bind", "later"], late, roster))
}

fn timed(dialect: &dyn Dialect, binding: &Binding) -> String {
    if binding.at.is_zero() {
        return dialect.binding(binding);
    }
    let wait = fill(dialect.phrases().wait_until, &[&dialect.seconds(binding.at)]);
    format!("{wait}\n{}", dialect.binding(binding))
}

fn functions(name: [&str; 2], statements: ByVhost, roster: &Roster) -> Vec<Setup> {
    let (dialect, phrases) = (roster.dialect, roster.dialect.phrases());
    let chunks: Vec<_> = (statements.iter())
        .flat_map(|(vhost, all)| all.chunks(STATEMENTS_IN_A_FUNCTION).map(move |it| (vhost, it)))
        .collect();
    let setup = |(index, (vhost, statements)): (usize, &(&&Name, &[String]))| {
        let mut words = name.map(str::to_owned).to_vec();
        words.extend((chunks.len() > 1).then(|| (index + 1).to_string()));
        let function = phrases.functions.join(&words);
        Setup {
            launch: fill(phrases.start, &[&dialect.text("operator"), &function]),
            login: roster.login(vhost, GUEST),
            statements: statements.join("\n"),
            function,
        }
    };
    chunks.iter().enumerate().map(setup).collect()
}

/// A temporary queue with its bindings, and the exchanges that may have gone with them.
pub fn statements_of_temporary(
    scenario: &Scenario,
    dialect: &dyn Dialect,
    queue: &Queue,
) -> String {
    let node = NodeId::Queue(queue.address());
    let mut statements = vec![dialect.queue(queue)];
    for binding in scenario.bindings.iter().filter(|binding| binding.to() == node) {
        let source = scenario.exchange(&queue.address().with_name(&binding.source));
        statements.extend(source.filter(|it| it.auto_delete).map(|it| dialect.exchange(it)));
        statements.push(dialect.binding(binding));
    }
    statements.join("\n")
}

/// The node's declaration, and the bindings at either end of it.
pub fn statements_about(scenario: &Scenario, dialect: &dyn Dialect, node: &NodeId) -> Vec<String> {
    let declaration = match node {
        NodeId::Queue(at) => scenario.queue(at).map(|queue| dialect.queue(queue)),
        NodeId::Exchange(at) if !is_built_in(&at.name) => {
            scenario.exchange(at).map(|exchange| dialect.exchange(exchange))
        }
        _ => None,
    };
    let bindings = scenario.bindings.iter().filter(|it| it.from() == *node || it.to() == *node);
    declaration.into_iter().chain(bindings.map(|binding| dialect.binding(binding))).collect()
}
