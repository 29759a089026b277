//! Advice on alternate exchanges, delay queues, retries and requeues. Where a finding predicts what
//! a run does, the run is checked too.

use hopscope_engine::scenario::Scenario;
use hopscope_studio::english;
use hopscope_studio::lint::{self, Finding};
use hopscope_view::explain::plain;

use crate::support::{Run, scenario, time};

fn findings(drawing: &Scenario, rule: &str) -> Vec<Finding> {
    let all = lint::findings(drawing, &drawing.declared());
    all.into_iter().filter(|finding| finding.rule == rule).collect()
}

/// Each case is a scenario and a part of the reason, which is empty if there must be no finding.
pub fn assert_advice(rule: &str, cases: &[(String, &str)]) {
    for (text, wanted) in cases {
        let found = findings(&scenario(text), rule);
        let reasons: Vec<_> = found.iter().map(|it| plain(&it.reason(&english()))).collect();
        assert_eq!(reasons.len(), usize::from(!wanted.is_empty()), "{text}\n{reasons:?}");
        assert!(reasons.iter().all(|reason| reason.contains(wanted)), "{text}\n{reasons:?}");
    }
}

/// The scenario after the fix of the rule's finding, which must then be gone.
pub fn fixed(rule: &str, text: &str) -> Scenario {
    let mut drawing = scenario(text);
    let finding = findings(&drawing, rule).remove(0);
    assert!(finding.fix_label(&english()).is_some());
    finding.fix.unwrap()(&mut drawing);
    assert!(findings(&drawing, rule).is_empty(), "{text}");
    scenario(&drawing.to_toml())
}

fn sending(exchange: &str, messages: &str) -> String {
    format!("producer=[{{name='p',exchange='{exchange}',send=[{messages}]}}]\n")
}

fn with_alternate(kind: &str, keys: &[&str]) -> String {
    let bindings = keys.iter().map(|key| format!("{{source='ae',queue='rest',key='{key}'}},"));
    format!(
        "exchange=[{{name='x',type='direct',arguments={{alternate-exchange='ae'}}}},{{name='ae',type='{kind}'}}]
         queue=[{{name='q'}},{{name='rest'}}]
         binding=[{}{{source='x',queue='q',key='k'}}]\n",
        bindings.collect::<String>()
    )
}

#[test]
fn a_direct_alternate_is_found_unless_it_sorts_by_key() {
    let by_policy = with_alternate("direct", &["lost"])
        .replace(",arguments={alternate-exchange='ae'}", "")
        + "policy=[{name='all',pattern='',definition={alternate-exchange='ae'}}]";
    let chained = with_alternate("direct", &["a"]).replace(
        "{name='ae',type='direct'",
        "{name='ae',type='direct',arguments={alternate-exchange='amq.fanout'}",
    );
    let missing = with_alternate("direct", &["a", "b"]) + &sending("x", "{key='c'}");
    assert_advice(
        "direct-alternate",
        &[
            (with_alternate("direct", &[""]), "another key than \"\""),
            (with_alternate("direct", &["k", "lost"]), "another key than k, lost"),
            (by_policy, "ae is the alternate exchange of x"),
            (missing.clone(), "another key than a, b"),
            (with_alternate("direct", &["a", "b"]), ""),
            (with_alternate("direct", &["a"]) + &sending("x", "{key='a'}"), ""),
            (with_alternate("fanout", &[""]), ""),
            (with_alternate("topic", &["#"]), ""),
            (chained, ""),
        ],
    );
    assert_eq!(Run::of(scenario(&missing)).totals().lost, 1);
    assert_eq!(Run::of(fixed("direct-alternate", &missing)).waiting("rest"), [1]);
}

fn delay_queue(name: &str, arguments: &str) -> String {
    format!(
        "queue=[{{name='work'}},{{name='{name}',arguments={{x-dead-letter-exchange='',x-dead-letter-routing-key='work',{arguments}}}}}]\n"
    )
}

