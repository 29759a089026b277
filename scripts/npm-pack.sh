#!/usr/bin/env bash
# Packs dist/ as an npm tarball into the given folder, and prints its name.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

cp -R dist/. LICENSE "$folder"
cp docs/embedding.md "$folder/README.md"
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -1)
sed "s/VERSION/$version/" element/npm-package.json >"$folder/package.json"
npm pack --loglevel warn --pack-destination "$1" "$folder"
