//! What producers and consumers do when nothing goes wrong from outside.

use hopscope_engine::sim::Ending;

use crate::support::{Run, scenario, time};

/// One queue `q`, a producer with this script line, and a consumer `c` with these keys.
pub fn pipeline(send: &str, consumer: &str) -> String {
    format!(
        "[[queue]]\nname='q'\n[[producer]]\nname='p'\nsend=[{{key='q',{send}}}]\n[[consumer]]\nname='c'\nqueue='q'\n{consumer}\n"
    )
}

fn run(send: &str, consumer: &str) -> Run {
    Run::of(scenario(&pipeline(send, consumer)))
}

#[test]
fn a_script_sends_at_its_times() {
    assert_eq!(run("at='1s',every='500ms',count=3", "").delivery_seconds("c"), [1.0, 1.5, 2.0]);
    assert_eq!(run("count=2", "").delivery_seconds("c"), [0.0, 0.0]);
    assert!(run("count=0", "").numbers("c").is_empty());
}

#[test]
fn a_rate_without_a_count_never_ends() {
    let mut run = Run::start(scenario(&pipeline("every='1s'", "")));
    assert_eq!(run.go(None), Ending::EndlessProducer("p".into()));
    assert_eq!(run.until("9500ms").numbers("c").len(), 10);
}

#[test]
fn work_comes_from_the_body_in_seconds_or_with_a_unit() {
    for (body, end) in [("4", "4s"), (" 0.5", "500ms"), ("2m", "2m"), ("photo", "0s"), ("-3", "0s")]
    {
        assert_eq!(run(&format!("body='{body}'"), "work='body'").sim.now(), time(end), "{body}");
    }
}

#[test]
fn random_work_stays_in_range_and_follows_the_seed() {
    let times = |seed| {
        Run::of(scenario(&format!(
            "seed={seed}\n{}",
            pipeline("count=20", "prefetch=1\nwork='1s..2s'")
        )))
        .delivery_seconds("c")
    };
    assert!(times(1).windows(2).all(|pair| (1.0..=2.0).contains(&(pair[1] - pair[0]))));
    assert_eq!(times(1), times(1));
    assert_ne!(times(1), times(2));
}

#[test]
fn a_consumer_requeues_with_a_reject_or_with_a_nack() {
    for outcome in ["requeue", "nack"] {
        let run = run("count=1", &format!("rules=[{{nth=1,outcome='{outcome}'}}]"));
        assert_eq!(run.numbers("c"), [1, 1]);
    }
}

#[test]
fn a_consumer_whose_service_is_down_can_requeue() {
    let outage = "work='1s'\nrequeue_on_failure=true\n[[action]]\nat='0s'\ndo='fail'\nconsumer='c'\nfor='2500ms'";
    let run = run("count=1", outage);
    assert_eq!((run.delivery_seconds("c"), run.totals().lost), (vec![0.0, 1.0, 2.0], 0));
}

#[test]
fn the_first_rule_that_fits_decides() {
    let rules = "prefetch=1\nrules=[{nth=1,outcome='requeue'},{redelivered=true,outcome='reject'},{key='other',outcome='crash'}]";
    let run = run("count=2", rules);
    assert_eq!(
        (run.numbers("c"), run.totals().consumers["c"].done, run.totals().lost),
        (vec![1, 1, 2], 1, 1)
    );
}

#[test]
fn a_rule_can_look_at_typed_headers() {
    let lost = |wanted| {
        run("headers={n=1}", &format!("rules=[{{headers={{n={wanted}}},outcome='reject'}}]"))
            .totals()
            .lost
    };
    assert_eq!((lost("1"), lost("'1'")), (1, 0));
}

#[test]
fn a_chance_strikes_about_that_often() {
    let lost = run("count=1000", "rules=[{chance=0.2,outcome='reject'}]").totals().lost;
    assert!((150..250).contains(&lost), "{lost}");
}

