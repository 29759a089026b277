//! A message that is published, routed, delivered, acknowledged and confirmed allocates once, and
//! not at all while an earlier one that says the same is waiting.

use std::rc::Rc;

use hopscope_broker::amqp::Method;
use hopscope_broker::amqp::method::{Ack, Publish};
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{Broker, ChannelId, Config, Detail, Frame, Login};
use serde_json::{Value as Json, json};

const MESSAGES: u64 = 1000;

struct TestClient {
    broker: Broker,
    channel: ChannelId,
    now: Time,
    deliveries: u64,
}

impl TestClient {
    fn new(detail: Detail) -> TestClient {
        let mut broker = Broker::new(Config::default());
        broker.detail = detail;
        let channel = broker.connect(Login::default()).unwrap().channel(1);
        let mut client = TestClient { broker, channel, now: Time::START, deliveries: 0 };
        client.send(Method::ChannelOpen);
        client.send(Method::ConfirmSelect);
        client
    }

    /// Sends a method, and acknowledges each delivery that follows from it.
    fn send(&mut self, method: Method) {
        self.now = self.now + Span::millis(1);
        self.broker.handle(self.now, self.channel, method).unwrap();
        while let Some((_, frame)) = self.broker.next_frame() {
            if let Frame::Deliver { delivery, .. } = frame {
                self.deliveries += 1;
                let ack = Ack { delivery_tag: delivery.delivery_tag, multiple: false };
                self.broker.handle(self.now, self.channel, ack.into()).unwrap();
            }
        }
        self.broker.drain_events().for_each(drop);
        self.broker.load.end_step();
    }

    fn send_json(&mut self, method: Json) {
        self.send(serde_json::from_value(method).unwrap());
    }

    fn add_worker_queue(&mut self, name: &str, kind: &str) {
        let arguments = json!({"x-queue-type": kind});
        self.send_json(
            json!({"do": "queue.declare", "queue": name, "durable": true, "arguments": arguments}),
        );
        self.send_json(json!({"do": "basic.qos", "prefetch_count": 1}));
        for _ in 0..3 {
            self.send_json(json!({"do": "basic.consume", "queue": name}));
        }
    }

    /// Counts the allocations and the deliveries for `MESSAGES` messages, after a first few.
    fn measure(&mut self, publish: Json) -> (u64, u64) {
        let publish: Publish = serde_json::from_value(publish).unwrap();
        (0..10).for_each(|_| self.send(publish.clone().into()));
        self.deliveries = 0;
        let counted = allocation_counter::measure(|| {
            (0..MESSAGES).for_each(|_| self.send(publish.clone().into()));
        });
        let is_kept = self.broker.queues().any(|queue| queue.kind.is_log());
        assert_eq!(Rc::strong_count(&publish.content) > 1, is_kept, "only a stream keeps messages");
        (counted.count_total, self.deliveries)
    }
}

#[test]
fn a_message_allocates_once_in_each_kind_of_queue() {
    for kind in ["classic", "quorum"] {
        for detail in [Detail::EXCEPTIONS, Detail::HOPS] {
            let mut client = TestClient::new(detail);
            client.add_worker_queue("jobs", kind);
            let counts = client
                .measure(json!({"routing_key": "jobs", "properties": {"expiration": "5000"}}));
            assert_eq!(counts, (MESSAGES, MESSAGES), "{kind} {detail:?}");
        }
    }
}

#[test]
fn a_message_allocates_once_through_each_type_of_exchange_however_many_queues_get_it() {
    for (exchange, key) in
        [("amq.direct", "a.b"), ("amq.fanout", ""), ("amq.topic", "*.#"), ("amq.headers", "")]
    {
        let mut client = TestClient::new(Detail::EXCEPTIONS);
        for queue in ["first", "second", "third"] {
            client.add_worker_queue(queue, "classic");
            client.send_json(json!({
                "do": "queue.bind", "queue": queue, "exchange": exchange, "routing_key": key,
                "arguments": {"colour": "red"},
            }));
        }
        let properties = json!({"headers": {"colour": "red"}});
        let counts = client
            .measure(json!({"exchange": exchange, "routing_key": "a.b", "properties": properties}));
        assert_eq!(counts, (MESSAGES, 3 * MESSAGES), "{exchange}");
    }
}

#[test]
fn the_repeats_of_a_message_share_its_data() {
    let mut client = TestClient::new(Detail::EXCEPTIONS);
    client.send_json(json!({"do": "queue.declare", "queue": "jobs", "durable": true}));
    let publish: Publish = serde_json::from_value(json!({"routing_key": "jobs"})).unwrap();
    let counted = allocation_counter::measure(|| {
        (0..100 * MESSAGES).for_each(|_| client.send(publish.clone().into()));
    });
    assert!(counted.bytes_current < 90 * 100 * MESSAGES as i64, "{counted:?}");
    let waiting = client.broker.queues().flat_map(|queue| queue.messages());
    assert!(waiting.map(|copy| copy.message.number).eq(1..=100 * MESSAGES));
}

#[test]
fn a_stream_allocates_no_more_for_a_message_when_it_is_long() {
    let mut client = TestClient::new(Detail::EXCEPTIONS);
    client.add_worker_queue("log", "stream");
    let counts: Vec<_> = (0..30).map(|_| client.measure(json!({"routing_key": "log"}))).collect();
    let ((short, _), (long, deliveries)) = (counts[0], counts[29]);
    assert_eq!(deliveries, 3 * MESSAGES);
    assert!(long <= short + MESSAGES / 10 && long < 2 * deliveries, "{counts:?}");
}
