# shellcheck shell=bash
# Starts a throw-away broker on loopback: AMQP on $AMQP_PORT, and management 10000 above. It has the version
# $RABBITMQ, and stops when the calling script ends.

# wait_for_broker PID LOG COMMAND...: waits until COMMAND succeeds.
wait_for_broker() {
  local pid=$1 log=$2
  shift 2
  until "$@" 2>/dev/null; do
    kill -0 "$pid" || { cat "$log" >&2; exit 1; }
    sleep 0.2
  done
}

# start_rabbitmq LOG
start_rabbitmq() {
  echo "==> Starting RabbitMQ $RABBITMQ on 127.0.0.1:$AMQP_PORT; its log is $1"
  : >"$1"
  tests/conformance/tools/broker.sh >"$1" 2>&1 &
  trap 'tests/conformance/tools/broker.sh rabbitmqctl -q stop || true' EXIT
  wait_for_broker $! "$1" grep -q 'completed with' "$1"
}

# start_hopscope LOG [FILE]
start_hopscope() {
  echo "==> Starting hopscope serve as $RABBITMQ on 127.0.0.1:$AMQP_PORT; its log is $1"
  : >"$1"
  "$HOPSCOPE" serve "${@:2}" --rabbitmq "$RABBITMQ" --port "$AMQP_PORT" --http-port $((AMQP_PORT + 10000)) >"$1" 2>&1 &
  # shellcheck disable=SC2064 # The process is the one that has just started.
  trap "kill $! && wait $! || true" EXIT
  wait_for_broker $! "$1" grep -q ":$((AMQP_PORT + 10000))" "$1"
}
