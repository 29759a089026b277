// How scripts/code.js bundles this folder: with stand-ins for the modules of Node that the libraries need.
import { createRequire } from "node:module";

const { resolve } = createRequire(import.meta.url);

/** By what is imported. A final slash asks for the package, and not for Node's own module. */
const STAND_INS = {
  "node:assert": "assert/",
  "node:buffer": "./node/buffer.js",
  "node:events": "events/",
  "node:net": "./node/net.js",
  "node:querystring": "./node/querystring.js",
  "node:stream": "readable-stream/lib/ours/browser.js",
  "node:tls": "./node/tls.js",
  "node:url": "./node/url.js",
  "node:util": "./node/util.js",
};

const standIns = {
  name: "stand-ins",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path }) => ({ path: resolve(STAND_INS[path]) }));
    // causes.js watches classes that amqplib does not export.
    bundler.onResolve({ filter: /^amqplib\/lib\// }, ({ path }) => ({ path: resolve("amqplib").replace(/[\w.]+$/, path.slice("amqplib/".length)) }));
    bundler.onResolve({ filter: /^process\/$/ }, ({ path }) => ({ path, namespace: "global" }));
    bundler.onLoad({ filter: /./, namespace: "global" }, () => ({ contents: "module.exports = globalThis.process" }));
  },
};

export const JAVASCRIPT_OPTIONS = {
  format: "iife",
  plugins: [standIns],
  // A program may print the library's objects and errors.
  keepNames: true,
  footer: { js: "//# sourceURL=node:internal" },
};