#[test]
fn a_crash_gives_the_message_back_and_a_restart_takes_it_again() {
    let crashes = "work='1s'\nrules=[{redelivered=false,outcome='crash'}]";
    assert_eq!(run("", crashes).waiting("q"), [1]);
    assert_eq!(run("", &format!("{crashes}\nrestart='2s'")).delivery_seconds("c"), [0.0, 3.0]);
}

#[test]
fn work_longer_than_the_ack_timeout_closes_the_channel_at_a_check() {
    let text = format!(
        "[broker]\nack_timeout='10s'\nack_check_every='4s'\n{}",
        pipeline("at='1s'", "work='1m'")
    );
    let run = Run::of(scenario(&text));
    assert_eq!(
        (run.said("did not acknowledge in time"), run.waiting("q")),
        (vec![time("12s")], vec![1])
    );
}

#[test]
fn publishing_when_done_makes_a_pipeline() {
    let run = run(
        "body='photo'",
        "work='1s'\npublish=[{key='next'}]\n[[queue]]\nname='next'\n[[consumer]]\nname='d'\nqueue='next'",
    );
    assert_eq!((run.bodies("d"), run.delivery_seconds("d")), (vec!["photo"], vec![1.0]));
}

#[test]
fn replies_come_by_queue_or_directly_and_late_ones_are_ignored() {
    for reply_to in ["queue", "direct"] {
        let call = |timeout| {
            let text = pipeline("body='90'", "work='2s'\nreply='fibonacci'");
            Run::of(scenario(&text.replace(
                "name='p'",
                &format!("name='p'\nrpc={{reply_to='{reply_to}',timeout='{timeout}'}}"),
            )))
        };
        assert_eq!(call("3s").said("the answer to “90” is 2880067194370816120"), [time("2s")]);
        assert_eq!(
            (call("1s").said("gave up"), call("1s").said("ignores it")),
            (vec![time("1s")], vec![time("2s")])
        );
    }
}

#[test]
fn a_direct_reply_to_a_caller_that_has_gone_says_so() {
    let text = pipeline("body='9'", "work='2s'\nreply='echo'")
        .replace("name='p'", "name='p'\nrpc={reply_to='direct'}");
    let run = Run::of(scenario(&(text + "\n[[action]]\nat='1s'\ndo='kill'\nproducer='p'")));
    assert_eq!(
        (run.said("The caller that it answers is gone"), run.totals().lost),
        (vec![time("2s")], 1)
    );
}

#[test]
fn a_loop_that_takes_no_time_is_named_and_lets_the_clock_move() {
    for looping in ["outcome='requeue'", "publish=[{key='q'}]", "publish=[{key='q'},{key='q'}]"] {
        let mut run = Run::start(scenario(&pipeline("", looping)));
        assert_eq!(run.until("1s").said("in a loop that takes no time"), [time("0s")], "{looping}");
        assert_eq!(run.go(None), Ending::Loop("c".into()), "{looping}");
    }
}

#[test]
fn a_long_backlog_with_no_work_is_no_loop() {
    let run = run("count=500", "prefetch=1\npublish=[{key='nowhere'}]");
    assert_eq!((run.sim.now(), run.said("loop")), (time("0s"), vec![]));
}

#[test]
fn a_slow_loop_ends_the_run_too() {
    assert_eq!(
        Run::start(scenario(&pipeline("", "outcome='requeue'\nwork='1s'"))).go(None),
        Ending::Endless
    );
}

#[test]
fn dead_letters_that_multiply_overload_rather_than_freeze() {
    let mut text =
        "[[exchange]]\nname='x'\ntype='fanout'\n[[producer]]\nname='p'\nexchange='x'\nsend=[{}]\n"
            .to_owned();
    for index in 0..14 {
        text += &format!(
            "[[queue]]\nname='q{index}'\narguments={{x-max-length=0,x-dead-letter-exchange='x'}}\n"
        );
        text += &format!("[[binding]]\nsource='x'\nqueue='q{index}'\n");
    }
    assert_eq!(Run::start(scenario(&text)).go(None), Ending::Overloaded);
}
