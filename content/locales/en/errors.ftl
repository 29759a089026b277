# Errors in files, links and lessons, and those of the command line. They have no capital and no full stop.

error-case-step = case "{ $case }", step { $step }: { $cause }
error-case-no-action = it has no "do"
error-case-bad-wait = "ms" must be a whole number
error-case-wait-too-long = it waits past the end of the simulation's clock
error-case-bad-channel = "on" must look like "a/1", not "{ $on }"
error-case-not-of-type = this is not a value of the type { $tag }
error-case-bad-fields = { $reason }
error-case-refused = { $reason }
error-cases-for-scenario = this is not a scenario. A JSON list, or an object with `steps`, is read as conformance cases, which the app's Open and `hopscope replay` play
error-recording-for-scenario = this is the recording of a run. The app's Open plays it, and Save there gives its topology as a scenario
error-archive = this is a zip archive. Unpack it, and use the files in it
error-markdown-fence = the first line is a Markdown fence. Delete it and the closing one, which both begin with three backticks
error-other-kind-of-file = this is { $found ->
    [cases] a file of conformance cases
    [lesson] a lesson
    [course] a course
    [hand-in] a learner’s hand-in
   *[progress] a learner’s saved progress
}, where { $wanted ->
    [cases] a file of conformance cases
    [course] a lesson or a course
    [hand-in] a hand-in or a scenario
   *[system] a scenario, a definitions file or a manifest
} is needed

error-at-place = line { $line }, column { $column }: { $cause }
error-empty-file = the file is empty
error-file-too-large = the file is larger than the limit of { $megabytes } MB
error-not-utf8 = this is not UTF-8 text; save the file as UTF-8
error-unknown-format = this file has format { $format }, and this version of Hopscope reads format { $newest }
error-needs-other-file = this scenario builds on `{ $path }`, and other files cannot be read from here; open the two together, or use `hopscope run`
error-too-many = there are { $count } { $what ->
   *[nodes] nodes
    [bindings] bindings
    [policies] policies
    [parameters] parameters
    [notes] notes
    [programs] programs
    [watches] captions and expectations
    }, and the limit is { $limit }
error-empty = `{ $key }` cannot be empty
error-line-break = `{ $key }` cannot have a line break
error-interval-too-short = `{ $key }` must be at least { $least }
error-duplicate-name = there is already { $kind ->
    [exchange] an exchange
   *[other] a { $kind }
    } named `{ $name }`
error-duplicate-program = there is already a program named "{ $name }"
error-not-a-file-name = "{ $name }" cannot be the name of a file. It must not begin with a dot, or have any of `/ \ : * ? " < > |`
error-too-many-copies = `copies` can be at most { $most }
error-duplicate-permission = there is already a permission for `{ $user }` in vhost `{ $vhost }`
error-duplicate-topic-permission = `{ $user }` has two topic permissions for `{ $exchange }`
error-duplicate-binding = there is already a binding from `{ $source }` to `{ $destination }` with the key `{ $key }`
error-unknown-name = there is no { $kind } named `{ $name }`{ $hint }
error-binding-destination = a binding needs either `queue` or `exchange`, to say where it leads
error-refused = { $reply }{ $hint }
error-chance-out-of-range = `chance` must be from 0 to 1
error-counts-from-one = `{ $key }` counts from 1
error-concurrency-out-of-range = `concurrency` must be from 1 to { $most }
error-blocking-with-concurrency = a blocking consumer has one thread, so its `concurrency` must be 1
error-heartbeat-out-of-range = `heartbeat` must be a whole number of seconds, up to 65,535
error-duplicate-subscription = the consumer already reads the queue "{ $name }"
error-resend-without-confirm = `resend` needs `confirm = true`: without confirms, a producer cannot know what to send again
error-no-headers-to-keep = `keep_headers` is for what a consumer publishes: a producer has no incoming message
error-template-without-number = a template needs `{"{"}n{"}"}`, which becomes the number of the message; write a text that does not vary in plain quotes
error-timed-consumer-publish = a consumer publishes once, when its work is done, so `at`, `every` and `count` do not apply
error-action-needs-no-target = this action needs no target
error-action-needs-target = this action needs one `{ $kind }`
error-action-needs-client = this action needs one `producer` or one `consumer`
error-action-cannot-last = this action happens at once, so `for` does not apply
error-not-for-program = `{ $what }` does not apply to a program
error-caption-at-and-on = give `at` or `on`, not both
error-caption-never-shown = `on` must name something that happens
error-key-not-for-event = `{ $key }` does not apply to the event `{ $event }`
error-several-bounds = give only one of `count`, `min` with `max`, `bodies` and `keys`
error-max-below-min = `max` is less than `min`
error-by-before-from = `by` is before `from`
error-unknown-why = `why` must be one of: { $known }
error-expectation-count = expected { $expectation }, and found { $count }
error-expectation-list = expected { $expectation }, and found { $count }: [{ $found }]
error-expectation-duration = expected { $expectation }, and found { $statistic } = { $found }
error-expectation-no-duration = expected { $expectation }, and found no time to measure
error-read-as-scenario = { $cause } (the file has `{ $key }`, so it is a scenario, not definitions)
error-in-base = in { $path }, { $error }
error-base-not-definitions = { $path } is not a RabbitMQ definitions file
error-base-is-scenario = { $path } is not a RabbitMQ definitions file: it has `{ $key }`, which belongs in a scenario
error-cannot-read = cannot read { $path }: { $detail }
error-cannot-decode = { $path }: { $error }
error-files-conflict = { $kind ->
    [exchange] the exchange
    [policy] the policy
    [permission] the permission of
    [topic_permission] the topic permission of
    [parameter] the parameter
    [vhost] the virtual host
   *[queue] the queue
    } `{ $name }` has other settings in { $other }; make the two agree, or remove one
