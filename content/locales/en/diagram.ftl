# The short texts on the diagram.

default-exchange = (default)
next-in-turn = next
vhost-area = vhost { $name }
link-alternate = alternate
link-dead-letter = dead letter
link-reply = reply
port-hint = Drag to connect
alternate-port-hint = Drag to an alternate exchange

## Under a node

state-gone = deleted
state-by-name = routes by queue name
state-reply-queue = replies
state-ready = { $count } ready
state-ready-of = { $count } of { $limit } ready
state-unacked = { $count } unacked
state-expires = expiry in { $time }
state-unconnected = not connected
state-not-started = not started
state-stopped = stopped
state-killed = killed
state-crashed = crashed
state-offline = reconnecting
state-cancelled = its queue is gone
state-timed-out = timed out
state-refused = closed: { $code }
state-sent = { $count } sent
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
state-polling = polls in { $time }
state-idle = idle
state-done = { $count } done
state-prefetch = prefetch { $held }/{ $limit }

## Badges

badge-transient = transient
badge-auto-delete = auto-delete
badge-internal = internal
badge-exclusive = exclusive
badge-not-simulated = not simulated
badge-shovel-from = shovelled away, not simulated
badge-shovel-to = fed by a shovel, not simulated
badge-federated = federated, not simulated
badge-quorum = quorum
badge-stream = stream, not simulated
badge-single-active = single active
badge-max-priority = priorities 0–{ $value }
badge-ttl = TTL { $value }
badge-expires = expires { $value }
badge-overflow = when full: { $value }
badge-max-bytes = max { $value } bytes
badge-delivery-limit = delivery limit { $value }
badge-missing-exchange = no exchange { $value }
badge-policy = policy { $value }
badge-confirms = confirms
badge-auto-ack = auto-ack
badge-priority = priority { $value }
badge-user = user { $value }
badge-connection = connection { $value }
# In a crowd, links are named at their other end rather than drawn. The value counts them.
badge-leads-to = leads to { $value }
badge-fed-by = fed by { $value }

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

## Under a falling message

fall-unroutable = lost: no route
fall-not-simulated = not simulated
fall-rejected = lost: rejected
fall-expired = lost: expired
fall-maxlen = lost: pushed out
fall-delivery_limit = lost: delivery limit
fall-missing-exchange = lost: no dead-letter exchange
fall-queue-full = refused: queue full
fall-cycle = lost: dead-letter cycle
fall-purged = purged
fall-queue-deleted = lost with its queue
fall-restart = lost: not on disk
fall-auto-ack = lost: already auto-acked
fall-too-late = ignored: too late
