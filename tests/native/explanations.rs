//! A message's journey, why it did not go elsewhere, why it waits, and the wire.

use std::rc::Rc;

use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_engine::timeline::Category;
use hopscope_studio::project::Project;
use hopscope_view::explain::{BindingCheck, Journey, plain, sentence, why_waiting, wire_line};
use hopscope_view::scene::travelled_edges;
use proptest::prelude::*;

use crate::clients::pipeline;
use crate::support::{Run, address, exchange, producer, queue, scenario, seeded, time};
use hopscope_studio::english;

/// Runs the scenario for 5 seconds, and returns the journey of the message with this number.
fn following(text: &str, number: u64) -> (Project, Rc<Journey>) {
    let mut project = Project::new(scenario(text));
    project.go_to_time(time("5s"));
    project.follow(number);
    let journey = project.journey().unwrap();
    (project, journey)
}

fn binding_check(exchange: &str, binding: &str, message: &str) -> BindingCheck {
    let text = format!(
        "queue=[{{name='q'}}]\nbinding=[{{source='{exchange}',queue='q',{binding}}}]\nproducer=[{{name='p',exchange='{exchange}',send=[{{{message}}}]}}]"
    );
    let (project, journey) = following(&text, 1);
    journey.steps[1].check_bindings(&english(), project.player().timeline()).0.remove(0)
}

fn topic_check(pattern: &str, key: &str) -> BindingCheck {
    binding_check("amq.topic", &format!("key='{pattern}'"), &format!("key='{key}'"))
}

#[test]
fn a_topic_key_is_compared_word_by_word() {
    let pieces: Vec<_> = topic_check("log.#.*.error", "log.a.b.db.info")
        .parts
        .into_iter()
        .map(|it| (it.wanted.unwrap(), it.found.unwrap(), it.holds))
        .collect();
    let expected =
        [("log", "log", true), ("#", "a.b", true), ("*", "db", true), ("error", "info", false)];
    assert_eq!(
        pieces,
        expected.map(|(wanted, found, holds)| (wanted.to_owned(), found.to_owned(), holds))
    );
    for (pattern, key, summary) in [
        ("log.*", "log.db", "Every word fits."),
        ("log.*", "log", "The key ends before *."),
        ("log.*", "log.db.error", "The key goes on with error after the pattern ends."),
        ("log*", "logs", "A wildcard inside a word is an ordinary character, so log* is not logs."),
    ] {
        assert_eq!(plain(&topic_check(pattern, key).summary), summary);
    }
}

