//! Edits in mid-run act as an operator's would.

use hopscope_engine::scenario::{Scenario, Work};

use crate::clients::pipeline;
use crate::support::{Run, consumer, exchange, producer, queue, scenario, time};

const ROUTED: &str = "
    exchange=[{name='x',type='direct'}]
    queue=[{name='q'}]
    binding=[{source='x',queue='q',key='k'}]
    producer=[{name='p',exchange='x',send=[{key='k',every='2s',count=3}]}]";

/// Makes the edit after one second, and runs to the end.
fn edited(text: &str, edit: impl FnOnce(&mut Scenario)) -> Run {
    let (mut draft, mut run) = (scenario(text), Run::start(scenario(text)));
    edit(&mut draft);
    draft.check().unwrap();
    run.until("1s").sim.reconfigure(draft.into());
    run.go(None);
    assert_eq!(run.said("refused"), []);
    run
}

#[test]
fn a_new_binding_key_takes_effect_at_once() {
    let run = edited(ROUTED, |it| it.bindings[0].key = "other".into());
    assert_eq!((run.waiting("q"), run.totals().lost), (vec![1], 2));
}

#[test]
fn a_changed_exchange_is_declared_again_with_its_bindings() {
    let run = edited(ROUTED, |it| it.exchanges[0].kind = "topic".into());
    assert_eq!((run.said("x was deleted"), run.waiting("q")), (vec![time("1s")], vec![1, 2, 3]));
}

#[test]
fn a_changed_or_renamed_queue_loses_its_messages_and_says_so() {
    let changed = edited(ROUTED, |it| it.queues[0].durable = false);
    assert_eq!(
        (changed.waiting("q"), changed.said("lost with its queue")),
        (vec![2, 3], vec![time("1s")])
    );
    assert_eq!(edited(ROUTED, |it| it.rename(&queue("q"), &"r".into())).waiting("r"), [2, 3]);
}

#[test]
fn rebinding_an_auto_delete_exchange_keeps_it() {
    let text = ROUTED.replace("type='direct'", "type='fanout',auto_delete=true");
    assert_eq!(edited(&text, |it| it.bindings[0].key = "other".into()).waiting("q"), [1, 2, 3]);
}

#[test]
fn a_renamed_exchange_takes_its_producer_along() {
    assert_eq!(edited(ROUTED, |it| it.rename(&exchange("x"), &"y".into())).waiting("q"), [1, 2, 3]);
}

#[test]
fn renamed_clients_carry_on() {
    let run = edited(&pipeline("every='2s',count=2", "work='1500ms'"), |it| {
        it.rename(&consumer("c"), &"d".into())
    });
    assert_eq!((run.totals().consumers["d"].done, run.said("never acknowledged")), (2, vec![]));
    assert_eq!(
        edited(ROUTED, |it| it.rename(&producer("p"), &"r".into())).totals().producers["r"].sent,
        3
    );
}

#[test]
fn only_a_change_that_the_broker_must_hear_of_makes_a_consumer_reconnect() {
    let text = pipeline("count=2", "work='2s'");
    assert_eq!(edited(&text, |it| it.consumers[0].work = Work::FromBody).numbers("c"), [1, 2]);
    assert_eq!(edited(&text, |it| it.consumers[0].prefetch = 1).numbers("c"), [1, 2, 1, 2]);
}

#[test]
fn a_removed_consumer_gives_its_messages_back() {
    assert_eq!(
        edited(&pipeline("count=2", "work='2s'"), |it| it.remove(&consumer("c"))).waiting("q"),
        [1, 2]
    );
}

#[test]
fn a_script_line_with_new_timing_counts_from_now() {
    let text = pipeline("every='2s',count=2", "");
    assert_eq!(
        edited(&text, |it| it.producers[0].send[0].body = Some("b".into())).delivery_seconds("c"),
        [0.0, 2.0]
    );
    assert_eq!(
        edited(&text, |it| it.producers[0].send[0].count = Some(1)).delivery_seconds("c"),
        [0.0, 1.0]
    );
}

#[test]
fn an_exclusive_queue_is_rebound_and_changed_by_its_owner() {
    let text = format!(
        "{}\nconsumer=[{{name='c',queue='q'}}]",
        ROUTED.replace("{name='q'}", "{name='q',exclusive=true}")
    );
    assert_eq!(edited(&text, |it| it.bindings[0].key = "other".into()).numbers("c"), [1]);
    assert_eq!(edited(&text, |it| it.queues[0].auto_delete = true).numbers("c"), [1, 2, 3]);
    assert_eq!(edited(&text, |it| it.queues[0].exclusive = false).numbers("c"), [1, 2, 3]);
}

#[test]
fn a_new_policy_trims_a_queue_at_once() {
    let policy = scenario("policy=[{name='cap',pattern='q',definition={max-length=1}}]").policies;
    assert_eq!(
        edited(&ROUTED.replace("'2s'", "'0s'"), |it| it.policies = policy).waiting("q"),
        [3]
    );
}
