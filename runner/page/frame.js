/* global FRAME_SCRIPT_HASH */
import { FRAME_SCRIPT } from "./frame-script.js";

/** Workers that start from blobs inherit this. The page's own policy holds as well. */
const POLICY = `default-src 'none'; script-src blob: 'wasm-unsafe-eval' ${FRAME_SCRIPT_HASH}`;

/**
 * Adds a hidden frame with `FRAME_SCRIPT` to the page.
 * @param {{isSandboxed: boolean, onLoad: (frame: HTMLIFrameElement) => void}} options
 */
export function addFrame({ isSandboxed, onLoad }) {
  const frame = document.createElement("iframe");
  if (isSandboxed) frame.sandbox = "allow-scripts";
  // A service worker does not answer for a sandboxed frame, so a frame with an address would not load offline.
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  frame.style.setProperty("display", "none", "important");
  frame.addEventListener("load", () => onLoad(frame), { once: true });
  // A host page's framework may own all that is in the body.
  return document.documentElement.appendChild(frame);
}
