#!/usr/bin/env bash
# Trunk's last step: adds to the site what the page and the widget load on demand.
set -euo pipefail
site=$TRUNK_STAGING_DIR

scripts/widget.sh "$site"

# A widget needs a language's words, and only the page needs its course too.
mkdir -p "$site/locales"
for folder in content/locales/*/; do
  language=$(basename "$folder")
  [ "$language" != en ] || continue
  awk 1 "$folder"*.ftl >"$site/locales/$language.ftl"
  find "$folder" -mindepth 2 -name '*.ftl' -print0 | sort -z | xargs -0r awk 1 >"$site/locales/$language-course.ftl"
done
