// `require` and `import`, for the program's files and the built-in modules.
/* global importScripts */
import { compile } from "./compile.js";
import { addFile, placesIn } from "./stack.js";

const DEFINE = "__define";
const EXTENSIONS = ["", ".js", ".cjs", ".mjs"];

/** The last value thrown that may have no stack of its own. */
let lastThrown;

/** Where in the program's files something was thrown. */
export function placeOf(thrown) {
  const [place] = placesIn(thrown?.stack ?? (lastThrown && lastThrown.value === thrown ? lastThrown.stack : ""));
  return place;
}

/** For an error in a place that is not being run. */
function placed(error, label, line, column = 1) {
  return Object.assign(error, { stack: `${error.name}: ${error.message}\n    at ${label}:${line}:${column}` });
}

/** A script from a blob needs no 'unsafe-eval'. */
function evaluate(script, label) {
  const url = URL.createObjectURL(new Blob([script, `\n//# sourceURL=${label}`], { type: "text/javascript" }));
  let defined;
  globalThis[DEFINE] = (value) => (defined = value);
  importScripts(url);
  delete globalThis[DEFINE];
  URL.revokeObjectURL(url);
  return defined;
}

const defineGetter = (owner, name, get) => Object.defineProperty(owner, name, { get, enumerable: true, configurable: true });

/** What `import * as` gives. */
const namespaceOf = ({ isModule, exports }) => (isModule ? exports : { ...exports, default: exports });

/**
 * @param {{name: string, source: string}[]} files
 * @param {Record<string, unknown>} builtIn By the module's name.
 * @param {string} mainName
 * @returns {() => Promise<void> | undefined} Runs the main file. There is a promise if it awaits at the top level.
 */
export function createLoader(files, builtIn, mainName) {
  const sources = new Map(files.map(({ name, source }) => [name, source]));
  const modules = new Map();
  const all = { ...builtIn, module: { createRequire: () => require } };

  function require(specifier) {
    return resolve(specifier).exports;
  }

  function resolve(specifier) {
    const id = String(specifier).replace(/^node:/, "").replace(/^(amqplib\/.*)\.js$/, "$1");
    if (Object.hasOwn(all, id)) return { exports: all[id] };
    const name = id.startsWith("./") && EXTENSIONS.map((ending) => id.slice(2) + ending).find((it) => sources.has(it));
    if (name) return modules.get(name) ?? load(name);
    const available = [...Object.keys(all), ...[...sources.keys()].filter((it) => /js$/.test(it)).map((it) => `./${it}`)];
    throw Object.assign(new Error(`Cannot find module '${specifier}'`), { code: "MODULE_NOT_FOUND", available: available.join(", ") });
  }

  /** Loads what a statement imports, and binds its names. Returns the promise of a module that has yet to finish. */
  function link(module, imports, label, { specifier, line, bindings, exportsAll }) {
    let other;
    try {
      other = resolve(specifier);
    } catch (error) {
      throw error?.code === "MODULE_NOT_FOUND" && !placeOf(error) ? placed(error, label, line) : error;
    }
    const namespace = namespaceOf(other);
    const bind = () => {
      const others = exportsAll ? Object.keys(namespace).filter((name) => name !== "default") : [];
      for (const { imported, local, exported } of [...bindings, ...others.map((name) => ({ imported: name, exported: name }))]) {
        // A module that imports this one in turn has not begun yet.
        if (imported && !other.isWaiting && !(imported in namespace)) {
          throw placed(new SyntaxError(`The requested module '${specifier}' does not provide an export named '${imported}'`), label, line);
        }
        defineGetter(local ? imports : module.exports, local ?? exported, () => (imported ? namespace[imported] : namespace));
      }
    };
    return other.done ? other.done.then(bind) : bind();
  }

  function load(name) {
    const label = addFile(name);
    let compiled;
    try {
      compiled = compile(name, sources.get(name), DEFINE);
    } catch (error) {
      if (!error.loc) throw error;
      throw placed(new SyntaxError(error.message.replace(/ \(\d+:\d+\)$/, "")), label, error.loc.line, error.loc.column + 1);
    }
    const { script, isModule, requests } = compiled;
    const module = { exports: isModule ? Object.create(null) : {}, filename: `/${name}`, isModule, isWaiting: true };
    modules.set(name, module);
    require.main ??= module;
    const loader = {
      imports: Object.create(null),
      meta: { url: `file://${module.filename}`, filename: module.filename, dirname: "/", main: name === mainName },
      export: (getters) => Object.entries(getters).forEach(([exported, get]) => defineGetter(module.exports, exported, get)),
      async import(specifier) {
        const other = resolve(specifier);
        await other.done;
        return namespaceOf(other);
      },
      thrown: (value) => (lastThrown = { value, stack: new Error().stack }).value,
    };
    const body = evaluate(script, label)(module.exports, require, module, module.filename, "/", loader);
    const run = () => {
      module.isWaiting = false;
      return body.call(isModule ? undefined : module.exports);
    };
    try {
      const unfinished = requests.map((request) => link(module, loader.imports, label, request)).filter(Boolean);
      const done = unfinished.length ? Promise.all(unfinished).then(run) : run();
      if (isModule) module.done = done;
    } catch (error) {
      modules.delete(name);
      throw error;
    }
    return module;
  }

  return () => load(mainName).done;
}
