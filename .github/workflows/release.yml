# Builds the binary for Linux, macOS and Windows, with the page inside it.
# A tag such as v1.2.3 makes a draft release of these and of all that ./dev package makes.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # The site is built once, so that every binary has the same. This job also makes the binary for Linux on x86-64.
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: target/packages

  binary:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    steps:
      # The binary includes text files, whose line ends must stay as they are.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: dist
          path: dist
      - run: rustup update stable --no-self-update
      - run: cargo +stable build --locked --release --features page
      - run: scripts/pack-binary.sh
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.system }}
          path: target/packages

  draft:
    if: github.ref_type == 'tag'
    needs: binary
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages*
          merge-multiple: true
      - run: sha256sum hopscope* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
