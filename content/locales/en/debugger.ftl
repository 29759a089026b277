# Time travel, journeys, the ledger, charts, comparing and the wire.

back = Back
    .help = Undo one tick (,)
scrubber = Moment in the run
scrubber-mark = { $topic } at { $time }
mark-deadletter = Dead-lettering
mark-loss = Loss
mark-fault = Fault
mark-error = Error
mark-timeout = Timeout
banner-past = Before your later edits
pause-on = Pause on
pause-on-loss = A loss
pause-on-deadletter = A dead-lettering
pause-on-error = A channel error
pause-on-timeout = A timeout
pause-on-message = Pause when it moves
pause-on-number = Message { $number } moving
advice = Advice
advice-lead = RabbitMQ accepts most mistakes without a word. Check that this is what you want.
advice-none = No common mistake was found in this drawing.
advice-lead-program = This is about what the programs have declared and done up to this moment.
advice-show = Show
advice-on-node = There is advice on this node

## The event list

list-sentences = Sentences
    .help = What happened, in words.
list-wire = Wire
    .help = The AMQP methods on each channel.
list-earlier = Show earlier events
list-empty = No event fits so far.
list-go = Go to this moment
filter-node = Filter by node
filter-any-node = Any node
filter-topic = Filter by kind
filter-any-topic = Any kind
filter-message = Filter by message number
filter-message-example = Message
topic-publish = Publishing
topic-route = Routing
topic-deliver = Deliveries
topic-work = Work
topic-done = Done
topic-reject = Rejections
topic-deadletter = Dead letters
topic-loss = Losses
topic-timeout = Timeouts
topic-error = Errors
topic-fault = Faults
topic-setup = Set-up
operator = operator
wire-to-broker = { $client } → channel { $channel }
wire-from-broker = { $client } ← channel { $channel }

## The ledger

ledger = All messages
ledger-copies = { $count ->
        [one] 1 copy
       *[other] { $count } copies
    }
ledger-done = { $count } done
ledger-unacked = { $count } unacked
ledger-auto-acked = { $count } auto-acked, in work
ledger-ready = { $count } ready
ledger-held = { $count } held back
ledger-moving = { $count } moving
ledger-lost = { $count } lost
ledger-repeats = { $count ->
        [one] Work was repeated once
       *[other] Work was repeated { $count } times
    }
ledger-since = Counted from { $time }. What happened before that is no longer kept.
ledger-cause = { $count } { $cause }

## A message's journey

show-message = Show message { $number }
journey = Message journey
journey-none = Click a message on the diagram or in the event list, to see where it went and why.
journey-unknown = Message { $number } has not been published at this moment, or is no longer remembered.
journey-no-start = Message { $number } was published before this history begins, so the start of its journey is no longer kept.
journey-body = body
body-about = { $kind ->
        [json] Body: JSON, { $size } B
        [binary] Body: binary, { $size } B
        [omitted] Body: { $size } B, left out when this run was shared or saved
       *[text] Body: { $size } B
    }
body-cut = Only its start is shown.
journey-key = routing key
journey-copies = Its copies
journey-steps = Why it went this way
journey-earlier = Some earlier steps and copies are left out. Filter the list to see them all.
journey-earlier-try = The try before this one:
journey-later-try = It goes on as a new message:
journey-new-headers = Its headers changed:
journey-more-bindings = and { $count } more bindings
journey-only-this = Filter the list
held-messages = Messages it holds ({ $count })
buckets = Buckets
copy-ready = waits in { $queue }
copy-unacked = from { $queue }: delivered, not yet acknowledged
copy-held = in { $queue }: held back
copy-in-stream = stays in { $queue }
copy-not-acked = from { $queue }: read, and not acknowledged
copy-auto-acked = from { $queue }: delivered and auto-acked
copy-rejected = from { $queue }: rejected
copy-done = from { $queue }: done
copy-dead-lettered = from { $queue }: dead-lettered
copy-lost = from { $queue }: lost
direct-reply = direct reply-to
trial-wants = binding
trial-has = message
trial-equal = The keys are equal.
trial-unequal = The keys must be equal, letter for letter.
trial-fanout = A fanout takes every message.
trial-own-bucket = The hash picks a bucket of this binding.
trial-other-bucket = The hash picks a bucket of another binding.
trial-words-fit = Every word fits.
trial-word-differs = It wants { $wanted }, and the key has { $found }.
trial-word-literal = A wildcard inside a word is an ordinary character, so { $wanted } is not { $found }.
trial-word-missing = The key ends before { $wanted }.
trial-words-left-over = The key goes on with { $found } after the pattern ends.
trial-no-conditions = It has no conditions that count.
trial-any-holds = One condition is enough.
trial-any-fails = One condition would be enough, but none holds.
trial-all-hold = All conditions hold.
trial-all-fail = All conditions must hold.
trial-header-missing = There is no header { $header }.
trial-header-differs = { $header } has another value.
trial-header-type = { $header } is { $found } in the message, but { $wanted } in the binding.
value-void = void
value-boolean = a boolean
value-integer = an integer
value-float = a floating-point number
value-text = text
value-list = a list
value-table = a table

## Why not