#[test]
fn a_short_ttl_is_found_only_where_it_waits_behind_a_long_one() {
    let sent = |arguments, first: &str, second: &str| {
        delay_queue("d", arguments)
            + &sending("", &format!("{{key='d',{first}}},{{key='d',{second}}}"))
    };
    let (long, short) = ("expiration='30s'", "expiration='5s'");
    let onward = "consumer=[{name='c',queue='work',publish=[{key='d',expiration='5s'},{key='d',expiration='30s'}]}]";
    assert_advice(
        "short-ttl-behind-long",
        &[
            (sent("", long, short), "TTL of 5s can wait behind one of 30s"),
            (sent("x-message-ttl=9000", "", short), "behind one of 9s"),
            (sent("", "", short), "behind one with none"),
            (sent("", "expiration='5s',every='2s'", long), "behind one of 30s"),
            (delay_queue("d", "") + onward, "behind one of 30s"),
            (sent("", short, long), ""),
            (sent("", long, "expiration='5s',at='26s'"), ""),
            (sent("x-message-ttl=5000", long, short), ""),
            (sent("x-max-priority=2", long, "expiration='5s',priority=1"), ""),
            (sent("", long, short) + "consumer=[{name='c',queue='d'}]", ""),
        ],
    );
    assert!(Run::start(scenario(&sent("", long, short))).until("29s").waiting("work").is_empty());
}

#[test]
fn x_expires_is_found_on_a_delay_queue_but_not_on_a_work_queue() {
    let (short, long) = ("x-message-ttl=9000,x-expires=5000", "x-message-ttl=9000,x-expires=20000");
    let scripted = delay_queue("d", short) + &sending("", "{key='d'}");
    let by_policy = delay_queue("Retry.9s", "x-message-ttl=9000")
        + "policy=[{name='tidy',pattern='',definition={expires=5000}}]";
    let behind_work = delay_queue("d", short).replace(
        "{name='work'}",
        "{name='work',arguments={x-dead-letter-exchange='',x-dead-letter-routing-key='d'}}",
    );
    assert_advice(
        "expires-on-delay-queue",
        &[
            (scripted.clone(), "is deleted after 5s"),
            (by_policy, "Retry.9s delays messages"),
            (behind_work, "d delays messages"),
            (delay_queue("delay", long), "declared again before each message"),
            (delay_queue("orders", long), ""),
            (delay_queue("delay", "x-message-ttl=9000"), ""),
            (delay_queue("delay", short) + "consumer=[{name='c',queue='delay'}]", ""),
        ],
    );
    assert_eq!(Run::of(scenario(&scripted)).totals().lost, 1);
    assert_eq!(Run::of(fixed("expires-on-delay-queue", &scripted)).waiting("work"), [1]);
}

fn retry_loop(kind: &str, own_key: &str, other_key: &str) -> String {
    format!(
        "exchange=[{{name='x',type='{kind}'}},{{name='retry',type='fanout'}}]
         queue=[{{name='mail',arguments={{x-dead-letter-exchange='retry'}}}},{{name='audit'}},
                {{name='d',arguments={{x-message-ttl=5000,x-dead-letter-exchange='x'}}}}]
         binding=[{{source='x',queue='mail',key='{own_key}'}},{{source='x',queue='audit',key='{other_key}'}},
                  {{source='retry',queue='d'}}]\n"
    )
}

#[test]
fn a_retry_is_found_if_it_comes_back_to_other_queues() {
    let found =
        "d sends the retries of mail back through x, so each retry also reaches audit again";
    let by_policy = retry_loop("fanout", "", "")
        .replace(",arguments={x-dead-letter-exchange='retry'}", "")
        + "policy=[{name='r',pattern='^mail$',definition={dead-letter-exchange='retry'}}]";
    let own_key = retry_loop("direct", "k", "k")
        .replace("exchange='x'", "exchange='x',x-dead-letter-routing-key='again'")
        .replace("binding=[", "binding=[{source='x',queue='mail',key='again'},");
    assert_advice(
        "retry-reaches-others",
        &[
            (retry_loop("fanout", "", ""), found),
            (retry_loop("direct", "k", "k"), found),
            (retry_loop("topic", "order.*", "#"), found),
            (retry_loop("topic", "order.*", "order.paid"), found),
            (by_policy, found),
            (retry_loop("direct", "k", "other"), ""),
            (retry_loop("topic", "order.*", "user.*"), ""),
            (own_key, ""),
        ],
    );
    let run = retry_loop("fanout", "", "")
        + &sending("x", "{body='m'}")
        + "consumer=[{name='c',queue='mail',rules=[{nth=1,outcome='reject'}]}]";
    assert_eq!(Run::of(scenario(&run)).waiting("audit").len(), 2);
    let after = Run::of(fixed("retry-reaches-others", &run));
    assert_eq!((after.waiting("audit").len(), after.numbers("c").len()), (1, 2));
}

