//! The examples at the end of each `--help`.

pub(crate) const ALL: &str = "Examples:
  hopscope run content/examples/fair-dispatch.toml
  hopscope route definitions.json --exchange orders --key order.eu.paid
  hopscope check k8s/*.yaml
  hopscope export scenario.toml --to python
  hopscope serve

Each command has more: hopscope run --help";

pub(crate) const RUN: &str = "It exits with 1 if an [[expect]] of the scenario is not met.

Examples:
  hopscope run content/examples/fair-dispatch.toml
  hopscope run scenario.toml --until 90s --json
  hopscope run clients.toml exchanges.yaml queues.yaml
  cat scenario.toml | hopscope run - | head";

pub(crate) const SWEEP: &str = "SETTING is seed, consumer.NAME.KEY, producer.NAME.KEY or queue.NAME.KEY, and
the name * stands for all. KEY is a key of the file or a queue's argument, or
instances for a consumer, or rate (messages per second) for a producer.
VALUES is a list such as 1,5,20, or a range: 1..8, 0..100:10, 1s..5s:500ms.

Wait is the time from entering a queue to the first delivery. Latency runs from
publish to done, so it includes the wait inside a consumer.

Examples:
  hopscope sweep content/examples/fair-dispatch.toml --vary 'consumer.*.prefetch=1..4'
  hopscope sweep scenario.toml --vary producer.api.rate=10..50:10 --until 1h --json
  hopscope sweep scenario.toml --vary consumer.worker.instances=2..5 --vary consumer.worker.prefetch=1,10";

pub(crate) const ROUTE: &str = "Examples:
  hopscope route definitions.json --exchange orders --key order.eu.paid
  hopscope route definitions.json --vhost staging --exchange alerts --header level=3 --json
  rabbitmqctl -q export_definitions - | hopscope route - --exchange amq.topic --key a.b";

pub(crate) const CHECK: &str = "With --rabbitmq 4.3, it first lists what 4.3 refuses or does
differently in a 4.2 system.

It exits with 1 if the file cannot be opened, or has a finding that --fail-on names.
Each finding ends with the name of its rule, in brackets. The rule refused-on-import
is for entries that were skipped because RabbitMQ refuses them.

Examples:
  hopscope check scenario.toml
  hopscope check definitions.json --json
  terraform show -json | hopscope check -
  hopscope check definitions.json --fail-on dead-end,delivery-limit-drops
  hopscope check definitions.json --fail-on all --except unknown-argument
  hopscope check definitions.json --rabbitmq 4.3 --fail-on upgrade";

pub(crate) const REPLAY: &str = "Examples:
  hopscope replay cases.json > answered.json
  hopscope replay tests/conformance/cases/routing.json --check";

pub(crate) const EXPORT: &str = "Examples:
  hopscope export scenario.toml --to definitions > definitions.json
  hopscope export scenario.toml --to python > system.py
  hopscope export definitions.json --to operator > topology.yaml
  hopscope export definitions.json --to mermaid";

pub(crate) const RENDER: &str = "Examples:
  hopscope render definitions.json > diagram.svg
  hopscope render scenario.toml --at 5s > moment.svg
  hopscope render scenario.toml --animated > run.svg";

pub(crate) const SERVE: &str =
    "It speaks AMQP 0-9-1 and a part of the management API. Log in as guest, with the
password guest. It keeps nothing on disk, so it is for learning and tests.

Examples:
  hopscope serve
  hopscope serve definitions.json --rabbitmq 4.2
  hopscope serve --port 0 --http-port 0
  HOPSCOPE_PASSWORD=secret hopscope serve --bind 0.0.0.0";

pub(crate) const GRADE: &str =
    "Each drawing is simulated again, against your copy of its lesson. A file that
cannot be marked is named in its row, and the exit code is still 0. Code is not
run: mark that in the page.

Examples:
  hopscope grade course.toml answers/*.json
  hopscope grade course.toml answers/*.json --csv > marks.csv
  hopscope grade lesson.toml drawing.toml --json";

pub(crate) const SCHEMA: &str = "Examples:
  hopscope schema > scenario.schema.json
  hopscope schema course > course.schema.json

Then begin a scenario with the line: #:schema ./scenario.schema.json";
