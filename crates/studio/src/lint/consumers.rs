//! Finds consumer settings that lose messages, time out or have no effect.

use super::{Finding, LintContext};
use hopscope_broker::amqp::Value;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{ActionKind, Consumer, NodeId, Outcome, Scenario, Work};

/// With auto-ack, work that takes at least this long risks losing its message in a crash.
const SLOW_WORK: Span = Span::seconds(1);

pub(super) fn find(context: &LintContext) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, consumer) in context.scenario.consumers.iter().enumerate() {
        let Some(queue) = consumer.source().and_then(|address| context.broker.queue(&address))
        else {
            continue;
        };
        let finding = |rule, key| {
            Finding::new(rule, NodeId::Consumer(consumer.name.clone()), ("consumer", index, key))
                .with("other", &queue.address.name)
        };
        let bodies = context
            .traffic
            .iter()
            .filter(|sent| sent.queues.contains(&queue.address))
            .filter_map(|sent| sent.message.body.as_ref());
        let work = match consumer.work {
            Work::Fixed(longest) | Work::Random(_, longest) => longest,
            Work::FromBody => bodies.map(|body| Work::of_body(body)).max().unwrap_or_default(),
        };
        let timeout = queue.settings.ack_timeout.unwrap_or(context.scenario.broker.ack_timeout);
        if consumer.auto_ack && work >= SLOW_WORK {
            findings.push(
                finding("auto-ack-slow", "auto_ack")
                    .with("work", work)
                    .fixed_by(move |scenario| scenario.consumers[index].auto_ack = false),
            );
        }
        if consumer.auto_ack && refuses_messages(context.scenario, consumer) {
            findings.push(
                finding("auto-ack-reject", "auto_ack")
                    .fixed_by(move |scenario| scenario.consumers[index].auto_ack = false),
            );
        }
        if !consumer.auto_ack && work > timeout {
            let finding =
                finding("slower-than-timeout", "work").with("work", work).with("timeout", timeout);
            let (better, address) =
                (Span::micros(work.as_micros() * 2).min(Span::MAX), queue.address.clone());
            let is_set_by_policy = queue
                .policy
                .as_ref()
                .is_some_and(|policy| policy.definition.contains_key("consumer-timeout"));
            findings.push(if is_set_by_policy {
                finding
            } else {
                finding.with("better", better).fixed_by(move |scenario| {
                    match scenario
                        .queue_mut(&address)
                        .and_then(|queue| queue.arguments.get_mut("x-consumer-timeout"))
                    {
                        Some(own) => *own = Value::Int(better.as_millis() as i64),
                        None => scenario.broker.ack_timeout = better,
                    }
                })
            });
        }
        let takes_everything =
            consumer.poll.is_none() && (consumer.prefetch == 0 || consumer.auto_ack);
        if takes_everything && queue.declared.arguments.contains_key("x-max-priority") {
            findings.push(finding("priorities-without-prefetch", "prefetch").fixed_by(
                move |scenario| {
                    (scenario.consumers[index].prefetch, scenario.consumers[index].auto_ack) =
                        (1, false);
                },
            ));
        }
        if consumer.global_prefetch {
            findings.push(
                finding("global-prefetch", "global_prefetch")
                    .fixed_by(move |scenario| scenario.consumers[index].global_prefetch = false),
            );
        }
    }
    findings
}

/// True if the consumer is set to reject or requeue some message.
fn refuses_messages(scenario: &Scenario, consumer: &Consumer) -> bool {
    let mut outcomes = consumer.rules.iter().map(|rule| rule.outcome).chain([consumer.outcome]);
    let mut failures = scenario.actions.iter().filter(|action| action.kind == ActionKind::Fail);
    outcomes.any(|outcome| matches!(outcome, Outcome::Reject | Outcome::Requeue | Outcome::Nack))
        || failures.any(|action| action.consumer.as_ref() == Some(&consumer.name))
}
