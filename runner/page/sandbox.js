// The frame of one process. Each has an origin of its own, so processes share nothing.
/* global FRAME_SCRIPT_HASH */
import { Unavailable } from "../unavailable.js";
import { FRAME_SCRIPT } from "./frame-script.js";

/** Workers that start from blobs inherit this. */
const POLICY = `default-src 'none'; script-src blob: 'wasm-unsafe-eval' ${FRAME_SCRIPT_HASH}`;

/**
 * @param {Blob} supervisor Its script.
 * @param {{worker: Blob, start: object}} job The supervisor's first message.
 * @param {(outputs: object[]) => void} onReport
 */
export function openSandbox(supervisor, job, onReport) {
  const [channel, failures] = [new MessageChannel(), new MessageChannel()];
  const port = channel.port1;
  port.onmessage = ({ data: outputs }) => {
    onReport(outputs);
    port.postMessage({ received: true });
  };
  port.postMessage(job);
  failures.port1.onmessage = ({ data }) => onReport([Unavailable.outputOf(data ?? "supervisor.js")]);

  // A service worker does not answer for a sandboxed frame, so a frame with an address would not load offline.
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script id="sandbox">${FRAME_SCRIPT}</script>`;
  frame.style.setProperty("display", "none", "important");
  frame.addEventListener("load", () => frame.contentWindow.postMessage(supervisor, "*", [channel.port2, failures.port2]), { once: true });
  // A host page's framework may own all that is in the body.
  document.documentElement.append(frame);

  return {
    giveTurn: (turn) => port.postMessage({ turn }),
    /** The workers end with their frame. */
    close() {
      port.close();
      failures.port1.close();
      frame.remove();
    },
  };
}