const QUORUM: &str = "x-queue-type='quorum'";

fn consumed(arguments: &str, consumer: &str) -> String {
    format!(
        "queue=[{{name='q',arguments={{{arguments}}}}}]\nconsumer=[{{name='c',queue='q',work='1s',{consumer}}}]\n"
    ) + &sending("", "{key='q',body='bad'}")
}

#[test]
fn a_delivery_limit_without_a_dead_letter_exchange_is_found() {
    let lone = format!("queue=[{{name='q',arguments={{{QUORUM}}}}}]\n");
    let parked = format!(
        "queue=[{{name='parked',arguments={{{QUORUM}}}}},
         {{name='q',arguments={{{QUORUM},x-dead-letter-exchange='',x-dead-letter-routing-key='parked'}}}}]"
    );
    let requeuing = consumed(QUORUM, "outcome='requeue'");
    assert_advice(
        "delivery-limit-drops",
        &[
            (lone.clone(), "limit of 20 by default"),
            (
                "vhost=[{name='/',default_queue_type='quorum'}]\nqueue=[{name='q'}]".into(),
                "by default",
            ),
            (
                lone + "policy=[{name='p',pattern='',definition={delivery-limit=3}}]",
                "limit of 3 and",
            ),
            (consumed(&format!("{QUORUM},x-delivery-limit=3"), ""), "limit of 3 and"),
            (requeuing.clone(), "by default"),
            (consumed(QUORUM, "outcome='crash',restart='1s'"), "by default"),
            (consumed(QUORUM, ""), ""),
            (consumed(QUORUM, "rules=[{body='bad',outcome='requeue'}]"), "by default"),
            (consumed(QUORUM, "rules=[{body='other',outcome='requeue'}]"), ""),
            (consumed(QUORUM, "rules=[{redelivered=false,outcome='requeue'}]"), ""),
            (consumed(&format!("{QUORUM},x-delivery-limit=-1"), "outcome='requeue'"), ""),
            (parked.clone(), ""),
            (parked.replace("name='q'", "name='retry'"), "parked is a quorum queue"),
        ],
    );
    assert_eq!(Run::of(scenario(&requeuing)).totals().lost, 1);
    assert_eq!(Run::of(fixed("delivery-limit-drops", &requeuing)).waiting("q.dead"), [1]);
}

