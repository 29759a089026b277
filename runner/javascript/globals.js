// Makes the worker's global scope look like Node's. Libraries look at it while they load, so this is imported first.
import { Buffer } from "buffer";

import * as clock from "./clock.js";
import { awaitInTurn } from "./event-loop.js";
import { console } from "./node/console.js";
import { randomUUID } from "./node/crypto.js";
import { process } from "./node/process.js";
import { clearImmediate, clearInterval, clearTimeout, setImmediate, setInterval, setTimeout } from "./node/timers.js";
import * as stack from "./stack.js";

clock.install();
stack.install();
Object.assign(globalThis, { global: globalThis, Buffer, console, process });
Object.assign(globalThis, { setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate });
crypto.randomUUID ??= randomUUID;

AbortSignal.timeout = (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("The operation was aborted due to timeout", "TimeoutError")), milliseconds).unref();
  return controller.signal;
};

/** The process must not exit while the browser has yet to answer. */
function awaitInTurnAll(owner, names) {
  for (const name of names) {
    const original = owner[name];
    owner[name] = function (...values) {
      return awaitInTurn(original.apply(this, values));
    };
  }
}

// The sandbox refuses every request, and the program is to hear that.
awaitInTurnAll(globalThis, ["fetch"]);
awaitInTurnAll(Blob.prototype, ["text", "arrayBuffer"]);
