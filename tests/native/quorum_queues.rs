//! What a scenario shows of a quorum queue's timeouts, delayed retries and held dead letters.

use crate::support::*;

fn run(text: &str) -> Run {
    Run::of(scenario(text))
}

const ONE_JOB: &str = "producer = [{ name = 'p', exchange = '', send = [{ key = 'q' }] }]\n";

fn slow_worker(version: &str, kind: &str) -> Run {
    run(&format!(
        "rabbitmq = '{version}'\n{ONE_JOB}broker = {{ ack_timeout = '10s' }}
         queue = [{{ name = 'q', arguments.x-queue-type = '{kind}' }}]
         consumer = [{{ name = 'slow', queue = 'q', work = '90s', priority = 1 }}, {{ name = 'spare', queue = 'q' }}]"
    ))
}

#[test]
fn on_4_3_a_quorum_queue_cancels_a_slow_consumer_at_the_deadline() {
    let run = slow_worker("4.3", "quorum");
    assert_eq!(run.said("so q cancelled it"), [time("10s")]);
    assert_eq!(run.delivery_seconds("spare"), [10.0]);
    assert_eq!(run.said("too late"), [time("90s")]);
    assert_eq!(run.delivery_seconds("slow"), [0.0]);
}

#[test]
fn on_4_3_a_classic_queue_waits_for_a_slow_consumer() {
    let run = slow_worker("4.3", "classic");
    assert_eq!(run.said("slow acknowledged"), [time("90s")]);
    assert!(run.delivery_seconds("spare").is_empty());
}

#[test]
fn on_4_2_the_channel_closes_at_its_next_check() {
    for kind in ["classic", "quorum"] {
        assert_eq!(slow_worker("4.2", kind).delivery_seconds("spare"), [60.0]);
    }
}

fn failing_worker(version: &str) -> Run {
    Run::start(scenario(&format!(
        "rabbitmq = '{version}'\n{ONE_JOB}consumer = [{{ name = 'c', queue = 'q', work = '1s', outcome = 'requeue' }}]
         [[queue]]
         name = 'q'
         arguments = {{ x-queue-type = 'quorum', x-delivery-limit = 3, x-delayed-retry-type = 'all', \
                        x-delayed-retry-min = 2000, x-delayed-retry-max = 5000 }}"
    )))
}

#[test]
fn a_delay_grows_with_each_failure_up_to_the_maximum() {
    let mut run = failing_worker("4.3");
    assert_eq!(run.until("2s").totals().queues["q"].delayed, 1);
    run.go(None);
    assert_eq!(run.delivery_seconds("c"), [0.0, 3.0, 8.0, 14.0]);
    assert_eq!(run.said("holds it back for 4 s"), [time("4s")]);
}

#[test]
fn version_4_2_ignores_the_arguments_of_delayed_retry() {
    let mut run = failing_worker("4.2");
    run.go(None);
    assert_eq!(run.delivery_seconds("c"), [0.0, 1.0, 2.0, 3.0]);
}

fn at_least_once(rest: &str) -> Run {
    run(&format!(
        "{ONE_JOB}exchange = [{{ name = 'dlx', type = 'fanout' }}]
         {rest}
         [[queue]]
         name = 'dead'
         [[queue]]
         name = 'q'
         arguments = {{ x-queue-type = 'quorum', x-message-ttl = 1000, x-dead-letter-exchange = 'dlx', \
                        x-dead-letter-strategy = 'at-least-once', x-overflow = 'reject-publish' }}"
    ))
}

#[test]
fn a_dead_letter_with_no_route_is_kept_and_the_run_ends() {
    let totals = at_least_once("").totals();
    assert_eq!((totals.queues["q"].dead_letters, totals.lost), (1, 0));
}

#[test]
fn a_kept_dead_letter_goes_on_at_the_first_retry_after_it_has_a_route() {
    let run = at_least_once("binding = [{ source = 'dlx', queue = 'dead', at = '10m' }]");
    assert_eq!(run.said("tried again every 3 minutes"), [time("1s")]);
    assert_eq!(run.said("dead-lettered to dlx"), [time("12m 1s")]);
    assert_eq!((run.waiting("dead"), run.totals().queues["q"].dead_letters), (vec![1], 0));
}
