#!/usr/bin/env bash
# Starts a throw-away RabbitMQ on loopback. It records new random conversations and compares
# Hopscope's answers, then imports and runs the exports. Run it through ./dev conformance.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
count=${1:-100}
first_seed=${FIRST_SEED:-$((RANDOM * 1000))}
tools=tests/conformance/tools
results=target/conformance
AMQPLIB=2.4.4
# Not RabbitMQ's usual port, so that a broker of your own is never touched.
export AMQP_PORT=${AMQP_PORT:-5699}

# Finds or installs a language's client, and fails if it cannot.
have_client() {
  case $1 in
    python | rust) ;;
    javascript)
      local prefix=$CACHE/amqplib-$AMQPLIB
      export NODE_PATH=$prefix/node_modules
      need_program npm npm nodejs
      [ -d "$NODE_PATH/amqplib" ] ||
        npm install --prefix "$prefix" --no-audit --no-fund "amqplib@$AMQPLIB" >&2
      ;;
    java)
      local jars=/usr/share/java
      has javac || from_apt default-jdk-headless || return 1
      [ -n "${AMQP_CLIENT_JARS:-}" ] && return
      export AMQP_CLIENT_JARS=$jars/amqp-client.jar:$jars/slf4j-api.jar:$jars/slf4j-nop.jar
      [ -e "$jars/amqp-client.jar" ] || from_apt librabbitmq-client-java libslf4j-java
      ;;
    csharp)
      # Neither Debian nor conda-forge has RabbitMQ.Client 7.
      export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
      has dotnet && [ -e "${RABBITMQ_CLIENT_DLL:-}" ]
      ;;
    *) give_up "LANGUAGES may have python, javascript, java, rust and csharp, but not $1" ;;
  esac
}

ready=()
for language in ${LANGUAGES-python javascript java rust csharp}; do
  if have_client "$language"; then
    ready+=("$language")
  else
    say "Not running the $language programs: tests/conformance/README.md says what they need"
  fi
done

mkdir -p "$results"
echo "==> Starting RabbitMQ $RABBITMQ on 127.0.0.1:$AMQP_PORT; its log is $results/broker.log"
"$tools/broker.sh" >"$results/broker.log" 2>&1 &
server=$!
trap '"$tools/broker.sh" rabbitmqctl -q stop || true' EXIT
until grep -qs 'completed with' "$results/broker.log"; do
  kill -0 "$server" || { cat "$results/broker.log" >&2; exit 1; }
  sleep 1
done

status=0
if [ "$count" -gt 0 ]; then
  echo "==> Recording $count programs from seed $first_seed"
  python3 "$tools/generate.py" "$results/programs.json" --first-seed "$first_seed" --count "$count" --jobs 8
  target/release/hopscope replay --check --rabbitmq "$RABBITMQ" "$results/programs.json" || status=1
fi

echo "==> Importing exported definitions"
read -ra more <<<"${MORE_DEFINITIONS:-}"
python3 "$tools/import_definitions.py" content/examples/*.toml tests/conformance/scenarios/*.toml \
  "${more[@]}" || status=1

echo "==> Running exported programs in: ${ready[*]}"
LANGUAGES=${ready[*]} cargo test --locked --quiet --test native -- --ignored on_a_real_broker || status=1
exit "$status"
