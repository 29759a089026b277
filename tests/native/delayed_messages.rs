//! The delayed-message exchange, as the plugin's README and source describe it.

use hopscope_engine::scenario::Scenario;

use crate::support::*;

fn later(send: &str, rest: &str) -> Scenario {
    scenario(&format!(
        "rabbitmq = '4.2'
         exchange = [{{ name = 'x', type = 'x-delayed-message', arguments.x-delayed-type = 'topic' }}]
         queue = [{{ name = 'q' }}]
         producer = [{{ name = 'p', exchange = 'x', send = [{send}] }}]
         {rest}"
    ))
}

const BOUND: &str = "binding = [{ source = 'x', queue = 'q', key = 'a.*' }]\n";
const READER: &str = "consumer = [{ name = 'c', queue = 'q', work = '0s' }]\n";

#[test]
fn each_message_waits_for_its_own_delay() {
    let system = later(
        "{ key = 'a.b', headers.x-delay = 5000 }, { key = 'a.b', headers.x-delay = 2000 }, \
         { key = 'a.b' }, { key = 'a.b', headers.x-delay = -1 }",
        &format!("{BOUND}{READER}"),
    );
    let mut run = Run::start(system.clone());
    assert_eq!(run.until("1s").totals().delayed, 2);
    run.go(None);
    assert_eq!(run.numbers("c"), [3, 4, 2, 1]);
    assert_eq!(run.delivery_seconds("c"), [0.0, 0.0, 2.0, 5.0]);
    assert_eq!(run.said("x holds it back for 5 s"), [time("0s")]);
    let ledger = final_ledger(system);
    assert_eq!((ledger.done, ledger.held), (4, 0));
}

#[test]
fn a_message_is_routed_when_its_delay_ends_and_its_header_turns_negative() {
    let run = Run::of(later(
        "{ key = 'a.b', headers.x-delay = 2000 }, { key = 'other', headers.x-delay = 2000 }",
        "binding = [{ source = 'x', queue = 'q', key = 'a.*', at = '1s' }]",
    ));
    assert_eq!((run.waiting("q"), run.totals().lost), (vec![1], 1));
    let copy = run.sim.broker().queue(&address("q")).unwrap().messages().next().unwrap();
    assert_eq!(copy.message.headers()["x-delay"].as_int(), Some(-2000));
}

#[test]
fn the_exchange_needs_an_inner_type_and_version_4_2() {
    for (version, arguments, reason) in [
        ("4.2", "", "'x-delayed-type' must be an existing exchange type"),
        ("4.3", "x-delayed-type = 'direct'", "unknown exchange type 'x-delayed-message'"),
    ] {
        let text = format!(
            "rabbitmq = '{version}'
             exchange = [{{ name = 'x', type = 'x-delayed-message', arguments = {{ {arguments} }} }}]"
        );
        let refused = match Scenario::read(&text) {
            Ok(opened) => in_english(&opened.declared().refusals[0].reason),
            Err(error) => in_english(&error),
        };
        assert!(refused.contains(reason), "{refused}");
    }
}
