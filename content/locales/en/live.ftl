# The live page, which shows the run of `hopscope serve`. A control's `.help` is its tooltip.

live = Live
    .help = Show what is happening now.
hold = Hold
    .help = Keep messages back and stop the broker’s clock. Step then lets one through. Heartbeats go on.
live-title = Live broker
live-waiting = Start your program
live-connect = Let it connect to this address, as it would to RabbitMQ. Its exchanges, queues and messages appear here.
live-in-memory = This broker is for learning and tests. It keeps nothing on disk.
live-copy-address = Copy the address
live-looking-back = You are looking back. The broker goes on.
live-catching-up = Catching up with the broker
live-stopped = The server has stopped. You can still study what happened.
live-other-build = This page is from another version of Hopscope than the server. Reload it.
live-replaced = The server was started again. This is its earlier run.
live-show-new = Show the new run
    .help = The earlier run is then gone.
live-not-running = The server of this run has stopped, so nothing more can happen in it.
live-held-nothing = On hold. No message waits, so Step goes to the next timer, if there is one.
live-held-publish = { $count ->
        [one] 1 message waits.
       *[other] { $count } messages wait.
    } Step lets the publish from { $client } through.
live-held-delivery = { $count ->
        [one] 1 message waits.
       *[other] { $count } messages wait.
    } Step lets the delivery to { $client } through.
live-broker = Broker
live-skip = Skip { $time } ahead
live-drop = Drop the connection of { $client }
live-missing-title = Watch your own program
live-missing = Hopscope can stand in for RabbitMQ on your computer, for a program in any language. Run this in a terminal:
live-missing-next = Then open the address that it prints. The page there shows each message as it happens.
live-missing-docs = How to get and use it
refuse-read-only = This is a running broker’s topology, which only its clients can change. To edit it, save it and open the file.

## Counts and rates in place of single messages

counts-too-fast = Messages come too fast to show one by one, so you see counts and rates until they slow down or you press Hold.
counts-backlog = Too many messages wait to show them one by one, so you see counts and rates until the broker holds under { $messages } messages and { $megabytes } MB.
counts-left-out = Only the busiest are drawn. Left out: { $list }.
counts-links = { $count ->
        [one] { $count } link
       *[other] { $count } links
    }
counts-received = { $count } received
counts-delayed = { $count } delayed
counts-rate = { $rate }/s
counts-per-second = { $rate } a second
counts-tenths = 0.{ $tenths }
counts-thousands-separator = {","}
