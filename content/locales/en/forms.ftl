# The inspector. A field's `.help` is the line under it.

none = none
choose = choose…
kind-and-name = { $kind ->
        [reply_queue] reply queue of { $name }
       *[other] { $kind } { $name }
    }
name = Name
vhost = Virtual host
    .help = Nothing crosses virtual hosts, so moving a node cuts its links.
within-vhost = Virtual host
user = User
    .help = Any user but guest needs a permission in this virtual host.
connection = Shared connection
    .help = Clients that give the same name share one connection.
group-vhost = Virtual host
group-connection = Connection

## Tables

entry-name = Name
entry-type = Type
entry-type-text = text
entry-type-number = number
entry-type-flag = boolean
entry-type-void = void
entry-type-json = JSON
entry-value = Value
entry-remove = Remove entry
add-argument = Add argument
add-header = Add header
add-condition = Add header condition
add-setting = Add setting

## Exchanges

exchange-type = Type
about-direct = A direct exchange takes the bindings whose key equals the message’s routing key.
about-fanout = A fanout exchange copies every message to every binding, whatever its key.
about-topic = A topic exchange matches keys word by word: * is one word, and # is any number of them.
about-headers = A headers exchange ignores the key, and compares the message’s headers.
about-plugin = This type comes from a plugin. Hopscope does not simulate it, so it routes nothing.
about-default-exchange = Every virtual host has this nameless exchange. It puts a message in the queue that the routing key names, and takes no bindings.
about-built-in-exchange = Every virtual host has this exchange. It takes bindings, but cannot be changed.
alternate-exchange = Alternate exchange
    .help = Gets the messages that match no binding.
bind-to = Bind to
    .help = Or drag from the dot where its bindings begin.
group-flags = Flags and arguments
exchange-durable = Durable
    .help = On RabbitMQ 4.2 a transient exchange survives a restart too.
exchange-auto-delete = Auto-delete
    .help = It is deleted when its last binding goes.
exchange-internal = Internal
    .help = Only other exchanges may send to it.

## Queues

x-queue-type = Type
    .help = A quorum queue keeps everything on disk and counts deliveries.
queue-durable = Durable
    .help = It survives a restart, with its persistent messages.
x-max-priority = Highest priority
    .help = Empty is first in, first out. Priorities reorder only a backlog.
group-limits = More limits
x-message-ttl = Message TTL
    .help = How long a message may wait, such as 30s.
x-max-length = Length limit
    .help = Counts ready messages, not unacknowledged ones.
x-max-length-bytes = Byte limit
    .help = Counts the bodies of ready messages.
x-overflow = When full
    .help = Drop the oldest message, or turn the new one away.
x-delivery-limit = Delivery limit
    .help = How often a message may come back. Empty is 20, and -1 is no limit.
x-dead-letter-exchange = Dead-letter exchange
    .help = Gets what is rejected, expires or overflows.
x-dead-letter-routing-key = Dead-letter key
    .help = Empty keeps the message’s own routing key.
group-lifetime = Temporary queue
queue-exclusive = Exclusive
    .help = It belongs to its first consumer’s connection, and goes with it.
queue-auto-delete = Auto-delete
    .help = It is deleted when its last consumer leaves.
x-expires = Expires after
    .help = It is deleted after this long without a consumer.
group-consumers = Consumers
x-single-active-consumer = Single active consumer
    .help = One consumer gets everything. The others stand by.
x-consumer-timeout = Ack timeout
    .help = Replaces the broker’s timeout for this queue.
group-arguments = Other arguments
about-reply-queue = The caller declares this exclusive queue when it connects, and the broker names it. Each request carries that name in reply_to.

## Links

binding-title = Binding { $number }
binding-key = Binding key
    .help = A message’s routing key must equal this.
binding-pattern = Binding key
    .help = Words between dots. * is one word, and # is any number of them.
x-match = x-match
    .help = Must all conditions hold, or is any one enough? A void value asks only that the header be there.
binding-at = Made at
    .help = A binding that is made later misses earlier messages.