error-several-scenarios = only one of the files may be a scenario, and { $other } is one too
error-no-manifests = the code that reads the files of Kubernetes, Helm and Terraform could not be loaded
error-no-topology = this has no RabbitMQ topology: no resource of the Messaging Topology Operator or of Terraform’s `rabbitmq` provider, and no definitions. A running broker gives its own with `rabbitmqctl export_definitions definitions.json`
error-manifest-syntax = this is not valid { $language }: { $detail }
error-manifest-too-complex = this is nested too deeply, or expands to too much
error-manifest-no-separator = `{ $key }` is here a second time; put a line with `---` between two resources
error-manifest-unknown-kind = the `kind` of this resource is none of the operator’s: Queue, Exchange, Binding, Policy, OperatorPolicy, Vhost, User, Permission, TopicPermission, SuperStream, Shovel, Federation, SchemaReplication
error-manifest-missing-key = this resource needs `{ $key }`
error-manifest-wrong-type = `{ $key }` must be { $wanted ->
    [flag] true or false
    [integer] a whole number
    [list] a list
    [map] a map of keys and values
   *[text] text; put it in quotes
    }
error-manifest-partition-keys = `routingKeys` must have one key for each of the `partitions`
error-is-kustomization = this is a kustomization, which only names other files. Run `kubectl kustomize FOLDER > topology.yaml`, and open that file
error-is-helm-template = this is a Helm template, which only Helm can fill in. Run `helm template CHART -f values.yaml > topology.yaml`, and open that file
error-is-terraform-source = only Terraform can evaluate this file. Run `terraform show -json > topology.json`, and open that file. For a saved plan, put its name after `-json`
error-is-asyncapi = this is an AsyncAPI document, which does not say how a broker routes. Run `rabbitmqctl export_definitions definitions.json`, and open that file
error-is-listing = this is a listing from the management API or `rabbitmqctl`, which has only a part of the topology. Run `rabbitmqctl export_definitions definitions.json`, and open that file
error-is-kubectl-listing = this is a listing from `kubectl get`, which names the resources without their settings. Run `kubectl get queues,exchanges,bindings.rabbitmq.com,policies.rabbitmq.com,vhosts -A -o yaml > topology.yaml`, and open that file
error-browser-cannot-read = the browser could not read it
error-nothing-to-draw = there is nothing in it to draw
error-link-too-many-containers = it has more than the limit of { $limit } tables and lists
error-too-many-methods = external clients have sent more methods than the limit of { $limit }
error-too-many-commands = there are more operator's commands than the limit of { $limit }
error-unsupported-command = this command cannot be recorded in a run
error-link-out-of-order = its actions are out of order
error-lesson-too-large = the lesson is larger than the limit of { $kilobytes } KB
error-list-length = this list must have from { $least } to { $most } entries
error-link-not-web = `link` must start with https:// or http://
error-unknown-term = the glossary has no term `{ $term }`
error-nothing-to-remove = the start has no such { $section } to remove
error-solution-fails = the solution does not solve the lesson: { $why }
error-start-solves = the start already meets every goal
error-wrong-answer-solves = this wrong answer solves the lesson
error-not-one-option = exactly one option must come true, but { $options }
error-lesson-run-too-long = this run does not end within { $events } events; give the lesson an earlier `until`
error-variation-with-programs = a lesson with programs cannot have a `variation`, as programs run only when the reader presses Run
error-not-once-in-program = this text is not in the program exactly once: { $text }
error-replace = `replace` needs a program of the start, and pairs of texts
error-unset = `unset` needs a list of keys
error-no-solution = the lesson has no `solution`; a copy that needs none has `for_learners = true`
error-course-too-large = a course may have at most { $lessons } lessons and { $megabytes } MB
error-lesson-without-id = a lesson in a course needs an `id`
error-repeated-lesson = the lesson { $id } is in the course twice
error-unknown-lesson-id = there is no lesson { $id }{ $hint }
error-lesson-in-no-chapter = no chapter has the lesson { $id }
error-no-lessons = the course has no lesson
error-changes-locked-part = it changes what is given; add "{ $part }" to `free` to allow that
error-goal = goal { $number } { $state }
error-option = option { $number } { $state }
error-assertion-true = is true
error-variation-cannot-run = has a variation that cannot be run
error-unknown-lesson = there is no lesson `{ $id }`; there are: { $known }
error-cannot-write = cannot write the result: { $detail }
error-needs-count-or-until = { $cause }. Give it a count, or use --until
error-needs-until = { $cause }. Use --until
error-runs-without-result = runs without a result: { $failed } of { $count }
error-sweep-not-a-setting = { $text } is not a setting, such as consumer.worker.prefetch, producer.api.rate, queue.jobs.x-max-length or seed
error-sweep-setting-twice = { $setting } is given twice
error-sweep-no-such-nodes = { $setting } matches nothing in this scenario
error-sweep-no-repeated-message = the producer `{ $producer }` repeats no message: give one `every` or `count`
error-sweep-unknown-argument = a queue has no argument `{ $name }`{ $hint }
error-sweep-no-values = the setting needs values, such as 1,5,20 or 1..8
error-sweep-bad-range = { $text } is not a range that rises, such as 1..8, 0..100:10 or 1s..5s:500ms
error-sweep-range-without-step = { $text } needs a step, as in ~1s..~3s:500ms
error-sweep-one-run = give at least two values. A range of times needs a step, as in 1s..5s:1s
error-sweep-too-many-runs = a sweep has at most { $limit } runs
error-sweep-refused = { $setting } cannot be { $value }: { $cause }
error-sweep-number-out-of-range = it must be a number from { $least } to { $most }
error-sweep-no-end = { $cause }. Give a time to stop at
error-sweep-has-programs = a sweep cannot run programs, and its results would be wrong without them
error-choose-vhost = NOT_ALLOWED - vhost { $vhost } not found; choose one of { "{" }{ $known }{ "}" } with --vhost
error-header-syntax = expected NAME=VALUE
error-cases-differ = { $differing } of { $count } cases differ
error-unknown-rule = there is no such rule{ $hint }
error-chosen-rules-found = { $count ->
        [one] one finding fails
       *[other] { $count } findings fail
    } the check: { $rules }
