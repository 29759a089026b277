//! What `amq-protocol` writes, Hopscope reads.

use amq_protocol::frame::AMQPFrame;
use amq_protocol::protocol::AMQPClass;
use hopscope_broker::amqp::{Content, Method, method};
use hopscope_wire::Request;
use rand::RngExt;

use crate::client::{Client, FRAME_MAX, encode, header, theirs};
use crate::random::{Random, for_each_seed};

/// Makes a method in both forms. The fields in the brackets are pairs, those in the braces are the
/// same in both, and the last ones only `amq-protocol` has.
macro_rules! both {
    ($ours:ident = $class:ident $module:ident $theirs:ident [$($pair:ident),*] {$($same:ident),*} $($extra:ident)*) => {(
        Method::from(method::$ours { $($pair: $pair.0.clone(),)* $($same,)* }),
        theirs!($class $module $theirs { $($pair: $pair.1.clone(),)* $($same,)* $($extra,)* }),
    )};
}

fn methods(random: &mut Random) -> Vec<(Method, AMQPClass)> {
    let [exchange, kind, source, destination, queue, routing_key, consumer_tag] =
        [(); 7].map(|()| random.name());
    let [passive, durable, auto_delete, internal, exclusive, if_unused, if_empty] = random.flags();
    let [global, no_local, no_ack, multiple, requeue, nowait] = random.flags();
    let (arguments, (delivery_tag, prefetch_count)) = (random.table(), random.0.random());
    let (reply_code, reply_text) = (prefetch_count, kind.1.clone());
    vec![
        both!(ExchangeDeclare = Exchange exchange Declare [exchange, kind, arguments] {passive, durable, auto_delete, internal} nowait),
        both!(ExchangeDelete = Exchange exchange Delete [exchange] {if_unused} nowait),
        both!(ExchangeBind = Exchange exchange Bind [source, destination, routing_key, arguments] {} nowait),
        both!(ExchangeUnbind = Exchange exchange Unbind [source, destination, routing_key, arguments] {} nowait),
        both!(QueueDeclare = Queue queue Declare [queue, arguments] {passive, durable, exclusive, auto_delete} nowait),
        both!(QueueBind = Queue queue Bind [queue, exchange, routing_key, arguments] {} nowait),
        both!(QueueUnbind = Queue queue Unbind [queue, exchange, routing_key, arguments] {}),
        both!(QueuePurge = Queue queue Purge [queue] {} nowait),
        both!(QueueDelete = Queue queue Delete [queue] {if_unused, if_empty} nowait),
        both!(Qos = Basic basic Qos [] {prefetch_count, global}),
        both!(Consume = Basic basic Consume [queue, consumer_tag, arguments] {no_ack, exclusive} no_local nowait),
        both!(Cancel = Basic basic Cancel [consumer_tag] {} nowait),
        both!(Get = Basic basic Get [queue] {no_ack}),
        both!(Ack = Basic basic Ack [] {delivery_tag, multiple}),
        both!(Nack = Basic basic Nack [] {delivery_tag, multiple, requeue}),
        both!(Reject = Basic basic Reject [] {delivery_tag, requeue}),
        both!(Recover = Basic basic Recover [] {requeue}),
        (Method::ConfirmSelect, theirs!(Confirm confirm Select { nowait })),
        (Method::TxSelect, theirs!(Tx tx Select {})),
        (Method::TxCommit, theirs!(Tx tx Commit {})),
        (Method::TxRollback, theirs!(Tx tx Rollback {})),
        (
            Method::ChannelClose,
            theirs!(Channel channel Close { reply_code, reply_text, class_id: 1, method_id: 2 }),
        ),
    ]
}

/// A publish, and its frames with the body cut at random.
fn message(random: &mut Random, channel: u16) -> (Request, Vec<AMQPFrame>) {
    let (exchange, routing_key, properties) = (random.name(), random.name(), random.properties());
    let [mandatory, immediate, is_large] = random.flags();
    let body = random.bytes(if is_large { 3 * FRAME_MAX } else { 3 });
    let theirs = theirs!(Basic basic Publish { exchange: exchange.1, routing_key: routing_key.1, mandatory, immediate });
    let mut frames =
        vec![AMQPFrame::Method(channel, theirs), header(channel, body.len(), properties.1)];
    let parts = body.chunks(random.0.random_range(100..=FRAME_MAX));
    frames.extend(parts.map(|part| AMQPFrame::Body(channel, part.to_vec())));
    let content = Content { properties: properties.0, body: body[..].into() }.into();
    let (exchange, routing_key) = (exchange.0, routing_key.0);
    let ours = method::Publish { exchange, routing_key, mandatory, immediate, content };
    (Request::Method(channel, ours.into()), frames)
}

#[test]
fn every_method_is_read() {
    for_each_seed(|random| {
        let mut client = Client::new();
        for (ours, theirs) in methods(random) {
            assert_eq!(client.call(1, theirs), [Request::Method(1, ours)]);
        }
    });
}

#[test]
fn messages_are_put_together_however_channels_take_turns_and_bytes_are_cut() {
    for_each_seed(|random| {
        let mut client = Client::new();
        client.open_channel(2);
        let (mut frames, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..3 {
            let mut unsent = vec![message(random, 1), message(random, 2)];
            while !unsent.is_empty() {
                let turn = random.0.random_range(0..unsent.len());
                frames.push(unsent[turn].1.remove(0));
                if unsent[turn].1.is_empty() {
                    expected.push(unsent.remove(turn).0);
                }
            }
        }
        let mut requests = Vec::new();
        for part in encode(&frames).chunks(random.0.random_range(1..300)) {
            client.connection.receive(part);
            requests.extend(client.requests());
        }
        assert_eq!(requests, expected);
        assert_eq!(client.connection.unread_bytes(), 0);
    });
}