binding-remove = Remove binding
binding-add = Add binding
about-link-publish = The client publishes to this exchange.
about-link-by-name = The default exchange reaches every queue by its name. This link needs no binding, and cannot be cut.
about-link-consume = The consumer takes its messages from this queue.
about-link-alternate = A message that matches no binding goes this way, with its routing key unchanged.
about-link-dead-letter = A message that is rejected, expires or overflows goes this way.
about-link-reply = A reply goes through the default exchange, with the request’s reply_to as its routing key.

## Producers

producer-exchange = Publishes to
confirm = Publisher confirms
    .help = The broker answers each publish with an ack or a nack.
group-script = Messages to send
line-title = Message { $number }
line-add = Add message
line-remove = Remove message
line-at = First at
line-every = Every
line-count = Count
about-timing = With “every” and no count, it never stops.
line-exchange = Other exchange
    .help = Sends this message somewhere other than the producer’s exchange.
group-rpc = Wait for replies (RPC)
reply-to = Replies come by
    .help = Each request gets a reply_to and a correlation_id.
reply-to-none = no replies
reply-to-queue = a reply queue
reply-to-direct = direct reply-to
rpc-timeout = Gives up after
rpc-blocking = One call at a time
    .help = It sends nothing while it waits, like a synchronous caller.

## Messages

message-key = Routing key
message-body = Body
group-details = Headers and properties
message-priority = Priority
    .help = Counts only in a queue that has priorities.
message-expiration = Expiration
    .help = This message’s own TTL, such as 10s.
message-persistent = Persistent
    .help = A durable queue writes it to disk.
message-mandatory = Mandatory
    .help = If it reaches no queue, it is returned rather than lost.
group-properties = More properties
message-cc = CC
    .help = Further routing keys, with commas between.
message-bcc = BCC
    .help = Like CC, but consumers do not see them.
message-correlation-id = correlation_id
message-reply-to = reply_to
message-content-type = content_type
message-content-encoding = content_encoding
message-id = message_id
message-type = type
message-timestamp = timestamp
message-user-id = user_id
    .help = The broker refuses any but the publisher’s own user.
message-app-id = app_id

## Consumers

consumer-queue = Takes from
work = Work time
    .help = Such as 2s, a range such as 1s..4s, or body for the seconds in the body.
prefetch = Prefetch
    .help = The most unacknowledged messages it may hold. 0 is no limit.
auto-ack = Auto-ack
    .help = The broker forgets each message as it delivers it.
outcome = Outcome
outcome-ack = acknowledge
outcome-reject = reject
outcome-requeue = reject and requeue
outcome-hang = hang
outcome-crash = crash
group-rules = Other outcomes, by rule or chance
about-rules = The first rule whose conditions all hold decides. An empty condition always holds.
rule-title = Rule { $number }
rule-add = Add rule
rule-remove = Remove rule
rule-chance = By chance
    .help = From 0 to 1. The scenario’s seed makes it repeatable.
rule-key = If the key is
rule-body = If the body contains
rule-nth = If it is its nth message
rule-redelivered = If it is
rule-redelivered-any = any delivery
rule-redelivered-no = a first delivery
rule-redelivered-yes = a redelivery
group-declare = Declaring its queue
declares = Declares it on connecting
    .help = If the queue exists with other settings, the broker closes the channel.
group-subscription = Push or pull, priority, start
poll = Poll every
    .help = It pulls one message this often. Empty subscribes instead.
consumer-priority = Consumer priority
    .help = Lower priorities get messages only while higher ones are full.
consumer-exclusive = Exclusive consumer
    .help = Nobody else may subscribe to its queue.
global-prefetch = Global prefetch
    .help = The prefetch is set for the whole channel. Quorum queues refuse this.
consumer-at = Starts at
consumer-restart = Restarts after
    .help = After a crash or a channel error. Empty stays down.
group-when-done = When it is done
reply = Reply with
    .help = Makes it an RPC server, which answers to reply_to.
reply-none = no reply
reply-fibonacci = the body’s Fibonacci number
reply-uppercase = the body in capitals
reply-echo = the body itself
onward-title = Publish { $number }
onward-add = Publish when done
onward-remove = Remove publish
onward-exchange = Exchange
onward-key = Routing key
    .help = Empty keeps the key that came in.
onward-body = Body
    .help = Empty keeps the body that came in.

## The scenario

group-about = Title and description
title = Title
description = Description
suggestion = What to try
pace = Pace on opening
pace-teaching = Hop by hop
    .help = The clock holds while each hop is shown.
