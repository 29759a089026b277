//! Faults, and how clients come back from them.

use crate::clients::pipeline;
use crate::support::{Run, scenario, time};

fn run(send: &str, consumer: &str, action: &str) -> Run {
    Run::of(scenario(&format!("action=[{action}]\n{}", pipeline(send, consumer))))
}

#[test]
fn a_stopped_consumer_finishes_its_message_and_gives_back_the_rest() {
    let run = run("count=3", "work='2s'", "{at='1s',do='stop',consumer='c'}");
    assert_eq!(
        (run.totals().consumers["c"].done, run.waiting("q"), run.said("c stopped")),
        (1, vec![2, 3], vec![time("2s")])
    );
}

#[test]
fn a_stopped_auto_ack_consumer_finishes_all_it_has() {
    let totals =
        run("count=3", "work='2s'\nauto_ack=true", "{at='1s',do='stop',consumer='c'}").totals();
    assert_eq!((totals.consumers["c"].done, totals.lost), (3, 0));
}

#[test]
fn a_killed_consumer_finishes_nothing() {
    let run = run("count=2", "work='2s'", "{at='1s',do='kill',consumer='c',for='9s'}");
    assert_eq!(
        (run.delivery_seconds("c"), run.totals().consumers["c"].done),
        (vec![0.0, 0.0, 10.0, 10.0], 2)
    );
}

#[test]
fn a_hang_that_ends_in_time_costs_only_time() {
    let run = run("", "work='2s'", "{at='1s',do='hang',consumer='c',for='10s'}");
    assert_eq!((run.numbers("c"), run.said("acknowledged")), (vec![1], vec![time("13s")]));
}

#[test]
fn a_failing_service_rejects_until_it_is_back() {
    let totals =
        run("every='1s',count=5", "", "{at='500ms',do='fail',consumer='c',for='2s'}").totals();
    assert_eq!((totals.consumers["c"].done, totals.lost), (3, 2));
}

#[test]
fn a_dropped_connection_comes_back_after_five_seconds() {
    assert_eq!(
        run("", "work='2s'", "{at='1s',do='disconnect',consumer='c'}").delivery_seconds("c"),
        [0.0, 6.0]
    );
}

#[test]
fn clients_that_share_a_connection_lose_it_together() {
    let text = pipeline("every='2s',count=4", "connection='one'")
        .replace("name='p'", "name='p'\nconnection='one'");
    let run =
        Run::of(scenario(&format!("action=[{{at='1s',do='disconnect',consumer='c'}}]\n{text}")));
    assert_eq!(
        (run.said("could not publish"), run.delivery_seconds("c")),
        (vec![time("2s"), time("4s")], vec![0.0, 6.0])
    );
}

#[test]
fn clients_keep_trying_while_the_broker_is_down() {
    let run = run("persistent=true", "work='2s'", "{at='1s',do='restart-broker',for='12s'}");
    assert_eq!(run.delivery_seconds("c"), [0.0, 16.0]);
}

#[test]
fn a_consumer_declares_its_transient_queue_and_bindings_again() {
    let run = Run::of(scenario(
        "action=[{at='1s',do='restart-broker'}]
         queue=[{name='q',durable=false}]
         binding=[{source='amq.fanout',queue='q'}]
         producer=[{name='p',exchange='amq.fanout',send=[{at='7s'}]}]
         consumer=[{name='c',queue='q'}]",
    ));
    assert_eq!(run.delivery_seconds("c"), [7.0]);
}

#[test]
fn a_stopped_producer_takes_up_its_script_where_it_was() {
    let run = run("every='2s',count=3", "", "{at='1s',do='stop',producer='p',for='10s'}");
    assert_eq!(run.delivery_seconds("c"), [0.0, 12.0, 14.0]);
}

#[test]
fn purge_spares_what_is_unacked() {
    let totals = run("count=3", "prefetch=1\nwork='2s'", "{at='1s',do='purge',queue='q'}").totals();
    assert_eq!((totals.consumers["c"].done, totals.lost), (1, 2));
}

#[test]
fn a_deleted_queue_cancels_its_consumer_until_it_is_declared_again() {
    let run = run(
        "every='2s',count=3",
        "",
        "{at='1s',do='delete',queue='q'},{at='3s',do='declare',queue='q'}",
    );
    assert_eq!(
        (run.said("cancelled the subscription"), run.numbers("c"), run.totals().lost),
        (vec![time("1s")], vec![1, 3], 1)
    );
}
