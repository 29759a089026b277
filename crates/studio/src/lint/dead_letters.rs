//! Finds dead letters that reach no queue, or that go round a cycle and are dropped by the broker.

use super::arguments::declarations_of;
use super::dead_letter_cycles::Cycles;
use super::exchanges::declare_catch_all;
use super::routes::dead_letter_exchange;
use super::{Finding, LintContext};
use hopscope_broker::queue::Queue;

pub(super) fn find<'a>(context: &LintContext<'a>) -> Vec<Finding> {
    let LintContext { broker, routes, .. } = context;
    let mut cycles = Cycles::new(context);
    let about = |(index, queue): (usize, &'a Queue)| {
        let exchange = dead_letter_exchange(queue)?;
        let other = if exchange.name.is_empty() { "\"\"" } else { &exchange.name };
        let finding = |rule| {
            let finding = Finding::on_queue(rule, index, queue);
            let is_kept = queue.settings.at_least_once && rule != "dead-letter-cycle";
            let reason_name = if is_kept { "dead-letters-pile-up" } else { rule };
            Finding { reason_name, ..finding }.with("other", other)
        };
        if broker.exchange(&exchange).is_none() {
            let (finding, missing) = (finding("missing-dead-letter-exchange"), exchange.clone());
            return Some(finding.fixed_by(move |scenario| declare_catch_all(scenario, &missing)));
        }
        let keys = routes.dead_letter_keys(queue);
        if keys.iter().all(|key| routes.possible(&exchange, key).is_some_and(|it| it.is_empty())) {
            return Some(finding("dead-end"));
        }
        if keys.into_iter().any(|key| cycles.comes_back(queue, key)) {
            return Some(finding("dead-letter-cycle"));
        }
        (asks_for_at_least_once(queue) && !queue.settings.at_least_once).then(|| {
            Finding { fix_name: "ignored-overflow", ..finding("at-least-once-ignored") }.fixed_by(
                move |scenario| {
                    for table in declarations_of(scenario, index) {
                        table.insert("x-overflow".into(), "reject-publish".into());
                    }
                },
            )
        })
    };
    context.queues.iter().copied().filter_map(about).collect()
}

fn asks_for_at_least_once(queue: &Queue) -> bool {
    let by_policy = || queue.policy.as_ref()?.definition.get("dead-letter-strategy");
    let strategy = queue.declared.arguments.get("x-dead-letter-strategy").or_else(by_policy);
    queue.kind.accepts("x-dead-letter-strategy") && strategy == Some(&"at-least-once".into())
}