#[test]
fn headers_are_compared_condition_by_condition_with_type_mismatches_named() {
    let check = binding_check(
        "amq.headers",
        "arguments={size=1,team='ops',zone='eu'}",
        "headers={size='1',team='ops'}",
    );
    assert_eq!(check.parts.iter().map(|it| it.holds).collect::<Vec<_>>(), [false, true, false]);
    assert_eq!(
        plain(&check.summary),
        "All conditions must hold. size is text in the message, but an integer in the binding. There is no header zone."
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_words_all_fit_exactly_when_the_exchange_matches(pattern in r"([ab*#]?\.){0,4}[ab*#]?", key in r"([ab]?\.){0,4}[ab]?") {
        let check = topic_check(&pattern, &key);
        prop_assert_eq!(check.parts.iter().all(|it| it.holds), check.matches);
    }
}

#[test]
fn each_queue_that_a_message_missed_has_its_cause() {
    let (project, journey) = following(
        "exchange=[{name='in',type='direct',arguments={alternate-exchange='amq.fanout'}},{name='on',type='topic'}]
         queue=[{name='got'},{name='other-key'},{name='deep'},{name='spare'},{name='late'},{name='apart'}]
         binding=[{source='in',queue='got',key='k'},{source='in',queue='other-key',key='x'},{source='in',exchange='on',key='k'},
            {source='on',queue='deep',key='k.*'},{source='amq.fanout',queue='spare'},{source='in',queue='late',key='k',at='2s'}]
         producer=[{name='p',exchange='in',send=[{key='k'}]}]",
        1,
    );
    let (player, words) = (project.player(), english());
    let reasons = ["other-key", "deep", "spare", "late", "apart"].map(|name| {
        plain(
            &journey
                .why_missed(&words, player.timeline(), player.sim().broker(), &address(name))
                .unwrap()
                .reason,
        )
    });
    insta::assert_snapshot!(reasons.join("\n"), @"
    At in, no binding on the way to other-key matched.
    At on, no binding on the way to deep matched.
    The way to spare is through the alternate exchange of in, which is used only when no binding matches.
    The way from in to late was bound only later. A binding never catches up on earlier messages.
    No binding leads from in to apart.
    ");
    let lit = travelled_edges(journey.steps.iter().map(|step| &*step.event), player.display());
    assert_eq!(
        lit,
        [
            (producer("p"), exchange("in")),
            (exchange("in"), queue("got")),
            (exchange("in"), exchange("on"))
        ]
        .into_iter()
        .collect()
    );
}

#[test]
fn a_wide_fanout_keeps_its_routing_in_the_journey() {
    let queues: String = (0..100)
        .map(|n| {
            format!(
                "[[queue]]\nname='q{n}'\n[[binding]]\nsource='amq.topic'\nqueue='q{n}'\nkey='{}'\n",
                if n == 0 { "other" } else { "#" }
            )
        })
        .collect();
    let (project, journey) = following(
        &format!("producer=[{{name='p',exchange='amq.topic',send=[{{key='k'}}]}}]\n{queues}"),
        1,
    );
    let missed = journey.why_missed(
        &english(),
        project.player().timeline(),
        project.player().sim().broker(),
        &address("q0"),
    );
    assert_eq!(
        plain(&missed.unwrap().reason),
        "At amq.topic, no binding on the way to q0 matched."
    );
    assert_eq!(journey.matched_bindings()[&address("amq.topic")].len(), 99);
}

#[test]
fn a_waiting_message_names_each_consumer_that_was_skipped() {
    let others = "prefetch=1\nwork='1m'\n[[consumer]]\nname='late'\nqueue='q'\nat='1h'\n[[consumer]]\nname='poller'\nqueue='q'\npoll='1h'\nwork='1m'";
    let (project, journey) = following(&pipeline("count=4", others), 4);
    let reasons =
        why_waiting(&english(), project.player().sim(), &address("q"), journey.copies[0].id);
    insta::assert_snapshot!(plain(&reasons[1..].join("\n")), @"
    c is skipped: it holds as many as its prefetch of 1 allows.
    late is not subscribed now.
    poller takes a message only when it asks, every 1 h.
    ");
}

#[test]
fn a_journey_has_each_copy_and_the_headers_as_they_changed() {
    let (_, journey) = following(
        "queue=[{name='q',arguments={x-message-ttl=1000,x-dead-letter-exchange='',x-dead-letter-routing-key='dead'}},{name='dead'}]
         producer=[{name='p',send=[{key='q',headers={own=1}}]}]",
        1,
    );
    let copies: Vec<_> =
        journey.copies.iter().map(|copy| (copy.queue.clone().unwrap(), copy.state)).collect();
    assert_eq!(copies, [(address("q"), "dead-lettered"), (address("dead"), "ready")]);
    let changes: Vec<_> =
        journey.steps.iter().filter(|step| !step.new_headers.is_empty()).collect();
    assert_eq!((changes.len(), changes[0].event.at), (1, time("1s")));
    assert!(
        changes[0].new_headers.contains_key("x-death")
            && !changes[0].new_headers.contains_key("own")
    );
}

#[test]
fn a_key_that_is_being_typed_shows_the_bindings_that_it_would_take() {
    let mut project = Project::new(examples::find("topic").unwrap().scenario());
    project.draft.message.key = Some("log.db.error".into());
    assert_eq!(project.preview(), None);
    project.debugger.is_previewing = true;
    let keys: Vec<_> = project.preview().unwrap()[&address("logs")]
        .iter()
        .map(|binding| binding.key.to_string())
        .collect();
    assert_eq!(keys, ["log.#", "#.error"]);
}

#[test]
fn the_wire_view_has_every_frame_in_order() {
    let (mut project, _) = following(&pipeline("body='hi'", "prefetch=2"), 1);
    project.debugger.filter.is_wire = true;
    let lines =
        project.list(100).0.into_values().map(|event| wire_line(&english(), &event).unwrap());
    insta::assert_snapshot!(lines.map(|(who, method)| format!("{}: {method}\n", plain(&who))).collect::<String>(), @r#"
    operator → channel 0: connection.open vhost="/" user="(operator)"
    operator ← channel 0: connection.open-ok
    operator → channel 1: channel.open
    operator ← channel 1: channel.open-ok
    operator → channel 1: queue.declare queue="q" durable=true
    operator ← channel 1: queue.declare-ok queue="q" message_count=0 consumer_count=0
    p → channel 0: connection.open vhost="/" user="guest"
    p ← channel 0: connection.open-ok
    p → channel 1: channel.open
    p ← channel 1: channel.open-ok
    c → channel 0: connection.open vhost="/" user="guest"
    c ← channel 0: connection.open-ok
    c → channel 1: channel.open
    c ← channel 1: channel.open-ok
    c → channel 1: basic.qos prefetch_count=2
    c ← channel 1: basic.qos-ok
    c → channel 1: basic.consume queue="q" consumer_tag="work"
    c ← channel 1: basic.consume-ok consumer_tag="work"
    p → channel 1: basic.publish exchange="" routing_key="q" body="hi"
    c ← channel 1: basic.deliver consumer_tag="work" delivery_tag=1 redelivered=false exchange="" routing_key="q" body="hi"
    c → channel 1: basic.ack delivery_tag=1
    "#);
}

#[test]
fn the_event_list_has_no_line_without_a_sentence() {
    let words = english();
    for event in EXAMPLES.iter().flat_map(|it| Run::of(it.scenario()).events) {
        let is_listed = Category::of(&event) != Category::Silent;
        assert_eq!(is_listed, sentence(&words, &event).is_some(), "{event:?}");
    }
}
