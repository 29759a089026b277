//! Confirms that wait side by side are sent as one, unless that would confirm too much.

use amq_protocol::frame::AMQPFrame;
use hopscope_broker::Frame;

use crate::client::{Client, theirs};

fn ack(delivery_tag: u64) -> Frame {
    Frame::Ack { delivery_tag, multiple: false }
}

fn sent_ack(channel: u16, delivery_tag: u64, multiple: bool) -> AMQPFrame {
    AMQPFrame::Method(channel, theirs!(Basic basic Ack { delivery_tag, multiple }))
}

fn answers_to_acks(client: &mut Client, acks: &[(u16, u64)]) -> Vec<AMQPFrame> {
    for &(channel, tag) in acks {
        client.connection.send(channel, ack(tag));
    }
    client.answers()
}

#[test]
fn a_burst_gets_one_ack_on_each_channel() {
    let mut client = Client::new();
    client.open_channel(2);
    let answers = answers_to_acks(&mut client, &[(1, 1), (1, 2), (1, 3), (2, 1)]);
    assert_eq!(answers, [sent_ack(1, 3, true), sent_ack(2, 1, false)]);
    assert_eq!(answers_to_acks(&mut client, &[(1, 4)]), [sent_ack(1, 4, false)]);
}

#[test]
fn acks_stay_apart_while_an_earlier_publish_is_unconfirmed() {
    let mut client = Client::new();
    let answers = answers_to_acks(&mut client, &[(1, 4), (1, 2), (1, 3), (1, 1)]);
    assert_eq!(answers, [4, 2, 3, 1].map(|tag| sent_ack(1, tag, false)));
    assert_eq!(answers_to_acks(&mut client, &[(1, 5), (1, 6)]), [sent_ack(1, 6, true)]);
}

#[test]
fn a_nack_keeps_its_place_between_acks() {
    let mut client = Client::new();
    client.connection.send(1, ack(1));
    client.connection.send(1, Frame::Nack { delivery_tag: 2, multiple: true });
    let nack = theirs!(Basic basic Nack { delivery_tag: 2, multiple: true, requeue: true });
    assert_eq!(
        answers_to_acks(&mut client, &[(1, 3), (1, 4)]),
        [sent_ack(1, 1, false), AMQPFrame::Method(1, nack), sent_ack(1, 4, true)]
    );
}
