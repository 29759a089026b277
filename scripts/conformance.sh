#!/usr/bin/env bash
# Starts a throw-away RabbitMQ on loopback. It records new random conversations and compares
# Hopscope's answers, then imports and runs the exports. Run it through ./dev conformance.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
# shellcheck source=scripts/brokers.sh
source scripts/brokers.sh
# shellcheck source=scripts/exports.sh
source scripts/exports.sh
count=${1:-100}
first_seed=${FIRST_SEED:-$((RANDOM * 1000))}
tools=tests/conformance/tools
results=target/conformance
# Not RabbitMQ's usual port, so that a broker of your own is never touched.
export AMQP_PORT=${AMQP_PORT:-5699}

mkdir -p "$results"
start_rabbitmq "$results/broker.log"

status=0
if [ "$count" -gt 0 ]; then
  echo "==> Recording $count programs from seed $first_seed"
  python3 "$tools/generate.py" "$results/programs.json" --first-seed "$first_seed" --count "$count" --jobs 8
  target/release/hopscope replay --check --rabbitmq "$RABBITMQ" "$results/programs.json" || status=1
fi

check_definitions || status=1
check_programs || status=1
# The lessons are for 4.3, and get a broker of their own on the usual port.
[ "$RABBITMQ" != 4.3 ] || scripts/conformance-lessons.sh || status=1
exit "$status"
