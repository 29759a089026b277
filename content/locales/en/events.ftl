# The sentences of the event list. "It" is the numbered message that stands beside the sentence.

you = you
it = it
a-message = a message
a-message-of-size = { $size ->
        [one] a message of one byte
       *[other] a message of { $size } bytes
    }
a-binary-message = { $size ->
        [one] a binary message of one byte
       *[other] a binary message of { $size } bytes
    }
quoted = “{ $text }”
the-default-exchange = the default exchange
list-comma = {", "}
list-pair = { $first } and { $last }
list-others = { $count } others
unit-ms = { $amount } ms
unit-s = { $amount } s
unit-min = { $amount } min
unit-h = { $amount } h
unit-d = { $amount } d

## Publishing and routing

published = { $client } published { $what } to { $exchange }.
published-with-key = { $client } published { $what } to { $exchange } with the key { $key }.
routed = { $exchange } routed it to { $targets }.
routed-copies = { $exchange } sent a copy each to { $targets }.
routed-by-name = The default exchange put it in { $targets }, the queue that its key names.
routed-again = { $exchange } also matches { $targets }, but a message goes to each place only once.
routed-by-hash = { $what ->
        [key] { $exchange } hashed its key “{ $value }”
        [missing] It has no { $field }, so { $exchange } hashed it like all such messages
       *[field] { $exchange } hashed its { $field } “{ $value }”
    } to bucket { $bucket }, which belongs to { $target }.
held-by-exchange = { $exchange } holds it back for { $time }, as its header x-delay asks.
released-by-exchange = Its delay is over, so { $exchange } routes it now.
enqueued = It waits in { $queue }.
fell-back = No binding of { $exchange } matches, so its alternate exchange, { $alternate }, takes it.
unmatched = No binding of { $exchange } matches it.
unmatched-default = No queue is named “{ $key }”, so the default exchange has nowhere to put it.
returned = It is mandatory and reached no queue, so the broker returned it to { $client }.
confirmed = The broker confirmed it to { $client }.
nacked = The broker nacked it to { $client }: a full queue did not take it.
not-sent = { $client } could not publish: it is not connected.
resending = { $client } has no confirm for { $what }, so it tries again to send that.

## Consuming

subscribed = { $client } subscribed to { $queue }.
cancelled = { $queue } is gone, so the broker cancelled the subscription of { $client }.
shovel-finished = { $client } has moved as many messages as it was to, and deletes itself.
delivered = { $queue } delivered it to { $client }{ $ack ->
        [auto] {" "}and forgot it at once (auto-ack).
       *[manual] .
    }
redelivered = { $queue } delivered it again, to { $client }, marked as redelivered.
pulled = { $client } asked { $queue } for a message and got it{ $ack ->
        [auto] {" "}(auto-ack).
       *[manual] .
    }
found-empty = { $client } asked { $queue } for a message, but it was empty.
working = { $client } began to work on it, which takes { $time }.
slot-hung = { $client } hangs on it in one of its slots. The other slots go on.
skipped = { $client } has already done a message with the id { $id }, so it skips the work on this one.
republishing = That was try { $attempt }. A rule of { $client } publishes it as a new message, with the header retries = { $attempt }.
acking-again = { $client } acknowledges it a second time, with a delivery tag that the broker has forgotten.
unaware = { $client } is blocked in its work on it, and does not notice that the broker has taken it back.
done-unacked = { $client } finished it, but its channel is gone, so no ack reaches the broker. The job is done, and { $queue } does not know.
failed-unrejected = { $client } failed at it, but its channel is gone, so no reject reaches { $queue }.
finished = { $client } finished it.
auto-acked = { $client } has it, and need not acknowledge it.
acked = { $client } acknowledged it, so { $queue } forgets it.
rejected = { $client } rejected it, without requeue.
requeued = { $client } rejected it with requeue, so it is back in { $queue }.
requeued-by-nack = { $client } nacked it with requeue, so it is back in { $queue }. A nack does not count as a failed delivery.
taken-back = { $client } never acknowledged it, so it is back in { $queue }.
settled-late = { $client } answered for it too late: { $queue } has already taken it back.
delayed = { $queue } holds it back for { $time } before the next try (delayed retry).
delay-ended = Its delay is over, so it is ready again in { $queue }.
stream-appended = { $queue } appended it at offset { $offset }.
stream-subscribed = { $client } reads { $queue } from offset { $offset }.
stream-delivered = { $queue } delivered it from offset { $offset } to { $client }, and keeps it.
stream-acked = { $client } acknowledged it, which makes room for the next. It stays in { $queue }.
stream-rejected = { $client } rejected it, which to a stream is the same as an ack. It stays in { $queue }, and does not come again.
stream-unacked = { $client } never acknowledged it. It stays in { $queue }, and comes again only if its offset is asked for.
looping = It is in a loop that takes no time: { $client } gets it again and again. From here on each round takes 10 ms, so that the clock can move.

## Dead letters and losses

dead-lettered = { $why ->
        [expired] Its time ran out in { $queue }, so it is
        [maxlen] { $queue } is full, so it is
        [delivery_limit] It came back to { $queue } more often than the delivery limit allows, so it is
       *[rejected] As it was rejected from { $queue }, it is
    } dead-lettered to { $exchange }.
