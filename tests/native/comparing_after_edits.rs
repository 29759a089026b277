//! After edits to a compared drawing, sends and faults still reach both sides, and only real
//! differences are listed.

use hopscope_broker::Address;
use hopscope_engine::scenario::{ActionKind, Fault, NodeId, Scenario};
use hopscope_studio::project::Project;
use hopscope_view::explain::plain;

use crate::support::scenario;
use hopscope_studio::english;

const DIRECT: &str = "queue=[{name='q'}]
producer=[{name='p'}]
consumer=[{name='c',queue='q',work='1s'}]";

fn comparing(first: &str, second: &str) -> Project {
    let mut project = Project::new(scenario(first));
    project.compare_with(scenario(second));
    project
}

fn edit(project: &mut Project, change: impl FnOnce(&mut Scenario)) {
    let change = |scenario: &mut Scenario| {
        change(scenario);
        Ok(())
    };
    project.edit(|editor| editor.edit(change)).unwrap();
}

fn rename(project: &mut Project, node: NodeId, name: &str) {
    edit(project, |scenario| scenario.rename(&node, &name.into()));
}

fn address(name: &str) -> Address {
    Address::new(&"/".into(), &name.into())
}

fn consumer(name: &str) -> NodeId {
    NodeId::Consumer(name.into())
}

fn send(project: &mut Project, key: &str) {
    project.draft.message.key = Some(key.into());
    project.send().unwrap();
    project.advance(600.0);
}

fn inject(project: &mut Project, verb: ActionKind, target: NodeId) {
    project.advance(600.0);
    project.inject(&Fault { kind: verb, target: Some(target), duration: None });
    project.advance(600.0);
}

fn done(project: &Project) -> Vec<u64> {
    project.playback.players.iter().map(|player| player.ledger().done).collect()
}

fn listed(project: &Project) -> Vec<String> {
    let line = |it: &hopscope_studio::project::SettingDifference| {
        let [a, b] = it.values.each_ref().map(|value| value.as_deref().unwrap_or("-"));
        format!("{}: {a} | {b}", it.setting)
    };
    project.differences().iter().map(line).collect()
}

fn with_everything_renamed() -> Project {
    let mut project = comparing(DIRECT, DIRECT);
    rename(&mut project, NodeId::Producer("p".into()), "api");
    rename(&mut project, NodeId::Queue(address("q")), "jobs");
    rename(&mut project, consumer("c"), "worker");
    project
}

#[test]
fn sends_and_faults_reach_both_sides_after_renames() {
    let mut project = with_everything_renamed();
    send(&mut project, "jobs");
    assert_eq!(done(&project), [1, 1]);
    inject(&mut project, ActionKind::Kill, consumer("worker"));
    send(&mut project, "jobs");
    inject(&mut project, ActionKind::Purge, NodeId::Queue(address("jobs")));
    assert_eq!(done(&project), [1, 1]);
    assert!(project.playback.players.iter().all(|player| player.ledger().lost == 1));
}

#[test]
fn a_rename_is_one_difference_and_one_row_of_results() {
    let mut project = with_everything_renamed();
    assert_eq!(
        listed(&project),
        ["producer p name: p | api", "queue q name: q | jobs", "consumer c name: c | worker"]
    );
    send(&mut project, "jobs");
    let rows = project.results(&english());
    let busy = rows.iter().filter(|it| it.label.contains("worker"));
    let values: Vec<_> = busy.flat_map(|it| &it.values).map(|value| plain(value)).collect();
    assert_eq!(values, ["1 s", "1 s"]);
    (0..3).for_each(|_| project.edit(|editor| editor.undo()));
    assert_eq!(listed(&project), [""; 0]);
}

#[test]
fn a_send_to_a_renamed_exchange_or_from_a_new_producer_reaches_both() {
    let text = "exchange=[{name='x',type='fanout'}]\nqueue=[{name='q'}]
        binding=[{source='x',queue='q'}]\nconsumer=[{name='c',queue='q'}]";
    let with_producer = format!("{text}\nproducer=[{{name='p',exchange='x'}}]");
    for second in [text, &with_producer] {
        let mut project = comparing(text, second);
        rename(&mut project, NodeId::Exchange(address("x")), "events");
        project.choose_sender(0);
        send(&mut project, "any");
        assert_eq!(done(&project), [1, 1]);
    }
}

#[test]
fn a_node_keeps_its_counterpart_through_swapped_names_and_an_undone_deletion() {
    let text = "queue=[{name='q'},{name='r'}]\nproducer=[{name='p'}]
        consumer=[{name='a',queue='q'},{name='b',queue='r'}]";
    let mut project = comparing(text, text);
    for (old, new) in [("a", "spare"), ("b", "a"), ("spare", "b")] {
        rename(&mut project, consumer(old), new);
    }
    edit(&mut project, |scenario| scenario.remove(&consumer("b")));
    project.edit(|editor| editor.undo());
    assert_eq!(listed(&project), ["consumer a name: a | b", "consumer b name: b | a"]);
    inject(&mut project, ActionKind::Kill, consumer("b"));
    send(&mut project, "q");
    assert_eq!(done(&project), [0, 0]);
    send(&mut project, "r");
    assert_eq!(done(&project), [1, 1]);
}

#[test]
fn every_real_difference_is_listed_and_no_other() {
    let bindings = |list: &str| {
        let list = list.replace('{', "{source='x',");
        format!("exchange=[{{name='x'}}]\nqueue=[{{name='q'}},{{name='r'}}]\nbinding=[{list}]")
    };
    let queue = |settings: &str| format!("queue=[{{name='q',{settings}}}]");
    let hosts = |settings: &str| {
        format!("queue=[{{name='q',vhost='a',{settings}}},{{name='q',vhost='b'}}]")
    };
    let sends = |lines: &str| format!("producer=[{{name='p',send=[{lines}]}}]");
    let cases: [(String, String, &[&str]); 10] = [
        (hosts("durable=true"), hosts("durable=false"), &["vhost a queue q durable: - | false"]),
        (bindings("{queue='q'},{queue='r'}"), bindings("{queue='r'},{queue='q'}"), &[]),
        (
            bindings("{queue='q'},{queue='r',key='k'}"),
            bindings("{queue='r',key='k'}"),
            &["binding x → q: { queue = q, source = x } | -"],
        ),
        (
            bindings("{queue='q',key='a'},{queue='q',key='b'}"),
            bindings("{queue='q',key='b'},{queue='q',key='b '}"),
            &["binding x → q key: a | \"b \""],
        ),
        (queue("arguments={n=1}"), queue("arguments={n='1'}"), &["queue q arguments n: 1 | \"1\""]),
        (queue("arguments={n=[]}"), queue("arguments={}"), &["queue q arguments n: [] | -"]),
        (queue("arguments={a=1,b=2}"), queue("arguments={b=2,a=1}"), &[]),
        (
            sends("{key='a'},{key='b'},{key='c'}"),
            sends("{key='b'},{key='c'}"),
            &["producer p send 1: { key = a } | -"],
        ),
        (
            "consumer=[{name='a'},{name='b'}]".into(),
            "consumer=[{name='b'},{name='a'}]".into(),
            &["consumer order: a, b | b, a"],
        ),
        ("title='A'".into(), "broker={ack_timeout='5s'}".into(), &["broker ack_timeout: 30m | 5s"]),
    ];
    for (first, second, expected) in cases {
        assert_eq!(listed(&comparing(&first, &second)), expected, "{second}");
    }
}
