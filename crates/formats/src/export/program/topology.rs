//! The functions that declare exchanges, queues and bindings.

use std::collections::{BTreeMap, BTreeSet};

use super::clients::Clients;
use super::code::Code;
use super::language::CodeLanguage;
use hopscope_broker::GUEST;
use hopscope_broker::amqp::Name;
use hopscope_broker::routing::is_built_in;
use hopscope_engine::scenario::{Binding, NodeId, Queue, QueueIndex, Scenario};

/// Java has a limit on the size of a method.
const STATEMENTS_IN_A_FUNCTION: usize = 400;

pub(super) struct SetupFunction {
    pub(super) function: String,
    pub(super) login: String,
    pub(super) statements: String,
    /// The expression that starts the function in the background.
    pub(super) start: String,
}

type ByVhost<'a> = BTreeMap<&'a Name, Vec<String>>;

/// The functions that run before the clients, and those that make late bindings while they run.
pub(super) fn setups(
    scenario: &Scenario,
    clients: &Clients,
) -> (Vec<SetupFunction>, Vec<SetupFunction>) {
    let lang = clients.lang;
    let (mut early, mut late) = (ByVhost::new(), ByVhost::new());
    for exchange in scenario.exchanges.iter().filter(|exchange| !is_built_in(&exchange.name)) {
        early.entry(&exchange.vhost).or_default().push(lang.write(Code::exchange(exchange)));
    }
    // An exclusive queue is declared by its consumer.
    let (exclusive, queues): (Vec<_>, Vec<_>) = scenario.queues.iter().partition(|it| it.exclusive);
    let exclusive: BTreeSet<_> = exclusive.iter().map(|it| NodeId::Queue(it.address())).collect();
    for queue in queues {
        early.entry(&queue.vhost).or_default().push(lang.write(Code::queue(queue)));
    }
    let mut bindings: Vec<_> =
        scenario.bindings.iter().filter(|binding| !exclusive.contains(&binding.to())).collect();
    bindings.sort_by_key(|binding| binding.at);
    for binding in bindings {
        let stage = if binding.at.is_zero() { &mut early } else { &mut late };
        stage.entry(&binding.vhost).or_default().push(binding_at_its_time(lang, binding));
    }
    (functions("declare_topology", early, clients), functions("bind_later", late, clients))
}

fn binding_at_its_time(lang: &CodeLanguage, binding: &Binding) -> String {
    if binding.at.is_zero() {
        return lang.write(Code::Binding(binding));
    }
    let wait = lang.write(Code::WaitUntil(&lang.seconds(&binding.at)));
    format!("{wait}\n{}", lang.write(Code::Binding(binding)))
}

fn functions(name: &str, statements: ByVhost, clients: &Clients) -> Vec<SetupFunction> {
    let lang = clients.lang;
    let chunks: Vec<_> = (statements.iter())
        .flat_map(|(vhost, all)| all.chunks(STATEMENTS_IN_A_FUNCTION).map(move |it| (vhost, it)))
        .collect();
    let setup = |(index, (vhost, statements)): (usize, &(&&Name, &[String]))| {
        let name = if chunks.len() > 1 { format!("{name}_{}", index + 1) } else { name.into() };
        let (function, operator) = (lang.function_case.convert(&name), lang.text("operator"));
        SetupFunction {
            start: lang.write(Code::Start {
                name: &operator,
                function: &function,
                connection: None,
            }),
            login: clients.login(&operator, vhost, GUEST, None),
            statements: statements.join("\n"),
            function,
        }
    };
    chunks.iter().enumerate().map(setup).collect()
}

/// Declares a temporary queue, its bindings, and the auto-delete exchanges that may have been
/// deleted with them.
pub(super) fn statements_of_temporary(
    queues: &QueueIndex,
    lang: &CodeLanguage,
    queue: &Queue,
) -> String {
    let mut statements = vec![lang.write(Code::queue(queue))];
    for binding in queues.bindings_to(queue) {
        let source = queues.scenario.exchange(&queue.address().with_name(&binding.source));
        statements
            .extend(source.filter(|it| it.auto_delete).map(|it| lang.write(Code::exchange(it))));
        statements.push(lang.write(Code::Binding(binding)));
    }
    statements.join("\n")
}

/// The node's declaration, and the bindings at either end of it.
pub(super) fn statements_about(scenario: &Scenario, lang: &CodeLanguage, node: &NodeId) -> String {
    let declaration = match node {
        NodeId::Queue(at) => scenario.queue(at).map(|queue| lang.write(Code::queue(queue))),
        NodeId::Exchange(at) if !is_built_in(&at.name) => {
            scenario.exchange(at).map(|exchange| lang.write(Code::exchange(exchange)))
        }
        _ => None,
    };
    let bindings = scenario.bindings.iter().filter(|it| it.from() == *node || it.to() == *node);
    declaration
        .into_iter()
        .chain(bindings.map(|binding| lang.write(Code::Binding(binding))))
        .collect::<Vec<_>>()
        .join("\n")
}
