// Makes the site's code/: the editor, and what runs programs. All of it is fetched on demand.
// Usage: node scripts/code.js SITE
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

import { JAVASCRIPT_OPTIONS } from "../runner/javascript/bundle-options.js";
import { FRAME_SCRIPT } from "../runner/page/frame-script.js";
import { buildPython } from "../runner/python/build.js";

const folder = `${process.argv[2]}/code`;
mkdirSync(folder, { recursive: true });

/** The licence of all that is bundled or copied, by its name. */
const licences = new Map();

function addLicenceOf(packageFolder) {
  const { name, version, license } = JSON.parse(readFileSync(`${packageFolder}/package.json`, "utf8"));
  const files = readdirSync(packageFolder).filter((file) => /^licen[cs]e/i.test(file));
  const texts = files.map((file) => readFileSync(`${packageFolder}/${file}`, "utf8"));
  licences.set(`${name} ${version}`, texts.join("\n") || `${license}: https://spdx.org/licenses/${license}.html`);
}

/** Returns the name. A worker's format is "iife", as Chromium starts no module worker in a sandboxed frame. */
async function bundle(name, entry, options) {
  const common = { bundle: true, minify: true, format: "esm", legalComments: "none", metafile: true };
  const { metafile } = await build({ ...common, entryPoints: [entry], outfile: `${folder}/${name}`, ...options });
  const packages = Object.keys(metafile.inputs).map((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  new Set(packages.filter((path) => path && !path.startsWith("("))).forEach(addLicenceOf);
  return name;
}

await bundle("editor.js", "code-editor/editor.js");

const supervisor = await bundle("supervisor.js", "runner/supervisor/main.js", { format: "iife" });

/** The files of each language. LANGUAGE.js is its worker, which gets the others as `assets`. */
const languages = {
  javascript: [await bundle("javascript.js", "runner/javascript/main.js", JAVASCRIPT_OPTIONS)],
  python: [
    await bundle("python.js", "runner/python/main.js", { format: "iife", external: ["node:*", "ws"] }),
    ...(await buildPython(folder, licences)),
  ],
};

const sizesOf = (names) => Object.fromEntries(names.map((name) => [name, statSync(`${folder}/${name}`).size]));
const sizes = Object.entries(languages).map(([language, names]) => [language, sizesOf([supervisor, ...names])]);
await bundle("runner.js", "runner/runner.js", {
  define: {
    LANGUAGES: JSON.stringify(Object.fromEntries(sizes)),
    FRAME_SCRIPT_HASH: JSON.stringify(`'sha256-${createHash("sha256").update(FRAME_SCRIPT).digest("base64")}'`),
  },
});

const sections = [...licences].sort().map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text.trim()}\n`);
writeFileSync(`${folder}/licenses.txt`, sections.join("\n\n"));
