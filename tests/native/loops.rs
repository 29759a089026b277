//! Only a message that comes back to where it or an ancestor was is in a loop.

use hopscope_engine::sim::Ending;

use crate::support::{Run, scenario, time};

const LOOPING: &str = "in a loop that takes no time";
const ONE_ORDER: &str = "producer=[{name='shop',send=[{key='orders'}]}]";

fn joined(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(",")
}

/// How many wait in `end` after a run that is over at time 0, and names no loop.
fn arrivals(text: &str) -> usize {
    let run = Run::of(scenario(text));
    assert_eq!((run.sim.now(), run.said(LOOPING)), (time("0s"), vec![]));
    run.waiting("end").len()
}

fn split(picker: &str) -> String {
    let lines = joined(30, |_| "{key='lines'}".into());
    format!(
        "{ONE_ORDER}\nqueue=[{{name='orders'}},{{name='lines'}},{{name='end'}}]
         consumer=[{{name='splitter',queue='orders',publish=[{lines}]}},
           {{name='picker',queue='lines',publish=[{{key='end'}}],{picker}}}]"
    )
}

#[test]
fn a_split_is_no_loop_even_if_each_part_is_tried_twice() {
    assert_eq!(arrivals(&split("prefetch=1")), 30);
    assert_eq!(arrivals(&split("auto_ack=true")), 30);
    assert_eq!(arrivals(&split("rules=[{redelivered=false,outcome='requeue'}]")), 30);
}

#[test]
fn a_gather_is_no_loop_whether_it_publishes_or_dead_letters() {
    let to_all = "x-dead-letter-exchange='',x-dead-letter-routing-key='all'";
    for worker in ["publish=[{key='all'}]", "outcome='reject'"] {
        let queues = joined(40, |n| format!("{{name='q{n}',arguments={{{to_all}}}}}"));
        let bindings = joined(40, |n| format!("{{source='amq.fanout',queue='q{n}'}}"));
        let workers = joined(40, |n| format!("{{name='w{n}',queue='q{n}',{worker}}}"));
        let text = format!(
            "producer=[{{name='p',exchange='amq.fanout',send=[{{}}]}}]
             queue=[{queues},{{name='all'}},{{name='end'}}]\nbinding=[{bindings}]
             consumer=[{workers},{{name='gatherer',queue='all',publish=[{{key='end'}}]}}]"
        );
        assert_eq!(arrivals(&text), 40, "{worker}");
    }
}

#[test]
fn a_long_chain_and_a_row_of_diamonds_are_no_loops() {
    for (stages, copies, expected) in [(100, 1, 1), (8, 2, 256)] {
        let name = |n| if n == stages { "end".into() } else { format!("q{n}") };
        let queues = joined(stages + 1, |n| format!("{{name='{}'}}", name(n)));
        let consumers = joined(stages, |n| {
            let onward = joined(copies, |_| format!("{{key='{}'}}", name(n + 1)));
            format!("{{name='c{n}',queue='q{n}',publish=[{onward}]}}")
        });
        let text = format!(
            "producer=[{{name='p',send=[{{key='q0'}}]}}]\nqueue=[{queues}]\nconsumer=[{consumers}]"
        );
        assert_eq!(arrivals(&text), expected);
    }
}

#[test]
fn every_way_back_is_a_loop() {
    let to = |queue| format!("x-dead-letter-exchange='',x-dead-letter-routing-key='{queue}'");
    let (to_other, to_orders) = (to("other"), to("orders"));
    let other = |does| format!("}},{{name='d',queue='other',{does}");
    let cases = [
        ("", String::new(), "outcome='requeue'".to_owned()),
        ("", String::new(), "outcome='requeue'},{name='d',queue='orders',outcome='requeue'".into()),
        (&to_orders, String::new(), "outcome='reject'".into()),
        (&to_other, format!("x-message-ttl=0,{to_orders}"), "outcome='reject'".into()),
        (
            &to_other,
            String::new(),
            format!("outcome='reject'{}", other("publish=[{key='orders'}]")),
        ),
        (
            "",
            String::new(),
            format!("publish=[{{key='other',reply_to='orders'}}]{}", other("reply='echo'")),
        ),
        (
            "",
            String::new(),
            format!(
                "publish=[{{key='other'}},{{key='other'}}]{}",
                other("publish=[{key='orders'},{key='orders'}]")
            ),
        ),
    ];
    for (orders, others, consumer) in cases {
        let mut run = Run::start(scenario(&format!(
            "{ONE_ORDER}\nconsumer=[{{name='c',queue='orders',{consumer}}}]
             queue=[{{name='orders',arguments={{{orders}}}}},{{name='other',arguments={{{others}}}}}]"
        )));
        assert!(matches!(run.go(None), Ending::Loop(_)), "{consumer}");
        assert_eq!(run.said(LOOPING).first(), Some(&time("0s")), "{consumer}");
    }
}

#[test]
fn a_loop_is_named_at_its_25th_round_and_what_it_feeds_is_not() {
    let mut run = Run::start(scenario(&format!(
        "{ONE_ORDER}\nqueue=[{{name='orders'}},{{name='log'}},{{name='end'}}]
         consumer=[{{name='c',queue='orders',publish=[{{key='orders'}},{{key='log'}}]}},
           {{name='logger',queue='log',publish=[{{key='end'}}]}}]"
    )));
    assert_eq!(run.until("0s").waiting("end").len(), 25);
    assert_eq!(run.until("100ms").said(LOOPING).len(), 1);
}
