## The export dialog, and the inspector’s code.

export-format = Format
export-language = Programming language
export-code = Code
export-notes = Before you use it
export-no-lines = A program has no lines for this yet. It is built in, or not connected.
export-more-lines =
    { $count ->
        [one] One more line is not shown.
       *[other] { $count } more lines are not shown.
    } Copy and Download have them all.

export-as-python = Python
    .help = A program for pika. It declares this topology, runs the clients, and prints who received what.
export-as-csharp = C#
    .help = A program for RabbitMQ.Client 7. It declares this topology, runs the clients, and prints who received what.
export-as-javascript = JavaScript
    .help = A program for amqplib. It declares this topology, runs the clients, and prints who received what.
export-as-java = Java
    .help = A program for amqp-client. It declares this topology, runs the clients, and prints who received what.
export-as-rust = Rust
    .help = A program for lapin. It declares this topology, runs the clients, and prints who received what.
export-as-definitions = Definitions
    .help = Exchanges, queues, bindings and policies. Import it on RabbitMQ’s management page, or with rabbitmqctl import_definitions.
export-as-mermaid = Mermaid
    .help = The diagram as text, for a README or a wiki that draws Mermaid.
export-as-compose = Compose
    .help = Starts RabbitMQ in Docker on your own machine, with this topology and the login guest, password guest.
export-as-operator = Kubernetes
    .help = The topology as resources of RabbitMQ’s Messaging Topology Operator. Apply it with kubectl apply -f.
export-as-terraform = Terraform
    .help = The topology as resources of the provider cyrilgdn/rabbitmq, for Terraform or OpenTofu.
export-as-asyncapi = AsyncAPI
    .help = A document for AsyncAPI 3.0: the exchanges and queues as channels, and what each client sends and receives.

## What an export leaves out or changes. In a program these become comments.
## $names is a list of names in quotes, and $count says how many there are.

export-no-permissions = Left out the permissions of { $names }: RabbitMQ refuses them without the users, and a scenario has no passwords. The Compose export has both.
export-no-exclusive-queues = Left out, with their bindings, the exclusive queues, which only a connection can own: { $names }.
export-bound-at-once = These get their bindings at the start, not later as in the scenario: { $names }.
export-no-parameters = Left out the shovels, federation upstreams and other parameters, as a scenario does not keep their credentials: { $names }.
export-no-void-arguments = Left out the void arguments of { $names }, as RabbitMQ imports no null.
export-no-void-bindings = Left out the bindings to { $names } that have a void argument, as RabbitMQ imports no null.
export-no-refused-nodes = Left out, with their bindings, the queues and exchanges that RabbitMQ { $version } refuses: { $names }. Their clients will get NOT_FOUND.
export-no-refused-bindings = Left out the bindings to { $names } that RabbitMQ { $version } refuses.
export-no-refused-arguments = Left out the arguments that RabbitMQ refuses: { $names }.
export-no-refused-permissions = Left out the topic permissions of { $names } that RabbitMQ { $version } refuses.
export-no-policy-keys = Left out of the policy { $policy } what RabbitMQ { $version } refuses: { $keys }.
export-no-empty-policy = Left out the policy { $policy }, as it sets nothing that RabbitMQ { $version } knows.
export-placeholder-policy = The policy { $policy } keeps a weaker one from taking effect, so it stays. As it may not be empty, it sets queue-version 2, which is the default.
export-narrowed-policy = The policy { $policy } is now for classic queues only, as the keys that were left out had kept it off the others.
export-widened-policy = The policy { $policy } now applies to more queues, as the keys that were left out had kept it off them.
export-no-plugin-exchanges = Left out, with their bindings, the exchanges whose plugins do not come with RabbitMQ: { $names }.
export-skipped = Lost in the import: { $subject }. { $reason }
export-stand-in-arguments = These arguments and settings may hold secrets, so their values are replaced by stand-ins: { $names }.
export-stand-in-headers = These headers look like secrets, so their values are replaced by stand-ins, which route the same: { $names }.
export-stand-in-programs = What looks like a password or another secret is replaced by a stand-in in these programs: { $names }.
export-stand-in-passwords = The password of each URI in a name or a text is replaced by a stand-in.
export-no-programs = Left out the programs, which only the page runs: { $names }.
export-no-secret-arguments = Left out the arguments and settings that hold a secret, or a stand-in for one: { $names }.
export-no-secret-bindings = Left out the bindings to { $names } that have a header condition which looks like a secret.
export-needs-version = The policies keep keys of RabbitMQ { $release }, which { $version } refuses: { $keys }. The Compose export is for { $version }.
export-bare-vhosts = The scenario has no settings for these virtual hosts: { $names }. If the broker has one already, take its entry out of vhosts, or an import resets its description, tags and default queue type.
export-guest-unlimited = The user guest may do everything here, although the scenario limits it.
export-no-broker-settings = The scenario’s broker settings are not carried over: the real broker has its own acknowledgement timeout and disk.
export-only-ack-timeout = Of the scenario’s broker settings, only the acknowledgement timeout is carried over.
export-needs-cluster = Each resource refers to the RabbitmqCluster { $names }. If yours has another name, replace that.
export-needs-logins = The broker must already have the users that have permissions here: { $names }.
export-no-vhost-settings = Left out the settings of these virtual hosts that the format has no place for: { $names }.
export-not-internal = These exchanges are not internal here, as the format has no such setting: { $names }.
export-arguments-as-text = The arguments of these exchanges are all text here, as Terraform’s provider has no other type for them: { $names }.
export-no-policy-values = Left out the values of these policies that Terraform’s provider would send with another type: { $names }.

