# shellcheck shell=bash
# Checks the exported definitions and programs on the broker at $AMQP_PORT.

AMQPLIB=2.4.4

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

check_definitions() {
  local more
  echo "==> Importing exported definitions"
  read -ra more <<<"${MORE_DEFINITIONS:-}"
  python3 tests/conformance/tools/import_definitions.py content/examples/*.toml tests/conformance/scenarios/*.toml \
    "${more[@]}"
}

check_programs() {
  local language ready=()
  for language in ${LANGUAGES-python javascript java rust csharp}; do
    if have_client "$language"; then
      ready+=("$language")
    else
      say "Not running the $language programs: tests/conformance/README.md says what they need"
    fi
  done
  echo "==> Running exported programs in: ${ready[*]}"
  LANGUAGES=${ready[*]} cargo test --locked --quiet --test native -- --ignored on_a_real_broker
}
