#!/usr/bin/env bash
# Packs dist/, the binary and the sources into target/packages. Run it through ./dev package.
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
scripts/pack-binary.sh

# A .crate holds one package, so the workspace goes into a plain archive.
mkdir "$folder/hopscope-$version"
cp -R Cargo.{toml,lock} CHANGELOG.md LICENSE README.md Trunk.toml dev index.html package{,-lock}.json \
  {eslint,playwright}.config.js rustfmt.toml .cargo .npmrc \
  benches content crates docs element fuzz scripts site src styles tests "$folder/hopscope-$version"
tar -czf "$out/hopscope-source-$version.tar.gz" -C "$folder" --exclude __pycache__ "hopscope-$version"
ls "$out"/*
