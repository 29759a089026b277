# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. They go in a cache outside the checkout.

CACHE=${HOPSCOPE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hopscope}
PINNED_RUST=1.96.0
BINARYEN=121
WASM_BINDGEN_RELEASES=${WASM_BINDGEN_RELEASES:-https://github.com/wasm-bindgen/wasm-bindgen/releases/download}

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
use() { export PATH="$1/bin:$PATH"; }

give_up() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local prefix=$CACHE/$1
  shift
  if [ ! -e "$prefix/.complete" ]; then
    has micromamba || return 1
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  use "$prefix"
}

from_apt() {
  has apt-get || return 1
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq "$@" >&2
}

# from_crates NAME VERSION PROGRAM
from_crates() {
  local prefix=$CACHE/$1-$2
  if [ ! -x "$prefix/bin/$3" ]; then
    say "Compiling $1 $2 into $prefix. This takes up to 7 minutes, and only once"
    cargo install --locked --root "$prefix" --version "$2" "$1" >&2
  fi
  use "$prefix"
}

# need_program PROGRAM DEBIAN-PACKAGE CONDA-PACKAGE
need_program() {
  has "$1" || from_conda "$3" "$3" || from_apt "$2" || give_up "please install $1"
}

is_rust_new_enough() {
  local wanted
  wanted=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  has rustc && [ "$(rustc --version | cut -d. -f2)" -ge "$wanted" ]
}

is_rust_complete() {
  is_rust_new_enough &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

need_rust() {
  is_rust_complete && return
  if [ ! -e "$CACHE/rust/.complete" ] && has rustup && is_rust_new_enough; then
    say "Adding the wasm target, clippy and rustfmt with rustup"
    rustup target add wasm32-unknown-unknown >&2 && rustup component add clippy rustfmt >&2 && return
  fi
  from_conda rust "rust=$PINNED_RUST" "rust-std-wasm32-unknown-unknown=$PINNED_RUST" ||
    give_up "Hopscope needs a recent Rust with the wasm target: install or update it with rustup"
}

# Downloads the build that wasm-bindgen's makers publish for this system, if they can be reached.
download_wasm_bindgen() {
  local prefix=$CACHE/wasm-bindgen-cli-$1 system
  case $(uname -sm) in
    "Linux x86_64") system=x86_64-unknown-linux-musl ;;
    "Linux aarch64") system=aarch64-unknown-linux-gnu ;;
    "Darwin x86_64") system=x86_64-apple-darwin ;;
    "Darwin arm64") system=aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
  if [ ! -x "$prefix/bin/wasm-bindgen" ]; then
    say "Downloading wasm-bindgen $1 into $prefix"
    rm -rf "$prefix"
    mkdir -p "$prefix/download"
    curl --fail --silent --show-error --location --connect-timeout 10 \
      --output "$prefix/download.tar.gz" "$WASM_BINDGEN_RELEASES/$1/wasm-bindgen-$1-$system.tar.gz" &&
      tar -xzf "$prefix/download.tar.gz" -C "$prefix/download" --strip-components 1 &&
      "$prefix/download/wasm-bindgen" --version >&2 &&
      mv "$prefix/download" "$prefix/bin" || return 1
  fi
  use "$prefix"
}

need_web_tools() {
  need_rust
  export TRUNK_SKIP_VERSION_CHECK=true
  has trunk || from_conda trunk trunk || from_crates trunk 0.21.14 trunk
  # The program must have the same version as the library.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    download_wasm_bindgen "$version" || from_crates wasm-bindgen-cli "$version" wasm-bindgen
}

need_widget_tools() {
  need_node
  need_program xz xz-utils xz
  # A system's own binaryen is often too old for what Rust writes.
  from_conda binaryen "binaryen=$BINARYEN" || has wasm-opt || from_apt binaryen ||
    give_up "please install binaryen $BINARYEN or later"
}

# The widget compiles the standard library for size. That takes unstable options, so the version is fixed.
need_rust_sources() {
  from_conda "rust-with-sources" {rust,rust-src,rust-std-wasm32-unknown-unknown}"=$PINNED_RUST" && return
  export RUSTUP_TOOLCHAIN=$PINNED_RUST
  rustup toolchain install "$PINNED_RUST" --profile minimal --component rust-src --target wasm32-unknown-unknown >&2 ||
    give_up "the widget needs Rust $PINNED_RUST with its sources, from rustup or micromamba"
}

need_browser() {
  if [ -z "${CHROMIUM:-}" ] && ! { has chromium && has chromedriver; }; then
    from_apt chromium chromium-driver ||
      give_up "please install Chromium and chromedriver, or set CHROMIUM to a Chrome of yours"
  fi
  CHROMIUM=${CHROMIUM:-$(command -v chromium)}
  export CHROMIUM
}

