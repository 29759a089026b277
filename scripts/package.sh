#!/usr/bin/env bash
# Packs dist/ and the sources into target/packages. Run it through ./dev package.
set -euo pipefail
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -1)
out=$PWD/target/packages
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

rm -rf "$out"
mkdir -p "$out"
cp -R dist "$folder/hopscope"
cp LICENSE "$folder/hopscope"
(cd "$folder" && zip --quiet --recurse-paths "$out/hopscope-site-$version.zip" hopscope)

scripts/npm-pack.sh "$out" >/dev/null

cargo package --locked --allow-dirty --target-dir target
cp "target/package/hopscope-$version.crate" "$out"
ls "$out"/*
