// Shows the front page or the app, as the address asks. The app is downloaded only once it is needed.
// Trunk.toml gives the names of the app's files, as they change with every build.
import { currentLanguage, say } from "./messages.js";

const root = document.getElementById("app");
let hasStarted = false;

/** The same rule as in `Route::parse`. */
const isFrontPage = () => /^[#/]*(\?|$)/.test(location.hash);

/** From here on, the app follows the address and opens files itself. `files` are the first to open. */
async function startApp(files = []) {
  if (hasStarted) return;
  hasStarted = true;
  const language = currentLanguage();
  const status = Object.assign(document.createElement("p"), { className: "floating app-loading", role: "status", lang: language, dir: "auto" });
  status.textContent = say(language, "app-loading");
  root.replaceChildren(status);
  new PerformanceObserver(keepForOffline).observe({ type: "resource" });
  try {
    const [app] = await Promise.all([loadApp(), loadStyles()]);
    globalThis.wasmBindings = app;
    app.showPage(root, files, loaders);
  } catch (error) {
    Object.assign(status, { role: "alert", textContent: say(language, "app-unavailable") });
    throw error;
  }
}

async function loadApp() {
  const { bindings, wasm } = document.querySelector("script[data-wasm]").dataset;
  const [app, response] = await Promise.all([import(bindings), fetch(wasm)]);
  await app.default({ module_or_path: response });
  return app;
}

/** The app calls this when a file or an export first needs the module. A browser may never retry a failed import, so that comes last. */
async function loadManifests() {
  const wasm = await WebAssembly.compile(await (await fetch("manifests.wasm")).arrayBuffer());
  const module = await import("./manifests.js");
  await module.default({ module_or_path: wasm });
  return module.call;
}

/** What the app fetches on demand. See `src/web/browser/loaders.rs`. */
const loaders = {
  manifests: loadManifests,
  editor: () => import("./code/editor.js"),
  runner: async (onReport) => (await import("./code/runner.js")).createRunner({ onReport, fetchFile: (name) => fetch(`code/${name}`) }),
};

/** Resolves when every style sheet has loaded or failed. */
function loadStyles() {
  const links = [...document.getElementById("app-styles").content.children];
  document.head.append(...links);
  return Promise.all(links.map((link) => new Promise((resolve) => (link.onload = link.onerror = resolve))));
}

/** On a first visit, the app may fetch a file on demand before the service worker is there to keep it. */
function keepForOffline(list) {
  for (const { name, workerStart } of list.getEntries()) {
    if (!workerStart && /\/(code\/|manifests\.)/.test(name)) navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(name));
  }
}

async function followAddress() {
  document.querySelector(".front")?.remove();
  if (!isFrontPage()) return startApp();
  const { showFrontPage } = await import("./front.js");
  if (isFrontPage() && !document.querySelector(".front")) showFrontPage({ onFiles: startApp });
}

// `hopscope serve` names the page that its address opens.
const { start } = document.documentElement.dataset;
if (start && !location.hash) history.replaceState(null, "", start);

addEventListener("hashchange", followAddress);
followAddress();
