// The entry of dist/hopscope-full.js: the page's own build, for an editable widget, a lesson or programs.
/* global PAGE_WASM */
import codeFiles from "#code-files";
import * as full from "#full-engine";
import * as manifestModule from "#manifests";
import styles from "#page-styles";
import { html } from "./dom.js";

/** Fetches one of the widget's files. `start` sets it. */
let get;
/** The function of the module that reads and writes manifests, once that has been fetched. */
let manifests;

async function loadManifests() {
  if (!manifests) {
    const response = await get(new URL("./manifests.wasm", import.meta.url));
    await manifestModule.default({ module_or_path: await response.arrayBuffer() });
  }
  return (manifests = manifestModule.call);
}

const fetchFile = (name) => fetch(codeFiles.get(name)());

/** What the app fetches on demand. See `src/web/browser/loaders.rs`. */
const loaders = {
  manifests: loadManifests,
  editor: () => import("./code/editor.js"),
  runner: async (onReport) => (await import("./code/runner.js")).createRunner({ onReport, fetchFile }),
};

const isReadyFor = (text) => Boolean(manifests) || text === undefined || !full.Engine.needsManifests(text);

/** Fetches what it takes to open the text or, without one, any text. If that fails, opening says so. */
async function prepareFor(text) {
  if (text === undefined || !isReadyFor(text)) await loadManifests().catch(() => {});
}

class Engine extends full.Engine {
  open(text, { hasPage = true } = {}) {
    return super.open(text, manifests, hasPage);
  }
}

async function run(text) {
  await prepareFor(text);
  return full.run(text, manifests);
}

/** A view with the same methods as the Player, which shows the whole app. */
class App {
  styles = styles;
  #app;

  constructor(frame, { engine, source, onChange }) {
    const lesson = source.kind === "lesson" ? source.value : undefined;
    const root = frame.appendChild(html("div", { class: "app-root" }));
    // The app calls back during its frame, while the engine is borrowed, so the call is deferred.
    this.#app = new full.EmbeddedApp(root, engine, lesson, () => queueMicrotask(onChange), loaders);
  }

  refresh() {
    this.#app.refresh();
  }

  setAsleep(isAsleep) {
    this.#app.setAsleep(isAsleep);
  }

  destroy() {
    this.#app.free();
  }
}

export async function start(getFile) {
  get = getFile;
  const response = await get(new URL(PAGE_WASM, import.meta.url));
  await full.default({ module_or_path: await response.arrayBuffer() });
  return { Engine, run, App, isReadyFor, prepareFor };
}
