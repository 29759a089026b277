// Bundles element/ into the site's hopscope.js and hopscope-full.js. scripts/widget.sh runs it.
import { readFileSync, readdirSync } from "node:fs";

import { build } from "esbuild";

const [site, work] = process.argv.slice(2);
const pageWasm = readdirSync(site).find((name) => name.endsWith("_bg.wasm"));
const examples = readdirSync("content/examples").map((name) => name.replace(".toml", ""));
const languages = readdirSync("content/locales").filter((name) => /^(?!en$)[\w-]+$/.test(name));
const codeModules = ["editor.js", "runner.js"];
/** What the runner fetches, and the licences, which a site's bundler must copy along. */
const codeFiles = readdirSync(`${site}/code`).filter((name) => !codeModules.includes(name));

/** Each is spelled out, so that the bundler of a site that installs the package finds the file. */
function addresses(names, path) {
  const entries = names.map((name) => `["${name}", () => new URL("./${path(name)}", import.meta.url)]`);
  return { contents: `export default new Map([${entries}]);` };
}

async function styles(files) {
  const stdin = { contents: files.map((file) => `@import "./${file}";`).join(""), loader: "css", resolveDir: "." };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false });
  return { contents: outputFiles[0].text, loader: "text" };
}

/** A bundler would look in vain for the wasm at its default address. */
function glue(path) {
  return { contents: readFileSync(path, "utf8").replace(/new URL\('\w+_bg\.wasm', import\.meta\.url\)/, "undefined"), resolveDir: "." };
}

/** What element/ imports by a name that begins with #. */
const made = {
  "#lean-engine": glue(`${work}/hopscope.js`),
  "#full-engine": glue(`${site}/${pageWasm.replace("_bg.wasm", ".js")}`),
  "#manifests": glue(`${site}/manifests.js`),
  "#examples": addresses(examples, (id) => `examples/${id}.toml`),
  "#stories": addresses(examples, (id) => `stories/${id}.toml`),
  "#translations": addresses(languages.flatMap((tag) => [tag, `${tag}-course`, `${tag}-stories`]), (name) => `locales/${name}.ftl`),
  "#code-files": addresses(codeFiles, (name) => `code/${name}`),
  "#frame-styles": await styles(["element/frame.css"]),
  "#player-styles": await styles(["element/player.css"]),
  "#page-styles": await styles(readFileSync("index.html", "utf8").match(/styles\/[\w-]+\.css/g)),
};

await build({
  entryPoints: ["element/hopscope.js", "element/hopscope-full.js"],
  outdir: site,
  bundle: true,
  minify: true,
  format: "esm",
  external: ["./hopscope-full.js", ...codeModules.map((name) => `./code/${name}`)],
  define: { PAGE_WASM: JSON.stringify(`./${pageWasm}`) },
  plugins: [
    {
      name: "made",
      setup(bundler) {
        bundler.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "made" }));
        bundler.onLoad({ filter: /^#/, namespace: "made" }, ({ path }) => made[path]);
      },
    },
  ],
});
