#!/usr/bin/env bash
# Fuzzes each reader for so many seconds. Run it through ./dev fuzz, which installs what it needs.
# A finding lands in target/fuzz/findings: mend it, and keep it in tests/fixtures/extremes/READER.
set -euo pipefail
seconds=${1:-60}
work=$PWD/target/fuzz

seed() {
  mkdir -p "$work/$1" "$work/findings"
  for file in "${@:2}"; do cp "$file" "$work/$1/$(tr / - <<<"$file")"; done
}

seed scenario content/examples/*.toml tests/fixtures/{format-1.toml,extremes/scenario/*}
seed definitions tests/fixtures/*.json
seed manifests tests/fixtures/manifests/*
seed lesson content/lessons/*/lesson.toml
seed course content/sample-course.toml tests/fixtures/course-1.toml
seed answer tests/fixtures/hand-in-1.json
seed link tests/fixtures/{link-1.*,extremes/link/*}
seed duration tests/fixtures/extremes/duration/*
seed amqp tests/fixtures/extremes/amqp/*

status=0
for reader in ${READERS:-scenario definitions manifests link lesson course answer duration amqp}; do
  # The address sanitiser needs nightly Rust, and Hopscope has no unsafe code.
  FUZZ_READER=$reader cargo fuzz run readers --fuzz-dir "$work" --sanitizer none --no-trace-compares --codegen-units 16 --target-dir "$work/build" "$work/$reader" -- \
    -max_total_time="$seconds" -timeout=20 -rss_limit_mb=2048 -print_final_stats=1 \
    -artifact_prefix="$work/findings/$reader-" || status=1
done
exit "$status"
