//! What in a scenario's settings would make a program act otherwise than the drawn client.

use hopscope_broker::time::Span;
use hopscope_engine::scenario::{ActionKind, Consumer, NodeId, Outcome, Outgoing, Producer};
use hopscope_engine::scenario::{ProgramLanguage, Scenario, ScriptedAction, Text, Work};

use super::Obstacle;

pub(super) fn check(
    scenario: &Scenario,
    client: &NodeId,
    language: ProgramLanguage,
) -> Result<(), Obstacle> {
    let producer =
        scenario.producer(client.name()).filter(|_| matches!(client, NodeId::Producer(_)));
    let (connection, differing) = match (producer, scenario.consumer(client.name())) {
        (Some(producer), _) => {
            let differs = |it: &&ScriptedAction| differs_for_producer(it, producer, client);
            (&producer.connection, scenario.actions.iter().find(differs))
        }
        (_, Some(consumer)) => {
            check_consumer(scenario, consumer, language)?;
            let differs = |it: &&ScriptedAction| differs_for_consumer(it, consumer, client);
            (&consumer.connection, scenario.actions.iter().find(differs))
        }
        _ => return Err(Obstacle::Idle),
    };
    if let Some(action) = differing {
        return Err(Obstacle::Action { action: action.kind.name() });
    }
    let mut sharing = scenario.consumers.iter().filter(|it| it.connection == *connection);
    let has_faults = !scenario.actions.is_empty()
        || sharing.any(|it| it.blocking || outcomes(it).any(|outcome| outcome == Outcome::Crash));
    if connection.is_some() && has_faults { Err(Obstacle::SharedConnection) } else { Ok(()) }
}

fn check_consumer(
    scenario: &Scenario,
    consumer: &Consumer,
    language: ProgramLanguage,
) -> Result<(), Obstacle> {
    if consumer.concurrency > 1 && language == ProgramLanguage::Python {
        return Err(Obstacle::Threads);
    }
    if consumer.auto_ack && outcomes(consumer).any(|outcome| !outcome.is_ack()) {
        return Err(Obstacle::UnseenLoss);
    }
    for queue in consumer.sources().filter_map(|source| scenario.queue(&source)) {
        let node = NodeId::Queue(queue.address());
        let differs = match queue.exclusive {
            true => {
                scenario.consumers.iter().any(|it| it != consumer && it.reads(&queue.address()))
                    || scenario.bindings.iter().any(|it| it.to() == node && !it.at.is_zero())
                    || scenario.actions.iter().flat_map(|it| it.targets()).any(|it| it == node)
            }
            // The program would declare it again if it had been deleted by then.
            false => {
                (queue.auto_delete || queue.arguments.contains_key("x-expires"))
                    && !consumer.at.is_zero()
                    && consumer.declare.is_none()
            }
        };
        if differs {
            return Err(Obstacle::TemporaryQueue { queue: queue.name.clone() });
        }
    }
    Ok(())
}

pub(super) fn outcomes(consumer: &Consumer) -> impl Iterator<Item = Outcome> {
    consumer.rules.iter().map(|rule| rule.outcome).chain([consumer.outcome])
}

/// A program that is started again begins at its top, and none connects again by itself.
fn differs_for_producer(action: &ScriptedAction, producer: &Producer, client: &NodeId) -> bool {
    let is_sent_before = |message: &Outgoing| {
        let gap = message.every.map_or(0, |every| every.mean().as_micros());
        let length =
            message.total().map(|count| gap.saturating_mul(count.saturating_sub(1).into()));
        length.is_some_and(|it| it.saturating_add(message.at.as_micros()) < action.at.as_micros())
    };
    match action.kind {
        ActionKind::RestartBroker => {
            producer.rpc.is_some() || !producer.send.iter().all(is_sent_before)
        }
        ActionKind::MemoryAlarm => producer.confirm || producer.rpc.is_some(),
        _ if action.targets().all(|target| target != *client) => false,
        ActionKind::Stop | ActionKind::Kill => action.duration.is_some(),
        _ => true,
    }
}

fn differs_for_consumer(action: &ScriptedAction, consumer: &Consumer, client: &NodeId) -> bool {
    let works = consumer.work != Work::Fixed(Span::ZERO);
    let is_numbered = |it: &Outgoing| {
        [&it.key, &it.body, &it.message_id]
            .iter()
            .any(|text| matches!(text, Some(Text::Template(_))))
    };
    let starts_afresh = consumer.at.is_zero()
        && !consumer.skip_duplicates
        && consumer.rules.iter().all(|rule| rule.nth.is_none())
        && !consumer.messages().any(is_numbered);
    let reads_it =
        || action.targets().any(|it| matches!(it, NodeId::Queue(at) if consumer.reads(&at)));
    match action.kind {
        ActionKind::RestartBroker => action
            .duration
            .is_none_or(|it| action.at.as_micros() + it.as_micros() > consumer.at.as_micros()),
        ActionKind::Delete => reads_it() || action.at <= consumer.at,
        _ if action.targets().all(|target| target != *client) => false,
        ActionKind::Start => !starts_afresh,
        _ if action.duration.is_some() && !starts_afresh => true,
        // Ctrl+C does not let it finish its work.
        ActionKind::Stop => works,
        ActionKind::Kill => works && consumer.auto_ack,
        _ => true,
    }
}
