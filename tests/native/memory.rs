//! Whatever a run piles up, each interface stops it with a clear message, under a cap on memory.
#![cfg(target_os = "linux")]

use std::io::Write;
use std::ops::ControlFlow;
use std::process::{Command, Stdio};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hopscope_broker::Limit;
use hopscope_broker::time::Span;
use hopscope_engine::link::{Link, LinkError, Moment, Recording};
use hopscope_engine::sim::Sim;
use hopscope_studio::project::Project;

use crate::links::finish_seeking;
use crate::support::in_english;
use crate::support::{scenario, time};

const TOO_MANY: &str = "more messages than Hopscope simulates";
const SLOW_AUTO_ACK: &str = "queue=[{name='q'}]
    producer=[{name='p',send=[{key='q',every='1ms',count=100000000}]}]
    consumer=[{name='c',queue='q',auto_ack=true,work='1h'}]";

fn under_cap(megabytes: u32, program: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("ulimit -d {} && exec \"$0\" \"$@\"", megabytes << 10), program]);
    command
}

/// The exit code and stderr of the command line. It has no code if it ran out of memory.
fn hopscope(megabytes: u32, args: &[&str], input: &str) -> (Option<i32>, String) {
    let mut command = under_cap(megabytes, env!("CARGO_BIN_EXE_hopscope"));
    // Otherwise the allocator starts by claiming a gigabyte that it does not use.
    command.env("MIMALLOC_ARENA_RESERVE", "32MiB");
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn assert_refused(megabytes: u32, args: &[&str], input: &str, reason: &str) {
    let (code, error) = hopscope(megabytes, args, input);
    assert!(code == Some(1) && error.contains(reason), "{args:?}: {code:?} {error:.500}");
}

/// Runs the present test again in a process of its own, in which it does the work.
fn in_a_page_of(megabytes: u32, work: impl FnOnce()) {
    if std::env::var_os("HOPSCOPE_IS_CAPPED").is_some() {
        return work();
    }
    let (program, thread) = (std::env::current_exe().unwrap(), std::thread::current());
    let mut command = under_cap(megabytes, program.to_str().unwrap());
    command.args(["--exact", thread.name().unwrap()]).env("HOPSCOPE_IS_CAPPED", "1");
    let output = command.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(" 1 passed"), "{output:?}");
}

/// The limit that a link to a distant moment stops at.
fn limit_of_link(text: &str) -> Option<Limit> {
    let moment = Some(Moment { time: Span::seconds(3000), events: u64::MAX, ..Moment::default() });
    let link = Link::Run(Recording { moment, ..Recording::of(scenario(text).into()) }.into());
    let Ok(Link::Run(recording)) = Link::read(&hopscope_studio::link_fragment(&link).unwrap())
    else {
        panic!()
    };
    let mut project = Project::replay(*recording);
    finish_seeking(&mut project);
    assert!(project.player().display().is_overloaded && project.playback.now() < time("3000s"));
    project.player().sim().broker().load.exceeded()
}

fn joined(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(",")
}

fn headers(count: usize) -> String {
    format!("headers={{{}}}", joined(count, |n| format!("h{n}=1")))
}

/// Each message that it forwards has many headers of its own, as the broker takes `BCC` out of them.
fn forwarding(count: u32, end: &str) -> String {
    format!(
        "queue=[{{name='q'}},{{name='end',{end}}}]\nproducer=[{{name='p',send=[{{key='q',count={count}}}]}}]
         consumer=[{{name='c',queue='q',publish=[{{key='end',bcc=['x'],{}}}]}}]",
        headers(2000)
    )
}

/// So many queues on one fanout exchange, and the queue `in`.
fn fanout(queues: usize, arguments: &str, clients: &str) -> String {
    let bindings = joined(queues, |n| format!("{{source='amq.fanout',queue='q{n}'}}"));
    let queues = joined(queues, |n| format!("{{name='q{n}',arguments={{{arguments}}}}}"));
    format!("queue=[{queues},{{name='in'}}]\nbinding=[{bindings}]\n{clients}")
}

/// One step makes a hundred million copies, and loses each at once.
fn one_huge_step() -> String {
    let publishes = joined(100_000, |_| "{exchange='amq.fanout'}".into());
    let clients = format!(
        "producer=[{{name='p',send=[{{key='in'}}]}}]\nconsumer=[{{name='c',queue='in',publish=[{publishes}]}}]"
    );
    fanout(1000, "x-max-length=0", &clients)
}

#[test]
fn run_stops_at_a_consumers_buffer() {
    assert_refused(800, &["run", "-", "--json"], SLOW_AUTO_ACK, "2000000 in queues and consumers");
}

#[test]
fn run_stops_at_the_bytes_of_headers_and_gives_no_verdict() {
    let text = forwarding(1_000_000, "") + "\nexpect=[{event='lost',count=0}]";
    assert_refused(800, &["run", "-"], &text, "limit of 256 MB");
}

#[test]
fn run_stops_within_one_huge_step() {
    assert_refused(1400, &["run", "-", "--json"], &one_huge_step(), "within one step");
}