error-port-taken = { $address } is in use, perhaps by RabbitMQ or another Hopscope. Stop that, or choose another port with { $option }
error-cannot-listen = cannot listen on { $address }: { $detail }
error-needs-password = other machines can reach { $address }, so it needs a password other than guest. Set HOPSCOPE_PASSWORD, or give --password
error-broker-stopped = the broker has stopped: { $cause }
error-no-page = This build of Hopscope has no page. Get a release's binary, make one with ./dev build, or give --page a folder that has the site.
error-has-programs = this scenario has programs, which only the page can run, and a result without them would be wrong. Open it in the page, or start `hopscope serve` with it and run the programs against that
error-not-a-page = { $path } has no index.html. Give --page the folder of the site, such as dist
serve-channel-closed = { $client }: channel { $channel } was closed: { $reason }
serve-connection-closed = { $client }: the connection was closed: { $reason }
serve-older-version-accepts = hint: RabbitMQ { $version } accepts this. To simulate it, start with --rabbitmq { $version }
serve-missed-heartbeats = { $client }: the connection was closed, as it missed its heartbeats (timeout { $timeout })
serve-handshake-timed-out = { $client }: the socket was closed, as it did not open a connection within { $timeout }
serve-stopped-reading = { $client }: the connection was closed, as it read nothing for { $timeout }
serve-cannot-accept = cannot accept a connection: { $detail }
serve-broker-is-down = { $client }: the socket was closed, as the broker is down for a restart
serve-malformed-method = { $client }: the socket was closed, as the client sent a method that cannot be read
serve-speaks-other-protocol = { $client }: the client did not begin with the header of AMQP 0-9-1
serve-speaks-http = { $client }: the client sent HTTP to the port for AMQP. The page and the management API have a port of their own
serve-speaks-amqp-1 = { $client }: the client speaks AMQP 1.0, and Hopscope only AMQP 0-9-1. Use a library for that, such as pika or amqplib
serve-speaks-tls = { $client }: the client speaks TLS, which Hopscope does not. Connect with amqp:// in place of amqps://
serve-memory-full = memory alarm: the messages take more than { $limit } MB, so publishers are blocked. Consume or purge some, or raise --memory-limit
serve-memory-freed = the messages are below the memory limit again
serve-parameter-skipped = the import skipped the parameter { $name } of { $component }, which is not simulated
serve-user-skipped = the user { $name } was not imported: { $reason }
