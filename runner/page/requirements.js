// Finds out what keeps programs from running here, before anything is downloaded.
/* global FRAME_SCRIPT_HASH */
import { Unavailable } from "../unavailable.js";
import { addFrame } from "./frame.js";

/** @param {string} language */
export function checkBrowser(language) {
  if (language === "python" && !WebAssembly.Suspending) {
    throw new Unavailable("browser", "WebAssembly JavaScript Promise Integration (JSPI)");
  }
  if (language === "javascript" && !new URL("amqp://localhost").hostname) {
    throw new Unavailable("browser", "URL.hostname (amqp:)");
  }
}

let missingDirectives;

/** The frame inherits the page's Content-Security-Policy, and could not say what that blocks. So the page tries it out. */
export async function checkPolicy() {
  if (!globalThis.Worker) throw new Unavailable("browser", "Web Workers");
  const missing = await (missingDirectives ??= findMissingDirectives());
  if (missing) throw new Unavailable("policy", missing);
}

async function findMissingDirectives() {
  const url = URL.createObjectURL(new Blob(["globalThis.document || (postMessage(0), close())"], { type: "text/javascript" }));
  const isAllowed = (attempt) => new Promise(attempt).then(() => true, () => false);
  const [script, blob, worker] = await Promise.all([
    isAllowed((resolve, reject) => {
      // This frame runs no program, so the page may look into it.
      const onLoad = (frame) => {
        (frame.contentDocument?.scripts.length ? reject : resolve)();
        frame.remove();
      };
      addFrame({ isSandboxed: false, onLoad });
    }),
    isAllowed((onload, onerror) => {
      document.head.appendChild(Object.assign(document.createElement("script"), { src: url, onload, onerror })).remove();
    }),
    isAllowed((onmessage, onerror) => Object.assign(new Worker(url), { onmessage, onerror })),
  ]);
  URL.revokeObjectURL(url);
  const sources = [!blob && "blob:", !script && FRAME_SCRIPT_HASH].filter(Boolean);
  // Without a directive of their own, workers follow script-src.
  return [sources.length && `script-src ${sources.join(" ")}`, blob && !worker && "worker-src blob:"].filter(Boolean).join("; ");
}
