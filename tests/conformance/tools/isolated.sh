#!/usr/bin/env bash
# Runs a command beside a new broker on RabbitMQ's usual ports, in a network that has nothing else.
#   isolated.sh rabbitmq|hopscope LOG FOLDER COMMAND...
# The clients' suites assume those ports. The namespaces keep them from any other broker or host, and end
# every process with the command.
set -euo pipefail
if [ $$ != 1 ]; then
  exec unshare --map-root-user --net --pid --mount-proc --kill-child "$0" "$@"
fi
# shellcheck source=scripts/brokers.sh
source scripts/brokers.sh
ip link set lo up
export AMQP_PORT=5672 WITH_IPV6=1
"start_$1" "$2"
trap - EXIT
cd "$3"
"${@:4}"
