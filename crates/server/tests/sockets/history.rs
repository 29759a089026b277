//! A page that replays the history sees what the clients got.

use amq_protocol::frame::AMQPFrame;
use hopscope_broker::Event;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_engine::timeline::{TickEvent, Timeline};
use hopscope_server::{Options, limits};

use crate::network::Network;

#[test]
fn a_replay_of_the_journal_as_json_makes_the_same_deliveries() {
    let text = "[[queue]]\nname = 'q'\n[[producer]]\nname = 'script'\n\
                send = [{ key = 'q', body = { template = 'drawn {n}' }, every = '~10ms', count = 50 }]";
    let scenario = Scenario::read(text).unwrap();
    let mut net = Network::with(scenario.clone(), Options::default());
    let (sender, slow, silent) =
        (net.connect("send"), net.connect("slow"), net.connect_with(&[], 1));
    [slow, silent].iter().for_each(|id| net.consume(*id, "q"));
    for number in 0..1500 {
        net.publish(sender, "q", &format!("{number:3000}"));
        net.wait(3);
        net.server.set_hold((20..30).contains(&(number % 100)));
    }
    net.send(sender, AMQPFrame::Body(1, b"no header".into()));
    let delivered = net.read_bodies(slow);
    assert!(delivered.iter().any(|body| body.starts_with("drawn")));
    assert_eq!(net.notices(), ["serve-missed-heartbeats", "serve-connection-closed"]);

    let entries: Vec<_> = net.server.history().entries_from(0).unwrap().map(|it| &it.0).collect();
    let journal = serde_json::from_str(&serde_json::to_string(&entries).unwrap()).unwrap();
    let mut timeline = Timeline::new(scenario.into(), 1).with_journal(journal);
    let (mut playhead, mut replayed) = (timeline.playhead_before(0).0, vec![]);
    while timeline.next_due(&playhead).is_some() {
        for TickEvent { event, .. } in timeline.advance(&mut playhead, 0) {
            if let Some(Event::Delivered { copy, .. }) = event.in_broker()
                && event.client == Some(NodeId::External("slow".into()))
            {
                replayed.push(copy.message.content.body.to_string());
            }
        }
    }
    assert!(replayed == delivered);
}

#[test]
fn the_history_forgets_its_oldest_entries_and_keeps_starts_among_the_rest() {
    let mut net = Network::new();
    let (id, body) = (net.connect("app"), "x".repeat(100_000));
    (0..1000).for_each(|_| net.publish(id, "nowhere", &body));
    let history = net.server.history();
    let kept: usize = history.entries_from(history.first()).unwrap().map(|(_, bytes)| bytes).sum();
    assert!((limits::HISTORY_BYTES - 2 * body.len()..=limits::HISTORY_BYTES).contains(&kept));
    assert!(history.entries_from(history.first() - 1).is_none());
    assert!((4..=6).contains(&history.starts().count()));
    assert!(history.starts().all(|(number, _)| history.entries_from(*number).is_some()));
}
