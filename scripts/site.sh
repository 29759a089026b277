#!/usr/bin/env bash
# Trunk's last step: adds to the site what the page and the widget load on demand.
set -euo pipefail
site=$TRUNK_STAGING_DIR

# The widget takes minutes and a second toolchain, so only a release build has it.
[ "$TRUNK_PROFILE" != release ] || scripts/widget.sh "$site"

# Each language is two files, as a widget does not need the course's.
mkdir -p "$site/locales"
for folder in content/locales/*/; do
  language=$(basename "$folder")
  [ "$language" != en ] || continue
  awk 1 "$folder"*.ftl >"$site/locales/$language.ftl"
  find "$folder" -mindepth 2 -name '*.ftl' -print0 | sort -z | xargs -0r awk 1 >"$site/locales/$language-course.ftl"
done

# Any change to a file changes the service worker, which then replaces the browser's copy.
# The .d.ts file is left out: no page loads it, and a host that refuses it would fail the whole copy.
files=$(cd "$site" && find . -type f ! -name '*.d.ts' | cut -c3- | sort)
version=$(cd "$site" && xargs cat <<<"$files" | cksum | tr ' ' -)
{
  printf 'const VERSION = "%s";\n' "$version"
  printf 'const FILES = [%s];\n' "$(awk '{ printf "\"%s\",", $0 }' <<<"$files")"
  cat site/service-worker.js
} >"$site/service-worker.js"