#[test]
fn a_requeue_is_found_exactly_where_the_run_never_ends() {
    let on_4_3 = |text: String| format!("rabbitmq='4.3'\n{text}");
    let outage = |lasts| {
        consumed("", "requeue_on_failure=true")
            + &format!("action=[{{at='0s',do='fail',consumer='c'{lasts}}}]")
    };
    let poison = "rules=[{body='bad',outcome='requeue'}]";
    let with_rules = |rules: &str| consumed("", &format!("rules=[{rules}]"));
    let sent = |text: String, message| text.replace("{key='q',body='bad'}", message);
    let after = |earlier| with_rules(&format!("{{{earlier}}},{{body='bad',outcome='requeue'}}"));
    let on_header = || with_rules("{headers={v=2},outcome='requeue'}");
    let second = "{name='other',queue='q'},{name='c'";
    let cases = [
        (consumed("", "outcome='requeue'"), "q has no delivery limit"),
        (consumed("", poison), "q has no delivery limit"),
        (consumed(&format!("{QUORUM},x-delivery-limit=-1"), poison), "q has no delivery limit"),
        (on_4_3(consumed(QUORUM, "outcome='nack'")), "does not count towards the delivery limit"),
        (outage(""), "for ever"),
        (outage(",for='9s'"), ""),
        (consumed(QUORUM, "outcome='nack'"), ""),
        (on_4_3(consumed(QUORUM, poison)), ""),
        (consumed("x-message-ttl=5000", poison), ""),
        (consumed("", "rules=[{chance=0.5,outcome='requeue'}]"), ""),
        (consumed("", "outcome='requeue',rules=[{redelivered=true,outcome='reject'}]"), ""),
        (consumed("", poison).replace("{name='c'", second), ""),
        (sent(consumed("", poison), "{key='q',body='fine'}"), ""),
        (sent(consumed("", poison), "{key='q',body='fine'},{key='q',body='too bad'}"), "for ever"),
        (
            sent(
                with_rules("{body='m3',outcome='requeue'}"),
                "{key='q',body={template='m{n}'},count=2}",
            ),
            "",
        ),
        (
            sent(
                with_rules("{body='m3',outcome='requeue'}"),
                "{key='q',body={template='m{n}'},count=3}",
            ),
            "for ever",
        ),
        (sent(on_header(), "{key='q',headers={v=1}}"), ""),
        (sent(on_header(), "{key='q',headers={v=2}}"), "for ever"),
        (after("key='q',redelivered=true,outcome='reject'"), ""),
        (after("key='other',redelivered=true,outcome='reject'"), "for ever"),
        (after("redelivered=false,outcome='reject'"), ""),
        (with_rules("{redelivered=true,outcome='requeue'}"), ""),
        (
            outage("")
                .replace("work=", "rules=[{key='q',redelivered=true,outcome='reject'}],work="),
            "",
        ),
    ];
    assert_advice("endless-requeue", &cases);
    for (text, reason) in &cases {
        let mut run = Run::start(scenario(text));
        run.go(Some(time("100s")));
        assert_eq!(run.numbers("c").len() > 50, !reason.is_empty(), "{text}");
    }
    let rejecting = consumed("x-dead-letter-exchange='amq.fanout'", poison);
    assert_eq!(Run::of(fixed("endless-requeue", &rejecting)).numbers("c"), [1, 1]);
    assert_eq!(Run::of(fixed("endless-requeue", &cases[3].0)).numbers("c").len(), 21);
}

#[test]
fn a_requeue_rule_counts_where_the_messages_are_unknown() {
    let system = |source: &str, consumer: &str, messages| {
        format!(
            "queue=[{{name='q'}},{{name='first',arguments={{{source}}}}}]
             consumer=[{{name='c',queue='q',rules=[{{body='bad',outcome='requeue'}}]}},{consumer}]\n"
        ) + &sending("", messages)
    };
    let both = "{key='q',body='fine'},{key='first',body='bad'}";
    let expiring = "x-message-ttl=1,x-dead-letter-exchange='',x-dead-letter-routing-key='q'";
    assert_advice(
        "endless-requeue",
        &[
            (system("", "", ""), "for ever"),
            (system(expiring, "", both), "for ever"),
            (system("", "{name='relay',queue='first',publish=[{key='q'}]}", both), "for ever"),
            (system("", "", both), ""),
        ],
    );
}

#[test]
fn a_dead_letter_cycle_is_found_at_each_queue_of_a_ring_and_at_no_other() {
    let queue = |name: &str, next: &str, drops: &str| {
        format!(
            "[[queue]]\nname='{name}'\narguments={{{drops},x-dead-letter-exchange='',\
             x-dead-letter-routing-key='{next}'}}\n"
        )
    };
    let on_cycle = |drops_of_a: &str| {
        let others = [("tail", "b"), ("b", "c"), ("c", "a")];
        let others = others.map(|(name, next)| queue(name, next, "x-message-ttl=10"));
        let text = queue("a", "b", drops_of_a) + &others.concat();
        let found = findings(&scenario(&text), "dead-letter-cycle");
        Vec::from_iter(found.into_iter().map(|it| it.node.unwrap().name().to_string()))
    };
    assert_eq!(on_cycle("x-message-ttl=10"), ["a", "b", "c"]);
    // The dead letters of the others wait in `a`.
    assert_eq!(on_cycle("x-max-length=1"), ["a"]);
}
