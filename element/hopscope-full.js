// The entry of dist/hopscope-full.js: the page's own build, for an editable widget or a lesson.
/* global PAGE_WASM */
import * as full from "#full-engine";
import styles from "#page-styles";
import { html } from "./dom.js";

/** A view with the same methods as the Player, which shows the whole app. */
class App {
  styles = styles;
  #app;

  constructor(frame, { engine, source, onChange }) {
    const lesson = source.kind === "lesson" ? source.value : undefined;
    const root = frame.appendChild(html("div", { class: "app-root" }));
    // The app calls back during its frame, while the engine is borrowed, so the call is deferred.
    this.#app = new full.EmbeddedApp(root, engine, lesson, () => queueMicrotask(onChange));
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

export async function start(get) {
  const response = await get(new URL(PAGE_WASM, import.meta.url));
  await full.default({ module_or_path: await response.arrayBuffer() });
  return { Engine: full.Engine, run: full.run, App };
}
