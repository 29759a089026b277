// What a language's worker sees of the page: turns in, and outputs out.
// Each output is posted at once, as a program may never give the thread back. The supervisor batches them.
import { TEXT_LENGTH, WRITE_BYTES } from "../limits.js";
import { Unavailable } from "../unavailable.js";
import { createPrinter } from "./printer.js";

/**
 * @typedef {{name: string, arguments: string[], files: {name: string, source: string}[], assets: Record<string, Blob>}} Start
 * @typedef {{now: number, epoch: number, inputs: object[]}} Turn
 */

const post = self.postMessage.bind(self);
const cut = (text) => text.slice(0, TEXT_LENGTH);

/** What was done outside a turn, such as in a callback of the browser's. It counts for the next turn. */
const early = [];
const MOST_EARLY_OUTPUTS = 10_000;
let isInTurn = false;
let onMessage;

function report(output) {
  if (isInTurn) post(output);
  else if (early.length < MOST_EARLY_OUTPUTS) early.push(output);
}

const printer = createPrinter(report);
const nextMessage = () => new Promise((resolve) => (onMessage = resolve));

/**
 * Runs a language. `main` prepares, awaits `ready`, runs the program and calls `exit`.
 * If it throws, the process is unavailable.
 * @param {(start: Start) => Promise<void>} main
 */
export function serve(main) {
  self.addEventListener("message", ({ data }) => {
    isInTurn = "now" in data;
    if (isInTurn) early.splice(0).forEach(report);
    onMessage(data);
  });
  // A program has no use for these. More workers would take more of the machine, and `close` would end it unheard.
  for (const name of ["postMessage", "close", "Worker"]) {
    for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) delete owner[name];
  }
  nextMessage()
    .then(main)
    .catch((error) => {
      const { cause, detail } = Unavailable.outputOf(error).unavailable;
      post({ unavailable: { cause, detail: cut(detail) } });
    });
}

/**
 * Says that the program can begin. What was printed before shows in the first turn.
 * @returns {Promise<Turn>} The first turn.
 */
export function ready() {
  post({ ready: {} });
  return nextMessage();
}

/**
 * Ends the turn.
 * @param {{wake?: number, due?: number, line?: number}} until
 * @returns {Promise<Turn>} The next turn.
 */
export function wait({ wake, due, line }) {
  printer.flush();
  post({ wait: { wake, due, line } });
  isInTurn = false;
  return nextMessage();
}

/** Ends the last turn. The worker is ended soon after, and nothing more is heard of it. */
export function exit(code) {
  printer.flush();
  report({ exit: { code: code | 0 } });
}

export const connect = (socket, host, port) => report({ connect: { socket, host: cut(host), port } });
export const close = (socket) => report({ close: { socket } });
export const print = printer.print;

/**
 * @param {number} socket
 * @param {Uint8Array} bytes They are copied, so they may be a view of any memory.
 * @param {number} [line]
 */
export function write(socket, bytes, line) {
  for (let from = 0; from < bytes.length; from += WRITE_BYTES) {
    report({ write: { socket, bytes: new Uint8Array(bytes.subarray(from, from + WRITE_BYTES)), line } });
  }
}

/** An error that the program did not catch. */
export function error(text, file, line) {
  printer.flush();
  report({ error: { text: cut(text), file: file && cut(file), line } });
}
