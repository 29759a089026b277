//! The live page's polls.

use hopscope_broker::time::UnixTime;
use hopscope_engine::scenario::{ActionKind, Fault, NodeId};
use hopscope_formats::live::{Answer, Control, MOST_ENTRIES, MOST_ENTRY_BYTES, Poll, Update, Want};
use hopscope_server::SocketState;

use crate::network::Network;

fn ask(net: &mut Network, poll: Poll) -> Answer {
    let answer = net.server.answer_poll(&serde_json::to_vec(&poll).unwrap());
    serde_json::from_str(&answer.unwrap()).unwrap()
}

/// The number of entries in each answer, until a page has them all.
fn answer_lengths(net: &mut Network) -> Vec<usize> {
    let (mut lengths, mut next) = (Vec::new(), 0);
    while next < net.server.history().end() {
        let poll = Poll { run: None, want: Want::Entries(next), control: None };
        let Some(Update::Entries(entries)) = ask(net, poll).update else { panic!("no entries") };
        next += entries.list.len() as u64;
        if let Some((following, _)) = net.server.history().entries_from(next).unwrap().next() {
            assert_eq!(entries.complete_until, following.position());
        }
        lengths.push(entries.list.len());
    }
    lengths
}

#[test]
fn an_answer_is_bounded_in_entries_and_in_bytes() {
    let mut net = Network::new();
    let id = net.connect("app");
    let setup = net.server.history().end() as usize;
    (0..MOST_ENTRIES).for_each(|_| net.publish(id, "q", "small"));
    assert_eq!(answer_lengths(&mut net), [MOST_ENTRIES, setup]);

    let large = "x".repeat(MOST_ENTRY_BYTES / 10);
    (0..25).for_each(|_| net.publish(id, "q", &large));
    assert_eq!(answer_lengths(&mut net), [MOST_ENTRIES, setup + 10, 10, 5]);
}

#[test]
fn a_control_acts_only_on_the_run_that_it_is_meant_for() {
    let mut net = Network::new();
    let id = net.connect("app");
    let target = Some(NodeId::External("app".into()));
    let drop = Control::Inject(Fault { kind: ActionKind::Disconnect, target, duration: None });
    let poll = |run| Poll { run: Some(run), want: Want::Entries(0), control: Some(drop.clone()) };

    let answer = ask(&mut net, poll(UnixTime(7)));
    assert!(answer.update.is_none() && answer.server.clients == ["app".into()]);
    let answer = ask(&mut net, poll(answer.server.run));
    assert!(answer.update.is_some() && answer.server.clients.is_empty());
    assert_eq!(net.server.state(id), SocketState::Ended);
}

#[test]
fn what_is_not_a_poll_gets_no_answer() {
    for body in ["", "{}", r#"{"want": "start", "control": {"skip": "soon"}}"#] {
        assert_eq!(Network::new().server.answer_poll(body.as_bytes()), None, "{body}");
    }
}