why-not = Why did it not reach…
why-not-choose = Choose a queue…
missed-not = It was routed to { $queue }.
missed-not-yet = It has not been routed yet.
missed-other-vhost = { $queue } is in another virtual host, and no message crosses over.
missed-no-queue = { $queue } did not exist when it was routed.
missed-by-name = The default exchange goes by the routing key, which is “{ $key }” and not { $queue }.
missed-no-way = No binding leads from { $exchange } to { $queue }.
missed-bound-later = The way from { $exchange } to { $queue } was bound only later. A binding never catches up on earlier messages.
missed-not-simulated = The way to { $queue } goes through { $exchange }, whose type is not simulated.
missed-alternate-unused = The way to { $queue } is through the alternate exchange of { $exchange }, which is used only when no binding matches.
missed-bindings = At { $exchange }, no binding on the way to { $queue } matched.
waiting-behind = { $count ->
        [0] It is at the head of the queue.
        [one] One message is ahead of it.
       *[other] { $count } messages are ahead of it.
    }
waiting-full = { $client } is skipped: it holds as many as its prefetch of { $prefetch } allows.
waiting-blocked = { $client } is at its prefetch of { $prefetch }, and its acks wait unread: a memory alarm blocks its connection.
waiting-in-stream = A stream keeps it whether it is read or not, until a limit of age or size deletes its segment.
waiting-channel-full = { $client } is skipped: its channel’s global prefetch is used up.
waiting-not-reading = { $client } is skipped: it has not yet read what it was sent.
waiting-stands-by = { $client } is skipped: it stands by for the single active consumer.
waiting-hands-over = { $client } is skipped: it is handing over to a consumer of higher priority.
waiting-polls = { $client } takes a message only when it asks, every { $time }.
waiting-not-subscribed = { $client } is not subscribed now.
waiting-no-consumer = The queue has no consumer.
stays-without-consumer = An auto-delete queue is deleted when its last consumer leaves. This one has never had a consumer, so it stays.
stays-while-polled = An auto-delete queue is deleted when its last consumer leaves. A client that polls with basic.get does not count as one, so this queue stays.
stays-while-consumed = This auto-delete queue stays until its last consumer leaves. Still subscribed: { $clients }.
timeout-was-late = The ack timeout of { $timeout } had run out { $late } earlier. A channel looks for overdue acks only every { $every }.
timeout-of-another = This message had been held for only { $time }. Another one on the channel timed out, and a closed channel returns them all.
timeout-is-late = RabbitMQ { $version } looks for overdue acks only every { $every }, so the ack timeout of { $timeout } strikes up to that much late.
timeout-never = On RabbitMQ { $version } only a quorum queue has an ack timeout. { $queue } waits for as long as this consumer is connected.

## Charts

charts = Over virtual time
charts-lead = The line marks the present moment. Click a chart to go elsewhere.
chart-depth = Ready in each queue
chart-rates = Rates
chart-busy = Consumers’ time at work
chart-wait = From entering a queue to delivery, so far
chart-latency = From publish to done, so far
chart-top = up to { $value }
chart-empty = Nothing to show so far.
rate-published = published
rate-done = done
rate-lost = lost
statistic-mean = mean
amount = { $amount }
per-second = { $amount }/s
per-hour = { $amount }/h
percent = { $amount }%

## Comparing

compare = Compare
    .help = Duplicate this drawing, change the copy, and run both on one clock.
compare-end = End comparison
switch-version = Switch to RabbitMQ { $version }
compare-version = Compare with RabbitMQ { $version }
compare-title = Two runs, one clock
compare-no-programs = Programs do not run in a comparison, so these results are without them.
compare-copy-title = { $title } (copy)
compare-same = They are still alike. Select a node in B and change a setting.
compare-lead = What you send, and the faults you cause, go to both. An edit restarts both.
compare-differences = What differs
compare-results = Results so far
compare-more = and { $count } more
compare-kept = The copy is kept under Examples, in “Your drawings”.
compare-unset = not set
compare-showcase = Round-robin against fair dispatch
compare-showcase-lead = The same jobs and the same two workers, side by side on one clock. Only the prefetch differs.
compare-with-example = Compare the two side by side →
result-done = Done
result-lost = Lost
result-repeats = Repeated
result-waiting = Not done yet
result-last-done = Last done at
result-wait = Wait in queue, { $statistic }
result-latency = Publish to done, { $statistic }
result-busy = { $name } busy
sweep = Sweep a setting
    .help = Run this drawing once for each value of a setting, and compare the waiting times.
sweep-lead = One whole run for each value. The drawing stays as it is.
sweep-target = Applies to
sweep-all-consumers = Every consumer
sweep-node = { $kind ->
    [consumer] Consumer { $name }
    [producer] Producer { $name }
   *[queue] Queue { $name }
    }
sweep-scenario = The scenario
sweep-key = Setting
sweep-key-instances = Instances
sweep-key-prefetch = Prefetch
sweep-key-concurrency = Concurrency
sweep-key-work = Work time
sweep-key-rate = Messages per second
sweep-key-count = Number of messages
sweep-key-seed = Seed
sweep-values = Values
sweep-values-help = A list such as 1, 5, 20, or a range: 1..8, or 1s..5s:500ms with a step.
sweep-until = Stop each run at
    .help = the end
sweep-start = Run the sweep
sweep-done = The sweep is done. Runs: { $count }.
sweep-wait = Wait, { $statistic }
sweep-latency = Latency, { $statistic }
sweep-expectations = Expectations met
sweep-logarithmic = logarithmic scale
sweep-terms = The wait runs from entering a queue to delivery. Latency runs from publish to done, so it includes the wait inside a consumer. Neither counts a message that never got that far.

## Animations

film-cut-short = The animation ends at { $time }, before the run does.
film-cut-by-limit = { $cut } { $limit }
film-too-large = This diagram is too large for an animation: not even half a second of it would fit in the file. Make a still picture, or animate a part of the system.
film-nothing-moves = Nothing moves in this run, so there is nothing to animate. Let a producer send a message, or make a still picture.
