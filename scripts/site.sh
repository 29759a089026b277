#!/usr/bin/env bash
# Trunk's last step: adds to the site what the page and the widget load on demand.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
site=$TRUNK_STAGING_DIR

scripts/manifests.sh "$site"

need_node
need_python_tools
node scripts/code.js "$site"

# The widget takes minutes and a second toolchain. Only a release build has it, and the docs.
mkdir -p "$site/docs"
if [ "$TRUNK_PROFILE" = release ]; then
  scripts/widget.sh "$site"
  node scripts/docs.js "$site"
else
  cp site/no-docs.html "$site/docs/index.html"
fi

# Most sites that show a link's preview need the picture's whole address.
if [ -n "${HOPSCOPE_URL:-}" ]; then
  page=$(<"$site/index.html")
  echo "${page/\"preview.png\"/\"${HOPSCOPE_URL%/}/preview.png\"}" >"$site/index.html"
fi

cp -R content/stories "$site"

# Each language is three files, as most widgets need neither the course nor the stories.
mkdir -p "$site/locales"
for folder in content/locales/*/; do
  language=$(basename "$folder")
  [ "$language" != en ] || continue
  find "$folder" -maxdepth 1 -name '*.ftl' ! -name stories.ftl -print0 | sort -z | xargs -0 awk 1 >"$site/locales/$language.ftl"
  cp "$folder/stories.ftl" "$site/locales/$language-stories.ftl"
  find "$folder" -mindepth 2 -name '*.ftl' -print0 | sort -z | xargs -0r awk 1 >"$site/locales/$language-course.ftl"
done

# The messages that show before the app has loaded: all of front.ftl, and those that index.html names.
ids=$({
  grep -Eo '^[a-z-]+' content/locales/en/front.ftl
  grep -Eo 'data-(text|label|placeholder)="[a-z-]+' index.html | cut -d'"' -f2
  echo page-title
} | paste -sd'|' -)
{
  echo 'export default {'
  for folder in content/locales/*/; do
    echo "\"$(basename "$folder")\": {"
    grep -Eh "^($ids) = " "$folder"*.ftl | sed -E 's/["\\]/\\&/g; s/^([a-z-]+) = (.*)/"\1": "\2",/'
    echo '},'
  done
  echo '};'
} >"$site/translations.js"

# Any change to a file changes the service worker, which then replaces the browser's copy.
# No page loads the preview picture or the .d.ts file, and a host that refuses one would fail the whole copy.
files=$(cd "$site" && find . -type f ! -name '*.d.ts' ! -name preview.png | cut -c3- | sort)
version=$(cd "$site" && xargs cat <<<"$files" | cksum | tr ' ' -)
{
  printf 'const VERSION = "%s";\n' "$version"
  printf 'const FILES = [%s];\n' "$(awk '{ printf "\"%s\",", $0 }' <<<"$files")"
  cat site/service-worker.js
} >"$site/service-worker.js"