need_fuzz_package() {
  mkdir -p target/fuzz
  cp -p fuzz/manifest.toml target/fuzz/Cargo.toml
  cp Cargo.lock target/fuzz
}

need_firefox() {
  { has firefox && has geckodriver; } || from_conda firefox firefox geckodriver ||
    give_up "please install Firefox and geckodriver"
  # conda-forge's `firefox` is a script, and geckodriver wants the program.
  FIREFOX=${FIREFOX:-$(command -v firefox)}
  [ ! -x "${FIREFOX%/*}/FirefoxApp/firefox" ] || FIREFOX=${FIREFOX%/*}/FirefoxApp/firefox
  export FIREFOX
}

write_webdriver_settings() {
  mkdir -p target
  export WASM_BINDGEN_TEST_WEBDRIVER_JSON=$PWD/target/webdriver.json
  export WASM_BINDGEN_TEST_TIMEOUT=90
  cat >"$WASM_BINDGEN_TEST_WEBDRIVER_JSON" <<JSON
{"goog:chromeOptions": {"binary": "$CHROMIUM",
  "args": ["--disable-background-networking", "--disable-component-update", "--disable-sync"]},
 "moz:firefoxOptions": {"binary": "$FIREFOX"}}
JSON
}

need_node() {
  need_program npm npm nodejs
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the JavaScript tools with npm"
    npm ci --no-audit --no-fund >&2
  fi
}

# from_pypi FOLDER REQUIREMENTS
from_pypi() {
  local prefix=$CACHE/$1 wanted=$2
  if ! cmp -s "$wanted" "$prefix/requirements.txt"; then
    need_program python3 python3 python
    say "Installing $wanted into $prefix"
    python3 -m venv "$prefix" || { from_apt python3-venv && python3 -m venv "$prefix"; }
    "$prefix/bin/pip" install --quiet --requirement "$wanted" >&2
    cp "$wanted" "$prefix/requirements.txt"
  fi
  use "$prefix"
}

need_python_tools() { from_pypi python tests/conformance/tools/requirements.txt; }
need_mkdocs() { from_pypi mkdocs tests/browser/recipes/mkdocs/requirements.txt; }

# from_debian FOLDER deb|deb-src RELEASE APT-COMMAND...
# Downloads from any release of Debian into FOLDER, and leaves the system's own package lists alone.
from_debian() {
  local folder=$1 kind=$2 release=$3 mirror
  shift 3
  has apt-get || return 1
  mkdir -p "$folder"/{lists/partial,cache,parts}
  # shellcheck disable=SC2016 # apt expands the format.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main" >"$folder/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o "Dir::Etc::SourceParts=$folder/parts"
    -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder/cache" -o "APT::Sandbox::User=$(id -un)")
  (cd "$folder" && "${apt[@]}" update && "${apt[@]}" "$@") >&2
}

# conda-forge has no RabbitMQ 4.3. Debian unstable's package holds no machine code, so it runs on any Erlang.
unpack_rabbitmq_4_3() {
  local prefix=$CACHE/rabbitmq-4.3
  if [ ! -e "$prefix/.complete" ]; then
    say "Unpacking Debian unstable's rabbitmq-server into $prefix"
    rm -rf "$prefix"
    from_debian "$prefix/apt" deb unstable download rabbitmq-server || return 1
    [[ $(dpkg-deb --field "$prefix"/apt/*.deb Version) == 4.3.* ]] ||
      give_up "Debian unstable's rabbitmq-server is no longer a 4.3"
    dpkg-deb --extract "$prefix"/apt/*.deb "$prefix" || return 1
    rm -rf "$prefix/apt"
    touch "$prefix/.complete"
  fi
  local scripts=("$prefix"/usr/lib/rabbitmq/lib/rabbitmq_server-*/sbin)
  export PATH=${scripts[0]}:$PATH
}

# need_rabbitmq VERSION
need_rabbitmq() {
  case $1 in
    4.2) from_conda rabbitmq rabbitmq-server=4.2.5 || give_up "installing RabbitMQ 4.2.5 needs micromamba" ;;
    4.3) { from_conda erlang erlang=29 && unpack_rabbitmq_4_3; } ||
      give_up "installing RabbitMQ 4.3 needs micromamba, and Debian's apt" ;;
    *) give_up "the version must be 4.2 or 4.3, not $1" ;;
  esac
  export RABBITMQ=$1
  # Its environment must not hide the Python that has pika.
  need_python_tools
}
