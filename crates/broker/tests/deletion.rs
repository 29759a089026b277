//! Deleting a virtual host or a user, and clearing a permission. The texts are RabbitMQ 4.3.6's.

use hopscope_broker::amqp::Method;
use hopscope_broker::time::Time;
use hopscope_broker::{Broker, ChannelId, Config, Frame, Login};
use serde_json::{Value, json};

fn operate(broker: &mut Broker, command: Value) {
    broker.operate(Time::START, serde_json::from_value(command).unwrap()).unwrap();
}

fn send(broker: &mut Broker, on: ChannelId, method: Value) {
    broker.handle(Time::START, on, serde_json::from_value(method).unwrap()).unwrap();
}

fn open(broker: &mut Broker, user: &str, vhost: &str) -> ChannelId {
    let login = Login { user: user.into(), vhost: vhost.into(), ..Login::default() };
    let channel = broker.connect(login).unwrap().channel(1);
    broker.handle(Time::START, channel, Method::ChannelOpen).unwrap();
    channel
}

fn frames(broker: &mut Broker) -> Vec<Frame> {
    std::iter::from_fn(|| broker.next_frame()).map(|(_, frame)| frame).collect()
}

#[test]
fn a_deleted_virtual_host_leaves_nothing_behind() {
    let mut broker = Broker::new(Config::default());
    let bystander = open(&mut broker, "guest", "/");
    send(&mut broker, bystander, json!({"do": "queue.declare", "queue": "q", "durable": true}));
    for _ in 0..2 {
        operate(&mut broker, json!({"do": "vhost.add", "vhost": "v"}));
        let value = json!({"src-uri": "amqp:///v", "src-queue": "a", "dest-uri": "amqp://", "dest-queue": "q"});
        operate(
            &mut broker,
            json!({"do": "shovel.set", "vhost": "v", "name": "s", "value": value}),
        );
        let policy = json!({"do": "policy.set", "vhost": "v", "name": "p", "pattern": "", "definition": {"max-length": 5}});
        operate(&mut broker, policy);
        broker.fire_timer();
        let on = open(&mut broker, "guest", "v");
        send(&mut broker, on, json!({"do": "exchange.declare", "exchange": "x", "type": "fanout"}));
        send(&mut broker, on, json!({"do": "queue.declare", "queue": "q", "durable": true}));
        send(&mut broker, on, json!({"do": "queue.bind", "queue": "q", "exchange": "x"}));
        send(&mut broker, on, json!({"do": "basic.qos", "prefetch_count": 1}));
        send(&mut broker, on, json!({"do": "basic.consume", "queue": "q", "consumer_tag": "c"}));
        (0..2).for_each(|_| send(&mut broker, on, json!({"do": "basic.publish", "exchange": "x"})));
        assert_eq!(broker.load.messages(), 2);
        frames(&mut broker);

        operate(&mut broker, json!({"do": "vhost.delete", "vhost": "v"}));
        let sent = frames(&mut broker);
        let [Frame::Cancel { .. }, Frame::ConnectionClose(error)] = &sent[..] else {
            panic!("{sent:?}")
        };
        assert_eq!(error.text, "CONNECTION_FORCED - vhost 'v' is deleted");
        assert_eq!((broker.load.messages(), broker.next_deadline()), (0, None));
        assert_eq!((broker.queue_count(), broker.exchanges().count()), (1, 7));
        assert_eq!(broker.policies().count() + broker.shovels().count(), 0);
        assert_eq!((broker.permissions().count(), broker.connections().count()), (1, 1));
    }
}

#[test]
fn deleting_a_user_closes_only_that_users_connections() {
    let mut broker = Broker::new(Config::default());
    operate(&mut broker, json!({"do": "user.add", "user": "u", "password": "guest"}));
    let all =
        json!({"do": "permission.set", "user": "u", "configure": "", "write": "", "read": ""});
    operate(&mut broker, all);
    let (_, bystander) = (open(&mut broker, "u", "/"), open(&mut broker, "guest", "/"));
    frames(&mut broker);
    operate(&mut broker, json!({"do": "user.delete", "user": "u"}));
    let sent = frames(&mut broker);
    let [Frame::ConnectionClose(error)] = &sent[..] else { panic!("{sent:?}") };
    assert_eq!(error.text, "CONNECTION_FORCED - user 'u' is deleted");
    assert!(broker.is_open(bystander) && !broker.has_user("u"));
}

#[test]
fn guest_cannot_connect_where_its_permission_is_cleared() {
    let mut broker = Broker::new(Config::default());
    operate(&mut broker, json!({"do": "permission.clear", "user": "guest"}));
    let refusal = broker.connect(Login::default()).unwrap_err();
    assert_eq!(refusal.text, "NOT_ALLOWED - access to vhost '/' refused for user 'guest'");
}