#[test]
fn what_messages_share_is_counted_once() {
    let send = format!("key='q',count=20000,body='{}',{}", "a".repeat(50_000), headers(300));
    let text = format!(
        "queue=[{{name='q'}},{{name='end'}}]\nproducer=[{{name='p',send=[{{{send}}}]}}]
         consumer=[{{name='c',queue='q',prefetch=1,work='1s',publish=[{{key='end',{}}}]}}]\nexpect=[{}]",
        headers(300),
        joined(200, |_| "{event='waiting',queue='end',count=20000}".into())
    );
    assert_eq!(hopscope(150, &["run", "-", "--json"], &text), (Some(0), String::new()));
}

#[test]
fn equal_replies_share_their_body() {
    let text = format!(
        "queue=[{{name='q'}},{{name='end'}}]\nconsumer=[{{name='c',queue='q',reply='echo'}}]
         producer=[{{name='p',send=[{{key='q',reply_to='end',count=1000,body='{}'}}]}}]
         expect=[{{event='waiting',queue='end',count=1000}}]",
        "a".repeat(1 << 20)
    );
    assert_eq!(hopscope(150, &["run", "-", "--json"], &text), (Some(0), String::new()));
}

#[test]
fn a_picture_of_a_moment_past_the_limit_is_refused() {
    assert_refused(500, &["render", "-", "--at", "10m"], &forwarding(1_000_000, ""), TOO_MANY);
}

#[test]
fn a_lesson_and_an_export_try_a_run_out_within_a_pages_limits() {
    let run = forwarding(1_000_000, "");
    let lesson = format!(
        "title='t'\ntext='t'\ntask='t'\nsaw='t'\nsolution={{consumer=[{{name='c',prefetch=1}}]}}
         goal=[{{text='g',expect=[{{event='lost',count=0}}]}}]\n[start]\n{run}"
    );
    assert_refused(200, &["check", "-"], &lesson, TOO_MANY);
    let (code, notes) = hopscope(200, &["export", "-", "--to", "python"], &run);
    assert!(code == Some(0) && notes.contains("too long to try out"), "{code:?} {notes:.500}");
}

#[test]
fn a_link_stops_at_a_consumers_buffer() {
    in_a_page_of(400, || assert_eq!(limit_of_link(SLOW_AUTO_ACK), Some(Limit::Messages(225_000))));
}

#[test]
fn a_link_stops_at_pending_calls() {
    let text = "producer=[{name='p',rpc={timeout='1h',blocking=false},send=[{count=100000000}]}]";
    in_a_page_of(400, || assert_eq!(limit_of_link(text), Some(Limit::Megabytes(48))));
}

#[test]
fn a_link_stops_at_pending_confirms() {
    let text =
        "broker={disk_write='1h'}\nqueue=[{name='q',durable=true,arguments={x-max-length=0}}]
        producer=[{name='p',confirm=true,send=[{key='q',persistent=true,count=100000000}]}]";
    in_a_page_of(400, || assert_eq!(limit_of_link(text), Some(Limit::Megabytes(48))));
}

#[test]
fn a_trial_stops_at_reply_queues_that_pile_up() {
    let text = "producer=[{name='p',rpc={timeout='1ms',blocking=false},send=[{exchange='missing',every='1ms'}]}]";
    in_a_page_of(300, || {
        let mut sim = Sim::with_page_limits(scenario(text).into());
        sim.run(Some(time("1h")), |_| ControlFlow::Continue(()));
        assert_eq!(sim.broker().load.exceeded(), Some(Limit::Queues(40_000)));
    });
}

#[test]
fn a_link_stops_at_dead_letters_that_multiply() {
    let producer = "producer=[{name='p',exchange='amq.fanout',send=[{}]}]";
    let text = fanout(1000, "x-max-length=0,x-dead-letter-exchange='amq.fanout'", producer);
    in_a_page_of(400, || assert!(limit_of_link(&text).is_some()));
}

#[test]
fn heavy_messages_that_only_pass_through_do_not_pile_up_on_screen() {
    let text = format!("pace='flow'\n{}", forwarding(4000, "arguments={x-max-length=1}"));
    in_a_page_of(400, || {
        let mut project = Project::new(scenario(&text));
        while project.is_moving() {
            project.advance(0.016);
        }
        assert_eq!(project.player().ledger().lost, 3999);
    });
}

#[test]
fn a_short_link_to_millions_of_empty_messages_is_refused() {
    let read = |send: String| {
        let json =
            format!(r#"{{"run":{{"drawing":{{"producer":[{{"name":"p","send":[{send}]}}]}}}}}}"#);
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1);
        Link::read(&format!("#/link/1/{}/end", URL_SAFE_NO_PAD.encode(packed)))
    };
    in_a_page_of(200, || {
        let refused = read("{},".repeat(3_000_000) + "{}");
        assert!(
            matches!(refused, Err(LinkError::Faulty { cause }) if in_english(&*cause).contains("limit of 500000"))
        );
        assert!(read(format!(r#"{{"body":"\"{}"}}"#, "{".repeat(600_000))).is_ok());
    });
}