dead-letter-held = { $queue } dead-letters at least once, and not every target has taken it. It stays, and is tried again every 3 minutes.
lost-unroutable = It reached no queue, and is lost at { $place }. An exchange stores nothing.
lost-caller-gone = The caller that it answers is gone. A direct reply has no queue to wait in, so it is lost.
lost-not-simulated = { $place } has a type that Hopscope does not simulate, so it is not followed further.
lost-rejected = { $place } has no dead-letter exchange, so it is lost.
lost-expired = Its time ran out in { $place }, which has no dead-letter exchange, so it is lost.
lost-maxlen = { $place } is full and dropped it from the head. With no dead-letter exchange, it is lost.
lost-delivery_limit = It came back to { $place } more often than the delivery limit allows. With no dead-letter exchange, it is lost.
lost-missing-exchange = The dead-letter exchange of { $place } does not exist, so it is lost.
lost-queue-full = { $place } is full and turned it away.
lost-cycle = It has died in { $place } before, with no rejection since, so the broker drops it to break the cycle.
lost-retention = { $place } is over its limit of age or size, and deleted it with its oldest segment.
lost-strategy-changed = { $place } no longer dead-letters at least once, so the dead letter that it kept is lost.
lost-purged = It was purged from { $place }.
lost-queue-deleted = It is lost with its queue, { $place }.
lost-restart = The restart lost it from { $place }: only a persistent message in a durable queue survives.
dropped = It is lost: { $client } did not finish it, and with auto-ack the broker keeps no copy.

## Requests and replies

called = { $client } makes the call { $call }, and will wait { $time } for the reply.
replied-directly = The broker passed it straight to { $client } (direct reply-to).
answered = { $client } matched it to the call { $call }: the answer to “{ $request }” is { $reply }.
ignored-reply = { $client } no longer waits for this reply, and ignores it.
gave-up = { $client } got no reply to the call { $call }, and gave up.

## Clients

opened = { $client } opened channel { $channel } on connection { $connection }.
stopping = { $client } takes nothing new, and finishes what it has begun.
stopped = { $client } stopped.
killed = { $client } was killed.
crashed = { $client } crashed.
went-offline = { $client } has no connection, and will try to reconnect.
hung = { $client } hangs. Its connection stays open, so the broker cannot tell.
hung-on = { $client } hangs while it holds it. Its connection stays open, so the broker cannot tell.
failing = The service behind { $client } is down, so it rejects every message.
recovered = { $client } works again.
renamed = { $from } is now called { $client }.
removed = { $client } was removed.
client-connected = { $client } connected to the virtual host { $vhost } as { $user }.
client-disconnected = { $client } is no longer connected.
client-unsubscribed = { $client } cancelled its consumer { $tag }.
operator-command = The operator gave the command { $command }.
login-refused = The broker refused the connection of { $client }: { $reason }
channel-closed = The broker closed the channel of { $client }: { $code } { $reason }
connection-closed = The broker closed the connection of { $client }: { $code } { $reason }
ack-timed-out = { $client } did not acknowledge in time, so the broker closed its channel: { $reason }
consumer-timed-out = { $client } did not acknowledge in time, so { $queue } cancelled it. Its channel stays open.
missed-heartbeats = The broker has heard nothing from { $client } for more than twice the heartbeat timeout of { $time }. It takes the client for dead, and closes the connection.

## The broker

declared = The { $kind } { $name } was declared.
deleted = The { $kind } { $name } was deleted.
queue-crashed = { $name } crashed: it was told to dead-letter a delivery from an earlier queue of the same name.
auto-deleted = { $name } deleted itself: it is auto-delete, and its last { $kind ->
        [queue] consumer left.
       *[exchange] binding is gone.
    }
owner-left = { $name } is gone: it is exclusive, and its connection closed.
queue-expired = { $name } is gone: nobody used it for as long as its x-expires allows.
not-durable = { $name } is gone: it is not durable.
vhost-deleted = { $name } is gone: its virtual host was deleted.
bound = { $target } was bound to { $source }{ $keyed ->
        [yes] {" "}with the key { $key }.
       *[no] .
    }
unbound = { $target } was unbound from { $source }{ $keyed ->
        [yes] {" "}for the key { $key }.
       *[no] .
    }
purged = { $queue } was purged of { $count ->
        [one] one message.
       *[other] { $count } messages.
    }
policy-set = The policy { $name } was set.
policy-cleared = The policy { $name } was cleared.
restarted = The broker restarts.
broker-down = The broker is down.
broker-up = The broker is up again.
alarm-set = The broker is low on memory and raises an alarm. It will block each connection that publishes.
alarm-cleared = The memory alarm is over.
blocked = { $client } published during the alarm, so the broker stops reading from its connection.
blocked-too = { $client } shares a connection that has published, so the broker reads nothing from it either, not even an ack.
publish-waits = { $client } sent { $what }, which waits unread in the blocked connection.
answer-waits = { $client } is through with it, but its answer waits unread in the blocked connection. To the broker it is still unacked.
unread-discarded = { $client } sent { $what } on a blocked channel that has ended. The broker never read it, so it is lost.
unblocked = The broker reads from { $client } again, and starts with what has waited.
refused = The broker refused: { $reason }
refused-declaration = The broker refused { $name }: { $reason }
overloaded = The simulation stops here: its queues and consumers would hold more than { $limit } messages.
overloaded-bytes = The simulation stops here: headers, pending calls and pending confirms would take more than { $limit } MB.
overloaded-step = The simulation stops here: too many messages are made in a single step.
overloaded-queues = The simulation stops here: it would have more than { $limit } queues.
overloaded-clock = The simulation stops here: its clock cannot count past { $limit } years.
events-skipped = Some earlier events of this jump are left out, as there are too many to tell.
