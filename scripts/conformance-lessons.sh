#!/usr/bin/env bash
# Runs the solutions of the chapter "Write it yourself" on a throw-away RabbitMQ, in Python and JavaScript.
# Run it through ./dev conformance. Its arguments go to run_lessons.py.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
tools=tests/conformance/tools

need_node
mkdir -p target/conformance
cargo run --locked --quiet --example lesson-programs
echo "==> Running the lessons' solutions"
"$tools/isolated.sh" rabbitmq target/conformance/lessons-broker.log . python3 "$tools/run_lessons.py" target/lessons "$@"