pace-flow = Flow
    .help = The clock runs, and hops overlap.
seed = Seed
    .help = The same seed gives the same chances after Restart.
group-broker = Broker settings
ack-timeout = Ack timeout
    .help = A delivery that is unacknowledged this long closes its channel.
ack-check-every = Checked every
    .help = The timeout strikes at the first check after it runs out.
disk-write = Disk write time
    .help = Confirms of persistent messages wait this long.
group-actions = Scripted faults
about-actions = These happen in every run. To cause one now, select its node.
action-title = Fault { $number }
action-add = Add fault
action-remove = Remove fault
action-at = At
action-target = Target
action-lasts = For
    .help = It is undone after this time.
verb = Do
verb-start = Start
verb-stop = Stop
verb-kill = Kill
verb-hang = Hang
verb-fail = Take service down
verb-disconnect = Drop connection
verb-purge = Purge
verb-delete = Delete in broker
verb-declare = Declare again
verb-restart-broker = Restart broker
group-policies = Policies
about-policies = Of the policies that match a name, only the one with the highest priority applies.
policy-title = Policy { $number }
policy-add = Add policy
policy-remove = Remove policy
policy-pattern = Pattern
    .help = A regular expression for the names that it applies to.
apply-to = Applies to
apply-to-all = exchanges and queues
apply-to-exchanges = exchanges
apply-to-queues = queues
apply-to-classic = classic queues
apply-to-quorum = quorum queues
apply-to-streams = streams
policy-priority = Priority
group-permissions = Users and permissions
about-permissions = Each pattern lists the names that the user may use. An empty one allows none.
permission-title = Permission { $number }
permission-add = Add permission
permission-remove = Remove permission
permission-user = User
permission-configure = Configure
    .help = Declare and delete.
permission-write = Write
    .help = Publish. The default exchange counts as amq.default.
permission-read = Read
    .help = Consume, get and purge.

## Why an edit was not made

refuse-reply-queue = A reply queue belongs to its caller, and takes no other links.
refuse-to-producer = A producer only sends. To get replies, turn on RPC under “More…” in its card.
refuse-itself = A node cannot be linked to itself here.
refuse-linked = These two are linked already. A second link would only do the same again.
refuse-same-binding = That would make two bindings of this link alike. Give them different keys or conditions first.
refuse-default-exchange = ACCESS_REFUSED - operation not permitted on the default exchange. It reaches every queue by name, and takes no bindings.
refuse-built-in = A built-in exchange gets an alternate exchange only from a policy.
refuse-alternate = An alternate must be an exchange. Bind the queue to that exchange.
refuse-exchange-to-consumer = An exchange stores nothing, so a consumer cannot read from it. Put a queue between them.
refuse-queue-to-queue = Queues do not feed each other. Drag to an exchange to dead-letter, or put a consumer between them.
refuse-client-to-consumer = Clients never talk to each other. Send to an exchange or a queue, and let the consumer read from a queue.
refuse-other-vhost = These two are in different virtual hosts, which share nothing.
refuse-set-by-policy = A policy sets this link. Change the policy to remove it.
refuse-unconnected-producer = This producer is not connected. Drag from its dot to an exchange or a queue first.
refuse-no-name = The name cannot be empty.
refuse-name-taken = There is already another of this kind with that name.
refuse-entry-name-taken = There is already an entry with that name.
mistyped-time = "{ $text }" is not a time with its unit, such as 500ms, 1.5s or 30m, of ten years at most.
mistyped-suggestion = { $cause } Did you mean { $suggestion }?
use-suggestion = Use { $text }
has-outer-space = { $text } begins or ends with a space, and that counts.
mistyped-work = "{ $text }" is not a time such as 3s, a rising range such as 1s..5s, or the word body.
mistyped-up-to-255 = "{ $text }" is not a whole number from 0 to 255.
mistyped-up-to-65535 = "{ $text }" is not a whole number from 0 to 65535.
mistyped-count = "{ $text }" is not a whole number of 0 or more, or it is too large.
mistyped-integer = "{ $text }" is not a whole number, or it is too large.
mistyped-number = "{ $text }" is not a number such as 3 or 0.25.
mistyped-json = "{ $text }" is not a JSON list or object.
note-text = Text
