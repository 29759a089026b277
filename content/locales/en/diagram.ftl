# The short texts on the diagram.

default-exchange = (default)
next-in-turn = next
vhost-area = vhost { $name }
link-alternate = alternate
link-dead-letter = dead letter
link-reply = reply
link-rejected = rejected
link-after = after { $time }
link-expired = expired
link-full = when full
link-failed = failed { $count }×
link-publishes = publishes
link-bound = bound
port-hint = Drag to connect
alternate-port-hint = Drag to an alternate exchange

## Under a node

state-gone = deleted
state-refused-by = refused by { $version }
state-by-name = routes by queue name
state-reply-queue = replies
state-ready = { $count } ready
state-ready-of = { $count } of { $limit } ready
state-max-length = max length { $limit }
state-unacked = { $count } unacked
state-delayed = { $count } delayed { $time }
state-dead-letters = { $count } dead, kept
state-expires = expiry in { $time }
state-kept = { $count } kept
state-offset = at offset { $offset }
state-buckets = { $count ->
        [one] 1 bucket
       *[other] { $count } buckets
    }
state-bucket = bucket { $bucket }: { $target }
state-unconnected = not connected
state-not-started = not started
state-stopped = stopped
state-killed = killed
state-crashed = crashed
state-offline = reconnecting
state-connected = connected
state-disconnected = disconnected
state-cancelled = its queue is gone
state-timed-out = timed out
state-refused = closed: { $code }
state-sent = { $count } sent
state-moved = { $count } moved
state-confirmed = { $count } confirmed
state-nacked = { $count } nacked
state-returned = { $count } returned
state-calling = { $count ->
        [one] asked { $request } · waits { $time }
       *[other] { $count } calls pending
    }
state-answered = ✓ { $request } → { $answer }
state-unanswered = ✕ { $request } timed out
state-ack-timeout = ack timeout in { $time }
state-hung = hung
state-failing = service down
state-too-slow = too slow
state-looping = in a loop
state-working = busy { $time }
state-slots-busy = { $count } of { $limit } busy
state-unaware = cut off
state-blocked = blocked
state-unread = { $count } unread
state-skipped = { $count } skipped
state-resent = { $count } resent
state-polling = polls in { $time }
state-idle = idle
state-done = { $count } done
state-prefetch = prefetch { $held }/{ $limit }
state-prefetch-limit = prefetch { $limit }

## Badges

badge-transient = transient
    .help = gone after a restart of the broker
badge-auto-delete = auto-delete
    .help = deleted when its last consumer or binding goes
badge-internal = internal
    .help = clients cannot publish to it
badge-exclusive = exclusive
    .help = the queue serves only one connection, or only this consumer
badge-not-simulated = not simulated
    .help = a plugin’s exchange type
badge-shovel-from = shovelled away, not simulated
    .help = a shovel takes messages from here
badge-shovel-to = fed by a shovel, not simulated
    .help = a shovel brings messages here
badge-ack-mode = { $value }
    .help = the shovel does not wait for a confirm, so it can lose messages
badge-federated = federated, not simulated
    .help = gets messages from another broker
badge-quorum = quorum
    .help = a replicated queue that counts redeliveries
badge-stream = stream
    .help = a log that consumers read without emptying it
badge-max-age = keeps { $value }
    .help = a segment is deleted once it is this old
badge-keeps-bytes = keeps { $value } bytes
    .help = beyond this size, the oldest segments are deleted
badge-offset = from { $value }
    .help = where the consumer starts to read the stream
badge-filter = filter { $value }
    .help = the consumer gets only messages with this x-stream-filter-value
badge-single-active = single active
    .help = one consumer gets all messages, and the others stand by
badge-max-priority = priorities 0–{ $value }
    .help = higher priorities are delivered first
badge-ttl = TTL { $value }
    .help = a message expires after this time in the queue
badge-expires = expires { $value }
    .help = the queue is deleted when unused for this time
badge-overflow = when full: { $value }
    .help = what the queue does at its limit
badge-max-bytes = max { $value } bytes
    .help = the limit on the bodies of ready messages
badge-delivery-limit = delivery limit { $value }
    .help = how often a message may return to the queue
badge-delayed-retry = retry after { $value }
    .help = the least time for which a requeued message is held back
badge-at-least-once = at least once
    .help = keeps each dead letter until its targets have taken it
badge-missing-exchange = no exchange { $value }
    .help = its alternate or dead-letter exchange does not exist
badge-policy = policy { $value }
    .help = this policy applies to it
badge-confirms = confirms
    .help = the broker confirms each publish
badge-auto-ack = auto-ack
    .help = a message counts as done once it is delivered
badge-resends = resends
    .help = what is not confirmed is sent again, which can make duplicates
badge-blocking = blocking
    .help = it sends no heartbeats while it works
badge-heartbeat = heartbeat { $value }
    .help = after two to three times this much silence, the broker closes the connection
badge-skips-duplicates = skips duplicates
    .help = it does no work on a message whose message_id it has done before
badge-priority = priority { $value }
    .help = consumers of higher priority are served first
badge-user = user { $value }
    .help = the client logs in as this user
badge-connection = connection { $value }
    .help = clients that name it share it, each on its own channel
badge-channel = { $value } · channel { $number }
# In a crowd, links are named at their other end rather than drawn. The value counts them.
badge-leads-to = leads to { $value }
    .help = links that are labelled at their other end
badge-fed-by = fed by { $value }
    .help = links that are labelled at their other end

## Above a moving message

signal-redelivered = redelivered
signal-repeat = no second copy
signal-unmatched = no match
signal-reject = ✕ reject
signal-requeue = requeue
signal-return = returned
signal-ack = ✓ ack
signal-done = ✓ done
signal-confirm = ✓ confirm
signal-nack = ✕ nack
signal-empty = empty
signal-blocked = blocked
signal-duplicate = duplicate
signal-unsettled = no channel to answer on

## Under a falling message

fall-unroutable = lost: no route
fall-not-simulated = not simulated
fall-rejected = lost: rejected
fall-expired = lost: expired
fall-maxlen = lost: pushed out
fall-delivery_limit = lost: delivery limit
fall-missing-exchange = lost: no dead-letter exchange
fall-strategy-changed = lost: no longer at least once
fall-queue-full = refused: queue full
fall-cycle = lost: dead-letter cycle
fall-retention = deleted with its segment
fall-purged = purged
fall-queue-deleted = lost with its queue
fall-restart = lost: not on disk
fall-auto-ack = lost: already auto-acked
fall-unread = lost: never read
fall-too-late = ignored: too late
