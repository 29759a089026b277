// Node's `timers` and `timers/promises`, on the simulation's clock.
import * as clock from "../clock.js";
import * as loop from "../event-loop.js";

const LONGEST_MS = 2 ** 31 - 1;

/** The timers that the program knows by number. */
const numbered = new Map();
let created = 0;

function checked(callback) {
  if (typeof callback === "function") return callback;
  const error = new TypeError(`The "callback" argument must be of type function. Received ${typeof callback}`);
  throw Object.assign(error, { code: "ERR_INVALID_ARG_TYPE" });
}

class Timeout {
  time = 0;
  #id = ++created;
  #hasRef = true;
  #isCleared = false;
  #callback;
  #delay;
  #repeats;

  constructor(callback, delay, values, repeats) {
    this.#callback = checked(callback).bind(this, ...values);
    this.#delay = delay >= 1 && delay <= LONGEST_MS ? Math.trunc(delay) : 1;
    this.#repeats = repeats;
    this.refresh();
  }

  fire() {
    if (this.#repeats) this.refresh();
    this.#callback();
  }

  refresh() {
    loop.removeTimer(this);
    this.time = clock.now() + this.#delay;
    if (!this.#isCleared) loop.addTimer(this);
    return this;
  }

  close() {
    this.#isCleared = true;
    loop.removeTimer(this);
    numbered.delete(this.#id);
    return this;
  }

  ref() {
    this.#hasRef = true;
    return this;
  }

  unref() {
    this.#hasRef = false;
    return this;
  }

  hasRef() {
    return this.#hasRef;
  }

  [Symbol.toPrimitive]() {
    numbered.set(this.#id, this);
    return this.#id;
  }
}

export const setTimeout = (callback, delay, ...values) => new Timeout(callback, delay, values, false);
export const setInterval = (callback, delay, ...values) => new Timeout(callback, delay, values, true);
export const clearTimeout = (timer) => void (timer instanceof Timeout ? timer : numbered.get(Number(timer)))?.close();
export const clearInterval = clearTimeout;
export const clearImmediate = (immediate) => void loop.immediates.delete(immediate);

export function setImmediate(callback, ...values) {
  const immediate = checked(callback).bind(undefined, ...values);
  loop.immediates.add(immediate);
  return Object.assign(immediate, { ref: () => immediate, unref: () => immediate });
}

function promised(start, clear, { signal, ref = true } = {}) {
  return new Promise((resolve, reject) => {
    const timer = start(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    });
    function abort() {
      clear(timer);
      reject(Object.assign(new Error("The operation was aborted", { cause: signal.reason }), { name: "AbortError", code: "ABORT_ERR" }));
    }
    if (!ref) timer.unref();
    if (signal?.aborted) abort();
    else signal?.addEventListener("abort", abort);
  });
}

export const promises = {
  setTimeout: (delay, value, options) => promised((done) => setTimeout(done, delay), clearTimeout, options).then(() => value),
  setImmediate: (value, options) => promised(setImmediate, clearImmediate, options).then(() => value),
  async *setInterval(delay, value, options) {
    for (let due = clock.now() + delay; ; due += delay) {
      yield await promises.setTimeout(due - clock.now(), value, options);
    }
  },
  scheduler: { wait: (delay, options) => promises.setTimeout(delay, undefined, options), yield: () => promises.setImmediate() },
};

const PROMISIFIED = Symbol.for("nodejs.util.promisify.custom");
setTimeout[PROMISIFIED] = promises.setTimeout;
setImmediate[PROMISIFIED] = promises.setImmediate;
