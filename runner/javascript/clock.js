// The process's time, which is the simulation's. All times are the run's, in milliseconds.
//
// A program that blocks, in a busy wait or in `Atomics.wait`, gets ahead of the simulation.
// The event loop then waits until that has caught up.

/** A callback that reads the clock more often is taken to be in a busy wait. Each further read takes a while. */
const FREE_READS = 100_000;
const READ_MS = 0.01;
/** The run counts in whole microseconds. */
const ROUNDING_MS = 0.0005;

let epoch = 0;
let started;
let simulated = 0;
let own = 0;
let reads = 0;

/** @param {{now: number, epoch: number}} turn */
export function beginTurn(turn) {
  ({ epoch, now: simulated } = turn);
  started ??= simulated;
  own = Math.max(own, simulated);
}

export function beginCallback() {
  reads = 0;
}

export const now = () => own;
export const hasCome = (time) => time <= simulated + ROUNDING_MS;

function read() {
  if (++reads > FREE_READS) own += READ_MS;
  return own;
}

export const uptime = () => read() - started;
const date = () => Math.floor(epoch + read());

/** Puts this clock in the place of the browser's. */
export function install() {
  Date.now = date;
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    apply: (RealDate) => String(new RealDate(date())),
    construct: (RealDate, values, target) => Reflect.construct(RealDate, values.length ? values : [date()], target),
  });
  performance.now = uptime;
  Object.defineProperty(performance, "timeOrigin", { get: () => epoch + started });
  // No other thread could share the memory, so only the timeout ends a wait.
  globalThis.SharedArrayBuffer ??= class SharedArrayBuffer extends ArrayBuffer {};
  Atomics.wait = (array, index, value, timeout = Infinity) => {
    if (array[index] !== value) return "not-equal";
    own += Math.min(Math.max(0, timeout) || 0, 2 ** 40);
    return "timed-out";
  };
}
