#!/usr/bin/env bash
# Checks `hopscope serve` over TCP, with the parts that are named or with all. Run it through ./dev conformance serve.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
# shellcheck source=scripts/brokers.sh
source scripts/brokers.sh
# shellcheck source=scripts/exports.sh
source scripts/exports.sh
tools=tests/conformance/tools
results=target/conformance
# The last releases whose packages have their tests. pika's is in Debian, as its package on PyPI has none.
PIKA_WITH_TESTS=1.3.2-1 PIKA_DEBIAN_RELEASE=trixie
AMQPLIB_WITH_TESTS=2.1.0
# Not RabbitMQ's usual port, so that a broker of your own is never touched.
export AMQP_PORT=${AMQP_PORT:-5699}
export HOPSCOPE=${HOPSCOPE:-$PWD/target/release/hopscope}

# Installs the clients, and unpacks the packages that hold their tests.
need_suites() {
  export CLIENT_SUITES=$CACHE/client-suites
  local pins=tests/conformance/suites/requirements.txt sources=$CLIENT_SUITES/sources wanted package clients
  need_program npm npm nodejs
  # In a subshell, as its Python must not hide the one that has the tools' pika.
  (from_pypi client-suites "$pins")
  wanted="$(cat "$pins") $PIKA_WITH_TESTS $AMQPLIB_WITH_TESTS"
  [ "$(cat "$sources/.complete" 2>/dev/null)" != "$wanted" ] || return 0
  say "Unpacking the clients' tests into $sources"
  rm -rf "$sources"
  from_debian "$sources/downloads" deb-src "$PIKA_DEBIAN_RELEASE" source --download-only "python-pika=$PIKA_WITH_TESTS" ||
    give_up "pika's tests need Debian's apt"
  mapfile -t clients < <(grep -E '^(aio-pika|aiormq|amqp|kombu)==' "$pins")
  "$CLIENT_SUITES/bin/pip" download --quiet --no-deps --no-binary aio-pika,aiormq,amqp,kombu \
    --dest "$sources/downloads" "${clients[@]}" >&2
  npm pack --silent --pack-destination "$sources/downloads" "amqplib@$AMQPLIB_WITH_TESTS" >/dev/null
  for package in "$sources"/downloads/*gz; do
    tar -xzf "$package" -C "$sources"
  done
  mv "$sources/package" "$sources/amqplib-$AMQPLIB_WITH_TESTS"
  rm -rf "$sources/downloads"
  echo "$wanted" >"$sources/.complete"
}

# on_hopscope PART COMMAND...: runs the command beside a new server.
on_hopscope() (
  start_hopscope "$results/serve-$RABBITMQ-$1.log" tests/conformance/serve.toml
  BROKER=hopscope "${@:2}"
)

mkdir -p "$results"
[ $# -gt 0 ] || set -- suites cases definitions programs
status=0
for part in "$@"; do
  case $part in
    suites) need_suites; python3 "$tools/run_suites.py" || status=1 ;;
    pika | aio-pika | aiormq | kombu | py-amqp | amqplib) need_suites; python3 "$tools/run_suites.py" "$part" || status=1 ;;
    cases) on_hopscope cases python3 "$tools/check_cases.py" || status=1 ;;
    definitions | programs) on_hopscope "$part" "check_$part" || status=1 ;;
    *) give_up "the parts are suites, a client's name, cases, definitions and programs, but not $part" ;;
  esac
done
exit "$status"