export-needs-exchange-types = The broker needs a plugin for each of these exchange types: { $names }.
export-needs-policy-plugins = The policies need these plugins on the broker: { $names }.
export-needs-vhosts = A client cannot make virtual hosts, so the broker must have { $names }. The Compose export starts one that does.
export-needs-users = The broker must have the users { $names }, with the password that is in AMQP_URL. The Compose export starts one that does.
export-needs-permissions = A client cannot set permissions, so those of { $names } are not carried over. The Compose export has them.
export-needs-policies = A client cannot set policies, so import the definitions export first. It has { $names }.
export-needs-default-type = A client cannot set a default queue type, so import the definitions export first. It has that of { $names }.

export-no-action = Not carried over: the scripted action at { $at }, { $action }.
export-memory-alarm = Only an operator can raise a memory alarm: run “{ $command }”, and end it by setting the old value again (0.6 by default). The program prints when a connection is blocked and unblocked.
export-no-owner = Left out the exclusive queues that have no consumer to own them: { $names }.
export-no-idle-producers = Left out the producers that have nothing to send, or nowhere to send it: { $names }.
export-no-idle-consumers = Left out the consumers that have no queue: { $names }.
export-no-messages-without-exchange = Left out the messages of { $names } that have no exchange.
export-own-connections = These share a connection in the scenario, but have one each here: { $names }.
export-no-new-channel = An error that closes the channel ends these producers, where the scenario opens a new one: { $names }.
export-simulated-in-part = The run is too long to try out, and was followed as far as { $at }. The silence after which the program ends is an estimate.
export-fresh-correlation-ids = Each call gets a new correlation ID, not the scenario’s: { $names }.
export-no-resent-calls = These do not send an unconfirmed call again: { $names }.
export-restart-after-crash = These come back after a crash or a second ack, but not after another channel error or the loss of their queue: { $names }.
export-no-nested-rules = Left out the rules of { $names } that compare a header with a list or a table.
export-plain-seconds = Only a plain number in the body counts as seconds of work, not a time with a unit: { $names }.
export-no-concurrent-polls = These poll, and so work on one message at a time here: { $names }.
export-never-blocking = This client library sends heartbeats from a thread of its own, so these never miss one and keep their connection: { $names }. The Python and JavaScript programs do block.
export-no-seed = The seed is not carried over, so chance falls differently in each run: { $names }.

## The short form: a file for each client. The first seven become comments in such a file.

short-needs-user = The broker must have the user { $names }, with the password that is in the address below.
short-may-not-declare = The user’s permissions are limited, so the exchanges and queues must be there already. The definitions export has them.
short-too-many = Its messages can reach too many queues to declare here, so import the definitions export first.
short-no-late-bindings = Left out the bindings to { $names } that the scenario makes later.
short-no-resend = The drawn producer sends an unconfirmed message again after { $delay }. This file does not; the all-in-one program does.
short-no-restart = The drawn consumer starts again { $delay } after a failure. This file does not; the all-in-one program does.
short-no-reconnect = The drawn consumer connects again after it has missed heartbeats. This file does not; the all-in-one program does.
short-files = File
short-all-in-one = All in one
short-purpose = The client { $client } on its own. It declares what it needs, so the files can be started in any order.

in-code = In code
in-code-nothing = This change is not in a client’s code.

into-code = Turn into code
into-code-languages = In Python or JavaScript, this client can be turned into code that runs here.
into-code-done = The client is now the program { $program }. Run it to see the same outcome.
into-code-shares-differently = It subscribes after the drawn consumers, so they take their turns in another order.
into-code-removed =
    { $count ->
        [one] One expectation or caption is
       *[other] { $count } expectations or captions are
    } gone, as the broker does not see what they ask about.
into-code-refused = { $client } stays drawn, as its program would not have the same outcome.
into-code-idle = It has nothing to send or to receive.
into-code-threads = It works on several messages at once. Python needs threads for that, and has none in this page. JavaScript can do it.
into-code-action = A program would react otherwise to the scenario’s action “{ $action }”.
into-code-shared-connection = A fault can reach it through its shared connection, and a program has a connection of its own.
into-code-temporary-queue = The program would declare the queue { $queue } itself, and that queue would then not live or be bound as it is now.
into-code-unseen-loss = It loses auto-acknowledged messages. Inside a program, the broker cannot see that.
into-code-goes-on = It goes on after an error, a cancellation or a late reply, where the program would have ended.
into-code-waits = The program would wait for a confirm or a reply, and so send at other times.
into-code-order = The outcome depends on which client goes first in the same instant, and a program has another place in that order.
