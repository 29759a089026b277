#!/usr/bin/env bash
# Packs the release binary, with the page inside it, into target/packages.
# ./dev package runs it, and so does the release workflow on each system.
set -euo pipefail
binary=target/release/hopscope
[ ! -e "$binary.exe" ] || binary+=.exe
name=hopscope-$("$binary" --version | cut -d' ' -f2)-$(rustc --print host-tuple)
out=$PWD/target/packages
folder=$(mktemp -d)

# A plain `cargo build --release` leaves a binary without the page in the same place.
"$binary" serve --port 0 --http-port 0 >"$folder/printed" &
server=$!
trap 'kill "$server"; rm -rf "$folder"' EXIT
until address=$(grep -o 'http://[0-9.:]*' "$folder/printed"); do
  kill -0 "$server"
  sleep 0.1
done
if ! curl --fail --silent --noproxy '*' "$address/hopscope.wasm.xz" | cmp --silent - dist/hopscope.wasm.xz; then
  echo "error: $binary does not have the page in dist/. Run ./dev build" >&2
  exit 1
fi

mkdir -p "$out" "$folder/$name"
cp "$binary" LICENSE "$folder/$name"
if [[ $binary == *.exe ]]; then
  (cd "$folder" && 7z a "$out/$name.zip" "$name" >/dev/null)
else
  tar -czf "$out/$name.tar.gz" -C "$folder" "$name"
fi
