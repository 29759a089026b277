#!/usr/bin/env bash
# Starts a throw-away RabbitMQ on loopback, records new random programs on it, and compares
# Hopscope's answers. Run it through ./dev conformance, which installs what it needs.
set -euo pipefail
count=${1:-20}
first_seed=${FIRST_SEED:-$((RANDOM * 1000))}
tools=tests/conformance/tools
results=target/conformance
# Not RabbitMQ's usual port, so that a broker of your own is never touched.
export AMQP_PORT=${AMQP_PORT:-5699}

mkdir -p "$results"
echo "==> Starting RabbitMQ on 127.0.0.1:$AMQP_PORT; its log is $results/broker.log"
"$tools/broker.sh" >"$results/broker.log" 2>&1 &
server=$!
trap '"$tools/broker.sh" rabbitmqctl -q stop || true' EXIT
until grep -q 'completed with' "$results/broker.log"; do
  kill -0 "$server" || { cat "$results/broker.log" >&2; exit 1; }
  sleep 1
done

status=0
for flavour in random quorum ttl policies transactions; do
  echo "==> Recording $count '$flavour' programs from seed $first_seed"
  python3 "$tools/generate.py" "$results/$flavour.json" \
    --flavour "$flavour" --first-seed "$first_seed" --count "$count" --jobs 6
  target/release/hopscope replay --check "$results/$flavour.json" || status=1
done
exit "$status"
